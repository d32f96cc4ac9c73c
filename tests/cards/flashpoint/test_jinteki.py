from rezzed.testing import Corp, Runner, card, rezzed
from tests.engine.props import corp_turn

LOYALTY = "Enforcing Loyalty"


class TestEnforcingLoyalty:
    def trace(self, *rig, identity="Leela Patel", paid=2, **corp):
        corp, runner = corp_turn(Corp(hand=[LOYALTY], **corp), Runner(identity=identity, rig=rig))
        corp.play(LOYALTY)
        corp.choose(0)
        runner.choose(paid)
        return corp, runner

    def test_for_two_clicks_trashes_a_card_of_another_faction_or_of_none(self):
        corp, runner = self.trace("Desperado", "Corroder", "Technical Writer")
        assert corp.choices == ["Corroder", "Technical Writer"]
        corp.choose("Corroder")
        assert (runner.heap, corp.clicks, corp.credits) == (["Corroder"], 1, 3)

    def test_three_credits_beat_the_trace(self):
        assert self.trace("Corroder", paid=3)[1].rig == ["Corroder"]

    def test_cannot_be_played_on_the_last_click(self):
        corp, _ = corp_turn(Corp(hand=[LOYALTY], clicks=1))
        assert not corp.can.play(LOYALTY)

    def test_corp_cards_and_facedown_cards_never_match(self):
        corp, _ = self.trace(
            card("Desperado", faceup=False), ice={"HQ": [rezzed("Palisade"), "Tithe"]}
        )
        assert corp.choices == ["Desperado", "Palisade", "Tithe"]

    def test_neutral_is_not_a_faction_to_share_with_a_neutral_identity(self):
        _, runner = self.trace("Technical Writer", identity="The Catalyst")
        assert runner.heap == ["Technical Writer"]
