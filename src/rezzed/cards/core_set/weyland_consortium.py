"""Core Set: Weyland Consortium."""

from rezzed.cards.vocabulary import (
    ADVANCEABLE,
    HQ,
    ICE,
    INSTALLED,
    OPERATION,
    PROGRAM,
    REZZED,
    TAGGED,
    THIS,
    Act,
    AdditionalCost,
    AddToHand,
    Agenda,
    Asset,
    Clicks,
    CorpIdentity,
    Counter,
    Damage,
    DamageType,
    EndTheRun,
    Faction,
    Forfeit,
    Gain,
    Ice,
    Operation,
    Order,
    Place,
    PlayAbility,
    Search,
    Sub,
    Subroutine,
    Tag,
    TakeBadPublicity,
    Target,
    Together,
    Trace,
    Trash,
    Upgrade,
    about,
    can_be_advanced,
    facts,
    hand_size,
    has,
    has_happened,
    only_in,
    paid,
    play_only_if,
    stronger_per,
    when,
    when_scored,
    yours,
)


class BuildingABetterWorld(
    CorpIdentity,
    title="Weyland Consortium: Building a Better World",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("01093", "20077", "25122", "31070"),
    subtypes=(Sub.MEGACORP,),
    minimum_deck_size=45,
    influence_limit=15,
):
    commission = when(
        facts.Played,
        yours,
        about(OPERATION & has(Sub.TRANSACTION)),
        phrase="For each transaction that you play",
    )(Gain(1), order=Order.SILENT)


class HostileTakeover(
    Agenda,
    title="Hostile Takeover",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("01094", "20078", "25124", "31071"),
    subtypes=(Sub.EXPANSION, Sub.LIABILITY),
    advancement=2,
    points=1,
):
    loot = when_scored(Together(Gain(7), TakeBadPublicity(1)))


class PostedBounty(
    Agenda,
    title="Posted Bounty",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("01095",),
    subtypes=(Sub.SECURITY, Sub.LIABILITY),
    advancement=3,
    points=1,
):
    post = when_scored(
        Together(Tag(1), TakeBadPublicity(1)), cost=Forfeit(THIS), order=Order.INTERACTIVE
    )


class SecuritySubcontract(
    Asset,
    title="Security Subcontract",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("01096",),
    subtypes=(Sub.TRANSACTION,),
    influence=1,
    cost=0,
    trash_cost=3,
):
    sell = paid((Clicks(1), Trash(Target(1, REZZED & ICE))), Gain(4))


class AggressiveNegotiation(
    Operation,
    title="Aggressive Negotiation",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("01097",),
    influence=1,
    cost=1,
):
    requirement = play_only_if(has_happened("this turn has had a score", facts.Scored))

    @PlayAbility
    async def negotiate(self) -> None:
        """Take any card out of R&D, shuffle, and put that card in HQ without showing it."""
        await self.do(AddToHand(await self.do(Search())))


class BeanstalkRoyalties(
    Operation,
    title="Beanstalk Royalties",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("01098", "20090", "25136"),
    subtypes=(Sub.TRANSACTION,),
    influence=1,
    cost=0,
):
    gain = PlayAbility(Gain(3))


class ScorchedEarth(
    Operation,
    title="Scorched Earth",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("01099", "29016"),
    subtypes=(Sub.BLACK_OPS,),
    influence=4,
    cost=3,
):
    requirement = play_only_if(TAGGED)
    burn = PlayAbility(Damage(4, DamageType.MEAT))


class ShipmentFromKaguya(
    Operation,
    title="Shipment from Kaguya",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("01100", "20092"),
    influence=1,
    cost=0,
):
    unpack = PlayAbility(
        Place(1, Counter.ADVANCEMENT, Target(2, INSTALLED & ADVANCEABLE, up_to=True)),
        says="Pick up to 2 installed cards that you can advance. Each gets 1 advancement counter.",
    )


class Archer(
    Ice,
    title="Archer",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("01101", "20084", "25130", "31075"),
    subtypes=(Sub.SENTRY, Sub.DESTROYER),
    influence=2,
    cost=4,
    strength=6,
):
    forfeit = AdditionalCost(Act.REZ, Forfeit())
    gain = Subroutine(Gain(2))
    trash_1 = Subroutine(Trash(Target(1, INSTALLED & PROGRAM)))
    trash_2 = Subroutine(Trash(Target(1, INSTALLED & PROGRAM)))
    end = Subroutine(EndTheRun())


class HadriansWall(
    Ice,
    title="Hadrian's Wall",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("01102", "20086", "25132"),
    subtypes=(Sub.BARRIER,),
    influence=3,
    cost=10,
    strength=7,
):
    advanceable = can_be_advanced()
    stronger = stronger_per(Counter.ADVANCEMENT)
    end_1 = Subroutine(EndTheRun())
    end_2 = Subroutine(EndTheRun())


class IceWall(
    Ice,
    title="Ice Wall",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("01103", "20088", "25134", "31077"),
    subtypes=(Sub.BARRIER,),
    influence=1,
    cost=1,
    strength=1,
):
    advanceable = can_be_advanced()
    stronger = stronger_per(Counter.ADVANCEMENT)
    end = Subroutine(EndTheRun())


class Shadow(
    Ice,
    title="Shadow",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("01104", "20089"),
    subtypes=(Sub.SENTRY, Sub.TRACER),
    influence=1,
    cost=3,
    strength=1,
):
    advanceable = can_be_advanced()
    stronger = stronger_per(Counter.ADVANCEMENT)
    gain = Subroutine(Gain(2))
    trace = Subroutine(Trace(3, Tag(1)))


class ResearchStation(
    Upgrade,
    title="Research Station",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("01105",),
    subtypes=(Sub.FACILITY,),
    influence=1,
    cost=2,
    trash_cost=3,
):
    berth = only_in("HQ", lambda server: server == HQ)
    room = hand_size(2)
