"""Data and Destiny: Apex."""

from rezzed.cards.vocabulary import (
    ALL_CENTRALS_THIS_TURN,
    CORP_CARD,
    FACEDOWN_IN_RIG,
    IN_GRIP,
    INSTALLED,
    ONLY_ENDS_THE_RUN,
    RESOURCE,
    RUNNER,
    RUNNER_CARD,
    Act,
    Break,
    Event,
    Faction,
    Forbid,
    Install,
    PlayAbility,
    Program,
    RunnerIdentity,
    Sub,
    Target,
    Trash,
    TurnFacedown,
    has,
    interface,
    play_only_if,
    when_your_turn_begins,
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


class Apex(
    RunnerIdentity,
    title="Apex: Invasive Predator",
    faction=Faction.APEX,
    printings=("09029",),
    subtypes=(Sub.DIGITAL,),
    minimum_deck_size=45,
    influence_limit=25,
    link=0,
    memory_limit=4,
):
    no_allies = Forbid(Act.INSTALL, of=RESOURCE & ~has(Sub.VIRTUAL), by=RUNNER)
    spawn = when_your_turn_begins(Install(Target(1, IN_GRIP, up_to=True), to=FACEDOWN_IN_RIG))


class Apocalypse(
    Event,
    title="Apocalypse",
    faction=Faction.APEX,
    printings=("09030",),
    influence=3,
    cost=3,
):
    after_three_runs = play_only_if(ALL_CENTRALS_THIS_TURN)
    wipe = PlayAbility(Trash(INSTALLED & CORP_CARD), TurnFacedown(INSTALLED & RUNNER_CARD))
