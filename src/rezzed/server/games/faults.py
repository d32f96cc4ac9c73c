"""Filing an error report. A player is given its id and what a spectator has seen, nothing more."""

from urllib.parse import urlencode

from rezzed.server import limits
from rezzed.store import bugs
from rezzed.store.database import Database
from rezzed.table.faults import Bundle
from rezzed.table.log import line_for
from rezzed.table.messages import Message
from rezzed.table.table import Table
from rezzed.table.view import CardName, Viewer

_LOG_LINES = 12
_LINE = 200  # So that the link stays within what GitHub takes.


class Filed(Message, frozen=True):
    """An error report has been stored."""

    id: str
    link: str | None = None  # To a filled-in issue. With none, only the admins have it.


class Filing:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.repository: str | None = None  # On GitHub, as "owner/name".

    async def file(
        self, game_id: str, table: Table, bundle: Bundle, by: str | None = None, note: str = ""
    ) -> Filed | None:
        id = await self._database.write(bugs.add, game_id, by, note, bundle, limits.MAX_BUGS)
        if id is None or self.repository is None:
            return Filed(id) if id else None
        query = {
            "title": "The rules raised in a game" if bundle.error else "An error in a game",
            "body": (
                f"What I did, and what I expected:\n\n{note}\n\n"
                f"Rezzed {bundle.version}. The site’s operator can run `rezzed repro -- {id}`.\n\n"
                f"The end of the public log:\n\n```\n{_public_log(table)}\n```"
            ),
        }
        return Filed(id, f"https://github.com/{self.repository}/issues/new?{urlencode(query)}")


def _public_log(table: Table) -> str:
    def words(part: str | CardName) -> str:
        return part if isinstance(part, str) else library[part.card].printed.title

    library = table.referee.game.library
    lines = (line_for(Viewer.SPECTATOR, entry) for entry in list(table.log)[-_LOG_LINES:])
    return "\n".join("".join(map(words, line.parts))[:_LINE] for line in lines)
