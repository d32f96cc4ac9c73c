"""Magnum Opus: Jinteki."""

from rezzed.cards.vocabulary import (
    AT_THE_DOOR,
    RUN_ON_THIS_SERVER,
    Counter,
    Credits,
    EndTheRun,
    Faction,
    Hosted,
    Order,
    Place,
    RemoveCounters,
    Upgrade,
    paid,
    when_a_run_succeeds,
    when_your_turn_begins,
)


class Embolus(
    Upgrade,
    title="Embolus",
    faction=Faction.JINTEKI,
    printings=("23011", "28003"),
    unique=True,
    influence=1,
    cost=2,
    trash_cost=2,
):
    grow = when_your_turn_begins(Place(1, Counter.POWER), cost=Credits(1), order=Order.LAST)
    shrink = when_a_run_succeeds(RemoveCounters(1, Counter.POWER), order=Order.SILENT)
    block = paid(
        Hosted(Counter.POWER), EndTheRun(), only_if=RUN_ON_THIS_SERVER, matters=AT_THE_DOOR
    )
