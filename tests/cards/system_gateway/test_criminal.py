from rezzed.cards.vocabulary import (
    ASSET,
    HQ,
    ICE,
    PROGRAM,
    UNREZZED,
    AccessCard,
    BreachServer,
    Counter,
    Credits,
    EndTheRun,
    Faction,
    Gain,
    Ice,
    Modifier,
    MoveRunner,
    Place,
    Replacement,
    Resource,
    Stat,
    Subroutine,
    facts,
    for_each,
    paid,
    when,
)
from rezzed.testing import Corp, Runner, card, rezzed, scenario
from tests.cards.runs import run_through
from tests.engine.props import corp_turn, runner_turn

CORP_STATS = {"faction": Faction.NEUTRAL_CORP, "printings": ()}
RUNNER_STATS = {"faction": Faction.NEUTRAL_RUNNER, "printings": (), "cost": 0}
ZAHYA = "Zahya Sadeghi"


class Lure(Ice, title="Lure", cost=0, strength=0, **CORP_STATS):
    access = Subroutine(AccessCard(ASSET))
    end = Subroutine(EndTheRun())


class Detour(Ice, title="Detour", cost=0, strength=0, **CORP_STATS):
    move = Subroutine(MoveRunner(UNREZZED & ICE))


class Rubble(Ice, title="Rubble", cost=9, strength=0, **CORP_STATS):
    discount = Modifier(Stat.REZ_COST, for_each(Counter.ADVANCEMENT, -3))


class SecondLook(Resource, title="Second Look", **RUNNER_STATS):
    again = when(facts.RunSuccessful, phrase="On success")(BreachServer(HQ))


class Audit(Resource, title="Audit", **RUNNER_STATS):
    payout = Replacement(facts.WouldBreach, do=Gain(2), optional=True, says="Gain 2 instead.")


class PetriDish(Resource, title="Petri Dish", **RUNNER_STATS):
    infect = paid(Credits(0), Place(1, Counter.VIRUS, PROGRAM))


class Culture(Resource, title="Culture", **RUNNER_STATS):
    infect = when(facts.Installed, phrase="On an install")(Place(1, Counter.VIRUS, PROGRAM))


class TestZahya:
    def test_gains_a_credit_for_each_access_once_the_run_on_hq_is_over(self):
        _, runner = scenario(
            Corp(hand=["Tithe"] * 3, roots={"HQ": ["Manegarm Skunkworks"]}),
            Runner(identity=ZAHYA, rig=["Docklands Pass"]),
            turn="runner",
        )
        run_through(runner, "HQ")
        assert (runner.running, runner.credits) == (None, 5)
        runner.accept()
        assert runner.credits == 8

    def test_can_be_saved_for_a_later_run_and_works_once_a_turn(self):
        corp, runner = scenario(runner=Runner(identity=ZAHYA), turn="runner")
        run_through(runner, "R&D")
        runner.decline()
        run_through(runner, "R&D")
        runner.accept()
        run_through(runner, "R&D")
        assert (runner.prompt, runner.credits) == (None, 6)
        runner.end_turn()
        corp.end_turn()
        run_through(runner, "R&D")
        runner.accept()
        assert runner.credits == 7

    def test_ignores_archives_and_remotes(self):
        _, runner = scenario(
            Corp(archives=["Tithe"], roots={"Server 1": ["Regolith Mining License"]}),
            Runner(identity=ZAHYA),
            turn="runner",
        )
        for server in ("Archives", "Server 1"):
            run_through(runner, server)
            assert runner.prompt is None
        assert (len(runner.accessed), runner.credits) == (2, 5)

    def test_is_not_used_up_by_a_run_with_no_access(self):
        _, runner = scenario(Corp(hand=[]), Runner(identity=ZAHYA), turn="runner")
        run_through(runner, "HQ")
        run_through(runner, "R&D")
        runner.accept()
        assert runner.credits == 6

    def test_counts_the_same_card_each_time_it_is_accessed(self):
        _, runner = scenario(
            Corp(hand=["Tithe"]),
            Runner(identity=ZAHYA, rig=["Second Look"]),
            turn="runner",
            cards=[SecondLook],
        )
        run_through(runner, "HQ")
        runner.accept()
        assert (runner.accessed, runner.credits) == (["Tithe", "Tithe"], 7)

    def test_counts_an_access_in_a_run_that_fails(self):
        _, runner = scenario(
            Corp(ice={"R&D": [rezzed("Lure")]}, roots={"Server 1": ["Regolith Mining License"]}),
            Runner(identity=ZAHYA),
            turn="runner",
            cards=[Lure],
        )
        run_through(runner, "R&D")
        runner.accept()
        assert (runner.accessed, runner.credits) == (["Regolith Mining License"], 6)

    def test_goes_before_other_triggers_with_no_order_asked(self):
        corp, runner = runner_turn(
            Corp(ice={"R&D": [rezzed("Whitespace")]}),
            Runner(identity=ZAHYA, hand=["Kompromat"], credits=12),
        )
        runner.play("Kompromat")
        runner.finish_run()
        runner.accept()
        assert (runner.credits, corp.prompt is not None) == (8, True)


