"""Effects that make runs, and that act during them (CR 6, 7)."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from rezzed.engine import paying, queries, wording
from rezzed.engine.abilities.ability import Ability
from rezzed.engine.amounts import Amount, Condition, value_of, words_for
from rezzed.engine.choices import choose_server
from rezzed.engine.effects.effect import Effect, OnCards, Subject, does, subject_words
from rezzed.engine.history import record
from rezzed.engine.queries import Purpose
from rezzed.engine.run import encounter as encounters
from rezzed.engine.run.run import make_run
from rezzed.engine.state.facts import Bypassed
from rezzed.engine.state.lingering import NO_ARGS, Args
from rezzed.engine.state.objects import Card, Ref, Server
from rezzed.engine.terms import RUNNER, Act, Ignoring, Side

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


A_CENTRAL = Servers("a central server", lambda text, server: server.is_central)
A_REMOTE = Servers("a remote server", lambda text, server: server.is_remote)
A_PROTECTED_SERVER = Servers(
    "a server that has ice", lambda text, server: bool(queries.ice_protecting(text.game, server))
)
THE_MARK = Servers("your mark", lambda text, server: server == queries.mark(text.game))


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
    args: Args = NO_ARGS  # For `during`.
    ignoring: Ignoring = Ignoring.NOTHING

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
            and not paying.shortfall(
                text, purpose, paying.price(text, purpose, None, self.ignoring)[0]
            )
        ]

    async def resolve(self, text: "Text", plan: None) -> bool:
        if not (servers := self._servers(text)):
            return False
        server = await choose_server(text, RUNNER, "Choose a server to run.", servers)
        purpose = Purpose(Act.RUN, RUNNER, server=server)
        cost, _ = paying.price(text, purpose, None, self.ignoring)
        prompt = f"There is a cost to run {server.name}."  # CR 6.3.2b
        if cost and not await paying.offer(text, purpose, cost, prompt):
            return False
        linked = [(ability, replace(self.args, server=server)) for ability in self.during]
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


def _is_free_to_run(text: "Text", server: Server) -> bool:
    purpose = Purpose(Act.RUN, RUNNER, server=server)
    game = text.game
    return not queries.prohibition(game, purpose) and not queries.additional_costs(game, purpose)


# A "must" doesn't bind a player to pay additional costs (CR 9.12.3e).
CAN_RUN_FREELY = Condition(
    "some server can be run at no extra cost",
    lambda text: any(_is_free_to_run(text, server) for server in text.servers),
)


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
class AccessFewer(Effect[None, None]):
    """As a breach begins: it ends with one candidate to spare, of the Runner's choice."""

    least: int = 0

    async def resolve(self, text: "Text", plan: None) -> None:
        if breach := text.game.breach:
            breach.fewer.append(self.least)
            text.game.say(RUNNER, f"will access {self._fewer}.", by=text)

    @property
    def _fewer(self) -> str:
        return "1 card fewer" + f", but at least {self.least}" * bool(self.least)

    def words(self, side: Side) -> str:
        return does(side, RUNNER, "access", self._fewer)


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
            await encounters.encounter_ice(game, ice, forced_by=text)
        return [ice.ref for ice in cards]

    def words(self, side: Side) -> str:
        return does(side, RUNNER, "encounter", subject_words(self.subject))
