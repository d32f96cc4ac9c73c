"""Wording the log for one viewer."""

from rezzed.engine.knowledge import BOTH
from rezzed.engine.log import Entry, Mentions, Tone
from rezzed.engine.wording import counted
from rezzed.table import sight
from rezzed.table.view import CardName, LogLine, Viewer

NewLine = list[str | None]


def line_for(viewer: Viewer, entry: Entry) -> LogLine:
    parts: list[str | CardName] = []
    for part in entry.parts:
        for piece in [part] if isinstance(part, str) else _named(viewer, part):
            if parts and isinstance(piece, str) and isinstance(parts[-1], str):
                parts[-1] += piece
            elif piece:
                parts.append(piece)
    source = entry.source
    known_source = source.id if source and sight.knows(viewer, source.known) else None
    return LogLine(parts, entry.side, known_source, entry.tone, entry.rule)


def _named(viewer: Viewer, cards: Mentions) -> list[str | CardName]:
    """Known cards first, so that their order says nothing about the others."""
    items: list[str | CardName] = [
        CardName(c.id, c.known != BOTH) for c in cards if sight.knows(viewer, c.known)
    ]
    unknown = [card for card in cards if not sight.knows(viewer, card.known)]
    if unknown and all(card.is_ice for card in unknown):
        items.append("ice" if len(unknown) == 1 else f"{len(unknown)} ice")
    elif unknown:
        items.append("a card" if len(unknown) == 1 else counted(len(unknown), "card"))
    joined: list[str | CardName] = []
    for number, item in enumerate(items):
        if number:
            joined.append(" and " if number == len(items) - 1 else ", ")
        joined.append(item)
    return joined


class News:
    """New entries. Most read the same to everyone, and those are worded once."""

    def __init__(self, entries: list[Entry]) -> None:
        self._entries = [
            (each, abridged(line_for(Viewer.SPECTATOR, each)) if _is_public(each) else None)
            for each in entries
        ]

    def __bool__(self) -> bool:
        return bool(self._entries)

    def lines_for(self, viewer: Viewer) -> list[NewLine]:
        return [line or abridged(line_for(viewer, each)) for each, line in self._entries]


def _is_public(entry: Entry) -> bool:
    for part in entry.parts:
        for card in () if isinstance(part, str) else part:
            if card.known != BOTH:
                return False
    return entry.source is None or entry.source.known == BOTH


def abridged(line: LogLine) -> NewLine:
    """As an update carries it, where lines are half of the bytes. docs/api.md has the form."""
    words = "".join(
        [
            part.replace("{", "{}")
            if isinstance(part, str)
            else f"{{{part.card}{'?' * part.secret}}}"
            for part in line.parts
        ]
    )
    if line.side and words.startswith(f"{line.side.word} "):
        words = words.removeprefix(line.side.word)
    short: NewLine = [words, line.side, line.source or line.rule]
    if line.tone is not Tone.PLAIN:
        return [*short, line.tone]
    return short if short[-1] else short[:-1]
