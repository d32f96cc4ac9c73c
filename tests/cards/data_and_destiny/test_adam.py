from rezzed.cards.vocabulary import Act, AdditionalCost, Credits
from rezzed.decks.deck import Deck
from rezzed.decks.legality import Kind, problems
from rezzed.testing import Corp, Runner, card, rezzed, scenario
from tests.cards.positions import next_turn, worth
from tests.cards.runs import END, meet
from tests.engine.props import asset, corp_turn, runner_turn

ABR, NAT = "Always Be Running", "Neutralize All Threats"
DIRECTIVES = [ABR, "Find the Truth", NAT, "Safety First"]


class TestAdam:
    def begin(self, *directives, deck=("Sure Gamble",) * 10):
        corp, runner = scenario(Corp(), Runner(identity="Adam", deck=deck), turn="setup")
        runner.choose(*directives)
        corp.choose("Keep")
        runner.choose("Keep")
        return corp, runner

    def test_picks_exactly_three_different_directives_before_seeing_a_hand(self):
        _, runner = scenario(Corp(), Runner(identity="Adam"), turn="setup")
        assert (runner.choices, runner.hand) == (DIRECTIVES, [])
        assert not runner.can.choose(ABR, NAT)
        assert not runner.can.choose(ABR, NAT, NAT)
        assert not runner.can.choose(*DIRECTIVES)

    def test_they_start_installed_and_at_work(self):
        corp, runner = self.begin(ABR, NAT, "Safety First")
        assert sorted(runner.rig) == [ABR, NAT, "Safety First"]
        assert (runner.credits, len(runner.hand), runner.hand_size) == (5, 5, 3)
        assert corp.card(ABR).known_to == {"corp", "runner"}

    def test_the_starting_hand_is_not_shown_by_find_the_truth(self):
        _, runner = self.begin(ABR, NAT, "Find the Truth", deck=["Cloak"] * 5)
        assert runner.card("Cloak").known_to == {"runner"}

    def test_they_do_not_come_out_of_the_deck(self):
        deck = [ABR, NAT, "Safety First"] * 3
        _, runner = self.begin(ABR, NAT, "Safety First", deck=deck)
        assert (len(runner.rig), sorted(runner.hand + runner.deck)) == (3, sorted(deck))

    def test_the_deck_may_hold_three_more_of_each(self):
        def kinds(copies):
            ids = ("always_be_running", "find_the_truth", "neutralize_all_threats", "safety_first")
            deck = Deck("adam_compulsive_hacker", dict.fromkeys(ids, copies))
            return {problem.kind for problem in problems(deck)} - {Kind.DECK_SIZE}

        assert (kinds(3), kinds(4)) == (set(), {Kind.COPIES})

    def test_a_trashed_directive_goes_to_the_heap(self):
        corp, runner = scenario(
            Corp(deck=["Above the Law"] * 10), Runner(identity="Adam"), turn="setup"
        )
        runner.choose(ABR, NAT, "Safety First")
        corp.choose("Keep")
        runner.choose("Keep")
        corp.install("Above the Law", "new")
        corp.advance("Above the Law", 2)
        corp.end_turn()
        runner.run("Archives")
        runner.finish_run()
        runner.end_turn()
        runner.choose("Sure Gamble", "Sure Gamble")
        corp.advance("Above the Law")
        corp.score("Above the Law")
        corp.choose(ABR)
        assert runner.heap[-1] == ABR


class TestIndependentThinking:
    def played(self, *rig):
        _, runner = runner_turn(Runner(hand=["Independent Thinking"], rig=rig))
        runner.play("Independent Thinking")
        return runner

    def test_draws_one_for_each_of_up_to_five(self):
        rig = ["Corroder", "Mimic", "Decoy", "Fall Guy", "Rabbit Hole", "Safety First"]
        runner = self.played(*rig)
        assert not runner.can.choose(*rig)
        runner.choose("Corroder", "Mimic")
        assert (len(runner.hand), len(runner.rig)) == (2, 4)

    def test_draws_two_for_each_with_a_directive(self):
        runner = self.played("Corroder", "Safety First")
        runner.choose("Corroder", "Safety First")
        assert len(runner.hand) == 4

    def test_a_facedown_directive_is_not_one(self):
        runner = self.played(card("Safety First", faceup=False))
        runner.choose("Safety First")
        assert len(runner.hand) == 1

    def test_harbinger_counts_as_trashed(self):
        runner = self.played("Harbinger")
        runner.choose("Harbinger")
        assert (len(runner.hand), runner.rig) == (1, ["Harbinger"])


