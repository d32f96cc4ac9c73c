"""Effects that leave a lingering effect behind (CR 9.10)."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

from rezzed.engine import queries, wording
from rezzed.engine.abilities.ability import Ability
from rezzed.engine.abilities.about_subroutines import GainSubroutines
from rezzed.engine.abilities.modifiers import Modifier
from rezzed.engine.abilities.resolving import Subroutine
from rezzed.engine.abilities.static import ChangeSubtypes
from rezzed.engine.amounts import Amount, Varying, X, value_of, words_for
from rezzed.engine.effects.effect import Effect, OnCards, Subject, subject_words
from rezzed.engine.filters import CHOSEN, ENCOUNTERED, THIS
from rezzed.engine.lingering import is_prolonged, linger
from rezzed.engine.rules_cited import Rule
from rezzed.engine.run.subroutines import CopiedSubroutine
from rezzed.engine.state.facts import WouldStrengthen
from rezzed.engine.state.lingering import NO_ARGS, Args
from rezzed.engine.state.objects import Card, Ref
from rezzed.engine.subtypes import Sub
from rezzed.engine.terms import RUNNER, UNTIMED, Side, Span, Stat
from rezzed.engine.text import Text
from rezzed.engine.windows.interrupt import adjusted

# The amount that a lingering ability was given in its `Args`.
GIVEN = Varying(lambda text: text.args.amount or 0, X.words)


def _strength(amount: int) -> str:
    return f"{amount:+} strength".replace("-", "−")


def _duration(span: Span, lead: str = "for the rest of this") -> str:
    return "while this card is active" if span is Span.SOURCE else f"{lead} {span}"


async def _before_strengthening(text: Text, card: Card) -> None:
    if card.owner is RUNNER:
        would = WouldStrengthen(side=text.you, was=queries.last_known(text.game, card))
        await adjusted(text, would, counted=True)


class _GivenSubtypes(ChangeSubtypes):
    def changes(self, text: Text, card: Card) -> Sequence[tuple[Sub, int]]:
        return [(each, 1) for each in text.args.subtypes] if self.reaches(text, card) else ()


class _GivenSubroutines(GainSubroutines):
    def subroutines(self, text: Text) -> Sequence[Subroutine]:
        return [cast(Subroutine, text.game.library.ability(id)) for id in text.args.abilities]


class Lasting(Text):
    """The lingering abilities that belong to no one card."""

    id = "rules"
    strength_change = Modifier(Stat.STRENGTH, GIVEN, of=CHOSEN, dormant=True)
    given_subtypes = _GivenSubtypes(CHOSEN, dormant=True)
    leading_subroutines = _GivenSubroutines(of=CHOSEN, before=True, dormant=True)
    copied_subroutine = CopiedSubroutine(dormant=True)
    allotted_clicks = Modifier(Stat.ALLOTTED_CLICKS, GIVEN, dormant=True)


@dataclass(frozen=True, slots=True)
class Linger(Effect[None, None]):
    """Make one of this card's dormant abilities active for a while.

    `once`: it ends early, the first time that it applies (CR 9.6.13c).
    `in_next`: it applies only during the next such timing structure to begin before then.
    The next turn is the opponent's.
    `before_next`: it ends early, as the next such structure begins.
    `before_your_turn`: it ends early, as your next turn formally begins (CR 5.6.1d).
    `through_your_turn`: it ends early, as your next turn ends."""

    ability: Ability
    until: Span
    args: Args = NO_ARGS
    once: bool = False
    in_next: Span | None = None
    before_next: Span | None = None
    before_your_turn: bool = False
    through_your_turn: bool = False

    async def resolve(self, text: Text, plan: None) -> None:
        if Stat.STRENGTH in self.ability.keys and (card := text.game.find(self.args.card)):
            await _before_strengthening(text, card)
        linger(
            text,
            self.ability,
            self.until,
            args=self.args,
            once=self.once,
            starts=self.in_next,
            stops=self.before_next,
            until_turn_of=text.you if self.before_your_turn or self.through_your_turn else None,
            outlasts_that_turn=self.through_your_turn,
        )

    def words(self, side: Side) -> str:
        words = wording.uncapital(self.ability.describe(side))
        your_turn = self.before_your_turn or self.through_your_turn
        says_when = self.once or self.in_next or self.before_next or your_turn
        return words if says_when else f"{_duration(self.until)}, {words}"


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
            if amount > 0:
                await _before_strengthening(text, card)
            args = Args(card=card.ref, amount=amount)
            at_least = () if self.until in UNTIMED else (Span.ENCOUNTER,)
            linger(text, Lasting.strength_change, self.until, *at_least, args=args)
            if card.faceup:
                now = queries.stat(game, Stat.STRENGTH, card)
                game.say(None, card, f" is at strength {now}.", rule=Rule.BOOSTING)
        return [card.ref for card in cards]

    def is_possible(self, text: Text) -> bool:
        lasts = self.until in UNTIMED or text.game.structure(self.until) or text.game.encounter
        is_kept = self.subject is THIS and is_prolonged(text.game, text.ref)
        return bool(lasts or is_kept) and OnCards.is_possible(self, text)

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


@dataclass(frozen=True, slots=True)
class GiveSubtypes(OnCards[list[Card]]):
    subject: Subject
    subtypes: tuple[Sub, ...]
    until: Span
    through_next: Span | None = None  # It ends early, as the next such structure ends.

    async def resolve(self, text: Text, plan: list[Card]) -> list[Ref]:
        game = text.game
        cards = self.still_valid(text, plan) if self.subtypes else []
        for card in cards:
            args = Args(card=card.ref, subtypes=self.subtypes)
            linger(text, Lasting.given_subtypes, self.until, args=args, through=self.through_next)
            where = queries.ice_whereabouts(game, card)
            game.say(text.you, "gives ", card, where, f" {self._names}.", by=text)
        return [card.ref for card in cards]

    @property
    def _names(self) -> str:
        names = wording.listed(each.word for each in self.subtypes)
        return f"the subtype{'s' * (len(self.subtypes) > 1)} {names}"

    def words(self, side: Side) -> str:
        return (
            f"give {subject_words(self.subject)} {self._names} {_duration(self.until, 'for this')}"
        )


@dataclass(frozen=True, slots=True)
class AllotClicks(Effect[None, None]):
    """More clicks, or fewer, for a player's next turn."""

    amount: int
    who: Side

    async def resolve(self, text: Text, plan: None) -> None:
        own, args = text.used_by(self.who), Args(amount=self.amount)
        linger(own, Lasting.allotted_clicks, Span.GAME, args=args, until_turn_of=self.who)
        text.game.say(self.who, f"will have {self.change} next turn.", by=text)

    @property
    def change(self) -> str:
        return f"{wording.clicks(abs(self.amount))} {'more' if self.amount > 0 else 'less'}"

    def words(self, side: Side) -> str:
        who = "you have" if side is self.who else f"the {self.who.word} has"
        return f"{who} {self.change} next turn"
