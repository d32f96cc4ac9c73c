"""A game's table, with what it takes to store it."""

import asyncio
import secrets
from dataclasses import dataclass

from msgspec.structs import replace

from rezzed.decks.catalog import Catalog
from rezzed.engine.library import Library
from rezzed.engine.setup import KEY_BYTES
from rezzed.engine.terms import CORP, RUNNER
from rezzed.server.games import lessons
from rezzed.store import games, replays, steps, syncs
from rezzed.store.database import Connection, Database
from rezzed.store.games import Clocks, Game, Progress, Status
from rezzed.store.schema import now
from rezzed.table.keeping import Keeper, Position, Step
from rezzed.table.messages import Order
from rezzed.table.table import Table, Updates
from rezzed.table.view import Viewer

Stored = tuple[Game, tuple[Position, bytes, list[Step], Library] | None]


@dataclass
class Play:
    keeper: Keeper
    table: Table

    @classmethod
    def deal(cls, game: Game, library: Library) -> "Play":
        corp, runner = game.seats[CORP].deck, game.seats[RUNNER].deck
        assert corp and runner
        key = secrets.token_bytes(KEY_BYTES)
        if game.terms.lesson:
            return cls.at(game, lessons.deal(next(iter(game.people)), key, library))
        return cls.at(game, Table.deal(corp, runner, key, game.terms.kind, library))

    @classmethod
    def at(cls, game: Game, table: Table) -> "Play":
        table.dismiss(Viewer.SPECTATOR)  # Until there is one.
        table.attend(Viewer.OPEN)  # For the replay.
        for side, user in game.people.items():
            settings = user.settings
            order = Order(
                ask_payment=settings.ask_payment,
                full_control=settings.full_control,
                no_action=settings.no_action if side is CORP else None,
            )
            table.submit(side, order)
        return cls(Keeper(), table)

    @classmethod
    def open(cls, stored: Stored) -> "Play | None":
        game, kept = stored
        return cls(*Keeper.open(game.terms.kind, *kept)) if kept else None

    def follow(self, position: Position, steps: int) -> list[Updates] | None:
        """With None, it is as it was, and only a reload will take it there."""
        if not steps:
            return []
        go_back = self.table.bookmark()
        if (made := self.keeper.follow(self.table, position, steps)) is None:
            self.table = go_back()
        return made

    def handed_on(self, clocks: Clocks | None) -> Clocks | None:
        return clocks and replace(clocks, deciding=self.table.view(Viewer.OPEN).waiting)

    def progress(self, before: Progress, updates: Updates | None) -> Progress:
        # Both players are told when it last moved, so what only one saw doesn't count.
        is_secret = updates is not None and not updates.keys() >= {Viewer.CORP, Viewer.RUNNER}
        view = self.table.view(Viewer.OPEN)
        result, proposal = view.result, view.proposal
        return Progress(
            Status.FINISHED if result else Status.LIVE,
            before.steps + 1,
            view.turn,
            proposal.by.opponent if proposal else view.waiting,
            result.winner if result else None,
            result.ending if result else None,
            before.moved_at if is_secret else now(),
        )


def read(connection: Connection, id: str) -> Stored | None:
    if (game := games.get(connection, id)) is None:
        return None
    if not game.progress.steps:
        return game, None
    library = syncs.library(connection, steps.dealt_under(connection, id))
    opening, history = steps.history(connection, id, frames=False)
    return game, (steps.position(connection, id), opening, history, library)


def read_latest(connection: Connection, id: str) -> tuple[Game, Position] | None:
    """Much less than `read`. None unless it has begun."""
    game = games.get(connection, id)
    return (game, steps.position(connection, id)) if game and game.progress.steps else None


async def start(database: Database, game: Game, catalog: Catalog) -> tuple[Game, Play]:
    """Deal it, or take it to the moment that it was forked at, and store it."""
    if game.terms.forked:
        origin = await database.read(replays.origin, game.id)
        seats = {side: replace(seat, deck=origin.deck(side)) for side, seat in game.seats.items()}
        game = replace(game, seats=seats)
        library = await database.read(syncs.library, sync := origin.sync)
        play = Play.at(game, await asyncio.to_thread(origin.table, game.terms.kind, library))
    else:
        play, sync = Play.deal(game, catalog.library), catalog.sync
    has_clocks = game.terms.round_minutes or game.terms.player_minutes
    game = replace(game, clocks=play.handed_on(Clocks() if has_clocks else None))
    progress, step = play.progress(game.progress, None), play.keeper.step(play.table, {})

    def begin(connection: Connection) -> Game:
        begun = replace(games.save(connection, game), progress=progress)
        steps.begin(connection, steps.Taken(begun, *step), play.table.past.opening, sync)
        return begun

    begun = await database.write(begin)
    play.keeper.stored(play.table)
    return begun, play
