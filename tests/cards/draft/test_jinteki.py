from rezzed.testing import Corp, rezzed
from tests.cards.positions import corp_turn_begins
from tests.engine.props import runner_turn

ID = "Synthetic Systems: The World Re-imagined"


class TestSyntheticSystems:
    def start(self, ice):
        return corp_turn_begins(Corp(identity=ID, ice={"HQ": [ice], "R&D": ["Tithe"]}))[0]

    def test_may_swap_two_ice_while_its_faction_leads(self):
        corp = self.start(rezzed("Pup"))
        corp.accept()
        assert (corp.ice("HQ"), corp.ice("R&D")) == (["Tithe"], ["Pup"])

    def test_not_otherwise(self):
        assert self.start(rezzed("Eli 1.0")).prompt is None

    def test_is_not_offered_with_one_piece_of_ice(self):
        corp, runner = runner_turn(
            Corp(identity="Synthetic Systems", ice={"HQ": [rezzed("Chetana")]})
        )
        runner.end_turn()
        assert corp.prompt is None
