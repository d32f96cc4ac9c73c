"""Effects that move cards between zones (CR 8.2, 8.4)."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from msgspec import structs

from rezzed.engine import movement, paying, queries, trashing, wording
from rezzed.engine.amounts import Amount, value_of, words_for
from rezzed.engine.checkpoint import checkpoint
from rezzed.engine.choices import ANY_NUMBER, Target, choose_order
from rezzed.engine.effects.effect import (
    Effect,
    Moving,
    Subject,
    does,
    origin_words,
    owner_of,
    owners_zone,
)
from rezzed.engine.filters import ACCESSED, THIS, Filter
from rezzed.engine.history import record
from rezzed.engine.queries import Purpose
from rezzed.engine.revealing import reveal
from rezzed.engine.rules_cited import Rule
from rezzed.engine.state.facts import Drew, TrashAbilityUsed, WouldDraw, WouldTrash
from rezzed.engine.state.game_state import Ending
from rezzed.engine.state.objects import Card, Ref
from rezzed.engine.terms import CORP, RUNNER, Act, Side, Stat, Zone

if TYPE_CHECKING:
    from rezzed.engine.text import Text


def _cards(amount: int) -> str:
    return wording.counted(amount, "card")


def _from(cards: list[Card], to: Zone | None = None) -> str:
    """Where cards are leaving from, if they all share that and aren't going back there."""
    if all(to in (card.zone, card.origin) for card in cards) and to is not None:
        return ""
    places = {wording.whereabouts(card) for card in cards}
    return places.pop() if len(places) == 1 else ""


@dataclass(frozen=True, slots=True)
class Draw(Effect[WouldDraw | None, list[Ref]]):
    amount: Amount
    who: Side | None = None
    from_bottom: bool = False
    up_to: bool = False

    @staticmethod
    def _allowance(text: "Text", side: Side) -> int:
        game = text.game
        if not game.active(Stat.DRAW_LIMIT):
            return ANY_NUMBER
        drawn = sum(len(fact.cards) for fact in game.facts(Drew) if fact.side is side)
        return max(queries.player_stat(game, Stat.DRAW_LIMIT, side) - drawn, 0)

    def foresee(self, text: "Text") -> WouldDraw | None:
        side, amount = self.who or text.you, value_of(self.amount, text)
        if amount <= 0 or queries.prohibition(text.game, Purpose(Act.DRAW, side)):
            return None
        return WouldDraw(side=side, amount=amount) if self._allowance(text, side) else None

    async def announce(self, text: "Text") -> WouldDraw | None:
        if not self.up_to:
            return self.foresee(text)
        drawer, most = text.used_by(self.who or text.you), value_of(self.amount, text)
        amount = await drawer.choose_number("Draw how many cards?", 0, most)
        return replace(self, amount=amount).foresee(text)

    async def resolve(self, text: "Text", plan: WouldDraw | None) -> list[Ref]:
        """CR 8.4.5"""
        if plan is None or plan.amount <= 0:
            return []
        game, side = text.game, plan.side
        amount, deck = min(plan.amount, self._allowance(text, side)), game.player(side).deck
        cards = [game.cards[i] for i in (deck[::-1] if self.from_bottom else deck)[:amount]]
        if cards:
            # The stop on the way matters only if an ability is there to see it.
            watched = bool(game.active(Drew))
            cards = [
                movement.move(game, c, Zone.SET_ASIDE if watched else Zone.HAND) for c in cards
            ]
            game.say(side, f"draws {_cards(len(cards))}{self._end}.", by=text, rule=Rule.DRAWING)
            record(game, Drew(side=side, cards=tuple(card.ref for card in cards)), text)
        if side is CORP and len(cards) < amount:  # CR 1.7.2c
            await game.end(RUNNER, Ending.EMPTY_RND)
        if cards and cards[0].zone is Zone.SET_ASIDE:
            game.drawing.append([card.ref for card in cards])
            await checkpoint(game)
            left = game.existing(game.drawing.pop())
            cards = [movement.move(game, card, Zone.HAND, with_its_group=True) for card in left]
        return [card.ref for card in cards]

    def unresolved(self) -> list[Ref]:
        return []

    def is_possible(self, text: "Text") -> bool:
        side = self.who or text.you
        return self.foresee(text) is not None and (side is CORP or bool(text.game.runner.deck))

    def is_complete(self, text: "Text") -> bool:
        side = self.who or text.you
        room = min(len(text.game.player(side).deck), self._allowance(text, side))
        return self.is_possible(text) and room >= value_of(self.amount, text)

    def words(self, side: Side) -> str:
        return does(
            side,
            self.who,
            "draw",
            "up to " * self.up_to + words_for(self.amount, _cards) + self._end,
        )

    @property
    def _end(self) -> str:
        return " from the bottom of the deck" * self.from_bottom


