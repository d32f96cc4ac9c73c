"""What a checkpoint trashes because it may not stay where it is (CR 10.3.1d-g)."""

from collections.abc import Hashable
from typing import TYPE_CHECKING, cast

from rezzed.engine import memory_units, movement, queries, trashing
from rezzed.engine.choices import choose_cards, choose_server
from rezzed.engine.rules_cited import Rule
from rezzed.engine.state.objects import Card
from rezzed.engine.subtypes import Sub
from rezzed.engine.terms import CORP, IDENTITY_TYPES, RUNNER, CardType, Stat, Zone

if TYPE_CHECKING:
    from rezzed.engine.abilities.hosting import CanHost
    from rezzed.engine.game import Game

_REMOTE_LIMIT = Stat.REMOTE_LIMIT
_CHANGING_SUBTYPES: frozenset[Hashable] = frozenset({queries.SUBTYPES})


async def enforce(game: "Game") -> None:
    if was_rearranged := game.rearranged:
        game.rearranged = False
        await _trash_duplicates(game)
        await _trash_unwelcome(game)
    if game.active(queries.HOSTS):
        await _trash_misfits(game)
    if was_rearranged or game.index.has_any(memory_units.CAUSES_OF_DRIFT):
        await _trash_for_memory(game)
    if game.active(_REMOTE_LIMIT):
        await _trash_extra_remotes(game)
    while orphans := _orphans(game):
        await _trash_orphans(game, orphans)


async def trash(game: "Game", cards: list[Card], why: str) -> None:
    for side in (CORP, RUNNER):
        if own := [card for card in cards if card.owner is side]:
            trashed = await trashing.trash(game.rules(side), own, by_rules=True)
            game.say(side, "trashes ", trashed, f" ({why}).", rule=Rule.CHECKPOINT)


async def _trash_duplicates(game: "Game") -> None:
    faceup = [card for card in game.installed() if card.faceup]
    unique = [card for card in faceup if game.printed(card).unique and game.is_active(card)]
    if len(unique) > 1:
        older = [a for a in unique if any(b.id == a.id and b.since > a.since for b in unique)]
        await trash(game, older, "unique")
    console, may_differ = Sub.CONSOLE, game.index.has_any(_CHANGING_SUBTYPES)
    consoles = [
        card
        for card in faceup
        if card.owner is RUNNER
        and (may_differ or console in game.printed(card).subtypes)
        and game.find(card.ref)
        and console in queries.subtypes(game, card)
    ]
    if len(consoles) > 1:
        await trash(game, sorted(consoles, key=lambda card: card.since)[:-1], "one console only")


async def _trash_unwelcome(game: "Game") -> None:
    for host in game.existing({c.host: None for c in game.installed() if c.host}):
        if queries.hosting_refusal(game, host):
            hosted = queries.hosted_on(game, host)
            cards = [c for c in hosted if game.printed(c).type is not CardType.CONDITION_COUNTER]
            await trash(game, cards, "its host can hold no cards")


async def _trash_misfits(game: "Game") -> None:
    """The room on a host can shrink, and what a program takes can grow."""
    for ability, host in game.active(queries.HOSTS):
        if (berth := cast("CanHost", ability)).is_by_memory:
            while misfits := [c for c in berth.guests(host) if not berth.has_room_for(host, c)]:
                prompt = "Trash a hosted program, as its host is short of room."
                chosen = await choose_cards(host, host.you, prompt, misfits.copy, 1, 1)
                await trash(game, chosen, "its host has no room for it")


async def _trash_for_memory(game: "Game") -> None:
    programs = memory_units.programs(game)
    if programs and memory_units.shortage(game, programs) > 0:
        chosen = await memory_units.choose_programs_to_free(game, programs, programs)
        await trash(game, chosen, "not enough memory")


async def _trash_extra_remotes(game: "Game") -> None:
    """CR 4.6.8f"""
    limit = queries.player_stat(game, Stat.REMOTE_LIMIT, CORP)
    doomed = sorted({c.server for c in game.installed() if c.server and c.server.is_remote})
    if len(doomed) > limit:
        for _ in range(limit):
            prompt = "You have too many remote servers. Choose one to keep."
            doomed.remove(await choose_server(game.rules(CORP), CORP, prompt, doomed))
        cards = [card for card in game.installed() if card.server in doomed]
        await trash(game, cards, "too many remote servers")


def _orphans(game: "Game") -> list[Card]:
    cards = game.cards
    return [
        card
        for index in game.state.play
        if (card := cards[index]).host is not None
        and game.find(card.host) is None
        and card.host not in game.sheltering
    ]


async def _trash_orphans(game: "Game", cards: list[Card]) -> None:
    for card in cards:
        if game.printed(card).type in IDENTITY_TYPES:  # CR 1.5.4b
            movement.move(game, card, Zone.OUTSIDE, faceup=True)
    await trash(game, game.existing(card.ref for card in cards), "the host is gone")
