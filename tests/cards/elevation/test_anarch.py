from rezzed.cards import vocabulary as v
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import next_turn, power
from tests.cards.runs import END, gets_in, meet, run_on, run_through
from tests.engine.props import (
    asset,
    corp_turn,
    event,
    free,
    happened,
    ice,
    on,
    program,
    resource,
    runner_turn,
)

GAMBLE = "Sure Gamble"
HEDGE = "Hedge Fund"
OFFICE = "Offworld Office"
PAD = "PAD Campaign"


class TestRyoPhoenixOno:
    @staticmethod
    def start(title=None, hand=("Tithe",), rig=()):
        return runner_turn(
            Corp(ice={"R&D": [rezzed(title or ice(v.Gain(1)))]}, hand=hand),
            Runner(identity="Ryō “Phoenix” Ōno", rig=rig),
        )

    def test_pays_1_and_has_the_corp_pick_a_card_to_trash_before_the_breach(self):
        corp, runner = self.start(hand=["Tithe", OFFICE])
        runner.run("R&D")
        runner.go_on()
        assert (corp.choices, runner.accessed) == ([OFFICE, "Tithe"], [])
        assert not corp.can.choose()
        corp.choose("Tithe")
        assert (runner.credits, corp.hand, corp.archives) == (6, [OFFICE], ["Tithe"])
        assert corp.card("Tithe").known_to == {"corp"}

    def test_works_once_a_turn_and_pays_even_if_hq_is_empty(self):
        corp, runner = self.start(hand=[])
        run_through(runner, "R&D", "R&D")
        assert runner.credits == 6
        next_turn(corp, runner)
        run_through(runner, "R&D")
        assert (runner.credits, corp.archives) == (7, [HEDGE])

    def test_a_success_with_no_subroutine_does_not_use_it_up(self):
        corp, runner = self.start()
        run_through(runner, "Archives")
        assert (runner.credits, corp.archives) == (5, [])
        run_through(runner, "R&D")
        assert (runner.credits, corp.archives) == (6, ["Tithe"])

    def test_ignores_a_failed_run_and_its_subroutines(self):
        corp, runner = self.start("Palisade")
        run_through(runner, "R&D", "Archives")
        assert (runner.credits, corp.archives) == (5, [])

    def test_ignores_broken_subroutines(self):
        corp, runner = self.start("Palisade", rig=["Cleaver"])
        runner.run("R&D")
        runner.use("Cleaver", "break")
        assert gets_in(runner)
        assert (runner.credits, corp.archives) == (4, [])


class TestTopan:
    @staticmethod
    def start(*hand, **runner):
        return runner_turn(Runner(identity="Topan", hand=hand, **runner))

    def test_installs_for_2_less_and_then_costs_a_card(self):
        _, runner = self.start("Cleaver", GAMBLE, "Carmen", credits=1)
        runner.use("Topan")
        assert runner.choices == ["Cleaver"]
        runner.choose("Cleaver")
        assert (runner.rig, runner.credits, runner.clicks) == (["Cleaver"], 0, 3)
        assert (len(runner.hand), len(runner.heap)) == (1, 1)

    def test_works_once_a_turn(self):
        corp, runner = self.start(*["Mayfly"] * 4)
        runner.use("Topan")
        runner.choose("Mayfly")
        assert (runner.credits, runner.can.use("Topan")) == (5, False)
        next_turn(corp, runner)
        assert runner.can.use("Topan")

    def test_other_installs_cost_in_full_and_do_no_damage(self):
        _, runner = self.start("Cleaver", GAMBLE)
        runner.install("Cleaver")
        assert (runner.credits, runner.hand) == (2, [GAMBLE])

    def test_does_no_damage_if_nothing_is_installed(self):
        _, runner = self.start(GAMBLE)
        runner.use("Topan")
        runner.choose()
        assert (runner.hand, runner.clicks) == ([GAMBLE], 3)

    def test_can_flatline_the_runner(self):
        corp, runner = self.start("Cleaver")
        runner.use("Topan")
        runner.choose("Cleaver")
        assert corp.won == "flatline"

    def test_the_cards_own_trigger_comes_before_the_damage_which_is_meat(self):
        _, runner = self.start("Plascrete Carapace", GAMBLE)
        runner.use("Topan")
        runner.choose("Plascrete Carapace")
        runner.use("Plascrete Carapace")
        assert (runner.hand, runner.card("Plascrete Carapace").counters("power")) == ([GAMBLE], 3)

    def test_an_install_that_the_card_leads_to_does_no_more_damage(self):
        chain = resource(v.when_installed(v.Install(v.IN_HEAP & v.PROGRAM)))
        _, runner = self.start(chain, GAMBLE, GAMBLE, heap=["Mayfly"])
        runner.use("Topan")
        runner.choose(chain)
        runner.choose(chain)
        assert (runner.rig, runner.hand) == ([chain, "Mayfly"], [GAMBLE])


