from rezzed.cards.vocabulary import EndTheRun, Sub, Tag, Trace
from rezzed.testing import Corp, Runner, card, rezzed, scenario
from tests.cards.positions import grip, next_turn
from tests.cards.runs import END, gets_in, meet, run_on, run_through
from tests.engine.props import corp_turn, ice, meat, net, operation, runner_turn


class TestCortezChip:
    def used_on_palisade(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": ["Palisade"], "R&D": ["Tithe"]}, credits=9), Runner(rig=["Cortez Chip"])
        )
        runner.use("Cortez Chip")
        runner.choose("Palisade")
        return corp, runner

    def test_that_ice_costs_two_more(self):
        corp, runner = self.used_on_palisade()
        runner.run("HQ")
        corp.rez("Palisade")
        assert (corp.credits, runner.heap) == (4, ["Cortez Chip"])

    def test_other_ice_does_not(self):
        corp, runner = self.used_on_palisade()
        runner.run("R&D")
        corp.rez("Tithe")
        assert corp.credits == 8

    def test_it_lasts_for_the_turn(self):
        corp, runner = self.used_on_palisade()
        next_turn(corp, runner)
        runner.run("HQ")
        corp.rez("Palisade")
        assert corp.credits == 6


class TestPeacock:
    def test_boosts_by_three_and_breaks_a_code_gate(self):
        _, runner = meet(
            ice(EndTheRun(), subtypes=(Sub.CODE_GATE,), strength=5), Runner(rig=["Peacock"])
        )
        runner.use("Peacock", "boost")
        runner.use("Peacock", "break")
        assert (runner.unbroken, runner.credits) == ([], 1)


class TestSatelliteUplink:
    def test_exposes_up_to_two_cards(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": ["Tithe", "Palisade"]}, roots={"Server 1": ["PAD Campaign"]}),
            Runner(hand=["Satellite Uplink"]),
        )
        runner.play("Satellite Uplink")
        assert runner.can.choose("Tithe")
        assert not runner.can.choose(*runner.choices)
        runner.choose("Tithe", "PAD Campaign")
        assert [
            "runner" in corp.card(each).known_to for each in ("Tithe", "PAD Campaign", "Palisade")
        ] == [True, True, False]


class TestE3FeedbackImplants:
    def test_follows_a_click_and_then_itself(self):
        _, runner = meet("Heimdall 1.0", Runner(rig=["e3 Feedback Implants"]))
        runner.use("Heimdall 1.0")
        runner.choose("core damage")
        runner.accept()
        runner.accept()
        assert (runner.unbroken, runner.credits, runner.prompt) == ([], 3, None)

    def test_is_offered_for_each_of_several_broken_at_once(self):
        wall = ice(*[EndTheRun()] * 3, subtypes=(Sub.BARRIER,))
        _, runner = meet(wall, Runner(rig=["e3 Feedback Implants", "Cleaver"]))
        runner.use("Cleaver", "break")
        runner.decline()
        runner.decline()
        assert (runner.unbroken, runner.credits, runner.prompt) == ([END], 4, None)


class TestCompromisedEmployee:
    def test_gains_a_credit_when_ice_alone_is_rezzed(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": ["Palisade"]}, roots={"Server 1": ["PAD Campaign"]}),
            Runner(rig=["Compromised Employee"]),
        )
        runner.run("HQ")
        corp.rez("Palisade")
        corp.rez("PAD Campaign")
        assert runner.credits == 6

    def test_its_credit_is_for_traces_alone(self):
        _, runner = runner_turn(
            Corp(ice={"HQ": [rezzed(ice(Trace(1, Tag(1))))]}, credits=0),
            Runner(hand=["Compromised Employee", "Leech"], credits=2),
        )
        runner.install("Compromised Employee")
        assert not runner.can.install("Leech")
        runner.run("HQ")
        runner.choose(1)
        assert (runner.tags, runner.card("Compromised Employee").counters("credit")) == (0, 0)


