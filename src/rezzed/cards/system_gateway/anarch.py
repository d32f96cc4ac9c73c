"""System Gateway: Anarch."""

from rezzed.cards.vocabulary import (
    ACCESSED,
    CORP,
    ENCOUNTERED,
    HOST,
    ICE,
    IN_GRIP,
    PROGRAM,
    THIS,
    Boost,
    Break,
    ChangeStrength,
    Clicks,
    Counter,
    Credits,
    Draw,
    Either,
    Event,
    Faction,
    Gain,
    Hardware,
    Hosted,
    InstallOnlyOn,
    Order,
    Place,
    PlayAbility,
    Program,
    Resource,
    RunnerIdentity,
    Span,
    Sub,
    Target,
    Together,
    Trash,
    about,
    facts,
    for_each,
    has,
    interface,
    memory,
    paid,
    when,
    when_a_run_succeeds_on_a_central,
    when_installed_and_each_turn,
    while_accessing_it,
    yours,
)


class Loup(
    RunnerIdentity,
    title="René “Loup” Arcemont: Party Animal",
    faction=Faction.ANARCH,
    printings=("30001",),
    subtypes=(Sub.G_MOD,),
    minimum_deck_size=40,
    influence_limit=15,
    link=0,
    memory_limit=4,
):
    reward = when(
        facts.Trashed, yours, while_accessing_it, phrase="When you trash a card while accessing it"
    )(Together(Gain(1), Draw(1)), first_each=Span.TURN)


class WildcatStrike(
    Event,
    title="Wildcat Strike",
    faction=Faction.ANARCH,
    printings=("30002",),
    influence=1,
    cost=2,
):
    demand = PlayAbility(Either(Gain(6), Draw(4), chooser=CORP))


class Carnivore(
    Hardware,
    title="Carnivore",
    faction=Faction.ANARCH,
    printings=("30003",),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=3,
    cost=4,
):
    extra_memory = memory(1)
    devour = paid(Trash(Target(2, IN_GRIP)), Trash(ACCESSED), access=True, once_per=Span.TURN)


class Botulus(
    Program,
    title="Botulus",
    faction=Faction.ANARCH,
    printings=("30004",),
    subtypes=(Sub.VIRUS, Sub.TROJAN),
    influence=3,
    cost=2,
    memory=1,
):
    on_ice = InstallOnlyOn(ICE)
    grow = when_installed_and_each_turn(Place(1, Counter.VIRUS), order=Order.SILENT)
    break_host = paid(Hosted(Counter.VIRUS), Break(1, HOST))


class Buzzsaw(
    Program,
    title="Buzzsaw",
    faction=Faction.ANARCH,
    printings=("30005",),
    subtypes=(Sub.ICEBREAKER, Sub.DECODER),
    influence=1,
    cost=4,
    memory=1,
    strength=3,
):
    break_code_gate = interface(Credits(1), Break(2, Sub.CODE_GATE))
    boost = paid(Credits(3), Boost(1))


class Cleaver(
    Program,
    title="Cleaver",
    faction=Faction.ANARCH,
    printings=("30006",),
    subtypes=(Sub.ICEBREAKER, Sub.FRACTER),
    influence=2,
    cost=3,
    memory=1,
    strength=3,
):
    break_barrier = interface(Credits(1), Break(2, Sub.BARRIER))
    boost = paid(Credits(2), Boost(1))


class Fermenter(
    Program,
    title="Fermenter",
    faction=Faction.ANARCH,
    printings=("30007",),
    subtypes=(Sub.VIRUS,),
    influence=2,
    cost=1,
    memory=1,
):
    grow = when_installed_and_each_turn(Place(1, Counter.VIRUS), order=Order.SILENT)
    cash_out = paid((Clicks(1), Trash(THIS)), Gain(for_each(Counter.VIRUS, 2)))


class Leech(
    Program,
    title="Leech",
    faction=Faction.ANARCH,
    printings=("30008",),
    subtypes=(Sub.VIRUS,),
    influence=1,
    cost=1,
    memory=1,
):
    feed = when_a_run_succeeds_on_a_central(Place(1, Counter.VIRUS), order=Order.SILENT)
    weaken = paid(Hosted(Counter.VIRUS), ChangeStrength(ENCOUNTERED, -1))


class Cookbook(
    Resource,
    title="Cookbook",
    faction=Faction.ANARCH,
    printings=("30009",),
    subtypes=(Sub.VIRTUAL,),
    unique=True,
    influence=3,
    cost=1,
):
    def matters_for_a_trojan(self, event: facts.Installed) -> Order:
        """One may act on its counters as it is installed."""
        return Order.NORMAL if self.matches(event.was, has(Sub.TROJAN)) else Order.SILENT

    @when(
        facts.Installed,
        yours,
        about(PROGRAM & has(Sub.VIRUS)),
        optional=True,
        order=matters_for_a_trojan,
    )
    async def season(self, event: facts.Installed) -> None:
        """When you install a virus program: you may give that program 1 virus counter."""
        await self.do(Place(1, Counter.VIRUS, event.card))
