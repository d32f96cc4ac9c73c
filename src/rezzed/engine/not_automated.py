"""A card that is known only by its printed stats. The players do what its text says."""

import types

from msgspec.structs import asdict

from rezzed.engine import by_hand
from rezzed.engine.abilities.resolving import PlayAbility, Subroutine
from rezzed.engine.card_types import CardText
from rezzed.engine.printed import Printed
from rezzed.engine.terms import PLAYED_TYPES, CardType, Side
from rezzed.engine.text import Text

SUMMARY = "Not automated: play its text by hand."


async def _resolve(text: Text) -> None:
    """Resolve this card’s text by hand."""
    await by_hand.wait_for_players(text)


class _NotAutomated(CardText):
    automated = False

    @classmethod
    def lines(cls, side: Side) -> list[str]:
        return [SUMMARY]


def not_automated(printed: Printed) -> type[CardText]:
    """The game waits for it when it is played or, if it is ice, when it is left unbroken."""
    stats = asdict(printed)
    members: dict[str, object] = {"card_type": stats.pop("type")}
    if printed.type in PLAYED_TYPES:
        members["text_by_hand"] = PlayAbility(_resolve)
    elif printed.type is CardType.ICE:
        members["text_by_hand"] = Subroutine(_resolve)

    def fill(namespace: dict[str, object]) -> None:
        namespace.update(members)

    return types.new_class(printed.id, (_NotAutomated,), stats, fill)
