"""Whether a player is asked, and in what order things are listed, must not give away a card."""

import pytest

from rezzed.cards.vocabulary import (
    AGENDA,
    ASSET,
    CORP,
    ICE,
    IN_GRIP,
    IN_HQ,
    INSTALLED,
    PROGRAM,
    UNREZZED,
    Advance,
    Credits,
    Either,
    Gain,
    Install,
    Look,
    Lose,
    May,
    MayPay,
    OneOf,
    Play,
    PlayAbility,
    Prevent,
    Reveal,
    Rez,
    Search,
    Server,
    Tag,
    Target,
    Trash,
    facts,
    paid,
)
from rezzed.engine.decision import PASS, Topic
from rezzed.testing import Corp, Runner
from tests.engine.props import (
    agenda,
    answer,
    asset,
    corp_turn,
    event,
    hardware,
    log,
    operation,
    pass_windows,
    referee_of,
    resource,
    runner_turn,
    upgrade,
)


def question(effect, **corp):
    """What the Corp is asked on playing this effect, as far as the Runner could tell."""
    memo = operation(effect)
    player, _ = corp_turn(Corp(hand=[memo, *corp.pop("hand", ())], **corp))
    player.take_full_control()
    player.play(memo)
    decision = referee_of(player).decision
    return decision.seat, decision.topic, decision.routine


@pytest.mark.parametrize(
    "effect",
    [
        Trash(Target(1, IN_HQ & ICE)),
        Trash(Target(1, IN_HQ & ~ICE)),
        Trash(Target(1, IN_HQ & (ICE | AGENDA))),
        Install(Target(1, IN_HQ)),
        Play(Target(1, IN_HQ)),
        May(Reveal(Target(1, IN_HQ & ICE))),
        MayPay(Trash(Target(1, IN_HQ & ICE)), Gain(1)),
        Either(Trash(Target(1, IN_HQ & ICE)), Lose(1), must=True),
    ],
)
@pytest.mark.parametrize("held", ["Tithe", "Hedge Fund"])
def test_a_choice_among_cards_in_hq_is_asked_whatever_is_there(effect, held):
    assert question(effect, hand=[held]) == (CORP, Topic.CHOICE, None)


@pytest.mark.parametrize(
    "effect", [Rez(Target(1, UNREZZED)), Advance(Target(1, INSTALLED)), Trash(Target(1, ASSET))]
)
@pytest.mark.parametrize("held", ["Offworld Office", "Regolith Mining License"])
def test_a_choice_among_facedown_cards_is_asked_whatever_they_are(effect, held):
    assert question(effect, roots={"Server 1": [held]}) == (CORP, Topic.CHOICE, None)


def test_a_search_is_asked_even_with_nothing_to_find():
    assert question(Search(ICE)) == (CORP, Topic.CHOICE, None)


@pytest.mark.parametrize("target", [Target(1, ICE), Target(1, PROGRAM), Target(1, IN_HQ)])
def test_a_choice_that_both_can_see_is_forced_is_not_asked(target):
    assert question(Trash(target), hand=["Tithe"], ice={"HQ": ["Tithe"]})[1] is Topic.ACTION


@pytest.mark.parametrize("there", [asset, upgrade])
@pytest.mark.parametrize("new", [agenda, upgrade])
def test_8_5_13a_installing_in_an_occupied_root_is_asked_about_whatever_the_types(there, new):
    corp, _ = corp_turn(Corp(hand=[new()], roots={"Server 1": [there()]}))
    referee = referee_of(corp)
    answer(referee, next(o.key for o in referee.decision.options if o.server == Server(1)))
    answer(referee, PASS)
    assert (referee.decision.topic, referee.decision.routine) == (Topic.TRASH_FIRST, None)


def test_the_corp_gets_the_same_windows_whether_or_not_it_can_rez():
    def windows(title):
        _, runner = runner_turn(Corp(credits=1, ice={"Archives": [title]}))
        runner.run("Archives")
        return [(window, seat) for window, seat, _ in pass_windows(referee_of(runner))], log(runner)

    assert windows("Tithe") == windows("Palisade")


def test_a_search_lists_cards_in_an_order_that_is_not_the_decks():
    def listed(deck):
        memo = operation(Search())
        corp, _ = corp_turn(Corp(hand=[memo], deck=deck))
        corp.play(memo)
        referee = referee_of(corp)
        return [referee.game.cards[option.card.index].id for option in referee.decision.options]

    assert listed(["Tithe", "Palisade"]) == listed(["Palisade", "Tithe"])


@pytest.mark.parametrize("effect", [Reveal, Look])
def test_4_3_3_showing_a_hand_does_not_show_the_order_it_was_drawn_in(effect):
    def seen(hand):
        spy = event(effect(IN_HQ))
        _, runner = runner_turn(Corp(hand=hand), Runner(hand=[spy]))
        runner.play(spy)
        return log(runner)[1:]

    assert seen(["Tithe", "Palisade"]) == seen(["Palisade", "Tithe"])


def test_4_3_3_targets_in_the_opponents_hand_are_not_listed_as_drawn():
    def listed(hand):
        spy = event(PlayAbility(Look(IN_HQ), Trash(Target(1, IN_HQ))))
        _, runner = runner_turn(Corp(hand=hand), Runner(hand=[spy]))
        runner.play(spy)
        referee = referee_of(runner)
        return [referee.game.cards[option.card.index].id for option in referee.decision.options]

    assert listed(["Tithe", "Palisade"]) == listed(["Palisade", "Tithe"])


def test_an_interrupt_paid_from_the_grip_is_asked_about_whatever_is_there():
    def asked(held):
        guard = hardware(
            paid(Trash(Target(1, IN_GRIP & PROGRAM)), Prevent(), interrupts=(facts.WouldTag,))
        )
        memo = operation(Tag(1))
        corp, runner = corp_turn(Corp(hand=[memo]), Runner(rig=[guard], hand=[held]))
        corp.play(memo)
        return runner.prompt

    assert asked("Mayfly") == asked("Overclock")


def test_a_choice_of_costs_is_asked_whatever_is_in_the_grip():
    def asked(held):
        tool = resource(paid(OneOf(Credits(1), Trash(Target(1, IN_GRIP & PROGRAM))), Gain(1)))
        _, runner = runner_turn(Runner(rig=[tool], hand=[held]))
        runner.use(tool)
        return runner.prompt

    assert asked("Mayfly") == asked("Overclock")
