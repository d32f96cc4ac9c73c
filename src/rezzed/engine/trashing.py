"""Trashing (CR 1.19), by an effect or as a step of some procedure."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rezzed.engine import knowledge, movement, queries
from rezzed.engine.history import leaving, next_batch, record
from rezzed.engine.lingering import linger
from rezzed.engine.state.facts import Trashed, WouldTrash
from rezzed.engine.state.objects import Card, Ref
from rezzed.engine.terms import RUNNER, Span, Stat, Zone
from rezzed.engine.windows.interrupt import adjusted, before_uninstalling

if TYPE_CHECKING:
    from rezzed.engine.game import Game
    from rezzed.engine.text import Text


async def trash(
    text: "Text",
    cards: Sequence[Card],
    *,
    by_rules: bool = False,
    while_installing: bool = False,
    facedown: bool = False,
) -> list[Card]:
    """As a step of a procedure. It can't be prevented, but the cards can be diverted."""
    if not cards:
        return []
    kept = tuple(queries.last_known(text.game, card) for card in cards)
    would = WouldTrash(side=text.you, cards=kept, preventable=False, by_rules=by_rules)
    would = await adjusted(text, would)
    await before_uninstalling(text, cards)
    return carry_out(text, would, while_installing=while_installing, facedown=facedown)


def carry_out(
    text: "Text", would: WouldTrash, *, while_installing: bool = False, facedown: bool = False
) -> list[Card]:
    """Trash the cards all at once. Every interrupt has had its chance by now."""
    game, side = text.game, would.side
    cards = game.existing(card.ref for card in would.cards)
    accessed = game.access.card if game.access else None
    departed = leaving(game, Trashed, cards)
    before = [queries.last_known(game, card) for card in cards]
    priced = (c for c in cards if c.ref == accessed and game.printed(c).trash_cost is not None)
    trash_costs = {card.ref: queries.stat(game, Stat.TRASH_COST, card) for card in priced}
    for card in cards:
        if card.ref == accessed and would.is_by(RUNNER) and queries.is_rezzed(game, card):
            _persist(game, card)
            if game.run:  # Those abilities never left, so they mustn't count twice.
                departed = [
                    b for b in departed if b.text.ref != accessed or not b.ability.persistent
                ]
    diverted = dict(would.diverted)
    after = [_send(game, card, diverted.get(card.ref, Zone.DISCARD), facedown) for card in cards]
    for owner in dict.fromkeys(card.owner for card in after if card.zone is Zone.DECK):
        movement.shuffle(game, owner)
    batch = next_batch(game)
    for was, card in zip(before, after, strict=True):
        fact = Trashed(
            side=side,
            card=card.ref,
            was=was,
            batch=batch,
            accessed=was.ref == accessed,
            trash_cost=trash_costs.get(was.ref, 0),
            while_installing=while_installing,
            by_rules=would.by_rules,
        )
        record(game, fact, text, departed=departed)
    return after


def _send(game: "Game", card: Card, zone: Zone | Ref, facedown: bool) -> Card:
    if isinstance(zone, Ref):
        card = movement.move(game, card, Zone.PLAY, faceup=True)
        card.host = zone
        return card
    if zone is Zone.PLAY:
        card.host = None
        movement.turn_facedown(game, card)
        return card
    if zone is not Zone.DISCARD:
        return movement.move(game, card, zone, faceup=zone is Zone.REMOVED)
    seen = card.owner is RUNNER or knowledge.is_shown(game, card)  # CR 4.4.6b, 4.4.7b
    return movement.move(game, card, zone, faceup=seen and not facedown)


def _persist(game: "Game", card: Card) -> None:
    """CR 9.12.5"""
    for ability in list(game.index.abilities_of(card)):
        if ability.persistent:
            linger(ability.text(game, card), ability, Span.RUN)
