"""Prints the JSON Schema of all that the client sends and gets. Its types are made from this."""

import sys
from typing import Any

from msgspec import Struct, json

from rezzed.decks.check import DeckCheck
from rezzed.server import admin, bugs, chat
from rezzed.server.accounts import me, profile, record
from rezzed.server.cards import routes as cards
from rezzed.server.decks import lists, saved
from rezzed.server.games import coaching
from rezzed.server.games import routes as games
from rezzed.server.games.info import FromGame
from rezzed.server.lobby.lobby import FromLobby, ToLobby
from rezzed.server.lobby.routes import About
from rezzed.table.commands import CommandInfo
from rezzed.table.messages import FromSeat
from rezzed.table.standings import AfterTurn
from rezzed.table.view import LogLine, Stop


class WatchedFrame(Struct):
    views: dict[str, dict[str, Any]]
    whole: bool
    log: dict[str, list[LogLine]]


class Watched(Struct):
    """What the client reads of a replay."""

    title: str
    players: dict[str, str]
    frames: list[WatchedFrame]


class Wire(Struct):
    to_game: FromSeat
    from_game: FromGame
    to_lobby: ToLobby
    from_lobby: FromLobby
    stop: Stop
    card: cards.CardDetails
    set: cards.SetInfo
    sync: cards.SyncStatus
    deck: saved.DeckInfo
    deck_check: DeckCheck
    export: lists.Export
    new_game: games.NewGame
    join: games.Join
    hint: coaching.Hint
    about: About
    me: me.Me
    profile: profile.Profile
    my_games: record.MyGames
    record: record.Results
    new_report: chat.NewReport
    report: admin.OpenReport
    replay: Watched
    after_turn: AfterTurn
    bug: bugs.OpenBug
    command: CommandInfo
    act: admin.Act
    sanction: admin.NewSanction


def schema() -> dict[str, Any]:
    whole = json.schema(Wire)
    wire: dict[str, Any] = whole["$defs"].pop("Wire")
    for each in whole["$defs"].values():
        if "prefixItems" in each:  # The generator knows only an earlier draft's word.
            each["items"] = each.pop("prefixItems")
            each["maxItems"] = len(each["items"])
    return wire | {"$defs": whole["$defs"]}


if __name__ == "__main__":
    sys.stdout.buffer.write(json.encode(schema()))
