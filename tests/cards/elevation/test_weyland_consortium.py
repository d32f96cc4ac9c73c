from rezzed.cards import vocabulary as v
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import corp_turn_begins, next_turn
from tests.cards.runs import END, after_runs_on, gets_in, meet, run_into, run_on
from tests.engine.props import corp_turn, event, free, operation, resource, runner_turn, upgrade

OFFICE = "Offworld Office"
BOOKS = "Off the Books"
HEDGE = "Hedge Fund"
ANTHILL = "Anthill Excavation Contract"
KPI = "Key Performance Indicators"


def bangun(server, grip=3, rig=(), **corp):
    return run_into(
        server, Corp(identity="BANGUN", **corp), Runner(hand=["Sure Gamble"] * grip, rig=rig)
    )


FACEUP = {"Server 1": [card(OFFICE, faceup=True)]}


class TestBangun:
    def test_only_agendas_may_be_installed_faceup_and_they_stay_inactive(self):
        takeover = "Government Takeover"
        corp, _ = corp_turn(Corp(identity="BANGUN", hand=[takeover, "Nico Campaign"]))
        assert not corp.can.install("Nico Campaign", "new", faceup=True)
        assert corp.can.install(takeover, "new")
        corp.install(takeover, "new", faceup=True)
        assert corp.card(takeover).known_to == {"corp", "runner"}
        assert not corp.card(takeover).rezzed
        assert not corp.can.use(takeover)

    def test_a_faceup_agenda_is_advanced_and_scored_as_usual(self):
        corp, _ = corp_turn(Corp(identity="BANGUN", hand=["Hostile Takeover"]))
        corp.install("Hostile Takeover", "new", faceup=True)
        corp.advance("Hostile Takeover", 2)
        corp.score("Hostile Takeover")
        assert (corp.points, corp.credits) == (1, 10)

    def test_accessing_one_costs_two_cards_and_a_tag_before_the_steal(self):
        _, runner = bangun("Server 1", roots=FACEUP)
        assert (len(runner.hand), runner.tags, runner.points) == (1, 1, 0)
        runner.steal()
        assert runner.points == 2

    def test_can_flatline_the_runner_first(self):
        corp, runner = bangun("Server 1", grip=1, roots=FACEUP)
        assert (corp.won, runner.points) == ("flatline", 0)

    def test_ignores_a_facedown_agenda_one_in_archives_and_a_rezzed_asset(self):
        for _, runner in (
            bangun("Server 1", roots={"Server 1": [OFFICE]}),
            bangun("Archives", archives=[card(OFFICE, faceup=True)]),
            bangun("Server 1", roots={"Server 1": [card("Turtlebacks", faceup=True)]}),
        ):
            assert (len(runner.accessed), len(runner.hand), runner.tags) == (1, 3, 0)

    def test_the_damage_is_meat(self):
        _, runner = bangun("Server 1", rig=[card("Plascrete Carapace", power=2)], roots=FACEUP)
        runner.use("Plascrete Carapace")
        runner.use("Plascrete Carapace")
        assert (len(runner.hand), runner.tags) == (3, 1)


class TestTheZwickyGroup:
    @staticmethod
    def start(**corp):
        return corp_turn(Corp(identity="The Zwicky Group", deck=["Tithe"] * 9, **corp))

    def test_draws_for_the_first_operation_to_pay_each_turn(self):
        corp, runner = self.start(hand=[HEDGE] * 3)
        corp.play(HEDGE)
        corp.accept()
        corp.play(HEDGE)
        assert (corp.prompt, corp.hand) == (None, [HEDGE, "Tithe"])
        next_turn(corp, runner)
        corp.play(HEDGE)
        corp.accept()
        assert corp.hand == ["Tithe"] * 3

    def test_an_agenda_counts_and_declining_uses_it_up(self):
        corp, _ = self.start(hand=[HEDGE], roots={"Server 1": [card(OFFICE, advancement=4)]})
        corp.score(OFFICE)
        corp.decline()
        corp.play(HEDGE)
        assert (corp.prompt, corp.hand) == (None, [])

    def test_other_gains_neither_draw_nor_use_it_up(self):
        gift = operation(v.Gain(1, v.RUNNER))
        corp, _ = self.start(
            hand=[HEDGE, gift],
            roots={"Server 1": [rezzed("Regolith Mining License", credit=15)]},
            clicks=4,
        )
        corp.take_credit()
        corp.use("Regolith Mining License")
        corp.play(gift)
        corp.play(HEDGE)
        corp.accept()
        assert corp.hand == ["Tithe"]

    def test_works_in_the_runners_turn_for_an_agenda_that_has_left_the_game(self):
        corp, runner = runner_turn(
            Corp(identity="The Zwicky Group", score_area=["Greenmail"], ice={"HQ": ["Archer"]})
        )
        runner.run("HQ")
        corp.rez("Archer")
        corp.accept()
        assert corp.hand == [HEDGE]


