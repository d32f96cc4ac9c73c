"""Vantage Point: Criminal."""

from rezzed.cards.vocabulary import (
    A_PROTECTED_SERVER,
    ARCHIVES,
    CORP,
    HQ,
    ICE,
    INSTALLED,
    RESOURCE,
    REZZED,
    RND,
    TAGGED,
    THIS,
    UNTAGGED,
    AccessMore,
    Act,
    AdditionalCost,
    ChangeAttackedServer,
    Clicks,
    Credits,
    Derez,
    Draw,
    Either,
    Event,
    Faction,
    Gain,
    Hardware,
    If,
    Modifier,
    Order,
    PlayAbility,
    Program,
    RemoveFromGame,
    RemoveTags,
    Resource,
    Run,
    RunnerIdentity,
    Span,
    Stat,
    Sub,
    Tag,
    TakeBadPublicity,
    Target,
    Together,
    Trash,
    Unless,
    about,
    accesses_more,
    facts,
    for_each,
    has_happened,
    memory,
    on_server,
    only,
    paid,
    protecting,
    stealth,
    was_successful,
    when,
    when_installed,
    when_you_breach,
    when_your_action_phase_ends,
)


class VirtualIntelligencePI(
    RunnerIdentity,
    title="Virtual Intelligence, P.I.: “You Can Call Me Vic”",
    faction=Faction.CRIMINAL,
    printings=("36009",),
    subtypes=(Sub.DIGITAL,),
    minimum_deck_size=45,
    influence_limit=15,
    link=0,
    memory_limit=4,
):
    lie_low = paid((Clicks(1), Credits(1)), Together(Draw(1), RemoveTags(1)), once_per=Span.TURN)


class Kompromat(
    Event,
    title="Kompromat",
    faction=Faction.CRIMINAL,
    printings=("36010",),
    subtypes=(Sub.RUN,),
    influence=4,
    cost=2,
):
    @when(facts.RunEnds, was_successful, dormant=True, order=Order.INTERACTIVE)
    async def blackmail(self, event: facts.RunEnds) -> None:
        """After that run, if it succeeded: the Corp either derezzes 1 of that server’s ice or takes
        1 bad publicity."""
        derez = Derez(Target(1, REZZED & ICE & protecting(event.server)))
        await self.do(Unless(TakeBadPublicity(1), derez, payer=CORP))

    run = PlayAbility(
        Run(A_PROTECTED_SERVER, during=[blackmail]),
        RemoveFromGame(THIS),
        says="Run a server that has ice. If it succeeds, then as it ends the Corp either derezzes "
        "1 of that server’s ice or takes 1 bad publicity. However the run goes, this then leaves "
        "the game.",
    )


class SellOut(
    Event,
    title="Sell Out",
    faction=Faction.CRIMINAL,
    printings=("36011",),
    influence=1,
    cost=1,
):
    betray = AdditionalCost(Act.PLAY, Trash(Target(1, INSTALLED & RESOURCE)))
    cash_in = PlayAbility(Together(Gain(4), Draw(2)))


class Tailgate(
    Event,
    title="Tailgate",
    faction=Faction.CRIMINAL,
    printings=("36012",),
    subtypes=(Sub.RUN,),
    influence=2,
    cost=3,
):
    discount = Modifier(
        Stat.PLAY_COST,
        for_each(ICE & protecting(HQ), -1),
        says="Costs 1[credit] less per ice on HQ.",
    )
    dig = accesses_more(2)
    run = PlayAbility(Run(only(HQ), if_successful=dig))


class BorrowedGoods(
    Hardware,
    title="Borrowed Goods",
    faction=Faction.CRIMINAL,
    printings=("36013",),
    subtypes=(Sub.CHIP,),
    influence=1,
    cost=0,
):
    extra_memory = memory(1)
    traced = when_installed(
        If(UNTAGGED, Tag(1)), says="When you install this: take 1 tag, if you aren’t yet tagged."
    )


class Rotary(
    Hardware,
    title="Rotary",
    faction=Faction.CRIMINAL,
    printings=("36014",),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=3,
    cost=3,
):
    extra_memory = memory(1)
    dial = when_you_breach(HQ, RND)(AccessMore(1), cost=Tag(1))
    seize = paid((Clicks(1), Credits(2)), Trash(THIS), used_by=CORP, only_if=TAGGED)


class Baker(
    Program,
    title="Baker",
    faction=Faction.CRIMINAL,
    printings=("36015",),
    influence=3,
    cost=3,
    memory=1,
):
    @when(facts.WouldApproachServer, on_server(ARCHIVES), cost=stealth(1), dormant=True)
    async def reroute(self, event: facts.WouldApproachServer) -> None:
        """As you are about to approach Archives itself: for 1[credit] from a stealth card, you may
        make it a run on HQ or R&D, past that server’s ice."""
        await self.do(ChangeAttackedServer(await self.choose_server([HQ, RND])))

    run = paid(Clicks(1), Run(only(ARCHIVES), during=[reroute]), once_per=Span.TURN)


class UnderdomeIrregulars(
    Resource,
    title="Underdome Irregulars",
    faction=Faction.CRIMINAL,
    printings=("36016",),
    subtypes=(Sub.CONNECTION,),
    influence=2,
    cost=1,
):
    report = when_your_action_phase_ends(
        If(
            has_happened("any ice was rezzed during this turn", facts.Rezzed, about(ICE)),
            Either(Draw(2), RemoveTags(1)),
            Trash(THIS),
        ),
        says="As your action phase ends: choose between drawing 2 cards and removing 1 tag, "
        "provided that the Corp has rezzed ice this turn. Otherwise, trash this.",
    )
