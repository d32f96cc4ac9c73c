from rezzed.testing import Corp, Runner, rezzed
from tests.cards.runs import gets_in, meet, trace
from tests.engine.props import log, runner_turn

TEMUJIN = "Temüjin Contract"


class TestGpiNetTap:
    def approaching(self, wall, **corp):
        corp, runner = runner_turn(Corp(ice={"HQ": [wall]}, **corp), Runner(rig=["GPI Net Tap"]))
        runner.run("HQ")
        return corp, runner

    def test_may_expose_and_go_on(self):
        _, runner = self.approaching("Enigma")
        runner.accept()
        assert any("Enigma" in line for line in log(runner))
        runner.decline()
        assert (runner.running, runner.heap) == ("HQ", [])

    def test_may_jack_out_at_rezzed_ice(self):
        _, runner = self.approaching(rezzed("Enigma"))
        runner.accept()
        assert (runner.running, runner.heap) == (None, ["GPI Net Tap"])

    def test_may_jack_out_though_the_expose_is_prevented(self):
        corp, runner = self.approaching("Enigma", roots={"Server 1": [rezzed("Zaibatsu Loyalty")]})
        runner.accept()
        corp.use("Zaibatsu Loyalty")
        corp.choose("1[credit]")
        runner.accept()
        assert runner.running is None
        assert not any("Enigma" in line for line in log(runner))


class TestHernandoCortez:
    def paid_for(self, title, credits):
        corp, runner = runner_turn(
            Corp(ice={"HQ": [title]}, credits=credits), Runner(rig=["Hernando Cortez"])
        )
        runner.run("HQ")
        corp.rez(title)
        return credits - corp.credits

    def test_a_credit_per_subroutine_from_ten_credits(self):
        assert (self.paid_for("Enigma", 10), self.paid_for("Enigma", 9)) == (5, 3)

    def test_not_for_subroutines_that_it_gains_later(self):
        assert (self.paid_for("Komainu", 10), self.paid_for("NEXT Silver", 10)) == (5, 3)


class TestGolden:
    def test_returns_to_the_grip_to_derez_a_sentry_that_it_fully_broke(self):
        corp, runner = meet("Guard", Runner(rig=["Golden"], credits=6))
        runner.use("Golden", "boost")
        assert runner.card("Golden").strength == 5
        assert not runner.can.use("Golden", "shut_down")
        runner.use("Golden", "break_sentry")
        runner.use("Golden", "shut_down")
        assert (runner.hand, runner.credits, corp.card("Guard").rezzed) == (["Golden"], 0, False)

    def test_not_what_another_broke_or_had_no_subroutines(self):
        _, runner = meet("Guard", Runner(rig=["Golden", "Mimic"]))
        runner.use("Mimic")
        assert not runner.can.use("Golden", "shut_down")
        _, runner = meet("Tour Guide", Runner(rig=["Golden"]))
        assert not runner.can.use("Golden", "shut_down")

    def test_cannot_derez_troll(self):
        corp, runner = meet("Troll", Runner(rig=["Golden", "Access to Globalsec", "Forger"]))
        trace(corp, runner)
        assert runner.encountering == "Troll"
        assert not runner.can.use("Golden", "shut_down")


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


class TestKhan:
    def test_the_first_pass_each_turn_installs_an_icebreaker_for_less(self):
        _, runner = runner_turn(
            Corp(ice={"HQ": ["Enigma", "Guard"]}),
            Runner(identity="Khan", hand=["Corroder", "Mimic", "Datasucker"]),
        )
        runner.run("HQ")
        runner.go_on()
        assert runner.choices == ["Corroder", "Mimic"]
        assert runner.can.choose()
        runner.choose("Corroder")
        runner.finish_run()
        assert (runner.rig, runner.credits) == (["Corroder"], 4)

    def test_ice_that_is_gone_is_not_passed(self):
        # CR 6.9.4a overturns the ruling.
        _, runner = meet("Paper Wall", Runner(identity="Khan", hand=["Mimic"], rig=["Corroder"]))
        runner.use("Corroder", "break")
        assert gets_in(runner)
