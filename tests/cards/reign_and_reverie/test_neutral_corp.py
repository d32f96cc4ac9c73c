from rezzed.testing import Corp, rezzed
from tests.cards.positions import power
from tests.engine.props import runner_turn


class TestLadyLiberty:
    def test_adds_an_agenda_worth_exactly_its_counters_without_scoring_it(self):
        corp, runner = runner_turn(
            Corp(
                roots={"Server 1": [rezzed("Lady Liberty", power=1)]},
                hand=["Hostile Takeover", "Offworld Office", "Send a Message"],
            )
        )
        runner.end_turn()
        corp.use("Lady Liberty")
        assert corp.choices == ["Offworld Office"]
        corp.choose("Offworld Office")
        assert (corp.points, corp.credits, corp.clicks, power(corp, "Lady Liberty")) == (2, 5, 0, 2)
