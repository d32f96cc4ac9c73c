"""Red Sand: Shaper."""

from rezzed.cards.vocabulary import (
    ANY_NUMBER,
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
    Boost,
    Break,
    ChangeSubtypes,
    Clicks,
    Condition,
    Credits,
    DamageType,
    Event,
    Faction,
    GainAbilities,
    Hardware,
    Host,
    If,
    Ignoring,
    Install,
    InstallOnlyOn,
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
    by,
    facts,
    for_each,
    has,
    interface,
    of_kind,
    one_of,
    paid,
    per,
    top_of_deck,
    when,
    when_installed,
    when_that_run_ends,
    when_you_encounter_ice,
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
        return any(
            each.encounter == event.after_encounter
            and (each.card, each.breaker) == (event.card, self.ref)
            for each in self.facts(facts.FullyBroken)
        )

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
