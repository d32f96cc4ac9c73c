"""Core Set: Anarch."""

from rezzed.cards.vocabulary import (
    HOST,
    ICE,
    PROGRAM,
    REZZED,
    Boost,
    Break,
    CanHost,
    Clicks,
    Condition,
    Counter,
    Credits,
    Faction,
    Fetch,
    InstallOnlyOn,
    Modifier,
    Place,
    Program,
    Stat,
    Sub,
    Trash,
    for_each,
    has,
    interface,
    paid,
    when_your_turn_begins,
    whenever_true,
)


class Corroder(
    Program,
    title="Corroder",
    faction=Faction.ANARCH,
    printings=("01007", "25010", "31006"),
    subtypes=(Sub.ICEBREAKER, Sub.FRACTER),
    influence=2,
    cost=2,
    memory=1,
    strength=2,
):
    break_barrier = interface(Credits(1), Break(1, Sub.BARRIER))
    boost = paid(Credits(1), Boost(1))


class Djinn(
    Program,
    title="Djinn",
    faction=Faction.ANARCH,
    printings=("01009",),
    subtypes=(Sub.DAEMON,),
    influence=2,
    cost=2,
    memory=1,
):
    lamp = CanHost(PROGRAM & ~has(Sub.ICEBREAKER), memory=3, saves_memory=True)
    summon = paid((Clicks(1), Credits(1)), Fetch(PROGRAM & has(Sub.VIRUS)))


class Parasite(
    Program,
    title="Parasite",
    faction=Faction.ANARCH,
    printings=("01012", "29002"),
    subtypes=(Sub.VIRUS, Sub.TROJAN),
    influence=2,
    cost=2,
    memory=1,
):
    def host_is_spent(self) -> bool:
        return any(self.stat(Stat.STRENGTH, ice) <= 0 for ice in self.cards(HOST & REZZED))

    on_ice = InstallOnlyOn(REZZED & ICE)
    grow = when_your_turn_begins(Place(1, Counter.VIRUS))
    weaken = Modifier(Stat.STRENGTH, for_each(Counter.VIRUS, -1), of=HOST)
    devour = whenever_true(Condition("the host is rezzed with no strength left", host_is_spent))(
        Trash(HOST)
    )
