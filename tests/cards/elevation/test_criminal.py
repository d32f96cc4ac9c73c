from rezzed.cards.vocabulary import (
    CORP,
    HARDWARE,
    UNREZZED,
    AddToHand,
    Gain,
    Lose,
    Order,
    Rez,
    Target,
    facts,
)
from rezzed.testing import Corp, Runner, rezzed
from tests.cards.positions import runner_turn_begins
from tests.cards.runs import gets_in, meet, rez_in_run, run_on
from tests.engine.props import corp_turn, event, log, on, operation, resource, runner_turn

BAZ = "Barry “Baz” Wong"
MAGLECTRIC = "Maglectric Rapid (748 Mod)"
WARD = "Fransofia Ward"
MARKET = "Open Market"


class TestBarryBazWong:
    def after_a_rez(self, *hand, credits=5):
        return rez_in_run(
            "Palisade",
            "HQ",
            Corp(ice={"HQ": ["Palisade"], "R&D": ["Palisade"]}, credits=10),
            Runner(identity=BAZ, hand=hand, credits=credits),
        )

    def test_installs_one_resource_or_hardware_at_its_cost(self):
        _, runner = self.after_a_rez("Pennyshaver", "Fan Site", "Corroder", "Sure Gamble")
        assert runner.choices == ["Fan Site", "Pennyshaver"]
        assert not runner.can.choose("Fan Site", "Pennyshaver")
        runner.choose("Pennyshaver")
        assert (runner.rig, runner.credits, runner.clicks) == (["Pennyshaver"], 2, 3)
        assert runner.prompt is None

    def test_may_be_declined_and_works_for_each_rez(self):
        corp, runner = self.after_a_rez("Fan Site")
        runner.choose()
        runner.finish_run()
        assert runner.rig == []
        runner.run("R&D")
        corp.rez(corp.card("Palisade", "R&D"))
        runner.choose("Fan Site")
        assert runner.rig == ["Fan Site"]

    def test_asks_even_if_nothing_can_be_paid_for(self):
        _, runner = self.after_a_rez("Pennyshaver", credits=2)
        assert runner.prompt is not None
        assert runner.choices == []

    def test_works_in_the_corps_turn(self):
        order = operation(Rez(Target(1, UNREZZED)))
        corp, runner = corp_turn(
            Corp(hand=[order], ice={"HQ": ["Palisade"]}), Runner(identity=BAZ, hand=["Fan Site"])
        )
        corp.play(order)
        corp.choose("Palisade")
        runner.choose("Fan Site")
        assert runner.rig == ["Fan Site"]

    def test_an_asset_does_not_count(self):
        corp, runner = corp_turn(
            Corp(roots={"Server 1": ["PAD Campaign"]}), Runner(identity=BAZ, hand=["Fan Site"])
        )
        corp.rez("PAD Campaign")
        assert runner.prompt is None


class TestMuslihaT:
    def turn_with(self, *deck):
        return runner_turn_begins(Runner(identity="MuslihaT", deck=deck))

    def test_takes_an_icebreaker_or_a_run_event_and_shows_it(self):
        for title in ("Corroder", "Jailbreak"):
            corp, runner = self.turn_with(title, "Cleaver")
            assert runner.choices == [title]
            runner.choose(title)
            assert (runner.hand, runner.deck, runner.clicks) == ([title], ["Cleaver"], 4)
            assert any(f"reveals {title}" in line for line in log(corp))

    def test_may_leave_it_there_unshown(self):
        _, runner = self.turn_with("Corroder")
        runner.choose()
        assert (runner.hand, runner.card("Corroder").known_to) == ([], {"runner"})

    def test_only_sees_any_other_card_and_the_corp_cannot_tell(self):
        declined, runner = self.turn_with("Corroder", "Cleaver")
        runner.choose()
        for title in ("Sure Gamble", "Leech"):
            corp, runner = self.turn_with(title, "Cleaver")
            assert (runner.choices, runner.card(title).known_to) == ([], {"runner"})
            runner.choose()
            assert (runner.hand, log(corp)) == ([], log(declined))

    def test_does_nothing_with_an_empty_stack(self):
        _, runner = self.turn_with()
        assert (runner.is_active, runner.prompt) == (True, None)

    def test_does_nothing_as_the_corps_turn_begins(self):
        _, runner = runner_turn(Runner(identity="MuslihaT", deck=["Corroder"]))
        runner.end_turn()
        assert (runner.prompt, runner.card("Corroder").known_to) == (None, set())


