"""Static abilities that make cards gain or lose abilities (CR 9.1.9)."""

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any

from rezzed.engine.abilities.ability import Ability
from rezzed.engine.abilities.index import Alteration
from rezzed.engine.abilities.paid import Paid
from rezzed.engine.abilities.resolving import Subroutine
from rezzed.engine.amounts import Condition
from rezzed.engine.filters import THIS, Filter
from rezzed.engine.printed import Printed
from rezzed.engine.state.objects import Card

if TYPE_CHECKING:
    from rezzed.engine.text import Text


class _OfCards(Alteration):
    """It reaches matching cards in every zone, unless the filter names one."""

    def __init__(
        self, of: Filter, says: str, dormant: bool, while_: Condition | None = None
    ) -> None:
        super().__init__(says=says, dormant=dormant)
        self._of = of
        self._while = while_

    def among(self, text: "Text") -> list[Card]:
        return self._of.scope(text) if self._of.scope else text.game.cards

    def reaches(self, text: "Text", card: Card) -> bool:
        return self._of.test(text, card) and (self._while is None or self._while(text))


class LoseAbilities(_OfCards):
    """CR 9.1.9. `cannot_gain` also keeps the cards from gaining any."""

    def __init__(
        self,
        of: Filter,
        *,
        printed_only: bool = False,
        keep_subroutines: bool = False,
        cannot_gain: bool = False,
        while_: Condition | None = None,
        says: str,
        dormant: bool = False,
    ) -> None:
        super().__init__(of, says, dormant, while_)
        self.bars_gains = cannot_gain
        self._printed_only = printed_only
        self._keep_subroutines = keep_subroutines

    def removes(self, ability: Ability, printed: bool) -> bool:
        if self._keep_subroutines and printed and isinstance(ability, Subroutine):
            return False
        return printed or not self._printed_only


class GainAbilities(_OfCards):
    """Cards gain these dormant abilities, or the text of the card that `text_of` gives."""

    def __init__(
        self,
        of: Filter,
        *abilities: Ability,
        text_of: Callable[[Any], Printed | None] | None = None,
        says: str,
        dormant: bool = False,
    ) -> None:
        super().__init__(of, says, dormant)
        self._abilities = abilities
        self._text_of = text_of

    def grants(self, text: "Text") -> Iterator[Ability]:
        yield from self._abilities
        if self._text_of is not None and (printed := self._text_of(text)):
            yield from (
                each
                for each in text.game.library[printed.id].abilities.values()
                if not each.dormant
            )


class GainPaidAbilitiesOf(_OfCards):
    """This card gains all that those cards have now."""

    reads_abilities = True

    def __init__(self, lenders: Filter) -> None:
        super().__init__(THIS, f"This has the paid abilities of each {lenders.words()}.", False)
        self._lenders = lenders

    def grants(self, text: "Text") -> Iterable[Ability]:
        found = (
            a for card in self._lenders.cards(text) for a in text.game.index.abilities_of(card)
        )
        return {each.lent(): None for each in found if isinstance(each, Paid) and not each.dormant}
