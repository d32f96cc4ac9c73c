"""Red Sand: Haas-Bioroid."""

from rezzed.cards.vocabulary import (
    ICE,
    IN_GRIP,
    REZZED,
    THIS,
    BorrowSubroutines,
    EndTheRun,
    Faction,
    GiveSubtypes,
    Ice,
    ShuffleIn,
    Span,
    Sub,
    Subroutine,
    Target,
    Unless,
    facts,
    when_encountered,
)


class Loki(
    Ice,
    title="Loki",
    faction=Faction.HAAS_BIOROID,
    printings=("12069",),
    subtypes=(Sub.BIOROID,),
    unique=True,
    influence=5,
    cost=6,
    strength=3,
):
    @when_encountered
    async def mimic(self, event: facts.EncounterBegins) -> None:
        """When encountered: pick a different rezzed ice. Until the run ends, this has its subtypes
        too, and its subroutines ahead of this card’s own."""
        for ice in await self.choose(Target(1, ~THIS & REZZED & ICE)):
            subtypes = GiveSubtypes(THIS, self.subtypes(ice), Span.RUN)
            # Subroutines first, as how many that ice has can depend on this one's subtypes.
            await self.do(BorrowSubroutines(ice, Span.RUN), subtypes)

    demand = Subroutine(Unless(EndTheRun(), ShuffleIn(IN_GRIP)))
