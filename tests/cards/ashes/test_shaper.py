from rezzed.cards.vocabulary import (
    FACEDOWN_IN_RIG,
    ICEBREAKER,
    IN_GRIP,
    INSTALLED,
    PROGRAM,
    THIS,
    AddToHand,
    ChangeSubtypes,
    Credits,
    Gain,
    Install,
    Sub,
    Target,
    Trash,
    facts,
    paid,
    yours,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, next_turn, wall
from tests.cards.runs import END, gets_in, meet, run_into, run_through
from tests.engine.props import (
    answer,
    corp_turn,
    event,
    hardware,
    ice,
    log,
    net,
    on,
    operation,
    program,
    referee_of,
    resource,
    runner_turn,
)
from tests.table.props import RUNNER, asked, pick
from tests.tables import table_at

GROOVE = "In the Groove"
THERAPY = "Harmony AR Therapy"
TALUT = "Cybertrooper Talut"
CAFE = "Pauleʼs Café"
DIAMOND = "T400 Memory Diamond"


def install_and_meet(title, met, **runner):
    corp, runner = runner_turn(Corp(ice={"R&D": [rezzed(met)]}), Runner(hand=[title], **runner))
    runner.install(title)
    runner.run("R&D")
    runner.encounter(met)
    return corp, runner


class TestLat:
    def end_turn(self, in_grip, in_hq, **runner):
        corp, runner = runner_turn(
            Corp(hand=["Hedge Fund"] * in_hq), grip(in_grip, identity="Lat", **runner)
        )
        runner.end_turn()
        return corp, runner

    def test_may_draw_when_the_hands_are_the_same_size(self):
        for reply, cards in (("yes", 3), ("no", 2)):
            _, runner = self.end_turn(2, 2)
            runner.choose(reply)
            assert len(runner.hand) == cards

    def test_does_nothing_otherwise(self):
        for in_grip in (1, 3):
            corp, runner = self.end_turn(in_grip, 2)
            assert (corp.is_active, len(runner.hand)) == (True, in_grip)

    def test_ignores_the_corps_turn(self):
        corp, runner = corp_turn(Runner(identity="Lat"))
        corp.end_turn()
        assert (runner.is_active, runner.prompt) == (True, None)

    def test_compares_after_discarding_and_keeps_the_card(self):
        corp, runner = self.end_turn(6, 5)
        runner.choose("Sure Gamble")
        runner.accept()
        assert (corp.is_active, len(runner.hand)) == (True, 6)

    def test_safety_first_can_level_the_hands(self):
        _, runner = self.end_turn(1, 2, rig=["Safety First"])
        runner.accept()
        assert len(runner.hand) == 3

    def test_stoneship_can_level_the_hands_after_the_discard(self):
        _, runner = self.end_turn(6, 7, rig=["Stoneship Chart Room"])
        referee = referee_of(runner)
        answer(referee, referee.decision.options[0].key)  # `choose` would pass the next window.
        runner.use("Stoneship Chart Room", "draw")
        runner.accept()
        assert len(runner.hand) == 8


class TestInTheGroove:
    def test_gives_a_card_or_a_credit_for_every_install_this_turn(self):
        corp, runner = runner_turn(Runner(hand=[GROOVE, *["Corroder"] * 3]))
        runner.play(GROOVE)
        runner.install("Corroder")
        runner.choose("Gain")
        runner.install("Corroder")
        runner.choose("Draw")
        assert (runner.credits, runner.hand) == (2, ["Corroder", "Sure Gamble"])
        next_turn(corp, runner)
        runner.install("Corroder")
        assert (runner.prompt, runner.credits) == (None, 0)

    def test_goes_by_the_printed_cost(self):
        _, runner = runner_turn(Runner(hand=[GROOVE, "Fan Site", "Mayfly"], rig=["DZMZ Optimizer"]))
        runner.play(GROOVE)
        runner.install("Fan Site")
        assert runner.prompt is None
        runner.install("Mayfly")
        runner.choose("Gain")
        assert runner.credits == 6

    def test_a_facedown_card_has_no_cost(self):
        hide = event(Install(Target(1, IN_GRIP), to=FACEDOWN_IN_RIG))
        _, runner = runner_turn(Runner(hand=[GROOVE, hide, "Cleaver"]))
        runner.play(GROOVE)
        runner.play(hide)
        runner.choose("Cleaver")
        assert (runner.rig, runner.prompt) == (["Cleaver"], None)

    def test_must_be_the_first_click(self):
        _, runner = runner_turn(Runner(hand=[GROOVE]))
        runner.take_credit()
        assert not runner.can.play(GROOVE)


class TestKhusyuk:
    DECK = ("Offworld Office", "Tithe", "Ping", "Palisade", "Whitespace", "Pharos", "Hedge Fund")

    def run(self, *rig, **corp):
        corp, runner = runner_turn(Corp(deck=self.DECK, **corp), Runner(hand=["Khusyuk"], rig=rig))
        runner.play("Khusyuk")
        return corp, runner

    def test_lays_out_a_card_for_each_of_the_named_cost_and_accesses_one(self):
        corp, runner = self.run(
            "Corroder",
            DIAMOND,
            "Cleaver",
            "Fan Site",
            card("Corroder", faceup=False),
            ice={"HQ": [rezzed("Whitespace")]},
        )
        runner.go_on()
        assert runner.choices == [
            "1[credit] (none installed)",
            "2[credit] (2 installed)",
            "3[credit] (1 installed)",
        ]
        runner.choose("2[credit]")
        assert runner.choices == ["Offworld Office", "Tithe"]
        assert corp.card("Tithe").known_to == {"corp", "runner"}
        runner.choose("Offworld Office")
        runner.steal()
        assert (runner.accessed, runner.running, len(corp.deck)) == (["Offworld Office"], None, 6)
        assert corp.card("Tithe").known_to == set()

    def test_lays_out_six_at_most(self):
        _, runner = self.run(*[DIAMOND] * 7)
        runner.choose("2[credit]")
        assert runner.choices == sorted(self.DECK[:6])

    def test_accesses_nothing_with_no_card_of_that_cost(self):
        corp, runner = self.run("Fan Site", roots={"R&D": ["Crisium Grid"]})
        runner.finish_run()
        assert (runner.accessed, len(corp.deck)) == ([], 7)

    def test_does_nothing_if_the_run_fails(self):
        corp, runner = self.run("Corroder", ice={"R&D": [rezzed("Ping")]})
        runner.finish_run()
        assert corp.deck == list(self.DECK)

    def test_a_ban_on_accessing_other_cards_still_holds(self):
        corp, runner = self.run("Corroder", roots={"R&D": [rezzed("Adrian Seis")]})
        corp.choose(1)
        runner.choose(0)
        runner.choose("2[credit]")
        assert any("sets aside Offworld Office" in line for line in log(runner))
        assert (runner.accessed, runner.running, len(corp.deck)) == ([], None, 7)


class TestSpecWork:
    def test_trades_an_installed_program_for_credits_and_cards(self):
        _, runner = runner_turn(Runner(hand=["Spec Work"], rig=["Cleaver", "Mayfly", DIAMOND]))
        runner.play("Spec Work")
        assert runner.choices == ["Cleaver", "Mayfly"]
        runner.choose("Mayfly")
        assert (runner.credits, len(runner.hand), runner.heap) == (8, 2, ["Mayfly", "Spec Work"])

    def test_needs_an_installed_program(self):
        _, runner = runner_turn(Runner(hand=["Spec Work", "Cleaver"], rig=[DIAMOND]))
        assert not runner.can.play("Spec Work")


class TestSupercorridor:
    def test_gives_memory_and_hand_size(self):
        _, runner = runner_turn(Runner(rig=["Supercorridor"]))
        assert (runner.memory_limit, runner.hand_size) == (6, 6)

    def test_may_gain_two_when_credits_are_level(self):
        for reply, credits in (("yes", 7), ("no", 5)):
            _, runner = runner_turn(Runner(rig=["Supercorridor"]))
            runner.end_turn()
            runner.choose(reply)
            assert runner.credits == credits

    def test_ignores_unequal_credits_and_the_corps_turn(self):
        corp, runner = runner_turn(Runner(rig=["Supercorridor"], credits=6))
        runner.end_turn()
        corp.take_credit()
        corp.end_turn()
        assert (runner.is_active, runner.prompt, runner.credits) == (True, None, 6)

    def test_compares_as_it_resolves(self):
        tip = resource(on(facts.TurnEnds, yours)(Gain(1)))
        _, runner = runner_turn(Runner(rig=["Supercorridor", tip], credits=4))
        runner.end_turn()
        runner.accept()
        assert runner.credits == 7

    def test_pays_before_anything_can_upset_the_balance_with_no_order_asked(self):
        _, runner = runner_turn(Runner(identity="Hoshiko Shiro", rig=["Supercorridor"]))
        run_through(runner, "R&D")
        runner.end_turn()
        runner.accept()
        assert runner.credits == 9


class TestGauss:
    def test_is_three_stronger_in_the_turn_it_is_installed(self):
        _, runner = install_and_meet("Gauss", wall(Sub.BARRIER, 2, 4))
        runner.use("Gauss", "break")
        assert (runner.unbroken, runner.credits) == ([END], 2)
        runner.finish_run()
        assert runner.card("Gauss").strength == 4
        runner.end_turn()
        assert runner.card("Gauss").strength == 1

    def test_boosts_by_two_and_breaks_only_barriers(self):
        _, runner = meet(wall(Sub.SENTRY), Runner(rig=["Gauss"]))
        runner.use("Gauss", "boost")
        assert (runner.card("Gauss").strength, runner.credits) == (3, 3)
        assert not runner.can.use("Gauss", "break")

    def test_installing_it_again_does_not_add_up(self):
        recall = event(AddToHand(Target(1, INSTALLED & PROGRAM)))
        _, runner = runner_turn(Runner(hand=["Gauss", recall]))
        runner.install("Gauss")
        runner.play(recall)
        runner.install("Gauss")
        assert runner.card("Gauss").strength == 4


class TestPelangi:
    def test_comes_with_two_counters_and_needs_an_encounter(self):
        _, runner = runner_turn(Runner(hand=["Pelangi"]))
        runner.install("Pelangi")
        assert runner.card("Pelangi").counters("virus") == 2
        assert not runner.can.use("Pelangi")

    def test_adds_a_subtype_for_the_encounter_once_per_turn(self):
        corp, runner = meet("Whitespace", Runner(rig=[card("Pelangi", virus=2), "Cleaver"]))
        runner.use("Pelangi")
        runner.choose("barrier")
        assert corp.card("Whitespace").subtypes == {"code gate", "barrier"}
        assert runner.card("Pelangi").counters("virus") == 1
        assert not runner.can.use("Pelangi")
        runner.use("Cleaver", "break")
        runner.leave_encounter()
        assert corp.card("Whitespace").subtypes == {"code gate"}
        assert gets_in(runner)

    def test_offers_any_subtype_of_ice_and_no_other(self):
        _, runner = meet("Palisade", Runner(rig=[card("Pelangi", virus=1)]))
        runner.use("Pelangi")
        assert "bioroid" in runner.choices
        assert "fracter" not in runner.choices

    def test_needs_a_counter(self):
        _, runner = meet("Palisade", Runner(rig=["Pelangi"]))
        assert not runner.can.use("Pelangi")


class TestRezeki:
    def test_pays_as_only_your_turn_begins(self):
        corp, runner = runner_turn(Runner(rig=["Rezeki"]))
        runner.end_turn()
        assert runner.credits == 5
        corp.end_turn()
        assert runner.credits == 6


class TestTheArtist:
    def test_each_action_can_be_taken_once_per_turn(self):
        corp, runner = runner_turn(
            Runner(rig=["The Artist"], hand=["Cleaver", DIAMOND, "Fan Site"])
        )
        runner.use("The Artist", "earn")
        assert runner.credits == 7
        runner.use("The Artist", "create")
        assert runner.choices == ["Cleaver", DIAMOND]
        runner.choose("Cleaver")
        assert (runner.credits, runner.clicks, runner.rig) == (5, 2, ["The Artist", "Cleaver"])
        assert not runner.can.use("The Artist")
        next_turn(corp, runner)
        assert runner.can.use("The Artist", "earn")


class TestHarmonyARTherapy:
    SIX = ("Cleaver", "Corroder", "Fan Site", "Mayfly", "Sure Gamble", "Unity")

    def test_shuffles_up_to_five_different_cards_into_even_an_empty_stack(self):
        _, runner = runner_turn(Runner(hand=[THERAPY], heap=[*self.SIX, "Cleaver"], deck=[]))
        runner.play(THERAPY)
        assert runner.choices == list(self.SIX)
        assert not runner.can.choose(*self.SIX)
        runner.choose(*self.SIX[:5])
        assert (sorted(runner.deck), sorted(runner.heap)) == (
            list(self.SIX[:5]),
            ["Cleaver", "Unity"],
        )
        assert runner.removed == [THERAPY]

    def test_may_take_fewer(self):
        _, runner = runner_turn(Runner(hand=[THERAPY], heap=self.SIX, deck=[]))
        runner.play(THERAPY)
        runner.choose("Unity")
        assert runner.deck == ["Unity"]

    def test_can_be_played_with_an_empty_heap(self):
        _, runner = runner_turn(Runner(hand=[THERAPY]))
        runner.play(THERAPY)
        assert (runner.removed, runner.heap) == ([THERAPY], [])


class TestAniccam:
    def test_gives_one_memory_and_a_card_for_the_first_event_played(self):
        _, runner = runner_turn(grip(2, rig=["Aniccam"], deck=["Cleaver"] * 3))
        runner.play("Sure Gamble")
        runner.play("Sure Gamble")
        assert (runner.hand, runner.memory_limit) == (["Cleaver"], 5)

    def test_draws_once_for_events_lost_to_damage_in_the_corps_turn(self):
        for lost, drawn in (("Sure Gamble", ["Cleaver"]), ("Mayfly", [])):
            zap = operation(net(2))
            corp, runner = corp_turn(
                Corp(hand=[zap]), Runner(rig=["Aniccam"], hand=[lost] * 2, deck=["Cleaver"] * 3)
            )
            corp.play(zap)
            assert runner.hand == drawn

    def test_ignores_events_that_go_elsewhere(self):
        returning = event(AddToHand(THIS))
        _, runner = runner_turn(Runner(rig=["Aniccam"], hand=[THERAPY, returning]))
        runner.play(THERAPY)
        runner.play(returning)
        assert runner.hand == [returning]

    def test_discarding_is_not_trashing(self):
        _, runner = runner_turn(grip(6, rig=["Aniccam"]))
        runner.end_turn()
        runner.choose("Sure Gamble")
        assert len(runner.hand) == 5


class TestSimulchip:
    def test_gets_a_beat_before_ice_only_if_the_heap_has_a_trojan(self):
        for title, waits in (("Chisel", True), ("Leech", False)):
            runner = Runner(rig=["Simulchip", "Leech"], heap=[title])
            table = table_at(Corp(ice={"HQ": [rezzed("Palisade")]}), runner, turn="runner")
            pick(table, "run", server=-1)
            assert (table.pause is not None) == waits

    def test_delays_the_corps_actions_only_for_clot(self):
        corp = Corp(roots={"Server 1": [card("Offworld Office", advancement=1)]})
        for title, waits in (("Clot", True), ("Leech", False)):
            runner = Runner(rig=["Simulchip", "Leech"], heap=[title])
            table = table_at(corp, runner)
            pick(table, "credit")
            assert (table.pause is not None) == waits

    def test_trashes_a_program_to_install_one_from_the_heap_for_three_less(self):
        _, runner = runner_turn(Runner(rig=["Simulchip", "Mayfly"], heap=["K2CP Turbine", DIAMOND]))
        runner.use("Simulchip")
        assert runner.choices == ["K2CP Turbine", "Mayfly"]
        runner.choose("K2CP Turbine")
        assert (runner.rig, runner.credits, runner.clicks) == (["K2CP Turbine"], 4, 4)

    def test_can_bring_back_the_program_that_it_trashed(self):
        _, runner = runner_turn(Runner(rig=["Simulchip", "Pelangi"]))
        runner.use("Simulchip")
        assert (runner.card("Pelangi").counters("virus"), runner.heap) == (2, ["Simulchip"])

    def test_a_program_trashed_in_an_earlier_turn_does_not_count(self):
        corp, runner = corp_turn(
            Corp(hand=["Retribution"]), Runner(rig=["Simulchip", "Cleaver"], tags=1)
        )
        corp.play("Retribution")
        corp.choose("Cleaver")
        corp.end_turn()
        assert not runner.can.use("Simulchip")

    def test_trashes_no_program_in_a_turn_when_one_was_trashed(self):
        _, runner = runner_turn(Runner(rig=["Simulchip", "Cleaver", "Mayfly"], hand=["Unity"]))
        runner.install("Unity", trash=["Cleaver"])
        runner.use("Simulchip")
        assert runner.rig == ["Mayfly", "Unity", "Cleaver"]

    def test_a_program_that_the_corp_trashed_counts(self):
        _, runner = meet(
            ice(Trash(Target(1, INSTALLED & PROGRAM))), Runner(rig=["Simulchip", "Cleaver"])
        )
        runner.finish_run()
        runner.use("Simulchip")
        assert runner.rig == ["Cleaver"]

    def test_a_program_trashed_from_the_grip_does_not_count(self):
        _, runner = meet("Tithe", Runner(rig=["Simulchip"], hand=["Cleaver"]))
        runner.finish_run()
        assert runner.heap == ["Cleaver"]
        assert not runner.can.use("Simulchip")

    def test_a_facedown_card_was_no_program(self):
        _, runner = runner_turn(
            Runner(rig=["Simulchip", "“Knickknack” O’Brian", card("Cleaver", faceup=False)])
        )
        runner.run("Archives")
        runner.accept()
        runner.choose("Cleaver")
        runner.finish_run()
        assert not runner.can.use("Simulchip")

    def test_a_trashed_program_counts_though_it_never_reached_the_heap(self):
        corp, runner = runner_turn(
            Corp(identity="Skorpios Defense Systems"),
            Runner(rig=["Simulchip", "Mayfly"], hand=["Spec Work"], heap=["Cleaver"]),
        )
        runner.play("Spec Work")
        corp.choose("Mayfly")
        runner.use("Simulchip")
        assert (runner.removed, runner.rig) == (["Mayfly"], ["Cleaver"])

    def after_the_last_click(self, action):
        runner = Runner(rig=["Simulchip", "Fermenter", "Cleaver"], heap=["Leech"], clicks=1)
        table = table_at(Corp(), runner, turn="runner")
        pick(table, action)
        return table

    def test_gets_a_beat_at_the_end_of_a_turn_in_which_a_program_was_trashed(self):
        table = self.after_the_last_click("use:cash_out")
        pick(table, "use:restore")
        pick(table, "card", "fermenter")
        assert asked(table)[0] is not RUNNER

    def test_gets_none_at_the_end_of_another_turn(self):
        assert asked(self.after_the_last_click("credit"))[0] is not RUNNER


class TestCordyceps:
    ICE = (("HQ", ("Ping", "Tithe")), ("Server 1", ("Palisade",)))

    def run(self, server, virus=2, ice=ICE):
        return run_into(server, Corp(ice=dict(ice)), Runner(rig=[card("Cordyceps", virus=virus)]))

    def test_comes_with_two_counters(self):
        _, runner = runner_turn(Runner(hand=["Cordyceps"]))
        runner.install("Cordyceps")
        assert runner.card("Cordyceps").counters("virus") == 2

    def test_swaps_ice_of_that_server_with_any_other_once_per_turn(self):
        corp, runner = self.run("HQ")
        runner.accept()
        assert runner.choices == ["Ping", "Tithe"]
        runner.choose("Ping")
        assert runner.choices == ["Palisade", "Tithe"]
        runner.choose("Palisade")
        assert (corp.ice("HQ"), corp.ice("Server 1")) == (["Palisade", "Tithe"], ["Ping"])
        run_through(runner, "HQ")
        assert runner.card("Cordyceps").counters("virus") == 1

    def test_declining_saves_it_for_a_later_run(self):
        _, runner = self.run("HQ")
        runner.decline()
        runner.run("HQ")
        assert runner.can.accept()

    def test_needs_a_central_server_with_ice_and_a_counter(self):
        for server, virus in (("Server 1", 2), ("Archives", 2), ("HQ", 0)):
            _, runner = self.run(server, virus)
            assert (runner.prompt, runner.running) == (None, None)

    def test_needs_a_second_piece_of_ice(self):
        _, runner = self.run("HQ", ice={"HQ": ["Ping"]})
        assert (runner.prompt, runner.running) == (None, None)


class TestEuler:
    def test_breaks_for_free_in_the_turn_it_is_installed_if_strong_enough(self):
        _, runner = install_and_meet("Euler", wall(Sub.CODE_GATE, 2, 3))
        assert not runner.can.use("Euler", "break_for_free")
        runner.use("Euler", "boost")
        runner.use("Euler", "break_for_free")
        assert (runner.unbroken, runner.credits) == ([END], 2)

    def test_later_breaks_two_for_two_credits(self):
        _, runner = meet(wall(Sub.CODE_GATE, 3), Runner(rig=["Euler"]))
        assert not runner.can.use("Euler", "break_for_free")
        runner.use("Euler", "break_code_gate")
        assert (runner.unbroken, runner.credits) == ([END], 3)

    def test_breaks_no_barrier(self):
        _, runner = install_and_meet("Euler", "Palisade")
        assert not runner.can.use("Euler", "break")


class TestMantle:
    def test_is_not_spent_unasked_while_a_breaker_needs_stealth_credits(self):
        _, runner = meet("Tithe", Runner(rig=["Afterimage", card("Mantle", credit=1)]))
        runner.use("Afterimage", "break")
        assert (runner.prompt, runner.card("Mantle").counters("credit")) == ("Pay 1[credit].", 1)

    def test_pays_for_using_programs_and_hardware(self):
        for kind, usable in ((program, True), (hardware, True), (resource, False)):
            tool = kind(paid(Credits(1), Gain(3)))
            _, runner = runner_turn(Runner(hand=["Mantle"], rig=[tool], credits=1))
            runner.install("Mantle")
            assert runner.can.use(tool) == usable

    def test_does_not_pay_for_installing(self):
        _, runner = runner_turn(Runner(hand=["Mayfly"], rig=[card("Mantle", credit=1)], credits=0))
        assert not runner.can.install("Mayfly")

    def test_refills_each_turn(self):
        corp, runner = meet("Palisade", Runner(rig=[card("Mantle", credit=1), "Cleaver"]))
        runner.use("Cleaver", "break")
        assert (runner.credits, runner.card("Mantle").counters("credit")) == (5, 0)
        runner.finish_run()
        next_turn(corp, runner)
        assert runner.card("Mantle").counters("credit") == 1


class TestPenrose:
    def test_breaks_barriers_only_in_the_turn_it_is_installed_but_stays_a_fracter(self):
        corp, runner = install_and_meet("Penrose", wall(Sub.BARRIER, 2))
        runner.use("Penrose", "break_barrier")
        assert (runner.unbroken, runner.credits) == ([END], 1)
        runner.finish_run()
        next_turn(corp, runner)
        runner.run("R&D")
        assert not runner.can.use("Penrose", "break")
        assert "fracter" in runner.card("Penrose").subtypes

    def test_boosts_only_with_stealth_credits_and_breaks_code_gates(self):
        _, runner = meet(
            wall(Sub.CODE_GATE, 2, 5), Runner(rig=["Penrose", card("Mantle", credit=1)])
        )
        assert not runner.can.use("Penrose", "break")
        runner.use("Penrose", "boost")
        assert not runner.can.use("Penrose", "boost")
        runner.use("Penrose", "break_code_gate")
        assert (runner.unbroken, runner.credits, runner.card("Penrose").strength) == ([END], 4, 5)


class TestCybertrooperTalut:
    def test_gives_a_link(self):
        _, runner = runner_turn(Runner(rig=[TALUT]))
        assert runner.link == 1

    def test_a_new_icebreaker_that_is_no_ai_is_two_stronger_for_the_turn(self):
        _, runner = runner_turn(Runner(rig=[TALUT, "Corroder"], hand=["Cleaver", "Mayfly"]))
        runner.install("Cleaver")
        runner.install("Mayfly")
        assert [runner.card(each).strength for each in ("Cleaver", "Mayfly", "Corroder")] == [
            5,
            1,
            2,
        ]
        runner.end_turn()
        assert runner.card("Cleaver").strength == 3

    def test_becoming_an_ai_later_takes_nothing_away(self):
        matrix = hardware(ChangeSubtypes(ICEBREAKER, gain=(Sub.AI,)))
        _, runner = runner_turn(Runner(rig=[TALUT], hand=["Cleaver", matrix]))
        runner.install("Cleaver")
        runner.install(matrix)
        assert "AI" in runner.card("Cleaver").subtypes
        assert runner.card("Cleaver").strength == 5


class TestPaulesCafe:
    def stocked(self, *titles, **corp):
        regulars = [TALUT, "The Artist", "Fall Guy", "Daeg, First Net-Cat"]
        corp, runner = runner_turn(
            Corp(**corp), Runner(rig=[CAFE, *regulars], hand=titles, credits=10)
        )
        for title in titles:
            runner.use(CAFE, "stock")
            runner.choose(title)
        return corp, runner

    def test_hosts_a_program_or_hardware_faceup_without_installing_it(self):
        _, runner = runner_turn(Runner(rig=[CAFE], hand=["Cleaver", DIAMOND, "Fan Site"]))
        runner.use(CAFE, "stock")
        assert runner.choices == ["Cleaver", DIAMOND]
        runner.choose(DIAMOND)
        hosted = runner.card(DIAMOND)
        assert (hosted.host, hosted.faceup, hosted.installed) == (CAFE, True, False)
        assert (runner.clicks, runner.memory_limit) == (3, 4)

    def test_the_first_install_of_a_turn_is_cheaper_per_unique_connection(self):
        _, runner = self.stocked("Cleaver", "Unity")
        runner.use(CAFE, "serve")
        runner.choose("Cleaver")
        assert (runner.credits, runner.card("Cleaver").host) == (8, None)
        runner.use(CAFE, "serve")
        assert (runner.credits, runner.clicks, runner.card("Unity").installed) == (4, 2, True)

    def test_other_installs_do_not_use_up_the_discount(self):
        _, runner = runner_turn(Runner(rig=[CAFE], hand=[TALUT, "Cleaver"]))
        runner.install(TALUT)
        runner.use(CAFE, "stock")
        runner.choose("Cleaver")
        runner.use(CAFE, "serve")
        assert (runner.credits, runner.card("Cleaver").installed) == (0, True)

    def test_there_is_no_discount_in_the_corps_turn(self):
        _, runner = self.stocked("Cleaver")
        runner.end_turn()
        runner.use(CAFE, "serve")
        assert (runner.is_active, runner.credits) == (False, 6)

    def stocked_with_the_last_click(self, *rig):
        runner = Runner(rig=[CAFE, *rig], hand=["Cleaver"], clicks=1, credits=4)
        table = table_at(Corp(), runner, turn="runner")
        pick(table, "use:stock")
        pick(table, "card")
        return table

    def test_gets_a_beat_before_the_turns_discount_is_lost(self):
        table = self.stocked_with_the_last_click(TALUT)
        pick(table, "use:serve")
        assert table.view(RUNNER).runner.credits == 1

    def test_gets_none_with_no_discount_to_lose(self):
        assert asked(self.stocked_with_the_last_click())[0] is not RUNNER
