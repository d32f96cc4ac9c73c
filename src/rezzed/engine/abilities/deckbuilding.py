"""Abilities that apply to deck construction, and not in a game."""

from collections.abc import Callable, Sequence

from rezzed.engine.abilities.ability import Ability
from rezzed.engine.printed import Printed


class CostsNoInfluence(Ability):
    """`test` takes the deck, with an entry for each copy of each card."""

    def __init__(self, test: Callable[[Sequence[Printed]], bool], *, says: str) -> None:
        super().__init__(says=says)
        self.test = test
