"""Traces (CR 10.8)."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from rezzed.engine import credits, paying, queries, wording
from rezzed.engine.abilities.body import AnyEffect, Body, Function
from rezzed.engine.abilities.conditional import Conditional, Pending, when
from rezzed.engine.amounts import Amount, value_of, words_for
from rezzed.engine.checkpoint import checkpoint
from rezzed.engine.choices import choose_number
from rezzed.engine.costs import Credits
from rezzed.engine.effects.effect import Effect
from rezzed.engine.history import record
from rezzed.engine.queries import Purpose
from rezzed.engine.rules_cited import Rule
from rezzed.engine.state.facts import TraceBegins, TraceDetermined, WouldTrace
from rezzed.engine.terms import CORP, RUNNER, Act, Side, Stat, Variation

if TYPE_CHECKING:
    from rezzed.engine.text import Text


@dataclass(frozen=True, slots=True)
class Trace(Effect[WouldTrace, bool]):
    """Returns whether it was successful. A function for an outcome takes the `TraceDetermined`."""

    base: Amount
    if_successful: AnyEffect | Function | None = None
    if_unsuccessful: AnyEffect | Function | None = None

    def foresee(self, text: "Text") -> WouldTrace:
        game = text.game
        base = value_of(self.base, text) + queries.player_stat(game, Stat.TRACE_STRENGTH, CORP)
        if game.firing[-1:] == [text.ref]:
            base += queries.player_stat(game, Stat.SUBROUTINE_TRACE_STRENGTH, CORP)
        return WouldTrace(side=CORP, amount=base)

    async def resolve(self, text: "Text", plan: WouldTrace) -> bool:
        """CR 10.8.6"""
        game, base = text.game, plan.amount
        game.say(CORP, f"starts a trace at strength {base}.", by=text)
        record(game, TraceBegins(side=CORP, base=base), text)  # a
        await checkpoint(game)  # b
        if game.is_in_force(Variation.RUNNER_SPENDS_FIRST):
            link = await _raise_link(text, base, is_first=True)
            strength = await _raise_strength(text, base, link)
        else:
            strength = await _raise_strength(text, base, _link(text))  # c
            link = await _raise_link(text, strength, is_first=False)  # d
        successful = strength > link  # e
        game.say(None, f"The trace {'succeeds' if successful else 'fails'}.", by=text)
        fact = TraceDetermined(side=CORP, successful=successful, strength=strength, link=link)
        record(game, fact, text)
        if outcome := self.if_successful if successful else self.if_unsuccessful:
            trigger = when(TraceDetermined, phrase="After the trace")
            ability = Conditional(trigger, Body([outcome]), {})
            ability.name = "trace"
            game.pending.append(Pending(ability, text, fact, unindexed=True))  # CR 10.8.5
        await checkpoint(game)
        return successful

    def unresolved(self) -> bool:
        return False

    def words(self, side: Side) -> str:
        outcomes = [
            f"on a {name}, {wording.uncapital(Body([outcome]).words(side)).removesuffix('.')}"
            for name, outcome in (
                ("success", self.if_successful),
                ("failure", self.if_unsuccessful),
            )
            if outcome
        ]
        return "; ".join([words_for(self.base, lambda n: f"trace at strength {n}"), *outcomes])


def _link(text: "Text") -> int:
    is_ignored = text.game.is_in_force(Variation.LINK_IS_IGNORED)
    return 0 if is_ignored else queries.player_stat(text.game, Stat.LINK, RUNNER)


async def _raise_strength(text: "Text", base: int, link: int) -> int:
    prompt = f"The trace is at strength {base}, against {link}[link]. Raise it by how much?"
    return base + await _spend(text, CORP, prompt, "trace", base)


async def _raise_link(text: "Text", strength: int, *, is_first: bool) -> int:
    link = _link(text)
    short = max(strength - link, 0)
    can_stop = short <= credits.spendable(text, Purpose(Act.TRACE, RUNNER, text.record))
    beyond = "" if can_stop else ", which is more than you can spend"
    after = " The Corp may raise it afterwards." * is_first
    prompt = f"To stop the trace takes {wording.credits(short)}{beyond}.{after} Spend how much?"
    return link + await _spend(text, RUNNER, prompt, "link", link, None if short or is_first else 0)


async def _spend(
    text: "Text", side: Side, prompt: str, raises: str, base: int, routine: int | None = None
) -> int:
    purpose = Purpose(Act.TRACE, side, text.record)
    amount = await choose_number(text, side, prompt, 0, credits.spendable(text, purpose), routine)
    spent = wording.credits(amount)
    text.game.say(
        side, f"spends {spent}, for a {raises} strength of {base + amount}.", rule=Rule.TRACING
    )
    await paying.pay(text, purpose, [Credits(amount)])
    return amount
