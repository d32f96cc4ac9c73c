from rezzed.testing import Corp, Runner, card
from tests.cards.positions import grip
from tests.cards.runs import meet
from tests.engine.props import corp_turn, runner_turn


class TestTrafficJam:
    def jammed(self, title, advancement):
        corp, runner = runner_turn(
            Corp(
                roots={"Server 1": [card(title, advancement=advancement)]},
                score_area=["Hostile Takeover"] * 2,
            ),
            Runner(hand=["Traffic Jam"], score_area=["Hostile Takeover"]),
        )
        runner.play("Traffic Jam")
        runner.end_turn()
        return corp

    def test_adds_one_for_each_copy_that_the_corp_has_scored(self):
        corp = self.jammed("Hostile Takeover", 3)
        assert not corp.can.score("Hostile Takeover")
        corp.advance("Hostile Takeover")
        assert corp.can.score("Hostile Takeover")

    def test_other_agendas_are_as_usual(self):
        assert self.jammed("Offworld Office", 4).can.score("Offworld Office")


class TestSymmetricalVisage:
    def test_pays_for_the_first_basic_draw(self):
        corp, runner = corp_turn(Runner(rig=["Symmetrical Visage"], hand=["Diesel"]))
        corp.draw()
        corp.end_turn()
        runner.play("Diesel")
        assert runner.credits == 5
        runner.draw()
        runner.draw()
        assert runner.credits == 6


class TestBeachParty:
    def test_trades_a_click_a_turn_for_hand_size(self):
        corp, runner = corp_turn(Runner(rig=["Beach Party"]))
        corp.end_turn()
        assert (runner.clicks, runner.hand_size) == (3, 10)


class TestBrainCage:
    def test_adds_three_to_hand_size_for_a_core_damage(self):
        _, runner = runner_turn(Runner(hand=["Brain Cage", "Diesel"]))
        runner.install("Brain Cage")
        assert (runner.hand_size, runner.heap) == (7, ["Diesel"])


class TestPaparazzi:
    def test_is_tagged_with_no_tag_and_safe_from_meat_damage(self):
        corp, runner = corp_turn(Corp(hand=["Scorched Earth"]), grip(1, rig=["Paparazzi"]))
        corp.play("Scorched Earth")
        assert (runner.tags, len(runner.hand)) == (0, 1)
        corp.trash_resource("Paparazzi")
        assert runner.rig == []

    def test_has_no_tag_to_remove_and_takes_net_damage(self):
        _, runner = meet("Neural Katana", grip(3, rig=["Paparazzi"]))
        runner.finish_run()
        assert runner.hand == []
        assert not runner.can.remove_tag()


class TestWirelessNetPavilion:
    def test_the_basic_action_costs_four(self):
        corp, runner = corp_turn(Runner(rig=["Wireless Net Pavilion", "Fester"], tags=1))
        corp.trash_resource("Fester")
        assert (corp.credits, runner.heap) == (1, ["Fester"])

    def test_a_card_trashes_at_no_extra_cost(self):
        corp, runner = corp_turn(
            Corp(hand=["Freelancer"]), Runner(rig=["Wireless Net Pavilion", "Fester"], tags=1)
        )
        corp.play("Freelancer")
        corp.choose("Fester")
        assert (corp.credits, runner.heap) == (5, ["Fester"])
