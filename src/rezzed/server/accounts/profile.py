"""Routes for changing one's own account."""

from contextlib import suppress
from typing import Any

from litestar import Response, delete, get, patch, put
from litestar.params import FromPath, JSONBody

from rezzed.engine.decision import Refused
from rezzed.server import limits, text, visitors
from rezzed.server.accounts import passwords
from rezzed.server.accounts.me import NAME_TAKEN, Me, confirm, signed_in
from rezzed.server.errors import Clash, NotFound, TooMany
from rezzed.server.messages import Person
from rezzed.server.nodes.news import BlocksChanged, Disconnect
from rezzed.server.site import site_of
from rezzed.server.text import Body
from rezzed.server.visitors import AnyRequest
from rezzed.store import sessions, users
from rezzed.store.database import Connection, Unavailable
from rezzed.store.users import Settings, User, folded


class Profile(Body, frozen=True):
    """What is left out stays as it is."""

    name: str | None = None
    pronouns: str | None = None
    settings: Settings | None = None


class NewPassword(Body, frozen=True):
    password: str
    new_password: str


class NewEmail(Body, frozen=True):
    password: str
    email: str | None


@get("/me")
async def show_me(request: AnyRequest) -> Response[Me | None]:
    """Null for a stranger. It keeps the session alive."""
    user, secret = await visitors.anyone(request, even_banned=True), visitors.secret(request)
    if user is None or secret is None:
        return Response(None)
    database = site_of(request).database
    if await database.read(sessions.is_stale, secret):
        with suppress(Unavailable):  # People can still look at their games.
            await database.write(sessions.extend, secret)
    return Response(Me.of(user), cookies=[visitors.cookie(request, secret)])


@patch("/me")
async def change_me(request: AnyRequest, data: JSONBody[Profile]) -> Me:
    site, user = site_of(request), await visitors.person(request)
    fields: dict[str, Any] = {} if data.settings is None else {"settings": data.settings}
    if data.pronouns is not None:
        fields["pronouns"] = text.line(data.pronouns, "“Pronouns”", limits.MAX_PRONOUNS, least=0)
    if data.name is not None and (name := text.name(data.name)) != user.name:
        holder = await site.database.read(users.registered_as, name)
        if holder and holder.id != user.id:
            raise Clash(NAME_TAKEN)
        fields |= {"name": name, "login": None if user.is_guest else folded(name)}
    if "name" in fields or fields.get("pronouns", "") not in ("", user.pronouns):
        await visitors.speaker(request)
    user = await site.database.write(users.change, user.id, **fields)
    await site.person_changed(user.id)
    return Me.of(user)


@put("/me/password")
async def change_password(request: AnyRequest, data: JSONBody[NewPassword]) -> Response[Me]:
    """Every other device is logged out."""
    site, user = site_of(request), await visitors.person(request)
    await confirm(request, user, data.password)
    digest = await passwords.digest(passwords.checked(data.new_password))

    def change(connection: Connection) -> str:
        users.change(connection, user.id, password_hash=digest)
        sessions.end_all(connection, user.id)
        return sessions.begin(connection, user.id)

    secret = await site.database.write(change)
    await site.news.spread(Disconnect(user.id))
    return signed_in(request, user, secret)


@put("/me/email")
async def change_email(request: AnyRequest, data: JSONBody[NewEmail]) -> Me:
    user, email = await visitors.person(request), text.email(data.email)
    await confirm(request, user, data.password)

    def change(connection: Connection) -> User:
        sessions.cancel_resets(connection, user.id)
        return users.change(connection, user.id, email=email)

    return Me.of(await site_of(request).database.write(change))


@get("/me/blocks")
async def my_blocks(request: AnyRequest) -> list[Person]:
    user = await visitors.person(request)
    return [
        Person.of(each) for each in await site_of(request).database.read(users.blocked_by, user.id)
    ]


@put("/me/blocks/{id:str}", status_code=204)
async def block(request: AnyRequest, id: FromPath[str]) -> None:
    database, user = site_of(request).database, await visitors.person(request)
    if id == user.id:
        raise Refused("You can’t block yourself.")
    if await database.read(users.get, id) is None:
        raise NotFound("There is no such person.")
    if len((await database.read(users.blocks_of, user.id)).made) >= limits.MAX_BLOCKS:
        raise TooMany(f"You have blocked {limits.MAX_BLOCKS} people, which is the limit.")
    await _set_block(request, user.id, id, True)


@delete("/me/blocks/{id:str}")
async def unblock(request: AnyRequest, id: FromPath[str]) -> None:
    await _set_block(request, (await visitors.person(request)).id, id, False)


async def _set_block(request: AnyRequest, user_id: str, other: str, on: bool) -> None:
    site = site_of(request)
    await site.database.write(users.block, user_id, other, on)
    # The other's sockets stay open, or blocking would be a way to disturb them.
    await site.news.spread(BlocksChanged(other), Disconnect(user_id))


ROUTES = [show_me, change_me, change_password, change_email, my_blocks, block, unblock]
