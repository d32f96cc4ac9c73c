"""Reading a decklist as people type it. A line is never guessed at, and never dropped unsaid."""

import codecs
import re
import unicodedata
from functools import cache

from msgspec import Struct
from rapidfuzz import fuzz, process

from rezzed.cards import LIBRARY
from rezzed.decks.deck import Deck
from rezzed.engine.decision import Refused
from rezzed.engine.terms import IDENTITY_TYPES
from rezzed.engine.wording import listed

MAX_CHARACTERS = 20_000
MAX_LINES = 1000
MAX_CARDS = 500
# These keep a hostile list from holding up the server.
_LINE_READ = 200  # No title is near it.
_LINES_ABOVE = 10
_HINTS = 20

_COUNT_FIRST = re.compile(r"(?P<count>\d{1,4})(?:\s*[x×]\s+|[x×]|\s+)(?P<title>.+)", re.I)
_COUNT_LAST = re.compile(r"(?P<title>.+?)(?:\s+x|\s*×)\s*(?P<count>\d{1,4})", re.I)
_LEAD = re.compile(r"^(?:[-*•]\s+|(?:identity|id)\s*:\s*)", re.I)
_PIPS = " ●○•★☆♘"
_SET_NAME = re.compile(r"\s*\([^()]*\)$")
_NOT_A_CARD = re.compile(
    r"(?:#|//|;;).*"  # A comment.
    r"|[a-z /-]+(?::|\(\d+\):?)"  # A heading.
    r"|(?:agenda|asset|ice|operation|upgrade|event|hardware|program|resource|identity)s?"
    r"|\d+ (?:influence spent|agenda points|cards)\b.*"  # Totals.
    r"|(?:cards up to|deck built on|decklist published on) .*",
    re.I,
)


class LineError(Struct, frozen=True):
    line: int  # From 1; 0 for the list as a whole.
    message: str


class Reading(Struct, frozen=True):
    identity: str | None
    cards: dict[str, int]
    errors: list[LineError]
    name: str = ""

    @property
    def deck(self) -> Deck | None:
        if self.errors or self.identity is None:
            return None
        return Deck(self.identity, self.cards, self.name)


def decode(data: bytes) -> str:
    """Text as editors save it."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def _key(title: str) -> str:
    return re.sub(r"[^a-z0-9]+", "", unicodedata.normalize("NFKD", title).casefold())


@cache
def _titles() -> dict[str, list[str]]:
    """An identity also answers to either half of its title."""
    titles: dict[str, list[str]] = {}
    for id, card in LIBRARY.items():
        title = card.printed.title
        halves = title.split(":") if card.printed.type in IDENTITY_TYPES else []
        for name in halves:
            titles.setdefault(_key(name), []).append(id)
    return titles | {_key(card.printed.title): [id] for id, card in LIBRARY.items()}


def _look_up(title: str) -> list[str]:
    return _titles().get(_key(title)) or _titles().get(_key(_SET_NAME.sub("", title)), [])


def _likely(title: str) -> list[str]:
    close = process.extract(
        _key(title), list(_titles()), scorer=fuzz.ratio, limit=3, score_cutoff=72
    )
    return list(dict.fromkeys(id for key, _, _ in close for id in _titles()[key]))


def _split(line: str) -> tuple[int | None, str]:
    if not _look_up(line):  # A title can start or end with a number.
        for pattern in (_COUNT_FIRST, _COUNT_LAST):
            if found := pattern.fullmatch(line):
                return int(found["count"]), found["title"]
    return None, line


def _unknown(title: str, ids: list[str], *, hints: bool = True) -> str:
    shown = title if len(title) <= 60 else f"{title[:60]}…"
    titles = [LIBRARY[id].printed.title for id in ids or (_likely(title) if hints else [])]
    hint = f" Did you mean {listed(titles, 'or')}?" if titles else ""
    return f"“{shown}” {'could be several cards' if ids else 'isn’t a card that Rezzed has'}.{hint}"


def card_named(title: str) -> str:
    """Its id. Raises `Refused`, with the likely titles."""
    if len(ids := _look_up(title)) != 1:
        raise Refused(_unknown(title, ids))
    return ids[0]


def read(text: str) -> Reading:
    lines = text.removeprefix("\ufeff").splitlines()
    if len(text) > MAX_CHARACTERS or len(lines) > MAX_LINES:
        most = f"{MAX_CHARACTERS:,} characters and {MAX_LINES:,} lines"
        return Reading(None, {}, [LineError(0, f"A list can have at most {most}.")])
    identity: str | None = None
    cards: dict[str, int] = {}
    errors: list[LineError] = []
    above: list[tuple[int, str]] = []
    for number, raw in enumerate(lines, 1):
        line = _LEAD.sub("", " ".join(raw.split())).rstrip(_PIPS)
        line = line if len(line) <= _LINE_READ else f"{line[:_LINE_READ]} (and more"
        count, title = _split(line)
        ids = _look_up(title)
        if not ids and (not line or _NOT_A_CARD.fullmatch(line)):
            continue
        if len(ids) != 1:
            above_the_list = count is None and identity is None and not cards and not errors
            if above_the_list and len(above) < _LINES_ABOVE and not ids and not _likely(title):
                above.append((number, title))
            else:
                errors.append(LineError(number, _unknown(title, ids, hints=len(errors) < _HINTS)))
        elif LIBRARY[ids[0]].printed.type not in IDENTITY_TYPES:
            if count != 0:
                cards[ids[0]] = cards.get(ids[0], 0) + (count or 1)
        elif identity in (None, ids[0]):
            identity = ids[0]
        else:
            errors.append(LineError(number, "This is a second identity; a deck has only one."))
    if identity is None:
        errors[:0] = [LineError(number, _unknown(title, [])) for number, title in above[-1:]]
        errors.append(LineError(0, "The list has no identity. Add a line with its name."))
    if sum(cards.values()) > MAX_CARDS:
        errors.append(LineError(0, f"A deck can have at most {MAX_CARDS} cards."))
    return Reading(identity, cards, errors, above[0][1][:100] if above else "")
