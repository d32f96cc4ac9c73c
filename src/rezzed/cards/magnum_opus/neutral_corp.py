"""Magnum Opus: neutral Corp cards."""

from rezzed.cards.vocabulary import (
    APPROACHING_ICE,
    HQ,
    ICE,
    IN_ANY_POSITION,
    IN_ARCHIVES,
    IN_HQ,
    STOLEN,
    Act,
    AdditionalCost,
    Agenda,
    Counter,
    Faction,
    Hosted,
    Ignoring,
    Install,
    Order,
    Place,
    Sub,
    Target,
    Trash,
    Upgrade,
    at_this_server,
    paid,
    succeeded_on,
    when_scored,
)


class HiredHelp(
    Upgrade,
    title="Hired Help",
    faction=Faction.NEUTRAL_CORP,
    printings=("23101",),
    subtypes=(Sub.ORGCRIME, Sub.ENFORCER),
    influence=1,
    deck_limit=1,
    cost=1,
    trash_cost=3,
):
    toll = AdditionalCost(
        Act.RUN,
        Trash(Target(1, STOLEN.called("agenda", "in the Runner’s score area"))),
        at_this_server,
        of=None,
        while_=succeeded_on(HQ).negated("no run on HQ has succeeded this turn"),
        says="Until a run on HQ succeeds in a turn, the Runner can run this server only by "
        "trashing an agenda that is in their score area.",
    )


class TimelyPublicRelease(
    Agenda,
    title="Timely Public Release",
    faction=Faction.NEUTRAL_CORP,
    printings=("23027", "28006"),
    subtypes=(Sub.INITIATIVE,),
    influence=0,
    advancement=4,
    points=2,
):
    load = when_scored(Place(1, Counter.AGENDA), order=Order.SILENT)
    release = paid(
        Hosted(Counter.AGENDA),
        Install(
            Target(1, ICE & (IN_HQ | IN_ARCHIVES)), to=IN_ANY_POSITION, ignoring=Ignoring.ALL_COSTS
        ),
        matters=APPROACHING_ICE,
    )
