from tests.cards.building import faults

SHADOW = "the_shadow_pulling_the_strings"


class TestTheShadow:
    def test_any_agendas(self):
        assert (
            faults(
                SHADOW,
                above_the_law=1,
                tomorrows_headline=1,
                license_acquisition=3,
                breaking_news=3,
            )
            == []
        )

    def test_is_for_casual_games(self):
        assert faults(SHADOW, "eternal") == ["not_in_pool"]
