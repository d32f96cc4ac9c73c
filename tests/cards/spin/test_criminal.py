from rezzed.cards.vocabulary import Credits, EndTheRun, Sub, facts, paid
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, next_turn
from tests.cards.runs import END, meet, run_through
from tests.engine.props import (
    asset,
    corp_turn,
    happened,
    ice,
    log,
    meat,
    runner_turn,
)


class TestFallGuy:
    def test_saves_another_resource_and_gains_nothing(self):
        corp, runner = corp_turn(Runner(tags=1, rig=["Bazaar", "Fall Guy"]))
        corp.trash_resource("Bazaar")
        assert not runner.can.use("Fall Guy", "cash_out")
        runner.use("Fall Guy", "take_the_fall")
        assert (runner.rig, runner.credits, corp.credits) == (["Bazaar"], 5, 3)
        assert "Corp has paid to trash Bazaar, in vain." in log(runner)

    def test_cannot_save_himself_or_cash_out_in_response(self):
        corp, runner = corp_turn(Runner(tags=1, rig=["Fall Guy"]))
        corp.trash_resource("Fall Guy")
        assert (runner.prompt, runner.heap, runner.credits) == (None, ["Fall Guy"], 5)

    def test_does_not_save_a_program(self):
        corp, runner = corp_turn(
            Corp(hand=["Retribution"]), Runner(tags=1, rig=["Leech", "Fall Guy"])
        )
        corp.play("Retribution")
        assert (runner.prompt, runner.heap) == (None, ["Leech"])

    def test_cashes_out_without_a_click_and_a_second_cannot_stop_that_cost(self):
        _, runner = runner_turn(Runner(rig=["Fall Guy"] * 2))
        runner.use("Fall Guy", "cash_out")
        assert (runner.credits, runner.clicks, runner.prompt) == (7, 4, None)
        assert runner.rig == ["Fall Guy"]

    def test_an_empty_resource_that_he_saves_is_trashed_again(self):
        """CR 9.6.7"""
        _, runner = runner_turn(Runner(rig=[card("Telework Contract", credit=3), "Fall Guy"]))
        runner.use("Telework Contract")
        runner.use("Fall Guy", "take_the_fall")
        assert runner.heap == ["Fall Guy", "Telework Contract"]


class TestHostage:
    def fetched(self, credits=5):
        _, runner = runner_turn(
            Runner(
                hand=["Hostage"], deck=["Daily Casts", "John Masanori", "Fall Guy"], credits=credits
            )
        )
        runner.play("Hostage")
        assert runner.choices == ["Fall Guy", "John Masanori"]
        runner.choose("John Masanori")
        return runner

    def test_installs_a_connection_at_its_cost(self):
        runner = self.fetched()
        runner.accept()
        assert (runner.rig, runner.credits, runner.clicks) == (["John Masanori"], 2, 2)

    def test_may_keep_it_in_the_grip(self):
        runner = self.fetched()
        runner.decline()
        assert runner.hand == ["John Masanori"]

    def test_can_find_one_that_is_too_dear(self):
        runner = self.fetched(credits=1)
        assert (runner.prompt, runner.hand) == (None, ["John Masanori"])

    def test_personality_profiles_cannot_take_the_connection(self):
        _, runner = runner_turn(
            Corp(score_area=["Personality Profiles"]),
            Runner(hand=["Hostage"], deck=["Kati Jones", "Diesel"]),
        )
        runner.play("Hostage")
        runner.choose("Kati Jones")
        runner.decline()
        assert runner.hand == ["Kati Jones"]


class TestGormanDrip:
    def test_counts_the_corps_basic_credits_and_draws(self):
        corp, runner = corp_turn(
            Corp(roots={"Server 1": [rezzed("Regolith Mining License", credit=15)]}),
            Runner(rig=["Gorman Drip v1"]),
        )
        corp.take_credit()
        corp.draw()
        corp.use("Regolith Mining License")
        corp.end_turn()
        runner.take_credit()
        runner.use("Gorman Drip v1")
        assert (runner.credits, runner.clicks, runner.rig) == (8, 2, [])


