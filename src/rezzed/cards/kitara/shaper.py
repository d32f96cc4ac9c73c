"""Kitara: Shaper."""

from rezzed.cards.vocabulary import (
    A_REMOTE,
    ANY_NUMBER,
    CHOSEN,
    CORP,
    ENCOUNTERED,
    FIRST_SUBROUTINE,
    HARDWARE,
    HOST,
    HOSTED,
    ICE,
    ICEBREAKER,
    IN_A_ROOT,
    IN_GRIP,
    IN_HEAP,
    INSTALLED,
    LAST_SUBROUTINE,
    PROGRAM,
    RESOURCE,
    RND,
    THIS,
    AccessMore,
    Act,
    AddToDeck,
    AddToHand,
    Args,
    Boost,
    Break,
    CanHost,
    ChangeStrength,
    Clicks,
    Condition,
    Counter,
    Credits,
    CreditSource,
    Event,
    Faction,
    Forbid,
    Gain,
    GainClicks,
    GiveSubtypes,
    Hardware,
    Host,
    Hosted,
    Ignoring,
    Install,
    KeepsStrength,
    Linger,
    Order,
    Place,
    PlayAbility,
    Program,
    Purpose,
    RemoveFromGame,
    Resource,
    Run,
    RunnerIdentity,
    Search,
    ShuffleIn,
    Span,
    Sub,
    Target,
    Trash,
    Zone,
    encountering,
    facts,
    has,
    in_server,
    installable,
    instead_of_breach,
    interface,
    memory,
    paid,
    search_and_install,
    there_is,
    this_turn,
    to_use,
    when,
    when_a_run_succeeds_on,
    when_installed,
    when_that_run_ends,
    when_you_breach,
    when_you_encounter_ice,
    when_your_turn_ends,
)


class Kongamato(
    Resource,
    title="Kongamato",
    faction=Faction.SHAPER,
    printings=("21027",),
    subtypes=(Sub.VIRTUAL,),
    influence=1,
    cost=1,
):
    break_first = paid(Trash(THIS), Break(1, which=FIRST_SUBROUTINE))


class Gbahali(
    Resource,
    title="Gbahali",
    faction=Faction.SHAPER,
    printings=("21047",),
    subtypes=(Sub.VIRTUAL,),
    influence=1,
    cost=2,
):
    break_last = paid(Trash(THIS), Break(1, which=LAST_SUBROUTINE))


class Engolo(
    Program,
    title="Engolo",
    faction=Faction.SHAPER,
    printings=("21108",),
    subtypes=(Sub.ICEBREAKER, Sub.DECODER),
    influence=4,
    cost=5,
    memory=2,
    strength=2,
):
    recode = when_you_encounter_ice(
        GiveSubtypes(ENCOUNTERED, (Sub.CODE_GATE,), Span.ENCOUNTER),
        cost=Credits(2),
        once_per=Span.TURN,
    )
    break_code_gate = interface(Credits(1), Break(1, Sub.CODE_GATE))
    boost = paid(Credits(2), Boost(4))


class BecauseICan(
    Event,
    title="Because I Can",
    faction=Faction.SHAPER,
    printings=("21066",),
    subtypes=(Sub.RUN,),
    influence=1,
    cost=0,
):
    async def scatter(self, event: facts.WouldBreach) -> None:
        """If it succeeds, you may skip the breach to have that server’s whole root shuffled into
        R&D."""
        await self.do(ShuffleIn(IN_A_ROOT & in_server(event.server) & ~ICE), by=CORP)

    prank = instead_of_breach(scatter, optional=True)
    run = PlayAbility(Run(A_REMOTE, if_successful=prank))


class Compile(
    Event,
    title="Compile",
    faction=Faction.SHAPER,
    printings=("21088",),
    subtypes=(Sub.RUN,),
    influence=3,
    cost=2,
):
    put_back = when_that_run_ends(
        AddToDeck(CHOSEN, top=False),
        only_if=there_is(CHOSEN),
        order=Order.INTERACTIVE,
        says="As the run ends, the program that Compile installed goes under the stack.",
    )

    @when_you_encounter_ice(
        first_each=Span.RUN, dormant=True, optional=True, order=Order.INTERACTIVE
    )
    async def build(self, event: facts.EncounterBegins) -> None:
        """At your first encounter, you may find a program in the heap, or in the stack (which is
        then shuffled), and install it for free. If it stays installed until the run ends, it then
        goes under the stack."""
        wanted = PROGRAM & installable(Ignoring.ALL_COSTS)
        zones = {"Stack": Zone.DECK}
        if self.cards(wanted & IN_HEAP):
            zones["Heap"] = Zone.DISCARD
        found = await self.do(Search(wanted, zone=await self.choose_among("Search where?", zones)))
        for program in await self.do(Install(found, ignoring=Ignoring.ALL_COSTS)):
            await self.do(Linger(self.put_back, Span.RUN, Args(card=program)))

    run = PlayAbility(Run(during=[build]))


class Cyberdelia(
    Hardware,
    title="Cyberdelia",
    faction=Faction.SHAPER,
    printings=("21006",),
    subtypes=(Sub.CHIP,),
    influence=3,
    cost=3,
):
    extra_memory = memory(1)
    payout = when(facts.FullyBroken, phrase="When you break all of an ice’s subroutines")(
        Gain(1), first_each=Span.TURN, order=Order.FIRST
    )


