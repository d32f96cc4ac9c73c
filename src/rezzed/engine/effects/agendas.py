"""Effects on agendas and score areas (CR 1.17.3)."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from rezzed.engine import movement, queries, scoring, wording
from rezzed.engine.abilities.conditional import Conditional, Pending
from rezzed.engine.card_types import AsAgenda
from rezzed.engine.choices import Target, choose_one
from rezzed.engine.decision import Option
from rezzed.engine.effects.effect import (
    Effect,
    Moving,
    OnCards,
    Subject,
    origin_words,
    subject_words,
)
from rezzed.engine.filters import SCORED, STOLEN
from rezzed.engine.history import leaving, record
from rezzed.engine.log import Tone
from rezzed.engine.queries import Purpose
from rezzed.engine.state.facts import Forfeited, Scored
from rezzed.engine.state.objects import Card, Ref
from rezzed.engine.terms import CORP, RUNNER, Act, CardType, Side, Stat, Zone

if TYPE_CHECKING:
    from rezzed.engine.text import Text


_SCORED = Target(1, SCORED.called("agenda", "in the Corp’s score area"))
_STOLEN = Target(1, STOLEN.called("agenda", "in the Runner’s score area"))


@dataclass(frozen=True, slots=True)
class AddToScoreArea(Moving[list[Card]]):
    """Yours. With a form, the card is converted into that agenda (CR 10.1.3)."""

    subject: Subject
    form: type[AsAgenda] | None = None

    async def resolve(self, text: "Text", plan: list[Card]) -> list[Ref]:
        added = []
        for card in self.still_valid(text, plan):
            would = await scoring.expect_to_enter(text, card, text.you)
            added.append(scoring.enter(text, would, self.form.id if self.form else None))
        if added:
            points = sum(queries.stat(text.game, Stat.AGENDA_POINTS, card) for card in added)
            rest = f" to their score area for {wording.counted(points, 'point')}."
            text.game.say(text.you, "adds ", added, rest, by=text, tone=Tone.NOTABLE)
        return [card.ref for card in added]

    def words(self, side: Side) -> str:
        points = wording.counted(self.form.printed.points or 0, "point") if self.form else None
        converted = f", where it is an agenda of {points}" if points else ""
        return f"put {origin_words(self.subject)} in your score area{converted}"


@dataclass(frozen=True, slots=True)
class _InScoreArea(OnCards[list[Card]]):
    subject: Subject
    side: Side

    def allows(self, text: "Text", card: Card) -> bool:
        return card.zone is Zone.SCORE and card.controller is self.side

    def words(self, side: Side) -> str:
        return f"choose {subject_words(self.subject)} to swap"


@dataclass(frozen=True, slots=True)
class SwapAgendas(Effect[list[Card], None]):
    """One from each score area. They keep what they host (CR 8.8.4c)."""

    scored: Subject = _SCORED
    stolen: Subject = _STOLEN

    @property
    def _halves(self) -> list[_InScoreArea]:
        return [_InScoreArea(self.scored, CORP), _InScoreArea(self.stolen, RUNNER)]

    def is_possible(self, text: "Text") -> bool:
        return all(half.is_possible(text) for half in self._halves)

    async def announce(self, text: "Text") -> list[Card]:
        halves = self._halves if self.is_possible(text) else []
        return [card for half in halves for card in await half.targets(text)]

    async def resolve(self, text: "Text", plan: list[Card]) -> None:
        game = text.game
        if len(cards := game.existing(card.ref for card in plan)) != 2:
            return
        moves = [await scoring.expect_to_enter(text, c, c.controller.opponent) for c in cards]
        one, other = (scoring.enter(text, would) for would in moves)
        game.say(text.you, "swaps ", one, " with ", other, ".", by=text, tone=Tone.NOTABLE)

    def words(self, side: Side) -> str:
        return f"trade {subject_words(self.scored)} for {subject_words(self.stolen)}"


@dataclass(frozen=True, slots=True)
class RepeatWhenScored(OnCards[list[Card]]):
    """One of an agenda's "when scored" abilities becomes pending (CR 9.6.14d)."""

    subject: Subject = _SCORED

    def allows(self, text: "Text", card: Card) -> bool:
        return bool(self._abilities(text, card))

    @staticmethod
    def _abilities(text: "Text", card: Card) -> list[Conditional]:
        return [
            each
            for each in text.game.index.abilities_of(card)
            if isinstance(each, Conditional) and Scored in each.keys and each.is_about_itself
        ]

    async def resolve(self, text: "Text", plan: list[Card]) -> list[Ref]:
        game = text.game
        cards = self.still_valid(text, plan)
        for card in cards:
            options = [
                Option(f"trigger:{each.name}", each.describe(CORP), each)
                for each in self._abilities(text, card)
            ]
            ability = await choose_one(text, text.you, "Choose which to resolve.", options)
            game.say(text.you, "reuses the “when scored” ability of ", card, ".", by=text)
            was = queries.last_known(game, card)
            requirement = queries.stat(game, Stat.ADVANCEMENT_REQUIREMENT, card)
            as_if = Scored(side=CORP, card=card.ref, was=was, requirement=requirement)
            if ability.meets(bearer := ability.text(game, card), as_if):
                game.pending.append(Pending(ability, bearer, as_if, not game.is_active(card)))
                game.changed()
        return [card.ref for card in cards]

    def words(self, side: Side) -> str:
        return f"repeat what happens on scoring {subject_words(self.subject)}"


