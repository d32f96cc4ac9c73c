from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from rezzed.store import users
from rezzed.store.database import Conflict, Database, Unavailable
from rezzed.store.migrate import prepare
from rezzed.store.schema import metadata

pytestmark = pytest.mark.on_both_databases


@pytest.fixture
def database(database_url):
    with closing(Database(database_url)) as opened:
        yield opened


def test_the_migrations_make_the_schema(database):
    def differences(connection):
        return compare_metadata(MigrationContext.configure(connection), metadata)

    assert database.run(differences) != []
    prepare(database)
    assert database.run(differences) == []


def test_a_later_versions_database_is_refused(database):
    prepare(database)
    database.run(lambda sql: sql.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(Unavailable, match="later version"):
        prepare(database)


def test_a_write_is_all_or_nothing(database):
    def clash(connection):
        for name in ("Kit", "kit"):
            users.create(connection, name, login="kit")

    prepare(database)
    with pytest.raises(Conflict):
        database.run(clash)
    assert database.run(users.registered_as, "Kit") is None
