"""Spin: Haas-Bioroid."""

from rezzed.cards.vocabulary import (
    ICE,
    REZZED,
    EndTheRun,
    Faction,
    Ice,
    Modifier,
    Stat,
    Sub,
    Subroutine,
    for_each,
    has,
)


class NextBronze(
    Ice,
    title="NEXT Bronze",
    faction=Faction.HAAS_BIOROID,
    printings=("04011", "29009"),
    subtypes=(Sub.CODE_GATE, Sub.NEXT),
    influence=2,
    cost=2,
    strength=0,
):
    stronger = Modifier(Stat.STRENGTH, for_each(REZZED & has(Sub.NEXT) & ICE))
    end = Subroutine(EndTheRun())
