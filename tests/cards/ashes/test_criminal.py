from rezzed.cards.vocabulary import (
    ICE,
    REZZED,
    RND,
    THIS,
    AddToHand,
    Derez,
    EndTheRun,
    Gain,
    MoveOutside,
    Run,
    Sub,
    SwapIce,
    Tag,
    Trace,
    Trash,
    has,
    only,
)
from rezzed.testing import Corp, Runner, card, rezzed, scenario
from tests.cards.positions import power, wall
from tests.cards.runs import gets_in, meet, run_on, run_through
from tests.engine.props import (
    agenda,
    corp_turn,
    free,
    hardware,
    ice,
    log,
    operation,
    program,
    resource,
    runner_turn,
)
from tests.table.props import RUNNER, asked, pick
from tests.tables import table_at


class TestBoomerang:
    def test_can_be_used_on_its_ice_with_nothing_to_break(self):
        _, runner = scenario(
            Corp(ice={"R&D": [rezzed("Tour Guide")]}), Runner(hand=["Boomerang"]), turn="runner"
        )
        runner.install("Boomerang")
        runner.run("R&D")
        assert runner.can.use("Boomerang")

    def aimed_at(self, target, corp, rig=(), heap=()):
        corp, runner = runner_turn(corp, Runner(hand=["Boomerang"], rig=rig, heap=heap))
        runner.install("Boomerang")
        runner.choose(target)
        return corp, runner

    def thrown_at_eli(self, *inner, heap=()):
        wall = Corp(ice={"R&D": [rezzed("Eli 1.0"), *inner], "HQ": ["Tithe"]})
        corp, runner = self.aimed_at("Eli 1.0", wall, heap=heap)
        runner.run("R&D")
        runner.use("Boomerang")
        return corp, runner

    def test_picks_one_installed_ice_rezzed_or_not(self):
        corp = Corp(
            ice={"HQ": [rezzed("Palisade")], "R&D": ["Tithe"]},
            roots={"Server 1": [rezzed("Spin Doctor")]},
            hand=["Whitespace"],
        )
        _, runner = runner_turn(corp, Runner(hand=["Boomerang"]))
        runner.install("Boomerang")
        assert runner.choices == ["Palisade", "Tithe"]
        assert not runner.can.choose()
        assert not runner.can.choose("Palisade", "Tithe")

    def test_is_trashed_to_break_two_at_any_strength(self):
        _, runner = self.aimed_at("Archer", Corp(ice={"R&D": [rezzed("Archer"), "Tithe"]}))
        runner.run("R&D")
        runner.use("Boomerang")
        assert not runner.can.choose("Gain", "Trash", "End the run")
        runner.choose("Gain", "End the run")
        assert runner.unbroken == ["Trash 1 installed program."] * 2
        assert (runner.heap, runner.credits) == (["Boomerang"], 3)

    def test_is_no_use_on_another_copy_of_that_ice(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": [rezzed("Palisade")], "R&D": [rezzed("Palisade")]}),
            Runner(hand=["Boomerang"]),
        )
        runner.install("Boomerang")
        runner.choose(corp.card("Palisade", at="HQ"))
        assert not runner.can.use("Boomerang")
        runner.run("R&D")
        assert not runner.can.use("Boomerang")
        runner.finish_run()
        runner.run("HQ")
        assert runner.can.use("Boomerang")

    def test_is_no_use_on_ice_that_comes_after_there_was_none_to_pick(self):
        corp, runner = runner_turn(Corp(hand=["Palisade"]), Runner(hand=["Boomerang"]))
        runner.install("Boomerang")
        runner.end_turn()
        corp.install("Palisade", "R&D")
        corp.end_turn()
        runner.run("R&D")
        corp.rez("Palisade")
        runner.encounter("Palisade")
        assert not runner.can.use("Boomerang")

    def test_may_be_shuffled_back_once_the_successful_run_is_over(self):
        _, runner = self.thrown_at_eli()
        runner.go_on()
        assert (runner.accessing, runner.heap) == ("Hedge Fund", ["Boomerang"])
        runner.leave()
        runner.accept()
        assert (runner.heap, runner.deck.count("Boomerang")) == ([], 1)

    def test_may_be_left_in_the_heap_and_then_stays_there(self):
        _, runner = self.thrown_at_eli()
        runner.leave()
        runner.decline()
        runner.run("Archives")
        runner.finish_run()
        assert (runner.prompt, runner.heap) == (None, ["Boomerang"])

    def test_an_unsuccessful_run_loses_it_for_good(self):
        _, runner = self.thrown_at_eli(rezzed("Palisade"))
        assert not gets_in(runner)
        runner.run("Archives")
        runner.finish_run()
        assert (runner.prompt, runner.heap) == (None, ["Boomerang"])

    def test_any_one_copy_comes_back_and_no_other_card(self):
        _, runner = self.thrown_at_eli(heap=["Boomerang", "Corroder"])
        runner.leave()
        runner.accept()
        assert runner.choices == ["Boomerang"] * 2
        runner.choose("Boomerang")
        assert sorted(runner.heap) == ["Boomerang", "Corroder"]

    def test_an_unused_one_brings_nothing_back(self):
        _, runner = self.aimed_at(
            "Tithe", Corp(ice={"HQ": ["Tithe", "Palisade"]}), heap=["Boomerang"]
        )
        runner.run("R&D")
        assert gets_in(runner)
        assert (runner.prompt, runner.heap) == (None, ["Boomerang"])

    def test_follows_ice_that_is_derezzed_and_moved(self):
        meddler = resource(free(Derez(ICE), SwapIce(ICE)))
        corp, runner = self.aimed_at(
            "Palisade", Corp(ice={"HQ": [rezzed("Palisade")], "R&D": ["Tithe"]}), [meddler]
        )
        runner.use(meddler)
        runner.run("R&D")
        corp.rez("Palisade")
        runner.use("Boomerang")
        assert runner.unbroken == []

    def test_forgets_ice_that_is_uninstalled_and_comes_back(self):
        bouncer = resource(free(AddToHand(ICE & REZZED)))
        corp, runner = self.aimed_at(
            "Palisade", Corp(ice={"R&D": [rezzed("Palisade")], "HQ": ["Tithe"]}), [bouncer]
        )
        runner.use(bouncer)
        runner.end_turn()
        corp.install("Palisade", "R&D")
        corp.end_turn()
        runner.run("R&D")
        corp.rez("Palisade")
        runner.encounter("Palisade")
        assert not runner.can.use("Boomerang")

    def test_is_aimed_after_the_other_triggers_of_its_install_with_no_order_asked(self):
        _, runner = runner_turn(
            Corp(ice={"HQ": ["Tithe", "Palisade"]}),
            Runner(identity="Topan", hand=["Boomerang", "Sure Gamble"]),
        )
        runner.use("Topan")
        runner.choose("Boomerang")
        assert (runner.heap, runner.choices) == (["Sure Gamble"], ["Palisade", "Tithe"])


