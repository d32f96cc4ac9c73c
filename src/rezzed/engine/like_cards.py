"""Trashing like cards, as a step of installing (CR 8.5.6)."""

from typing import TYPE_CHECKING

from rezzed.engine import memory_units, queries, trashing, wording
from rezzed.engine.choices import choose_cards
from rezzed.engine.decision import Topic
from rezzed.engine.destinations import ONE_PER_ROOT, Destination, berths, server_at
from rezzed.engine.queries import Purpose
from rezzed.engine.rules_cited import Rule
from rezzed.engine.state.objects import NEW_REMOTE, Card
from rezzed.engine.subtypes import Sub
from rezzed.engine.terms import ROOT_TYPES, Act, CardType

if TYPE_CHECKING:
    from rezzed.engine.game import Game
    from rezzed.engine.text import Text


def like_cards(game: "Game", card: Card, place: Destination) -> list[Card]:
    """Those that may be trashed as this one is installed."""
    kind, server = queries.card_type(game, card), server_at(game, place)
    if kind is CardType.PROGRAM:
        like = memory_units.programs(game)
    elif kind is CardType.ICE and place.server:
        like = queries.ice_protecting(game, place.server)
    elif kind in ROOT_TYPES and server:
        like = queries.root_of(game, server)
    else:
        return []
    host = game.find(place.host)
    while host is not None:  # The new card would go with any of these.
        like = [each for each in like if each is not host]
        host = game.find(host.host)
    return [each for each in like if can_make_way(game, card, each)]


def can_make_way(game: "Game", card: Card, other: Card) -> bool:
    return not queries.prohibition(game, Purpose(Act.TRASH, card.owner, other, other.server))


def displaced(game: "Game", card: Card, place: Destination) -> list[Card]:
    """The cards that can't share a root with this one (CR 8.5.6a)."""
    if place.server is None or place.server == NEW_REMOTE:
        return []
    takes_the_slot = game.printed(card).type in ONE_PER_ROOT
    is_region = Sub.REGION in queries.subtypes(game, card)
    if not (takes_the_slot or is_region):
        return []
    return [
        each
        for each in queries.root_of(game, place.server)
        if (takes_the_slot and game.printed(each).type in ONE_PER_ROOT and each.host is None)
        or (is_region and Sub.REGION in queries.subtypes(game, each))
    ]


def memory_short(game: "Game", card: Card, place: Destination, without: list[Card]) -> int:
    """How much more memory a program needs, once those cards are gone."""
    if queries.card_type(game, card) is not CardType.PROGRAM:
        return 0
    return memory_units.shortage(game, _running(game, card, place, without))


def _running(game: "Game", card: Card, place: Destination, without: list[Card]) -> list[Card]:
    installed = queries.last_known(game, card)
    installed.host = place.host  # A host may save the memory.
    return [installed, *(each for each in memory_units.programs(game) if each not in without)]


def fits_host(game: "Game", card: Card, place: Destination, without: list[Card]) -> bool:
    return all(b.has_room_for(host, card, without) for b, host in berths(game, place.host, card))


async def trash_first(text: "Text", card: Card, place: Destination, to_afford: int) -> None:
    """`to_afford`: how much ice must go before the install cost can be paid."""
    game, side = text.game, card.owner
    like = like_cards(game, card, place)
    if not like:
        return
    kind = game.printed(card).type
    doomed = await _make_room_on_host(text, card, place, like)
    routine: tuple[str, ...] | None = ()
    if kind is CardType.PROGRAM:
        others = [each for each in like if each not in doomed]
        running = _running(game, card, place, doomed)
        doomed += await memory_units.choose_programs_to_free(game, running, others)
        prompt = "You may trash other programs first."
    elif kind is CardType.ICE:
        # A table lets a player ask for this question as they take the basic action.
        routine = () if text.is_rule and not to_afford else None
        prompt = "You may trash ice first."
        prompt = f"Trash {to_afford} ice first, to afford this." if to_afford else prompt
    else:
        # Always asked, since whether anything must go would tell the Runner what this card is.
        doomed, routine = doomed + displaced(game, card, place), None
        titles = [game.printed(each).title for each in doomed]
        prompt = f"{wording.listed(titles)} will be trashed. " if titles else ""
        prompt += f"You may trash {'other ' * bool(titles)}cards in this root first."
    rest = [each for each in like if each not in doomed]
    doomed += await choose_cards(
        text,
        side,
        prompt,
        lambda: game.existing(each.ref for each in rest),
        to_afford,
        len(rest),
        secret=kind in ROOT_TYPES,
        topic=Topic.TRASH_FIRST,
        routine=routine,
    )
    if doomed:
        doomed = [each for each in like if each in doomed]  # Not in the order that gives away why.
        where = wording.whereabouts(doomed[0])
        trashed = await trashing.trash(text.used_by(side), doomed, while_installing=True)
        game.say(side, "trashes ", trashed, where, ".", rule=Rule.LIKE_CARDS)


async def _make_room_on_host(
    text: "Text", card: Card, place: Destination, like: list[Card]
) -> list[Card]:
    doomed: list[Card] = []

    def guests() -> list[Card]:
        left = text.game.existing(each.ref for each in like)
        return [each for each in left if each.host == place.host and each not in doomed]

    while not fits_host(text.game, card, place, doomed) and guests():
        prompt = "Trash a hosted card, to make room."
        doomed += await choose_cards(text, card.owner, prompt, guests, 1, 1)
    return doomed