class TestMutualFavor:
    @staticmethod
    def played(*, after_a_run, credits=5, deck=("Leech", "Cleaver", "Carmen")):
        _, runner = scenario(
            runner=Runner(hand=["Mutual Favor"], deck=deck, credits=credits), turn="runner"
        )
        if after_a_run:
            run_through(runner, "Archives")
        runner.play("Mutual Favor")
        return runner

    def test_shows_an_icebreaker_and_adds_it_to_the_grip(self):
        runner = self.played(after_a_run=False)
        assert runner.choices == ["Carmen", "Cleaver"]
        runner.choose("Cleaver")
        assert (runner.prompt, runner.hand, runner.rig) == (None, ["Cleaver"], [])
        assert runner.card("Cleaver").known_to == {"corp", "runner"}

    def test_after_a_successful_run_may_install_it_at_its_usual_price(self):
        runner = self.played(after_a_run=True)
        runner.choose("Carmen")
        runner.accept()
        assert (runner.rig, runner.hand, runner.credits, runner.clicks) == (["Carmen"], [], 2, 2)

    def test_adds_it_to_the_grip_if_the_install_is_declined(self):
        runner = self.played(after_a_run=True)
        runner.choose("Cleaver")
        runner.decline()
        assert (runner.rig, runner.hand, runner.credits) == ([], ["Cleaver"], 5)

    def test_adds_it_to_the_grip_if_it_costs_too_much(self):
        runner = self.played(after_a_run=True, credits=2)
        runner.choose("Cleaver")
        assert (runner.prompt, runner.rig, runner.hand) == (None, [], ["Cleaver"])

    def test_a_failed_run_does_not_allow_the_install(self):
        _, runner = scenario(runner=Runner(hand=["Mutual Favor"], deck=["Cleaver"]), turn="runner")
        runner.run("HQ")
        runner.jack_out()
        runner.play("Mutual Favor")
        runner.choose("Cleaver")
        assert (runner.prompt, runner.hand) == (None, ["Cleaver"])

    def test_with_no_icebreaker_to_find_it_still_asks_and_shuffles(self):
        deck = ["Leech", "Botulus", "Fermenter", "Cookbook", "Conduit", "Jailbreak"]
        runner = self.played(after_a_run=True, deck=deck)
        assert runner.prompt is not None
        runner.choose()
        assert (runner.prompt, runner.hand, sorted(runner.deck)) == (None, [], sorted(deck))
        assert runner.deck != deck


