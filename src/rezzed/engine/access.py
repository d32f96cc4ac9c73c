"""Accessing a card (CR 7.1, 7.2)."""

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, cast

from rezzed.engine import costs, knowledge, paying, queries, scoring, wording
from rezzed.engine.abilities.ability import Ability
from rezzed.engine.abilities.conditional import Conditional
from rezzed.engine.abilities.paid import Paid, Timing
from rezzed.engine.abilities.static import Static
from rezzed.engine.checkpoint import checkpoint
from rezzed.engine.costs import Cost, Credits, Payment
from rezzed.engine.decision import CORRECTED, PASS, Decision, Option, Topic
from rezzed.engine.effects.cards import Trash
from rezzed.engine.effects.effect import Effect, OnCards, Subject, does, subject_words
from rezzed.engine.filters import ACCESSED
from rezzed.engine.queries import Purpose
from rezzed.engine.revealing import reveal
from rezzed.engine.rules_cited import Rule
from rezzed.engine.state.facts import Accessed, AccessEnds, WouldAccess
from rezzed.engine.state.objects import Card, Ref
from rezzed.engine.state.structures import Access
from rezzed.engine.terms import CORP, RUNNER, Act, CardType, Side, Stat, Zone
from rezzed.engine.timing import last_step, step
from rezzed.engine.windows.paid import Play, ability_options

if TYPE_CHECKING:
    from rezzed.engine.game import Game
    from rezzed.engine.text import Text


_STEAL, _LEAVE = "steal", "Don’t steal"


@dataclass(frozen=True, slots=True)
class AccessCard(OnCards[WouldAccess | None]):
    """Access one card."""

    subject: Subject

    def actor(self, text: "Text") -> Side:
        return RUNNER

    async def announce(self, text: "Text") -> WouldAccess | None:
        run = text.game.run
        cards = [] if run and run.ended else await self.targets(text)  # CR 6.8.2c
        return (
            WouldAccess(side=RUNNER, was=queries.last_known(text.game, cards[0])) if cards else None
        )

    async def resolve(self, text: "Text", plan: WouldAccess | None) -> list[Ref]:
        card = text.game.find(plan.was.ref) if plan else None
        if card is None or not await _pay_to(text, Act.ACCESS, card):
            return []
        await _access(text.game, card)
        return [card.ref]

    def words(self, side: Side) -> str:
        return does(side, RUNNER, "access", subject_words(self.subject))


def is_uneventful(game: "Game", card: Card) -> bool:
    """A faceup card in Archives that does nothing when accessed, so nobody needs to look."""
    return (
        card.zone is Zone.DISCARD
        and card.faceup
        and game.printed(card).type is not CardType.AGENDA
        and not any(_is_sprung(game, card, each) for each in game.index.abilities_of(card))
    )


def _is_sprung(game: "Game", card: Card, ability: Ability) -> bool:
    if not isinstance(ability, Conditional) or Accessed not in ability.keys:
        return False
    access = Accessed(side=RUNNER, card=card.ref, was=card)
    return ability.is_about_itself and ability.meets(ability.text(game, card), access)


def has_a_use_for(game: "Game", card: Card) -> bool:
    """Whether the Runner may be offered something to do with an uneventful card."""
    would = WouldAccess(side=RUNNER, was=queries.last_known(game, card))
    return any(
        text.you is RUNNER and cast(Conditional, ability).meets(text, would)
        for ability, text in game.active(WouldAccess)
    ) or any(
        Trash(ACCESSED) not in cast(Paid, ability).body.effects
        for ability, _ in game.active(Timing.ACCESS)
    )


