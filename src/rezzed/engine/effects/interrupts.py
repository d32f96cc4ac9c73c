"""Effects that alter the instruction that is imminent (CR 9.9.5 to 9.9.10)."""

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, Literal

from msgspec.structs import replace

from rezzed.engine import knowledge, queries, wording
from rezzed.engine.choices import Target, choose_cards
from rezzed.engine.effects.effect import Effect, subject_words
from rezzed.engine.filters import ANY_CARD, Filter
from rezzed.engine.history import record
from rezzed.engine.state.facts import (
    Diverted,
    WouldAffectCards,
    WouldAmount,
    WouldDamage,
    WouldDraw,
    WouldEnterScoreArea,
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

    amount: int | None = None
    what: str = "it"  # For the summary: "net damage", "tag".
    among: Filter = ANY_CARD

    def _cards(self, text: "Text", would: WouldAffectCards) -> list[Card]:
        cards = text.game.existing(card.ref for card in would.cards)
        return [card for card in cards if self.among.test(text, card)]

    def is_possible(self, text: "Text") -> bool:
        would = text.imminent.would if text.imminent else None
        if isinstance(would, WouldDamage | WouldAffectCards) and not would.preventable:
            return False
        if isinstance(would, WouldAffectCards):
            return bool(self._cards(text, would))
        return would.amount > 0 if isinstance(would, WouldAmount) else would is not None

    async def resolve(self, text: "Text", plan: None) -> None:
        imminent, game = text.imminent, text.game
        if imminent is None or not self.is_possible(text):
            return
        would = imminent.would
        if isinstance(would, WouldAffectCards):
            saved = cards = self._cards(text, would)
            fate = "trashed" if isinstance(would, WouldTrash) else "exposed"
            if (most := self.amount) is not None:
                prompt = f"Choose what is not {fate}."
                saved = await choose_cards(text, text.you, prompt, lambda: cards, most, most)
            left = tuple(c for c in would.cards if all(c.ref != each.ref for each in saved))
            imminent.would = replace(would, cards=left)
            game.say(text.you, "keeps ", saved, f" from being {fate}.", by=text)
            return
        if isinstance(would, WouldAmount) and self.amount is not None:
            imminent.would = replace(would, amount=would.amount - self.amount)  # CR 9.9.7a
        else:
            imminent.would = None  # CR 9.9.7b
        game.say(text.you, f"{self.words(text.you).replace('prevent', 'prevents', 1)}.", by=text)

    def words(self, side: Side) -> str:
        return (
            f"prevent {self.what}" if self.amount is None else f"prevent {self.amount} {self.what}"
        )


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
    """Some of the cards being trashed are shuffled into their deck, or removed from the game.

    They are still trashed (CR 8.2.2), and they are chosen once nothing can prevent that."""

    subject: Target | Filter
    to: Literal[Zone.DECK, Zone.REMOVED]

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
        diverted = (*would.diverted, *((card.ref, self.to) for card in chosen))
        imminent.would = replace(would, diverted=diverted)

    @property
    def _fate(self) -> str:
        return "shuffled into its deck" if self.to is Zone.DECK else "removed from the game"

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
