"""Breaching a server (CR 7.3 to 7.5)."""

import pytest

from rezzed.cards.vocabulary import (
    ANY_CARD,
    CORP,
    FACEDOWN,
    HQ,
    IN_ARCHIVES,
    IN_HQ,
    THIS,
    AccessMore,
    Act,
    AdditionalCost,
    AddToDeck,
    Arrange,
    BreachServer,
    Chooses,
    Credits,
    Draw,
    EndTheRun,
    Forbid,
    Gain,
    Install,
    Pick,
    Span,
    Trash,
    facts,
    for_each,
    this,
    top_of_deck,
)
from rezzed.testing import Corp, Runner, rezzed
from tests.engine.props import (
    agenda,
    asset,
    event,
    gains,
    happened,
    on,
    resource,
    runner_turn,
    upgrade,
)


def digger(amount):
    return resource(on(facts.BreachBegins)(AccessMore(amount)))


def run_on(server, corp, *rig, seed=0):
    corp, runner = runner_turn(corp, Runner(rig=rig), seed=seed)
    runner.run(server)
    runner.go_on()
    return corp, runner


def test_7_4_1a_the_whole_root_is_accessed_in_the_order_that_the_runner_likes():
    shop, grid = asset(), upgrade()
    _, runner = run_on(
        "Server 1", Corp(roots={"Server 1": [shop, grid]}, ice={"Server 1": ["Tithe"]})
    )
    runner.choose(grid)
    runner.finish_run()
    assert runner.accessed == [grid, shop]


@pytest.mark.parametrize("server", ["HQ", "R&D"])
def test_7_3_5a_one_card_of_a_central_is_accessed_besides_its_root(server):
    grid = upgrade()
    _, runner = run_on(server, Corp(hand=["Hedge Fund"] * 3, roots={server: [grid]}))
    runner.choose(server)
    runner.finish_run()
    assert runner.accessed == ["Hedge Fund", grid]
    assert happened(runner, facts.RunEnds)[0].accesses == 2


def test_7_4_7_rnd_is_accessed_from_the_top_down_and_keeps_its_order():
    deck = ["Tithe", "Offworld Office", "Palisade", "Whitespace"]
    corp, runner = run_on("R&D", Corp(deck=deck), digger(2))
    runner.finish_run()
    assert (runner.accessed, corp.deck) == (deck[:3], ["Tithe", "Palisade", "Whitespace"])


def test_7_4_3_no_card_of_hq_is_accessed_twice_however_high_the_limit():
    _, runner = run_on("HQ", Corp(hand=["Tithe", "Palisade", "Whitespace"]), digger(9))
    runner.finish_run()
    assert sorted(runner.accessed) == ["Palisade", "Tithe", "Whitespace"]


@pytest.mark.parametrize("server", ["HQ", "R&D", "Archives"])
def test_7_5_4_an_empty_server_is_breached_with_no_access(server):
    _, runner = run_on(server, Corp(deck=[]))
    assert (runner.accessed, runner.won, len(happened(runner, facts.BreachEnds))) == ([], None, 1)


def test_7_3_5b_the_limit_cannot_rise_once_accessing_has_begun():
    _, runner = run_on("R&D", Corp(), resource(on(facts.Accessed)(AccessMore(1))))
    runner.finish_run()
    assert len(runner.accessed) == 1


def test_7_3_4b_an_ability_can_let_the_corp_pick_the_card_in_hq():
    picky = agenda(Chooses(Pick.HQ_ACCESS, says="You pick."))
    corp, runner = run_on("HQ", Corp(hand=["Offworld Office", "Tithe"], score_area=[picky]))
    corp.choose("Tithe")
    assert runner.accessing == "Tithe"


def test_7_3_2_archives_is_turned_faceup_and_all_of_it_is_accessed():
    cards = ["Offworld Office", "Regolith Mining License", "Tithe"]
    corp, runner = run_on("Archives", Corp(archives=cards))
    runner.finish_run()
    assert (sorted(runner.accessed), runner.points) == (cards, 2)
    assert all(corp.card(title).faceup for title in cards)


def test_7_5_2_archives_turns_over_only_after_the_breach_has_begun():
    count = resource(on(facts.BreachBegins)(Gain(for_each(IN_ARCHIVES & FACEDOWN))))
    _, runner = run_on("Archives", Corp(archives=["Tithe"] * 2), count)
    assert gains(runner) == [2]


def test_7_4_5_an_upgrade_trashed_from_the_root_of_archives_is_accessed_again():
    grid = upgrade()
    _, runner = run_on("Archives", Corp(roots={"Archives": [grid]}))
    runner.trash()
    runner.finish_run()
    assert runner.accessed == [grid, grid]


