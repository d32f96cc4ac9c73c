"""Positions with one clearly right play. The bot must find it whatever its seed."""

import pytest

from rezzed.engine import knowledge
from rezzed.engine.terms import Side
from rezzed.testing import Corp, Runner, card, rezzed
from tests.bots.props import advice, take_the_turn
from tests.table.props import HQ, log, pick
from tests.tables import table_at

pytestmark = pytest.mark.parametrize("seed", range(3))
OFFICE = "Offworld Office"
FIVE_POINTS = [OFFICE, "Send a Message"]
GRIP = ["Tread Lightly"] * 4
SHUT = {server: [rezzed("Palisade")] for server in ("HQ", "R&D", "Archives")}


def result(table, side, seed):
    found = take_the_turn(table, side, seed).result
    return found and (found.winner, found.ending)


def seen(table, id):
    """The Runner has accessed it before."""
    game = table.referee.game
    knowledge.learn(game, next(each for each in game.cards if each.id == id), Side.RUNNER)
    table.referee._take_snapshot()
    table.refresh()
    return table


def test_the_corp_scores_out_with_its_last_credits(seed):
    corp = Corp(
        score_area=FIVE_POINTS,
        roots={"Server 1": [card(OFFICE, advancement=1)]},
        hand=["Palisade", "Nico Campaign"],
        credits=3,
    )
    assert result(table_at(corp), "corp", seed) == ("corp", "agenda_points")


def test_the_corp_finds_the_operation_that_makes_the_winning_score(seed):
    corp = Corp(
        score_area=FIVE_POINTS,
        roots={"Server 1": [OFFICE]},
        hand=["Seamless Launch", "Hedge Fund", "Palisade"],
        credits=3,
    )
    assert result(table_at(corp), "corp", seed) == ("corp", "agenda_points")


def test_the_corp_clicks_for_the_credits_that_a_kill_needs(seed):
    corp = Corp(hand=["End of the Line", "Palisade", "Nico Campaign"], credits=1)
    table = table_at(corp, Runner(hand=GRIP[:3], tags=1))
    assert result(table, "corp", seed) == ("corp", "flatline")


def test_the_corp_scores_an_agenda_for_its_damage(seed):
    corp = Corp(
        roots={"Server 1": [card("Orbital Superiority", advancement=1)]}, hand=["Hedge Fund"]
    )
    table = table_at(corp, Runner(hand=GRIP[:3], tags=1))
    assert result(table, "corp", seed) == ("corp", "flatline")


def test_the_corp_opens_with_money_and_ice_on_both_centrals(seed):
    deck = [OFFICE, *["Hedge Fund"] * 4] * 6
    table = table_at(Corp(hand=["Hedge Fund", *["Palisade"] * 3, OFFICE], deck=deck))
    take_the_turn(table, "corp", seed)
    game = table.referee.game
    iced = {card.server.name for card in game.installed()}
    assert (game.corp.credits, iced) == (9, {"HQ", "R&D"})


def test_the_corp_rezzes_the_ice_that_saves_the_game(seed):
    corp = Corp(ice={"Server 1": ["Palisade"]}, roots={"Server 1": [OFFICE]}, credits=3)
    table = table_at(corp, Runner(score_area=FIVE_POINTS), turn="runner")
    pick(table, "run", server=1)
    assert advice(table, seed).what == "Rez Palisade."


def test_the_corp_rezzes_the_ice_that_flatlines(seed):
    table = table_at(Corp(ice={"HQ": ["Karunā"]}, credits=4), Runner(hand=GRIP[:1]), turn="runner")
    pick(table, "run", server=HQ)
    assert advice(table, seed).what == "Rez Karunā."


def test_the_corp_ices_an_open_hq_that_is_full_of_agendas(seed):
    table = table_at(Corp(hand=[OFFICE, OFFICE, "Send a Message", "Palisade"], clicks=1))
    assert advice(table, seed).what == "Install Palisade protecting HQ."


def test_the_runner_takes_the_winning_agenda_from_archives(seed):
    corp = Corp(archives=[card(OFFICE, faceup=True)], hand=["Hedge Fund"] * 5)
    table = table_at(corp, Runner(score_area=FIVE_POINTS, hand=["Sure Gamble"], clicks=1), "runner")
    assert result(table, "runner", seed) == ("runner", "agenda_points")


def test_the_runner_earns_and_installs_what_the_winning_run_needs(seed):
    corp = Corp(
        ice={**SHUT, "Server 1": [rezzed("Palisade")]},
        roots={"Server 1": [card(OFFICE, advancement=2)]},
    )
    runner = Runner(score_area=FIVE_POINTS, hand=["Cleaver", *GRIP], credits=4)
    table = seen(table_at(corp, runner, "runner"), "offworld_office")
    assert result(table, "runner", seed) == ("runner", "agenda_points")


def test_the_runner_contests_an_advanced_card(seed):
    corp = Corp(ice={"Server 1": [rezzed("Palisade")]}, roots={"Server 1": [OFFICE]}, clicks=2)
    table = table_at(corp, Runner(rig=["Cleaver"], hand=GRIP + GRIP[:1]))
    for kind in ("advance", "advance", "pass"):
        pick(table, kind)
    assert take_the_turn(table, "runner", seed).runner.points == 2


def test_the_runner_stays_away_from_a_trap_that_they_know_is_lethal(seed):
    corp = Corp(ice=SHUT, roots={"Server 1": [card("Urtica Cipher", advancement=4)]})
    table = seen(table_at(corp, Runner(hand=GRIP), "runner"), "urtica_cipher")
    assert result(table, "runner", seed) is None
    assert not any("runs Server 1" in line for line in log(table, "runner"))


def test_the_runner_clears_a_tag_before_the_turn_ends(seed):
    runner = Runner(tags=1, credits=1, hand=GRIP, rig=[card("Telework Contract", credit=9)])
    table = table_at(Corp(hand=["Hedge Fund"] * 5, deck=["Hedge Fund"] * 29), runner, "runner")
    assert take_the_turn(table, "runner", seed).runner.tags == 0


def test_the_runner_breaks_the_subroutines_that_would_flatline_them(seed):
    runner = Runner(rig=["Carmen"], hand=GRIP[:1], credits=4)
    table = table_at(Corp(ice={"HQ": [rezzed("Karunā")]}), runner, "runner")
    pick(table, "run", server=HQ)
    assert advice(table, seed).what == "Break 2 subroutines with Carmen, for 4[credit]."


def test_the_runner_does_not_run_into_a_wall_that_they_cannot_break(seed):
    table = table_at(Corp(ice=SHUT), Runner(hand=["Carmen"]), "runner")
    take_the_turn(table, "runner", seed)
    assert not any("runs" in line for line in log(table, "runner"))
