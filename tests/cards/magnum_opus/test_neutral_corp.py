from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import next_turn
from tests.cards.runs import gets_in, run_through
from tests.engine.props import corp_turn, runner_turn


class TestHiredHelp:
    def position(self, *stolen):
        return runner_turn(
            Corp(roots={"Server 1": [rezzed("Hired Help")]}, score_area=["Priority Requisition"]),
            Runner(score_area=stolen),
        )

    def test_running_this_server_trashes_one_of_the_runners_agendas(self):
        corp, runner = self.position("Offworld Office", "Hostile Takeover")
        runner.run("Server 1")
        assert runner.choices == ["Hostile Takeover", "Offworld Office"]
        runner.choose("Hostile Takeover")
        assert (runner.points, runner.running, corp.archives) == (
            2,
            "Server 1",
            ["Hostile Takeover"],
        )
        assert corp.card("Hostile Takeover").faceup

    def test_with_none_it_takes_a_successful_run_on_hq_that_turn(self):
        corp, runner = self.position()
        run_through(runner, "R&D")
        assert not runner.can.run("Server 1")
        run_through(runner, "HQ")
        assert runner.can.run("Server 1")
        next_turn(corp, runner)
        assert not runner.can.run("Server 1")


class TestTimelyPublicRelease:
    def test_its_counter_installs_ice_at_any_depth_for_free_even_in_a_run(self):
        corp, runner = corp_turn(
            Corp(
                roots={"Server 1": [card("Timely Public Release", advancement=4)]},
                ice={"HQ": ["Tithe", "Pup"]},
                hand=["Enigma", "Prisec"],
                archives=["Ice Wall"],
            )
        )
        corp.score("Timely Public Release")
        corp.end_turn()
        runner.run("HQ")
        corp.wait_for_beat()
        corp.use("Timely Public Release")
        assert corp.choices == ["Enigma", "Ice Wall"]
        corp.choose("Ice Wall")
        corp.choose("HQ, as ice 2")
        corp.choose()
        assert (corp.ice("HQ"), corp.credits) == (["Tithe", "Ice Wall", "Pup"], 5)
        assert not corp.can.use("Timely Public Release")
        corp.rez("Ice Wall")
        assert not gets_in(runner)
