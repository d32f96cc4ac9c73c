"""Copying a SQLite database while it is in use."""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from rezzed.store.database import WAIT_SECONDS, Unavailable


def copy(source: Path, target: Path) -> None:
    """The copy is one self-contained file, and appears only once it is whole and checked."""
    try:
        with TemporaryDirectory(dir=target.parent) as folder:
            partial = Path(folder) / "copy"
            partial.touch(mode=0o600)
            with (
                closing(sqlite3.connect(source, timeout=WAIT_SECONDS)) as live,
                closing(sqlite3.connect(partial)) as new,
            ):
                live.backup(new)
                new.execute("PRAGMA journal_mode=DELETE")
                (verdict,) = new.execute("PRAGMA quick_check").fetchone()
            if verdict != "ok":
                raise Unavailable(f"the database is damaged: {verdict}")
            partial.replace(target)
    except (sqlite3.Error, OSError) as error:
        raise Unavailable(getattr(error, "strerror", None) or str(error)) from error
