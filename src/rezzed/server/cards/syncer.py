"""A sync that an admin has started."""

import logging
from threading import Thread

from msgspec import Struct

from rezzed.netrunnerdb import Failed
from rezzed.store import syncing
from rezzed.store.database import Database, Unavailable
from rezzed.store.syncing import SyncReport

_log = logging.getLogger(__name__)


class Fetching(Struct, frozen=True):
    what: str
    done: int
    total: int | None


class Syncer:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.fetching: Fetching | None = None
        self.report: SyncReport | None = None
        self.failure: str | None = None

    def start(self) -> None:
        """Unless one is running. A server that is stopping doesn't wait for it."""
        if self.fetching is None:
            self.fetching, self.report, self.failure = Fetching("cards", 0, None), None, None
            Thread(target=self._run, name="sync", daemon=True).start()

    def _progress(self, what: str, done: int, total: int | None) -> None:
        self.fetching = Fetching(what, done, total)

    def _run(self) -> None:
        try:
            self.report = syncing.sync(self._database, None, self._progress)
        except Failed as failure:
            self.failure = str(failure)
        except Unavailable as failure:
            self.failure = f"The database can’t be used: {failure}."
        except Exception:
            _log.exception("A card sync raised")
            self.failure = "It hit a bug in Rezzed, which is in the server’s log."
        finally:
            self.fetching = None
