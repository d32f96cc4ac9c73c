"""Routes for admins. Each act is recorded along with what it changes."""

from datetime import datetime, timedelta
from typing import Annotated, Literal

from litestar import delete, get, post, put
from litestar.params import FromPath, FromQuery, JSONBody, PathParameter
from msgspec import Meta, Struct

from rezzed.server import limits, text, visitors
from rezzed.server.accounts import resets
from rezzed.server.chat import Before, Say
from rezzed.server.connections import TURNED_AWAY
from rezzed.server.errors import Clash, Forbidden, NotFound
from rezzed.server.games.routes import Switch
from rezzed.server.messages import Notice, Person
from rezzed.server.nodes.news import AccountChanged, Broadcast, Disconnect, NewGames, Unsaid
from rezzed.server.site import site_of
from rezzed.server.text import MAX_SERIAL, Body
from rezzed.server.visitors import AnyRequest
from rezzed.store import chat, moderation, users
from rezzed.store.chat import Line
from rezzed.store.database import Connection
from rezzed.store.moderation import Deed
from rezzed.store.schema import now
from rezzed.store.users import Sanction, User

Serial = Annotated[int, PathParameter(ge=0, le=MAX_SERIAL)]
Penalty = Literal["mute", "ban"]
_DEEDS = {"mute": (Deed.MUTE, Deed.UNMUTE), "ban": (Deed.BAN, Deed.UNBAN)}


class Note(Body, frozen=True):
    note: str = ""


class NewSanction(Body, frozen=True):
    reason: str = ""
    hours: Annotated[float, Meta(gt=0, le=100_000)] | None = None  # None: until it is lifted.


class Account(Struct, frozen=True):
    person: Person
    since: datetime
    muted: Sanction | None
    banned: Sanction | None

    @classmethod
    def of(cls, user: User) -> "Account":
        return cls(Person.of(user), user.created_at, user.muted, user.banned)


class OpenReport(Struct, frozen=True):
    id: int
    by: Person
    about: Account
    line: int | None
    quote: str | None
    reason: str
    at: datetime


class Act(Struct, frozen=True):
    id: int
    by: Person | None  # None: the command line.
    deed: Deed
    about: Person | None
    note: str
    at: datetime


class ResetLink(Struct, frozen=True):
    link: str


def _note(words: str) -> str:
    return text.line(words, "A note", limits.MAX_NOTE, least=0)


async def _subject(request: AnyRequest, id: str) -> User:
    if (user := await site_of(request).database.read(users.get, id)) is None:
        raise NotFound("There is no such person.")
    if user.is_admin:
        raise Forbidden("An admin’s account can be changed only from the command line.")
    return user


@post("/admin/broadcast", status_code=204)
async def broadcast(request: AnyRequest, data: JSONBody[Say]) -> None:
    site, admin = site_of(request), await visitors.admin(request)
    words = text.line(data.text, "A broadcast", limits.MAX_NOTE)
    await site.database.write(moderation.record, admin.id, Deed.BROADCAST, None, words)
    await site.news.spread(Broadcast(Notice(words, now())))


@put("/admin/new-games", status_code=204)
async def allow_new_games(request: AnyRequest, data: JSONBody[Switch]) -> None:
    """They are allowed again once every node has stopped."""
    site, admin = site_of(request), await visitors.admin(request)
    deed = Deed.ALLOW_NEW_GAMES if data.on else Deed.STOP_NEW_GAMES
    await site.database.write(moderation.record, admin.id, deed, None)
    await site.news.spread(NewGames(data.on, now()))


@get("/admin/reports")
async def open_reports(request: AnyRequest) -> list[OpenReport]:
    await visitors.admin(request)
    found = await site_of(request).database.read(moderation.open_reports, limits.PAGE)
    return [
        OpenReport(
            r.id,
            Person.of(r.reporter),
            Account.of(r.subject),
            r.message_id,
            r.quote,
            r.reason,
            r.at,
        )
        for r in found
    ]


