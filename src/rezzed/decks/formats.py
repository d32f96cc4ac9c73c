"""Which cards each format allows, on any date.

`formats.json` is what a release knows. scripts/formats.py writes it, and a sync adds to it."""

from collections.abc import Iterable
from datetime import UTC, date, datetime
from enum import StrEnum, auto
from importlib.resources import files

from msgspec import Struct, json

# CR 1.4.1a
STARTER_IDENTITIES = {"the_catalyst_convention_breaker", "the_syndicate_profit_over_principle"}


class Format(StrEnum):
    CASUAL = auto()
    STANDARD = auto()
    STARTUP = auto()
    ETERNAL = auto()
    SYSTEM_GATEWAY = auto()
    SNAPSHOT = auto()

    @property
    def word(self) -> str:
        return self.replace("_", " ").title()


class CardSet(Struct, frozen=True):
    name: str
    code: str  # What people shorten it to.
    cycle: str
    released: date | None
    numbers: tuple[tuple[int, int], ...]  # Of its printings, as runs from first to last.

    @property
    def printings(self) -> list[str]:
        return [f"{n:05}" for first, last in self.numbers for n in range(first, last + 1)]


class Pool(Struct, frozen=True):
    cycles: tuple[str, ...]
    sets: tuple[str, ...]


class BanList(Struct, frozen=True, omit_defaults=True):
    name: str
    banned: tuple[str, ...] = ()
    banned_subtypes: tuple[str, ...] = ()
    restricted: tuple[str, ...] = ()
    points: dict[str, int] = {}
    point_limit: int | None = None
    three_point_agendas: int | None = None  # The most copies that are worth 3 or more.
    lowers_influence_limit: tuple[str, ...] = ()  # By 1 for each copy.
    extra_influence: dict[str, int] = {}  # For each copy, even in faction.


class Period(Struct, frozen=True):
    """It lasts until the format's next one starts."""

    format: Format
    start: date
    pool: str
    ban_list: str | None


class Season(Struct, frozen=True):
    """A format as it is on one day."""

    format: Format
    sets: frozenset[str] | None  # None: any card. Empty: the format hasn't begun.
    ban_list: BanList = BanList("")

    def has(self, id: str, sets: Iterable[str]) -> bool:
        """Whether a card that was printed in those sets is in the pool."""
        if self.sets is None:
            return True
        is_for_learning = id in STARTER_IDENTITIES and self.format is not Format.SYSTEM_GATEWAY
        return not is_for_learning and not self.sets.isdisjoint(sets)


class Formats(Struct, frozen=True):
    as_of: date
    sets: dict[str, CardSet]
    pools: dict[str, Pool]
    ban_lists: dict[str, BanList]
    periods: dict[str, Period]

    def season(self, format: Format, day: date) -> Season:
        if format is Format.CASUAL:
            return Season(format, None)
        begun = [p for p in self.periods.values() if p.format is format and p.start <= day]
        if not begun:
            return Season(format, frozenset())
        period = max(reversed(begun), key=lambda each: each.start)
        pool = self.pools[period.pool]
        sets = {id for id, each in self.sets.items() if each.cycle in pool.cycles}.union(pool.sets)
        return Season(
            format, frozenset(sets), self.ban_lists.get(period.ban_list or "", BanList(""))
        )

    def with_all_of(self, other: "Formats") -> "Formats":
        """Where the two differ, the later is right: a release may be newer than the last sync."""
        old, new = sorted((self, other), key=lambda each: each.as_of)
        return Formats(
            new.as_of,
            old.sets | new.sets,
            old.pools | new.pools,
            old.ban_lists | new.ban_lists,
            old.periods | new.periods,
        )


def today() -> date:
    return datetime.now(UTC).date()


def shipped() -> Formats:
    return json.decode((files("rezzed.decks") / "formats.json").read_bytes(), type=Formats)
