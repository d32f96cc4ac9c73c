"""Copies of a game that hold nothing that one seat doesn't know.

Only this module touches the true position. All that it hands on has been through `_disguise`."""

from collections.abc import Sequence
from random import Random

from rezzed.bots.standard.beliefs import Beliefs
from rezzed.engine import knowledge
from rezzed.engine.abilities.memory import Memory
from rezzed.engine.corrections import Corrected
from rezzed.engine.decision import Answer
from rezzed.engine.game import Game
from rezzed.engine.library import Library
from rezzed.engine.referee import Referee
from rezzed.engine.setup import KEY_BYTES
from rezzed.engine.state.facts import CardFact
from rezzed.engine.state.game_state import freeze, thaw
from rezzed.engine.state.objects import Card
from rezzed.engine.terms import Side, Zone
from rezzed.engine.unknown import stand_in_for

Casting = dict[int, str]  # What each hidden card is taken to be, by index.


class Worlds:
    """In each, the seat's own deck is shuffled and unknown ice is drawn from its beliefs.

    The opponent's other hidden cards are blank, and are valued at their average."""

    def __init__(
        self,
        snapshot: bytes,
        answers: Sequence[Answer | Corrected],
        library: Library,
        seat: Side,
        seen: Sequence[str],
        random: Random,
    ) -> None:
        self.seat, self.library = seat, library
        self._snapshot, self._answers, self._random = snapshot, answers, random
        self.present = referee = Referee.restore(snapshot, answers, library)
        game, decision = referee.game, referee.decision
        assert decision is not None and decision.seat is seat
        offered = [(o, card) for o in decision.offered if (card := game.find(o.card))]
        shown = {c.ref.index for o, c in offered if o.shows_card or knowledge.knows(seat, c)}
        hidden = [c for c in _by_place(game) if c.ref.index not in shown and self._hides(game, c)]
        in_hand = sorted(c.id for c in hidden if knowledge.knows(seat, c))
        self._own = [card.ref.index for card in hidden if card.owner is seat]
        self._own_ids = sorted(game.cards[index].id for index in self._own)
        self._blanks = {c.ref.index: stand_in_for(c) for c in hidden if c.owner is not seat}
        self.ice = [c.ref.index for c in hidden if c.owner is not seat and c.position is not None]
        self.unseen = frozenset(card.ref.index for card in hidden)
        self._disguise(referee, self._blanks | self._shuffled(), random.randbytes(KEY_BYTES))
        self.beliefs = Beliefs(game, seat, seen, in_hand)
        self._at_rest = freeze(game.state) if decision.at_rest else None
        self._worlds: list[tuple[Casting, bytes]] = []
        self._frozen: dict[int, bytes] = {}

    def open(self, number: int) -> Referee:
        """A fresh copy of that world, at the decision in hand."""
        while len(self._worlds) <= number:
            self._worlds.append(self._sample(len(self._worlds)))
        casting, key = self._worlds[number]
        if self._at_rest is None:
            referee = Referee.restore(self._snapshot, self._answers, self.library)
            self._disguise(referee, casting, key)
            return referee
        if number not in self._frozen:
            state = thaw(self._at_rest)
            state.key = key
            for index, id in casting.items():
                state.cards[index].id = id
            self._frozen[number] = freeze(state)
        return Referee(thaw(self._frozen[number]), self.library)

    def _hides(self, game: Game, card: Card) -> bool:
        """A card once seen in the other hand is blank too, so that no random pick finds it."""
        is_theirs = card.zone is Zone.HAND and card.controller is not self.seat
        if is_theirs and not knowledge.is_shown(game, card):
            return True
        return not knowledge.knows(self.seat, card)

    def _shuffled(self) -> Casting:
        ids = self._random.sample(self._own_ids, len(self._own_ids))
        return dict(zip(self._own, ids, strict=True))

    def _sample(self, number: int) -> tuple[Casting, bytes]:
        random = self._random
        ice = {
            index: self.beliefs.some_ice(number + nth, random) for nth, index in enumerate(self.ice)
        }
        return self._blanks | self._shuffled() | ice, random.randbytes(KEY_BYTES)

    def _disguise(self, referee: Referee, casting: Casting, key: bytes) -> None:
        game, seat = referee.game, self.seat
        state = game.state
        state.key, state.draws = key, 0
        for index, id in casting.items():
            state.cards[index].id = id
        for facts in (state.facts, *state.last_turn.values()):
            for was in (fact.was for fact in facts if isinstance(fact, CardFact)):
                if not knowledge.knows(seat, was):
                    was.id = casting.get(was.ref.index, was.id)
        state.lingering = [
            each
            for each in state.lingering
            if each.controller is seat or not _is_secret(game, each.ability)
        ]
        game.agreed_early.clear()
        game.log.clear()
        game.recast()
        # Its own record of the way here is true, so it must not be kept.
        referee.snapshot, referee.answers = b"", []
        assert referee.decision is not None
        referee.decision.rebuild()


def _is_secret(game: Game, id: str) -> bool:
    ability = game.library.ability(id)
    return isinstance(ability, Memory) and ability.secret


def _by_place(game: Game) -> list[Card]:
    """An index says where a card stood in its decklist, so nothing may depend on their order."""
    piles = {id(pile): pile for side in Side for zone in Zone if (pile := game.pile(side, zone))}
    return [game.cards[index] for pile in piles.values() for index in pile]
