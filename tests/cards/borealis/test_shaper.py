from rezzed.testing import Corp, Runner, card, rezzed
from tests.engine.props import runner_turn

TOP_EIGHT = ["Hedge Fund", "Offworld Office", "Send a Message", "Nico Campaign", *["Tithe"] * 4]


def padma(corp=None):
    return runner_turn(
        corp, Runner(identity="Captain Padma Isbister", rig=[card("D4v1d", power=2), "Cleaver"])
    )


class TestPadma:
    def test_charges_as_the_turns_first_run_on_rnd_begins(self):
        _, runner = padma()
        runner.run("HQ")
        runner.finish_run()
        runner.run("R&D")
        runner.choose("D4v1d")
        assert (runner.card("D4v1d").counters("power"), runner.accessed) == (3, [])
        runner.jack_out()
        runner.run("R&D")
        assert runner.prompt is None

    def test_may_charge_only_a_runner_card_with_a_power_counter_or_nothing(self):
        _, runner = padma(Corp(ice={"HQ": [rezzed("Data Raven", power=1)]}))
        runner.run("R&D")
        assert runner.choices == ["D4v1d"]
        runner.choose()
        assert runner.card("D4v1d").counters("power") == 2


def ready_to_dive(clicks, deck=(*TOP_EIGHT, "Pharos"), **corp):
    """`clicks` are those left once it is played."""
    corp, runner = runner_turn(
        Corp(deck=deck, **corp), Runner(hand=["Deep Dive"], clicks=clicks + 4)
    )
    for server in ("HQ", "R&D", "Archives"):
        assert not runner.can.play("Deep Dive")
        runner.run(server)
        runner.finish_run()
    runner.play("Deep Dive")
    return corp, runner


class TestDeepDive:
    def test_shows_eight_cards_and_accesses_one_and_the_rest_are_shuffled_back(self):
        corp, runner = ready_to_dive(0)
        assert (runner.choices, corp.deck) == (sorted(TOP_EIGHT), ["Pharos"])
        assert corp.card("Nico Campaign").known_to == {"corp", "runner"}
        runner.choose("Offworld Office")
        runner.steal()
        assert (runner.points, len(corp.deck), runner.heap) == (2, 8, ["Deep Dive"])
        assert corp.card("Nico Campaign").known_to == set()

    def test_one_click_and_no_more_buys_an_access_of_a_different_card(self):
        corp, runner = ready_to_dive(2)
        runner.choose("Hedge Fund")
        runner.leave()
        runner.accept()
        assert "Hedge Fund" not in runner.choices
        runner.choose("Nico Campaign")
        runner.trash()
        assert (runner.clicks, runner.prompt, len(corp.deck)) == (1, None, 8)
        assert (corp.archives, corp.card("Nico Campaign").faceup) == (["Nico Campaign"], True)

    def test_the_second_access_may_be_declined(self):
        corp, runner = ready_to_dive(1)
        runner.choose("Hedge Fund")
        runner.leave()
        runner.decline()
        assert (runner.clicks, len(corp.deck)) == (1, 9)

    def test_makes_do_with_a_short_rnd(self):
        corp, runner = ready_to_dive(1, ["Hedge Fund"])
        runner.leave()
        assert (runner.prompt, runner.clicks, corp.deck) == (None, 1, ["Hedge Fund"])

    def test_an_ambush_fires_only_if_it_is_the_card_accessed(self):
        corp, runner = ready_to_dive(1, ["Hedge Fund", "Archangel"])
        runner.choose("Hedge Fund")
        assert corp.prompt is None
        runner.leave()
        runner.accept()
        corp.accept()
        assert runner.encountering == "Archangel"

    def test_the_cards_are_in_no_server_so_ganked_has_no_ice(self):
        corp, runner = ready_to_dive(
            0, ["Hedge Fund", "Ganked!"], ice={"R&D": [rezzed("Tour Guide")]}
        )
        runner.choose("Ganked!")
        corp.accept()
        assert (corp.archives, runner.encountering) == (["Ganked!"], None)