BACKUP = "Always Have a Backup Plan"
BLUEBERRY = "Blueberry!™ Diesel"
MASTERWORK = "Masterwork (v37)"
BAKLAN = "“Baklan” Bochkin"
CLASS_ACT = "The Class Act"
Q_LOOP = "Prognostic Q-Loop"
TOOLKIT = "Penumbral Toolkit"
STACK = ("Cleaver", "Leech", "Mayfly", "Corroder", "Carmen", "Unity")


def ghost(credits):
    return card("Ghost Runner", credit=credits)


class TestAzMcCaffrey:
    def prices(self, *cards):
        _, runner = runner_turn(Runner(identity="Az McCaffrey", hand=cards, credits=10))
        paid = []
        for each in cards:
            before = runner.credits
            runner.install(each)
            paid.append(before - runner.credits)
        return paid

    def test_only_the_first_job_connection_or_hardware_is_cheaper(self):
        job = resource(subtypes=(Sub.JOB,), cost=2)
        friend = resource(subtypes=(Sub.CONNECTION,), cost=2)
        gadget = hardware(cost=2)
        for cards in ((job, friend, gadget), (friend, gadget, job), (gadget, job, friend)):
            assert self.prices(*cards) == [1, 2, 2]

    def test_other_cards_get_nothing_and_do_not_use_it_up(self):
        odd_job = program(subtypes=(Sub.JOB,), cost=2)
        assert self.prices(resource(cost=2), odd_job, hardware(cost=2)) == [2, 2, 1]

    def test_a_free_card_uses_it_up(self):
        assert self.prices(hardware(), hardware(cost=2)) == [0, 2]

    def test_works_again_next_turn(self):
        corp, runner = runner_turn(Runner(identity="Az McCaffrey", hand=["Flip Switch"] * 2))
        runner.install("Flip Switch")
        runner.end_turn()
        corp.end_turn()
        runner.install("Flip Switch")
        assert runner.credits == 5