@dataclass(frozen=True, slots=True)
class Score(OnCards[list[Card]]):
    """Outside a window, but with every other requirement and cost.

    `outright`: it needn't be advanced, or installed."""

    subject: Subject
    outright: bool = False

    def allows(self, text: "Text", card: Card) -> bool:
        game = text.game
        if game.printed(card).type is not CardType.AGENDA or not (card.installed or self.outright):
            return False
        return scoring.option(game.rules(CORP), card, outright=self.outright).refusal is None

    def allows_by_face(self) -> bool:
        return True

    async def resolve(self, text: "Text", plan: list[Card]) -> list[Ref]:
        cards = self.still_valid(text, plan)
        for card in cards:
            await scoring.pay_and_score(text.game.rules(CORP), card)
        return [text.latest(card.ref) for card in cards]

    def words(self, side: Side) -> str:
        return f"score {subject_words(self.subject)}"


@dataclass(frozen=True, slots=True)
class StealAccessed(Effect[None, None]):
    """At once, and ignoring all costs."""

    async def resolve(self, text: "Text", plan: None) -> None:
        if card := text.game.find(text.accessed):
            purpose = queries.Purpose(Act.STEAL, RUNNER, card, queries.server_of(text.game, card))
            if not queries.prohibition(text.game, purpose):
                await text.do(scoring.Steal(card))

    def words(self, side: Side) -> str:
        return "steal it, paying no costs"


_AN_AGENDA = Target(1, (SCORED | STOLEN).called("agenda"))


@dataclass(frozen=True, slots=True)
class Forfeit(Moving[list[Card]]):
    """CR 8.2.5"""

    subject: Subject = _AN_AGENDA

    def allows(self, text: "Text", card: Card) -> bool:
        is_yours = card.zone is Zone.SCORE and card.controller is text.you
        return is_yours and not queries.prohibition(text.game, Purpose(Act.FORFEIT, text.you, card))

    async def resolve(self, text: "Text", plan: list[Card]) -> list[Ref]:
        game = text.game
        refs = []
        for card in self.still_valid(text, plan):
            was, departed = queries.last_known(game, card), leaving(game, Forfeited, [card])
            points = queries.stat(game, Stat.AGENDA_POINTS, card)
            needs = queries.stat(game, Stat.ADVANCEMENT_REQUIREMENT, card)
            removed = movement.move(game, card, Zone.REMOVED, faceup=True)
            game.say(text.you, "forfeits ", removed, ".", by=text)
            fact = Forfeited(
                side=text.you, card=removed.ref, was=was, points=points, requirement=needs
            )
            record(game, fact, text, departed=departed)
            refs.append(removed.ref)
        return refs

    def words(self, side: Side) -> str:
        return f"forfeit {origin_words(self.subject)}"
