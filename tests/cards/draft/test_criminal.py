from rezzed.testing import Runner
from tests.engine.props import corp_turn

ID = 'Boris "Syfr" Kovac: Crafty Veteran'


class TestBorisKovac:
    def test_removes_a_tag_only_while_its_faction_leads(self):
        for rig, tags in ((["Ninja"], 1), (["Ninja", "Corroder"], 2), ([], 2)):
            corp, runner = corp_turn(Runner(identity=ID, rig=rig, tags=2))
            corp.end_turn()
            assert runner.tags == tags