class TestBrainChip:
    def test_grows_with_the_runners_points(self):
        _, runner = runner_turn(
            Corp(score_area=worth(3)), Runner(rig=["Brain Chip"], score_area=worth(2))
        )
        assert (runner.memory_limit, runner.hand_size) == (6, 7)

    def test_negative_points_take_nothing_away(self):
        _, runner = runner_turn(Runner(rig=["Brain Chip"], score_area=worth(-1)))
        assert (runner.points, runner.memory_limit, runner.hand_size) == (-1, 4, 5)

    def test_news_team_takes_nothing_away(self):
        _, runner = runner_turn(Corp(deck=["News Team"]), Runner(rig=["Brain Chip"]))
        runner.run("R&D")
        runner.choose("score area")
        assert (runner.points, runner.memory_limit, runner.hand_size) == (-1, 4, 5)


class TestMultithreader:
    def test_pays_for_using_programs_and_refills(self):
        corp, runner = runner_turn(
            Runner(hand=["Multithreader"], rig=["Self-modifying Code"], deck=["Cloak"], credits=4)
        )
        runner.install("Multithreader")
        runner.use("Self-modifying Code")
        runner.choose("Cloak")
        assert (runner.credits, runner.card("Multithreader").counters("credit")) == (0, 0)
        next_turn(corp, runner)
        assert runner.card("Multithreader").counters("credit") == 2

    def test_does_not_pay_to_install_one(self):
        _, runner = runner_turn(
            Runner(hand=["Corroder"], rig=[card("Multithreader", credit=2)], credits=0)
        )
        assert not runner.can.install("Corroder")


class TestAlwaysBeRunning:
    def test_the_first_click_goes_on_a_basic_run_or_a_run_event(self):
        hand = ["Sure Gamble", "Jailbreak", "Cloak"]
        _, runner = runner_turn(Runner(rig=[ABR, "Sneakdoor Beta"], hand=hand, tags=1))
        assert runner.can.run("Archives")
        assert runner.can.play("Jailbreak")
        assert not runner.can.play("Sure Gamble")
        assert not runner.can.install("Cloak")
        assert not runner.can.use("Sneakdoor Beta")
        assert not (runner.can.draw() or runner.can.take_credit() or runner.can.remove_tag())

    def test_later_clicks_and_the_corps_are_free_and_it_binds_again_next_turn(self):
        corp, runner = runner_turn(Runner(rig=[ABR]))
        runner.run("Archives")
        runner.finish_run()
        runner.take_credit()
        runner.end_turn()
        corp.take_credit()
        corp.end_turn()
        assert not runner.can.take_credit()

    def test_installed_in_the_middle_of_a_turn_it_asks_nothing(self):
        _, runner = runner_turn(Runner(hand=[ABR]))
        runner.install(ABR)
        assert runner.can.take_credit()

    def test_does_not_bind_if_every_run_has_an_additional_cost(self):
        toll = asset(AdditionalCost(Act.RUN, Credits(1), of=None))
        _, runner = runner_turn(Corp(roots={"Server 1": [rezzed(toll)]}), Runner(rig=[ABR]))
        assert runner.can.take_credit()

    def test_still_binds_if_only_one_server_has_an_additional_cost(self):
        _, runner = runner_turn(Corp(identity="Earth Station"), Runner(rig=[ABR]))
        assert not runner.can.take_credit()

    def test_two_clicks_break_one_subroutine_of_any_ice_once_a_turn(self):
        _, runner = meet("NEXT Silver", Corp(ice={"HQ": [rezzed("NEXT Bronze")]}), self.rig(6))
        runner.use(ABR)
        assert (runner.unbroken, runner.clicks) == ([END], 3)
        assert not runner.can.use(ABR)

    def test_needs_both_clicks(self):
        assert meet("Pharos", self.rig(3))[1].can.use(ABR)
        assert not meet("Pharos", self.rig(2))[1].can.use(ABR)

    def rig(self, clicks):
        return Runner(rig=[ABR], clicks=clicks)

    def test_a_program_that_makes_a_run_will_not_do(self):
        _, runner = runner_turn(Runner(rig=[ABR, "Sneakdoor Beta"]))
        assert not runner.can.use("Sneakdoor Beta")
        runner.run("Archives")
        runner.finish_run()
        assert runner.can.use("Sneakdoor Beta")


