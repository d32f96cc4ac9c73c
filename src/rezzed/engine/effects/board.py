"""Effects that put cards into play, or turn them over there (CR 8.1, 8.5, 8.6)."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from rezzed.engine import costs, install, movement, play, queries, rez, wording
from rezzed.engine.choices import choose_one
from rezzed.engine.decision import Option
from rezzed.engine.destinations import Destination, destinations
from rezzed.engine.effects.effect import OnCards, Subject, origin_words, subject_words
from rezzed.engine.filters import Filter, by_face
from rezzed.engine.history import leaving, record
from rezzed.engine.install import Terms
from rezzed.engine.revealing import reveal
from rezzed.engine.state.facts import Derezzed
from rezzed.engine.state.objects import Card, Ref
from rezzed.engine.terms import CORP, PLAYED_TYPES, Ignoring, Side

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
    return f", for {wording.credits(discount)} less" if discount else _IGNORING[ignoring]


@dataclass(frozen=True, slots=True)
class Placement:
    """Where an ability installs to, in place of the usual choices."""

    words: str
    destinations: Callable[[Any], list[Destination]]


def _just_inward(text: "Text") -> list[Destination]:
    ice = text.game.find(text.ref)
    if ice is None or ice.position is None:  # CR 8.5.14
        return []
    return [Destination(ice.server, inward_of=ice.position)]


def _innermost(text: "Text") -> list[Destination]:
    state = text.game.server_state(text.attacked_server)
    if state is None:
        return []
    return [Destination(state.server, inward_of=next((p.id for p in state.positions), None))]


JUST_INWARD = Placement("just inward of this ice", _just_inward)
INNERMOST = Placement("as the attacked server’s innermost ice", _innermost)
ON_THIS = Placement("on this card", lambda text: [Destination(host=text.ref)] * text.exists)
FACEDOWN_IN_RIG = Placement("facedown", lambda text: [Destination(turned=True)])


@dataclass(frozen=True, slots=True)
class Install(OnCards[list[Card]]):
    """Install one card. For more, use more instructions (CR 8.5.5)."""

    subject: Subject
    to: Placement | None = None
    discount: int = 0
    ignoring: Ignoring = Ignoring.NOTHING

    def _places(self, text: "Text", card: Card) -> list[Destination]:
        places = self.to.destinations(text) if self.to else destinations(text, card)
        terms = Terms(self.discount, self.ignoring)
        return [place for place in places if install.refusal(text, card, place, terms) is None]

    def allows(self, text: "Text", card: Card) -> bool:
        return not card.installed and bool(self._places(text, card))

    def allows_by_face(self) -> bool:
        return True

    async def resolve(self, text: "Text", plan: list[Card]) -> list[Ref]:
        for card in self.still_valid(text, plan):
            terms = Terms(self.discount, self.ignoring)
            options = [
                Option(
                    place.verb,
                    install.label(text, card, place, terms),
                    place,
                    card.ref,
                    place.server,
                    place.host,
                    costs.words(install.price(text, card, place, terms)[0], card.owner),
                )
                for place in self._places(text, card)
            ]
            # How many places a facedown card can go depends on what it is.
            secret = card.owner is CORP and self.to is None
            place = await choose_one(text, card.owner, "Install it where?", options, secret=secret)
            installed = await install.install(text, card, place, terms)
            return [installed.ref] if installed else []
        return []

    def words(self, side: Side) -> str:
        to = f" {self.to.words}" if self.to else ""
        return (
            f"install {origin_words(self.subject)}{to}{_price_words(self.discount, self.ignoring)}"
        )


def installable(ignoring: Ignoring = Ignoring.NOTHING) -> Filter:
    """For a search that is followed by an install (CR 8.7.2b)."""
    return by_face(Install((), ignoring=ignoring).allows, suffix="that you can install")


@dataclass(frozen=True, slots=True)
class InstallAndRez(Install):
    """CR 8.5.15. `ignoring` covers both costs. `if_able`: only a card that can be rezzed."""

    rez_discount: int = 0
    if_able: bool = False

    @property
    def _rez_terms(self) -> Terms:
        return Terms(self.rez_discount, self.ignoring)

    def allows(self, text: "Text", card: Card) -> bool:
        if self.if_able and rez.obstacle(text, card, self._rez_terms):
            return False
        return Install.allows(self, text, card)

    async def resolve(self, text: "Text", plan: list[Card]) -> list[Ref]:
        installed = await Install.resolve(self, text, plan)
        for card in text.game.existing(installed):
            if rez.refusal(text, card, self._rez_terms) is None:
                await rez.rez(text, card, self._rez_terms, agreed=self.if_able)
            if text.game.find(card.ref) and not card.faceup:
                reveal(text, [card])  # CR 8.5.13d
        return installed

    def words(self, side: Side) -> str:
        less = f" (rezzing it for {wording.credits(self.rez_discount)} less)" * bool(
            self.rez_discount
        )
        return Install.words(self, side).replace("install", "install and rez", 1) + less


@dataclass(frozen=True, slots=True)
class Play(OnCards[list[Card]]):
    """Play one event or operation."""

    subject: Subject
    ignoring: Ignoring = Ignoring.NOTHING

    def allows(self, text: "Text", card: Card) -> bool:
        playable = text.game.printed(card).type in PLAYED_TYPES
        return playable and play.refusal(text, card, self.ignoring) is None

    def allows_by_face(self) -> bool:
        return True

    async def resolve(self, text: "Text", plan: list[Card]) -> list[Ref]:
        for card in self.still_valid(text, plan):
            played = await play.play(text, card, self.ignoring)
            return [played.ref] if played else []
        return []

    def words(self, side: Side) -> str:
        return f"play {origin_words(self.subject)}{_IGNORING[self.ignoring]}"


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
        for card in plan:
            if self.still_valid(text, [card]):
                await rez.rez(text, card, Terms(self.discount, self.ignoring))
        return [card.ref for card in plan if card.faceup]

    def words(self, side: Side) -> str:
        return f"rez {subject_words(self.subject)}{_price_words(self.discount, self.ignoring)}"


@dataclass(frozen=True, slots=True)
class Derez(OnCards[list[Card]]):
    subject: Subject

    def allows(self, text: "Text", card: Card) -> bool:
        return queries.is_rezzed(text.game, card)

    async def resolve(self, text: "Text", plan: list[Card]) -> list[Ref]:
        game = text.game
        cards = self.still_valid(text, plan)
        for card in cards:
            was = queries.last_known(game, card)
            departed = leaving(game, Derezzed, [card])
            movement.turn_facedown(game, card)
            game.say(text.you, "derezzes ", card, wording.whereabouts(card), ".", by=text)
            record(game, Derezzed(side=text.you, card=card.ref, was=was), text, departed=departed)
        return [card.ref for card in cards]

    def words(self, side: Side) -> str:
        return f"derez {subject_words(self.subject)}"


@dataclass(frozen=True, slots=True)
class TurnFacedown(OnCards[list[Card]]):
    """For Runner cards and hosted cards, which aren't derezzed (CR 8.1.4)."""

    subject: Subject

    def allows(self, text: "Text", card: Card) -> bool:
        return card.faceup

    async def resolve(self, text: "Text", plan: list[Card]) -> list[Ref]:
        cards = self.still_valid(text, plan)
        for card in cards:
            movement.turn_facedown(text.game, card)
        if cards:
            text.game.say(text.you, "turns ", cards, " facedown.", by=text)
        return [card.ref for card in cards]

    def words(self, side: Side) -> str:
        return f"turn {subject_words(self.subject)} facedown"


@dataclass(frozen=True, slots=True)
class TurnFaceup(OnCards[list[Card]]):
    subject: Subject

    def allows(self, text: "Text", card: Card) -> bool:
        return not card.faceup

    async def resolve(self, text: "Text", plan: list[Card]) -> list[Ref]:
        cards = self.still_valid(text, plan)
        for card in cards:
            movement.turn_faceup(text.game, card)
        if cards:
            text.game.say(text.you, "turns ", cards, " faceup.", by=text)
        return [card.ref for card in cards]

    def words(self, side: Side) -> str:
        return f"turn {subject_words(self.subject)} faceup"
