"""What a player sends to a game, checked and made into a move or a report."""

from contextlib import nullcontext

from rezzed.engine.decision import Refused
from rezzed.server import garbage, limits, text
from rezzed.server.connections import Connection
from rezzed.server.errors import TooMany
from rezzed.server.games import claims, seating
from rezzed.server.games.room import Room
from rezzed.store.games import Game
from rezzed.table.commands import Report
from rezzed.table.faults import Bundle
from rezzed.table.messages import Answer, Command, Concede, FromSeat, Reply
from rezzed.table.table import Table, Updates


async def receive(room: Room, connection: Connection, message: FromSeat) -> None:
    def move(table: Table) -> Updates:
        if (side := room.game.side_of(connection.visitor.id)) is None:
            raise Refused("Spectators can only watch.")
        _check_length(room.game, message)
        with garbage.leaving_none() if isinstance(message, Answer) else nullcontext():
            return table.submit(side, message)

    if not isinstance(message, Command):
        await room.move(move)
    elif not await _is_a_report(room, connection, message):
        await room.move(move, may_undo=True)


async def claim(room: Room, user_id: str) -> None:
    def move(table: Table) -> Updates:
        side = seating.side_of(room.game, user_id)
        ending = claims.grounds(room.game, room.audience, room.stopwatch, side)
        return table.forfeit(side.opponent, ending)

    await room.move(move)


async def _is_a_report(room: Room, connection: Connection, sent: Command) -> bool:
    """If so, it is filed. That can be done after the game too."""
    by = connection.visitor.id

    def read(table: Table) -> tuple[Table, Bundle, str] | None:
        side = room.game.side_of(by)
        if side and isinstance(report := table.meaning(side, sent), Report):
            return table, Bundle.of(table.referee), text.one_line(report.note)
        return None

    if (found := await room.look(read)) is None:
        return False
    table, bundle, note = found
    if (filed := await room.filing.file(room.game.id, table, bundle, by, note)) is None:
        raise TooMany(f"You have made {limits.MAX_BUGS} reports in this game, which is the limit.")
    connection.send(filed)
    return True


def _check_length(game: Game, message: FromSeat) -> None:
    """Orders can be sent out of turn, so they must not be able to use up the opponent's answers."""
    steps, most = game.progress.steps, limits.MAX_STEPS
    if steps >= 2 * most and not isinstance(message, Concede):
        raise Refused(f"A game has at most {2 * most:,} moves. It can only be conceded.")
    if steps >= most and not isinstance(message, Answer | Reply | Concede):
        raise Refused(f"Past {most:,} moves, a game takes only answers to its prompts.")
