import gzip
import json
from copy import deepcopy
from random import Random

import msgspec
import pytest

from rezzed.bots.random_bot import RandomBot
from rezzed.engine.state.game_state import freeze
from rezzed.engine.terms import CORP
from rezzed.server import limits
from rezzed.server.games import timekeeper
from rezzed.table import journal, pacing
from rezzed.table.messages import Command
from rezzed.table.view import Viewer
from tests.store.lived_in import FOLDER
from tests.store.test_released import lost
from tests.table.test_any_correction import move_on
from tests.views import lines, merge


class Played:
    """Forty steps, with a correction and an undo among them, and then a concession."""

    def __init__(self, server, client):
        self.corp, self.runner = client(), client()
        server.fix_shuffles(bytes(32))
        self.id = self.corp.create(title="Final").json()["id"]
        self.runner.join(self.id)
        room, bot = server.room(self.id), RandomBot(Random(1))
        self.states, self.syncs = [], []

        def note():
            table = server.table(self.id)
            self.states.append(freeze(table.referee.game.state))
            self.syncs.append(json.loads(msgspec.json.encode(table.sync(Viewer.RUNNER))))

        note()
        for step in range(40):
            text = {9: "/credit 30", 10: "/undo", 20: "/summon Ping"}.get(step)
            server.call(
                room.move(
                    lambda t, text=text: t.submit(CORP, Command(text)) if text else move_on(t, bot)
                )
            )
            note()
        assert self.corp.refusal("GET", f"/replays/{self.id}") == "409 The game isn’t over."
        self.corp.open(self.id).concede()
        self.file = self.corp.get(f"/replays/{self.id}")


@pytest.fixture
def played(server, client, monkeypatch):
    monkeypatch.setattr(pacing, "BEAT_SECONDS", 600)
    monkeypatch.setattr(timekeeper, "BOT_SECONDS", 600)
    return Played(server, client)


def test_it_shows_each_step_as_it_was_shown_then(played):
    view, log = None, []
    for frame, sync in zip(played.file["frames"], played.syncs, strict=False):
        view = merge(view, frame["views"].get("runner", {}))
        log += frame["log"].get("runner", [])
        assert (view, log) == (merge(None, sync["view"]), sync["log"])
    assert len(played.file["frames"]) == len(played.syncs) + 1


@pytest.mark.on_both_databases
def test_it_is_private_until_it_is_shared_and_can_be_made_so_again(played, client):
    outsider, path = client(), f"/games/{played.id}/share"
    assert "private" in outsider.refusal("GET", f"/replays/{played.id}")
    link = played.runner.ok("POST", path)["id"]
    assert outsider.get(f"/replays/{link}") == played.file
    assert played.id not in str(played.file)
    assert "private" in outsider.refusal("GET", f"/replays/{played.id}")
    played.corp.ok("DELETE", path)
    assert outsider.refusal("GET", f"/replays/{link}").startswith("404")


def fork(person, id, step, side="corp", opponent="bot"):
    body = {"step": step, "side": side, "opponent": opponent}
    return person.ok("POST", f"/replays/{id}/fork", body)["id"]


@pytest.mark.on_both_databases
def test_a_fork_is_exactly_that_moment_even_from_a_file(server, played, client, monkeypatch):
    monkeypatch.setattr(limits, "REPLAYS", limits.REQUESTS)
    other = client().guest()
    uploaded = other.ok("POST", "/replays", played.file)["id"]
    for step in range(0, 41, 1 if server.database.file else 10):
        person, id = (other, uploaded) if step % 2 else (played.corp, played.id)
        assert (
            freeze(server.table(fork(person, id, step)).referee.game.state) == played.states[step]
        )
    late = {"step": 41, "side": "corp"}
    assert "earlier moment" in other.refusal("POST", f"/replays/{uploaded}/fork", late)
    assert "only 42 steps" in other.refusal(
        "POST", f"/replays/{uploaded}/fork", late | {"step": 99}
    )


