"""Effects that use the subroutines of other ice: copying them, or resolving one."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from rezzed.engine.choices import choose_one
from rezzed.engine.costs import Costs, as_tuple, deeds
from rezzed.engine.decision import Option
from rezzed.engine.effects.effect import Effect, OnCards, Subject, subject_words
from rezzed.engine.effects.lasting import Lasting
from rezzed.engine.lingering import linger
from rezzed.engine.rules_cited import Rule
from rezzed.engine.run.encounter import ResolveSubroutine
from rezzed.engine.run.subroutines import IceSubroutine, printed_subroutines, subroutines
from rezzed.engine.state.lingering import Args
from rezzed.engine.state.objects import Card, Ref
from rezzed.engine.terms import CORP, Side, Span

if TYPE_CHECKING:
    from rezzed.engine.text import Text


@dataclass(frozen=True, slots=True)
class CopySubroutines(OnCards[list[Card]]):
    """This ice gains those cards' printed subroutines, where the Corp chooses (CR 9.8.2c)."""

    subject: Subject
    until: Span

    async def resolve(self, text: "Text", plan: list[Card]) -> list[Ref]:
        game, ice = text.game, text.game.find(text.ref)
        cards = self.still_valid(text, plan)
        for card in cards:
            for ability in printed_subroutines(game, card) if ice else ():
                assert ice is not None
                words = ability.describe(CORP)
                existing = subroutines(game, ice)
                at, ids = await _choose_place(text, existing, words), tuple(s.id for s in existing)
                args = Args(card=ice.ref, name=ability.id, after=ids[:at], before=ids[at:])
                linger(text, Lasting.copied_subroutine, self.until, args=args)
                game.say(None, ice, f" gains “[subroutine] {words}”", rule=Rule.SUBROUTINES)
        return [card.ref for card in cards]

    def words(self, side: Side) -> str:
        return f"this gains the subroutines of {subject_words(self.subject)} for this {self.until}"


async def _choose_place(text: "Text", existing: list[IceSubroutine], words: str) -> int:
    """How many go ahead of the new one. Either side of one just like it is the same place."""
    options = [Option("place:0", "First", 0)]
    for number, each in enumerate(existing, 1):
        if each.words == words:
            options.pop()
        options.append(Option(f"place:{number}", f"After {number}: “{each.words}”", number))
    return await choose_one(text, CORP, f"Where does “{words}” go?", options)


@dataclass(frozen=True, slots=True)
class DoubleSubroutines(Effect[None, None]):
    """The encountered ice's, for this encounter (CR 9.8.2a)."""

    async def resolve(self, text: "Text", plan: None) -> None:
        if ice := text.game.find(text.encountered):
            existing = subroutines(text.game, ice)
            ids = tuple(each.id for each in existing)
            for at, each in enumerate(existing, 1):
                args = Args(card=ice.ref, name=each.ability.id, after=ids[:at], before=ids[at:])
                linger(text, Lasting.copied_subroutine, Span.ENCOUNTER, args=args)
            text.game.say(None, ice, " has each of its subroutines twice.", by=text)

    def words(self, side: Side) -> str:
        return "the ice has each subroutine twice in a row, for that encounter"


@dataclass(frozen=True, slots=True)
class BorrowSubroutines(OnCards[list[Card]]):
    """This ice gains all that other ice has now, in order, before its own (CR 9.8.3a)."""

    subject: Subject
    until: Span

    async def resolve(self, text: "Text", plan: list[Card]) -> list[Ref]:
        cards = self.still_valid(text, plan)
        for card in cards:
            if ids := tuple(each.ability.id for each in subroutines(text.game, card)):
                args = Args(card=text.ref, abilities=ids)
                linger(text, Lasting.leading_subroutines, self.until, args=args)
                text.game.say(
                    None,
                    text.record,
                    " gains the subroutines of ",
                    card,
                    ".",
                    rule=Rule.SUBROUTINES,
                )
        return [card.ref for card in cards]

    def words(self, side: Side) -> str:
        whose = subject_words(self.subject)
        return f"this gains the subroutines of {whose}, ahead of its own, for this {self.until}"


@dataclass(frozen=True, slots=True)
class ResolveSubroutineOf(OnCards[list[Card]]):
    """It resolves as that ice's own. A `cost` is offered once the subroutine is chosen."""

    subject: Subject
    cost: Costs = ()

    def allows(self, text: "Text", card: Card) -> bool:
        return bool(subroutines(text.game, card))

    async def resolve(self, text: "Text", plan: list[Card]) -> list[Ref]:
        cards = self.still_valid(text, plan)
        for ice in cards:
            distinct = {each.words: each for each in subroutines(text.game, ice)}
            options = [Option(f"resolve:{s.id}", words, s) for words, s in distinct.items()]
            chosen = await choose_one(text, text.you, "Choose a subroutine to resolve.", options)
            if not self.cost or await text.may_pay(self.cost, f"Resolve “{chosen.words}”?"):
                await text.do(ResolveSubroutine(ice, chosen))
        return [ice.ref for ice in cards]

    def words(self, side: Side) -> str:
        pay = f"you may {deeds(as_tuple(self.cost), side)} to " if self.cost else ""
        return f"{pay}fire any one subroutine of {subject_words(self.subject)}"
