from rezzed.testing import Corp, card, rezzed
from tests.cards.runs import run_through
from tests.engine.props import corp_turn, runner_turn

ID = "Information Dynamics: All You Need To Know"


class TestInformationDynamics:
    def corp(self, ice):
        roots = {"Server 1": [card("Offworld Office", advancement=4)]}
        return Corp(identity=ID, ice={"HQ": [rezzed(ice)]}, roots=roots)

    def test_a_score_tags_only_while_its_faction_leads(self):
        for ice, tags in (("Pop-up Window", 1), ("Pup", 0)):
            corp, runner = corp_turn(self.corp(ice))
            corp.score("Offworld Office")
            assert runner.tags == tags

    def test_so_does_a_steal(self):
        _, runner = runner_turn(self.corp("Pop-up Window"))
        run_through(runner, "Server 1")
        assert (runner.points, runner.tags) == (2, 1)
