from rezzed.testing import Corp, Runner, rezzed
from tests.cards.runs import gets_in, meet


def konjin(corp_bid, runner_bid, runner=None):
    corp, runner = meet(
        "Konjin", Corp(ice={"HQ": [rezzed("Palisade"), rezzed("Tithe"), "Pharos"]}), runner
    )
    corp.choose(corp_bid)
    runner.choose(runner_bid)
    return corp, runner


class TestKonjin:
    def test_matching_bids_are_paid_and_do_nothing(self):
        corp, runner = konjin(2, 2)
        assert (corp.credits, runner.credits) == (3, 3)
        assert gets_in(runner)

    def test_on_different_bids_the_corp_may_pick_any_other_rezzed_ice_or_none(self):
        corp, runner = konjin(1, 0)
        assert corp.choices == ["Palisade", "Tithe"]
        corp.choose()
        assert gets_in(runner)

    def test_the_runner_meets_that_ice_without_moving_and_comes_back(self):
        corp, runner = konjin(0, 1, Runner(hand=["Sure Gamble"]))
        corp.choose("Tithe")
        assert (runner.encountering, runner.running) == ("Tithe", "R&D")
        runner.leave_encounter()
        assert (runner.encountering, runner.hand) == ("Konjin", [])
        assert gets_in(runner)

    def test_that_ice_can_end_the_run_unless_it_is_broken(self):
        corp, runner = konjin(0, 1, Runner(rig=["Cleaver"]))
        corp.choose("Palisade")
        runner.use("Cleaver", "break")
        assert gets_in(runner)
        runner.run("R&D")
        corp.choose(1)
        runner.choose(0)
        corp.choose("Palisade")
        assert not gets_in(runner)
        assert runner.encountering is None
