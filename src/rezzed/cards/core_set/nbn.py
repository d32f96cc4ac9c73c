"""Core Set: NBN."""

from rezzed.cards.vocabulary import (
    AGENDA,
    AT_THE_DOOR,
    IN_THIS_ROOT,
    RUNNER,
    SUCCESSFUL_RUN_LAST_TURN,
    TAGGED,
    UNTAGGED,
    Act,
    AdditionalCost,
    Agenda,
    Asset,
    CorpIdentity,
    Counter,
    Credits,
    Draw,
    Either,
    EndTheRun,
    Faction,
    Hosted,
    Ice,
    Lose,
    Modifier,
    MustPay,
    Operation,
    Order,
    Place,
    PlayAbility,
    Recurring,
    RemoveTags,
    Stat,
    Sub,
    Subroutine,
    Tag,
    Trace,
    Upgrade,
    X,
    XAtMost,
    at_this_server,
    can_be_advanced,
    credits_for_traces,
    every_credit,
    facts,
    for_each,
    has_happened,
    paid,
    per_tag,
    place_advancement,
    play_only_if,
    this,
    when,
    when_accessed,
    when_encountered,
    when_scored,
)


class MakingNews(
    CorpIdentity,
    title="NBN: Making News",
    faction=Faction.NBN,
    printings=("01080", "20109", "25104"),
    subtypes=(Sub.MEGACORP,),
    minimum_deck_size=45,
    influence_limit=15,
):
    budget = Recurring(2)
    spend = credits_for_traces()


class AstroScript(
    Agenda,
    title="AstroScript Pilot Program",
    faction=Faction.NBN,
    printings=("01081",),
    subtypes=(Sub.INITIATIVE,),
    advancement=3,
    points=2,
):
    stock = when_scored(Place(1, Counter.AGENDA), order=Order.SILENT)
    push = paid(Hosted(Counter.AGENDA), place_advancement())


class BreakingNews(
    Agenda,
    title="Breaking News",
    faction=Faction.NBN,
    printings=("01082",),
    advancement=2,
    points=1,
):
    expose = when_scored(Tag(2))
    blow_over = when(facts.TurnEnds, phrase="When a turn ends")(
        RemoveTags(2, RUNNER),
        provided=has_happened("it is the turn that you scored this", facts.Scored, this),
    )


class AnonymousTip(
    Operation,
    title="Anonymous Tip",
    faction=Faction.NBN,
    printings=("01083", "20118"),
    influence=1,
    cost=0,
):
    draw = PlayAbility(Draw(3))


class ClosedAccounts(
    Operation,
    title="Closed Accounts",
    faction=Faction.NBN,
    printings=("01084", "20119", "25117"),
    subtypes=(Sub.GRAY_OPS,),
    influence=1,
    cost=1,
):
    requirement = play_only_if(TAGGED)
    freeze = PlayAbility(Lose(every_credit(RUNNER), RUNNER))


class Psychographics(
    Operation,
    title="Psychographics",
    faction=Faction.NBN,
    printings=("01085", "20120", "25118", "31068"),
    influence=3,
    cost="X",
):
    limit = XAtMost(per_tag())
    profile = PlayAbility(place_advancement(X))


class SeaSource(
    Operation,
    title="SEA Source",
    faction=Faction.NBN,
    printings=("01086", "20121", "25119"),
    influence=2,
    cost=2,
):
    requirement = play_only_if(SUCCESSFUL_RUN_LAST_TURN)
    trace = PlayAbility(Trace(3, Tag(1)))


class GhostBranch(
    Asset,
    title="Ghost Branch",
    faction=Faction.NBN,
    printings=("01087", "20112", "25109"),
    subtypes=(Sub.AMBUSH, Sub.FACILITY),
    influence=1,
    cost=0,
    trash_cost=0,
):
    advanceable = can_be_advanced()
    ambush = when_accessed(Tag(for_each(Counter.ADVANCEMENT)), optional=True)


class DataRaven(
    Ice,
    title="Data Raven",
    faction=Faction.NBN,
    printings=("01088", "20113", "25112"),
    subtypes=(Sub.SENTRY, Sub.TRACER, Sub.OBSERVER),
    influence=2,
    cost=4,
    strength=4,
):
    toll = when_encountered(Either(Tag(1), EndTheRun(), chooser=RUNNER, must=True))
    tag = paid(Hosted(Counter.POWER), Tag(1), matters=AT_THE_DOOR & UNTAGGED)
    trace = Subroutine(Trace(3, Place(1, Counter.POWER)))


class MatrixAnalyzer(
    Ice,
    title="Matrix Analyzer",
    faction=Faction.NBN,
    printings=("01089",),
    subtypes=(Sub.SENTRY, Sub.TRACER, Sub.OBSERVER),
    influence=2,
    cost=1,
    strength=3,
):
    analyze = when_encountered(place_advancement(), cost=Credits(1))
    trace = Subroutine(Trace(2, Tag(1)))


class Tollbooth(
    Ice,
    title="Tollbooth",
    faction=Faction.NBN,
    printings=("01090", "20116", "25115", "31066"),
    subtypes=(Sub.CODE_GATE,),
    influence=2,
    cost=8,
    strength=5,
):
    toll = when_encountered(MustPay(Credits(3), otherwise=EndTheRun()))
    end = Subroutine(EndTheRun())


class RedHerrings(
    Upgrade,
    title="Red Herrings",
    faction=Faction.NBN,
    printings=("01091", "20122", "25121"),
    influence=2,
    cost=1,
    trash_cost=1,
):
    toll = AdditionalCost(
        Act.STEAL,
        Credits(5),
        at_this_server,
        of=AGENDA,
        persistent=True,
        says="Each steal from this server costs the Runner 5[credit] extra.",
    )


class SanSanCityGrid(
    Upgrade,
    title="SanSan City Grid",
    faction=Faction.NBN,
    printings=("01092", "29014", "31069"),
    subtypes=(Sub.REGION,),
    influence=3,
    cost=6,
    trash_cost=5,
):
    shortcut = Modifier(
        Stat.ADVANCEMENT_REQUIREMENT,
        -1,
        of=AGENDA & IN_THIS_ROOT,
        says="An agenda in this root needs 1 advancement less.",
    )
