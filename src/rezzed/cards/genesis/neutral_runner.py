"""Genesis: neutral Runner cards."""

from rezzed.cards.vocabulary import (
    THIS,
    Counter,
    Credits,
    DamageType,
    Faction,
    Hardware,
    Hosted,
    Load,
    Order,
    Prevent,
    Resource,
    Sub,
    Trash,
    facts,
    paid,
    prevent_damage,
    trash_when_empty,
    when,
    when_installed,
)


class NewAngelesCityHall(
    Resource,
    title="New Angeles City Hall",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("02109",),
    subtypes=(Sub.LOCATION, Sub.GOVERNMENT),
    unique=True,
    influence=0,
    cost=1,
):
    pull_strings = paid(Credits(2), Prevent(1, "tag"), interrupts=(facts.WouldTag,))
    scandal = when(facts.Stolen, phrase="When you steal")(Trash(THIS), order=Order.SILENT)


class PlascreteCarapace(
    Hardware,
    title="Plascrete Carapace",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("02009",),
    subtypes=(Sub.GEAR,),
    influence=0,
    cost=3,
):
    load = when_installed(Load(4, Counter.POWER))
    exhausted = trash_when_empty()
    absorb = prevent_damage(Hosted(Counter.POWER), 1, DamageType.MEAT)
