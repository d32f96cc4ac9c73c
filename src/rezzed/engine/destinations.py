"""Where a card can be installed (CR 8.5.2, 1.13.6)."""

from typing import TYPE_CHECKING, cast

from msgspec import Struct
from msgspec.structs import replace

from rezzed.engine import queries
from rezzed.engine.abilities.index import ONLY_FACEUP
from rezzed.engine.queries import HOSTS, Purpose
from rezzed.engine.state.objects import CENTRALS, NEW_REMOTE, Card, Ref, Server
from rezzed.engine.terms import CORP, RIG_TYPES, ROOT_TYPES, Act, CardType, Stat

if TYPE_CHECKING:
    from rezzed.engine.abilities.hosting import CanHost, InstallOnlyOn
    from rezzed.engine.game import Game
    from rezzed.engine.text import Text

ONLY_ON = "install only on"
ONE_PER_ROOT = (CardType.AGENDA, CardType.ASSET)


class Destination(Struct, frozen=True):
    """With nothing set, the Runner's rig."""

    server: Server | None = None
    host: Ref | None = None
    inward_of: int | None = None  # A position. Ice otherwise goes outermost.
    turned: bool = False  # A Corp card goes in faceup, or a Runner card facedown.

    @property
    def verb(self) -> str:
        verb = "install:turned" if self.turned else "install"
        return verb if self.inward_of is None else f"{verb}:{self.inward_of}"


def destinations(text: "Text", card: Card) -> list[Destination]:
    game = text.game
    kind = game.printed(card).type
    for ability, own in game.index.own(card, ONLY_ON):
        return [Destination(host=host.ref) for host in cast("InstallOnlyOn", ability).on.cards(own)]
    if kind in RIG_TYPES:
        places = [Destination()]
    elif kind in ROOT_TYPES or kind is CardType.ICE:
        places = list(map(Destination, _servers(game, centrals=kind not in ONE_PER_ROOT)))
    else:
        return []
    places += [
        Destination(host=host.ref)
        for ability, host in game.active(HOSTS)
        if (berth := cast("CanHost", ability)).is_a_destination and berth.reaches(host, card)
    ]
    if game.index.own(card, ONLY_FACEUP):
        return [replace(place, turned=True) for place in places]
    if queries.is_permitted(game, Purpose(Act.INSTALL_FACEUP, card.owner, card)):
        places += [replace(place, turned=True) for place in places]
    return places


def _servers(game: "Game", *, centrals: bool) -> list[Server]:
    servers = [state.server for state in game.state.servers]
    remotes = servers[len(CENTRALS) :]
    has_room = len(remotes) < queries.player_stat(game, Stat.REMOTE_LIMIT, CORP)  # CR 4.6.8f
    return (servers if centrals else remotes) + [NEW_REMOTE] * has_room


def berths(game: "Game", host: Ref | None, card: Card) -> "list[tuple[CanHost, Text]]":
    """The host's limits on how many cards like this one it holds."""
    return [
        (berth, text)
        for ability, text in (game.active(HOSTS) if host else ())
        if text.ref == host and (berth := cast("CanHost", ability)).reaches(text, card)
    ]


def server_at(game: "Game", place: Destination) -> Server | None:
    host = game.find(place.host)
    return host.server if host else place.server


def ice_inward(game: "Game", place: Destination) -> int:
    """How many pieces would be inward of ice that is installed there."""
    ice = queries.ice_protecting(game, place.server) if place.server else []
    return next((n for n, each in enumerate(ice) if each.position == place.inward_of), len(ice))