@post("/admin/reports/{id:int}/close", status_code=204)
async def close_report(request: AnyRequest, id: Serial, data: JSONBody[Note]) -> None:
    admin, note = await visitors.admin(request), _note(data.note)

    def close(connection: Connection) -> None:
        if (subject := moderation.close_report(connection, id)) is None:
            raise NotFound("There is no such open report.")
        moderation.record(connection, admin.id, Deed.CLOSE_REPORT, subject, note)

    await site_of(request).database.write(close)


@delete("/admin/chat/{id:int}")
async def delete_line(request: AnyRequest, id: Serial) -> None:
    site, admin = site_of(request), await visitors.admin(request)

    def remove(connection: Connection) -> Line:
        if (line := chat.delete(connection, id)) is None:
            raise NotFound("There is no such chat line. It may have been deleted already.")
        where = f"In #{line.channel}" if line.channel else "In a game"
        moderation.record(connection, admin.id, Deed.DELETE_MESSAGE, line.user.id, where)
        return line

    line = await site.database.write(remove)
    await site.news.spread(Unsaid(id, line.game_id))


@get("/admin/people")
async def find_people(request: AnyRequest, name: FromQuery[str] = "") -> list[Account]:
    await visitors.admin(request)
    found = await site_of(request).database.read(users.search, text.one_line(name), limits.PAGE)
    return [Account.of(user) for user in found]


@put("/admin/people/{id:str}/sanctions/{penalty:str}")
async def impose(
    request: AnyRequest, id: FromPath[str], penalty: FromPath[Penalty], data: JSONBody[NewSanction]
) -> Account:
    site, admin = site_of(request), await visitors.admin(request)
    until = now() + timedelta(hours=data.hours) if data.hours else None
    sanction = Sanction(_note(data.reason), until)
    user = await _set(request, admin, id, penalty, sanction)
    if penalty == "ban":
        why = visitors.sanction_words("banned", sanction)
        await site.news.spread(Disconnect(id, TURNED_AWAY, why))
        await site.rooms.withdraw(id)
        await site.news.spread(AccountChanged(id))
    return Account.of(user)


@delete("/admin/people/{id:str}/sanctions/{penalty:str}", status_code=200)
async def lift(request: AnyRequest, id: FromPath[str], penalty: FromPath[Penalty]) -> Account:
    user = await _set(request, await visitors.admin(request), id, penalty, None)
    await site_of(request).news.spread(AccountChanged(id))
    return Account.of(user)


async def _set(
    request: AnyRequest, admin: User, id: str, penalty: Penalty, sanction: Sanction | None
) -> User:
    await _subject(request, id)
    until = f"Until {sanction.until:%Y-%m-%d %H:%M} UTC. " if sanction and sanction.until else ""
    note = f"{until}{sanction.reason}".strip() if sanction else ""

    def change(connection: Connection) -> User:
        moderation.record(connection, admin.id, _DEEDS[penalty][sanction is None], id, note)
        return users.change(connection, id, **{penalty: sanction})

    return await site_of(request).database.write(change)


@post("/admin/people/{id:str}/reset-link")
async def reset_link(request: AnyRequest, id: FromPath[str]) -> ResetLink:
    admin = await visitors.admin(request)
    if (await _subject(request, id)).is_guest:
        raise Clash("A guest has no password.")
    token = await site_of(request).database.write(resets.offer, admin.id, id)
    return ResetLink(resets.link(request.headers.get("origin") or site_of(request).url, token))


@get("/admin/acts")
async def acts(request: AnyRequest, before: Before = None) -> list[Act]:
    await visitors.admin(request)
    found = await site_of(request).database.read(moderation.latest_acts, before, limits.PAGE)

    def person(user: User | None) -> Person | None:
        return Person.of(user) if user else None

    return [Act(a.id, person(a.admin), a.kind, person(a.subject), a.note, a.at) for a in found]


ROUTES = [
    broadcast,
    allow_new_games,
    open_reports,
    close_report,
    delete_line,
    find_people,
    impose,
    lift,
    reset_link,
    acts,
]
