"""A finished game as a file: what each viewer was shown, and the answers that give any position.

This is a stored format. Views are as they were sent, so a replay needs no rules to be watched."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct, json, msgpack

from rezzed.engine.decision import Refused
from rezzed.engine.setup import KEY_BYTES, Lineup
from rezzed.engine.state.game_state import thaw
from rezzed.engine.terms import Side
from rezzed.table import keeping
from rezzed.table.keeping import RECORDED, Answers, Step
from rezzed.table.log import line_for
from rezzed.table.patch import merge
from rezzed.table.view import Kind, LogLine, View, Viewer

FORMAT, VERSION = "rezzed-replay", 2
MAX_FRAMES = 10_000
_MAX_HOSTING_DEPTH = 40
_MAX_VIEW_BYTES = 300_000
_MAX_BYTES_CHECKED = 200_000_000  # Of all its views, once the patches are applied.

Words = Annotated[str, Meta(max_length=100)]


class Frame(Struct, frozen=True):
    views: dict[Viewer, dict[str, Any]]  # Patches, unless they are whole.
    whole: bool
    log: dict[Viewer, list[LogLine]]
    answers: Answers


class Deal(Struct, frozen=True):
    lineups: dict[Side, Lineup]
    key: Annotated[bytes, Meta(min_length=KEY_BYTES, max_length=KEY_BYTES)]
    points_to_win: Annotated[int, Meta(ge=1, le=99)]

    @classmethod
    def of(cls, opening: bytes) -> "Deal":
        state = thaw(opening)
        lineups = {
            each.side: Lineup(state.cards[each.identity].id, [state.cards[i].id for i in each.deck])
            for each in (state.corp, state.runner)
        }
        return cls(lineups, state.key, state.points_to_win)


class _Heading(Struct, frozen=True):
    format: str
    version: int


class Replay(_Heading, frozen=True):
    title: Words
    players: dict[Side, Words]
    kind: Kind
    deal: Deal
    frames: list[Frame]

    def views(self, viewer: Viewer) -> Iterator[Any]:
        view: Any = None
        for frame in self.frames:
            if frame.whole or viewer in frame.views:
                view = merge(None if frame.whole else view, frame.views.get(viewer))
            yield view


def record(
    title: str, players: dict[Side, str], kind: Kind, opening: bytes, steps: Sequence[Step]
) -> Replay:
    def frame(step: Step) -> Frame:
        shown, entries = keeping.frames(step), keeping.entries(step)
        log = {viewer: [line_for(viewer, each) for each in entries] for viewer in RECORDED}
        answers = msgpack.decode(step.answers, type=Answers)
        return Frame(shown.views, shown.whole, log if entries else {}, answers)

    return Replay(FORMAT, VERSION, title, players, kind, Deal.of(opening), list(map(frame, steps)))


def read(data: bytes) -> Replay:
    """From anyone. Raises `Refused` unless every view in it is one that the board can draw."""
    try:
        heading = json.decode(data, type=_Heading)
        if heading.format != FORMAT or heading.version < 1:
            raise Refused("That isn’t a Rezzed replay.")
        if heading.version > VERSION:
            raise Refused("That replay is from a later version of Rezzed than this site has.")
        replay = json.decode(data, type=Replay)
        if not 0 < len(replay.frames) <= MAX_FRAMES:
            raise Refused(f"A replay has 1 to {MAX_FRAMES:,} steps.")
        _check_views(replay)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise Refused(f"That isn’t a whole Rezzed replay: {str(error)[:200]}.") from None
    return replay


def _check_views(replay: Replay) -> None:
    checked = 0
    for viewer in RECORDED:
        for view, _ in groupby(replay.views(viewer)):
            checked += len(encoded := json.encode(view))
            if len(encoded) > _MAX_VIEW_BYTES or checked > _MAX_BYTES_CHECKED:
                raise Refused("That replay’s positions are too large.")
            _check_hosting(json.decode(encoded, type=View))


def _check_hosting(view: View) -> None:
    """The board draws hosted cards within their hosts, so they must make shallow trees."""
    guests = [guest for card in view.cards.values() for guest in card.hosted]
    level, left = list(view.cards.keys() - set(guests)), len(guests)
    for _ in range(_MAX_HOSTING_DEPTH if len(set(guests)) == left else 0):
        level = [guest for host in level if host in view.cards for guest in view.cards[host].hosted]
        left -= len(level)
    if left:
        raise Refused("That replay has cards that host each other.")
