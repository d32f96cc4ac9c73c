"""Liberation: neutral Corp cards."""

from rezzed.cards.vocabulary import (
    AT_THE_DOOR,
    IN_ARCHIVES,
    IN_HQ,
    RUN_ON_ANOTHER_SERVER,
    Asset,
    EndTheRun,
    Faction,
    Ignoring,
    Install,
    Order,
    RemoveTags,
    Sub,
    Target,
    paid,
    when_you_score_an_agenda,
)


class B1001(
    Asset,
    title="B-1001",
    faction=Faction.NEUTRAL_CORP,
    printings=("34065",),
    subtypes=(Sub.BIOROID, Sub.ENFORCER),
    unique=True,
    influence=0,
    cost=1,
    trash_cost=3,
):
    end = paid(RemoveTags(1), EndTheRun(), only_if=RUN_ON_ANOTHER_SERVER, matters=AT_THE_DOOR)


class ThePowersThatBe(
    Asset,
    title="The Powers That Be",
    faction=Faction.NEUTRAL_CORP,
    printings=("34130",),
    subtypes=(Sub.RITZY,),
    unique=True,
    influence=1,
    cost=1,
    trash_cost=3,
):
    reward = when_you_score_an_agenda(
        Install(Target(1, IN_HQ | IN_ARCHIVES, up_to=True), ignoring=Ignoring.ALL_COSTS),
        order=Order.INTERACTIVE,
    )
