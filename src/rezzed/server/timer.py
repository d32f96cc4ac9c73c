"""A timer that isn't restarted by being set again for the same reason."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

Action = Callable[[], Coroutine[Any, Any, None]]


class Timer:
    def __init__(self) -> None:
        self._reason: object = None
        self._handle: asyncio.TimerHandle | None = None
        self._running: set[asyncio.Task[None]] = set()  # The loop keeps only weak references.

    def set(self, reason: object, seconds: float, action: Action) -> None:
        """With no reason, it is cancelled."""
        if reason == self._reason:
            return
        self.cancel()
        if reason is not None:
            self._reason = reason
            self._handle = asyncio.get_running_loop().call_later(seconds, self._ring, action)

    def _ring(self, action: Action) -> None:
        self._reason = self._handle = None
        self._running.add(task := asyncio.create_task(action()))
        task.add_done_callback(self._running.discard)

    def cancel(self) -> None:
        """An action that has begun goes on."""
        if self._handle is not None:
            self._handle.cancel()
        self._reason = self._handle = None
