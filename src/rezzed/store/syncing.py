"""A card sync, from start to finish. It is stored in one transaction, or not at all."""

from pathlib import Path

from msgspec import Struct

from rezzed.netrunnerdb import Failed, api, folder
from rezzed.netrunnerdb.adapter import adapt
from rezzed.store import syncs
from rezzed.store.database import Conflict, Database


class SyncReport(Struct, frozen=True):
    cards: int  # That are known now.
    new: int  # Of those, how many weren't before.
    notes: list[str]


def sync(database: Database, source: Path | None, progress: api.Progress) -> SyncReport:
    """From a folder, or else from the API. It blocks, and raises `Failed`."""
    dump = folder.load(source, progress) if source else api.fetch(progress)
    known = database.look(syncs.catalog)
    adapted = adapt(dump, known)
    try:
        database.run(syncs.add, syncs.Packed.of(adapted.official), known.sync)
    except Conflict:
        raise Failed("Another sync finished first.") from None
    return SyncReport(len(known.library) + len(adapted.new), len(adapted.new), adapted.notes)
