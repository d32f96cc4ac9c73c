"""The classes that cards are written on, one for each type (CR 3)."""

from typing import ClassVar, TypedDict, Unpack

from rezzed.engine.abilities.resolving import Subroutine
from rezzed.engine.printed import Printed, Value, slug
from rezzed.engine.subtypes import Sub
from rezzed.engine.terms import IDENTITY_TYPES, CardType, Faction
from rezzed.engine.text import Text


class Stats(TypedDict, total=False):
    id: str  # Only if it isn't the title's slug.
    title: str
    faction: Faction
    printings: tuple[str, ...]
    subtypes: tuple[Sub, ...]
    unique: bool
    influence: int
    deck_limit: int
    cost: Value
    strength: Value
    trash_cost: int
    memory: int
    advancement: Value
    points: int
    minimum_deck_size: int
    influence_limit: int | None
    link: int
    memory_limit: int


class CardText(Text):
    printed: ClassVar[Printed]
    card_type: ClassVar[CardType]

    def __init_subclass__(cls, **stats: Unpack[Stats]) -> None:
        if stats:
            cls.id = stats.setdefault("id", slug(stats["title"]))
            if cls.card_type in IDENTITY_TYPES:
                stats.setdefault("deck_limit", 1)
            cls.printed = Printed(type=cls.card_type, **stats)
        super().__init_subclass__()

    @classmethod
    def summary(cls) -> str:
        """What the card does, in our own words: a line for each ability."""
        side = cls.printed.side
        lines = [
            "[subroutine] " * isinstance(ability, Subroutine) + ability.describe(side)
            for ability in cls.abilities.values()
            if not ability.dormant
        ]
        if Sub.CONSOLE in cls.printed.subtypes:
            lines.append("You can have only one console.")
        return "\n".join(lines) or "No abilities."


class Agenda(CardText):
    card_type = CardType.AGENDA


class Asset(CardText):
    card_type = CardType.ASSET


class CorpIdentity(CardText):
    card_type = CardType.CORP_IDENTITY


class Ice(CardText):
    card_type = CardType.ICE


class Operation(CardText):
    card_type = CardType.OPERATION


class Upgrade(CardText):
    card_type = CardType.UPGRADE


class Event(CardText):
    card_type = CardType.EVENT


class Hardware(CardText):
    card_type = CardType.HARDWARE


class Program(CardText):
    card_type = CardType.PROGRAM


class Resource(CardText):
    card_type = CardType.RESOURCE


class RunnerIdentity(CardText):
    card_type = CardType.RUNNER_IDENTITY
