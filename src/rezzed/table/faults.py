"""When the rules raise: whose fault it was, and a bundle that makes it happen again."""

import traceback
from importlib.metadata import version

from msgspec import Struct, msgpack
from msgspec.structs import replace

from rezzed.engine.abilities.body import Body
from rezzed.engine.corrections import Corrected
from rezzed.engine.corrections.faults import Excuse
from rezzed.engine.decision import Answer
from rezzed.engine.printed import Printed
from rezzed.engine.referee import Referee
from rezzed.engine.text import Text

FORMAT = 1


class Bundle(Struct, frozen=True):
    """A position, with all its hidden cards. If there was an error, it is met on the way there."""

    format: int
    version: str
    snapshot: bytes
    answers: list[Answer | Corrected]
    error: str | None = None
    traceback: str | None = None
    by_hand: list[Printed] = []  # The cards in it that aren't automated.

    @classmethod
    def of(cls, referee: Referee, error: BaseException | None = None) -> "Bundle":
        details = (headline(error), "".join(traceback.format_exception(error))) if error else ()
        bundle = cls(FORMAT, version("rezzed"), referee.snapshot, list(referee.answers), *details)
        mentions = referee.snapshot + msgpack.encode(referee.answers)
        library = referee.game.library
        by_hand = [
            c.printed for id, c in library.items() if not c.automated and id.encode() in mentions
        ]
        return replace(bundle, by_hand=by_hand)


class RulesError(Exception):
    """A rule or a card raised. The table has gone back to the decision before."""

    def __init__(self, error: Exception, referee: Referee) -> None:
        super().__init__(str(error))
        self.bundle = Bundle.of(referee, error)
        self.excuse = _excuse(error)


def headline(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"


def _excuse(error: Exception) -> Excuse | None:
    """For the innermost card that was at work."""
    frames = [frame.f_locals for frame, _ in traceback.walk_tb(error.__traceback__)][::-1]
    texts = (names.get(name) for names in frames for name in ("self", "text"))
    culprit = next((each for each in texts if isinstance(each, Text) and not each.is_rule), None)
    if culprit is None:
        return None
    for names in (each for each in frames if "event" in each):  # A body that is resolving.
        body, text = names.get("self"), names.get("text")
        if isinstance(body, Body) and isinstance(text, Text) and text.ref == culprit.ref:
            return Excuse(culprit.ref.index, body.key(text))
    return Excuse(culprit.ref.index, None)
