from rezzed.cards.vocabulary import (
    CORP,
    IN_HQ,
    RUNNER,
    THIS,
    Act,
    AdditionalCost,
    Credits,
    Forbid,
    Gain,
    Sub,
    Target,
    Trash,
    facts,
    top_of_deck,
    when_accessed,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.runs import run_through
from tests.engine.props import (
    agenda,
    asset,
    corp_turn,
    event,
    free,
    net,
    on,
    operation,
    program,
    resource,
    runner_identity,
    runner_turn,
)


def direct_access(server, corp=None, **runner):
    corp, runner = runner_turn(corp, Runner(hand=["Direct Access"], **runner))
    runner.play("Direct Access")
    runner.choose(server)
    return corp, runner


class TestDirectAccess:
    def test_may_go_back_into_the_stack_after_the_run(self):
        _, runner = direct_access("Archives")
        runner.accept()
        assert (runner.deck.count("Direct Access"), runner.heap, runner.running) == (1, [], None)

    def test_is_trashed_if_the_runner_declines_even_after_a_failed_run(self):
        _, runner = direct_access("HQ")
        runner.jack_out()
        runner.decline()
        assert (runner.heap, len(runner.deck)) == (["Direct Access"], 10)

    def test_the_corps_identity_is_blank_before_the_server_is_chosen_but_not_afterwards(self):
        _, runner = direct_access("HQ", Corp(identity="Earth Station"), credits=1)
        assert runner.running == "HQ"
        runner.decline()
        assert not runner.can.run("HQ")

    def test_zahya_misses_the_end_of_the_run_even_if_this_is_shuffled_away(self):
        _, runner = direct_access("R&D", identity="Zahya Sadeghi")
        runner.leave()
        runner.accept()
        assert (runner.prompt, runner.credits, runner.running) == (None, 4, None)
        runner.run("R&D")
        runner.leave()
        runner.accept()
        assert runner.credits == 5

    def test_a_blank_identity_keeps_its_link_and_other_cards_keep_their_abilities(self):
        _, runner = direct_access("Archives", identity="Nasir Meidan", rig=["Desperado"])
        assert runner.link == 1
        runner.decline()
        assert runner.credits == 5

    def test_skorpios_is_back_in_time_to_remove_it(self):
        corp, runner = direct_access("Archives", Corp(identity="Skorpios Defense Systems"))
        runner.decline()
        corp.choose("Direct Access")
        assert runner.removed == ["Direct Access"]

    def test_an_identity_still_sees_it_being_played(self):
        _, runner = direct_access("HQ", identity=runner_identity(on(facts.Played)(Gain(1))))
        assert runner.credits == 5


class TestRejig:
    def test_takes_back_a_program_or_hardware_and_installs_one_for_that_much_less(self):
        _, runner = runner_turn(
            Runner(hand=["Rejig", "Buzzsaw", "Cookbook"], rig=["Pennyshaver", "Leech", "Fan Site"])
        )
        runner.play("Rejig")
        assert runner.choices == ["Leech", "Pennyshaver"]
        runner.choose("Pennyshaver")
        assert runner.choices == ["Buzzsaw", "Pennyshaver"]
        assert not runner.can.choose()
        runner.choose("Buzzsaw")
        assert (runner.hand, runner.credits, runner.clicks) == (["Cookbook", "Pennyshaver"], 4, 3)

    def test_can_install_the_same_card_afresh(self):
        _, runner = runner_turn(Runner(hand=["Rejig"], rig=[card("Fermenter", virus=3)], credits=0))
        runner.play("Rejig")
        runner.choose("Fermenter")
        assert (runner.rig, runner.card("Fermenter").counters("virus")) == (["Fermenter"], 1)

    def test_counts_the_printed_cost(self):
        _, runner = runner_turn(Runner(hand=["Rejig", dear := program(cost=6)], rig=["Carmen"]))
        run_through(runner, "Archives")
        runner.play("Rejig")
        runner.choose(dear)
        assert runner.credits == 4

    def test_needs_a_card_to_take_back(self):
        _, runner = runner_turn(Runner(hand=["Rejig", "Leech"], rig=["Fan Site"]))
        assert not runner.can.play("Rejig")

    def test_programs_over_the_memory_limit_go_before_the_install(self):
        big = program(memory=4)
        _, runner = runner_turn(Runner(hand=["Rejig", "Swift"], rig=["Astrolabe", big, "Leech"]))
        runner.play("Rejig")
        runner.choose("Astrolabe")
        runner.choose("Leech")
        runner.choose("Swift")
        assert (runner.rig, runner.heap) == ([big, "Swift"], ["Leech", "Rejig"])


class TestWhistleblower:
    def name(self, title, *root, rig=()):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": root[:1]}, hand=root[1:]),
            Runner(rig=["Whistleblower", *rig], credits=0),
        )
        runner.run("HQ" if root[1:] else "Server 1")
        runner.accept()
        runner.choose(title)
        assert runner.heap == ["Whistleblower"]
        return corp, runner

    def guarded(self):
        return agenda(AdditionalCost(Act.STEAL, Credits(5)))

    def test_steals_the_named_agenda_with_no_costs(self):
        plan = self.guarded()
        _, runner = self.name(plan, plan)
        assert (runner.score_area, runner.running) == ([plan], None)

    def test_its_when_accessed_ability_does_not_resolve(self):
        plan = agenda(when_accessed(Gain(1)))
        corp, runner = self.name(plan, plan)
        assert (runner.score_area, corp.credits) == ([plan], 5)

    def test_does_nothing_for_another_name(self):
        _, runner = self.name("Offworld Office", self.guarded())
        assert not runner.can.steal()

    def test_does_nothing_to_a_card_that_is_no_agenda(self):
        _, runner = self.name("PAD Campaign", "PAD Campaign")
        assert (runner.accessing, runner.score_area) == ("PAD Campaign", [])

    def test_steals_only_one_copy(self):
        plan = self.guarded()
        _, runner = self.name(plan, asset(), plan, plan, rig=["Docklands Pass"])
        runner.finish_run()
        assert (runner.accessed, runner.score_area) == ([plan, plan], [plan])

    def test_lasts_only_for_that_run(self):
        plan = self.guarded()
        _, runner = self.name(plan, plan, "Hedge Fund")
        runner.finish_run()
        run_through(runner, "Server 1")
        assert runner.score_area == []

    def test_does_not_get_round_a_ban_on_stealing(self):
        plan = agenda(Forbid(Act.STEAL, of=THIS))
        _, runner = self.name(plan, plan)
        runner.finish_run()
        assert runner.score_area == []

    def test_may_be_kept(self):
        _, runner = runner_turn(Runner(rig=["Whistleblower"]))
        runner.run("Archives")
        runner.decline()
        assert (runner.rig, runner.running) == (["Whistleblower"], None)


