"""Routes for chat, in public channels and in games, and for reporting it."""

from typing import Annotated

from litestar import get, post
from litestar.params import FromPath, JSONBody, QueryParameter
from msgspec import Meta

from rezzed.engine.decision import Refused
from rezzed.server import limits, text, visitors
from rezzed.server.connections import Visitor
from rezzed.server.errors import Forbidden, NotFound
from rezzed.server.games.routes import viewer_in
from rezzed.server.messages import ChatLine
from rezzed.server.nodes.news import Said
from rezzed.server.site import Site, site_of
from rezzed.server.text import MAX_SERIAL, Body, Id
from rezzed.server.visitors import AnyRequest
from rezzed.store import chat, games, moderation, users
from rezzed.store.chat import Line
from rezzed.store.games import Status
from rezzed.table import sight
from rezzed.table.view import Viewer

CHANNELS = ("general", "find-a-game", "rules", "decks")
Before = Annotated[int | None, QueryParameter(ge=0, le=MAX_SERIAL)]


class Say(Body, frozen=True):
    text: str


class NewReport(Body, frozen=True):
    """About one of: a chat line, or a person."""

    reason: str
    line: Annotated[int, Meta(ge=0, le=MAX_SERIAL)] | None = None
    person: Id | None = None


def _check(channel: str) -> None:
    if channel not in CHANNELS:
        raise NotFound(f"There is no such channel. There are: {', '.join(CHANNELS)}.")


async def _words(site: Site, user_id: str, said: Say) -> str:
    words = text.line(said.text, "A chat line", limits.MAX_CHAT)
    await site.rates.spend(limits.CHAT_LINES, user_id)
    return words


@get("/chat/{channel:str}")
async def history(
    request: AnyRequest, channel: FromPath[str], before: Before = None
) -> list[ChatLine]:
    user = await visitors.anyone(request)
    _check(channel)
    reader = user.id if user else None
    lines = await site_of(request).database.read(
        chat.in_channel, channel, reader, before, limits.PAGE
    )
    return [ChatLine.of(line) for line in lines]


@post("/chat/{channel:str}")
async def say(request: AnyRequest, channel: FromPath[str], data: JSONBody[Say]) -> ChatLine:
    site, user = site_of(request), await visitors.speaker(request)
    _check(channel)
    line = Line(channel=channel, user=user, text=await _words(site, user.id, data))
    return await _post(site, line)


async def _post(site: Site, line: Line) -> ChatLine:
    said = ChatLine.of(await site.database.write(chat.add, line))
    await site.news.spread(Said(said, line.game_id))
    return said


@post("/games/{id:str}/chat")
async def say_in_game(request: AnyRequest, id: FromPath[str], data: JSONBody[Say]) -> ChatLine:
    site, user = site_of(request), await visitors.speaker(request)
    room = await site.rooms.get(id)
    viewer = await viewer_in(site, room.game, await visitors.visitor(request, user))
    if viewer is None:
        raise Forbidden("You aren’t in this game.")
    side = sight.SEAT[viewer]
    knows_too_much = viewer is Viewer.OPEN and room.game.progress.status is Status.LIVE
    line = Line(
        game_id=id,
        user=user,
        text=await _words(site, user.id, data),
        side=side,
        after=room.play.keeper.logged if room.play else 0,
        aside=side is None and (room.game.muted or knows_too_much),
    )
    return await _post(site, line)


@post("/reports", status_code=204)
async def report(request: AnyRequest, data: JSONBody[NewReport]) -> None:
    site, user = site_of(request), await visitors.person(request)
    reason, line = text.line(data.reason, "A reason", limits.MAX_NOTE), None
    if data.line is not None and data.person is None:
        line = await site.database.read(chat.get, data.line)
        if line is None or not await _can_read(site, await visitors.visitor(request, user), line):
            raise NotFound("There is no such chat line. It may have been deleted.")
        subject = line.user
    elif data.person is None or data.line is not None:
        raise Refused("Report either a chat line or a person.")
    elif found := await site.database.read(users.get, data.person):
        subject = found
    else:
        raise NotFound("There is no such person.")
    await site.rates.spend(limits.REPORTS, user.id)
    await site.database.write(moderation.report, user.id, subject.id, line, reason)


async def _can_read(site: Site, visitor: Visitor, line: Line) -> bool:
    if line.game_id is None:
        return True
    game = await site.database.read(games.get, line.game_id)
    viewer = await viewer_in(site, game, visitor) if game else None
    return viewer is not None and not (line.aside and sight.SEAT[viewer])


ROUTES = [history, say, say_in_game, report]
