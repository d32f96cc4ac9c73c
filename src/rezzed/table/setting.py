"""What a table holds besides the game, in a form that can be stored."""

from msgspec import Struct, field

from rezzed.engine.terms import Side
from rezzed.table.orders import Orders
from rezzed.table.pacing import Keys
from rezzed.table.proposals import Proposal
from rezzed.table.screens import Screen
from rezzed.table.view import Viewer

USUAL_VIEWERS = (Viewer.CORP, Viewer.RUNNER, Viewer.SPECTATOR)


class Setting(Struct, frozen=True):
    """A plan isn't kept: it is only a list of answers that have yet to be given."""

    screens: dict[Viewer, Screen] = field(
        default_factory=lambda: {viewer: Screen() for viewer in USUAL_VIEWERS}
    )
    orders: dict[Side, Orders] = field(default_factory=lambda: dict.fromkeys(Side, Orders()))
    aim: frozenset[str] = frozenset()
    held: Keys | None = None  # At a sealed table, an answer that waits for its beat to end.
    had_a_plan: bool = False
    proposal: Proposal | None = None
    proposals: int = 0
    stop_at: int = 0  # A decision that the game went back to, which no order may pass.
    spoiled_at: int = 0  # One that it went back to after a disclosure, which isn't forgotten.
