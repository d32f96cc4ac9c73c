"""Flashpoint: Sunny Lebeau."""

from rezzed.cards.vocabulary import (
    CORP,
    RUNNER,
    Event,
    Faction,
    Gain,
    Sub,
    Trace,
    current,
    facts,
    per,
    when,
)


class AnotherDayAnotherPaycheck(
    Event,
    title="Another Day, Another Paycheck",
    faction=Faction.SUNNY_LEBEAU,
    printings=("11007",),
    subtypes=(Sub.CURRENT,),
    influence=3,
    cost=0,
):
    all_points = per(
        "agenda point that either player has",
        lambda self: max(self.points_of(CORP) + self.points_of(RUNNER), 0),
    )

    stays = current(RUNNER)
    payday = when(facts.Stolen)(
        Trace(0, if_unsuccessful=Gain(all_points)),
        says="When you steal an agenda: the Corp traces at strength 0. If it fails, you gain "
        "1[credit] per agenda point that either player has.",
    )
