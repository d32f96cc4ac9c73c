from rezzed.cards.vocabulary import PROGRAM, Act, EndTheRun, Forbid, Gain, Trash, facts, this
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.runs import gets_in, meet
from tests.engine.props import happened, ice, on, runner_turn, upgrade


def no_success_here():
    """An upgrade like Crisium Grid."""

    def here(self, act):
        return act.server == self.server

    return rezzed(upgrade(Forbid(Act.SUCCEED, here, says="No run here succeeds.")))


class TestInsideJob:
    def job(self, *walls):
        corp, runner = runner_turn(Corp(ice={"R&D": walls}), Runner(hand=["Inside Job"]))
        runner.play("Inside Job")
        runner.choose("R&D")
        return corp, runner

    def test_runs_any_server(self):
        _, runner = runner_turn(
            Corp(roots={"Server 1": ["Spin Doctor"]}), Runner(hand=["Inside Job"])
        )
        runner.play("Inside Job")
        assert runner.choices == ["Archives", "HQ", "R&D", "Server 1"]

    def test_bypasses_the_first_ice(self):
        _, runner = self.job(rezzed("Palisade"))
        assert gets_in(runner)
        assert (runner.credits, runner.heap) == (3, ["Inside Job"])

    def test_does_not_bypass_the_second(self):
        _, runner = self.job(rezzed("Whitespace"), rezzed("Palisade"))
        runner.encounter("Palisade")
        assert not gets_in(runner)
        assert runner.credits == 3

    def test_is_not_used_up_by_passing_unrezzed_ice(self):
        _, runner = self.job("Tithe", rezzed("Palisade"))
        assert gets_in(runner)

    def test_does_not_carry_over_to_the_next_run(self):
        corp, runner = self.job("Palisade")
        assert gets_in(runner)
        runner.run("R&D")
        corp.rez("Palisade")
        assert not gets_in(runner)

    def test_works_after_an_encounter_in_an_earlier_run(self):
        _, runner = meet("Palisade", Runner(hand=["Inside Job"]))
        runner.finish_run()
        runner.play("Inside Job")
        runner.choose("R&D")
        assert gets_in(runner)

    def test_tollbooth_collects_nothing(self):
        _, runner = self.job(rezzed("Tollbooth"))
        assert gets_in(runner)
        assert runner.credits == 3

    def test_funhouse_gives_no_tag(self):
        _, runner = self.job(rezzed("Funhouse"))
        assert gets_in(runner)
        assert runner.tags == 0

    def test_ice_still_sees_the_bypassed_encounter_end(self):
        corp, runner = self.job(rezzed(ice(EndTheRun(), on(facts.EncounterEnds, this)(Gain(1)))))
        assert gets_in(runner)
        assert corp.credits == 6


class TestSneakdoorBeta:
    def sneak(self, *rig, **corp):
        corp, runner = runner_turn(
            Corp(hand=["Tithe"], archives=["Sprint"], **corp), Runner(rig=["Sneakdoor Beta", *rig])
        )
        runner.use("Sneakdoor Beta")
        return corp, runner

    def successes(self, runner):
        return [fact.server.name for fact in happened(runner, facts.RunSuccessful)]

    def test_a_click_runs_archives_and_succeeds_on_hq_without_meeting_its_ice(self):
        _, runner = self.sneak(ice={"HQ": [rezzed("Palisade")]})
        assert (runner.running, runner.clicks) == ("Archives", 3)
        runner.finish_run()
        assert (runner.accessed, self.successes(runner)) == (["Tithe"], ["HQ"])

    def test_ice_on_archives_stops_it_and_the_next_run_is_not_switched(self):
        _, runner = self.sneak("Corroder", ice={"Archives": [rezzed("Palisade")]})
        assert not gets_in(runner)
        runner.run("Archives")
        runner.use("Corroder", "break")
        runner.finish_run()
        assert (runner.accessed, self.successes(runner)) == (["Sprint"], ["Archives"])

    def test_hq_is_never_approached(self):
        _, runner = self.sneak(roots={"HQ": [rezzed("Manegarm Skunkworks")]})
        runner.finish_run()
        assert (sorted(runner.accessed), runner.credits) == (["Manegarm Skunkworks", "Tithe"], 5)

    def test_still_switches_if_it_is_trashed_on_the_way(self):
        _, runner = self.sneak(ice={"Archives": [rezzed(ice(Trash(PROGRAM)))]})
        runner.finish_run()
        assert (runner.heap, runner.accessed) == (["Sneakdoor Beta"], ["Tithe"])

    def test_a_ban_on_success_at_hq_still_lets_the_runner_breach_hq(self):
        grid = no_success_here()
        _, runner = self.sneak(roots={"HQ": [grid]})
        runner.finish_run()
        assert (set(runner.accessed), self.successes(runner)) == ({grid.title, "Tithe"}, [])

    def test_a_ban_on_success_at_archives_keeps_the_run_there(self):
        grid = no_success_here()
        _, runner = self.sneak(roots={"Archives": [grid]})
        runner.finish_run()
        assert (set(runner.accessed), self.successes(runner)) == ({grid.title, "Sprint"}, [])

    def test_red_team_counts_it_as_a_run_on_archives(self):
        _, runner = self.sneak(card("Red Team", credit=12))
        runner.finish_run()
        runner.use("Red Team")
        assert runner.choices == ["HQ", "R&D"]
