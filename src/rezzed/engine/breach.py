"""Breaching a server (CR 7.3 to 7.5)."""

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from rezzed.engine import movement, queries, randomness
from rezzed.engine.access import AccessCard, has_a_use_for, is_uneventful
from rezzed.engine.checkpoint import checkpoint
from rezzed.engine.choices import card_option, choose_cards
from rezzed.engine.decision import CORRECTED, Decision, Option, Topic
from rezzed.engine.effects.effect import Effect, does
from rezzed.engine.rules_cited import Rule
from rezzed.engine.state.facts import (
    AccessLimitSet,
    BreachBegins,
    BreachEnds,
    TurnedFaceup,
    WouldBreach,
)
from rezzed.engine.state.objects import ARCHIVES, HQ, RND, Card, Ref, Server
from rezzed.engine.state.structures import Breach
from rezzed.engine.terms import CORP, RUNNER, Act, Pick, Side, Zone
from rezzed.engine.timing import last_step, step

if TYPE_CHECKING:
    from rezzed.engine.game import Game
    from rezzed.engine.text import Text


@dataclass(frozen=True, slots=True)
class BreachServer(Effect[WouldBreach | None, None]):
    server: Server
    root: bool = True  # False: cards in the root can't be accessed.
    first: Ref | None = None  # A card of HQ that is accessed before any other.
    most: int | None = None  # So many cards in all, with no random access limit (CR 7.1.10).

    def foresee(self, text: "Text") -> WouldBreach | None:
        if queries.prohibition(text.game, queries.Purpose(Act.BREACH, RUNNER, server=self.server)):
            return None
        return WouldBreach(side=RUNNER, server=self.server)

    async def resolve(self, text: "Text", plan: WouldBreach | None) -> None:
        game = text.game
        if plan is None:
            return
        if game.breach is not None:
            game.delayed_breaches.append(partial(text.do, self))  # CR 7.3.8
        elif not (game.run and game.run.ended):  # CR 6.8.2c
            if not text.is_rule:
                game.say(RUNNER, f"breaches {plan.server.name}.", by=text, rule=Rule.BREACHING)
            breach = Breach(
                server=plan.server,
                root=self.root,
                from_bottom=plan.from_bottom,
                first=self.first,
                most=self.most,
            )
            await _breach(game, breach)
            while game.delayed_breaches:
                await game.delayed_breaches.pop(0)()

    def words(self, side: Side) -> str:
        return does(
            side, RUNNER, "breach", self.server.name + ", except its root" * (not self.root)
        )


async def _breach(game: "Game", breach: Breach) -> None:
    """CR 7.5"""
    server = breach.server
    breach.seen_in_root = [card.ref for card in queries.root_of(game, server)]
    game.begin(breach)
    # 1 and 3: the abilities that this triggers set the random access limit.
    await step(game, BreachBegins(side=RUNNER, server=server), lambda: not breach.ended)
    limit = breach.limit = breach.limit if breach.most is None else breach.most
    if game.active(AccessLimitSet) and not breach.ended:
        await step(game, AccessLimitSet(side=RUNNER, server=server))
    if server == ARCHIVES and not breach.ended:  # 2
        await _turn_archives_faceup(game)
    while not breach.ended and (card := await _choose_candidate(game, breach, limit)):  # 4, 6
        breach.passed_over.append(card.ref)  # CR 7.4.3
        breach.chosen += 1
        game.is_skimming = breach.skims and is_uneventful(game, card)
        await game.rules(RUNNER).do(AccessCard(card.ref))  # 5
        game.is_skimming = False
    await last_step(game, breach, BreachEnds(side=RUNNER, server=server))  # 7


async def _turn_archives_faceup(game: "Game") -> None:
    facedown = [card for card in game.zone(CORP, Zone.DISCARD) if not card.faceup]
    facedown.sort(key=lambda card: card.id)  # Which went in first stays secret (CR 4.4.2).
    for card in facedown:
        movement.turn_faceup(game, card)
    if facedown:
        game.say(RUNNER, "turns ", facedown, " faceup in Archives.", rule=Rule.ARCHIVES)
        turned = tuple(queries.last_known(game, card) for card in facedown)
        await step(game, TurnedFaceup(side=RUNNER, cards=turned))


