from rezzed.cards.vocabulary import (
    UNREZZED,
    Expose,
    facts,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.runs import gets_in, meet
from tests.engine.props import (
    corp_turn,
    event,
    happened,
    log,
    runner_turn,
)


class TestCellPortal:
    def test_sends_the_runner_back_through_the_outer_ice_and_derezzes(self):
        corp, runner = runner_turn(
            Corp(ice={"R&D": [rezzed("Tithe"), rezzed("Cell Portal")]}),
            Runner(hand=["Sure Gamble"] * 3),
        )
        runner.run("R&D")
        runner.decline()
        assert not corp.card("Cell Portal").rezzed
        assert gets_in(runner)
        assert (len(runner.hand), corp.credits) == (1, 7)

    def test_it_derezzes_even_if_the_runner_jacks_out(self):
        corp, runner = meet("Cell Portal")
        runner.accept()
        assert (runner.running, corp.card("Cell Portal").rezzed) == (None, False)

    def test_as_the_outermost_ice_it_is_approached_again_and_can_be_rezzed_again(self):
        corp, runner = meet("Cell Portal")
        runner.decline()
        corp.rez("Cell Portal")
        runner.decline()
        assert corp.credits == 0
        assert gets_in(runner)

    def test_broken_it_stays_rezzed(self):
        corp, runner = meet("Cell Portal", Runner(rig=["Kongamato"]))
        runner.use("Kongamato")
        assert gets_in(runner) and corp.card("Cell Portal").rezzed

    def test_met_through_ganked_it_moves_nobody(self):
        """CR 6.2.8c"""
        corp, runner = meet(
            "Cell Portal", Corp(roots={"R&D": ["Ganked!"]}), Runner(rig=["Kongamato"])
        )
        runner.use("Kongamato")
        runner.choose("Ganked!")
        corp.accept()
        runner.decline()
        runner.finish_run()
        assert not corp.card("Cell Portal").rezzed
        assert runner.accessed == ["Ganked!", "Hedge Fund"]
        assert len(happened(runner, facts.IceApproached)) == 1


def run_into_junebug(advancement, credits=5):
    roots = {"Server 1": [card("Project Junebug", advancement=advancement)]}
    corp, runner = runner_turn(Corp(credits=credits, roots=roots), Runner(hand=["Sure Gamble"] * 5))
    runner.run("Server 1")
    runner.go_on()
    return corp, runner


class TestProjectJunebug:
    def test_can_be_advanced_unrezzed(self):
        corp, _ = corp_turn(Corp(roots={"Server 1": ["Project Junebug"]}))
        corp.advance("Project Junebug")
        assert corp.card("Project Junebug").counters("advancement") == 1

    def test_a_credit_does_two_net_damage_a_counter_without_a_rez(self):
        corp, runner = run_into_junebug(2)
        corp.accept()
        assert (corp.credits, len(runner.hand)) == (4, 1)
        assert not corp.card("Project Junebug").rezzed
        runner.trash()
        assert corp.archives == ["Project Junebug"]

    def test_three_counters_flatline_a_grip_of_five(self):
        corp, _ = run_into_junebug(3)
        corp.accept()
        assert corp.won == "flatline"

    def test_the_corp_may_decline(self):
        corp, runner = run_into_junebug(2)
        corp.decline()
        assert (corp.credits, len(runner.hand)) == (5, 5)

    def test_a_corp_with_no_credit_can_do_nothing(self):
        corp, runner = run_into_junebug(2, credits=0)
        assert corp.prompt is None
        runner.leave()
        assert len(runner.hand) == 5

    def test_in_rnd_it_has_no_counters_so_the_corp_is_not_told_of_the_access(self):
        corp, runner = runner_turn(Corp(deck=["Project Junebug"]))
        runner.run("R&D")
        runner.go_on()
        assert (corp.prompt, corp.card("Project Junebug").known_to) == (None, {"runner"})


def scout(*roots, credits=5):
    """Silhouette is about to expose a Palisade."""
    corp, runner = runner_turn(
        Corp(credits=credits, ice={"R&D": ["Palisade"]}, roots={"Server 1": roots}),
        Runner(identity="Silhouette"),
    )
    runner.run("HQ")
    runner.choose("Palisade")
    return corp, runner


class TestZaibatsuLoyalty:
    def test_is_rezzed_as_a_card_would_be_exposed_and_stops_it_for_a_credit(self):
        corp, _ = scout("Zaibatsu Loyalty")
        corp.accept()
        corp.use("Zaibatsu Loyalty")
        corp.choose("1[credit]")
        assert (corp.credits, corp.card("Palisade").known_to) == (4, {"corp"})
        assert corp.card("Zaibatsu Loyalty").rezzed

    def test_with_no_credit_it_trashes_itself(self):
        corp, _ = scout(rezzed("Zaibatsu Loyalty"), credits=0)
        corp.use("Zaibatsu Loyalty")
        assert (corp.archives, corp.card("Palisade").known_to) == (["Zaibatsu Loyalty"], {"corp"})

    def test_left_unrezzed_it_stops_nothing_and_stays_secret(self):
        corp, runner = scout("Zaibatsu Loyalty")
        corp.decline()
        assert corp.card("Palisade").known_to == {"corp", "runner"}
        assert not any("Zaibatsu" in line for line in log(runner))

    def test_rezzed_it_need_not_be_used(self):
        corp, _ = scout(rezzed("Zaibatsu Loyalty"))
        corp.choose("pass")
        assert (corp.credits, corp.card("Palisade").known_to) == (5, {"corp", "runner"})

    def test_does_nothing_from_hq(self):
        corp, runner = runner_turn(
            Corp(ice={"R&D": ["Palisade"]}, hand=["Zaibatsu Loyalty"]),
            Runner(identity="Silhouette"),
        )
        runner.run("HQ")
        runner.choose("Palisade")
        assert (corp.prompt, corp.card("Palisade").known_to) == (None, {"corp", "runner"})

    def test_one_use_hides_only_one_of_two_cards(self):
        peek = event(Expose(UNREZZED))
        corp, runner = runner_turn(
            Corp(
                credits=0,
                ice={"HQ": ["Palisade", "Tithe"]},
                roots={"Server 1": [rezzed("Zaibatsu Loyalty")]},
            ),
            Runner(hand=[peek]),
        )
        runner.play(peek)
        corp.use("Zaibatsu Loyalty")
        corp.choose("Tithe")
        assert corp.card("Tithe").known_to == {"corp"}
        assert corp.card("Palisade").known_to == {"corp", "runner"}
