"""The cheapest way through all the rezzed ice of a run."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from rezzed.engine.game import Game
from rezzed.engine.state.objects import Ref, Server
from rezzed.table.plans.money import CLICK, FREE, Price, Purse, Stock
from rezzed.table.plans.scene import Scene, itself
from rezzed.table.plans.survey import Sighting, Survey, survey
from rezzed.table.plans.ways import Way, best_for_each_set, shortlist, ways, weight

ASK, FIRE, NOTHING = "ask", "fire", "nothing"
Approach = frozenset[Ref] | str  # The cards to break it with, or one of those.
_Cache = dict[object, tuple[list[Way], list[Way]]]

_KEPT = 16  # Routes in progress, and ways through each ice. Only a big rig has more.


@dataclass(frozen=True, slots=True)
class Leg:
    sighting: Sighting
    approach: Approach
    way: Way | None = None
    toll: Price = FREE
    is_out_of_reach: bool = False  # Its toll can't be paid.
    options: Sequence[Way] = ()
    wanted: Approach | None = None  # What the Runner asked for, if anything.

    @property
    def is_an_obstacle(self) -> bool:
        """It is left to the Runner for lack of a way, not by choice."""
        return self.approach == ASK and self.wanted != ASK

    @property
    def price(self) -> Price:
        return self.toll + self.way.price if self.way else self.toll


@dataclass(frozen=True, slots=True)
class Route:
    server: Server
    destination: Server
    legs: tuple[Leg, ...]
    entry: Price
    price: Price
    pool_after: int


@dataclass(frozen=True, slots=True)
class _Partial:
    price: Price
    legs: tuple[Leg, ...] = ()
    boosts: Mapping[Ref, int] = field(default_factory=dict)
    catches: frozenset[Ref] = frozenset()

    @property
    def asks(self) -> tuple[bool, ...]:
        return tuple(leg.approach == ASK for leg in self.legs)

    @property
    def shortcomings(self) -> tuple[int, tuple[bool, ...]]:
        return sum(leg.wanted not in (None, leg.approach) for leg in self.legs), self.asks

    @property
    def rank(self) -> tuple[tuple[int, tuple[bool, ...]], int, int]:
        """Do as asked, and get as far as can be; give up the least; then pay the fewest."""
        return self.shortcomings, weight(self.price, self.catches), self.price.total

    def then(self, leg: Leg) -> "_Partial":
        boosts, catches = dict(self.boosts), self.catches
        if leg.way is not None:
            catches |= leg.way.catches
            for card, amount in leg.way.lasting.items():
                boosts[card] = boosts.get(card, 0) + amount
        return _Partial(self.price + leg.price, (*self.legs, leg), boosts, catches)

    def dominates(self, other: "_Partial") -> bool:
        return (
            self.asks == other.asks
            and self.price <= other.price
            and self.catches <= other.catches
            and all(self.boosts.get(card, 0) >= n for card, n in other.boosts.items())
        )


def find_route(game: Game, server: Server, chosen: Mapping[Ref, Approach]) -> Route:
    """`chosen`: how the Runner wants to meet some of the ice. The rest is worked out."""

    def attempt(left_unbroken: list[Ref], keep_clicks: bool) -> tuple[Survey, Route]:
        found = survey(game, server, left_unbroken, keep_clicks=keep_clicks)
        return found, _search(server, found, [chosen.get(each.ice) for each in found.sightings])

    left_unbroken, keep_clicks = [ice for ice, how in chosen.items() if how in (ASK, FIRE)], True
    found, route = attempt(left_unbroken, keep_clicks)
    if any(leg.is_out_of_reach for leg in route.legs):
        other = attempt(left_unbroken, False)
        if not any(leg.is_out_of_reach for leg in other[1].legs):
            (found, route), keep_clicks = other, False
    # The survey took the ice to be broken, and breaking some ice takes a toll, or diverts the run.
    if any(leg.is_an_obstacle for leg in route.legs):
        other = attempt(_left_unbroken(route.legs), keep_clicks)
        if other[0].path != found.path:
            return other[1]
        if any(a.toll != b.toll for a, b in zip(other[0].sightings, found.sightings, strict=True)):
            return _kept_to(route, other[0])
    return route


def _kept_to(route: Route, found: Survey) -> Route:
    """The same obstacles, at the tolls of another survey."""
    wanted = [ASK if leg.is_an_obstacle else leg.wanted for leg in route.legs]
    again = _search(route.server, found, wanted)
    pairs = zip(again.legs, route.legs, strict=True)
    return replace(again, legs=tuple(replace(new, wanted=old.wanted) for new, old in pairs))


def price_again(game: Game, server: Server, agreed: Sequence[Leg]) -> Route:
    """What is left of a route, met in the same ways. A run can meet the same ice twice."""
    keep_clicks = not any(leg.toll.stock for leg in agreed)
    found = survey(game, server, _left_unbroken(agreed), keep_clicks=keep_clicks)
    ways_agreed = [None] * len(found.sightings) + [leg.approach for leg in agreed]
    left = ways_agreed[len(ways_agreed) - len(found.sightings) :]
    return _search(server, found, [None if how == NOTHING else how for how in left])


def _left_unbroken(legs: Sequence[Leg]) -> list[Ref]:
    return [leg.sighting.ice for leg in legs if leg.approach in (ASK, FIRE)]


def _search(server: Server, found: Survey, wanted: Sequence[Approach | None]) -> Route:
    stock = {Stock(CLICK): found.clicks}
    for scene in (each.scene for each in reversed(found.sightings) if each.scene):
        stock |= scene.purse.stock
    purse = Purse(found.credits, stock)
    partials = [_Partial(found.entry)]
    for sighting, approach in zip(found.sightings, wanted, strict=True):
        cache: _Cache = {}
        extended = [
            partial.then(leg)
            for partial in partials
            for leg in _legs(sighting, approach, partial, purse, cache)
        ]
        partials = []
        for partial in sorted(_promising(extended, 4 * _KEPT), key=lambda each: each.rank):
            if not any(each.dominates(partial) for each in partials):
                partials.append(partial)
        partials = _promising(partials, _KEPT)
    best = partials[0]
    left = purse.pool_after(best.price)
    return Route(server, found.server, best.legs, found.entry, best.price, left)


def _promising(partials: list[_Partial], most: int) -> list[_Partial]:
    """The best so far, and those that leave the most credits for the ice to come."""
    return shortlist(partials, most, lambda p: p.rank, lambda p: (p.shortcomings, p.price.total))


def _legs(
    sighting: Sighting,
    approach: Approach | None,
    before: _Partial,
    purse: Purse,
    cache: _Cache,
) -> Iterator[Leg]:
    scene, toll = sighting.scene, sighting.toll
    if not purse.can_pay(spent := before.price + toll):
        yield Leg(sighting, ASK, is_out_of_reach=True)
        return
    if scene is None or not scene.unbroken:
        yield Leg(sighting, NOTHING, toll=toll)
        return
    if (boosts := frozenset(before.boosts.items())) not in cache:
        cache[boosts] = _whole_ways(replace(scene, purse=purse), approach, before.boosts)
    options, candidates = cache[boosts]
    left = Leg(sighting, FIRE if approach == FIRE else ASK, None, toll, False, options, approach)
    yield left
    for way in candidates:
        has_its_cards = all(itself(card) not in before.price.stock for card in way.cards)
        if (
            has_its_cards
            and not _is_worn_out(way, before.legs)
            and purse.can_pay(spent + way.price)
        ):
            yield replace(left, approach=way.cards, way=way)


def _is_worn_out(way: Way, earlier: Sequence[Leg]) -> bool:
    used = [leg.way.catches for leg in earlier if leg.way]
    tools = (step.tool for step in way.steps)
    return any(t.lasts_for and sum(t.card in each for each in used) >= t.lasts_for for t in tools)


def _whole_ways(
    scene: Scene, approach: Approach | None, boosts: Mapping[Ref, int]
) -> tuple[list[Way], list[Way]]:
    """Those to offer for the line, and those to try in the route."""
    whole = [way for way in ways(scene, scene.unbroken, boosts) if not way.left]
    wanted = [way for way in whole if approach is None or approach == way.cards]
    candidates = shortlist(wanted, _KEPT, lambda way: way.rank, lambda way: way.price.total)
    return best_for_each_set(whole, most_mixes=3), candidates
