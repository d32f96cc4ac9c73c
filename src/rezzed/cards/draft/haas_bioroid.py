"""Draft: Haas-Bioroid."""

from rezzed.cards.vocabulary import (
    IN_ARCHIVES,
    RUNNER,
    CorpIdentity,
    Faction,
    ShuffleIn,
    Sub,
    Target,
    by,
    facts,
    leading,
    when,
)


class StrategicInnovations(
    CorpIdentity,
    title="Strategic Innovations: Future Forward",
    faction=Faction.HAAS_BIOROID,
    printings=("00010",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=30,
    influence_limit=None,
):
    recycle = when(facts.TurnEnds, by(RUNNER), phrase="When the Runner’s turn ends")(
        ShuffleIn(Target(1, IN_ARCHIVES)), provided=leading(Faction.HAAS_BIOROID)
    )
