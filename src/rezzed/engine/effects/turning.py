"""Effects that turn a card over where it is, other than by rezzing it (CR 8.1)."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from rezzed.engine import counters, movement, queries, wording
from rezzed.engine.effects.effect import OnCards, Subject, subject_words
from rezzed.engine.history import leaving, record
from rezzed.engine.state.facts import Derezzed, TurnedFaceup
from rezzed.engine.state.objects import Card, Ref
from rezzed.engine.terms import Side

if TYPE_CHECKING:
    from rezzed.engine.text import Text


@dataclass(frozen=True, slots=True)
class Derez(OnCards[list[Card]]):
    subject: Subject

    def allows(self, text: "Text", card: Card) -> bool:
        return queries.is_rezzed(text.game, card)

    async def resolve(self, text: "Text", plan: list[Card]) -> list[Ref]:
        game = text.game
        cards = self.still_valid(text, plan)
        for card in cards:
            was = queries.last_known(game, card)
            departed = leaving(game, Derezzed, [card])
            movement.turn_facedown(game, card)
            game.say(text.you, "derezzes ", card, wording.whereabouts(card), ".", by=text)
            record(game, Derezzed(side=text.you, card=card.ref, was=was), text, departed=departed)
        return [card.ref for card in cards]

    def words(self, side: Side) -> str:
        return f"derez {subject_words(self.subject)}"


@dataclass(frozen=True, slots=True)
class TurnFacedown(OnCards[list[Card]]):
    """For Runner cards and hosted cards, which aren't derezzed (CR 8.1.4)."""

    subject: Subject

    def allows(self, text: "Text", card: Card) -> bool:
        return card.faceup

    async def resolve(self, text: "Text", plan: list[Card]) -> list[Ref]:
        cards = self.still_valid(text, plan)
        for card in cards:
            movement.turn_facedown(text.game, card)
        if cards:
            text.game.say(text.you, "turns ", cards, " facedown.", by=text)
        return [card.ref for card in cards]

    def words(self, side: Side) -> str:
        return f"turn {subject_words(self.subject)} facedown"


@dataclass(frozen=True, slots=True)
class TurnFaceup(OnCards[list[Card]]):
    subject: Subject

    def allows(self, text: "Text", card: Card) -> bool:
        return not card.faceup

    async def resolve(self, text: "Text", plan: list[Card]) -> list[Ref]:
        cards = self.still_valid(text, plan)
        for card in cards:
            movement.turn_faceup(text.game, card)
            counters.refill_recurring(text.game, card.controller, only=card)
        if cards:
            text.game.say(text.you, "turns ", cards, " faceup.", by=text)
            turned = tuple(queries.last_known(text.game, card) for card in cards)
            record(text.game, TurnedFaceup(side=text.you, cards=turned), text)
        return [card.ref for card in cards]

    def words(self, side: Side) -> str:
        return f"turn {subject_words(self.subject)} faceup"
