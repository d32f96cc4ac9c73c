"""Playing on from a moment of a replay."""

from collections import Counter
from itertools import islice

from msgspec import Struct

from rezzed.decks.deck import MAX_CARDS, Deck
from rezzed.engine.decision import Refused
from rezzed.engine.library import Library
from rezzed.engine.referee import Referee
from rezzed.engine.setup import new_state
from rezzed.engine.state.game_state import freeze, thaw
from rezzed.engine.terms import CORP, IDENTITY_TYPES, RUNNER, Side
from rezzed.table import journal, keeping
from rezzed.table.journal import Given
from rezzed.table.past import Past
from rezzed.table.replay import Deal, Replay
from rezzed.table.setting import Setting
from rezzed.table.table import Table
from rezzed.table.view import Kind, Viewer

MAX_ANSWERS = 10_000
_CHANGED = "That moment can’t be reached under the rules as they are now."


class Origin(Struct, frozen=True):
    opening: bytes
    given: list[Given]
    sync: int | None = None  # Whose cards it is played with.

    def table(self, kind: Kind, library: Library) -> Table:
        referee = Referee(thaw(self.opening), library)
        if not journal.replay(referee, self.given):
            raise Refused(_CHANGED)
        if referee.decision is None:
            raise Refused("The game is over by then. Pick an earlier moment.")
        setting = Setting(stop_at=referee.decision.number)
        table = Table(
            referee, kind, setting, Past.of(self.opening, self.given, len(referee.answers))
        )
        table.journal[:0] = self.given
        return table

    def deck(self, side: Side) -> Deck:
        lineup = Deal.of(self.opening).lineups[side]
        return Deck(lineup.identity, dict(Counter(lineup.deck)), "From a replay")


def origin(
    replay: Replay, step: int, opening: bytes | None, sync: int | None, library: Library
) -> Origin:
    """With no opening of our own, the game is dealt afresh: a file's word for a state won't do."""
    if step >= len(replay.frames):
        raise Refused(f"That replay has only {len(replay.frames)} steps.")
    shown = next(islice(replay.views(Viewer.OPEN), step, None))
    given = keeping.still_standing(frame.answers for frame in replay.frames[: step + 1])
    if "result" in shown or len(given) > MAX_ANSWERS:
        raise Refused("That is too late in the game. Pick an earlier moment.")
    found = Origin(opening or _dealt(replay.deal, library), given, sync)
    reached = found.table(Kind.CASUAL, library).view(Viewer.SPECTATOR)
    for side in Side:
        for name in ("credits", "clicks", "points", "hand_count", "deck_count"):
            if getattr(getattr(reached, side), name) != shown[side][name]:
                raise Refused(_CHANGED)
    return found


def _dealt(deal: Deal, library: Library) -> bytes:
    def fits(id: str, side: Side, *, identity: bool) -> bool:
        card = library.get(id)
        is_theirs = card is not None and card.printed.side is side
        return is_theirs and (library[id].printed.type in IDENTITY_TYPES) is identity

    for side in Side:
        lineup = deal.lineups.get(side)
        if lineup is None or len(lineup.deck) > MAX_CARDS:
            raise Refused(f"That replay has no usable {side.word} deck.")
        has_all = all(fits(id, side, identity=False) for id in lineup.deck)
        if not (has_all and fits(lineup.identity, side, identity=True)):
            raise Refused(f"The {side.word}’s deck has a card that this site doesn’t.")
    return freeze(new_state(deal.lineups[CORP], deal.lineups[RUNNER], deal.key, deal.points_to_win))