class TestAlwaysHaveABackupPlan:
    def start(self, *ice, rig=(), **corp):
        corp, runner = runner_turn(
            Corp(ice={"HQ": [rezzed(each) for each in ice]}, hand=["Hedge Fund"], **corp),
            Runner(hand=[BACKUP], rig=rig),
        )
        runner.play(BACKUP)
        runner.choose("HQ")
        return corp, runner

    def test_runs_again_and_bypasses_only_the_last_ice_encountered(self):
        corp, runner = self.start(ice(Gain(1)), "Palisade", ice(Gain(10)))
        runner.accept()
        assert (runner.running, runner.clicks, corp.credits) == ("HQ", 3, 6)
        assert gets_in(runner)
        assert (corp.credits, runner.heap) == (17, [BACKUP])

    def test_may_be_declined_and_a_later_run_bypasses_nothing(self):
        _, runner = self.start("Palisade")
        runner.decline()
        assert runner.running is None
        runner.run("HQ")
        assert not gets_in(runner)

    def test_there_is_no_third_run(self):
        _, runner = self.start("Palisade", "Eli 1.0")
        runner.accept()
        assert not gets_in(runner)
        assert (runner.running, runner.prompt) == (None, None)

    def test_nothing_follows_a_run_that_was_not_unsuccessful(self):
        for root in ([], [rezzed("Crisium Grid")]):
            _, runner = self.start(roots={"HQ": root})
            assert gets_in(runner)
            assert (runner.running, runner.prompt) == (None, None)

    def test_an_earlier_runs_encounter_does_not_count(self):
        _, runner = runner_turn(
            Corp(ice={"HQ": [rezzed("Palisade")]}), Runner(hand=[BACKUP], rig=["Flip Switch"])
        )
        run_through(runner, "HQ")
        runner.play(BACKUP)
        runner.choose("HQ")
        runner.use("Flip Switch", "bail_out")
        runner.accept()
        runner.encounter("Palisade")
        assert runner.unbroken == ["End the run."]

    def test_ignores_additional_costs_the_second_time(self):
        _, runner = self.start("Palisade", identity="Earth Station: SEA Headquarters")
        runner.accept()
        assert (runner.running, runner.credits) == ("HQ", 2)
        runner.accept()
        assert gets_in(runner)
        assert runner.credits == 2

    def test_bypasses_that_ice_every_time(self):
        corp, runner = self.start("Palisade", "Cell Portal")
        runner.accept()
        runner.decline()
        assert gets_in(runner)
        assert sum("bypasses Palisade" in line for line in log(corp)) == 2

    def test_bypasses_nothing_if_that_ice_is_gone(self):
        fuse = ice(Trash(THIS), EndTheRun())
        corp, runner = self.start(fuse, "Palisade")
        runner.jack_out()
        runner.accept()
        assert not gets_in(runner)
        assert corp.archives == [fuse]

    def test_runs_the_server_that_the_first_run_ended_on(self):
        turnstile = ice(MoveOutside(RND))
        _, runner = runner_turn(
            Corp(ice={"HQ": [rezzed(turnstile)], "R&D": [rezzed("Palisade")]}),
            Runner(hand=[BACKUP]),
        )
        runner.play(BACKUP)
        runner.choose("HQ")
        runner.accept()
        assert runner.running == "R&D"
        assert gets_in(runner)


class TestBlueberryDiesel:
    def start(self, deck=STACK[:4]):
        corp, runner = runner_turn(Runner(hand=[BLUEBERRY], deck=deck))
        runner.play(BLUEBERRY)
        return corp, runner

    def test_sends_one_of_two_to_the_bottom_unseen_then_draws_two(self):
        corp, runner = self.start()
        assert runner.choices == ["Cleaver", "Leech"]
        assert not runner.can.choose("Cleaver", "Leech")
        runner.choose("Cleaver")
        assert (runner.hand, runner.deck) == (["Leech", "Mayfly"], ["Corroder", "Cleaver"])
        assert not any(title in line for line in log(corp) for title in STACK)

    def test_may_keep_both(self):
        _, runner = self.start()
        runner.choose()
        assert runner.hand == ["Cleaver", "Leech"]

    def test_with_one_card_left(self):
        _, runner = self.start(["Leech"])
        runner.choose("Leech")
        assert runner.hand == ["Leech"]


class TestFlipSwitch:
    def test_jacks_out_in_an_encounter(self):
        corp, runner = meet("Tithe", Runner(rig=["Flip Switch"]))
        runner.use("Flip Switch", "bail_out")
        assert (runner.running, runner.heap, corp.credits) == (None, ["Flip Switch"], 5)

    def test_removes_one_tag(self):
        _, runner = runner_turn(Runner(rig=["Flip Switch"], tags=2))
        runner.use("Flip Switch", "untag")
        assert (runner.tags, runner.heap, runner.clicks) == (1, ["Flip Switch"], 4)

    def test_lowers_a_traces_base_strength_but_the_corp_can_still_pay(self):
        for spent, tags in ((0, 0), (1, 1)):
            corp, runner = meet(ice(Trace(6, Tag(1))), Runner(rig=["Flip Switch"], credits=0))
            runner.leave_encounter()
            runner.use("Flip Switch", "scramble")
            corp.choose(spent)
            assert (runner.tags, runner.heap) == (tags, ["Flip Switch"])

    def test_does_nothing_in_the_corps_turn(self):
        hunt, lure = operation(Trace(1, Tag(1))), operation(Run(only(RND)))
        corp, runner = corp_turn(
            Corp(hand=[hunt, lure], credits=0), Runner(rig=["Flip Switch"], credits=0)
        )
        corp.play(hunt)
        assert (runner.tags, runner.prompt) == (1, None)
        corp.play(lure)
        assert runner.running == "R&D"
        assert not runner.can.use("Flip Switch", "untag")
        assert not runner.can.use("Flip Switch", "bail_out")

    def after_the_last_click(self, tags):
        table = table_at(Corp(), Runner(rig=["Flip Switch"], tags=tags, clicks=1), turn="runner")
        pick(table, "credit")
        return table

    def test_gets_a_beat_to_remove_a_tag_after_the_last_click(self):
        table = self.after_the_last_click(tags=1)
        pick(table, "use:untag")
        assert table.view(RUNNER).runner.tags == 0
        assert asked(self.after_the_last_click(tags=0))[0] is not RUNNER

    def test_gets_a_beat_to_jack_out_before_meeting_ice_that_was_just_rezzed(self):
        corp, runner = runner_turn(Corp(ice={"HQ": ["Funhouse"]}), Runner(rig=["Flip Switch"]))
        runner.run("HQ")
        corp.rez("Funhouse")
        runner.wait_for_beat()
        runner.use("Flip Switch", "bail_out")
        assert (runner.running, runner.tags) == (None, 0)

    def test_gets_none_for_ice_that_was_rezzed_before_the_run_or_is_behind(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": [outer := ice(), rezzed(ice())]}), Runner(rig=["Flip Switch"])
        )
        runner.run("HQ")
        corp.rez(outer)
        runner.encounter(outer)
        assert not runner.can.wait_for_beat()


