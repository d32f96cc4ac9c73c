from rezzed.cards.vocabulary import Derez, Sub, has
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.runs import END, gets_in, meet
from tests.engine.props import free, resource


class TestNextSilver:
    def test_alone_it_ends_the_run_once(self):
        _, runner = meet("NEXT Silver")
        assert runner.unbroken == [END]
        assert not gets_in(runner)

    def test_counts_rezzed_next_ice_on_every_server_and_nothing_else(self):
        others = {
            "HQ": [rezzed("NEXT Bronze"), rezzed("Palisade"), "NEXT Bronze"],
            "Archives": [rezzed("NEXT Silver")],
        }
        corp, runner = meet(
            "NEXT Silver", Corp(ice=others, archives=[card("NEXT Bronze", faceup=True)])
        )
        assert runner.unbroken == [END] * 3
        assert corp.card("NEXT Bronze", at="HQ").subroutines == [END]

    def test_loses_one_as_soon_as_other_next_ice_is_derezzed(self):
        switch = resource(free(Derez(has(Sub.CODE_GATE))))
        _, runner = meet(
            "NEXT Silver", Corp(ice={"HQ": [rezzed("NEXT Bronze")]}), Runner(rig=[switch])
        )
        assert runner.unbroken == [END] * 2
        runner.use(switch)
        assert runner.unbroken == [END]
