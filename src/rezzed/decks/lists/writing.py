"""Exporting a deck."""

from enum import StrEnum, auto
from itertools import groupby

from rezzed.decks.catalog import SHIPPED, Catalog
from rezzed.decks.deck import Deck
from rezzed.decks.lists import octgn
from rezzed.engine.terms import CardType


class ListForm(StrEnum):
    TEXT = auto()  # It has no notes.
    JINTEKI = auto()
    OCTGN = auto()  # It has no name.


def write(deck: Deck, form: ListForm, notes: str = "", catalog: Catalog = SHIPPED) -> str:
    def type_of(id: str) -> CardType:
        return catalog.printed(id).type

    def title(id: str) -> str:
        return catalog.printed(id).title

    ids = sorted(deck.cards, key=lambda id: (list(CardType).index(type_of(id)), id))
    if form is ListForm.OCTGN:
        return octgn.write(Deck(deck.identity, {id: deck.cards[id] for id in ids}), notes, catalog)
    if form is ListForm.JINTEKI:
        lines = [f";; identity: {title(deck.identity)}"]
        lines += [f";; identity-code: {each}" for each in catalog.printings(deck.identity)[-1:]]
        lines += [f";; title: {deck.name}"] * bool(deck.name)
        lines += [f";; notes: {each}" for each in notes.splitlines()]
        lines += ["", *(f"{deck.cards[id]} {title(id)}" for id in ids)]
    else:
        lines = [f"# {deck.name}", ""] * bool(deck.name) + [title(deck.identity)]
        for type, group in groupby(ids, type_of):
            copies = {id: deck.cards[id] for id in group}
            lines += ["", f"{type.replace('_', ' ').title()} ({sum(copies.values())})"]
            lines += [f"{count}x {title(id)}" for id, count in copies.items()]
    return "\n".join(lines) + "\n"
