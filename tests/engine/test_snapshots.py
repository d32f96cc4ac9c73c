"""Any position is a snapshot plus answers. Seeded random games check that, and some invariants."""

from random import Random

import pytest

from rezzed.cards.vocabulary import (
    CORP,
    HOST,
    ICE,
    IN_ARCHIVES,
    IN_HQ,
    JUST_INWARD,
    PROGRAM,
    RUNNER,
    Arrange,
    Credits,
    CreditSource,
    Install,
    InstallOnlyOn,
    LoseAbilities,
    Prevent,
    Recurring,
    ShuffleIn,
    Side,
    SwapIce,
    Tag,
    TakeBadPublicity,
    Target,
    Trash,
    Zone,
    facts,
    paid,
    top_of_deck,
)
from rezzed.engine.decision import PASS
from rezzed.engine.referee import Referee
from rezzed.engine.state.game_state import Ending, Result, freeze, thaw
from rezzed.testing import Corp
from tests.engine.props import (
    answer,
    asset,
    breaker,
    corp_turn,
    event,
    hardware,
    ice,
    new_game,
    on,
    operation,
    program,
    referee_of,
    runner_turn,
    upgrade,
)

CORP_DECK = [
    "Hedge Fund",
    "Tithe",
    "Palisade",
    "Whitespace",
    "Offworld Office",
    "Send a Message",
    "Orbital Superiority",
    "Superconducting Hub",
    "Regolith Mining License",
    upgrade(on(facts.RunEnds, persistent=True)(Tag(1))),
    operation(ShuffleIn(Target(2, IN_ARCHIVES, up_to=True)), TakeBadPublicity(1)),
    ice(
        Install(Target(1, IN_HQ & ICE), to=JUST_INWARD),
        Trash(Target(1, PROGRAM)),
        SwapIce(Target(2, ICE)),
    ),
] * 2
RUNNER_DECK = [
    "Sure Gamble",
    "Mayfly",
    "Overclock",
    "Jailbreak",
    "Smartware Distributor",
    "Verbal Plasticity",
    "T400 Memory Diamond",
    breaker(2, strength=2),
    event(Arrange(top_of_deck(CORP, 3))),
    program(InstallOnlyOn(ICE), LoseAbilities(HOST, says="The host is blank.")),
    hardware(
        Recurring(1), CreditSource(), paid(Credits(1), Prevent(1), interrupts=(facts.WouldDamage,))
    ),
] * 2


def restored(referee):
    return Referee.restore(referee.snapshot, referee.answers, referee.game.library)


def position(referee):
    decision = referee.decision
    asked = decision and (decision.number, decision.seat, [o.key for o in decision.offered])
    return freeze(referee.game.state), asked


def random_play(seed, steps):
    """Yields the referee after each answer."""
    referee, random = new_game(CORP_DECK, RUNNER_DECK, seed=seed), Random(seed)
    while (decision := referee.decision) and decision.number <= steps:
        pool = [option.key for option in decision.options for _ in range(option.most)]
        answer(referee, *random.sample(pool, random.randint(decision.least, decision.most)))
        yield referee


@pytest.mark.parametrize("seed", range(4))
def test_a_snapshot_plus_answers_is_the_live_game(seed):
    for referee in random_play(seed, 700):
        if referee.game.state.answered % 5 == 0 or referee.decision is None:
            assert position(restored(referee)) == position(referee)


@pytest.mark.parametrize("seed", range(4, 8))
def test_4_1_1c_every_card_is_in_one_zone_and_no_two_options_share_a_key(seed):
    for referee in random_play(seed, 700):
        game = referee.game
        piles = {id(pile := game.pile(side, zone)): (zone, pile) for side in Side for zone in Zone}
        held = sorted((index, zone) for zone, pile in piles.values() for index in pile)
        assert held == [(each.ref.index, each.zone) for each in game.cards]
        assert (
            min(game.corp.credits, game.runner.credits, game.corp.clicks, game.runner.clicks) >= 0
        )
        keys = [option.key for option in referee.decision.offered] if referee.decision else []
        assert len(keys) == len(set(keys))


def test_an_action_window_needs_no_answers_and_a_run_keeps_them():
    _, runner = runner_turn()
    referee = referee_of(runner)
    before = referee.snapshot
    runner.run("Archives")
    assert (referee.snapshot, len(referee.answers)) == (before, 2)
    runner.finish_run()
    assert (referee.answers, thaw(referee.snapshot)) == ([], referee.game.state)


def test_a_withdrawn_action_is_remembered_by_a_restored_game():
    shop = asset()
    corp, _ = runner_turn(Corp(roots={"Server 1": [shop]}))
    corp.rez(shop)
    copy = restored(referee_of(corp))
    answer(copy, "credit")
    assert copy.game.runner.credits == 6


def test_dropping_answers_undoes_them_and_a_fork_leaves_the_original_alone():
    _, runner = runner_turn(Corp(deck=["Offworld Office"]))
    referee = referee_of(runner)
    runner.run("R&D")
    earlier, count = position(referee), len(referee.answers)
    runner.go_on()
    later = position(referee)
    assert (
        position(Referee.restore(referee.snapshot, referee.answers[:count], referee.game.library))
        == earlier
    )
    fork = restored(referee)
    answer(fork, PASS)
    assert (len(fork.game.runner.score), position(referee)) == (1, later)


def test_a_finished_game_is_restored_finished():
    _, runner = runner_turn()
    runner.run("HQ")
    referee_of(runner).concede(RUNNER)
    copy = restored(referee_of(runner))
    assert (copy.decision, copy.game.state.result) == (None, Result(CORP, Ending.CONCESSION))


def test_the_history_that_a_snapshot_carries_does_not_grow_with_the_game():
    corp, runner = corp_turn()
    sizes = []
    for _ in range(5):
        corp.end_turn()
        runner.end_turn()
        state = referee_of(corp).game.state
        sizes.append(len(state.facts) + sum(map(len, state.last_turn.values())))
    assert sizes[1:] == [sizes[1]] * 4
