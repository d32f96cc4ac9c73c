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
        self.texts = dict(STAND_INS)  # With all that a card can turn into, and quicker to look in.
        for card in cards:
            self.texts |= {text.id: text for text in (*card.forms, card)}
            if self.setdefault(card.id, card) is not card:
                raise ValueError(f"Two cards have the id {card.id}")

    def __missing__(self, id: str) -> type[CardText]:
        return self.texts[id]

    def ability(self, id: str) -> Ability:
        text, _, name = id.partition(".")
        return (Lasting if text == Lasting.id else self[text]).abilities[name]
