from rezzed.cards.vocabulary import (
    facts,
)
from rezzed.testing import Corp, Runner, rezzed
from tests.cards.runs import gets_in
from tests.engine.props import (
    happened,
    runner_turn,
)


def guarded(*ice, caprice=None, runner=None):
    roots = {"R&D": [caprice or rezzed("Caprice Nisei")]}
    return runner_turn(Corp(roots=roots, ice={"R&D": ice}), runner)


class TestCapriceNisei:
    def test_unequal_bids_end_the_run_even_with_no_ice(self):
        corp, runner = guarded()
        runner.run("R&D")
        corp.choose(2)
        assert corp.credits == 5  # Paying now would show the bid.
        runner.choose(1)
        assert (runner.running, runner.accessed, corp.credits, runner.credits) == (None, [], 3, 4)

    def test_equal_bids_let_the_runner_in_and_every_run_has_its_game(self):
        corp, runner = guarded()
        for _ in range(2):
            runner.run("R&D")
            corp.choose(1)
            runner.choose(1)
            assert gets_in(runner)
        assert (corp.credits, runner.credits) == (3, 3)

    def test_only_the_innermost_ice_counts_and_the_game_comes_before_jacking_out(self):
        corp, runner = guarded("Tithe", "Palisade")
        runner.run("R&D")
        runner.go_on()
        assert len(happened(runner, facts.IcePassed)) == 2
        corp.choose(0)
        runner.choose(0)
        assert runner.can.jack_out()

    def test_rezzed_at_the_last_ice_she_is_in_time(self):
        corp, runner = guarded(
            rezzed("Palisade"), caprice="Caprice Nisei", runner=Runner(hand=["Inside Job"])
        )
        runner.play("Inside Job")
        runner.choose("R&D")
        corp.rez("Caprice Nisei")
        corp.choose(0)
        runner.choose(1)
        assert runner.running is None

    def test_rezzed_after_the_last_ice_she_is_too_late(self):
        corp, runner = guarded(
            rezzed("Tithe"), caprice="Caprice Nisei", runner=Runner(hand=["Leech"])
        )
        runner.run("R&D")
        runner.encounter("Tithe")
        runner.leave_encounter()
        corp.rez("Caprice Nisei")
        assert gets_in(runner)

    def test_with_no_ice_she_can_be_rezzed_as_the_run_starts(self):
        """CR 6.9.1e"""
        corp, runner = guarded(caprice="Caprice Nisei")
        runner.run("R&D")
        corp.rez("Caprice Nisei")
        corp.choose(0)
        runner.choose(1)
        assert runner.running is None

    def test_not_on_another_server_or_if_the_ice_stops_the_run(self):
        _, runner = guarded(rezzed("Palisade"))
        for server in ("R&D", "HQ"):
            runner.run(server)
            runner.finish_run()
        assert happened(runner, facts.BidsRevealed) == []

    def test_sneakdoor_beta_avoids_her_in_hq(self):
        _, runner = runner_turn(
            Corp(roots={"HQ": [rezzed("Caprice Nisei")]}), Runner(rig=["Sneakdoor Beta"])
        )
        runner.use("Sneakdoor Beta")
        assert gets_in(runner)

    def test_ice_trashed_in_the_encounter_still_leaves_her_game(self):
        corp, runner = guarded(
            rezzed("Whitespace"), runner=Runner(rig=["Clone Chip"], heap=["Parasite"])
        )
        runner.run("R&D")
        runner.encounter("Whitespace")
        runner.use("Clone Chip")
        assert corp.archives == ["Whitespace"]
        corp.choose(0)
        runner.choose(1)
        assert runner.running is None