class TestEmergencyShutdown:
    def test_derezzes_ice_after_a_successful_run_on_hq(self):
        corp, runner = runner_turn(
            Corp(ice={"R&D": [rezzed("Archer")]}, roots={"Server 1": [rezzed("PAD Campaign")]}),
            Runner(hand=["Emergency Shutdown"]),
        )
        run_through(runner, "Archives")
        assert not runner.can.play("Emergency Shutdown")
        run_through(runner, "HQ")
        runner.play("Emergency Shutdown")
        assert (corp.card("Archer").rezzed, corp.card("PAD Campaign").rezzed) == (False, True)

    def test_trashing_crisium_grid_does_not_make_that_run_successful(self):
        _, runner = runner_turn(
            Corp(roots={"HQ": [rezzed("Crisium Grid")]}, ice={"R&D": [rezzed("Archer")]}),
            Runner(hand=["Emergency Shutdown"]),
        )
        runner.run("HQ")
        runner.trash()
        runner.finish_run()
        assert not runner.can.play("Emergency Shutdown")


class TestMureshBodysuit:
    def test_prevents_one_point_of_the_turns_first_meat_damage(self):
        hits = [operation(net(1)), operation(meat(2)), operation(meat(1))]
        corp, runner = corp_turn(Corp(hand=hits), grip(5, rig=["Muresh Bodysuit"]))
        for hit, left in zip(hits, (4, 3, 2), strict=True):
            corp.play(hit)
            assert len(runner.hand) == left


class TestSnitch:
    def approaching(self, *wall, **corp):
        return run_on("R&D", Corp(ice={"R&D": wall}, **corp), Runner(rig=["Snitch"]))

    def test_exposes_even_the_outermost_ice_and_may_jack_out(self):
        corp, runner = self.approaching("Tithe")
        runner.accept()
        assert "runner" in corp.card("Tithe").known_to
        runner.accept()
        assert (runner.running, runner.accessed) == (None, [])

    def test_is_used_once_a_run_on_the_ice_of_the_runners_choice(self):
        corp, runner = self.approaching("Tithe", "Palisade", "Archer")
        runner.decline()
        runner.accept()
        runner.decline()
        assert gets_in(runner)
        assert [len(corp.card(each).known_to) for each in ("Tithe", "Palisade", "Archer")] == [
            1,
            2,
            1,
        ]

    def test_is_not_offered_for_rezzed_ice(self):
        _, runner = self.approaching(rezzed("Palisade"))
        assert not gets_in(runner)

    def test_the_runner_may_jack_out_even_if_the_expose_is_prevented(self):
        corp, runner = self.approaching("Tithe", roots={"Server 1": [rezzed("Zaibatsu Loyalty")]})
        runner.accept()
        corp.use("Zaibatsu Loyalty")
        corp.choose("Pay")
        runner.accept()
        assert (runner.running, corp.card("Tithe").known_to) == (None, {"corp"})


class TestDoppelganger:
    def test_gives_a_free_run_after_a_successful_one_once_a_turn(self):
        _, runner = runner_turn(Runner(rig=["Doppelgänger"]))
        runner.run("Archives")
        runner.decline()
        runner.run("Archives")
        runner.accept()
        runner.choose("R&D")
        assert gets_in(runner)
        assert (runner.prompt, runner.clicks, runner.memory_limit) == (None, 2, 5)

    def test_an_unsuccessful_run_gives_none(self):
        _, runner = meet("Palisade", Runner(rig=["Doppelgänger"]))
        runner.finish_run()
        assert runner.prompt is None

    def test_stimhacks_credits_are_not_for_the_second_run(self):
        _, runner = runner_turn(
            Corp(deck=["PAD Campaign"]),
            Runner(rig=["Doppelgänger"], hand=["Stimhack", "Sure Gamble"], credits=0),
        )
        runner.play("Stimhack")
        runner.choose("Archives")
        runner.choose("Doppelgänger")
        runner.accept()
        runner.choose("R&D")
        assert not runner.can.trash()

    def test_dirty_laundry_pays_for_its_own_run_alone(self):
        _, runner = runner_turn(Runner(rig=["Doppelgänger"], hand=["Dirty Laundry"]))
        runner.play("Dirty Laundry")
        runner.choose("Archives")
        runner.choose("Doppelgänger")
        runner.accept()
        runner.choose("Archives")
        runner.finish_run()
        assert (runner.running, runner.credits) == (None, 8)


