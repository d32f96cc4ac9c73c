"""The examples in CR 1 to 5."""

from rezzed.cards import LIBRARY
from rezzed.cards.vocabulary import (
    PROGRAM,
    RUNNER,
    Credits,
    EndTheRun,
    Modifier,
    Stat,
    Target,
    Trash,
    Unless,
    facts,
    threat,
)
from rezzed.decks.tally import agenda_points_needed
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip
from tests.cards.runs import gets_in, meet
from tests.engine.props import (
    corp_turn,
    gains,
    happened,
    ice,
    kinds_that_happened,
    resource,
    runner_turn,
)


def test_1_4_6d_example_1_a_deck_of_66_needs_28_or_29_points():
    identity = LIBRARY["near_earth_hub_broadcast_center"].printed
    assert agenda_points_needed(66, identity) == (28, 29)


def test_1_10_3c_example_3_a_toll_takes_hosted_credits_if_only_they_can_pay_it():
    _, runner = meet("Tollbooth", Runner(credits=1, rig=[card("Ghost Runner", credit=2)]))
    assert (runner.credits, runner.heap, runner.encountering) == (0, ["Ghost Runner"], "Tollbooth")


def test_1_12_6_example_1_passed_ice_still_counts_after_it_is_trashed():
    corp, runner = runner_turn(
        Corp(ice={"R&D": [rezzed("Border Control")]}),
        Runner(credits=5, rig=["Cleaver"], hand=["Bravado"]),
    )
    runner.play("Bravado")
    runner.use("Cleaver", "break")
    runner.leave_encounter()
    corp.use("Border Control")
    assert (corp.archives, runner.running, gains(runner)) == (["Border Control"], None, [7])


def test_1_12_6_example_2_a_card_trashed_off_rnd_still_counts_as_an_access():
    deck = ["Adonis Campaign", "Tithe", "Ping"]
    _, runner = runner_turn(Corp(deck=deck), Runner(hand=["Jailbreak"]))
    runner.play("Jailbreak")
    runner.choose("R&D")
    runner.trash()
    runner.finish_run()
    assert runner.accessed == ["Adonis Campaign", "Tithe"]


def test_1_12_6a_example_1_a_persistent_ability_keeps_the_server_of_its_old_object():
    _, runner = runner_turn(
        Corp(roots={"Server 1": ["Offworld Office", rezzed("AMAZE Amusements")]})
    )
    runner.run("Server 1")
    runner.choose("Offworld Office")
    runner.steal()
    runner.trash()
    assert (runner.running, runner.tags) == (None, 2)


def test_1_13_3_example_1_hosted_credits_are_not_lost():
    _, runner = meet("Whitespace", Runner(credits=1, rig=[card("Ghost Runner", credit=3)]))
    runner.leave_encounter()
    assert (runner.credits, runner.card("Ghost Runner").counters("credit")) == (0, 3)


def test_1_13_3_example_2_hosted_bad_publicity_gives_the_runner_no_credits():
    for taken in (0, 1):
        corp, runner = corp_turn(
            Corp(
                credits=6,
                bad_publicity=taken,
                roots={"Server 1": ["Superdeep Borehole"], "Server 2": ["Anoetic Void"]},
            ),
            Runner(credits=0),
        )
        corp.rez("Superdeep Borehole")
        corp.end_turn()
        runner.run("Server 2")
        assert corp.card("Superdeep Borehole").counters("bad_publicity") == 6
        assert runner.can.trash() == bool(taken)  # It costs 1.


def test_1_13_3_example_3_hosted_bad_publicity_is_not_the_corps_to_remove():
    borehole = rezzed("Superdeep Borehole", bad_publicity=5)
    corp, runner = corp_turn(
        Corp(bad_publicity=1, hand=["Scapegoat"], roots={"Server 1": [borehole]}),
        Runner(rig=["Cleaver"]),
    )
    corp.play("Scapegoat")
    runner.choose("bad publicity")
    assert (corp.bad_publicity, corp.card("Superdeep Borehole").counters("bad_publicity")) == (0, 5)


def test_1_13_12_example_1_hosted_cards_move_to_their_hosts_zone():
    _, runner = runner_turn(Runner(rig=["Madani"], hand=["Cleaver", "Unity", "Carmen"]))
    runner.use("Madani", "stock")
    runner.choose("Cleaver", "Unity")
    hosted = [runner.card("Cleaver"), runner.card("Unity")]
    assert [(each.zone, each.host) for each in hosted] == [("play", "Madani")] * 2
    assert (runner.hand, runner.rig) == (["Carmen"], ["Madani"])


def test_1_13_13_example_1_corp_cards_are_trashed_when_their_host_goes_to_the_grip():
    corp, runner = runner_turn(
        Corp(deck=["Ping"] * 5, hand=["Tithe"]), Runner(rig=["Detente"], hand=["Rejig"])
    )
    runner.run("HQ")
    runner.accept()
    runner.end_turn()
    corp.end_turn()
    runner.run("HQ")
    runner.accept()
    assert [corp.card(title).host for title in ("Tithe", "Ping")] == ["Detente"] * 2
    runner.play("Rejig")
    assert (sorted(corp.archives), corp.hand) == (["Ping", "Tithe"], [])


