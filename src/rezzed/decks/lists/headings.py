"""Telling a heading from a card. Some sets and subtypes share a card's title, or begin one."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile

from rezzed.decks.catalog import Catalog
from rezzed.decks.lists.lines import Line
from rezzed.decks.titles import key
from rezzed.engine.subtypes import Sub
from rezzed.engine.terms import CardType, Faction

MOST_COPIES = 6

_WORDS = (
    "Deck", "Decklist", "Main", "Other", "Multi", "Identity", "Identities", "ID", "Neutral",
    "Weyland", "HB", "Corp", "Runner", "Breaker", "Icebreaker", "Barrier", "Code Gate", "Sentry",
    "Sentries", "Economy", "Econ", "Draw", "Misc", "Card",
)  # fmt: skip
_USUAL = {key(each) + end for each in (*_WORDS, *CardType, *Faction) for end in ("", "s")}
_TOTAL = re.compile(r"[\s:(\[–-]*(?:\d+(?: cards?)?)?[)\]:]*$", re.I)
_AND = re.compile(r"[/&+]|\band\b", re.I)
_COPIES = re.compile(r"^\d|\bx ?\d|\d ?x\b", re.I)
_OUTSIDE = re.compile(r"side ?board|maybe|\bcuts?\b|consider|wish ?list|removed", re.I)


@lru_cache(2)
def _groups(catalog: Catalog) -> set[str]:
    sets = (name for each in catalog.formats.sets.values() for name in (each.name, each.cycle))
    return {key(each) + end for each in (*Sub, *sets) for end in ("", "s")}


def _groups_of(id: str, catalog: Catalog) -> set[str]:
    sets = (catalog.formats.sets[each] for each in catalog.sets(id))
    names = (*catalog.subtypes(id), *(name for each in sets for name in (each.name, each.cycle)))
    return {key(each) + end for each in names for end in ("", "s")}


def is_usual(words: str) -> bool:
    return all(key(each) in _USUAL for each in _AND.split(words))


def is_heading(line: Line, below: Sequence[Line], catalog: Catalog) -> bool:
    if line.declares_identity or line.printing:
        return False
    name = _TOTAL.sub("", line.text)
    if not line.ids and (line.copies or 0) > MOST_COPIES and is_usual(line.title):
        return True
    is_group = key(name) in _groups(catalog)
    has_total = line.in_brackets or (is_group and line.text.endswith(")"))  # "23 Seconds (3)"
    if _COPIES.search(line.text) and not has_total:
        return False
    is_marked = has_total or (line.copies is None and line.text.endswith(":"))
    if is_usual(name):
        return is_marked or len(line.ids) != 1
    if len(line.ids) == 1 and not is_marked:
        return False
    cards = [
        id for each in takewhile(lambda each: not each.in_brackets, below[:3]) for id in each.ids
    ]
    if is_group and any(key(name) in _groups_of(id, catalog) for id in cards):
        return True
    if line.is_whole or _OUTSIDE.search(name):
        return False
    titles = catalog.titles
    if is_group:
        is_above_a_typo = is_marked and bool(below) and not below[0].ids
        return is_above_a_typo or not titles.beginning_with(name)
    return is_marked and bool(cards) and not (titles.close_to(name) or titles.beginning_with(name))
