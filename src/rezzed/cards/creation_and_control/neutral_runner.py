"""Creation and Control: neutral Runner cards."""

from rezzed.cards.vocabulary import (
    Counter,
    Faction,
    Load,
    Order,
    Resource,
    Take,
    trash_when_empty,
    when_installed,
    when_your_turn_begins,
)


class DailyCasts(
    Resource,
    title="Daily Casts",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("03053", "26094"),
    influence=0,
    cost=3,
):
    load = when_installed(Load(8, Counter.CREDIT), order=Order.SILENT)
    exhausted = trash_when_empty()
    payout = when_your_turn_begins(Take(2), order=Order.SILENT)
