"""Each database in `released/` opens whole. If one doesn't, write a migration."""

import gzip
import json
from contextlib import closing
from datetime import datetime

import pytest
import sqlalchemy as sa

from rezzed.store import migrate, sessions, steps
from rezzed.store.database import Database
from rezzed.table import keeping
from rezzed.table.view import Viewer
from tests.live_server import LiveServer
from tests.server.client import Client
from tests.store.lived_in import FOLDER, facts, hold_the_clocks, play, told
from tests.views import merge

NAMES = sorted(path.name.partition(".")[0] for path in FOLDER.glob("*.sqlite.gz"))


def unpacked(name):
    return gzip.decompress((FOLDER / f"{name}.gz").read_bytes())


def lost(then, now, where=""):
    """What was there then and isn't now. New keys may have come."""
    if isinstance(then, dict) and isinstance(now, dict):
        return [each for key in then for each in lost(then[key], now.get(key), f"{where} {key}")]
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return [each for pair in zip(then, now, strict=True) for each in lost(*pair, where)]
    return [] if then == now else [f"{where}: {then!r} is now {now!r}"]


def copy_rows(source, target):
    """Into the schema of the source's own version."""
    (old := sa.MetaData()).reflect(source)
    version = source.scalar(old.tables["alembic_version"].select())
    migrate.upgrade(target, version)
    for table in old.sorted_tables:
        rows = [dict(row) for row in source.execute(table.select()).mappings()]
        for column in table.columns:
            if isinstance(column.type, sa.JSON):
                column.type.none_as_null = True
        if rows and table.name != "alembic_version":
            target.execute(table.insert(), rows)
            if isinstance(rows[-1].get("id"), int):
                serial = sa.func.pg_get_serial_sequence(table.name, "id")
                target.execute(sa.select(sa.func.setval(serial, sa.func.max(table.c.id))))


def test_a_loss_is_noticed():
    assert NAMES
    assert lost({"a": [1, {"b": 2}]}, {"a": [1, {"b": 2, "new": 3}]}) == []
    assert len(lost({"a": [1, {"b": 2}], "c": [1]}, {"a": [1, {}], "c": []})) == 2


@pytest.mark.on_both_databases
@pytest.mark.parametrize("name", NAMES)
def test_it_opens_whole_and_its_games_go_on(name, database_url, tmp_path, monkeypatch, request):
    (file := tmp_path / "rezzed.sqlite").write_bytes(unpacked(f"{name}.sqlite"))
    if database_url.startswith("postgresql"):
        with closing(Database(f"sqlite:///{file}")) as old, closing(Database(database_url)) as new:
            old.run(lambda source: new.run(lambda target: copy_rows(source, target)))
    written = json.loads(unpacked(f"{name}.json"))
    monkeypatch.setattr(sessions, "now", lambda: datetime.fromisoformat(written["at"]))
    hold_the_clocks(monkeypatch)
    request.addfinalizer((server := LiveServer(monkeypatch, database_url)).stop)

    for person in written["people"]:
        with closing(Client(server.url)) as client:
            client.http.cookies["rezzed"] = person["cookie"]
            assert lost(person["told"], told(client)) == []

    then = written["people"][1]["told"]
    with closing(Client(server.url).log_in(then["/me"]["person"]["name"])) as member:
        assert member.ok("POST", "/chat/general", {"text": "Still here"})["id"] > 3
        chat = member.open(then["/me/games"]["finished"][0]["id"]).until("chat")
        assert [line["text"] for line in chat["lines"]] == ["Good luck"]
    for game in then["/me/games"]["finished"]:
        view = None
        for frames in map(keeping.frames, server.database.run(steps.history, game["id"])[1]):
            view = merge(None if frames.whole else view, frames.views.get(Viewer.CORP, {}))
        assert facts(view) == then[game["id"]]["facts"]
    live = [game["id"] for game in then["/me/games"]["unfinished"] if game["status"] == "live"]
    assert len(live) >= 3
    for id in live:
        assert play(server, id, 0, lambda _: False).view(Viewer.CORP).result
