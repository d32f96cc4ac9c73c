"""Decisions of every shape, and answers that are refused."""

import pytest

from rezzed.cards import LIBRARY
from rezzed.cards.vocabulary import (
    CORP,
    ICE,
    IN_HEAP,
    PROGRAM,
    RUNNER,
    TAGGED,
    Arrange,
    Basic,
    Boost,
    Credits,
    CreditSource,
    Draw,
    Either,
    EndTheRun,
    Gain,
    If,
    May,
    Purge,
    ShuffleIn,
    SwapIce,
    Take,
    Target,
    Together,
    Trash,
    Unless,
    facts,
    top_of_deck,
)
from rezzed.engine.decision import PASS, Answer, Refused, Shape
from rezzed.engine.state.game_state import freeze
from rezzed.testing import Corp, Runner, card
from tests.engine.props import (
    answer,
    corp_turn,
    event,
    free,
    happened,
    net,
    new_game,
    program,
    referee_of,
    resource,
    runner_turn,
    verbs,
)


def asking(function, **runner):
    """A referee that is waiting inside this function."""
    function.__doc__ = "Asks."
    quiz = event(function)
    _, player = runner_turn(Runner(hand=[quiz], **runner))
    player.play(quiz)
    return player, referee_of(player)


def keys(referee):
    return [option.key for option in referee.decision.options]


def assert_refused(referee, reply, why):
    def everything():
        game = referee.game
        return (
            freeze(game.state),
            list(game.log),
            referee.snapshot,
            list(referee.answers),
            referee.decision,
        )

    before = everything()
    with pytest.raises(Refused, match=why):
        referee.answer(reply)
    assert everything() == before


def assert_picks_refused(referee, picks, why):
    assert_refused(
        referee, Answer(referee.decision.number, referee.decision.seat, tuple(picks)), why
    )


def test_decisions_are_numbered_in_turn_and_a_repeated_or_early_answer_is_refused():
    referee = referee_of(corp_turn(Corp(clicks=0))[0])
    first = referee.decision.number
    answer(referee, PASS)
    answer(referee, PASS)
    assert (referee.decision.number, referee.decision.seat) == (first + 2, CORP)
    for number in (first, first + 3):
        assert_refused(referee, Answer(number, CORP, (PASS,)), "isn’t the one")


def test_the_other_seat_cannot_answer():
    referee = new_game()
    assert_refused(referee, Answer(1, RUNNER, ("keep",)), "isn’t your")


@pytest.mark.parametrize(
    ("picks", "why"),
    [
        ([], "Pick 1, not 0"),
        (["credit", "draw"], "Pick 1, not 2"),
        (["run @-1"], "not one of"),
        ([PASS], "not one of"),
        ([""], "not one of"),
        (["purge"], "Needs"),
    ],
)
def test_an_illegal_action_is_refused_with_a_reason(picks, why):
    assert_picks_refused(referee_of(corp_turn(Corp(clicks=2))[0]), picks, why)


def test_a_refused_answer_leaves_the_decision_open():
    referee = new_game()
    assert_picks_refused(referee, ["pass"], "not one of")
    answer(referee, "keep")
    assert referee.decision.seat is RUNNER


def test_an_action_is_refused_in_a_paid_window_and_so_is_passing_twice_over():
    referee = referee_of(corp_turn(Corp(clicks=0))[0])
    assert_picks_refused(referee, ["credit"], "not one of")
    assert_picks_refused(referee, [PASS, PASS], "Pick 1")


def test_nothing_is_accepted_once_the_game_is_over():
    referee = new_game()
    referee.concede(CORP)
    assert_refused(referee, Answer(1, CORP, ("keep",)), "over")
    with pytest.raises(Refused, match="over"):
        referee.concede(RUNNER)
    assert referee.game.state.result.winner is RUNNER


def test_one_of_by_label_can_be_put_to_the_opponent():
    async def ask(self):
        await self.do(Gain(await self.choose_among("Which?", {"Little": 1, "Much": 7}, CORP)))

    runner, referee = asking(ask)
    assert (referee.decision.shape, referee.decision.seat) == (Shape.ONE, CORP)
    assert (
        referee.decision.source.index == runner.card(happened(runner, facts.Played)[0].was.id).index
    )
    answer(referee, keys(referee)[1])
    assert runner.credits == 12


