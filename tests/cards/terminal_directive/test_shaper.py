from rezzed.testing import Corp, Runner, card, rezzed, scenario
from tests.cards.positions import next_turn
from tests.cards.runs import meet, run_through
from tests.engine.props import log, runner_turn


class TestCarefulPlanning:
    def test_a_card_of_a_remote_cannot_be_rezzed_this_turn(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": ["Tithe"], "Server 1": ["Ping"]}, roots={"Server 1": ["PAD Campaign"]}),
            Runner(hand=["Careful Planning"] * 2, credits=6),
        )
        runner.play("Careful Planning")
        assert runner.choices == ["PAD Campaign", "Ping"]
        runner.choose("PAD Campaign")
        assert "PAD" not in " ".join(log(runner))
        assert not corp.can.rez("PAD Campaign")
        assert not runner.can.play("Careful Planning")
        runner.end_turn()
        assert corp.can.rez("PAD Campaign")


class TestDeepDataMining:
    def accesses_with(self, *rig):
        _, runner = runner_turn(Runner(hand=["Deep Data Mining"], rig=rig))
        runner.play("Deep Data Mining")
        runner.finish_run()
        return len(runner.accessed)

    def test_an_extra_card_per_unused_memory_up_to_four(self):
        assert self.accesses_with("Mimic", "Corroder") == 3
        assert self.accesses_with("Akamatsu Mem Chip") == 5


class TestLldsMemoryDiamond:
    def test_memory_link_and_hand_size(self):
        _, runner = runner_turn(Runner(rig=["LLDS Memory Diamond"]))
        assert (runner.memory_limit, runner.link, runner.hand_size) == (5, 1, 6)


class TestUbax:
    def test_draws_as_your_turn_begins(self):
        corp, runner = runner_turn(Runner(rig=["Ubax"]))
        next_turn(corp, runner)
        assert (len(runner.hand), runner.memory_limit) == (1, 5)


class TestAdept:
    def test_uses_spare_memory_against_sentries_and_barriers(self):
        for ice in ("Guard", "Bastion"):
            _, runner = meet(ice, Runner(rig=["Adept"]))
            runner.use("Adept")
            assert (runner.card("Adept").strength, runner.unbroken, runner.credits) == (4, [], 3)

    def test_not_code_gates(self):
        _, runner = meet("Quandary", Runner(rig=["Adept", "Imp"]))
        assert (runner.card("Adept").strength, runner.can.use("Adept")) == (3, False)


class TestSavant:
    def test_two_code_gate_subroutines_or_a_lone_one(self):
        for ice in ("Enigma", "Quandary"):
            _, runner = meet(ice, Runner(rig=["Savant"]))
            runner.use("Savant")
            assert (runner.card("Savant").strength, runner.unbroken, runner.credits) == (3, [], 3)

    def test_one_sentry_subroutine(self):
        _, runner = meet("Tithe", Runner(rig=["Savant"]))
        runner.use("Savant")
        runner.choose("damage")
        assert len(runner.unbroken) == 1


class TestEgret:
    def test_goes_on_rezzed_ice_which_has_the_subtypes_even_once_derezzed(self):
        corp, runner = runner_turn(
            Corp(ice={"R&D": [rezzed("Quandary"), "Ping"]}),
            Runner(hand=["Egret", "Emergency Shutdown"]),
        )
        assert not runner.can.install("Egret", on="Ping")
        runner.install("Egret", on="Quandary")
        run_through(runner, "HQ")
        runner.play("Emergency Shutdown")
        quandary = corp.card("Quandary")
        assert (quandary.rezzed, quandary.subtypes) == (False, {"barrier", "code gate", "sentry"})


class TestDhegdheer:
    def test_one_program_for_a_credit_less_and_no_memory(self):
        _, runner = runner_turn(Runner(rig=["Dhegdheer"], hand=["Mimic", "Corroder"]))
        runner.install("Mimic", on="Dhegdheer")
        assert (runner.credits, runner.unused_memory) == (3, 4)
        runner.install("Corroder", on="Dhegdheer")
        assert runner.rig == ["Dhegdheer", "Corroder"]

    def test_no_discount_on_a_daemon_that_it_hosts(self):
        _, runner = runner_turn(
            Runner(rig=["Dhegdheer", card("Leprechaun", on="Dhegdheer")], hand=["Mimic"])
        )
        runner.install("Mimic", on="Leprechaun")
        assert runner.credits == 2


class TestLevyAdvancedResearchLab:
    def researching(self):
        deck = ["Mimic", "Decoy", "Imp", "Diesel", "Corroder"]
        _, runner = runner_turn(Runner(rig=["Levy Advanced Research Lab"], deck=deck))
        runner.use("Levy Advanced Research Lab")
        assert runner.choices == ["Imp", "Mimic"]
        return runner

    def test_takes_a_program_and_orders_the_rest_at_the_bottom(self):
        runner = self.researching()
        runner.choose("Imp")
        runner.choose("Diesel", "Mimic", "Decoy")
        assert (runner.hand, runner.deck) == (["Imp"], ["Corroder", "Diesel", "Mimic", "Decoy"])

    def test_they_go_to_the_bottom_even_if_none_is_taken(self):
        runner = self.researching()
        runner.choose()
        runner.choose("Diesel", "Mimic", "Decoy", "Imp")
        assert (runner.hand, runner.deck[0]) == ([], "Corroder")

    def test_with_no_program_among_them_only_the_order_is_asked(self):
        deck = ["Decoy", "Diesel"]
        _, runner = runner_turn(Runner(rig=["Levy Advanced Research Lab"], deck=deck))
        runner.use("Levy Advanced Research Lab")
        runner.choose("Diesel", "Decoy")
        assert runner.deck == ["Diesel", "Decoy"]


class TestLagunaVelascoDistrict:
    def test_only_your_basic_action_draws_more_and_every_time(self):
        corp, runner = runner_turn(Runner(rig=["Laguna Velasco District", "Professional Contacts"]))
        runner.draw()
        runner.draw()
        runner.use("Professional Contacts")
        runner.end_turn()
        corp.draw()
        assert (len(runner.hand), len(corp.hand)) == (5, 2)


class TestAylaBiosRahim:
    def test_keeps_four_of_six_cards_aside_through_a_mulligan_to_take_for_a_click(self):
        top = ["Cache", "Corroder", "Decoy", "Diesel", "Imp", "Mimic"]
        deck = [*top, "Ninja", "Crypsis", "Modded", "Tinkering", "Djinn", "Wyrm"]
        corp, runner = scenario(
            Corp(), Runner(identity="Ayla “Bios” Rahim", deck=deck), turn="setup"
        )
        six = runner.choices
        assert (len(six), six == top) == (6, False)  # The stack was shuffled first.
        runner.choose(*six[:2])
        corp.choose("keep")
        runner.choose("mulligan")
        assert (len(runner.hand), len(runner.deck), runner.rig) == (5, 3, [])
        corp.end_turn()
        corp.choose("Hedge Fund")
        runner.use("Ayla “Bios” Rahim")
        assert runner.choices == six[2:]
        runner.choose(six[2])
        assert (runner.hand[-1], runner.clicks) == (six[2], 3)
        assert not any(title in line for title in six for line in log(corp))
