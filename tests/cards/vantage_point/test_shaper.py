from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import credits_on, next_turn
from tests.cards.runs import meet
from tests.engine.props import corp_turn, runner_turn

HIRAM = "Hiram “0mission” Svensson"
SHARE = "Read-Write Share"
CHIP = "T400 Memory Diamond"
FILES = ["Cleaver", "Corroder", "Jailbreak", "Mayfly", "Overclock"]


def hosted(runner):
    return sorted(c.title for c in map(runner.card, FILES) if c.host == SHARE)


class TestHiram0missionSvensson:
    def start(self, begin=runner_turn, **holdings):
        return begin(Corp(deck=["Tithe", "Ping"]), Runner(identity=HIRAM, **holdings))

    def sees(self, runner, title="Tithe"):
        return "runner" in runner.card(title).known_to

    def test_installing_hardware_shows_him_the_top_of_rnd(self):
        _, runner = self.start(hand=[CHIP])
        runner.install(CHIP)
        assert (runner.card("Tithe").known_to, self.sees(runner, "Ping")) == ({"runner"}, False)

    def test_so_does_trashing_installed_hardware(self):
        _, runner = self.start(rig=["Clone Chip"], heap=["Cleaver"])
        runner.use("Clone Chip")
        assert self.sees(runner)

    def test_or_hardware_in_the_grip(self):
        _, runner = self.start(rig=["Methuselah"], hand=[CHIP])
        runner.run("Archives")
        runner.accept()
        runner.choose(CHIP)
        assert self.sees(runner)

    def test_other_types_do_not_count(self):
        _, runner = self.start(hand=[SHARE])
        runner.install(SHARE)
        runner.use(SHARE)
        assert (runner.heap, self.sees(runner)) == ([SHARE], False)

    def test_nor_does_hardware_that_the_corp_trashes(self):
        corp, runner = self.start(corp_turn, rig=["Rotary"], tags=1)
        corp.use("Rotary")
        assert runner.heap == ["Rotary"]
        assert not self.sees(runner) and not self.sees(runner, "Ping")

    def test_nor_does_discarding_it(self):
        _, runner = self.start(hand=[CHIP] * 6)
        runner.end_turn()
        runner.choose(CHIP)
        assert (runner.heap, self.sees(runner)) == ([CHIP], False)


class TestAircheck:
    def start(self, server, rig=(), **corp):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": ["PAD Campaign"]}, **corp),
            Runner(hand=["Aircheck"], rig=rig, credits=10),
        )
        runner.play("Aircheck")
        assert runner.choices == ["HQ", "R&D"]
        runner.choose(server)
        return corp, runner

    def test_its_credits_last_into_a_second_run_on_a_remote(self):
        _, runner = self.start("R&D")
        assert (runner.credits, credits_on(runner, "Aircheck")) == (9, 4)
        runner.finish_run()
        runner.accept()
        assert (runner.running, runner.clicks) == ("Server 1", 3)
        runner.trash()
        runner.finish_run()
        assert (runner.credits, runner.heap, runner.prompt) == (9, ["Aircheck"], None)

    def test_the_pool_cannot_be_spent_in_either_run_but_can_afterwards(self):
        _, runner = self.start("R&D", rig=["Cleaver"], ice={"R&D": [rezzed("Palisade")]})
        runner.encounter("Palisade")
        runner.use("Cleaver", "break")
        runner.use("Cleaver", "boost")
        assert (credits_on(runner, "Aircheck"), runner.can.use("Cleaver", "boost")) == (1, False)
        runner.finish_run()
        runner.accept()
        assert not runner.can.trash()
        runner.finish_run()
        runner.run("Server 1")
        runner.trash()
        assert runner.credits == 5

    def test_no_credits_are_lost_and_the_corp_still_spends_its_own(self):
        corp, runner = self.start("R&D", ice={"R&D": ["Whitespace"]})
        corp.rez("Whitespace")
        runner.finish_run()
        assert (corp.credits, runner.credits, runner.accessed) == (3, 9, ["Hedge Fund"])

    def test_the_second_run_is_optional(self):
        _, runner = self.start("HQ")
        runner.finish_run()
        runner.decline()
        assert (runner.running, runner.heap, runner.credits) == (None, ["Aircheck"], 9)

    def test_there_is_none_after_a_failure(self):
        _, runner = self.start("HQ", ice={"HQ": [rezzed("Palisade")]})
        runner.finish_run()
        assert (runner.prompt, runner.running, runner.heap) == (None, None, ["Aircheck"])

    def test_its_credits_are_stealth(self):
        _, runner = self.start("HQ", rig=["Switchblade"], ice={"HQ": [rezzed("Tithe")]})
        runner.encounter("Tithe")
        runner.use("Switchblade", "boost")
        assert credits_on(runner, "Aircheck") == 3


