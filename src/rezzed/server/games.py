"""Routes for starting and joining games."""

from typing import Any, Literal

from litestar import Request, Response, get, post
from litestar.exceptions import (
    ClientException,
    NotFoundException,
    ServiceUnavailableException,
    TooManyRequestsException,
)
from litestar.params import FromPath, JSONBody
from litestar.status_codes import HTTP_409_CONFLICT
from msgspec import Struct

from rezzed.decks.built_in import BUILT_IN, is_starter
from rezzed.decks.deck import Deck
from rezzed.engine.decision import Refused
from rezzed.engine.terms import Side
from rezzed.server import limits, visitors
from rezzed.server.decks import DeckChoice, legal_deck
from rezzed.server.messages import GameInfo
from rezzed.server.room import Room, Seat
from rezzed.server.site import guard_post, site_of
from rezzed.server.text import one_line
from rezzed.table.view import Kind, Viewer

AnyRequest = Request[Any, Any, Any]
NO_SUCH_GAME = "There is no such game. It may have been left idle, or the server has restarted."


class Join(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    deck: DeckChoice


class NewGame(Join, frozen=True):
    side: Side
    opponent: Literal["friend", "bot"]
    kind: Kind = Kind.CASUAL


@post("/games", guards=[guard_post])
async def create_game(request: AnyRequest, data: JSONBody[NewGame]) -> Response[GameInfo]:
    site = site_of(request)
    name, deck = _name(data.name), legal_deck(data.deck, data.side)
    if not site.new_games.take(visitors.address(request)):
        raise TooManyRequestsException("Too many new games. Wait a minute.")
    try:
        room = site.rooms.open(data.kind)
    except Refused as refusal:
        raise ServiceUnavailableException(str(refusal)) from refusal
    if data.opponent == "bot":
        side = data.side.opponent
        room.sit(
            side, Seat("Bot", BUILT_IN[f"{'starter' if is_starter(deck) else 'boosted'}_{side}"])
        )
    return _sit(request, room, data.side, name, deck)


@get("/games/{id:str}")
async def show_game(request: AnyRequest, id: FromPath[str]) -> GameInfo:
    room = _room(request, id)
    return room.info(room.viewer(visitors.person(request)))


@post("/games/{id:str}/join", status_code=200, guards=[guard_post])
async def join_game(
    request: AnyRequest, id: FromPath[str], data: JSONBody[Join]
) -> Response[GameInfo]:
    room = _room(request, id)
    if room.viewer(visitors.person(request)) is not Viewer.SPECTATOR:
        raise ClientException(
            "You already have a seat in this game.", status_code=HTTP_409_CONFLICT
        )
    side = next((side for side in Side if side not in room.seats), None)
    if side is None:
        raise ClientException("Both seats are taken.", status_code=HTTP_409_CONFLICT)
    return _sit(request, room, side, _name(data.name), legal_deck(data.deck, side))


def _room(request: AnyRequest, id: str) -> Room:
    if (room := site_of(request).rooms.get(id)) is None:
        raise NotFoundException(NO_SUCH_GAME)
    return room


def _name(given: str) -> str:
    if not 0 < len(name := one_line(given)) <= limits.MAX_NAME:
        raise ClientException(f"A name has 1 to {limits.MAX_NAME} characters.")
    return name


def _sit(request: AnyRequest, room: Room, side: Side, name: str, deck: Deck) -> Response[GameInfo]:
    person, cookie = visitors.enrol(request)
    room.sit(side, Seat(name, deck, person))
    return Response(room.info(room.viewer(person)), cookies=[cookie])
