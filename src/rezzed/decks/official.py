"""What a sync brings, in our own terms. This is a stored format."""

from datetime import date

from msgspec import Struct

from rezzed.decks.formats import Formats
from rezzed.engine.printed import Printed


class Phrase(Struct, frozen=True, omit_defaults=True):
    """Plain text, but for symbols such as [credit]."""

    text: str
    strong: bool = False
    em: bool = False
    card: str | None = None  # It names this card.
    link: str | None = None  # A web address.


class Paragraph(Struct, frozen=True, omit_defaults=True):
    phrases: tuple[Phrase, ...]
    bullet: bool = False


Prose = tuple[Paragraph, ...]


class Ruling(Struct, frozen=True):
    question: Prose  # Empty for a ruling that is only a statement.
    answer: Prose
    verified: bool  # By Null Signal's rules team.
    on: date | None


class OfficialCard(Struct, frozen=True):
    printed: Printed
    subtypes: tuple[str, ...]  # With any that the engine doesn't know.
    former_titles: tuple[str, ...] = ()
    text: Prose = ()
    reverse: Prose = ()  # Each other face's title and text.
    image: str | None = None
    rulings: tuple[Ruling, ...] = ()


class Official(Struct, frozen=True):
    cards: dict[str, OfficialCard]
    formats: Formats