class TestLuckyCharm:
    def start(self, ice, first="HQ", rig=()):
        corp, runner = runner_turn(
            Corp(ice={"R&D": [rezzed(ice)]}), Runner(rig=["Lucky Charm", *rig], credits=0)
        )
        run_through(runner, first)
        runner.run("R&D")
        return corp, runner

    def test_leaves_the_game_to_stop_a_subroutine_ending_the_run(self):
        _, runner = self.start("Palisade")
        runner.use("Lucky Charm")
        assert gets_in(runner)
        assert runner.removed == ["Lucky Charm"]

    def test_stops_only_one(self):
        _, runner = self.start("Eli 1.0")
        runner.use("Lucky Charm")
        assert not gets_in(runner)

    def test_needs_a_successful_run_on_hq(self):
        _, runner = self.start("Palisade", first="Archives")
        assert not runner.can.use("Lucky Charm")

    def test_stops_an_ending_that_the_runner_chose_or_did_not_pay_off(self):
        _, runner = self.start("Data Raven")
        runner.choose("End the run")
        runner.use("Lucky Charm")
        assert (runner.encountering, runner.tags) == ("Data Raven", 0)
        _, runner = self.start("Tollbooth")
        runner.use("Lucky Charm")
        assert runner.encountering == "Tollbooth"

    def test_stops_a_card_that_was_trashed_to_do_it(self):
        corp, runner = self.start("Border Control")
        corp.use("Border Control")
        runner.use("Lucky Charm")
        assert gets_in(runner)

    def test_does_not_stop_a_runner_card(self):
        brake = resource(free(EndTheRun()))
        _, runner = self.start("Palisade", rig=[brake])
        runner.use(brake)
        assert (runner.running, runner.prompt) == (None, None)


class TestMasterwork:
    def test_adds_memory_and_counts_its_own_install(self):
        _, runner = runner_turn(Runner(hand=[MASTERWORK]))
        runner.install(MASTERWORK)
        assert (runner.memory_limit, runner.hand) == (5, ["Sure Gamble"])

    def test_draws_for_each_turns_first_hardware(self):
        _, runner = runner_turn(Runner(rig=[MASTERWORK], hand=["Leech", *["Flip Switch"] * 2]))
        drawn = []
        for title in ("Leech", "Flip Switch", "Flip Switch"):
            runner.install(title)
            drawn.append(runner.hand.count("Sure Gamble"))
        assert drawn == [0, 1, 1]

    def test_may_install_hardware_for_one_more_as_each_run_begins(self):
        _, runner = runner_turn(Runner(rig=[MASTERWORK], hand=["Flip Switch", "Leech"]))
        runner.run("Archives")
        runner.choose()
        runner.finish_run()
        runner.run("Archives")
        assert runner.choices == ["Flip Switch"]
        runner.choose("Flip Switch")
        assert (runner.rig, runner.credits, runner.clicks) == ([MASTERWORK, "Flip Switch"], 3, 2)

    def test_az_cancels_the_extra_credit(self):
        for identity, choices in (("Az McCaffrey", ["Gachapon"]), ("The Catalyst", [])):
            _, runner = runner_turn(
                Runner(identity=identity, rig=[MASTERWORK], hand=["Gachapon"], credits=0)
            )
            runner.run("Archives")
            assert runner.choices == choices


class TestBukhgalter:
    def test_breaks_sentries_and_pays_for_each_turns_first_full_break(self):
        sentry = wall(Sub.SENTRY, 2, 2)
        _, runner = meet(sentry, Runner(rig=["Bukhgalter"], credits=10))
        for after in (9, 6):
            assert not runner.can.use("Bukhgalter", "break")
            runner.use("Bukhgalter", "boost")
            runner.use("Bukhgalter", "break")
            assert len(runner.unbroken) == 1
            runner.use("Bukhgalter", "break")
            assert runner.credits == after
            runner.finish_run()
            runner.run("R&D")
            runner.encounter(sentry)

    def test_another_card_may_weaken_the_ice(self):
        _, runner = meet(wall(Sub.SENTRY, 1, 2), Runner(rig=["Bukhgalter", card("Leech", virus=1)]))
        runner.use("Leech")
        runner.use("Bukhgalter", "break")
        assert runner.credits == 6

    def test_nothing_if_another_card_broke_any(self):
        _, runner = meet(wall(Sub.SENTRY, 2), Runner(rig=["Bukhgalter", "Mayfly"]))
        runner.use("Mayfly", "break")
        runner.use("Bukhgalter", "break")
        assert (runner.unbroken, runner.credits) == ([], 3)

    def test_breaks_only_sentries(self):
        _, runner = meet(wall(Sub.BARRIER, 1), Runner(rig=["Bukhgalter"]))
        assert not runner.can.use("Bukhgalter", "break")


