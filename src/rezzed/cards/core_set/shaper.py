"""Core Set: Shaper."""

from rezzed.cards.vocabulary import (
    HARDWARE,
    HOST,
    ICE,
    ICEBREAKER,
    IN_GRIP,
    INSTALLED,
    PROGRAM,
    RND,
    THIS,
    YOUR_RIG,
    Boost,
    Break,
    Clicks,
    Credits,
    DamageType,
    Draw,
    Event,
    Faction,
    Gain,
    GiveSubtypes,
    Hardware,
    Install,
    InstallOnlyOn,
    Modifier,
    Order,
    PlayAbility,
    Prevent,
    Program,
    Recurring,
    Resource,
    Run,
    RunnerIdentity,
    Span,
    Stat,
    Sub,
    Target,
    Trash,
    about,
    accesses_more,
    credits_for_icebreakers,
    facts,
    has_not_happened,
    interface,
    link,
    memory,
    named,
    of_kind,
    only,
    paid,
    search_and_install,
    when,
    when_installed,
    when_your_turn_begins,
)


class KateMcCaffrey(
    RunnerIdentity,
    title='Kate "Mac" McCaffrey: Digital Tinker',
    faction=Faction.SHAPER,
    printings=("01033",),
    subtypes=(Sub.NATURAL,),
    minimum_deck_size=45,
    influence_limit=15,
    link=1,
    memory_limit=4,
):
    gear = PROGRAM | HARDWARE

    discount = Modifier(
        Stat.INSTALL_COST,
        -1,
        of=gear,
        while_=has_not_happened("none has been installed this turn", facts.Installed, about(gear)),
        says="Each turn, your first install that is a program or hardware is 1[credit] cheaper.",
    )


class Diesel(
    Event,
    title="Diesel",
    faction=Faction.SHAPER,
    printings=("01034", "20038", "25042", "31027"),
    influence=2,
    cost=0,
):
    draw = PlayAbility(Draw(3))


class Modded(
    Event,
    title="Modded",
    faction=Faction.SHAPER,
    printings=("01035", "20040", "25043"),
    subtypes=(Sub.MOD,),
    influence=2,
    cost=0,
):
    mod = PlayAbility(Install(Target(1, (PROGRAM | HARDWARE) & IN_GRIP), discount=3))


class TheMakersEye(
    Event,
    title="The Maker’s Eye",
    faction=Faction.SHAPER,
    printings=("01036", "20043", "25046", "31029"),
    subtypes=(Sub.RUN,),
    influence=2,
    cost=2,
):
    dig = accesses_more(2)
    run = PlayAbility(Run(only(RND), if_successful=dig))


class Tinkering(
    Event,
    title="Tinkering",
    faction=Faction.SHAPER,
    printings=("01037", "20044", "25047"),
    subtypes=(Sub.MOD,),
    influence=4,
    cost=0,
):
    tinker = PlayAbility(
        GiveSubtypes(
            Target(1, INSTALLED & ICE), (Sub.BARRIER, Sub.CODE_GATE, Sub.SENTRY), Span.TURN
        )
    )


class AkamatsuMemChip(
    Hardware,
    title="Akamatsu Mem Chip",
    faction=Faction.SHAPER,
    printings=("01038", "25048"),
    subtypes=(Sub.CHIP,),
    influence=1,
    cost=1,
):
    extra_memory = memory(1)


class RabbitHole(
    Hardware,
    title="Rabbit Hole",
    faction=Faction.SHAPER,
    printings=("01039", "20046"),
    subtypes=(Sub.LINK,),
    influence=1,
    cost=2,
):
    extra_link = link(1)

    @when_installed(optional=True)
    async def burrow(self, event: facts.Installed) -> None:
        """When you install this: you may take another Rabbit Hole out of the stack, shuffle, and
        install it at its cost."""
        await search_and_install(self, named("Rabbit Hole"))


class ThePersonalTouch(
    Hardware,
    title="The Personal Touch",
    faction=Faction.SHAPER,
    printings=("01040", "20047"),
    subtypes=(Sub.MOD,),
    influence=2,
    cost=2,
):
    on_a_breaker = InstallOnlyOn(ICEBREAKER)
    stronger = Modifier(Stat.STRENGTH, 1, of=HOST)


class TheToolbox(
    Hardware,
    title="The Toolbox",
    faction=Faction.SHAPER,
    printings=("01041",),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=2,
    cost=9,
):
    extra_memory = memory(2)
    extra_link = link(2)
    refill = Recurring(2)
    spend = credits_for_icebreakers()


class BatteringRam(
    Program,
    title="Battering Ram",
    faction=Faction.SHAPER,
    printings=("01042", "20048", "25052"),
    subtypes=(Sub.ICEBREAKER, Sub.FRACTER),
    influence=2,
    cost=5,
    memory=2,
    strength=3,
):
    break_barrier = interface(Credits(2), Break(2, Sub.BARRIER))
    boost = paid(Credits(1), Boost(1, Span.RUN))


class GordianBlade(
    Program,
    title="Gordian Blade",
    faction=Faction.SHAPER,
    printings=("01043", "20049", "25054", "31033"),
    subtypes=(Sub.ICEBREAKER, Sub.DECODER),
    influence=3,
    cost=4,
    memory=1,
    strength=2,
):
    break_code_gate = interface(Credits(1), Break(1, Sub.CODE_GATE))
    boost = paid(Credits(1), Boost(1, Span.RUN))


class MagnumOpus(
    Program,
    title="Magnum Opus",
    faction=Faction.SHAPER,
    printings=("01044", "20050"),
    influence=2,
    cost=5,
    memory=2,
):
    gain = paid(Clicks(1), Gain(2))


class NetShield(
    Program,
    title="Net Shield",
    faction=Faction.SHAPER,
    printings=("01045",),
    influence=1,
    cost=2,
    memory=1,
):
    # Two copies can prevent 2. The ruling against that is for a wording about the first *point*.
    shield = when(
        facts.WouldDamage,
        of_kind(DamageType.NET),
        phrase="Interrupt → When you would suffer net damage",
    )(Prevent(1, "net damage"), cost=Credits(1), first_each=Span.TURN)


class Pipeline(
    Program,
    title="Pipeline",
    faction=Faction.SHAPER,
    printings=("01046", "20051", "25055"),
    subtypes=(Sub.ICEBREAKER, Sub.KILLER),
    influence=1,
    cost=3,
    memory=1,
    strength=1,
):
    break_sentry = interface(Credits(1), Break(1, Sub.SENTRY))
    boost = paid(Credits(2), Boost(1, Span.RUN))


class AesopsPawnshop(
    Resource,
    title="Aesop’s Pawnshop",
    faction=Faction.SHAPER,
    printings=("01047", "20052", "25056", "31035"),
    subtypes=(Sub.CONNECTION, Sub.LOCATION),
    unique=True,
    influence=2,
    cost=1,
):
    pawn = when_your_turn_begins(
        Gain(3),
        cost=Trash(Target(1, YOUR_RIG & ~THIS)),
        order=Order.DISRUPTIVE,
    )


class SacrificialConstruct(
    Resource,
    title="Sacrificial Construct",
    faction=Faction.SHAPER,
    printings=("01048", "20054"),
    subtypes=(Sub.REMOTE,),
    influence=1,
    cost=0,
):
    take_the_hit = paid(
        Trash(THIS),
        Prevent(
            1, "installed program or hardware from being trashed", INSTALLED & (PROGRAM | HARDWARE)
        ),
        interrupts=(facts.WouldTrash,),
    )
