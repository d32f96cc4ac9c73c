"""Building one viewer's view of a game, by allow-list."""

from collections.abc import Iterable
from itertools import takewhile
from typing import Any

from rezzed.engine import memory_units, queries
from rezzed.engine.abilities.memory import Memory
from rezzed.engine.abilities.static import GainSubroutines
from rezzed.engine.credits import SOURCES
from rezzed.engine.effects.lasting import AllotClicks, Lasting
from rezzed.engine.game import Game
from rezzed.engine.run import position
from rezzed.engine.run.subroutines import Category, subroutines
from rezzed.engine.state.lingering import Lingering
from rezzed.engine.state.objects import Card, Ref
from rezzed.engine.state.structures import Encounter, RunPhase
from rezzed.engine.terms import CORP, RUNNER, Side, Stat, Zone
from rezzed.table import sight
from rezzed.table.changes import changes
from rezzed.table.marks import Marks
from rezzed.table.orders import Orders
from rezzed.table.view import (
    CardView,
    EffectView,
    EncounterView,
    Handle,
    PlayerView,
    RunView,
    SeenInDeck,
    ServerView,
    SubroutineStatus,
    SubroutineView,
    View,
    Viewer,
)

Handles = dict[tuple[int, ...], Handle]


class Projection:
    """Handles are numbered in the order that this viewer meets cards, and last only while the
    card stays in their view. So a handle can say nothing that the views themselves didn't."""

    def __init__(
        self, game: Game, viewer: Viewer, earlier: Handles, issued: int, orders: Orders | None
    ) -> None:
        self.game = game
        self.viewer = viewer
        self.issued = issued
        self.handles: Handles = {}
        self._earlier = earlier
        self._orders = orders
        self._cards: dict[Handle, CardView] = {}
        self._in_play = [game.cards[index] for index in game.state.play]
        self._hosted: dict[Ref, list[Card]] = {}
        for card in self._in_play:
            if card.host is not None:
                self._hosted.setdefault(card.host, []).append(card)
        self._marks = Marks(game, viewer)

    def show(self, card: Card, *, faceup_to_them: bool = False) -> Handle:
        """Put a card in the view."""
        trail = sight.trail(self.viewer, card)
        if (handle := self.handles.get(trail)) and not faceup_to_them:
            return handle
        if not (handle := handle or self._earlier.get(trail)):
            self.issued += 1
            handle = f"c{self.issued}"
        self.handles[trail] = handle
        game = self.game
        known = faceup_to_them or sight.can_point_at(self.viewer, game, card)
        hosted, seat = self._hosted.get(card.ref), sight.SEAT[self.viewer]
        can_fire = seat is CORP and card.faceup and card.position is not None
        self._cards[handle] = CardView(
            card.owner,
            card.id if known else None,
            not card.faceup and card.zone not in (Zone.HAND, Zone.DECK),
            {kind.value: count for kind, count in card.counters.items()} if card.counters else {},
            self._strength(card) if known else None,
            self._show_all(hosted) if hosted else [],
            self._marks.chosen_by.get(card.ref, []),
            self._marks.remembers.get(card.ref, []),
            changes(game, card) if known else None,
            self._subroutines(card) if can_fire else [],
            self._orders.on_offer(game, seat, card) if self._orders and seat else [],
            card.host is not None and not card.installed,
        )
        return handle

    def _strength(self, card: Card) -> int | None:
        """Of a card in use. Ice can be encountered facedown, in HQ or R&D."""
        game = self.game
        encountered = game.encounter is not None and game.encounter.ice == card.ref
        if game.printed(card).strength is None or not (
            encountered or (card.installed and card.faceup)
        ):
            return None
        return queries.stat(game, Stat.STRENGTH, card)

    def _show_all(self, cards: Iterable[Card]) -> list[Handle]:
        return [self.show(card) for card in cards]

    def view(self, **of_the_table: Any) -> View:
        game = self.game
        loose = [card for card in self._in_play if game.find(card.host) is None]
        identities = (game.corp.identity, game.runner.identity)
        resolving = [c for c in loose if not c.installed and c.ref.index not in identities]
        resolving += sorted(
            (game.cards[index] for index in game.state.set_aside), key=self._anonymous_order
        )
        mark = queries.mark(game)
        accessed = game.find(game.access.card) if game.access else None
        return View(
            corp=self._player(CORP),
            runner=self._player(RUNNER),
            servers=[
                ServerView(
                    state.server.number,
                    state.server.name,
                    self._show_all(queries.ice_protecting(game, state.server)),
                    self._show_all(
                        c for c in loose if c.position is None and c.server == state.server
                    ),
                    self._marks.chosen_by.get(state.server, []),
                    state.server == mark,
                )
                for state in game.state.servers
            ],
            rig=self._show_all(c for c in loose if c.installed and c.controller is RUNNER),
            resolving=self._show_all(resolving),
            turn=game.turn.number if game.turn else 0,
            active=game.active_side,
            effects=self._effects(),
            run=self._run(),
            encounter=self._encounter(),
            access=self.show(accessed) if accessed else None,
            orders=self._orders.view if self._orders else None,
            result=game.state.result,
            cards=self._cards,
            **of_the_table,
        )

    def _anonymous_order(self, card: Card) -> str:
        return card.id if sight.can_point_at(self.viewer, self.game, card) else "~"

    def _remembered(self, cards: list[Card]) -> list[str]:
        return sorted(card.id for card in cards if sight.knows(self.viewer, card.known))

    def _player(self, side: Side) -> PlayerView:
        game, viewer = self.game, self.viewer
        player, cards = game.player(side), game.cards
        mine = sight.sees_hand(viewer, side)
        hand = [cards[index] for index in player.hand]
        discard = [cards[index] for index in player.discard]
        faceup = sorted((card for card in discard if card.faceup), key=lambda card: card.since)
        facedown = [card for card in discard if not card.faceup]
        is_runner = side is RUNNER
        return PlayerView(
            identity=self.show(game.identity(side)),
            credits=player.credits,
            clicks=player.clicks,
            points=queries.score(game, side),
            points_to_win=queries.player_stat(game, Stat.POINTS_TO_WIN, side),
            hand_size=queries.player_stat(game, Stat.HAND_SIZE, side),
            hand_count=len(hand),
            deck_count=len(player.deck),
            discard_count=len(discard),
            hand=self._show_all(hand) if mine else [],
            discard=self._show_all([*facedown, *faceup] if mine else faceup),
            score=self._show_all(cards[index] for index in player.score),
            removed=self._show_all(game.zone(side, Zone.REMOVED)),
            seen_in_hand=[] if mine else self._remembered(hand),
            seen_in_discard=[] if mine else self._remembered(facedown),
            seen_in_deck=[
                SeenInDeck(depth, card.id)
                for depth, index in enumerate(player.deck, 1)
                if (card := cards[index]).known and sight.knows(viewer, card.known)
            ],
            bad_publicity=queries.player_stat(game, Stat.BAD_PUBLICITY, side),
            tags=queries.player_stat(game, Stat.TAGS, side) if is_runner else 0,
            is_tagged=is_runner and queries.is_tagged(game),
            core_damage=player.core_damage,
            link=queries.player_stat(game, Stat.LINK, side) if is_runner else 0,
            memory_used=memory_units.memory_used(game) if is_runner else 0,
            memory_limit=queries.player_stat(game, Stat.MEMORY_LIMIT, side) if is_runner else 0,
        )

    def _effects(self) -> list[EffectView]:
        effects = []
        for each in self.game.state.lingering:
            ability = self.game.library.ability(each.ability)
            is_on_a_card = (
                isinstance(ability, Memory | GainSubroutines)
                or ability.text is Lasting
                or self._is_standing_text(each)
            )
            if ability is Lasting.allotted_clicks:
                change = AllotClicks(each.args.amount or 0, each.controller).change
                words = f"The {each.controller.word} has {change} next turn."
                effects.append(EffectView(words, each.source.id))
            elif not is_on_a_card and sight.knows(self.viewer, each.source.known):
                effect = EffectView(ability.describe(each.controller), each.source.id)
                if effect not in effects:
                    effects.append(effect)
        return effects

    def _is_standing_text(self, effect: Lingering) -> bool:
        """No turn or run will end it, and the card that says it is there to be read."""
        source = self.game.find(effect.source.ref)
        is_timed = (
            effect.structures is not None or effect.starts or effect.stops or effect.until_turn_of
        )
        return not is_timed and source is not None and source.installed and source.faceup

    def _run(self) -> RunView | None:
        game, run = self.game, self.game.run
        if run is None:
            return None
        ice = position.ice_here(game, run)
        inward = list(takewhile(lambda p: p.id != run.position, position.positions(game, run)))
        started = run.position is not None or run.phase is RunPhase.INITIATION
        ice_left = (
            sum(p.ice is not None for p in inward) + bool(ice and not run.passed) if started else 0
        )
        return RunView(
            run.server.number, run.phase, ice_left, self.show(ice) if ice else None, run.fund
        )

    def _encounter(self) -> EncounterView | None:
        game, encounter = self.game, self.game.encounter
        ice = game.find(encounter.ice) if encounter else None
        if encounter is None or ice is None or not sight.can_point_at(self.viewer, game, ice):
            return None

        other_credits = bool(game.active(SOURCES) or (game.run and game.run.fund))
        return EncounterView(self.show(ice), self._subroutines(ice, encounter), other_credits)

    def _subroutines(self, ice: Card, encounter: Encounter | None = None) -> list[SubroutineView]:
        def status(id: str) -> SubroutineStatus:
            if encounter is None:
                return SubroutineStatus.UNBROKEN
            if id in encounter.resolved:
                return SubroutineStatus.RESOLVED
            if id in encounter.broken:
                return SubroutineStatus.BROKEN
            return (
                SubroutineStatus.SKIPPED if id in encounter.skipped else SubroutineStatus.UNBROKEN
            )

        return [
            SubroutineView(
                each.id,
                each.words,
                status(each.id),
                None if each.category is Category.PRINTED else each.ability.text.id,
            )
            for each in subroutines(self.game, ice)
        ]
