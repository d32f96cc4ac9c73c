"""Reign and Reverie: Apex."""

from rezzed.cards.vocabulary import (
    ARCHIVES,
    FACEDOWN_IN_RIG,
    IN_HEAP,
    THIS,
    Event,
    Faction,
    Install,
    OneAtATime,
    PlayAbility,
    RemoveFromGame,
    Run,
    Sub,
    Target,
    instead_of_breach,
    only,
)


class Reboot(
    Event,
    title="Reboot",
    faction=Faction.APEX,
    printings=("22023",),
    subtypes=(Sub.RUN,),
    influence=5,
    cost=1,
):
    restore = instead_of_breach(
        OneAtATime(5, Install(Target(1, IN_HEAP, up_to=True), to=FACEDOWN_IN_RIG))
    )
    run = PlayAbility(Run(only(ARCHIVES), if_successful=restore))
    burn = PlayAbility(RemoveFromGame(THIS))
