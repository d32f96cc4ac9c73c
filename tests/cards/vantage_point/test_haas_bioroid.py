from rezzed.cards.vocabulary import (
    Gain,
    GainClicks,
    Sub,
    double,
    facts,
)
from rezzed.testing import Corp, Runner, card, rezzed, scenario
from tests.cards.positions import power
from tests.cards.runs import END, gets_in, meet, rez_in_run, run_on
from tests.engine.props import (
    corp_turn,
    event,
    free,
    gains,
    happened,
    log,
    operation,
    resource,
    runner_turn,
)


class TestMeliesCityLuxuryLine:
    LINE = "Méliès City Luxury Line"

    def trying_to_steal(self, clicks):
        return run_on("R&D", Corp(deck=[self.LINE]), Runner(clicks=clicks))[1]

    def test_stealing_takes_a_click_and_gives_none(self):
        runner = self.trying_to_steal(4)
        runner.steal()
        assert (runner.points, runner.clicks) == (3, 2)

    def test_the_runner_may_keep_the_click(self):
        runner = self.trying_to_steal(4)
        runner.leave()
        assert (runner.points, runner.clicks) == (0, 3)

    def test_is_safe_on_the_last_click(self):
        runner = self.trying_to_steal(1)
        assert not runner.can.steal()
        runner.leave()
        assert (runner.points, runner.running) == (0, None)

    def test_scoring_gives_a_click(self):
        corp, _ = corp_turn(Corp(roots={"Server 1": [card(self.LINE, advancement=5)]}))
        corp.score(self.LINE)
        assert (corp.points, corp.clicks) == (3, 4)


class TestSynchrocyclotron:
    DOUBLE = operation(double(), Gain(1), subtypes=(Sub.DOUBLE,))

    def start(self, placed=rezzed, **corp):
        hand = [self.DOUBLE] * 3 + ["Hedge Fund"]
        return corp_turn(Corp(roots={"Server 1": [placed("Synchrocyclotron")]}, hand=hand, **corp))

    def test_only_the_first_double_of_each_turn_is_cheaper(self):
        corp, runner = self.start(clicks=4)
        corp.play(self.DOUBLE)
        assert corp.clicks == 3
        corp.play(self.DOUBLE)
        assert corp.clicks == 1
        corp.end_turn()
        runner.end_turn()
        corp.play(self.DOUBLE)
        assert corp.clicks == 2

    def test_other_operations_neither_get_it_nor_use_it_up(self):
        corp, _ = self.start()
        corp.play("Hedge Fund")
        corp.play(self.DOUBLE)
        assert corp.clicks == 1

    def test_a_double_can_be_played_with_the_last_click(self):
        corp, _ = self.start(clicks=1)
        assert corp.can.play(self.DOUBLE)

    def test_a_double_played_before_the_rez_was_the_first(self):
        corp, _ = self.start(card, clicks=5)
        corp.play(self.DOUBLE)
        corp.rez("Synchrocyclotron")
        corp.play(self.DOUBLE)
        assert corp.clicks == 1

    def test_double_events_are_no_cheaper(self):
        slow = event(double(), Gain(1), subtypes=(Sub.DOUBLE,))
        _, runner = runner_turn(
            Corp(roots={"Server 1": [rezzed("Synchrocyclotron")]}), Runner(hand=[slow])
        )
        runner.play(slow)
        assert runner.clicks == 2


class TestAnsel20:
    def test_two_clicks_break_two_subroutines(self):
        corp, runner = meet("Ansel 2.0", Runner(rig=["Cleaver"]))
        assert not corp.can.use("Ansel 2.0")
        runner.use("Ansel 2.0")
        assert not runner.can.choose("Trash", "heap", "End the run")
        runner.choose("Trash", "End the run")
        assert (runner.clicks, len(runner.unbroken)) == (1, 2)
        assert not runner.can.use("Ansel 2.0")
        assert gets_in(runner)
        assert runner.rig == ["Cleaver"]

    def test_trashes_removes_installs_and_ends_the_run(self):
        corp, runner = meet(
            "Ansel 2.0",
            Corp(hand=["Tithe", "Hedge Fund"], archives=["PAD Campaign"]),
            Runner(rig=["Cleaver", "Pennyshaver"], heap=["Sure Gamble"]),
        )
        corp.choose("Cleaver")
        assert corp.choices == ["Cleaver", "Sure Gamble"]
        corp.choose("Cleaver")
        assert corp.choices == ["PAD Campaign", "Tithe"]
        corp.choose("PAD Campaign")
        corp.choose("new")
        assert (runner.rig, runner.heap, runner.removed) == (
            ["Pennyshaver"],
            ["Sure Gamble"],
            ["Cleaver"],
        )
        assert corp.root("Server 1") == ["PAD Campaign"]
        assert not gets_in(runner)

    def test_the_install_is_optional(self):
        corp, runner = meet("Ansel 2.0", Corp(hand=["Tithe"]))
        corp.choose()
        assert (corp.hand, runner.running) == (["Tithe"], None)


