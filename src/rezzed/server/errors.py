"""Refusals with an HTTP status. On a socket, any `Refused` is just an `error` message."""

import logging
from typing import Any

from litestar import Request, Response
from litestar.exceptions import HTTPException, ValidationException
from litestar.types import ExceptionHandlersMap, Scope

from rezzed.engine.decision import Refused
from rezzed.store.database import Conflict, Unavailable

_log = logging.getLogger(__name__)


class NotSignedIn(Refused):
    status = 401


class Forbidden(Refused):
    status = 403


class NotFound(Refused):
    status = 404


class Clash(Refused):
    status = 409


class TooMany(Refused):
    status = 429


class Closed(Refused):
    status = 503


def as_refusal(error: Refused | Conflict | Unavailable) -> Refused:
    if isinstance(error, Unavailable):
        _log.error("The database failed: %s", error)
        return Closed("The server can’t use its database, so nothing has changed. Try again soon.")
    return (
        Clash("Something changed meanwhile. Try again.") if isinstance(error, Conflict) else error
    )


def reply(status: int, detail: str) -> Response[dict[str, Any]]:
    return Response({"status_code": status, "detail": detail}, status_code=status)


def _refuse(_: Request[Any, Any, Any], error: Refused | Conflict | Unavailable) -> Response[Any]:
    refusal = as_refusal(error)
    return reply(getattr(refusal, "status", 400), str(refusal))


def _explain(_: Request[Any, Any, Any], error: ValidationException) -> Response[Any]:
    """Put what was wrong in `detail`, where every other error has it."""
    found = error.extra if isinstance(error.extra, list) else []
    detail = " ".join(f"{each.get('key', 'body')}: {each.get('message')}." for each in found)
    return reply(400, detail or error.detail)


def _too_large(request: Request[Any, Any, Any], _: Exception) -> Response[Any]:
    most = request.route_handler.resolve_request_max_body_size()
    return reply(413, f"This request can have at most {most:,} bytes.")


async def log_bug(error: Exception, scope: Scope) -> None:
    if not isinstance(error, HTTPException | Refused | Conflict | Unavailable):
        _log.error("%s raised", scope.get("path_template"), exc_info=error)


HANDLERS: ExceptionHandlersMap = {
    413: _too_large,
    ValidationException: _explain,
    Refused: _refuse,
    Conflict: _refuse,
    Unavailable: _refuse,
}
