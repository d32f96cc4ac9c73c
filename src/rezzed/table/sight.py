"""The one test of whether a viewer may be told what a card is."""

from rezzed.engine import knowledge
from rezzed.engine.game import Game
from rezzed.engine.state.objects import Card
from rezzed.engine.terms import CORP, RUNNER, Side
from rezzed.table.view import Viewer

Trail = tuple[int, ...]
SEAT: dict[Viewer, Side | None] = {
    Viewer.CORP: CORP,
    Viewer.RUNNER: RUNNER,
    Viewer.SPECTATOR: None,
    Viewer.OPEN: None,
}
VIEWER = {CORP: Viewer.CORP, RUNNER: Viewer.RUNNER}
# Spectators know only what both players do, so they can pass on nothing.
_NEEDS = {
    Viewer.CORP: knowledge.BIT[CORP],
    Viewer.RUNNER: knowledge.BIT[RUNNER],
    Viewer.SPECTATOR: knowledge.BOTH,
}
_OPEN, _SPECTATOR = Viewer.OPEN, Viewer.SPECTATOR  # An enum's members are slow to look up.
# On a busy server, what all games share is in the processor's cache, and a game's own is not.
_SHARED: list[list[Trail]] = [[(index, lost) for lost in range(64)] for index in range(128)]


def knows(viewer: Viewer, known: int) -> bool:
    return known != 0 if viewer is _OPEN else known & _NEEDS[viewer] == _NEEDS[viewer]


def known_among(viewer: Viewer, cards: list[Card]) -> list[Card]:
    if viewer is _OPEN:
        return [card for card in cards if card.known]
    needs = _NEEDS[viewer]
    return [card for card in cards if card.known & needs == needs]


def sees_hand(viewer: Viewer, side: Side) -> bool:
    return SEAT[viewer] is side or viewer is _OPEN


def secret_among(cards: list[Card]) -> list[int]:
    """Where in the list. Every viewer can point at the others."""
    both = knowledge.BOTH
    return [at for at, card in enumerate(cards) if not card.faceup or card.known != both]


def can_point_at(viewer: Viewer, game: Game, card: Card) -> bool:
    """Whether they know which card this is, and not just that such a card is in its group."""
    return knows(viewer, card.known) and (
        card.faceup
        or card.installed
        or sees_hand(viewer, card.controller)
        or not knowledge.is_mixed_in(card)
        or knowledge.is_shown(game, card)
    )


def trail(viewer: Viewer, card: Card) -> Trail:
    """Stays the same for as long as the viewer can follow the card."""
    if viewer is _SPECTATOR:
        return (card.ref.index, *card.trail)
    return card.ref.index, card.trail[(SEAT[viewer] or card.owner) is RUNNER]


def trails(viewer: Viewer, cards: list[Card]) -> list[Trail]:
    """The `trail` of each, without a call for each."""
    if viewer is _SPECTATOR:
        return [(card.ref.index, *card.trail) for card in cards]
    try:
        if viewer is _OPEN:
            return [_SHARED[card.ref.index][card.trail[card.owner is RUNNER]] for card in cards]
        at = int(SEAT[viewer] is RUNNER)
        return [_SHARED[card.ref.index][card.trail[at]] for card in cards]
    except IndexError:
        return [trail(viewer, card) for card in cards]
