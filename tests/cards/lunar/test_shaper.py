from rezzed.cards.vocabulary import (
    ICE,
    RUNNER,
    THIS,
    ForceEncounter,
    Gain,
    Ignoring,
    Rez,
    Target,
    Trash,
    named,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, next_turn, power
from tests.cards.runs import bid, gets_in, meet
from tests.engine.props import corp_turn, gains, ice, operation, runner_turn


class TestNasirMeidan:
    def rezzing(self, wall, *, rig=(), **corp):
        corp, runner = runner_turn(
            Corp(ice={"HQ": [wall]}, credits=12, **corp),
            Runner(identity="Nasir Meidan", credits=7, rig=rig),
        )
        runner.run("HQ")
        corp.rez(corp.ice("HQ")[0])
        return corp, runner

    def test_his_pool_becomes_the_rez_cost_at_the_encounter_and_not_before(self):
        _, runner = self.rezzing("Palisade")
        assert runner.credits == 7
        runner.encounter("Palisade")
        assert runner.credits == 3

    def test_ice_rezzed_on_an_earlier_run_does_nothing(self):
        _, runner = self.rezzing("Palisade")
        runner.finish_run()
        runner.take_credit()
        runner.run("HQ")
        runner.encounter("Palisade")
        assert runner.credits == 4

    def test_rezzing_another_card_during_the_approach_does_nothing(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": [rezzed("Palisade")]}, roots={"Server 1": ["Turtlebacks"]}),
            Runner(identity="Nasir Meidan"),
        )
        runner.run("HQ")
        corp.rez("Turtlebacks")
        runner.encounter("Palisade")
        assert runner.credits == 5

    def test_ice_rezzed_earlier_in_the_run_does_nothing(self):
        waker = ice(Rez(Target(1, ICE & ~THIS), ignoring=Ignoring.ALL_COSTS))
        corp, runner = meet(waker, Corp(ice={"R&D": ["Palisade"]}), Runner(identity="Nasir Meidan"))
        corp.choose("Palisade")
        runner.encounter("Palisade")
        assert runner.credits == 5

    def test_a_forced_encounter_follows_no_approach(self):
        echo = ice(Gain(4, RUNNER), ForceEncounter(ICE & ~THIS))
        corp, runner = runner_turn(
            Corp(ice={"HQ": ["Inazuma", rezzed(echo)]}), Runner(identity="Nasir Meidan")
        )
        runner.run("HQ")
        corp.rez("Inazuma")
        runner.encounter("Inazuma")
        runner.encounter(echo)
        runner.encounter("Inazuma")
        assert runner.credits == 3 + 4

    def test_a_raised_rez_cost_pays_more(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": ["Palisade"]}, credits=6),
            Runner(identity="Nasir Meidan", hand=["Tread Lightly"]),
        )
        runner.play("Tread Lightly")
        runner.choose("HQ")
        corp.rez("Palisade")
        runner.encounter("Palisade")
        assert runner.credits == 6

    def test_a_lowered_rez_cost_pays_less(self):
        _, runner = self.rezzing(card("Wormhole", advancement=2))
        runner.encounter("Wormhole")
        assert runner.credits == 3

    def test_a_forfeit_adds_nothing(self):
        _, runner = self.rezzing("Archer", score_area=["Hostile Takeover"])
        runner.encounter("Archer")
        assert runner.credits == 4

    def test_he_is_paid_before_tollbooth_charges(self):
        _, runner = self.rezzing("Tollbooth")
        runner.encounter("Tollbooth")
        assert runner.credits == 5

    def test_bad_publicity_credits_are_outside_the_pool(self):
        _, runner = self.rezzing("Palisade", rig=["Corroder"], bad_publicity=1)
        runner.use("Corroder", "break")
        assert (runner.unbroken, runner.credits) == ([], 3)


class TestSocialEngineering:
    def conned(self, *rig):
        corp, runner = runner_turn(
            Corp(ice={"R&D": ["Enigma"], "HQ": ["Ice Wall"]}),
            Runner(hand=["Social Engineering"], rig=rig),
        )
        runner.play("Social Engineering")
        runner.choose("Enigma")
        return corp, runner

    def test_pays_the_rez_cost_of_that_ice_alone(self):
        corp, runner = self.conned()
        runner.run("HQ")
        corp.rez("Ice Wall")
        runner.finish_run()
        runner.run("R&D")
        corp.rez("Enigma")
        assert runner.credits == 6

    def test_counts_a_raised_rez_cost(self):
        corp, runner = self.conned("Xanadu")
        runner.run("R&D")
        corp.rez("Enigma")
        assert runner.credits == 7

    def test_lapses_with_the_turn(self):
        corp, runner = self.conned()
        next_turn(corp, runner)
        runner.run("R&D")
        corp.rez("Enigma")
        assert runner.credits == 3

    def test_must_be_the_first_click(self):
        _, runner = runner_turn(Corp(ice={"R&D": ["Enigma"]}), Runner(hand=["Social Engineering"]))
        runner.take_credit()
        assert not runner.can.play("Social Engineering")


class TestLeprechaun:
    def test_two_programs_on_it_take_no_memory_but_are_paid_for(self):
        _, runner = runner_turn(Runner(rig=["Leprechaun"], hand=["Mayfly", "Corroder"]))
        runner.install("Mayfly", on="Leprechaun")
        runner.install("Corroder", on="Leprechaun")
        assert (runner.unused_memory, runner.credits) == (3, 2)

    def test_a_third_needs_one_of_the_two_trashed(self):
        guests = [card(title, on="Leprechaun") for title in ("Mayfly", "Corroder")]
        _, runner = runner_turn(Runner(rig=["Leprechaun", *guests], hand=["Leech"]))
        runner.install("Leech", on="Leprechaun")
        assert (runner.choices, runner.can.choose()) == (["Corroder", "Mayfly"], False)
        runner.choose("Mayfly")
        assert (runner.heap, runner.card("Leech").host) == (["Mayfly"], "Leprechaun")

    def test_takes_no_hardware_and_no_program_that_belongs_on_ice(self):
        _, runner = runner_turn(
            Corp(ice={"HQ": ["Tithe"]}), Runner(rig=["Leprechaun"], hand=["Clone Chip", "Botulus"])
        )
        assert not runner.can.install("Clone Chip", on="Leprechaun")
        assert not runner.can.install("Botulus", on="Leprechaun")

    def test_a_program_installed_beside_it_takes_memory(self):
        _, runner = runner_turn(Runner(rig=["Leprechaun"], hand=["Corroder"]))
        runner.install("Corroder")
        assert runner.unused_memory == 2

    def test_takes_a_program_when_memory_is_full(self):
        rig = ["Leprechaun", "Corroder", "Cleaver", "Leech"]
        _, runner = runner_turn(Runner(rig=rig, hand=["Mayfly"]))
        runner.install("Mayfly", on="Leprechaun")
        assert (runner.heap, runner.unused_memory) == ([], 0)

    def test_its_guests_are_trashed_with_it(self):
        corp, runner = corp_turn(
            Corp(hand=["Retribution"]),
            Runner(rig=["Leprechaun", card("Corroder", on="Leprechaun")], tags=1),
        )
        corp.play("Retribution")
        corp.choose(runner.card("Leprechaun"))
        assert sorted(runner.heap) == ["Corroder", "Leprechaun"]


class TestNetCelebrity:
    def test_has_a_credit_each_turn_for_runs_alone(self):
        corp, runner = runner_turn(
            Corp(ice={"R&D": [rezzed("Ice Wall")]}),
            Runner(hand=["Net Celebrity", "Cache"], rig=["Corroder"], credits=1),
        )
        runner.play("Net Celebrity")
        assert not runner.can.install("Cache")
        for _ in range(2):
            runner.run("R&D")
            runner.use("Corroder", "break")
            assert gets_in(runner)
            next_turn(corp, runner)

    def test_upayoga_cannot_take_its_credit(self):
        corp, runner = runner_turn(
            Corp(ice={"R&D": [rezzed("Upayoga")]}), Runner(hand=["Net Celebrity"], credits=1)
        )
        runner.play("Net Celebrity")
        runner.run("R&D")
        bid(corp, runner, 1, 0)
        assert runner.card("Net Celebrity").counters("credit") == 1


class TestLldsEnergyRegulator:
    def threatened(self, target):
        raid = operation(Trash(named(target)))
        corp, runner = corp_turn(
            Corp(hand=[raid]), Runner(rig=["LLDS Energy Regulator", "Box-E", "Mimic"])
        )
        corp.play(raid)
        return runner

    def test_saves_hardware_for_three_credits(self):
        runner = self.threatened("Box-E")
        runner.use("LLDS Energy Regulator", "regulate")
        assert (runner.heap, runner.credits) == ([], 2)

    def test_or_by_being_trashed(self):
        runner = self.threatened("Box-E")
        runner.use("LLDS Energy Regulator", "burn_out")
        assert (runner.heap, runner.credits) == (["LLDS Energy Regulator"], 5)

    def test_does_not_save_a_program(self):
        assert self.threatened("Mimic").heap == ["Mimic"]


class TestRefractor:
    def test_breaks_on_any_credit_but_boosts_only_on_stealth(self):
        _, runner = meet("Quandary", Runner(rig=["Refractor", card("Cloak", credit=1)]))
        runner.use("Refractor", "boost")
        assert not runner.can.use("Refractor", "boost")
        runner.use("Refractor", "break")
        assert (runner.card("Refractor").strength, runner.unbroken, runner.credits) == (5, [], 4)


class TestOrderOfSol:
    def test_pays_even_in_the_middle_of_an_ability(self):
        _, runner = runner_turn(grip(1, rig=["Order of Sol"]))
        runner.play("Sure Gamble")
        assert gains(runner) == [1, 9]

    def test_pays_once_in_each_players_turn(self):
        _, runner = runner_turn(Runner(rig=["Order of Sol"], hand=["Fester"] * 2, credits=1))
        runner.install("Fester")
        runner.install("Fester")
        assert runner.credits == 0
        runner.end_turn()
        assert runner.credits == 1

    def test_pays_if_installed_with_the_last_credits(self):
        _, runner = runner_turn(Runner(hand=["Order of Sol"], credits=2))
        runner.install("Order of Sol")
        assert runner.credits == 1

    def test_counts_a_time_before_it_was_installed(self):
        _, runner = runner_turn(Runner(hand=["Order of Sol"], credits=0))
        runner.take_credit()
        runner.take_credit()
        runner.install("Order of Sol")
        assert runner.credits == 0


class TestTradeIn:
    def test_trades_hardware_for_half_its_cost_and_another(self):
        _, runner = runner_turn(
            Runner(hand=["Trade-In"], rig=["Autoscripter"], deck=["Mimic", "Box-E"])
        )
        runner.play("Trade-In")
        assert runner.choices == ["Box-E"]
        runner.choose("Box-E")
        assert (runner.credits, runner.hand, runner.rig) == (5, ["Box-E"], [])

    def test_needs_installed_hardware(self):
        _, runner = runner_turn(Runner(hand=["Trade-In", "Box-E"], rig=["Mimic"]))
        assert not runner.can.play("Trade-In")


class TestAstrolabe:
    def test_adds_memory(self):
        _, runner = runner_turn(Runner(rig=["Astrolabe"]))
        assert runner.memory_limit == 5

    def test_draws_for_every_new_server_whether_of_ice_or_of_a_root(self):
        corp, runner = corp_turn(Corp(hand=["Tithe", "Spin Doctor"]), Runner(rig=["Astrolabe"]))
        corp.install("Tithe", "new")
        corp.install("Spin Doctor", "new")
        assert (len(runner.hand), corp.hand) == (2, [])

    def test_replacing_the_only_card_of_a_server_makes_no_new_one(self):
        corp, runner = corp_turn(
            Corp(hand=["Tithe", "Spin Doctor"], roots={"Server 1": ["Nico Campaign"]}),
            Runner(rig=["Astrolabe"]),
        )
        corp.install("Spin Doctor", "Server 1")
        corp.install("Tithe", "HQ")
        assert (corp.archives, runner.hand) == (["Nico Campaign"], [])

    def test_a_second_console_replaces_it(self):
        _, runner = runner_turn(Runner(rig=["Astrolabe"], hand=["Desperado"]))
        runner.install("Desperado")
        assert runner.heap == ["Astrolabe"]


class TestCybsoftMacroDrive:
    def test_has_a_credit_for_installing_programs_alone(self):
        _, runner = runner_turn(Runner(hand=["Cybsoft MacroDrive", "Cache", "Fester"], credits=2))
        runner.install("Cybsoft MacroDrive")
        assert not runner.can.install("Fester")
        assert runner.can.install("Cache")


class TestCerberusLadyH1:
    def test_spends_one_of_four_counters_on_two_barrier_subroutines(self):
        dog = 'Cerberus "Lady" H1'
        _, runner = runner_turn(Corp(ice={"R&D": [rezzed("Eli 1.0")]}), Runner(hand=[dog]))
        runner.install(dog)
        runner.run("R&D")
        runner.encounter("Eli 1.0")
        runner.use(dog, "boost")
        runner.use(dog, "break")
        assert (runner.unbroken, power(runner, dog), runner.credits) == ([], 3, 0)


class TestCodeSiphon:
    def at_rnd(self):
        _, runner = runner_turn(
            Corp(ice={"R&D": ["Enigma", "Tithe"], "HQ": ["Pup"]}),
            Runner(hand=["Code Siphon"], deck=["Box-E", "Torch"]),
        )
        runner.play("Code Siphon")
        return runner

    def test_installs_for_three_less_per_ice_and_takes_a_tag(self):
        runner = self.at_rnd()
        runner.accept()
        assert runner.choices == ["Torch"]
        runner.choose("Torch")
        assert (runner.rig, runner.credits, runner.tags, runner.accessed) == (["Torch"], 2, 1, [])

    def test_may_breach_as_usual(self):
        runner = self.at_rnd()
        runner.decline()
        assert (runner.accessed, runner.tags) == (["Hedge Fund"], 0)


class TestCollectiveConsciousness:
    def test_draws_for_ice_alone(self):
        corp, runner = runner_turn(
            Corp(ice={"R&D": ["Enigma"]}, roots={"Server 1": ["PAD Campaign"]}),
            Runner(rig=["Collective Consciousness"]),
        )
        runner.run("R&D")
        corp.rez("PAD Campaign")
        assert runner.hand == []
        corp.rez("Enigma")
        assert len(runner.hand) == 1


class TestSage:
    def test_is_as_strong_as_the_unused_memory(self):
        _, runner = runner_turn(Runner(rig=["Sage"], hand=["Cache"]))
        assert runner.card("Sage").strength == 2
        runner.install("Cache")
        assert runner.card("Sage").strength == 1

    def test_breaks_code_gates_and_barriers_but_not_sentries(self):
        for title in ("Quandary", "Ice Wall"):
            _, runner = meet(title, Runner(rig=["Sage"]))
            runner.use("Sage")
            assert (runner.unbroken, runner.credits) == ([], 3)
        _, runner = meet("Tithe", Runner(rig=["Sage"]))
        assert not runner.can.use("Sage")