class TestCharmOffensive:
    @staticmethod
    def start(**corp):
        return runner_turn(Corp(**corp), Runner(hand=["Charm Offensive"]))

    def test_trashes_1_rezzed_copy_of_a_card_accessed_in_archives(self):
        corp, runner = self.start(
            archives=["Tithe", card(PAD, faceup=True), "Pharos"],
            ice={"HQ": [rezzed("Tithe"), "Pharos", rezzed("Palisade")]},
            roots={"Server 1": [rezzed(PAD)]},
        )
        runner.play("Charm Offensive")
        assert runner.running == "Archives"
        runner.finish_run()
        assert (runner.running, runner.choices) == (None, [PAD, "Tithe"])
        assert not runner.can.choose(PAD, "Tithe")
        runner.choose("Tithe")
        assert (corp.ice("HQ"), corp.root("Server 1")) == (["Pharos", "Palisade"], [PAD])

    def test_is_optional(self):
        corp, runner = self.start(archives=["Tithe"], ice={"HQ": [rezzed("Tithe")]})
        runner.play("Charm Offensive")
        runner.finish_run()
        runner.choose()
        assert (corp.ice("HQ"), runner.heap) == (["Tithe"], ["Charm Offensive"])

    def test_a_card_in_the_root_is_not_in_archives(self):
        _, runner = self.start(roots={"Archives": [rezzed("Malapert Data Vault")]})
        runner.play("Charm Offensive")
        runner.finish_run()
        assert (runner.accessed, runner.prompt) == (["Malapert Data Vault"], None)

    def test_accesses_in_an_earlier_run_do_not_count(self):
        _, runner = self.start(archives=["Tithe"], ice={"HQ": [rezzed("Tithe")]})
        run_through(runner, "Archives")
        runner.play("Charm Offensive")
        runner.jack_out()
        assert (runner.prompt, runner.heap) == (None, ["Charm Offensive"])

    def test_does_nothing_after_a_later_run(self):
        _, runner = self.start(archives=["Tithe"], ice={"HQ": [rezzed("Tithe")]})
        runner.play("Charm Offensive")
        runner.jack_out()
        run_through(runner, "Archives")
        assert (runner.accessed, runner.prompt) == (["Tithe"], None)