class TestBaklanBochkin:
    def test_gets_a_counter_for_each_runs_first_encounter(self):
        _, runner = runner_turn(
            Corp(ice={"HQ": [rezzed(ice()), rezzed(ice())]}), Runner(rig=[BAKLAN])
        )
        counts = []
        for server in ("Archives", "HQ", "HQ"):
            run_through(runner, server)
            counts.append(runner.card(BAKLAN).counters("power"))
        assert counts == [0, 1, 2]

    def test_gets_it_even_if_that_ice_is_bypassed(self):
        _, runner = runner_turn(
            Corp(ice={"HQ": [rezzed("Palisade")]}), Runner(rig=[BAKLAN], hand=["Inside Job"])
        )
        runner.play("Inside Job")
        runner.choose("HQ")
        runner.finish_run()
        assert runner.card(BAKLAN).counters("power") == 1

    def spend(self, counters):
        corp, runner = meet("Palisade", Runner(rig=[card(BAKLAN, power=2)]))
        runner.use(BAKLAN)
        assert not runner.can.choose(4)
        runner.choose(counters)
        assert (runner.tags, runner.heap) == (1, [BAKLAN])
        return corp, runner

    def test_derezzes_ice_of_strength_up_to_x_and_gives_a_tag(self):
        for counters in (2, 3):
            corp, runner = self.spend(counters)
            assert not corp.card("Palisade").rezzed
            assert not corp.can.rez("Palisade")
            assert gets_in(runner)

    def test_gives_only_the_tag_against_stronger_ice(self):
        corp, _ = self.spend(1)
        assert corp.card("Palisade").rezzed

    def test_only_in_an_encounter(self):
        _, runner = runner_turn(Runner(rig=[card(BAKLAN, power=2)]))
        assert not runner.can.use(BAKLAN)


class TestTheClassAct:
    def test_draws_four_after_discarding_in_the_turn_it_was_installed(self):
        corp, runner = runner_turn(Runner(hand=[CLASS_ACT, *["Sure Gamble"] * 6], deck=STACK))
        runner.install(CLASS_ACT)
        runner.end_turn()
        runner.choose("Sure Gamble")
        assert runner.choices == sorted(STACK[:5])
        runner.choose("Leech")
        assert (len(runner.hand), runner.deck) == (9, ["Unity", "Leech"])
        corp.end_turn()
        assert (runner.prompt, len(runner.hand)) == (None, 9)

    def test_also_as_the_corps_turn_ends(self):
        plan = agenda(advancement=0)
        corp, runner = corp_turn(
            Corp(roots={"Server 1": [plan]}), Runner(rig=["Pantograph"], hand=[CLASS_ACT])
        )
        corp.score(plan)
        runner.choose(CLASS_ACT)
        corp.end_turn()
        runner.choose("Sure Gamble")
        assert len(runner.hand) == 4

    def test_not_if_it_is_gone_by_then(self):
        corp, runner = runner_turn(Runner(hand=[CLASS_ACT, "Isolation"], credits=6))
        runner.install(CLASS_ACT)
        runner.play("Isolation")
        runner.end_turn()
        assert (corp.is_active, runner.hand) == (True, [])

    def test_filters_only_each_turns_first_draw_and_only_yours(self):
        corp, runner = runner_turn(Runner(rig=[CLASS_ACT], deck=STACK))
        runner.draw()
        assert runner.choices == ["Cleaver", "Leech"]
        assert not runner.can.choose()
        runner.choose("Cleaver")
        runner.draw()
        assert (runner.hand, runner.deck[-1]) == (["Leech", "Mayfly"], "Cleaver")
        runner.end_turn()
        assert (corp.is_active, runner.prompt, len(runner.hand)) == (True, None, 2)
        assert not any(title in line for line in log(corp) for title in STACK)

    def test_a_draw_before_it_was_installed_was_the_first(self):
        _, runner = runner_turn(Runner(hand=[CLASS_ACT]))
        runner.draw()
        runner.install(CLASS_ACT)
        runner.draw()
        assert (runner.prompt, len(runner.hand)) == (None, 2)

    def test_sees_three_with_verbal_plasticity(self):
        _, runner = runner_turn(Runner(rig=[CLASS_ACT, "Verbal Plasticity"], deck=STACK))
        runner.draw()
        assert runner.choices == ["Cleaver", "Leech", "Mayfly"]
        runner.choose("Leech")
        assert runner.hand == ["Cleaver", "Mayfly"]

    def test_still_draws_the_last_card(self):
        _, runner = runner_turn(Runner(rig=[CLASS_ACT], deck=["Leech"]))
        runner.draw()
        assert runner.hand == ["Leech"]


