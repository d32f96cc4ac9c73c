"""Red Sand: Shaper."""

from rezzed.cards.vocabulary import (
    ANY_NUMBER,
    CHOSEN,
    CORP,
    HARDWARE,
    HOST,
    HOSTED,
    ICE,
    ICEBREAKER,
    IN_GRIP,
    INSTALLED,
    PROGRAM,
    RESOURCE,
    RUNNER,
    THIS,
    UNREZZED,
    Args,
    Boost,
    Break,
    ChangeSubtypes,
    Clicks,
    Condition,
    Credits,
    DamageType,
    Draw,
    Event,
    Faction,
    GainAbilities,
    Hardware,
    Host,
    If,
    Ignoring,
    Install,
    InstallOnlyOn,
    KeepsStrength,
    Linger,
    LoseClicks,
    Modifier,
    Order,
    PlayAbility,
    Prevent,
    Program,
    ReduceTo,
    Resource,
    Reveal,
    Run,
    Shuffle,
    Span,
    Stat,
    Sub,
    SwapIce,
    Target,
    Trash,
    about,
    by,
    current,
    facts,
    for_each,
    has,
    in_that_encounter,
    interface,
    memory,
    of_kind,
    one_of,
    paid,
    per,
    top_of_deck,
    when,
    when_installed,
    when_that_run_ends,
    when_this_fully_breaks,
    when_you_encounter_ice,
    yours,
)


class Inversificator(
    Program,
    title="Inversificator",
    faction=Faction.SHAPER,
    printings=("12048",),
    subtypes=(Sub.ICEBREAKER, Sub.DECODER),
    influence=3,
    cost=6,
    memory=1,
    strength=2,
):
    def after_breaking_it_alone(self, event: facts.IcePassed) -> bool:
        breaks = in_that_encounter(self, event, facts.FullyBroken)
        return any(each.breaker == self.ref for each in breaks)

    @when(facts.IcePassed, after_breaking_it_alone, first_each=Span.TURN)
    async def invert(self, event: facts.IcePassed) -> None:
        """Each turn, on first passing ice whose every subroutine this just broke: you may have that
        ice trade places with any other."""
        others = (INSTALLED & ICE & ~one_of(event.card)).called("ice", "to swap it with")
        for other in await self.choose(Target(1, others, up_to=True)):
            await self.do(SwapIce([event.card, other]))

    break_code_gate = interface(Credits(1), Break(1, Sub.CODE_GATE))
    boost = paid(Credits(1), Boost(1))


class BioModeledNetwork(
    Resource,
    title="Bio-Modeled Network",
    faction=Faction.SHAPER,
    printings=("12006",),
    subtypes=(Sub.VIRTUAL,),
    influence=2,
    cost=1,
):
    def is_worth_preventing(self, event: facts.WouldDamage) -> bool:
        """CR 9.9.7c"""
        return event.preventable and event.amount > 1

    dampen = paid(
        Trash(THIS),
        ReduceTo(1, "the net damage"),
        interrupts=(facts.WouldDamage, of_kind(DamageType.NET), is_worth_preventing),
        says="Interrupt → Trash this card: Prevent net damage, so that just 1 is left.",
    )


class CustomizedSecretary(
    Program,
    title="Customized Secretary",
    faction=Faction.SHAPER,
    printings=("12027",),
    influence=2,
    cost=2,
    memory=1,
):
    @when_installed(order=Order.INTERACTIVE)
    async def file(self, event: facts.Installed) -> None:
        """When you install this: show your stack’s top 5 cards, and put any of the programs among
        them on this, not yet installed. Then shuffle."""
        shown = await self.do(Reveal(top_of_deck(RUNNER, 5)))
        await self.do(Host(Target(ANY_NUMBER, PROGRAM & one_of(*shown))))
        await self.do(Shuffle(RUNNER))

    fetch = paid(Clicks(1), Install(Target(1, HOSTED & PROGRAM)))