def test_1_13_13_example_2_an_agenda_installed_from_a_score_area_loses_its_counter():
    corp, runner = corp_turn(
        Corp(hand=["IP Enforcement"]),
        Runner(tags=3, score_area=[card("Next Big Thing", agenda=1)]),
    )
    corp.play("IP Enforcement")
    corp.choose(3)
    corp.choose("new")
    agenda = corp.card("Next Big Thing")
    assert (agenda.installed, agenda.counters("agenda"), runner.score_area) == (True, 0, [])


def test_1_13_13_example_3_an_agenda_keeps_its_counter_between_score_areas():
    corp, _ = corp_turn(
        Corp(hand=["Exchange of Information"], score_area=["Hostile Takeover"]),
        Runner(tags=1, score_area=[card("Next Big Thing", agenda=1)]),
    )
    corp.play("Exchange of Information")
    assert corp.score_area == ["Next Big Thing"]
    assert corp.card("Next Big Thing").counters("agenda") == 1


def test_1_15_1_example_2_both_targets_are_chosen_before_either_is_trashed():
    corp, runner = meet(
        rezzed("Colossus", advancement=3),
        Runner(rig=["Cleaver", "Unity", "Smartware Distributor", "Verbal Plasticity"]),
    )
    corp.choose("Unity")
    assert (corp.choices, runner.heap) == (["Smartware Distributor", "Verbal Plasticity"], [])
    corp.choose("Verbal Plasticity")
    assert sorted(runner.heap) == ["Unity", "Verbal Plasticity"]


def test_1_15_1_example_4_a_breaker_targets_one_or_two_subroutines():
    _, runner = meet(rezzed("Eli 1.0"), Runner(rig=["Cleaver"]))
    runner.take_full_control()
    runner.use("Cleaver", "boost")
    runner.use("Cleaver", "break")
    assert runner.can.choose("End the run.", "End the run.")
    runner.choose("End the run.")
    assert runner.unbroken == ["End the run."]


def test_1_15_2c_example_1_a_target_with_no_zone_is_an_installed_card():
    shredder = ice(Trash(Target(1, PROGRAM), by=RUNNER))
    _, runner = meet(shredder, Runner(rig=["Cleaver", "Carmen"], hand=["Unity"], deck=["Mayfly"]))
    runner.go_on()
    assert runner.choices == ["Carmen", "Cleaver"]


def test_1_16_2b_example_1_a_cost_for_each_of_three_ice_is_one_payment():
    corp, runner = runner_turn(
        Corp(
            identity="GameNET",
            ice={"R&D": [card("Pharos", advancement=1)] * 3},
            roots={"R&D": [rezzed("Cayambe Grid")]},
        ),
        Runner(credits=7),
    )
    runner.run("R&D")
    runner.accept()
    assert (runner.credits, gains(corp), gets_in(runner)) == (1, [1], True)


def test_1_16_2e_example_1_a_forfeit_hosted_credits_and_the_pool_share_one_cost():
    corp, runner = runner_turn(
        Corp(
            credits=2,
            score_area=["Hostile Takeover"],
            ice={"R&D": ["Biawak"]},
            roots={"R&D": [rezzed("Mahkota Langit Grid", credit=2)]},
        )
    )
    runner.run("R&D")
    corp.rez("Biawak")
    assert (corp.card("Biawak").rezzed, corp.removed) == (True, ["Hostile Takeover"])
    assert (corp.credits, corp.card("Mahkota Langit Grid").counters("credit")) == (0, 0)


def test_1_16_2f_example_1_a_total_discount_is_split_between_the_install_and_the_rez():
    corp, _ = corp_turn(
        Corp(
            deck=["Logjam", "Hedge Fund"],
            ice={"HQ": ["Tithe"]},
            roots={"Server 1": [card("Mandatory Upgrades", advancement=6), rezzed("Tucana")]},
        )
    )
    corp.score("Mandatory Upgrades")
    corp.accept()
    corp.choose("Logjam")
    corp.choose("HQ")
    corp.choose()  # To trash no ice first.
    assert (corp.ice("HQ"), corp.card("Logjam").rezzed) == (["Logjam", "Tithe"], True)
    assert [spent.amount for spent in happened(corp, facts.CreditsSpent)] == [4]


def test_1_16_10c_example_1_what_a_cost_to_score_triggers_comes_before_the_score():
    corp, runner = corp_turn(
        Corp(
            identity="Ob Superheavy Logistics",
            deck=["Tithe", "Hedge Fund"],
            ice={"HQ": [rezzed("Whitespace")]},
            roots={"Server 1": [card("Azef Protocol", advancement=3)]},
        ),
        grip(3),
    )
    corp.score("Azef Protocol")
    corp.accept()
    corp.choose("Tithe")
    assert (corp.archives, corp.score_area, runner.heap) == (["Whitespace"], [], [])
    corp.choose("R&D")
    assert kinds_that_happened(corp, facts.Rezzed, facts.Scored, facts.DamageDone) == [
        facts.Rezzed,
        facts.Scored,
        facts.DamageDone,
    ]


