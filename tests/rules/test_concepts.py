"""The examples in CR 1, apart from those on costs."""

from rezzed.cards import LIBRARY
from rezzed.cards.vocabulary import (
    PROGRAM,
    RUNNER,
    Modifier,
    Stat,
    Target,
    Trash,
    facts,
    threat,
)
from rezzed.decks.legality import Kind
from rezzed.decks.tally import agenda_points_needed
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.building import faults
from tests.cards.positions import grip, next_turn, power
from tests.cards.runs import gets_in, meet, run_through
from tests.engine.props import (
    corp_turn,
    gains,
    happened,
    ice,
    referee_of,
    resource,
    runner_turn,
)


def test_1_4_5a_example_1_each_copy_adds_its_influence():
    def is_over(copies, femmes):
        """The other cards use 11 of the 15, and each Femme Fatale 1 more."""
        rest = {"account_siphon": 2, "desperado": 1, "femme_fatale": femmes}
        return Kind.INFLUENCE in faults("noise_hacker_extraordinaire", diesel=copies, **rest)

    assert (is_over(1, 2), is_over(1, 3)) == (False, True)
    assert (is_over(2, 0), is_over(2, 1)) == (False, True)


def test_1_4_6d_example_1_a_deck_of_66_needs_28_or_29_points():
    identity = LIBRARY["near_earth_hub_broadcast_center"].printed
    assert agenda_points_needed(66, identity) == (28, 29)


def test_1_10_3b_example_1_a_loss_takes_what_the_pool_has_and_nothing_from_cards():
    for credits, losses in ((7, [2, 2, 2]), (3, [2, 1]), (0, [])):
        _, runner = meet(
            "DNA Tracker", grip(3, credits=credits, rig=[card("Ghost Runner", credit=3)])
        )
        runner.leave_encounter()
        assert [each.amount for each in happened(runner, facts.CreditsLost)] == losses
        assert (runner.credits, runner.hand) == (credits - sum(losses), [])
        assert runner.card("Ghost Runner").counters("credit") == 3


def test_1_10_3c_example_1_cyberfeeder_pays_for_atmans_counters():
    _, runner = runner_turn(Runner(hand=["Atman"], rig=[card("Cyberfeeder", credit=1)], credits=3))
    runner.install("Atman")
    runner.choose(1)
    assert power(runner, "Atman") == 1


def test_1_10_3c_example_2_ghost_runner_pays_a_secret_bid():
    corp, runner = runner_turn(
        Corp(hand=["The Future Perfect"]), Runner(credits=0, rig=[card("Ghost Runner", credit=3)])
    )
    runner.run("HQ")
    corp.choose(2)
    runner.choose(2)
    runner.steal()
    assert (runner.card("Ghost Runner").counters("credit"), runner.points) == (1, 3)


def test_1_10_3c_example_3_a_toll_takes_hosted_credits_if_only_they_can_pay_it():
    _, runner = meet("Tollbooth", Runner(credits=1, rig=[card("Ghost Runner", credit=2)]))
    assert (runner.credits, runner.heap, runner.encountering) == (0, ["Ghost Runner"], "Tollbooth")


def test_1_10_5d_example_1_recurring_credits_are_refilled_only_to_their_number():
    corp, runner = runner_turn(
        Corp(ice={"R&D": [rezzed("Palisade")]}), Runner(hand=["Spinal Modem"], rig=["Corroder"])
    )
    runner.install("Spinal Modem")
    modem = runner.card("Spinal Modem")
    assert modem.counters("credit") == 2
    runner.run("R&D")
    runner.use("Corroder", "break")
    runner.finish_run()
    assert modem.counters("credit") == 1
    next_turn(corp, runner)
    assert modem.counters("credit") == 2


