from rezzed.cards.vocabulary import Modifier, Stat
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, next_turn, score, worth
from tests.cards.runs import gets_in, meet, run_on, run_through, trace
from tests.engine.props import corp_turn, resource, runner_turn

STACK = ["Corroder", "Leech", "Cloak", "Mayfly"]


def hound(corp_spends, runner_spends, deck=STACK):
    corp, runner = meet("Data Hound", Runner(deck=deck))
    corp.choose(corp_spends)
    runner.choose(runner_spends)
    return corp, runner


class TestDataHound:
    def test_sees_as_many_cards_as_the_margin_trashes_one_and_orders_the_rest(self):
        corp, runner = hound(2, 1)
        assert corp.choices == ["Cloak", "Corroder", "Leech"]
        assert not corp.can.choose()
        corp.choose("Leech")
        corp.choose("Cloak", "Corroder")
        assert (runner.deck, runner.heap) == (["Cloak", "Corroder", "Mayfly"], ["Leech"])
        assert [corp.card(each).known_to for each in runner.deck] == [{"corp"}, {"corp"}, set()]
        assert gets_in(runner)

    def test_a_margin_of_one_trashes_the_top_card(self):
        _, runner = hound(0, 1)
        assert (runner.heap, runner.deck) == (STACK[:1], STACK[1:])

    def test_a_failed_trace_shows_nothing(self):
        corp, runner = hound(0, 2)
        assert (runner.deck, corp.card("Corroder").known_to) == (STACK, set())

    def test_an_empty_stack_is_harmless(self):
        _, runner = hound(0, 0, deck=[])
        assert gets_in(runner)


class TestRestructuredDatapool:
    def test_each_click_traces_at_two_for_a_tag(self):
        corp, runner = corp_turn(Corp(score_area=["Restructured Datapool"]))
        for spent in (1, 2):
            corp.use("Restructured Datapool")
            trace(corp, runner, runner_spends=spent)
            assert runner.tags == 1
        assert corp.clicks == 1


class TestTmi:
    def test_a_lost_trace_derezzes_it_and_it_can_be_rezzed_again_at_once(self):
        corp, runner = runner_turn(Corp(credits=7, ice={"R&D": ["TMI"]}))
        runner.run("R&D")
        corp.rez("TMI")
        trace(corp, runner, runner_spends=2)
        assert not corp.card("TMI").rezzed
        corp.rez("TMI")
        trace(corp, runner, runner_spends=1)
        assert (corp.card("TMI").rezzed, corp.credits, gets_in(runner)) == (True, 1, False)


class TestBigBrother:
    def test_gives_a_tagged_runner_two_more(self):
        corp, runner = corp_turn(Corp(hand=["Big Brother"]), Runner(tags=1))
        corp.play("Big Brother")
        assert runner.tags == 3

    def test_needs_a_tag(self):
        assert not corp_turn(Corp(hand=["Big Brother"]))[0].can.play("Big Brother")


class TestChiLoCityGrid:
    def caduceus(self, server):
        return meet("Caduceus", Corp(roots={server: [rezzed("ChiLo City Grid")]}))

    def test_each_won_trace_in_a_run_here_tags_even_one_that_ends_the_run(self):
        corp, runner = self.caduceus("R&D")
        runner.go_on()
        trace(corp, runner)
        trace(corp, runner)
        assert (runner.tags, runner.running) == (2, None)

    def test_a_lost_trace_does_not(self):
        corp, runner = self.caduceus("R&D")
        runner.go_on()
        trace(corp, runner, runner_spends=3)
        assert runner.tags == 0

    def test_nor_does_a_trace_in_another_servers_run(self):
        corp, runner = self.caduceus("HQ")
        runner.go_on()
        trace(corp, runner)
        assert runner.tags == 0


class TestMarkedAccounts:
    def test_a_click_places_three_that_come_one_a_turn(self):
        corp, runner = corp_turn(Corp(roots={"Server 1": [rezzed("Marked Accounts")]}))
        corp.use("Marked Accounts")
        assert (corp.clicks, corp.credits) == (2, 5)
        for credits in (6, 7, 8, 8):
            next_turn(corp, runner)
            assert corp.credits == credits
        assert corp.root("Server 1") == ["Marked Accounts"]


class TestPopUpWindow:
    def test_the_corp_gains_one_and_the_runner_pays_one(self):
        corp, runner = meet("Pop-up Window")
        assert corp.credits == 6
        runner.accept()
        assert gets_in(runner) and (corp.credits, runner.credits) == (6, 4)

    def test_not_paying_ends_the_run(self):
        _, runner = meet("Pop-up Window")
        runner.decline()
        assert (runner.running, runner.credits) == (None, 5)