class TestGreenmail:
    def test_gains_2_when_scored(self):
        corp, _ = corp_turn(Corp(roots={"Server 1": [card("Greenmail", advancement=2)]}))
        corp.score("Greenmail")
        assert (corp.credits, corp.points) == (7, 1)

    def test_gains_4_when_it_and_no_other_is_forfeited(self):
        for forfeited, credits in (("Greenmail", 5), (OFFICE, 1)):
            corp, runner = runner_turn(
                Corp(score_area=["Greenmail", OFFICE], ice={"HQ": ["Archer"]})
            )
            runner.run("HQ")
            corp.rez("Archer")
            corp.choose(forfeited)
            assert (corp.credits, corp.removed) == (credits, [forfeited])

    def test_pays_no_one_when_the_runner_steals_or_forfeits_it(self):
        dealer = resource(free(v.Forfeit()))
        corp, runner = runner_turn(Corp(hand=["Greenmail"]), Runner(rig=[dealer]))
        runner.run("HQ")
        runner.steal()
        runner.use(dealer)
        assert (runner.points, corp.credits, runner.credits) == (0, 5, 5)


def books(counters=2, **corp):
    corp, runner = corp_turn(
        Corp(score_area=[card(BOOKS, agenda=counters)], deck=["Hedge Fund", "Tithe"], **corp)
    )
    corp.end_turn()
    return corp, runner


class TestOffTheBooks:
    def test_gets_a_counter_for_each_excess_advancement(self):
        for advancement, counters in ((3, 0), (5, 2)):
            corp, _ = corp_turn(Corp(roots={"Server 1": [card(BOOKS, advancement=advancement)]}))
            corp.score(BOOKS)
            assert corp.card(BOOKS).counters("agenda") == counters

    def test_one_counter_a_turn_finds_a_card_to_show_and_install_for_free(self):
        corp, runner = books(ice={"HQ": ["Pharos"]}, credits=0)
        corp.accept()
        assert not corp.can.choose()
        corp.choose("Tithe")
        assert corp.card("Tithe").known_to == {"corp", "runner"}
        corp.accept()
        corp.choose("HQ")
        corp.choose()
        assert (corp.ice("HQ"), corp.hand) == (["Tithe", "Pharos"], [])
        assert (corp.card(BOOKS).counters("agenda"), runner.is_active) == (1, True)

    def test_a_card_that_is_not_installed_joins_hq_after_the_discard(self):
        corp, runner = books(hand=["Ping"] * 5)
        corp.accept()
        corp.choose("Tithe")
        corp.decline()
        assert (corp.hand, runner.is_active) == ([*["Ping"] * 5, "Tithe"], True)

    def test_an_operation_can_only_go_to_hq(self):
        corp, runner = books()
        corp.accept()
        corp.choose("Hedge Fund")
        assert (corp.hand, runner.is_active) == (["Hedge Fund"], True)

    def test_is_optional_needs_a_counter_and_ignores_the_runners_turn(self):
        corp, runner = books()
        corp.decline()
        runner.end_turn()
        assert (corp.prompt, corp.card(BOOKS).counters("agenda")) == (None, 2)
        corp, runner = books(0)
        assert (corp.prompt, runner.is_active) == (None, True)


