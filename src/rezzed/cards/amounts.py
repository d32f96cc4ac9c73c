"""The amounts that many cards share."""

from collections.abc import Callable
from typing import Any

from rezzed.engine.amounts import (
    Varying,
)
from rezzed.engine.terms import CORP, RUNNER, Stat


def per(what: str, count: Callable[[Any], int], times: int = 1) -> Varying:
    """So many for each of something that isn't a card or a hosted counter."""
    return Varying(lambda self: times * count(self), lambda unit: f"{unit(times)} per {what}")


def per_tag(times: int = 1) -> Varying:
    return per("tag that the Runner has", lambda self: self.stat(Stat.TAGS, RUNNER), times)


def per_link(times: int = 1) -> Varying:
    return per("[link] that the Runner has", lambda self: self.stat(Stat.LINK, RUNNER), times)


def per_bad_publicity(times: int = 1) -> Varying:
    return per("bad publicity", lambda self: self.stat(Stat.BAD_PUBLICITY, CORP), times)


PER_SUBROUTINE = per("subroutine", lambda self: self.subroutines(self.encountered))
PER_UNUSED_MEMORY = per("unused [mu]", lambda self: max(self.unused_memory, 0))
