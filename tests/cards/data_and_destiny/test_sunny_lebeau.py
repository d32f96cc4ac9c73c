from rezzed.testing import Corp, Runner, rezzed
from tests.cards.runs import gets_in, meet, run_on, trace
from tests.engine.props import corp_turn, log, runner_turn


class TestSunnyLebeau:
    def test_has_two_link(self):
        _, runner = runner_turn(Runner(identity="Sunny Lebeau"))
        assert runner.link == 2


class TestSecurityChip:
    breakers = ("Corroder", "GS Shrike M2", "GS Striker M1")

    def used(self):
        _, runner = runner_turn(
            Runner(identity="Sunny Lebeau", rig=["Security Chip", *self.breakers])
        )
        assert not runner.can.use("Security Chip")
        runner.run("HQ")
        runner.use("Security Chip")
        return runner

    def test_one_icebreaker_gains_your_link_for_the_run(self):
        runner = self.used()
        runner.choose("Corroder")
        assert [runner.card(each).strength for each in self.breakers] == [4, 1, 1]
        runner.finish_run()
        assert (runner.card("Corroder").strength, runner.heap) == (2, ["Security Chip"])

    def test_or_any_number_of_clouds(self):
        runner = self.used()
        runner.choose("GS Shrike M2")
        assert runner.choices == ["GS Striker M1"]
        runner.choose("GS Striker M1")
        assert [runner.card(each).strength for each in self.breakers] == [2, 3, 3]


class TestSecurityNexus:
    def facing_walls(self):
        row = [rezzed("Ice Wall"), rezzed("Wall of Static")]
        return run_on(
            "HQ", Corp(ice={"HQ": row}, hand=["Hedge Fund"]), Runner(rig=["Security Nexus"])
        )

    def test_adds_memory_and_link(self):
        _, runner = runner_turn(Runner(rig=["Security Nexus"]))
        assert (runner.memory_limit, runner.link) == (5, 1)

    def test_bypasses_once_a_turn_if_the_trace_fails(self):
        corp, runner = self.facing_walls()
        runner.accept()
        trace(corp, runner, 0, 4)
        runner.encounter("Wall of Static")
        assert not gets_in(runner)
        assert runner.tags == 0

    def test_a_successful_trace_tags_and_ends_the_run(self):
        corp, runner = self.facing_walls()
        runner.accept()
        trace(corp, runner, 0, 3)
        assert (runner.tags, runner.running) == (1, None)

    def test_declining_keeps_it(self):
        _, runner = self.facing_walls()
        runner.decline()
        runner.finish_run()
        runner.run("HQ")
        assert runner.can.accept()


class TestGsStrikerM1:
    def test_boosts_and_breaks_a_whole_code_gate(self):
        _, runner = meet("Enigma", Runner(rig=["GS Striker M1"]))
        runner.use("GS Striker M1", "boost")
        runner.use("GS Striker M1", "break")
        assert (runner.unbroken, runner.credits, runner.card("GS Striker M1").strength) == (
            [],
            1,
            4,
        )

    def test_not_a_barrier(self):
        _, runner = meet("Ice Wall", Runner(rig=["GS Striker M1"]))
        assert not runner.can.use("GS Striker M1", "break")

    def test_takes_no_memory_with_two_link(self):
        for identity, unused in (("Sunny Lebeau", 4), ("Reina Roja", 3)):
            _, runner = runner_turn(Runner(identity=identity, rig=["GS Striker M1"]))
            assert runner.unused_memory == unused


class TestGsShrikeM2:
    def test_boosts_and_breaks_a_whole_sentry(self):
        _, runner = meet("Ichi 1.0", Runner(rig=["GS Shrike M2"]))
        runner.use("GS Shrike M2", "boost")
        runner.use("GS Shrike M2", "break")
        assert (runner.unbroken, runner.credits, runner.card("GS Shrike M2").strength) == ([], 1, 4)

    def test_not_a_barrier(self):
        _, runner = meet("Ice Wall", Runner(rig=["GS Shrike M2"]))
        assert not runner.can.use("GS Shrike M2", "break")

    def test_takes_no_memory_with_two_link(self):
        for identity, unused in (("Sunny Lebeau", 4), ("Reina Roja", 3)):
            _, runner = runner_turn(Runner(identity=identity, rig=["GS Shrike M2"]))
            assert runner.unused_memory == unused


class TestGsShermanM3:
    def test_boosts_and_breaks_a_whole_barrier(self):
        _, runner = meet("Eli 1.0", Runner(rig=["GS Sherman M3"]))
        runner.use("GS Sherman M3", "boost")
        runner.use("GS Sherman M3", "break")
        assert (runner.unbroken, runner.credits, runner.card("GS Sherman M3").strength) == (
            [],
            1,
            4,
        )

    def test_not_a_code_gate(self):
        _, runner = meet("Quandary", Runner(rig=["GS Sherman M3"]))
        assert not runner.can.use("GS Sherman M3", "break")

    def test_takes_no_memory_with_two_link(self):
        for identity, unused in (("Sunny Lebeau", 4), ("Reina Roja", 3)):
            _, runner = runner_turn(Runner(identity=identity, rig=["GS Sherman M3"]))
            assert runner.unused_memory == unused


class TestGlobalsecSecurityClearance:
    def test_needs_two_link(self):
        for identity, allowed in (("Sunny Lebeau", True), ("Reina Roja", False)):
            _, runner = runner_turn(
                Runner(identity=identity, hand=["Globalsec Security Clearance"])
            )
            assert runner.can.install("Globalsec Security Clearance") is allowed

    def test_may_lose_a_click_to_see_the_top_of_rnd(self):
        for answer, clicks in (("yes", 3), ("no", 4)):
            corp, runner = corp_turn(
                Corp(deck=["Enigma"]), Runner(rig=["Globalsec Security Clearance"])
            )
            corp.end_turn()
            runner.choose(answer)
            assert runner.clicks == clicks
            assert any("Enigma" in line for line in log(runner)) is (answer == "yes")


class TestJakSinclair:
    def test_costs_one_less_per_link(self):
        _, runner = runner_turn(Runner(identity="Sunny Lebeau", hand=["Jak Sinclair"]))
        runner.install("Jak Sinclair")
        assert runner.credits == 4

    def test_may_run_without_a_click_or_programs(self):
        corp, runner = corp_turn(
            Corp(ice={"HQ": [rezzed("Ice Wall")]}),
            Runner(rig=["Jak Sinclair", "Corroder", "Gbahali"]),
        )
        corp.end_turn()
        assert runner.can.decline()
        runner.accept()
        runner.choose("HQ")
        assert not runner.can.use("Corroder", "break")
        assert runner.can.use("Gbahali")
        runner.finish_run()
        assert runner.clicks == 4
        runner.run("HQ")
        assert runner.can.use("Corroder", "break")