class TestTreadLightly:
    @staticmethod
    def run_on(server, corp, cards=()):
        corp, runner = scenario(corp, Runner(hand=["Tread Lightly"]), turn="runner", cards=cards)
        runner.play("Tread Lightly")
        runner.choose(server)
        return corp, runner

    def test_every_ice_costs_three_more_to_rez_but_an_asset_does_not(self):
        corp, _ = self.run_on(
            "Server 1",
            Corp(
                credits=20,
                ice={"Server 1": ["Whitespace"]},
                roots={"Server 1": ["Regolith Mining License"]},
            ),
        )
        corp.rez("Regolith Mining License")
        assert corp.credits == 18
        corp.rez("Whitespace")
        assert corp.credits == 13

    def test_taxes_the_second_ice_as_it_did_the_first(self):
        corp, _ = self.run_on("HQ", Corp(credits=20, ice={"HQ": ["Rubble", "Palisade"]}), [Rubble])
        corp.rez("Rubble")
        corp.rez("Palisade")
        assert corp.credits == 20 - 12 - 6

    def test_lasts_for_that_run_only(self):
        corp, runner = self.run_on("HQ", Corp(credits=5, ice={"HQ": ["Palisade"]}))
        assert not corp.can.rez("Palisade")
        runner.finish_run()
        runner.run("HQ")
        corp.rez("Palisade")
        assert corp.credits == 2

    def test_a_discount_comes_off_the_raised_cost(self):
        corp, _ = self.run_on("HQ", Corp(ice={"HQ": [card("Rubble", advancement=4)]}), [Rubble])
        corp.rez("Rubble")
        assert corp.credits == 5


class TestDocklandsPass:
    def test_adds_an_access_to_only_the_first_breach_of_hq_each_turn(self):
        corp, runner = scenario(
            Corp(hand=["Tithe"] * 3), Runner(rig=["Docklands Pass"]), turn="runner"
        )
        run_through(runner, "R&D")
        assert runner.accessed == ["Hedge Fund"]
        run_through(runner, "HQ")
        assert runner.accessed.count("Tithe") == 2
        run_through(runner, "HQ")
        assert runner.accessed.count("Tithe") == 3
        runner.end_turn()
        corp.end_turn()
        run_through(runner, "HQ")
        assert len(runner.accessed) == 2

    def test_counts_a_breach_from_before_it_was_installed(self):
        _, runner = scenario(
            Corp(hand=["Tithe"] * 3), Runner(hand=["Docklands Pass"]), turn="runner"
        )
        run_through(runner, "HQ")
        runner.install("Docklands Pass")
        run_through(runner, "HQ")
        assert len(runner.accessed) == 2

    def test_a_replaced_breach_does_not_count(self):
        _, runner = scenario(
            Corp(hand=["Tithe"] * 3),
            Runner(rig=["Docklands Pass", "Audit"]),
            turn="runner",
            cards=[Audit],
        )
        runner.run("HQ")
        runner.accept()
        assert runner.accessed == []
        runner.run("HQ")
        runner.decline()
        runner.finish_run()
        assert len(runner.accessed) == 2

    def test_adds_to_jailbreak(self):
        _, runner = scenario(
            Corp(hand=["Tithe"] * 4),
            Runner(rig=["Docklands Pass"], hand=["Jailbreak"]),
            turn="runner",
        )
        runner.play("Jailbreak")
        runner.choose("HQ")
        runner.finish_run()
        assert len(runner.accessed) == 3

    def test_is_kept_for_a_later_run_when_security_testing_pays(self):
        corp, runner = corp_turn(
            Corp(hand=["Tithe"] * 3), Runner(rig=["Docklands Pass", "Security Testing"])
        )
        corp.end_turn()
        runner.accept()
        runner.choose("HQ")
        run_through(runner, "HQ")
        assert (runner.credits, runner.accessed) == (7, [])
        run_through(runner, "HQ")
        assert len(runner.accessed) == 2


