"""Who has which abilities now, and which of those are active (CR 9.1.7 to 9.1.9).

Nothing is registered or undone: the index is thrown away when a card that has a part
in it moves or turns over, and worked out again from the state when next asked."""

from collections.abc import Hashable, Iterable
from typing import TYPE_CHECKING, cast

from rezzed.engine.abilities.ability import Ability, Bound, Where
from rezzed.engine.state.objects import Card
from rezzed.engine.terms import CORP, CardType, Zone

if TYPE_CHECKING:
    from rezzed.engine.game import Game
    from rezzed.engine.text import Text

ACTIVE = int(Where.ACTIVE)
_INACTIVE_INSTALLED = int(Where.INACTIVE_INSTALLED)
_STOLEN = int(Where.STOLEN)
_ELSEWHERE = int(Where.ELSEWHERE)
_BY_ZONE = {
    Zone.HAND: int(Where.HAND),
    Zone.DECK: int(Where.DECK),
    Zone.DISCARD: int(Where.DISCARD),
}
_AGENDA, _SCORE = CardType.AGENDA, Zone.SCORE  # An enum's members are slow to look up.
ALTER = "alter"
ONLY_FACEUP = "install only faceup"


class Alteration(Ability):
    """An ability that makes cards gain or lose abilities. These apply before all others."""

    keys: tuple[Hashable, ...] = (ALTER,)
    bars_gains = False
    reads_abilities = False  # So it depends on all the others.

    def reaches(self, text: "Text", card: Card) -> bool:
        raise NotImplementedError

    def among(self, text: "Text") -> list[Card]:
        """The cards that it might reach."""
        raise NotImplementedError

    def removes(self, ability: Ability, printed: bool) -> bool:
        return False

    def grants(self, text: "Text") -> Iterable[Ability]:
        return ()


def place(game: "Game", card: Card) -> int:
    """Which of `Where` a card is in (CR 1.8.3)."""
    if card.installed:
        active = card.faceup and (
            game.printed(card).type is not _AGENDA
            or ONLY_FACEUP in game.text_of(card).own_abilities  # CR 3.2.3a
        )
        return ACTIVE if active else _INACTIVE_INSTALLED
    if card.in_effect:
        return ACTIVE
    if card.zone is _SCORE:
        return ACTIVE if card.controller is CORP else _STOLEN
    return _BY_ZONE.get(card.zone, _ELSEWHERE)


class Index:
    __slots__ = ("altered", "by_key", "closed", "game", "own_keys")

    def __init__(self, game: "Game") -> None:
        self.game = game
        self.altered: dict[int, list[Ability]] = {}  # Cards whose abilities are not as printed.
        self.closed: set[int] = set()  # Cards that can't gain abilities.
        self.by_key: dict[Hashable, list[Bound]] = {}
        self.own_keys: set[Hashable] = set()  # Of what watched cards say about themselves.

    def build(self) -> None:
        for index in self.game.state.disabled:
            self.altered[index] = []
            self.closed.add(index)
        # Alterations may ask about subtypes, and are answered from the abilities so far.
        self._gather(self.game.watched())
        if ALTER in self.by_key:
            self._alter()

    def abilities_of(self, card: Card) -> Iterable[Ability]:
        if card.ref.index in self.altered:
            return self.altered[card.ref.index]
        return self.game.texts[card.form or card.id].abilities.values()

    def has_any(self, keys: frozenset[Hashable]) -> bool:
        """Whether an ability of one of these kinds could apply to a card in play, or a player."""
        return not (keys.isdisjoint(self.own_keys) and self.by_key.keys().isdisjoint(keys))

    def own(self, card: Card, key: Hashable) -> list[Bound]:
        """The card's active abilities of this kind that concern only itself."""
        if card.ref.index in self.altered:
            found = [each for each in self.abilities_of(card) if each.own and key in each.keys]
        else:
            found = self.game.texts[card.form or card.id].own_abilities.get(key, [])
        if not found or (card.installed and not card.faceup and card.owner is not CORP):
            return []
        at = place(self.game, card)
        return [self._bind(each, card) for each in found if each.where & at]

    def _bind(self, ability: Ability, card: Card) -> Bound:
        return Bound(ability, ability.text(self.game, card))

    def _gather(self, indexes: Iterable[int]) -> None:
        game = self.game
        by_key: dict[Hashable, list[Bound]] = {}
        for index in indexes:
            card = game.cards[index]
            at = place(game, card)
            if at == _INACTIVE_INSTALLED and card.owner is not CORP:
                continue  # CR 8.1.4a
            for ability in self.abilities_of(card):
                if ability.own:
                    self.own_keys.update(ability.keys)
                elif ability.where & at and ability.keys:
                    bound = self._bind(ability, card)
                    for key in ability.keys:
                        by_key.setdefault(key, []).append(bound)
        for lingering in game.state.lingering:
            if lingering.starts is not None:
                continue
            ability = game.library.ability(lingering.ability)
            source = game.find(lingering.source.ref) or lingering.source
            bound = Bound(ability, ability.text(game, source, lingering.controller, lingering))
            for key in ability.keys:
                by_key.setdefault(key, []).append(bound)
        self.by_key = by_key

    def _alter(self) -> None:
        """Apply alterations in dependency order (CR 9.12.1d-e)."""
        waiting = sorted(
            self.by_key[ALTER], key=lambda b: cast(Alteration, b.ability).reads_abilities
        )
        applied: list[tuple[Alteration, Text]] = []
        while waiting:
            ability, text = waiting.pop(self._next(waiting))
            assert isinstance(ability, Alteration)
            applied.append((ability, text))
            for card in ability.among(text):
                if ability.reaches(text, card):
                    waiting += self._apply(ability, text, card, applied)
            self._gather(dict.fromkeys([*self.game.watched(), *self.altered]))
            waiting = [
                each
                for each in waiting
                if each.text.lingering or each.ability in self.abilities_of(each.text.record)
            ]

    def _next(self, waiting: list[Bound]) -> int:
        def undone_by(one: Bound, other: Bound) -> bool:
            assert isinstance(other.ability, Alteration)
            return (
                one is not other
                and one.text.lingering is None
                and other.ability.reaches(other.text, one.text.record)
                and other.ability.removes(one.ability, True)
            )

        for ignore_hosts in (False, True):
            for number, one in enumerate(waiting):
                others = [o for o in waiting if not (ignore_hosts and o.text.ref == one.text.host)]
                if not any(undone_by(one, other) for other in others):
                    return number
        return 0

    def _apply(
        self,
        alteration: Alteration,
        text: "Text",
        card: Card,
        applied: "list[tuple[Alteration, Text]]",
    ) -> list[Bound]:
        """Alter one card. Returns any alterations that it gains, which must apply in turn."""
        index = card.ref.index
        printed = self.game.text_of(card).abilities.values()
        kept = [a for a in self.abilities_of(card) if not alteration.removes(a, a in printed)]
        if alteration.bars_gains:
            self.closed.add(index)
        gained = [
            ability.awakened()
            for ability in (() if index in self.closed else alteration.grants(text))
            if not any(a.reaches(t, card) and a.removes(ability, False) for a, t in applied)
        ]
        ids, names = {each.id for each in kept}, {each.name for each in kept}
        gained = [a.lent() if a.name in names else a for a in gained if a.id not in ids]
        self.altered[index] = kept + gained
        at = place(self.game, card)
        return [self._bind(a, card) for a in gained if isinstance(a, Alteration) and a.where & at]