class TestScrounge:
    @staticmethod
    def start(*heap, **runner):
        return runner_turn(Runner(hand=["Scrounge", "Leech"], heap=heap, **runner))[1]

    def test_installs_a_program_from_the_heap_and_puts_another_under_the_stack(self):
        runner = self.start("Cleaver", "Mayfly", "Carmen", "Docklands Pass")
        runner.play("Scrounge")
        assert (runner.choices, runner.can.choose()) == (["Cleaver", "Mayfly"], False)
        runner.choose("Cleaver")
        assert (runner.rig, runner.credits, runner.clicks) == (["Cleaver"], 1, 2)
        assert runner.choices == ["Carmen", "Mayfly"]
        assert not runner.can.choose("Carmen", "Mayfly")
        runner.choose("Carmen")
        assert (runner.deck[0], runner.deck[-1]) == (GAMBLE, "Carmen")

    def test_the_second_program_can_stay(self):
        runner = self.start("Cleaver", "Carmen")
        runner.play("Scrounge")
        runner.choose()
        assert (runner.rig, runner.heap) == (["Cleaver"], ["Carmen", "Scrounge"])

    def test_can_put_back_a_program_even_if_none_was_installed(self):
        runner = self.start("Carmen")
        runner.play("Scrounge")
        runner.choose("Carmen")
        assert (runner.rig, runner.deck[-1]) == ([], "Carmen")

    def test_needs_2_clicks(self):
        assert not self.start("Cleaver", clicks=1).can.play("Scrounge")


class TestShred:
    @staticmethod
    def start(*titles, hand=(HEDGE, OFFICE, "Tithe"), root=(PAD, "AMAZE Amusements"), seed=0):
        corp, runner = runner_turn(
            Corp(
                ice={"Server 1": [rezzed(each) for each in titles]},
                roots={"Server 1": root, "HQ": ["Crisium Grid"]},
                hand=hand,
            ),
            Runner(hand=["Shred"]),
            seed=seed,
        )
        runner.play("Shred")
        runner.choose("Server 1")
        return corp, runner

    def test_the_run_goes_on_if_the_corp_declines(self):
        corp, runner = self.start("Palisade")
        corp.decline()
        assert gets_in(runner)
        assert (len(corp.hand), runner.credits) == (3, 4)

    def test_the_corp_can_end_it_for_a_random_faceup_card_per_card_in_the_root(self):
        kept = set()
        for seed in range(6):
            corp, runner = self.start("Palisade", seed=seed)
            corp.accept()
            assert not gets_in(runner)
            assert [corp.card(each).faceup for each in corp.archives] == [True, True]
            kept.update(corp.hand)
        assert len(kept) > 1

    def test_the_corp_cannot_pay_in_part(self):
        corp, runner = self.start("Palisade", hand=[HEDGE])
        assert gets_in(runner)
        assert corp.hand == [HEDGE]

    def test_with_an_empty_root_the_corp_chooses_freely(self):
        corp, runner = self.start("Palisade", hand=[], root=[])
        corp.accept()
        runner.go_on()
        assert not happened(runner, v.facts.RunSuccessful)
        corp, runner = self.start("Palisade", hand=[], root=[])
        corp.decline()
        runner.go_on()
        assert happened(runner, v.facts.RunSuccessful)

    def test_a_second_try_ends_the_run(self):
        corp, runner = self.start("Palisade", "Palisade")
        corp.decline()
        assert not gets_in(runner)
        assert len(corp.hand) == 3

    def test_stops_a_paid_ability_too(self):
        corp, runner = self.start("Border Control")
        corp.use("Border Control")
        corp.decline()
        assert gets_in(runner)

    def test_counts_for_its_own_run_only(self):
        _, runner = runner_turn(
            Corp(ice={"Server 1": [rezzed("Palisade")]}, roots={"Server 1": [PAD]}),
            Runner(hand=["Shred"] * 2),
        )
        runner.play("Shred")
        runner.choose("Archives")
        runner.finish_run()
        runner.run("Server 1")
        assert not gets_in(runner)
        runner.play("Shred")
        runner.choose("Server 1")
        assert gets_in(runner)

    def test_does_not_stop_the_runner_from_jacking_out(self):
        corp, runner = self.start()
        runner.jack_out()
        assert (runner.running, corp.prompt) == (None, None)

    def test_does_not_stop_the_runner_from_ending_the_run(self):
        """CR 1.14.5a"""
        corp, runner = self.start("Data Raven")
        runner.choose("End the run")
        assert (runner.running, corp.prompt) == (None, None)