class TestPennyshaver:
    def test_adds_memory_and_replaces_another_console(self):
        _, runner = scenario(runner=Runner(hand=["Pennyshaver"], rig=["Carnivore"]), turn="runner")
        runner.install("Pennyshaver")
        assert (runner.rig, runner.memory_limit) == (["Pennyshaver"], 5)

    def test_stores_a_credit_for_each_successful_run_on_any_server(self):
        _, runner = scenario(
            Corp(ice={"HQ": [rezzed("Palisade")], "Server 1": ["Tithe"]}),
            Runner(rig=["Pennyshaver"]),
            turn="runner",
        )
        for server in ("Archives", "Server 1", "HQ"):
            run_through(runner, server)
        assert (runner.card("Pennyshaver").counters("credit"), runner.credits) == (2, 5)

    def test_a_click_takes_all_that_it_holds_and_one_more(self):
        _, runner = scenario(runner=Runner(rig=[card("Pennyshaver", credit=3)]), turn="runner")
        runner.use("Pennyshaver")
        assert (runner.card("Pennyshaver").counters("credit"), runner.credits) == (0, 9)
        runner.use("Pennyshaver")
        assert (runner.credits, runner.clicks, runner.rig) == (10, 2, ["Pennyshaver"])


class TestCarmen:
    def test_is_two_cheaper_after_a_successful_run_and_no_other_card_is(self):
        _, runner = scenario(runner=Runner(hand=["Carmen", "Cleaver"], credits=10), turn="runner")
        run_through(runner, "Archives")
        runner.install("Carmen")
        assert runner.credits == 7
        runner.install("Cleaver")
        assert runner.credits == 4

    def test_is_full_price_after_a_failed_run_or_a_success_last_turn(self):
        corp, runner = scenario(runner=Runner(hand=["Carmen"]), turn="runner")
        run_through(runner, "Archives")
        runner.end_turn()
        corp.end_turn()
        runner.run("HQ")
        runner.jack_out()
        runner.install("Carmen")
        assert runner.credits == 0

    def test_pays_two_for_three_strength_and_one_for_a_sentry_subroutine(self):
        _, runner = scenario(
            Corp(ice={"HQ": [rezzed("Karunā")]}), Runner(rig=["Carmen"]), turn="runner"
        )
        runner.run("HQ")
        runner.encounter("Karunā")
        assert not runner.can.use("Carmen", "break")
        runner.use("Carmen", "boost")
        assert (runner.card("Carmen").strength, runner.credits) == (5, 3)
        runner.use("Carmen", "break")
        runner.choose("jack out")
        assert (len(runner.unbroken), runner.credits) == (1, 2)

    def test_cannot_break_a_barrier(self):
        _, runner = scenario(
            Corp(ice={"HQ": [rezzed("Palisade")]}), Runner(rig=["Carmen"]), turn="runner"
        )
        runner.run("HQ")
        assert not runner.can.use("Carmen", "break")


class TestMarjanah:
    def test_breaks_for_two_until_a_run_succeeds_and_then_for_one(self):
        _, runner = scenario(
            Corp(ice={"HQ": [rezzed("Palisade")]}),
            Runner(rig=["Marjanah"], credits=10),
            turn="runner",
        )
        for boosted, broken in ((9, 7), (6, 5)):
            runner.run("HQ")
            runner.encounter("Palisade")
            assert not runner.can.use("Marjanah", "break")
            runner.use("Marjanah", "boost")
            assert (runner.card("Marjanah").strength, runner.credits) == (2, boosted)
            runner.use("Marjanah", "break")
            assert (runner.unbroken, runner.credits) == ([], broken)
            runner.finish_run()

    def test_breaks_one_subroutine_and_a_failed_run_earns_no_discount(self):
        _, runner = scenario(
            Corp(ice={"HQ": [rezzed("Pharos")]}),
            Runner(rig=["Marjanah"], credits=10),
            turn="runner",
        )
        run_through(runner, "HQ")
        runner.run("HQ")
        runner.encounter("Pharos")
        for _ in range(4):
            runner.use("Marjanah", "boost")
        runner.use("Marjanah", "break")
        runner.choose("tag")
        assert (len(runner.unbroken), runner.credits) == (2, 4)

    def test_cannot_break_a_sentry(self):
        _, runner = scenario(
            Corp(ice={"HQ": [rezzed("Tithe")]}), Runner(rig=["Marjanah"]), turn="runner"
        )
        runner.run("HQ")
        runner.encounter("Tithe")
        assert not runner.can.use("Marjanah", "break")


