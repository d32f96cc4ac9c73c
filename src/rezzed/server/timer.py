"""A timer that isn't restarted by being set again for the same reason."""

import asyncio
from collections.abc import Callable


class Timer:
    def __init__(self) -> None:
        self._reason: object = None
        self._handle: asyncio.TimerHandle | None = None

    def set(self, reason: object, seconds: float, action: Callable[[], None]) -> None:
        """With no reason, it is cancelled."""
        if reason == self._reason:
            return
        self.cancel()
        if reason is not None:
            self._reason = reason
            self._handle = asyncio.get_running_loop().call_later(seconds, self._ring, action)

    def _ring(self, action: Callable[[], None]) -> None:
        self._reason = self._handle = None
        action()

    def cancel(self) -> None:
        if self._handle is not None:
            self._handle.cancel()
        self._reason = self._handle = None
