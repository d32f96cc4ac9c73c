"""Routes for those who are learning: guided games, hints, and the rules that the log cites."""

from litestar import get, post
from litestar.params import FromPath, JSONBody
from msgspec import Struct

from rezzed.bots.standard.bot import Question, Strength
from rezzed.engine.rules_cited import Rule
from rezzed.engine.terms import Side
from rezzed.server import limits, visitors
from rezzed.server.errors import Forbidden
from rezzed.server.games import lessons, seating
from rezzed.server.games.info import GameInfo
from rezzed.server.site import site_of
from rezzed.server.text import Body
from rezzed.server.visitors import AnyRequest
from rezzed.store.games import Game, Seat, Terms
from rezzed.table import sight
from rezzed.table.table import Table


class NewLesson(Body, frozen=True):
    side: Side


class Hint(Struct, frozen=True):
    prompt: int
    what: str
    why: str
    picks: list[str] | None  # None if it takes more than one answer.


@post("/lessons")
async def start_lesson(request: AnyRequest, data: JSONBody[NewLesson]) -> GameInfo:
    site, user = site_of(request), await visitors.person(request)
    await site.rates.spend(limits.NEW_GAMES, visitors.address(request))
    seats = {
        side: Seat(user if side is data.side else None, deck, f"starter_{side}")
        for side, deck in lessons.DECKS.items()
    }
    terms = Terms(listed=False, bot=Strength.EASY, lesson=True)
    room = await site.rooms.open(Game(terms=terms, seats=seats, host_id=user.id))
    return room.info(sight.VIEWER[data.side])


@post("/games/{id:str}/hint", status_code=200)
async def hint(request: AnyRequest, id: FromPath[str]) -> Hint | None:
    """Null if you have nothing to decide, or the game moves on meanwhile."""
    site, user = site_of(request), await visitors.person(request)
    room = await site.rooms.get(id)
    side = seating.side_of(room.game, user.id)
    if any(other.id != user.id for other in room.game.people.values()):
        raise Forbidden("There are no hints in a game against another person.")
    await site.rates.spend(limits.HINTS, user.id)

    def ask(table: Table) -> Question | None:
        prompt = table.view(sight.VIEWER[side]).prompt
        # The seed is the prompt's, so that asking again gets the same hint.
        return Question.at(table, Strength.STANDARD, seed=prompt.number) if prompt else None

    if (question := await room.look(ask)) is None:
        return None
    advice = await site.rooms.thinkers.hint(question)

    def word(table: Table) -> Hint | None:
        prompt = table.view(sight.VIEWER[side]).prompt
        if prompt is None or not question.stands_at(table):
            return None
        return Hint(prompt.number, advice.what, advice.why, table.picks_for(advice.keys))

    return await room.look(word)


@get("/rules")
async def list_rules() -> dict[str, str]:
    return {rule.number: rule.line for rule in Rule}


ROUTES = [start_lesson, hint, list_rules]
