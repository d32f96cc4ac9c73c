"""Magnum Opus: NBN."""

from rezzed.cards.vocabulary import (
    INSTALLED,
    RUNNER,
    AddToDeck,
    Condition,
    Counter,
    Faction,
    Gain,
    Ice,
    If,
    Lose,
    Memory,
    Place,
    Reveal,
    Span,
    Sub,
    Subroutine,
    Target,
    facts,
    top_of_deck,
    when_encountered,
)


class SlotMachine(
    Ice,
    title="Slot Machine",
    faction=Faction.NBN,
    printings=("23045", "28004"),
    subtypes=(Sub.CODE_GATE,),
    influence=1,
    cost=3,
    strength=5,
):
    alike = Memory(int, until=Span.ENCOUNTER)

    @when_encountered
    async def spin(self, event: facts.EncounterBegins) -> None:
        """When encountered: the stack’s top card goes to its bottom, and its next 3 are shown."""
        await self.do(AddToDeck(top_of_deck(RUNNER, 1), top=False), by=RUNNER)
        shown = await self.do(Reveal(top_of_deck(RUNNER, 3)))
        types = [self.printed_on(card).type for card in shown]
        self.alike = max(map(types.count, types), default=0)

    def has_a_pair(self) -> bool:
        return (self.alike or 0) >= 2

    def has_a_triple(self) -> bool:
        return (self.alike or 0) >= 3

    drain = Subroutine(Lose(3, RUNNER))
    pair = Subroutine(
        If(Condition("at least two of the shown cards were of one type", has_a_pair), Gain(3))
    )
    jackpot = Subroutine(
        If(
            Condition("three shown cards were of one type", has_a_triple),
            Place(3, Counter.ADVANCEMENT, Target(1, INSTALLED)),
        )
    )