class TestRecon:
    def reached(self):
        _, runner = runner_turn(
            Corp(ice={"HQ": ["Palisade", rezzed("Whitespace"), rezzed("Tithe")]}),
            Runner(hand=["Recon"], credits=20),
        )
        runner.play("Recon")
        runner.choose("HQ")
        return runner

    def test_jacks_out_at_the_first_encounter_though_it_is_not_the_outermost_ice(self):
        runner = self.reached()
        runner.accept()
        assert (runner.running, runner.credits) == (None, 19)

    def test_is_not_offered_at_the_second(self):
        runner = self.reached()
        runner.decline()
        runner.encounter("Tithe")
        assert runner.prompt is None


class TestCopycat:
    def test_goes_on_from_past_another_rezzed_copy_even_after_a_bypass(self):
        ice = {
            "HQ": [rezzed("Palisade")],
            "R&D": ["Palisade"],
            "Server 1": [rezzed("Pharos"), rezzed("Palisade")],
        }
        _, runner = runner_turn(
            Corp(ice=ice, roots={"Server 1": ["Offworld Office"]}),
            Runner(rig=["Copycat"], hand=["Inside Job"]),
        )
        runner.play("Inside Job")
        runner.choose("HQ")
        runner.accept()
        assert (runner.running, runner.rig) == ("Server 1", [])
        runner.steal()
        assert runner.points == 2

    def test_is_not_offered_unless_both_are_rezzed(self):
        _, runner = runner_turn(
            Corp(ice={"HQ": [rezzed("Tithe")], "R&D": ["Tithe"]}), grip(3, rig=["Copycat"])
        )
        run_through(runner, "HQ", "R&D")
        assert runner.rig == ["Copycat"]


class TestLeviathan:
    def test_breaks_three_code_gate_subroutines(self):
        gate = ice(*(EndTheRun() for _ in range(4)), strength=8, subtypes=(Sub.CODE_GATE,))
        _, runner = meet(gate, Runner(rig=["Leviathan"], credits=9))
        runner.use("Leviathan", "boost")
        runner.use("Leviathan", "break")
        assert (runner.unbroken, runner.credits) == ([END], 3)

    def test_does_not_break_a_barrier(self):
        _, runner = meet("Palisade", Runner(rig=["Leviathan"]))
        assert not runner.can.use("Leviathan", "break")


class TestRunningInterference:
    def test_doubles_the_current_rez_cost_of_ice_for_that_run(self):
        corp, runner = runner_turn(
            Corp(
                ice={"HQ": ["Palisade"], "R&D": ["Palisade"]},
                roots={"Server 1": ["PAD Campaign"]},
                credits=20,
            ),
            Runner(identity="Reina Roja", hand=["Running Interference"]),
        )
        runner.play("Running Interference")
        runner.choose("HQ")
        corp.rez("PAD Campaign")
        corp.rez("Palisade")
        assert (corp.credits, runner.clicks) == (10, 2)
        runner.finish_run()
        runner.run("R&D")
        corp.rez("Palisade")
        assert corp.credits == 7


class TestExpertScheduleAnalyzer:
    def at_hq(self):
        _, runner = runner_turn(
            Corp(hand=["Tithe", "Palisade"]), Runner(rig=["Expert Schedule Analyzer"])
        )
        runner.use("Expert Schedule Analyzer")
        return runner

    def test_reveals_hq_in_place_of_the_breach(self):
        runner = self.at_hq()
        runner.accept()
        assert (len(happened(runner, facts.Revealed)), runner.accessed, runner.clicks) == (2, [], 3)

    def test_may_breach_as_usual(self):
        runner = self.at_hq()
        runner.decline()
        assert len(runner.accessed) == 1


class TestGrifter:
    def test_pays_after_a_successful_run_and_leaves_after_a_turn_without(self):
        corp, runner = runner_turn(Runner(rig=["Grifter"]))
        run_through(runner, "HQ")
        next_turn(corp, runner)
        assert (runner.credits, runner.rig) == (6, ["Grifter"])
        runner.end_turn()
        assert (runner.credits, runner.rig) == (6, [])


class TestLawyerUp:
    def test_removes_up_to_two_tags_and_draws_three(self):
        _, runner = runner_turn(Runner(hand=["Lawyer Up"], tags=3))
        runner.play("Lawyer Up")
        assert runner.can.choose(0) and not runner.can.choose(3)
        runner.choose(2)
        assert (runner.tags, len(runner.hand), runner.clicks) == (1, 3, 2)

    def test_needs_no_tag(self):
        _, runner = runner_turn(Runner(hand=["Lawyer Up"]))
        runner.play("Lawyer Up")
        assert len(runner.hand) == 3


