"""Games against the bot, hints, lessons, and playing both sides."""

import os
import signal
from multiprocessing import active_children

import pytest

from rezzed.bots.standard.bot import Advice
from rezzed.decks.built_in import STARTER_CORP, STARTER_RUNNER
from rezzed.server.games import lessons, thinkers, timekeeper
from rezzed.server.games.thinkers import Thinkers
from rezzed.table.table import Table

AU_CO = {"built_in": "worlds_2025_corp_au_co"}
ESA = {"built_in": "worlds_2025_runner_esa_afontov"}


@pytest.fixture(autouse=True)
def _no_pause(monkeypatch):
    monkeypatch.setattr(timekeeper, "BOT_SECONDS", 0)


def at_a_prompt(player, id):
    player.open(id).next()
    while "prompt" not in player.view:
        player.next()
    return player


def test_the_bots_deck_suits_the_players_unless_one_is_given(client):
    def identity(**terms):
        return client().create("runner", "bot", **terms).json()["corp"]["identity"]

    assert identity() == STARTER_CORP.identity
    assert identity(deck=ESA).startswith(("au_co", "epiphany"))
    of_2016 = ("nbn_controlling", "sync_everything")
    assert identity(deck={"built_in": "worlds_2016_runner_maxx"}).startswith(of_2016)
    assert identity(opponent_deck=AU_CO).startswith("au_co")


@pytest.mark.parametrize(
    ("opponent", "deck", "why"),
    [
        ("bot", ESA, "That is a Runner deck"),
        ("person", AU_CO, "picks their own deck"),
        ("self", None, "give both decks"),
    ],
)
def test_a_wrong_second_deck_is_refused(client, opponent, deck, why):
    assert why in client().create("runner", opponent, opponent_deck=deck).json()["detail"]


def test_a_hint_is_an_answer_with_a_reason_and_is_the_same_when_asked_again(client):
    player = client()
    id = player.create("corp", "bot", bot="easy").json()["id"]
    at_a_prompt(player, id)
    hint = player.ok("POST", f"/games/{id}/hint")
    assert hint == player.ok("POST", f"/games/{id}/hint")
    assert (hint["what"], hint["picks"]) in (("Keep.", ["keep"]), ("Mulligan.", ["mulligan"]))
    assert "opening hand" in hint["why"]


def test_there_is_no_hint_with_nothing_to_decide(client, monkeypatch):
    monkeypatch.setattr(timekeeper, "BOT_SECONDS", 600)
    player = client()
    id = player.create("runner", "bot").json()["id"]
    assert player.ok("POST", f"/games/{id}/hint") is None


def test_the_bot_thinks_in_another_process_and_outlives_its_death(client):
    before, player = set(active_children()), client()
    id = player.create("runner", "bot").json()["id"]
    at_a_prompt(player, id)
    (worker,) = set(active_children()) - before
    os.kill(worker.pid, signal.SIGKILL)
    assert player.ok("POST", f"/games/{id}/hint")["picks"]


@pytest.mark.parametrize("advice", [None, Advice(("nonsense",), "", "")])
def test_a_bot_that_fails_still_moves(client, monkeypatch, advice):
    async def ask(self, question):
        return advice  # With None, reading it raises.

    monkeypatch.setattr(Thinkers, "ask", ask)
    player = client()
    at_a_prompt(player, player.create("runner", "bot").json()["id"])
    assert player.view["prompt"]["topic"] == "mulligan"


def test_a_play_that_the_rules_raise_on_is_not_tried_for_ever(client, monkeypatch):
    async def ask(self, question):
        return Advice(("raises",), "", "")

    def answer(table, keys):
        return 1 // 0 if keys == ("raises",) else whole(table, keys)

    whole = Table.answer
    monkeypatch.setattr(Thinkers, "ask", ask)
    monkeypatch.setattr(Table, "answer", answer)
    player = client()
    id = player.create("runner", "bot").json()["id"]
    player.open(id).next()
    while "prompt" not in player.view:
        player.receive()
    assert player.view["prompt"]["topic"] == "mulligan"


def test_too_many_waiting_hints_are_refused(client, monkeypatch):
    monkeypatch.setattr(thinkers, "_MOST_HINTS", 0)
    player = client()
    id = player.create("corp", "bot").json()["id"]
    assert player.refusal("POST", f"/games/{id}/hint").startswith("429 The bot is busy")


def test_one_person_plays_both_sides_and_it_is_not_on_their_record(client):
    player = client()
    game = player.create("runner", "self", opponent_deck=AU_CO).json()
    assert (game["status"], game["you"]) == ("live", "corp")
    at_a_prompt(player, game["id"]).answer("keep")
    player.until("presence", lambda message: message["game"]["you"] == "runner")
    player.send(type="concede")
    player.until("presence", lambda message: message["game"]["status"] == "finished")
    assert "au_co" not in str(player.get("/me/record"))


@pytest.mark.parametrize("side", ["corp", "runner"])
def test_a_lesson_is_the_starter_decks_stacked_and_outlasts_a_restart(server, client, side):
    player = client().guest("Learner")
    id = player.ok("POST", "/lessons", {"side": side})["id"]
    server.restart()
    view = at_a_prompt(player, id).view
    hand = {view["cards"][handle]["id"] for handle in view[side]["hand"]}
    assert hand == set(lessons._TOPS[side][side].split()[:5])
    assert view[side]["points_to_win"] == 4
    cards = sorted(each.id for each in server.table(id).referee.game.cards)
    whole = [id for d in (STARTER_CORP, STARTER_RUNNER) for id in (d.identity, *d.lineup().deck)]
    assert cards == sorted(whole)