class TestBling:
    @staticmethod
    def start(*deck, hand=("Marjanah",), **runner):
        return runner_turn(Runner(rig=["Bling"], hand=hand, deck=deck, **runner))

    def hosting(self, title, **runner):
        corp, runner = self.start(title, "Overclock", **runner)
        runner.install("Marjanah")
        runner.accept()
        return corp, runner

    def test_gives_1_memory(self):
        assert self.start()[1].memory_limit == 5

    def test_a_free_install_hosts_the_top_card_faceup_and_not_installed(self):
        _, runner = self.hosting("T400 Memory Diamond")
        hosted = runner.card("T400 Memory Diamond")
        assert (hosted.host, hosted.faceup, hosted.installed) == ("Bling", True, False)
        assert (runner.deck, runner.hand, runner.memory_limit) == (["Overclock"], [], 5)

    def test_hosting_is_optional(self):
        _, runner = self.start(GAMBLE)
        runner.install("Marjanah")
        runner.decline()
        assert runner.deck == [GAMBLE]

    def test_ignores_an_install_that_took_credits_from_anywhere(self):
        fund = resource(v.CreditSource(perishable=True))
        for rig, left in (([], 4), ([card(fund, credit=1)], 5)):
            _, runner = runner_turn(Runner(rig=["Bling", *rig], hand=["Mayfly"]))
            runner.install("Mayfly")
            assert (runner.prompt, runner.credits) == (None, left)

    def test_ignores_the_corps_installs(self):
        corp, runner = corp_turn(Corp(hand=[PAD]), Runner(rig=["Bling"]))
        corp.install(PAD, "new")
        assert runner.prompt is None

    def test_sees_its_own_install_if_a_discount_makes_that_free(self):
        _, runner = runner_turn(Runner(identity="Topan", hand=["Bling", "Mayfly"]))
        runner.use("Topan")
        runner.choose("Bling")
        runner.choose("Bling")
        runner.accept()
        assert (runner.card(GAMBLE).host, runner.heap) == ("Bling", ["Mayfly"])

    def test_a_hosted_event_can_be_played(self):
        _, runner = self.hosting(GAMBLE)
        runner.play(GAMBLE)
        assert (runner.credits, runner.clicks, runner.heap) == (9, 2, [GAMBLE])

    def test_a_hosted_card_can_be_installed_which_may_host_the_next(self):
        _, runner = self.hosting("Gourmand")
        runner.install("Gourmand")
        runner.accept()
        assert (runner.card("Gourmand").host, runner.card("Overclock").host) == (None, "Bling")
        runner.end_turn()
        assert (runner.rig, runner.heap) == (["Bling", "Marjanah", "Gourmand"], ["Overclock"])

    def test_an_ability_that_installs_from_the_grip_reaches_a_hosted_card(self):
        _, runner = self.hosting("Cleaver", identity="Topan", hand=["Marjanah", GAMBLE])
        runner.use("Topan")
        runner.choose("Cleaver")
        assert (runner.card("Cleaver").installed, runner.credits) == (True, 4)

    def test_hosted_cards_are_no_buffer_against_damage(self):
        hurt = event(v.Damage(1, v.DamageType.NET))
        corp, runner = self.hosting(GAMBLE, hand=["Marjanah", hurt])
        runner.play(hurt)
        assert corp.won == "flatline"

    def test_hosted_cards_do_not_count_for_hand_size_and_go_as_the_turn_ends(self):
        corp, runner = self.hosting("Cleaver", hand=["Marjanah", *[GAMBLE] * 5])
        runner.end_turn()
        assert (runner.heap, len(runner.hand), corp.is_active) == (["Cleaver"], 5, True)

    def test_a_card_hosted_in_the_corps_turn_lasts_into_the_runners(self):
        tool = resource(free(v.Install(v.IN_GRIP)))
        corp, runner = corp_turn(Runner(rig=["Bling", tool], hand=["Marjanah"]))
        runner.use(tool)
        runner.accept()
        corp.end_turn()
        assert (runner.is_active, runner.card(GAMBLE).host) == (True, "Bling")


