"""Order and Chaos: neutral Corp cards."""

from rezzed.cards.vocabulary import (
    APPROACHING_ICE,
    AT_THE_DOOR,
    HOST,
    ICE,
    REZZED,
    THIS,
    Act,
    BecomeCounter,
    ChangeSubtypes,
    ConditionCounter,
    Counter,
    CreditSource,
    EndTheRun,
    Faction,
    GainSubroutines,
    May,
    Operation,
    PlayAbility,
    Purge,
    Recurring,
    RevealedInRnd,
    Sub,
    Subroutine,
    Target,
    Trash,
    Upgrade,
    at_this_server,
    openly,
    paid,
    there_is,
    to,
    when_accessed,
)


class SubBoost(
    Operation,
    title="Sub Boost",
    faction=Faction.NEUTRAL_CORP,
    printings=("07025",),
    subtypes=(Sub.CONDITION,),
    influence=0,
    cost=0,
):
    class Booster(ConditionCounter):
        end = Subroutine(EndTheRun(), dormant=True)

        barrier = ChangeSubtypes(HOST, gain=[Sub.BARRIER])
        last_line = GainSubroutines(
            end, of=HOST, says="The host has an extra, last subroutine that ends the run."
        )

    attach = PlayAbility(BecomeCounter(Booster, Target(1, REZZED & ICE)))


class DedicatedTechnicianTeam(
    Upgrade,
    title="Dedicated Technician Team",
    faction=Faction.NEUTRAL_CORP,
    printings=("07026",),
    influence=0,
    cost=1,
    trash_cost=1,
):
    budget = Recurring(2)
    spend = CreditSource(
        to(Act.INSTALL, ICE),
        at_this_server,
        perishable=True,
        says="Its credits are for installing ice on this server.",
    )


class CyberdexVirusSuite(
    Upgrade,
    title="Cyberdex Virus Suite",
    faction=Faction.NEUTRAL_CORP,
    printings=("07027",),
    subtypes=(Sub.AMBUSH,),
    influence=0,
    cost=3,
    trash_cost=1,
):
    infected = openly(lambda self, card: card.count(Counter.VIRUS) > 0)
    # In an encounter the Runner has priority first, and would spend the counters.
    last_chance = APPROACHING_ICE | AT_THE_DOOR

    shown = RevealedInRnd()
    ambush = when_accessed(May(Purge()))
    cleanse = paid(Trash(THIS), Purge(), matters=there_is(infected) & last_chance)
