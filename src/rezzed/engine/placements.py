"""Where an ability installs to, in place of the usual choices (CR 8.5.14)."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from rezzed.engine import queries
from rezzed.engine.destinations import Destination, destinations
from rezzed.engine.state.facts import Uninstalled
from rezzed.engine.state.objects import NEW_REMOTE, Card, Server
from rezzed.engine.terms import CardType

if TYPE_CHECKING:
    from rezzed.engine.text import Text


@dataclass(frozen=True, slots=True)
class Placement:
    words: str
    destinations: Callable[["Text", Card], list[Destination]]
    by_face: bool = False  # How many places there are depends on what the card is.


def _just_inward(text: "Text", card: Card) -> list[Destination]:
    ice = text.game.find(text.ref)
    if ice is None or ice.position is None:
        return []
    return [Destination(ice.server, inward_of=ice.position)]


def _innermost(text: "Text", card: Card) -> list[Destination]:
    state = text.game.server_state(text.attacked_server)
    if state is None:
        return []
    return [Destination(state.server, inward_of=next((p.id for p in state.positions), None))]


def servers_where(
    words: str, test: Callable[[Any, Server, bool], bool], *, by_face: bool = True
) -> Placement:
    """Some of the usual places. `test` takes `self`, a server, and whether the card is ice."""

    def among_the_usual(text: "Text", card: Card) -> list[Destination]:
        is_ice = text.game.printed(card).type is CardType.ICE
        return [p for p in destinations(text, card) if p.server and test(text, p.server, is_ice)]

    return Placement(words, among_the_usual, by_face)


def in_the_place_of(gone: Uninstalled) -> Placement:
    """Where that ice was, if its server is still there."""

    def place(text: "Text", card: Card) -> list[Destination]:
        if (state := text.game.server_state(gone.was.server)) is None:
            return []
        outward = queries.ice_protecting(text.game, state.server)[gone.ice_inward :]
        return [Destination(state.server, inward_of=next((c.position for c in outward), None))]

    return Placement("where that ice was", place)


def _any_position(text: "Text", card: Card) -> list[Destination]:
    return [
        replace(place, inward_of=position)
        for place in destinations(text, card)
        if place.server
        for position in [
            *(c.position for c in queries.ice_protecting(text.game, place.server)),
            None,
        ]
    ]


IN_ANY_POSITION = Placement("at any depth in front of any server", _any_position)
JUST_INWARD = Placement("just inward of this ice", _just_inward)
INNERMOST = Placement("as the attacked server’s innermost ice", _innermost)
ON_THIS = Placement("on this card", lambda text, card: [Destination(host=text.ref)] * text.exists)
FACEDOWN_IN_RIG = Placement("facedown", lambda text, card: [Destination(turned=True)])
FACEUP_IN_A_SERVER = Placement(
    "faceup",
    lambda text, card: list(
        dict.fromkeys(replace(p, turned=True) for p in destinations(text, card))
    ),
    by_face=True,
)
IN_A_REMOTE_ROOT = servers_where(
    "in a remote root", lambda text, server, is_ice: server.is_remote and not is_ice
)
IN_A_NEW_SERVER = servers_where(
    "in a new server", lambda text, server, is_ice: server == NEW_REMOTE
)
IN_ANOTHER_SERVER = servers_where(
    "in another server", lambda text, server, is_ice: server != text.server
)
