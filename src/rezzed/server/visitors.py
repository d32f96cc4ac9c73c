"""Who is asking. A person is the secret in their browser's cookie."""

import re
import secrets
from typing import Any
from urllib.parse import urlsplit

from litestar.connection import ASGIConnection
from litestar.datastructures import Cookie

_COOKIE = "rezzed"
_SECRET = re.compile(r"[A-Za-z0-9_-]{43}")
_YEAR = 365 * 24 * 3600

Visit = ASGIConnection[Any, Any, Any, Any]


def person(visit: Visit) -> str | None:
    secret = visit.cookies.get(_COOKIE, "")
    return secret if _SECRET.fullmatch(secret) else None


def enrol(visit: Visit) -> tuple[str, Cookie]:
    """The visitor's secret, new if they have none, and the cookie that keeps it."""
    secret = person(visit) or secrets.token_urlsafe(32)
    secure = visit.url.scheme == "https"
    return secret, Cookie(_COOKIE, value=secret, max_age=_YEAR, httponly=True, secure=secure)


def address(visit: Visit) -> str:
    return visit.client.host if visit.client else ""


def is_from_another_site(visit: Visit) -> bool:
    """Browsers name the page behind a request. Other programs don't, and hold no one's cookie."""
    origin = visit.headers.get("origin")
    try:
        return origin is not None and urlsplit(origin).netloc != visit.headers.get("host")
    except ValueError:
        return True