class TestAnthillExcavationContract:
    def test_pays_4_and_draws_1_for_two_turns_and_is_then_trashed(self):
        corp, runner = corp_turn(Corp(roots={"Server 1": [ANTHILL]}))
        corp.rez(ANTHILL)
        corp.end_turn()
        assert (corp.credits, corp.card(ANTHILL).counters("credit"), corp.hand) == (2, 8, [])
        runner.end_turn()
        assert (corp.credits, len(corp.hand), corp.archives) == (6, 2, [])
        next_turn(corp, runner)
        assert (corp.credits, len(corp.hand), corp.archives) == (10, 4, [ANTHILL])

    def test_does_nothing_unrezzed(self):
        corp, runner = runner_turn(Corp(roots={"Server 1": [ANTHILL]}))
        runner.end_turn()
        assert (corp.credits, len(corp.hand), corp.archives) == (5, 1, [])


class TestPlutus:
    @staticmethod
    def unrezzed(**corp):
        return corp_turn(Corp(roots={"Server 1": ["Plutus"]}, **corp))[0]

    @staticmethod
    def turn_begins(*archives, others=(), **corp):
        roots = {"Server 1": [rezzed("Plutus")], **dict(others)}
        return corp_turn_begins(Corp(roots=roots, archives=archives, deck=["Ping"] * 5, **corp))[0]

    def test_can_be_rezzed_by_forfeiting_an_agenda(self):
        corp = self.unrezzed(score_area=[OFFICE], hand=[HEDGE] * 3)
        corp.rez("Plutus")
        corp.choose("forfeit")
        assert (corp.card("Plutus").rezzed, corp.points, len(corp.hand)) == (True, 0, 3)

    def test_can_be_rezzed_by_trashing_3_chosen_cards_faceup(self):
        corp = self.unrezzed(score_area=[OFFICE], hand=[HEDGE, "Tithe", "Ping", BOOKS])
        corp.rez("Plutus")
        corp.choose("from HQ")
        assert not corp.can.choose(HEDGE, "Tithe")
        corp.choose(HEDGE, "Tithe", "Ping")
        assert (corp.card("Plutus").rezzed, corp.points, corp.hand) == (True, 2, [BOOKS])
        assert [corp.card(each).faceup for each in corp.archives] == [True] * 3
        assert corp.card(BOOKS).known_to == {"corp"}

    def test_cannot_be_rezzed_with_no_agenda_and_2_cards(self):
        assert not self.unrezzed(hand=[HEDGE] * 2).can.rez("Plutus")

    def test_plays_1_affordable_transaction_from_archives_and_removes_it(self):
        others = ["Government Subsidy", "Sprint", "Tithe"]
        corp = self.turn_begins(HEDGE, card(KPI, faceup=True), *others, hand=["Hansei Review"])
        assert corp.choices == [HEDGE, KPI]
        assert not corp.can.choose(HEDGE, KPI)
        corp.choose(HEDGE)
        assert (corp.credits, corp.clicks, corp.removed) == (9, 3, [HEDGE])
        assert (corp.archives, corp.prompt) == ([KPI, *others], None)

    def test_is_optional(self):
        corp = self.turn_begins(HEDGE)
        corp.choose()
        assert (corp.credits, corp.archives, corp.removed) == (5, [HEDGE], [])

    def test_asks_whatever_a_facedown_card_is(self):
        corp = self.turn_begins("Tithe")
        assert (bool(corp.prompt), corp.choices) == (True, [])

    def test_can_wait_for_the_credit_that_it_needs(self):
        corp = self.turn_begins(HEDGE, others={"Server 2": [rezzed("PAD Campaign")]}, credits=4)
        corp.choose("PAD Campaign")
        corp.choose(HEDGE)
        assert corp.credits == 9

    def test_leaves_alone_a_transaction_from_hq_and_the_runners_turn(self):
        corp, runner = corp_turn(Corp(roots={"Server 1": [rezzed("Plutus")]}, hand=[HEDGE]))
        corp.play(HEDGE)
        corp.end_turn()
        assert (corp.archives, corp.prompt, runner.is_active) == ([HEDGE], None, True)