class AdjustedMatrix(
    Hardware,
    title="Adjusted Matrix",
    faction=Faction.SHAPER,
    printings=("12046",),
    subtypes=(Sub.MOD,),
    influence=2,
    cost=5,
):
    break_any = interface(LoseClicks(1), Break(1), dormant=True)

    on_a_breaker = InstallOnlyOn(ICEBREAKER)
    makes_an_ai = ChangeSubtypes(HOST, gain=[Sub.AI])
    adjust = GainAbilities(
        HOST,
        break_any,
        says="With enough strength, the host can break any 1 subroutine if you lose [click].",
    )


class DedicatedProcessor(
    Hardware,
    title="Dedicated Processor",
    faction=Faction.SHAPER,
    printings=("12047",),
    subtypes=(Sub.MOD,),
    influence=3,
    cost=2,
):
    surge = paid(Credits(2), Boost(4), dormant=True)

    on_a_breaker = InstallOnlyOn(~has(Sub.AI) & ICEBREAKER)
    dedicate = GainAbilities(
        HOST, surge, says="The host can also get +4 strength for 2[credit], for an encounter."
    )


class LeanAndMean(
    Event,
    title="Lean and Mean",
    faction=Faction.SHAPER,
    printings=("12086",),
    subtypes=(Sub.RUN,),
    influence=1,
    cost=2,
):
    lean = Condition("you have 3 programs at most", lambda self: len(self.cards(PROGRAM)) <= 3)

    stronger = Modifier(Stat.STRENGTH, 2, of=INSTALLED & ICEBREAKER, dormant=True)
    run = PlayAbility(
        If(lean, Run(during=[stronger]), otherwise=Run()),
        says="Run any server. If you start it with 3 installed programs at most, your icebreakers "
        "are 2 stronger throughout.",
    )


class Maven(
    Program,
    title="Maven",
    faction=Faction.SHAPER,
    printings=("12087",),
    subtypes=(Sub.ICEBREAKER, Sub.AI),
    influence=3,
    cost=5,
    memory=2,
    strength=0,
):
    expertise = Modifier(Stat.STRENGTH, for_each(INSTALLED & PROGRAM))
    break_any = interface(Credits(2), Break(1))


class NaNotK(
    Program,
    title="Na'Not'K",
    faction=Faction.SHAPER,
    printings=("12088",),
    subtypes=(Sub.ICEBREAKER, Sub.KILLER),
    influence=1,
    cost=4,
    memory=1,
    strength=1,
):
    depth = Modifier(
        Stat.STRENGTH,
        per(
            "piece of ice that protects the attacked server",
            lambda self: len(self.ice_protecting(self.attacked_server)),
        ),
    )
    break_sentry = interface(Credits(1), Break(1, Sub.SENTRY))
    boost = paid(Credits(3), Boost(2))


class DianasHunt(
    Event,
    title="Diana's Hunt",
    faction=Faction.SHAPER,
    printings=("12106",),
    subtypes=(Sub.RUN,),
    influence=4,
    cost=4,
):
    loose = when_you_encounter_ice(
        Install(Target(1, PROGRAM & IN_GRIP, up_to=True), ignoring=Ignoring.ALL_COSTS),
        dormant=True,
        order=Order.INTERACTIVE,
    )

    @when_that_run_ends(order=Order.INTERACTIVE)
    async def call_off(self, event: facts.RunEnds) -> None:
        """When it ends: trash each program that this installed."""
        loosed = [each.card for each in self.facts(facts.Installed) if each.cause == self.ref]
        await self.do(Trash(loosed))

    run = PlayAbility(
        Run(during=[loose, call_off]),
        says="Run any server. At each encounter in that run, you may install a program out of the "
        "grip for free. Those programs are trashed as the run ends.",
    )


class Reshape(
    Event,
    title="Reshape",
    faction=Faction.SHAPER,
    printings=("12107",),
    influence=4,
    cost=3,
):
    warp = PlayAbility(SwapIce(Target(2, UNREZZED & ICE)))


