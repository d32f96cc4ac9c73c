"""Building one viewer's view of a game, by allow-list."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Any

from msgspec.structs import replace

from rezzed.engine.abilities.about_subroutines import GainSubroutines
from rezzed.engine.abilities.memory import Memory
from rezzed.engine.credits import SOURCES
from rezzed.engine.effects.lasting import AllotClicks, Lasting
from rezzed.engine.run import position
from rezzed.engine.run.subroutines import Category, subroutines
from rezzed.engine.state.lingering import Lingering
from rezzed.engine.state.objects import Card
from rezzed.engine.state.structures import Encounter, RunPhase
from rezzed.engine.terms import CORP, RUNNER, Side
from rezzed.table import sight
from rezzed.table.board import Board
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
        self, board: Board, viewer: Viewer, earlier: Handles, issued: int, orders: Orders | None
    ) -> None:
        self.game = game = board.game
        self.viewer = viewer
        self.issued = issued
        self.handles: Handles = {}
        self._earlier = earlier
        self._orders = orders
        self._cards: dict[Handle, CardView] = {}
        self._board = board
        self._seat = sight.SEAT[viewer]
        self._marks = Marks(game, viewer)
        self._has_links = self._marks.any or bool(board.hosted)

    def show(self, card: Card, *, faceup_to_them: bool = False) -> Handle:
        """Put a card in the view."""
        trail = sight.trail(self.viewer, card)
        if (handle := self.handles.get(trail)) and not faceup_to_them:
            return handle
        if not (handle := handle or self._earlier.get(trail)):
            self.issued += 1
            handle = f"c{self.issued}"
        self.handles[trail] = handle
        board = self._board
        view = board.in_plain_sight.get(card.ref.index)
        if view is None:
            known = faceup_to_them or sight.can_point_at(self.viewer, self.game, card)
            view = board.front(card) if known else board.back(card)
        if self._has_links:
            view = self._linked(card, view)
        if card.faceup:
            if card.position is not None and self._seat is CORP:
                view = replace(view, subroutines=self._subroutines(card))
        elif card.controller is self._seat and self._orders:
            offers = self._orders.on_offer(self.game, card.controller, card)
            view = replace(view, orders=offers) if offers else view
        self._cards[handle] = view
        return handle

    def _linked(self, card: Card, view: CardView) -> CardView:
        if guests := self._board.hosted.get(card.ref):
            view = replace(view, hosted=self._show_all(guests))
        marks = self._marks
        chosen_by, remembers = marks.chosen_by.get(card.ref), marks.remembers.get(card.ref)
        if chosen_by or remembers:
            return replace(view, chosen_by=chosen_by or [], remembers=remembers or [])
        return view

    def _show_all(self, cards: Sequence[Card]) -> list[Handle]:
        handles = []
        for card in cards:
            handles.append(self.show(card))
        return handles

    def view(self, **of_the_table: Any) -> View:
        game, board = self.game, self._board
        resolving = board.resolving + sorted(board.set_aside, key=self._anonymous_order)
        accessed = game.find(game.access.card) if game.access else None
        return View(
            corp=self._player(CORP),
            runner=self._player(RUNNER),
            servers=[
                ServerView(
                    each.server.number,
                    each.name,
                    self._show_all(each.ice),
                    self._show_all(each.root),
                    self._marks.chosen_by.get(each.server, []),
                    each.is_mark,
                )
                for each in board.servers
            ],
            rig=self._show_all(board.rig),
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
        return sorted([card.id for card in cards if sight.knows(self.viewer, card.known)])

    def _player(self, side: Side) -> PlayerView:
        theirs, mine = self._board.sides[side], sight.sees_hand(self.viewer, side)
        return replace(
            theirs.numbers,
            identity=self.show(theirs.identity),
            hand=self._show_all(theirs.hand) if mine else [],
            discard=self._show_all(theirs.facedown + theirs.faceup if mine else theirs.faceup),
            score=self._show_all(theirs.score),
            removed=self._show_all(theirs.removed),
            seen_in_hand=[] if mine else self._remembered(theirs.hand),
            seen_in_discard=[] if mine else self._remembered(theirs.facedown),
            seen_in_deck=[
                SeenInDeck(depth, card.id)
                for depth, card in theirs.seen_in_deck
                if sight.knows(self.viewer, card.known)
            ],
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
