from tests.cards.building import faults

AMPERE = "ampere_cybernetics_for_anyone"


class TestAmpere:
    def test_one_copy_of_any_card(self):
        assert faults(AMPERE, hedge_fund=2) == ["copies"]

    def test_two_agendas_from_each_faction(self):
        nbn = {"tomorrows_headline": 1, "license_acquisition": 1}
        assert faults(AMPERE, above_the_law=1, **nbn) == []
        assert faults(AMPERE, breaking_news=1, **nbn) == ["agenda_limit"]

    def test_neutral_is_no_faction(self):
        assert faults(AMPERE, offworld_office=1, send_a_message=1, superconducting_hub=1) == []
