"""Effects that leave a lingering effect behind (CR 9.10)."""

from dataclasses import dataclass

from rezzed.engine import queries, wording
from rezzed.engine.abilities.ability import Ability
from rezzed.engine.abilities.static import Modifier
from rezzed.engine.amounts import Amount, Varying, X, value_of, words_for
from rezzed.engine.effects.effect import Effect, OnCards, Subject, subject_words
from rezzed.engine.filters import CHOSEN, ENCOUNTERED, THIS
from rezzed.engine.lingering import linger
from rezzed.engine.run.subroutines import CopiedSubroutine
from rezzed.engine.state.lingering import NO_ARGS, Args
from rezzed.engine.state.objects import Card, Ref
from rezzed.engine.terms import UNTIMED, Side, Span, Stat
from rezzed.engine.text import Text

# The amount that a lingering ability was given in its `Args`.
GIVEN = Varying(lambda text: text.args.amount or 0, X.words)


def _strength(amount: int) -> str:
    return f"{amount:+} strength".replace("-", "−")


def _duration(span: Span, lead: str = "for the rest of this") -> str:
    return "while this card is active" if span is Span.SOURCE else f"{lead} {span}"


class Lasting(Text):
    """The lingering abilities that belong to no one card."""

    id = "rules"
    strength_change = Modifier(Stat.STRENGTH, GIVEN, of=CHOSEN, dormant=True)
    copied_subroutine = CopiedSubroutine(dormant=True)


@dataclass(frozen=True, slots=True)
class Linger(Effect[None, None]):
    """Make one of this card's dormant abilities active for a while.

    `once`: it ends early, the first time that it applies (CR 9.6.13c)."""

    ability: Ability
    until: Span
    args: Args = NO_ARGS
    once: bool = False

    async def resolve(self, text: Text, plan: None) -> None:
        linger(text, self.ability, self.until, args=self.args, once=self.once)

    def words(self, side: Side) -> str:
        words = wording.uncapital(self.ability.describe(side))
        return words if self.once else f"{_duration(self.until)}, {words}"


@dataclass(frozen=True, slots=True)
class ChangeStrength(OnCards[list[Card]]):
    """It lasts for the current encounter at least (CR 3.9.5b-c, 3.4.4a)."""

    subject: Subject
    amount: Amount
    until: Span = Span.ENCOUNTER

    async def resolve(self, text: Text, plan: list[Card]) -> list[Ref]:
        game, amount = text.game, value_of(self.amount, text)
        cards = self.still_valid(text, plan)
        for card in cards:
            args = Args(card=card.ref, amount=amount)
            at_least = () if self.until in UNTIMED else (Span.ENCOUNTER,)
            linger(text, Lasting.strength_change, self.until, *at_least, args=args)
            if card.faceup:
                now = queries.stat(game, Stat.STRENGTH, card)
                game.say(None, card, f" is at strength {now}.")
        return [card.ref for card in cards]

    def is_possible(self, text: Text) -> bool:
        lasts = self.until in UNTIMED or text.game.structure(self.until) or text.game.encounter
        return bool(lasts) and OnCards.is_possible(self, text)

    def refusal(self, text: Text) -> str | None:
        needs_ice = self.subject is ENCOUNTERED and text.encountered is None  # CR 9.5.6c
        return "Only during an encounter." if needs_ice else None

    def words(self, side: Side) -> str:
        change = words_for(self.amount, _strength)
        if self.subject is THIS and self.until is Span.ENCOUNTER:
            return change
        return f"{subject_words(self.subject)} gets {change} {_duration(self.until, 'for this')}"


class Boost(ChangeStrength):
    """An icebreaker raises its own strength."""

    is_boost = True

    def __init__(self, amount: Amount, until: Span = Span.ENCOUNTER) -> None:
        super().__init__(THIS, amount, until)
