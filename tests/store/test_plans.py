"""What one person does must not search everyone's games."""

import re

import sqlalchemy as sa

_LARGE = r"SCAN (games|seats|steps|positions|openings|admissions|messages|users|sessions)\b"


def test_no_request_searches_a_large_table(server, client):
    statements = []

    @sa.event.listens_for(server.database.engine, "before_cursor_execute")
    def note(_connection, _cursor, statement, parameters, _context, many):
        statements.append((statement, parameters[0] if many else parameters))

    kit, guest = client("Kit"), client()
    guest.join(id := kit.create().json()["id"])
    guest.open(id).concede()
    for path in ("/me/games", "/me/record", "/me/export", f"/replays/{id}", "/games"):
        guest.get(path)
    client("Heir")
    guest.log_in("Heir")
    sa.event.remove(server.database.engine, "before_cursor_execute", note)

    def plans(connection):
        for statement, parameters in statements:
            for row in connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {statement}", parameters):
                yield row.detail, parameters

    found = server.database.look(lambda connection: list(plans(connection)))
    assert len(found) > 50
    assert [plan for plan, _ in found if re.match(_LARGE, plan)] == []
    assert [plan for plan, given in found if "status=?" in plan and "finished" in given] == []
