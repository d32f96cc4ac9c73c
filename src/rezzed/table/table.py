"""A game with its two seats and its spectators."""

from copy import copy
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from rezzed.cards import LIBRARY
from rezzed.decks.built_in import points_to_win
from rezzed.decks.deck import Deck
from rezzed.engine import decision as engine
from rezzed.engine.decision import PASS, Refused, Topic
from rezzed.engine.log import Entry
from rezzed.engine.referee import Referee
from rezzed.engine.setup import new_state
from rezzed.engine.terms import Side
from rezzed.table import sight
from rezzed.table.log import line_for
from rezzed.table.messages import Answer, Concede, Order, Sync, Update
from rezzed.table.pacing import Pace, pace
from rezzed.table.patch import difference
from rezzed.table.projection import Handles, Projection
from rezzed.table.prompts import build_prompt
from rezzed.table.view import Orders, View, Viewer

Updates = dict[Viewer, Update]


class RulesError(Exception):
    """The rules or a card raised. The game is back where it was before the answer."""


@dataclass
class _Screen:
    """What one viewer has been sent. Its numbers count only that, so they give nothing away."""

    view: View | None = None
    handles: Handles = field(default_factory=dict)
    handles_issued: int = 0
    updates: int = 0
    prompts: int = 0


class Table:
    def __init__(self, referee: Referee) -> None:
        self.referee = referee
        self.log: list[Entry] = []
        self.orders = dict.fromkeys(Side, Orders())
        self.in_beat = False
        self._screens = {viewer: _Screen() for viewer in Viewer}
        self._keys: dict[str, str] = {}
        self._run_on()
        self.refresh()

    @classmethod
    def deal(cls, corp: Deck, runner: Deck, key: bytes) -> "Table":
        state = new_state(corp.lineup(), runner.lineup(), key, points_to_win(corp, runner))
        return cls(Referee(state, LIBRARY))

    def fork(self, referee: Referee | None = None) -> "Table":
        """An independent copy, optionally of another game that is at the same decision."""
        twin = copy(self)
        twin.referee = referee or self.referee.fork()
        twin.log = list(self.log)
        twin.orders = dict(self.orders)
        twin._screens = {viewer: copy(screen) for viewer, screen in self._screens.items()}
        return twin

    def view(self, viewer: Viewer) -> View:
        view = self._screens[viewer].view
        assert view is not None
        return view

    def sync(self, viewer: Viewer) -> Sync:
        log = [line_for(viewer, entry) for entry in self.log]
        return Sync(self._screens[viewer].updates, self.view(viewer), log)

    def submit(self, seat: Side, message: Answer | Order | Concede) -> Updates:
        """Raises `Refused`, having changed nothing, if the message can't be taken."""
        if self.referee.decision is None:
            raise Refused("The game is over.")
        match message:
            case Answer():
                return self.answer(self.keys_for(seat, message))
            case Order():
                changes = {name: getattr(message, name) for name in message.__struct_fields__}
                given = {name: value for name, value in changes.items() if value is not None}
                self.orders[seat] = replace(self.orders[seat], **given)
                if message.wait and seat is self.referee.decision.seat:
                    self.in_beat = False
            case Concede():
                self.referee.concede(seat)
                self.in_beat = False
        return self.refresh()

    def keys_for(self, seat: Side, answer: Answer) -> tuple[str, ...]:
        """What an answer means to the engine."""
        prompt = self.view(sight.VIEWER[seat]).prompt
        if prompt is None:
            raise Refused("It isn’t your decision.")
        if answer.prompt != prompt.number:
            raise Refused("That answer is for a different prompt.")
        if any(pick not in self._keys for pick in answer.picks):
            raise Refused("That is not one of the choices.")
        return tuple(self._keys[pick] for pick in answer.picks)

    def end_beat(self) -> Updates:
        return self.answer((PASS,)) if self.in_beat else {}

    def answer(self, keys: tuple[str, ...]) -> Updates:
        """Answer the pending decision, and go on to the next that anyone must be asked."""
        referee, orders = self.referee, dict(self.orders)
        decision = referee.decision
        assert decision is not None
        decision.read(keys)
        snapshot, answers = referee.snapshot, list(referee.answers)
        if decision.topic is Topic.PRIORITY and keys == (PASS,):
            self.orders[decision.seat] = replace(orders[decision.seat], wait=False)
        try:
            self._give(decision, keys)
            self._run_on()
        except Exception as error:
            self.referee = Referee.restore(snapshot, answers, referee.game.library)
            self.referee.game.log.clear()
            self.orders = orders
            raise RulesError(str(error)) from error
        waiting = self.referee.decision
        if waiting is not None and waiting.topic is Topic.TRASH_FIRST:
            self.orders[waiting.seat] = replace(self.orders[waiting.seat], trash_first=False)
        return self.refresh()

    def _give(self, decision: engine.Decision[Any], keys: tuple[str, ...]) -> None:
        self.referee.answer(engine.Answer(decision.number, decision.seat, keys))

    def _run_on(self) -> None:
        while (decision := self.referee.decision) is not None:
            how = pace(self.referee.game, decision, self.orders[decision.seat])
            if isinstance(how, Pace):
                _ = decision.offered  # If building them raises, it must be now.
                self.in_beat = how is Pace.BEAT
                self._screens[sight.VIEWER[decision.seat]].prompts += 1
                return
            self._give(decision, how)
        self.in_beat = False

    def refresh(self) -> Updates:
        """Rebuild every view, and say what changed for each viewer that anything did for."""
        game, decision = self.referee.game, self.referee.decision
        entries, game.log = game.log, []
        self.log += entries
        updates: Updates = {}
        for viewer, screen in self._screens.items():
            seat = sight.SEAT[viewer]
            projection = Projection(game, viewer, screen.handles, screen.handles_issued)
            prompt = None
            if decision is not None and decision.seat is seat:
                prompt, self._keys = build_prompt(
                    projection,
                    decision,
                    screen.prompts,
                    beat=self.in_beat,
                    full_control=self.orders[seat].full_control,
                )
            waiting = decision.seat if decision else None
            view = projection.view(waiting, prompt, self.orders[seat] if seat else None)
            patch = difference(screen.view, view) if screen.view else {}
            screen.view, screen.handles = view, projection.handles
            screen.handles_issued = projection.issued
            if patch or entries:
                screen.updates += 1
                log = [line_for(viewer, entry) for entry in entries]
                updates[viewer] = Update(screen.updates, patch, log)
        return updates
