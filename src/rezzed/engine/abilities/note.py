"""Text that does nothing in a game between two players."""

from rezzed.engine.abilities.ability import Ability


class Note(Ability):
    """A line of the summary, for a clause that has meaning only in a campaign or the like."""

    def __init__(self, says: str) -> None:
        super().__init__(says=says)