def _eligible(game: "Game", breach: Breach, cards: list[Card]) -> list[Card]:
    """CR 7.4.2, 7.4.3"""
    return [
        card
        for card in cards
        if card.ref not in breach.passed_over
        and not queries.prohibition(game, queries.Purpose(Act.ACCESS, RUNNER, card, breach.server))
    ]


def _are_all_barred(game: "Game", breach: Breach) -> bool:
    """Whatever the cards are, so that saying so gives nothing away."""
    purpose = queries.Purpose(Act.ACCESS, RUNNER, server=breach.server)
    return queries.prohibition(game, purpose) is not None


def _is_scarce(breach: Breach) -> bool:
    """Not every candidate can be accessed."""
    return breach.most is not None or bool(breach.fewer)


def _allowance(breach: Breach, candidates: int) -> int:
    allowed = candidates if breach.most is None else min(candidates, breach.most)
    for least in sorted(breach.fewer, reverse=True):
        allowed -= allowed > least
    return allowed


async def _choose_candidate(game: "Game", breach: Breach, limit: int) -> Card | None:
    """The candidates are worked out afresh each time (CR 7.4)."""
    server = breach.server
    cards = queries.root_of(game, server) if breach.root else []
    if server == ARCHIVES:
        # By title, since the order of a pile could say which facedown card was which.
        cards += sorted(game.zone(CORP, Zone.DISCARD), key=lambda c: c.id if c.faceup else "~")
    cards = _eligible(game, breach, cards)
    options: list[Option[Card | None]] = [Option("card", "", c, card=c.ref) for c in cards]
    hidden: list[Card] = []
    if server in (HQ, RND) and breach.chosen_at_random < limit:  # CR 7.4.4
        hidden = _eligible(game, breach, game.zone(CORP, Zone.HAND if server == HQ else Zone.DECK))
    left = len(cards) + min(len(hidden), limit - breach.chosen_at_random)
    if _is_scarce(breach) and breach.chosen >= _allowance(breach, breach.chosen + left):
        return None
    if hidden:
        label = "A random card in HQ" if server == HQ else "The next card of R&D"
        options.append(Option("central", label, None, server=server))
    if not options:
        if not breach.passed_over and _are_all_barred(game, breach):
            game.say(RUNNER, f"can’t access any card in {server.name}.", rule=Rule.ACCESSING)
        return None
    picked = options[0] if len(options) == 1 else await _ask_which(game, breach, cards, options)
    if picked is CORRECTED:
        await checkpoint(game)
        return None if breach.ended else await _choose_candidate(game, breach, limit)
    if picked.value is not None:
        return picked.value
    breach.chosen_at_random += 1
    if server == RND:  # CR 7.4.7
        return hidden[-1 if breach.from_bottom else 0]
    first = game.find(breach.first)
    return first if first in hidden else await _pick_from_hq(game, hidden)


async def _ask_which(
    game: "Game", breach: Breach, cards: list[Card], options: list[Option[Card | None]]
) -> Option[Card | None]:
    """Cards that do nothing are taken first, unasked, unless the Runner could want otherwise."""
    dull = None if _is_scarce(breach) else next((c for c in cards if is_uneventful(game, c)), None)
    skim, routine = Option[Card | None]("skim", "Pass over all that do nothing", dull), None
    if dull and not breach.skims and has_a_use_for(game, dull):
        options = [*options, skim]
    elif dull:
        routine = (card_option(dull).key,)
    prompt = "Choose what to access next."
    (picked,) = await Decision(
        RUNNER, Topic.CANDIDATE, prompt, lambda: options, routine=routine, reopens=True
    )
    breach.skims |= picked is skim
    return picked


async def _pick_from_hq(game: "Game", cards: list[Card]) -> Card | None:
    """CR 7.3.4a-b"""
    if side := queries.chooser(game, Pick.HQ_ACCESS):
        prompt = "Choose the card that the Runner accesses."
        chosen = await choose_cards(game.rules(side), side, prompt, lambda: cards, 1, 1)
        return next(iter(chosen), None)
    return cards[randomness.below(game.state, len(cards))]
