"""Effects that make runs, and that act during them (CR 6, 7)."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from rezzed.engine import costs, queries, wording
from rezzed.engine.abilities.ability import Ability
from rezzed.engine.amounts import Amount, value_of, words_for
from rezzed.engine.choices import choose_server
from rezzed.engine.decision import Decision, Option, Shape, Topic
from rezzed.engine.effects.effect import Effect, OnCards, Subject, does, subject_words
from rezzed.engine.filters import ANY_CARD, Filter, has
from rezzed.engine.history import record
from rezzed.engine.queries import Purpose
from rezzed.engine.run import encounter as encounters
from rezzed.engine.run.run import make_run
from rezzed.engine.run.subroutines import IceSubroutine
from rezzed.engine.state.facts import Bypassed, SubroutineBroken
from rezzed.engine.state.lingering import Args
from rezzed.engine.state.objects import Card, Ref, Server
from rezzed.engine.state.structures import RunPhase
from rezzed.engine.subtypes import Sub
from rezzed.engine.terms import RUNNER, Act, Side

if TYPE_CHECKING:
    from rezzed.engine.text import Text


@dataclass(frozen=True, slots=True)
class Servers:
    """Which servers a run may be made on. `allows` takes the card's `self` and a server.

    `counts`: which the run may end up on for "if successful", if not the same (CR 6.7.4a)."""

    words: str
    allows: Callable[[Any, Server], bool]
    counts: Callable[[Any, Server], bool] | None = None


ANY_SERVER = Servers("any server", lambda text, server: True)


def only(*servers: Server) -> Servers:
    words = wording.listed((server.name for server in servers), "or")
    return Servers(words, lambda text, server: server in servers)


@dataclass(frozen=True, slots=True)
class Run(Effect[None, bool]):
    """Returns whether the run was successful.

    `during`: dormant abilities that last for the run.
    `if_successful`: a dormant trigger, made with `if_successful(...)`."""

    on: Servers = ANY_SERVER
    during: Sequence[Ability] = ()
    if_successful: Ability | None = None

    def _servers(self, text: "Text") -> list[Server]:
        game = text.game
        if game.run is not None:
            return []
        return [
            state.server
            for state in game.state.servers
            if self.on.allows(text, state.server)
            and not queries.prohibition(
                game, purpose := Purpose(Act.RUN, RUNNER, server=state.server)
            )
            and not costs.shortfall(text, purpose, costs.price(text, purpose, None)[0])
        ]

    async def resolve(self, text: "Text", plan: None) -> bool:
        if not (servers := self._servers(text)):
            return False
        server = await choose_server(text, RUNNER, "Choose a server to run.", servers)
        purpose = Purpose(Act.RUN, RUNNER, server=server)
        cost, _ = costs.price(text, purpose, None)
        prompt = f"There is a cost to run {server.name}."  # CR 6.3.2b
        if cost and not await costs.offer(text, purpose, cost, prompt):
            return False
        linked = [(ability, Args(server=server)) for ability in self.during]
        if self.if_successful is not None:
            counts = self.on.counts or self.on.allows
            eligible = tuple(s.server for s in text.game.state.servers if counts(text, s.server))
            linked.append((self.if_successful, Args(server=server, servers=eligible)))
        return await make_run(text, server, linked)

    def is_possible(self, text: "Text") -> bool:
        return bool(self._servers(text))

    def words(self, side: Side) -> str:
        during = [
            f"During that run, {wording.uncapital(each.describe(side))}" for each in self.during
        ]
        after = [self.if_successful.describe(side)] if self.if_successful else []
        return " ".join([f"run {self.on.words}.", *during, *after])


@dataclass(frozen=True, slots=True)
class AccessMore(Effect[None, None]):
    """Raise the random access limit, as a breach begins (CR 7.3.5b)."""

    amount: Amount

    async def resolve(self, text: "Text", plan: None) -> None:
        if (breach := text.game.breach) and (amount := value_of(self.amount, text)) > 0:
            breach.limit += amount
            text.game.say(RUNNER, f"will access {wording.counted(amount, 'extra card')}.", by=text)

    def words(self, side: Side) -> str:
        return f"access {words_for(self.amount, lambda n: wording.counted(n, 'extra card'))}"


@dataclass(frozen=True, slots=True)
class Break(Effect[list[IceSubroutine], int]):
    """Break up to this many subroutines, on ice of a subtype or that matches a filter."""

    count: Amount
    on: Sub | Filter = ANY_CARD

    def _breakable(self, text: "Text") -> list[IceSubroutine]:
        game = text.game
        ice = encounters.encountered_ice(game, game.encounter)
        if ice is None or game.encounter is None or self._obstacle(text, ice):
            return []
        return encounters.unbroken(game, game.encounter, ice)

    def _obstacle(self, text: "Text", ice: Card) -> str | None:
        which = has(self.on) if isinstance(self.on, Sub) else self.on
        if not which.test(text, ice):
            return "It can’t break this ice."
        return queries.prohibition(
            text.game, Purpose(Act.BREAK, RUNNER, ice, ice.server, text.record)
        )

    def refusal(self, text: "Text") -> str | None:
        ice = encounters.encountered_ice(text.game, text.game.encounter)
        if ice is None:  # CR 9.5.6a
            return "Only during an encounter."
        if reason := self._obstacle(text, ice):
            return reason
        return None if self._breakable(text) else "Nothing is left to break."

    def is_possible(self, text: "Text") -> bool:
        return bool(self._breakable(text))

    async def announce(self, text: "Text") -> list[IceSubroutine]:
        subroutines, most = self._breakable(text), value_of(self.count, text)
        if most <= 0 or len(subroutines) <= 1:
            return subroutines[: max(most, 0)]
        options = [Option(f"subroutine:{each.id}", each.words, each) for each in subroutines]
        obvious = len(options) <= most or len({option.label for option in options}) == 1
        picked = await Decision(
            text.you,
            Topic.BREAK,
            f"Break {_subroutines(most)}.",
            lambda: options,
            shape=Shape.ONE if most == 1 else Shape.SUBSET,
            most=most,
            source=text.ref,
            routine=tuple(option.key for option in options[:most]) if obvious else None,
        )
        return [option.value for option in picked]

    async def resolve(self, text: "Text", plan: list[IceSubroutine]) -> int:
        game = text.game
        encounter, ice = game.encounter, game.find(text.encountered)
        broken = [each for each in self._breakable(text) if each in plan]
        if encounter is None or ice is None or not broken:
            return 0
        was = queries.last_known(game, ice)
        for each in broken:
            encounter.broken[each.id] = text.ref
            record(
                game, SubroutineBroken(side=RUNNER, card=ice.ref, was=was, subroutine=each.id), text
            )
        game.say(RUNNER, f"breaks {wording.listed(f'“{each.words}”' for each in broken)}", by=text)
        encounters.check_fully_broken(game, encounter, ice)
        return len(broken)

    def words(self, side: Side) -> str:
        if isinstance(self.on, Sub):
            kind = f"{self.on.word} "
            return f"break {words_for(self.count, lambda n: _subroutines(n, kind))}"
        on = "" if self.on is ANY_CARD else f" on {self.on.words()}"
        return f"break {words_for(self.count, _subroutines)}{on}"


def _subroutines(count: int, kind: str = "") -> str:
    return f"{'up to ' * (count > 1)}{wording.counted(count, f'{kind}subroutine')}"


@dataclass(frozen=True, slots=True)
class Bypass(Effect[None, None]):
    """CR 6.5.8"""

    def is_possible(self, text: "Text") -> bool:
        ice = encounters.encountered_ice(text.game, text.game.encounter)
        purpose = Purpose(Act.BYPASS, RUNNER, ice, ice.server if ice else None)
        return ice is not None and not queries.prohibition(text.game, purpose)

    async def resolve(self, text: "Text", plan: None) -> None:
        game = text.game
        if self.is_possible(text) and game.encounter and (ice := game.find(text.encountered)):
            game.encounter.ended = True
            game.say(RUNNER, "bypasses ", ice, ".", by=text)
            record(
                game, Bypassed(side=RUNNER, card=ice.ref, was=queries.last_known(game, ice)), text
            )

    def words(self, side: Side) -> str:
        return "bypass the encountered ice"


@dataclass(frozen=True, slots=True)
class ForceEncounter(OnCards[list[Card]]):
    """The Runner encounters ice without moving (CR 6.5.9)."""

    subject: Subject

    async def resolve(self, text: "Text", plan: list[Card]) -> list[Ref]:
        game = text.game
        cards = [] if game.run and game.run.ended else self.still_valid(text, plan)  # CR 6.8.2c
        for ice in cards:
            await encounters.encounter_ice(game, ice, forced=True)
        return [ice.ref for ice in cards]

    def words(self, side: Side) -> str:
        return does(side, RUNNER, "encounter", subject_words(self.subject))


@dataclass(frozen=True, slots=True)
class MoveRunner(OnCards[list[Card]]):
    """The Runner moves to a piece of ice and approaches it (CR 6.2.8)."""

    subject: Subject

    def allows(self, text: "Text", card: Card) -> bool:
        run = text.game.run
        if run is None or run.ended or run.phase in (RunPhase.SUCCESS, RunPhase.END):
            return False
        already_there = run.phase is RunPhase.APPROACH and run.position == card.position
        return card.position is not None and not already_there

    async def resolve(self, text: "Text", plan: list[Card]) -> list[Ref]:
        run = text.game.run
        for ice in self.still_valid(text, plan):
            assert run is not None and ice.server is not None
            run.server, run.position, run.jump = ice.server, ice.position, RunPhase.APPROACH
            text.game.changed()
            text.game.say(RUNNER, "moves to ", ice, wording.whereabouts(ice), ".", by=text)
            return [ice.ref]
        return []

    def words(self, side: Side) -> str:
        return does(side, RUNNER, "move", f"to {subject_words(self.subject)}")
