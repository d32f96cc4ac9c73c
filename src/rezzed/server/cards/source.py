"""The code of a card's class, split up for highlighting."""

import inspect
from collections.abc import Container
from functools import lru_cache

from msgspec import Struct
from pygments.lexers.python import PythonLexer
from pygments.token import Comment, Keyword, Name, Number, String

from rezzed.engine.card_types import CardText

_KINDS: dict[Container[object], str] = {
    Comment: "comment",
    Keyword: "keyword",
    Number: "number",
    String: "string",
    Name.Class: "name",
    Name.Function: "name",
    Name.Decorator: "name",
}


class Token(Struct, frozen=True, omit_defaults=True):
    text: str
    kind: str | None = None


class Source(Struct, frozen=True):
    file: str  # Within the package.
    line: int
    tokens: list[Token]


@lru_cache(256)
def source_of(card: type[CardText]) -> Source:
    lines, first = inspect.getsourcelines(card)
    tokens: list[Token] = []
    for type, text in PythonLexer().get_tokens("".join(lines)):
        kind = next((kind for each, kind in _KINDS.items() if type in each), None)
        if tokens and tokens[-1].kind == kind:
            text = tokens.pop().text + text
        tokens.append(Token(text, kind))
    return Source(f"{card.__module__.replace('.', '/')}.py", first, tokens)