class TestReverb:
    def left_after_rez(self, **corp):
        ice = {"R&D": ["Reverb"], "HQ": corp.pop("others", [])}
        corp, _ = rez_in_run("Reverb", "R&D", Corp(ice=ice, **corp))
        return corp.credits

    def test_alone_it_costs_four(self):
        assert self.left_after_rez() == 1

    def test_only_other_unrezzed_ice_counts(self):
        others = ["Tithe", "Palisade", rezzed("Whitespace")]
        roots = {"Server 1": ["PAD Campaign"]}
        assert self.left_after_rez(others=others, roots=roots, hand=["Tithe"]) == 3

    def test_never_costs_less_than_nothing(self):
        assert self.left_after_rez(others=["Tithe"] * 6, credits=0) == 0

    def test_ends_the_run_twice(self):
        _, runner = meet("Reverb")
        assert runner.unbroken == [END, END]
        assert not gets_in(runner)


class TestSleipnir:
    def test_draws_and_shuffles_in_a_card_from_hq(self):
        corp, runner = meet("Sleipnir", Corp(deck=["Tithe", "Palisade"], archives=["Diviner"]))
        corp.accept()
        assert corp.choices == ["Diviner", "Tithe"]
        corp.choose("Tithe")
        assert (corp.hand, sorted(corp.deck)) == ([], ["Palisade", "Tithe"])
        assert not gets_in(runner)

    def test_shuffles_in_a_card_from_archives(self):
        corp, _ = meet("Sleipnir", Corp(deck=["Tithe"], archives=["Diviner"]))
        corp.decline()
        corp.choose("Diviner")
        assert (corp.archives, sorted(corp.deck)) == ([], ["Diviner", "Tithe"])

    def test_declining_both_leaves_rnd_unshuffled(self):
        deck = ["Tithe", "Palisade", "Diviner", "Whitespace", "Hedge Fund", "Ping"]
        corp, _ = meet("Sleipnir", Corp(deck=deck, hand=["Tithe"]))
        corp.decline()
        corp.choose()
        assert (corp.hand, corp.deck) == (["Tithe"], deck)


class TestVertigo:
    def test_takes_a_click_and_with_one_left_the_runner_can_steal(self):
        _, runner = meet("Vertigo", Corp(deck=["Offworld Office"]), Runner(clicks=3))
        runner.steal()
        assert (runner.clicks, runner.points) == (1, 2)

    def test_with_no_clicks_nothing_can_be_stolen(self):
        _, runner = meet("Vertigo", Corp(deck=["Offworld Office"]), Runner(clicks=2))
        runner.go_on()
        assert (runner.accessing, runner.can.steal()) == ("Offworld Office", False)

    def test_nothing_can_be_trashed_until_the_run_is_over(self):
        coffee = resource(free(GainClicks(2)))
        corp = Corp(deck=["PAD Campaign"], roots={"Server 1": ["PAD Campaign"]})
        _, runner = meet("Vertigo", corp, Runner(clicks=1, rig=[coffee]))
        runner.leave_encounter()
        runner.use(coffee)
        assert not runner.can.trash()
        runner.finish_run()
        runner.run("Server 1")
        assert runner.can.trash()

    def test_does_nothing_unrezzed(self):
        _, runner = runner_turn(
            Corp(ice={"R&D": ["Vertigo"]}, deck=["Offworld Office"]), Runner(clicks=1)
        )
        runner.run("R&D")
        assert runner.can.steal()


class TestCaveatEmptor:
    def played(self, mode):
        corp, runner = scenario(Corp(hand=["Caveat Emptor"]))
        corp.play("Caveat Emptor")
        corp.choose(mode)
        corp.end_turn()
        return corp, runner

    def test_six_credits_and_one_short_turn(self):
        corp, runner = self.played("Gain 6")
        assert (corp.credits, runner.clicks) == (6, 3)
        runner.end_turn()
        corp.end_turn()
        assert runner.clicks == 4

    def test_ten_credits_and_a_long_turn(self):
        corp, runner = self.played("Gain 10")
        assert (corp.credits, runner.clicks) == (10, 5)