def test_1_16_11b_example_1_paying_a_nested_cost_averts_the_effect():
    toll = ice(Unless(EndTheRun(), Credits(1)))
    for answer, credits in (("yes", 4), ("no", 5)):
        _, runner = meet(toll)
        runner.choose(answer)
        assert (gets_in(runner), runner.credits) == (answer == "yes", credits)


def test_1_17_1a_example_1_the_threat_level_is_the_higher_score():
    def gauge(level):
        return resource(Modifier(Stat.LINK, 1, while_=threat(level)))

    _, runner = runner_turn(
        Corp(score_area=["Send a Message"]),
        Runner(score_area=["Offworld Office"] * 2, rig=[gauge(4), gauge(5)]),
    )
    assert runner.link == 1


def test_1_19_4_example_1_the_trash_symbol_is_a_cost_of_trashing_that_card():
    _, runner = runner_turn(Runner(rig=["Fall Guy"]))
    runner.use("Fall Guy", "Gain")
    assert (runner.heap, runner.credits) == (["Fall Guy"], 7)


def test_1_20_2_example_1_extra_memory_makes_room_for_a_fifth_program():
    rig = ["T400 Memory Diamond", "Cleaver", "Carmen", "Unity", "Leech"]
    _, runner = runner_turn(Runner(rig=rig, hand=["Corroder"]))
    runner.install("Corroder")
    assert (runner.rig, runner.unused_memory) == ([*rig, "Corroder"], 0)


def test_3_4_4a_example_1_with_no_run_a_change_for_the_run_lasts_for_the_encounter():
    corp, runner = corp_turn(
        Corp(hand=["Archangel"], roots={"Server 1": [card("Hostile Takeover", advancement=2)]}),
        Runner(rig=["Gang Sign", "Devil Charm", "Unity"]),
    )
    corp.score("Hostile Takeover")
    corp.accept()
    runner.accept()
    assert (runner.encountering, corp.card("Archangel").strength) == ("Archangel", 0)
    runner.use("Unity", "break")
    runner.leave_encounter()
    assert (runner.accessing, corp.card("Archangel").strength) == ("Archangel", 6)


def test_3_9_5b_example_1_a_boost_lasts_for_the_encounter():
    _, runner = meet("Tithe", Runner(rig=["Corroder"], hand=["Unity"]))
    runner.use("Corroder", "boost")
    assert runner.card("Corroder").strength == 3
    runner.leave_encounter()
    assert (runner.running, runner.card("Corroder").strength) == ("R&D", 2)


def test_3_9_5d_example_1_a_boost_outside_an_encounter_is_gone_at_once():
    _, runner = runner_turn(Runner(rig=["Corroder"]))
    runner.use("Corroder", "boost")
    assert (runner.credits, runner.card("Corroder").strength) == (4, 2)


def test_4_6_6i_example_2_trashed_ice_means_its_old_server_and_is_not_counted_there():
    corp, runner = runner_turn(
        Corp(
            ice={"Server 1": [rezzed("Border Control"), "Tithe", "Ping"]},
            roots={"Server 1": [rezzed("ZATO City Grid")]},
        )
    )
    runner.run("Server 1")
    corp.choose("Gain")
    corp.accept()
    assert (corp.archives, gains(corp)) == (["Border Control"], [2])


def test_4_6_6i_example_3_for_ice_that_was_already_in_archives_this_server_is_archives():
    corp, runner = runner_turn(
        Corp(
            archives=["Border Control"],
            ice={"R&D": ["Palisade"], "Archives": ["Tithe", "Ping"]},
            roots={"R&D": [rezzed("Nanisivik Grid")]},
        )
    )
    runner.run("R&D")
    corp.choose("Border Control")
    corp.choose("Gain")
    assert gains(corp) == [2]


def test_4_6_8f_example_1_a_limit_of_one_remote_bars_a_second():
    corp, _ = corp_turn(Corp(identity="Earth Station", hand=["Adonis Campaign", "Tithe"]))
    corp.install("Adonis Campaign", "new")
    assert (corp.can.install("Tithe", "new"), corp.can.install("Tithe", "Server 1")) == (
        False,
        True,
    )


def test_4_8_7_example_1_the_runner_cannot_follow_a_card_through_a_draw_of_two():
    for buried in ("Tithe", "Ping"):
        corp, runner = runner_turn(
            Corp(
                deck=["Tithe", "Ping", "Sprint"],
                roots={"Server 1": [rezzed("Daily Business Show")]},
            )
        )
        runner.run("R&D")
        runner.finish_run()
        assert "runner" in corp.card("Tithe").known_to
        runner.end_turn()
        corp.choose(buried)
        assert (corp.deck[-1], corp.card("Tithe").known_to) == (buried, {"corp"})
