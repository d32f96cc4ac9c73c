from rezzed.cards.vocabulary import Damage, DamageType, Modifier, Stat, Where
from rezzed.testing import Corp, Runner, card, rezzed, scenario
from tests.cards.positions import grip, hit_by, power, worth
from tests.cards.runs import END, after_runs_on, gets_in, meet, run_through
from tests.engine.props import agenda, corp_turn, event, meat, net, runner_turn


class TestGeothermalFracking:
    def test_each_of_two_counters_gains_seven_and_a_bad_publicity(self):
        title = "Geothermal Fracking"
        corp, _ = corp_turn(Corp(roots={"Server 1": [card(title, advancement=4)]}))
        corp.score(title)
        corp.use(title)
        corp.use(title)
        assert (corp.credits, corp.bad_publicity, corp.clicks) == (19, 2, 1)
        assert not corp.can.use(title)


class TestSwarm:
    def test_each_advancement_costs_the_runner_three_credits_or_a_program(self):
        corp, runner = corp_turn(
            Corp(credits=10, ice={"R&D": ["Swarm"]}), Runner(credits=9, rig=["Corroder", "Cleaver"])
        )
        corp.advance("Swarm", 2)
        corp.end_turn()
        runner.run("R&D")
        corp.rez("Swarm")
        runner.accept()
        runner.decline()
        corp.choose("Cleaver")
        assert gets_in(runner)
        assert (runner.credits, runner.rig, corp.bad_publicity) == (6, ["Corroder"], 1)


class TestTheCleaners:
    def hit(self, damage, *rig):
        return hit_by(damage, Corp(score_area=["The Cleaners"]), grip(5, rig=rig))

    def test_it_adds_one_to_meat_damage_only(self):
        assert [len(self.hit(each).heap) for each in (meat(2), net(2), meat(0))] == [3, 2, 0]

    def test_the_extra_damage_can_be_prevented(self):
        runner = self.hit(meat(1), card("Plascrete Carapace", power=4))
        runner.use("Plascrete Carapace")
        runner.use("Plascrete Carapace")
        assert (runner.heap, power(runner, "Plascrete Carapace")) == ([], 2)

    def test_it_is_unpreventable_if_the_rest_is(self):
        runner = self.hit(
            Damage(2, DamageType.MEAT, preventable=False), card("Plascrete Carapace", power=4)
        )
        assert len(runner.heap) == 3

    def test_damage_that_the_runner_suffers_by_their_own_card_is_unchanged(self):
        mishap = event(meat(1))
        _, runner = runner_turn(
            Corp(score_area=["The Cleaners"]), Runner(hand=[mishap, "Corroder", "Corroder"])
        )
        runner.play(mishap)
        assert runner.hand == ["Corroder"]


class TestElizabethMills:
    def test_her_rez_removes_a_bad_publicity_and_trashing_a_location_adds_one(self):
        corp, runner = corp_turn(
            Corp(roots={"Server 1": ["Elizabeth Mills"]}, bad_publicity=2),
            Runner(rig=["Bazaar", "Fan Site"]),
        )
        corp.rez("Elizabeth Mills")
        assert corp.bad_publicity == 1
        corp.use("Elizabeth Mills")
        assert (runner.heap, corp.bad_publicity, corp.clicks) == (["Bazaar"], 2, 2)
        assert corp.archives == ["Elizabeth Mills"]


class TestOffTheGrid:
    def test_it_goes_only_in_a_remote(self):
        corp, _ = corp_turn(Corp(hand=["Off the Grid"]))
        assert [corp.can.install("Off the Grid", at) for at in ("HQ", "new")] == [False, True]

    def test_its_server_cannot_be_run_until_a_run_on_hq_succeeds(self):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": [rezzed("Off the Grid"), "PAD Campaign"]})
        )
        run_through(runner, "R&D")
        assert not runner.can.run("Server 1")
        run_through(runner, "HQ")
        assert corp.archives == ["Off the Grid"]
        assert runner.can.run("Server 1")


class TestIreress:
    def test_the_runner_loses_a_credit_per_bad_publicity(self):
        for amount in (0, 3):
            _, runner = meet("Ireress", Corp(bad_publicity=amount))
            assert gets_in(runner)
            assert runner.credits == 5 - amount


