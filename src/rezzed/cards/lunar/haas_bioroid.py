"""Lunar: Haas-Bioroid."""

from rezzed.cards.vocabulary import (
    ICE,
    REZZED,
    RUN_ON_THIS_SERVER,
    RUNNER,
    EndTheRun,
    Faction,
    GainSubroutines,
    Ice,
    Lose,
    Sub,
    Subroutine,
    Upgrade,
    by,
    every_credit,
    facts,
    for_each,
    has,
    when,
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


class HeinleinGrid(
    Upgrade,
    title="Heinlein Grid",
    faction=Faction.HAAS_BIOROID,
    printings=("06023",),
    subtypes=(Sub.REGION,),
    influence=2,
    cost=3,
    trash_cost=3,
):
    drain = when(facts.ClicksSpent, by(RUNNER)).or_when(when(facts.ClicksLost, by(RUNNER)))(
        Lose(every_credit(RUNNER), RUNNER),
        provided=RUN_ON_THIS_SERVER,
        says="Once a run on this server has begun, any [click] that the Runner spends or loses in "
        "it empties their credit pool.",
    )
