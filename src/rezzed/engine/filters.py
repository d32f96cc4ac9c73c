"""Filters: descriptions of cards, which combine with &, | and ~ and can put themselves in words."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from rezzed.engine import queries, wording
from rezzed.engine.knowledge import knows
from rezzed.engine.printed import Printed
from rezzed.engine.run.position import ice_here
from rezzed.engine.state.facts import Installed
from rezzed.engine.state.objects import Card, Ref, Server
from rezzed.engine.subtypes import Sub
from rezzed.engine.terms import CORP, CORP_TYPES, ROOT_TYPES, RUNNER, CardType, Counter, Side, Zone

if TYPE_CHECKING:
    from rezzed.engine.text import Text

Test = Callable[[Any, Card], bool]  # Takes the card's `self`.
# The same test, made without seeing the card's face. None: there is no telling.
BlindTest = Callable[["Text", Card], bool | None]
Scope = Callable[["Text"], list[Card]]


def _no_telling(text: "Text", card: Card) -> None:
    return None


@dataclass(frozen=True, slots=True)
class Filter:
    test: Test
    blind: BlindTest = _no_telling
    # Where to look for matches. With none, among installed cards (CR 1.15.2c).
    scope: Scope | None = None
    # Its words are "<adjective> <noun> <suffix>", unless it has a name, like "this card".
    adjective: str = ""
    noun: str = ""
    suffix: str = ""
    name: str = ""
    owner: Side | None = None  # If all its matches are one player's.

    def __and__(self, other: "Filter") -> "Filter":
        def blind(text: "Text", card: Card) -> bool | None:
            both = (self.blind(text, card), other.blind(text, card))
            return False if False in both else None if None in both else True

        return Filter(
            lambda text, card: self.test(text, card) and other.test(text, card),
            blind,
            self.scope or other.scope,
            f"{self.adjective} {other.adjective}".strip(),
            f"{self.noun} {other.noun}".strip(),
            f"{self.suffix} {other.suffix}".strip(),
            self.name or other.name,
            self.owner or other.owner,
        )

    def __or__(self, other: "Filter") -> "Filter":
        if (self.scope is None) != (other.scope is None):  # Each half keeps to its own zone.
            return self._with_scope() | other._with_scope()

        def blind(text: "Text", card: Card) -> bool | None:
            both = (self.blind(text, card), other.blind(text, card))
            return True if True in both else None if None in both else False

        def scope(text: "Text") -> list[Card]:
            cards = [*self.among(text), *other.among(text)]
            return list({card.ref: card for card in cards}.values())

        def either(first: str, second: str) -> str:
            second = second.removeprefix("in ") if first.startswith("in ") else second
            return f"{first} or {second}" if first and second else first or second

        return Filter(
            lambda text, card: self.test(text, card) or other.test(text, card),
            blind,
            scope if self.scope or other.scope else None,
            either(self.adjective, other.adjective),
            either(self.noun, other.noun),
            either(self.suffix, other.suffix),
            either(self.name, other.name),
            self.owner if self.owner is other.owner else None,
        )

    def _with_scope(self) -> "Filter":
        if self.scope is not None:
            return self
        installed = openly(lambda text, card: card.installed)
        return replace(self & installed, scope=lambda text: text.game.installed())

    def __invert__(self) -> "Filter":
        def blind(text: "Text", card: Card) -> bool | None:
            answer = self.blind(text, card)
            return None if answer is None else not answer

        word = self.adjective or self.noun
        return Filter(
            lambda text, card: not self.test(text, card),
            blind,
            adjective="other" if self.name else f"non-{word}" if word else "",
            suffix=f"not {self.suffix}" if self.suffix else "",
        )

    def called(self, noun: str, suffix: str = "") -> "Filter":
        """The same filter, in better words."""
        return replace(self, adjective="", noun=noun, suffix=suffix, name="")

    def as_origin(self) -> "Filter":
        """Worded for cards that are to be moved: "from HQ", not "in HQ"."""
        is_place = self.suffix.startswith("in ")
        return replace(self, suffix=f"from {self.suffix[3:]}") if is_place else self

    def words(self, count: int = 1) -> str:
        if self.name:
            return self.name
        noun = self.noun or "card"
        noun = noun if count == 1 else " or ".join(map(wording.plural, noun.split(" or ")))
        return " ".join(part for part in (self.adjective, noun, self.suffix) if part)

    def among(self, text: "Text") -> list[Card]:
        return self.scope(text) if self.scope else text.game.installed()

    def cards(self, text: "Text") -> list[Card]:
        return [card for card in self.among(text) if self.test(text, card)]

    def is_secret(self, text: "Text", watcher: Side) -> bool:
        """Whether telling the watcher how many cards match could tell them something new."""
        return any(self.blind(text, card) is None for card in self.unseen(text, watcher))

    def unseen(self, text: "Text", watcher: Side) -> list[Card]:
        """The cards that might match, and whose faces the watcher doesn't know."""
        return [
            card
            for card in self.among(text)
            if not (
                card.faceup
                or card.ref in text.game.revealed
                or (card.installed and knows(watcher, card))
            )
        ]


