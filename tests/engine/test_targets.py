"""Targets (CR 1.15), and the filters that describe them."""

import pytest

from rezzed.cards.vocabulary import (
    AGENDA,
    ANY_NUMBER,
    ASSET,
    CORP_CARD,
    EVENT,
    HARDWARE,
    ICE,
    ICEBREAKER,
    IN_ARCHIVES,
    IN_GRIP,
    IN_HEAP,
    IN_HQ,
    IN_RND,
    INSTALLED,
    PROGRAM,
    RESOURCE,
    REZZED,
    RUNNER,
    RUNNER_CARD,
    SCORED,
    STOLEN,
    UNIQUE,
    UNREZZED,
    Act,
    Counter,
    Forbid,
    Place,
    Target,
    Together,
    Trash,
    by_face,
    facts,
)
from rezzed.testing import Corp, Runner, rezzed
from tests.engine.props import (
    corp_turn,
    event,
    free,
    happened,
    operation,
    resource,
    runner_turn,
)


def pick(target, corp=None, **runner):
    mark = event(Place(1, Counter.POWER, target))
    _, runner = runner_turn(corp, Runner(hand=[mark], **runner))
    runner.play(mark)
    return runner


RIG = ("Mayfly", "T400 Memory Diamond", "Verbal Plasticity")


@pytest.mark.parametrize(
    ("among", "titles"),
    [
        (PROGRAM, ["Mayfly"]),
        (ICEBREAKER, ["Mayfly"]),
        (HARDWARE | RESOURCE, ["T400 Memory Diamond", "Verbal Plasticity"]),
        (RUNNER_CARD & ~UNIQUE, ["Mayfly", "T400 Memory Diamond"]),
        (CORP_CARD, ["Offworld Office", "Palisade", "Tithe"]),
        (REZZED, ["Tithe"]),
        (UNREZZED, ["Offworld Office", "Palisade"]),
        (AGENDA, ["Offworld Office"]),
        (SCORED, ["Send a Message"]),
        (STOLEN, ["Superconducting Hub"]),
        (IN_HQ | IN_ARCHIVES, ["Hedge Fund", "Whitespace"]),
        (ICE & (IN_HQ | IN_ARCHIVES), ["Whitespace"]),
        (IN_RND & ASSET, ["Regolith Mining License"]),
        (IN_HEAP & EVENT, ["Overclock"]),
        (ICE & by_face(lambda self, card: self.printed_on(card).cost > 1), ["Palisade"]),
    ],
)
def test_1_15_2c_only_installed_cards_are_targets_unless_a_zone_is_named(among, titles):
    corp = Corp(
        ice={"HQ": [rezzed("Tithe"), "Palisade"]},
        roots={"Server 1": ["Offworld Office"]},
        hand=["Whitespace"],
        archives=["Hedge Fund"],
        deck=["Regolith Mining License", "Tithe"],
        score_area=["Send a Message"],
    )
    runner = pick(
        Target(ANY_NUMBER, among),
        corp,
        rig=RIG,
        heap=["Overclock", "Mayfly"],
        score_area=["Superconducting Hub"],
    )
    assert runner.choices == titles


def test_1_15_2e_targets_are_distinct_and_as_many_as_asked():
    runner = pick(Target(2, RUNNER_CARD), rig=RIG)
    assert (runner.can.choose("Mayfly"), runner.can.choose(*RIG)) == (False, False)
    runner.choose(*RIG[:2])
    assert [runner.card(title).counters("power") for title in RIG] == [1, 1, 0]


def test_1_15_2e_with_too_few_targets_all_of_them_are_taken():
    runner = pick(Target(4, RUNNER_CARD), rig=RIG)
    assert [runner.card(title).counters("power") for title in RIG] == [1, 1, 1]


@pytest.mark.parametrize(
    "target", [Target(3, RUNNER_CARD, up_to=True), Target(ANY_NUMBER, RUNNER_CARD)]
)
def test_up_to_and_any_number_allow_none_or_all(target):
    runner = pick(target, rig=RIG)
    assert (runner.can.choose(), runner.can.choose(*RIG)) == (True, True)


@pytest.mark.parametrize(("by", "seat"), [(None, 0), (RUNNER, 1)])
def test_1_14_5_the_named_player_chooses_and_is_the_one_who_trashes(by, seat):
    raid = operation(Trash(Target(1, RUNNER_CARD), by=by))
    players = corp_turn(Corp(hand=[raid]), Runner(rig=RIG))
    players[0].play(raid)
    players[seat].choose("Mayfly")
    assert happened(players[0], facts.Trashed)[0].side is players[seat].side


def test_1_15_2b_a_card_that_cannot_be_trashed_is_no_target():
    runner = runner_turn(
        Runner(
            rig=[
                *RIG,
                resource(Forbid(Act.TRASH, of=RESOURCE), zap=free(Trash(Target(1, INSTALLED)))),
            ]
        )
    )[1]
    runner.use(runner.rig[-1])
    assert runner.choices == ["Mayfly", "T400 Memory Diamond"]


def test_1_15_2_every_target_of_an_instruction_is_announced_before_any_of_it_resolves():
    raid = operation(Together(Trash(PROGRAM), Trash(Target(1, HARDWARE | RESOURCE))))
    corp, runner = corp_turn(Corp(hand=[raid]), Runner(rig=RIG))
    corp.play(raid)
    assert runner.heap == []
    corp.choose("Verbal Plasticity")
    assert runner.heap == ["Mayfly", "Verbal Plasticity"]


def test_1_15_2c_each_half_of_an_or_keeps_its_own_zone():
    memo = event(Trash(RESOURCE | (IN_GRIP & PROGRAM)))
    _, runner = runner_turn(Runner(hand=[memo, "Verbal Plasticity"]))
    runner.play(memo)
    assert runner.hand == ["Verbal Plasticity"]
