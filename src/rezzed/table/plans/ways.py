"""Every sensible way to break subroutines in one encounter."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from typing import Any, TypeVar

from rezzed.engine.state.objects import Ref
from rezzed.table.plans.money import FREE, Price
from rezzed.table.plans.scene import Needs, Scene, Tool, itself

T = TypeVar("T")
_CATCH = 4  # A catch weighs as much as losing a card.
_KEPT = 32  # Half-done ways that each next card is tried after. Only a big rig has more.


@dataclass(frozen=True, slots=True)
class Step:
    tool: Tool
    subroutines: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Way:
    left: frozenset[str]
    steps: tuple[Step, ...] = ()
    price: Price = FREE
    cards: frozenset[Ref] = frozenset()
    boosts: Mapping[Ref, int] = field(default_factory=dict)
    weakened: int = 0

    @property
    def lasting(self) -> dict[Ref, int]:
        """The boosts that later encounters will still have."""
        found: dict[Ref, int] = {}
        for tool in (step.tool for step in self.steps if step.tool.lasts):
            found[tool.card] = found.get(tool.card, 0) + tool.boost
        return found

    @property
    def catches(self) -> frozenset[Ref]:
        return frozenset(step.tool.card for step in self.steps if step.tool.catch)

    @property
    def given_up(self) -> int:
        """Besides credits."""
        return weight(self.price, self.catches)

    @property
    def rank(self) -> tuple[int, int, int, int]:
        """Break the most; then give up the least besides credits; then pay the fewest."""
        return len(self.left), self.given_up, self.price.total, len(self.steps)


def weight(price: Price, catches: Collection[Ref]) -> int:
    return price.weight + _CATCH * len(catches)


def _gap(scene: Scene, way: Way, card: Ref) -> int:
    return scene.strength - way.weakened - scene.strengths[card] - way.boosts.get(card, 0)


def _can_break(scene: Scene, way: Way, tool: Tool) -> frozenset[str]:
    too_weak = tool.needs is Needs.TO_BREAK and _gap(scene, way, tool.card) > tool.boost
    barred = scene.printed if _allowance(scene, way, tool) <= 0 else frozenset()
    return frozenset() if too_weak or tool.breaks <= 0 else tool.reach & way.left - barred


def _allowance(scene: Scene, way: Way, tool: Tool) -> int:
    """How many printed subroutines one use can break."""
    if tool.allowance is None:
        return tool.breaks
    limited = (step for step in way.steps if step.tool.allowance is not None)
    return tool.allowance - sum(len(scene.printed.intersection(s.subroutines)) for s in limited)


def take(scene: Scene, way: Way, step: Step) -> Way | None:
    """None if the step can't be taken, or paid for."""
    tool, card = step.tool, step.tool.card
    price = way.price + tool.price
    if (
        (tool.needs is Needs.TO_USE and _gap(scene, way, card) > 0)
        or (tool.needs is Needs.EXACTLY and _gap(scene, way, card) != 0)
        or itself(card) in way.price.stock
        or len(step.subroutines) > tool.breaks
        or len(scene.printed.intersection(step.subroutines)) > max(_allowance(scene, way, tool), 0)
        or not _can_break(scene, way, tool).issuperset(step.subroutines)
        or not scene.purse.can_pay(price)
    ):
        return None
    return Way(
        way.left.difference(step.subroutines),
        (*way.steps, step),
        price,
        way.cards | {card},
        {**way.boosts, card: way.boosts.get(card, 0) + tool.boost} if tool.boost else way.boosts,
        way.weakened + tool.weakens,
    )


def ways(scene: Scene, wanted: Iterable[str], boosts: Mapping[Ref, int] | None = None) -> list[Way]:
    """Best first. One is left out only if another, with no more cards, is as good in all ways."""
    start = Way(frozenset(wanted), boosts=boosts or {})
    found = [start]
    for tools in _by_card(scene):
        half_done = [way for way in found if way.left and way is not start]
        starts = [start, *shortlist(half_done, _KEPT, _lightest, _cheapest)]
        found = _undominated([*found, *_using(scene, starts, tools)])
    return _undominated(replace(way, weakened=0) for way in found)


def _lightest(way: Way) -> tuple[int, ...]:
    return len(way.cards), *way.rank[1:]


def _cheapest(way: Way) -> tuple[int, ...]:
    return len(way.left), way.price.total, way.price.weight