def test_7_3_2a_a_card_that_reaches_archives_mid_breach_is_accessed_and_stays_facedown():
    mill = asset(on(facts.Accessed, this)(Trash(top_of_deck(CORP, 1))))
    corp, runner = run_on("Archives", Corp(archives=[mill], deck=["Tithe"]))
    runner.finish_run()
    assert (runner.accessed, corp.card("Tithe").faceup) == ([mill, "Tithe"], False)


@pytest.mark.parametrize("reply", ["yes", "no"])
def test_7_4_6a_the_runner_decides_about_a_card_installed_in_the_root_mid_breach(reply):
    builder, new = upgrade(on(facts.Accessed, this)(Install(IN_HQ))), upgrade()
    corp, runner = run_on("Server 1", Corp(hand=[new], roots={"Server 1": [builder]}))
    corp.choose("Server 1")
    corp.choose()
    runner.choose(reply)
    runner.finish_run()
    assert (new in runner.accessed) == (reply == "yes")


def test_7_4_6b_a_card_drawn_mid_breach_is_a_candidate_in_hq():
    bait = asset(on(facts.Accessed, this)(Draw(1)))
    _, runner = run_on("HQ", Corp(hand=[bait]), digger(1))
    runner.finish_run()
    assert runner.accessed == [bait, "Hedge Fund"]


def test_7_4_7a_a_card_put_on_top_of_rnd_is_next_and_seen_cards_are_skipped():
    bait = asset(on(facts.Accessed, this)(AddToDeck(IN_ARCHIVES)))
    _, runner = run_on(
        "R&D", Corp(deck=[bait, "Tithe", "Whitespace"], archives=["Palisade"]), digger(2)
    )
    runner.finish_run()
    assert runner.accessed == [bait, "Palisade", "Tithe"]


def test_7_4_7a_rearranged_cards_are_new_objects_and_are_accessed_again():
    plan = agenda(on(facts.Stolen, this)(Arrange(top_of_deck(CORP, 2))))
    corp, runner = run_on("R&D", Corp(deck=["Tithe", plan, "Palisade"]), digger(2))
    runner.leave()
    runner.steal()
    corp.choose("Tithe", "Palisade")
    assert runner.accessing == "Tithe"


def test_7_4_2a_cards_become_candidates_again_when_the_ban_on_them_goes():
    guard = upgrade(Forbid(Act.ACCESS, of=~THIS))
    for trash, expected in ((False, [guard]), (True, [guard, "Hedge Fund"])):
        _, runner = run_on("R&D", Corp(roots={"R&D": [rezzed(guard)]}))
        if trash:
            runner.trash()
        runner.finish_run()
        assert runner.accessed == expected


def test_7_3_5c_a_candidate_that_is_not_accessed_still_uses_up_the_limit():
    toll = agenda(AdditionalCost(Act.ACCESS, Credits(1), of=ANY_CARD))
    _, runner = run_on(
        "R&D", Corp(deck=["Tithe", "Palisade", "Whitespace"], score_area=[toll]), digger(1)
    )
    runner.decline()
    runner.accept()
    runner.finish_run()
    assert (runner.accessed, runner.credits) == (["Palisade"], 4)
    assert (happened(runner, facts.RunEnds)[0].accesses, runner.card("Tithe").known_to) == (
        1,
        set(),
    )


def test_7_3_1_an_ability_can_breach_without_a_run_and_leave_out_the_root():
    raid = event(BreachServer(HQ, root=False))
    _, runner = runner_turn(Corp(hand=["Tithe"], roots={"HQ": [upgrade()]}), Runner(hand=[raid]))
    runner.play(raid)
    runner.leave()
    assert (runner.accessed, runner.heap, happened(runner, facts.RunBegins)) == (
        ["Tithe"],
        [raid],
        [],
    )


def test_7_3_8_a_second_breach_waits_for_the_first_to_end():
    hop = resource(on(facts.Accessed, first_each=Span.TURN)(BreachServer(HQ)))
    _, runner = run_on("R&D", Corp(hand=["Whitespace"], deck=["Tithe", "Palisade"]), hop, digger(1))
    runner.finish_run()
    assert runner.accessed == ["Tithe", "Palisade", "Whitespace"]


def test_6_1_4a_ending_the_run_ends_the_access_the_breach_and_any_delayed_breach():
    hop = resource(on(facts.Accessed)(BreachServer(HQ)))
    plan = agenda(on(facts.Accessed, this)(EndTheRun()))
    _, runner = run_on("R&D", Corp(hand=["Tithe"], deck=[plan, "Palisade"]), hop, digger(1))
    assert (runner.running, runner.accessed, runner.points) == (None, [plan], 0)
    assert happened(runner, facts.RunEnds)[0].successful