class TestBiawak:
    @staticmethod
    def approach(**corp):
        return run_on("HQ", Corp(ice={"HQ": ["Biawak"]}, **corp))[0]

    def test_an_agenda_may_pay_for_10_of_the_cost(self):
        for way, left in (("forfeit", (10, 0)), ("14", (0, 2))):
            corp = self.approach(score_area=[OFFICE], credits=14)
            corp.rez("Biawak")
            corp.choose(way)
            assert corp.card("Biawak").rezzed
            assert (corp.credits, corp.points) == left

    def test_needs_the_other_4_before_the_forfeit_pays_anything(self):
        assert not self.approach(score_area=["Greenmail"], credits=3).can.rez("Biawak")
        corp = self.approach(score_area=["Greenmail"], credits=4)
        corp.rez("Biawak")
        assert (corp.credits, corp.points) == (4, 0)

    def test_costs_14_without_an_agenda_and_a_second_does_not_help(self):
        assert not self.approach(credits=13).can.rez("Biawak")
        assert not self.approach(score_area=[OFFICE] * 2, credits=0).can.rez("Biawak")

    def test_takes_credits_from_the_pool_and_from_a_card_with_the_agenda(self):
        """CR 1.16.2e"""
        grid = upgrade(v.CreditSource(v.to(v.Act.REZ), says="For rezzing."))
        corp = self.approach(score_area=[OFFICE], credits=2, roots={"HQ": [rezzed(grid, credit=2)]})
        corp.rez("Biawak")
        assert (corp.card("Biawak").rezzed, corp.credits, corp.points) == (True, 0, 0)

    def test_trashes_a_program_and_a_resource_and_ends_the_run(self):
        rig = ["Cleaver", "Mayfly", "Cookbook", "Verbal Plasticity", "Docklands Pass"]
        corp, runner = meet("Biawak", Runner(rig=rig))
        corp.choose("program")
        assert corp.choices == ["Cleaver", "Mayfly"]
        corp.choose("Cleaver")
        corp.choose("resource")
        assert corp.choices == ["Cookbook", "Verbal Plasticity"]
        corp.choose("Cookbook")
        assert not gets_in(runner)
        assert runner.heap == ["Cleaver", "Cookbook"]

    def test_either_of_the_first_two_can_end_the_run_instead(self):
        for picks, heap in ((["end"], []), (["program", "end"], ["Cleaver"])):
            corp, runner = meet("Biawak", Runner(rig=["Cleaver", "Cookbook"]))
            for pick in picks:
                corp.choose(pick)
            assert (runner.running, runner.heap) == (None, heap)


class TestKessleroid:
    def test_ends_the_run_twice(self):
        _, runner = meet("Kessleroid", Runner(rig=["Corroder"]))
        assert runner.unbroken == [END, END]
        runner.use("Corroder", "break")
        assert not gets_in(runner)

    def test_the_runner_can_trash_it_only_while_it_is_unrezzed(self):
        bomb = event(v.Trash(v.ICE))
        corp, runner = runner_turn(
            Corp(ice={"HQ": [rezzed("Kessleroid"), rezzed("Tithe")], "R&D": ["Kessleroid"]}),
            Runner(hand=[bomb]),
        )
        runner.play(bomb)
        assert (corp.ice("HQ"), corp.ice("R&D")) == (["Kessleroid"], [])

    def test_survives_chisel_and_parasite(self):
        for virus in ("Chisel", "Parasite"):
            corp, runner = meet("Kessleroid", Runner(rig=[card(virus, on="Kessleroid", virus=1)]))
            assert not gets_in(runner)
            assert corp.ice("R&D") == ["Kessleroid"]

    def test_the_corp_can_trash_it(self):
        corp, _ = corp_turn(Corp(ice={"HQ": [rezzed("Kessleroid")]}, hand=["Tithe"]))
        corp.install("Tithe", "HQ", trash=["Kessleroid"])
        assert corp.archives == ["Kessleroid"]


