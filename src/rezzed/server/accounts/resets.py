"""Routes for a forgotten password."""

from datetime import timedelta

from litestar import Response, post
from litestar.background_tasks import BackgroundTask
from litestar.concurrency import sync_to_thread
from litestar.params import JSONBody

from rezzed.server import limits, text, visitors
from rezzed.server.accounts import passwords
from rezzed.server.accounts.me import Me
from rezzed.server.accounts.signing_in import enter
from rezzed.server.errors import Clash, Forbidden
from rezzed.server.nodes.news import Disconnect
from rezzed.server.site import Site, site_of
from rezzed.server.text import Body, Id
from rezzed.server.visitors import AnyRequest
from rezzed.store import moderation, sessions, users
from rezzed.store.database import Connection
from rezzed.store.moderation import Deed
from rezzed.store.users import User

BY_MAIL, BY_ADMIN = timedelta(hours=1), timedelta(days=1)
_ACCOUNTS_PER_ADDRESS = 5
_LETTER = """Someone asked to reset the password of “{name}” on Rezzed.

To choose a new one, open this link within an hour. It works once.

{link}

If it wasn’t you, do nothing: your password stays as it is.
"""


class Forgotten(Body, frozen=True):
    name_or_email: str


class Reset(Body, frozen=True):
    token: Id
    password: str


def link(url: str, token: str) -> str:
    return f"{url}/reset#{token}"  # A fragment reaches no server's log.


def offer(connection: Connection, admin_id: str | None, user_id: str) -> str:
    """An admin's link."""
    moderation.record(connection, admin_id, Deed.RESET_LINK, user_id)
    return sessions.offer_reset(connection, user_id, BY_ADMIN)


@post("/resets", status_code=202)
async def ask_for_reset(request: AnyRequest, data: JSONBody[Forgotten]) -> Response[None]:
    """The reply is the same, and as quick, whether or not there is such an account."""
    site = site_of(request)
    if site.mailer is None:
        raise Clash("This site sends no mail. Ask an admin for a reset link.")
    await site.rates.spend(limits.RESETS_FROM_ADDRESS, visitors.address(request))
    mailing = BackgroundTask(_mail, site, text.one_line(data.name_or_email))
    return Response(None, status_code=202, background=mailing)


async def _mail(site: Site, asked: str) -> None:
    assert site.mailer is not None
    found = await site.database.read(users.with_email, asked.lower(), _ACCOUNTS_PER_ADDRESS)
    named = await site.database.read(users.registered_as, asked)
    for user in found or ([named] if named else []):
        if user.email and await site.rates.take(limits.RESETS_TO_ONE, user.email):
            token = await site.database.write(sessions.offer_reset, user.id, BY_MAIL)
            body = _LETTER.format(name=user.name, link=link(site.url, token))
            await sync_to_thread(site.mailer.send, user.email, "Reset your Rezzed password", body)


@post("/resets/complete", status_code=200)
async def complete_reset(request: AnyRequest, data: JSONBody[Reset]) -> Response[Me]:
    site = site_of(request)
    await site.rates.spend(limits.PASSWORDS_FROM_ADDRESS, visitors.address(request))
    digest = await passwords.digest(passwords.checked(data.password))

    def reset(connection: Connection) -> User:
        if (id := sessions.take_reset(connection, data.token)) is None:
            raise Forbidden("This link has been used, or has expired. Ask for a new one.")
        sessions.end_all(connection, id)
        return users.change(connection, id, password_hash=digest)

    user = await site.database.write(reset)
    await site.news.spread(Disconnect(user.id))
    return await enter(request, user)


ROUTES = [ask_for_reset, complete_reset]
