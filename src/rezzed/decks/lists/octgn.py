"""OCTGN's deck files."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement, indent, tostring
from xml.parsers import expat

from rezzed.decks.catalog import Catalog
from rezzed.decks.deck import Deck

_GAME = "0f38e453-26df-4c04-9d67-6d43de939c77"
_CARD = "bc0f047c-01b1-427f-a439-d451eda"  # And then the printing's number.
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


class Unreadable(Exception):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"This isn’t a whole OCTGN deck: {cause}.")
        self.line = line


def is_octgn(text: str) -> bool:
    return re.match(r"\s*<(?:\?xml|deck\s+\w+=|deck>\s*<|!DOCTYPE|!--)", text) is not None


def as_lines(text: str) -> list[tuple[int, str]]:
    """What a typed list would say, with where each part is in the file."""
    parser, skipped = expat.ParserCreate(), text[: len(text) - len(text.lstrip())].count("\n")
    lines: list[tuple[int, str]] = []
    opened: list[tuple[int, dict[str, str]]] = []
    content: list[str] = []

    def start(_: str, attributes: dict[str, str]) -> None:
        opened.append((parser.CurrentLineNumber + skipped, attributes))
        content.clear()

    def end(tag: str) -> None:
        number, attributes = opened.pop()
        section = opened[-1][1].get("name", "") if opened else ""
        lines.extend((number, each) for each in _said(tag, attributes, section, "".join(content)))

    def refuse_entities(*_: object) -> None:
        raise Unreadable(parser.CurrentLineNumber + skipped, "it has a document type")

    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = content.append, refuse_entities
    try:
        parser.Parse(text.lstrip(), True)
    except expat.ExpatError as error:
        raise Unreadable(error.lineno + skipped, expat.errors.messages[error.code]) from None
    return lines


def _said(tag: str, attributes: dict[str, str], section: str, content: str) -> Iterator[str]:
    if tag == "notes":
        yield from (f";; notes: {each}" for each in content.splitlines())
    elif tag == "card":
        copies, id = attributes.get("qty", "1").strip(), attributes.get("id", "")
        printing = f" [id: {id[-5:]}]" if id.lower().startswith(_CARD) and copies.isdigit() else ""
        lead = "Identity:" if section.lower() == "identity" else f"{copies}x"
        yield " ".join(f"{lead} {content}{printing}".split())


def write(deck: Deck, notes: str, catalog: Catalog) -> str:
    root = Element("deck", game=_GAME)
    for name, cards in (("Identity", {deck.identity: 1}), ("R&D / Stack", deck.cards)):
        section = SubElement(root, "section", name=name)
        for id, copies in cards.items():
            latest = {"id": _CARD + max(found)} if (found := catalog.printings(id)) else {}
            SubElement(section, "card", {"qty": str(copies)} | latest).text = catalog.printed(
                id
            ).title
    SubElement(root, "notes").text = _NOT_XML.sub(" ", notes)
    indent(root)
    declaration = '<?xml version="1.0" encoding="utf-8" standalone="yes"?>'
    return f"{declaration}\n{tostring(root, encoding='unicode')}\n"
