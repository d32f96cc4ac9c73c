"""A game's table, with what it takes to store it."""

import secrets
from dataclasses import dataclass

from rezzed.engine.setup import KEY_BYTES
from rezzed.engine.terms import CORP, RUNNER
from rezzed.store import games, steps
from rezzed.store.database import Connection
from rezzed.store.games import Game, Progress, Status
from rezzed.store.schema import now
from rezzed.table.keeping import Keeper, Position, Step
from rezzed.table.messages import Order
from rezzed.table.table import Table, Updates
from rezzed.table.view import Viewer

Stored = tuple[Game, tuple[Position, bytes, list[Step]] | None]


@dataclass
class Play:
    keeper: Keeper
    table: Table

    @classmethod
    def deal(cls, game: Game) -> "Play":
        corp, runner = game.seats[CORP].deck, game.seats[RUNNER].deck
        assert corp and runner
        table = Table.deal(corp, runner, secrets.token_bytes(KEY_BYTES), game.terms.kind)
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
    return game, (steps.position(connection, id), *steps.history(connection, id, frames=False))


def begin(
    connection: Connection, game: Game, progress: Progress, step: Step, position: Position
) -> Game:
    saved = games.save(connection, game)
    steps.add(connection, game.id, progress, step, position)
    return saved
