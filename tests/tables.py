from rezzed.cards import LIBRARY
from rezzed.engine.referee import Referee
from rezzed.engine.terms import Side
from rezzed.table.table import Table
from rezzed.table.view import Kind
from rezzed.testing import Corp, Runner
from rezzed.testing.position import build


def table_at(corp=None, runner=None, turn="corp", library=LIBRARY, kind="casual"):
    """A table at a position that is described as for a scenario."""
    state = build(library, corp or Corp(), runner or Runner(), Side(turn), 0)
    return Table(Referee(state, library), Kind(kind))
