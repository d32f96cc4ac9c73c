"""What every effect can do."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar, cast

from rezzed.engine import knowledge, queries, wording
from rezzed.engine.choices import Target, choose_target
from rezzed.engine.filters import THIS, Filter, by_face, openly
from rezzed.engine.queries import Purpose
from rezzed.engine.revealing import reveal
from rezzed.engine.state.facts import Would, WouldAffectCards
from rezzed.engine.state.objects import Card, Ref
from rezzed.engine.terms import Side, Zone

if TYPE_CHECKING:
    from rezzed.engine.text import Text

Plan = TypeVar("Plan")
Outcome = TypeVar("Outcome")


class Effect(Generic[Plan, Outcome]):
    """A value that does nothing until it is passed to `do`."""

    __slots__ = ()
    is_boost: ClassVar[bool] = False
    is_a_break: ClassVar[bool] = False
    is_in_credits: ClassVar[bool] = False

    async def announce(self, text: "Text") -> Plan:
        """Choose targets (CR 1.15.2). A plan that is a `Would` can be interrupted or replaced."""
        return cast(Plan, self.foresee(text))

    def foresee(self, text: "Text") -> Would | None:
        """What it is expected to do, where that needs no choice."""
        return None

    async def resolve(self, text: "Text", plan: Plan) -> Outcome:
        raise NotImplementedError

    def takes_out_of_play(self, text: "Text", plan: Plan) -> Sequence[Card]:
        """The cards that resolving it would uninstall, if they are installed."""
        return ()

    def unresolved(self) -> Outcome:
        """The outcome if it was prevented or replaced."""
        return cast(Outcome, None)

    def is_possible(self, text: "Text") -> bool:
        """False only if both players can see that it would do nothing."""
        return True

    def is_complete(self, text: "Text") -> bool:
        """Whether all of it can be done, as a cost or a "must" requires."""
        return self.is_possible(text)

    def is_secret(self, text: "Text") -> bool:
        """Whether `is_complete` depends on cards that the opponent can't see."""
        return False

    def most_x(self, text: "Text", purpose: Purpose) -> int | None:
        """As a cost with an X in it, the highest that could be paid."""
        return None

    def demanded_by(self, card: Ref) -> Self:
        """As that card's additional cost, which the rules charge."""
        return self

    def joined_to(self, other: object) -> "Effect[Any, Any] | None":
        """As a cost: it and another as one, if they are of a kind (CR 1.16.10b)."""
        return None

    def refusal(self, text: "Text") -> str | None:
        """Why a paid ability with this effect can't be used now (CR 9.5.6)."""
        return None

    def futility(self, text: "Text") -> str | None:
        """Why a paid ability with only this effect can't be."""
        return None

    def words(self, side: Side) -> str:
        """In lower case, with no full stop, as said to the player who controls it."""
        raise NotImplementedError


def does(reader: Side, actor: Side | None, verb: str, rest: str) -> str:
    """Reads "gain 1" to the player who does it, and "the Runner gains 1" to the other."""
    if actor is None or actor is reader:
        return f"{verb} {rest}".strip()
    ending = "es" if verb.endswith(("sh", "ch", "ss")) else "s"
    return f"the {actor.word} {verb}{ending} {rest}".strip()


# Chosen cards, every card that matches, or cards that are already known.
Subject = Target | Filter | Ref | Sequence[Ref]


def subject_words(subject: Subject) -> str:
    if isinstance(subject, Target):
        return subject.words()
    if isinstance(subject, Filter):
        return subject.name or f"every {subject.words()}"
    return "that card" if isinstance(subject, Ref) or len(subject) == 1 else "those cards"


def origin_words(subject: Subject) -> str:
    """For cards that are leaving where they are."""
    if isinstance(subject, Target):
        return replace(subject, among=subject.among.as_origin()).words()
    return subject_words(subject.as_origin() if isinstance(subject, Filter) else subject)


def owner_of(subject: Subject) -> Side | None:
    among = subject.among if isinstance(subject, Target) else subject
    return among.owner if isinstance(among, Filter) else None


