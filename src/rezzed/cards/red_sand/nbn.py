"""Red Sand: NBN."""

from rezzed.cards.vocabulary import (
    HOST,
    INSTALLED,
    RESOURCE,
    RUNNER,
    THIS,
    BecomeCounter,
    Clicks,
    ConditionCounter,
    Credits,
    Faction,
    GainAbilities,
    Modifier,
    Operation,
    PlayAbility,
    Stat,
    Sub,
    Target,
    Trash,
    has,
    paid,
    terminal,
)


class McaInformant(
    Operation,
    title="MCA Informant",
    faction=Faction.NBN,
    printings=("12036",),
    subtypes=(Sub.TERMINAL,),
    influence=2,
    cost=4,
):
    class Informant(ConditionCounter):
        tag = Modifier(
            Stat.TAGS, 1, of=RUNNER, says="The Runner has 1 more tag, which can’t be removed."
        )
        cut_ties = paid((Clicks(1), Credits(2)), Trash(THIS), dormant=True)
        way_out = GainAbilities(
            HOST, cut_ties, says="The Runner can trash the host for [click] and 2[credit]."
        )

    ends_actions = terminal()
    turn_informant = PlayAbility(
        BecomeCounter(Informant, Target(1, INSTALLED & has(Sub.CONNECTION) & RESOURCE))
    )
