"""All the answers that led to a position, and going back to an earlier one."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from msgspec import Struct

from rezzed.engine import wording
from rezzed.engine.decision import Refused
from rezzed.engine.game import Game
from rezzed.engine.referee import Referee
from rezzed.engine.state.game_state import freeze, thaw
from rezzed.engine.terms import Side
from rezzed.table import journal
from rezzed.table.journal import Given
from rezzed.table.packed import Packed

_TURNS_AT_HAND = 3  # An undo that goes further replays the game from its opening.
_NO_ANSWERS = Packed(Given)


class Reach(StrEnum):
    DECISION = auto()
    CLICK = auto()
    TURN = auto()


class Undo(Struct, frozen=True, tag=True):
    to: int  # The number of the decision to ask again.
    reach: Reach
    opponents_choices: int
    has_disclosed: bool

    @property
    def is_free(self) -> bool:
        return not self.opponents_choices and not self.has_disclosed

    @property
    def words(self) -> str:
        return {
            Reach.DECISION: "their last decision",
            Reach.CLICK: "their last action",
            Reach.TURN: "their turn",
        }[self.reach]

    def request(self, game: Game, seat: Side) -> str:
        since = ["a card has been seen or something was random"] * self.has_disclosed
        if self.opponents_choices:
            choices = wording.counted(self.opponents_choices, "decision")
            since.append(f"the {seat.opponent.word} has had {choices}")
        return f"undo {self.words}. Since then, {', and '.join(since)}."


@dataclass
class Past:
    opening: bytes
    latest: list[Given] = field(default_factory=list)  # At least those since the last snapshot.
    _earlier: Packed[Given] = _NO_ANSWERS
    # A snapshot of each recent turn: by the turn's id, with how many answers it has had.
    _recent: dict[int, tuple[int, bytes]] = field(default_factory=dict)

    @classmethod
    def of(cls, opening: bytes, given: list[Given], since_snapshot: int) -> "Past":
        cut = len(given) - since_snapshot
        return cls(opening, given[cut:], _NO_ANSWERS + given[:cut])

    @property
    def given(self) -> list[Given]:
        return [*self._earlier, *self.latest]

    def copy(self) -> "Past":
        return Past(self.opening, list(self.latest), self._earlier, dict(self._recent))

    def notice(self, referee: Referee) -> None:
        game = referee.game
        if not referee.answers and game.turn and game.turn.id not in self._recent:
            self._recent[game.turn.id] = game.state.answered, referee.snapshot
            self.latest, self._earlier = [], self._earlier + self.latest
            if len(self._recent) > _TURNS_AT_HAND:
                del self._recent[next(iter(self._recent))]

    def undo(
        self, game: Game, seat: Side, reach: Reach, *, spoiled_at: int, may_have_chosen: bool
    ) -> Undo:
        moments = [(each.answer, each.moment) for each in self.given if each.moment]
        theirs = [(answer, moment) for answer, moment in moments if answer.seat is seat]
        if reach is Reach.CLICK:
            theirs = [each for each in theirs if each[1].is_action]
        elif reach is Reach.TURN:
            theirs = [each for each in theirs if each[1].active is seat and each[1].turn]
            theirs = [each for each in theirs if each[1].turn == theirs[-1][1].turn][:1]
        if not theirs:
            raise Refused("You have nothing of that kind to undo.")
        first, moment = theirs[-1]
        others = sum(each.seat is not seat and each.number > first.number for each, _ in moments)
        has_disclosed = moment.disclosures != journal.disclosures(game) or first.number < spoiled_at
        return Undo(first.number, reach, others + may_have_chosen, has_disclosed)

    def go_back(self, live: Referee, to: int) -> Referee:
        """Raises `Refused`, having changed nothing, if the rules are no longer those of then."""
        latest = live.game.state.answered - len(live.answers), live.snapshot
        at_hand = [each for each in (*self._recent.values(), latest) if each[0] < to]
        referee = Referee(thaw(max(at_hand)[1] if at_hand else self.opening), live.game.library)
        start = referee.game.state.answered
        fits = journal.replay(referee, (e for e in self.given if start < e.answer.number < to))
        if not fits or not (at_hand or self._leads_to(referee.fork(), live)):
            raise Refused("An upgrade has changed the rules since then, so that can’t be undone.")
        referee.game.log.clear()
        self.latest = [each for each in self.given if each.answer.number < to]
        self._earlier = _NO_ANSWERS
        self._recent = {turn: each for turn, each in self._recent.items() if each[0] < to}
        return referee

    def _leads_to(self, referee: Referee, live: Referee) -> bool:
        start = referee.game.state.answered
        fits = journal.replay(referee, (each for each in self.given if each.answer.number > start))
        ours, theirs = referee.game.state, thaw(freeze(live.game.state))
        theirs.sightings = ours.sightings  # A game may be older than this count.
        return fits and freeze(thaw(freeze(ours))) == freeze(theirs)
