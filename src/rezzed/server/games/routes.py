"""Routes for opening, joining and leaving games."""

from contextlib import suppress
from typing import Annotated, Literal

import msgspec
from litestar import delete, get, post, put
from litestar.params import FromPath, JSONBody
from msgspec import Meta
from msgspec.structs import replace

from rezzed.bots.standard.bot import Strength
from rezzed.decks.formats import Format
from rezzed.engine.decision import Refused
from rezzed.engine.terms import Side
from rezzed.server import limits, text, visitors
from rezzed.server.accounts import passwords
from rezzed.server.connections import Visitor
from rezzed.server.decks.choosing import DeckChoice, picked_deck
from rezzed.server.errors import Clash, Forbidden, NotFound
from rezzed.server.games import clocks, inbox, seating
from rezzed.server.games.info import GameInfo, is_unwelcome, viewer_for
from rezzed.server.games.room import Room
from rezzed.server.nodes.news import Removed
from rezzed.server.site import Site, site_of
from rezzed.server.text import Body
from rezzed.server.visitors import AnyRequest
from rezzed.store import games
from rezzed.store.games import Game, Seat, Spectators, Status, Terms
from rezzed.table.commands import COMMANDS, CommandInfo
from rezzed.table.view import Kind, Viewer

Minutes = Annotated[int, Meta(ge=0, le=600)]


class NewGame(Body, frozen=True):
    side: Side
    opponent: Literal["person", "bot", "self"] = "person"
    bot: Strength = Strength.STANDARD
    deck: DeckChoice | None = None
    opponent_deck: DeckChoice | None = None  # The bot's, or your other one.
    password: str = ""
    title: str = ""
    format: Format = Format.CASUAL
    kind: Kind = Kind.CASUAL
    spectators: Spectators = Spectators.ALLOWED
    delay_seconds: Annotated[int, Meta(ge=0, le=1800)] = 120  # If they see hands.
    timed: bool = False
    listed: bool = True
    round_minutes: Minutes = 0
    player_minutes: Minutes = 0


class Password(Body, frozen=True):
    password: str = ""


class Join(Password, frozen=True):
    deck: DeckChoice | None = None


class Switch(Body, frozen=True):
    on: bool


async def is_admitted(site: Site, game: Game, visitor: Visitor) -> bool:
    if game.password_hash is None or visitor.id is None:
        return False
    return await site.database.read(games.is_admitted, game.id, visitor.id)


async def viewer_in(site: Site, game: Game, visitor: Visitor) -> Viewer | None:
    return viewer_for(game, visitor, admitted=await is_admitted(site, game, visitor))


async def _info(site: Site, room: Room, visitor: Visitor) -> GameInfo:
    return room.info(await viewer_in(site, room.game, visitor))


async def _enter(request: AnyRequest, id: str) -> tuple[Site, Room, Visitor, str]:
    site, user = site_of(request), await visitors.person(request)
    return site, await site.rooms.get(id), await visitors.visitor(request, user), user.id


async def _check_password(site: Site, game: Game, visitor: Visitor, password: str) -> None:
    if game.password_hash is None or visitor.id == game.invited_id:
        return
    if not await is_admitted(site, game, visitor):
        await site.rates.spend(limits.PASSWORDS_FROM_ADDRESS, visitor.address)
        await site.rates.spend(limits.PASSWORDS_FOR_ONE, (game.id, visitor.address))
        if not await passwords.matches(game.password_hash, password):
            raise Forbidden("That isn’t this game’s password.")


@post("/games")
async def create_game(request: AnyRequest, data: JSONBody[NewGame]) -> GameInfo:
    site, title = site_of(request), text.line(data.title, "A title", limits.MAX_TITLE, least=0)
    user = await (visitors.speaker if title else visitors.person)(request)
    if len(data.password) > limits.MAX_PASSWORD:
        raise Refused(f"A password has at most {limits.MAX_PASSWORD} characters.")
    terms = replace(msgspec.convert(data, Terms, from_attributes=True), title=title)
    if terms.spectators is not Spectators.OPEN_HANDS:
        terms = replace(terms, delay_seconds=0)
    own, theirs = [await picked_deck(request, user.id, d) for d in (data.deck, data.opponent_deck)]
    game = Game(terms=terms, seats={data.side: Seat(user)}, host_id=user.id)
    if data.opponent == "self":
        game = seating.on_both_sides(game, own, theirs)
    elif data.opponent == "bot":
        game = seating.pick_deck(seating.with_a_bot(game, theirs), user.id, own)
    elif theirs is not None:
        raise Refused("Another person picks their own deck.")
    else:
        game = seating.pick_deck(game, user.id, own)
    await site.rates.spend(limits.NEW_GAMES, visitors.address(request))
    if data.password:
        game = replace(game, password_hash=await passwords.digest(data.password))
    room = await site.rooms.open(game)
    return await _info(site, room, Visitor("", user))


@get("/games/{id:str}")
async def show_game(request: AnyRequest, id: FromPath[str]) -> GameInfo:
    site, visitor = site_of(request), await visitors.visitor(request)
    return await _info(site, await site.rooms.get(id), visitor)


@post("/games/{id:str}/join", status_code=200)
async def join_game(request: AnyRequest, id: FromPath[str], data: JSONBody[Join]) -> GameInfo:
    site, room, visitor, user_id = await _enter(request, id)
    seating.free_side(room.game, visitor)
    if user_id in room.audience.everywhere.removed:
        raise Forbidden(seating.REMOVED)
    await _check_password(site, room.game, visitor, data.password)
    picked = await picked_deck(request, user_id, data.deck)
    async with site.rooms.seating(user_id):
        await room.change(lambda game: seating.join(game, visitor, picked))
    return await _info(site, room, visitor)