class FlameOut(
    Hardware,
    title="Flame-out",
    faction=Faction.SHAPER,
    printings=("21109",),
    subtypes=(Sub.MOD,),
    unique=True,
    influence=3,
    cost=2,
):
    def was_drawn_on(self) -> bool:
        spent = self.facts(facts.CreditsSpent)
        return any(card.ref == self.ref for each in spent for card in each.from_cards)

    bay = CanHost(PROGRAM, 1)
    load = when_installed(Place(9, Counter.CREDIT), order=Order.SILENT)
    spend = CreditSource(
        to_use(HOSTED & PROGRAM), says="They can pay only for that program’s abilities."
    )
    burn_out = when(facts.TurnEnds, provided=Condition("you spent any", was_drawn_on))(
        Trash(HOSTED & PROGRAM),
        order=Order.INTERACTIVE,
        says="If you spend any, the program on this is trashed as that turn ends.",
    )


class KabonesaWu(
    RunnerIdentity,
    title="Kabonesa Wu: Netspace Thrillseeker",
    faction=Faction.SHAPER,
    printings=("21025",),
    subtypes=(Sub.G_MOD,),
    minimum_deck_size=45,
    influence_limit=15,
    link=1,
    memory_limit=4,
):
    burn_out = when_your_turn_ends(
        RemoveFromGame(CHOSEN),
        dormant=True,
        only_if=there_is(CHOSEN),
        order=Order.INTERACTIVE,
        says="As your turn ends, the program that Kabonesa Wu installed is removed from the game.",
    )

    @paid(Clicks(1))
    async def improvise(self) -> None:
        """Find a non-virus program in the stack, shuffle, and install it for 1[credit] less. If it
        stays installed until your turn ends, it is then removed from the game."""
        for program in await search_and_install(self, ~has(Sub.VIRUS) & PROGRAM, discount=1):
            await self.do(this_turn(self.burn_out, program))


class Laamb(
    Program,
    title="Laamb",
    faction=Faction.SHAPER,
    printings=("21086",),
    subtypes=(Sub.ICEBREAKER, Sub.FRACTER),
    influence=2,
    cost=4,
    memory=2,
    strength=2,
):
    recode = when_you_encounter_ice(
        GiveSubtypes(ENCOUNTERED, (Sub.BARRIER,), Span.ENCOUNTER),
        cost=Credits(2),
        once_per=Span.TURN,
    )
    break_barrier = interface(Credits(2), Break(ANY_NUMBER, Sub.BARRIER))
    boost = paid(Credits(3), Boost(6))


class Marathon(
    Event,
    title="Marathon",
    faction=Faction.SHAPER,
    printings=("21046",),
    subtypes=(Sub.RUN,),
    influence=5,
    cost=1,
):
    def on_that_server(self, purpose: Purpose) -> bool:
        return purpose.server == self.args.server

    no_return = Forbid(
        Act.RUN, on_that_server, dormant=True, says="You can’t run that server again this turn."
    )

    # First, so that no other ability of the run's end can begin a run there.
    @when_that_run_ends(order=Order.FIRST)
    async def finish(self, event: facts.RunEnds) -> None:
        """That server is closed to you for this turn. If the run succeeded, gain [click]."""
        await self.do(Linger(self.no_return, Span.TURN, Args(server=self.args.server)))
        if event.successful:
            await self.do(GainClicks(1))

    @PlayAbility
    async def run(self) -> None:
        """Run a remote server. Afterwards, if that succeeded, you gain [click] and this card
        returns to the grip. Either way, you can’t run the same server again this turn."""
        if await self.do(Run(A_REMOTE, during=[self.finish])):
            await self.do(AddToHand(THIS))


class Nyashia(
    Program,
    title="Nyashia",
    faction=Faction.SHAPER,
    printings=("21067",),
    influence=3,
    cost=2,
    memory=1,
):
    load = when_installed(Place(3, Counter.POWER), order=Order.SILENT)
    dig = when_you_breach(RND)(AccessMore(1), cost=Hosted(Counter.POWER))


class Reclaim(
    Resource,
    title="Reclaim",
    faction=Faction.SHAPER,
    printings=("21107",),
    influence=2,
    cost=0,
):
    reusable = (PROGRAM | HARDWARE | (RESOURCE & has(Sub.VIRTUAL))).called(
        "program, hardware or virtual resource"
    )

    salvage = paid(
        (Clicks(1), Trash(THIS), Trash(Target(1, IN_GRIP))), Install(Target(1, reusable & IN_HEAP))
    )


class Takobi(
    Program,
    title="Takobi",
    faction=Faction.SHAPER,
    printings=("21026",),
    unique=True,
    influence=3,
    cost=2,
    memory=1,
):
    power_up = when(facts.FullyBroken, phrase="When you break all of an ice’s subroutines")(
        Place(1, Counter.POWER), optional=True, order=Order.FIRST
    )
    sharpen = paid(
        Hosted(Counter.POWER, 2),
        ChangeStrength(Target(1, INSTALLED & ~has(Sub.AI) & ICEBREAKER), 3),
        only_if=encountering(),
    )


class Upya(
    Program,
    title="Upya",
    faction=Faction.SHAPER,
    printings=("21007",),
    influence=3,
    cost=0,
    memory=1,
):
    power_up = when_a_run_succeeds_on(RND)(Place(1, Counter.POWER), optional=True)
    hurry = paid((Clicks(1), Hosted(Counter.POWER, 3)), GainClicks(2), once_per=Span.TURN)


class Gebrselassie(
    Hardware,
    title="Gebrselassie",
    faction=Faction.SHAPER,
    printings=("21087",),
    subtypes=(Sub.MOD,),
    unique=True,
    influence=4,
    cost=1,
):
    attach = paid(Clicks(1), Host(THIS, on=Target(1, INSTALLED & ~has(Sub.AI) & ICEBREAKER)))
    endure = KeepsStrength(HOST, Span.TURN)