class TestDrLovegood:
    def test_blanks_a_card_for_that_turn_only(self):
        corp, runner = corp_turn(Runner(rig=["Dr. Lovegood", "Safety First"]))
        corp.end_turn()
        assert runner.choices == ["Dr. Lovegood", "Safety First"]
        runner.choose("Safety First")
        assert runner.hand_size == 5
        runner.end_turn()
        assert (runner.hand_size, runner.hand) == (3, [])

    def test_can_stop_another_start_of_turn_ability(self):
        corp, runner = corp_turn(Runner(rig=["Dr. Lovegood", "Wyldside"]))
        corp.end_turn()
        runner.choose("Dr. Lovegood")
        runner.choose("Wyldside")
        assert (runner.clicks, runner.hand) == (4, [])


class TestNeutralizeAllThreats:
    def test_the_turns_first_trashable_card_is_shown_and_has_to_be_trashed(self):
        corp, runner = runner_turn(Corp(deck=["Spin Doctor", "Nico Campaign"]), Runner(rig=[NAT]))
        runner.run("R&D")
        runner.go_on()
        assert corp.card("Spin Doctor").known_to == {"corp", "runner"}
        assert not runner.can.leave()
        runner.trash()
        runner.run("R&D")
        runner.leave()
        assert (runner.credits, corp.card("Nico Campaign").known_to) == (3, {"runner"})

    def test_a_card_with_no_trash_cost_does_not_count_but_a_cost_of_zero_does(self):
        corp, runner = runner_turn(Corp(hand=["Project Junebug"]), Runner(rig=[NAT]))
        runner.run("R&D")
        runner.leave()
        assert corp.card("Hedge Fund").known_to == {"runner"}
        runner.run("HQ")
        runner.go_on()
        assert runner.choices == ["Trash"]

    def test_carnivore_is_no_way_out_and_is_never_forced(self):
        def access(credits):
            rig = Runner(rig=[NAT, "Carnivore"], hand=["Cloak"] * 2, credits=credits)
            _, runner = runner_turn(Corp(deck=["Spin Doctor"]), rig)
            runner.run("R&D")
            runner.go_on()
            return runner.can.use("Carnivore"), runner.can.leave()

        assert (access(2), access(1)) == ((False, False), (True, True))

    def test_credits_outside_the_pool_have_to_be_used(self):
        rig = [NAT, card("Ghost Runner", credit=1)]
        _, runner = runner_turn(
            Corp(deck=["Spin Doctor"], bad_publicity=1), Runner(rig=rig, credits=0)
        )
        runner.run("R&D")
        runner.go_on()
        assert runner.choices == ["Trash"]

    def test_an_access_in_archives_uses_it_up(self):
        _, runner = runner_turn(
            Corp(archives=["Nico Campaign"], deck=["Spin Doctor"]), Runner(rig=[NAT])
        )
        runner.run("Archives")
        runner.finish_run()
        runner.run("R&D")
        runner.leave()
        assert runner.credits == 5

    def test_one_more_access_in_every_breach_of_hq_and_nowhere_else(self):
        _, runner = runner_turn(Corp(hand=["Palisade"] * 3), Runner(rig=[NAT]))
        for server in ("HQ", "HQ", "R&D"):
            runner.run(server)
            runner.finish_run()
        assert runner.accessed == ["Palisade"] * 4 + ["Hedge Fund"]


class TestSafetyFirst:
    def grip_after_a_turn(self, size, *rig):
        _, runner = runner_turn(Runner(rig=["Safety First", *rig], hand=["Cloak"] * size))
        runner.end_turn()
        return len(runner.hand)

    def test_draws_one_card_only_below_the_lowered_hand_size(self):
        assert [self.grip_after_a_turn(size) for size in (0, 2, 3)] == [1, 3, 3]

    def test_other_changes_to_the_hand_size_count(self):
        assert self.grip_after_a_turn(3, "T400 Memory Diamond") == 4

    def test_discarding_down_draws_nothing(self):
        _, runner = runner_turn(Runner(rig=["Safety First"], hand=["Cloak"] * 4))
        runner.end_turn()
        runner.choose("Cloak")
        assert runner.hand == ["Cloak"] * 3

    def test_nothing_for_the_corps_turn_or_hand(self):
        corp, runner = corp_turn(Runner(rig=["Safety First"]))
        corp.end_turn()
        assert (runner.hand, corp.hand_size) == ([], 5)
