"""A bad message gets a clear error, reaches no one else, and changes nothing."""

import json

import pytest
from websockets.exceptions import ConnectionClosed

from rezzed.engine.state.game_state import freeze
from rezzed.server import limits
from rezzed.testing import Corp


class Game:
    def __init__(self, server, sit):
        self.id, self.corp, self.runner, self.spectator = sit(
            Corp(hand=["Hedge Fund", "Government Subsidy"])
        )
        self.table = server.table(self.id)
        self.everyone = self.corp, self.runner, self.spectator
        self.first = self.answer("credit")
        self.corp.socket.send(json.dumps(self.first))
        for each in self.everyone:
            assert each.next()["type"] == "update"

    def answer(self, start, **changes):
        number = self.corp.view["prompt"]["number"]
        return {"type": "answer", "prompt": number, "picks": [self.corp.choice(start)]} | changes

    def truth(self):
        referee = self.table.referee
        self.table.refresh()  # So that changed orders would show in the views.
        syncs = [self.table.sync(viewer) for viewer in self.table.viewers]
        return freeze(referee.game.state), referee.decision, syncs

    def refuses(self, sender, message, saying):
        before = self.truth()
        sender.socket.send(json.dumps(message) if isinstance(message, dict) else message)
        reply = sender.next()
        assert reply["type"] == "error"
        assert saying in reply["message"]
        assert self.truth() == before
        # The very next thing that anyone gets is the result of an honest move.
        self.corp.socket.send(json.dumps(self.answer("credit")))
        assert [each.next()["patch"]["corp"]["credits"] for each in self.everyone] == [7, 7, 7]


@pytest.fixture
def game(server, sit):
    return Game(server, sit)


def test_a_changed_cost(game):
    game.refuses(game.corp, game.answer("play", cost=0), "unknown field `cost`")


def test_a_play_that_it_was_told_it_cannot_afford(game):
    (greyed,) = [
        c for c in game.corp.view["prompt"]["choices"] if "Costs 10" in c.get("refusal", "")
    ]
    game.refuses(game.corp, game.answer("play", picks=[greyed["id"]]), "Costs 10")


def test_card_data_in_place_of_a_choice(game):
    forged = game.answer("play", picks=[{"id": "hedge_fund", "cost": 0}])
    game.refuses(game.corp, forged, "Expected `str`")


def test_another_seats_answer(game):
    game.refuses(game.runner, game.answer("credit"), "isn’t your decision")


def test_a_claim_to_be_the_other_seat(game):
    game.refuses(game.runner, game.answer("credit", seat="corp"), "unknown field `seat`")


def test_a_repeat(game):
    game.refuses(game.corp, game.first, "different prompt")


@pytest.mark.parametrize("number", [0, -1, 3, 10**30])
def test_a_stale_or_early_number(game, number):
    game.refuses(game.corp, game.answer("draw", prompt=number), "different prompt")


@pytest.mark.parametrize("pick", ["play c999", "play hedge_fund", "play #2", "", "pass"])
def test_an_unknown_handle_or_choice(game, pick):
    game.refuses(game.corp, game.answer("play", picks=[pick]), "not one of the choices")


@pytest.mark.parametrize("picks", [[], ["credit", "credit"], ["credit", "draw"]])
def test_the_wrong_number_of_picks(game, picks):
    game.refuses(game.corp, game.answer("credit", picks=picks), "Pick 1")


def test_a_spectators_move(game):
    game.refuses(game.spectator, game.answer("credit"), "Spectators can only watch")


@pytest.mark.parametrize("message", [{"type": "concede"}, {"type": "order", "wait": True}])
def test_anything_else_from_a_spectator(game, message):
    game.refuses(game.spectator, message, "Spectators can only watch")


@pytest.mark.parametrize(
    "frame",
    [
        '{"type": "answer", "prompt": 2',
        "",
        "null",
        "[]",
        "{}",
        '{"type": "update", "number": 1, "patch": {}}',
        '{"type": "answer", "prompt": "2", "picks": ["credit"]}',
        '{"type": "aim", "subroutines": ["\\ud800"]}',
        '{"deep": ' + "[" * 5000,
        b"\xff\xfe\x00",
        b'{"type": "aim", "subroutines": ["\xff"]}',
    ],
    ids=lambda frame: repr(frame[:30]),
)
def test_malformed_json(game, frame):
    game.refuses(game.corp, frame, "can’t be read")


@pytest.mark.parametrize(
    ("sender", "message", "saying"),
    [
        ("corp", {"type": "quote", "prompt": 2, "server": -1}, "Only the Runner"),
        ("runner", {"type": "quote", "prompt": 0, "server": -1}, "isn’t your decision"),
        ("runner", {"type": "go", "route": 0}, "isn’t your decision"),
        ("runner", {"type": "aim", "subroutines": ["end"]}, "isn’t your decision"),
        ("corp", {"type": "mark", "prompt": 2, "broken": []}, "only while subroutines"),
        ("corp", {"type": "skip", "prompt": 2}, "only while subroutines"),
        ("corp", {"type": "fire", "card": "c999", "subroutine": "end"}, "no such card"),
        ("corp", {"type": "fire", "card": "c1", "subroutine": "end"}, "rezzed ice"),
        ("corp", {"type": "reply", "proposal": 1, "agreed": True}, "no longer waiting"),
        ("runner", {"type": "secret", "card": "c1", "order": "rez", "on": True}, "no such order"),
        ("runner", {"type": "order", "no_action": True}, "the Corp’s"),
        ("runner", {"type": "order", "stops": {"encounter": False}}, "always stops"),
        ("corp", {"type": "order", "stops": {"lunch": True}}, "can’t be read"),
    ],
)
def test_an_order_plan_or_correction_that_is_not_theirs_to_give(game, sender, message, saying):
    game.refuses(getattr(game, sender), message, saying)


def test_a_message_past_the_size_limit(game):
    game.refuses(game.corp, " " * (limits.MAX_MESSAGE_BYTES + 1), "16,384 bytes")


def test_a_far_larger_one_closes_the_socket(game):
    before = game.truth()
    game.corp.socket.send(" " * 5 * limits.MAX_MESSAGE_BYTES)
    with pytest.raises(ConnectionClosed, match="1009"):
        game.corp.next()
    assert game.truth() == before
