from rezzed.cards.vocabulary import EndTheRun, Modifier, Stat
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, next_turn, power
from tests.cards.runs import END, gets_in, meet, run_through
from tests.engine.props import corp_turn, ice, runner_turn


class TestCyberThreat:
    def threatened(self):
        corp, runner = runner_turn(
            Corp(ice={"R&D": ["Ice Wall", "Enigma"], "HQ": ["Tithe"]}),
            Runner(hand=["Cyber Threat"]),
        )
        runner.play("Cyber Threat")
        runner.choose("R&D")
        return corp, runner

    def test_there_is_no_run_if_the_corp_rezzes_ice_there(self):
        corp, runner = self.threatened()
        assert corp.choices == ["Enigma", "Ice Wall"]
        corp.choose("Enigma")
        assert (corp.credits, runner.running) == (2, None)

    def test_otherwise_no_ice_can_be_rezzed_in_that_run_alone(self):
        corp, runner = self.threatened()
        corp.choose()
        assert not corp.can.rez("Ice Wall")
        assert gets_in(runner)
        runner.run("R&D")
        assert corp.can.rez("Ice Wall")

    def test_must_be_the_first_click(self):
        _, runner = runner_turn(Runner(hand=["Cyber Threat"]))
        runner.take_credit()
        assert not runner.can.play("Cyber Threat")


class TestLamprey:
    def test_drains_the_corp_on_each_success_on_hq(self):
        corp, runner = runner_turn(Runner(rig=["Lamprey"]))
        run_through(runner, "HQ", "R&D", "HQ")
        assert corp.credits == 3

    def test_is_trashed_by_a_purge(self):
        corp, runner = corp_turn(Runner(rig=["Lamprey"]))
        corp.purge()
        assert runner.heap == ["Lamprey"]


class TestD4v1d:
    def facing(self, wall, *rig, power=3):
        return meet(wall, Runner(rig=[card("D4v1d", power=power), *rig]))[1]

    def test_gets_three_counters_when_it_is_installed_and_only_then(self):
        _, runner = runner_turn(Runner(hand=["D4v1d", "Cloak"]))
        runner.install("D4v1d")
        runner.install("Cloak")
        assert runner.card("D4v1d").counters("power") == 3

    def test_a_counter_breaks_one_subroutine(self):
        runner = self.facing("Archer")
        runner.use("D4v1d")
        assert not runner.can.choose("Gain", "End the run")
        runner.choose("End the run")
        assert (len(runner.unbroken), END in runner.unbroken) == (3, False)
        assert (runner.card("D4v1d").counters("power"), runner.credits) == (2, 5)

    def test_needs_strength_five(self):
        assert self.facing("Tollbooth").can.use("D4v1d")
        assert not self.facing("Eli 1.0").can.use("D4v1d")

    def test_goes_by_present_strength(self):
        assert self.facing(ice(EndTheRun(), Modifier(Stat.STRENGTH, 5))).can.use("D4v1d")
        runner = self.facing("Tollbooth", card("Leech", virus=1))
        runner.use("Leech")
        assert not runner.can.use("D4v1d")

    def test_stays_installed_with_no_counters(self):
        runner = self.facing("Brân 1.0", power=1)
        runner.use("D4v1d")
        runner.choose("End the run")
        assert (runner.rig, runner.can.use("D4v1d")) == (["D4v1d"], False)


class TestScrubbed:
    def test_weakens_the_turns_first_ice_for_that_run(self):
        corp, runner = runner_turn(
            Corp(ice={"R&D": [rezzed("Pup"), rezzed("Enigma")]}),
            Runner(hand=["Scrubbed"], rig=["Mimic"], credits=9),
        )
        runner.play("Scrubbed")
        runner.run("R&D")
        runner.encounter("Pup")
        assert corp.card("Pup").strength == -2
        runner.use("Mimic")
        runner.use("Mimic")
        runner.encounter("Enigma")
        assert (corp.card("Pup").strength, corp.card("Enigma").strength) == (-2, 2)

    def test_does_nothing_more_until_the_next_turn(self):
        corp, runner = runner_turn(
            Corp(ice={"R&D": [rezzed("Ice Wall")]}), Runner(hand=["Scrubbed"])
        )
        runner.play("Scrubbed")
        run_through(runner, "R&D")
        assert corp.card("Ice Wall").strength == 1
        runner.run("R&D")
        runner.encounter("Ice Wall")
        assert corp.card("Ice Wall").strength == 1
        runner.finish_run()
        next_turn(corp, runner)
        runner.run("R&D")
        runner.encounter("Ice Wall")
        assert corp.card("Ice Wall").strength == -1


class TestQuetzal:
    def test_breaks_one_barrier_subroutine_a_turn_at_any_strength(self):
        _, runner = meet("Eli 1.0", Runner(identity="Quetzal"))
        runner.use("Quetzal")
        assert (runner.unbroken, runner.credits) == ([END], 5)
        assert not runner.can.use("Quetzal")

    def test_breaks_nothing_else(self):
        _, runner = meet("Enigma", Runner(identity="Quetzal"))
        assert not runner.can.use("Quetzal")


