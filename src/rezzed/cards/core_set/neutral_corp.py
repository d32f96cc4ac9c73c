"""Core Set: neutral Corp cards."""

from rezzed.cards.vocabulary import (
    ICE,
    RUNNER,
    TAGGED,
    UNREZZED,
    Agenda,
    Asset,
    Clicks,
    Damage,
    DamageType,
    EndTheRun,
    Faction,
    Gain,
    Ice,
    Ignoring,
    LoseClicks,
    Operation,
    Order,
    PlayAbility,
    Rez,
    Sub,
    Subroutine,
    Tag,
    Target,
    Trace,
    paid,
    when_scored,
    when_your_turn_begins,
)


class PriorityRequisition(
    Agenda,
    title="Priority Requisition",
    faction=Faction.NEUTRAL_CORP,
    printings=("01106", "20125", "25141"),
    subtypes=(Sub.SECURITY,),
    influence=0,
    advancement=5,
    points=3,
):
    rez = when_scored(Rez(Target(1, UNREZZED & ICE, up_to=True), ignoring=Ignoring.ALL_COSTS))


class PrivateSecurityForce(
    Agenda,
    title="Private Security Force",
    faction=Faction.NEUTRAL_CORP,
    printings=("01107", "20126"),
    subtypes=(Sub.SECURITY,),
    influence=0,
    advancement=4,
    points=2,
):
    raid = paid(Clicks(1), Damage(1, DamageType.MEAT), only_if=TAGGED)


class MelangeMiningCorp(
    Asset,
    title="Melange Mining Corp.",
    faction=Faction.NEUTRAL_CORP,
    printings=("01108", "20127"),
    influence=0,
    cost=1,
    trash_cost=1,
):
    mine = paid(Clicks(3), Gain(7))


class PadCampaign(
    Asset,
    title="PAD Campaign",
    faction=Faction.NEUTRAL_CORP,
    printings=("01109", "20128", "25142", "31080"),
    subtypes=(Sub.ADVERTISEMENT,),
    influence=0,
    cost=2,
    trash_cost=4,
):
    revenue = when_your_turn_begins(Gain(1), order=Order.SILENT)


class HedgeFund(
    Operation,
    title="Hedge Fund",
    faction=Faction.NEUTRAL_CORP,
    printings=("01110", "20132", "25146", "30075"),
    subtypes=(Sub.TRANSACTION,),
    influence=0,
    cost=5,
):
    gain = PlayAbility(Gain(9))


class Enigma(
    Ice,
    title="Enigma",
    faction=Faction.NEUTRAL_CORP,
    printings=("01111", "20129", "25143", "31081"),
    subtypes=(Sub.CODE_GATE,),
    influence=0,
    cost=3,
    strength=2,
):
    slow = Subroutine(LoseClicks(1, RUNNER))
    end = Subroutine(EndTheRun())


class Hunter(
    Ice,
    title="Hunter",
    faction=Faction.NEUTRAL_CORP,
    printings=("01112", "20130", "25144"),
    subtypes=(Sub.SENTRY, Sub.TRACER, Sub.OBSERVER),
    influence=0,
    cost=1,
    strength=4,
):
    trace = Subroutine(Trace(3, Tag(1)))


class WallOfStatic(
    Ice,
    title="Wall of Static",
    faction=Faction.NEUTRAL_CORP,
    printings=("01113", "20131", "25145"),
    subtypes=(Sub.BARRIER,),
    influence=0,
    cost=3,
    strength=3,
):
    end = Subroutine(EndTheRun())
