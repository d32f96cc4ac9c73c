"""Token buckets."""

import time
from typing import NamedTuple, Protocol

from rezzed.server.errors import TooMany


class Rate(NamedTuple):
    burst: int
    per_second: float
    refusal: str


class Rates:
    """A bucket for each rate and key, forgotten once it has filled up again."""

    def __init__(self) -> None:
        self._buckets: dict[tuple[Rate, object], tuple[float, float]] = {}
        self._sweep_at = 1000

    def _left(self, rate: Rate, key: object, now: float) -> float:
        left, at = self._buckets.get((rate, key), (rate.burst, now))
        return min(rate.burst, left + (now - at) * rate.per_second)

    def take(self, rate: Rate, key: object) -> bool:
        now = time.monotonic()
        if len(self._buckets) >= self._sweep_at:
            self._buckets = {
                each: bucket
                for each, bucket in self._buckets.items()
                if self._left(*each, now) < each[0].burst
            }
            self._sweep_at = 1000 + 2 * len(self._buckets)
        if (left := self._left(rate, key, now)) < 1:
            return False
        self._buckets[rate, key] = left - 1, now
        return True

    def spend(self, rate: Rate, key: object) -> None:
        if not self.take(rate, key):
            raise TooMany(rate.refusal)


class SharedBuckets(Protocol):
    async def take(self, rate: Rate, key: object) -> bool | None: ...


class SiteRates:
    """For all nodes together. While Redis is away, each keeps count by itself."""

    def __init__(self, shared: SharedBuckets | None) -> None:
        self._shared, self._own = shared, Rates()

    async def take(self, rate: Rate, key: object) -> bool:
        taken = await self._shared.take(rate, key) if self._shared else None
        return self._own.take(rate, key) if taken is None else taken

    async def spend(self, rate: Rate, key: object) -> None:
        if not await self.take(rate, key):
            raise TooMany(rate.refusal)
