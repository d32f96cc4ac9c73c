from rezzed.cards.vocabulary import RUNNER
from rezzed.testing import Corp
from tests.cards.mumbad.alliances import costs_influence
from tests.engine.props import corp_turn, log

COMMITTEE = "Heritage Committee"


class TestHeritageCommittee:
    def played(self, deck=("Tithe", "Ping", "Pharos", "Archer")):
        corp, runner = corp_turn(Corp(hand=[COMMITTEE, "Hedge Fund"], deck=deck))
        corp.play(COMMITTEE)
        return corp, runner

    def test_draws_three_then_exactly_one_card_goes_on_top_of_rnd(self):
        corp, _ = self.played()
        assert corp.choices == ["Hedge Fund", "Pharos", "Ping", "Tithe"]
        assert not corp.can.choose()
        assert not corp.can.choose("Ping", "Tithe")
        corp.choose("Ping")
        assert (corp.deck, corp.credits) == (["Ping", "Archer"], 4)
        assert sorted(corp.hand) == ["Hedge Fund", "Pharos", "Tithe"]

    def test_it_can_be_a_card_that_was_already_in_hq_and_is_not_shown(self):
        corp, _ = self.played()
        corp.choose("Hedge Fund")
        assert corp.deck == ["Hedge Fund", "Archer"]
        assert not any("Hedge Fund" in line for line in log(corp, RUNNER))

    def test_with_two_cards_in_rnd_the_corp_loses_before_putting_one_back(self):
        _, runner = self.played(deck=["Tithe", "Ping"])
        assert runner.won == "empty_rnd"

    def test_is_free_with_six_jinteki_cards_other_than_alliances(self):
        # Shiro is three of them.
        assert not costs_influence("heritage_committee", diviner=3)
        assert costs_influence("heritage_committee", diviner=2, tithe=3)