@dataclass(frozen=True, slots=True)
class Trash(Moving[WouldTrash | None]):
    subject: Subject
    by: Side | None = None  # Who chooses and trashes: you, unless it says (CR 1.14.5).
    revealing: bool = False
    preventable: bool = True

    def actor(self, text: "Text") -> Side:
        return self.by or text.you

    def allows(self, text: "Text", card: Card) -> bool:
        purpose = Purpose(Act.TRASH, self.actor(text), card, card.server, text.record)
        return card.zone is not Zone.DISCARD and not queries.prohibition(text.game, purpose)

    def joined_to(self, other: object) -> "Trash | None":
        mine, its = self.subject, other.subject if isinstance(other, Trash) else None
        if not isinstance(mine, Target) or not isinstance(its, Target):
            return None
        is_alike = replace(self, subject=replace(mine, count=its.count)) == other
        return (
            replace(self, subject=replace(mine, count=mine.count + its.count)) if is_alike else None
        )

    @property
    def needed(self) -> int:
        """All of no cards can be trashed (CR 9.12.2d)."""
        subject = self.subject
        if isinstance(subject, Filter):
            return 1 if subject.name else 0
        return subject.least if isinstance(subject, Target) else 1

    def refusal(self, text: "Text") -> str | None:
        blocked = self.subject is ACCESSED and not self.candidates(text)  # CR 7.1.5b
        return "You can’t trash this card." if blocked else None

    def _expected(self, text: "Text", cards: list[Card]) -> WouldTrash | None:
        kept = tuple(queries.last_known(text.game, card) for card in cards)
        would = WouldTrash(side=self.actor(text), cards=kept, preventable=self.preventable)
        return would if cards else None

    def foresee(self, text: "Text") -> WouldTrash | None:
        is_chosen = isinstance(self.subject, Target)
        return None if is_chosen else self._expected(text, self.candidates(text))

    async def announce(self, text: "Text") -> WouldTrash | None:
        cards = await self.targets(text)
        if not text.is_rule:  # The rules charge these with the rest of the cost.
            cards = [card for card in cards if await self._pay_to_trash(text, card)]
        if self.revealing:
            hidden = [card for card in cards if card.ref not in text.game.revealed]
            reveal(text.used_by(self.actor(text)), hidden)
            text.game.revealed += [card.ref for card in cards]
        return self._expected(text, text.game.existing(card.ref for card in cards))

    async def _pay_to_trash(self, text: "Text", card: Card) -> bool:
        """CR 1.16.10a"""
        purpose = Purpose(Act.TRASH, self.actor(text), card, card.server, text.record)
        return await paying.offer_additional(
            text, purpose, f"trash {text.game.printed(card).title}"
        )

    async def resolve(self, text: "Text", plan: WouldTrash | None) -> list[Ref]:
        if plan is None or not (cards := self.still_valid(text, plan.cards)):
            return []
        where = _from(cards)
        kept = tuple(card for card in plan.cards if text.game.find(card.ref) in cards)
        trashed = trashing.carry_out(text, structs.replace(plan, cards=kept))
        text.game.say(plan.side, "trashes ", trashed, where, ".", by=text, rule=Rule.TRASHING)
        if text.pays_trigger_cost and self.subject is THIS:
            used = TrashAbilityUsed(side=plan.side, card=trashed[0].ref, was=kept[0])
            record(text.game, used, text)
        return [card.ref for card in trashed]

    def words(self, side: Side) -> str:
        shown = ", faceup" * self.revealing + " (unpreventable)" * (not self.preventable)
        return does(side, self.by, "trash", origin_words(self.subject) + shown)


@dataclass(frozen=True, slots=True)
class AddToHand(Moving[list[Card]]):
    """To its owner's hand."""

    subject: Subject

    async def resolve(self, text: "Text", plan: list[Card]) -> list[Ref]:
        cards = self.still_valid(text, plan)
        where = _from(cards)
        if moved := [movement.move(text.game, card, Zone.HAND) for card in cards]:
            hand = wording.zone_name(moved[0].owner, Zone.HAND)
            text.game.say(text.you, "adds ", moved, f"{where} to {hand}.", by=text)
        return [card.ref for card in moved]

    def words(self, side: Side) -> str:
        return f"add {origin_words(self.subject)} to {owners_zone(self.subject, Zone.HAND, side)}"


