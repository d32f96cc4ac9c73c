from rezzed.testing import Corp, rezzed
from tests.engine.props import corp_turn, runner_turn

ID = "Strategic Innovations: Future Forward"


class TestStrategicInnovations:
    def archives_after_the_runners_turn(self, *ice):
        corp, runner = runner_turn(Corp(identity=ID, ice={"HQ": ice}, archives=["Tithe"]))
        runner.end_turn()
        return corp.archives

    def test_shuffles_a_card_in_while_its_faction_leads(self):
        assert self.archives_after_the_runners_turn(rezzed("Eli 1.0"), "Pup") == []

    def test_neutral_cards_are_no_rival(self):
        assert self.archives_after_the_runners_turn(rezzed("Eli 1.0"), rezzed("Enigma")) == []

    def test_not_on_a_tie_or_for_unrezzed_cards(self):
        assert self.archives_after_the_runners_turn(rezzed("Eli 1.0"), rezzed("Pup")) == ["Tithe"]
        assert self.archives_after_the_runners_turn("Eli 1.0") == ["Tithe"]

    def test_not_as_the_corps_turn_ends(self):
        corp, _ = corp_turn(Corp(identity=ID, ice={"HQ": [rezzed("Eli 1.0")]}, archives=["Tithe"]))
        corp.end_turn()
        assert corp.archives == ["Tithe"]