class DummyBox(
    Resource,
    title="Dummy Box",
    faction=Faction.SHAPER,
    printings=("12108",),
    subtypes=(Sub.VIRTUAL,),
    influence=2,
    cost=1,
):
    save_hardware = paid(
        Trash(Target(1, HARDWARE & IN_GRIP)),
        Prevent(1, "installed hardware from being trashed by the Corp", INSTALLED & HARDWARE),
        interrupts=(facts.WouldTrash, by(CORP)),
    )
    save_program = paid(
        Trash(Target(1, PROGRAM & IN_GRIP)),
        Prevent(1, "installed program from being trashed by the Corp", INSTALLED & PROGRAM),
        interrupts=(facts.WouldTrash, by(CORP)),
    )
    save_resource = paid(
        Trash(Target(1, RESOURCE & IN_GRIP)),
        Prevent(1, "installed resource from being trashed by the Corp", INSTALLED & RESOURCE),
        interrupts=(facts.WouldTrash, by(CORP)),
    )


class NetworkExchange(
    Resource,
    title="Network Exchange",
    faction=Faction.SHAPER,
    printings=("12007",),
    subtypes=(Sub.VIRTUAL,),
    influence=2,
    cost=2,
):
    surcharge = Modifier(
        Stat.OUTER_ICE_COST,
        1,
        of=CORP,
        says="Installing ice costs 1[credit] more, unless it goes in as its server’s innermost.",
    )


class SystemSeizure(
    Event,
    title="System Seizure",
    faction=Faction.SHAPER,
    printings=("12026",),
    subtypes=(Sub.CURRENT,),
    influence=1,
    cost=0,
):
    stays = current(RUNNER)
    held = KeepsStrength(CHOSEN, Span.RUN, dormant=True)

    @when(facts.WouldStrengthen, yours, about(ICEBREAKER), first_each=Span.TURN)
    async def seize(self, event: facts.WouldStrengthen) -> None:
        """The first icebreaker that you boost each turn keeps its boosts until that run ends."""
        await self.do(Linger(self.held, Span.RUN, Args(card=event.was.ref)))


class Daredevil(
    Hardware,
    title="Daredevil",
    faction=Faction.SHAPER,
    printings=("12066",),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=1,
    cost=5,
):
    extra_memory = memory(2)
    thrill = when(
        facts.RunBegins,
        lambda self, event: event.ice >= 2,
        phrase="When you start a run on a server that has at least 2 ice",
    )(Draw(2), first_each=Span.TURN)


class MassDriver(
    Program,
    title="Mass-Driver",
    faction=Faction.SHAPER,
    printings=("12067",),
    subtypes=(Sub.ICEBREAKER, Sub.DECODER),
    influence=3,
    cost=8,
    memory=2,
    strength=1,
):
    def is_one_of_those(self, event: facts.WouldResolveSubroutine) -> bool:
        """The encounter is known by its number in the run, since another can be nested in it."""
        following = self.facts(facts.EncounterBegins, Span.RUN)[self.args.amount :][:1]
        return 1 <= event.number <= 3 and any(e.encounter == event.encounter for e in following)

    jam = when(facts.WouldResolveSubroutine, is_one_of_those, dormant=True)(
        Prevent(what="the subroutine from resolving"),
        says="The first 3 subroutines of the next encounter don’t resolve.",
    )

    @when_this_fully_breaks(order=Order.SILENT)
    async def plow_on(self, event: facts.FullyBroken) -> None:
        """When this breaks all of an ice’s subroutines: in this run’s next encounter, none of the
        ice’s first 3 subroutines resolves."""
        so_far = Args(amount=len(self.facts(facts.EncounterBegins, Span.RUN)))
        await self.do(Linger(self.jam, Span.RUN, so_far, in_next=Span.ENCOUNTER))

    break_code_gate = interface(Credits(2), Break(1, Sub.CODE_GATE))
    boost = paid(Credits(1), Boost(1))