def openly(test: Test, *, adjective: str = "", suffix: str = "") -> Filter:
    """A filter that doesn't need a card's face."""
    return Filter(test, test, adjective=adjective, suffix=suffix)


def by_face(test: Test, *, adjective: str = "", suffix: str = "") -> Filter:
    """A filter that needs a card's face, or might."""
    return Filter(test, adjective=adjective, suffix=suffix)


def _the(name: str, which: "Callable[[Text], Ref | None]") -> Filter:
    def test(text: "Text", card: Card) -> bool:
        return card.ref == which(text)

    def scope(text: "Text") -> list[Card]:
        card = text.game.find(which(text))
        return [card] if card else []

    return Filter(test, test, scope, name=name)


def of_type(kind: CardType) -> Filter:
    def blind(text: "Text", card: Card) -> bool | None:
        if (card.owner is CORP) != (kind in CORP_TYPES) or queries.is_blank(card):
            return False
        if card.position is not None:
            return kind is CardType.ICE
        return None if card.server is None or card.host or kind in ROOT_TYPES else False

    def test(text: "Text", card: Card) -> bool:
        return queries.card_type(text.game, card) is kind

    return Filter(test, blind, noun=kind, owner=CORP if kind in CORP_TYPES else RUNNER)


def _in_zone(side: Side, zone: Zone, suffix: str = "") -> Filter:
    def as_if_there(text: "Text") -> list[Card]:
        counts = text.counts_hosted_as_in_hand and zone is Zone.HAND
        return queries.as_if_in_hand(text.game, side) if counts else []

    def test(text: "Text", card: Card) -> bool:
        return (card.zone is zone and card.controller is side) or card in as_if_there(text)

    def scope(text: "Text") -> list[Card]:
        return text.game.zone(side, zone) + as_if_there(text)

    suffix = suffix or f"in {wording.zone_name(side, zone)}"
    owner = None if zone is Zone.SCORE else side
    return Filter(test, test, scope, suffix=suffix, owner=owner)


def _owned_by(side: Side) -> Filter:
    return replace(openly(lambda text, card: card.owner is side, adjective=side.word), owner=side)


def has(subtype: Sub) -> Filter:
    def test(text: "Text", card: Card) -> bool:
        return subtype in queries.subtypes(text.game, card)

    return by_face(test, adjective=subtype.word)


def named(title: str) -> Filter:
    def test(text: "Text", card: Card) -> bool:
        return not queries.is_blank(card) and text.game.printed(card).title == title

    return by_face(test, suffix=f"named {title}")


def copy_of(printed: Printed) -> Filter:
    def test(text: "Text", card: Card) -> bool:
        return not queries.is_blank(card) and text.game.printed(card).id == printed.id

    return by_face(test, suffix=f"named {printed.title}")


def one_of(*refs: Ref) -> Filter:
    """Just these objects, wherever they are."""

    def test(text: "Text", card: Card) -> bool:
        return card.ref in refs

    return Filter(test, test, lambda text: text.game.existing(refs), suffix="among these")


def _drawn(text: "Text") -> list[Card]:
    """Those that are on their way to a hand (CR 8.4.3)."""
    return text.game.existing(text.game.drawing[-1]) if text.game.drawing else []


def _is_drawn(text: "Text", card: Card) -> bool:
    return card in _drawn(text)


def in_server(server: Server | None) -> Filter:
    """Corp cards in its root, or protecting it."""
    return openly(
        lambda text, card: card.installed and server is not None and card.server == server,
        suffix=f"of {server.name}" if server else "",
    )


def protecting(server: Server | None) -> Filter:
    """Unlike `ICE & in_server(...)`, not ice that is hosted there (CR 6.2.1a)."""
    return openly(
        lambda text, card: card.position is not None and card.server == server,
        suffix=f"protecting {server.name}" if server else "",
    )


def top_of_deck(side: Side, count: int) -> Filter:
    def scope(text: "Text") -> list[Card]:
        return text.game.zone(side, Zone.DECK)[:count]

    def test(text: "Text", card: Card) -> bool:
        return any(card.ref == each.ref for each in scope(text))

    cards = "card" if count == 1 else f"{count} cards"
    return Filter(
        test, test, scope, name=f"the top {cards} of {wording.zone_name(side, Zone.DECK)}"
    )


THIS = _the("this card", lambda text: text.ref)
HOST = _the("the host card", lambda text: text.host)
ENCOUNTERED = _the("the encountered ice", lambda text: text.encountered)
APPROACHED = _the(
    "the approached ice",
    lambda text: (
        ice.ref
        if (run := text.game.run) and not run.jump and (ice := ice_here(text.game, run))
        else None
    ),
)
ACCESSED = _the("the accessed card", lambda text: text.accessed)
CHOSEN = _the("the chosen card", lambda text: text.args.card)