async def _pay_to(text: "Text", act: Act, card: Card, *, agreed: bool = False) -> bool:
    """Whether the Runner may do this, and pays any additional cost (CR 1.16.10a)."""
    game = text.game
    purpose = Purpose(act, RUNNER, card, queries.server_of(game, card))
    if queries.prohibition(game, purpose):
        return False
    cost, _ = paying.price(text, purpose, None)
    if cost and agreed:
        game.say(RUNNER, f"chooses to {costs.deeds(cost, RUNNER)}.", rule=Rule.ADDITIONAL_COST)
        await paying.pay(text, purpose, cost)
    elif cost and not await paying.offer(
        text, purpose, cost, f"There is a cost to {act} this card."
    ):
        return False
    return game.find(card.ref) is not None


async def _access(game: "Game", card: Card) -> None:
    """CR 7.2"""
    knowledge.learn(game, card, RUNNER)
    if card.zone is not Zone.DECK:  # CR 7.1.2
        knowledge.learn(game, card, CORP)
    access = game.begin(Access(card=card.ref))
    if game.breach is not None:
        game.breach.accessed.append(card.ref)
    if game.run is not None:
        game.run.accesses += 1

    def goes_on() -> bool:
        return not access.ended and game.find(card.ref) is not None  # CR 7.1.7

    if not is_uneventful(game, card):
        where = "" if card.zone is Zone.SET_ASIDE else wording.whereabouts(card)
        game.say(RUNNER, "accesses ", card, where, ".", rule=Rule.ACCESSING)
    if card.zone is Zone.DECK and _must_be_revealed(game, card):
        reveal(game.rules(RUNNER), [card])
    was = queries.last_known(game, card)
    await step(game, Accessed(side=RUNNER, card=card.ref, was=was), goes_on)  # 1
    picked = CORRECTED
    while goes_on() and picked is CORRECTED:
        picked = await _mid_access_window(game, access, card)  # 2
    if goes_on() and game.printed(card).type is CardType.AGENDA and picked.label != _LEAVE:
        text = game.rules(RUNNER)
        if await _pay_to(text, Act.STEAL, card, agreed=picked.verb == _STEAL):  # 3
            await text.do(scoring.Steal(card))
    await last_step(game, access, AccessEnds(side=RUNNER, card=card.ref, was=was))  # 4


def _must_be_revealed(game: "Game", card: Card) -> bool:
    found = game.applying(queries.REVEALED_IN_RND, card)
    return any(cast(Static, ability).reaches(text, card) for ability, text in found)


def _ways_on(game: "Game", card: Card) -> list[Play]:
    """Any cost to steal is put here: a question of its own would give away an agenda in R&D."""
    text, purpose = (
        game.rules(RUNNER),
        Purpose(Act.STEAL, RUNNER, card, queries.server_of(game, card)),
    )
    if game.printed(card).type is not CardType.AGENDA:
        return [Option(PASS, "Continue", None)]
    if barred := queries.prohibition(game, purpose):
        return [Option(_STEAL, "Steal", None, refusal=barred), Option(PASS, "Continue", None)]
    if not (cost := paying.price(text, purpose, None)[0]):
        return [Option(PASS, "Steal", None)]
    refusal = paying.shortfall(text, purpose, cost)
    return [
        Option(_STEAL, "Steal", None, cost=costs.words(cost, RUNNER), refusal=refusal),
        Option(PASS, _LEAVE, None),
    ]


def _progress(game: "Game", card: Card) -> str:
    breach = game.breach
    if breach is None or breach.limit < 2 or card.zone not in (Zone.HAND, Zone.DECK):
        return ""
    return f" ({breach.chosen_at_random} of up to {breach.limit})" * bool(breach.chosen_at_random)


async def _mid_access_window(game: "Game", access: Access, card: Card) -> Play:
    """CR 9.2.10. The Runner is asked even with nothing to do, so as to see the card."""

    def options() -> list[Play]:
        basic, abilities = _basic_trash(game, card), ability_options(game, RUNNER, Timing.ACCESS)
        offered = [*basic, *abilities, *_ways_on(game, card)]
        if required := _required(game, access, card, basic, abilities):
            for option in offered:
                if option not in required:
                    option.refusal = option.refusal or "You must trash it."
        return offered

    dull = is_uneventful(game, card) and sum(each.refusal is None for each in options()) == 1
    (picked,) = await Decision(
        RUNNER,
        Topic.ACCESS,
        f"You are accessing this card{_progress(game, card)}.",
        options,
        source=card.ref,
        routine=(PASS,) if dull or game.is_skimming else None,
        reopens=True,
    )
    if picked.value is not None:
        await picked.value()
        await checkpoint(game)
    return picked