@post("/games/{id:str}/watch", status_code=200)
async def watch_game(request: AnyRequest, id: FromPath[str], data: JSONBody[Password]) -> GameInfo:
    site, room, visitor, user_id = await _enter(request, id)
    if viewer_for(room.game, visitor, admitted=True) is None:
        raise Forbidden("You can’t watch this game.")
    if await viewer_in(site, room.game, visitor) is None:
        await _check_password(site, room.game, visitor, data.password)
        await site.database.write(games.admit, id, user_id)
    return await _info(site, room, visitor)


@put("/games/{id:str}/deck")
async def pick_deck(request: AnyRequest, id: FromPath[str], data: JSONBody[DeckChoice]) -> GameInfo:
    site, room, visitor, user_id = await _enter(request, id)
    picked = await picked_deck(request, user_id, data)
    await room.change(lambda game: seating.pick_deck(game, user_id, picked))
    return await _info(site, room, visitor)


@delete("/games/{id:str}/deck")
async def put_deck_back(request: AnyRequest, id: FromPath[str]) -> None:
    _, room, _, user_id = await _enter(request, id)
    await room.change(lambda game: seating.pick_deck(game, user_id, None))


@put("/games/{id:str}/swap", status_code=204)
async def ask_to_swap(request: AnyRequest, id: FromPath[str], data: JSONBody[Switch]) -> None:
    _, room, _, user_id = await _enter(request, id)
    await room.change(lambda game: seating.ask_to_swap(game, user_id, data.on))


@delete("/games/{id:str}/seats/{side:str}")
async def unseat(request: AnyRequest, id: FromPath[str], side: FromPath[Side]) -> None:
    site, room, _, user_id = await _enter(request, id)
    sitter = room.game.people.get(side)
    await room.change(lambda game: seating.unseat(game, user_id, side))
    if sitter and sitter.id != user_id:
        await site.news.spread(Removed(sitter.id, id))


@put("/games/{id:str}/mute", status_code=204)
async def mute_spectators(request: AnyRequest, id: FromPath[str], data: JSONBody[Switch]) -> None:
    _, room, _, user_id = await _enter(request, id)
    seating.side_of(room.game, user_id)
    await room.change(lambda game: replace(game, muted=data.on))


@put("/games/{id:str}/pause", status_code=204)
async def ask_to_pause(request: AnyRequest, id: FromPath[str], data: JSONBody[Switch]) -> None:
    _, room, _, user_id = await _enter(request, id)
    await room.change(lambda game: clocks.ask_to_pause(game, user_id, data.on))


@post("/games/{id:str}/claim", status_code=204)
async def claim_game(request: AnyRequest, id: FromPath[str]) -> None:
    _, room, _, user_id = await _enter(request, id)
    seating.side_of(room.game, user_id)
    await inbox.claim(room, user_id)


@post("/games/{id:str}/rematch", status_code=200)
async def rematch(request: AnyRequest, id: FromPath[str]) -> GameInfo:
    """The first player to ask opens it, with sides swapped, and the second joins."""
    site, room, visitor, user_id = await _enter(request, id)
    side = seating.side_of(room.game, user_id)
    if room.game.progress.status is not Status.FINISHED:
        raise Clash("The game isn’t over.")
    is_gone = any(each.is_deleted or each.banned for each in room.game.people.values())
    if is_gone or room.game.is_solo or is_unwelcome(room.game, visitor):
        raise Clash("Your opponent isn’t available for a rematch.")
    async with room.rematching:
        new = await _offered(site, room) or await _offer(site, room, side, visitor)
        if not new.game.side_of(user_id):
            async with site.rooms.seating(user_id):
                await new.change(lambda game: seating.join(game, visitor, None))
    return await _info(site, new, visitor)


async def _offered(site: Site, room: Room) -> Room | None:
    if room.game.rematch_id:
        with suppress(NotFound):  # They gave up waiting.
            return await site.rooms.get(room.game.rematch_id)
    return None


async def _offer(site: Site, room: Room, side: Side, visitor: Visitor) -> Room:
    """If the opponent's offer through another node comes first, that one stands."""
    await site.rates.spend(limits.NEW_GAMES, visitor.address)
    lapsed, new = room.game.rematch_id, await site.rooms.open(_return_game(room.game, side))
    await room.change(lambda g: replace(g, rematch_id=new.game.id) if g.rematch_id == lapsed else g)
    if room.game.rematch_id == new.game.id:
        return new
    await new.change(lambda game: replace(game, seats={}))
    return await site.rooms.get(room.game.rematch_id or "")


def _return_game(game: Game, asker: Side) -> Game:
    user, opponent = game.people[asker], game.people.get(asker.opponent)
    return Game(
        terms=replace(game.terms, forked=False, lesson=False),
        seats={asker.opponent: Seat(user)} | ({} if opponent else {asker: Seat(None)}),
        password_hash=game.password_hash,
        host_id=user.id,
        invited_id=opponent.id if opponent else None,
        muted=game.muted,
    )


@get("/commands")
async def list_commands() -> list[CommandInfo]:
    return COMMANDS


ROUTES = [
    list_commands,
    create_game,
    show_game,
    join_game,
    watch_game,
    pick_deck,
    put_deck_back,
    ask_to_swap,
    unseat,
    mute_spectators,
    ask_to_pause,
    claim_game,
    rematch,
]