@dataclass(frozen=True, slots=True)
class AddToDeck(Moving[list[Card]]):
    subject: Subject
    top: bool = True

    async def resolve(self, text: "Text", plan: list[Card]) -> list[Ref]:
        cards = self.still_valid(text, plan)
        where = _from(cards, Zone.DECK)
        at_random = isinstance(self.subject, Target) and self.subject.at_random
        if not at_random:
            cards = await choose_order(text, text.you, "Put these in order, top card first.", cards)
        in_turn = cards[::-1] if self.top else cards
        if moved := [movement.move(text.game, card, Zone.DECK, top=self.top) for card in in_turn]:
            deck = f"the {self._end} of {wording.zone_name(moved[0].owner, Zone.DECK)}"
            in_no_order = sorted(moved, key=lambda card: (card.known, card.id))
            text.game.say(text.you, "adds ", in_no_order, f"{where} to {deck}.", by=text)
        if len(moved) > 1:  # Only whoever put them in order knows which is which.
            movement.mix(text.game, moved, list(Side) if at_random else [text.you.opponent])
        return [text.game.cards[card.ref.index].ref for card in moved]

    @property
    def _end(self) -> str:
        return "top" if self.top else "bottom"

    def words(self, side: Side) -> str:
        deck = owners_zone(self.subject, Zone.DECK, side)
        return f"put {origin_words(self.subject)} on the {self._end} of {deck}"


@dataclass(frozen=True, slots=True)
class ShuffleIn(Moving[list[Card]]):
    """Into their owner's deck. It is shuffled even if there are none, unless one was asked for."""

    subject: Subject

    async def resolve(self, text: "Text", plan: list[Card]) -> list[Ref]:
        game = text.game
        cards = self.still_valid(text, plan)
        if not cards and isinstance(self.subject, Target) and self.subject.count == 1:
            return []
        side = cards[0].owner if cards else owner_of(self.subject) or text.you
        where, deck = _from(cards, Zone.DECK), wording.zone_name(side, Zone.DECK)
        if moved := [movement.move(game, card, Zone.DECK) for card in cards]:
            game.say(side, "shuffles ", moved, f"{where} into {deck}.", by=text)
        else:
            game.say(side, f"shuffles {deck}.", by=text)
        movement.shuffle(game, side)
        return [game.cards[card.ref.index].ref for card in moved]

    def is_possible(self, text: "Text") -> bool:
        return True

    def is_complete(self, text: "Text") -> bool:
        """All of no cards can be shuffled in, if there is a deck to shuffle."""
        is_all = isinstance(self.subject, Filter) and not self.subject.name
        has_deck = len(text.game.player(text.you).deck) > 1
        return (is_all and has_deck) or Moving.is_complete(self, text)

    def words(self, side: Side) -> str:
        deck = wording.zone_name(owner_of(self.subject) or side, Zone.DECK)
        return f"shuffle {origin_words(self.subject)} into {deck}"


@dataclass(frozen=True, slots=True)
class Shuffle(Effect[None, None]):
    whose: Side

    async def resolve(self, text: "Text", plan: None) -> None:
        text.game.say(self.whose, f"shuffles {wording.zone_name(self.whose, Zone.DECK)}.", by=text)
        movement.shuffle(text.game, self.whose)

    def words(self, side: Side) -> str:
        return does(side, self.whose, "shuffle", wording.zone_name(self.whose, Zone.DECK))


@dataclass(frozen=True, slots=True)
class SetAside(Moving[list[Card]]):
    """CR 4.8.6. The ability that does this must move them on, unless they stay `with_this`."""

    subject: Subject
    faceup: bool = True
    with_this: bool = False

    async def resolve(self, text: "Text", plan: list[Card]) -> list[Ref]:
        cards = self.still_valid(text, plan)
        where = _from(cards)
        moved = [movement.move(text.game, c, Zone.SET_ASIDE, faceup=self.faceup) for c in cards]
        for card in moved if self.with_this else ():
            card.host, card.origin = text.ref, None
        if moved:
            text.game.say(text.you, "sets aside ", moved, where, ".", by=text)
        return [card.ref for card in moved]

    def words(self, side: Side) -> str:
        return f"set aside {origin_words(self.subject)}"


@dataclass(frozen=True, slots=True)
class RemoveFromGame(Moving[list[Card]]):
    subject: Subject

    async def resolve(self, text: "Text", plan: list[Card]) -> list[Ref]:
        cards = self.still_valid(text, plan)
        if moved := [movement.move(text.game, card, Zone.REMOVED, faceup=True) for card in cards]:
            text.game.say(text.you, "removes ", moved, " from the game.", by=text)
        return [card.ref for card in moved]

    def words(self, side: Side) -> str:
        return f"remove {origin_words(self.subject)} from the game"