class TestTranquilizer:
    def test_copies_that_will_derez_nothing_need_no_order(self):
        corp, runner = scenario(
            Corp(ice={"HQ": [rezzed("Tithe"), rezzed("Ping")]}),
            Runner(
                rig=[card("Tranquilizer", on="Tithe", virus=1), card("Tranquilizer", on="Ping")]
            ),
        )
        corp.end_turn()
        assert runner.prompt is None

    def test_goes_only_on_ice_and_derezzes_just_its_host_at_the_third_counter(self):
        corp, runner = scenario(
            Corp(ice={"HQ": [rezzed("Tithe"), rezzed("Palisade")]}),
            Runner(hand=["Tranquilizer"]),
            turn="runner",
        )
        assert not runner.can.install("Tranquilizer")
        runner.install("Tranquilizer", on="Tithe")
        tranquilizer = runner.card("Tranquilizer")
        for counters in (1, 2):
            runner.end_turn()
            assert (tranquilizer.counters("virus"), corp.card("Tithe").rezzed) == (counters, True)
            corp.end_turn()
        assert (corp.card("Tithe").rezzed, corp.card("Palisade").rezzed) == (False, True)
        assert (tranquilizer.host, tranquilizer.counters("virus")) == ("Tithe", 3)

    def test_ice_that_is_rezzed_again_stays_so_until_the_next_runner_turn(self):
        corp, runner = scenario(
            Corp(ice={"HQ": ["Palisade"]}),
            Runner(rig=[card("Tranquilizer", on="Palisade", virus=3)]),
            turn="runner",
        )
        runner.run("HQ")
        corp.rez("Palisade")
        runner.finish_run()
        runner.end_turn()
        assert corp.card("Palisade").rezzed
        corp.end_turn()
        assert not corp.card("Palisade").rezzed

    def test_a_third_counter_in_the_middle_of_a_turn_derezzes_nothing(self):
        corp, runner = scenario(
            Corp(ice={"HQ": [rezzed("Tithe")]}),
            Runner(rig=[card("Tranquilizer", on="Tithe", virus=2), "Petri Dish"]),
            turn="runner",
            cards=[PetriDish],
        )
        runner.use("Petri Dish")
        assert runner.card("Tranquilizer").counters("virus") == 3
        assert corp.card("Tithe").rezzed

    def test_the_order_of_install_triggers_decides_whether_it_derezzes_at_once(self):
        for second, still_rezzed in (("Cookbook", False), ("Tranquilizer", True)):
            corp, runner = scenario(
                Corp(ice={"HQ": [rezzed("Tithe")]}),
                Runner(rig=["Cookbook", "Culture"], hand=["Tranquilizer"]),
                turn="runner",
                cards=[Culture],
            )
            runner.install("Tranquilizer", on="Tithe")
            runner.choose("Culture")
            runner.choose(second)
            runner.accept()
            assert runner.card("Tranquilizer").counters("virus") == 3
            assert corp.card("Tithe").rezzed is still_rezzed

    def test_on_unrezzed_ice_the_order_is_not_asked(self):
        _, runner = scenario(
            Corp(ice={"HQ": ["Tithe"]}),
            Runner(rig=["Cookbook"], hand=["Tranquilizer"]),
            turn="runner",
        )
        runner.install("Tranquilizer", on="Tithe")
        runner.accept()
        assert runner.card("Tranquilizer").counters("virus") == 2

    def test_is_not_ordered_among_other_triggers_until_it_could_derez(self):
        corp, runner = corp_turn(
            Corp(ice={"HQ": [rezzed("Tithe")]}),
            Runner(identity="MuslihaT", rig=[card("Tranquilizer", on="Tithe", virus=1)]),
        )
        corp.end_turn()
        runner.choose()
        assert (runner.prompt, runner.card("Tranquilizer").counters("virus")) == (None, 2)


