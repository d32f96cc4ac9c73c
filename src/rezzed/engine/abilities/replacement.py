"""Replacement effects (CR 9.9.8)."""

from typing import TYPE_CHECKING

from rezzed.engine import lingering, using
from rezzed.engine.abilities.ability import Ability
from rezzed.engine.abilities.body import AnyEffect, Body, Function
from rezzed.engine.abilities.trigger import FactTest, Occurrence, countable, is_met
from rezzed.engine.choices import confirm
from rezzed.engine.effects.interrupts import Adjustment
from rezzed.engine.state.facts import Would
from rezzed.engine.terms import Side, Span
from rezzed.engine.windows.interrupt import REPLACE, Imminent

if TYPE_CHECKING:
    from rezzed.engine.text import Text


class Replacement(Ability):
    """`do` takes the place of the expected effect. An adjustment, like `Increase`, alters it."""

    def __init__(
        self,
        kind: type[Would],
        *tests: FactTest,
        do: AnyEffect | Function,
        says: str | None = None,
        optional: bool = False,
        first_each: Span | None = None,
        dormant: bool = False,
        reaches_any_root: bool = False,
    ) -> None:
        super().__init__(says=says, dormant=dormant)
        self.keys = ((REPLACE, kind),)
        self.optional = optional
        self.reaches_any_root = reaches_any_root  # So the Corp gets its last window for each.
        self._occurrences = (Occurrence(kind, tests),)
        self._first_each = countable(first_each)
        self._adjusts = isinstance(do, Adjustment)
        self.body = Body([do])

    def words(self, side: Side) -> str:
        return self.body.docstring or super().words(side)

    def meets(self, text: "Text", would: Would) -> bool:
        return is_met(self._occurrences, self._first_each, text, would)

    async def apply(self, text: "Text", imminent: Imminent) -> None:
        game, key, would = text.game, self.key(text), imminent.would
        assert would is not None
        if self.optional and (
            using.is_barred(text) or not await confirm(text, text.you, self.describe(text.you))
        ):
            return
        if text.lingering is not None and text.lingering.once:
            lingering.end(game, text.lingering)

        async def instead() -> None:
            game.busy.add(key)  # CR 9.9.9c
            await self.body.resolve(text.resolving(imminent), would)
            game.busy.discard(key)
            if self.optional:
                using.has_used(game, text.you, text.record)

        if self._adjusts:
            await instead()
        else:
            imminent.would, imminent.instead = None, instead
