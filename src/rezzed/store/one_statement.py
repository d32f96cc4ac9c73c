"""`steps.add` as one SQLite statement, which is its own transaction.

Each statement hands the interpreter from one thread to another and back. With the five that a
commit otherwise takes, storing was an eighth of a busy node's work."""

from collections.abc import Sequence

from sqlalchemy.dialects import sqlite

from rezzed.store import steps
from rezzed.store.database import Statement
from rezzed.store.steps import COLUMNS, Taken

MOST_STEPS = 50  # An older SQLite takes 999 values.

_DIALECT = sqlite.dialect()
_CONVERTERS = [
    (at, convert)
    for at, column in enumerate(COLUMNS)
    if (convert := column.type.dialect_impl(_DIALECT).bind_processor(_DIALECT))
]
_MARKS = f"({', '.join('?' * len(COLUMNS))})"
_SET_UP = f"""
CREATE TEMP VIEW taken AS SELECT {", ".join(f"NULL AS {each.name}" for each in COLUMNS)};
CREATE TEMP TRIGGER take INSTEAD OF INSERT ON taken BEGIN
    UPDATE games SET {", ".join(f"{name} = new.{name}" for name in steps.OF_THE_GAME)}
    WHERE id = new.id AND revision = new.revision;
    SELECT RAISE(ABORT, 'saved since') WHERE changes() = 0;
    INSERT INTO steps (game_id, number, {", ".join(steps.OF_THE_STEP)})
    VALUES (new.id, new.steps, {", ".join(f"new.{name}" for name in steps.OF_THE_STEP)});
    UPDATE positions SET snapshot = coalesce(new.snapshot, snapshot), since = new.since
    WHERE game_id = new.id;
END;
"""


def adding(taken: Sequence[Taken]) -> Statement:
    width = len(COLUMNS)
    values = [value for row in steps.rows(taken) for value in row]
    for at, convert in _CONVERTERS:
        values[at::width] = map(convert, values[at::width])
    return Statement(
        f"INSERT INTO taken VALUES {', '.join([_MARKS] * len(taken))}", values, _SET_UP
    )