class TestBetaBuild:
    def start(self, program, *sides, **holdings):
        corp, runner = runner_turn(
            *sides,
            Runner(
                hand=["Beta Build"],
                deck=["Leech", CHIP, program, "Sure Gamble"],
                credits=3,
                **holdings,
            ),
        )
        runner.play("Beta Build")
        return corp, runner

    def test_lends_a_free_program_that_is_no_virus_for_one_run(self):
        _, runner = self.start("Carmen")
        assert runner.choices == ["Carmen"]
        runner.choose("Carmen")
        runner.choose("R&D")
        assert (runner.rig, runner.credits, runner.running) == (["Carmen"], 0, "R&D")
        runner.finish_run()
        assert (runner.rig, runner.deck[0], len(runner.deck)) == ([], "Carmen", 4)

    def test_it_goes_back_after_a_failed_run_too_and_other_programs_stay(self):
        _, runner = self.start("Carmen", Corp(ice={"HQ": [rezzed("Palisade")]}), rig=["Cleaver"])
        runner.choose("Carmen")
        runner.choose("HQ")
        runner.finish_run()
        assert (runner.rig, runner.deck[0]) == (["Cleaver"], "Carmen")

    def test_a_program_that_was_trashed_stays_in_the_heap(self):
        _, runner = self.start(SHARE)
        runner.choose(SHARE)
        runner.choose("Archives")
        runner.use(SHARE)
        runner.finish_run()
        assert runner.heap == [SHARE, "Beta Build"]

    def test_one_that_was_installed_again_stays_in_the_rig(self):
        _, runner = self.start(SHARE, rig=["Clone Chip"])
        runner.choose(SHARE)
        runner.choose("Archives")
        runner.use(SHARE)
        runner.use("Clone Chip")
        runner.finish_run()
        assert runner.rig == [SHARE]

    def test_can_put_mayfly_back_before_it_trashes_itself(self):
        _, runner = self.start("Mayfly", Corp(ice={"Archives": [rezzed("Tithe")]}, bad_publicity=1))
        runner.choose("Mayfly")
        runner.choose("Archives")
        runner.encounter("Tithe")
        runner.use("Mayfly", "break")
        runner.choose("damage")
        runner.finish_run()
        runner.choose("Beta Build")
        assert runner.deck[0] == "Mayfly"

    def test_runs_even_if_nothing_is_found(self):
        _, runner = self.start("Carmen")
        runner.choose()
        runner.choose("R&D")
        runner.finish_run()
        assert (runner.rig, runner.accessed) == ([], ["Hedge Fund"])


