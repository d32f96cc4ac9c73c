import threading
import time

import pytest
import uvicorn

from rezzed.cards import LIBRARY
from rezzed.engine.referee import Referee
from rezzed.engine.terms import Side
from rezzed.server import hosting
from rezzed.server.app import create_app
from rezzed.table.table import Table
from rezzed.table.view import Kind
from rezzed.testing import Corp, Runner
from rezzed.testing.position import build


def table_at(corp=None, runner=None, turn="corp", library=LIBRARY, kind="casual"):
    """A table at a position that is described as for a scenario."""
    state = build(library, corp or Corp(), runner or Runner(), Side(turn), 0)
    return Table(Referee(state, library), Kind(kind))


class LiveServer:
    """The real application on a real port, in this process so that tests can see the truth."""

    def __init__(self, monkeypatch):
        self._monkeypatch = monkeypatch
        self._app = create_app()
        listener = hosting.listen("127.0.0.1", 0)
        self.url = hosting.address(listener)
        self._server = uvicorn.Server(hosting.configure(self._app))
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()
        while not self._server.started:
            assert self._thread.is_alive()
            time.sleep(0.005)

    def room(self, game_id):
        return self._app.state.site.rooms.get(game_id)

    def table(self, game_id):
        return self.room(game_id).table

    def fix_shuffles(self, key):
        deal = Table.deal
        self._monkeypatch.setattr(
            Table, "deal", lambda corp, runner, _, kind: deal(corp, runner, key, kind)
        )

    def stage(self, *args, **kwargs):
        """The next game starts from this position."""
        self._monkeypatch.setattr(
            Table, "deal", lambda *dealt: table_at(*args, kind=dealt[-1], **kwargs)
        )

    def stop(self):
        self._server.should_exit = True
        self._thread.join()


@pytest.fixture
def server(monkeypatch):
    live = LiveServer(monkeypatch)
    yield live
    live.stop()
