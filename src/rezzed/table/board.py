"""What is worked out once for all viewers. None of it is sent until a projection picks it."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import filterfalse
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from rezzed.engine import memory_units, queries
from rezzed.engine.card_types import CardText
from rezzed.engine.game import Game
from rezzed.engine.state.game_state import Player
from rezzed.engine.state.objects import Card, Ref, Server, ServerState
from rezzed.engine.terms import CORP, RUNNER, Side, Stat, Zone
from rezzed.table import sight
from rezzed.table.changes import CHANGERS, changes
from rezzed.table.modifications import EXPLAINED, modifications
from rezzed.table.view import CardView, PlayerView

_NEVER_FACEDOWN = frozenset({Zone.HAND, Zone.DECK})
_IN_USE = frozenset({Zone.PLAY, Zone.SCORE})
_MODIFIABLE = _IN_USE | {Zone.HAND}
_STRENGTH = Stat.STRENGTH
_FACEUP, _SINCE, _ICE = attrgetter("faceup"), attrgetter("since"), attrgetter("ice")


class Column(Struct, gc=False):
    server: Server
    name: str
    ice: slice
    root: slice
    is_mark: bool


class Holdings(Struct, gc=False):
    """One player's numbers and piles."""

    numbers: PlayerView
    hand: list[Card]
    facedown: list[Card]  # In the discard pile.
    fronts: list[CardView]  # Of both of those.
    seen_in_deck: list[tuple[int, Card]]  # By anyone, with how deep it is.
    identity: slice
    faceup: slice
    score: slice
    removed: slice