class TestBravado:
    def start(self, *ice, rig=()):
        corp, runner = runner_turn(
            Corp(ice={"HQ": ice, "Archives": ["Tithe"]}), Runner(hand=["Bravado"], rig=rig)
        )
        run_through(runner, "Archives")
        runner.play("Bravado")
        assert runner.choices == ["Archives", "HQ"]
        runner.choose("HQ")
        return corp, runner

    def test_pays_six_and_one_per_ice_passed_in_that_run_rezzed_or_not(self):
        _, runner = self.start("Palisade", rezzed(ice()))
        assert runner.credits == 2
        runner.finish_run()
        assert runner.credits == 10

    def test_pays_if_the_run_fails_but_not_for_the_ice_that_stopped_it(self):
        _, runner = self.start("Whitespace", rezzed("Palisade"))
        runner.finish_run()
        assert runner.credits == 9

    def test_ice_passed_twice_counts_once(self):
        _, runner = self.start("Palisade", rezzed("Cell Portal"))
        runner.decline()
        runner.finish_run()
        assert runner.credits == 10

    def test_ice_that_has_since_been_trashed_counts(self):
        saw = resource(free(Trash(ICE & REZZED & has(Sub.BARRIER))))
        corp, runner = self.start(rezzed(wall(Sub.BARRIER, 0)), rezzed(inner := ice()), rig=[saw])
        runner.encounter(inner)
        runner.use(saw)
        runner.finish_run()
        assert (corp.ice("HQ"), runner.credits) == ([inner], 10)

    def test_needs_a_server_with_ice(self):
        _, runner = runner_turn(Runner(hand=["Bravado"]))
        runner.play("Bravado")
        assert (runner.running, runner.credits) == (None, 2)


class TestMuSafecracker:
    def start(self, server, *rig):
        _, runner = run_on(
            server, Corp(hand=["Hedge Fund"] * 4), Runner(rig=["Mu Safecracker", *rig])
        )
        return runner

    def test_one_more_access_for_one_stealth_credit_on_hq_and_two_on_rnd(self):
        for server, left in (("HQ", 4), ("R&D", 3)):
            runner = self.start(server, ghost(5))
            runner.accept()
            runner.finish_run()
            assert (len(runner.accessed), runner.credits) == (2, 5)
            assert runner.card("Ghost Runner").counters("credit") == left
            runner.run(server)
            runner.decline()
            runner.finish_run()
            assert len(runner.accessed) == 3

    def test_other_credits_cannot_pay(self):
        for runner in (self.start("HQ"), self.start("R&D", ghost(1))):
            runner.finish_run()
            assert len(runner.accessed) == 1

    def test_offers_nothing_on_archives(self):
        runner = self.start("Archives", ghost(3))
        runner.go_on()
        assert (runner.running, runner.prompt) == (None, None)


class TestPrognosticQLoop:
    def start(self, *deck, credits=5):
        return runner_turn(Runner(rig=[Q_LOOP], deck=deck, credits=credits))

    def test_may_see_two_cards_as_each_turns_first_run_begins(self):
        _, runner = self.start(*STACK)
        runner.run("Archives")
        runner.accept()
        assert [runner.card(each).known_to for each in STACK[:3]] == [{"runner"}, {"runner"}, set()]
        runner.finish_run()
        runner.run("Archives")
        assert runner.prompt is None

    def test_declining_does_not_save_it_for_the_second_run(self):
        _, runner = self.start(*STACK)
        runner.run("Archives")
        runner.decline()
        runner.finish_run()
        runner.run("Archives")
        assert (runner.prompt, runner.card("Cleaver").known_to) == (None, set())

    def test_installs_a_program_or_hardware_at_its_cost_once_per_turn(self):
        for title in ("Cleaver", "Pennyshaver"):
            corp, runner = self.start(title, "Leech")
            runner.use(Q_LOOP)
            runner.choose(title)
            assert (runner.rig, runner.credits, runner.clicks) == ([Q_LOOP, title], 1, 4)
            assert not runner.can.use(Q_LOOP)
            runner.end_turn()
            corp.end_turn()
            assert runner.can.use(Q_LOOP)

    def test_may_leave_it_there(self):
        _, runner = self.start("Cleaver", "Leech")
        runner.use(Q_LOOP)
        runner.choose()
        assert (runner.deck, runner.credits) == (["Cleaver", "Leech"], 4)

    def test_only_shows_any_other_card_or_one_that_is_too_dear(self):
        for title in ("Fan Site", "Cleaver"):
            corp, runner = self.start(title, credits=3)
            runner.use(Q_LOOP)
            assert (runner.choices, runner.deck) == ([], [title])
            assert any(f"reveals {title}" in line for line in log(corp))

    def test_asks_nothing_about_a_card_that_both_players_see_cannot_be_installed(self):
        for title in ("Fan Site", "Cleaver"):
            _, runner = self.start(title, credits=3)
            runner.use(Q_LOOP)
            assert (runner.prompt, runner.credits) == (None, 2)

    def test_gets_a_beat_as_either_players_turn_ends(self):
        runner = Runner(rig=[Q_LOOP], deck=["Marjanah"] * 2, clicks=1)
        table = table_at(Corp(), runner, turn="runner")
        for clicks in (1, 3):
            for _ in range(clicks):
                pick(table, "credit")
            pick(table, "use:fulfill")
            pick(table, "card")
        assert (table.view(RUNNER).runner.credits, asked(table)[1].topic) == (4, "action")


