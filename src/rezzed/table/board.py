"""What is worked out once for all viewers. None of it is sent until a projection picks it."""

from functools import lru_cache
from operator import attrgetter

from msgspec.structs import replace

from rezzed.engine import memory_units, queries
from rezzed.engine.game import Game
from rezzed.engine.state.objects import Card, Ref, Server
from rezzed.engine.terms import CORP, RUNNER, Side, Stat, Zone
from rezzed.table import sight
from rezzed.table.changes import changes, may_change
from rezzed.table.modifications import EXPLAINED, modifications
from rezzed.table.view import CardView, Modification, PlayerView

_NEVER_FACEDOWN = frozenset({Zone.HAND, Zone.DECK})
_IN_USE = frozenset({Zone.PLAY, Zone.SCORE})
_MODIFIABLE = _IN_USE | {Zone.HAND}


class Board:
    """The game must stand still while this is in use."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.hosted: dict[Ref, list[Card]] = {}
        self.roots: dict[Server, list[Card]] = {}
        self.rig: list[Card] = []
        self.resolving: list[Card] = []
        identities = (game.corp.identity, game.runner.identity)
        for index in game.state.play:
            card = game.cards[index]
            if card.host is not None and game.find(card.host):
                self.hosted.setdefault(card.host, []).append(card)
                continue
            if card.server is not None and card.position is None:
                self.roots.setdefault(card.server, []).append(card)
            if card.installed and card.controller is RUNNER:
                self.rig.append(card)
            elif not card.installed and index not in identities:
                self.resolving.append(card)
        self.set_aside: list[Card] = []
        for card in (game.cards[index] for index in game.state.set_aside):
            holder = game.find(card.host)
            (self.hosted.setdefault(holder.ref, []) if holder else self.set_aside).append(card)
        self.ice = [queries.ice_protecting(game, each.server) for each in game.state.servers]
        self.mark = queries.mark(game)
        self.sides = {CORP: Holdings(game, CORP), RUNNER: Holdings(game, RUNNER)}
        self._encountered = game.encounter.ice if game.encounter else None
        self._may_change = may_change(game)
        self._has_modifiers = not EXPLAINED.isdisjoint(game.index.by_key)
        self._fronts: dict[int, CardView] = {}
        self.in_plain_sight: dict[int, CardView] = {}  # The fronts that any viewer may have.

    def front(self, card: Card) -> CardView:
        """For those who know which card it is."""
        if (view := self._fronts.get(card.ref.index)) is None:
            view = self._fronts[card.ref.index] = self._front(card)
            if sight.is_public(card):
                self.in_plain_sight[card.ref.index] = view
        return view

    def _front(self, card: Card) -> CardView:
        game, strength, changed = self.game, None, None
        # Ice can be encountered facedown, in HQ or R&D.
        is_in_use = (card.installed and card.faceup) or card.ref == self._encountered
        if is_in_use and game.printed(card).strength is not None:
            strength = queries.stat(game, Stat.STRENGTH, card)
        if card.zone in _IN_USE and self._may_change(card):
            changed = changes(game, card)
        view = _seen_as(card, card.id, strength)
        if card.zone in _MODIFIABLE and (modified := self._modified(card)):
            view = replace(view, modified=modified)
        return view if changed is None else replace(view, changes=changed)

    def _modified(self, card: Card) -> list[Modification] | None:
        game = self.game
        may_be = (
            self._has_modifiers
            or card.ref.index in game.index.altered
            or not EXPLAINED.isdisjoint(game.library[card.form or card.id].own_abilities)
        )
        return modifications(game, card) if may_be else None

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
def _plain(side: Side, id: str | None, facedown: bool, strength: int | None) -> CardView:
    """Games share these, and two views that hold the same one are quick to compare."""
    return CardView(side, id, facedown, strength=strength)


class Holdings:
    """One player's numbers and piles."""

    def __init__(self, game: Game, side: Side) -> None:
        player, cards, stat = game.player(side), game.cards, queries.player_stat
        self.identity = cards[player.identity]
        self.hand = [cards[index] for index in player.hand]
        discard = [cards[index] for index in player.discard]
        self.faceup = sorted([card for card in discard if card.faceup], key=attrgetter("since"))
        self.facedown = [card for card in discard if not card.faceup]
        self.score = [cards[index] for index in player.score]
        self.removed = game.zone(side, Zone.REMOVED)
        self.seen_in_deck = [
            (depth, cards[index])
            for depth, index in enumerate(player.deck, 1)
            if cards[index].known
        ]
        is_runner = side is RUNNER
        self.numbers = PlayerView(
            identity="",
            credits=player.credits,
            clicks=player.clicks,
            points=queries.score(game, side),
            points_to_win=stat(game, Stat.POINTS_TO_WIN, side),
            hand_size=stat(game, Stat.HAND_SIZE, side),
            hand_count=len(player.hand),
            deck_count=len(player.deck),
            discard_count=len(discard),
            bad_publicity=stat(game, Stat.BAD_PUBLICITY, side),
            tags=stat(game, Stat.TAGS, side) if is_runner else 0,
            is_tagged=is_runner and queries.is_tagged(game),
            core_damage=player.core_damage,
            link=stat(game, Stat.LINK, side) if is_runner else 0,
            memory_used=memory_units.memory_used(game) if is_runner else 0,
            memory_limit=stat(game, Stat.MEMORY_LIMIT, side) if is_runner else 0,
        )
