"""Effects that alter the instruction that is imminent (CR 9.9.5 to 9.9.10)."""

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from rezzed.engine.choices import choose_cards
from rezzed.engine.effects.effect import Effect
from rezzed.engine.filters import ANY_CARD, Filter
from rezzed.engine.state.facts import WouldAmount, WouldDamage, WouldTrash
from rezzed.engine.state.objects import Card
from rezzed.engine.terms import Side

if TYPE_CHECKING:
    from rezzed.engine.text import Text


class Adjustment(Effect[None, None]):
    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Prevent(Adjustment):
    """Prevent some of an amount, or the trashing of some cards. With no amount, all of it."""

    amount: int | None = None
    what: str = "it"  # For the summary: "net damage", "tag".
    among: Filter = ANY_CARD

    def _cards(self, text: "Text", would: WouldTrash) -> list[Card]:
        cards = text.game.existing(card.ref for card in would.cards)
        return [card for card in cards if self.among.test(text, card)]

    def is_possible(self, text: "Text") -> bool:
        would = text.imminent.would if text.imminent else None
        if isinstance(would, WouldDamage) and not would.preventable:
            return False
        if isinstance(would, WouldTrash):
            return bool(self._cards(text, would))
        return would.amount > 0 if isinstance(would, WouldAmount) else would is not None

    async def resolve(self, text: "Text", plan: None) -> None:
        imminent, game = text.imminent, text.game
        if imminent is None or not self.is_possible(text):
            return
        would = imminent.would
        if isinstance(would, WouldTrash):
            saved = cards = self._cards(text, would)
            if (most := self.amount) is not None:
                prompt = "Choose what is not trashed."
                saved = await choose_cards(text, text.you, prompt, lambda: cards, most, most)
            left = tuple(c for c in would.cards if all(c.ref != each.ref for each in saved))
            imminent.would = replace(would, cards=left)
            game.say(text.you, "keeps ", saved, " from being trashed.", by=text)
            return
        if isinstance(would, WouldAmount) and self.amount is not None:
            imminent.would = replace(would, amount=would.amount - self.amount)  # CR 9.9.7a
        else:
            imminent.would = None  # CR 9.9.7b
        game.say(text.you, f"{self.words(text.you).replace('prevent', 'prevents', 1)}.", by=text)

    def words(self, side: Side) -> str:
        return (
            f"prevent {self.what}" if self.amount is None else f"prevent {self.amount} {self.what}"
        )


@dataclass(frozen=True, slots=True)
class Increase(Adjustment):
    amount: int

    async def resolve(self, text: "Text", plan: None) -> None:
        imminent = text.imminent
        if imminent is not None and isinstance(would := imminent.would, WouldAmount):
            imminent.would = replace(would, amount=would.amount + self.amount)
            text.game.say(text.you, f"increases the amount by {self.amount}.", by=text)

    def words(self, side: Side) -> str:
        return f"increase it by {self.amount}"


@dataclass(frozen=True, slots=True)
class Instead(Adjustment):
    """An interrupt's own replacement of what is imminent (CR 9.9.10)."""

    effect: Effect[Any, Any]

    async def resolve(self, text: "Text", plan: None) -> None:
        if text.imminent is not None and text.imminent.would is not None:
            text.imminent.would = None
            text.imminent.instead = partial(text.do, self.effect)

    def words(self, side: Side) -> str:
        return f"{self.effect.words(side)} instead"