def test_1_12_2_example_1_a_reinstalled_card_has_its_once_per_turn_ability_again():
    corp, _ = corp_turn(
        Corp(
            hand=["PAD Campaign", "Restore", "Tithe"],
            roots={"Server 1": [rezzed("Vaporframe Fabricator")]},
        )
    )
    corp.use("Vaporframe Fabricator")
    corp.choose("PAD Campaign")
    corp.choose("Server 1")
    corp.choose()  # To trash nothing else.
    assert corp.archives == ["Vaporframe Fabricator"]
    corp.play("Restore")
    corp.choose("new")
    corp.use("Vaporframe Fabricator")
    corp.choose("Tithe")
    corp.choose("HQ")
    assert corp.ice("HQ") == ["Tithe"]


def test_1_12_2a_example_1_an_operation_finds_the_ice_that_it_installed():
    corp, _ = corp_turn(Corp(hand=["Priority Construction", "Tithe"]))
    corp.play("Priority Construction")
    corp.choose("Tithe")
    assert (corp.ice("Server 1"), corp.card("Tithe").counters("advancement")) == (["Tithe"], 3)


def test_1_12_3_example_1_cards_that_are_shuffled_away_are_no_longer_looked_at():
    corp, _ = corp_turn(
        Corp(
            identity="The Foundry",
            roots={"Server 1": [card("Accelerated Beta Test", advancement=3)]},
            deck=["Ice Wall", "Enigma", "Hedge Fund", "Ice Wall"],
        )
    )
    corp.score("Accelerated Beta Test")
    corp.accept()
    corp.choose("Ice Wall")
    corp.choose("HQ")
    corp.accept()
    corp.choose("Ice Wall")
    assert (corp.prompt, corp.archives, sorted(corp.deck)) == (None, [], ["Enigma", "Hedge Fund"])


def test_1_12_3_example_2_rearranged_cards_are_new_objects():
    deck = ["Tithe", "Ping", "Enigma", "Hunter", "Chum", "Palisade"]
    corp, runner = runner_turn(
        Corp(hand=["Precognition"], deck=["Hedge Fund", *deck]), Runner(hand=["Indexing"])
    )
    runner.play("Indexing")
    runner.accept()
    runner.choose("Hedge Fund", *deck[:4])
    runner.end_turn()
    assert corp.card("Tithe").known_to == {"runner"}
    before = {each.ref for each in referee_of(corp).game.cards if each.id == "tithe"}
    corp.play("Precognition")
    corp.choose(*deck[:5])
    assert corp.card("Tithe").known_to == {"corp"}
    assert before.isdisjoint(each.ref for each in referee_of(corp).game.cards)


def test_1_12_4_example_1_swapped_ice_is_still_the_chosen_ice():
    corp, runner = runner_turn(
        Corp(ice={"HQ": [rezzed("Palisade")], "R&D": [rezzed("Thimblerig")]}),
        Runner(credits=10, hand=["Femme Fatale"]),
    )
    runner.install("Femme Fatale")
    runner.choose("Palisade")
    runner.end_turn()
    corp.choose("Palisade")
    corp.end_turn()
    runner.run("R&D")
    runner.accept()
    assert (corp.ice("R&D"), gets_in(runner), runner.credits) == (["Palisade"], True, 0)


def test_1_12_5_example_1_a_card_rezzed_again_has_still_been_used_this_turn():
    corp, runner = corp_turn(
        Corp(
            hand=["Palisade", "Divert Power", "Tithe"],
            roots={"Server 1": [rezzed("Vaporframe Fabricator")]},
        )
    )
    corp.use("Vaporframe Fabricator")
    corp.choose("Palisade")
    corp.choose("HQ")
    corp.play("Divert Power")
    corp.choose("Vaporframe Fabricator")
    corp.choose("Palisade")
    assert (corp.card("Palisade").rezzed, corp.credits) == (True, 3)
    corp.rez("Vaporframe Fabricator")
    assert (corp.clicks, corp.can.use("Vaporframe Fabricator")) == (1, False)
    next_turn(corp, runner)
    assert corp.can.use("Vaporframe Fabricator")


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


def test_1_12_6a_example_1_a_persistent_ability_keeps_the_server_of_its_old_object():
    _, runner = runner_turn(
        Corp(roots={"Server 1": ["Offworld Office", rezzed("AMAZE Amusements")]})
    )
    runner.run("Server 1")
    runner.choose("Offworld Office")
    runner.steal()
    runner.trash()
    assert (runner.running, runner.tags) == (None, 2)


