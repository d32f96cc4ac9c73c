"""Mumbad: Jinteki."""

from rezzed.cards.vocabulary import (
    IN_HQ,
    AddToDeck,
    Draw,
    Faction,
    Operation,
    PlayAbility,
    Sub,
    Target,
    alliance,
)


class HeritageCommittee(
    Operation,
    title="Heritage Committee",
    faction=Faction.JINTEKI,
    printings=("10013",),
    subtypes=(Sub.ALLIANCE,),
    influence=2,
    cost=1,
):
    loyalty = alliance(Faction.JINTEKI)
    deliberate = PlayAbility(Draw(3), AddToDeck(Target(1, IN_HQ)))