class Board:
    """The game must stand still while this is in use.

    `laid_out` is the cards that are in every view, in an order that anyone can see. Each place
    that holds them is a slice of it. `to_anyone` is what someone who knows no secret sees of each,
    and `hidden` says of which a viewer may know more."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.laid_out: list[Card] = []
        self.hosted: dict[Ref, list[Card]] = {}
        self.resolving: list[Card] = []
        self.set_aside: list[Card] = []
        index = game.index
        self._encountered = game.find(game.encounter.ice) if game.encounter else None
        self._altered = index.altered
        self._has_changers = not CHANGERS.isdisjoint(index.by_key)
        self._has_modifiers = not EXPLAINED.isdisjoint(index.by_key)
        self._is_quiet = not (self._altered or self._has_changers or self._has_modifiers)
        self.sides = {CORP: self._holdings(CORP), RUNNER: self._holdings(RUNNER)}
        roots, rig = self._sort_out()
        mark = queries.mark(game)
        self.servers = [self._column(each, roots, mark) for each in game.state.servers]
        self.rig = self._lay_out(rig)
        self.fronts = self.fronts_of(self.laid_out)
        self.hidden = sight.secret_among(self.laid_out)
        self.to_anyone = self.fronts.copy()
        for at in self.hidden:
            self.to_anyone[at] = self.back(self.laid_out[at])

    def _lay_out(self, cards: Iterable[Card]) -> slice:
        start = len(self.laid_out)
        self.laid_out += cards
        return slice(start, len(self.laid_out))

    def _holdings(self, side: Side) -> Holdings:
        game = self.game
        player, cards = game.player(side), game.cards
        card_at = cards.__getitem__
        hand, discard = list(map(card_at, player.hand)), list(map(card_at, player.discard))
        facedown = list(filterfalse(_FACEUP, discard))
        return Holdings(
            _numbers(game, player),
            hand,
            facedown,
            self.fronts_of(hand + facedown),
            [(n, cards[i]) for n, i in enumerate(player.deck, 1) if cards[i].known],
            self._lay_out([cards[player.identity]]),
            self._lay_out(sorted(filter(_FACEUP, discard), key=_SINCE)),
            self._lay_out(map(card_at, player.score)),
            self._lay_out(game.zone(side, Zone.REMOVED) if game.state.removed else ()),
        )

    def _sort_out(self) -> tuple[dict[Server, list[Card]], list[Card]]:
        """The cards in play or set aside. Returns the roots and the rig."""
        game = self.game
        roots: dict[Server, list[Card]] = {}
        rig = []
        identities = (game.corp.identity, game.runner.identity)
        for index in game.state.play:
            card = game.cards[index]
            if card.host is not None and game.find(card.host):
                self.hosted.setdefault(card.host, []).append(card)
                continue
            if card.server is not None and card.position is None:
                roots.setdefault(card.server, []).append(card)
            if card.installed and card.controller is RUNNER:
                rig.append(card)
            elif not card.installed and index not in identities:
                self.resolving.append(card)
        for index in game.state.set_aside:
            holder = game.find((card := game.cards[index]).host)
            (self.hosted.setdefault(holder.ref, []) if holder else self.set_aside).append(card)
        return roots, rig

    def _column(
        self, state: ServerState, roots: dict[Server, list[Card]], mark: Server | None
    ) -> Column:
        server = state.server
        ice = self._lay_out(filter(None, map(self.game.find, map(_ICE, state.positions))))
        return Column(
            server, server.name, ice, self._lay_out(roots.get(server, ())), server == mark
        )

    def fronts_of(self, cards: list[Card]) -> list[CardView]:
        """For those who know which cards they are."""
        texts, views = self.game.texts, []
        for card in cards:
            text = texts[card.id]
            # Most cards are as printed, and these tests are quicker than finding that out.
            if (
                card.counters
                or card.host
                or card.form
                or card is self._encountered
                or (card.zone in _MODIFIABLE and (text.own_abilities or not self._is_quiet))
            ):
                views.append(self._front(card))
            else:
                view = _as_printed(text, card.owner, card.zone, card.faceup, card.installed)
                views.append(view or self._front(card))
        return views

    def _front(self, card: Card) -> CardView:
        game, zone = self.game, card.zone
        text = game.text_of(card)
        printed, own = text.printed, text.own_abilities
        # Ice can be encountered facedown, in HQ or R&D.
        is_in_use = (card.installed and card.faceup) or card is self._encountered
        has_strength = is_in_use and printed.strength is not None
        view = _seen_as(
            card, card.id, queries.stat(game, _STRENGTH, card) if has_strength else None
        )
        if zone not in _MODIFIABLE:
            return view
        is_altered = card.ref.index in self._altered
        may_be_modified = self._has_modifiers or is_altered or not EXPLAINED.isdisjoint(own)
        if may_be_modified and (modified := modifications(game, card)):
            view = replace(view, modified=modified)
        if zone in _IN_USE and (
            self._has_changers
            or is_altered
            or card.form is not None
            or printed.advancement == "X"
            or not CHANGERS.isdisjoint(own)
        ):
            return replace(view, changes=changes(game, card))
        return view

    @staticmethod
    def back(card: Card) -> CardView:
        return _seen_as(card, None, None)


def _seen_as(card: Card, id: str | None, strength: int | None) -> CardView:
    facedown = not card.faceup and card.zone not in _NEVER_FACEDOWN
    if card.counters or card.host is not None:
        counters = {str(kind): count for kind, count in card.counters.items()}
        is_held = card.host is not None and not card.installed
        return CardView(card.owner, id, facedown, counters, strength, is_held=is_held)
    return _plain(card.owner, id, facedown, strength)


@lru_cache(20_000)
def _as_printed(
    text: type[CardText], owner: Side, zone: Zone, faceup: bool, installed: bool
) -> CardView | None:
    """None if it has an X to work out."""
    strength = text.printed.strength if installed and faceup else None
    if strength == "X" or text.printed.advancement == "X":
        return None
    return _plain(owner, text.id, not faceup and zone not in _NEVER_FACEDOWN, strength)


@lru_cache(20_000)
def _plain(side: Side, id: str | None, facedown: bool, strength: int | None) -> CardView:
    """Games share these, and two views that hold the same one are quick to compare."""
    return CardView(side, id, facedown, strength=strength)


def _numbers(game: Game, player: Player) -> PlayerView:
    side, stat = player.side, queries.player_stat
    is_runner = side is RUNNER
    return PlayerView(
        identity="",
        credits=player.credits,
        clicks=player.clicks,
        points=queries.score(game, side),
        points_to_win=stat(game, Stat.POINTS_TO_WIN, side),
        hand_size=stat(game, Stat.HAND_SIZE, side),
        hand_count=len(player.hand),
        deck_count=len(player.deck),
        discard_count=len(player.discard),
        bad_publicity=stat(game, Stat.BAD_PUBLICITY, side),
        tags=stat(game, Stat.TAGS, side) if is_runner else 0,
        is_tagged=is_runner and queries.is_tagged(game),
        core_damage=player.core_damage,
        link=stat(game, Stat.LINK, side) if is_runner else 0,
        memory_used=memory_units.memory_used(game) if is_runner else 0,
        memory_limit=stat(game, Stat.MEMORY_LIMIT, side) if is_runner else 0,
    )
