"""Scoring and stealing agendas (CR 1.17)."""

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, cast

from rezzed.engine import costs, counters, movement, paying, queries, wording
from rezzed.engine.decision import Option
from rezzed.engine.effects.effect import Effect
from rezzed.engine.history import record
from rezzed.engine.log import Tone
from rezzed.engine.queries import Purpose
from rezzed.engine.rules_cited import Rule
from rezzed.engine.state.facts import (
    EnteredScoreArea,
    Scored,
    Stolen,
    WouldEnterScoreArea,
    WouldSteal,
)
from rezzed.engine.state.objects import Card
from rezzed.engine.terms import CORP, RUNNER, Act, Counter, Side, Stat, Zone
from rezzed.engine.windows.interrupt import Use, adjusted

if TYPE_CHECKING:
    from rezzed.engine.abilities.modifiers import Modifier
    from rezzed.engine.game import Game
    from rezzed.engine.text import Text


def _purpose(game: "Game", card: Card) -> Purpose:
    """A cost to score can't take a card without which there are too few counters (CR 1.16.1c)."""
    kind = Stat.ADVANCEMENT_REQUIREMENT
    slack = card.count(Counter.ADVANCEMENT) - queries.stat(game, kind, card)
    spared = tuple(
        text.ref
        for ability, text in game.applying(kind, card)
        if not text.lingering
        and (modifier := cast("Modifier", ability)).reaches(text, card)
        and -modifier.amount(text) > slack
    )
    return Purpose(Act.SCORE, CORP, card, card.server, spared=spared)


def option(text: "Text", card: Card, *, outright: bool = False) -> Option[Use | None]:
    game = text.game
    purpose = _purpose(game, card)
    cost, _ = paying.price(text, purpose, None)
    needed = queries.stat(game, Stat.ADVANCEMENT_REQUIREMENT, card)
    if card.count(Counter.ADVANCEMENT) < needed and not outright:
        refusal: str | None = f"It needs {wording.counters(needed, Counter.ADVANCEMENT)}."
    else:
        refusal = queries.prohibition(game, purpose) or paying.shortfall(text, purpose, cost)
    use = partial(pay_and_score, text, card)
    return Option("score", "Score", use, card.ref, cost=costs.words(cost, CORP), refusal=refusal)


async def pay_and_score(text: "Text", card: Card) -> None:
    game = text.game
    purpose = _purpose(game, card)
    cost, _ = paying.price(text, purpose, None)
    if cost:
        await paying.pay(text, purpose, cost)  # CR 1.16.10c
    if game.find(card.ref):
        await score(text, card)


async def score(text: "Text", card: Card) -> None:
    game = text.game
    was = queries.last_known(game, card)
    requirement = queries.stat(game, Stat.ADVANCEMENT_REQUIREMENT, card)
    card = await _claim(text, card, CORP, "scores ")
    counters.refill_recurring(game, CORP, only=card)
    record(game, Scored(side=CORP, card=card.ref, was=was, requirement=requirement), text)


async def steal(text: "Text", card: Card) -> None:
    game = text.game
    was = queries.last_known(game, card)
    card = await _claim(text, card, RUNNER, "steals ")
    record(game, Stolen(side=RUNNER, card=card.ref, was=was), text)


async def _claim(text: "Text", card: Card, side: Side, verb: str) -> Card:
    card = enter(text, await expect_to_enter(text, card, side))
    points = wording.counted(queries.stat(text.game, Stat.AGENDA_POINTS, card), "point")
    text.game.say(side, verb, card, f" for {points}.", tone=Tone.NOTABLE, rule=Rule.SCORING)
    return card


async def expect_to_enter(text: "Text", card: Card, side: Side) -> WouldEnterScoreArea:
    was = queries.last_known(text.game, card)
    return await adjusted(text, WouldEnterScoreArea(side=side, was=was))


def enter(text: "Text", would: WouldEnterScoreArea, form: str | None = None) -> Card:
    """Every way into a score area ends here."""
    game = text.game
    card = game.cards[would.was.ref.index]
    card = movement.move(game, card, Zone.SCORE, faceup=True, controller=would.side)
    card.form = form or card.form
    game.reindex()
    for kind, amount in would.counters.items():
        counters.place(text, card, kind, amount)
    record(game, EnteredScoreArea(side=would.side, card=card.ref, was=would.was), text)
    return card


@dataclass(frozen=True, slots=True)
class Steal(Effect[WouldSteal, None]):
    card: Card

    def foresee(self, text: "Text") -> WouldSteal:
        return WouldSteal(side=RUNNER, was=queries.last_known(text.game, self.card))

    async def resolve(self, text: "Text", plan: WouldSteal) -> None:
        if text.game.find(self.card.ref):
            await steal(text, self.card)
