"""The cheapest way through all the rezzed ice of a run."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from rezzed.engine.game import Game
from rezzed.engine.state.objects import Ref, Server
from rezzed.table.plans.money import CLICK, FREE, Price, Purse, Stock
from rezzed.table.plans.scene import Scene, itself
from rezzed.table.plans.survey import Sighting, survey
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

    @property
    def approaches(self) -> dict[Ref, Approach]:
        return {leg.sighting.ice: leg.approach for leg in self.legs if leg.approach != NOTHING}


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
    found = survey(game, server, [ice for ice, approach in chosen.items() if approach == FIRE])
    stock = {Stock(CLICK): found.clicks}
    for scene in (each.scene for each in reversed(found.sightings) if each.scene):
        stock |= scene.purse.stock
    purse = Purse(found.credits, stock)
    partials = [_Partial(found.entry)]
    for sighting in found.sightings:
        cache: _Cache = {}
        extended = [
            partial.then(leg)
            for partial in partials
            for leg in _legs(sighting, chosen.get(sighting.ice), partial, purse, cache)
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
        if has_its_cards and purse.can_pay(spent + way.price):
            yield replace(left, approach=way.cards, way=way)


def _whole_ways(
    scene: Scene, approach: Approach | None, boosts: Mapping[Ref, int]
) -> tuple[list[Way], list[Way]]:
    """Those to offer for the line, and those to try in the route."""
    whole = [way for way in ways(scene, scene.unbroken, boosts) if not way.left]
    wanted = [way for way in whole if approach is None or approach == way.cards]
    candidates = shortlist(wanted, _KEPT, lambda way: way.rank, lambda way: way.price.total)
    return best_for_each_set(whole, most_mixes=3), candidates
