"""The examples in CR 6 to 8."""

from rezzed.cards.vocabulary import THIS, Trash, facts
from rezzed.testing import Corp, Runner, rezzed
from tests.cards.runs import gets_in, meet
from tests.engine.props import corp_turn, free, happened, ice, runner_turn


def test_6_1_2d_example_1_a_change_of_server_skips_the_new_servers_ice():
    _, runner = runner_turn(
        Corp(hand=["Tithe"], ice={"HQ": [rezzed("Palisade")]}), Runner(rig=["Sneakdoor Beta"])
    )
    runner.use("Sneakdoor Beta")
    runner.finish_run()
    assert (runner.accessed, happened(runner, facts.EncounterBegins)) == (["Tithe"], [])


def test_6_1_3e_example_1_a_pass_is_after_only_the_encounter_that_led_to_it():
    corp, runner = runner_turn(
        Corp(credits=9, ice={"Archives": [rezzed("Mirāju")], "HQ": ["Tithe"]}),
        Runner(rig=["Inversificator"]),
    )
    runner.run("Archives")
    runner.use("Inversificator", "break")
    runner.go_on()
    assert "jack" in runner.prompt.lower()
    runner.decline()
    corp.rez("Mirāju")
    runner.go_on()
    corp.decline()
    runner.finish_run()
    assert (len(happened(runner, facts.IcePassed)), corp.ice("Archives")) == (1, ["Mirāju"])


def test_6_2_5d_example_1_the_runner_cannot_be_moved_during_a_breach():
    corp, runner = runner_turn(
        Corp(ice={"Server 1": [rezzed("Cell Portal")]}, roots={"Server 1": ["Ganked!"]}),
        Runner(rig=["Kongamato"]),
    )
    runner.run("Server 1")
    runner.use("Kongamato")
    corp.accept()
    runner.go_on()
    runner.decline()
    assert (runner.running, corp.card("Cell Portal").rezzed) == (None, False)
    assert len(happened(runner, facts.IceApproached)) == 1


def test_6_2_6b_example_1_ice_installed_inward_has_to_be_approached():
    corp, runner = meet("Brân 1.0", Corp(hand=["Tithe"]))
    runner.take_full_control()
    for _ in range(2):
        runner.use("Brân 1.0")
        runner.choose("End the run.")
    corp.choose("Tithe")
    corp.choose()
    corp.rez("Tithe")
    runner.encounter("Tithe")
    assert corp.ice("R&D") == ["Brân 1.0", "Tithe"]


def test_6_2_7d_example_1_the_runner_goes_with_the_ice_that_they_are_encountering():
    corp, runner = runner_turn(
        Corp(
            ice={"Server 1": [rezzed("Bullfrog")], "Archives": [rezzed("Palisade")]},
            roots={"Server 1": ["Adonis Campaign"]},
        )
    )
    runner.run("Server 1")
    corp.choose(1)
    runner.choose(0)
    corp.choose("Archives")
    runner.encounter("Palisade")
    assert (runner.running, corp.ice("Archives")) == ("Archives", ["Bullfrog", "Palisade"])


def test_6_8_2c_example_1_after_the_run_is_ended_ice_can_move_but_is_not_encountered():
    corp, runner = runner_turn(
        Corp(ice={"HQ": ["Formicary"]}, roots={"R&D": [rezzed("Manegarm Skunkworks")]})
    )
    runner.run("R&D")
    runner.decline()
    corp.accept()
    assert (corp.ice("R&D"), corp.card("Formicary").rezzed) == (["Formicary"], True)
    assert (runner.running, happened(runner, facts.EncounterBegins)) == (None, [])


def test_6_8_4a_example_1_a_run_that_reaches_the_server_is_never_unsuccessful():
    _, runner = runner_turn(Corp(roots={"R&D": [rezzed("Crisium Grid")]}))
    runner.run("R&D")
    assert gets_in(runner)
    assert happened(runner, facts.RunSuccessful, facts.RunUnsuccessful) == []


def test_7_4_5_example_1_an_upgrade_trashed_from_archives_root_is_accessed_again():
    _, runner = runner_turn(Corp(roots={"Archives": ["Anoetic Void"]}))
    runner.run("Archives")
    runner.trash()
    runner.finish_run()
    assert runner.accessed == ["Anoetic Void", "Anoetic Void"]


def test_8_5_13a_example_1_sharing_a_root_reveals_neither_card():
    corp, _ = corp_turn(Corp(hand=["Anoetic Void"], roots={"Server 1": ["Offworld Office"]}))
    corp.install("Anoetic Void", "Server 1")
    assert corp.root("Server 1") == ["Offworld Office", "Anoetic Void"]
    assert [corp.card(title).known_to for title in corp.root("Server 1")] == [{"corp"}] * 2


def test_8_5_13a_example_2_ice_that_a_subroutine_installs_is_not_revealed():
    corp, _ = meet("Brân 1.0", Corp(hand=["Tithe"]))
    corp.choose("Tithe")
    corp.choose()
    assert (corp.card("Tithe").installed, corp.card("Tithe").known_to) == (True, {"corp"})


def test_8_5_13b_example_1_a_card_beside_a_region_is_not_revealed():
    corp, _ = corp_turn(Corp(hand=["Anoetic Void"], roots={"HQ": [rezzed("Crisium Grid")]}))
    corp.install("Anoetic Void", "HQ")
    assert corp.root("HQ") == ["Crisium Grid", "Anoetic Void"]
    assert corp.card("Anoetic Void").known_to == {"corp"}


def test_8_5_13c_example_1_a_searched_card_that_is_left_unrezzed_is_revealed():
    doomed = ice(cost=5, scrap=free(Trash(THIS)))
    corp, _ = corp_turn(
        Corp(
            identity="Ob Superheavy Logistics",
            deck=["Archer", "Tithe"],
            ice={"HQ": [rezzed(doomed)]},
            score_area=["Hostile Takeover"],
        )
    )
    corp.use(doomed)
    corp.accept()
    corp.choose("Archer")
    corp.choose("R&D")
    corp.decline()
    archer = corp.card("Archer")
    assert (archer.server, archer.rezzed, archer.known_to) == ("R&D", False, {"corp", "runner"})
