"""SanSan: Criminal."""

from rezzed.cards.vocabulary import (
    CORP,
    HQ,
    RUNNER,
    Arrange,
    BreachServer,
    Chooses,
    DamageType,
    Draw,
    Faction,
    Hardware,
    Order,
    Pick,
    Resource,
    RunnerIdentity,
    Span,
    Sub,
    Trash,
    facts,
    on_central,
    suffer_on_install,
    this,
    top_of_deck,
    when,
    when_installed,
)


class GangSign(
    Resource,
    title="Gang Sign",
    faction=Faction.CRIMINAL,
    printings=("08067",),
    subtypes=(Sub.VIRTUAL,),
    influence=3,
    cost=1,
):
    raid = when(facts.Scored, phrase="When the Corp scores")(
        BreachServer(HQ, root=False), order=Order.INTERACTIVE
    )


class LaramyFisk(
    RunnerIdentity,
    title="Laramy Fisk: Savvy Investor",
    faction=Faction.CRIMINAL,
    printings=("08104",),
    subtypes=(Sub.NATURAL,),
    minimum_deck_size=45,
    influence_limit=15,
    link=0,
    memory_limit=4,
):
    invest = when(facts.RunSuccessful, on_central, optional=True, first_each=Span.TURN)(
        Draw(1, CORP),
        order=Order.INTERACTIVE,
        says="When a run on a central first succeeds each turn: you may make the Corp draw 1.",
    )


class Rolodex(
    Resource,
    title="Rolodex",
    faction=Faction.CRIMINAL,
    printings=("08084",),
    subtypes=(Sub.VIRTUAL,),
    influence=1,
    cost=0,
):
    sort = when_installed(Arrange(top_of_deck(RUNNER, 5)))
    spill = when(facts.Trashed, this, phrase="When this is trashed from play")(
        Trash(top_of_deck(RUNNER, 3))
    )


class TitaniumRibs(
    Hardware,
    title="Titanium Ribs",
    faction=Faction.CRIMINAL,
    printings=("08045",),
    subtypes=(Sub.CYBERNETIC,),
    unique=True,
    influence=2,
    cost=1,
):
    surgery = suffer_on_install(2, DamageType.MEAT)
    brace = Chooses(Pick.DAMAGE, says="You pick which cards any damage trashes, this card’s too.")
