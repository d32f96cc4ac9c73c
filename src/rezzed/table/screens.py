"""What each viewer has been sent, and the difference that brings them up to date."""

from msgspec import Struct

from rezzed.engine.decision import Refused
from rezzed.engine.game import Game
from rezzed.engine.state.objects import Card
from rezzed.table.log import News
from rezzed.table.messages import Update
from rezzed.table.patch import difference
from rezzed.table.projection import Handles, Projection
from rezzed.table.view import Handle, View


class Screen(Struct):
    """Its numbers count only what this viewer was sent, so they give nothing away."""

    view: View | None = None
    handles: Handles = {}
    handles_issued: int = 0
    updates: int = 0
    prompts: int = 0
    prompted_for: int = 0  # The decision that the latest prompt was.

    def prompt_number(self, decision: int) -> int:
        if decision != self.prompted_for:
            self.prompted_for = decision
            self.prompts += 1
        return self.prompts

    def card(self, game: Game, handle: Handle) -> Card:
        for (index, *_), each in self.handles.items():
            if each == handle:
                return game.cards[index]
        raise Refused("There is no such card.")

    def show(self, projection: Projection, view: View, news: News) -> Update | None:
        before = self.view
        self.view, self.handles, self.handles_issued = view, projection.handles, projection.issued
        if before is None:  # A first view goes out whole.
            return None
        if not (patch := difference(before, view)) and not news:
            return None
        self.updates += 1
        return Update(self.updates, patch, news.lines_for(projection.viewer))
