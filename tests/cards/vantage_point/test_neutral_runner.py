from rezzed.testing import Corp, Runner, card
from tests.engine.props import corp_turn

WORD = "Word on the Street"
TAKEOVER = "Hostile Takeover"


class TestWordOnTheStreet:
    def fast_advanced(self, **corp):
        corp, runner = corp_turn(Corp(hand=[TAKEOVER], **corp), Runner(rig=[WORD]))
        corp.install(TAKEOVER, "new")
        corp.advance(TAKEOVER, 2)
        return corp, runner

    def test_costs_the_corp_a_point_to_score_a_new_agenda(self):
        corp, runner = self.fast_advanced()
        corp.score(TAKEOVER)
        assert (corp.score_area, corp.points) == ([WORD, TAKEOVER], 0)
        assert (runner.rig, runner.credits, runner.hand) == ([], 5, [])

    def test_the_point_is_lost_before_the_corp_could_win(self):
        corp, _ = self.fast_advanced(score_area=["Offworld Office"] * 3)
        corp.score(TAKEOVER)
        assert (corp.points, corp.won) == (6, None)

    def test_is_no_agenda_to_forfeit(self):
        corp, runner = self.fast_advanced(ice={"HQ": ["Archer"]}, score_area=["Offworld Office"])
        corp.score(TAKEOVER)
        corp.end_turn()
        runner.run("HQ")
        corp.rez("Archer")
        assert corp.choices == [TAKEOVER, "Offworld Office"]

    def test_pays_out_if_the_corp_waits_a_turn(self):
        corp, runner = self.fast_advanced()
        corp.end_turn()
        runner.end_turn()
        corp.score(TAKEOVER)
        assert (corp.points, runner.heap, runner.credits, len(runner.hand)) == (1, [WORD], 9, 1)

    def test_another_agenda_being_new_makes_no_difference(self):
        corp, runner = self.fast_advanced(
            roots={"Server 1": [card("Offworld Office", advancement=4)]}
        )
        corp.score("Offworld Office")
        assert (corp.points, runner.credits) == (2, 9)
