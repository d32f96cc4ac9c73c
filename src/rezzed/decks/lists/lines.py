"""One line of a decklist: how many copies it asks for, and of what."""

import html
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from rezzed.decks.catalog import Catalog
from rezzed.decks.titles import key

_LONGEST = 400  # With its markup. It bounds the work that a line can cause.

_PRINTING = re.compile(r"(?:/card/|\[\s*id:\s*)(\d{5})\b", re.I)
_LINK = re.compile(r"\[([^\[\]]*)\]\([^()\s]*\)")
_MARKUP = re.compile(
    r"\[/?(?:[biu*]|url|color|size|list)(?:=[^\]]*)?\]"  # BBCode.
    r"|\[\s*(?:id|art):[^\]]*\]"  # Jinteki.net's editor.
    r"|\*\*|[_`]"  # Markdown.
    r"|\s(?:#|//)\s.*|\d+ sets needed",
    re.I,
)
_ENTITY = re.compile(r"&#?\w+;")
_LEAD = re.compile(
    r"^(?:[-–*+>]\s+)?(?P<identity>(?:identity|id|corp|runner)\s*(?:[:=,;\t]|[-–] )\s*)?", re.I
)
_ASIDE = re.compile(r"\s*[(\[]([^()\[\]]*)[)\]]$")
_IN_BRACKETS = re.compile(r"(?P<title>.*?)\s*\(\s*(?P<copies>\d{1,4})\s*\):?")

_NUMBERS = ["one", "two", "three", "four", "five", "six"]
_N, _T = r"(?P<copies>\d{1,4})", r"(?P<title>.+)"
_IN_WORDS = rf"(?P<copies>\d{{1,4}}|{'|'.join(_NUMBERS)})\ cop(?:y|ies)"
_AFTER = [
    re.compile(each, re.I)
    for each in (
        rf'{_T}(?: x|[,;:\t*]| [-–])[ "]*(?:x ?)?{_N}x?',
        rf"{_T} {_N} ?x",
        rf"{_T}\( ?x ?{_N}\)",
        rf"{_T}\({_N} ?x\)",
        rf"{_T}\({_IN_WORDS}\)",
    )
]
_BEFORE = [
    re.compile(each, re.I)
    for each in (
        rf'{_N} ?(?:x\s|"?[,;\t]|[-–] )\s*{_T}',
        rf"{_IN_WORDS} of {_T}",
        rf"{_N}(?: |x){_T}",
        rf"x ?{_N}\s{_T}",
        rf"\({_N}x?\) ?{_T}",
    )
]
BARE_AFTER = re.compile(r"(?P<title>.+) (?P<copies>\d)")


@dataclass
class Line:
    number: int
    text: str  # Without its markup.
    title: str
    copies: int | None = None
    ids: list[str] = field(default_factory=list)  # What it may mean.
    is_whole: bool = False  # It doesn't shorten the title.
    declares_identity: bool = False
    in_brackets: bool = False  # Its count is, as a heading's would be.
    printing: str | None = None


@lru_cache(2)
def _set_names(catalog: Catalog) -> set[str]:
    return {key(name) for s in catalog.formats.sets.values() for name in (s.name, s.code, s.cycle)}


def plain(raw: str) -> str:
    """Without markup, or the signs for influence and ban lists."""
    text = _ENTITY.sub(lambda found: html.unescape(found[0]), raw.strip()[:_LONGEST])
    text = unicodedata.normalize("NFKC", _MARKUP.sub(" ", _LINK.sub(r"\1", text)))
    text = "".join(" " if c == "•" or unicodedata.category(c) in ("So", "Cf") else c for c in text)
    cells = (" ".join(cell.split()) for cell in text.replace("×", " x ").split("\t"))
    return "\t".join(filter(None, cells)).strip(" ,;") + "…" * (len(raw.strip()) > _LONGEST)


def read_line(number: int, raw: str, catalog: Catalog) -> Line:
    text = plain(raw)
    lead = _LEAD.match(text)
    assert lead is not None
    declares = bool(lead["identity"] and key(text[lead.end() :]))
    text = text[lead.end() :] if declares or not lead["identity"] else text
    line = _by_title(Line(number, text, text, declares_identity=declares), catalog)
    if printing := _PRINTING.search(raw[:_LONGEST]):
        line.printing = printing[1]
        if (id := catalog.titles.printing(printing[1])) and (line.copies or not _has_digit(line)):
            disagree = line.is_whole and line.ids != [id]
            line.ids, line.is_whole = [*line.ids, id] if disagree else [id], True
    if len(raw.strip()) > _LONGEST:
        line.ids = []
    return line


def _has_digit(line: Line) -> bool:
    """If its title wasn't understood, that may be a count that wasn't either."""
    return not line.ids and line.text != line.printing and any(map(str.isdigit, line.text))


def _by_title(line: Line, catalog: Catalog) -> Line:
    titles = catalog.titles
    for text in _without_asides(line.text, catalog):
        for copies, words, in_brackets in _splits(text):
            for title in _without_asides(words, catalog):
                if not _IN_BRACKETS.fullmatch(title) and (ids := titles.look_up(title)):
                    line.title, line.copies, line.in_brackets = title, copies, in_brackets
                    line.ids, line.is_whole = list(ids), titles.whole(title) is not None
                    return line
    # "Fairchild 3" could be three copies, or Fairchild 3.0.
    bare = BARE_AFTER.fullmatch(line.text)
    if bare and (id := titles.whole(bare["title"])) and not titles.begins_another(line.text):
        line.title, line.copies, line.ids, line.is_whole = (
            bare["title"],
            int(bare["copies"]),
            [id],
            True,
        )
        return line
    *_, text = _without_asides(line.text, catalog)
    counted = (each for each in _splits(text) if each[0] is not None)
    line.copies, words, line.in_brackets = next(counted, (None, text, False))
    *_, line.title = _without_asides(words, catalog)
    return line


def _splits(text: str) -> Iterator[tuple[int | None, str, bool]]:
    """Each way to read a count off it, likeliest first. A title can start or end with a number."""

    def by(patterns: list[re.Pattern[str]], text: str) -> Iterator[tuple[int, str, bool]]:
        for found in filter(None, (each.fullmatch(text.strip('"')) for each in patterns)):
            copies = found["copies"].lower()
            number = _NUMBERS.index(copies) + 1 if copies in _NUMBERS else int(copies)
            yield number, found["title"].strip(), False

    if bracketed := _IN_BRACKETS.fullmatch(text):
        yield from by(_BEFORE, bracketed["title"])  # The bracket is its place in its set.
        yield int(bracketed["copies"]), bracketed["title"], True
        return
    yield from by(_AFTER, text)
    yield None, text, False
    yield from by(_BEFORE, text)


def _without_asides(text: str, catalog: Catalog) -> Iterator[str]:
    """As it is, and then without each last bracket that can't be a count or part of the title."""
    yield text
    for _ in range(3):
        if (aside := _ASIDE.search(text)) is None or not aside.start():
            return
        words = re.sub(r"[ ,]*(?:#\d+|, ?\d+)$|\b20\d\d\b", "", aside[1])
        is_set = key(words) in _set_names(catalog) or key(aside[1]) in _set_names(catalog)
        if not is_set and re.search(rf"\d|\b(?:{'|'.join(_NUMBERS)})\b", words, re.I):
            return
        yield (text := text[: aside.start()])