class TestRealloc:
    def played(self, *ice):
        roots = {"Server 1": [rezzed("PAD Campaign")]}
        corp, _ = scenario(Corp(hand=["realloc()"], ice={"HQ": ice}, roots=roots))
        corp.play("realloc()")
        return corp

    def test_each_of_two_rezzed_ice_pays_its_printed_cost_separately(self):
        corp = self.played(rezzed("Reverb"), rezzed("Pharos"), rezzed("Tithe"), "Palisade")
        assert corp.choices == ["Pharos", "Reverb", "Tithe"]
        assert not corp.can.choose("Pharos")
        corp.choose("Pharos", "Reverb")
        assert (corp.credits, corp.clicks, sorted(gains(corp))) == (16, 1, [4, 7])
        assert len(happened(corp, facts.CreditsGained)) == 2
        assert [corp.card(each).rezzed for each in ("Pharos", "Reverb", "Tithe")] == [
            False,
            False,
            True,
        ]

    def test_works_on_one_if_there_is_only_one(self):
        corp = self.played(rezzed("Pharos"))
        assert (corp.credits, corp.card("Pharos").rezzed) == (12, False)


class TestRetirementPlan:
    def played(self):
        archives = ["Offworld Office", "PAD Campaign", "Tithe", "Manegarm Skunkworks", "Hedge Fund"]
        corp, runner = scenario(
            Corp(hand=["Retirement Plan", "Palisade"], archives=archives, ice={"HQ": ["Ping"]})
        )
        corp.play("Retirement Plan")
        return corp, runner

    def test_installs_an_agenda_asset_or_ice_from_archives_unseen(self):
        corp, runner = self.played()
        assert corp.choices == ["Offworld Office", "PAD Campaign", "Tithe"]
        corp.choose("Offworld Office")
        corp.choose("new")
        assert (corp.root("Server 1"), corp.clicks) == (["Offworld Office"], 1)
        assert not any("Offworld Office" in line for line in log(runner))

    def test_ice_has_its_install_cost(self):
        corp, _ = self.played()
        corp.choose("Tithe")
        corp.choose("HQ")
        corp.choose()
        assert (corp.ice("HQ"), corp.credits) == (["Tithe", "Ping"], 3)


class TestPerfectRecall:
    def test_gets_a_counter_when_rezzed_and_for_a_score_in_its_server_only(self):
        roots = {
            "Server 1": ["Perfect Recall", card("Offworld Office", advancement=4)],
            "Server 2": [card("Hostile Takeover", advancement=2)],
        }
        corp, _ = scenario(Corp(roots=roots))
        corp.rez("Perfect Recall")
        corp.score("Hostile Takeover")
        assert power(corp, "Perfect Recall") == 1
        corp.score("Offworld Office")
        assert power(corp, "Perfect Recall") == 2

    def test_gets_a_counter_for_a_steal_from_its_server_only(self):
        corp, runner = runner_turn(
            Corp(
                roots={"HQ": [rezzed("Perfect Recall")]},
                hand=["Offworld Office"],
                deck=["Offworld Office"],
            )
        )
        runner.run("R&D")
        runner.steal()
        assert power(corp, "Perfect Recall") == 0
        runner.run("HQ")
        runner.finish_run()
        assert (runner.points, power(corp, "Perfect Recall")) == (4, 1)

    def revealing(self, shown, top):
        roots = {"Server 1": [rezzed("Perfect Recall", power=1)]}
        corp, runner = runner_turn(Corp(roots=roots, hand=[shown, "Tithe"], deck=[top]))
        runner.run("R&D")
        corp.wait_for_beat()
        corp.use("Perfect Recall")
        corp.choose(shown)
        return corp, runner

    def test_copies_cannot_be_stolen_in_that_run_on_any_server(self):
        corp, runner = self.revealing("Offworld Office", "Offworld Office")
        assert any("reveals Offworld Office" in line for line in log(runner))
        runner.finish_run()
        assert (power(corp, "Perfect Recall"), runner.accessed, runner.points) == (
            0,
            ["Offworld Office"],
            0,
        )
        runner.run("R&D")
        assert runner.can.steal()

    def test_copies_cannot_be_trashed(self):
        _, runner = self.revealing("PAD Campaign", "PAD Campaign")
        runner.go_on()
        assert (runner.accessing, runner.can.trash()) == ("PAD Campaign", False)

    def test_other_cards_are_not_protected(self):
        _, runner = self.revealing("PAD Campaign", "Offworld Office")
        assert runner.can.steal()

    def test_needs_a_run_and_a_counter(self):
        corp, _ = scenario(Corp(roots={"HQ": [rezzed("Perfect Recall", power=1)]}, hand=["Tithe"]))
        assert not corp.can.use("Perfect Recall")
        corp, runner = runner_turn(Corp(roots={"HQ": [rezzed("Perfect Recall")]}, hand=["Tithe"]))
        runner.run("R&D")
        assert not corp.can.use("Perfect Recall")
