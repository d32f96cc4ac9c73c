from rezzed.cards.vocabulary import THIS, Trash
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.runs import END, gets_in, meet
from tests.engine.props import asset, free


class TestTourGuide:
    def test_with_no_rezzed_asset_it_lets_the_runner_by(self):
        roots = {"Server 1": ["Spin Doctor", rezzed("Manegarm Skunkworks")]}
        _, runner = meet(
            "Tour Guide", Corp(roots=roots, archives=[card("Spin Doctor", faceup=True)])
        )
        assert runner.unbroken == []
        assert gets_in(runner)

    def test_ends_the_run_once_for_each_rezzed_asset(self):
        roots = {"Server 1": [rezzed("Spin Doctor")], "Server 2": [rezzed("Clearinghouse")]}
        _, runner = meet("Tour Guide", Corp(roots=roots))
        assert runner.unbroken == [END] * 2
        assert not gets_in(runner)

    def test_loses_its_last_subroutine_when_an_asset_leaves_in_the_encounter(self):
        leaver = asset(free(Trash(THIS)))
        roots = {"Server 1": [rezzed(leaver)], "Server 2": [rezzed("Clearinghouse")]}
        corp, runner = meet("Tour Guide", Corp(roots=roots), Runner(rig=["Kongamato"]))
        runner.use("Kongamato")
        corp.use(leaver)
        assert gets_in(runner)