class TestBufferDrive:
    def hurt(self, **corp):
        sting = operation(net(2))
        corp, runner = corp_turn(
            Corp(hand=[sting, sting], **corp),
            Runner(rig=["Buffer Drive"], hand=["Leech", "Cleaver"], heap=["Mayfly"]),
        )
        corp.play(sting)
        return corp, runner

    def test_puts_one_card_trashed_from_the_grip_under_the_stack(self):
        _, runner = self.hurt()
        assert runner.choices == ["Cleaver", "Leech"]
        assert not runner.can.choose("Cleaver", "Leech")
        runner.choose("Leech")
        assert (runner.deck[-1], runner.heap, runner.prompt) == (
            "Leech",
            ["Mayfly", "Cleaver"],
            None,
        )

    def test_works_for_the_stack_but_only_the_first_time_even_if_declined(self):
        mill = resource(free(Trash(top_of_deck(RUNNER, 1))))
        _, runner = runner_turn(Runner(rig=["Buffer Drive", mill], deck=["Leech", "Cleaver"]))
        runner.use(mill)
        assert runner.choices == ["Leech"]
        runner.choose()
        runner.use(mill)
        assert (runner.prompt, runner.heap) == (None, ["Leech", "Cleaver"])

    def test_played_installed_discarded_and_corp_cards_do_not_count(self):
        raid = event(Trash(Target(1, IN_HQ), by=CORP))
        corp, runner = runner_turn(
            Corp(hand=["Tithe"]),
            Runner(rig=["Buffer Drive", "Fall Guy"], hand=[raid, *["Leech"] * 6]),
        )
        runner.play(raid)
        runner.use("Fall Guy", "cash_out")
        runner.end_turn()
        runner.choose("Leech")
        assert (corp.is_active, corp.archives, len(runner.heap)) == (True, ["Tithe"], 3)

    def test_cannot_reach_a_card_that_skorpios_removed(self):
        corp, runner = self.hurt(identity="Skorpios Defense Systems")
        corp.choose("Leech")
        assert runner.choices == ["Cleaver"]

    def test_leaves_the_game_to_put_a_card_from_the_heap_on_the_stack(self):
        _, runner = runner_turn(Runner(rig=["Buffer Drive"], heap=["Leech", "Cleaver"]))
        runner.use("Buffer Drive")
        runner.choose("Leech")
        assert (runner.deck[0], runner.removed, runner.clicks) == ("Leech", ["Buffer Drive"], 4)


class TestDreamNet:
    def after_two_runs(self, identity, **runner):
        _, runner = runner_turn(Runner(identity=identity, rig=["DreamNet"], **runner))
        run_through(runner, "Archives", "R&D")
        return len(runner.hand), runner.credits

    def test_draws_for_each_turns_first_successful_run(self):
        assert self.after_two_runs(runner_identity(link=1)) == (1, 5)

    def test_also_pays_a_digital_identity_or_one_with_two_link(self):
        assert self.after_two_runs(runner_identity(link=2)) == (1, 6)
        assert self.after_two_runs(runner_identity(subtypes=(Sub.DIGITAL,))) == (1, 6)

    def test_pays_even_with_nothing_to_draw(self):
        assert self.after_two_runs(runner_identity(link=2), deck=[]) == (0, 6)

    def test_hoshiko_is_digital_only_once_flipped(self):
        corp, runner = runner_turn(Runner(identity="Hoshiko Shiro", rig=["DreamNet"]))
        run_through(runner, "R&D")
        assert runner.credits == 5
        runner.end_turn()
        corp.end_turn()
        before = runner.credits
        run_through(runner, "R&D")
        assert runner.credits == before + 1

    def test_a_failed_run_does_not_count(self):
        _, runner = runner_turn(Corp(ice={"HQ": [rezzed("Palisade")]}), Runner(rig=["DreamNet"]))
        run_through(runner, "HQ")
        assert runner.hand == []
        run_through(runner, "R&D")
        assert runner.hand == ["Sure Gamble"]
