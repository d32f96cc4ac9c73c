"""Data and Destiny: Apex."""

from rezzed.cards.vocabulary import (
    INSTALLED,
    ONLY_ENDS_THE_RUN,
    RUNNER_CARD,
    Break,
    Faction,
    Program,
    Sub,
    Target,
    Trash,
    interface,
)


class EndlessHunger(
    Program,
    title="Endless Hunger",
    faction=Faction.APEX,
    printings=("09033",),
    subtypes=(Sub.ICEBREAKER,),
    influence=2,
    cost=0,
    memory=4,
    strength=11,
):
    devour = interface(Trash(Target(1, INSTALLED & RUNNER_CARD)), Break(1, which=ONLY_ENDS_THE_RUN))
