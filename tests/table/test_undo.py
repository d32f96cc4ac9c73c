import re
from random import Random

import msgspec
import pytest

from rezzed.bots.random_bot import RandomBot
from rezzed.engine.decision import Refused
from rezzed.engine.state.game_state import freeze
from rezzed.engine.terms import Side
from rezzed.table import journal
from rezzed.table.messages import Answer, Command, Reply
from rezzed.table.view import Viewer
from rezzed.testing import Corp, Runner
from tests.table.props import CORP, HQ, RUNNER, asked, command, log, pick
from tests.table.test_any_correction import SEEDS, any_command, move_on, new_table, with_agreement
from tests.table.test_keeping import Shelf
from tests.tables import table_at


def reply(table, agreed):
    proposal = table.view(CORP).proposal
    return table.submit(proposal.by.opponent, Reply(proposal.number, agreed))


def corp_has(table):
    corp = table.view(CORP).corp
    return corp.credits, corp.clicks, corp.hand_count


@pytest.mark.parametrize("kind", ["casual", "strict"])
def test_it_is_free_while_nothing_has_been_seen_or_chosen(kind):
    table = table_at(Corp(hand=["Ping"]), kind=kind)
    stale = asked(table)[1].number
    pick(table, "credit")
    pick(table, "install", server=HQ)
    command(table, CORP, "/undo")
    assert corp_has(table) == (6, 2, 1)
    command(table, CORP, "/undo")
    assert corp_has(table) == (5, 3, 1)
    assert log(table, RUNNER)[-1] == "Corp undoes their last decision."
    with pytest.raises(Refused, match="different prompt"):
        table.submit(Side.CORP, Answer(stale, ["credit"]))
    with pytest.raises(Refused, match="nothing of that kind"):
        command(table, CORP, "/undo")


@pytest.mark.parametrize("play", ["draw", "play", "/shuffle", "/peek", "/roll 6"])
def test_after_anything_is_seen_or_random_it_needs_agreement(play):
    table = table_at(Corp(hand=["Hedge Fund"]))
    before = freeze(table.referee.game.state)
    command(table, CORP, play) if "/" in play else pick(table, play)
    for agreed in (False, True):
        command(table, CORP, "/undo")
        assert "has been seen or something was random" in table.view(RUNNER).proposal.text
        reply(table, agreed)
        assert (freeze(table.referee.game.state) == before) is agreed


def test_after_the_opponent_has_chosen_it_needs_agreement():
    table = table_at(Corp(ice={"HQ": ["Ping"]}), Runner(), turn="runner")
    pick(table, "run", server=HQ)
    command(table, RUNNER, "/undo-click")
    assert table.view(RUNNER).run is None
    pick(table, "run", server=HQ)
    pick(table, "pass")
    command(table, RUNNER, "/undo-click")
    assert table.view(CORP).proposal.text.endswith("Since then, the Corp has had 1 decision.")


def test_in_a_sealed_beat_it_needs_agreement_whether_or_not_the_corp_has_answered():
    asked_for = []
    for answers in (True, False):
        table = table_at(Corp(ice={"HQ": ["Ping"]}), Runner(), turn="runner", kind="sealed")
        pick(table, "run", server=HQ)
        if answers:
            pick(table, "rez")
        asked_for.append(command(table, RUNNER, "/undo")[RUNNER].patch["proposal"])
    assert asked_for[0] == asked_for[1]


def test_what_was_seen_stays_seen_after_an_agreed_undo():
    shelf = Shelf(table_at())
    for kind in ("credit", "draw"):
        shelf.store(pick(shelf.table, kind))
    shelf.store(command(shelf.table, CORP, "/undo"))
    shelf.store(reply(shelf.table, True))
    command(shelf.reopen(), CORP, "/undo-turn")
    assert "has been seen" in shelf.table.view(RUNNER).proposal.text


def test_a_click_and_a_turn():
    table = table_at(Corp(deck=["Ping"] * 9), Runner(), turn="runner")
    for _ in range(4 + 2):
        pick(table, "credit")
    command(table, CORP, "/credit 20")
    command(table, CORP, "/undo-click")
    assert corp_has(table) == (6, 2, 1)
    command(table, CORP, "/undo-turn")
    assert corp_has(table) == (5, 3, 1)
    command(table, RUNNER, "/undo-turn")
    reply(table, True)
    assert (table.view(RUNNER).runner.clicks, corp_has(table)) == (4, (5, 0, 0))


def test_an_undo_outlasts_a_reload_and_can_reach_back_past_one():
    shelf = Shelf(table_at())
    for _ in range(2):
        shelf.store(pick(shelf.table, "credit"))
    for left in ((6, 2, 0), (5, 3, 0)):
        shelf.store(command(shelf.reopen(), CORP, "/undo"))
        assert corp_has(shelf.reopen()) == left


def test_it_is_refused_past_an_upgrade_that_changed_the_rules(monkeypatch):
    shelf = Shelf(table_at())
    for _ in range(2):
        shelf.store(pick(shelf.table, "credit"))
    monkeypatch.setattr(journal, "crc32", lambda _: 0)
    with pytest.raises(Refused, match="An upgrade"):
        command(shelf.reopen(), CORP, "/undo")
    assert corp_has(shelf.table) == (7, 1, 0)


def looks(table):
    """The state and the views. Handles and prompt numbers are never reused, and no beat runs."""
    found = [freeze(table.referee.game.state)]
    for viewer in table.viewers:
        view = msgspec.to_builtins(table.view(viewer))
        for passing in ("number", "beat"):
            view.get("prompt", {}).pop(passing, None)
        for passing in ("plan", "orders"):
            view.pop(passing, None)
        names = {handle: f"card{n}" for n, handle in enumerate(view["cards"])}
        found.append(re.sub(r"\bc\d+\b", lambda m, names=names: names[m[0]], str(view)))
    return found


@pytest.mark.parametrize("seed", SEEDS)
def test_any_undo_gives_exactly_the_earlier_state_and_views_and_play_goes_on(seed):
    random = Random(seed)
    table, bot, earlier, undone = new_table(random), RandomBot(random), {}, 0
    while decision := table.referee.decision:
        earlier.setdefault(decision.number, looks(table))
        seat, chance = random.choice(list(Side)), random.random()
        if (chance < 0.04 and undone < 25) or (decision.number > 5 and not undone):
            for _ in range(random.choice([1, 1, 2, 12])):
                name = random.choice(["/undo", "/undo-click", "/undo-turn"])
                if not isinstance(with_agreement(table, seat, Command(name)), str):
                    back = table.referee.decision.number
                    assert back < decision.number
                    assert looks(table) == earlier[back]
                    earlier = {number: each for number, each in earlier.items() if number <= back}
                    undone += 1
        elif chance < 0.08 and undone:  # A correction could end the game before any undo.
            with_agreement(table, seat, any_command(random, table.view(Viewer(seat))))
        else:
            move_on(table, bot)
    assert undone
