"""System Gateway: Shaper."""

from rezzed.cards.vocabulary import (
    ICE,
    ICEBREAKER,
    IN_GRIP,
    INSTALLED,
    PROGRAM,
    RND,
    Boost,
    Break,
    Clicks,
    Counter,
    Credits,
    Draw,
    Event,
    Faction,
    Gain,
    Hardware,
    Install,
    Load,
    LoseClicks,
    Modifier,
    Order,
    Place,
    PlayAbility,
    Program,
    Resource,
    Run,
    RunnerIdentity,
    Span,
    Stat,
    Sub,
    SwapIce,
    Take,
    Target,
    about,
    extra_accesses,
    facts,
    for_each,
    has_not_happened,
    if_successful,
    interface,
    later_this_run,
    memory,
    on_server,
    only,
    paid,
    trash_when_empty,
    was_successful,
    when,
    when_any_agenda_is_scored_or_stolen,
    when_installed,
)

_EVERY_BREAKER = (INSTALLED & ICEBREAKER).called("installed icebreaker, itself included")


class Tao(
    RunnerIdentity,
    title="Tāo Salonga: Telepresence Magician",
    faction=Faction.SHAPER,
    printings=("30019",),
    subtypes=(Sub.NATURAL,),
    minimum_deck_size=40,
    influence_limit=15,
    link=0,
    memory_limit=4,
):
    swap = when_any_agenda_is_scored_or_stolen(SwapIce(Target(2, INSTALLED & ICE)), optional=True)


class CreativeCommission(
    Event,
    title="Creative Commission",
    faction=Faction.SHAPER,
    printings=("30020",),
    influence=2,
    cost=1,
):
    gain = PlayAbility(
        Gain(5), LoseClicks(1), says="Gain 5[credit]. Then lose [click], unless you have none left."
    )


class VRcation(
    Event,
    title="VRcation",
    faction=Faction.SHAPER,
    printings=("30021",),
    influence=2,
    cost=1,
):
    draw = PlayAbility(
        Draw(4), LoseClicks(1), says="Draw 4 cards. Then lose [click], unless you have none left."
    )


class DZMZOptimizer(
    Hardware,
    title="DZMZ Optimizer",
    faction=Faction.SHAPER,
    printings=("30022",),
    influence=2,
    cost=2,
):
    extra_memory = memory(1)
    discount = Modifier(
        Stat.INSTALL_COST,
        -1,
        of=PROGRAM,
        while_=has_not_happened(
            "no program has been installed this turn", facts.Installed, about(PROGRAM)
        ),
        says="Your first program install of each turn is 1[credit] cheaper.",
    )


class Pantograph(
    Hardware,
    title="Pantograph",
    faction=Faction.SHAPER,
    printings=("30023",),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=3,
    cost=2,
):
    extra_memory = memory(1)
    build = when_any_agenda_is_scored_or_stolen(
        Gain(1),
        Install(Target(1, IN_GRIP, up_to=True)),
        says="When any agenda is scored or stolen: gain 1[credit], and then you may install a card "
        "from the grip at its usual cost.",
    )


class Conduit(
    Program,
    title="Conduit",
    faction=Faction.SHAPER,
    printings=("30024",),
    subtypes=(Sub.VIRUS,),
    influence=4,
    cost=4,
    memory=1,
):
    grow = when(
        facts.RunEnds,
        on_server(RND),
        was_successful,
        phrase="After a successful run on R&D is over",
    )(Place(1, Counter.VIRUS), optional=True)
    extra_access = extra_accesses(for_each(Counter.VIRUS), order=Order.SILENT)
    dig = if_successful(
        later_this_run(extra_access),
        order=Order.SILENT,
        says="If it succeeds, its breach has 1 extra access per virus counter on this card.",
    )
    run = paid(Clicks(1), Run(only(RND), if_successful=dig))


class Echelon(
    Program,
    title="Echelon",
    faction=Faction.SHAPER,
    printings=("30025",),
    subtypes=(Sub.ICEBREAKER, Sub.KILLER),
    influence=1,
    cost=3,
    memory=1,
    strength=0,
):
    stronger = Modifier(Stat.STRENGTH, for_each(_EVERY_BREAKER))
    break_sentry = interface(Credits(1), Break(1, Sub.SENTRY))
    boost = paid(Credits(3), Boost(2))


class Unity(
    Program,
    title="Unity",
    faction=Faction.SHAPER,
    printings=("30026",),
    subtypes=(Sub.ICEBREAKER, Sub.DECODER),
    influence=2,
    cost=3,
    memory=1,
    strength=1,
):
    break_code_gate = interface(Credits(1), Break(1, Sub.CODE_GATE))
    boost = paid(Credits(1), Boost(for_each(_EVERY_BREAKER)))


class TeleworkContract(
    Resource,
    title="Telework Contract",
    faction=Faction.SHAPER,
    printings=("30027",),
    subtypes=(Sub.JOB,),
    influence=2,
    cost=1,
):
    load = when_installed(Load(9, Counter.CREDIT), order=Order.SILENT)
    exhausted = trash_when_empty()
    work = paid(Clicks(1), Take(3), once_per=Span.TURN)
