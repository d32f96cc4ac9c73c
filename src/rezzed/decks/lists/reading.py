"""Reading a whole decklist. A line is never guessed at, and never dropped unsaid."""

import re
from collections.abc import Iterable
from contextlib import suppress

from charset_normalizer import from_bytes
from msgspec import Struct

from rezzed.decks.catalog import SHIPPED, Catalog
from rezzed.decks.deck import Deck
from rezzed.decks.lists import octgn
from rezzed.decks.lists.headings import MOST_COPIES, is_heading, is_usual
from rezzed.decks.lists.lines import BARE_AFTER, Line, plain, read_line
from rezzed.decks.titles import key
from rezzed.engine.terms import IDENTITY_TYPES, Side

MAX_CHARACTERS = 100_000
MAX_LINES = 2500
MAX_BYTES = 4 * MAX_CHARACTERS + 4
TOO_LONG = f"A list can have at most {MAX_CHARACTERS:,} characters and {MAX_LINES:,} lines."
NOT_TEXT = "That file isn’t text. Save the list as plain text, or as an OCTGN deck."
_LINES_ABOVE = 10  # A name, an author and the like.
_HINTS = 60  # Looking for likely titles is slow.

_LINE_END = re.compile("\r\n|[\n\r\v\f\x85\u2028\u2029]")
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_TAG = re.compile(r";;\s*(?P<name>identity-code|identity|title|notes)\s*: ?(?P<value>.*)", re.I)
_NAME = re.compile(r"##? +(.+)|\[b\](.+)\[/b\]")
_COMMENT = ("#", "//", ";;")
_TOTAL = re.compile(
    r"\d+(?: ?/ ?\d+)? (?:influence(?: spent)?|(?:agenda |eternal )?points?|cards?)"
    r"(?: total)?(?: ?\(.*)?"
    r"|(?:total|(?:total )?(?:cards|deck size|influence|agenda points))[:,;\t] ?\d.*"
    r"|(?:(?:qty|quantity|count|copies|card|name|title|card name)(?:[,;\t] ?|$)){2}"
    r"|(?:cards up to|deck built on|decklist published on|warning:) .*|https?://\S+",
    re.I,
)


class Suggestion(Struct, frozen=True):
    id: str
    text: str  # What the line would say.


class LineError(Struct, frozen=True):
    line: int  # From 1; 0 for the list as a whole.
    message: str
    suggestions: list[Suggestion] = []


class Reading(Struct, frozen=True):
    identity: str | None
    cards: dict[str, int]
    errors: list[LineError]
    name: str = ""
    notes: str = ""

    @property
    def deck(self) -> Deck | None:
        if self.errors or self.identity is None:
            return None
        return Deck(self.identity, self.cards, self.name)

    @classmethod
    def failed(cls, message: str, line: int = 0) -> "Reading":
        return cls(None, {}, [LineError(line, message)])


def decode(data: bytes) -> str | None:
    """None if it isn't text."""
    with suppress(UnicodeDecodeError):  # Left to guess, the library takes some for cp1252.
        if b"\0" not in data:
            return data.decode("utf-8-sig")
    found = from_bytes(data, cp_isolation=_ENCODINGS, threshold=0.6).best()
    return None if found is None else str(found).removeprefix("\ufeff")


def read(text: str, catalog: Catalog = SHIPPED) -> Reading:
    text = text.removeprefix("\ufeff")
    if len(text) > MAX_CHARACTERS:
        return Reading.failed(TOO_LONG)
    try:
        is_octgn = octgn.is_octgn(text)
        lines = octgn.as_lines(text) if is_octgn else list(enumerate(_LINE_END.split(text), 1))
    except octgn.Unreadable as error:
        return Reading.failed(str(error), error.line)
    return _Reader(catalog).read(lines) if len(lines) <= MAX_LINES else Reading.failed(TOO_LONG)


