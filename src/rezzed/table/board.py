"""What is worked out once for all viewers. None of it is sent until a projection picks it."""

from functools import lru_cache
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from rezzed.engine import memory_units, queries
from rezzed.engine.game import Game
from rezzed.engine.state.objects import Card, Ref, Server
from rezzed.engine.terms import CORP, RUNNER, Side, Stat, Zone
from rezzed.table import sight
from rezzed.table.changes import CHANGERS, changes
from rezzed.table.modifications import EXPLAINED, modifications
from rezzed.table.view import CardView, PlayerView

_NEVER_FACEDOWN = frozenset({Zone.HAND, Zone.DECK})
_IN_USE = frozenset({Zone.PLAY, Zone.SCORE})
_MODIFIABLE = _IN_USE | {Zone.HAND}


class Column(Struct, gc=False):
    server: Server
    name: str
    ice: list[Card]
    root: list[Card]
    is_mark: bool


class Board:
    """The game must stand still while this is in use."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.hosted: dict[Ref, list[Card]] = {}
        roots: dict[Server, list[Card]] = {}
        self.rig: list[Card] = []
        self.resolving: list[Card] = []
        identities = (game.corp.identity, game.runner.identity)
        for index in game.state.play:
            card = game.cards[index]
            if card.host is not None and game.find(card.host):
                self.hosted.setdefault(card.host, []).append(card)
                continue
            if card.server is not None and card.position is None:
                roots.setdefault(card.server, []).append(card)
            if card.installed and card.controller is RUNNER:
                self.rig.append(card)
            elif not card.installed and index not in identities:
                self.resolving.append(card)
        self.set_aside: list[Card] = []
        for card in (game.cards[index] for index in game.state.set_aside):
            holder = game.find(card.host)
            (self.hosted.setdefault(holder.ref, []) if holder else self.set_aside).append(card)
        mark = queries.mark(game)
        self.servers = [
            Column(
                (server := each.server),
                server.name,
                game.existing([position.ice for position in each.positions if position.ice]),
                roots.get(server, []),
                server == mark,
            )
            for each in game.state.servers
        ]
        self.sides = {CORP: Holdings(game, CORP), RUNNER: Holdings(game, RUNNER)}
        self._encountered = game.encounter.ice if game.encounter else None
        self._altered = game.index.altered
        self._has_changers = not CHANGERS.isdisjoint(game.index.by_key)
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
        game, zone = self.game, card.zone
        text = game.library[card.form or card.id]
        # Ice can be encountered facedown, in HQ or R&D.
        is_in_use = (card.installed and card.faceup) or card.ref == self._encountered
        has_strength = is_in_use and text.printed.strength is not None
        view = _seen_as(
            card, card.id, queries.stat(game, Stat.STRENGTH, card) if has_strength else None
        )
        if zone not in _MODIFIABLE:
            return view
        # Most cards are as printed, and these tests are quicker than finding that out.
        is_altered, own = card.ref.index in self._altered, text.own_abilities
        may_be_modified = self._has_modifiers or is_altered or not EXPLAINED.isdisjoint(own)
        if may_be_modified and (modified := modifications(game, card)):
            view = replace(view, modified=modified)
        if zone in _IN_USE and (
            self._has_changers
            or is_altered
            or card.form is not None
            or text.printed.advancement == "X"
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
        self.removed = game.zone(side, Zone.REMOVED) if game.state.removed else []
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
