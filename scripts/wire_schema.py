"""Prints the JSON Schema of all that the client sends and gets. Its types are made from this."""

import sys
from typing import Any

from msgspec import Struct, json

from rezzed.decks.catalog import CardInfo
from rezzed.server.decks import BuiltInDeck, DeckCheck
from rezzed.server.games import Join, NewGame
from rezzed.server.messages import FromClient, FromServer
from rezzed.table.view import Stop


class Wire(Struct):
    from_client: FromClient
    from_server: FromServer
    card: CardInfo
    deck: BuiltInDeck
    deck_check: DeckCheck
    new_game: NewGame
    join: Join
    stop: Stop


def schema() -> dict[str, Any]:
    whole = json.schema(Wire)
    wire: dict[str, Any] = whole["$defs"].pop("Wire")
    return wire | {"$defs": whole["$defs"]}


if __name__ == "__main__":
    sys.stdout.buffer.write(json.encode(schema()))
