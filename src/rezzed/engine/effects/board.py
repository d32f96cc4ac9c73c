"""Effects that install, play and rez cards (CR 8.1, 8.5, 8.6)."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from rezzed.engine import costs, install, play, queries, rez, wording
from rezzed.engine.abilities.conditional import ask_before_installing
from rezzed.engine.choices import choose_one
from rezzed.engine.credits import sources
from rezzed.engine.decision import Option
from rezzed.engine.destinations import Destination, destinations, server_at
from rezzed.engine.effects.effect import OnCards, Subject, origin_words, subject_words
from rezzed.engine.filters import THIS, Filter, by_face
from rezzed.engine.install_terms import Quote, SharedDiscount, Terms
from rezzed.engine.placements import Placement
from rezzed.engine.queries import Purpose
from rezzed.engine.revealing import reveal
from rezzed.engine.state.objects import Card, Ref
from rezzed.engine.terms import CORP, PLAYED_TYPES, Act, CardType, Ignoring, Side, Zone

if TYPE_CHECKING:
    from rezzed.engine.text import Text

_IGNORING = {
    Ignoring.NOTHING: "",
    Ignoring.INHERENT_COST: ", paying only additional costs",
    Ignoring.ADDITIONAL_COSTS: ", with no additional costs",
    Ignoring.CREDIT_COSTS: ", with no credit costs",
    Ignoring.ALL_COSTS: ", for free",
}


def _price_words(discount: int, ignoring: Ignoring) -> str:
    if discount:
        return f", for {wording.credits(abs(discount))} {'less' if discount > 0 else 'more'}"
    return _IGNORING[ignoring]


class _AsIfFromHand(OnCards[list[Card]]):
    """Some hosted cards are within reach of an effect that plays or installs from a hand."""

    __slots__ = ()

    def _filter(self, among: Filter) -> Filter:
        narrowed = OnCards._filter(self, among)
        return replace(
            narrowed,
            test=lambda text, card: narrowed.test(text.to_play_or_install(), card),
            blind=lambda text, card: narrowed.blind(text.to_play_or_install(), card),
            scope=lambda text: narrowed.among(text.to_play_or_install()),
        )

    def allows_by_face(self) -> bool:
        return True


@dataclass(frozen=True, slots=True)
class Install(_AsIfFromHand):
    """Install one card. For more, use more instructions (CR 8.5.5)."""

    subject: Subject
    to: Placement | None = None
    discount: int = 0
    ignoring: Ignoring = Ignoring.NOTHING

    def _terms(self) -> Terms:
        return Terms(self.discount, self.ignoring)

    def _for(self, text: "Text", card: Card, place: Destination, terms: Terms) -> Terms:
        return terms

    def _places(self, text: "Text", card: Card) -> list[Destination]:
        places = self.to.destinations(text, card) if self.to else destinations(text, card)
        return [place for place in places if self._suits(text, card, place)]

    def _suits(self, text: "Text", card: Card, place: Destination) -> bool:
        return not Quote(text, card, place, self._for(text, card, place, self._terms())).refusal()

    def allows(self, text: "Text", card: Card) -> bool:
        return not card.installed and bool(self._places(text, card))

    async def resolve(self, text: "Text", plan: list[Card]) -> list[Ref]:
        return await self._install(text, plan, self._terms())

    async def _install(self, text: "Text", plan: list[Card], terms: Terms) -> list[Ref]:
        for card in self.still_valid(text, plan):
            await ask_before_installing(text.game, card)
            options = [
                Option(
                    place.verb,
                    (quote := Quote(text, card, place, terms)).label(),
                    place,
                    card.ref,
                    place.server,
                    place.host,
                    costs.words(quote.cost, card.owner),
                )
                for place in self._places(text, card)
            ]
            # How many places a facedown card can go depends on what it is.
            secret = card.owner is CORP and (self.to is None or self.to.by_face)
            place = await choose_one(text, card.owner, "Install it where?", options, secret=secret)
            installed = await install.install(
                text, card, place, self._for(text, card, place, terms)
            )
            return [installed.ref] if installed else []
        return []

    def words(self, side: Side) -> str:
        to = f" {self.to.words}" if self.to else ""
        return (
            f"install {origin_words(self.subject)}{to}{_price_words(self.discount, self.ignoring)}"
        )


def installable(
    ignoring: Ignoring = Ignoring.NOTHING, *, discount: int = 0, to: Placement | None = None
) -> Filter:
    """For a search that is followed by an install (CR 8.7.2b)."""
    return by_face(Install((), to, discount, ignoring).allows, suffix="that you can install")


def playable() -> Filter:
    return by_face(Play(()).allows, suffix="that you can play")


def _as_placed(text: "Text", card: Card, place: Destination) -> Card:
    """A copy, to find what it would cost to rez there."""
    placed = queries.last_known(text.game, card)
    placed.installed, placed.faceup, placed.zone = True, False, Zone.PLAY
    placed.server, placed.host = server_at(text.game, place), place.host
    if place.server and text.game.printed(card).type is CardType.ICE:
        placed.position = 0
    return placed


@dataclass(frozen=True, slots=True)
class InstallAndRez(Install):
    """CR 8.5.15. `ignoring` covers both costs. `if_able`: only a card that can be rezzed."""

    rez_discount: int = 0
    total_discount: int = 0  # For the Corp to divide between the two (CR 1.16.2f).
    if_able: bool = False

    def _terms(self) -> Terms:
        shared = SharedDiscount(self.total_discount) if self.total_discount else None
        return Terms(self.discount + self.total_discount, self.ignoring, shared)

    def _for(self, text: "Text", card: Card, place: Destination, terms: Terms) -> Terms:
        """CR 8.5.13d. Some credits may be for rezzing alone."""
        if not self.if_able or terms.shared:
            return terms
        card = _as_placed(text, card, place)
        cost, _ = rez.price(text, card, self._rez_terms(terms))
        installing = {each.key for each in sources(text, Purpose(Act.INSTALL, CORP, card))}
        rezzing = sources(text, Purpose(Act.REZ, CORP, card))
        spare = sum(each.available for each in rezzing if each.key not in installing)
        held_back = max(costs.credits_in(text, cost) - spare, 0)
        return Terms(terms.discount, terms.ignoring, held_back=held_back)

    def _rez_terms(self, terms: Terms) -> Terms:
        return Terms(terms.shared.left if terms.shared else self.rez_discount, self.ignoring)

    def _suits(self, text: "Text", card: Card, place: Destination) -> bool:
        terms = self._rez_terms(self._terms())
        if self.if_able and rez.obstacle(text, _as_placed(text, card, place), terms):
            return False
        return Install._suits(self, text, card, place)

    async def resolve(self, text: "Text", plan: list[Card]) -> list[Ref]:
        installed = await self._install(text, plan, terms := self._terms())
        for card in text.game.existing(installed):
            if rez.refusal(text, card, self._rez_terms(terms)) is None:
                await rez.rez(text, card, self._rez_terms(terms), agreed=self.if_able)
            if text.game.find(card.ref) and not card.faceup:
                reveal(text, [card])  # CR 8.5.13d
        return installed

    def words(self, side: Side) -> str:
        words = Install.words(self, side).replace("install", "install and rez", 1)
        if self.total_discount:
            return f"{words}, for {wording.credits(self.total_discount)} less in all"
        less = f" (rezzing it for {wording.credits(self.rez_discount)} less)"
        return words + less * bool(self.rez_discount)


@dataclass(frozen=True, slots=True)
class Play(_AsIfFromHand):
    """Play one event or operation."""

    subject: Subject
    ignoring: Ignoring = Ignoring.NOTHING
    then_remove: bool = False  # From the game, once it has resolved (CR 8.6.6d).

    def allows(self, text: "Text", card: Card) -> bool:
        is_played = text.game.printed(card).type in PLAYED_TYPES
        return is_played and play.refusal(text, card, self.ignoring) is None

    def refusal(self, text: "Text") -> str | None:
        return play.refusal(text, text.record, self.ignoring) if self.subject is THIS else None

    async def resolve(self, text: "Text", plan: list[Card]) -> list[Ref]:
        for card in self.still_valid(text, plan):
            played = await play.play(text, card, self.ignoring, then_remove=self.then_remove)
            return [played.ref] if played else []
        return []

    def words(self, side: Side) -> str:
        after = ", and afterwards remove it from the game" * self.then_remove
        return f"play {origin_words(self.subject)}{_IGNORING[self.ignoring]}{after}"


@dataclass(frozen=True, slots=True)
class Rez(OnCards[list[Card]]):
    subject: Subject
    discount: int = 0
    ignoring: Ignoring = Ignoring.NOTHING

    def allows(self, text: "Text", card: Card) -> bool:
        return rez.refusal(text, card, Terms(self.discount, self.ignoring)) is None

    def allows_by_face(self) -> bool:
        return True

    async def resolve(self, text: "Text", plan: list[Card]) -> list[Ref]:
        affordable = (card for card in plan if self.still_valid(text, [card]))  # As each comes up.
        await rez.together(text, affordable, Terms(self.discount, self.ignoring))
        return [card.ref for card in plan if card.faceup]

    def words(self, side: Side) -> str:
        return f"rez {subject_words(self.subject)}{_price_words(self.discount, self.ignoring)}"
