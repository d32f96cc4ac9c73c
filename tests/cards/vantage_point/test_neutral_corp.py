from rezzed.testing import Corp
from tests.cards.positions import score
from tests.engine.props import log, runner_turn

DREAM = "Let Them Dream"


class TestLetThemDream:
    def scored(self, hand=("Offworld Office", "Tithe")):
        return score(
            DREAM,
            4,
            Corp(
                hand=hand,
                deck=["Hostile Takeover", "Hedge Fund", "Hedge Fund"],
                archives=["Send a Message", "Palisade"],
            ),
        )

    def test_shows_an_agenda_from_any_one_zone_and_puts_it_in_either_place(self):
        agendas = {"HQ": "Offworld Office", "R&D": "Hostile Takeover", "Archives": "Send a Message"}
        for zone, agenda in agendas.items():
            for place in ("HQ", "Bottom"):
                corp, runner = self.scored()
                corp.choose(zone)
                assert corp.choices == [agenda]
                corp.choose(agenda)
                corp.choose(place)
                assert (agenda in corp.hand, corp.deck[-1] == agenda) == (
                    place == "HQ",
                    place == "Bottom",
                )
                assert any(f"reveals {agenda}" in line for line in log(runner))
                assert any("shuffles" in line for line in log(runner)) == (zone == "R&D")

    def test_need_not_search(self):
        corp, _ = self.scored()
        corp.choose("Don’t search")
        assert (corp.prompt, corp.points, corp.deck[0]) == (None, 2, "Hostile Takeover")

    def test_a_search_can_come_up_empty(self):
        for zone in ("HQ", "R&D"):
            corp, _ = self.scored(hand=["Tithe"])
            corp.choose(zone)
            corp.choose()
            assert (corp.prompt, corp.hand) == (None, ["Tithe"])

    def test_is_one_point_and_no_search_when_stolen(self):
        corp, runner = runner_turn(Corp(hand=[DREAM]))
        runner.run("HQ")
        runner.steal()
        assert (runner.points, corp.prompt) == (1, None)
