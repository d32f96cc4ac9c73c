"""Checkpoints (CR 10.3)."""

from typing import TYPE_CHECKING, cast

from rezzed.engine import lingering, movement, queries
from rezzed.engine.choices import choose_cards, confirm
from rezzed.engine.state.game_state import Ending
from rezzed.engine.state.objects import Card
from rezzed.engine.subtypes import Sub
from rezzed.engine.terms import CORP, RUNNER, Act, Stat
from rezzed.engine.windows.reaction import reaction_window

if TYPE_CHECKING:
    from rezzed.engine.abilities.conditional import Conditional
    from rezzed.engine.game import Game

STATIC_CONDITION = "static condition"


async def checkpoint(game: "Game") -> None:
    # It repeats because what it trashes, or what resolves after it, needs checking in turn.
    while game.corrections:
        await game.corrections.pop(0)()
    while game.unchecked:
        for ability, text in game.active(STATIC_CONDITION):  # CR 10.3.1a
            cast("Conditional", ability).check(text)
        pending, game.pending = game.pending, []
        lingering.expire(game)  # CR 10.3.1b
        game.unchecked = False
        if game.corp.score or game.runner.score:
            await _check_scores(game)  # CR 10.3.1c
        _trash_duplicates(game)  # CR 10.3.1d
        if queries.unused_memory(game) < 0:  # CR 10.3.1e
            await _free_memory(game)
        _trash_orphans(game)  # CR 10.3.1f-g
        _clear_servers(game)  # CR 10.3.1h-i
        if game.breach is not None:
            await _offer_new_candidates(game)  # CR 10.3.1j
        if pending:
            await reaction_window(game, pending)  # CR 10.3.2


async def _check_scores(game: "Game") -> None:
    winners = [
        side
        for side in (CORP, RUNNER)
        if queries.score(game, side) >= queries.player_stat(game, Stat.POINTS_TO_WIN, side)
        and queries.prohibition(game, queries.Purpose(Act.WIN, side)) is None
    ]
    if winners:
        await game.end(winners[0] if len(winners) == 1 else None, Ending.AGENDA_POINTS)


def _trash(game: "Game", cards: list[Card], why: str) -> None:
    for side in (CORP, RUNNER):
        if own := [card for card in cards if card.controller is side]:
            game.say(side, "trashes ", movement.trash(game, own, side), f" ({why}).")


def _trash_duplicates(game: "Game") -> None:
    faceup = [card for card in game.installed() if card.faceup]
    unique = [card for card in faceup if game.printed(card).unique]
    if len(unique) > 1:
        older = [a for a in unique if any(b.id == a.id and b.since > a.since for b in unique)]
        _trash(game, older, "unique")
    consoles = [
        card
        for card in faceup
        if card.owner is RUNNER
        and game.find(card.ref)
        and Sub.CONSOLE in queries.subtypes(game, card)
    ]
    if len(consoles) > 1:
        _trash(game, sorted(consoles, key=lambda card: card.since)[:-1], "one console only")


async def choose_programs_to_free(game: "Game", needed: int, among: list[Card]) -> list[Card]:
    """The Runner picks programs until they would free this much memory. None is spare."""

    def size(card: Card) -> int:
        return queries.stat(game, Stat.MEMORY_COST, card)

    chosen: list[Card] = []

    def candidates() -> list[Card]:
        return [
            card
            for card in game.existing(c.ref for c in among)
            if size(card) > 0 and card not in chosen
        ]

    while (short := needed - sum(map(size, chosen))) > 0 and candidates():
        prompt = f"Trash a program: you need {short}[mu] more."
        chosen += await choose_cards(game.rules(RUNNER), RUNNER, prompt, candidates, 1, 1)
    for card in list(chosen):
        if sum(map(size, chosen)) - size(card) >= needed:
            chosen.remove(card)
    return chosen


async def _free_memory(game: "Game") -> None:
    chosen = await choose_programs_to_free(
        game, -queries.unused_memory(game), queries.programs(game)
    )
    _trash(game, chosen, "not enough memory")


def _trash_orphans(game: "Game") -> None:
    def orphans() -> list[Card]:
        hosted = [c for i in game.state.play if (c := game.cards[i]).host is not None]
        return [c for c in hosted if game.find(c.host) is None and c.host not in game.sheltering]

    while cards := orphans():
        _trash(game, cards, "the host is gone")


def _clear_servers(game: "Game") -> None:
    runner_at = game.run.position if game.run else None
    in_use = {game.cards[index].server for index in game.state.play}
    for state in list(game.state.servers):
        if state.server in game.installing:
            continue
        if state.server.is_remote and state.server not in in_use:
            game.state.servers.remove(state)
        elif any(position.ice is None for position in state.positions):
            state.positions = [p for p in state.positions if p.ice or p.id == runner_at]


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
