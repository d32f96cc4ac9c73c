"""Their HTML and Markdown as our `Prose`. No tag survives, so none can reach a page."""

import re
from collections import Counter
from collections.abc import Mapping
from html.parser import HTMLParser

from markdown_it import MarkdownIt

from rezzed.decks.official import Paragraph, Phrase, Prose

_SYMBOL = re.compile(r"\[(c|recurring-credit|haas-bioroid|weyland-consortium)\]")
_CARD = re.compile(r"(?:(?:https?://(?:www\.)?netrunnerdb\.com)?/\w\w/card/)?([0-9]{5})")
_WEB = re.compile(r"https?://[^\s<>\"']{1,500}")
_STYLES = {"strong": "strong", "b": "strong", "em": "em", "i": "em"}
_BLOCKS = {"p", "li", "ul", "ol", "br", "div", "blockquote", *(f"h{n}" for n in range(1, 7))}
_markdown = MarkdownIt()


def card_text(text: str) -> Prose:
    return _Parser({}).read(text.replace("\n", "<br>"))


def ruling(text: str, printings: Mapping[str, str]) -> Prose:
    return _Parser(printings).read(_markdown.render(text))


def _our_symbol(found: re.Match[str]) -> str:
    return "[credit]" if found[1] == "c" else found[0].replace("-", "_")


class _Parser(HTMLParser):
    def __init__(self, printings: Mapping[str, str]) -> None:
        super().__init__()
        self._printings = printings
        self._done: list[Paragraph] = []
        self._phrases: list[Phrase] = []
        self._open: Counter[str] = Counter()
        self._address = ""

    def read(self, html: str) -> Prose:
        self.feed(html.replace("<![", "&lt;!["))  # Some versions raise on a bad one.
        self.close()
        self._end_paragraph()
        return tuple(self._done)

    def _end_paragraph(self) -> None:
        if "".join(each.text for each in self._phrases).strip():
            self._done.append(Paragraph(tuple(self._phrases), self._open["li"] > 0))
        self._phrases = []
        self._open["strong"] = self._open["em"] = 0  # Their tags aren't always closed.

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _BLOCKS:
            self._end_paragraph()
        self._open[_STYLES.get(tag, tag)] = 1
        if tag == "a":
            self._address = dict(attrs).get("href") or ""
        elif icon := re.search(r"\bicon-([a-z-]+)", dict(attrs).get("class") or ""):
            self.handle_data(f"[{icon[1]}]")

    def handle_endtag(self, tag: str) -> None:
        if tag in _BLOCKS:
            self._end_paragraph()
        self._open["li" if tag in ("ul", "ol") else _STYLES.get(tag, tag)] = 0

    def handle_data(self, data: str) -> None:
        if self._open["script"] or self._open["style"]:
            return
        address = self._address if self._open["a"] else ""
        printing = _CARD.fullmatch(address)
        self._phrases.append(
            Phrase(
                _SYMBOL.sub(_our_symbol, re.sub(r"[ \t\r\n]+", " ", data)),
                self._open["strong"] > 0,
                self._open["em"] > 0,
                self._printings.get(printing[1]) if printing else None,
                address if not printing and _WEB.fullmatch(address) else None,
            )
        )
