"""The difference between two views, as a JSON merge patch (RFC 7386) with one addition.

In a list, a pair [start, stop] stands for that slice of the list that it replaces."""

from functools import cache
from itertools import compress, filterfalse
from operator import is_not, ne
from typing import Any

from msgspec import NODEFAULT, Struct, ValidationError
from msgspec.structs import astuple, fields

Patch = dict[str, Any]


@cache
def _defaults(kind: type[Struct]) -> tuple[tuple[str, Any], ...]:
    return tuple(
        (each.name, each.default if each.default_factory is NODEFAULT else each.default_factory())
        for each in fields(kind)
    )


def difference(old: Struct | dict[str, Any], new: Struct | dict[str, Any]) -> Patch:
    """A field that returns to its default is removed, since views leave defaults out."""
    # Little changes at a time, so the search for it is left to `compress`, which is quicker.
    patch: Patch = {}
    if isinstance(new, dict):
        assert isinstance(old, dict)
        patch = dict.fromkeys(filterfalse(new.__contains__, old))
        for key in compress(new, map(is_not, map(old.get, new), new.values())):
            if (before := old.get(key)) != new[key]:
                patch[key] = _replacement(before, new[key])
        return patch
    assert isinstance(old, Struct)
    for name, default in compress(_defaults(type(new)), map(ne, astuple(old), astuple(new))):
        before, value = getattr(old, name), getattr(new, name)
        patch[name] = (
            None if value == default else _replacement(None if before == default else before, value)
        )
    return patch


def merge(target: Any, patch: Any) -> Any:
    """Raises `ValidationError` for slices that are out of order, which could multiply a list."""
    if isinstance(patch, list):
        return _filled_in(target if isinstance(target, list) else [], patch)
    if not isinstance(patch, dict):
        return patch
    merged = dict(target) if isinstance(target, dict) else {}
    for key, value in patch.items():
        if value is None:
            merged.pop(key, None)
        else:
            merged[key] = merge(merged.get(key), value)
    return merged


def _filled_in(old: list[Any], patch: list[Any]) -> list[Any]:
    items, used = [], 0
    for each in patch:
        match each:
            case [int(start), int(stop)] if used <= start < stop <= len(old):
                items += old[start : (used := stop)]
            case list():
                raise ValidationError("a patch names items that aren’t there")
            case _:
                items.append(each)
    return items


def _abridged(old: list[Any], new: list[Any]) -> list[Any]:
    items: list[Any] = []
    used, run = 0, None
    for each in new:
        if each not in old[used:]:
            items.append(each)
            run = None
        elif (at := old.index(each, used)) == used and run:
            run[1] = used = at + 1
        else:
            items.append(run := [at, used := at + 1])
    return items


def _replacement(before: Any, value: Any) -> Any:
    if before and isinstance(value, list):
        return _abridged(before, value)
    nested = before is not None and isinstance(value, (Struct, dict))
    return difference(before, value) if nested else value