class TestPowerShutdown:
    def play(self, *rig):
        corp, runner = after_runs_on(
            ["Archives"], Corp(hand=["Power Shutdown"], deck=["Hedge Fund"] * 4), Runner(rig=rig)
        )
        corp.play("Power Shutdown")
        return corp, runner

    def test_the_runner_picks_hardware_or_a_program_that_costs_no_more(self):
        corp, runner = self.play("Corroder", "Clone Chip", "Cleaver", "Fan Site")
        corp.choose(2)
        assert runner.choices == ["Clone Chip", "Corroder"]
        runner.choose("Clone Chip")
        assert (runner.heap, len(corp.deck)) == (["Clone Chip"], 1)

    def test_it_needs_no_target_and_takes_no_more_than_rnd_has(self):
        corp, _ = self.play()
        assert corp.choices == ["0", "1", "2", "3"]
        corp.choose(3)
        assert corp.deck == []

    def test_trashing_none_hits_a_free_card(self):
        corp, runner = self.play("Self-modifying Code", "Corroder")
        corp.choose(0)
        assert runner.heap == ["Self-modifying Code"]

    def test_it_needs_a_run_last_turn(self):
        corp, runner = runner_turn(Corp(hand=["Power Shutdown"]))
        runner.end_turn()
        assert not corp.can.play("Power Shutdown")


class TestCurtainWall:
    def test_it_ends_the_run_three_times_and_is_stronger_outermost(self):
        corp, runner = meet("Curtain Wall", Corp(ice={"HQ": ["Tithe", rezzed("Curtain Wall")]}))
        assert runner.unbroken == [END] * 3
        assert [corp.card("Curtain Wall", at).strength for at in ("R&D", "HQ")] == [10, 6]


class TestPunitiveCounterstrike:
    def strike(self, spent, *archives):
        corp, runner = after_runs_on(
            ["Archives"],
            Corp(hand=["Punitive Counterstrike"], archives=archives),
            grip(5, score_area=worth(1)),
        )
        corp.play("Punitive Counterstrike")
        corp.choose(0)
        runner.choose(spent)
        return len(runner.heap)

    def test_a_won_trace_does_meat_damage_per_point_stolen_last_turn(self):
        assert self.strike(4, "Offworld Office", "Hostile Takeover") == 3
        assert self.strike(0) == 0

    def test_it_counts_printed_points(self):
        assert (
            self.strike(0, agenda(Modifier(Stat.AGENDA_POINTS, -1, where=Where.STOLEN), points=3))
            == 3
        )

    def test_a_lost_trace_does_nothing(self):
        assert self.strike(5, "Offworld Office") == 0


class TestGRNDL:
    def test_it_starts_with_ten_credits_and_a_bad_publicity(self):
        corp, runner = scenario(Corp(identity="GRNDL"), Runner(), turn="setup")
        assert (corp.credits, corp.bad_publicity, runner.credits) == (10, 1, 5)


class TestVulcanCoverup:
    def test_scoring_it_does_two_meat_damage(self):
        corp, runner = corp_turn(
            Corp(roots={"Server 1": [card("Vulcan Coverup", advancement=3)]}), grip(3)
        )
        corp.score("Vulcan Coverup")
        assert (len(runner.hand), corp.bad_publicity) == (1, 0)

    def test_its_steal_gives_the_corp_a_bad_publicity(self):
        corp, runner = runner_turn(Corp(hand=["Vulcan Coverup"]), grip(3))
        run_through(runner, "HQ")
        assert (len(runner.hand), corp.bad_publicity) == (3, 1)


class TestGRNDLRefinery:
    def test_it_cashes_in_four_per_advancement(self):
        corp, _ = corp_turn(Corp(roots={"Server 1": [rezzed("GRNDL Refinery")]}))
        corp.advance("GRNDL Refinery", 2)
        corp.use("GRNDL Refinery")
        assert (corp.credits, corp.clicks, corp.archives) == (11, 0, ["GRNDL Refinery"])


class TestHive:
    def test_it_loses_a_subroutine_per_point_of_the_corps(self):
        for points, left in ((0, 5), (2, 3), (6, 0), (-1, 5)):
            _, runner = meet("Hive", Corp(score_area=worth(points)), Runner(score_area=worth(1)))
            assert runner.unbroken == [END] * left


class TestWitnessTampering:
    def test_two_clicks_remove_up_to_two_bad_publicity(self):
        corp, _ = corp_turn(Corp(hand=["Witness Tampering"], bad_publicity=3))
        corp.play("Witness Tampering")
        assert corp.choices == ["0", "1", "2"]
        corp.choose(2)
        assert (corp.bad_publicity, corp.clicks) == (1, 1)

    def test_corporate_scandals_is_not_offered(self):
        corp, runner = runner_turn(
            Corp(hand=["Witness Tampering"], bad_publicity=1), Runner(hand=["Corporate Scandal"])
        )
        runner.play("Corporate Scandal")
        runner.end_turn()
        corp.play("Witness Tampering")
        assert corp.choices == ["0", "1"]
