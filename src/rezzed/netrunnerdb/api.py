"""Fetching everything from API v3."""

from collections.abc import Callable
from typing import Any, TypeVar
from urllib.parse import urlencode, urlsplit

from msgspec import Struct, field

from rezzed.netrunnerdb import Failed, host, http, shapes
from rezzed.netrunnerdb.shapes import Dump, checked

T = TypeVar("T")
Progress = Callable[
    [str, int, int | None], object
]  # Of what, how many so far, and out of how many.

PAGE_SIZE = 500
_ATTEMPTS = 4
_MAX_PAGES = 1000


class _Record(Struct):
    id: str
    attributes: dict[str, Any]


class _Links(Struct):
    next: str | None = None


class _Count(Struct):
    count: int | None = None


class _Stats(Struct):
    total: _Count = field(default_factory=_Count)


class _Meta(Struct):
    stats: _Stats = field(default_factory=_Stats)


class _Page(Struct):
    data: list[_Record]
    links: _Links = field(default_factory=_Links)
    meta: _Meta = field(default_factory=_Meta)


def fetch(progress: Progress) -> Dump:
    base = f"{host('https://api.netrunnerdb.com')}/api/v3/public"

    def every(resource: str, shape: type[T]) -> list[T]:
        name, total = resource.replace("_", " "), None
        query = urlencode({"page[size]": PAGE_SIZE, "page[number]": 1, "sort": "id"})
        found: dict[str, T] = {}
        progress(name, 0, None)
        for _ in range(_MAX_PAGES):
            reply = http.get(client, f"{base}/{resource}?{query}", _ATTEMPTS)
            page, before = checked(reply, _Page, f"A page of {name}"), len(found)
            for each in page.data:
                record = each.attributes | {"id": each.id}
                found[each.id] = checked(record, shape, f"{each.id[:60]!r} in {name}")
            if len(found) == before:
                raise Failed(f"NetrunnerDB sent no {'more ' if found else ''}{name}.")
            total = page.meta.stats.total.count or total
            progress(name, len(found), total)
            if page.links.next is None:
                if total not in (None, len(found)):
                    raise Failed(f"NetrunnerDB has {total} {name}, and sent {len(found)}.")
                return list(found.values())
            query = urlsplit(page.links.next).query  # A reply doesn't get to pick the host.
        raise Failed(f"NetrunnerDB’s {name} go on for over {_MAX_PAGES:,} pages.")

    with http.client() as client:
        return Dump(
            every("cards", shapes.Card),
            every("printings", shapes.Printing),
            every("card_sets", shapes.CardSet),
            every("snapshots", shapes.Snapshot),
            every("restrictions", shapes.Restriction),
            every("rulings", shapes.Ruling),
        )
