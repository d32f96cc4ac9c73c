from rezzed.testing import Corp, rezzed
from tests.engine.props import corp_turn

ID = "Fringe Applications: Tomorrow, Today"


class TestFringeApplications:
    def test_any_ice_gets_a_counter_as_the_runners_turn_begins(self):
        corp, runner = corp_turn(Corp(identity=ID, ice={"HQ": [rezzed("Ice Wall"), "Tithe"]}))
        corp.end_turn()
        corp.choose("Tithe")
        runner.end_turn()
        assert (corp.card("Tithe").counters("advancement"), corp.prompt) == (1, None)

    def test_not_unless_its_faction_leads(self):
        corp, _ = corp_turn(Corp(identity=ID, ice={"HQ": ["Ice Wall"]}))
        corp.end_turn()
        assert corp.card("Ice Wall").counters("advancement") == 0
