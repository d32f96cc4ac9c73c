"""The bot's moves in one game."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from random import Random
from typing import Any

from rezzed.bots.random_bot import RandomBot
from rezzed.bots.standard.bot import Question, Strength
from rezzed.engine.decision import Refused
from rezzed.engine.terms import Side
from rezzed.server.games.thinkers import Thinkers
from rezzed.table import sight
from rezzed.table.messages import Reply
from rezzed.table.table import Table, Updates

Move = Callable[[Table], Updates]
Look = Callable[[Callable[[Table], Question | None]], Awaitable[Question | None]]
_log = logging.getLogger(__name__)


class BotSeat:
    """It thinks while the game goes on, so its answer counts only if the question still stands."""

    def __init__(
        self, make: Callable[[Move], Awaitable[None]], look: Look, thinkers: Thinkers
    ) -> None:
        self._make, self._look, self._thinkers = make, look, thinkers
        self._is_asking = self._was_taken_back = False
        self._thought: asyncio.Future[Any] | None = None

    def stop(self) -> None:
        if self._thought is not None:
            self._thought.cancel()
        self._thought = None

    async def play(self, side: Side, strength: Strength, seconds: float) -> None:
        """`seconds`: the least that it takes, so that how long it thought tells nothing."""
        if self._is_asking or (self._thought and not self._thought.done()):
            return

        def ask(table: Table) -> Question | None:
            has_a_prompt = table.view(sight.VIEWER[side]).prompt
            return Question.at(table, strength, secrets.randbits(64)) if has_a_prompt else None

        self._is_asking = True
        try:
            asked = await self._look(ask)
        finally:
            self._is_asking = False
        self._thought = thought = asyncio.gather(self._think(asked), asyncio.sleep(seconds))
        keys, _ = await thought
        await self._make(partial(self._answer, side, asked, keys))

    async def _think(self, asked: Question | None) -> tuple[str, ...] | None:
        try:
            return (await self._thinkers.ask(asked)).keys if asked else None
        except Exception:
            _log.exception("The bot couldn’t decide, so it plays at random this once")
            return None

    def _answer(
        self, side: Side, question: Question | None, keys: tuple[str, ...] | None, table: Table
    ) -> Updates:
        view = table.view(sight.VIEWER[side])
        if view.proposal:
            return table.submit(side, Reply(view.proposal.number, True))
        if not (view.prompt and question and question.stands_at(table)):
            return {}
        if keys is not None and not self._was_taken_back:
            self._was_taken_back = True  # If the rules raise, it mustn't try the same again.
            with suppress(Refused):
                updates = table.answer(keys)
                self._was_taken_back = False
                return updates
        self._was_taken_back = False
        return table.submit(side, RandomBot(Random()).answer(view))
