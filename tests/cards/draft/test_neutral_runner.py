from tests.cards.building import faults

ID = "the_masque_cyber_general"


class TestTheMasque:
    def test_has_no_influence_limit_and_is_for_casual_games(self):
        cards = {"account_siphon": 3, "parasite": 3, "magnum_opus": 3}
        assert faults(ID, **cards) == []
        assert faults(ID, "eternal") == ["not_in_pool"]
