"""The cards that a game may contain, by id."""

from collections.abc import Iterable

from rezzed.engine.abilities.ability import Ability
from rezzed.engine.card_types import CardText
from rezzed.engine.effects.lasting import Lasting
from rezzed.engine.text import Rules
from rezzed.engine.unknown import STAND_INS


class Library(dict[str, type[CardText]]):
    rules = Rules

    def __init__(self, cards: Iterable[type[CardText]]) -> None:
        self._forms: dict[str, type[CardText]] = {}
        for card in cards:
            self._forms |= {form.id: form for form in card.forms}
            if self.setdefault(card.id, card) is not card:
                raise ValueError(f"Two cards have the id {card.id}")

    def __missing__(self, id: str) -> type[CardText]:
        return self._forms.get(id) or STAND_INS[id]

    def ability(self, id: str) -> Ability:
        text, _, name = id.partition(".")
        return (Lasting if text == Lasting.id else self[text]).abilities[name]
