"""The processes that the bot thinks in, so that no game waits for another's."""

import asyncio
import faulthandler
import os
import signal
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing import get_context, parent_process
from threading import Thread

from rezzed.bots.standard.bot import Advice, Question, think
from rezzed.server.errors import TooMany

_MOST = 4
_MOST_HINTS = 8  # That may be waiting, so that they can't hold the bots up for long.
_MOST_SECONDS = 20


class Thinkers:
    """None is started until one is needed."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._hints = 0

    async def hint(self, question: Question) -> Advice:
        if self._hints >= _MOST_HINTS:
            raise TooMany("The bot is busy. Ask again in a moment.")
        self._hints += 1
        try:
            return await self.ask(question)
        finally:
            self._hints -= 1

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
            return await asyncio.wrap_future(pool.submit(_think, question))
        except BrokenProcessPool:
            if self._pool is pool:
                self.close()
            raise

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = None


def _think(question: Question) -> Advice:
    faulthandler.dump_traceback_later(_MOST_SECONDS, exit=True)  # Or every bot would hang with it.
    try:
        return think(question)
    finally:
        faulthandler.cancel_dump_traceback_later()


def _begin() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The server ends it.
    Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    """A server that is killed can't say so."""
    if server := parent_process():
        server.join()
        os._exit(0)
