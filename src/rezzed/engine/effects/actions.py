"""Effects on a player's actions (CR 5.2, 5.4.3)."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, cast

from rezzed.engine import wording
from rezzed.engine.abilities.paid import Paid, Timing
from rezzed.engine.action import ActionPhaseEnded
from rezzed.engine.basic_actions import basic_options
from rezzed.engine.checkpoint import checkpoint
from rezzed.engine.choices import choose_one
from rezzed.engine.decision import CORRECTED, Decision, Option, Topic, pass_option
from rezzed.engine.effects.effect import Effect, OnCards, Subject, subject_words
from rezzed.engine.log import Tone
from rezzed.engine.state.objects import Card, Ref
from rezzed.engine.terms import Side
from rezzed.engine.windows.paid import Play

if TYPE_CHECKING:
    from rezzed.engine.text import Text


def _can_act(text: "Text") -> bool:
    """CR 5.2.4, 5.4.3d"""
    turn = text.game.turn
    return turn is not None and turn.side is text.you and turn.is_action_phase


@dataclass(frozen=True, slots=True)
class EndActionPhase(Effect[None, None]):
    async def resolve(self, text: "Text", plan: None) -> None:
        if _can_act(text):
            text.game.say(text.you, "can take no more actions this turn.", by=text)
            raise ActionPhaseEnded

    def words(self, side: Side) -> str:
        return "you take no more actions this turn"


@dataclass(frozen=True, slots=True)
class TakeAdditionalTurn(Effect[None, None]):
    """Straight after this one, which must be yours."""

    async def resolve(self, text: "Text", plan: None) -> None:
        if self.is_possible(text):
            text.game.state.additional_turns += 1
            text.game.say(text.you, "will take an extra turn.", by=text, tone=Tone.NOTABLE)

    def is_possible(self, text: "Text") -> bool:
        return text.game.active_side is text.you

    def words(self, side: Side) -> str:
        return "you get an extra turn once this one is over"


@dataclass(frozen=True, slots=True)
class MayTakeAction(Effect[None, None]):
    """Take an action outside an action window, for one click less, or have `otherwise`."""

    other_than: Collection[str] = ()
    otherwise: Effect[Any, Any] | None = None

    def _actions(self, text: "Text") -> list[Play]:
        game, side = text.game, text.you
        named = [(option.verb.partition(":")[0], option) for option in basic_options(game, side)]
        named += [
            (ability.action_name(own), ability.option(own, partial(ability.use, own)))
            for bound, own in game.active(Timing.ACTION)
            if (ability := cast(Paid, bound)).user(own) is side
        ]
        for name, option in named:
            if name in self.other_than:
                option.refusal = "It must be a different action."
        return [option for _, option in named]

    async def resolve(self, text: "Text", plan: None) -> None:
        game, otherwise = text.game, self.otherwise
        if not _can_act(text):
            if otherwise is not None:
                await text.may(otherwise)
            return
        rest = [cast(Play, pass_option("Do nothing"))]
        if otherwise is not None:
            label = f"{wording.capital(otherwise.words(text.you))} instead"
            rest.insert(0, Option("instead", label, partial(text.do, otherwise)))
        prompt = wording.sentence(self.words(text.you))
        picked = CORRECTED
        while picked is CORRECTED:
            game.click_discount = 1
            (picked,) = await Decision(
                text.you, Topic.ACTION, prompt, lambda: self._actions(text) + rest, source=text.ref
            )
            if picked is CORRECTED:
                game.click_discount = 0
                await checkpoint(game)
        if picked in rest:
            game.click_discount = 0
        if picked.value is not None:
            await picked.value()

    def words(self, side: Side) -> str:
        kind = "a different" if self.other_than else "another"
        return f"you may take {kind} action, for [click] less than it shows"


@dataclass(frozen=True, slots=True)
class ResolveActionOf(OnCards[list[Card]]):
    """A card's [click] ability, without its cost. It isn't an action."""

    subject: Subject

    @staticmethod
    def _actions(text: "Text", card: Card) -> list[Paid]:
        found = (each for each in text.game.index.abilities_of(card) if isinstance(each, Paid))
        return [each for each in found if each.timing is Timing.ACTION]

    def allows(self, text: "Text", card: Card) -> bool:
        return bool(self._actions(text, card))

    async def resolve(self, text: "Text", plan: list[Card]) -> list[Ref]:
        cards = self.still_valid(text, plan)
        for card in cards:
            actions = self._actions(text, card)
            options = [Option(f"use:{a.name}", a.effect_words(text.you), a) for a in actions]
            ability = await choose_one(text, text.you, "Choose which to resolve.", options)
            await ability.body.resolve(ability.text(text.game, card))
        return [card.ref for card in cards]

    def words(self, side: Side) -> str:
        return f"resolve the [click] ability of {subject_words(self.subject)}, for free"
