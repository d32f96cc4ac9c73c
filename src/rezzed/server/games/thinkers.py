"""The processes that the bot thinks in, so that no game waits for another's."""

import asyncio
import os
import signal
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing import get_context, parent_process
from threading import Thread

from rezzed.bots.standard.bot import Advice, Question, think

_MOST = 4


class Thinkers:
    """None is started until one is needed."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def ask(self, question: Question) -> Advice:
        try:
            return await self._ask(question)
        except BrokenProcessPool:  # One was killed, as when memory runs short.
            return await self._ask(question)

    async def _ask(self, question: Question) -> Advice:
        if (pool := self._pool) is None:
            spare_cores = min(max((os.cpu_count() or 1) - 1, 1), _MOST)
            pool = self._pool = ProcessPoolExecutor(spare_cores, get_context("spawn"), _begin)
        try:
            return await asyncio.wrap_future(pool.submit(think, question))
        except BrokenProcessPool:
            if self._pool is pool:
                self.close()
            raise

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = None


def _begin() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The server ends it.
    Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    """A server that is killed can't say so."""
    if server := parent_process():
        server.join()
        os._exit(0)
