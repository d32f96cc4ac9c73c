"""Effects that alter the instruction that is imminent (CR 9.9.5 to 9.9.10)."""

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, Literal

from msgspec.structs import replace

from rezzed.engine import knowledge, queries, wording
from rezzed.engine.amounts import Amount, value_of, words_for
from rezzed.engine.choices import Target, choose_cards, choose_number
from rezzed.engine.effects.effect import Effect, subject_words
from rezzed.engine.filters import ANY_CARD, Filter
from rezzed.engine.history import record
from rezzed.engine.state.facts import (
    Diverted,
    Prevented,
    TagsPrevented,
    WouldAffectCards,
    WouldAmount,
    WouldBreach,
    WouldDamage,
    WouldDraw,
    WouldEnterScoreArea,
    WouldPurge,
    WouldResolveSubroutine,
    WouldTag,
    WouldTrace,
    WouldTrash,
)
from rezzed.engine.state.objects import Card
from rezzed.engine.terms import CORP, Counter, Side, Zone
from rezzed.engine.windows.interrupt import Imminent

if TYPE_CHECKING:
    from rezzed.engine.abilities.resolving import Subroutine
    from rezzed.engine.text import Text


class Adjustment(Effect[None, None]):
    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Prevent(Adjustment):
    """Prevent some of an amount, or what would happen to some cards. With no amount, all of it."""

    amount: Amount | None = None
    what: str = "it"  # For the summary: "net damage", "tag".
    among: Filter = ANY_CARD
    up_to: bool = False  # You choose how much.

    def _cards(self, text: "Text", would: WouldAffectCards) -> list[Card]:
        cards = text.game.existing(card.ref for card in would.cards)
        return [card for card in cards if self.among.test(text, card)]

    def is_possible(self, text: "Text") -> bool:
        would = text.imminent.would if text.imminent else None
        if isinstance(would, WouldDamage | WouldTag | WouldAffectCards) and not would.preventable:
            return False
        if isinstance(would, WouldAffectCards):
            return bool(self._cards(text, would))
        if isinstance(would, WouldAmount) and (self.amount is not None or self.up_to):
            return would.amount > 0
        return would is not None  # Even an amount of 0 could yet be raised (CR 9.9.7f).

    async def resolve(self, text: "Text", plan: None) -> None:
        imminent, game = text.imminent, text.game
        if imminent is None or not self.is_possible(text):
            return
        would = imminent.would
        most = None if self.amount is None else value_of(self.amount, text)
        if isinstance(would, WouldAffectCards):
            imminent.would = await self._save(text, would, most)
            return
        if isinstance(would, WouldAmount):
            at_stake = would.amount if most is None else min(most, would.amount)
            if self.up_to:
                most = at_stake = await choose_number(
                    text, text.you, "Prevent how much?", 1, at_stake
                )
            kind = TagsPrevented if isinstance(would, WouldTag) else Prevented
            record(game, kind(side=text.you, amount=max(at_stake, 0)), text)
        if isinstance(would, WouldAmount) and most is not None:
            imminent.would = replace(would, amount=would.amount - most)  # CR 9.9.7a
        else:
            imminent.would = None  # CR 9.9.7b
        game.say(
            text.you, f"prevents {self.what if most is None else self._counted(most)}.", by=text
        )

    def _counted(self, amount: int) -> str:
        return wording.counted(amount, self.what) if self.what == "tag" else f"{amount} {self.what}"

    async def _save(
        self, text: "Text", would: WouldAffectCards, most: int | None
    ) -> WouldAffectCards:
        saved = cards = self._cards(text, would)
        fate = "trashed" if isinstance(would, WouldTrash) else "exposed"
        if most is not None:
            prompt = f"Choose what is not {fate}."
            saved = await choose_cards(text, text.you, prompt, lambda: cards, most, most)
        text.game.say(text.you, "keeps ", saved, f" from being {fate}.", by=text)
        left = tuple(c for c in would.cards if all(c.ref != each.ref for each in saved))
        return replace(would, cards=left)

    def words(self, side: Side) -> str:
        if self.amount is None:
            return f"prevent {'any amount of ' * self.up_to}{self.what}"
        return f"prevent {'up to ' * self.up_to}{words_for(self.amount, self._counted)}"


@dataclass(frozen=True, slots=True)
class SpareVirusCounter(Adjustment):
    """One on each of these cards outlasts the purge."""

    on: Filter

    async def resolve(self, text: "Text", plan: None) -> None:
        imminent = text.imminent
        cards = [card for card in self.on.cards(text) if card.count(Counter.VIRUS)]
        if cards and imminent is not None and isinstance(would := imminent.would, WouldPurge):
            imminent.would = replace(would, spared=(*would.spared, *(card.ref for card in cards)))
            text.game.say(text.you, "keeps 1 virus counter on ", cards, ".", by=text)

    def words(self, side: Side) -> str:
        return f"1 virus counter stays on {subject_words(self.on)}"


@dataclass(frozen=True, slots=True)
class FromTheBottom(Adjustment):
    """Of a breach of R&D (CR 7.4.7b)."""

    async def resolve(self, text: "Text", plan: None) -> None:
        imminent = text.imminent
        if imminent is not None and isinstance(would := imminent.would, WouldBreach):
            imminent.would = replace(would, from_bottom=True)
            text.game.say(text.you, "will access R&D from the bottom.", by=text)

    def words(self, side: Side) -> str:
        return "access R&D from the bottom up"


