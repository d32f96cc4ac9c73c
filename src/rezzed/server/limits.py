"""Limits on size and rate. All are well above real use, and docs/api.md lists them."""

import time

MAX_NAME = 30
MAX_CHAT = 500
MAX_REQUEST_BYTES = 128 * 1024
MAX_MESSAGE_BYTES = 16 * 1024
MAX_GAMES = 2000
MAX_SPECTATORS = 200
MAX_SOCKETS_PER_SEAT = 10
MAX_UNSENT = 500  # Messages that a socket may fall behind by before it is dropped.
CHAT_KEPT = 300
IDLE_SECONDS = 24 * 3600  # How long a game is kept with nobody connected.
IDLE_SECONDS_UNPLAYED = 3600  # The same, if it never began or is over.

# Each is a burst, and then so many a second.
SOCKET_MESSAGES = (300, 50.0)
CHAT_LINES = (10, 1.0)
QUOTES = (30, 4.0)
POSTS_PER_ADDRESS = (120, 2.0)
GAMES_PER_ADDRESS = (30, 1 / 60)


class Allowance:
    """A token bucket."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst = burst
        self._per_second = per_second
        self._left = float(burst)
        self._at = time.monotonic()

    def _refill(self) -> None:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._at) * self._per_second)
        self._at = now

    def take(self) -> bool:
        self._refill()
        if self._left < 1:
            return False
        self._left -= 1
        return True

    @property
    def is_full(self) -> bool:
        self._refill()
        return self._left >= self._burst


class Allowances:
    """One for each address, forgotten once it has filled up again."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._terms = burst, per_second
        self._by_key: dict[str, Allowance] = {}
        self._sweep_at = 1000

    def take(self, key: str) -> bool:
        if len(self._by_key) >= self._sweep_at:
            self._by_key = {k: each for k, each in self._by_key.items() if not each.is_full}
            self._sweep_at = 1000 + 2 * len(self._by_key)
        return self._by_key.setdefault(key, Allowance(*self._terms)).take()
