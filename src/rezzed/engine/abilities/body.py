"""The instructions of an ability: effects as values, or a function with control flow."""

import inspect
from collections.abc import Awaitable, Callable, Sequence
from typing import TYPE_CHECKING, Any
from zlib import crc32

from rezzed.engine import by_hand, loops, wording
from rezzed.engine.effects.effect import Effect
from rezzed.engine.effects.interrupts import Prevent
from rezzed.engine.resolution import as_one_ability
from rezzed.engine.state.facts import Fact
from rezzed.engine.terms import Side

if TYPE_CHECKING:
    from rezzed.engine.text import Text

AnyEffect = Effect[Any, Any]
Function = Callable[..., Awaitable[None]]


class Body:
    def __init__(self, parts: Sequence[AnyEffect | Function]) -> None:
        """Each effect is an instruction of its own. A function comes alone, with a docstring."""
        self.effects = [part for part in parts if isinstance(part, Effect)]
        self.function: Function | None = None
        self.docstring = ""
        self._words: dict[Side, str] = {}
        if len(self.effects) != len(parts) or not parts:
            if len(parts) != 1 or not inspect.iscoroutinefunction(function := parts[0]):
                raise TypeError("An ability is made of effects, or of one `async def`")
            self.function = function
            self.docstring = " ".join((function.__doc__ or "").split())
            if not self.docstring:
                raise TypeError(f"{function.__qualname__} needs a docstring: it is the summary")
        self.prevents = any(isinstance(effect, Prevent) for effect in self.effects)
        self.only_boosts = bool(self.effects) and all(each.is_boost for each in self.effects)
        self.breaks = any(each.is_a_break for each in self.effects)

    async def resolve(self, text: "Text", *event: Fact) -> None:
        def steps() -> Awaitable[None]:
            return by_hand.unless_excused(
                text, lambda: self.key(text), lambda: self._steps(text, *event)
            )

        await loops.resolve(text, self, lambda: as_one_ability(text.game, steps()))

    def key(self, text: "Text") -> str:
        """Names this ability of this card, wherever the card goes."""
        return f"{text.ref.index} {crc32(self.words(text.record.owner).encode())}"

    async def _steps(self, text: "Text", *event: Fact) -> None:
        if self.function is not None:
            await self.function(text, *event)
        for effect in self.effects:
            await text.do(effect)

    def is_possible(self, text: "Text") -> bool:
        return self.function is not None or any(each.is_possible(text) for each in self.effects)

    def refusal(self, text: "Text") -> str | None:
        for each in self.effects:
            if reason := each.refusal(text):
                return reason
        return self.futility(text) if len(self.effects) == 1 else None

    def futility(self, text: "Text") -> str | None:
        """Why its first effect, which is what it is used for, would do nothing."""
        return self.effects[0].futility(text) if self.effects else None

    def words(self, side: Side) -> str:
        """Sentences, the first of them in lower case."""
        if self.function is not None:
            return self.docstring
        if side not in self._words:
            self._words[side] = self._sentences(side)
        return self._words[side]

    def _sentences(self, side: Side) -> str:
        first, *rest = (effect.words(side) for effect in self.effects)
        return " ".join(
            [first if first.endswith((".", ".”")) else f"{first}.", *map(wording.sentence, rest)]
        )
