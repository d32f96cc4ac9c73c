"""Putting cards in a discard pile without trashing them (CR 5.5)."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from rezzed.engine import movement, queries, wording
from rezzed.engine.checkpoint import checkpoint
from rezzed.engine.choices import choose_cards
from rezzed.engine.decision import Topic
from rezzed.engine.effects.effect import Effect, Moving, Subject, does, origin_words
from rezzed.engine.history import next_batch, record
from rezzed.engine.rules_cited import Rule
from rezzed.engine.state.facts import Discarded
from rezzed.engine.state.objects import Card, Ref
from rezzed.engine.terms import RUNNER, Side, Stat, Zone

if TYPE_CHECKING:
    from rezzed.engine.text import Text


def _discard(text: "Text", side: Side, cards: list[Card]) -> list[Ref]:
    game = text.game
    discarded, batch = [], next_batch(game)
    for card in cards:
        was = queries.last_known(game, card)
        discarded.append(movement.move(game, card, Zone.DISCARD, faceup=side is RUNNER))
        record(game, Discarded(side=side, card=discarded[-1].ref, was=was, batch=batch), text)
    if discarded:
        game.say(side, "discards ", discarded, ".", by=text, rule=Rule.DISCARDING)
    return [card.ref for card in discarded]


async def discard_down(text: "Text", side: Side) -> None:
    """CR 5.5.4"""
    game = text.game
    limit = queries.player_stat(game, Stat.HAND_SIZE, side)
    if (excess := len(game.player(side).hand) - max(limit, 0)) > 0:
        chosen = await choose_cards(
            text,
            side,
            f"Discard {wording.counted(excess, 'card')}, down to your hand size of {limit}.",
            lambda: game.zone(side, Zone.HAND),
            excess,
            excess,
            topic=Topic.DISCARD,
        )
        _discard(text, side, chosen)
        await checkpoint(game)


@dataclass(frozen=True, slots=True)
class DiscardDown(Effect[None, None]):
    who: Side

    async def resolve(self, text: "Text", plan: None) -> None:
        await discard_down(text, self.who)

    def words(self, side: Side) -> str:
        return does(side, self.who, "discard", "down to hand size")


@dataclass(frozen=True, slots=True)
class Discard(Moving[list[Card]]):
    subject: Subject
    by: Side

    def actor(self, text: "Text") -> Side:
        return self.by

    async def resolve(self, text: "Text", plan: list[Card]) -> list[Ref]:
        return _discard(text, self.by, self.still_valid(text, plan))

    def words(self, side: Side) -> str:
        return does(side, self.by, "discard", origin_words(self.subject))


@dataclass(frozen=True, slots=True)
class AddToHeap(Moving[list[Card]]):
    subject: Subject

    async def resolve(self, text: "Text", plan: list[Card]) -> list[Ref]:
        cards = self.still_valid(text, plan)
        if moved := [movement.move(text.game, card, Zone.DISCARD, faceup=True) for card in cards]:
            text.game.say(text.you, "adds ", moved, " to the heap.", by=text)
        return [card.ref for card in moved]

    def words(self, side: Side) -> str:
        return f"add {origin_words(self.subject)} to the heap"