class TestCrescentus:
    def test_derezzes_ice_only_in_the_encounter_that_fully_broke_it(self):
        corp, runner = meet("Eli 1.0", Runner(rig=["Crescentus"]))
        runner.use("Eli 1.0")
        assert not runner.can.use("Crescentus")
        runner.use("Eli 1.0")
        runner.use("Crescentus")
        assert (corp.card("Eli 1.0").rezzed, runner.heap, gets_in(runner)) == (
            False,
            ["Crescentus"],
            True,
        )

    def test_is_too_late_at_the_next_ice(self):
        _, runner = meet(
            "Palisade",
            Corp(ice={"R&D": [rezzed("Eli 1.0")]}),
            Runner(rig=["Crescentus", "Corroder"]),
        )
        runner.use("Corroder", "break")
        runner.leave_encounter()
        assert not runner.can.use("Crescentus")


class TestAndromeda:
    def test_starts_with_nine_cards_even_after_a_mulligan(self):
        corp, runner = scenario(
            runner=Runner(identity="Andromeda", deck=["Sure Gamble"] * 20), turn="setup"
        )
        assert (len(corp.hand), len(runner.hand)) == (5, 9)
        corp.choose("Keep")
        runner.choose("Mulligan")
        assert len(runner.hand) == 9


class TestNetworking:
    def played(self, *rig):
        _, runner = runner_turn(Runner(hand=["Networking"], tags=2, rig=rig))
        runner.play("Networking")
        return runner

    def test_removes_a_tag(self):
        runner = self.played()
        runner.decline()
        assert (runner.tags, runner.credits, runner.heap) == (1, 5, ["Networking"])

    def test_comes_back_for_a_credit_so_aniccam_draws_nothing(self):
        runner = self.played("Aniccam")
        runner.accept()
        assert (runner.tags, runner.credits, runner.hand) == (1, 4, ["Networking"])


class TestHqInterface:
    def test_each_copy_adds_an_access_in_hq_alone(self):
        _, runner = runner_turn(Corp(hand=["Tithe"] * 5), Runner(rig=["HQ Interface"] * 2))
        run_through(runner, "HQ", "R&D")
        assert runner.accessed == ["Tithe"] * 3 + ["Hedge Fund"]


class TestPheromones:
    def test_runs_on_hq_give_counters_and_those_give_credits_next_turn(self):
        corp, runner = runner_turn(Runner(rig=["Pheromones"]))
        run_through(runner, "HQ", "HQ", "R&D")
        assert [runner.card("Pheromones").counters(each) for each in ("virus", "credit")] == [2, 0]
        next_turn(corp, runner)
        assert runner.card("Pheromones").counters("credit") == 2

    def test_its_credits_are_for_runs_on_hq_alone(self):
        _, runner = runner_turn(
            Corp(hand=["Spin Doctor"], deck=["Spin Doctor"]),
            Runner(rig=[card("Pheromones", virus=2, credit=2)], credits=0),
        )
        for server, can_pay in (("R&D", False), ("HQ", True)):
            runner.run(server)
            assert runner.can.trash() == can_pay
            runner.finish_run()


class TestFaerie:
    def test_breaks_sentries_for_nothing_and_goes_as_the_encounter_ends(self):
        _, runner = meet(
            ice(EndTheRun(), EndTheRun(), subtypes=(Sub.SENTRY,), strength=3),
            Runner(rig=["Faerie"]),
        )
        for ability in ("boost", "break", "break"):
            runner.use("Faerie", ability)
        runner.leave_encounter()
        assert (runner.heap, runner.credits, gets_in(runner)) == (["Faerie"], 4, True)

    def test_stays_if_it_broke_nothing(self):
        _, runner = meet("Tithe", grip(1, rig=["Faerie"]))
        runner.use("Faerie", "boost")
        runner.finish_run()
        assert runner.rig == ["Faerie"]


class TestMrLi:
    def test_one_of_the_two_cards_drawn_goes_to_the_bottom(self):
        _, runner = runner_turn(
            Runner(rig=["Mr. Li"], hand=["Diesel"], deck=["Corroder", "Leech", "Imp"])
        )
        runner.use("Mr. Li")
        assert runner.choices == ["Corroder", "Leech"]
        runner.choose("Corroder")
        assert (runner.hand, runner.deck) == (["Diesel", "Leech"], ["Imp", "Corroder"])
        runner.draw()
        assert runner.deck == ["Corroder"]
