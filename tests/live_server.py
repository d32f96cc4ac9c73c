"""The real application on a real port, in this process so that tests can see the truth."""

import asyncio
import threading
import time

import uvicorn

from rezzed.server import hosting
from rezzed.server.app import create_app
from rezzed.server.site import Site
from rezzed.store.database import Database
from rezzed.store.migrate import prepare
from rezzed.store.schema import metadata
from rezzed.table.table import Table
from tests.tables import table_at

_DEAL = Table.deal
_spare_apps = []  # Their routes are slow to build, and all that changes is in their site.


def every_row(connection):
    return {
        table.name: connection.execute(table.select().order_by(*table.primary_key)).all()
        for table in metadata.sorted_tables
    }


class LiveServer:
    def __init__(self, monkeypatch, database_url, redis=None):
        self._monkeypatch, self.database_url, self._redis = monkeypatch, database_url, redis
        self._port = 0
        self.start()

    def start(self):
        self.database = Database(self.database_url)
        prepare(self.database)
        listener = hosting.listen("127.0.0.1", self._port)
        self.url, self._port = hosting.address(listener), listener.getsockname()[1]
        self.site = Site(self.database, self.url, redis=self._redis)
        self.app = _spare_apps.pop() if _spare_apps else create_app(self.site)
        self.app.state.site = self.site
        self._server = uvicorn.Server(hosting.configure(self.app))
        self._thread = threading.Thread(
            target=lambda: asyncio.run(self._serve(listener)), daemon=True
        )
        self._thread.start()
        while not self._server.started:
            assert self._thread.is_alive()
            time.sleep(0.005)

    async def _serve(self, listener):
        self._loop = asyncio.get_running_loop()
        await self._server.serve([listener])

    def call(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    def stop(self):
        if self._thread.is_alive():
            self._server.should_exit = True
            self._thread.join()
            _spare_apps.append(self.app)
        self.database.close()

    def restart(self):
        self.stop()
        self.start()

    def rows(self):
        return self.database.run(every_row)

    def room(self, game_id):
        return self.site.rooms.in_memory(game_id)

    def table(self, game_id):
        return self.room(game_id).play.table

    def fix_shuffles(self, key):
        self._monkeypatch.setattr(
            Table, "deal", lambda corp, runner, _, *terms: _DEAL(corp, runner, key, *terms)
        )

    def stage(self, *args, **kwargs):
        """The next game starts from this position."""
        self._monkeypatch.setattr(
            Table, "deal", lambda *dealt: table_at(*args, kind=dealt[3], **kwargs)
        )
