"""Putting a decision to the bot, in a form that another process can be sent."""

from enum import StrEnum, auto
from functools import lru_cache
from random import Random

from msgspec import Struct

from rezzed.bots.standard.plain import Keys
from rezzed.bots.standard.reasons import what, why
from rezzed.bots.standard.search import Level, Search, Verdict
from rezzed.bots.standard.worlds import Worlds
from rezzed.cards import LIBRARY
from rezzed.engine.corrections import Corrected
from rezzed.engine.decision import Answer
from rezzed.engine.knowledge import BIT
from rezzed.engine.library import Library
from rezzed.engine.not_automated import not_automated
from rezzed.engine.printed import Printed
from rezzed.engine.terms import Side
from rezzed.table.plans.desk import way_keys
from rezzed.table.table import Table


class Strength(StrEnum):
    EASY = auto()
    STANDARD = auto()


_LEVELS = {
    Strength.EASY: Level(steps=400, worlds=1, finishing_steps=0, error=2.2),
    Strength.STANDARD: Level(steps=900, worlds=3, finishing_steps=1500, error=0.08),
}


class Question(Struct, frozen=True):
    """It holds the true position, which `Worlds` disguises before anything else looks."""

    snapshot: bytes
    answers: list[Answer | Corrected]
    seat: Side
    seen: list[str]
    by_hand: tuple[Printed, ...]  # The game's cards that aren't automated.
    strength: Strength
    seed: int

    @classmethod
    def at(cls, table: Table, strength: Strength, seed: int) -> "Question":
        referee = table.referee
        assert referee.decision is not None
        seat, library = referee.decision.seat, referee.game.library
        every = [part for entry in table.log for part in entry.parts if not isinstance(part, str)]
        seen = {card.id for part in every for card in part if card.known & BIT[seat]}
        named = {card.id for part in every for card in part}  # Even one that is in neither deck.
        texts = (library[id] for id in sorted(named | {card.id for card in referee.game.cards}))
        by_hand = tuple(text.printed for text in texts if not text.automated)
        answers = list(referee.answers)
        return cls(referee.snapshot, answers, seat, sorted(seen), by_hand, strength, seed)

    def stands_at(self, table: Table) -> bool:
        return (self.snapshot, self.answers) == (table.referee.snapshot, table.referee.answers)


class Advice(Struct, frozen=True):
    keys: Keys
    what: str
    why: str


def think(question: Question, library: Library | None = None) -> Advice:
    random = Random(question.seed)
    library = library or _library(question.by_hand)
    worlds = Worlds(
        question.snapshot, question.answers, library, question.seat, question.seen, random
    )
    verdicts = Search(worlds, _LEVELS[question.strength], random).verdicts()
    return Advice(_keys(verdicts[0]), what(worlds, verdicts[0].candidate), why(worlds, verdicts))


def _keys(verdict: Verdict) -> Keys:
    plan = verdict.candidate.plan
    return way_keys(plan.way, plan.wanted) if plan and plan.way.steps else verdict.candidate.keys


@lru_cache(maxsize=32)
def _library(by_hand: tuple[Printed, ...]) -> Library:
    others = [not_automated(printed) for printed in by_hand]
    ids = {card.id for card in others}
    return Library([*(c for c in LIBRARY.values() if c.id not in ids), *others]) if ids else LIBRARY


class StandardBot:
    def __init__(self, random: Random, strength: Strength = Strength.STANDARD) -> None:
        self._random, self._strength = random, strength

    def keys(self, table: Table) -> Keys:
        question = Question.at(table, self._strength, self._random.getrandbits(64))
        return think(question, table.referee.game.library).keys
