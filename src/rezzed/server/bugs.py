"""Routes by which admins get error reports."""

from datetime import datetime

from litestar import MediaType, Response, delete, get, post
from litestar.params import FromPath
from msgspec import Struct

from rezzed.server import limits, visitors
from rezzed.server.errors import Forbidden, NotFound
from rezzed.server.messages import Person
from rezzed.server.site import site_of
from rezzed.server.visitors import AnyRequest
from rezzed.store import bugs, games, moderation
from rezzed.store.database import Connection
from rezzed.store.games import Status
from rezzed.store.moderation import Deed

_NO_SUCH = "There is no such error report."


class OpenBug(Struct, frozen=True):
    id: str
    by: Person | None  # None: the rules raised.
    note: str
    at: datetime


@get("/admin/bugs")
async def open_bugs(request: AnyRequest) -> list[OpenBug]:
    await visitors.admin(request)
    found = await site_of(request).database.read(bugs.latest, limits.PAGE)
    return [
        OpenBug(b.id, Person.of(b.reporter) if b.reporter else None, b.note, b.at) for b in found
    ]


@post("/admin/bugs/{id:str}/bundle", status_code=200)
async def bundle(request: AnyRequest, id: FromPath[str]) -> Response[bytes]:
    """It holds every hidden card, so taking it is recorded."""
    admin = await visitors.admin(request)

    def take(connection: Connection) -> bytes:
        if (found := bugs.bundle(connection, id)) is None:
            raise NotFound(_NO_SUCH)
        game = games.get(connection, found[0])
        if game and game.side_of(admin.id) and game.progress.status is not Status.FINISHED:
            raise Forbidden("You are playing that game. Wait until it is over.")
        moderation.record(connection, admin.id, Deed.OPEN_BUG, None, id)
        return found[1]

    return Response(await site_of(request).database.write(take), media_type=MediaType.JSON)


@delete("/admin/bugs/{id:str}")
async def close_bug(request: AnyRequest, id: FromPath[str]) -> None:
    admin = await visitors.admin(request)

    def close(connection: Connection) -> None:
        if not bugs.delete(connection, id):
            raise NotFound(_NO_SUCH)
        moderation.record(connection, admin.id, Deed.CLOSE_BUG, None, id)

    await site_of(request).database.write(close)


ROUTES = [open_bugs, bundle, close_bug]
