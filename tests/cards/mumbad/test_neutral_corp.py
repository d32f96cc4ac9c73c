from rezzed.testing import Corp, Runner, card
from tests.cards.mumbad.alliances import costs_influence
from tests.engine.props import runner_turn

TOUR = "Mumbad Virtual Tour"


class TestMumbadVirtualTour:
    def accessed(self, **runner):
        corp, runner = runner_turn(Corp(roots={"Server 1": [TOUR]}), Runner(**runner))
        runner.run("Server 1")
        runner.go_on()
        return corp, runner

    def test_even_unrezzed_the_runner_must_pay_if_they_can(self):
        corp, runner = self.accessed()
        assert not runner.can.leave()
        runner.trash()
        assert (corp.archives, runner.credits) == ([TOUR], 0)

    def test_one_credit_short_they_leave_it(self):
        corp, runner = self.accessed(credits=4)
        runner.leave()
        assert (corp.root("Server 1"), runner.credits) == ([TOUR], 4)

    def test_credits_on_cards_must_be_used(self):
        corp, runner = self.accessed(credits=2, rig=[card("Ghost Runner", credit=3)])
        assert not runner.can.leave()
        runner.trash()
        assert (corp.archives, runner.credits, runner.heap) == ([TOUR], 0, ["Ghost Runner"])

    def test_carnivore_must_be_used_when_credits_fall_short(self):
        corp, runner = self.accessed(credits=0, rig=["Carnivore"], hand=["Cloak"] * 2)
        assert not runner.can.leave()
        runner.use("Carnivore")
        assert (corp.archives, runner.hand) == ([TOUR], [])

    def test_with_two_ways_the_runner_picks(self):
        _, runner = self.accessed(rig=["Carnivore"], hand=["Cloak"] * 2)
        assert (runner.can.trash(), runner.can.use("Carnivore")) == (True, True)

    def test_in_hq_or_rnd_it_can_be_left(self):
        corp, runner = runner_turn(Corp(hand=[TOUR], deck=[TOUR]))
        for server in ("HQ", "R&D"):
            runner.run(server)
            runner.leave()
        assert (corp.archives, runner.accessed) == ([], [TOUR] * 2)

    def test_the_next_card_of_the_breach_can_be_left(self):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": [TOUR, "Turtlebacks"]}), Runner(credits=9)
        )
        runner.run("Server 1")
        runner.choose(TOUR)
        runner.trash()
        runner.leave()
        assert corp.root("Server 1") == ["Turtlebacks"]

    def test_is_free_with_seven_assets(self):
        six = {"turtlebacks": 3, "spin_doctor": 3}
        assert not costs_influence("mumbad_virtual_tour", **six, nico_campaign=1)
        assert costs_influence("mumbad_virtual_tour", **six, crisium_grid=1)