class TestLeverage:
    def played(self):
        gun = asset(shoot=paid(Credits(1), meat(2)))
        corp, runner = runner_turn(
            Corp(roots={"Server 1": [rezzed(gun)]}), Runner(hand=["Leverage", *["Sure Gamble"] * 4])
        )
        run_through(runner, "R&D")
        assert not runner.can.play("Leverage")
        run_through(runner, "HQ")
        runner.play("Leverage")
        return corp, runner, gun

    def test_the_corp_may_take_two_bad_publicity(self):
        corp, runner, gun = self.played()
        corp.accept()
        runner.end_turn()
        corp.use(gun)
        assert (corp.bad_publicity, len(runner.hand)) == (2, 2)

    def test_otherwise_all_damage_is_prevented_until_the_next_turn(self):
        corp, runner, gun = self.played()
        corp.decline()
        runner.end_turn()
        corp.use(gun)
        corp.use(gun)
        assert (corp.bad_publicity, len(runner.hand)) == (0, 4)
        corp.end_turn()
        corp.use(gun)
        assert len(runner.hand) == 2


class TestGarrote:
    def test_boosts_and_breaks_a_sentry_for_a_credit_each(self):
        _, runner = meet("Karunā", Runner(rig=["Garrote"]))
        runner.use("Garrote", "boost")
        runner.use("Garrote", "break")
        runner.choose("jack out")
        assert (len(runner.unbroken), runner.credits) == (1, 3)

    def test_does_not_break_a_barrier(self):
        _, runner = meet("Palisade", Runner(rig=["Garrote"]))
        assert not runner.can.use("Garrote", "break")


class TestExecutiveWiretaps:
    def test_reveals_all_of_hq(self):
        _, runner = runner_turn(
            Corp(hand=["Tithe", "Palisade"]), Runner(hand=["Executive Wiretaps"])
        )
        runner.play("Executive Wiretaps")
        assert (len(happened(runner, facts.Revealed)), runner.clicks) == (2, 2)


class TestBlackguard:
    def exposed(self, corp):
        corp, runner = runner_turn(corp, Runner(rig=["Blackguard", "Raymond Flint"]))
        runner.use("Raymond Flint")
        return corp, runner

    def test_forces_a_rez_at_the_corps_expense(self):
        corp, runner = self.exposed(Corp(ice={"HQ": ["Palisade"]}))
        assert corp.card("Palisade").rezzed
        assert (corp.credits, runner.credits, runner.memory_limit) == (2, 5, 6)

    def test_takes_nothing_if_the_corp_cannot_pay(self):
        corp, _ = self.exposed(Corp(ice={"HQ": ["Pharos"]}))
        assert (corp.card("Pharos").rezzed, corp.credits) == (False, 5)

    def test_an_additional_cost_can_be_refused(self):
        corp, _ = self.exposed(Corp(ice={"HQ": ["Archer"]}, score_area=["Hostile Takeover"]))
        corp.decline()
        assert (corp.card("Archer").rezzed, corp.credits, corp.points) == (False, 5, 1)


class TestSilencer:
    def test_pays_for_a_killer_and_no_other_breaker(self):
        _, runner = runner_turn(
            Corp(ice={"HQ": [rezzed("Karunā")]}),
            Runner(hand=["Silencer"], rig=["Garrote", "Mayfly"], credits=1),
        )
        runner.install("Silencer")
        runner.run("HQ")
        runner.encounter("Karunā")
        assert not runner.can.use("Mayfly", "boost")
        runner.use("Garrote", "boost")
        assert runner.card("Garrote").strength == 3


class TestSavoirFaire:
    def test_installs_one_program_a_turn_without_a_click(self):
        _, runner = runner_turn(
            Runner(rig=["Savoir-faire"], hand=["Corroder", "Leech", "Daily Casts"], credits=10)
        )
        runner.use("Savoir-faire")
        assert runner.choices == ["Corroder", "Leech"]
        runner.choose("Corroder")
        assert (runner.credits, runner.clicks) == (6, 4)
        assert not runner.can.use("Savoir-faire")
        runner.end_turn()
        assert runner.can.use("Savoir-faire")
