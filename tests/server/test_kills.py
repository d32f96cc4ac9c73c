"""`kill -9`, with twenty games in mid-play."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from random import Random

import pytest
from websockets.exceptions import WebSocketException

from rezzed.bots.random_bot import RandomBot
from rezzed.cards import LIBRARY
from rezzed.engine.referee import Referee
from rezzed.engine.state.game_state import thaw
from rezzed.store import steps
from rezzed.store.database import Database
from rezzed.table import journal, keeping
from tests.cli.serving import Serving
from tests.server.client import Client

GAMES, KILLS = 20, 10


class Match:
    def __init__(self, url, seed):
        self.seats = corp, runner = Client(url), Client(url)
        self.id = corp.create().json()["id"]
        runner.join(self.id)
        self._bot = RandomBot(Random(seed))
        self._acknowledged = dict.fromkeys(self.seats, 0)  # Each seat's last such prompt.

    @property
    def is_over(self):
        return all("result" in (seat.view or {}) for seat in self.seats)

    def reconnect(self):
        """Nothing that either player was told has been taken back."""
        for seat in self.seats:
            number, view, log = seat.number, seat.view, seat.log
            seat.open(self.id).until("sync")
            assert seat.log[: len(log)] == log
            assert (
                seat.number > number or view is None or (seat.number, seat.view) == (number, view)
            )
            assert (
                "prompt" not in seat.view
                or seat.view["prompt"]["number"] > self._acknowledged[seat]
            )
            assert keeping.WENT_BACK not in str(seat.log)

    def play(self, acknowledge):
        """Until the game or the server ends."""
        with suppress(WebSocketException):
            seat = self.seats[0]
            while "result" not in seat.view:
                if "prompt" in seat.view:
                    number = seat.view["prompt"]["number"]
                    seat.answer_as(self._bot)
                    while seat.view.get("prompt", {}).get("number") == number:
                        seat.next()
                    self._acknowledged[seat] = number
                    acknowledge()
                elif (other := self.seats[seat.view["waiting"] == "runner"]) is not seat:
                    seat = other
                    while "prompt" not in seat.view and "result" not in seat.view:
                        seat.next()
            for seat in self.seats:
                while "result" not in seat.view:
                    seat.next()


@pytest.mark.slow
@pytest.mark.on_both_databases
def test_every_game_goes_on_from_its_last_acknowledged_answer_and_finishes(database_url):
    random, matches = Random(1), []
    with Serving("--database", database_url) as serving, ThreadPoolExecutor(GAMES) as threads:
        for life in range(KILLS + 1):
            while len(live := [each for each in matches if not each.is_over]) < GAMES:
                matches.append(Match(serving.url, len(matches)))
            for each in live:
                each.reconnect()
            answers = threading.Semaphore(0)
            playing = [threads.submit(each.play, answers.release) for each in live]
            if life < KILLS:
                assert all(answers.acquire(timeout=60) for _ in range(random.randrange(1, 400)))
                time.sleep(random.random() / 50)
                serving.kill()
            for each in playing:
                each.result()
            if life < KILLS:
                serving.start()

    assert all(each.is_over for each in matches)
    with closing(Database(database_url)) as database:
        for each in matches:
            opening, history = database.run(steps.history, each.id)
            referee = Referee(thaw(opening), LIBRARY)
            assert journal.replay(referee, keeping.answers(history))
            assert referee.game.state.result.winner == each.seats[0].view["result"]["winner"]
            for seat in each.seats:
                seat.close()