class TestCleanGetaway:
    def start(self, server):
        _, runner = runner_turn(
            Corp(ice={"HQ": [rezzed("Palisade")]}, roots={"Server 1": ["PAD Campaign"]}),
            Runner(hand=["Clean Getaway"]),
        )
        runner.play("Clean Getaway")
        assert runner.choices == ["Archives", "HQ", "R&D", "Server 1"]
        runner.choose(server)
        return runner

    def test_pays_six_in_time_for_the_breach(self):
        runner = self.start("Server 1")
        assert runner.credits == 2
        runner.go_on()
        assert (runner.accessing, runner.credits) == ("PAD Campaign", 8)

    def test_pays_nothing_for_a_failed_run_or_a_later_one(self):
        runner = self.start("HQ")
        runner.finish_run()
        runner.run("R&D")
        runner.finish_run()
        assert runner.credits == 2


class TestLieLow:
    def played(self, tags):
        _, runner = runner_turn(Runner(hand=["Lie Low"], tags=tags))
        runner.play("Lie Low")
        return runner

    def test_draws_four_for_two_clicks(self):
        runner = self.played(tags=1)
        runner.choose("draw")
        assert (len(runner.hand), runner.tags, runner.clicks, runner.credits) == (4, 1, 2, 4)

    def test_or_removes_as_many_as_two_tags(self):
        for amount in (0, 1, 2):
            runner = self.played(tags=3)
            runner.choose("remove")
            assert runner.choices == ["0", "1", "2"]
            runner.choose(amount)
            assert (runner.hand, runner.tags) == ([], 3 - amount)

    def test_need_not_draw_when_untagged(self):
        runner = self.played(tags=0)
        runner.choose("remove")
        assert (runner.hand, runner.prompt) == ([], None)

    def test_cannot_be_played_with_the_last_click(self):
        _, runner = runner_turn(Runner(hand=["Lie Low"], clicks=1))
        assert not runner.can.play("Lie Low")


class TestMaintenanceAccess:
    def played(self, corp, *rig):
        corp, runner = runner_turn(corp, Runner(hand=["Maintenance Access"], rig=rig))
        runner.play("Maintenance Access")
        return corp, runner

    def test_ends_as_a_successful_run_on_hq_without_meeting_its_ice(self):
        _, runner = self.played(
            Corp(hand=["Tithe"], archives=["Ping"], ice={"HQ": [rezzed("Palisade")]}), "Detente"
        )
        assert (runner.running, runner.clicks) == ("Archives", 2)
        runner.decline()
        assert runner.running == "HQ"
        runner.finish_run()
        assert runner.accessed == ["Tithe"]

    def test_approaches_hq(self):
        _, runner = self.played(Corp(hand=["Tithe"], roots={"HQ": [rezzed("Manegarm Skunkworks")]}))
        runner.decline()
        runner.go_on()
        assert (runner.running, runner.accessed) == (None, [])

    def test_never_approaches_archives(self):
        _, runner = self.played(
            Corp(hand=["Tithe"], roots={"Archives": [rezzed("Manegarm Skunkworks")]})
        )
        runner.finish_run()
        assert runner.accessed == ["Tithe"]

    def test_must_get_past_the_ice_of_archives(self):
        _, runner = self.played(Corp(hand=["Tithe"], ice={"Archives": [rezzed("Palisade")]}))
        assert not gets_in(runner)

    def test_does_nothing_for_a_later_run(self):
        _, runner = self.played(Corp(hand=["Tithe"], archives=["Ping"]))
        runner.finish_run()
        runner.run("Archives")
        runner.finish_run()
        assert runner.accessed == ["Tithe", "Ping"]


