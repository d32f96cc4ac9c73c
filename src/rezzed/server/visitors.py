"""Who is asking, and whether they may. A person is the session that their cookie names."""

import re
from contextlib import suppress
from ipaddress import ip_address, ip_network
from typing import Any
from urllib.parse import urlsplit

from litestar import Request
from litestar.datastructures import Cookie
from litestar.handlers import BaseRouteHandler

from rezzed.engine.decision import Refused
from rezzed.server import limits
from rezzed.server.connections import Visitor
from rezzed.server.errors import Forbidden, NotSignedIn
from rezzed.server.site import Visit, site_of
from rezzed.store import sessions, users
from rezzed.store.users import Sanction, User

AnyRequest = Request[Any, Any, Any]
_COOKIE = "rezzed"
_SECRET = re.compile(r"[A-Za-z0-9_-]{43}")


def secret(visit: Visit) -> str | None:
    found = visit.cookies.get(_COOKIE, "")
    return found if _SECRET.fullmatch(found) else None


def cookie(visit: Visit, secret: str | None) -> Cookie:
    """With no secret, it removes theirs."""
    secure = visit.url.scheme == "https" or site_of(visit).url.startswith("https:")
    age = int(sessions.LIFETIME.total_seconds()) if secret else 0
    return Cookie(
        _COOKIE, value=secret or "", max_age=age, httponly=True, samesite="lax", secure=secure
    )


def address(visit: Visit) -> str:
    """For limits. One IPv6 customer has a whole /64."""
    host = visit.client.host if visit.client else ""
    with suppress(ValueError):
        if (ip := ip_address(host)).version == 6:
            return str(ip.ipv4_mapped or ip_network((ip, 64), strict=False))
    return host


async def check(visit: Visit, *, changes: bool) -> None:
    """What every request to the API and every socket must pass."""
    rates = site_of(visit).rates
    if changes and _is_from_another_site(visit):
        raise Forbidden("This request came from another site.")
    await rates.spend(limits.REQUESTS, address(visit))
    if "\0" in visit.scope["path"] or b"%00" in visit.scope["query_string"]:
        raise Refused("An address can’t hold a null character.")


async def guard(visit: Visit, _: BaseRouteHandler) -> None:
    changes = visit.scope.get("method") not in ("GET", "HEAD", "OPTIONS")
    await check(visit, changes=changes)
    if changes:
        await site_of(visit).rates.spend(limits.CHANGES, address(visit))


def _is_from_another_site(visit: Visit) -> bool:
    """Browsers name the page behind a request. Other programs don't, and hold no one's cookie."""
    if (origin := visit.headers.get("origin")) is None:
        return visit.headers.get("sec-fetch-site") in ("cross-site", "same-site")
    try:
        return origin != site_of(visit).url and urlsplit(origin).netloc != visit.headers.get("host")
    except ValueError:
        return True


def sanction_words(what: str, sanction: Sanction) -> str:
    until = f" until {sanction.until:%Y-%m-%d %H:%M} UTC" if sanction.until else ""
    return f"You are {what}{until}." + (f" Reason: {sanction.reason}" if sanction.reason else "")


async def anyone(visit: Visit, *, even_banned: bool = False) -> User | None:
    if (found := secret(visit)) is None:
        return None
    user = await site_of(visit).database.read(sessions.holder, found)
    if user and (ban := user.banned) and not even_banned:
        raise Forbidden(sanction_words("banned", ban))
    return user


async def person(visit: Visit, *, even_banned: bool = False) -> User:
    """A guest will do."""
    if (user := await anyone(visit, even_banned=even_banned)) is None:
        raise NotSignedIn("Log in, or become a guest, first.")
    return user


async def speaker(visit: Visit) -> User:
    user = await person(visit)
    if mute := user.muted:
        raise Forbidden(sanction_words("muted", mute))
    return user


async def admin(visit: Visit) -> User:
    if not (user := await person(visit)).is_admin:
        raise Forbidden("Only an admin can do that.")
    return user


async def visitor(visit: Visit, user: User | None = None) -> Visitor:
    """With their blocks. `user`: if they have been looked up already."""
    if (user := user or await anyone(visit)) is None:
        return Visitor(address(visit))
    return Visitor(
        address(visit), user, await site_of(visit).database.read(users.blocks_of, user.id)
    )
