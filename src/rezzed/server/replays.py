"""Routes for watching, sharing, uploading and forking replays."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated, Literal, ParamSpec, TypeVar

from litestar import delete, get, post
from litestar.params import FromPath, JSONBody
from msgspec import Meta, Struct, json

from rezzed.engine.terms import Side
from rezzed.server import limits, visitors
from rezzed.server.errors import Clash, Forbidden, NotFound
from rezzed.server.games import seating
from rezzed.server.games.info import GameInfo, viewer_for
from rezzed.server.games.room import NO_SUCH_GAME
from rezzed.server.games.routes import viewer_in
from rezzed.server.site import site_of
from rezzed.server.text import Body
from rezzed.server.visitors import AnyRequest
from rezzed.store import games, replays, steps, syncs
from rezzed.store.games import Game, Seat, Status, Terms
from rezzed.table import forks, replay, standings
from rezzed.table.replay import Replay

P = ParamSpec("P")
T = TypeVar("T")
_checker = ThreadPoolExecutor(1, "replays")


class Shared(Struct, frozen=True):
    id: str


class Fork(Body, frozen=True):
    step: Annotated[int, Meta(ge=0)]
    side: Side
    opponent: Literal["person", "bot", "self"] = "person"


async def _in_line(work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    """A file decides how long this takes, so it gets one thread that nothing else needs."""
    return await asyncio.wrap_future(_checker.submit(work, *args, **kwargs))


def _finished(game: Game) -> Game:
    if game.progress.status is not Status.FINISHED:
        raise Clash("The game isn’t over.")
    return game


async def _open(request: AnyRequest, id: str) -> tuple[Replay, bytes | None]:
    """By a link's id; or, for its players, by a game's. With the opening, if we dealt it."""
    site, user = site_of(request), await visitors.anyone(request)
    await site.rates.spend(limits.REPLAYS, visitors.address(request))
    found = await site.database.read(replays.get, id)
    if isinstance(found, bytes):
        return await asyncio.to_thread(json.decode, found, type=Replay), None
    if (game := await site.database.read(games.get, found or id)) is None:
        raise NotFound("There is no such replay. Its link may have been withdrawn.")
    if found is None and not (user and game.side_of(user.id)):
        raise Forbidden("This replay is private to its players. Ask one of them for a link.")
    opening, history = await site.database.read(steps.history, _finished(game).id)
    names = {side: seat.user.name if seat.user else "Bot" for side, seat in game.seats.items()}
    terms = game.terms
    return await asyncio.to_thread(
        replay.record, terms.title, names, terms.kind, opening, history
    ), opening


@get("/games/{id:str}/turns")
async def list_turns(request: AnyRequest, id: FromPath[str]) -> list[standings.AfterTurn]:
    """Of a finished game, for anyone who may watch it."""
    site, visitor = site_of(request), await visitors.visitor(request)
    if (game := await site.database.read(games.get, id)) is None:
        raise NotFound(NO_SUCH_GAME)
    if await viewer_in(site, game, visitor) is None:
        raise Forbidden("You can’t watch this game.")
    await site.rates.spend(limits.CHARTS, visitors.address(request))
    _, history = await site.database.read(steps.history, _finished(game).id)
    return await asyncio.to_thread(standings.by_turn, history)


@get("/replays/{id:str}")
async def show_replay(request: AnyRequest, id: FromPath[str]) -> Replay:
    return (await _open(request, id))[0]


@post("/replays", request_max_body_size=limits.MAX_REPLAY_BYTES)
async def upload_replay(request: AnyRequest) -> Shared:
    """The body is a replay's file."""
    site, user = site_of(request), await visitors.speaker(request)
    await site.rates.spend(limits.UPLOADS, visitors.address(request))
    file = json.encode(await _in_line(replay.read, await request.body()))
    return Shared(await site.database.write(replays.upload, user.id, file, limits.UPLOADS_KEPT))


@post("/replays/{id:str}/fork")
async def fork(request: AnyRequest, id: FromPath[str], data: JSONBody[Fork]) -> GameInfo:
    site, user = site_of(request), await visitors.person(request)
    found, opening = await _open(request, id)
    await site.rates.spend(limits.NEW_GAMES, visitors.address(request))
    if opening is None:
        sync = (await site.shelf.catalog()).sync
    else:
        game_id = await site.database.read(replays.get, id)
        sync = await site.database.read(steps.dealt_under, str(game_id or id))
    library = await site.database.read(syncs.library, sync)
    origin = await _in_line(forks.origin, found, data.step, opening, sync, library)
    if data.opponent == "bot":
        seating.check_for_a_bot(origin.deck(data.side.opponent), library)
    seats = {data.side: Seat(user)}
    if data.opponent != "person":
        seats[data.side.opponent] = Seat(user if data.opponent == "self" else None)
    terms = Terms(title="From a replay", listed=False, forked=True)
    room = await site.rooms.open(Game(terms=terms, seats=seats, host_id=user.id), origin)
    return room.info(viewer_for(room.game, await visitors.visitor(request, user), admitted=True))


async def _their_game(request: AnyRequest, id: str) -> str:
    """Returns the player's id."""
    user = await visitors.person(request)
    if (game := await site_of(request).database.read(games.get, id)) is None:
        raise NotFound(NO_SUCH_GAME)
    seating.side_of(game, user.id)
    _finished(game)
    return user.id


@post("/games/{id:str}/share", status_code=200)
async def share(request: AnyRequest, id: FromPath[str]) -> Shared:
    user_id = await _their_game(request, id)
    return Shared(await site_of(request).database.write(replays.share, id, user_id))


@delete("/games/{id:str}/share")
async def unshare(request: AnyRequest, id: FromPath[str]) -> None:
    await _their_game(request, id)
    await site_of(request).database.write(replays.unshare, id)


ROUTES = [list_turns, show_replay, upload_replay, fork, share, unshare]