class TestGourmand:
    @staticmethod
    def access(server, *rig, **corp):
        return run_on(server, Corp(**corp), Runner(rig=["Gourmand", *rig]))

    def test_trashes_itself_and_a_card_with_no_trash_cost_and_draws_1(self):
        corp, runner = self.access("HQ", hand=["Tithe"])
        runner.use("Gourmand")
        assert (corp.archives, runner.heap, runner.hand) == (["Tithe"], ["Gourmand"], [GAMBLE])
        assert runner.credits == 5

    def test_cannot_trash_an_agenda_or_a_card_in_archives(self):
        for server, corp in (("HQ", {"hand": [OFFICE]}), ("Archives", {"archives": [PAD]})):
            _, runner = self.access(server, **corp)
            assert not runner.can.use("Gourmand")

    def test_needs_an_access(self):
        assert not runner_turn(Runner(rig=["Gourmand"]))[1].can.use("Gourmand")

    def test_draws_nothing_if_the_card_is_saved(self):
        tough = asset(on(v.facts.WouldTrash, v.this)(v.Prevent()))
        corp, runner = self.access("HQ", hand=[PAD], roots={"Server 1": [rezzed(tough)]})
        runner.trash()
        runner.run("Server 1")
        runner.use("Gourmand")
        assert (corp.root("Server 1"), runner.heap, runner.hand) == ([tough], ["Gourmand"], [])

    def test_is_a_means_to_trash_a_card_that_must_be_trashed(self):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": ["Mumbad Virtual Tour"]}), Runner(rig=["Gourmand"], credits=0)
        )
        runner.run("Server 1")
        assert not runner.can.leave()
        runner.use("Gourmand")
        assert corp.archives == ["Mumbad Virtual Tour"]


class TestHantu:
    def test_arrives_with_2_virus_counters(self):
        _, runner = runner_turn(Runner(hand=["Hantu", "Mayfly"]))
        runner.install("Hantu")
        runner.install("Mayfly")
        assert runner.card("Hantu").counters("virus") == 2

    def test_spends_a_counter_for_2_strength_in_this_encounter(self):
        _, runner = meet("Ballista", Runner(rig=[card("Hantu", virus=1)]))
        assert not runner.can.use("Hantu", "break")
        runner.use("Hantu", "boost")
        assert (runner.card("Hantu").strength, runner.credits) == (4, 5)
        assert not runner.can.use("Hantu", "boost")
        runner.use("Hantu", "break")
        assert gets_in(runner)
        assert (runner.card("Hantu").strength, runner.credits) == (2, 4)

    def test_breaks_1_subroutine_at_a_time_and_only_on_sentries(self):
        _, runner = meet("Tithe", Runner(rig=["Hantu"]))
        runner.use("Hantu", "break")
        runner.choose("damage")
        assert (len(runner.unbroken), runner.credits) == (1, 4)
        _, runner = meet("Palisade", Runner(rig=["Hantu"]))
        assert not runner.can.use("Hantu", "break")


class TestRisingTide:
    def test_counts_the_fracters_in_the_heap_only(self):
        _, runner = runner_turn(
            Runner(
                rig=["Rising Tide", "Marjanah"],
                heap=["Cleaver", "Rising Tide", "Carmen", GAMBLE],
                hand=["Corroder"],
            )
        )
        assert [runner.card(each).strength for each in ("Rising Tide", "Marjanah")] == [3, 1]

    def test_boosts_by_1_and_breaks_1_barrier_subroutine(self):
        wall = ice(v.EndTheRun(), v.EndTheRun(), strength=2, subtypes=(v.Sub.BARRIER,))
        _, runner = meet(wall, Runner(rig=["Rising Tide"]))
        assert not runner.can.use("Rising Tide", "break")
        runner.use("Rising Tide", "boost")
        runner.use("Rising Tide", "break")
        assert (runner.card("Rising Tide").strength, runner.credits) == (2, 3)
        assert runner.unbroken == [END]

    def test_cannot_break_other_ice(self):
        _, runner = meet("Whitespace", Runner(rig=["Rising Tide"]))
        assert not runner.can.use("Rising Tide", "break")


