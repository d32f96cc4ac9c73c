"""Someone's games, and how they have come out."""

from collections import Counter
from collections.abc import Callable, Hashable
from typing import Annotated

from litestar import get
from litestar.params import QueryParameter
from msgspec import Struct

from rezzed.engine.terms import Side
from rezzed.server import limits, visitors
from rezzed.server.games.info import GameInfo, describe
from rezzed.server.site import Site, site_of
from rezzed.server.text import MAX_SERIAL
from rezzed.server.visitors import AnyRequest
from rezzed.store import games, results
from rezzed.store.games import Game
from rezzed.store.results import Outcome
from rezzed.table import sight


class MyGames(Struct, frozen=True):
    unfinished: list[GameInfo]
    finished: list[GameInfo]  # A page, from the latest.
    offered: list[GameInfo]  # Rematches, with a seat kept for them.


class WinCount(Struct, frozen=True):
    side: Side
    identity: str | None
    deck: str | None
    wins: int
    losses: int
    draws: int


class Tallies(Struct, frozen=True):
    by_side: list[WinCount]
    by_identity: list[WinCount]
    by_deck: list[WinCount]


class Results(Struct, frozen=True):
    against_people: Tallies
    against_bots: Tallies


def as_theirs(site: Site, game: Game, user_id: str) -> GameInfo:
    side = game.side_of(user_id)
    assert side is not None
    return describe(game, sight.VIEWER[side], site.rooms.attendance(game.id).players)


@get("/me/games")
async def my_games(
    request: AnyRequest, skip: Annotated[int, QueryParameter(ge=0, le=MAX_SERIAL)] = 0
) -> MyGames:
    site, user = site_of(request), await visitors.person(request)
    unfinished, finished, offered = await site.database.read(
        lambda connection: (
            games.unfinished(connection, user.id),
            games.finished(connection, user.id, skip, limits.PAGE),
            games.offered_to(connection, user.id),
        )
    )
    return MyGames(
        [as_theirs(site, game, user.id) for game in unfinished],
        [as_theirs(site, game, user.id) for game in finished],
        [describe(game, None) for game in offered],
    )


@get("/me/record")
async def my_record(request: AnyRequest) -> Results:
    user = await visitors.person(request)
    outcomes = await site_of(request).database.read(results.of, user.id)
    return Results(
        *(_tallies([o for o in outcomes if o.against_bot is bot]) for bot in (False, True))
    )


def _tallies(outcomes: list[Outcome]) -> Tallies:
    def by(key: Callable[[Outcome], Hashable], detail: int) -> list[WinCount]:
        groups: dict[Hashable, list[Outcome]] = {}
        for each in outcomes:
            groups.setdefault(key(each), []).append(each)
        return [_tally(group, detail) for group in sorted(groups.values(), key=len, reverse=True)]

    return Tallies(
        by(lambda each: each.side, 0),
        by(lambda each: each.deck.identity, 1),
        by(lambda each: each.deck_id or (each.deck.identity, each.deck.name), 2),
    )


def _tally(group: list[Outcome], detail: int) -> WinCount:
    side, deck, winners = group[-1].side, group[-1].deck, Counter(each.winner for each in group)
    identity, name = deck.identity if detail > 0 else None, deck.name if detail > 1 else None
    return WinCount(side, identity, name, winners[side], winners[side.opponent], winners[None])


ROUTES = [my_games, my_record]
