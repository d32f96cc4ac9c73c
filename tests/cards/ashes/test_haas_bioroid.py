from rezzed.testing import Corp, Runner, card, rezzed
from tests.engine.props import corp_turn, runner_turn

VACHERON = "Project Vacheron"


def two_actions_in(runner=None, **corp):
    corp, runner = corp_turn(Corp(identity="MirrorMorph", **corp), runner)
    corp.take_credit()
    corp.draw()
    return corp, runner


class TestMirrorMorph:
    def test_three_different_actions_earn_a_free_fourth_of_another_kind(self):
        corp, _ = two_actions_in(hand=["Tithe", "Palisade"])
        corp.install("Tithe", "HQ")
        assert not corp.can.take_credit()
        assert not corp.can.draw()
        assert not corp.can.install("Palisade", "R&D")
        corp.play("Hedge Fund")
        assert (corp.credits, corp.clicks, corp.prompt) == (10, 0, None)

    def test_or_a_credit_and_then_the_next_action_costs_its_click(self):
        corp, _ = two_actions_in(hand=["Tithe"], clicks=4)
        corp.install("Tithe", "HQ")
        corp.choose("instead")
        assert (corp.credits, corp.clicks) == (7, 1)
        corp.play("Hedge Fund")
        assert (corp.clicks, corp.prompt) == (0, None)

    def test_two_different_operations_are_the_same_action(self):
        corp, _ = corp_turn(
            Corp(identity="MirrorMorph", hand=["Hedge Fund", "Hansei Review"], clicks=4)
        )
        corp.play("Hedge Fund")
        corp.play("Hansei Review")
        corp.draw()
        assert corp.prompt is None
        corp.take_credit()
        assert corp.prompt is None

    def test_the_same_ability_on_two_cards_is_two_actions(self):
        regolith = rezzed("Regolith Mining License", credit=15)
        corp, _ = corp_turn(
            Corp(identity="MirrorMorph", roots={"Server 1": [regolith], "Server 2": [regolith]})
        )
        first, second = (corp.card(regolith.title, f"Server {n}") for n in (1, 2))
        corp.use(first)
        corp.draw()
        corp.take_credit()
        assert not corp.can.use(first)
        corp.use(second)
        assert corp.credits == 12

    def test_takes_only_one_click_off_a_bigger_action(self):
        corp, _ = two_actions_in(hand=["Tithe", "Interns"], archives=["Palisade"])
        corp.install("Tithe", "HQ")
        assert not corp.can.play("Interns")
        corp, _ = two_actions_in(Runner(rig=[card("Leech", virus=1)]), hand=["Tithe"], clicks=5)
        corp.install("Tithe", "HQ")
        corp.purge()
        assert (corp.clicks, corp.card("Leech").counters("virus")) == (0, 0)

    def test_after_a_terminal_operation_only_the_credit_is_left(self):
        corp, runner = two_actions_in(Runner(rig=["Fall Guy"]), hand=["MCA Informant", "Tithe"])
        corp.play("MCA Informant")
        assert not corp.can.install("Tithe", "HQ")
        corp.accept()
        assert (corp.credits, runner.is_active) == (3, True)

    def test_ignores_the_runners_actions(self):
        corp, runner = runner_turn(Corp(identity="MirrorMorph"))
        runner.take_credit()
        runner.draw()
        runner.play("Sure Gamble")
        assert (corp.prompt, corp.credits) == (None, 5)


def steal_vacheron(server="HQ", runner=None, **corp):
    corp, runner = runner_turn(Corp(**corp), runner)
    runner.run(server)
    runner.steal()
    return corp, runner


class TestProjectVacheron:
    def test_is_worth_nothing_to_the_runner_until_their_fourth_turn_begins(self):
        corp, runner = steal_vacheron(
            roots={"Server 1": [VACHERON]},
            server="Server 1",
            runner=Runner(score_area=["Offworld Office"] * 2),
        )
        for left in (4, 3, 2, 1):
            runner.end_turn()
            assert (runner.card(VACHERON).counters("agenda"), runner.points) == (left, 4)
            corp.end_turn()
        assert (runner.points, runner.won) == (7, "agenda_points")

    def test_gets_its_counters_from_hq_and_rnd_too(self):
        for _, runner in (steal_vacheron(hand=[VACHERON]), steal_vacheron("R&D", deck=[VACHERON])):
            assert (runner.card(VACHERON).counters("agenda"), runner.points) == (4, 0)

    def test_is_worth_three_at_once_from_archives(self):
        _, runner = steal_vacheron("Archives", archives=[VACHERON])
        assert (runner.card(VACHERON).counters("agenda"), runner.points) == (0, 3)

    def test_is_plain_when_scored(self):
        corp, _ = corp_turn(Corp(roots={"Server 1": [card(VACHERON, advancement=5)]}))
        corp.score(VACHERON)
        assert (corp.card(VACHERON).counters("agenda"), corp.points) == (0, 3)

    def test_gets_its_counters_when_swapped_to_the_runner(self):
        corp, runner = corp_turn(
            Corp(score_area=[VACHERON], hand=["Exchange of Information"]),
            Runner(score_area=["Offworld Office"], tags=1),
        )
        corp.play("Exchange of Information")
        assert (corp.points, runner.points, corp.card(VACHERON).counters("agenda")) == (2, 0, 4)

    def test_swapped_back_it_counts_in_full_and_keeps_its_counters(self):
        corp, _ = corp_turn(
            Corp(score_area=["Offworld Office"], hand=["Exchange of Information"]),
            Runner(score_area=[card(VACHERON, agenda=3)], tags=1),
        )
        corp.play("Exchange of Information")
        corp.end_turn()
        assert (corp.points, corp.card(VACHERON).counters("agenda")) == (3, 3)

    def test_film_critic_does_not_get_round_it_even_for_a_copy_found_in_archives(self):
        _, runner = runner_turn(Corp(archives=[VACHERON]), Runner(rig=["Film Critic"]))
        runner.run("Archives")
        runner.accept()
        runner.finish_run()
        runner.use("Film Critic")
        assert (runner.score_area, runner.points) == ([VACHERON], 0)