class TestTransferOfWealth:
    def played(self, corp, *rig):
        corp, runner = runner_turn(corp, Runner(hand=["Transfer of Wealth"], rig=rig))
        runner.play("Transfer of Wealth")
        return corp, runner

    def test_drains_three_for_six_and_a_tag_and_still_breaches(self):
        corp, runner = self.played(Corp(hand=["Tithe"]))
        runner.finish_run()
        assert (corp.credits, runner.credits, runner.tags) == (2, 11, 1)
        assert runner.accessed == ["Tithe"]

    def test_pays_only_for_what_the_corp_had(self):
        for credits in (0, 2):
            corp, runner = self.played(Corp(credits=credits))
            runner.finish_run()
            assert (corp.credits, runner.credits, runner.tags) == (0, 5 + 2 * credits, 1)

    def test_other_losses_in_the_run_do_not_count(self):
        corp, runner = self.played(Corp(), resource(on(facts.RunBegins)(Lose(4, CORP))))
        runner.finish_run()
        assert (corp.credits, runner.credits) == (0, 7)

    def test_credits_that_the_tag_earns_the_corp_come_after_the_loss(self):
        corp, runner = self.played(Corp(identity="NBN: Reality Plus", credits=1))
        corp.choose("gain")
        runner.finish_run()
        assert (corp.credits, runner.credits) == (2, 7)

    def test_a_failed_run_does_nothing(self):
        corp, runner = self.played(Corp(ice={"HQ": [rezzed("Palisade")]}))
        runner.finish_run()
        assert (corp.credits, runner.credits, runner.tags) == (5, 5, 0)


class TestDetente:
    def run_hq(self, runner):
        runner.run("HQ")
        runner.accept()
        runner.finish_run()

    def holding_two(self, corp=None, *hand):
        """It is the Runner's turn, and Detente hosts both of the cards that HQ has had."""
        corp, runner = runner_turn(
            corp or Corp(hand=["Tithe"], deck=["Tithe"] * 5), Runner(rig=["Detente"], hand=hand)
        )
        self.run_hq(runner)
        runner.end_turn()
        corp.end_turn()
        self.run_hq(runner)
        assert corp.hand == []
        return corp, runner

    def test_gives_memory_and_is_a_console(self):
        _, runner = runner_turn(Runner(rig=["Detente"], hand=["Pennyshaver"]))
        assert runner.memory_limit == 5
        runner.install("Pennyshaver")
        assert runner.heap == ["Detente"]

    def test_hosts_a_card_faceup_before_the_breach(self):
        corp, runner = runner_turn(Corp(hand=["Offworld Office"]), Runner(rig=["Detente"]))
        self.run_hq(runner)
        agenda = corp.card("Offworld Office")
        assert (agenda.host, agenda.faceup, agenda.installed) == ("Detente", True, False)
        assert (corp.hand, runner.accessed, runner.points) == ([], [], 0)

    def test_the_card_is_random(self):
        left = set()
        for seed in range(8):
            corp, runner = runner_turn(
                Corp(hand=["Tithe", "Ping"]), Runner(rig=["Detente"]), seed=seed
            )
            self.run_hq(runner)
            left.add(tuple(corp.hand))
        assert left == {("Tithe",), ("Ping",)}

    def test_a_hosted_card_is_inactive(self):
        corp, runner = runner_turn(Corp(hand=["PAD Campaign"]), Runner(rig=["Detente"]))
        self.run_hq(runner)
        runner.end_turn()
        assert (corp.credits, corp.card("PAD Campaign").rezzed) == (5, False)

    def test_only_the_turns_first_success_on_hq_counts_even_if_declined(self):
        corp, runner = runner_turn(Corp(hand=["Tithe"]), Runner(rig=["Detente"]))
        runner.run("R&D")
        runner.finish_run()
        runner.run("HQ")
        runner.decline()
        runner.finish_run()
        runner.run("HQ")
        runner.finish_run()
        assert corp.hand == ["Tithe"]

    def test_a_success_before_it_was_installed_was_the_first(self):
        corp, runner = runner_turn(Corp(hand=["Tithe"]), Runner(hand=["Detente"]))
        runner.run("HQ")
        runner.finish_run()
        runner.install("Detente")
        runner.run("HQ")
        runner.finish_run()
        assert corp.hand == ["Tithe"]

    def test_the_runner_returns_two_cards_for_an_access_with_no_run(self):
        corp, runner = self.holding_two(
            Corp(hand=["Hostile Takeover"], deck=["Hostile Takeover"] * 5)
        )
        runner.use("Detente")
        assert (corp.hand, runner.clicks) == (["Hostile Takeover"] * 2, 2)
        runner.accept()
        assert runner.running is None
        runner.steal()
        assert (corp.hand, runner.points, runner.prompt) == (["Hostile Takeover"], 1, None)

    def test_the_access_may_be_declined(self):
        corp, runner = self.holding_two()
        runner.use("Detente")
        runner.decline()
        assert (corp.hand, runner.accessed) == (["Tithe"] * 2, [])

    def test_the_corp_can_use_it_and_the_runner_gets_the_access(self):
        corp, runner = self.holding_two()
        runner.end_turn()
        corp.use("Detente")
        assert (corp.hand, corp.clicks) == (["Tithe"] * 3, 2)
        runner.accept()
        runner.leave()
        assert (runner.accessed, runner.prompt) == (["Tithe"], None)

    def test_whoever_uses_it_picks_the_two_cards(self):
        corp, runner = self.holding_two(
            Corp(hand=["Tithe"], deck=["Ping", "Palisade", "Hedge Fund"])
        )
        runner.end_turn()
        corp.end_turn()
        self.run_hq(runner)
        assert runner.can.use("Detente")
        runner.end_turn()
        corp.use("Detente")
        assert corp.choices == ["Palisade", "Ping", "Tithe"]
        assert not corp.can.choose("Ping")
        corp.choose("Ping", "Palisade")
        assert sorted(corp.hand) == ["Hedge Fund", "Palisade", "Ping"]

    def test_one_hosted_card_is_not_enough(self):
        corp, runner = runner_turn(Corp(hand=["Tithe"]), Runner(rig=["Detente"]))
        self.run_hq(runner)
        assert not runner.can.use("Detente")
        runner.end_turn()
        assert not corp.can.use("Detente")

    def test_hosted_cards_are_trashed_when_it_leaves(self):
        """CR 1.13.13"""
        recall = event(AddToHand(HARDWARE))
        corp, runner = self.holding_two(None, recall)
        runner.play(recall)
        assert (corp.archives, runner.hand) == (["Tithe"] * 2, ["Detente"])
        assert corp.card("Tithe", "discard").faceup

    def test_its_access_can_lead_to_an_encounter_with_no_run(self):
        """CR 6.1.4"""
        corp, runner = self.holding_two(
            Corp(hand=["Ganked!"], deck=["Ganked!"] * 5, ice={"HQ": ["Palisade"]}, credits=9)
        )
        runner.run("HQ")
        corp.rez("Palisade")
        runner.finish_run()
        runner.use("Detente")
        runner.accept()
        corp.accept()
        assert (runner.encountering, runner.running) == ("Palisade", None)
        runner.leave_encounter()
        assert (runner.encountering, corp.archives) == (None, ["Ganked!"])


