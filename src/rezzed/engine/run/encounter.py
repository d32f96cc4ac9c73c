"""Encounters (CR 6.5, 6.9.3). They nest, each with its own broken subroutines."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, cast

from rezzed.engine import queries
from rezzed.engine.abilities.resolving import Subroutine
from rezzed.engine.choices import choose_one
from rezzed.engine.decision import Option, Window
from rezzed.engine.effects.effect import Effect
from rezzed.engine.history import record
from rezzed.engine.rules_cited import Rule
from rezzed.engine.run.subroutines import BREAK_LIMIT, IceSubroutine, subroutines
from rezzed.engine.state import facts
from rezzed.engine.state.objects import Card
from rezzed.engine.state.structures import Encounter, RunPhase
from rezzed.engine.terms import CORP, RUNNER, Span, Stat, Variation
from rezzed.engine.timing import last_step, step
from rezzed.engine.windows.paid import paid_window

if TYPE_CHECKING:
    from rezzed.engine.abilities.about_subroutines import BreakLimit
    from rezzed.engine.game import Game
    from rezzed.engine.text import Text


async def encounter_ice(game: "Game", ice: Card, *, forced_by: "Text | None" = None) -> None:
    forced = forced_by is not None
    encounter = game.begin(Encounter(ice=ice.ref, forced=forced, installed=ice.installed))

    def goes_on() -> bool:
        return encountered_ice(game, encounter) is not None

    game.say(RUNNER, "encounters ", ice, ".", by=forced_by, rule=Rule.ENCOUNTERING)
    was = queries.last_known(game, ice)
    run = None if forced else game.run
    if run is not None:
        run.last_encounter = encounter.id
    after = run is not None and run.follows is RunPhase.APPROACH
    begins = facts.EncounterBegins(side=RUNNER, card=ice.ref, was=was, after_approach=after)
    await step(game, begins, goes_on)  # a
    if goes_on():
        encounter.breaking = True
        check_fully_broken(game, encounter, ice)  # CR 6.5.7c
        await paid_window(game, Window.ENCOUNTER)  # b
    await finish_encounter(game, encounter, ice)


async def finish_encounter(game: "Game", encounter: Encounter, ice: Card) -> None:
    encounter.breaking = False
    order = await _declared_order(game, encounter)
    while encountered_ice(game, encounter) and (waiting := due(game, encounter, ice)):  # c, d
        waiting.sort(key=lambda each: order.index(each.id) if each.id in order else len(order))
        encounter.resolved.append(waiting[0].id)
        number = subroutines(game, ice).index(waiting[0]) + 1
        await game.rules(CORP).do(ResolveSubroutine(ice, waiting[0], number))
    was = queries.last_known(game, ice)
    ends = facts.EncounterEnds(
        side=RUNNER,
        card=ice.ref,
        was=was,
        forced=encounter.forced,
        unbroken=len(unbroken(game, encounter, ice)),
    )
    await last_step(game, encounter, ends)  # e


async def _declared_order(game: "Game", encounter: Encounter) -> list[str]:
    """CR 9.8.7d. Those that it leaves out follow as usual."""
    ice, order = encountered_ice(game, encounter), list[str]()
    if ice is None or not game.is_in_force(Variation.RUNNER_ORDERS_SUBROUTINES):
        return order
    left = due(game, encounter, ice)
    while len(unlike := {each.words: each for each in reversed(left)}) > 1:
        options = [Option(f"next:{s.id}", s.words, s) for s in left if unlike[s.words] is s]
        prompt = f"Choose the subroutine that resolves {'next' if order else 'first'}."
        left.remove(chosen := await choose_one(game.rules(RUNNER), RUNNER, prompt, options))
        order.append(chosen.id)
    return order


def encountered_ice(game: "Game", encounter: Encounter | None) -> Card | None:
    """The ice, unless the encounter has been cut short (CR 6.1.3d, 6.2.7c)."""
    if encounter is None or encounter.ended:
        return None
    if not encounter.forced and game.run and game.run.jump:
        return None
    ice = game.find(encounter.ice)
    return ice if ice and (ice.faceup or not encounter.installed) else None


def unbroken(game: "Game", encounter: Encounter, ice: Card) -> list[IceSubroutine]:
    return [each for each in subroutines(game, ice) if each.id not in encounter.broken]


def due(game: "Game", encounter: Encounter, ice: Card) -> list[IceSubroutine]:
    """The subroutines that have yet to resolve."""
    settled = (*encounter.resolved, *encounter.skipped)
    return [each for each in unbroken(game, encounter, ice) if each.id not in settled]


def break_limits(game: "Game", ice: Card) -> "list[tuple[BreakLimit, Text]]":
    found = ((cast("BreakLimit", each), text) for each, text in game.applying(BREAK_LIMIT, ice))
    return [(limit, text) for limit, text in found if limit.reaches(text, ice)]


def allowance(game: "Game", ice: Card, breaker: Card) -> int | None:
    """How many more printed subroutines that card can break in this encounter, if it is limited."""

    def used(limit: "BreakLimit", text: "Text") -> int:
        broken = game.facts(facts.SubroutineBroken, Span.ENCOUNTER)
        return sum(fact.printed and limit.binds(text, fact.breaker) for fact in broken)

    left = [
        max(limit.most - used(limit, text), 0)
        for limit, text in break_limits(game, ice)
        if limit.binds(text, breaker)
    ]
    return min(left, default=None)


def break_subroutines(
    text: "Text", encounter: Encounter, ice: Card, broken: list[IceSubroutine]
) -> None:
    game = text.game
    was, strength = queries.last_known(game, ice), queries.stat(game, Stat.STRENGTH, ice)
    breaker = None if text.is_rule else queries.last_known(game, text.record)
    for each in broken:
        encounter.broken[each.id] = text.ref
        fact = facts.SubroutineBroken(
            side=RUNNER,
            card=ice.ref,
            was=was,
            subroutine=each.id,
            printed=each.is_printed,
            breaker=breaker,
            strength=strength,
        )
        record(game, fact, text)
    check_fully_broken(game, encounter, ice)


def check_fully_broken(game: "Game", encounter: Encounter, ice: Card) -> None:
    """CR 6.5.7"""
    if encounter.fully_broken or unbroken(game, encounter, ice):
        return
    encounter.fully_broken = True
    breakers = list(dict.fromkeys(encounter.broken.values()))
    breaker = breakers[0] if len(breakers) == 1 else None
    was = queries.last_known(game, ice)
    outermost = game.run is not None and queries.ice_protecting(game, game.run.server)[-1:] == [ice]
    fact = facts.FullyBroken(
        side=RUNNER, card=ice.ref, was=was, breaker=breaker, outermost=outermost
    )
    record(game, fact)


@dataclass(frozen=True, slots=True)
class ResolveSubroutine(Effect[facts.WouldResolveSubroutine, None]):
    """CR 9.8.10. The subroutine resolves as if this ice had it."""

    ice: Card
    subroutine: IceSubroutine
    number: int = 0

    def foresee(self, text: "Text") -> facts.WouldResolveSubroutine:
        was = queries.last_known(text.game, self.ice)
        return facts.WouldResolveSubroutine(
            side=CORP, was=was, subroutine=self.subroutine.id, number=self.number
        )

    async def resolve(self, text: "Text", plan: facts.WouldResolveSubroutine) -> None:
        game, ability = text.game, self.subroutine.ability
        if plan.substitute is not None:
            ability = cast(Subroutine, game.library.ability(plan.substitute))
        bearer = ability.text(game, self.ice, CORP)
        game.say(None, f"[subroutine] {ability.describe(CORP)}", by=bearer)
        game.firing.append(self.ice.ref)
        await ability.body.resolve(bearer)
        game.firing.pop()
        resolved = facts.SubroutineResolved(
            side=CORP, card=self.ice.ref, was=plan.was, subroutine=self.subroutine.id
        )
        record(game, resolved, bearer)
