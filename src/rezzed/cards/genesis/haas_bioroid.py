"""Genesis: Haas-Bioroid."""

from rezzed.cards.vocabulary import (
    Agenda,
    EndTheRun,
    Faction,
    Ice,
    Modifier,
    Stat,
    Sub,
    Subroutine,
    click_to_break,
)


class Eli10(
    Ice,
    title="Eli 1.0",
    faction=Faction.HAAS_BIOROID,
    printings=("02110", "25073", "31043"),
    subtypes=(Sub.BARRIER, Sub.BIOROID),
    influence=1,
    cost=3,
    strength=4,
):
    click_through = click_to_break()
    end_1 = Subroutine(EndTheRun())
    end_2 = Subroutine(EndTheRun())


class MandatoryUpgrades(
    Agenda,
    title="Mandatory Upgrades",
    faction=Faction.HAAS_BIOROID,
    printings=("02011",),
    subtypes=(Sub.INITIATIVE,),
    advancement=6,
    points=2,
):
    extra_click = Modifier(Stat.ADDITIONAL_CLICKS, 1)
