from rezzed.cards.vocabulary import (
    CORP,
    ENCOUNTERED,
    ICE,
    INSTALLED,
    PROGRAM,
    RUNNER,
    AddToDeck,
    AddToHand,
    Sub,
    Target,
    Trash,
    TurnFacedown,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import power, score, wall
from tests.cards.runs import END, gets_in, meet, run_on, run_through
from tests.engine.props import (
    agenda,
    event,
    free,
    log,
    program,
    runner_turn,
)
from tests.table.props import asked, pick
from tests.tables import table_at

DEPTHS = "Into the Depths"
DAEG = "Daeg, First Net-Cat"
TESTING = "Environmental Testing"
STONESHIP = "Stoneship Chart Room"
SPARK = "Spark of Inspiration"
MECHANOCYTES = "Hippocampic Mechanocytes"
SYNTHGLAND = "Basilar Synthgland 2KVJ"
FLUX = "Flux Capacitor"
NUKA = "Dr. Nuka Vrolyck"
DIAMOND = "T400 Memory Diamond"
BATTERY = card("D4v1d", power=1)
TOP_EIGHT = ["Hedge Fund", "Offworld Office", "Send a Message", "Nico Campaign", *["Tithe"] * 4]


def score_an_agenda(*sides):
    quick = agenda()
    return score(quick, 1, *sides)


def steal_an_agenda(*sides):
    corp, runner = runner_turn(Corp(hand=["Offworld Office"]), *sides)
    runner.run("HQ")
    runner.steal()
    return corp, runner


def padma(corp=None):
    return runner_turn(
        corp, Runner(identity="Captain Padma Isbister", rig=[card("D4v1d", power=2), "Cleaver"])
    )


class TestPadma:
    def test_charges_as_the_turns_first_run_on_rnd_begins(self):
        _, runner = padma()
        runner.run("HQ")
        runner.finish_run()
        runner.run("R&D")
        runner.choose("D4v1d")
        assert (runner.card("D4v1d").counters("power"), runner.accessed) == (3, [])
        runner.jack_out()
        runner.run("R&D")
        assert runner.prompt is None

    def test_may_charge_only_a_runner_card_with_a_power_counter_or_nothing(self):
        _, runner = padma(Corp(ice={"HQ": [rezzed("Data Raven", power=1)]}))
        runner.run("R&D")
        assert runner.choices == ["D4v1d"]
        runner.choose()
        assert runner.card("D4v1d").counters("power") == 2

    def test_can_charge_what_masterwork_installs_as_the_run_begins(self):
        _, runner = runner_turn(
            Runner(
                identity="Captain Padma Isbister", rig=["Masterwork (v37)"], hand=["Poison Vial"]
            )
        )
        runner.run("R&D")
        runner.choose("Poison Vial")
        runner.choose("Poison Vial")
        assert power(runner, "Poison Vial") == 4


def ready_to_dive(clicks, deck=(*TOP_EIGHT, "Pharos"), **corp):
    """`clicks` are those left once it is played."""
    corp, runner = runner_turn(
        Corp(deck=deck, **corp), Runner(hand=["Deep Dive"], clicks=clicks + 4)
    )
    for server in ("HQ", "R&D", "Archives"):
        assert not runner.can.play("Deep Dive")
        runner.run(server)
        runner.finish_run()
    runner.play("Deep Dive")
    return corp, runner


class TestDeepDive:
    def test_shows_eight_cards_and_accesses_one_and_the_rest_are_shuffled_back(self):
        corp, runner = ready_to_dive(0)
        assert (runner.choices, corp.deck) == (sorted(TOP_EIGHT), ["Pharos"])
        assert corp.card("Nico Campaign").known_to == {"corp", "runner"}
        runner.choose("Offworld Office")
        runner.steal()
        assert (runner.points, len(corp.deck), runner.heap) == (2, 8, ["Deep Dive"])
        assert corp.card("Nico Campaign").known_to == set()

    def test_one_click_and_no_more_buys_an_access_of_a_different_card(self):
        corp, runner = ready_to_dive(2)
        runner.choose("Hedge Fund")
        runner.leave()
        runner.accept()
        assert "Hedge Fund" not in runner.choices
        runner.choose("Nico Campaign")
        runner.trash()
        assert (runner.clicks, runner.prompt, len(corp.deck)) == (1, None, 8)
        assert (corp.archives, corp.card("Nico Campaign").faceup) == (["Nico Campaign"], True)

    def test_the_second_access_may_be_declined(self):
        corp, runner = ready_to_dive(1)
        runner.choose("Hedge Fund")
        runner.leave()
        runner.decline()
        assert (runner.clicks, len(corp.deck)) == (1, 9)

    def test_makes_do_with_a_short_rnd(self):
        corp, runner = ready_to_dive(1, ["Hedge Fund"])
        runner.leave()
        assert (runner.prompt, runner.clicks, corp.deck) == (None, 1, ["Hedge Fund"])

    def test_an_ambush_fires_only_if_it_is_the_card_accessed(self):
        corp, runner = ready_to_dive(1, ["Hedge Fund", "Archangel"])
        runner.choose("Hedge Fund")
        assert corp.prompt is None
        runner.leave()
        runner.accept()
        corp.accept()
        assert runner.encountering == "Archangel"

    def test_the_cards_are_in_no_server_so_ganked_has_no_ice(self):
        corp, runner = ready_to_dive(
            0, ["Hedge Fund", "Ganked!"], ice={"R&D": [rezzed("Tour Guide")]}
        )
        runner.choose("Ganked!")
        corp.accept()
        assert (corp.archives, runner.encountering) == (["Ganked!"], None)


class TestIntoTheDepths:
    def dive(self, *ice, deck=("Cleaver", "Sure Gamble"), rig=(BATTERY,), credits=5):
        corp, runner = runner_turn(
            Corp(ice={"HQ": ice}), Runner(hand=[DEPTHS], deck=deck, rig=rig, credits=credits)
        )
        runner.play(DEPTHS)
        runner.choose("HQ")
        return corp, runner

    def test_one_unrezzed_ice_earns_one_reward(self):
        _, runner = self.dive("Palisade")
        runner.choose("Gain")
        assert (runner.credits, runner.running, power(runner, "D4v1d")) == (8, None, 1)

    def test_each_reward_is_taken_once_however_much_ice_was_passed(self):
        _, runner = self.dive(*["Palisade"] * 4, credits=1, rig=[card("D4v1d", power=2)])
        runner.choose("Gain")
        assert runner.choices == ["Charge a card", "Install a program from the stack"]
        runner.choose("Install")
        assert runner.choices == ["Cleaver"]
        runner.choose("Cleaver")
        assert (runner.credits, runner.rig, power(runner, "D4v1d")) == (1, ["D4v1d", "Cleaver"], 3)
        assert runner.running is None

    def test_can_charge_the_program_that_it_found(self):
        _, runner = self.dive("Palisade", "Tithe", deck=["Propeller"], rig=[])
        runner.choose("Install")
        runner.choose("Propeller")
        runner.choose("Charge")
        assert (power(runner, "Propeller"), runner.credits) == (5, 3)

    def test_finds_only_what_can_be_paid_for(self):
        _, runner = self.dive("Palisade", deck=["Orca", "Cleaver"])
        runner.choose("Install")
        assert runner.choices == ["Cleaver"]

    def test_gives_nothing_with_no_ice_or_no_success(self):
        for defences in ((), ("Tithe", rezzed("Palisade"))):
            _, runner = self.dive(*defences)
            runner.finish_run()
            assert (runner.credits, power(runner, "D4v1d")) == (4, 1)

    def test_ice_passed_in_an_earlier_run_does_not_count(self):
        _, runner = runner_turn(Corp(ice={"HQ": ["Palisade"]}), Runner(hand=[DEPTHS]))
        run_through(runner, "HQ")
        runner.play(DEPTHS)
        runner.choose("Archives")
        runner.finish_run()
        assert runner.credits == 4

    def test_ice_passed_twice_counts_twice(self):
        _, runner = self.dive("Palisade", rezzed("Cell Portal"))
        runner.decline()
        runner.choose("Gain")
        runner.choose("Charge")
        runner.choose("Cleaver")
        assert (runner.credits, power(runner, "D4v1d"), runner.rig) == (5, 2, ["D4v1d", "Cleaver"])

    def test_ice_trashed_in_its_encounter_is_not_passed(self):
        saw = program(free(Trash(ENCOUNTERED)))
        _, runner = self.dive(rezzed("Palisade"), rig=[saw])
        runner.encounter("Palisade")
        runner.use(saw)
        runner.finish_run()
        assert runner.credits == 4

    def test_ice_trashed_after_it_was_passed_still_counts(self):
        saw = program(free(Trash(Target(1, INSTALLED & ICE))))
        corp, runner = self.dive("Tithe", rezzed("Palisade"), rig=[saw, "Cleaver"])
        runner.encounter("Palisade")
        runner.use(saw)
        runner.choose("Tithe")
        runner.use("Cleaver", "break")
        runner.choose("Gain")
        assert (corp.archives, len(runner.choices)) == (["Tithe"], 2)


class TestRiggingUp:
    def rig_up(self, *hand):
        _, runner = runner_turn(Runner(hand=["Rigging Up", *hand], rig=[BATTERY]))
        runner.play("Rigging Up")
        return runner

    def test_installs_a_program_or_hardware_for_three_less_and_may_charge_it(self):
        runner = self.rig_up("Endurance", "Cleaver", "Fan Site")
        assert runner.choices == ["Cleaver", "Endurance"]
        runner.choose("Endurance")
        runner.accept()
        assert (runner.credits, power(runner, "Endurance"), power(runner, "D4v1d")) == (0, 4, 1)

    def test_hyperbaric_has_its_counter_in_time(self):
        for answer, counters in (("yes", 2), ("no", 1)):
            runner = self.rig_up("Hyperbaric")
            runner.choose("Hyperbaric")
            runner.choose(answer)
            assert power(runner, "Hyperbaric") == counters

    def test_a_card_with_no_counter_is_not_charged(self):
        runner = self.rig_up("Cleaver")
        runner.choose("Cleaver")
        assert (runner.prompt, power(runner, "Cleaver"), runner.credits) == (None, 0, 5)


class TestEndurance:
    def test_comes_with_three_counters_and_two_memory(self):
        _, runner = runner_turn(Runner(hand=["Endurance"], credits=8))
        runner.install("Endurance")
        assert (power(runner, "Endurance"), runner.memory_limit) == (3, 6)

    def test_gets_a_counter_for_the_first_successful_run_of_a_turn(self):
        _, runner = runner_turn(Corp(ice={"HQ": [rezzed("Palisade")]}), Runner(rig=["Endurance"]))
        run_through(runner, "HQ")
        assert power(runner, "Endurance") == 0
        run_through(runner, "Archives", "R&D")
        assert power(runner, "Endurance") == 1

    def test_two_counters_break_two_subroutines_at_any_strength(self):
        _, runner = meet(wall(Sub.TRAP, 3, 9), Runner(rig=[card("Endurance", power=3)]))
        runner.use("Endurance")
        assert (runner.unbroken, power(runner, "Endurance")) == ([END], 1)
        assert not runner.can.use("Endurance")

    def test_has_its_counter_in_time_to_be_charged(self):
        _, runner = runner_turn(
            Corp(ice={"HQ": ["Ping"]}), Runner(rig=["Endurance"], hand=[DEPTHS])
        )
        runner.play(DEPTHS)
        runner.choose("HQ")
        runner.choose("Charge")
        assert power(runner, "Endurance") == 2


class TestHyperbaric:
    def test_comes_with_one_counter_and_is_as_strong_as_its_counters(self):
        _, runner = runner_turn(Runner(hand=["Hyperbaric"]))
        runner.install("Hyperbaric")
        assert runner.card("Hyperbaric").strength == 1
        runner.use("Hyperbaric", "pressurize")
        runner.end_turn()
        assert (runner.card("Hyperbaric").strength, runner.credits) == (2, 0)

    def test_breaks_one_code_gate_subroutine_once_strong_enough(self):
        _, runner = meet(wall(Sub.CODE_GATE, 2, 2), Runner(rig=[card("Hyperbaric", power=1)]))
        assert not runner.can.use("Hyperbaric", "break")
        runner.use("Hyperbaric", "pressurize")
        runner.use("Hyperbaric", "break")
        assert (runner.unbroken, runner.credits) == ([END], 2)

    def test_breaks_no_barrier(self):
        _, runner = meet(wall(Sub.BARRIER), Runner(rig=["Hyperbaric"]))
        assert not runner.can.use("Hyperbaric", "break")


class TestPropeller:
    def test_comes_with_four_counters(self):
        _, runner = runner_turn(Runner(hand=["Propeller"]))
        runner.install("Propeller")
        assert power(runner, "Propeller") == 4

    def test_spends_a_counter_for_two_strength_and_stays_when_it_has_none(self):
        _, runner = meet(wall(Sub.BARRIER, 2, 2), Runner(rig=[card("Propeller", power=1)]))
        assert not runner.can.use("Propeller", "break")
        runner.use("Propeller", "boost")
        runner.use("Propeller", "break")
        assert (runner.unbroken, runner.credits, runner.card("Propeller").strength) == ([END], 4, 2)
        assert not runner.can.use("Propeller", "boost")
        runner.finish_run()
        assert (runner.rig, runner.card("Propeller").strength) == (["Propeller"], 0)

    def test_breaks_no_sentry(self):
        _, runner = meet(wall(Sub.SENTRY), Runner(rig=["Propeller"]))
        assert not runner.can.use("Propeller", "break")


class TestDaeg:
    def test_charges_when_an_agenda_is_scored_or_stolen(self):
        for happen in (score_an_agenda, steal_an_agenda):
            _, runner = happen(Runner(rig=[DAEG, BATTERY, "Propeller"]))
            assert runner.choices == ["D4v1d"]
            runner.choose("D4v1d")
            assert power(runner, "D4v1d") == 2

    def test_may_be_declined(self):
        _, runner = score_an_agenda(Runner(rig=[DAEG, BATTERY]))
        runner.choose()
        assert power(runner, "D4v1d") == 1

    def test_can_charge_cacophony_on_the_steal_that_gives_its_first_counter(self):
        _, runner = steal_an_agenda(Runner(rig=[DAEG, "Cacophony"]))
        runner.choose("Cacophony")
        assert power(runner, "Cacophony") == 2

    def test_can_charge_what_pantograph_installs(self):
        _, runner = score_an_agenda(Runner(rig=[DAEG, "Pantograph"], hand=["Propeller"]))
        runner.choose("Propeller")
        runner.choose("Propeller")
        assert power(runner, "Propeller") == 5

    def test_can_cash_environmental_testing_in_time_for_pantograph(self):
        _, runner = score_an_agenda(
            Runner(rig=["Pantograph", DAEG, card(TESTING, power=3)], hand=["Orca"], credits=0)
        )
        runner.choose(DAEG)
        runner.choose(TESTING)
        runner.choose("Orca")
        assert (runner.rig, runner.credits) == (["Pantograph", DAEG, "Orca"], 0)


class TestEnvironmentalTesting:
    def test_counts_programs_and_hardware_but_not_resources(self):
        _, runner = runner_turn(Runner(rig=[TESTING], hand=["Mayfly", DIAMOND, "Fan Site"]))
        for title in ("Mayfly", DIAMOND, "Fan Site"):
            runner.install(title)
        assert power(runner, TESTING) == 2

    def test_is_trashed_for_nine_credits_at_the_fourth(self):
        _, runner = runner_turn(Runner(rig=[card(TESTING, power=2)], hand=["Mayfly"] * 2))
        runner.install("Mayfly")
        assert (runner.credits, runner.heap) == (4, [])
        runner.install("Mayfly")
        assert (runner.credits, runner.heap) == (12, [TESTING])

    def test_a_charge_can_be_the_fourth(self):
        _, runner = runner_turn(Runner(rig=[card(TESTING, power=3), STONESHIP]))
        runner.use(STONESHIP, "recharge")
        assert (runner.credits, runner.rig) == (14, [])

    def test_two_copies_pay_unasked_and_in_time_for_muse(self):
        _, runner = runner_turn(Runner(rig=[card(TESTING, power=3)] * 2, hand=["Muse"], credits=2))
        runner.install("Muse")
        assert (runner.credits, runner.heap) == (18, [TESTING] * 2)
        assert runner.prompt is not None


class TestStoneshipChartRoom:
    def test_is_trashed_to_draw_two(self):
        _, runner = runner_turn(Runner(rig=[STONESHIP]))
        runner.use(STONESHIP, "draw")
        assert (len(runner.hand), runner.heap, runner.clicks) == (2, [STONESHIP], 4)

    def test_is_trashed_to_charge_a_card_of_yours(self):
        _, runner = runner_turn(
            Corp(ice={"HQ": [rezzed("Data Raven", power=1)]}),
            Runner(
                rig=[STONESHIP, card("D4v1d", power=2), card("Propeller", power=1), "Hyperbaric"]
            ),
        )
        runner.use(STONESHIP, "recharge")
        assert runner.choices == ["D4v1d", "Propeller"]
        runner.choose("D4v1d")
        assert (power(runner, "D4v1d"), runner.heap, runner.hand) == (3, [STONESHIP], [])

    def after_the_last_click(self, hq, **runner):
        runner = Runner(rig=[STONESHIP], clicks=1, hand=["Cleaver"] * 3, **runner)
        table = table_at(Corp(hand=["Ping"] * hq), runner, turn="runner")
        pick(table, "credit")
        return table

    def test_gets_a_beat_after_the_discard_to_draw_level_for_lat(self):
        table = self.after_the_last_click(5, identity="Lat")
        pick(table, "use:draw")
        pick(table, "yes")
        assert (asked(table)[0], asked(table)[1].topic) == (CORP, "action")
        assert len(table.referee.game.runner.hand) == 6

    def test_gets_a_beat_before_the_corp_can_act_on_a_tag(self):
        table = self.after_the_last_click(5, tags=1)
        assert (asked(table)[0], asked(table)[1].topic) == (RUNNER, "priority")

    def test_gets_none_otherwise(self):
        for table in (self.after_the_last_click(5), self.after_the_last_click(4, identity="Lat")):
            assert (asked(table)[0], asked(table)[1].topic) == (CORP, "action")


class TestSparkOfInspiration:
    def spark(self, *deck, credits=3):
        _, runner = runner_turn(Runner(hand=[SPARK], deck=deck, credits=credits))
        runner.play(SPARK)
        return runner

    def test_installs_the_first_program_and_shuffles_the_rest_back(self):
        runner = self.spark("Sure Gamble", DIAMOND, "Orca", "Cleaver")
        assert (runner.deck, runner.card(DIAMOND).known_to) == (["Cleaver"], {"corp", "runner"})
        runner.accept()
        assert (runner.rig, runner.credits) == (["Orca"], 0)
        assert sorted(runner.deck) == ["Cleaver", "Sure Gamble", DIAMOND]
        assert runner.card(DIAMOND).known_to == set()

    def test_the_program_may_be_shuffled_back_too(self):
        runner = self.spark("Orca", "Cleaver")
        runner.decline()
        assert (runner.rig, sorted(runner.deck)) == ([], ["Cleaver", "Orca"])

    def test_takes_off_only_ten_credits(self):
        dear = program(cost=11)
        assert self.spark(dear).deck == [dear]
        runner = self.spark(dear, credits=4)
        runner.accept()
        assert (runner.rig, runner.credits) == ([dear], 0)

    def test_with_no_program_shows_the_whole_stack(self):
        runner = self.spark("Sure Gamble", DIAMOND)
        assert any(f"sets aside Sure Gamble, {DIAMOND}" in line for line in log(runner))
        assert (runner.prompt, len(runner.deck)) == (None, 2)


class TestHippocampicMechanocytes:
    def test_does_one_meat_damage_and_adds_a_card_of_hand_size_per_counter(self):
        _, runner = runner_turn(Runner(hand=[MECHANOCYTES, "Cleaver", "Cleaver"], rig=[STONESHIP]))
        runner.install(MECHANOCYTES)
        assert (runner.heap, runner.hand_size) == (["Cleaver"], 7)
        assert any("1 meat damage" in line for line in log(runner))
        runner.use(STONESHIP, "recharge")
        assert runner.hand_size == 8


class TestBasilarSynthgland:
    def test_does_two_core_damage_and_gives_a_click_from_the_next_turn(self):
        corp, runner = runner_turn(Runner(hand=[SYNTHGLAND, *["Cleaver"] * 3]))
        runner.install(SYNTHGLAND)
        assert (runner.hand, runner.hand_size, runner.clicks) == (["Cleaver"], 3, 3)
        runner.end_turn()
        assert corp.clicks == 3
        corp.end_turn()
        assert runner.clicks == 5


class TestFluxCapacitor:
    def test_goes_only_on_ice(self):
        _, runner = runner_turn(Corp(ice={"HQ": ["Ping"]}), Runner(hand=[FLUX]))
        assert runner.can.install(FLUX, on="Ping")
        assert not runner.can.install(FLUX)

    def test_charges_on_the_first_break_of_each_encounter_with_its_host(self):
        host = wall(Sub.BARRIER, 3)
        _, runner = meet(host, Runner(rig=[card(FLUX, on=host), BATTERY, "Cleaver"]))
        runner.use("Cleaver", "break")
        runner.choose("D4v1d")
        runner.use("Cleaver", "break")
        assert (power(runner, "D4v1d"), runner.prompt) == (2, None)
        runner.finish_run()
        runner.run("R&D")
        runner.use("Cleaver", "break")
        assert runner.choices == ["D4v1d"]
        runner.choose()
        assert power(runner, "D4v1d") == 2

    def test_ignores_other_ice(self):
        _, runner = meet(
            "Palisade",
            Corp(ice={"R&D": ["Ping"]}),
            Runner(rig=[card(FLUX, on="Ping"), BATTERY, "Cleaver"]),
        )
        runner.use("Cleaver", "break")
        assert (runner.prompt, power(runner, "D4v1d")) == (None, 1)


class TestNanuq:
    def test_breaks_two_subroutines_of_any_ice(self):
        _, runner = meet(wall(Sub.TRAP, 3, 4), Runner(rig=["Nanuq"]))
        assert not runner.can.use("Nanuq", "break")
        runner.use("Nanuq", "boost")
        runner.use("Nanuq", "break")
        assert (runner.unbroken, runner.credits, runner.card("Nanuq").strength) == ([END], 2, 4)

    def test_leaves_the_game_when_an_agenda_is_scored_or_stolen(self):
        for happen in (score_an_agenda, steal_an_agenda):
            _, runner = happen(Runner(rig=["Nanuq"], hand=["Nanuq"]))
            assert (runner.removed, runner.hand) == (["Nanuq"], ["Nanuq"])
            assert sum("removes Nanuq" in line for line in log(runner)) == 1

    def test_leaves_the_game_wherever_it_is_uninstalled_to(self):
        for move in (Trash, AddToHand, AddToDeck):
            mover = event(move(Target(1, INSTALLED & PROGRAM)))
            _, runner = runner_turn(Runner(rig=["Nanuq"], hand=[mover]))
            runner.play(mover)
            assert runner.removed == ["Nanuq"]

    def test_leaves_the_game_when_trashed_for_memory(self):
        _, runner = runner_turn(Runner(rig=["Nanuq", "Orca"], hand=["Cleaver"]))
        runner.install("Cleaver")
        runner.choose("Nanuq")
        assert (runner.removed, runner.heap) == (["Nanuq"], [])

    def test_stays_in_the_heap_if_trashed_from_the_grip(self):
        _, runner = meet("Tithe", Runner(hand=["Nanuq"]))
        runner.finish_run()
        assert runner.heap == ["Nanuq"]

    def test_turning_facedown_is_not_uninstalling(self):
        flip = event(TurnFacedown(Target(1, INSTALLED & PROGRAM)))
        _, runner = runner_turn(Runner(rig=["Nanuq"], hand=[flip]))
        runner.play(flip)
        assert runner.rig == ["Nanuq"]

    def test_leaves_beside_hermes_with_no_question_of_order(self):
        corp, runner = runner_turn(
            Corp(hand=["Offworld Office"], ice={"R&D": ["Ping", "Tithe"]}),
            Runner(rig=["Nanuq", "Hermes"]),
        )
        runner.run("HQ")
        runner.steal()
        runner.choose("Ping")
        assert (runner.removed, corp.hand) == (["Nanuq"], ["Ping"])


class TestOrca:
    def test_breaks_a_whole_sentry_and_charges_the_first_time_in_a_turn(self):
        sentry = wall(Sub.SENTRY, 4, 6)
        _, runner = meet(sentry, Runner(rig=["Orca", BATTERY], credits=8))
        assert not runner.can.use("Orca", "break")
        runner.use("Orca", "boost")
        runner.use("Orca", "break")
        runner.choose("D4v1d")
        assert gets_in(runner)
        runner.run("R&D")
        runner.encounter(sentry)
        runner.use("Orca", "boost")
        runner.use("Orca", "break")
        assert (runner.unbroken, runner.prompt, power(runner, "D4v1d"), runner.credits) == (
            [],
            None,
            2,
            0,
        )

    def test_does_not_charge_if_another_card_helped(self):
        _, runner = meet(
            wall(Sub.SENTRY, 2), Runner(rig=["Orca", "Mayfly", card("Endurance", power=1)])
        )
        runner.use("Mayfly", "break")
        runner.use("Orca", "break")
        assert (runner.unbroken, runner.prompt) == ([], None)

    def test_may_decline_to_charge(self):
        _, runner = meet(wall(Sub.SENTRY), Runner(rig=["Orca", BATTERY]))
        runner.use("Orca", "break")
        runner.choose()
        assert power(runner, "D4v1d") == 1

    def test_breaks_no_barrier(self):
        _, runner = meet("Palisade", Runner(rig=["Orca"]))
        assert not runner.can.use("Orca", "break")


class TestK2CPTurbine:
    def test_strengthens_installed_icebreakers_that_are_not_ai(self):
        _, runner = runner_turn(
            Runner(rig=["K2CP Turbine", "Cleaver", "Mayfly"], hand=["Corroder"])
        )
        assert [runner.card(each).strength for each in ("Cleaver", "Mayfly", "Corroder")] == [
            5,
            1,
            2,
        ]


class TestWorldTree:
    DECK = ("Femme Fatale", "Cleaver", "Endurance", DIAMOND, "Daily Casts", "Sure Gamble")

    def grow(self, *rig):
        _, runner = run_on(
            "Archives", Corp(ice={"HQ": ["Ping"]}), Runner(rig=["World Tree", *rig], deck=self.DECK)
        )
        return runner

    def test_finds_an_affordable_card_of_the_trashed_type(self):
        for felled, found in (
            ("Corroder", ["Cleaver"]),
            ("Pantograph", ["Endurance", DIAMOND]),
            ("Fan Site", ["Daily Casts"]),
        ):
            runner = self.grow("Corroder", "Pantograph", "Fan Site")
            runner.accept()
            assert runner.choices == ["Corroder", "Fan Site", "Pantograph"]
            runner.choose(felled)
            assert (runner.choices, runner.heap) == (found, [felled])

    def test_installs_it_for_three_less(self):
        runner = self.grow(DIAMOND)
        runner.accept()
        runner.choose("Endurance")
        assert (runner.rig, runner.credits) == (["World Tree", "Endurance"], 0)
        assert power(runner, "Endurance") == 3

    def test_is_offered_only_for_the_first_successful_run(self):
        runner = self.grow("Corroder")
        runner.decline()
        run_through(runner, "Archives")
        assert runner.rig == ["World Tree", "Corroder"]

    def test_needs_another_card(self):
        runner = self.grow()
        runner.finish_run()
        assert runner.rig == ["World Tree"]

    def test_a_facedown_card_has_no_type(self):
        runner = self.grow(card("Corroder", faceup=False))
        runner.accept()
        assert (runner.heap, runner.choices) == (["Corroder"], [])

    def test_nanuq_was_a_program_though_it_has_left_the_game(self):
        runner = self.grow("Nanuq")
        runner.accept()
        assert (runner.removed, runner.choices) == (["Nanuq"], ["Cleaver"])


class TestDrNukaVrolyck:
    def test_draws_three_for_a_click_twice_and_is_trashed(self):
        _, runner = runner_turn(Runner(hand=[NUKA]))
        runner.install(NUKA)
        runner.use(NUKA)
        assert (len(runner.hand), runner.clicks, runner.rig) == (3, 2, [NUKA])
        runner.use(NUKA)
        assert (len(runner.hand), runner.heap) == (6, [NUKA])
