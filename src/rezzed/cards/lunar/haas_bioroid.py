"""Lunar: Haas-Bioroid."""

from rezzed.cards.vocabulary import (
    ICE,
    REZZED,
    EndTheRun,
    Faction,
    GainSubroutines,
    Ice,
    Sub,
    Subroutine,
    for_each,
    has,
)


class NextSilver(
    Ice,
    title="NEXT Silver",
    faction=Faction.HAAS_BIOROID,
    printings=("06002", "29010"),
    subtypes=(Sub.BARRIER, Sub.NEXT),
    influence=2,
    cost=3,
    strength=1,
):
    end = Subroutine(EndTheRun(), dormant=True)
    walls = GainSubroutines(end, times=for_each(REZZED & has(Sub.NEXT) & ICE))
