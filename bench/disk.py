"""How much of a database a whole game takes. Run `python -m bench.disk`."""

from collections.abc import Callable
from contextlib import closing
from functools import partial
from itertools import cycle, islice
from statistics import mean

import psycopg
from sqlalchemy import text

from bench import load, scripts
from bench.scripts import Script
from bench.services import Postgres
from rezzed.cli.output import print_json
from rezzed.store.database import Connection, Database
from rezzed.store.migrate import prepare

_DIFFERENT, _GAMES = 20, 200


def _sqlite_bytes(connection: Connection) -> int:
    query = "SELECT page_count * page_size FROM pragma_page_count(), pragma_page_size()"
    return int(connection.scalar(text(query)))


def _postgres_bytes(url: str) -> int:
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute("VACUUM FULL")  # A running site reuses the space of replaced rows.
        ((size,),) = connection.execute("SELECT pg_database_size(current_database())")
        return int(size)


def _kb_per_game(database: Database, played: list[Script], size: Callable[[], int]) -> int:
    before = size()
    for script in islice(cycle(played), _GAMES):
        database.run(scripts.stage, script, len(script.moves))
    return round((size() - before) / _GAMES / 1000)


def main() -> None:
    played = list(islice(scripts.whole_games(), _DIFFERENT))
    figures = {"answers": round(mean(len(script.moves) for script in played))}
    with load.new_database() as (_, database):
        figures["sqlite_kb"] = _kb_per_game(database, played, partial(database.look, _sqlite_bytes))
    with Postgres() as postgres, closing(Database(url := postgres.empty_database())) as database:
        prepare(database)
        figures["postgres_kb"] = _kb_per_game(database, played, partial(_postgres_bytes, url))
    print_json(figures)


if __name__ == "__main__":
    main()
