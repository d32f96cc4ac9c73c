"""`rezzed user`, `rezzed backup`, `rezzed copy`, and the options of `rezzed serve`."""

import json
import sqlite3
import threading
from contextlib import closing

import pytest
from typer.testing import CliRunner

from rezzed.cli import app
from rezzed.store.database import Database
from tests.live_server import LiveServer, every_row
from tests.server.client import PASSWORD, Client
from tests.store.lived_in import hold_the_clocks
from tests.store.test_released import NAMES, unpacked


def rezzed(*args, typed=None):
    return CliRunner().invoke(app, [str(arg) for arg in args], input=typed)


@pytest.mark.on_both_databases
def test_admins_are_made_and_unmade_while_the_server_runs(server, client):
    at = "--database", server.database_url
    made = rezzed("user", "add", "Boss", "--admin", "--json", *at, typed=f"{PASSWORD}\n")
    boss = client().log_in("Boss")
    assert json.loads(made.stdout) == {"id": boss.id, "name": "Boss", "admin": True}

    assert "Nobody is registered as 'Kit'" in rezzed("user", "admin", "Kit", *at).output
    kit = client("Kit")
    assert rezzed("user", "admin", "kit", *at).stdout == "Kit is an admin.\n"
    rezzed("user", "admin", "Boss", "--revoke", *at)
    assert boss.refusal("GET", "/admin/acts").startswith("403")
    token = rezzed("user", "reset", "Boss", *at).stdout.strip().partition("#")[2]
    client().ok("POST", "/resets/complete", {"token": token, "password": "a new password"})
    acts = [(act["by"], act["deed"]) for act in reversed(kit.get("/admin/acts"))]
    deeds = ["make_admin", "make_admin", "revoke_admin", "reset_link"]
    assert acts == [(None, deed) for deed in deeds]


@pytest.mark.parametrize(
    ("command", "saying"),
    [
        ("user add Kit", "8 to 200"),
        ("user admin Kit --database sqlite:///{tmp}/typo", "There is no database"),
        ("user reset Kit --database sqlite:///{tmp}/typo", "There is no database"),
        ("serve --database mysql://host/name", "can’t use that kind"),
        ("serve --database rezzed.sqlite", "isn’t a database URL"),
        ("serve --database sqlite:///{tmp}/notes.txt", "not a database"),
        ("serve --database sqlite:///{tmp}/notes.txt/under", "Can’t use the database"),
        ("serve --database postgresql://kit:hunter2@/x?host={tmp}", "Can’t use the database"),
        ("serve --url rezzed.example", "--url must be like"),
        ("serve --redis unix://:hunter2@{tmp}/none", "Can’t use Redis"),
        ("serve --redis hunter2", "give redis://"),
        ("serve --metrics high", "--metrics must be a port"),
        ("copy sqlite:///{tmp}/new --database sqlite:///{tmp}/none", "There is no database"),
        ("serve --smtp smtp://mail.invalid", "needs --mail-from"),
        ("serve --smtp mail.invalid --mail-from a@b.invalid", "Give smtp://"),
        ("backup {tmp}/copy --database sqlite:///{tmp}/none", "There is no database"),
        ("backup {tmp}/notes.txt --database sqlite:///{tmp}/notes.txt", "exists already"),
        ("backup {tmp}/copy --database sqlite:///{tmp}/notes.txt", "not a database"),
        ("backup {tmp}/copy --database postgresql://kit:hunter2@/x?host={tmp}", "pg_dump"),
    ],
)
def test_bad_input_is_refused_with_the_cause(tmp_path, command, saying):
    (notes := tmp_path / "notes.txt").write_text(words := "Not a database. " * 100)
    result = rezzed(*(part.format(tmp=tmp_path) for part in command.split()), typed="short\n")
    assert result.exit_code == 2
    assert saying in " ".join(result.output.split())
    assert "hunter2" not in result.output
    assert (list(tmp_path.iterdir()), notes.read_text()) == ([notes], words)


def test_a_backup_taken_during_play_is_a_whole_site(server, sit, tmp_path, monkeypatch):
    id, corp, _, _ = sit()
    corp.answer("credit")
    done = threading.Event()

    def keep_writing():
        while not done.wait(0.02):
            corp.send(type="order", ask_payment=not corp.view["orders"].get("ask_payment"))
            corp.next()

    (writer := threading.Thread(target=keep_writing)).start()
    result = rezzed(
        "backup", copy := tmp_path / "copy", "--database", server.database_url, "--json"
    )
    done.set()
    writer.join()
    assert json.loads(result.stdout) == {"file": str(copy), "bytes": copy.stat().st_size}
    assert copy.stat().st_mode & 0o077 == 0
    with closing(sqlite3.connect(copy)) as opened:
        assert opened.execute("PRAGMA integrity_check").fetchall() == [("ok",)]

    restored = LiveServer(monkeypatch, f"sqlite:///{copy}")
    with closing(Client(restored.url)) as again:
        again.http.cookies = corp.http.cookies
        again.open(id).next()
        assert again.answer("credit")["patch"]["corp"]["credits"] == 7
    restored.stop()


def test_a_site_moves_from_sqlite_to_postgresql(tmp_path, postgres, monkeypatch, request):
    (file := tmp_path / "old").write_bytes(unpacked(f"{NAMES[-1]}.sqlite"))
    old, new = f"sqlite:///{file}", postgres.empty_database()
    command = "copy", new, "--database", old
    counts = json.loads(rezzed(*command, "--json").stdout)["rows"]
    hold_the_clocks(monkeypatch)
    request.addfinalizer((server := LiveServer(monkeypatch, new)).stop)
    with closing(Database(old)) as original:
        rows = original.look(every_row)
    assert counts == {table: len(each) for table, each in rows.items()}
    assert counts["steps"] > 100
    assert {t: sorted(map(repr, each)) for t, each in server.rows().items()} == {
        t: sorted(map(repr, each)) for t, each in rows.items()
    }
    with closing(Client(server.url).log_in("Admin")) as admin:
        said = admin.ok("POST", "/chat/general", {"text": "Moved"})
    assert said["id"] > max(row.id for row in rows["messages"])

    again = rezzed(*command)
    assert (again.exit_code, "isn’t empty" in " ".join(again.output.split())) == (2, True)
