"""A table that is stored and opened again goes on as if it had not been."""

from random import Random

import msgspec
import pytest

from rezzed.bots.random_bot import RandomBot
from rezzed.cards import LIBRARY
from rezzed.decks.formats import Format
from rezzed.decks.random_deck import random_deck
from rezzed.engine.referee import Referee
from rezzed.engine.state.game_state import freeze, thaw
from rezzed.engine.terms import Side
from rezzed.table import causes, journal, keeping
from rezzed.table.keeping import RECORDED, WENT_BACK, Keeper, Position
from rezzed.table.messages import Mark, Reply
from rezzed.table.table import Table
from rezzed.table.view import Kind, Viewer
from rezzed.testing import Corp, Runner
from tests.table.props import CORP, RUNNER, asked, encounter, log, pick
from tests.tables import table_at
from tests.views import merge


class Shelf:
    """Holds what the database would."""

    def __init__(self, table):
        self.table, self._keeper, self.steps = table, Keeper(), []
        table.attend(Viewer.OPEN)
        self.store({})
        self.opening = self._position.snapshot

    def store(self, updates):
        step, position = self._keeper.step(self.table, updates)
        self._keeper.stored(self.table)
        self.steps.append(step)
        self._position = Position(position.snapshot or self._position.snapshot, position.since)

    def reopen(self):
        self._keeper, self.table = Keeper.open(
            self.table.kind, self._position, self.opening, self.steps
        )
        self.table.attend(Viewer.SPECTATOR)
        return self.table


def told(table):
    return [table.sync(viewer) for viewer in RECORDED]


def wire(value):
    return msgspec.json.decode(msgspec.json.encode(value))


@pytest.mark.parametrize(
    "seed", [0, 1, *(pytest.param(n, marks=pytest.mark.slow) for n in range(2, 9))]
)
def test_a_game_of_any_cards_can_be_reopened_at_any_point(seed):
    random, kind = Random(seed), list(Kind)[seed % len(Kind)]
    decks = [random_deck(side, Format.CASUAL, random) for side in Side]
    steady, shelf = Table.deal(*decks, bytes(32), kind), Shelf(Table.deal(*decks, bytes(32), kind))
    steady.attend(Viewer.OPEN)
    bot, views = RandomBot(random), [wire(steady.view(Viewer.OPEN))]
    while decision := steady.referee.decision:
        if random.random() < 0.3:
            assert told(shelf.reopen()) == told(steady)
        if (view := steady.view(Viewer(decision.seat))).prompt:
            answer = bot.answer(view)
            steady.submit(decision.seat, answer)
            shelf.store(shelf.table.submit(decision.seat, answer))
        else:
            steady.resume()
            shelf.store(shelf.table.resume())
        views.append(wire(steady.view(Viewer.OPEN)))
    assert told(shelf.reopen()) == told(steady)

    # What is kept for forks and for replays.
    referee = Referee(thaw(shelf.opening), LIBRARY)
    assert journal.replay(referee, keeping.answers(shelf.steps))
    assert freeze(referee.game.state) == freeze(steady.referee.game.state)
    shown = None
    for step, view in zip(shelf.steps, views, strict=True):
        frames = keeping.frames(step)
        shown = merge(None if frames.whole else shown, frames.views.get(Viewer.OPEN, {}))
        assert shown == merge(None, view)


@pytest.mark.parametrize("seed", range(3))
def test_going_back_to_a_bookmark_gives_the_views_that_were_sent(seed):
    random, kind = Random(seed), list(Kind)[seed]
    table = Table.deal(*(random_deck(s, Format.CASUAL, random) for s in Side), bytes(32), kind)
    table.attend(Viewer.OPEN)
    bot = RandomBot(random)

    def move(table):
        seat = table.referee.decision.seat
        view = table.view(Viewer(seat))
        return causes.Sent(seat, bot.answer(view)) if view.prompt else causes.Resumed()

    while table.referee.decision and table.referee.game.state.answered < 400:
        cause, before, go_back = move(table), told(table), table.bookmark()
        updates = table.repeat(cause)
        table = go_back()
        assert told(table) == before
        assert table.repeat(cause) == updates


def test_a_correction_that_waits_for_a_reply_is_kept():
    shelf = Shelf(encounter("Palisade", kind="strict"))
    broken = [each.id for each in shelf.table.view(RUNNER).encounter.subroutines]
    shelf.store(shelf.table.submit(Side.RUNNER, Mark(asked(shelf.table)[1].number, broken)))
    shelf.store(shelf.reopen().submit(Side.CORP, Reply(1, True)))
    assert "agrees to a correction" in str(log(shelf.reopen(), RUNNER))
    assert "ends the run" not in str(log(shelf.table, RUNNER))


def test_answers_that_no_longer_fit_go_back_to_the_start_of_the_action(monkeypatch):
    shelf = Shelf(table_at(Corp(ice={"HQ": ["Palisade"]}), Runner(), turn="runner"))
    shelf.store(pick(shelf.table, "credit"))
    shelf.store(pick(shelf.table, "run", server=-1))
    stale = shelf.table.view(CORP).prompt.number

    with monkeypatch.context() as upgrade:
        upgrade.setattr(journal, "crc32", lambda _: 0)
        table = shelf.reopen()
    assert (table.view(RUNNER).runner.clicks, table.view(RUNNER).runner.credits) == (3, 6)
    assert table.view(RUNNER).run is None
    assert log(table, CORP)[-1] == log(table, RUNNER)[-1] == WENT_BACK

    shelf.store(pick(table, "run", server=-1))
    assert shelf.reopen().view(CORP).prompt.number > stale
    assert log(shelf.table, CORP).count(WENT_BACK) == 1
    referee = Referee(thaw(shelf.opening), LIBRARY)
    assert journal.replay(referee, keeping.answers(shelf.steps))
    assert freeze(referee.game.state) == freeze(shelf.table.referee.game.state)