class _Reader:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog, self._titles = catalog, catalog.titles
        self._name = ""
        self._notes: list[str] = []
        self._has_totals = self._has_begun = False
        self._passed_over: list[Line] = []  # Taken for a name or a heading.

    def read(self, numbered: Iterable[tuple[int, str]]) -> Reading:
        lines = [line for number, raw in numbered if (line := self._line(number, raw))]
        lines = self._below_the_name(lines)
        lines = [line for n, line in enumerate(lines) if self._is_entry(line, lines[n + 1 : n + 4])]
        identities = [line for line in lines if self._is_identity(line)]
        chosen = max(identities, key=_rank, default=None)
        identity = chosen.ids[0] if chosen else None

        cards: dict[str, int] = {}
        faults: list[tuple[Line, str | None]] = []
        for line in lines:
            if len(line.ids) != 1:
                faults.append((line, None))
            elif line.ids == [identity] or line.copies == 0:
                continue
            elif chosen and self._is_identity(line) and not _is_in_the_deck(line, chosen):
                if line.is_whole or not is_usual(line.text):
                    faults.append((line, "This is a second identity; a deck has only one."))
            elif line.declares_identity:
                faults.append(
                    (line, f"{self._catalog.printed(line.ids[0]).title} isn’t an identity.")
                )
            else:
                cards[line.ids[0]] = cards.get(line.ids[0], 0) + (line.copies or 1)
        if identity is None:
            faults += [(each, None) for each in self._passed_over if self._may_be_identity(each)]
        faults.sort(key=lambda fault: fault[0].number)

        side = next((self._catalog.side(id) for id in (identity, *cards) if id), None)
        errors = [
            LineError(line.number, message) if message else self._unknown(line, side, n < _HINTS)
            for n, (line, message) in enumerate(faults)
        ]
        if identity is None:
            errors.append(LineError(0, "The list has no identity. Add a line with its name."))
        return Reading(identity, cards, errors, self._name, "\n".join(self._notes).strip())

    def _line(self, number: int, raw: str) -> Line | None:
        """None if it can't be a card."""
        raw = raw.strip()
        is_first, self._has_begun = not self._has_begun, self._has_begun or bool(raw)
        if tag := _TAG.fullmatch(raw):
            name, value = tag["name"].lower(), tag["value"]
            if name.startswith("identity"):
                written = f"[id: {value}] {value}" if name == "identity-code" else value
                return read_line(number, f"Identity: {written}", self._catalog)
            if name == "title":
                self._name = value
            else:
                self._notes.append(value)
            return None
        text = plain(raw)
        self._has_totals |= "influence spent" in text
        if raw.startswith(_COMMENT) or not (key(text) or "[id:" in raw) or _TOTAL.fullmatch(text):
            line = None
        else:
            line = read_line(number, raw, self._catalog)
        if is_first and (named := _NAME.fullmatch(raw)) and not (line and line.in_brackets):
            self._name = (named[1] or named[2]).strip()
            self._passed_over.append(read_line(number, self._name, self._catalog))
            return None
        return line

    def _below_the_name(self, lines: list[Line]) -> list[Line]:
        """A deck may be named anything, even after a card."""
        for n, line in enumerate(lines[:_LINES_ABOVE]):
            if not self._is_above(line, lines[n + 1 :], is_first=not n and not self._name):
                return lines[n:]
            self._name = self._name or line.text
            self._passed_over.append(line)
        return lines[_LINES_ABOVE:]

    def _is_above(self, line: Line, below: list[Line], *, is_first: bool) -> bool:
        if (
            not below
            or line.declares_identity
            or line.printing
            or is_heading(line, below, self._catalog)
        ):
            return False
        above_identity = is_first and self._is_identity(below[0])
        if above_identity and self._has_totals:  # It is a site's export.
            return True
        if self._is_identity(line):
            return is_first and not line.is_whole and any(map(self._is_identity, below))
        if line.copies is not None:
            return above_identity and not line.ids and line.copies > MOST_COPIES
        cards = [each for each in below if each.ids and not self._is_identity(each)]
        are_counted = bool(cards) and all(each.copies is not None for each in cards)
        above_heading = is_first and is_heading(below[0], below[1:], self._catalog)
        if are_counted and (above_identity or above_heading):
            return True
        if line.ids or self._titles.close_to(line.title):
            return False
        known = next((each for each in below if each.ids), None)
        if are_counted or (known and self._is_identity(known)):
            return True
        # It is where a card with no count could be.
        is_wordy = len(line.title.split()) > 3 and not self._titles.beginning_with(line.title)
        return is_first and (is_wordy or not self._titles.likely(line.title))

    def _is_identity(self, line: Line) -> bool:
        is_one = len(line.ids) == 1 and not line.in_brackets
        return is_one and self._catalog.printed(line.ids[0]).type in IDENTITY_TYPES

    def _is_entry(self, line: Line, below: list[Line]) -> bool:
        if heads := is_heading(line, below, self._catalog):
            self._passed_over.append(line)
        return not heads

    def _may_be_identity(self, line: Line) -> bool:
        ids = line.ids or self._titles.likely(re.sub(r"\(.*", "", line.title))
        is_like_one = any(self._catalog.printed(id).type in IDENTITY_TYPES for id in ids)
        heads = line.in_brackets or is_usual(line.text.removesuffix(":"))
        return not heads and (is_like_one or ": " in line.title)

    def _unknown(self, line: Line, side: Side | None, hints: bool) -> LineError:
        if line.printing and not line.ids and key(line.title) in ("", line.printing):
            return LineError(line.number, f"Rezzed has no card with the number {line.printing}.")
        likely, copies = self._titles.likely(line.title, side) if hints else [], line.copies
        if hints and not likely and not copies and (bare := BARE_AFTER.fullmatch(line.title)):
            likely, copies = self._titles.likely(bare["title"], side), int(bare["copies"])
        likely = line.ids if line.is_whole else likely
        message = self._titles.complaint(
            line.title,
            likely,
            ambiguous=len(likely) > 1
            and (len(line.ids) > 1 or self._titles.begins_another(line.title)),
        )

        def mended(id: str) -> Suggestion:
            card = self._catalog.printed(id)
            lead = "Identity:" if card.type in IDENTITY_TYPES else f"{copies or 1}x"
            return Suggestion(id, f"{lead} {card.title}")

        return LineError(line.number, message, [mended(id) for id in likely])


def _rank(line: Line) -> tuple[bool, bool, bool]:
    return line.declares_identity, line.is_whole, line.copies is None


def _is_in_the_deck(line: Line, identity: Line) -> bool:
    """Another identity that is listed as a card is one, and the validator says what is wrong."""
    return line.is_whole and line.copies is not None and identity.copies is None