class TestMethuselah:
    def test_gives_memory(self):
        _, runner = runner_turn(Runner(rig=["Methuselah"]))
        assert runner.memory_limit == 5

    def test_each_run_may_turn_hardware_in_the_grip_into_two_credits(self):
        _, runner = runner_turn(Runner(rig=["Methuselah", CHIP], hand=[CHIP, "Rotary", "Cleaver"]))
        runner.run("Archives")
        runner.accept()
        assert runner.choices == ["Rotary", CHIP]
        runner.choose("Rotary")
        runner.finish_run()
        assert (credits_on(runner, "Methuselah"), runner.heap) == (2, ["Rotary"])
        runner.run("Archives")
        runner.decline()
        runner.finish_run()
        runner.run("Archives")
        runner.accept()
        runner.choose(CHIP)
        assert (credits_on(runner, "Methuselah"), runner.hand) == (4, ["Cleaver"])

    def test_without_hardware_the_runner_is_still_asked_but_cannot_accept(self):
        _, runner = runner_turn(Runner(rig=["Methuselah"], hand=["Cleaver"]))
        runner.run("Archives")
        assert runner.prompt is not None
        assert not runner.can.accept()

    def test_its_credits_are_for_runs_only(self):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": ["PAD Campaign"]}),
            Runner(rig=[card("Methuselah", credit=4)], hand=["Cleaver"], credits=0),
        )
        assert not runner.can.install("Cleaver")
        runner.run("Server 1")
        runner.decline()
        runner.trash()
        assert (corp.archives, credits_on(runner, "Methuselah")) == (["PAD Campaign"], 0)


class TestTouchstone:
    def test_gets_a_credit_for_the_first_event_of_each_turn(self):
        corp, runner = runner_turn(
            Corp(hand=["Hedge Fund"]), Runner(rig=["Touchstone"], hand=["Sure Gamble"] * 3)
        )
        runner.play("Sure Gamble")
        runner.play("Sure Gamble")
        runner.end_turn()
        corp.play("Hedge Fund")
        corp.end_turn()
        assert credits_on(runner, "Touchstone") == 1
        runner.play("Sure Gamble")
        assert credits_on(runner, "Touchstone") == 2

    def test_an_event_played_before_it_arrived_was_the_first(self):
        _, runner = runner_turn(Runner(hand=["Touchstone", "Sure Gamble", "Sure Gamble"]))
        runner.play("Sure Gamble")
        runner.install("Touchstone")
        runner.play("Sure Gamble")
        assert credits_on(runner, "Touchstone") == 0

    def test_the_credit_is_there_for_the_run_of_that_event(self):
        _, runner = runner_turn(
            Corp(ice={"HQ": [rezzed("Palisade")]}),
            Runner(rig=["Touchstone", "Cleaver"], hand=["Jailbreak"], credits=0),
        )
        runner.play("Jailbreak")
        runner.choose("HQ")
        runner.use("Cleaver", "break")
        assert credits_on(runner, "Touchstone") == 0

    def test_its_credits_are_of_no_use_outside_a_run(self):
        _, runner = runner_turn(Runner(rig=[card("Touchstone", credit=2)], hand=[CHIP], credits=0))
        assert not runner.can.install(CHIP)


class TestReadWriteShare:
    def install(self, **holdings):
        corp, runner = runner_turn(Runner(hand=[SHARE, *FILES], **holdings))
        runner.install(SHARE)
        return corp, runner

    def test_hosts_a_card_facedown_to_draw_when_installed(self):
        _, runner = self.install()
        runner.accept()
        runner.choose("Cleaver")
        cleaver = runner.card("Cleaver")
        assert (cleaver.host, cleaver.faceup, cleaver.installed) == (SHARE, False, False)
        assert (cleaver.known_to, runner.hand) == ({"runner"}, [*FILES[1:], "Sure Gamble"])

    def test_declining_draws_nothing(self):
        _, runner = self.install()
        runner.decline()
        assert runner.hand == FILES

    def test_an_empty_grip_draws_nothing(self):
        _, runner = runner_turn(Runner(hand=[SHARE]))
        runner.install(SHARE)
        assert (runner.prompt, runner.hand) == (None, [])

    def test_takes_another_each_turn_up_to_four(self):
        corp, runner = self.install()
        for title in FILES[:4]:
            runner.accept()
            runner.choose(title)
            next_turn(corp, runner)
        assert (runner.prompt, hosted(runner), len(runner.deck)) == (None, FILES[:4], 6)

    def test_trashing_it_shuffles_them_into_the_stack_even_an_empty_one(self):
        corp, runner = self.install(deck=[])
        for title in FILES[:2]:
            runner.accept()
            runner.choose(title)
            next_turn(corp, runner)
        runner.decline()
        runner.use(SHARE)
        assert (sorted(runner.deck), runner.heap, runner.clicks) == (FILES[:2], [SHARE], 4)

    def test_cards_cannot_be_installed_on_it(self):
        _, runner = runner_turn(Runner(rig=[SHARE], hand=["Cleaver"]))
        assert not runner.can.install("Cleaver", on=SHARE)


