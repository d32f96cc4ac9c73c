"""Writes a lived-in site with this version, and what its people were told, to `released/`.

Run `python -m tests.store.lived_in NAME` once for each new format. Never rewrite an old one."""

import gzip
import json
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest

from rezzed.bots.random_bot import RandomBot
from rezzed.decks.built_in import BUILT_IN
from rezzed.decks.formats import Format
from rezzed.decks.random_deck import random_deck
from rezzed.engine.terms import Side
from rezzed.server import limits
from rezzed.server.games import timekeeper
from rezzed.store import backup, users
from rezzed.store.schema import now
from rezzed.table import pacing
from rezzed.table.view import Viewer
from tests.decks.lists import as_text
from tests.live_server import LiveServer
from tests.server.client import Client

FOLDER = Path(__file__).parent / "released"
THEIR_OWN = ["/me", "/me/decks", "/me/blocks", "/me/games", "/me/record", "/chat/general"]
FOR_ADMINS = ["/admin/reports", "/admin/acts", "/admin/people"]


def facts(view):
    """What a view says of the game, without the wording and layout that may improve."""

    def cards(handles):
        found = (view["cards"][each] for each in handles)
        return [[c.get("id"), c.get("counters", {}), cards(c.get("hosted", []))] for c in found]

    def player(part):
        numbers = ("credits", "clicks", "points", "hand_count", "deck_count")
        zones = {name: cards(part.get(name, [])) for name in ("hand", "discard", "score")}
        return {name: part[name] for name in numbers} | zones

    return {
        "players": [player(view[side]) for side in Side],
        "servers": [
            [s["id"], cards(s.get("ice", [])), cards(s.get("root", []))] for s in view["servers"]
        ],
        "rig": cards(view.get("rig", [])),
        "now": [view["turn"], view.get("waiting"), view.get("run", {}).get("phase")],
        "asked": view.get("prompt", {}).get("topic"),
        "result": view.get("result"),
    }


def told(person):
    paths = THEIR_OWN + (FOR_ADMINS if person.get("/me")["person"].get("admin") else [])
    replies = {path: person.http.get(path).json() for path in paths}
    games = replies["/me/games"]
    for game in games.get("unfinished", []) + games.get("finished", []):
        if game["status"] != "waiting":
            sync = person.open(game["id"]).until("sync")
            replies[game["id"]] = {"facts": facts(sync["view"]), "log": sync["log"]}
            person.socket.close()
    return replies


def play(server, id, seed, until):
    """Through the room, so that each move is stored."""
    bot = RandomBot(Random(seed))

    def move(table):
        view = table.view(Viewer(seat := table.referee.decision.seat))
        return table.submit(seat, bot.answer(view)) if view.prompt else table.resume()

    room = server.call(server.site.rooms.get(id))
    while room.play.table.referee.decision and not until(room.play.table):
        server.call(room.move(move))
    return room.play.table


def hold_the_clocks(patch):
    patch.setattr(timekeeper, "BOT_SECONDS", 3600)
    patch.setattr(timekeeper, "GRACE_SECONDS", 3600)
    patch.setattr(pacing, "BEAT_SECONDS", 3600)
    patch.setattr(limits, "UNBEGUN_DAYS", 100_000)
    patch.setattr(limits, "MAX_SOCKETS_PER_PERSON", 100)


def _live_in(server):
    admin, member, guest, pest = (Client(server.url) for _ in range(4))
    server.database.run(users.change, admin.register("Admin").id, is_admin=True)
    member.register("Mémber 🎲", email="member@example.invalid")
    member.ok("PATCH", "/me", {"pronouns": "they/them", "settings": {"ask_payment": True}})
    for person in (member, guest.guest("Null")):
        person.ok("POST", "/me/decks", {"text": as_text(BUILT_IN["boosted_corp"]), "name": "Mine"})
        person.ok("POST", "/chat/general", {"text": "<b>שלום</b> undefined"})
    line = pest.guest("Pest").ok("POST", "/chat/general", {"text": "Spam"})["id"]
    member.ok("POST", "/reports", {"line": line, "reason": "Spam"})
    member.ok("PUT", f"/me/blocks/{pest.id}")
    admin.ok("PUT", f"/admin/people/{pest.id}/sanctions/ban", {"reason": "Spam"})

    def mid_run(table):
        view = table.view(Viewer.CORP)
        return view.turn > 6 and view.run and table.referee.answers

    for seed, kind in enumerate(["casual", "strict", "sealed", "casual", "casual"]):
        corp, runner = (as_text(random_deck(side, Format.CASUAL, Random(seed))) for side in Side)
        server.fix_shuffles(seed.to_bytes(32))
        terms = {"kind": kind, "title": f"Game {seed}", "password": "secret" * (seed == 1)}
        id = member.create(deck={"text": corp}, **terms).json()["id"]
        guest.join(id, deck={"text": runner}, password="secret")
        guest.ok("POST", f"/games/{id}/chat", {"text": "Good luck"})
        play(server, id, seed, mid_run if seed < 4 else lambda _: False)
    guest.create("runner", "bot")
    member.create(title="Anyone?", password="secret", spectators="open_hands", timed=True)
    return [admin, member, guest, pest]


def write(name):
    with TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        hold_the_clocks(patch)
        server = LiveServer(patch, f"sqlite:///{folder}/site")
        people = _live_in(server)
        server.restart()
        record = [{"cookie": each.http.cookies["rezzed"], "told": told(each)} for each in people]
        (finished,) = people[1].get("/me/games")["finished"]
        replay = people[1].http.get(f"/replays/{finished['id']}").content
        server.stop()
        backup.copy(Path(folder, "site"), copy := Path(folder, "copy"))
        written = {"at": now().isoformat(), "people": record}
        files = {
            "sqlite": copy.read_bytes(),
            "json": json.dumps(written).encode(),
            "replay": replay,
        }
        for suffix, data in files.items():
            with (FOLDER / f"{name}.{suffix}.gz").open("xb") as file:
                file.write(gzip.compress(data))


if __name__ == "__main__":
    write(sys.argv[1])
