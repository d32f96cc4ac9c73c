"""Alembic's folder. A revision covers both the tables and the bytes stored in them."""
