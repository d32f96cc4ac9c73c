"""Situations that other software has got wrong, numbered by their row in the list."""

from datetime import date
from random import Random

import msgspec
import pytest

from rezzed.cards import LIBRARY
from rezzed.cards.vocabulary import facts
from rezzed.decks import formats
from rezzed.decks.legality import problems
from rezzed.decks.lists.reading import read
from rezzed.decks.random_deck import random_deck
from rezzed.engine.decision import Refused
from rezzed.engine.state.game_state import freeze
from rezzed.engine.terms import Side
from rezzed.table.messages import Answer, Reply
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip
from tests.cards.runs import gets_in, meet, run_through
from tests.engine.props import (
    asset,
    corp_turn,
    happened,
    kinds_that_happened,
    log,
    runner_turn,
)
from tests.shared import needs_shared
from tests.table.props import (
    CORP,
    HQ,
    RND,
    RUNNER,
    SPECTATOR,
    asked,
    command,
    everything_sent,
    pick,
)
from tests.tables import table_at


def test_case_1_the_corp_can_take_the_toll_and_then_end_the_run():
    root = [rezzed("Anoetic Void"), rezzed("Manegarm Skunkworks")]
    corp, runner = runner_turn(Corp(hand=["Tithe", "Ping"], roots={"R&D": root}))
    runner.run("R&D")
    corp.choose("Manegarm Skunkworks")
    runner.choose("5[credit]")
    corp.accept()
    assert (runner.credits, runner.running, runner.accessed) == (0, None, [])


def test_case_2_a_run_ended_at_the_approach_pays_nothing_for_success():
    for answer, succeeded, credits in (("yes", 0, 3), ("no", 1, 8)):
        corp, runner = runner_turn(
            Corp(hand=["Tithe", "Ping"], roots={"R&D": [rezzed("Anoetic Void")]}),
            Runner(hand=["Dirty Laundry"]),
        )
        runner.play("Dirty Laundry")
        runner.choose("R&D")
        corp.choose(answer)
        runner.finish_run()
        assert (len(happened(runner, facts.RunSuccessful)), runner.credits) == (succeeded, credits)
        assert (corp.credits, len(corp.archives)) == ((5, 0) if succeeded else (3, 2))


def test_case_3_tao_can_swap_ice_that_was_installed_after_his_trigger_was_met():
    corp, runner = corp_turn(
        Corp(
            deck=["Pharos", "Hedge Fund"],
            ice={"HQ": ["Tithe"]},
            roots={"Server 1": [card("Eminent Domain", advancement=3)]},
        ),
        Runner(identity="Tāo Salonga"),
    )
    corp.score("Eminent Domain")
    corp.accept()
    corp.choose("Pharos")
    corp.choose("R&D")
    runner.accept()
    assert (corp.ice("HQ"), corp.ice("R&D")) == (["Pharos"], ["Tithe"])


def test_case_4_banner_stops_only_the_subroutines_that_end_the_run():
    corp, runner = meet(
        "Brân 1.0",
        Corp(hand=["Tithe"], ice={"R&D": ["Ping"]}),
        Runner(rig=["Banner", card("Leech", virus=1)]),
    )
    runner.use("Leech")
    runner.use("Banner")
    corp.choose("Tithe")
    corp.choose()  # To trash no ice first.
    assert (corp.ice("R&D"), corp.credits) == (["Brân 1.0", "Tithe", "Ping"], 5)
    assert (gets_in(runner), len(happened(runner, facts.SubroutineResolved))) == (True, 3)


def test_case_5_each_agenda_in_archives_is_stolen_and_hurts():
    _, runner = runner_turn(
        Corp(identity="Jinteki: Personal Evolution", archives=["Hostile Takeover"] * 3), grip(3)
    )
    run_through(runner, "Archives")
    assert (runner.points, runner.hand) == (3, [])
    assert (
        kinds_that_happened(runner, facts.Stolen, facts.DamageDone)
        == [facts.Stolen, facts.DamageDone] * 3
    )


def test_case_6_an_upgrade_rezzed_during_light_the_fire_is_blank_and_then_trashed():
    corp, runner = runner_turn(
        Corp(roots={"Server 1": ["Manegarm Skunkworks"]}), grip(1, rig=["Light the Fire!"])
    )
    runner.use("Light the Fire!")
    corp.rez("Manegarm Skunkworks")
    runner.finish_run()
    assert (runner.credits, runner.clicks, corp.archives) == (5, 3, ["Manegarm Skunkworks"])
    assert len(happened(runner, facts.RunSuccessful)) == 1


