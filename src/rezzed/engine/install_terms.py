"""What an install would cost, whether it can be done, and what to call it (CR 8.5)."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec import Struct

from rezzed.engine import costs, like_cards, paying, queries, wording
from rezzed.engine.amounts import X
from rezzed.engine.costs import Cost, Credits
from rezzed.engine.destinations import Destination, berths, ice_inward
from rezzed.engine.printed import number
from rezzed.engine.queries import Purpose
from rezzed.engine.state.objects import Card
from rezzed.engine.subtypes import Sub
from rezzed.engine.terms import CORP, RIG_TYPES, ROOT_TYPES, RUNNER, Act, CardType, Ignoring, Stat

if TYPE_CHECKING:
    from rezzed.engine.game import Game
    from rezzed.engine.text import Text

# An enum's members are slow to look up, and each card in hand is quoted for each place.
_INSTALL, _COST, _OUTER_ICE_COST = Act.INSTALL, Stat.INSTALL_COST, Stat.OUTER_ICE_COST
_ICE, _PROGRAM = CardType.ICE, CardType.PROGRAM


class SharedDiscount(Struct):
    """What is left of one that is for the install and rez costs together (CR 1.16.2f)."""

    left: int


class Terms(Struct, frozen=True):
    """What the installing ability does to the cost."""

    discount: int = 0
    ignoring: Ignoring = Ignoring.NOTHING
    shared: SharedDiscount | None = None
    held_back: int = 0  # Credits that must be left over, for what follows.


FULL_PRICE = Terms()


def as_installed(card: Card, place: Destination) -> Card:
    """A Runner card that goes in facedown has no characteristics to go by (CR 8.1.4a)."""
    if card.owner is CORP or not place.turned:
        return card
    blank = card.frozen(())
    blank.installed, blank.faceup = True, False
    return blank


class Quote:
    """For one card in one place. It holds only until the game changes."""

    __slots__ = (
        "_card",
        "_displaced",
        "_kind",
        "_place",
        "_terms",
        "_text",
        "cost",
        "is_optional",
        "purpose",
    )

    def __init__(
        self,
        text: "Text",
        card: Card,
        place: Destination,
        terms: Terms = FULL_PRICE,
        ice_trashed: int = 0,
    ) -> None:
        game = text.game
        self._text, self._place, self._terms = text, place, terms
        self._card = card = as_installed(card, place) if place.turned else card
        self._kind = kind = queries.card_type(game, card)
        self._displaced = like_cards.displaced(game, card, place) if kind in ROOT_TYPES else []
        self.purpose = Purpose(_INSTALL, card.owner, card, place.server)
        own = None if kind in ROOT_TYPES else self._install_cost(ice_trashed)
        self.cost, self.is_optional = paying.price(text, self.purpose, own, terms.ignoring)

    def _install_cost(self, ice_trashed: int) -> int | Credits | None:
        """CR 8.5.11"""
        game, card, place = self._text.game, self._card, self._place
        if self._kind is _ICE:
            ice = len(queries.ice_protecting(game, place.server)) if place.server else 0
            base = ice - ice_trashed - self._terms.discount
            if game.active(_OUTER_ICE_COST) and ice_inward(game, place) > ice_trashed:
                base += queries.player_stat(game, _OUTER_ICE_COST, CORP)
            return queries.stat(game, _COST, card, base)
        if self._kind not in RIG_TYPES:
            return None
        printed = game.printed(card).cost
        base = number(printed) - self._terms.discount
        if place.host:
            base -= sum(berth.discount for berth, _ in berths(game, place.host, card))
        if printed == "X":  # CR 1.16.2c
            return Credits(X, plus=queries.modified(game, _COST, card, base))
        return queries.stat(game, _COST, card, base)

    def shortfall(self, also: Sequence[Cost] = ()) -> str | None:
        """Why it can't be paid along with these, and with what is to be held back."""
        text, held_back = self._text, self._terms.held_back
        also = [*also, Credits(held_back)] if held_back else also
        return paying.shortfall(text, self.purpose, costs.total(text, [*also, *self.cost]))

    def refusal(self, also: Sequence[Cost] = ()) -> str | None:
        """Why it can't be installed there, even after trashing like cards."""
        game, card, place = self._text.game, self._card, self._place
        if queries.is_stuck(game, card):
            return "It can’t leave the heap."
        if reason := queries.prohibition(game, self.purpose) or self._lack_of_room():
            return reason
        reason = self.shortfall(also)
        if reason and self._kind is _ICE and (ice := like_cards.like_cards(game, card, place)):
            return Quote(self._text, card, place, self._terms, len(ice)).shortfall(also)
        return reason

    def _lack_of_room(self) -> str | None:
        game, card, place = self._text.game, self._card, self._place
        if place.host is None and self._kind is not _PROGRAM:
            can_go = [like_cards.can_make_way(game, card, each) for each in self._displaced]
            return None if all(can_go) else "A card that it would replace can’t be trashed."
        like = like_cards.like_cards(game, card, place)
        if place.host:
            if (host := game.find(place.host)) and (reason := queries.hosting_refusal(game, host)):
                return reason
            if not like_cards.fits_host(game, card, place, like):
                return "It doesn’t fit on that card."
        if like_cards.memory_short(game, card, place, like) > 0:
            return "It needs more memory than you have."
        return None

    def label(self) -> str:
        game, card, place = self._text.game, self._card, self._place
        if place.turned and card.owner is RUNNER:
            return "Install facedown"
        verb = "Install faceup" if place.turned else "Install"
        if place.host is not None:
            is_full = not like_cards.fits_host(game, card, place, [])
            return f"{verb}{', trashing for room,' * is_full} on"
        if self._kind is _ICE and place.server is not None:
            label = f"{verb} protecting {place.server.name}"
            if place.inward_of is not None:
                label += f", as ice {ice_inward(game, place) + 1} from the inside"
            is_short = paying.shortfall(self._text, self.purpose, self.cost) is not None
            return f"{label}, trashing ice" if is_short else label
        if place.server is not None:
            return _trashing(game, f"{verb} in {place.server.name}", self._displaced)
        if like_cards.memory_short(game, card, place, []) > 0:
            return "Install, trashing programs for memory"
        return _trashing(game, "Install", _rivals(game, card))


def _trashing(game: "Game", label: str, cards: list[Card]) -> str:
    if not cards:
        return label
    return f"{label}, trashing {wording.listed([game.printed(each).title for each in cards])}"


def _rivals(game: "Game", card: Card) -> list[Card]:
    """What the checkpoint will trash once this is installed (CR 10.3.1d)."""
    printed = game.printed(card)
    if not printed.unique and Sub.CONSOLE not in printed.subtypes:
        return []
    return [
        each
        for each in game.installed()
        if (printed.unique and each.id == card.id and each.faceup)
        or (Sub.CONSOLE in printed.subtypes and Sub.CONSOLE in queries.subtypes(game, each))
    ]
