from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.runs import gets_in, meet
from tests.engine.props import corp_turn, log, runner_turn

TAKEOVER = "Government Takeover"


class TestGovernmentTakeover:
    def test_once_scored_each_click_gains_three(self):
        corp, _ = corp_turn(Corp(roots={"Server 1": [card(TAKEOVER, advancement=9)]}))
        assert not corp.can.use(TAKEOVER)
        corp.score(TAKEOVER)
        corp.use(TAKEOVER)
        corp.use(TAKEOVER)
        assert (corp.points, corp.credits, corp.clicks) == (6, 11, 1)

    def test_stolen_it_is_six_points_and_no_use_to_either_player(self):
        corp, runner = runner_turn(Runner(score_area=[TAKEOVER]))
        assert (runner.points, runner.can.use(TAKEOVER)) == (6, False)
        runner.end_turn()
        assert not corp.can.use(TAKEOVER)


class TestWormhole:
    def test_each_advancement_takes_three_off_the_rez_cost_down_to_nothing(self):
        for times, cost in ((0, 9), (1, 6), (4, 0)):
            corp, runner = corp_turn(Corp(ice={"HQ": ["Wormhole"]}, credits=20, clicks=4))
            corp.advance("Wormhole", times)
            corp.end_turn()
            runner.run("HQ")
            corp.rez("Wormhole")
            assert corp.credits == 20 - times - cost

    def test_the_corp_picks_one_subroutine_of_other_rezzed_ice(self):
        others = {"HQ": [rezzed("Archer"), "Tithe"], "Archives": [rezzed("Palisade")]}
        corp, runner = meet("Wormhole", Corp(ice=others))
        runner.leave_encounter()
        assert corp.choices == ["Archer", "Palisade"]
        corp.choose("Archer")
        corp.choose("Gain 2")
        assert (corp.credits, gets_in(runner)) == (7, True)

    def test_can_end_the_run(self):
        _, runner = meet("Wormhole", Corp(ice={"HQ": [rezzed("Palisade")]}))
        assert not gets_in(runner)

    def test_alone_it_does_nothing(self):
        _, runner = meet("Wormhole", Corp(ice={"HQ": ["Palisade"]}))
        assert gets_in(runner)

    def test_data_raven_gets_its_own_counter(self):
        corp, runner = meet("Wormhole", Corp(ice={"HQ": [rezzed("Data Raven")]}))
        corp.choose(0)
        runner.choose(0)
        assert [corp.card(title).counters("power") for title in ("Data Raven", "Wormhole")] == [
            1,
            0,
        ]

    def test_a_gained_subroutine_will_do(self):
        _, runner = meet("Wormhole", Corp(ice={"HQ": [rezzed("NEXT Silver")]}))
        assert not gets_in(runner)

    def test_a_loop_of_two_ends_and_the_run_goes_on(self):
        _, runner = meet("Wormhole", Corp(ice={"HQ": [rezzed("Wormhole")]}))
        assert gets_in(runner)
        assert sum("loop" in line for line in log(runner)) == 1

    def round_three(self, patience):
        """No choice leads out of this loop, so it is mandatory (CR 10.1.6a)."""
        others = {server: [rezzed("Wormhole")] for server in ("HQ", "Archives")}
        corp, runner = meet("Wormhole", Corp(ice=others))
        runner.leave_encounter()
        for _ in range(patience):
            if corp.prompt:
                corp.choose(0 if "0" in corp.choices else "Wormhole")
        return corp, runner

    def test_a_loop_of_three_ends_and_the_run_goes_on(self):
        _, runner = self.round_three(patience=10)
        assert gets_in(runner)

    def test_the_corp_can_go_round_and_then_leave_by_other_ice(self):
        corp, runner = meet("Wormhole", Corp(ice={"HQ": [rezzed("Wormhole"), rezzed("Palisade")]}))
        for _ in range(4):
            corp.choose("Wormhole")
        corp.choose("Palisade")
        assert not gets_in(runner)