class TestCacophony:
    @staticmethod
    def start(*rig, power=0, hand=(), **corp):
        roots = {"Server 1": [OFFICE], "Server 2": [PAD]}
        return runner_turn(
            Corp(roots=roots, **corp), Runner(rig=[card("Cacophony", power=power), *rig], hand=hand)
        )

    def test_a_steal_and_a_trash_in_one_turn_give_1_counter(self):
        _, runner = self.start()
        runner.run("Server 1")
        runner.steal()
        assert power(runner, "Cacophony") == 1
        runner.run("Server 2")
        runner.trash()
        assert power(runner, "Cacophony") == 1

    def test_gets_another_on_the_next_turn(self):
        corp, runner = self.start()
        runner.run("Server 2")
        runner.trash()
        assert power(runner, "Cacophony") == 1
        next_turn(corp, runner)
        runner.run("Server 1")
        runner.steal()
        assert power(runner, "Cacophony") == 2

    def test_several_cards_trashed_at_once_without_an_access_give_1(self):
        bomb = event(v.Trash(v.CORP_CARD))
        _, runner = self.start(hand=[bomb])
        runner.play(bomb)
        assert power(runner, "Cacophony") == 1

    def test_ignores_the_runners_own_cards_and_what_the_corp_trashes(self):
        junk, prod = program(free(v.Trash(v.THIS))), event(v.Sabotage(1))
        corp, runner = self.start(junk, hand=[prod])
        runner.use(junk)
        runner.play(prod)
        assert (runner.heap, corp.archives, power(runner, "Cacophony")) == (
            [junk, prod],
            [HEDGE],
            0,
        )

    def test_misses_a_turn_whose_first_steal_came_before_it(self):
        _, runner = runner_turn(
            Corp(hand=[OFFICE], roots={"Server 1": [PAD]}), Runner(hand=["Cacophony"], credits=7)
        )
        runner.run("HQ")
        runner.steal()
        runner.install("Cacophony")
        runner.run("Server 1")
        runner.trash()
        assert power(runner, "Cacophony") == 0

    def test_spends_2_counters_once_to_sabotage_3_before_the_discard(self):
        corp, runner = runner_turn(
            Corp(hand=["Tithe", "Ping"]),
            Runner(rig=[card("Cacophony", power=4)], hand=[GAMBLE] * 6),
        )
        runner.end_turn()
        runner.accept()
        corp.choose("Tithe")
        assert (sorted(corp.archives), power(runner, "Cacophony")) == ([HEDGE, HEDGE, "Tithe"], 2)
        assert runner.prompt.startswith("Discard")

    def test_is_optional_needs_2_counters_and_ignores_the_corps_turn(self):
        corp, runner = self.start(power=2)
        runner.end_turn()
        runner.decline()
        corp.end_turn()
        assert (runner.prompt, power(runner, "Cacophony"), corp.archives) == (None, 2, [])
        corp, runner = self.start(power=1)
        runner.end_turn()
        assert (corp.is_active, corp.archives) == (True, [])


class TestRentRioters:
    def test_gains_9_for_3_clicks_and_itself(self):
        _, runner = runner_turn(Runner(rig=["Rent Rioters"]))
        runner.use("Rent Rioters")
        assert (runner.credits, runner.clicks, runner.heap) == (14, 1, ["Rent Rioters"])

    def test_needs_3_clicks(self):
        _, runner = runner_turn(Runner(rig=["Rent Rioters"], clicks=2))
        assert not runner.can.use("Rent Rioters")
