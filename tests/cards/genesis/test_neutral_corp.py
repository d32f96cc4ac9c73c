from rezzed.engine.decision import PASS, Window
from rezzed.testing import Corp, Runner
from tests.engine.props import answer, corp_turn, referee_of, runner_turn
from tests.table.props import let_time_pass, pick
from tests.tables import table_at

LEAD = "False Lead"


class TestFalseLead:
    def test_holds_up_only_the_first_action_and_the_one_with_two_clicks_left(self):
        table, waits = table_at(Corp(score_area=["False Lead"]), turn="runner"), []
        for _ in range(3):
            pick(table, "credit")
            waits.append(table.pause is not None)
            let_time_pass(table)
        assert waits == [True, False, True]

    def test_is_forfeited_to_take_the_last_two_clicks(self):
        corp, runner = runner_turn(Corp(score_area=[LEAD]), Runner(clicks=2))
        corp.use(LEAD)
        assert (runner.clicks, corp.points, corp.removed) == (0, 0, [LEAD])

    def test_is_kept_if_the_runner_has_one_click(self):
        corp, _ = runner_turn(Corp(score_area=[LEAD]), Runner(clicks=1))
        assert not corp.can.use(LEAD)

    def test_two_copies_take_a_whole_turn(self):
        corp, runner = corp_turn(Corp(score_area=[LEAD, LEAD], clicks=0))
        referee = referee_of(corp)
        while (referee.decision.window, referee.decision.seat) != (Window.TURN_START, corp.side):
            answer(referee, PASS)
        answer(referee, next(each.key for each in referee.decision.options if each.card))
        corp.use(LEAD)
        assert (runner.clicks, runner.credits, corp.removed) == (0, 5, [LEAD, LEAD])
        runner.end_turn()
        assert corp.is_active

    def test_does_nothing_once_stolen(self):
        corp, runner = runner_turn(Runner(score_area=[LEAD]))
        assert not corp.can.use(LEAD)
        assert not runner.can.use(LEAD)
