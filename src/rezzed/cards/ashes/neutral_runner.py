"""Ashes: neutral Runner cards."""

from rezzed.cards.vocabulary import (
    IDENTITY,
    RESOLVING,
    THIS,
    Event,
    Faction,
    LoseAbilities,
    PlayAbility,
    Run,
    ShuffleIn,
    Sub,
    facts,
    when,
)


class DirectAccess(
    Event,
    title="Direct Access",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("26028",),
    subtypes=(Sub.RUN,),
    influence=1,
    cost=1,
):
    blank = LoseAbilities(
        IDENTITY, while_=RESOLVING, says="Both identities are blank until this has resolved."
    )
    recycle = when(facts.RunEnds, dormant=True, optional=True)(
        ShuffleIn(THIS), says="As the run ends, you may shuffle this card back into the stack."
    )
    run = PlayAbility(
        Run(during=[recycle]),
        says="Run any server. As the run ends, you may shuffle this card back into the stack.",
    )