def test_1_12_6_example_2_a_card_trashed_off_rnd_still_counts_as_an_access():
    deck = ["Adonis Campaign", "Tithe", "Ping"]
    _, runner = runner_turn(Corp(deck=deck), Runner(hand=["Jailbreak"]))
    runner.play("Jailbreak")
    runner.choose("R&D")
    runner.trash()
    runner.finish_run()
    assert runner.accessed == ["Adonis Campaign", "Tithe"]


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


def test_1_13_6a_example_1_a_host_is_one_more_place_to_install():
    _, runner = runner_turn(Runner(rig=["Off-Campus Apartment"], hand=["Decoy"]))
    assert runner.can.install("Decoy")
    assert runner.can.install("Decoy", on="Off-Campus Apartment")


def test_1_13_6b_example_1_a_card_that_hosts_by_its_own_ability_is_no_place_to_install():
    corp, _ = corp_turn(Corp(score_area=["Glenn Station"], hand=["Tithe"]))
    assert not corp.can.install("Tithe", on="Glenn Station")
    corp.use("Glenn Station", "stow")
    assert (corp.hand, corp.card("Tithe").installed) == ([], False)


def test_1_13_6c_example_1_a_card_that_needs_a_host_cannot_be_installed_without_one():
    corp, runner = runner_turn(Corp(ice={"R&D": ["Palisade"]}), Runner(hand=["Egret"]))
    assert not runner.can.install("Egret")
    assert not runner.can.install("Egret", on="Palisade")
    runner.run("R&D")
    corp.rez("Palisade")
    runner.finish_run()
    assert not runner.can.install("Egret")
    runner.install("Egret", on="Palisade")
    assert runner.card("Egret").host == "Palisade"


def test_1_13_9_example_1_a_hosts_host_gives_no_discount():
    _, runner = runner_turn(Runner(rig=["Dhegdheer"], hand=["Leprechaun", "Corroder"]))
    runner.install("Leprechaun", on="Dhegdheer")
    assert runner.credits == 5 - 1
    runner.install("Corroder", on="Leprechaun")
    assert (runner.credits, runner.card("Corroder").host) == (5 - 1 - 2, "Leprechaun")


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


def test_1_14_5_example_1_the_corp_chooses_for_its_ice_unless_the_runner_is_named():
    rig = Runner(rig=["Cleaver", "Unity"])
    corp, runner = meet("Rototurret", rig)
    runner.go_on()
    assert (corp.choices, runner.choices) == (["Cleaver", "Unity"], [])
    corp.choose("Unity")
    assert runner.heap == ["Unity"]

    corp, runner = meet("Bulwark", rig)
    runner.go_on()
    assert (corp.choices, runner.choices) == ([], ["Cleaver", "Unity"])
    runner.choose("Unity")
    assert runner.heap == ["Unity"]


def test_1_14_5a_example_1_the_runner_does_the_trashing_for_their_own_card():
    _, runner = runner_turn(
        Corp(roots={"Server 1": [rezzed("Hostile Infrastructure"), "Crisium Grid"]}),
        Runner(hand=["Apocalypse", *["Sure Gamble"] * 3]),
    )
    run_through(runner, "HQ", "R&D", "Archives")
    runner.play("Apocalypse")
    assert runner.hand == ["Sure Gamble"]


def test_1_14_5a_example_2_the_corp_does_the_trashing_that_a_runner_card_demands_of_it():
    corp, runner = runner_turn(
        Corp(hand=["Tithe", "Ping"], roots={"Server 1": [rezzed("Hostile Infrastructure")]}),
        grip(1, identity="Alice Merchant"),
    )
    runner.run("Archives")
    corp.choose("Ping")
    runner.finish_run()
    assert (corp.archives, runner.hand) == (["Ping"], ["Sure Gamble"])


