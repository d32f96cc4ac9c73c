"""Honor and Profit: Jinteki."""

from rezzed.cards.vocabulary import (
    GIVEN,
    IN_GRIP,
    Args,
    Damage,
    DamageType,
    Faction,
    GainSubroutines,
    Ice,
    Linger,
    Span,
    Sub,
    Subroutine,
    facts,
    when_encountered,
)


class Komainu(
    Ice,
    title="Komainu",
    faction=Faction.JINTEKI,
    printings=("05017",),
    subtypes=(Sub.SENTRY, Sub.AP),
    influence=4,
    cost=5,
    strength=1,
):
    bite = Subroutine(Damage(1, DamageType.NET), dormant=True)
    teeth = GainSubroutines(bite, times=GIVEN, dormant=True)

    @when_encountered
    async def count_the_grip(self, event: facts.EncounterBegins) -> None:
        """When encountered: until the run ends, this gains one “[subroutine] 1 net damage” for
        each card now in the grip."""
        await self.do(Linger(self.teeth, Span.RUN, Args(amount=len(self.cards(IN_GRIP)))))
