"""Figures for Prometheus. None names a person or a game."""

import asyncio
import time
from collections.abc import Callable

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    start_http_server,
)

_SECONDS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5)
_NAP_SECONDS = 0.25
_GAUGES = {
    "games": "Games in memory",
    "sockets": "Open sockets",
    "peers": "Other nodes that this one hears",
    "redis": "1 while Redis is connected",
}


class Metrics:
    def __init__(self) -> None:
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)

        def timer(name: str, words: str) -> Histogram:
            return Histogram(f"rezzed_{name}_seconds", words, registry=registry, buckets=_SECONDS)

        self.moves = timer("move", "From taking up a move to queueing its updates, with storing it")
        self._lag = timer("loop_lag", "How late the event loop wakes")
        self.faults = Counter("rezzed_faults", "Times that the rules raised", registry=registry)
        self.races = Counter("rezzed_races", "Writes lost to another node", registry=registry)

    def watch(self, **readings: Callable[[], float]) -> None:
        for name, read in readings.items():
            Gauge(f"rezzed_{name}", _GAUGES[name], registry=self._registry).set_function(read)

    async def time_the_loop(self) -> None:
        while True:
            due = time.monotonic() + _NAP_SECONDS
            await asyncio.sleep(_NAP_SECONDS)
            self._lag.observe(time.monotonic() - due)

    def serve(self, host: str, port: int) -> int:
        """On a port of their own, so that a proxy for the site can't make them public."""
        server, _ = start_http_server(port, host, self._registry)
        return server.server_port
