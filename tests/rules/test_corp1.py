"""The examples and cases that turn on the Corp cards of the Core Set and Genesis."""

from rezzed.cards.vocabulary import facts
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, power
from tests.cards.runs import meet, run_through
from tests.engine.props import corp_turn, happened, kinds_that_happened, referee_of, runner_turn


def test_1_12_3_example_2_rearranged_cards_are_new_objects():
    deck = ["Tithe", "Ping", "Enigma", "Hunter", "Chum", "Palisade"]
    corp, runner = runner_turn(
        Corp(hand=["Precognition"], deck=["Hedge Fund", *deck]), Runner(hand=["Indexing"])
    )
    runner.play("Indexing")
    runner.accept()
    runner.choose("Hedge Fund", *deck[:4])
    runner.end_turn()
    assert corp.card("Tithe").known_to == {"runner"}
    before = {each.ref for each in referee_of(corp).game.cards if each.id == "tithe"}
    corp.play("Precognition")
    corp.choose(*deck[:5])
    assert corp.card("Tithe").known_to == {"corp"}
    assert before.isdisjoint(each.ref for each in referee_of(corp).game.cards)


def test_1_15_2e_example_1_too_few_targets_are_all_chosen_and_trashed_together():
    corp, runner = runner_turn(
        Corp(roots={"Server 1": [card("Aggressive Secretary", advancement=3)]}),
        Runner(rig=["Corroder", "Cleaver"]),
    )
    runner.run("Server 1")
    corp.accept()
    first, second = happened(corp, facts.Trashed)
    assert (runner.rig, first.batch) == ([], second.batch)


def test_1_16_1c_example_2_a_cost_cannot_undo_the_requirement_to_score():
    root = [card("Azef Protocol", advancement=2), rezzed("SanSan City Grid")]
    corp, _ = corp_turn(Corp(roots={"Server 1": root}), grip(2))
    assert not corp.can.score("Azef Protocol")
    corp, _ = corp_turn(Corp(roots={"Server 1": root}, ice={"HQ": ["Tithe", "Ping"]}), grip(2))
    corp.score("Azef Protocol")
    assert corp.choices == ["Ping", "Tithe"]


def test_1_16_2c_example_1_x_is_chosen_within_its_limit():
    corp, _ = corp_turn(Corp(hand=["Psychographics"], ice={"HQ": ["Ice Wall"]}), Runner(tags=3))
    corp.play("Psychographics")
    assert corp.choices == ["0", "1", "2", "3"]


def test_6_8_2a_example_1_ending_the_run_closes_the_paid_window():
    corp, runner = runner_turn(
        Corp(bad_publicity=2, score_area=[card("Nisei MK II", agenda=1)]),
        Runner(credits=0, rig=["Self-modifying Code"], deck=["Corroder"]),
    )
    runner.run("HQ")
    assert runner.can.use("Self-modifying Code")
    corp.use("Nisei MK II")
    assert (runner.running, runner.can.use("Self-modifying Code")) == (None, False)


def test_9_11_4b_example_1_each_install_is_an_instruction_of_its_own():
    corp, _ = corp_turn(
        Corp(
            identity="Haas-Bioroid: Engineering the Future",
            credits=1,
            hand=["Shipment from MirrorMorph", "Tithe", "Ping", "Enigma"],
        )
    )
    corp.play("Shipment from MirrorMorph")
    corp.choose("Tithe")
    corp.choose("HQ")
    assert (corp.credits, corp.choices) == (1, ["Enigma", "Ping"])
    corp.choose("Ping")
    corp.choose("HQ")
    corp.choose()  # To trash no ice first.
    corp.choose()
    assert (corp.ice("HQ"), corp.credits, corp.hand) == (["Ping", "Tithe"], 0, ["Enigma"])


def test_10_4_3a_example_1_chosen_and_random_cards_are_trashed_together():
    corp, runner = runner_turn(
        Corp(identity="Chronos Protocol", hand=["Snare!"]),
        Runner(hand=["Corroder"] + ["Sure Gamble"] * 4),
    )
    runner.run("HQ")
    corp.accept()
    corp.accept()
    corp.choose("Corroder")
    assert sorted(runner.heap) == ["Corroder", "Sure Gamble", "Sure Gamble"]
    assert len({each.batch for each in happened(corp, facts.Trashed)}) == 1


def test_10_13_2_example_1_dividends_use_the_requirement_as_it_was():
    root = [card("Project Ingatan", advancement=3), rezzed("SanSan City Grid")]
    corp, _ = corp_turn(Corp(roots={"Server 1": root}))
    corp.score("Project Ingatan")
    assert corp.card("Project Ingatan").counters("agenda") == 1


