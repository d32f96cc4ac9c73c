"""Corrections that run rules, with all their choices and triggers."""

from functools import partial
from typing import TYPE_CHECKING, ClassVar

from rezzed.engine import knowledge, movement, rez, scoring, wording
from rezzed.engine.checkpoint import checkpoint
from rezzed.engine.choices import choose_cards
from rezzed.engine.corrections.correction import Count, Plain, in_public, picked
from rezzed.engine.decision import Refused
from rezzed.engine.destinations import destinations
from rezzed.engine.effects.board import Install, Rez
from rezzed.engine.effects.damage import Damage
from rezzed.engine.effects.keywords import Sabotage
from rezzed.engine.install_terms import Quote, Terms
from rezzed.engine.psi import PsiGame
from rezzed.engine.run.ending import EndTheRun, jack_out
from rezzed.engine.state.objects import Card, Ref
from rezzed.engine.terms import CORP, RUNNER, CardType, DamageType, Ignoring, Side, Zone
from rezzed.engine.trace import Trace

if TYPE_CHECKING:
    from rezzed.engine.game import Game


class _Procedure(Plain, frozen=True):
    runs_rules: ClassVar[bool] = True

    def change(self, game: "Game", seat: Side) -> None:
        game.corrections.append(partial(self.run, game, seat))

    async def run(self, game: "Game", seat: Side) -> None:
        raise NotImplementedError


class _Paying(_Procedure, frozen=True):
    card: Ref
    free: bool
    verb: ClassVar[str]

    @property
    def ignoring(self) -> Ignoring:
        return Ignoring.ALL_COSTS if self.free else Ignoring.NOTHING

    def own_card(self, game: "Game", seat: Side) -> Card:
        card = picked(game, self.card)
        if card.owner is not seat or not knowledge.knows(seat, card):
            raise Refused(f"Only its owner can {self.verb} a card.")
        return card

    def request(self, game: "Game", seat: Side) -> str:
        return f"{self.verb} {in_public(game, picked(game, self.card))}{', for free' * self.free}."


class InstallCard(_Paying, frozen=True):
    verb: ClassVar[str] = "install"

    def check(self, game: "Game", seat: Side) -> None:
        card, text = self.own_card(game, seat), game.rules(seat)
        if card.installed or (card.zone is Zone.PLAY and card.host is None):
            raise Refused("That card is in play already.")
        terms = Terms(ignoring=self.ignoring)
        reasons = [Quote(text, card, place, terms).refusal() for place in destinations(text, card)]
        if None not in reasons:
            raise Refused(reasons[0] if reasons else "There is nowhere to install that card.")

    async def run(self, game: "Game", seat: Side) -> None:
        await game.rules(seat).do(Install(self.card, ignoring=self.ignoring))


class RezCard(_Paying, frozen=True):
    verb: ClassVar[str] = "rez"

    def check(self, game: "Game", seat: Side) -> None:
        card = self.own_card(game, seat)
        if reason := rez.refusal(game.rules(seat), card, Terms(ignoring=self.ignoring)):
            raise Refused(reason)

    async def run(self, game: "Game", seat: Side) -> None:
        await game.rules(seat).do(Rez(self.card, ignoring=self.ignoring))


class ClaimAgenda(_Procedure, frozen=True):
    """The Corp scores it, or the Runner steals it, with no requirement or cost."""

    card: Ref

    def check(self, game: "Game", seat: Side) -> None:
        card = picked(game, self.card)
        if not knowledge.knows(seat, card) or game.printed(card).type is not CardType.AGENDA:
            raise Refused("Pick an agenda that you can see.")
        if card.zone is Zone.SCORE:
            raise Refused("That agenda is in a score area already.")

    def is_their_own(self, game: "Game", seat: Side) -> bool:
        return seat is CORP and picked(game, self.card).controller is CORP

    def request(self, game: "Game", seat: Side) -> str:
        return f"{'score' if seat is CORP else 'steal'} {in_public(game, picked(game, self.card))}."

    async def run(self, game: "Game", seat: Side) -> None:
        if card := game.find(self.card):
            await (scoring.score if seat is CORP else scoring.steal)(game.rules(seat), card)
            await checkpoint(game)


class SearchDeck(_Procedure, frozen=True):
    def request(self, game: "Game", seat: Side) -> str:
        return f"search {wording.zone_name(seat, Zone.DECK)} for a card, and shuffle."

    async def run(self, game: "Game", seat: Side) -> None:
        def cards() -> list[Card]:
            return sorted(game.zone(seat, Zone.DECK), key=lambda card: card.id)

        prompt, text = "Choose a card to add to your hand.", game.rules(seat)
        found = await choose_cards(text, seat, prompt, cards, 0, 1, secret=True, shows_cards=True)
        for card in found:
            game.say(seat, "finds ", movement.move(game, card, Zone.HAND), ".")
        movement.shuffle(game, seat)


class TakeDamage(_Procedure, frozen=True):
    kind: DamageType
    amount: Count

    def is_their_own(self, game: "Game", seat: Side) -> bool:
        return seat is RUNNER

    def request(self, game: "Game", seat: Side) -> str:
        return f"{'take' if seat is RUNNER else 'do'} {self.amount} {self.kind} damage."

    async def run(self, game: "Game", seat: Side) -> None:
        await game.rules(seat).do(Damage(self.amount, self.kind))


class StartTrace(_Procedure, frozen=True):
    strength: Count

    def is_their_own(self, game: "Game", seat: Side) -> bool:
        return seat is CORP

    def request(self, game: "Game", seat: Side) -> str:
        return f"start a trace at strength {self.strength}."

    async def run(self, game: "Game", seat: Side) -> None:
        await game.rules(CORP).do(Trace(self.strength))


class PlayPsi(_Procedure, frozen=True):
    def is_their_own(self, game: "Game", seat: Side) -> bool:
        return seat is CORP

    def request(self, game: "Game", seat: Side) -> str:
        return "play a psi game."

    async def run(self, game: "Game", seat: Side) -> None:
        await game.rules(seat).do(PsiGame())


class StartSabotage(_Procedure, frozen=True):
    amount: Count

    def is_their_own(self, game: "Game", seat: Side) -> bool:
        return seat is CORP

    def request(self, game: "Game", seat: Side) -> str:
        return f"sabotage {self.amount}."

    async def run(self, game: "Game", seat: Side) -> None:
        await game.rules(RUNNER).do(Sabotage(self.amount))


class StopRun(_Procedure, frozen=True):
    jacking_out: bool

    def check(self, game: "Game", seat: Side) -> None:
        if game.run is None or game.run.ended:
            raise Refused("No run is under way.")
        if self.jacking_out and seat is not RUNNER:
            raise Refused("Only the Runner jacks out.")

    def is_their_own(self, game: "Game", seat: Side) -> bool:
        return seat is RUNNER

    def request(self, game: "Game", seat: Side) -> str:
        return "jack out." if self.jacking_out else "end the run."

    async def run(self, game: "Game", seat: Side) -> None:
        if self.jacking_out:
            jack_out(game.rules(RUNNER))
        else:
            await game.rules(seat).do(EndTheRun())
