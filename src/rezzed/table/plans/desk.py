"""What the Runner has been offered: ways to break the ice at hand, and a route for a run."""

from collections.abc import Iterable
from typing import Any

from rezzed.engine.action import Basic
from rezzed.engine.decision import Option, Refused, Topic, Window
from rezzed.engine.state.objects import Ref, Server
from rezzed.engine.terms import RUNNER
from rezzed.table.flow import Flow
from rezzed.table.messages import Quote
from rezzed.table.pacing import Keys
from rezzed.table.plans import offers
from rezzed.table.plans.route import Approach, Route, find_route
from rezzed.table.plans.scene import Scene, read_scene
from rezzed.table.plans.ways import Way, ways
from rezzed.table.projection import Projection
from rezzed.table.view import Choice, PlanView

_WAY = "way"


def way_keys(way: Way, wanted: Iterable[str]) -> Keys:
    """How a bot, which has no buttons to press, names a way to break those subroutines."""
    return (_WAY, _indexes(way), *wanted)


def _indexes(way: Way) -> str:
    return " ".join(map(str, sorted(card.index for card in way.cards)))


class Desk:
    """Its fields are replaced and never changed, so a shallow copy is independent."""

    def __init__(self) -> None:
        self._scene: Scene | None = None
        self._ways: dict[str, Way | None] = {}
        self._route: Route | None = None
        self._routes = 0
        self._quoted_at = 0  # The decision that the route is for.
        self._meanings: dict[tuple[str, str], tuple[Ref, Approach]] = {}

    # One encounter

    def shortcuts(self, projection: Projection, flow: Flow) -> list[Choice]:
        """The buttons. Among answers, each one's id is its key."""
        decision = flow.decision
        at_ice = decision.seat is RUNNER and decision.window is Window.ENCOUNTER
        self._scene = read_scene(projection.game) if at_ice else None
        found = offers.break_offers(projection, self._scene, flow.aim) if self._scene else []
        self._ways = {choice.id: way for choice, way in found}
        return [choice for choice, _ in found]

    def offers(self, keys: Keys) -> bool:
        return keys[:1] == (_WAY,) or (len(keys) == 1 and keys[0] in self._ways)

    def _way(self, keys: Keys) -> Way | None:
        if keys[0] == _WAY and self._scene is not None:
            return next((w for w in ways(self._scene, keys[2:]) if _indexes(w) == keys[1]), None)
        return self._ways.get(keys[0])

    def as_a_button(self, keys: Keys) -> Keys:
        """A bot's way to break ice as the button that does the same, or else as its first step."""
        if keys[:1] != (_WAY,) or (way := self._way(keys)) is None:
            return keys
        same = (id for id, each in self._ways.items() if each and each.steps == way.steps)
        return (next(same, way.steps[0].tool.key),)

    def take(self, flow: Flow, keys: Keys) -> None:
        way = self._way(keys)
        if way is None or self._scene is None:
            raise Refused(offers.TOO_DEAR)
        flow.pilot.stopped = None
        flow.pilot.break_with(flow.referee.game, self._scene, way)
        flow.reconsider(RUNNER)

    def aim(self, flow: Flow, subroutines: list[str]) -> None:
        left = self._scene.unbroken if self._scene else ()
        if any(id not in left for id in subroutines):
            raise Refused("That isn’t an unbroken subroutine of this ice.")
        flow.aim = frozenset(subroutines)

    # A whole run

    def quote(self, flow: Flow, quote: Quote) -> None:
        server = Server(quote.server)
        self._start(flow, server)
        is_open = self._route is not None and self._route.server == server
        if any(not is_open or pair not in self._meanings for pair in quote.approaches.items()):
            raise Refused("That is not one of the ways to meet that ice.")
        chosen = dict(self._meanings[pair] for pair in quote.approaches.items())
        self._route = flow.guarded_look(lambda game: find_route(game, server, chosen))
        self._routes += 1
        self._quoted_at = flow.decision.number

    def go(self, flow: Flow, number: int) -> None:
        route = self._route
        if route is None or number != self._routes:
            raise Refused("That route is out of date.")
        first = self._start(flow, route.server)
        flow.pilot.follow(flow.referee.game, route)
        if first:
            flow.answer(first)
        else:
            flow.reconsider(RUNNER)

    @staticmethod
    def _start(flow: Flow, server: Server) -> Keys:
        """The answer that begins the run, unless it is under way."""
        decision, game = flow.decision, flow.referee.game
        if decision.topic is Topic.ACTION:
            keys = (Option(Basic.RUN, "", None, server=server).key,)
            decision.read(keys)
            return keys
        at_ice = decision.window is Window.ENCOUNTER and game.encounter
        can_plan = decision.topic is Topic.JACK_OUT or (at_ice and not at_ice.forced)
        if not can_plan or game.run is None or game.run.server != server or game.run.jump:
            raise Refused("There is no run on that server to plan now.")
        return ()

    def show(self, projection: Projection, flow: Flow) -> dict[str, Any]:
        """The parts of the Runner's view that these make."""
        decision, pilot = flow.referee.decision, flow.pilot
        if decision is None or decision.number != self._quoted_at or flow.held is not None:
            self._route = None
        shown: dict[str, Any] = {"aim": sorted(flow.aim)}
        if self._route is not None:
            shown["route"], self._meanings = offers.route_view(
                projection, self._route, self._routes
            )
        if pilot.route is not None:
            shown["plan"] = PlanView(offers.summary(projection.game, pilot.route))
        elif pilot.stopped is not None:
            shown["plan"] = PlanView(pilot.stopped, stopped=True)
        return shown
