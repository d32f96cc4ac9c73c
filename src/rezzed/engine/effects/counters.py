"""Effects on hosted counters."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from rezzed.engine import counters, paying, queries, wording
from rezzed.engine.amounts import Amount, value_of, words_for
from rezzed.engine.choices import ANY_NUMBER, share_out
from rezzed.engine.effects.effect import Effect, OnCards, Subject, subject_words
from rezzed.engine.filters import THIS, Filter
from rezzed.engine.history import record
from rezzed.engine.rules_cited import Rule
from rezzed.engine.state.facts import Advanced, Purged, WouldPurge
from rezzed.engine.state.objects import Card, Ref
from rezzed.engine.terms import Act, Counter, Side
from rezzed.engine.windows.interrupt import adjusted

if TYPE_CHECKING:
    from rezzed.engine.text import Text


ALL = ANY_NUMBER


@dataclass(frozen=True, slots=True)
class Place(OnCards[list[Card]]):
    amount: Amount
    kind: Counter
    subject: Subject = THIS

    async def resolve(self, text: "Text", plan: list[Card]) -> list[Ref]:
        amount = value_of(self.amount, text)
        cards = self.still_valid(text, plan) if amount > 0 else []
        for card in cards:
            counters.place(text, card, self.kind, amount)
            what = wording.counters(amount, self.kind)
            where = "" if card.ref == text.ref else wording.whereabouts(card)
            text.game.say(text.you, f"places {what} on ", card, where, ".", by=text)
        return [card.ref for card in cards]

    def words(self, side: Side) -> str:
        what = words_for(self.amount, lambda n: wording.counters(n, self.kind))
        return f"put {what} on {subject_words(self.subject)}"


class Load(Place):
    """Place counters, so that the card can later be empty (CR 10.9)."""

    async def resolve(self, text: "Text", plan: list[Card]) -> list[Ref]:
        loaded = await super().resolve(text, plan)
        for card in text.game.existing(loaded):
            card.loaded = self.kind
        return loaded


class Charge(Place):
    """CR 10.10"""

    def __init__(self, subject: Subject) -> None:
        super().__init__(1, Counter.POWER, subject)

    def allows(self, text: "Text", card: Card) -> bool:
        return card.count(Counter.POWER) > 0

    def words(self, side: Side) -> str:
        return f"charge {subject_words(self.subject)} (one with a power counter gets another)"


@dataclass(frozen=True, slots=True)
class RemoveCounters(OnCards[list[Card]]):
    amount: int  # `ALL` is every one.
    kind: Counter
    subject: Subject = THIS

    def allows(self, text: "Text", card: Card) -> bool:
        return counters.removable(text.game, card, self.kind) > 0

    def is_complete(self, text: "Text") -> bool:
        held = (counters.removable(text.game, card, self.kind) for card in self.candidates(text))
        return self.amount == ALL or any(each >= self.amount for each in held)

    async def resolve(self, text: "Text", plan: list[Card]) -> list[Ref]:
        cards = self.still_valid(text, plan)
        for card in cards:
            removed = await counters.draw_on(text, card, self.kind, self.amount)
            what = wording.counters(removed, self.kind)
            where = "" if card.ref == text.ref else wording.whereabouts(card)
            text.game.say(text.you, f"removes {what} from ", card, where, ".", by=text)
        return [card.ref for card in cards]

    def words(self, side: Side) -> str:
        what = wording.counters(self.amount, self.kind).replace(str(ALL), "all")
        return f"remove {what} from {subject_words(self.subject)}"


@dataclass(frozen=True, slots=True)
class MoveCounters(OnCards[list[Card]]):
    """Onto the subject, from this card unless it says. They count as placed (CR 1.9.2b)."""

    amount: int  # `ALL` is every one.
    kind: Counter
    subject: Subject
    source: Ref | None = None

    def _source(self, text: "Text") -> Card | None:
        is_set_aside = self.source is None and text.keeps_counters  # CR 9.5.5
        return text.record if is_set_aside else text.game.find(self.source or text.ref)

    def allows(self, text: "Text", card: Card) -> bool:
        source = self._source(text)
        holders = queries.holders(text.game, source, self.kind) if source else []
        return card is not source and any(each is not card for each in holders)

    async def resolve(self, text: "Text", plan: list[Card]) -> list[Ref]:
        cards, source = self.still_valid(text, plan)[:1], self._source(text)
        for card in cards:
            assert source is not None
            if moved := await counters.draw_on(text, source, self.kind, self.amount, besides=card):
                counters.place(text, card, self.kind, moved)
                what = f"moves {wording.counters(moved, self.kind)} from "
                origin, goal = wording.whereabouts(source), wording.whereabouts(card)
                text.game.say(text.you, what, source, origin, " to ", card, goal, ".", by=text)
        return [card.ref for card in cards]

    def words(self, side: Side) -> str:
        what = wording.counters(self.amount, self.kind).replace(str(ALL), "all")
        whose = "that card" if self.source else "this card"
        return f"move {what} from {whose} to {subject_words(self.subject)}"


@dataclass(frozen=True, slots=True)
class PlaceAmong(Effect[None, None]):
    """So many counters in all, divided as you like."""

    amount: Amount
    kind: Counter
    among: Filter

    @property
    def _what(self) -> str:
        return words_for(self.amount, lambda n: wording.counters(n, self.kind))

    async def resolve(self, text: "Text", plan: None) -> None:
        amount = value_of(self.amount, text)

        def room() -> list[tuple[Card, int]]:
            return [(card, amount) for card in self.among.cards(text)]

        prompt = wording.sentence(self.words(text.you))
        for card, share in await share_out(text, prompt, amount, room):
            await Place(share, self.kind).resolve(text, [card])

    def words(self, side: Side) -> str:
        return f"share {self._what} among {self.among.words(2)}"


class RemoveAmong(PlaceAmong):
    def held(self, text: "Text") -> int:
        return sum(card.count(self.kind) for card in self.among.cards(text))

    def is_possible(self, text: "Text") -> bool:
        return self.held(text) >= value_of(self.amount, text)

    async def resolve(self, text: "Text", plan: None) -> None:
        def room() -> list[tuple[Card, int]]:
            return [(card, n) for card in self.among.cards(text) if (n := card.count(self.kind))]

        amount = value_of(self.amount, text)
        shares = [(card, min(held, amount)) for card, held in room() if amount]
        if sum(held for _, held in shares) > amount:
            prompt = wording.sentence(replace(self, amount=amount).words(text.you))
            shares = await share_out(text, prompt, amount, room)
        for card, share in shares:
            await RemoveCounters(share, self.kind).resolve(text, [card])

    def words(self, side: Side) -> str:
        return f"remove {self._what}{' in all' * (self.amount != 1)} from {self.among.words(2)}"


@dataclass(frozen=True, slots=True)
class Advance(OnCards[list[Card]]):
    """CR 1.18.1"""

    subject: Subject

    def allows(self, text: "Text", card: Card) -> bool:
        return queries.can_advance(text.game, card)

    @staticmethod
    async def _pay_to(text: "Text", card: Card) -> bool:
        purpose = queries.Purpose(Act.ADVANCE, text.you, card)
        return text.is_rule or await paying.offer_additional(text, purpose, "advance that card")

    def allows_by_face(self) -> bool:
        return True

    async def resolve(self, text: "Text", plan: list[Card]) -> list[Ref]:
        game = text.game
        cards = self.still_valid(text, [card for card in plan if await self._pay_to(text, card)])
        for card in cards:
            was = queries.last_known(game, card)
            counters.place(text, card, Counter.ADVANCEMENT, 1)
            game.say(
                text.you,
                "advances ",
                card,
                wording.whereabouts(card),
                ".",
                by=text,
                rule=Rule.ADVANCING,
            )
            record(game, Advanced(side=text.you, card=card.ref, was=was), text)
        return [card.ref for card in cards]

    def words(self, side: Side) -> str:
        return f"advance {subject_words(self.subject)}"


@dataclass(frozen=True, slots=True)
class Purge(Effect[None, int]):
    """CR 10.1.2. Returns how many counters it removed."""

    async def resolve(self, text: "Text", plan: None) -> int:
        game, removed = text.game, 0
        spared = (await adjusted(text, WouldPurge(side=text.you))).spared
        for card in game.cards:
            if viruses := card.count(Counter.VIRUS):
                removed += counters.remove(
                    text, card, Counter.VIRUS, viruses - spared.count(card.ref)
                )
        game.say(text.you, "purges virus counters.", by=text, rule=Rule.PURGING)
        record(game, Purged(side=text.you, counters=removed), text)
        return removed

    def is_possible(self, text: "Text") -> bool:
        game = text.game
        counted = (card for card in game.installed() if card.counters)
        return bool(game.active(Purged)) or any(card.count(Counter.VIRUS) for card in counted)

    def words(self, side: Side) -> str:
        return "purge virus counters"
