"""Effects that show cards: looking, revealing, searching and arranging (CR 1.21, 8.3, 8.7)."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from rezzed.engine import knowledge, movement, queries, wording
from rezzed.engine.choices import Target, choose_cards, choose_order, one_of_each_name
from rezzed.engine.effects.cards import AddToHand
from rezzed.engine.effects.effect import Effect, OnCards, Subject, subject_words
from rezzed.engine.filters import ANY_CARD, UNREZZED, Filter
from rezzed.engine.history import record
from rezzed.engine.queries import Purpose
from rezzed.engine.revealing import look, reveal
from rezzed.engine.state.facts import Exposed, Searched, WouldExpose
from rezzed.engine.state.objects import Card, Ref
from rezzed.engine.terms import Act, Side, Zone

if TYPE_CHECKING:
    from rezzed.engine.text import Text


@dataclass(frozen=True, slots=True)
class Look(OnCards[list[Card]]):
    subject: Subject

    async def resolve(self, text: "Text", plan: list[Card]) -> list[Ref]:
        return [card.ref for card in look(text, self.still_valid(text, plan))]

    def words(self, side: Side) -> str:
        return f"look at {subject_words(self.subject)}"


@dataclass(frozen=True, slots=True)
class Reveal(OnCards[list[Card]]):
    subject: Subject

    async def resolve(self, text: "Text", plan: list[Card]) -> list[Ref]:
        return [card.ref for card in reveal(text, self.still_valid(text, plan))]

    def words(self, side: Side) -> str:
        return f"reveal {subject_words(self.subject)}"


@dataclass(frozen=True, slots=True)
class Expose(OnCards[WouldExpose | None]):
    """CR 1.21.4"""

    subject: Subject

    def allows(self, text: "Text", card: Card) -> bool:
        purpose = Purpose(Act.EXPOSE, text.you, card, card.server)
        return UNREZZED.test(text, card) and not queries.prohibition(text.game, purpose)

    async def announce(self, text: "Text") -> WouldExpose | None:
        cards = tuple(queries.last_known(text.game, card) for card in await self.targets(text))
        return WouldExpose(side=text.you, cards=cards) if cards else None

    async def resolve(self, text: "Text", plan: WouldExpose | None) -> list[Ref]:
        game = text.game
        cards = self.still_valid(text, plan.cards if plan else ())
        for card in cards:
            knowledge.publish(game, [card])
            game.say(text.you, "exposes ", card, queries.ice_whereabouts(game, card), ".", by=text)
            was = queries.last_known(game, card)
            record(game, Exposed(side=text.you, card=card.ref, was=was), text)
        return [card.ref for card in cards]

    def words(self, side: Side) -> str:
        return f"expose {subject_words(self.subject)}"


@dataclass(frozen=True, slots=True)
class Search(Effect[None, list[Ref]]):
    """A deck is shuffled afterwards. What is found is set aside, for the next instruction."""

    what: Filter = ANY_CARD
    count: int = 1
    different_names: bool = False
    also: Filter | None = None  # One more card, of another kind.
    zone: Zone = Zone.DECK
    up_to: bool = False

    async def _find(self, text: "Text", besides: list[Card]) -> list[Card]:
        def matches() -> list[Card]:
            pile = text.game.zone(text.you, self.zone)
            cards = [card for card in pile if card not in besides and self.what.test(text, card)]
            cards = [card for card in cards if not queries.is_stuck(text.game, card)]
            cards.sort(key=lambda card: card.id)  # Not in the deck's order.
            return one_of_each_name(cards) if self.different_names else cards

        may_fail = self.zone is Zone.DECK and self.what is not ANY_CARD  # CR 8.7.2d-e
        least = 0 if may_fail or self.up_to else self.count
        prompt = wording.sentence(replace(self, also=None).words(text.you))
        return await choose_cards(
            text, text.you, prompt, matches, least, self.count, secret=True, shows_cards=True
        )

    async def resolve(self, text: "Text", plan: None) -> list[Ref]:
        game, side = text.game, text.you
        found = await self._find(text, [])
        if self.also is not None:
            found += await Search(self.also)._find(text, found)
        is_deck = self.zone is Zone.DECK
        for card in found if is_deck else ():
            knowledge.lose_track(card, side.opponent)  # CR 4.2.3a
        found = [movement.move(game, card, Zone.SET_ASIDE) for card in found]
        game.found += [card.ref for card in found]
        if is_deck:
            movement.shuffle(game, side)  # CR 8.7.3
        finds = f"searches {wording.zone_name(side, self.zone)}{',' if is_deck else ' and'} finds "
        game.say(side, finds, found or "nothing", " and shuffles." if is_deck else ".", by=text)
        record(game, Searched(side=side, zone=self.zone), text)
        return [card.ref for card in found]

    def words(self, side: Side) -> str:
        deck = wording.zone_name(side, self.zone)
        what = Target(self.count, self.what, self.up_to, different_names=self.different_names)
        also = f" and {Target(1, self.also).words()}" if self.also else ""
        return f"search {deck} for {what.words()}{also}"


@dataclass(frozen=True, slots=True)
class Fetch(Effect[None, list[Ref]]):
    """Search your deck for a card, reveal it and add it to your hand (CR 9.11.4d)."""

    what: Filter
    also: Filter | None = None

    async def resolve(self, text: "Text", plan: None) -> list[Ref]:
        found = await text.do(Search(self.what, also=self.also))
        await text.do(Reveal(found))
        return await text.do(AddToHand(found))

    def words(self, side: Side) -> str:
        hand = wording.zone_name(side, Zone.HAND)
        search, it = Search(self.what, also=self.also).words(side), "them" if self.also else "it"
        return f"{search}, shuffle, show {it} and put {it} in {hand}"


@dataclass(frozen=True, slots=True)
class Arrange(OnCards[list[Card]]):
    """Look at cards of a deck and put them back in any order (CR 8.3.3)."""

    subject: Subject

    def allows(self, text: "Text", card: Card) -> bool:
        return card.zone is Zone.DECK

    async def resolve(self, text: "Text", plan: list[Card]) -> list[Ref]:
        game, side = text.game, text.you
        cards = self.still_valid(text, plan)
        if len(cards) < 2:  # CR 8.3.1a
            look(text, [card for card in cards if not knowledge.knows(side, card)])
            return [card.ref for card in cards]
        knowledge.learn_together(game, cards, side)
        deck = game.player(cards[0].owner).deck
        ordered = await choose_order(text, side, "Put these in order, top card first.", cards)
        slots = sorted(deck.index(card.ref.index) for card in ordered)
        for slot, card in zip(slots, ordered, strict=True):
            deck[slot] = card.ref.index
        movement.mix(game, ordered, [side.opponent])
        game.say(side, f"arranges {len(cards)} cards{wording.whereabouts(cards[0])}.", by=text)
        return [game.cards[card.ref.index].ref for card in ordered]

    def words(self, side: Side) -> str:
        return f"look at {subject_words(self.subject)} and reorder them"