class TestUroboros:
    def test_the_first_trace_bars_later_runs_this_turn_but_not_this_one(self):
        corp, runner = meet("Uroboros", Runner(credits=7))
        runner.go_on()
        trace(corp, runner, runner_spends=3)
        trace(corp, runner, runner_spends=4)
        assert gets_in(runner) and not runner.can.run("HQ")
        next_turn(corp, runner)
        assert runner.can.run("HQ")

    def test_the_second_ends_the_run(self):
        corp, runner = meet("Uroboros", Runner(credits=7))
        runner.go_on()
        trace(corp, runner, runner_spends=4)
        trace(corp, runner, runner_spends=3)
        assert (runner.running, runner.accessed, runner.can.run("HQ")) == (None, [], True)


class TestNetPolice:
    def test_holds_the_runners_link_in_credits_for_traces_alone(self):
        corp, runner = corp_turn(
            Corp(
                credits=1,
                roots={"Server 1": ["Net Police"]},
                score_area=["Restructured Datapool"],
                hand=["Green Level Clearance"],
            ),
            Runner(rig=[resource(Modifier(Stat.LINK, 2))]),
        )
        corp.rez("Net Police")
        assert corp.card("Net Police").counters("credit") == 2
        assert not corp.can.play("Green Level Clearance")
        corp.use("Restructured Datapool")
        corp.choose(2)
        runner.choose(1)
        assert (runner.tags, corp.card("Net Police").counters("credit")) == (1, 0)
        next_turn(corp, runner)
        assert corp.card("Net Police").counters("credit") == 2


class TestBerniceMai:
    def run(self, server):
        return run_on(server, Corp(roots={"HQ": [rezzed("Bernice Mai")]}))

    def test_a_won_trace_tags(self):
        corp, runner = self.run("HQ")
        runner.go_on()
        trace(corp, runner, runner_spends=4)
        assert (runner.tags, corp.archives) == (1, [])

    def test_a_lost_trace_trashes_her(self):
        corp, runner = self.run("HQ")
        runner.go_on()
        trace(corp, runner, runner_spends=5)
        assert (runner.tags, corp.archives) == (0, ["Bernice Mai"])

    def test_other_servers_have_no_trace(self):
        assert gets_in(self.run("R&D")[1])


class TestTheWorldIsYours:
    def test_the_corps_hand_size_is_six(self):
        corp, runner = corp_turn(Corp(identity="NBN: The World is Yours*"))
        assert (corp.hand_size, runner.hand_size) == (6, 5)


class TestProjectBeale:
    def score(self, advancement, **corp):
        return score("Project Beale", advancement, Corp(**corp))[0]

    def test_every_two_advancements_past_three_add_a_point(self):
        assert [self.score(each).points for each in (3, 4, 5, 6, 7)] == [2, 2, 3, 3, 4]

    def test_the_extra_point_can_win(self):
        assert self.score(5, score_area=worth(4)).won == "agenda_points"

    def test_stolen_it_is_worth_two(self):
        _, runner = runner_turn(Corp(roots={"Server 1": [card("Project Beale", advancement=5)]}))
        run_through(runner, "Server 1")
        assert runner.points == 2


class TestMidseasonReplacements:
    MIDSEASON = "Midseason Replacements"

    def test_gives_as_many_tags_as_the_trace_was_won_by(self):
        corp, runner = runner_turn(
            Corp(credits=8, hand=[self.MIDSEASON], archives=["Project Beale"])
        )
        run_through(runner, "Archives")
        runner.end_turn()
        corp.play(self.MIDSEASON)
        corp.choose(3)
        runner.choose(4)
        assert runner.tags == 5

    def test_needs_a_steal_in_the_runners_last_turn(self):
        corp, runner = runner_turn(
            Corp(hand=[self.MIDSEASON]), Runner(score_area=["Project Beale"])
        )
        run_through(runner, "Archives")
        runner.end_turn()
        assert not corp.can.play(self.MIDSEASON)


class TestFlare:
    def test_a_won_trace_trashes_hardware_does_unpreventable_damage_and_ends_the_run(self):
        corp, runner = meet(
            "Flare", grip(3, rig=[card("Plascrete Carapace", power=4), "Desperado", "Corroder"])
        )
        runner.go_on()
        trace(corp, runner, runner_spends=5)
        assert corp.choices == ["Desperado", "Plascrete Carapace"]
        corp.choose("Desperado")
        assert (runner.prompt, runner.running, len(runner.hand)) == (None, None, 1)
        assert runner.rig == ["Plascrete Carapace", "Corroder"]

    def test_with_no_hardware_the_rest_still_happens(self):
        corp, runner = meet("Flare", grip(3))
        runner.go_on()
        trace(corp, runner)
        assert (runner.accessed, runner.running, len(runner.hand)) == ([], None, 1)

    def test_six_credits_stop_it(self):
        corp, runner = meet("Flare", Runner(credits=6))
        runner.go_on()
        trace(corp, runner, runner_spends=6)
        assert gets_in(runner)