class TestRedTeam:
    def test_holds_twelve_and_pays_three_for_a_success_before_the_breach(self):
        _, runner = scenario(runner=Runner(hand=["Red Team"]), turn="runner")
        runner.install("Red Team")
        runner.use("Red Team")
        runner.choose("R&D")
        assert (runner.card("Red Team").counters("credit"), runner.credits) == (12, 0)
        runner.go_on()
        assert (runner.accessing, runner.clicks) == ("Hedge Fund", 2)
        assert (runner.card("Red Team").counters("credit"), runner.credits) == (9, 3)

    def test_offers_only_centrals_with_no_run_this_turn_even_a_failed_or_earlier_one(self):
        corp, runner = scenario(
            Corp(ice={"HQ": [rezzed("Palisade")], "Server 1": ["Tithe"]}),
            Runner(hand=["Red Team"]),
            turn="runner",
        )
        run_through(runner, "HQ")
        runner.install("Red Team")
        runner.use("Red Team")
        assert runner.choices == ["Archives", "R&D"]
        runner.choose("Archives")
        runner.finish_run()
        runner.end_turn()
        corp.end_turn()
        runner.use("Red Team")
        assert runner.choices == ["Archives", "HQ", "R&D"]

    def test_pays_nothing_for_a_failed_run_or_one_that_it_did_not_make(self):
        _, runner = scenario(
            Corp(ice={"HQ": [rezzed("Palisade")]}),
            Runner(rig=[card("Red Team", credit=12)]),
            turn="runner",
        )
        runner.use("Red Team")
        runner.choose("HQ")
        runner.finish_run()
        run_through(runner, "R&D")
        assert runner.credits == 5

    def test_is_trashed_with_its_last_credits_and_the_run_goes_on(self):
        _, runner = scenario(runner=Runner(rig=[card("Red Team", credit=3)]), turn="runner")
        runner.use("Red Team")
        runner.choose("R&D")
        runner.go_on()
        assert (runner.credits, runner.heap, runner.accessing) == (8, ["Red Team"], "Hedge Fund")

    def test_pays_nothing_if_it_is_trashed_during_the_run(self):
        _, runner = scenario(
            Corp(ice={"R&D": [rezzed("Ansel 1.0")]}),
            Runner(rig=[card("Red Team", credit=12)]),
            turn="runner",
        )
        runner.use("Red Team")
        runner.choose("R&D")
        runner.finish_run()
        assert (runner.heap, runner.accessed, runner.credits) == (["Red Team"], ["Hedge Fund"], 5)

    def test_a_run_that_moves_counts_against_the_server_where_it_began(self):
        _, runner = scenario(
            Corp(ice={"Archives": [rezzed("Detour")], "HQ": ["Tithe"]}, hand=["Palisade"]),
            Runner(rig=[card("Red Team", credit=12)]),
            turn="runner",
            cards=[Detour],
        )
        run_through(runner, "Archives")
        assert runner.accessed == ["Palisade"]
        runner.use("Red Team")
        assert runner.choices == ["HQ", "R&D"]

    def test_its_own_run_pays_after_moving_only_to_a_server_that_it_could_have_chosen(self):
        for server, credits in (("HQ", 8), ("R&D", 5), ("Server 1", 5)):
            _, runner = scenario(
                Corp(ice={"Archives": [rezzed("Detour")], server: ["Tithe"]}),
                Runner(rig=[card("Red Team", credit=12)]),
                turn="runner",
                cards=[Detour],
            )
            run_through(runner, "R&D")
            runner.use("Red Team")
            runner.choose("Archives")
            runner.finish_run()
            assert runner.credits == credits

    def test_sneakdoor_betas_run_counts_against_archives(self):
        _, runner = runner_turn(
            Corp(hand=["Tithe"]), Runner(rig=[card("Red Team", credit=12), "Sneakdoor Beta"])
        )
        runner.use("Sneakdoor Beta")
        runner.finish_run()
        runner.use("Red Team")
        assert (runner.accessed, runner.choices) == (["Tithe"], ["HQ", "R&D"])

    def test_is_loaded_with_no_order_asked_among_other_triggers(self):
        _, runner = runner_turn(Runner(identity="Topan", hand=["Red Team", "Sure Gamble"]))
        runner.use("Topan")
        runner.choose("Red Team")
        assert (runner.prompt, runner.card("Red Team").counters("credit")) == (None, 12)