class TestSwift:
    def test_adds_memory(self):
        assert runner_turn(Runner(rig=["Swift"]))[1].memory_limit == 5

    def test_gives_a_click_before_the_run_of_each_turns_first_run_event(self):
        _, runner = runner_turn(Runner(rig=["Swift"], hand=["Sure Gamble", *["Overclock"] * 2]))
        runner.play("Sure Gamble")
        assert runner.clicks == 3
        for left in (3, 2):
            runner.play("Overclock")
            assert runner.clicks == left
            runner.choose("Archives")
            runner.finish_run()


class TestAfterimage:
    def start(self, *rig):
        first, second = wall(Sub.SENTRY, 1), wall(Sub.SENTRY, 1)
        corp, runner = meet(
            first, Corp(ice={"R&D": [rezzed(second)]}), Runner(rig=["Afterimage", *rig])
        )
        return corp, runner, second

    def test_bypasses_a_sentry_for_two_stealth_credits_once_per_turn(self):
        _, runner, second = self.start(ghost(5))
        runner.accept()
        runner.encounter(second)
        assert (runner.prompt, runner.credits) == (None, 5)
        assert runner.card("Ghost Runner").counters("credit") == 3

    def test_declining_does_not_use_it_up(self):
        _, runner, _ = self.start(ghost(5))
        runner.decline()
        runner.use("Afterimage", "break")
        runner.choose("Credit pool")
        runner.accept()
        assert gets_in(runner)

    def test_other_credits_cannot_pay_to_bypass(self):
        _, runner, _ = self.start(ghost(1))
        assert runner.prompt is None

    def test_does_nothing_to_other_ice(self):
        _, runner = meet("Palisade", Runner(rig=["Afterimage", ghost(3)]))
        assert runner.prompt is None
        assert not runner.can.use("Afterimage", "break")

    def test_boosts_with_stealth_credits_and_breaks_two_with_any(self):
        _, runner = meet(wall(Sub.SENTRY, 3, 4), Runner(rig=["Afterimage", ghost(1)]))
        assert not runner.can.use("Afterimage", "break")
        runner.use("Afterimage", "boost")
        assert runner.card("Afterimage").strength == 4
        assert not runner.can.use("Afterimage", "boost")
        runner.use("Afterimage", "break")
        assert (len(runner.unbroken), runner.credits) == (1, 4)

    def test_pelangi_makes_a_sentry_too_late_for_the_bypass(self):
        corp, runner = meet(
            "Palisade", Runner(rig=["Afterimage", card("Pelangi", virus=1), ghost(3)])
        )
        runner.use("Pelangi")
        runner.choose("sentry")
        assert "sentry" in corp.card("Palisade").subtypes
        assert (runner.prompt, gets_in(runner)) == (None, False)


class TestMakler:
    def test_breaks_barriers_and_pays_for_each_turns_first_full_break(self):
        barrier = wall(Sub.BARRIER, 3, 4)
        _, runner = meet(barrier, Runner(rig=["Makler"], credits=20))
        for after in (15, 9):
            assert not runner.can.use("Makler", "break")
            runner.use("Makler", "boost")
            runner.use("Makler", "break")
            assert len(runner.unbroken) == 1
            runner.use("Makler", "break")
            assert runner.credits == after
            runner.finish_run()
            runner.run("R&D")
            runner.encounter(barrier)

    def test_another_card_may_weaken_the_ice(self):
        _, runner = meet(wall(Sub.BARRIER, 1, 3), Runner(rig=["Makler", card("Leech", virus=1)]))
        runner.use("Leech")
        runner.use("Makler", "break")
        assert runner.credits == 4

    def test_nothing_if_another_card_broke_any(self):
        _, runner = meet(wall(Sub.BARRIER, 2), Runner(rig=["Makler", "Mayfly"]))
        runner.use("Mayfly", "break")
        runner.use("Makler", "break")
        assert (runner.unbroken, runner.credits) == ([], 2)

    def test_breaks_only_barriers(self):
        _, runner = meet(wall(Sub.SENTRY, 1), Runner(rig=["Makler"]))
        assert not runner.can.use("Makler", "break")


class TestPenumbralToolkit:
    def test_is_cheaper_only_after_a_successful_run_on_hq(self):
        for server, left in (("HQ", 5), ("R&D", 3)):
            _, runner = runner_turn(Runner(hand=[TOOLKIT]))
            run_through(runner, server)
            runner.install(TOOLKIT)
            assert (runner.credits, runner.card(TOOLKIT).counters("credit")) == (left, 4)

    def test_pays_only_in_runs_and_is_trashed_when_empty(self):
        _, runner = runner_turn(
            Corp(roots={"Server 1": ["PAD Campaign"]}), Runner(hand=[TOOLKIT, "Leech"], credits=2)
        )
        runner.install(TOOLKIT)
        assert not runner.can.install("Leech")
        runner.run("Server 1")
        runner.trash()
        assert runner.heap == [TOOLKIT]

    def test_its_credits_cannot_be_lost(self):
        _, runner = meet("Whitespace", Runner(rig=[card(TOOLKIT, credit=4)], credits=1))
        runner.finish_run()
        assert (runner.credits, runner.card(TOOLKIT).counters("credit")) == (0, 4)

    def test_is_loaded_with_no_order_asked_among_other_triggers(self):
        _, runner = runner_turn(Runner(identity="Topan", hand=[TOOLKIT, "Sure Gamble"]))
        runner.use("Topan")
        runner.choose(TOOLKIT)
        assert (runner.prompt, runner.card(TOOLKIT).counters("credit")) == (None, 4)