class TestMaglectricRapid748Mod:
    def start(self, server):
        return run_on(
            server,
            Corp(
                ice={"Server 1": [rezzed("Palisade"), "Tithe"]},
                roots={"Server 1": [rezzed("PAD Campaign")]},
            ),
            Runner(rig=[MAGLECTRIC]),
        )

    def test_is_trashed_to_derez_any_one_rezzed_card(self):
        corp, runner = self.start("HQ")
        runner.accept()
        assert (runner.choices, runner.heap) == (["PAD Campaign", "Palisade"], [MAGLECTRIC])
        runner.choose("PAD Campaign")
        assert (corp.card("PAD Campaign").rezzed, corp.card("Palisade").rezzed) == (False, True)

    def test_may_be_kept_for_a_later_run(self):
        corp, runner = self.start("HQ")
        runner.decline()
        runner.finish_run()
        assert (runner.rig, corp.card("Palisade").rezzed) == ([MAGLECTRIC], True)
        runner.run("HQ")
        assert runner.can.accept()

    def test_needs_the_run_to_be_on_hq(self):
        _, runner = self.start("R&D")
        assert not runner.can.accept()

    def test_needs_the_run_to_succeed(self):
        _, runner = runner_turn(Corp(ice={"HQ": [rezzed("Palisade")]}), Runner(rig=[MAGLECTRIC]))
        runner.run("HQ")
        assert not runner.can.accept()


class TestSangKancil:
    def test_breaks_code_gate_subroutines_one_at_a_time(self):
        _, runner = meet("Whitespace", Runner(rig=["Sang Kancil"]))
        runner.use("Sang Kancil", "break")
        runner.choose("lose")
        assert (runner.credits, len(runner.unbroken)) == (4, 1)

    def test_does_not_break_a_barrier(self):
        _, runner = meet("Palisade", Runner(rig=["Sang Kancil"]))
        assert not runner.can.use("Sang Kancil", "break")

    def boost_price(self, runner):
        runner.encounter("Whitespace")
        before = runner.credits
        runner.use("Sang Kancil", "boost")
        assert runner.card("Sang Kancil").strength == 4
        return before - runner.credits

    def start(self, *hand):
        _, runner = runner_turn(
            Corp(ice={"R&D": [rezzed("Whitespace")]}),
            Runner(rig=["Sang Kancil"], hand=hand, credits=10),
        )
        return runner

    def test_boosts_for_one_credit_during_a_run_event(self):
        runner = self.start("Jailbreak")
        runner.play("Jailbreak")
        runner.choose("R&D")
        assert self.boost_price(runner) == 1

    def test_boosts_for_three_with_run_events_only_in_the_grip_and_the_heap(self):
        runner = self.start("Jailbreak", "Jailbreak")
        runner.play("Jailbreak")
        runner.choose("HQ")
        runner.finish_run()
        runner.run("R&D")
        assert self.boost_price(runner) == 3

    def test_another_active_event_is_no_help(self):
        runner = self.start("Employee Strike")
        runner.play("Employee Strike")
        runner.run("R&D")
        assert self.boost_price(runner) == 3


