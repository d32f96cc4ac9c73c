from rezzed.testing import Corp, rezzed
from tests.cards.runs import gets_in, meet
from tests.engine.props import runner_turn


class TestNextBronze:
    def test_counts_itself_and_ends_the_run(self):
        corp, runner = meet("NEXT Bronze")
        assert corp.card("NEXT Bronze").strength == 1
        assert not gets_in(runner)

    def test_only_rezzed_next_ice_strengthens_it_and_it_strengthens_no_other(self):
        walls = {"HQ": [rezzed("NEXT Bronze"), rezzed("Palisade")], "R&D": ["NEXT Silver"]}
        corp, runner = runner_turn(Corp(ice=walls))
        assert corp.card("NEXT Bronze").strength == 1
        runner.run("R&D")
        corp.rez("NEXT Silver")
        assert (corp.card("NEXT Bronze").strength, corp.card("NEXT Silver").strength) == (2, 1)