@dataclass(frozen=True, slots=True)
class Increase(Adjustment):
    amount: int

    async def resolve(self, text: "Text", plan: None) -> None:
        imminent = text.imminent
        if imminent is not None and isinstance(would := imminent.would, WouldAmount):
            imminent.would = replace(would, amount=would.amount + self.amount)
            text.game.say(
                text.you,
                f"raises the {self._what(would)} to {would.amount + self.amount}.",
                by=text,
            )

    @staticmethod
    def _what(would: WouldAmount) -> str:
        names = {WouldDraw: "draw", WouldDamage: "damage", WouldTrace: "trace", WouldTag: "tags"}
        return names.get(type(would), "amount")

    def words(self, side: Side) -> str:
        return f"increase it by {self.amount}"


@dataclass(frozen=True, slots=True)
class ReduceTo(Adjustment):
    amount: int
    what: str  # For the summary: "the trace's base strength".

    async def resolve(self, text: "Text", plan: None) -> None:
        imminent = text.imminent
        if imminent is not None and isinstance(would := imminent.would, WouldAmount):
            imminent.would = replace(would, amount=min(would.amount, self.amount))
            text.game.say(text.you, f"lowers {self.what} to {self.amount}.", by=text)

    def words(self, side: Side) -> str:
        return f"lower {self.what} to {self.amount}"


@dataclass(frozen=True, slots=True)
class FireInstead(Adjustment):
    """A dormant subroutine takes the imminent one's place, as that ice's own (CR 9.8.9)."""

    subroutine: "Subroutine"

    async def resolve(self, text: "Text", plan: None) -> None:
        imminent = text.imminent
        if imminent is not None and isinstance(would := imminent.would, WouldResolveSubroutine):
            imminent.would = replace(would, substitute=self.subroutine.id)
            text.game.say(None, "The next subroutine is replaced.", by=text)

    def words(self, side: Side) -> str:
        return f"“[subroutine] {self.subroutine.describe(CORP)}” resolves instead"


@dataclass(frozen=True, slots=True)
class Divert(Adjustment):
    """Some cards being trashed go into their deck, out of the game, facedown in play or onto this.

    They are still trashed (CR 8.2.2), and they are chosen once nothing can prevent that."""

    subject: Target | Filter
    to: Literal[Zone.DECK, Zone.REMOVED, Zone.PLAY, "this"]

    async def resolve(self, text: "Text", plan: None) -> None:
        if text.imminent is not None:
            text.imminent.last.append(partial(self._divert, text, text.imminent))

    async def _divert(self, text: "Text", imminent: Imminent) -> None:
        game, would, subject = text.game, imminent.would, self.subject
        if not isinstance(would, WouldTrash):
            return
        among = subject.among if isinstance(subject, Target) else subject
        refs = [card.ref for card in would.cards if card.ref not in dict(would.diverted)]
        cards = chosen = [card for card in game.existing(refs) if among.test(text, card)]
        if isinstance(subject, Target):
            prompt = f"These are being trashed. Choose {subject.words()} to be {self._fate}."
            chosen = await choose_cards(
                text,
                text.you,
                prompt,
                lambda: cards,
                subject.least,
                subject.count,
                shows_cards=True,
            )
        for card in chosen:
            knowledge.publish(game, [card])
            game.say(None, card, f" will be {self._fate} as it is trashed.", by=text)
            was = queries.last_known(game, card)
            record(game, Diverted(side=text.you, card=card.ref, was=was), text)
        to = self.to if isinstance(self.to, Zone) else text.ref
        diverted = (*would.diverted, *((card.ref, to) for card in chosen))
        imminent.would = replace(would, diverted=diverted)

    @property
    def _fate(self) -> str:
        return {
            Zone.DECK: "shuffled into its deck",
            Zone.PLAY: "turned facedown",
            Zone.REMOVED: "removed from the game",
            "this": "hosted",
        }[self.to]

    def words(self, side: Side) -> str:
        return f"have {subject_words(self.subject)} {self._fate} as it is trashed"


@dataclass(frozen=True, slots=True)
class ArriveWith(Adjustment):
    """A card that is entering a score area has these counters as it does."""

    amount: int
    kind: Counter

    async def resolve(self, text: "Text", plan: None) -> None:
        imminent = text.imminent
        if imminent is not None and isinstance(would := imminent.would, WouldEnterScoreArea):
            imminent.would = replace(would, counters={**would.counters, self.kind: self.amount})

    def words(self, side: Side) -> str:
        return f"it arrives with {wording.counters(self.amount, self.kind)}"


@dataclass(frozen=True, slots=True)
class Instead(Adjustment):
    """An interrupt's own replacement of what is imminent (CR 9.9.10)."""

    effect: Effect[Any, Any]

    async def resolve(self, text: "Text", plan: None) -> None:
        if text.imminent is not None and text.imminent.would is not None:
            text.imminent.would = None
            text.imminent.instead = partial(text.do, self.effect)

    def words(self, side: Side) -> str:
        return f"{self.effect.words(side)} instead"
