"""Draft: NBN."""

from rezzed.cards.vocabulary import (
    CorpIdentity,
    Faction,
    Sub,
    Tag,
    leading,
    when_any_agenda_is_scored_or_stolen,
)


class InformationDynamics(
    CorpIdentity,
    title="Information Dynamics: All You Need To Know",
    faction=Faction.NBN,
    printings=("00012",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=30,
    influence_limit=None,
):
    expose = when_any_agenda_is_scored_or_stolen(Tag(1), provided=leading(Faction.NBN))