def test_a_subset_takes_each_option_once_within_its_bounds():
    async def ask(self):
        await self.do(Trash(await self.choose(Target(2, PROGRAM, up_to=True))))

    runner, referee = asking(ask, rig=[program(), program(), program()])
    decision, options = referee.decision, keys(referee)
    assert (decision.shape, decision.least, decision.most) == (Shape.SUBSET, 0, 2)
    assert_picks_refused(referee, options, "Pick 0 to 2, not 3")
    assert_picks_refused(referee, options[:1] * 2, "too many times")
    answer(referee, *options[:2])
    assert len(runner.rig) == 1


def test_an_order_takes_every_option_exactly_once():
    async def ask(self):
        await self.do(Arrange(top_of_deck(RUNNER, 2)))

    runner, referee = asking(ask, deck=["Mayfly", "Overclock"])
    first, second = keys(referee)
    assert referee.decision.shape is Shape.ORDER
    assert_picks_refused(referee, [first], "Pick 2")
    assert_picks_refused(referee, [first, first], "too many times")
    answer(referee, second, first)
    assert runner.deck == ["Overclock", "Mayfly"]


def test_a_number_must_be_in_range():
    async def ask(self):
        await self.do(Gain(await self.choose_number("How many?", 2, 4)))

    runner, referee = asking(ask)
    assert referee.decision.shape is Shape.NUMBER
    for wrong in ("1", "5", "-3", "three"):
        assert_picks_refused(referee, [wrong], "not one of")
    answer(referee, "4")
    assert runner.credits == 9


def test_a_split_names_a_source_for_each_credit():
    async def ask(self):
        await self.may_pay(Credits(3), "Pay?")

    runner, referee = asking(ask, rig=[card(resource(CreditSource()), credit=1)])
    runner.accept()
    purse, pool = keys(referee)
    assert referee.decision.shape is Shape.SPLIT
    assert_picks_refused(referee, [pool, pool], "Pick 3")
    assert_picks_refused(referee, [purse, purse, pool], "too many times")
    answer(referee, pool, purse, pool)
    assert runner.credits == 3


def test_a_card_name_is_any_in_the_library_whether_in_the_game_or_not():
    named = []

    async def ask(self):
        named.append(await self.name_card())

    _, referee = asking(ask)
    assert (referee.decision.shape, set(keys(referee)) >= set(LIBRARY)) == (Shape.CARD_NAME, True)
    assert_picks_refused(referee, ["no_such_card"], "not one of")
    answer(referee, "tithe")
    assert [each.title for each in named] == ["Tithe"]


def test_a_decision_can_be_rebuilt_after_the_state_is_changed():
    referee = referee_of(corp_turn(Corp(credits=0, hand=["Hedge Fund"]))[0])
    assert Basic.PLAY not in verbs(referee)
    referee.game.corp.credits = 5
    referee.decision.rebuild()
    assert Basic.PLAY in verbs(referee)


@pytest.mark.parametrize(
    ("effect", "idle"),
    [
        (Gain(1), False),
        (Gain(0), True),
        (net(0), True),
        (Trash(PROGRAM), True),
        (Take(), True),
        (Purge(), True),
        (SwapIce(ICE), True),
        (Boost(1), True),
        (Draw(1), True),
        (ShuffleIn(IN_HEAP), False),
        (Together(Gain(0), Gain(1)), False),
        (Either(Gain(0), EndTheRun()), True),
        (If(TAGGED, Gain(1)), True),
        (May(Gain(0)), True),
        (Unless(Gain(0), Credits(1)), True),
    ],
)
def test_an_option_that_would_achieve_nothing_is_legal_but_marked_idle(effect, idle):
    _, runner = runner_turn(Runner(deck=[], rig=[resource(try_it=free(effect))]))
    (option,) = (each for each in referee_of(runner).decision.options if each.verb == "use:try_it")
    assert option.idle == idle
