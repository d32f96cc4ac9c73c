"""Elevation: neutral Runner cards."""

from rezzed.cards.vocabulary import (
    THIS,
    Counter,
    Draw,
    Faction,
    Order,
    Place,
    Resource,
    Sub,
    Take,
    Together,
    Trash,
    facts,
    hosting,
    when_a_run_begins,
    when_installed,
    whenever_true,
)


class SideHustle(
    Resource,
    title="Side Hustle",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("35034",),
    subtypes=(Sub.JOB,),
    influence=0,
    cost=2,
):
    def silent_until_it_pays(self, event: facts.Fact) -> Order:
        return Order.SILENT if self.counters(Counter.CREDIT) < 5 else Order.INTERACTIVE

    earn = when_installed.or_when(when_a_run_begins)(
        Place(1, Counter.CREDIT), order=silent_until_it_pays
    )
    cash_out = whenever_true(hosting(6, Counter.CREDIT))(Together(Take(), Trash(THIS), Draw(1)))
