from rezzed.cards.vocabulary import RUNNER
from rezzed.testing import Corp, rezzed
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


class TestRamanRai:
    def drawing(self, deck, archives, **more):
        return corp_turn(
            Corp(roots={"Server 1": [rezzed("Raman Rai")]}, deck=deck, archives=archives, **more)
        )

    def test_a_drawn_card_is_swapped_for_one_of_its_type(self):
        corp, _ = self.drawing(["Tithe", "Ping"], ["Hedge Fund", "Palisade", "Diviner"])
        corp.draw()
        corp.accept()
        corp.choose("Tithe")
        assert sorted(corp.choices) == ["Diviner", "Palisade"]
        corp.choose("Palisade")
        assert (corp.hand, corp.clicks) == (["Palisade"], 1)
        assert (sorted(corp.archives), corp.card("Tithe").faceup) == (
            ["Diviner", "Hedge Fund", "Tithe"],
            True,
        )
        assert any("reveals" in line and "Palisade" in line for line in log(corp, RUNNER))

    def test_once_per_turn_and_declining_does_not_count(self):
        corp, _ = self.drawing(["Tithe", "Ping", "Diviner"], ["Palisade"], clicks=5)
        corp.draw()
        corp.decline()
        corp.draw()
        corp.accept()
        corp.choose("Ping")
        corp.choose("Palisade")
        corp.draw()
        assert (corp.hand, corp.archives, corp.clicks) == (
            ["Tithe", "Palisade", "Diviner"],
            ["Ping"],
            1,
        )

    def test_needs_a_click_to_lose(self):
        corp, _ = self.drawing(["Tithe", "Ping"], ["Palisade"], clicks=1)
        corp.draw()
        assert corp.hand == ["Tithe"]

    def test_nothing_is_swapped_with_another_type(self):
        corp, _ = self.drawing(["Tithe", "Ping"], ["Hedge Fund"])
        corp.draw()
        corp.accept()
        assert corp.choices == []
        corp.choose()
        assert (corp.hand, corp.archives) == (["Tithe"], ["Hedge Fund"])

    def test_the_card_swapped_in_counts_as_drawn(self):
        roots = {"Server 1": [rezzed("Raman Rai")], "Server 2": [rezzed("Daily Business Show")]}
        corp, _ = corp_turn(
            Corp(roots=roots, deck=["Tithe", "Hedge Fund", "Ping"], archives=["Palisade"])
        )
        corp.draw()
        corp.choose("Raman Rai")
        corp.accept()
        corp.choose("Tithe")
        corp.choose("Palisade")
        corp.choose("Palisade")
        assert (corp.hand, corp.deck[-1], corp.archives) == (["Hedge Fund"], "Palisade", ["Tithe"])

    def test_is_free_with_six_jinteki_cards_other_than_alliances(self):
        assert not costs_influence("raman_rai", karuna=3)
        assert costs_influence("raman_rai", karuna=2, heritage_committee=3)
