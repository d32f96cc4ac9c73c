"""Building one viewer's view of a game, by allow-list."""

from itertools import repeat, takewhile
from sys import intern
from typing import Any

from msgspec.structs import replace

from rezzed.engine.abilities.about_subroutines import GainSubroutines
from rezzed.engine.abilities.memory import Memory
from rezzed.engine.credits import SOURCES
from rezzed.engine.effects.lasting import AllotClicks, Lasting
from rezzed.engine.run import position
from rezzed.engine.state.lingering import Lingering
from rezzed.engine.state.objects import Card
from rezzed.engine.state.structures import RunPhase
from rezzed.engine.terms import CORP, RUNNER, Side
from rezzed.table import sight
from rezzed.table.board import Board
from rezzed.table.marks import Marks
from rezzed.table.orders import Orders
from rezzed.table.subroutines import subroutine_views
from rezzed.table.view import (
    CardView,
    EffectView,
    EncounterView,
    Handle,
    PlayerView,
    RunView,
    SeenInDeck,
    ServerView,
    View,
    Viewer,
)

Handles = dict[sight.Trail, Handle]
_NONE: list[Any] = []  # A view is never changed, and one that is shared is quick to compare.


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
        self._board = board
        self._seat = sight.SEAT[viewer]
        self._marks = Marks(game, viewer)
        self._has_links = self._marks.any or bool(board.hosted)
        # It starts as what anyone sees, and gains what this viewer knows.
        self._laid_out = self._name(board.laid_out)
        self._cards = dict(zip(self._laid_out, board.to_anyone, strict=True))
        for at in self._with_more_to_show():
            self._cards[self._laid_out[at]] = self._face(board.laid_out[at], board.fronts[at])
        self._corp, self._runner = self._player(CORP), self._player(RUNNER)

    def show(self, card: Card, *, faceup_to_them: bool = False) -> Handle:
        """Put a card in the view."""
        handle = self.handles.get(sight.trail(self.viewer, card)) or self._show_all([card])[0]
        if faceup_to_them:
            self._cards[handle] = self._face(card, self._board.fronts_of([card])[0], is_known=True)
        return handle

    def _show_all(self, cards: list[Card], fronts: list[CardView] | None = None) -> list[Handle]:
        if not cards:
            return _NONE
        handles, fronts = self._name(cards), fronts or self._board.fronts_of(cards)
        for at, handle in enumerate(handles):
            if handle not in self._cards:
                self._cards[handle] = self._face(cards[at], fronts[at])
        return handles

    def _name(self, cards: list[Card]) -> list[Handle]:
        trails = sight.trails(self.viewer, cards)
        named = list(map(self._earlier.get, trails, repeat("")))
        while "" in named:
            trail = trails[at := named.index("")]
            if trail not in self.handles:
                self.issued += 1
                self.handles[trail] = intern(f"c{self.issued}")
            named[at] = self.handles[trail]
        self.handles.update(zip(trails, named, strict=True))
        return named

    def _with_more_to_show(self) -> list[int]:
        """Which of the cards that are laid out."""
        board, marks, seat = self._board, self._marks, self._seat
        cards, viewer = board.laid_out, self.viewer
        found = [
            at
            for at in board.hidden
            if cards[at].controller is seat or sight.knows(viewer, cards[at].known)
        ]
        if seat is CORP:
            found += [at for at, c in enumerate(cards) if c.position is not None and c.faceup]
        if self._has_links:
            linked = {*board.hosted, *marks.chosen_by, *marks.remembers}
            found += [at for at, card in enumerate(cards) if card.ref in linked]
        return found

    def _face(self, card: Card, front: CardView, *, is_known: bool = False) -> CardView:
        is_known = is_known or sight.can_point_at(self.viewer, self.game, card)
        view = front if is_known else self._board.back(card)
        if self._has_links:
            view = self._linked(card, view)
        if card.faceup:
            if card.position is not None and self._seat is CORP:
                return replace(view, subroutines=subroutine_views(self.game, card))
        elif card.controller is self._seat and self._orders:
            offers = self._orders.on_offer(self.game, card.controller, card)
            return replace(view, orders=offers) if offers else view
        return view

    def _linked(self, card: Card, view: CardView) -> CardView:
        if guests := self._board.hosted.get(card.ref):
            view = replace(view, hosted=self._show_all(guests))
        marks = self._marks
        chosen_by, remembers = marks.chosen_by.get(card.ref), marks.remembers.get(card.ref)
        if chosen_by or remembers:
            return replace(view, chosen_by=chosen_by or [], remembers=remembers or [])
        return view

    def view(self, **of_the_table: Any) -> View:
        game, board, laid_out = self.game, self._board, self._laid_out
        resolving, chosen_by = board.resolving, self._marks.chosen_by
        if board.set_aside:
            resolving = resolving + sorted(board.set_aside, key=self._anonymous_order)
        accessed = game.find(game.access.card) if game.access else None
        return View(
            corp=self._corp,
            runner=self._runner,
            servers=[
                ServerView(
                    each.server.number,
                    each.name,
                    laid_out[each.ice] or _NONE,
                    laid_out[each.root] or _NONE,
                    chosen_by.get(each.server, _NONE),
                    each.is_mark,
                )
                for each in board.servers
            ],
            rig=laid_out[board.rig],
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
        known = cards and sight.known_among(self.viewer, cards)
        return sorted([card.id for card in known]) if known else _NONE

    def _player(self, side: Side) -> PlayerView:
        theirs, mine = self._board.sides[side], sight.sees_hand(self.viewer, side)
        laid_out, in_hand = self._laid_out, len(theirs.hand)
        own = self._show_all(theirs.hand + theirs.facedown, theirs.fronts) if mine else _NONE
        return replace(
            theirs.numbers,
            identity=laid_out[theirs.identity.start],
            hand=own[:in_hand] or _NONE,
            discard=own[in_hand:] + laid_out[theirs.faceup],
            score=laid_out[theirs.score] or _NONE,
            removed=laid_out[theirs.removed] or _NONE,
            seen_in_hand=_NONE if mine else self._remembered(theirs.hand),
            seen_in_discard=_NONE if mine else self._remembered(theirs.facedown),
            seen_in_deck=self._seen_in_deck(theirs.seen_in_deck) if theirs.seen_in_deck else _NONE,
        )

    def _seen_in_deck(self, cards: list[tuple[int, Card]]) -> list[SeenInDeck]:
        return [SeenInDeck(n, card.id) for n, card in cards if sight.knows(self.viewer, card.known)]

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
        return EncounterView(self.show(ice), subroutine_views(game, ice, encounter), other_credits)