def test_case_5_each_agenda_in_archives_is_stolen_and_hurts():
    _, runner = runner_turn(
        Corp(identity="Jinteki: Personal Evolution", archives=["Hostile Takeover"] * 3), grip(3)
    )
    run_through(runner, "Archives")
    assert (runner.points, runner.hand) == (3, [])
    assert (
        kinds_that_happened(runner, facts.Stolen, facts.DamageDone)
        == [facts.Stolen, facts.DamageDone] * 3
    )


def test_8_4_3b_example_1_a_card_swapped_into_a_draw_counts_as_drawn():
    corp, runner = runner_turn(
        Corp(
            roots={"Server 1": [rezzed("Daily Business Show")], "Server 2": [rezzed("Raman Rai")]},
            deck=["Wraparound", "Enigma", "Hedge Fund"],
            archives=["Tollbooth"],
        )
    )
    runner.end_turn()
    corp.choose("Raman Rai")
    corp.accept()
    corp.choose("Enigma")
    corp.choose("Tollbooth")
    assert corp.choices == ["Tollbooth", "Wraparound"]
    corp.choose("Tollbooth")
    assert (corp.hand, corp.archives) == (["Wraparound"], ["Enigma"])
    assert corp.deck == ["Hedge Fund", "Tollbooth"]


def test_9_8_6b_example_1_a_broken_subroutine_can_be_the_one_left_out():
    _, runner = meet("Heimdall 1.0", Runner(rig=["Grappling Hook"] * 2))
    runner.use("Grappling Hook")
    runner.choose("damage")
    assert runner.unbroken == ["Do 1 core damage."]
    runner.use("Grappling Hook")
    runner.choose("End the run")
    assert runner.unbroken == []


def test_1_15_1_example_3_the_moved_counters_come_from_one_card():
    ice = [card("Ice Wall", advancement=1), card("Shadow", advancement=1)]
    corp, _ = corp_turn(
        Corp(hand=["Trick of Light"], ice={"HQ": ice}, roots={"Server 1": ["Ronin"]})
    )
    corp.play("Trick of Light")
    corp.choose("Ronin")
    assert not corp.can.choose("Ice Wall", "Shadow")
    corp.choose("Shadow")
    assert (corp.prompt, corp.card("Ronin").counters("advancement")) == (None, 1)


def test_6_7_4c_example_1_the_choice_to_replace_the_breach_comes_after_the_trace():
    corp, runner = runner_turn(
        Corp(roots={"HQ": [rezzed("Ash 2X3ZB9CY")]}), Runner(hand=["Account Siphon"])
    )
    runner.play("Account Siphon")
    corp.choose(2)
    runner.choose(0)
    assert runner.can.decline()
    runner.accept()
    runner.choose(3)
    assert (corp.credits, runner.credits, runner.accessed) == (0, 11, [])


def test_7_4_2_example_1_a_card_that_cannot_be_accessed_is_no_candidate():
    corp, runner = runner_turn(Corp(roots={"Server 1": ["Bellona", rezzed("Ash 2X3ZB9CY")]}))
    runner.run("Server 1")
    corp.choose(0)
    runner.choose(0)
    runner.leave()
    assert (runner.accessed, runner.running) == (["Ash 2X3ZB9CY"], None)


def flare_with_the_cleaners():
    corp, runner = meet(
        "Flare",
        Corp(score_area=["The Cleaners"]),
        grip(4, rig=[card("Plascrete Carapace", power=4), "Desperado"]),
    )
    corp.choose(0)
    runner.choose(0)
    corp.choose("Desperado")
    return runner


def test_9_4_5_example_1_added_damage_is_as_unpreventable_as_the_rest():
    runner = flare_with_the_cleaners()
    assert (len(runner.hand), power(runner, "Plascrete Carapace")) == (1, 4)


def test_9_9_7e_example_1_an_increase_gives_no_chance_to_prevent():
    runner = flare_with_the_cleaners()
    assert (runner.prompt, runner.running) == (None, None)
    assert [each.amount for each in happened(runner, facts.DamageDone)] == [3]


def test_10_2_2b_example_1_the_runner_cannot_tell_which_known_card_was_installed():
    deck = ["Snare!", "Braintrust", "Tithe", "Ping", "Enigma"]
    corp, runner = runner_turn(Corp(deck=deck), Runner(hand=["Indexing"]))
    runner.play("Indexing")
    runner.accept()
    runner.choose("Braintrust", "Snare!", *deck[2:])
    runner.end_turn()
    corp.draw()
    corp.install("Snare!", "new")
    assert corp.card("Snare!").known_to == {"corp"}
