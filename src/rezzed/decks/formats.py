"""Which cards each format allows."""

from enum import StrEnum, auto

from rezzed.engine.printed import Printed

_SYSTEM_GATEWAY = "30"  # A printing's number starts with its cycle's.


class Format(StrEnum):
    CASUAL = auto()
    SYSTEM_GATEWAY = auto()

    def allows(self, card: Printed) -> bool:
        return self is Format.CASUAL or any(p.startswith(_SYSTEM_GATEWAY) for p in card.printings)
