from rezzed.cards.vocabulary import (
    ICE,
    REZZED,
    Credits,
    DamageType,
    Derez,
    facts,
    prevent_damage,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import corp_turn_begins, grip, worth
from tests.cards.runs import gets_in, meet, rez_in_run, run_on
from tests.engine.props import (
    agenda,
    asset,
    corp_turn,
    happened,
    log,
    on,
    resource,
    runner_turn,
)

CARDS = ["Cleaver", "Carmen", "Unity", "Mayfly", "Leech"]


class TestATeia:
    def start(self, *hand, **corp):
        return corp_turn(Corp(identity="A Teia", hand=hand, **corp))

    def test_no_third_remote(self):
        corp, _ = self.start("Tithe", roots={"Server 1": ["PAD Campaign"]})
        assert corp.can.install("Tithe", "new")
        corp, _ = self.start("Tithe", ice={"Server 1": ["Ping"], "Server 2": ["Ping"]})
        assert not corp.can.install("Tithe", "new")

    def test_the_first_remote_install_brings_a_free_one_in_another_remote(self):
        corp, _ = self.start(
            "PAD Campaign", "Tithe", "Palisade", ice={"Server 1": ["Ping"], "Server 2": ["Ping"]}
        )
        corp.install("PAD Campaign", "Server 1")
        corp.choose("Tithe")
        assert corp.choices == ["Tithe: Install protecting Server 2"]
        corp.choose("Server 2")
        corp.choose()  # No ice is trashed first.
        assert (corp.ice("Server 2"), corp.credits, corp.clicks) == (["Tithe", "Ping"], 5, 2)
        assert corp.prompt is None

    def test_only_the_first_even_if_it_was_declined(self):
        corp, _ = self.start("Ping", "Tithe", "Palisade")
        corp.install("Ping", "new")
        corp.choose()
        corp.install("Tithe", "new")
        assert corp.prompt is None

    def test_central_installs_do_not_count(self):
        corp, _ = self.start("Ping", "Tithe", "Palisade")
        corp.install("Ping", "HQ")
        assert corp.prompt is None
        corp.install("Tithe", "new")
        assert corp.choices == ["Palisade"]

    def test_only_the_second_card_cannot_be_scored_and_only_this_turn(self):
        first, second = agenda(), agenda()
        corp, runner = self.start(first, second)
        corp.install(first, "new")
        corp.choose(second)
        corp.choose("new")
        corp.advance(first)
        corp.advance(second)
        assert (corp.can.score(first), corp.can.score(second)) == (True, False)
        corp.end_turn()
        runner.end_turn()
        assert corp.can.score(second)

    def test_a_condition_counter_on_a_remotes_ice_does_not_count(self):
        corp, _ = self.start("Oversight AI", "Tithe", ice={"Server 1": ["Ping"]})
        corp.play("Oversight AI")
        corp.choose("Ping")
        assert (corp.card("Ping").rezzed, corp.prompt) == (True, None)

    def test_tatu_bolas_swap_counts_and_the_credits_come_after(self):
        corp, _ = meet_and_pass_tatu_bola(
            "Server 1", identity="A Teia", hand=["Tithe", "PAD Campaign"]
        )
        corp.choose("Tithe")
        assert (corp.choices, corp.credits) == (["PAD Campaign", "Tatu-Bola"], 5)
        corp.choose("PAD Campaign")
        corp.choose("new")
        assert (corp.root("Server 2"), corp.credits) == (["PAD Campaign"], 9)


class TestFujiiAssetRetrieval:
    FUJII = "Fujii Asset Retrieval"

    def test_scoring_it_does_2_net_damage(self):
        corp, runner = corp_turn(
            Corp(roots={"Server 1": [card(self.FUJII, advancement=5)]}), grip(3)
        )
        corp.score(self.FUJII)
        assert (len(runner.hand), runner.hand_size) == (1, 5)

    def test_so_does_stealing_it_even_from_archives(self):
        _, runner = runner_turn(Corp(archives=[self.FUJII]), grip(3))
        runner.run("Archives")
        runner.steal()
        assert (len(runner.hand), runner.points) == (1, 3)

    def test_a_winning_steal_comes_before_the_damage(self):
        _, runner = runner_turn(Corp(hand=[self.FUJII]), Runner(score_area=worth(4)))
        runner.run("HQ")
        runner.steal()
        assert runner.won == "agenda_points"

    def test_other_agendas_do_none(self):
        _, runner = runner_turn(Corp(score_area=[self.FUJII], hand=[agenda()]), grip(3))
        runner.run("HQ")
        runner.steal()
        assert len(runner.hand) == 3


class TestFrontCompany:
    FRONT = "Front Company"

    def start(self, hand=("Sure Gamble",) * 5, **corp):
        roots = {"Server 1": [rezzed(self.FRONT)], "Server 2": ["PAD Campaign"]}
        return runner_turn(Corp(roots=roots, **corp), Runner(hand=hand))

    def test_is_rezzed_only_in_the_corps_turn(self):
        corp, runner = corp_turn(Corp(roots={"Server 1": [self.FRONT]}))
        assert corp.can.rez(self.FRONT)
        corp.end_turn()
        runner.run("Server 1")
        assert not corp.can.rez(self.FRONT)

    def test_each_turns_first_run_must_be_on_a_central(self):
        corp, runner = self.start(ice={"HQ": [rezzed("Palisade")]})
        assert (runner.can.run("Server 1"), runner.can.run("Server 2")) == (False, False)
        runner.run("HQ")
        runner.finish_run()
        assert (runner.can.run("Server 2"), len(runner.hand)) == (True, 5)
        runner.end_turn()
        corp.end_turn()
        assert not runner.can.run("Server 2")

    def test_run_events_are_bound_too(self):
        _, runner = self.start(hand=["Overclock"])
        runner.play("Overclock")
        assert runner.choices == ["Archives", "HQ", "R&D"]

    def test_the_first_run_on_archives_does_2_net_damage(self):
        _, runner = self.start()
        for server, left in (("HQ", 5), ("Archives", 3), ("Archives", 3)):
            runner.run(server)
            assert len(runner.hand) == left
            runner.finish_run()

    def test_not_behind_ice(self):
        _, runner = self.start(ice={"Server 1": ["Tithe"]})
        runner.run("Archives")
        assert len(runner.hand) == 5


class TestAttini:
    def test_each_subroutine_costs_2_credits_or_a_card(self):
        _, runner = meet("Attini", Corp(score_area=worth(2)), grip(5, credits=7))
        runner.accept()
        runner.decline()
        runner.accept()
        assert (runner.credits, len(runner.hand), gets_in(runner)) == (3, 4, True)

    def test_at_threat_3_nothing_can_be_paid_even_to_prevent_the_damage(self):
        shield = resource(prevent_damage(Credits(1), 1, DamageType.NET))
        _, runner = meet(
            "Attini", Corp(score_area=worth(3), bad_publicity=2), grip(5, rig=[shield])
        )
        runner.finish_run()
        assert (runner.credits, len(runner.hand)) == (5, 2)

    def test_credits_can_be_spent_before_and_after(self):
        _, runner = meet(
            "Attini",
            Corp(score_area=worth(3), deck=["PAD Campaign"]),
            grip(5, rig=["Buzzsaw"], credits=11),
        )
        runner.use("Buzzsaw", "boost")
        runner.use("Buzzsaw", "boost")
        runner.trash()
        assert (runner.credits, len(runner.hand)) == (1, 2)


class TestPhoneutria:
    def test_does_2_net_damage_and_then_tags_a_grip_of_4(self):
        for size, tags in ((6, 1), (5, 0)):
            _, runner = meet("Phoneutria", grip(size))
            assert gets_in(runner)
            assert (len(runner.hand), runner.tags) == (size - 2, tags)

    def test_not_while_unrezzed_or_for_passing_other_ice(self):
        ice = {"HQ": ["Phoneutria"], "R&D": [rezzed("Phoneutria")]}
        _, runner = runner_turn(Corp(ice=ice), grip(5))
        runner.run("HQ")
        runner.finish_run()
        assert runner.tags == 0


def meet_and_pass_tatu_bola(server, **corp):
    corp, runner = runner_turn(
        Corp(ice={server: [rezzed("Tatu-Bola"), "Ping"]}, **corp), Runner(rig=["Cleaver"])
    )
    runner.run(server)
    runner.use("Cleaver", "break")
    runner.leave_encounter()
    return corp, runner


class TestTatuBola:
    def test_ends_the_run(self):
        corp, runner = meet("Tatu-Bola", Corp(hand=["Tithe"]))
        assert (gets_in(runner), corp.prompt) == (False, None)

    def test_once_passed_it_swaps_with_ice_in_hq_for_4_credits(self):
        corp, runner = meet_and_pass_tatu_bola("R&D", hand=["Tithe", "PAD Campaign"])
        assert corp.choices == ["Tithe"]
        corp.choose("Tithe")
        assert (corp.ice("R&D"), corp.credits) == (["Tithe", "Ping"], 9)
        assert sorted(corp.hand) == ["PAD Campaign", "Tatu-Bola"]
        assert corp.card("Tithe").known_to == {"corp"}
        assert not corp.can.rez("Tithe")
        assert gets_in(runner)

    def test_no_swap_no_credits_and_the_corp_is_asked_even_with_no_ice(self):
        for hand in (["Tithe"], ["Hedge Fund"]):
            corp, _ = meet_and_pass_tatu_bola("R&D", hand=hand)
            corp.choose()
            assert (corp.ice("R&D"), corp.credits) == (["Tatu-Bola", "Ping"], 5)


class TestMindscaping:
    def play(self, tags):
        corp, runner = corp_turn(Corp(hand=["Mindscaping", "Tithe"]), grip(5, tags=tags))
        corp.play("Mindscaping")
        return corp, runner

    def test_gains_4_draws_2_and_puts_a_card_back(self):
        corp, runner = self.play(2)
        corp.choose("Gain 4")
        assert not corp.can.choose()
        corp.choose("Tithe")
        assert (corp.credits, corp.hand, corp.deck[0]) == (7, ["Hedge Fund"] * 2, "Tithe")
        assert len(runner.hand) == 5

    def test_or_does_net_damage_for_up_to_3_tags(self):
        for tags, damage in ((0, 0), (2, 2), (3, 3), (4, 3)):
            corp, runner = self.play(tags)
            corp.choose("net damage")
            assert (len(runner.heap), runner.tags, corp.credits) == (damage, tags, 3)


class TestAdrianSeis:
    ADRIAN = "Adrian Seis"

    def run(self, *bids, server="R&D", **runner):
        corp, runner = runner_turn(
            Corp(roots={"R&D": [rezzed(self.ADRIAN), "Hype Machine"]}, hand=["Tithe"]),
            Runner(**runner),
        )
        runner.run(server)
        for player, bid in zip((corp, runner), bids, strict=False):
            player.choose(bid)
        return corp, runner

    def test_on_different_bids_only_he_is_accessed(self):
        corp, runner = self.run(1, 2)
        runner.finish_run()
        assert (runner.accessed, corp.credits, runner.credits) == ([self.ADRIAN], 4, 3)

    def test_trashing_him_does_not_lift_that_until_the_next_run(self):
        _, runner = self.run(1, 0)
        runner.trash()
        assert (runner.running, runner.accessed) == (None, [self.ADRIAN])
        runner.run("R&D")
        runner.finish_run()
        assert sorted(runner.accessed[1:]) == ["Hedge Fund", "Hype Machine"]

    def test_on_equal_bids_all_but_he_is_accessed_in_that_run(self):
        corp, runner = self.run(0, 0)
        runner.finish_run()
        assert sorted(runner.accessed) == ["Hedge Fund", "Hype Machine"]
        runner.run("R&D")
        corp.choose(0)
        runner.choose(1)
        runner.finish_run()
        assert runner.accessed[2:] == [self.ADRIAN]

    def test_not_on_another_server(self):
        _, runner = self.run(server="HQ")
        assert gets_in(runner)

    def test_hosted_credits_can_be_bid(self):
        _, runner = self.run(0, credits=0, rig=[card("Ghost Runner", credit=1)])
        assert runner.choices == ["0", "1"]

    def test_may_move_when_the_corps_turn_ends(self):
        corp, runner = corp_turn(Corp(roots={"HQ": [rezzed(self.ADRIAN)]}))
        corp.end_turn()
        assert corp.can.decline()
        corp.accept()
        corp.choose("R&D")
        runner.end_turn()
        assert (corp.root("R&D"), corp.prompt) == ([self.ADRIAN], None)


class TestDanielaJorgeInacio:
    DANIELA = "Daniela Jorge Inácio"

    def run(self, size, server="Server 1", is_rezzed=True, **corp):
        daniela = rezzed(self.DANIELA) if is_rezzed else self.DANIELA
        corp.setdefault("roots", {"Server 1": [daniela, "Offworld Office"]})
        return run_on(server, Corp(**corp), Runner(hand=CARDS[:size]))

    def test_trashing_her_also_puts_2_random_cards_under_the_stack(self):
        corp, runner = self.run(5)
        runner.choose(self.DANIELA)
        runner.trash()
        assert (corp.archives, runner.credits, len(runner.hand)) == ([self.DANIELA], 3, 3)
        assert sorted(runner.hand + runner.deck[-2:]) == sorted(CARDS)
        assert [runner.card(each).known_to for each in runner.deck[-2:]] == [set(), set()]
        assert not any(
            title in line for title in CARDS for line in log(runner, runner.side.opponent)
        )

    def test_she_cannot_be_trashed_with_one_card_in_the_grip(self):
        _, runner = self.run(1)
        runner.choose(self.DANIELA)
        assert not runner.can.trash()

    def test_unrezzed_she_costs_nothing_extra(self):
        _, runner = self.run(2, is_rezzed=False)
        runner.choose(self.DANIELA)
        runner.trash()
        runner.steal()
        assert (len(runner.hand), runner.points) == (2, 2)

    def test_stealing_costs_the_same_and_may_be_declined(self):
        for answer, expected in (("Steal", (2, 1)), ("Don’t steal", (0, 3))):
            _, runner = self.run(3)
            runner.choose("Offworld Office")
            runner.choose(answer)
            assert (runner.points, len(runner.hand)) == expected

    def test_that_persists_for_the_run_in_which_she_is_trashed(self):
        _, runner = self.run(3)
        runner.choose(self.DANIELA)
        runner.trash()
        runner.finish_run()
        assert runner.points == 0
        runner.run("Server 1")
        runner.steal()
        assert (runner.points, len(runner.hand)) == (2, 1)

    def test_it_covers_the_cards_of_a_central_but_not_another_server(self):
        for server, stolen in (("HQ", 0), ("R&D", 2)):
            _, runner = self.run(
                1,
                server,
                roots={"HQ": [rezzed(self.DANIELA)]},
                hand=["Offworld Office"],
                deck=["Offworld Office"],
            )
            runner.finish_run()
            assert runner.points == stolen

    def test_other_cards_are_trashed_as_usual(self):
        corp, runner = self.run(0, roots={"Server 1": [rezzed(self.DANIELA), "PAD Campaign"]})
        runner.choose("PAD Campaign")
        runner.trash()
        assert corp.archives == ["PAD Campaign"]


class TestSeeHowTheyRun:
    def test_tags_and_then_the_bids_pick_core_or_net_damage(self):
        for bid, hand_size in ((2, 4), (1, 5)):
            corp, runner = corp_turn(
                Corp(roots={"Server 1": [card("See How They Run", advancement=4)]}), grip(5)
            )
            corp.score("See How They Run")
            assert runner.tags == 1
            corp.choose(1)
            runner.choose(bid)
            assert (len(runner.hand), runner.hand_size) == (4, hand_size)
            assert (corp.credits, runner.credits) == (4, 5 - bid)


class TestSisyphusProtocol:
    def run(self, *ice, rig=(), **corp):
        return run_on(
            "R&D",
            Corp(score_area=["Sisyphus Protocol"], ice={"R&D": ice}, **corp),
            grip(5, rig=rig, credits=20),
        )

    def test_a_credit_repeats_the_encounter_with_a_code_gate(self):
        corp, runner = self.run(rezzed("Whitespace"))
        corp.choose("Pay 1")
        assert (runner.encountering, corp.credits) == ("Whitespace", 4)
        assert gets_in(runner)
        assert (runner.credits, len(happened(runner, facts.IcePassed))) == (14, 1)

    def test_or_a_card_from_hq_with_a_sentry(self):
        corp, runner = self.run(rezzed("Tithe"), hand=["Ping", "Palisade"])
        corp.choose("Trash")
        corp.choose("Ping")
        assert gets_in(runner)
        assert (corp.archives, len(runner.hand), corp.credits) == (["Ping"], 3, 7)

    def test_the_second_encounter_can_end_the_run(self):
        corp, runner = runner_turn(
            Corp(score_area=["Sisyphus Protocol"], ice={"R&D": [rezzed("Whitespace")]}),
            Runner(credits=10),
        )
        runner.run("R&D")
        corp.choose("Pay 1")
        assert not gets_in(runner)

    def test_only_the_first_such_pass_each_turn_even_if_declined(self):
        corp, runner = self.run(rezzed("Tithe"), rezzed("Whitespace"))
        corp.decline()
        assert gets_in(runner)
        runner.run("R&D")
        assert gets_in(runner)

    def test_barriers_and_unrezzed_ice_do_not_count(self):
        corp, runner = self.run("Tithe", rezzed("Palisade"), rezzed("Whitespace"), rig=["Cleaver"])
        runner.use("Cleaver", "break")
        corp.choose("Pay 1")
        assert runner.encountering == "Whitespace"

    def test_a_credit_from_the_same_pass_can_pay(self):
        ice = "Congratulations!"
        corp, runner = meet(
            ice, Corp(score_area=["Sisyphus Protocol"], credits=0), Runner(rig=["Unity"])
        )
        runner.use("Unity", "boost")
        runner.use("Unity", "boost")
        runner.use("Unity", "break")
        runner.leave_encounter()
        corp.choose(ice)
        corp.choose("Pay 1")
        assert (runner.encountering, corp.credits) == (ice, 0)

    def test_needs_a_credit_or_a_card(self):
        _, runner = self.run(rezzed("Whitespace"), credits=0)
        assert gets_in(runner)

    def test_ice_that_the_runner_derezzes_first_is_not_encountered_again(self):
        saboteur = resource(on(facts.IcePassed)(Derez(REZZED & ICE)))
        corp, runner = self.run(rezzed("Whitespace"), rig=[saboteur])
        assert (gets_in(runner), corp.credits) == (True, 5)


class TestCharlotteCacador:
    CHARLOTTE = "Charlotte Caçador"

    def start(self, counters):
        return runner_turn(Corp(roots={"Server 1": [rezzed(self.CHARLOTTE, advancement=counters)]}))

    def test_can_be_advanced_while_unrezzed(self):
        corp, _ = corp_turn(Corp(roots={"Server 1": [self.CHARLOTTE]}))
        corp.advance(self.CHARLOTTE)
        assert corp.card(self.CHARLOTTE).counters("advancement") == 1

    def test_a_counter_may_gain_4_and_draw_as_the_turn_begins(self):
        for answer, expected in (("yes", (9, 2, 1)), ("no", (5, 1, 2))):
            corp, runner = self.start(2)
            runner.end_turn()
            corp.choose(answer)
            left = corp.card(self.CHARLOTTE).counters("advancement")
            assert (corp.credits, len(corp.hand), left) == expected

    def test_trashing_her_with_a_counter_gains_3(self):
        corp, runner = self.start(2)
        runner.run("Server 1")
        corp.wait_for_beat()
        corp.use(self.CHARLOTTE)
        assert (corp.credits, corp.archives) == (8, [self.CHARLOTTE])

    def test_both_need_a_counter(self):
        corp, runner = self.start(0)
        runner.end_turn()
        assert (corp.prompt, corp.credits, corp.can.use(self.CHARLOTTE)) == (None, 5, False)


class TestCohortGuidanceProgram:
    COHORT = "Cohort Guidance Program"

    def turn_begins(self, hand=("Tithe", "Ping"), archives=("Sprint", "Diviner")):
        corp, _ = corp_turn_begins(
            Corp(
                roots={"Server 1": [rezzed(self.COHORT)]},
                ice={"HQ": ["Palisade"]},
                hand=hand,
                archives=[*archives, card("Karunā", faceup=True)],
            )
        )
        return corp

    def test_trashing_from_hq_gains_2_and_draws(self):
        corp = self.turn_begins()
        corp.choose("Trash")
        corp.choose("Ping")
        assert (corp.credits, corp.hand) == (7, ["Tithe", "Hedge Fund", "Hedge Fund"])
        assert (corp.card("Ping").zone, corp.card("Ping").faceup) == ("discard", False)
        assert corp.prompt is None

    def test_or_turning_a_card_faceup_puts_a_counter_on_any_installed_card(self):
        corp = self.turn_begins()
        corp.choose("faceup")
        assert corp.choices == ["Diviner", "Sprint"]
        corp.choose("Sprint")
        corp.choose("Palisade")
        assert (corp.card("Sprint").faceup, corp.card("Diviner").faceup) == (True, False)
        assert (corp.card("Palisade").counters("advancement"), corp.credits) == (1, 5)

    def test_or_neither(self):
        corp = self.turn_begins()
        corp.choose("nothing")
        assert (corp.prompt, corp.credits, len(corp.hand)) == (None, 5, 3)

    def test_each_needs_its_card(self):
        assert not self.turn_begins(hand=()).can.choose("Trash")
        assert not self.turn_begins(archives=()).can.choose("faceup")
        assert self.turn_begins((), ()).prompt is None


class TestBoto:
    def test_is_stronger_at_threat_4(self):
        for threat, strength in ((3, 4), (4, 6)):
            corp, _ = meet("Boto", Runner(score_area=worth(threat)))
            assert corp.card("Boto").strength == strength

    def test_does_2_net_damage_and_either_later_subroutine_can_end_the_run_for_a_card(self):
        for declined in (0, 1):
            corp, runner = meet("Boto", Corp(hand=["Tithe", "Ping"]), grip(5))
            for _ in range(declined):
                corp.decline()
            corp.accept()
            corp.choose("Ping")
            assert (runner.running, len(runner.hand), corp.hand) == (None, 3, ["Tithe"])

    def test_the_run_goes_on_if_no_card_is_trashed(self):
        corp, runner = meet("Boto", Corp(hand=["Tithe"]), grip(5))
        corp.decline()
        corp.decline()
        assert gets_in(runner)
        assert gets_in(meet("Boto", grip(5))[1])


class TestCloudEater:
    ICE = "Cloud Eater"
    RIG = ("Cleaver", "Smartware Distributor", "T400 Memory Diamond")

    def fresh(self):
        corp, runner = rez_in_run(
            self.ICE, "R&D", Corp(ice={"R&D": [self.ICE]}, credits=10), grip(12, rig=self.RIG)
        )
        corp.choose("Cleaver")
        return corp, runner

    def test_trashes_tags_and_damages_and_no_more_if_it_was_rezzed_earlier(self):
        corp, runner = meet(self.ICE, grip(5, rig=self.RIG))
        assert corp.can.choose("Smartware Distributor")
        corp.choose("T400 Memory Diamond")
        assert gets_in(runner)
        assert (len(runner.rig), runner.tags, len(runner.hand)) == (2, 2, 2)

    def test_offers_the_tags_and_damage_even_with_nothing_to_trash(self):
        corp, runner = runner_turn(Corp(ice={"R&D": [self.ICE]}, credits=10), grip(7))
        runner.run("R&D")
        corp.rez(self.ICE)
        runner.go_on()
        runner.choose("2 tags")
        assert runner.tags == 4

    def test_in_the_turn_of_its_rez_the_runner_then_takes_tags_or_damage(self):
        for choice, expected in (("2 tags", (4, 9)), ("3 net", (2, 6))):
            _, runner = self.fresh()
            runner.choose(choice)
            assert gets_in(runner)
            assert (runner.tags, len(runner.hand), len(runner.rig)) == (*expected, 2)

    def test_or_the_corp_trashes_another_card(self):
        corp, runner = self.fresh()
        runner.decline()
        corp.choose("T400 Memory Diamond")
        assert (runner.rig, runner.tags) == (["Smartware Distributor"], 2)

    def test_that_follows_every_encounter_in_that_turn(self):
        corp, runner = self.fresh()
        runner.choose("2 tags")
        runner.finish_run()
        runner.run("R&D")
        corp.choose("T400 Memory Diamond")
        runner.decline()
        assert runner.rig == []

    def test_and_a_bypass(self):
        corp, runner = runner_turn(
            Corp(ice={"R&D": [self.ICE]}, credits=10), Runner(hand=["Inside Job"], rig=["Cleaver"])
        )
        runner.play("Inside Job")
        runner.choose("R&D")
        corp.rez(self.ICE)
        runner.decline()
        assert (runner.rig, runner.tags) == ([], 0)


class TestTributary:
    ICE = "Tributary"

    def start(self, tributary=None):
        ice = {"HQ": [tributary or rezzed(self.ICE)], "R&D": [rezzed("Palisade")]}
        return runner_turn(Corp(ice=ice))

    def test_may_move_outermost_as_the_first_run_begins_and_is_encountered(self):
        corp, runner = self.start()
        runner.run("R&D")
        corp.accept()
        assert (corp.ice("R&D"), corp.ice("HQ")) == ([self.ICE, "Palisade"], [])
        assert runner.can.encounter(self.ICE)

    def test_not_for_a_second_run_or_while_unrezzed(self):
        corp, runner = self.start()
        runner.run("R&D")
        corp.decline()
        runner.finish_run()
        runner.run("R&D")
        assert (corp.prompt, corp.ice("HQ")) == (None, [self.ICE])
        corp, runner = self.start(self.ICE)
        runner.run("R&D")
        assert corp.prompt is None

    def fire(self):
        corp, runner = runner_turn(
            Corp(
                ice={"R&D": [rezzed(self.ICE), rezzed("Palisade")], "HQ": ["Ping"]},
                hand=["Diviner", "PAD Campaign"],
                deck=["Tithe", "Hedge Fund"],
            )
        )
        runner.run("R&D")
        corp.decline()
        runner.encounter(self.ICE)
        return corp, runner

    def test_may_draw_and_install_ice_on_another_server_for_free(self):
        corp, _ = self.fire()
        corp.accept()
        assert corp.choices == ["Diviner", "Tithe"]
        corp.choose("Tithe")
        assert not corp.can.choose("R&D")
        corp.choose("HQ")
        corp.choose()  # No ice is trashed first.
        assert (corp.ice("HQ"), corp.credits) == (["Tithe", "Ping"], 5)

    def test_the_install_does_not_need_the_draw(self):
        corp, _ = self.fire()
        corp.decline()
        assert corp.choices == ["Diviner"]

    def test_all_ice_is_stronger_for_the_rest_of_the_run(self):
        corp, runner = self.fire()
        corp.decline()
        corp.choose()
        ice = [corp.card(each) for each in (self.ICE, "Palisade", "Ping")]
        assert [each.strength for each in ice] == [6, 4, 3]
        runner.finish_run()
        assert [each.strength for each in ice] == [4, 2, 1]


class TestBringThemHome:
    CARD = "Bring Them Home"

    def after(self, target="PAD Campaign", threat=0, size=5, seed=0):
        corp, runner = runner_turn(
            Corp(hand=[self.CARD], roots={"Server 1": [target]}, score_area=worth(threat)),
            Runner(hand=CARDS[:size]),
            seed=seed,
        )
        runner.run("Server 1")
        if target == "PAD Campaign":
            runner.trash()
        runner.finish_run()
        runner.end_turn()
        return corp, runner

    def test_needs_a_steal_or_a_trash(self):
        for target, playable in ((agenda(), True), ("PAD Campaign", True), (asset(), False)):
            assert self.after(target)[0].can.play(self.CARD) == playable

    def test_shows_2_random_cards_puts_them_on_the_stack_and_ends_the_action_phase(self):
        corp, runner = self.after(threat=2)
        corp.play(self.CARD)
        top = runner.deck[:2]
        assert (sorted(runner.hand + top), runner.is_active) == (sorted(CARDS), True)
        (line,) = [each for each in log(corp) if "reveals" in each]
        assert [each for each in CARDS if each in line] == [each for each in CARDS if each in top]

    def test_their_order_is_random_and_neither_player_learns_it(self):
        seen = {}
        for seed in range(16):
            corp, runner = self.after(size=2, seed=seed)
            corp.play(self.CARD)
            seen[runner.deck[0]] = (log(corp), log(runner))
            assert runner.card("Cleaver").known_to == set()
        assert seen["Cleaver"] == seen["Carmen"]

    def test_a_grip_of_one_loses_that_and_leaves_nothing_to_pay_for(self):
        corp, runner = self.after(threat=3, size=1)
        corp.play(self.CARD)
        assert (runner.hand, runner.deck[0], corp.prompt) == ([], "Cleaver", None)

    def test_at_threat_3_two_credits_shuffle_in_a_third(self):
        corp, runner = self.after(threat=3)
        corp.play(self.CARD)
        assert corp.can.decline()
        corp.accept()
        assert (corp.credits, len(runner.hand), len(runner.deck)) == (3, 2, 13)
        assert sum("reveals" in each for each in log(corp)) == 2
        assert any(each.startswith("Runner shuffles") for each in log(corp))
