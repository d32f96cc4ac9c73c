"""The classes that cards are written on, one for each type (CR 3)."""

from typing import ClassVar, TypedDict, Unpack

from msgspec.structs import replace

from rezzed.engine import wording
from rezzed.engine.abilities.ability import Ability
from rezzed.engine.abilities.resolving import Subroutine
from rezzed.engine.printed import Printed, Value, slug
from rezzed.engine.subtypes import Sub
from rezzed.engine.terms import IDENTITY_TYPES, CardType, Faction, Side
from rezzed.engine.text import Text

NO_ABILITIES = "No abilities."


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
    automated: ClassVar[bool] = True
    forms: ClassVar["tuple[type[Form], ...]"] = ()

    def __init_subclass__(cls, **stats: Unpack[Stats]) -> None:
        if stats:
            cls.id = stats.setdefault("id", slug(stats["title"]))
            if cls.card_type in IDENTITY_TYPES:
                stats.setdefault("deck_limit", 1)
            cls.printed = Printed(type=cls.card_type, **stats)
        super().__init_subclass__()
        nested = [each for each in vars(cls).values() if isinstance(each, type)]
        cls.forms = tuple(each for each in nested if issubclass(each, Form))
        for form in cls.forms:
            form.belong_to(cls)

    @classmethod
    def lines(cls, side: Side) -> list[str]:
        return [line_for(each, side) for each in cls.abilities.values() if not each.dormant]

    @classmethod
    def summary(cls) -> str:
        """What the card does, in our own words: a line for each ability."""
        printed = cls.printed
        lines = cls.lines(printed.side)
        for form in cls.forms:
            if said := form.lines(printed.side):
                lines.append(f"{form.heading()}: {' '.join(said)}")
        if Sub.CONSOLE in printed.subtypes:
            lines.append("You can have only one console.")
        if Sub.REGION in printed.subtypes:
            lines.append("A server can have only one region.")
        if printed.deck_limit != 3 and printed.type not in IDENTITY_TYPES:
            lines.append(f"A deck can hold {printed.deck_limit} at most.")
        return "\n".join(lines) or NO_ABILITIES


def line_for(ability: Ability, side: Side) -> str:
    return "[subroutine] " * isinstance(ability, Subroutine) + ability.describe(side)


class Form(CardText):
    """A class nested in a card's. While the card has this form, it has only these abilities."""

    id = ""
    stats: ClassVar[Stats]

    def __init_subclass__(cls, **stats: Unpack[Stats]) -> None:
        cls.stats = stats
        super().__init_subclass__()

    @classmethod
    def belong_to(cls, card: type[CardText]) -> None:
        cls.id = f"{card.id}/{slug(cls.__name__)}"
        cls.printed = replace(cls.inherited(card.printed), **{**cls.stats, "id": cls.id})
        for name, ability in cls.abilities.items():
            ability.id = f"{cls.id}.{name}"

    @classmethod
    def inherited(cls, front: Printed) -> Printed:
        """A converted card loses all its properties (CR 10.1.3-4). The title is for display."""
        return Printed(
            id=front.id, title=front.title, type=cls.card_type, faction=front.faction, printings=()
        )

    @classmethod
    def heading(cls) -> str:
        return f"As {wording.one(cls.card_type.replace('_', ' '))}"


class Face(Form):
    """The reverse of a double-sided identity (CR 3.1.1a). It states the stats that differ."""

    @classmethod
    def inherited(cls, front: Printed) -> Printed:
        return front

    @classmethod
    def heading(cls) -> str:
        link = f", {cls.stats['link']}[link]" if "link" in cls.stats else ""
        return f"Flipped ({cls.printed.title}{link})"


class AsAgenda(Form):
    card_type = CardType.AGENDA


class ConditionCounter(Form):
    card_type = CardType.CONDITION_COUNTER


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