def test_case_7_the_runner_may_refuse_an_ambush_that_is_installed_in_mid_breach():
    for answer, later in (("yes", ["Byte!"]), ("no", [])):
        corp, runner = runner_turn(
            Corp(
                identity="Poétrï Luxury Brands",
                hand=["Byte!"],
                ice={"Server 1": ["Tithe"]},
                roots={"Server 1": ["Offworld Office"]},
            ),
            grip(3),
        )
        runner.run("Server 1")
        runner.steal()
        corp.choose("Byte!")
        corp.choose("Server 1")
        runner.choose(answer)
        assert (corp.root("Server 1"), runner.accessed) == (["Byte!"], ["Offworld Office", *later])
        assert runner.running == ("Server 1" if later else None)


def test_case_8_charlotte_can_spend_the_counter_that_la_costa_has_just_placed():
    root = [rezzed("Charlotte Caçador"), rezzed("La Costa Grid")]
    corp, runner = runner_turn(Corp(deck=["Tithe", "Ping", "Sprint"], roots={"Server 1": root}))
    runner.end_turn()
    corp.choose("Charlotte Caçador")
    assert (corp.card("Charlotte Caçador").counters("advancement"), corp.hand) == (1, [])
    corp.accept()
    assert (corp.credits, corp.hand) == (9, ["Tithe", "Ping"])
    assert corp.card("Charlotte Caçador").counters("advancement") == 0


def test_case_9_the_runner_can_shed_a_tag_between_two_quick_actions():
    table = table_at(
        Corp(credits=6, hand=["Bigger Picture", "End of the Line", "End of the Line"]),
        grip(5, tags=1, rig=["No Free Lunch"]),
    )

    def announce(operation):
        pick(table, "play", operation)
        viewer, prompt = asked(table)
        assert (viewer, prompt.window) == (RUNNER, "before_action")
        with pytest.raises(Refused):
            table.submit(Side.CORP, Answer(prompt.number, ["pass"]))

    announce("bigger_picture")
    pick(table, "pass")
    pick(table, asked(table)[1].choices[0].id)  # To give a second tag.
    announce("end_of_the_line")
    pick(table, "pass")
    announce("end_of_the_line")
    pick(table, "use:lie_low")
    view = table.view(CORP)
    assert (view.runner.tags, view.runner.hand_count) == (0, 1)
    assert (view.corp.clicks, view.corp.credits, view.corp.hand_count) == (1, 3, 1)
    with pytest.raises(Refused):
        pick(table, "play", "end_of_the_line")


def test_case_10_crisium_grid_stops_the_payouts_but_not_the_breach():
    _, runner = runner_turn(
        Corp(roots={"R&D": [rezzed("Crisium Grid")]}),
        Runner(rig=["Desperado"], hand=["Temüjin Contract"]),
    )
    runner.install("Temüjin Contract")
    runner.choose("R&D")
    runner.run("R&D")
    assert (gets_in(runner), runner.credits) == (True, 1)
    assert happened(runner, facts.RunSuccessful, facts.RunUnsuccessful) == []


def test_case_11_an_agenda_traded_to_the_corp_works_but_was_not_scored():
    corp, runner = corp_turn(
        Corp(hand=["Exchange of Information"], score_area=["Hostile Takeover"]),
        Runner(tags=1, score_area=["Mandatory Upgrades"]),
    )
    corp.play("Exchange of Information")
    assert (corp.score_area, happened(corp, facts.Scored)) == (["Mandatory Upgrades"], [])
    corp.end_turn()
    runner.end_turn()
    assert corp.clicks == 4


def test_case_12_the_first_installed_card_need_not_be_the_first_card():
    corp, runner = runner_turn(
        Corp(identity="NBN: Controlling the Message", hand=[asset()], roots={"Server 1": [asset()]})
    )
    runner.run("HQ")
    runner.trash()
    assert corp.prompt is None
    runner.run("Server 1")
    runner.trash()
    assert corp.can.accept()


def test_case_13_a_card_stays_hidden_until_its_access_is_paid_for():
    corp, runner = runner_turn(
        Corp(identity="Gagarin Deep Space", roots={"Server 1": ["PAD Campaign"]})
    )
    runner.run("Server 1")
    runner.go_on()
    assert "PAD" not in " ".join([runner.prompt, *runner.choices])
    runner.decline()
    assert corp.card("PAD Campaign").known_to == {"corp"}
    assert "PAD" not in " ".join(log(runner))
    runner.run("Server 1")
    runner.accept()
    assert (runner.accessing, runner.credits) == ("PAD Campaign", 4)


def test_case_14_an_unused_formicary_looks_like_any_other_ice():
    def run(ice):
        table = table_at(Corp(ice={"HQ": [ice]}), turn="runner")
        sent = [pick(table, "run", server=RND), pick(table, "continue"), pick(table, "pass")]
        return [msgspec.json.encode(updates[RUNNER]) for updates in sent]

    assert run("Formicary") == run("Palisade")


def test_case_15_only_the_runner_sees_what_is_accessed_in_rnd():
    table = table_at(Corp(deck=["Tithe", "Ping"]), Runner(hand=["Jailbreak"]), turn="runner")
    pick(table, "play")
    pick(table, "server", server=RND)
    for kind in ("pass", "pass"):
        pick(table, kind)
    for id in ('"tithe"', '"ping"'):
        seen = [id in everything_sent(table, viewer) for viewer in (RUNNER, CORP, SPECTATOR)]
        assert seen == [True, False, False]


