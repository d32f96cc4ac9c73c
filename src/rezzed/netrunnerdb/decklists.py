"""Importing a deck by its address or id, from API v2."""

import re
from typing import Annotated, Any

from msgspec import Meta, Struct

from rezzed.decks.catalog import Catalog
from rezzed.engine.terms import IDENTITY_TYPES
from rezzed.netrunnerdb import Failed, host, http
from rezzed.netrunnerdb.shapes import checked

_SITE = "https://netrunnerdb.com"
_ID = r"(?P<id>[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|[0-9]{1,9})"
_ADDRESS = re.compile(
    r"(?:https?://)?(?:www\.)?netrunnerdb\.com/(?:[a-z]{2}/|api/2\.0/public/)?"
    rf"(?P<kind>decklist|deck)/(?:view/|edit/)?{_ID}(?:[/?#]\S*)?",
    re.I | re.ASCII,
)
_ATTEMPTS = 2  # Someone is waiting.
_PRIVATE = "That deck is private. Its owner can turn on sharing in NetrunnerDB’s settings."


class _Deck(Struct):
    cards: dict[Annotated[str, Meta(pattern=r"^[0-9]{5}$")], Annotated[int, Meta(ge=0, le=999)]]
    name: str = ""


class _Reply(Struct):
    success: bool
    data: list[_Deck] = []


def is_address(text: str) -> bool:
    return bool(_places(text))


def _places(text: str) -> list[tuple[str, str]]:
    """Published lists and shared decks are numbered apart."""
    if found := _ADDRESS.fullmatch(text := text.strip().strip("<>")):
        return [(found["kind"].lower(), found["id"].lower())]
    return [(kind, text.lower()) for kind in ("decklist", "deck") if re.fullmatch(_ID, text, re.I)]


def fetch(address: str, catalog: Catalog) -> str:
    """The deck as a list. Only the id of the address is used."""
    with http.client() as client:
        for kind, id in _places(address):
            try:
                reply: Any = http.get(
                    client, f"{host(_SITE)}/api/2.0/public/{kind}/{id}", _ATTEMPTS
                )
            except http.Declined as declined:
                if declined.status == 404:
                    continue
                is_private = kind == "deck" and declined.status in (301, 302, 303, 401, 403)
                raise Failed(_PRIVATE) if is_private else declined from None
            found = checked(reply, _Reply, "NetrunnerDB’s reply")
            if found.success and found.data:
                page = f"{_SITE}/en/{'deck/view' if kind == 'deck' else kind}/{id}"
                return _as_list(found.data[0], page, catalog)
    raise Failed("NetrunnerDB has no such deck.")


def _as_list(deck: _Deck, page: str, catalog: Catalog) -> str:
    def line(printing: str, copies: int) -> str:
        if (id := catalog.titles.printing(printing)) is None:
            return f"{copies}x {printing} [id: {printing}]"
        card = catalog.printed(id)
        return f"{'Identity:' if card.type in IDENTITY_TYPES else f'{copies}x'} {card.title}"

    lines = sorted((line(*each) for each in deck.cards.items()), key=lambda each: each[0] != "I")
    return "\n".join([f";; title: {' '.join(deck.name.split())}", f";; notes: {page}", *lines, ""])
