"""The conditions and amounts that many cards share."""

import collections
from collections.abc import Callable
from typing import Any

from rezzed.engine import wording
from rezzed.engine.abilities.trigger import FactTest, Occurrence
from rezzed.engine.amounts import (
    AT_THE_DOOR,
    RUN_ON_THIS_SERVER,
    TAGGED,
    YOUR_TURN,
    Condition,
    Varying,
    there_is,
)
from rezzed.engine.filters import (
    ACCESSED,
    AGENDA,
    FACEUP,
    ICE,
    IN_RND,
    PROGRAM,
    PROTECTING_THIS_SERVER,
    REZZED,
    RUNNER_CARD,
    has,
)
from rezzed.engine.run.doors import doors
from rezzed.engine.state import facts
from rezzed.engine.state.objects import ARCHIVES, RND, Server
from rezzed.engine.state.structures import RunPhase
from rezzed.engine.subtypes import Sub
from rezzed.engine.terms import CORP, RUNNER, Faction, Span, Stat
from rezzed.engine.text import Text
from rezzed.engine.windows.paid import before_this_window

TURN_IS_ENDING = Condition(
    "the turn’s actions are over", lambda self: bool(self.facts(facts.ActionPhaseEnds))
)
BEFORE_YOUR_TURN = TURN_IS_ENDING & YOUR_TURN.negated("it is the other player’s")


def _recycling_matters(self: Text) -> bool:
    if (run := self.game.run) and AT_THE_DOOR(self):
        return run.server in (ARCHIVES, RND) or self.server in doors(self.game, run)
    return BEFORE_YOUR_TURN(self) and not self.cards(IN_RND)


RECYCLING_MATTERS = Condition(
    "the Runner is about to reach this server, Archives or R&D, or R&D is empty before a draw",
    _recycling_matters,
)

UNPROTECTED = there_is(PROTECTING_THIS_SERVER).negated("this server has no ice")
UNTAGGED = TAGGED.negated("the Runner isn’t tagged")
RUN_ON_ANOTHER_SERVER = Condition(
    "another server is being run", lambda self: self.attacked_server not in (None, self.server)
)
INSTALLED_THIS_TURN = Condition(
    "this was installed this turn",
    lambda self: any(each.card == self.ref for each in self.facts(facts.Installed)),
)
NOT_AN_AGENDA = Condition("it isn’t an agenda", there_is(ACCESSED & ~AGENDA))
STOLE_LAST_TURN = Condition(
    "the Runner’s last turn had a steal", lambda self: bool(self.last_turn(RUNNER, facts.Stolen))
)


def _trashed_last_turn(self: Text) -> bool:
    trashed = self.last_turn(RUNNER, facts.Trashed)
    return any(each.is_by(RUNNER) and each.was.owner is CORP for each in trashed)


TRASHED_LAST_TURN = Condition("the Runner trashed a card of yours last turn", _trashed_last_turn)
STOLE_OR_TRASHED_LAST_TURN = Condition(
    "in their last turn the Runner stole, or trashed a card of yours",
    lambda self: STOLE_LAST_TURN(self) or _trashed_last_turn(self),
)


SUCCEEDED_ON_A_CENTRAL = Condition(
    "a run on a central server succeeded this turn",
    lambda self: any(each.server.is_central for each in self.facts(facts.RunSuccessful)),
)
AN_AI_IS_INSTALLED = Condition("an AI program is installed", there_is(PROGRAM & has(Sub.AI)))


def runner_has_under(amount: int) -> Condition:
    words = f"the Runner has under {wording.credits(amount)}"
    return Condition(words, lambda self: self.credits_of(RUNNER) < amount)


def succeeded_on(server: Server) -> Condition:
    return Condition(
        f"a run on {server.name} succeeded this turn",
        lambda self: any(each.server == server for each in self.facts(facts.RunSuccessful)),
    )


def per(what: str, count: Callable[[Any], int], times: int = 1) -> Varying:
    """So many for each of something that isn't a card or a hosted counter."""
    return Varying(lambda self: times * count(self), lambda unit: f"{unit(times)} per {what}")


def per_tag(times: int = 1) -> Varying:
    return per("tag that the Runner has", lambda self: self.stat(Stat.TAGS, RUNNER), times)


PER_SUBROUTINE = per("subroutine", lambda self: self.subroutines(self.encountered))
PER_BAD_PUBLICITY = per("bad publicity", lambda self: self.stat(Stat.BAD_PUBLICITY, CORP))
RAN_LAST_TURN = Condition(
    "the Runner’s last turn had a run", lambda self: bool(self.last_turn(RUNNER, facts.RunBegins))
)
BROKE_WITH_THIS = Condition(
    "this broke a subroutine in it",
    lambda self: any(
        each.breaker is not None and each.breaker.ref == self.ref
        for each in self.facts(facts.SubroutineBroken, Span.ENCOUNTER)
    ),
)
HAS_BAD_PUBLICITY = Condition(
    "the Corp has bad publicity", lambda self: self.stat(Stat.BAD_PUBLICITY, CORP) > 0
)
APPROACHING_ICE = Condition(
    "the Runner is approaching ice",
    lambda self: (
        (run := self.game.run) is not None and run.phase is RunPhase.APPROACH and not run.jump
    ),
)


def at_the_door_of(*servers: Server) -> Condition:
    names = wording.listed((server.name for server in servers), "or")
    return Condition(
        f"the Runner is about to approach {names}",
        lambda self: (
            AT_THE_DOOR(self) and not set(servers).isdisjoint(doors(self.game, self.game.run))
        ),
    )


AT_THIS_DOOR = AT_THE_DOOR & RUN_ON_THIS_SERVER
NO_ICE_REZZED_YET = Condition(
    "no ice has been rezzed this turn",
    lambda self: not any(self.matches(each.was, ICE) for each in self.facts(facts.Rezzed)),
)


def leading(faction: Faction) -> Condition:
    """Among your installed, faceup cards. Neutral ones are of no faction."""

    def test(self: Text) -> bool:
        cards = self.cards(REZZED if self.you is CORP else RUNNER_CARD & FACEUP)
        counts = collections.Counter(self.printed_on(card).faction for card in cards)
        rivals = (n for other, n in counts.items() if other is not faction and not other.is_neutral)
        return counts[faction] > max(rivals, default=0)

    return Condition(f"{faction.word} outnumbers each other faction in your faceup cards", test)


def just_after(words: str, kind: type[facts.Fact], *tests: FactTest) -> Condition:
    """For "only during the next paid ability window after…"."""
    event = Occurrence(kind, tests)
    return Condition(
        f"this is the first window after {words}",
        lambda self: any(event.matches(self, fact) for fact in before_this_window(self.game)),
    )
