"""Data and Destiny: Sunny Lebeau."""

from rezzed.cards.vocabulary import (
    ANY_NUMBER,
    CORP,
    DURING_A_RUN,
    ICEBREAKER,
    INSTALLED,
    PROGRAM,
    RUNNER,
    THIS,
    Act,
    Boost,
    Break,
    Bypass,
    ChangeStrength,
    Credits,
    EndTheRun,
    Faction,
    Forbid,
    Hardware,
    Look,
    LoseClicks,
    Modifier,
    Order,
    Program,
    Resource,
    Run,
    RunnerIdentity,
    Span,
    Stat,
    Sub,
    Tag,
    Target,
    Together,
    Trace,
    Trash,
    cloud,
    has,
    install_only_if,
    interface,
    link,
    memory,
    one_of,
    paid,
    per_link,
    top_of_deck,
    when_you_encounter_ice,
    when_your_turn_begins,
    you_have_link,
)


class SunnyLebeau(
    RunnerIdentity,
    title="Sunny Lebeau: Security Specialist",
    faction=Faction.SUNNY_LEBEAU,
    printings=("09045",),
    subtypes=(Sub.NATURAL,),
    minimum_deck_size=50,
    influence_limit=25,
    link=2,
    memory_limit=4,
):
    pass


class SecurityChip(
    Hardware,
    title="Security Chip",
    faction=Faction.SUNNY_LEBEAU,
    printings=("09046",),
    subtypes=(Sub.CHIP,),
    influence=1,
    cost=0,
):
    @paid(Trash(THIS), only_if=DURING_A_RUN)
    async def overclock(self) -> None:
        """For this run, +1 strength per [link] that you have, to one icebreaker or to as many
        cloud icebreakers as you like."""
        chosen = await self.choose(Target(1, INSTALLED & ICEBREAKER))
        clouds = INSTALLED & has(Sub.CLOUD) & ICEBREAKER
        if any(self.matches(each, clouds) for each in chosen):
            chosen += await self.choose(
                Target(ANY_NUMBER, ~one_of(*chosen) & clouds), "choose any other cloud icebreakers"
            )
        await self.do(ChangeStrength(chosen, per_link(), Span.RUN))


class SecurityNexus(
    Hardware,
    title="Security Nexus",
    faction=Faction.SUNNY_LEBEAU,
    printings=("09047",),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=3,
    cost=8,
):
    extra_memory = memory(1)
    extra_link = link(1)
    slip_past = when_you_encounter_ice(
        Trace(5, Together(Tag(1), EndTheRun()), if_unsuccessful=Bypass()),
        optional=True,
        once_per=Span.TURN,
        order=Order.INTERACTIVE,
        says="Once per turn, as you encounter ice: you may have the Corp trace at strength 5. If "
        "it fails, you bypass the ice. If it succeeds, you get 1 tag and the run ends.",
    )


class GsStrikerM1(
    Program,
    title="GS Striker M1",
    faction=Faction.SUNNY_LEBEAU,
    printings=("09048",),
    subtypes=(Sub.ICEBREAKER, Sub.DECODER, Sub.CLOUD),
    influence=2,
    cost=4,
    memory=1,
    strength=1,
):
    weightless = cloud()
    break_code_gates = interface(Credits(2), Break(ANY_NUMBER, Sub.CODE_GATE))
    boost = paid(Credits(2), Boost(3))


class GsShrikeM2(
    Program,
    title="GS Shrike M2",
    faction=Faction.SUNNY_LEBEAU,
    printings=("09049",),
    subtypes=(Sub.ICEBREAKER, Sub.KILLER, Sub.CLOUD),
    influence=2,
    cost=5,
    memory=1,
    strength=1,
):
    weightless = cloud()
    break_sentries = interface(Credits(2), Break(ANY_NUMBER, Sub.SENTRY))
    boost = paid(Credits(2), Boost(3))


class GsShermanM3(
    Program,
    title="GS Sherman M3",
    faction=Faction.SUNNY_LEBEAU,
    printings=("09050",),
    subtypes=(Sub.ICEBREAKER, Sub.FRACTER, Sub.CLOUD),
    influence=2,
    cost=3,
    memory=1,
    strength=1,
):
    weightless = cloud()
    break_barriers = interface(Credits(2), Break(ANY_NUMBER, Sub.BARRIER))
    boost = paid(Credits(2), Boost(3))


class GlobalsecSecurityClearance(
    Resource,
    title="Globalsec Security Clearance",
    faction=Faction.SUNNY_LEBEAU,
    printings=("09051",),
    subtypes=(Sub.VIRTUAL,),
    influence=2,
    cost=2,
):
    needs_link = install_only_if(you_have_link(2))
    peek = when_your_turn_begins(
        Look(top_of_deck(CORP, 1)), cost=LoseClicks(1), order=Order.INTERACTIVE
    )


class JakSinclair(
    Resource,
    title="Jak Sinclair",
    faction=Faction.SUNNY_LEBEAU,
    printings=("09052",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=2,
    cost=3,
):
    discount = Modifier(Stat.INSTALL_COST, per_link(-1))
    no_programs = Forbid(Act.USE, of=PROGRAM, by=RUNNER, dormant=True)
    run = when_your_turn_begins(Run(during=[no_programs]), optional=True, order=Order.DISRUPTIVE)
