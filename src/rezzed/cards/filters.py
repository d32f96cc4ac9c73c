"""The descriptions of cards that many cards share."""

from rezzed.engine import wording
from rezzed.engine.filters import (
    INSTALLED,
    RUNNER_CARD,
    Filter,
    by_face,
)

YOUR_RIG = (INSTALLED & RUNNER_CARD).called("installed card", "of yours")


def costing_at_most(amount: int) -> Filter:
    """By printed cost."""
    suffix = f"costing {wording.credits(amount)} or less"
    return by_face(lambda self, card: self.printed_cost(card) <= amount, suffix=suffix)
