"""Checkpoints (CR 10.3)."""

from collections.abc import Hashable
from operator import attrgetter
from typing import TYPE_CHECKING, cast

from rezzed.engine import knowledge, lingering, queries, restrictions, wording
from rezzed.engine.abilities.index import ALTER
from rezzed.engine.choices import confirm
from rezzed.engine.history import record
from rezzed.engine.rules_cited import Rule
from rezzed.engine.state.facts import GripEmptied
from rezzed.engine.state.game_state import Ending
from rezzed.engine.state.objects import CENTRALS
from rezzed.engine.terms import CORP, RUNNER, Act, Stat, Variation, Zone
from rezzed.engine.windows.reaction import reaction_window

if TYPE_CHECKING:
    from rezzed.engine.abilities.conditional import Conditional
    from rezzed.engine.game import Game

STATIC_CONDITION = "static condition"
_TO_WIN, _MORE_CLICKS = Stat.POINTS_TO_WIN, Stat.ADDITIONAL_CLICKS
# With none of these, a player can come to have enough points only as a card moves.
_SWAYING_A_WIN: frozenset[Hashable] = frozenset(
    {Stat.AGENDA_POINTS, _TO_WIN, (queries.FORBID, Act.WIN), queries.DEFINES_X, ALTER}
)
_SERVER, _ICE = attrgetter("server"), attrgetter("ice")


async def checkpoint(game: "Game") -> None:
    if game.uninterrupted:  # CR 9.11.2a
        return
    while game.corrections:
        await game.corrections.pop(0)()
    # It repeats because what it trashes, or what resolves after it, needs checking in turn.
    while game.unchecked:
        _notice_empty_grip(game)
        for ability, text in game.active(STATIC_CONDITION):  # CR 10.3.1a
            cast("Conditional", ability).check(text)
        pending, game.pending = game.pending, []
        lingering.expire(game)  # CR 10.3.1b
        game.unchecked = False
        if game.expiring:
            expired, game.expiring = game.existing(dict.fromkeys(game.expiring)), []
            await restrictions.trash(game, expired, "it stays in play no longer")
        _settle_additional_clicks(game)
        if game.is_in_force(Variation.GRIP_IS_REVEALED):
            grip = game.zone(RUNNER, Zone.HAND)
            knowledge.publish(game, [card for card in grip if not knowledge.knows(CORP, card)])
        has_points = game.corp.score or game.runner.score
        if has_points and (game.rearranged or game.index.has_any(_SWAYING_A_WIN)):
            await _check_scores(game)  # CR 10.3.1c
        await restrictions.enforce(game)  # CR 10.3.1d-g
        if game.vacated:
            _clear_servers(game)  # CR 10.3.1h-i
        if game.breach is not None:
            await _offer_new_candidates(game)  # CR 10.3.1j
        if pending:
            await reaction_window(game, pending)  # CR 10.3.2


def _notice_empty_grip(game: "Game") -> None:
    turn = game.turn
    if turn is not None and turn.grip_is_empty == bool(game.runner.hand):
        turn.grip_is_empty = not turn.grip_is_empty
        if turn.grip_is_empty:
            record(game, GripEmptied(side=RUNNER))


def _settle_additional_clicks(game: "Game") -> None:
    turn = game.turn
    if turn is None or not (turn.additional_clicks or game.active(_MORE_CLICKS)):
        return
    change = queries.player_stat(game, _MORE_CLICKS, turn.side) - turn.additional_clicks
    turn.additional_clicks += change
    player = game.player(turn.side)
    if change := max(change, -player.clicks):
        player.clicks += change
        amount = f"{wording.clicks(abs(change))} {'more' if change > 0 else 'less'}"
        game.say(turn.side, f"has {amount} to spend.", rule=Rule.CLICKS)


async def _check_scores(game: "Game") -> None:
    winners = [
        side
        for side in (CORP, RUNNER)
        if queries.score(game, side) >= queries.player_stat(game, _TO_WIN, side)
        and queries.prohibition(game, queries.Purpose(Act.WIN, side)) is None
    ]
    if winners:
        await game.end(winners[0] if len(winners) == 1 else None, Ending.AGENDA_POINTS)


def _clear_servers(game: "Game") -> None:
    runner_at = game.run.position if game.run else None
    servers = game.state.servers
    if len(servers) > len(CENTRALS):
        in_play = map(_SERVER, map(game.cards.__getitem__, game.state.play))
        kept = {*CENTRALS, *game.installing, *in_play}
        if not kept.issuperset(map(_SERVER, servers)):
            servers[:] = [state for state in servers if state.server in kept]
    game.vacated = bool(game.installing)
    for state in servers:
        if not all(map(_ICE, state.positions)) and state.server not in game.installing:
            state.positions = [p for p in state.positions if p.ice or p.id == runner_at]
            game.vacated |= runner_at is not None


async def _offer_new_candidates(game: "Game") -> None:
    """CR 7.4.6a"""
    breach = game.breach
    assert breach is not None
    for card in queries.root_of(game, breach.server):
        if card.ref not in breach.seen_in_root:
            breach.seen_in_root.append(card.ref)
            prompt = "A card was just installed in this server’s root. Access it in this breach?"
            if breach.root and not await confirm(game.rules(RUNNER), RUNNER, prompt):
                breach.passed_over.append(card.ref)
