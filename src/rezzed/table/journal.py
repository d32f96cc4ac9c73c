"""Answers as they are stored: each with a fingerprint of the decision that it was given to."""

from collections.abc import Iterable
from typing import Annotated, Any
from zlib import crc32

from msgspec import Meta, Struct

from rezzed.engine.corrections import Corrected
from rezzed.engine.decision import PASS, Answer, Decision, Shape, Topic
from rezzed.engine.game import Game
from rezzed.engine.referee import Referee
from rezzed.engine.terms import Side

_Serial = Annotated[int, Meta(ge=0, lt=2**31)]


class Moment(Struct, frozen=True, array_like=True):
    """The table was waiting when this was given, so it is a place that an undo can go back to."""

    turn: _Serial  # The id of its structure, or 0 before the first.
    active: Side
    is_action: bool
    disclosures: _Serial


class Given(Struct, frozen=True, array_like=True):
    answer: Answer | Corrected
    fingerprint: int
    moment: Moment | None = None


def disclosures(game: Game) -> int:
    """Rises whenever anything is seen or left to chance."""
    return game.state.draws + game.state.sightings


def moment(game: Game, *, is_action: bool) -> Moment:
    return Moment(game.turn.id if game.turn else 0, game.active_side, is_action, disclosures(game))


def given(
    decision: Decision[Any], answer: Answer | Corrected, moment: Moment | None = None
) -> Given:
    """A fingerprint leaves out wording, and options that nobody looked at."""
    passes = decision.topic is Topic.PRIORITY and getattr(answer, "picks", (PASS,)) == (PASS,)
    parts = [decision.seat, decision.topic, decision.window or "", decision.shape]
    if not passes and decision.shape is not Shape.CARD_NAME:
        source = decision.source.index if decision.source else ""
        parts += [f"{source} {decision.least} {decision.most}"]
        offered = zip(decision.keys, decision.offered, strict=True)
        parts += sorted([key for key, option in offered if option.refusal is None])
    return Given(answer, crc32("|".join(parts).encode()), moment)


def replay(referee: Referee, journal: Iterable[Given]) -> bool:
    """Whether all the answers fit. If not, the referee is left somewhere among them."""
    try:
        for each in journal:
            if (
                referee.decision is None
                or given(referee.decision, each.answer, each.moment) != each
            ):
                return False
            referee.answer(each.answer)
    except Exception:  # Changed rules may refuse an answer, or raise on it.
        return False
    return True
