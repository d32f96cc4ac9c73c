"""Routes that begin and end sessions."""

import secrets

from litestar import Response, post
from litestar.params import JSONBody

from rezzed.server import limits, text, visitors
from rezzed.server.accounts import passwords
from rezzed.server.accounts.me import NAME_TAKEN, Me, signed_in
from rezzed.server.errors import Clash, Forbidden
from rezzed.server.nodes.news import Disconnect
from rezzed.server.site import site_of
from rezzed.server.text import Body
from rezzed.server.visitors import AnyRequest
from rezzed.store import belongings, sessions, users
from rezzed.store.database import Conflict, Connection
from rezzed.store.users import User, folded


class NewGuest(Body, frozen=True):
    name: str | None = None


class LogIn(Body, frozen=True):
    name: str
    password: str


class Registration(LogIn, frozen=True):
    email: str | None = None


@post("/guests")
async def become_guest(request: AnyRequest, data: JSONBody[NewGuest]) -> Response[Me]:
    site = site_of(request)
    if await visitors.anyone(request):
        raise Clash("You already have an account.")
    name = f"Guest {secrets.randbelow(9000) + 1000}" if data.name is None else text.name(data.name)
    if data.name is not None and await site.database.read(users.registered_as, name) is not None:
        raise Clash(f"{NAME_TAKEN} Log in, or pick another.")
    await site.rates.spend(limits.NEW_ACCOUNTS, visitors.address(request))

    def create(connection: Connection) -> tuple[User, str]:
        user = users.create(connection, name)
        return user, sessions.begin(connection, user.id)

    return signed_in(request, *await site.database.write(create))


@post("/register")
async def register(request: AnyRequest, data: JSONBody[Registration]) -> Response[Me]:
    """A guest keeps all that they have."""
    site, guest = site_of(request), await visitors.anyone(request)
    if guest and not guest.is_guest:
        raise Clash("You are already registered.")
    name, email, password = text.name(data.name), text.email(data.email), data.password
    passwords.checked(password)
    await site.rates.spend(limits.NEW_ACCOUNTS, visitors.address(request))
    fields = {
        "login": folded(name),
        "email": email,
        "password_hash": await passwords.digest(password),
    }

    def create(connection: Connection) -> tuple[User, str]:
        id = (guest or users.create(connection, name)).id
        sessions.end_all(connection, id)
        return users.change(connection, id, name=name, **fields), sessions.begin(connection, id)

    try:
        user, secret = await site.database.write(create)
    except Conflict:
        raise Clash(NAME_TAKEN) from None
    await site.person_changed(user.id)
    return signed_in(request, user, secret)


@post("/login", status_code=200)
async def log_in(request: AnyRequest, data: JSONBody[LogIn]) -> Response[Me]:
    site, address = site_of(request), visitors.address(request)
    await site.rates.spend(limits.PASSWORDS_FROM_ADDRESS, address)
    if user := await site.database.read(users.registered_as, data.name):
        # By address as well, or anyone could lock a player out.
        await site.rates.spend(limits.PASSWORDS_FOR_ONE, (user.id, address))
    if user is None or not await passwords.matches(user.password_hash, data.password):
        raise Forbidden("That name and password don’t match.")
    return await enter(request, user)


async def enter(request: AnyRequest, user: User) -> Response[Me]:
    """What they have done as a guest in this browser goes with them."""
    site, earlier = site_of(request), await visitors.anyone(request, even_banned=True)
    old_secret = visitors.secret(request)

    def begin(connection: Connection) -> str:
        if old_secret:
            sessions.end(connection, old_secret)
        if earlier and earlier.is_guest and not earlier.banned and not user.banned:
            belongings.hand_over(connection, earlier.id, user.id)
        return sessions.begin(connection, user.id)

    secret = await site.database.write(begin)
    if earlier:
        await site.person_changed(earlier.id)
    return signed_in(request, user, secret)


@post("/logout", status_code=204)
async def log_out(request: AnyRequest) -> Response[None]:
    site, user = site_of(request), await visitors.anyone(request, even_banned=True)
    if user and (secret := visitors.secret(request)):
        await site.database.write(sessions.end, secret)
        await site.news.spread(Disconnect(user.id))
    return Response(None, status_code=204, cookies=[visitors.cookie(request, None)])


ROUTES = [become_guest, register, log_in, log_out]
