"""Honor and Profit: Jinteki."""

from rezzed.cards.vocabulary import (
    CORP,
    GIVEN,
    IN_GRIP,
    RND,
    RUN_ON_THIS_SERVER,
    Act,
    Args,
    Arrange,
    BreachServer,
    Credits,
    Damage,
    DamageType,
    Faction,
    Forbid,
    GainSubroutines,
    Ice,
    Instead,
    Linger,
    Span,
    Sub,
    Subroutine,
    Unless,
    Upgrade,
    facts,
    of_kind,
    top_of_deck,
    when,
    when_encountered,
    yours,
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


class Inazuma(
    Ice,
    title="Inazuma",
    faction=Faction.JINTEKI,
    printings=("05016",),
    subtypes=(Sub.CODE_GATE,),
    influence=2,
    cost=3,
    strength=5,
):
    no_breaking = Forbid(
        Act.BREAK, dormant=True, says="In this run’s next encounter, nothing can be broken."
    )
    no_leaving = Forbid(
        Act.JACK_OUT, dormant=True, says="No jacking out of this run before its next encounter."
    )
    daze = Subroutine(Linger(no_breaking, Span.RUN, in_next=Span.ENCOUNTER))
    pull = Subroutine(Linger(no_leaving, Span.RUN, before_next=Span.ENCOUNTER))


class Shiro(
    Ice,
    title="Shiro",
    faction=Faction.JINTEKI,
    printings=("05019",),
    subtypes=(Sub.CODE_GATE,),
    influence=4,
    cost=6,
    strength=5,
):
    sort = Subroutine(Arrange(top_of_deck(CORP, 3)))
    lure = Subroutine(Unless(BreachServer(RND, root=False), Credits(1), payer=CORP))


class ToriHanzo(
    Upgrade,
    title="Tori Hanzō",
    faction=Faction.JINTEKI,
    printings=("05022",),
    subtypes=(Sub.SYSOP,),
    unique=True,
    influence=4,
    cost=3,
    trash_cost=2,
):
    deepen = when(facts.WouldDamage, yours, of_kind(DamageType.NET), first_each=Span.RUN)(
        Instead(Damage(1, DamageType.CORE)),
        cost=Credits(2),
        provided=RUN_ON_THIS_SERVER,
        says="In each run on this server, you may pay 2[credit] to turn your first lot of net "
        "damage into 1 core damage.",
    )
