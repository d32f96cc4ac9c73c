"""Play abilities (CR 9.7) and subroutines (CR 9.8): instructions and nothing more."""

from rezzed.engine import wording
from rezzed.engine.abilities.ability import Ability
from rezzed.engine.abilities.body import AnyEffect, Body, Function
from rezzed.engine.terms import Side


class _Instructions(Ability):
    def __init__(
        self, *parts: AnyEffect | Function, says: str | None = None, dormant: bool = False
    ) -> None:
        super().__init__(says=says, dormant=dormant)
        self.body = Body(parts)

    def words(self, side: Side) -> str:
        return wording.capital(self.body.words(side))


class PlayAbility(_Instructions):
    """What an event or operation does."""


class Subroutine(_Instructions):
    """A dormant one isn't on the ice until something grants it."""