def test_a_friend_joins_a_fork_which_lasts_counts_for_nothing_and_can_be_forked(
    server, played, client
):
    id, friend = fork(played.corp, played.id, 25, "runner", "person"), client()
    assert "decks of its replay" in friend.join(id, "corp").json()["detail"]
    assert friend.join(id, deck=None).json()["you"] == "corp"
    server.restart()
    friend.open(id).concede()
    assert friend.get("/me/record")["against_people"]["by_side"] == []
    assert freeze(server.table(fork(friend, id, 0)).referee.game.state) == played.states[25]


def test_against_oneself_the_seat_follows_the_move(played):
    both = played.corp.open(id := fork(played.corp, played.id, 0, opponent="self"))
    assert both.until("sync")["view"]["corp"]["hand"]
    both.answer("keep")
    assert both.until("presence")["game"]["you"] == "runner"
    assert "hand" not in both.next()["view"]["corp"]
    assert "Runner keeps" in str(lines(both.answer("keep")))
    assert [game["id"] for game in both.get("/me/games")["unfinished"]] == [id]


def test_after_the_rules_change_it_can_be_watched_but_not_forked(played, monkeypatch):
    monkeypatch.setattr(journal, "crc32", lambda _: 0)
    assert played.corp.get(f"/replays/{played.id}") == played.file
    refusal = played.corp.refusal("POST", f"/replays/{played.id}/fork", {"step": 9, "side": "corp"})
    assert "rules as they are now" in refusal


def changed(file, path, value):
    *way, last = path
    at = copy = deepcopy(file)
    for key in way:
        at = at[key]
    at[last] = value
    return copy


def test_a_wrong_file_is_refused_with_the_cause(played, monkeypatch):
    monkeypatch.setattr(limits, "UPLOADS", limits.REQUESTS)
    first = "frames", 0, "views", "open"
    for path, value, saying in [
        (["format"], "deck", "isn’t a Rezzed replay"),
        (["version"], 99, "later version"),
        ([*first, "rig"], [[0, 9]], "items that aren’t there"),
        (["frames"], [], "1 to 10,000 steps"),
        (["frames", 0, "whole"], "yes", "isn’t a whole"),
        (["frames", 0, "views"], {}, "isn’t a whole"),
        ([*first, "corp", "credits"], "<b>", "isn’t a whole"),
        ([*first, "cards", "c1", "hosted"], ["c1"], "host each other"),
        ([*first, "rig"], ["c1"] * 100_000, "too large"),
        (["deal", "key"], "", "isn’t a whole"),
        (["frames", 1, "answers", 0, 0, 2, 0], 2**70, "isn’t a whole"),
        (["frames", 10, "answers", 0, 0, 0, 3, "amount"], 10**9, "isn’t a whole"),
    ]:
        assert saying in played.corp.refusal("POST", "/replays", changed(played.file, path, value))
    for data in (b"", b"\xff", b"[" * 100_000, json.dumps(played.file).encode()[:-9]):
        assert played.corp.http.post("/replays", content=data).status_code == 400
    large = played.corp.http.post("/replays", content=b" " * (limits.MAX_REPLAY_BYTES + 1))
    assert "8,388,608 bytes" in large.json()["detail"]


def test_a_file_that_lies_can_be_watched_but_not_forked(played):
    for path, value, saying in [
        (["deal", "lineups", "corp", "deck", 0], "?ice", "a card that this site doesn’t"),
        (["deal", "lineups"], {}, "no usable Corp deck"),
        (["frames", 1, "answers", 0, 0, 0, 3], ["play #999"], "can’t be reached"),
    ]:
        id = played.corp.ok("POST", "/replays", changed(played.file, path, value))["id"]
        body = {"step": 30, "side": "corp"}
        assert saying in played.corp.refusal("POST", f"/replays/{id}/fork", body)


@pytest.mark.on_both_databases
def test_every_released_file_opens_and_only_the_latest_uploads_are_kept(client, monkeypatch):
    monkeypatch.setattr(limits, "UPLOADS_KEPT", 1)
    kit, files = client().guest(), sorted(FOLDER.glob("*.replay.gz"))
    assert files
    for file in files:
        was = json.loads(gzip.decompress(file.read_bytes()))
        older, newer = (kit.ok("POST", "/replays", was)["id"] for _ in range(2))
        assert lost(was, kit.get(f"/replays/{newer}")) == []
        assert kit.refusal("GET", f"/replays/{older}").startswith("404")