def test_1_15_1_example_1_the_target_can_be_a_card_in_rnd():
    deck = ["Tithe", "Ping", "Enigma", "Hunter", "Chum", "Palisade"]
    corp, runner = runner_turn(Corp(deck=deck), Runner(rig=["Top Hat"]))
    runner.run("R&D")
    runner.accept()
    assert len(runner.choices) == 5
    runner.choose("fourth")
    runner.finish_run()
    assert runner.accessed == ["Hunter"]
    assert [title for title in deck if "runner" in corp.card(title).known_to] == ["Hunter"]


def test_1_15_1_example_2_both_targets_are_chosen_before_either_is_trashed():
    corp, runner = meet(
        rezzed("Colossus", advancement=3),
        Runner(rig=["Cleaver", "Unity", "Smartware Distributor", "Verbal Plasticity"]),
    )
    corp.choose("Unity")
    assert (corp.choices, runner.heap) == (["Smartware Distributor", "Verbal Plasticity"], [])
    corp.choose("Verbal Plasticity")
    assert sorted(runner.heap) == ["Unity", "Verbal Plasticity"]


def test_1_15_1_example_3_the_moved_counters_come_from_one_card():
    ice = [card("Ice Wall", advancement=1), card("Shadow", advancement=1)]
    corp, _ = corp_turn(
        Corp(hand=["Trick of Light"], ice={"HQ": ice}, roots={"Server 1": ["Ronin"]})
    )
    corp.play("Trick of Light")
    corp.choose("Ronin")
    assert not corp.can.choose("Ice Wall", "Shadow")
    corp.choose("Shadow")
    assert (corp.prompt, corp.card("Ronin").counters("advancement")) == (None, 1)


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


def test_1_15_2e_example_1_too_few_targets_are_all_chosen_and_trashed_together():
    corp, runner = runner_turn(
        Corp(roots={"Server 1": [card("Aggressive Secretary", advancement=3)]}),
        Runner(rig=["Corroder", "Cleaver"]),
    )
    runner.run("Server 1")
    corp.accept()
    first, second = happened(corp, facts.Trashed)
    assert (runner.rig, first.batch) == ([], second.batch)


def test_1_15_4_example_1_howler_finds_its_target_in_the_play_area():
    corp, runner = meet("Howler", Corp(hand=["Zed 1.0"]))
    corp.choose("Zed 1.0")
    corp.choose()
    assert corp.card("Zed 1.0").rezzed
    runner.finish_run()
    assert (corp.ice("R&D"), corp.card("Zed 1.0").rezzed) == (["Zed 1.0"], False)


def test_1_17_1a_example_1_the_threat_level_is_the_higher_score():
    def gauge(level):
        return resource(Modifier(Stat.LINK, 1, while_=threat(level)))

    _, runner = runner_turn(
        Corp(score_area=["Send a Message"]),
        Runner(score_area=["Offworld Office"] * 2, rig=[gauge(4), gauge(5)]),
    )
    assert runner.link == 1


def test_1_18_2_example_1_placed_counters_are_not_advances():
    corp, _ = corp_turn(Corp(hand=["Mushin No Shin", "Oaktown Renovation"]))
    corp.play("Mushin No Shin")
    corp.choose("Oaktown Renovation")
    corp.choose("new")
    assert (corp.card("Oaktown Renovation").counters("advancement"), corp.credits) == (3, 5)


def test_1_19_4_example_1_the_trash_symbol_is_a_cost_of_trashing_that_card():
    _, runner = runner_turn(Runner(rig=["Fall Guy"]))
    runner.use("Fall Guy", "Gain")
    assert (runner.heap, runner.credits) == (["Fall Guy"], 7)


def test_1_20_2_example_1_extra_memory_makes_room_for_a_fifth_program():
    rig = ["T400 Memory Diamond", "Cleaver", "Carmen", "Unity", "Leech"]
    _, runner = runner_turn(Runner(rig=rig, hand=["Corroder"]))
    runner.install("Corroder")
    assert (runner.rig, runner.unused_memory) == ([*rig, "Corroder"], 0)