def _required(
    game: "Game", access: Access, card: Card, basic: list[Play], abilities: list[Play]
) -> list[Play]:
    """The options of which the Runner must use one (CR 7.1.5c-d)."""
    if not access.must_pay and not access.must_trash:
        return []
    purpose = Purpose(Act.TRASH, RUNNER, card, queries.server_of(game, card))
    if queries.additional_costs(game, purpose):  # CR 9.12.3e
        return []
    ways = [option for option in basic if option.refusal is None]
    if access.must_trash and not (access.must_pay and ways):
        trashers = {
            (f"use:{ability.name}", text.ref)
            for ability, text in game.active(Timing.ACCESS)
            if Trash(ACCESSED) in cast(Paid, ability).body.effects
        }
        ways += [o for o in abilities if o.refusal is None and (o.verb, o.card) in trashers]
    return ways


@dataclass(frozen=True, slots=True)
class MustTrash(Effect[None, None]):
    """The Runner must trash the accessed card if they can: in any way, or by its trash cost."""

    in_any_way: bool

    async def resolve(self, text: "Text", plan: None) -> None:
        if access := text.game.access:
            access.must_trash |= self.in_any_way
            access.must_pay |= not self.in_any_way

    def words(self, side: Side) -> str:
        how = "trash it in any way" if self.in_any_way else "pay its trash cost"
        return f"{'you have' if side is RUNNER else 'the Runner has'} to {how}, if possible"


def _basic_trash(game: "Game", card: Card) -> list[Play]:
    """CR 7.1.5"""
    if game.printed(card).trash_cost is None or card.zone is Zone.DISCARD:
        return []
    text = game.rules(RUNNER)
    purpose = Purpose(Act.TRASH, RUNNER, card, queries.server_of(game, card))
    cost, _ = paying.price(text, purpose, queries.stat(game, Stat.TRASH_COST, card))
    return [
        Option(
            "trash",
            "Trash",
            partial(_pay_and_trash, text, purpose, cost, card.ref),
            cost=costs.words(cost, RUNNER),
            refusal=queries.prohibition(game, purpose) or paying.shortfall(text, purpose, cost),
        )
    ]


async def _pay_and_trash(text: "Text", purpose: Purpose, cost: list[Cost], card: Ref) -> None:
    await paying.pay(text, purpose, cost)
    # Said afterwards, as the Corp may not know the card while the Runner picks the credits.
    text.game.say(
        RUNNER, f"pays the trash cost, {costs.words(cost, RUNNER)}.", rule=Rule.TRASH_COST
    )
    await text.do(Trash(card))


@dataclass(frozen=True, slots=True)
class ItsTrashCost(Payment):
    """The accessed card's, as the cost of a mid-access ability."""

    @staticmethod
    def _due(text: "Text") -> tuple[Credits, Purpose] | None:
        game, card = text.game, text.game.find(text.accessed)
        if card is None or game.printed(card).trash_cost is None or card.zone is Zone.DISCARD:
            return None
        purpose = Purpose(Act.TRASH, RUNNER, card, queries.server_of(game, card))
        return Credits(queries.stat(game, Stat.TRASH_COST, card)), purpose

    def shortfall(self, text: "Text", purpose: Purpose) -> str | None:
        due = self._due(text)
        return due[0].shortfall(text, due[1]) if due else "It has no trash cost to pay."

    async def pay(self, text: "Text", purpose: Purpose) -> None:
        if due := self._due(text):
            await due[0].pay(text, due[1])

    def words(self, side: Side) -> str:
        return "its trash cost"
