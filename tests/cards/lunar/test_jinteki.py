from rezzed.testing import Corp, Runner, card, rezzed, scenario
from tests.engine.props import corp_turn, runner_turn


class TestLabyrinthineServers:
    def jacking_out(self, power=2):
        corp, runner = runner_turn(
            Corp(
                score_area=[card("Labyrinthine Servers", power=power)],
                ice={"R&D": ["Tithe", "Palisade"]},
            )
        )
        runner.run("R&D")
        runner.jack_out()
        return corp, runner

    def test_scored_it_has_two_counters(self):
        corp, _ = corp_turn(Corp(roots={"Server 1": [card("Labyrinthine Servers", advancement=5)]}))
        corp.score("Labyrinthine Servers")
        assert corp.card("Labyrinthine Servers").counters("power") == 2

    def test_stolen_it_has_none(self):
        corp, runner = runner_turn(Corp(deck=["Labyrinthine Servers"]))
        runner.run("R&D")
        runner.steal()
        assert corp.card("Labyrinthine Servers").counters("power") == 0

    def test_one_counter_keeps_the_runner_in_for_that_whole_run(self):
        corp, runner = self.jacking_out()
        corp.use("Labyrinthine Servers")
        assert (runner.running, corp.prompt, runner.can.jack_out()) == ("R&D", None, False)
        runner.finish_run()
        assert runner.accessed == ["Hedge Fund"]
        assert corp.card("Labyrinthine Servers").counters("power") == 1
        runner.run("R&D")
        assert runner.can.jack_out()

    def test_the_corp_may_let_them_go(self):
        corp, runner = self.jacking_out()
        corp.choose("Let it happen")
        runner.finish_run()
        assert (runner.accessed, corp.card("Labyrinthine Servers").counters("power")) == ([], 2)

    def test_needs_a_counter(self):
        corp, runner = self.jacking_out(power=0)
        assert (corp.prompt, runner.running) == (None, None)

    def test_is_no_use_against_ice_that_ends_the_run(self):
        corp, runner = runner_turn(
            Corp(
                score_area=[card("Labyrinthine Servers", power=2)], ice={"HQ": [rezzed("Palisade")]}
            )
        )
        runner.run("HQ")
        assert not corp.can.use("Labyrinthine Servers")

    def test_stops_a_jack_out_that_a_subroutine_offers(self):
        corp, runner = runner_turn(
            Corp(
                score_area=[card("Labyrinthine Servers", power=1)], ice={"HQ": [rezzed("Karunā")]}
            ),
            Runner(hand=["Cloak"] * 4),
        )
        runner.run("HQ")
        runner.accept()
        corp.use("Labyrinthine Servers")
        assert (runner.running, runner.hand) == ("HQ", [])


class TestTurtlebacks:
    def test_pays_for_each_new_server_and_no_other_install(self):
        corp, _ = scenario(Corp(roots={"Server 1": [rezzed("Turtlebacks")]}, hand=["Tithe"] * 3))
        corp.install("Tithe", "Server 1")
        assert corp.credits == 5
        corp.install("Tithe", "new")
        corp.install("Tithe", "new")
        assert corp.credits == 7

    def test_pays_nothing_unrezzed(self):
        corp, _ = scenario(Corp(roots={"Server 1": ["Turtlebacks"]}, hand=["Tithe"]))
        corp.install("Tithe", "new")
        assert corp.credits == 5