def owners_zone(subject: Subject, zone: Zone, reader: Side) -> str:
    owner = reader if subject is THIS else owner_of(subject)
    return wording.zone_name(owner, zone) if owner else f"its owner’s {zone}"


_NOT_SPARED = openly(lambda text, card: card.ref not in text.spared)


class OnCards(Effect[Plan, list[Ref]]):
    """An effect on cards. Its outcome is the objects that they are afterwards."""

    __slots__ = ()
    subject: Subject
    relocates: ClassVar[bool] = False

    def actor(self, text: "Text") -> Side:
        return text.you

    def allows(self, text: "Text", card: Card) -> bool:
        """Whether the effect could act on this card at all (CR 1.15.2b)."""
        return True

    def allows_by_face(self) -> bool:
        """Whether `allows` looks at a card's face."""
        return False

    def _reaches(self, text: "Text", card: Card) -> bool:
        return self.allows(text, card) and not (
            self.relocates and queries.is_stuck(text.game, card)
        )

    def _filter(self, among: Filter) -> Filter:
        return among & (by_face if self.allows_by_face() else openly)(self._reaches) & _NOT_SPARED

    def candidates(self, text: "Text") -> list[Card]:
        subject = self.subject
        if isinstance(subject, Target | Filter):
            among = subject.among if isinstance(subject, Target) else subject
            reached = (card for card in among.cards(text) if self._reaches(text, card))
            return [card for card in reached if _NOT_SPARED.test(text, card)]
        cards = text.game.existing([subject] if isinstance(subject, Ref) else subject)
        return [card for card in cards if self._reaches(text, card)]

    async def targets(self, text: "Text") -> list[Card]:
        subject = self.subject
        if not isinstance(subject, Target):
            return self.candidates(text)
        side = self.actor(text)
        target = replace(subject, among=self._filter(subject.among))
        words = self.words(side)
        if words.startswith(("the ", "this ")):  # It isn't worded as an order.
            them = "it" if subject.count == 1 else "them"
            words = f"choose {subject.words()}: {words.replace(subject.words(), them)}"
        return await choose_target(text, side, target, words)

    async def announce(self, text: "Text") -> Plan:
        return cast(Plan, await self.targets(text))

    def still_valid(self, text: "Text", cards: Sequence[Card]) -> list[Card]:
        """CR 1.15.3"""
        current = text.game.existing(card.ref for card in cards)
        return [card for card in current if self._reaches(text, card)]

    def unresolved(self) -> list[Ref]:
        return []

    def is_secret(self, text: "Text") -> bool:
        among = self.subject.among if isinstance(self.subject, Target) else self.subject
        if not isinstance(among, Filter):
            return False
        watcher = self.actor(text).opponent
        return bool(among.unseen(text, watcher)) and self._filter(among).is_secret(text, watcher)

    def is_possible(self, text: "Text") -> bool:
        return self.is_secret(text) or bool(self.candidates(text))

    def is_complete(self, text: "Text") -> bool:
        return len(self.candidates(text)) >= self.needed

    @property
    def needed(self) -> int:
        return self.subject.least if isinstance(self.subject, Target) else 1


class Moving(OnCards[Plan]):
    """It takes its cards from where they are, so as a cost it uses them up."""

    __slots__ = ()
    relocates = True

    def takes_out_of_play(self, text: "Text", plan: Plan) -> Sequence[Card]:
        cards = plan.cards if isinstance(plan, WouldAffectCards) else plan
        return self.still_valid(text, cast("Sequence[Card] | None", cards) or ())

    async def targets(self, text: "Text") -> list[Card]:
        """A hidden card is revealed, if it qualifies only by its face (CR 4.1.2a)."""
        cards = await OnCards.targets(self, text)
        if isinstance(self.subject, Target):
            among = self.subject.among
            hidden = [card for card in cards if knowledge.is_concealed(text.game, card)]
            reveal(text, [card for card in hidden if among.blind(text, card) is None])
        return cards
