"""What a seat may fairly guess about the cards that it can't see."""

from collections import Counter as Tally
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from itertools import accumulate
from random import Random
from typing import NamedTuple

from rezzed.bots.standard.reading import effects_in, lurks
from rezzed.cards import LIBRARY
from rezzed.decks.tally import agenda_points_needed
from rezzed.engine import queries
from rezzed.engine.game import Game
from rezzed.engine.printed import Printed
from rezzed.engine.state.facts import Accessed, CountersPlaced, Installed
from rezzed.engine.state.objects import Card, Ref
from rezzed.engine.subtypes import Sub
from rezzed.engine.terms import CORP, CardType, Counter, Faction, Side, Zone
from rezzed.engine.unknown import STAND_INS

ICE_KINDS = (Sub.BARRIER, Sub.CODE_GATE, Sub.SENTRY)
AGENDA_POINTS = 2  # What an unseen agenda is taken to be worth.


class Odds(NamedTuple):
    agenda: float
    trap: float = 0.0


class Beliefs:
    """`seen`: ids that the seat has been shown. `in_hand`: those known to be in the other hand."""

    def __init__(self, game: Game, seat: Side, seen: Iterable[str], in_hand: Sequence[str]) -> None:
        self._game = game
        self._in_hand = [game.library[id].printed for id in in_hand]
        known = [c.id for c in game.cards if c.owner is not seat and c.id not in STAND_INS]
        self._copies = Tally([*known, *in_hand])
        self._seen = {*seen, *self._copies}
        self._identity = game.library[game.identity(seat.opponent).id].printed
        self._ice: dict[Sub, tuple[list[str], list[float]]] = {}

    def some_ice(self, turn: int, random: Random) -> str:
        """Successive turns go through the kinds of ice, so that a few samples cover them."""
        kind = ICE_KINDS[turn % len(ICE_KINDS)]
        if kind not in self._ice:
            cards = _pool(CardType.ICE, kind)
            self._ice[kind] = [c.id for c in cards], list(accumulate(map(self._weight, cards)))
        ids, weights = self._ice[kind]
        return random.choices(ids, cum_weights=weights)[0]

    @cached_property
    def traps(self) -> list[tuple[str, float]]:
        """The likeliest few, with their shares."""
        cards = sorted(_pool(CardType.ASSET, Sub.AMBUSH), key=self._weight, reverse=True)[:4]
        total = sum(map(self._weight, cards))
        return [(card.id, self._weight(card) / total) for card in cards]

    @cached_property
    def traps_in_centrals(self) -> list[tuple[str, float]]:
        """Those that work from HQ and R&D, with the chance that a card there is one."""
        cards = (c for c in _pool(CardType.ASSET, Sub.AMBUSH) if lurks(LIBRARY[c.id]))
        return [
            (c.id, 0.06 if c.id in self._seen else 0.025) for c in cards if self._weight(c) >= 4
        ]

    @cached_property
    def menace(self) -> float:
        """From 0 to 1: how likely this Corp seems to be playing for a flatline."""
        texts = (self._game.library[id] for id in self._seen)
        harmful = sum(t.printed.side is CORP and "Damage" in effects_in(t) for t in texts)
        return min(0.7 * (self._identity.faction is Faction.JINTEKI) + 0.12 * harmful, 1)

    @cached_property
    def _cycles(self) -> set[str]:
        cards = (self._game.library[id].printed for id in self._seen)
        return {p[:2] for c in cards if c.side is self._identity.side for p in c.printings[-1:]}

    def _weight(self, card: Printed) -> float:
        if card.id in self._seen:
            return max(card.deck_limit - self._copies[card.id], 0.01) * 15
        fits = card.faction in (self._identity.faction, Faction.NEUTRAL_CORP)
        is_contemporary = any(printing[:2] in self._cycles for printing in card.printings)
        return (4 if fits else 1) * (1 if is_contemporary else 0.1)

    @cached_property
    def density(self) -> float:
        """The chance that a Corp card which the Runner hasn't seen is an agenda."""
        game = self._game
        cards = [c for c in game.cards if c.owner is CORP and c.ref.index != game.corp.identity]
        points, _ = agenda_points_needed(len(cards), game.library[game.identity(CORP).id].printed)
        known = [game.library[c.id].printed for c in cards if c.id not in STAND_INS]
        left = points - sum(card.points or 0 for card in (*known, *self._in_hand))
        unknown = sum(c.id in STAND_INS and c.position is None for c in cards) - len(self._in_hand)
        return min(max(left, 0) / AGENDA_POINTS / max(unknown, 1), 0.8)

    def odds(self, card: Card) -> Odds:
        """For a blank Corp card, as it was when it was accessed."""
        if card.zone is Zone.HAND:
            size = max(len(self._game.corp.hand), len(self._in_hand), 1)
            known = sum(each.type is CardType.AGENDA for each in self._in_hand)
            # Each card accessed there this turn leaves less to find.
            seen = [each.was for each in self._game.facts(Accessed) if each.was.zone is Zone.HAND]
            density = 1.15 * self.density * (1 - 0.6 / size) ** len(seen)
            return Odds((known + density * (size - len(self._in_hand))) / size)
        if card.zone is Zone.DISCARD:
            return Odds(0.45 * self.density)
        if not card.installed:
            return Odds(self.density)
        if card.server is None or card.server.is_central or not self.density:
            return Odds(0.0)
        is_fresh = card.ref in tended(self._game)
        if card.count(Counter.ADVANCEMENT):
            could_have_scored = not is_fresh and self._game.corp.credits >= 2
            return Odds(0.3, 0.7) if could_have_scored else Odds(0.78, 0.22)
        company = len(queries.root_of(self._game, card.server))
        is_guarded = bool(queries.ice_protecting(self._game, card.server))
        agenda = (0.42 if is_guarded else 0.12) * (1 if is_fresh else 0.3) / max(company, 1)
        return Odds(agenda, 0.12)


def tended(game: Game) -> set[Ref]:
    """The cards that the Corp has installed or put counters on since its last turn began."""
    facts = (*game.state.last_turn.get(CORP, ()), *game.state.facts)
    return {fact.card for fact in facts if isinstance(fact, Installed | CountersPlaced)}


@cache
def _pool(type: CardType, subtype: Sub) -> list[Printed]:
    cards = (card.printed for card in LIBRARY.values())
    return sorted(
        (c for c in cards if c.type is type and subtype in c.subtypes), key=lambda c: c.id
    )
