"""Effects that put cards into play or rearrange them there (CR 8.1, 8.5, 8.6, 8.8, 1.13)."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from rezzed.engine import costs, install, movement, play, queries, rez, wording
from rezzed.engine.choices import choose_one
from rezzed.engine.decision import Option
from rezzed.engine.effects.effect import OnCards, Subject, origin_words, subject_words
from rezzed.engine.filters import THIS, Filter
from rezzed.engine.history import leaving, record
from rezzed.engine.install import Destination, Terms
from rezzed.engine.run.position import follow_encountered_ice
from rezzed.engine.state.facts import Derezzed
from rezzed.engine.state.objects import Card, Ref
from rezzed.engine.terms import CORP, PLAYED_TYPES, Ignoring, Side, Zone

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


JUST_INWARD = Placement("just inward of this ice", _just_inward)


@dataclass(frozen=True, slots=True)
class Install(OnCards[list[Card]]):
    """Install one card. For more, use more instructions (CR 8.5.5)."""

    subject: Subject
    to: Placement | None = None
    discount: int = 0
    ignoring: Ignoring = Ignoring.NOTHING

    def _places(self, text: "Text", card: Card) -> list[Destination]:
        places = self.to.destinations(text) if self.to else install.destinations(text, card)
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
                    "install",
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
            card.faceup = False
            game.reindex()
            game.say(text.you, "derezzes ", card, wording.whereabouts(card), ".", by=text)
            record(game, Derezzed(side=text.you, card=card.ref, was=was), text, departed=departed)
        return [card.ref for card in cards]

    def words(self, side: Side) -> str:
        return f"derez {subject_words(self.subject)}"


@dataclass(frozen=True, slots=True)
class SwapIce(OnCards[list[Card]]):
    """Two pieces of ice trade positions, and keep what they host (CR 8.8.3)."""

    subject: Subject

    def allows(self, text: "Text", card: Card) -> bool:
        return card.position is not None

    def is_possible(self, text: "Text") -> bool:
        return len(self.candidates(text)) > 1

    async def resolve(self, text: "Text", plan: list[Card]) -> list[Ref]:
        game = text.game
        if len(cards := self.still_valid(text, plan)) != 2:
            return []
        one, other = cards
        game.say(
            text.you,
            "swaps ",
            one,
            queries.ice_whereabouts(game, one),
            " with ",
            other,
            queries.ice_whereabouts(game, other),
            ".",
            by=text,
        )
        one.server, other.server = other.server, one.server
        one.position, other.position = other.position, one.position
        for state in game.state.servers:
            for position in state.positions:
                position.ice = next(
                    (c.ref for c in cards if c.position == position.id), position.ice
                )
        follow_encountered_ice(game)
        game.changed()
        return [one.ref, other.ref]

    def words(self, side: Side) -> str:
        return f"swap {subject_words(self.subject)}"


@dataclass(frozen=True, slots=True)
class Host(OnCards[list[Card]]):
    """Host cards on another. An installed card stays so, unless it changes sides (CR 1.13.2)."""

    subject: Subject
    on: Filter | Ref = THIS
    faceup: bool = True

    async def resolve(self, text: "Text", plan: list[Card]) -> list[Ref]:
        game = text.game
        hosts = self.on.cards(text) if isinstance(self.on, Filter) else game.existing([self.on])
        hosted = []
        for card in self.still_valid(text, plan) if hosts else []:
            host = hosts[0]
            if card.installed and not (card.owner is CORP and host.owner is not CORP):
                movement.vacate(game, card)
                card.server = card.position = None
            else:
                card = movement.move(game, card, Zone.PLAY, faceup=self.faceup, controller=text.you)
            card.host = host.ref
            hosted.append(card)
        if hosted:
            game.reindex()
            game.say(text.you, "hosts ", hosted, " on ", hosts[0], ".", by=text)
        return [card.ref for card in hosted]

    def words(self, side: Side) -> str:
        how = "" if self.faceup else " facedown"
        return f"host {origin_words(self.subject)}{how} on {subject_words(self.on)}"