def test_case_16_undoing_a_click_in_mid_run_refunds_the_additional_cost_too():
    table = table_at(
        Corp(roots={"HQ": [rezzed("Cold Site Server", power=1)]}),
        Runner(hand=["Overclock"]),
        turn="runner",
    )
    before = freeze(table.referee.game.state)
    pick(table, "play")
    pick(table, "server", server=HQ)
    pick(table, "yes")
    view = table.view(RUNNER)
    assert (view.run.server, view.runner.clicks, view.runner.credits) == (HQ, 2, 3)
    command(table, RUNNER, "/undo-click")
    table.submit(Side.CORP, Reply(1, True))  # The Corp has seen the event, so it is asked.
    view = table.view(RUNNER)
    assert (view.run, view.runner.clicks, view.runner.credits) == (None, 4, 5)
    assert freeze(table.referee.game.state) == before


def test_case_17_both_agree_to_undo_the_turn_and_play_goes_on():
    table = table_at(Corp(roots={"Server 1": ["Adonis Campaign"]}), Runner(clicks=1), turn="runner")
    for kind in ("credit", "pass", "draw", "credit"):
        pick(table, kind)
    command(table, CORP, "/undo-turn")
    table.submit(Side.RUNNER, Reply(1, True))
    assert (asked(table)[1].window, table.view(CORP).corp.hand_count) == ("turn_start", 0)
    pick(table, "pass")
    corp = table.view(CORP).corp
    assert (corp.hand_count, corp.clicks, corp.credits) == (1, 3, 5)


def test_case_18_reconnecting_gives_the_same_seat_view_and_decision(sit):
    id, corp, _, _ = sit(Corp(hand=["Hedge Fund"]))
    corp.answer("play")
    view, log = corp.view, corp.log
    corp.socket.close()
    corp.open(id).next()
    assert (corp.view, corp.log) == (view, log)
    assert corp.answer("credit")["patch"]["corp"]["credits"] == 10


def test_case_19_a_private_game_waits_and_its_players_need_no_password(server, client):
    corp, runner = client(), client()
    id = corp.create(password="secret").json()["id"]
    runner.join(id, password="secret")
    server.restart()
    assert runner.open(id).next()["view"]["waiting"] == "corp"
    assert client().open(id).next()["type"] == "error"


def test_case_20_a_double_click_starts_one_turn():
    table = table_at(Corp(roots={"Server 1": ["Adonis Campaign"]}), Runner(clicks=1), turn="runner")
    pick(table, "credit")
    _, prompt = asked(table)
    start = Answer(prompt.number, ["pass"])
    table.submit(Side.CORP, start)
    with pytest.raises(Refused):
        table.submit(Side.CORP, start)
    assert (table.view(CORP).corp.hand_count, table.view(CORP).corp.clicks) == (1, 3)


@needs_shared
def test_case_21_the_fairchilds_are_four_cards_and_copies_add_up(every_card):
    found = read(
        "Haas-Bioroid: Precision Design\n1 Fairchild (Martial Law)\n2 Fairchild 1.0 (23 Seconds)\n"
        "3x Fairchild 2.0 (Blood Money)\n2 Fairchild 3.0 (Escalation)\nFairchild 3.0 x2",
        every_card,
    )
    assert found.cards == {
        "fairchild": 1,
        "fairchild_1_0": 2,
        "fairchild_2_0": 3,
        "fairchild_3_0": 4,
    }
    copies = [p.message for p in problems(found.deck, catalog=every_card) if p.kind == "copies"]
    assert copies == ["4 copies of Fairchild 3.0; the limit is 3."]


def test_case_22_a_banned_identity_is_named_in_every_view(client, monkeypatch):
    monkeypatch.setattr(formats, "today", lambda: date(2026, 4, 1))
    legal = random_deck(Side.RUNNER, formats.Format.STANDARD, Random(1))
    cards = {
        id: 3 for id in legal.cards if LIBRARY[id].printed.faction in ("anarch", "neutral_runner")
    }
    deck = {"identity": "hoshiko_shiro_untold_protagonist", "cards": cards, "format": "standard"}
    player = client("Kit")
    banned = "Banned by Standard Ban List 26.03: Hoshiko Shiro: Untold Protagonist."
    saved = player.ok("POST", "/me/decks", deck)
    for view in (saved, player.get("/me/decks")[0], player.ok("POST", "/decks/check", deck)):
        assert [p["message"] for p in view["problems"] if p["kind"] == "banned"] == [banned]
        assert "standard" not in view["legal_in"]
    refused = player.create("runner", format="standard", deck={"saved": saved["id"]})
    assert banned in refused.json()["detail"]