class TestBlacKat:
    def test_breaks_one_and_boosts_by_one_on_plain_credits(self):
        _, runner = meet("Eli 1.0", Runner(rig=["BlacKat", "Cyberfeeder"]))
        runner.use("BlacKat", "boost")
        runner.use("BlacKat", "break_barrier")
        assert (runner.card("BlacKat").strength, runner.unbroken, runner.credits) == (4, [END], 2)

    def test_breaks_three_for_a_stealth_credit(self):
        _, runner = meet("Hive", Runner(rig=["BlacKat", card("Ghost Runner", credit=3)]))
        runner.use("BlacKat", "break_barrier")
        runner.choose("Ghost Runner")
        assert len(runner.unbroken) == 2
        runner.use("BlacKat", "break_barrier")
        runner.choose("Credit pool")
        assert runner.unbroken == [END]

    def test_boosts_by_two_if_one_credit_is_stealthy(self):
        _, runner = meet("Eli 1.0", Runner(rig=["BlacKat", card("Ghost Runner", credit=3)]))
        runner.use("BlacKat", "boost")
        runner.choose("Ghost Runner", "Credit pool")
        assert runner.card("BlacKat").strength == 5

    def test_a_recurring_stealth_credit_is_not_spent_unasked(self):
        _, runner = meet("Eli 1.0", Runner(rig=["BlacKat", card("Cloak", credit=1)]))
        runner.use("BlacKat", "boost")
        assert runner.choices == ["Cloak", "Credit pool"]

    def test_breaks_only_barriers(self):
        _, runner = meet("Enigma", Runner(rig=["BlacKat"]))
        assert not runner.can.use("BlacKat", "break_barrier")


class TestDuggars:
    def test_four_clicks_draw_ten(self):
        _, runner = runner_turn(Runner(rig=["Duggar's"], clicks=5))
        runner.use("Duggar's")
        assert (len(runner.hand), runner.clicks) == (10, 1)


class TestInject:
    def test_trashes_programs_for_credits_and_keeps_the_rest(self):
        deck = ["Mimic", "Diesel", "Corroder", "Desperado", "Ninja"]
        _, runner = runner_turn(Runner(hand=["Inject"], deck=deck))
        runner.play("Inject")
        assert (sorted(runner.hand), runner.deck, runner.credits) == (
            ["Desperado", "Diesel"],
            ["Ninja"],
            6,
        )
        assert sorted(runner.heap) == ["Corroder", "Inject", "Mimic"]


class TestOrigami:
    def test_each_counts_every_installed_copy(self):
        _, runner = runner_turn(Runner(rig=["Origami"], hand=["Origami"] * 2))
        assert runner.hand_size == 6
        runner.install("Origami")
        runner.install("Origami")
        assert runner.hand_size == 14


class TestFester:
    def test_each_copy_takes_two_but_never_one(self):
        corp, _ = corp_turn(Runner(rig=["Fester"] * 3))
        corp.purge()
        assert corp.credits == 1

    def test_feeds_ixodidae_before_that_is_trashed(self):
        corp, runner = corp_turn(Corp(credits=2), Runner(rig=["Ixodidae", "Fester"]))
        corp.purge()
        assert (corp.credits, runner.credits, runner.heap) == (0, 6, ["Ixodidae"])


class TestEkomind:
    def test_other_memory_adds_to_the_grips_size(self):
        _, runner = runner_turn(grip(5, rig=["Akamatsu Mem Chip", "Ekomind"]))
        assert runner.memory_limit == 6
        runner.draw()
        assert runner.memory_limit == 7

    def test_a_shrinking_grip_costs_programs(self):
        _, runner = runner_turn(grip(2, rig=["Ekomind", "Mimic", "Corroder"]))
        runner.play("Sure Gamble")
        runner.choose("Mimic")
        assert runner.rig == ["Ekomind", "Corroder"]


class TestCerberusCuj0H3:
    def test_spends_one_of_four_counters_on_two_sentry_subroutines(self):
        dog = 'Cerberus "Cuj.0" H3'
        _, runner = runner_turn(Corp(ice={"R&D": [rezzed("Tithe")]}), Runner(hand=[dog]))
        runner.install(dog)
        runner.run("R&D")
        runner.encounter("Tithe")
        runner.use(dog, "boost")
        runner.use(dog, "break")
        assert (runner.unbroken, power(runner, dog), runner.credits) == ([], 3, 1)


class TestIncubator:
    def test_grows_and_moves_its_counters_to_another_virus(self):
        corp, runner = corp_turn(
            Runner(rig=[card("Incubator", virus=2), card("Medium", virus=1), "Leech", "Mimic"])
        )
        corp.end_turn()
        runner.use("Incubator")
        assert runner.choices == ["Leech", "Medium"]
        runner.choose("Medium")
        assert (runner.card("Medium").counters("virus"), runner.heap, runner.clicks) == (
            4,
            ["Incubator"],
            3,
        )

    def test_hiveminds_own_counter_is_not_doubled(self):
        _, runner = runner_turn(Runner(rig=[card("Incubator", virus=2), card("Hivemind", virus=1)]))
        runner.use("Incubator")
        assert runner.card("Hivemind").counters("virus") == 3


class TestIxodidae:
    def test_pays_when_the_corp_loses_a_credit_that_it_has(self):
        _, runner = runner_turn(Corp(credits=1), Runner(rig=["Ixodidae", "Lamprey"]))
        run_through(runner, "HQ", "HQ")
        assert runner.credits == 6

    def test_spending_and_the_runners_losses_do_not_count(self):
        corp, runner = corp_turn(Corp(hand=["Closed Accounts"]), Runner(rig=["Ixodidae"], tags=1))
        corp.play("Closed Accounts")
        assert runner.credits == 0

    def test_is_trashed_by_a_purge(self):
        corp, runner = corp_turn(Runner(rig=["Ixodidae"]))
        corp.purge()
        assert runner.heap == ["Ixodidae"]
