"""Small pieces of English shared by summaries, prompts and the log."""

import collections
from collections.abc import Iterable
from functools import lru_cache

from rezzed.engine.state.objects import Card
from rezzed.engine.terms import CORP, RUNNER, Counter, Side, Zone

_ZONES = {
    (CORP, Zone.DECK): "R&D",
    (CORP, Zone.HAND): "HQ",
    (CORP, Zone.DISCARD): "Archives",
    (RUNNER, Zone.DECK): "the stack",
    (RUNNER, Zone.HAND): "the grip",
    (RUNNER, Zone.DISCARD): "the heap",
}
_UNCOUNTABLE = ("ice", "hardware", "damage")


@lru_cache(200)
def credits(amount: int) -> str:
    return f"{amount}[credit]"


@lru_cache(20)
def clicks(amount: int) -> str:
    return "[click]" * amount if 0 < amount <= 4 else f"{amount}[click]"


def plural(noun: str) -> str:
    return noun if noun.endswith(_UNCOUNTABLE) else f"{noun}s"


def counted(amount: int, noun: str) -> str:
    return f"{amount} {noun if abs(amount) == 1 else plural(noun)}".replace("-", "−", amount < 0)


def one(noun: str) -> str:
    """With its article: a program, an icebreaker, a piece of rezzed ice."""
    if noun.endswith(_UNCOUNTABLE):
        return f"a piece of {noun}"
    return f"{'an' if noun[0] in 'aeiouAEIOU' else 'a'} {noun}"


def counter(kind: Counter) -> str:
    return f"{kind.replace('_', ' ')} counter"


def counters(amount: int, kind: Counter) -> str:
    return credits(amount) if kind is Counter.CREDIT else counted(amount, counter(kind))


def listed(items: Iterable[str], word: str = "and") -> str:
    *rest, last = items
    return f"{', '.join(rest)} {word} {last}" if rest else last


def quoted(lines: Iterable[str]) -> str:
    """Like ones are counted, not repeated."""
    counts = collections.Counter(lines)
    return listed(f"{f'{n} × ' * (n > 1)}“{words}”" for words, n in counts.items())


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def uncapital(text: str) -> str:
    is_name = text.startswith(("HQ", "R&D", "Archives"))
    return text if is_name else text[:1].lower() + text[1:]


def sentence(text: str) -> str:
    return capital(text) if text.endswith((".", ".)", ".”")) else f"{capital(text)}."


def zone_name(side: Side, zone: Zone) -> str:
    return _ZONES.get((side, zone), "")


def whereabouts(card: Card) -> str:
    """Where a card is, as open information: " protecting HQ", " in Server 1", " from R&D"."""
    if card.server is not None:
        if card.position is not None:
            return f" protecting {card.server.name}"
        return f" in {'the root of ' * card.server.is_central}{card.server.name}"
    zone = zone_name(card.owner, card.origin or card.zone)
    return f" from {zone}" if zone else ""
