"""Their records as ours, on top of what is known already. Nothing that is known is lost."""

import re
from typing import Any

from msgspec import UNSET, Struct
from msgspec.structs import replace

from rezzed.decks.catalog import Catalog
from rezzed.decks.official import Official, OfficialCard, Paragraph, Phrase, Prose, Ruling
from rezzed.engine.printed import Printed, Value
from rezzed.engine.subtypes import Sub
from rezzed.engine.terms import IDENTITY_TYPES, CardType, Faction
from rezzed.engine.text import Rules
from rezzed.engine.wording import counted
from rezzed.netrunnerdb import IMAGES, Failed, markup, shapes
from rezzed.netrunnerdb.adapting_formats import adapt_formats
from rezzed.netrunnerdb.shapes import Dump, day, given, ids_given

_STATS = {
    "influence_cost": "influence",
    "agenda_points": "points",
    "trash_cost": "trash_cost",
    "memory_cost": "memory",
    "minimum_deck_size": "minimum_deck_size",
    "influence_limit": "influence_limit",
    "base_link": "link",
    "mu_limit": "memory_limit",
}
_VARIABLE = {"cost": "cost", "strength": "strength", "advancement_requirement": "advancement"}
_USUAL_MEMORY_LIMIT = 4
_TYPES = set(CardType) - {CardType.CONDITION_COUNTER}
_IMAGE = re.compile(rf"{re.escape(IMAGES)}/[\w/.-]{{1,200}}", re.ASCII)


class Adapted(Struct, frozen=True):
    official: Official
    new: list[str]  # Cards' ids.
    notes: list[str]  # What the operator should know.


def adapt(dump: Dump, known: Catalog) -> Adapted:
    cards, notes = dict(known.official), []
    printings: dict[str, list[shapes.Printing]] = {}
    for printing in sorted(dump.printings, key=lambda each: each.id):
        printings.setdefault(printing.card_id, []).append(printing)
    rulings = _rulings(dump)
    for card in dump.cards:
        if reason := _why_not(card):
            notes.append(f"{card.title or card.id} was left out: {reason}.")
            continue
        ours = _card(card, printings.get(card.id, []), known)
        cards[card.id] = replace(ours, rulings=tuple(rulings.get(card.id, ()))) if rulings else ours
        if card.id in known.library and known.library[card.id].automated:
            automated = known.printed(card.id)
            if automated != replace(
                ours.printed, title=automated.title, printings=automated.printings
            ):
                notes.append(f"{automated.title} has other stats there. It keeps this release’s.")
    if lost := printings.keys() - {each.id for each in dump.cards} - known.library.keys():
        notes.append(f"There are printings of {counted(len(lost), 'card')} that it doesn’t have.")
    new = sorted(cards.keys() - known.library.keys())
    return Adapted(Official(cards, adapt_formats(dump, known.formats)), new, notes)


def _why_not(card: shapes.Card) -> str | None:
    if card.faction_id is not UNSET and card.faction_id not in list(Faction):
        return f"this release has no faction {card.faction_id}"
    if card.card_type_id is not UNSET and card.card_type_id not in _TYPES:
        return f"this release has no card type {card.card_type_id}"
    return "its id can’t be used" if "." in card.id or card.id == Rules.id else None


def _value(theirs: int | str | None) -> Value | None:
    return None if theirs is None else "X" if theirs in ("X", -1) else int(theirs)


def _so_far(card: shapes.Card, known: Catalog) -> OfficialCard:
    if card.id in known.official:
        return known.official[card.id]
    if card.id in known.library:
        return OfficialCard(known.printed(card.id), tuple(map(str, known.subtypes(card.id))))
    if not (card.title and card.card_type_id and card.faction_id):
        raise Failed(f"The new card {card.id} has no title, type or faction.")
    type = CardType(card.card_type_id)
    printed = Printed(
        id=card.id,
        title=card.title,
        type=type,
        faction=Faction(card.faction_id),
        printings=(),
        deck_limit=1 if type in IDENTITY_TYPES else 3,
    )
    return OfficialCard(printed, ())


def _card(card: shapes.Card, printings: list[shapes.Printing], known: Catalog) -> OfficialCard:
    old = _so_far(card, known)
    was, subtypes = old.printed, ids_given(card.card_subtype_ids, old.subtypes)
    stats: dict[str, Any] = {
        ours: _value(value) if theirs in _VARIABLE else value
        for theirs, ours in (_STATS | _VARIABLE).items()
        if (value := getattr(card, theirs)) is not UNSET
    }
    printed = replace(
        was,
        title=" ".join(given(card.title, was.title).split()),
        type=CardType(given(card.card_type_id, was.type)),
        faction=Faction(given(card.faction_id, was.faction)),
        printings=tuple(sorted({*was.printings, *(each.id for each in printings)})),
        subtypes=tuple(Sub(each) for each in subtypes if each in list(Sub)),
        unique=bool(given(card.is_unique, was.unique)),
        deck_limit=card.deck_limit or was.deck_limit,
        **stats,
    )
    if printed.type is CardType.RUNNER_IDENTITY:
        limit = printed.memory_limit or was.memory_limit or _USUAL_MEMORY_LIMIT
        printed = replace(printed, link=printed.link or 0, memory_limit=limit)
    return OfficialCard(
        printed,
        subtypes,
        tuple(sorted({*old.former_titles, was.title} - {printed.title})),
        old.text if card.text is UNSET else markup.card_text(card.text or ""),
        old.reverse if card.faces is UNSET else _reverse(card.faces or []),
        _image(printings[-1]) if printings else old.image,
        old.rulings,
    )


def _reverse(faces: list[shapes.Face]) -> Prose:
    return tuple(
        paragraph
        for face in faces
        if face.text
        for paragraph in (
            Paragraph((Phrase(f"Flipped{f' ({face.title})' if face.title else ''}:", em=True),)),
            *markup.card_text(face.text),
        )
    )


def _image(printing: shapes.Printing) -> str:
    """Pages may load images from one host only."""
    sizes = printing.images and printing.images.nrdb_classic
    if sizes and sizes.large and _IMAGE.fullmatch(sizes.large):
        return sizes.large
    return f"{IMAGES}/v2/large/{printing.id}.jpg"


def _rulings(dump: Dump) -> dict[str, list[Ruling]]:
    printings = {each.id: each.card_id for each in dump.printings}
    found: dict[str, list[Ruling]] = {}
    for each in dump.rulings:
        ruling = Ruling(
            markup.ruling(each.question or "", printings),
            markup.ruling(each.answer or each.text_ruling or "", printings),
            bool(each.nsg_rules_team_verified),
            day(each.updated_at, f"A ruling on {each.card_id}") if each.updated_at else None,
        )
        found.setdefault(each.card_id, []).append(ruling)
    return found
