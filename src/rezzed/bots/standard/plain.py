"""The least thoughtful legal answer, and the way to give one."""

from typing import Any

from rezzed.engine.decision import PASS, Answer, Decision, Option, Topic
from rezzed.engine.referee import Referee

Keys = tuple[str, ...]
_REFUSALS = ("no", PASS)


def give(referee: Referee, keys: Keys) -> None:
    decision = referee.decision
    assert decision is not None
    referee.answer(Answer(decision.number, decision.seat, keys))


def first_of(options: list[Option[Any]], count: int) -> Keys:
    return tuple(each.key for each in options for _ in range(min(each.most, count)))[:count]


def plain_answer(decision: Decision[Any], *, willing: bool) -> Keys:
    """`willing`: take what is offered, even at a cost."""
    if decision.topic is Topic.PRIORITY:
        return (PASS,)
    if decision.routine is not None:
        return decision.routine
    willing = willing and decision.topic is Topic.CHOICE
    options = sorted(decision.options, key=lambda o: (o.idle, (o.key in _REFUSALS) == willing))
    return first_of(options, min(max(decision.least, willing), decision.most))