class TestSipa:
    def rig(self):
        return Runner(rig=["Sipa", "Cleaver"], credits=10, hand=["Sure Gamble"])

    def break_palisade(self):
        corp, runner = meet("Palisade", Corp(ice={"HQ": ["Tithe"]}), self.rig())
        runner.use("Cleaver", "break")
        runner.go_on()
        return corp, runner

    def test_swaps_the_broken_outermost_ice_with_another(self):
        corp, runner = self.break_palisade()
        assert runner.choices == ["Tithe"]
        runner.choose("Tithe")
        runner.finish_run()
        assert (corp.ice("R&D"), corp.ice("HQ")) == (["Tithe"], ["Palisade"])
        assert runner.accessed == ["Hedge Fund"]

    def test_declining_uses_up_the_turns_chance(self):
        corp, runner = self.break_palisade()
        runner.choose()
        runner.finish_run()
        runner.run("R&D")
        runner.use("Cleaver", "break")
        runner.finish_run()
        assert (corp.ice("R&D"), len(runner.accessed)) == (["Palisade"], 2)
        runner.end_turn()
        corp.end_turn()
        runner.run("R&D")
        runner.use("Cleaver", "break")
        runner.choose("Tithe")
        assert corp.ice("R&D") == ["Tithe"]

    def test_unbroken_ice_and_inner_ice_neither_count_nor_use_it_up(self):
        corp, runner = meet(
            "Tithe", Corp(ice={"R&D": [rezzed("Palisade")], "HQ": [rezzed("Palisade")]}), self.rig()
        )
        runner.encounter("Palisade")
        runner.use("Cleaver", "break")
        runner.finish_run()
        runner.run("HQ")
        runner.use("Cleaver", "break")
        runner.choose("Tithe")
        assert (corp.ice("HQ"), corp.ice("R&D")) == (["Tithe"], ["Palisade"] * 2)

    def test_breaking_only_some_subroutines_is_not_enough(self):
        _, runner = meet(
            "Tithe", Corp(ice={"HQ": ["Ping"]}), Runner(rig=["Sipa", "Carmen"], hand=["Cleaver"])
        )
        runner.use("Carmen", "break")
        runner.choose("damage")
        runner.finish_run()
        assert runner.accessed == ["Hedge Fund"]


class TestStowaway:
    def test_goes_only_on_ice(self):
        _, runner = runner_turn(Corp(ice={"HQ": ["Tithe"]}), Runner(hand=["Stowaway"]))
        assert not runner.can.install("Stowaway")
        runner.install("Stowaway", on="Tithe")
        assert runner.card("Stowaway").host == "Tithe"

    def test_pays_for_each_success_on_its_server_only(self):
        _, runner = runner_turn(
            Corp(ice={"HQ": ["Tithe"]}), Runner(rig=[card("Stowaway", on="Tithe")])
        )
        for server, total in (("HQ", 7), ("R&D", 7), ("HQ", 9)):
            runner.run(server)
            runner.finish_run()
            assert runner.credits == total

    def test_pays_nothing_for_a_failure(self):
        _, runner = meet("Palisade", Runner(rig=[card("Stowaway", on="Palisade")]))
        runner.finish_run()
        assert runner.credits == 5

    def test_follows_its_ice_to_another_server(self):
        _, runner = meet(
            "Palisade",
            Corp(ice={"HQ": ["Tithe"]}),
            Runner(rig=["Sipa", "Cleaver", card("Stowaway", on="Tithe")]),
        )
        runner.use("Cleaver", "break")
        runner.choose("Tithe")
        runner.finish_run()
        assert runner.credits == 6