class TestTheBack:
    def start(self, *rig, corp=None, **runner):
        return runner_turn(corp or Corp(), Runner(rig=["The Back", *rig], **runner))

    def test_gets_a_counter_for_each_turns_first_paid_ability_of_hardware_in_a_run(self):
        corp, runner = self.start("Flip Switch", "Flip Switch", "Flip Switch")
        counts = []
        for _ in range(2):
            runner.run("HQ")
            runner.use("Flip Switch", "bail_out")
            counts.append(power(runner, "The Back"))
        runner.end_turn()
        corp.end_turn()
        runner.run("HQ")
        runner.use("Flip Switch", "bail_out")
        assert [*counts, power(runner, "The Back")] == [1, 1, 2]

    def test_a_use_outside_a_run_neither_counts_nor_is_the_first(self):
        _, runner = self.start("Flip Switch", "Flip Switch", tags=1)
        runner.use("Flip Switch", "untag")
        assert power(runner, "The Back") == 0
        runner.run("HQ")
        runner.use("Flip Switch", "bail_out")
        assert power(runner, "The Back") == 1

    def test_programs_and_mandatory_abilities_do_not_count(self):
        _, runner = meet("Palisade", Runner(rig=["The Back", "Cleaver", "Pennyshaver"]))
        runner.use("Cleaver", "break")
        runner.finish_run()
        assert (runner.card("Pennyshaver").counters("credit"), power(runner, "The Back")) == (1, 0)

    def test_an_optional_trigger_counts_only_if_it_is_taken(self):
        for takes in (False, True):
            _, runner = self.start("Prognostic Q-Loop")
            runner.run("Archives")
            runner.accept() if takes else runner.decline()
            runner.finish_run()
            assert power(runner, "The Back") == takes

    def test_so_does_an_optional_choice_of_cards(self):
        for picks in ([], ["Flip Switch"]):
            _, runner = self.start("Masterwork (v37)", hand=["Flip Switch"])
            runner.run("Archives")
            runner.choose(*picks)
            runner.finish_run()
            assert power(runner, "The Back") == len(picks)

    def test_so_does_an_optional_number_of_counters(self):
        for spent in (0, 1):
            _, runner = self.start(card("WAKE Implant v2A-JRJ", power=1))
            runner.run("R&D")
            runner.choose(spent)
            runner.finish_run()
            assert power(runner, "The Back") == spent

    def test_so_does_an_optional_replacement(self):
        for takes in (False, True):
            _, runner = self.start(card("Cataloguer", power=2), corp=Corp(deck=["Hedge Fund"]))
            runner.run("R&D")
            runner.accept() if takes else runner.decline()
            runner.finish_run()
            assert power(runner, "The Back") == takes

    def test_spending_the_credits_on_hardware_uses_it(self):
        rig = ["The Back", "Cleaver", card("Touchstone", credit=1)]
        _, runner = meet("Palisade", Runner(rig=rig, credits=0))
        runner.use("Cleaver", "break")
        assert power(runner, "The Back") == 1

    def test_sees_the_use_of_the_pantograph_that_installed_it(self):
        _, runner = runner_turn(
            Corp(hand=["Offworld Office"]), Runner(rig=["Pantograph"], hand=["The Back"])
        )
        runner.run("HQ")
        runner.steal()
        runner.choose("The Back")
        runner.finish_run()
        assert power(runner, "The Back") == 1

    def test_a_use_before_it_was_installed_was_the_first(self):
        _, runner = runner_turn(
            Corp(), Runner(rig=["Flip Switch", "Flip Switch"], hand=["The Back"])
        )
        runner.run("HQ")
        runner.use("Flip Switch", "bail_out")
        runner.install("The Back")
        runner.run("HQ")
        runner.use("Flip Switch", "bail_out")
        assert power(runner, "The Back") == 0

    def test_leaves_the_game_to_shuffle_back_two_trash_ability_cards_per_counter(self):
        heap = ["Boomerang", "Flip Switch", "Gachapon", "Sure Gamble", "Buffer Drive"]
        _, runner = runner_turn(Corp(), Runner(rig=[card("The Back", power=1)], heap=heap, deck=[]))
        runner.use("The Back")
        assert sorted(runner.choices) == ["Boomerang", "Flip Switch", "Gachapon"]
        assert not runner.can.choose("Boomerang", "Flip Switch", "Gachapon")
        runner.choose("Boomerang", "Gachapon")
        assert sorted(runner.deck) == ["Boomerang", "Gachapon"]
        assert (runner.removed, runner.clicks) == (["The Back"], 3)

    def test_brings_nothing_back_with_no_counters(self):
        _, runner = self.start(heap=["Boomerang"])
        runner.use("The Back")
        assert (runner.prompt, runner.heap, runner.removed) == (None, ["Boomerang"], ["The Back"])
