"""Finding a card by what people call it."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache

from rapidfuzz import fuzz, process

from rezzed.engine.decision import Refused
from rezzed.engine.printed import Printed
from rezzed.engine.terms import IDENTITY_TYPES, Side
from rezzed.engine.wording import listed

_FORMER_TITLES = {
    "Hoshiko Shiro: Next Level Shut-In": "hoshiko_shiro_untold_protagonist",
    'Jean "Loup" Arcemont: Party Animal': "rene_loup_arcemont_party_animal",
    "Virtual Intelligence, P.I.: But You Can Call Me Vic": (
        "virtual_intelligence_p_i_you_can_call_me_vic"
    ),
}
_NICKNAME = re.compile(r'["“](.+?)["”]')
_SUGGESTED = 6


def key(title: str) -> str:
    """Its letters and digits, without case or accents."""
    plain = unicodedata.normalize("NFKD", title).casefold()
    return "".join(each for each in plain if each.isalnum() and each != "ʼ")


@lru_cache(10_000)
def _words(title: str) -> tuple[str, ...]:
    return tuple(filter(None, map(key, re.split(r"[\s-]+", title))))


@cache
def _spellings(title: str) -> set[str]:
    return {key(title), key(re.sub("[™₀-₉]", "", title)), key(title.replace("&", "and"))}


def _shortenings(title: str) -> Iterator[str]:
    """Of an identity's name: "Kate", "Kate McCaffrey" and "Mac"."""
    name = title.partition(":")[0]
    yield from map(key, _NICKNAME.findall(name))
    for words in (_words(name), _words(_NICKNAME.sub("", name))):
        yield from ("".join(words[: n + 1]) for n in range(len(words)))


def _initials(words: str) -> str:
    return "".join(word[0] for word in _words(words))


class Titles:
    def __init__(
        self,
        cards: Iterable[Printed],
        printings: Mapping[str, str] = {},
        other_titles: Mapping[str, str] = {},
    ) -> None:
        self._cards = {card.id: card for card in cards}
        self._printings = printings
        self._whole = {
            spelling: id
            for title, id in (_FORMER_TITLES | dict(other_titles)).items()
            for spelling in _spellings(title)
            if id in self._cards
        }
        for id, card in self._cards.items():
            self._whole |= dict.fromkeys(_spellings(card.title), id)
        self._whole.pop("", None)
        self._words = {id: f" {' '.join(_words(card.title))} " for id, card in self._cards.items()}
        self._short: dict[str, list[str]] = {}
        self._initials: dict[str, list[str]] = {}
        self._learn_identities()
        self._keys = [*self._whole, *self._short]

    def _learn_identities(self) -> None:
        others = [_words(c.title) for c in self._cards.values() if c.type not in IDENTITY_TYPES]
        taken = {"".join(words[: n + 1]) for words in others for n in range(len(words))}
        for id, card in self._cards.items():
            if card.type in IDENTITY_TYPES:
                name, _, subtitle = card.title.partition(":")
                short = set(_shortenings(card.title))
                names = {key(name), key(subtitle)} | {s for s in short - taken if len(s) > 2}
                names |= {each + key(subtitle) for each in (*short, _initials(name))}
                for each in sorted(names - {""}):
                    self._short.setdefault(each, []).append(id)
                for each in {_initials(name), _initials(subtitle)}:
                    self._initials.setdefault(each, []).append(id)

    def whole(self, title: str) -> str | None:
        return self._whole.get(key(title))

    def look_up(self, title: str) -> list[str]:
        """An identity also answers to part of its title, which several may share."""
        return self._under(key(title))

    def _under(self, found: str) -> list[str]:
        return [self._whole[found]] if found in self._whole else self._short.get(found, [])

    def printing(self, number: str) -> str | None:
        return self._printings.get(number)

    def begins_another(self, title: str) -> bool:
        start = key(title)
        return any(each.startswith(start) for each in self._whole)

    def beginning_with(self, words: str) -> list[str]:
        """Shortest first. Fewer than three letters begin too many to tell."""
        start = key(words)
        found = sorted((each for each in self._whole if each.startswith(start)), key=len)
        return [self._whole[each] for each in found] if len(start) > 2 else []

    def close_to(self, title: str, score: int = 82) -> list[str]:
        close = process.extract(
            key(title), self._keys, scorer=fuzz.ratio, limit=4, score_cutoff=score
        )
        best = (found for found, its, _ in close if its > close[0][1] - 10)
        return list(dict.fromkeys(id for found in best for id in self._under(found)))

    def likely(self, title: str, side: Side | None = None) -> list[str]:
        """What may have been meant, in a deck of that side."""
        words = f" {' '.join(_words(title))} "
        found = self.look_up(title)
        if not found:
            whole_words = [id for id, its in self._words.items() if words in its and words.strip()]
            found = [*self._initials.get(key(title), []), *self.beginning_with(title), *whole_words]
            found += [] if whole_words else self.close_to(title, 82 if found else 70)
        found = list(dict.fromkeys(found))
        return ([id for id in found if self._cards[id].side is side] or found)[:_SUGGESTED]

    def complaint(self, title: str, likely: list[str], *, ambiguous: bool = False) -> str:
        shown = title if len(title) <= 60 else f"{title[:60]}…"
        titles = [self._cards[id].title for id in likely]
        hint = f" Did you mean {listed(titles, 'or')}?" if titles else ""
        fault = "could be several cards" if ambiguous else "isn’t a card that Rezzed has"
        return f"“{shown}” {fault}.{hint}"

    def card_named(self, title: str) -> str:
        """Its id. Raises `Refused`, with the likely titles."""
        if len(ids := self.look_up(title)) != 1:
            raise Refused(self.complaint(title, self.likely(title), ambiguous=bool(ids)))
        return ids[0]