AGENDA = of_type(CardType.AGENDA)
ASSET = of_type(CardType.ASSET)
ICE = of_type(CardType.ICE)
OPERATION = of_type(CardType.OPERATION)
UPGRADE = of_type(CardType.UPGRADE)
EVENT = of_type(CardType.EVENT)
HARDWARE = of_type(CardType.HARDWARE)
PROGRAM = of_type(CardType.PROGRAM)
RESOURCE = of_type(CardType.RESOURCE)
ICEBREAKER = (PROGRAM & has(Sub.ICEBREAKER)).called("icebreaker")

IN_HQ = _in_zone(CORP, Zone.HAND)
IN_RND = _in_zone(CORP, Zone.DECK)
IN_ARCHIVES = _in_zone(CORP, Zone.DISCARD)
IN_GRIP = _in_zone(RUNNER, Zone.HAND)
IN_STACK = _in_zone(RUNNER, Zone.DECK)
IN_HEAP = _in_zone(RUNNER, Zone.DISCARD)
SCORED = _in_zone(CORP, Zone.SCORE, "in the Corp’s score area")
STOLEN = _in_zone(RUNNER, Zone.SCORE, "in the Runner’s score area")

DRAWN = Filter(_is_drawn, _is_drawn, _drawn).called("card", "that you just drew")
ANY_CARD = openly(lambda text, card: True)
INSTALLED = openly(lambda text, card: card.installed, adjective="installed")
CORP_CARD = _owned_by(CORP)
RUNNER_CARD = _owned_by(RUNNER)
FACEUP = openly(lambda text, card: card.faceup, adjective="faceup")
FACEDOWN = openly(lambda text, card: not card.faceup, adjective="facedown")
REZZED = openly(lambda text, card: queries.is_rezzed(text.game, card), adjective="rezzed")
UNREZZED = openly(
    lambda text, card: card.installed and card.owner is CORP and not card.faceup,
    adjective="unrezzed",
)
HOSTED = replace(
    openly(lambda text, card: card.host == text.ref and not card.in_effect, adjective="hosted"),
    scope=lambda text: queries.hosted_on(text.game, text.record),
)
SET_ASIDE_WITH_THIS = replace(
    openly(lambda text, card: card.host == text.ref, suffix="set aside with this"),
    scope=lambda text: text.game.zone(text.you, Zone.SET_ASIDE),
)
IDENTITY = replace(
    openly(lambda text, card: card is text.game.identity(card.owner)).called("identity"),
    scope=lambda text: [text.game.identity(side) for side in Side],
)
IN_THIS_SERVER = openly(
    lambda text, card: card.installed and queries.server_of(text.game, card) == text.server,
    suffix="of this server",
)
IN_A_ROOT = openly(
    lambda text, card: card.installed and card.server is not None and card.position is None,
    suffix="in a root",
)
IN_A_REMOTE = openly(
    lambda text, card: card.installed and card.server is not None and card.server.is_remote,
    suffix="of a remote server",
)
IN_THIS_ROOT = (IN_THIS_SERVER & IN_A_ROOT).called("", "in this server’s root")
IN_THE_ATTACKED_SERVER = openly(
    lambda text, card: (
        card.installed and card.server is not None and card.server == text.attacked_server
    ),
    suffix="of the attacked server",
)
ACTIVE = replace(
    openly(lambda text, card: text.game.is_active(card), adjective="active"),
    scope=lambda text: [card for side in Side for card in text.game.zone(side, Zone.PLAY)],
)
PROTECTING = openly(lambda text, card: card.position is not None, suffix="protecting a server")
PROTECTING_THIS_SERVER = openly(
    lambda text, card: card.position is not None and card.server == text.server,
    suffix="protecting this server",
)
YOU_INSTALLED_THIS_TURN = openly(
    lambda text, card: any(
        fact.card == card.ref and fact.side is text.you for fact in text.game.facts(Installed)
    ),
    suffix="installed by you this turn",
)
WITH_A_TRASH_COST = by_face(
    lambda text, card: text.game.printed(card).trash_cost is not None, suffix="with a trash cost"
)
UNIQUE = by_face(lambda text, card: text.game.printed(card).unique, adjective="unique")
ADVANCED = openly(
    lambda text, card: queries.counters_on(text.game, card, Counter.ADVANCEMENT) > 0,
    adjective="advanced",
)
OUTERMOST_ICE = openly(
    lambda text, card: text.ice_protecting(card.server)[-1:] == [card.ref], adjective="outermost"
)
INNERMOST_ICE = openly(
    lambda text, card: text.ice_protecting(card.server)[:1] == [card.ref], adjective="innermost"
)
ADVANCEABLE = by_face(
    lambda text, card: queries.is_advanceable(text.game, card), suffix="that can be advanced"
)
