"""Tables, queries and migrations: the only place with SQL.

A query is a plain function of a connection, which `Database` runs in a transaction."""
