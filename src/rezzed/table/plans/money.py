"""What a way through ice costs, and whether and how the Runner can pay it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import combinations
from typing import NamedTuple, TypeVar, cast

from rezzed.engine import credits
from rezzed.engine.abilities.credit_sources import CreditSource
from rezzed.engine.credits import FUND, POOL, Source
from rezzed.engine.game import Game
from rezzed.engine.terms import RUNNER, Counter
from rezzed.engine.wording import counted

K = TypeVar("K")
Sources = frozenset[str]  # The option keys of the places that some credits may come from.

CLICK, CARD, USE, TURN = "click", "card", "use", "turn"
# Against each other. Any of them counts for more than any number of credits.
_WEIGHTS = {CARD: 4, CLICK: 2, USE: 0}


class Stock(NamedTuple):
    """Something besides credits that runs out."""

    kind: str  # CLICK, CARD, USE (once per turn), TURN (facedown), or a kind of counter.
    owner: str = ""  # Whose supply it is.


def _sum(one: Mapping[K, int], other: Mapping[K, int]) -> Mapping[K, int]:
    if not one or not other:
        return one or other
    return {key: one.get(key, 0) + other.get(key, 0) for key in {**one, **other}}


@dataclass(frozen=True, slots=True)
class Price:
    credits: Mapping[Sources, int] = field(default_factory=dict)
    stock: Mapping[Stock, int] = field(default_factory=dict)

    def __add__(self, other: "Price") -> "Price":
        return Price(_sum(self.credits, other.credits), _sum(self.stock, other.stock))

    def __le__(self, other: "Price") -> bool:
        return all(n <= other.credits.get(key, 0) for key, n in self.credits.items()) and all(
            n <= other.stock.get(key, 0) for key, n in self.stock.items()
        )

    @property
    def total(self) -> int:
        return sum(self.credits.values())

    @property
    def weight(self) -> int:
        return sum(_WEIGHTS.get(stock.kind, 1) * n for stock, n in self.stock.items())

    def is_same_as(self, other: "Price") -> bool:
        """Which sources still hold credits doesn't matter."""
        return self.total == other.total and self.stock == other.stock

    def words(self) -> str:
        kinds: dict[str, int] = {}
        for stock, n in self.stock.items():
            kinds[stock.kind] = kinds.get(stock.kind, 0) + n
        extras = [_stock_words(kind, n) for kind, n in kinds.items() if kind != USE]
        return ", ".join([f"{self.total}[credit]"] * bool(self.total or not extras) + extras)


FREE = Price()


def _stock_words(kind: str, amount: int) -> str:
    if kind == CLICK:
        return f"{amount}[click]"
    if kind == TURN:
        return f"turn {counted(amount, 'card')} facedown"
    return (
        f"trash {counted(amount, 'card')}" if kind == CARD else counted(amount, f"{kind} counter")
    )


@dataclass(frozen=True, slots=True)
class Purse:
    credits: Mapping[str, int]  # By source, in the order in which it is best to spend them.
    stock: Mapping[Stock, int]

    def can_pay(self, price: Price) -> bool:
        has_stock = all(n <= self.stock.get(stock, 0) for stock, n in price.stock.items())
        return has_stock and _covers(self.credits, price.credits)

    def split(self, sources: Sources, amount: int, later: Price) -> list[str]:
        """A source for each credit, keeping back those that later payments can't do without."""
        held, taken = dict(self.credits), []
        for owed in reversed(range(amount)):
            rest = _sum({sources: owed}, later.credits)
            usable = [key for key, n in held.items() if n and key in sources]
            if not usable:
                break
            key = next((k for k in usable if _covers({**held, k: held[k] - 1}, rest)), usable[0])
            held[key] -= 1
            taken.append(key)
        return taken

    def pool_after(self, price: Price) -> int:
        held, owed = dict(self.credits), dict(price.credits)
        for sources in list(owed):
            for key in Purse(held, {}).split(sources, owed.pop(sources), Price(owed)):
                held[key] -= 1
        return held.get(POOL, 0)


def _covers(held: Mapping[str, int], owed: Mapping[Sources, int]) -> bool:
    """Hall's condition: no group of debts is more than all the sources open to it."""
    return all(
        sum(owed[each] for each in group) <= sum(held.get(k, 0) for k in set[str]().union(*group))
        for size in range(1, len(owed) + 1)
        for group in combinations(owed, size)
    )


def credits_held(game: Game) -> dict[str, int]:
    """What is about to be lost goes first, and the pool last but for what some card insists on."""
    hosted = [
        Source("card", "", text.record, text.counters(Counter.CREDIT), source.perishable)
        for ability, text in game.active(credits.SOURCES)
        if text.you is RUNNER and (source := cast(CreditSource, ability))
    ]
    hosted.sort(key=lambda source: not source.perishable)
    insisted = {
        each.key for each in hosted if each.card and credits.is_insisted_on(game, each.card)
    }
    return {
        FUND: game.run.fund if game.run else 0,
        **{source.key: source.available for source in hosted if source.key not in insisted},
        POOL: game.runner.credits,
        **{source.key: source.available for source in hosted if source.key in insisted},
    }
