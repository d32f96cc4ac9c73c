"""What one server process holds, and the guard on requests that change it."""

from dataclasses import dataclass, field

from litestar.exceptions import PermissionDeniedException, TooManyRequestsException
from litestar.handlers import BaseRouteHandler

from rezzed.server import limits, visitors
from rezzed.server.limits import Allowances
from rezzed.server.room import Rooms
from rezzed.server.visitors import Visit


@dataclass
class Site:
    rooms: Rooms = field(default_factory=Rooms)
    posts: Allowances = field(default_factory=lambda: Allowances(*limits.POSTS_PER_ADDRESS))
    new_games: Allowances = field(default_factory=lambda: Allowances(*limits.GAMES_PER_ADDRESS))


def site_of(visit: Visit) -> Site:
    site: Site = visit.app.state.site
    return site


async def guard_post(visit: Visit, _: BaseRouteHandler) -> None:
    if visitors.is_from_another_site(visit):
        raise PermissionDeniedException("This request came from another site.")
    if not site_of(visit).posts.take(visitors.address(visit)):
        raise TooManyRequestsException("Too many requests. Wait a moment.")
