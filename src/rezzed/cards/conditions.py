"""Conditions on how things stand now."""

import collections

from rezzed.engine import wording
from rezzed.engine.amounts import (
    TAGGED,
    Condition,
    there_is,
)
from rezzed.engine.filters import (
    ACCESSED,
    AGENDA,
    ENCOUNTERED,
    FACEUP,
    PROGRAM,
    PROTECTING_THIS_SERVER,
    REZZED,
    RUNNER_CARD,
    has,
)
from rezzed.engine.state import facts
from rezzed.engine.state.objects import Server
from rezzed.engine.subtypes import Sub
from rezzed.engine.terms import CORP, RUNNER, Faction, Side, Span, Stat
from rezzed.engine.text import Text

UNPROTECTED = there_is(PROTECTING_THIS_SERVER).negated("this server has no ice")
UNTAGGED = TAGGED.negated("the Runner isn’t tagged")
HAS_BAD_PUBLICITY = Condition(
    "the Corp has bad publicity", lambda self: self.stat(Stat.BAD_PUBLICITY, CORP) > 0
)
AN_AI_IS_INSTALLED = Condition("an AI program is installed", there_is(PROGRAM & has(Sub.AI)))
NOT_AN_AGENDA = Condition("it isn’t an agenda", there_is(ACCESSED & ~AGENDA))
RUN_ON_ANOTHER_SERVER = Condition(
    "another server is being run", lambda self: self.attacked_server not in (None, self.server)
)
BROKE_WITH_THIS = Condition(
    "this broke a subroutine in it",
    lambda self: any(
        each.breaker is not None and each.breaker.ref == self.ref
        for each in self.facts(facts.SubroutineBroken, Span.ENCOUNTER)
    ),
)


def turn_of(side: Side) -> Condition:
    return Condition(f"it is the {side.word}’s turn", lambda self: self.game.active_side is side)


def run_on(server: Server) -> Condition:
    return Condition(f"{server.name} is being run", lambda self: self.attacked_server == server)


def encountering(kind: Sub | None = None) -> Condition:
    if kind is None:
        return Condition("you are encountering ice", there_is(ENCOUNTERED))
    words = f"you are encountering {wording.one(kind.word)}"
    return Condition(words, there_is(ENCOUNTERED & has(kind)))


def has_credits(side: Side, amount: int) -> Condition:
    words = f"the {side.word} has {wording.credits(amount)} or more"
    return Condition(words, lambda self: self.credits_of(side) >= amount)


def runner_has_under(amount: int) -> Condition:
    words = f"the Runner has under {wording.credits(amount)}"
    return has_credits(RUNNER, amount).negated(words)


def runner_has_tags(amount: int) -> Condition:
    words = f"the Runner has {amount} or more tags"
    return Condition(words, lambda self: self.stat(Stat.TAGS, RUNNER) >= amount)


def you_have_link(amount: int) -> Condition:
    words = f"you have {amount}[link] or more"
    return Condition(words, lambda self: self.stat(Stat.LINK, RUNNER) >= amount)


def leading(faction: Faction) -> Condition:
    """Among your installed, faceup cards. Neutral ones are of no faction."""

    def test(self: Text) -> bool:
        cards = self.cards(REZZED if self.you is CORP else RUNNER_CARD & FACEUP)
        counts = collections.Counter(self.printed_on(card).faction for card in cards)
        rivals = (n for other, n in counts.items() if other is not faction and not other.is_neutral)
        return counts[faction] > max(rivals, default=0)

    return Condition(f"{faction.word} outnumbers each other faction in your faceup cards", test)
