from rezzed.cards.vocabulary import (
    Credits,
    Draw,
    paid,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.building import faults
from tests.cards.runs import gets_in, meet
from tests.engine.props import (
    corp_turn,
    program,
    runner_turn,
)


class TestCloak:
    def test_comes_with_a_credit_and_never_holds_two(self):
        corp, runner = runner_turn(Runner(hand=["Cloak"]))
        runner.install("Cloak")
        assert runner.card("Cloak").counters("credit") == 1
        runner.end_turn()
        corp.end_turn()
        assert runner.card("Cloak").counters("credit") == 1

    def test_pays_for_an_icebreaker_and_refills_on_the_runners_turn(self):
        corp, runner = meet(
            "Palisade", Runner(credits=0, rig=["Corroder", card("Cloak", credit=1)])
        )
        runner.use("Corroder", "break")
        assert gets_in(runner)
        runner.end_turn()
        assert runner.card("Cloak").counters("credit") == 0
        corp.end_turn()
        assert runner.card("Cloak").counters("credit") == 1

    def test_does_not_pay_to_install_an_icebreaker(self):
        _, runner = runner_turn(Runner(credits=1, hand=["Corroder"], rig=[card("Cloak", credit=1)]))
        assert not runner.can.install("Corroder")

    def test_does_not_pay_for_another_kind_of_program(self):
        tool = program(paid(Credits(1), Draw(1)))
        _, runner = runner_turn(Runner(credits=0, rig=[tool, card("Cloak", credit=1)]))
        assert not runner.can.use(tool)
        runner.take_credit()
        assert runner.can.use(tool)


class TestCloneChip:
    def test_installs_an_affordable_program_from_the_heap_at_its_cost_and_no_click(self):
        heap = ["Corroder", "Leech", "Femme Fatale", "Desperado", "Parasite"]
        _, runner = runner_turn(Runner(rig=["Clone Chip"], heap=heap, hand=["Mayfly"]))
        runner.use("Clone Chip")
        assert runner.choices == ["Corroder", "Leech"]
        runner.choose("Corroder")
        assert (runner.rig, runner.credits, runner.clicks) == (["Corroder"], 3, 4)
        assert "Clone Chip" in runner.heap

    def test_installs_onto_leprechaun_with_no_memory_free(self):
        rig = ["Clone Chip", "Leprechaun", "Self-modifying Code", "Leech"]
        _, runner = runner_turn(Runner(rig=rig, heap=["Corroder"]))
        assert runner.unused_memory == 0
        runner.use("Clone Chip")
        runner.choose("Leprechaun")
        assert (runner.card("Corroder").host, runner.heap) == ("Leprechaun", ["Clone Chip"])

    def test_programs_are_trashed_to_make_room(self):
        rig = ["Clone Chip", "Self-modifying Code", "Leech", "Cloak"]
        _, runner = runner_turn(Runner(rig=rig, heap=["Corroder"]))
        runner.use("Clone Chip")
        runner.choose("Leech")
        assert runner.rig == ["Self-modifying Code", "Cloak", "Corroder"]

    def test_brings_back_a_breaker_in_an_encounter_with_bad_publicity_credits(self):
        _, runner = meet(
            "Palisade",
            Corp(bad_publicity=3),
            Runner(credits=0, rig=["Clone Chip"], heap=["Corroder"]),
        )
        runner.use("Clone Chip")
        runner.use("Corroder", "break")
        assert gets_in(runner)

    def test_works_in_the_corps_turn(self):
        corp, runner = corp_turn(
            Corp(ice={"HQ": [rezzed("Tithe")]}), Runner(rig=["Clone Chip"], heap=["Parasite"])
        )
        runner.use("Clone Chip")
        assert corp.is_active and runner.card("Parasite").host == "Tithe"


SMC = "Self-modifying Code"


class TestSelfModifyingCode:
    def test_finds_only_what_can_be_installed_after_paying_its_two(self):
        deck = ["Cleaver", "Corroder", "Buzzsaw", "Parasite", "Clone Chip"]
        _, runner = runner_turn(Runner(rig=[SMC], deck=deck, heap=["Leech"], hand=["Mayfly"]))
        runner.use(SMC)
        assert runner.choices == ["Cleaver", "Corroder"]
        runner.choose("Cleaver")
        assert (runner.rig, runner.credits, runner.clicks) == (["Cleaver"], 0, 4)

    def test_a_discount_counts_towards_what_can_be_found(self):
        _, runner = runner_turn(Runner(rig=[SMC, "DZMZ Optimizer"], deck=["Buzzsaw"]))
        runner.use(SMC)
        runner.choose("Buzzsaw")
        assert (runner.rig, runner.credits) == (["DZMZ Optimizer", "Buzzsaw"], 0)

    def test_may_fail_to_find_and_still_shuffles(self):
        deck = ["Corroder", "Leech", "Cloak", "Mayfly", "Overclock", "Bazaar"]
        _, runner = runner_turn(Runner(rig=[SMC], deck=deck))
        runner.use(SMC)
        runner.choose()
        assert (runner.rig, runner.heap, runner.credits) == ([], [SMC], 3)
        assert runner.deck != deck and sorted(runner.deck) == sorted(deck)
        assert runner.card("Corroder").known_to == set()

    def test_the_runner_is_asked_even_if_nothing_can_be_found(self):
        _, runner = runner_turn(Runner(rig=[SMC]))
        runner.use(SMC)
        assert runner.prompt and runner.choices == []

    def test_the_stack_is_shuffled_before_the_install(self):
        """CR 8.7.3"""
        deck = ["Corroder", "Leech", "Cloak", "Mayfly", "Overclock", "Bazaar"]
        _, runner = runner_turn(Runner(rig=[SMC, "Leprechaun"], deck=deck))
        runner.use(SMC)
        runner.choose("Corroder")
        shuffled = runner.deck
        assert shuffled != deck[1:] and sorted(shuffled) == sorted(deck[1:])
        assert runner.card("Corroder").known_to == {"runner"}
        runner.choose("Leprechaun")
        assert (runner.deck, runner.card("Corroder").host) == (shuffled, "Leprechaun")

    def test_its_own_memory_is_free_for_a_breaker_in_an_encounter(self):
        _, runner = meet("Palisade", Runner(rig=[SMC, "Leech", "Leech"], deck=["Corroder"]))
        runner.use(SMC)
        runner.choose("Corroder")
        runner.use("Corroder", "break")
        assert gets_in(runner) and runner.heap == [SMC]

    def test_needs_two_credits(self):
        _, runner = runner_turn(Runner(rig=[SMC], credits=1, deck=["Marjanah"]))
        assert not runner.can.use(SMC)


class TestTheProfessor:
    def faults(self, **cards):
        return faults("the_professor_keeper_of_knowledge", **cards)

    def test_the_first_copy_of_each_program_is_free(self):
        assert self.faults(cleaver=1, carmen=1, botulus=1, leech=2) == []

    def test_a_second_copy_and_other_types_are_not(self):
        assert self.faults(cleaver=2) == self.faults(pennyshaver=1) == ["influence"]
