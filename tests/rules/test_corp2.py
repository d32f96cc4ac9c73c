from rezzed.cards.vocabulary import facts
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.runs import meet
from tests.engine.props import corp_turn, happened, kinds_that_happened, runner_turn


def test_1_10_3c_example_2_ghost_runner_pays_a_secret_bid():
    corp, runner = runner_turn(
        Corp(hand=["The Future Perfect"]), Runner(credits=0, rig=[card("Ghost Runner", credit=3)])
    )
    runner.run("HQ")
    corp.choose(2)
    runner.choose(2)
    runner.steal()
    assert (runner.card("Ghost Runner").counters("credit"), runner.points) == (1, 3)


def test_1_15_4_example_1_howler_finds_its_target_in_the_play_area():
    corp, runner = meet("Howler", Corp(hand=["Zed 1.0"]))
    corp.choose("Zed 1.0")
    corp.choose()
    assert corp.card("Zed 1.0").rezzed
    runner.finish_run()
    assert (corp.ice("R&D"), corp.card("Zed 1.0").rezzed) == (["Zed 1.0"], False)


def test_1_16_4d_example_1_an_additional_click_is_spent_on_the_same_action():
    corp, _ = corp_turn(
        Corp(roots={"Server 1": [rezzed("Jeeves Model Bioroids")]}, hand=["Blue Level Clearance"])
    )
    corp.play("Blue Level Clearance")
    corp.play("Hedge Fund")
    assert corp.clicks == 1


def test_6_3_2a_example_1_a_run_can_be_moved_to_a_server_that_is_off_the_grid():
    corp, runner = meet("Bullfrog", Corp(roots={"Server 1": [rezzed("Off the Grid")]}))
    corp.choose(1)
    runner.choose(0)
    corp.choose("Server 1")
    runner.finish_run()
    assert runner.accessed == ["Off the Grid"]
    assert not runner.can.run("Server 1")


def test_7_3_8_example_1_a_second_breach_waits_for_the_first():
    _, runner = runner_turn(
        Corp(hand=["Clone Retirement"], roots={"HQ": ["Strongbox"]}), Runner(rig=["Raymond Flint"])
    )
    runner.run("HQ")
    runner.choose("random")
    runner.steal()
    assert (runner.accessing, len(happened(runner, facts.BreachBegins))) == ("Strongbox", 1)
    runner.finish_run()
    breaches = kinds_that_happened(runner, facts.BreachBegins, facts.BreachEnds)
    assert breaches == [facts.BreachBegins, facts.BreachEnds] * 2


def test_9_5_6b_example_1_project_wotan_needs_an_approach_of_a_rezzed_bioroid():
    corp, runner = runner_turn(
        Corp(score_area=[card("Project Wotan", agenda=3)], ice={"HQ": ["Zed 1.0"]})
    )
    runner.run("HQ")
    assert not corp.can.use("Project Wotan")
    corp.rez("Zed 1.0")
    assert corp.can.use("Project Wotan")
    runner.encounter("Zed 1.0")
    assert not corp.can.use("Project Wotan")


def test_9_6_14d_example_1_a_repeated_ability_keeps_its_other_conditions():
    astro, research = "AstroScript Pilot Program", "Market Research"
    for forfeited, kept, tags, counters in (
        (research, astro, 0, 1),
        (astro, research, 1, 1),
        (astro, research, 0, 0),
    ):
        corp, _ = corp_turn(
            Corp(score_area=[astro, research], hand=["24/7 News Cycle"]), Runner(tags=tags)
        )
        corp.play("24/7 News Cycle")
        corp.choose(forfeited)
        assert corp.card(kept).counters("agenda") == counters


def test_10_14_3_example_2_a_runner_who_cannot_spend_bids_nothing():
    corp, runner = meet("RSVP", Corp(deck=["The Future Perfect"] * 2))
    corp.choose(1)
    assert [(each.corp, each.runner) for each in happened(runner, facts.BidsRevealed)] == [(1, 0)]
