"""Red Sand: neutral Corp cards."""

from rezzed.cards.vocabulary import (
    ADVANCED,
    AN_AI_IS_INSTALLED,
    APPROACHING_ICE,
    AT_THE_DOOR,
    HOST,
    HQ,
    ICE,
    IN_ARCHIVES,
    IN_HQ,
    INSTALLED,
    PROGRAM,
    PROTECTING_THIS_SERVER,
    RECYCLING_MATTERS,
    REZZED,
    RUN_ON_THIS_SERVER,
    RUNNER,
    THIS,
    Act,
    AddToDeck,
    Asset,
    BecomeCounter,
    ConditionCounter,
    Counter,
    CreditSource,
    EndTheRun,
    Faction,
    Forbid,
    Gain,
    Ice,
    Linger,
    LoseClicks,
    Modifier,
    Operation,
    Order,
    Place,
    PlayAbility,
    Recurring,
    Span,
    Stat,
    Sub,
    Subroutine,
    Target,
    Trash,
    Upgrade,
    about,
    at_the_door_of,
    facts,
    for_each,
    paid,
    per,
    to,
    when,
)


class Conundrum(
    Ice,
    title="Conundrum",
    faction=Faction.NEUTRAL_CORP,
    printings=("12120",),
    subtypes=(Sub.CODE_GATE,),
    influence=0,
    cost=8,
    strength=4,
):
    adapt = Modifier(Stat.STRENGTH, 3, while_=AN_AI_IS_INSTALLED)
    trash = Subroutine(Trash(Target(1, INSTALLED & PROGRAM), by=RUNNER))
    slow = Subroutine(LoseClicks(1, RUNNER))
    end = Subroutine(EndTheRun())


class KhondiPlaza(
    Upgrade,
    title="Khondi Plaza",
    faction=Faction.NEUTRAL_CORP,
    printings=("12019",),
    subtypes=(Sub.RITZY,),
    unique=True,
    influence=0,
    cost=3,
    trash_cost=2,
):
    budget = Recurring(per("remote server", lambda self: sum(s.is_remote for s in self.servers)))
    spend = CreditSource(
        to(Act.REZ, ICE & PROTECTING_THIS_SERVER),
        perishable=True,
        says="They can pay only for rezzing this server’s ice.",
    )


class MassCommercialization(
    Operation,
    title="Mass Commercialization",
    faction=Faction.NEUTRAL_CORP,
    printings=("12080",),
    subtypes=(Sub.TRANSACTION,),
    influence=0,
    cost=0,
):
    gain = PlayAbility(
        Gain(for_each(ADVANCED.called("installed card", "that has any advancement counter"), 2))
    )


class Owl(
    Ice,
    title="Owl",
    faction=Faction.NEUTRAL_CORP,
    printings=("12060",),
    subtypes=(Sub.SENTRY,),
    influence=0,
    cost=2,
    strength=1,
):
    snatch = Subroutine(AddToDeck(Target(1, INSTALLED & PROGRAM)))


class RoverAlgorithm(
    Operation,
    title="Rover Algorithm",
    faction=Faction.NEUTRAL_CORP,
    printings=("12100",),
    influence=0,
    cost=2,
):
    class Rover(ConditionCounter):
        stronger = Modifier(
            Stat.STRENGTH,
            for_each(Counter.POWER),
            of=HOST,
            says="Each power counter on this makes the host 1 stronger.",
        )
        learn = when(facts.IcePassed, about(HOST), phrase="When the host is passed")(
            Place(1, Counter.POWER), order=Order.SILENT
        )

    attach = PlayAbility(BecomeCounter(Rover, Target(1, REZZED & ICE)))


class SelfAdaptingCodeWall(
    Ice,
    title="Self-Adapting Code Wall",
    faction=Faction.NEUTRAL_CORP,
    printings=("12040",),
    subtypes=(Sub.BARRIER,),
    influence=0,
    cost=3,
    strength=1,
):
    steady = Forbid(Act.WEAKEN, of=THIS, says="Nothing can make this weaker.")
    end = Subroutine(EndTheRun())


class SignalJamming(
    Upgrade,
    title="Signal Jamming",
    faction=Faction.NEUTRAL_CORP,
    printings=("12020",),
    influence=0,
    cost=0,
    trash_cost=2,
):
    jammed = Forbid(Act.INSTALL, dormant=True, says="Neither player can install anything.")
    jam = paid(
        Trash(THIS),
        Linger(jammed, Span.RUN),
        only_if=RUN_ON_THIS_SERVER,
        matters=APPROACHING_ICE | AT_THE_DOOR,
    )


class WhampoaReclamation(
    Asset,
    title="Whampoa Reclamation",
    faction=Faction.NEUTRAL_CORP,
    printings=("12079",),
    subtypes=(Sub.CORPORATION,),
    influence=2,
    cost=3,
    trash_cost=3,
):
    reclaim = paid(
        Trash(Target(1, IN_HQ)),
        AddToDeck(Target(1, IN_ARCHIVES), top=False),
        once_per=Span.TURN,
        matters=RECYCLING_MATTERS | at_the_door_of(HQ),
    )