def shortlist(items: Sequence[T], most: int, *orders: Callable[[T], Any]) -> list[T]:
    """The first few by each order, so that no search takes long whatever the rig."""
    if len(items) <= most:
        return list(items)
    ranked = zip(*(sorted(items, key=order) for order in orders), strict=True)
    return list({id(item): item for row in ranked for item in row}.values())[:most]


def _by_card(scene: Scene) -> list[list[Tool]]:
    """What ignores strength goes first, as it may care about the ice's, and breakers last."""
    groups: dict[Ref, list[Tool]] = {}
    for tool in scene.tools:
        groups.setdefault(tool.card, []).append(tool)
    return sorted(
        (tools for tools in groups.values() if any(t.reach or t.weakens > 0 for t in tools)),
        key=lambda tools: (
            any(tool.needs is not Needs.NEVER for tool in tools),
            any(tool.weakens for tool in tools),
        ),
    )


def _using(scene: Scene, starts: Sequence[Way], tools: Sequence[Tool]) -> Iterator[Way]:
    card = tools[0].card
    seen: dict[object, list[Way]] = {}
    frontier = list(starts)
    while frontier:
        reached = []
        for way in frontier:
            for step in _useful_steps(scene, way, tools):
                if (new := take(scene, way, step)) is None:
                    continue
                rivals = seen.setdefault((new.left, new.weakened, _gap(scene, new, card)), [])
                if not any(_dominates(rival, new) for rival in rivals):
                    rivals.append(new)
                    reached.append(new)
                    if step.subroutines or step.tool.weakens:
                        yield new
        frontier = reached


def _useful_steps(scene: Scene, way: Way, tools: Sequence[Tool]) -> Iterator[Step]:
    def held_back(among: Iterable[Tool]) -> bool:
        return any(
            tool.needs is not Needs.NEVER and tool.reach & way.left
            for tool in among
            if _gap(scene, way, tool.card) > 0
        )

    for tool in tools:
        if breakable := _can_break(scene, way, tool):
            if tool.allowance is not None:
                breakable -= _surplus(scene, breakable, _allowance(scene, way, tool))
            yield from (Step(tool, picked) for picked in _picks(scene, breakable, tool.breaks))
        elif (tool.boost > 0 and held_back(tools)) or (tool.weakens > 0 and held_back(scene.tools)):
            yield Step(tool, ())


def _surplus(scene: Scene, among: frozenset[str], allowance: int) -> frozenset[str]:
    """Where only some can be broken, those that end the run come first."""
    printed = [id for id in scene.unbroken if id in among and id in scene.printed]
    return frozenset(sorted(printed, key=lambda id: id not in scene.enders)[max(allowance, 0) :])


def _picks(scene: Scene, among: frozenset[str], most: int) -> Iterator[tuple[str, ...]]:
    """As many as can be. Of subroutines that the same tools reach, only the first need trying."""
    alike: dict[tuple[bool, ...], list[str]] = {}
    for id in scene.unbroken:
        if id in among:
            alike.setdefault(tuple(id in tool.reach for tool in scene.tools), []).append(id)
    groups, count = list(alike.values()), min(most, len(among))
    for shares in product(*(range(min(len(group), count), -1, -1) for group in groups)):
        if sum(shares) == count:
            yield tuple(id for group, n in zip(groups, shares, strict=True) for id in group[:n])


def _dominates(one: Way, other: Way) -> bool:
    if not (one.cards <= other.cards and one.price <= other.price):
        return False
    lasting = one.lasting
    return all(lasting.get(card, 0) >= amount for card, amount in other.lasting.items())


def _undominated(found: Iterable[Way]) -> list[Way]:
    kept: list[Way] = []
    alike: dict[object, list[Way]] = {}
    for way in sorted(found, key=lambda way: (way.rank, len(way.cards))):
        rivals = alike.setdefault((way.left, way.weakened), [])
        if not any(_dominates(rival, way) for rival in rivals):
            rivals.append(way)
            kept.append(way)
    return kept


def best_for_each_set(found: Sequence[Way], most_mixes: int) -> list[Way]:
    """Each card by itself, and a few pairs that beat all before them. Larger mixes if need be."""
    best: dict[frozenset[Ref], Way] = {}
    mixes = 0
    for way in found:
        if not way.cards or way.cards in best:
            continue
        if len(way.cards) > 1:
            is_beaten = any(
                len(way.cards) > 2 or other.price.total <= way.price.total
                for other in best.values()
            )
            if is_beaten or way.left or mixes == most_mixes:
                continue
            mixes += 1
        best[way.cards] = way
    return list(best.values())
