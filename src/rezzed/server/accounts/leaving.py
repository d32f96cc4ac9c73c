"""Routes for taking one's data away, and for erasing it. A ban stops neither."""

from contextlib import suppress
from datetime import datetime
from functools import partial

from litestar import Response, get, post
from litestar.params import JSONBody
from msgspec import Struct

from rezzed.decks.deck import Deck
from rezzed.engine.terms import Side
from rezzed.server import limits, visitors
from rezzed.server.accounts.me import Me, confirm
from rezzed.server.accounts.record import as_theirs
from rezzed.server.games import seating
from rezzed.server.games.info import GameInfo
from rezzed.server.games.rooms import Unloadable
from rezzed.server.games.routes import Password
from rezzed.server.messages import Person
from rezzed.server.nodes.news import Erased
from rezzed.server.site import site_of
from rezzed.server.visitors import AnyRequest
from rezzed.store import belongings, chat, decks, games, moderation, users
from rezzed.store.decks import SavedDeck
from rezzed.table.messages import Concede
from rezzed.table.table import Table, Updates


class Played(Struct, frozen=True):
    game: GameInfo
    deck: Deck | None


class Said(Struct, frozen=True):
    text: str
    at: datetime
    channel: str | None
    game: str | None


class Reported(Struct, frozen=True):
    about: Person
    reason: str
    at: datetime


class Export(Struct, frozen=True):
    account: Me
    decks: list[SavedDeck]
    games: list[Played]
    chat: list[Said]
    blocked: list[Person]
    reports: list[Reported]


@get("/me/export")
async def export(request: AnyRequest) -> Response[Export]:
    site, user = site_of(request), await visitors.person(request, even_banned=True)
    await site.rates.spend(limits.EXPORTS, id := user.id)
    read = site.database.read
    theirs, skip = await read(games.unfinished, id), 0
    while page := await read(games.finished, id, skip, limits.PAGE):
        theirs, skip = [*theirs, *page], skip + len(page)
    everything = Export(
        Me.of(user),
        await read(decks.of, id),
        [
            Played(as_theirs(site, game, id), game.seats[side].deck)
            for game in theirs
            if (side := game.side_of(id))
        ],
        [
            Said(each.text, each.at, each.channel, each.game_id)
            for each in await read(chat.said_by, id)
        ],
        [Person.of(each) for each in await read(users.blocked_by, id)],
        [
            Reported(Person.of(r.subject), r.reason, r.at)
            for r in await read(moderation.reports_by, id)
        ],
    )
    return Response(
        everything, headers={"Content-Disposition": 'attachment; filename="rezzed.json"'}
    )


@post("/me/delete", status_code=204)
async def delete_me(request: AnyRequest, data: JSONBody[Password]) -> Response[None]:
    """Their live games are conceded first."""
    site, user = site_of(request), await visitors.person(request, even_banned=True)
    if not user.is_guest:
        await confirm(request, user, data.password)
    for game in await site.rooms.withdraw(user.id):
        with suppress(Unloadable):  # Once it loads again, the opponent can claim it.
            room = await site.rooms.get(game.id)
            await room.move(partial(_concede, seating.side_of(game, user.id)))
    await site.database.write(belongings.erase, user.id)
    await site.news.spread(Erased(user.id))
    await site.person_changed(user.id)
    return Response(None, status_code=204, cookies=[visitors.cookie(request, None)])


def _concede(side: Side, table: Table) -> Updates:
    return table.submit(side, Concede()) if table.referee.decision else {}


ROUTES = [export, delete_me]
