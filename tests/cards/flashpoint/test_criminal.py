from rezzed.testing import Corp, Runner, rezzed
from tests.engine.props import runner_turn

TEMUJIN = "Temüjin Contract"


class TestTemujinContract:
    def sign(self, server, *rig, identity="The Catalyst", **corp):
        corp, runner = runner_turn(
            Corp(**corp), Runner(identity=identity, hand=[TEMUJIN], rig=rig, credits=4, clicks=8)
        )
        runner.install(TEMUJIN)
        runner.choose(server)
        return corp, runner

    def run(self, runner, *servers):
        for server in servers:
            runner.run(server)
            runner.finish_run()
        return runner.credits

    def test_pays_four_for_each_success_there_and_goes_after_five(self):
        _, runner = self.sign("Archives")
        assert self.run(runner, "HQ") == 0
        assert self.run(runner, *["Archives"] * 4) == 16
        assert runner.card(TEMUJIN).counters("credit") == 4
        assert (self.run(runner, "Archives"), runner.heap) == (20, [TEMUJIN])

    def test_pays_nothing_for_a_run_that_is_ended_or_meets_crisium_grid(self):
        assert self.run(self.sign("HQ", ice={"HQ": [rezzed("Palisade")]})[1], "HQ") == 0
        assert self.run(self.sign("HQ", roots={"HQ": [rezzed("Crisium Grid")]})[1], "HQ") == 0

    def test_pays_in_time_to_trash_and_is_stranded_when_the_remote_is_gone(self):
        corp, runner = self.sign(
            "Server 1", roots={"Server 1": ["Nico Campaign"]}, hand=["Spin Doctor"]
        )
        runner.run("Server 1")
        runner.trash()
        runner.end_turn()
        corp.install("Spin Doctor", "new")
        corp.end_turn()
        assert self.run(runner, corp.servers[-1]) == 2
        assert runner.card(TEMUJIN).counters("credit") == 16

    def test_sneakdoor_beta_succeeds_on_hq_and_not_on_archives(self):
        for server, pay in (("HQ", 4), ("Archives", 0)):
            _, runner = self.sign(server, "Sneakdoor Beta")
            runner.use("Sneakdoor Beta")
            runner.finish_run()
            assert runner.credits == pay

    def test_with_desperado_it_is_left_out_of_the_order_of_fisk_and_equivocation(self):
        _, runner = self.sign("R&D", "Desperado", "Equivocation", identity="Laramy Fisk")
        runner.run("R&D")
        runner.go_on()
        assert [each.partition(":")[0] for each in runner.choices] == [
            "Equivocation",
            "Laramy Fisk",
        ]
        runner.choose("Equivocation")
        runner.decline()
        runner.decline()
        assert (runner.credits, runner.accessing) == (5, "Hedge Fund")

    def test_with_desperado_and_fisk_alone_no_order_is_asked(self):
        _, runner = self.sign("R&D", "Desperado", identity="Laramy Fisk")
        runner.run("R&D")
        runner.decline()
        assert (runner.credits, runner.accessing) == (5, "Hedge Fund")