class TestSyailendra:
    @staticmethod
    def encounter(counters):
        return meet(
            rezzed("Syailendra", advancement=counters),
            Corp(roots={"Server 1": [OFFICE], "Server 2": ["PAD Campaign"]}, hand=[BOOKS]),
            Runner(hand=["Sure Gamble"] * 2),
        )

    def test_can_be_advanced_unrezzed(self):
        corp, _ = corp_turn(Corp(ice={"HQ": ["Syailendra"]}))
        corp.advance("Syailendra")
        assert corp.card("Syailendra").counters("advancement") == 1

    def test_with_3_counters_places_1_when_encountered_and_1_by_subroutine(self):
        corp, runner = self.encounter(3)
        assert corp.choices == [OFFICE, "Syailendra"]
        corp.choose(OFFICE)
        assert (corp.card(OFFICE).counters("advancement"), runner.credits) == (1, 5)
        assert corp.prompt is None
        corp.choose("Syailendra")
        assert corp.card("Syailendra").counters("advancement") == 4

    def test_with_2_only_the_subroutines_resolve(self):
        corp, runner = self.encounter(2)
        assert corp.prompt is None
        corp.choose(OFFICE)
        assert gets_in(runner)
        assert corp.card(OFFICE).counters("advancement") == 1
        assert (runner.credits, len(runner.hand), corp.credits) == (3, 1, 5)

    def test_both_counters_are_optional(self):
        corp, runner = self.encounter(3)
        corp.choose()
        corp.choose()
        assert (corp.card(OFFICE).counters("advancement"), runner.credits) == (0, 3)


class TestKeyPerformanceIndicators:
    @staticmethod
    def play(**corp):
        corp, _ = corp_turn(
            Corp(
                hand=[KPI, BOOKS],
                deck=["Tithe", HEDGE],
                ice={"HQ": ["Palisade"]},
                roots={"Server 1": [OFFICE], "Server 2": ["PAD Campaign"]},
                credits=1,
                **corp,
            )
        )
        corp.play(KPI)
        return corp

    def test_gains_2_and_places_a_counter_without_advancing(self):
        corp = self.play(identity="Weyland Consortium: Built to Last")
        corp.choose("gain")
        assert (corp.credits, corp.can.choose("gain"), corp.can.decline()) == (2, False, False)
        corp.choose("advancement")
        assert corp.choices == [OFFICE]
        corp.choose(OFFICE)
        assert (corp.card(OFFICE).counters("advancement"), corp.credits) == (1, 2)
        assert (corp.prompt, corp.archives) == (None, [KPI])

    def test_draws_shuffles_a_card_back_and_installs_the_drawn_ice_for_free(self):
        corp = self.play()
        corp.choose("draw")
        assert (corp.choices, corp.can.choose()) == ([BOOKS, "Tithe"], False)
        corp.choose(BOOKS)
        assert sorted(corp.deck) == [HEDGE, BOOKS]
        corp.choose("install")
        corp.choose("Tithe")
        corp.choose("HQ")
        corp.choose()
        assert (corp.ice("HQ"), corp.credits) == (["Tithe", "Palisade"], 0)
        assert corp.card("Tithe").known_to == {"corp"}

    def test_installs_nothing_but_ice(self):
        corp = self.play()
        corp.choose("install")
        assert (bool(corp.prompt), corp.choices) == (True, [])


class TestMeasuredResponse:
    @staticmethod
    def start(scored=(OFFICE,) * 2, stolen=(), run="Archives", credits=8, rig=()):
        return after_runs_on(
            [run],
            Corp(hand=["Measured Response"], score_area=scored, ice={"HQ": [rezzed("Palisade")]}),
            Runner(hand=["Sure Gamble"] * 5, score_area=stolen, credits=credits, rig=rig),
        )

    def test_does_4_damage_unless_the_runner_pays_8(self):
        for answer, left in (("yes", (0, 5)), ("no", (8, 1))):
            corp, runner = self.start()
            corp.play("Measured Response")
            runner.choose(answer)
            assert (runner.credits, len(runner.hand)) == left

    def test_with_7_credits_the_runner_takes_the_damage_which_is_meat(self):
        corp, runner = self.start(credits=7, rig=[card("Plascrete Carapace", power=1)])
        corp.play("Measured Response")
        runner.use("Plascrete Carapace")
        assert (runner.credits, len(runner.hand)) == (7, 2)

    def test_needs_4_points_in_one_score_area(self):
        corp, _ = self.start(scored=[], stolen=[OFFICE] * 2)
        assert corp.can.play("Measured Response")
        corp, _ = self.start(scored=[OFFICE, "Greenmail"], stolen=[OFFICE])
        assert not corp.can.play("Measured Response")

    def test_needs_a_successful_run_in_the_runners_last_turn(self):
        corp, _ = self.start(run="HQ")
        assert not corp.can.play("Measured Response")
        corp, runner = self.start()
        next_turn(corp, runner)
        assert not corp.can.play("Measured Response")