class TestFransofiaWard:
    def test_only_ice_costs_more_to_rez(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": ["Palisade"]}, roots={"Server 1": ["PAD Campaign"]}, credits=10),
            Runner(rig=[WARD]),
        )
        runner.run("HQ")
        corp.rez("PAD Campaign")
        assert corp.credits == 8
        corp.rez("Palisade")
        assert corp.credits == 4

    def test_is_trashed_to_bypass_against_fifteen_credits(self):
        _, runner = meet("Tollbooth", Corp(credits=15), Runner(rig=[WARD]))
        runner.accept()
        assert gets_in(runner)
        assert (runner.heap, runner.credits) == ([WARD], 5)

    def test_may_be_kept(self):
        _, runner = meet("Palisade", Corp(credits=15), Runner(rig=[WARD]))
        runner.decline()
        assert not gets_in(runner)
        assert runner.rig == [WARD]

    def test_fourteen_credits_after_the_rez_are_too_few(self):
        corp, runner = runner_turn(Corp(ice={"R&D": ["Palisade"]}, credits=18), Runner(rig=[WARD]))
        runner.run("R&D")
        corp.rez("Palisade")
        assert not gets_in(runner)

    def test_is_ordered_among_other_triggers_only_against_a_rich_corp(self):
        for credits, choices in ((14, 0), (15, 2)):
            other = resource(on(facts.EncounterBegins)(Lose(1, CORP)))
            _, runner = meet("Palisade", Corp(credits=credits), Runner(rig=[WARD, other]))
            assert len(runner.choices) == choices

    def test_waits_for_the_others_against_a_corp_that_may_yet_get_rich(self):
        gift = resource(on(facts.EncounterBegins, order=Order.INTERACTIVE)(Gain(1, CORP)))
        _, runner = meet("Palisade", Corp(credits=14), Runner(rig=[WARD, gift]))
        runner.accept()
        assert gets_in(runner)


class TestOpenMarket:
    def test_pays_six_credits_one_a_turn_and_is_then_trashed(self):
        roomy = Corp(identity="Haas-Bioroid: Precision Design")
        corp, runner = runner_turn(roomy, Runner(hand=[MARKET]))
        runner.install(MARKET)
        for taken in range(6):
            assert (runner.credits, runner.card(MARKET).counters("credit")) == (
                3 + taken,
                6 - taken,
            )
            runner.end_turn()
            corp.end_turn()
        assert (runner.credits, runner.heap) == (9, [MARKET])

    def penniless(self, *hand):
        _, runner = runner_turn(Runner(hand=[MARKET, *hand], credits=2))
        runner.install(MARKET)
        return runner

    def test_pays_for_connections_and_jobs_and_is_trashed_once_spent(self):
        runner = self.penniless("Red Team", "Underdome Irregulars")
        runner.install("Red Team")
        assert runner.card(MARKET).counters("credit") == 1
        runner.install("Underdome Irregulars")
        assert (runner.rig, runner.heap) == (["Red Team", "Underdome Irregulars"], [MARKET])

    def test_its_loading_is_not_ordered_among_other_triggers(self):
        _, runner = runner_turn(Runner(identity="Topan", hand=[MARKET, "Sure Gamble"]))
        runner.use("Topan")
        runner.choose(MARKET)
        assert (runner.prompt, runner.card(MARKET).counters("credit")) == (None, 6)

    def test_pays_for_nothing_else(self):
        runner = self.penniless("Daily Casts", "Corroder", "Sure Gamble")
        assert not runner.can.install("Daily Casts")
        assert not runner.can.install("Corroder")
        assert not runner.can.play("Sure Gamble")
