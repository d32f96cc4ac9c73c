"""Abilities that apply to deck construction, and not in a game."""

from collections.abc import Callable, Sequence

from rezzed.engine.abilities.ability import Ability
from rezzed.engine.printed import Printed
from rezzed.engine.terms import CardType, Faction


class CostsNoInfluence(Ability):
    """`test` takes the deck, with an entry for each copy of each card."""

    def __init__(self, test: Callable[[Sequence[Printed]], bool], *, says: str) -> None:
        super().__init__(says=says)
        self.test = test


class FirstCopyIsFree(Ability):
    """Of each card of a type."""

    def __init__(self, type: CardType) -> None:
        super().__init__(says=f"One copy of each {type} costs this deck no influence.")
        self.type = type


class CopyLimit(Ability):
    def __init__(self, most: int) -> None:
        super().__init__(says=f"This deck holds at most {most} of each card.")
        self.most = most


class BarsFaction(Ability):
    def __init__(self, faction: Faction) -> None:
        super().__init__(says=f"No {faction.word} card may be in this deck.")
        self.faction = faction


class AgendasOfAnyFaction(Ability):
    """`most`: how many titles from each."""

    def __init__(self, most: int | None = None) -> None:
        limit = f", up to {most} titles from each" if most else ""
        super().__init__(says=f"Any faction’s agendas may be in this deck{limit}.")
        self.most = most
