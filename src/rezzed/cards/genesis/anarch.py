"""Genesis: Anarch."""

from rezzed.cards.vocabulary import (
    ARCHIVES,
    IN_HEAP,
    PROGRAM,
    Event,
    Faction,
    Ignoring,
    Install,
    PlayAbility,
    Run,
    Sub,
    Target,
    instead_of_breach,
    only,
)


class RetrievalRun(
    Event,
    title="Retrieval Run",
    faction=Faction.ANARCH,
    printings=("02101", "20003", "25005", "31004"),
    subtypes=(Sub.RUN,),
    influence=2,
    cost=3,
):
    retrieve = instead_of_breach(
        Install(Target(1, PROGRAM & IN_HEAP), ignoring=Ignoring.ALL_COSTS), optional=True
    )
    run = PlayAbility(Run(only(ARCHIVES), if_successful=retrieve))
