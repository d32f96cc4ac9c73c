"""Core Set: Haas-Bioroid."""

from rezzed.cards.vocabulary import (
    CORP,
    ICE,
    IN_ARCHIVES,
    IN_HQ,
    INSTALLED,
    PROGRAM,
    PROTECTING_THIS_SERVER,
    REZZED,
    THIS,
    AddToHand,
    Agenda,
    Asset,
    ChangeStrength,
    CorpIdentity,
    Counter,
    Credits,
    Damage,
    DamageType,
    EndTheRun,
    Faction,
    Gain,
    GainClicks,
    Ice,
    Ignoring,
    Install,
    InstallAndRez,
    Load,
    Look,
    Modifier,
    OneAtATime,
    Operation,
    Order,
    PlayAbility,
    Span,
    Stat,
    Sub,
    Subroutine,
    Tag,
    Take,
    Target,
    Together,
    Trace,
    Trash,
    Upgrade,
    X,
    approaching,
    can_be_advanced,
    click_to_break,
    facts,
    hosting,
    one_of,
    paid,
    there_is,
    top_of_deck,
    trash_when_empty,
    when,
    when_accessed,
    when_rezzed,
    when_scored,
    when_your_turn_begins,
    yours,
)


class EngineeringTheFuture(
    CorpIdentity,
    title="Haas-Bioroid: Engineering the Future",
    faction=Faction.HAAS_BIOROID,
    printings=("01054",),
    subtypes=(Sub.MEGACORP,),
    minimum_deck_size=45,
    influence_limit=15,
):
    rebate = when(facts.Installed, yours, phrase="When you install a card")(
        Gain(1), first_each=Span.TURN, order=Order.SILENT
    )


class AcceleratedBetaTest(
    Agenda,
    title="Accelerated Beta Test",
    faction=Faction.HAAS_BIOROID,
    printings=("01055",),
    subtypes=(Sub.RESEARCH,),
    advancement=3,
    points=2,
):
    @when_scored(optional=True, order=Order.INTERACTIVE)
    async def trial(self, event: facts.Scored) -> None:
        """When you score this: you may see R&D’s top 3 cards. Install and rez any ice among them
        that you like, for free, and trash all the others."""
        seen = await self.do(Look(top_of_deck(CORP, 3)))
        ice = Target(1, (ICE & one_of(*seen)).called("ice", "(the rest are trashed)"), up_to=True)
        while await self.do(InstallAndRez(ice, ignoring=Ignoring.ALL_COSTS)):
            pass
        await self.do(Trash(seen))


class AdonisCampaign(
    Asset,
    title="Adonis Campaign",
    faction=Faction.HAAS_BIOROID,
    printings=("01056", "20064", "25070"),
    subtypes=(Sub.ADVERTISEMENT,),
    influence=2,
    cost=4,
    trash_cost=3,
):
    load = when_rezzed(Load(12, Counter.CREDIT))
    exhausted = trash_when_empty()
    payout = when_your_turn_begins(Take(3), order=Order.SILENT)


class AggressiveSecretary(
    Asset,
    title="Aggressive Secretary",
    faction=Faction.HAAS_BIOROID,
    printings=("01057", "20065", "25071"),
    subtypes=(Sub.AMBUSH,),
    influence=2,
    cost=0,
    trash_cost=0,
):
    advanceable = can_be_advanced()

    @when_accessed(
        cost=Credits(2), only_if=hosting(1, Counter.ADVANCEMENT) & there_is(INSTALLED & PROGRAM)
    )
    async def shred(self, event: facts.Accessed) -> None:
        """When accessed: you may pay 2[credit] to trash as many installed programs as this has
        advancement counters."""
        await self.do(Trash(Target(self.counters(Counter.ADVANCEMENT), INSTALLED & PROGRAM)))


class ArchivedMemories(
    Operation,
    title="Archived Memories",
    faction=Faction.HAAS_BIOROID,
    printings=("01058", "20071", "25079", "31047"),
    influence=2,
    cost=0,
):
    recall = PlayAbility(AddToHand(Target(1, IN_ARCHIVES)))


class BioticLabor(
    Operation,
    title="Biotic Labor",
    faction=Faction.HAAS_BIOROID,
    printings=("01059", "20072", "25080", "31048"),
    influence=4,
    cost=4,
):
    more_time = PlayAbility(GainClicks(2))


class ShipmentFromMirrorMorph(
    Operation,
    title="Shipment from MirrorMorph",
    faction=Faction.HAAS_BIOROID,
    printings=("01060", "20074"),
    influence=2,
    cost=1,
):
    unpack = PlayAbility(OneAtATime(3, Install(Target(1, IN_HQ, up_to=True))))


class Heimdall10(
    Ice,
    title="Heimdall 1.0",
    faction=Faction.HAAS_BIOROID,
    printings=("01061", "20066", "25074"),
    subtypes=(Sub.BARRIER, Sub.BIOROID, Sub.AP),
    influence=2,
    cost=8,
    strength=6,
):
    click_through = click_to_break()
    damage = Subroutine(Damage(1, DamageType.CORE))
    end_1 = Subroutine(EndTheRun())
    end_2 = Subroutine(EndTheRun())


class Ichi10(
    Ice,
    title="Ichi 1.0",
    faction=Faction.HAAS_BIOROID,
    printings=("01062", "20068", "25075"),
    subtypes=(Sub.SENTRY, Sub.BIOROID, Sub.TRACER, Sub.DESTROYER),
    influence=2,
    cost=5,
    strength=4,
):
    click_through = click_to_break()
    trash_1 = Subroutine(Trash(Target(1, INSTALLED & PROGRAM)))
    trash_2 = Subroutine(Trash(Target(1, INSTALLED & PROGRAM)))
    trace = Subroutine(Trace(1, Together(Damage(1, DamageType.CORE), Tag(1))))


class Viktor10(
    Ice,
    title="Viktor 1.0",
    faction=Faction.HAAS_BIOROID,
    printings=("01063", "20070", "25078"),
    subtypes=(Sub.CODE_GATE, Sub.BIOROID, Sub.AP),
    influence=2,
    cost=3,
    strength=3,
):
    click_through = click_to_break()
    damage = Subroutine(Damage(1, DamageType.CORE))
    end = Subroutine(EndTheRun())


class Rototurret(
    Ice,
    title="Rototurret",
    faction=Faction.HAAS_BIOROID,
    printings=("01064", "20069", "25076", "31046"),
    subtypes=(Sub.SENTRY, Sub.DESTROYER),
    influence=1,
    cost=4,
    strength=0,
):
    trash = Subroutine(Trash(Target(1, INSTALLED & PROGRAM)))
    end = Subroutine(EndTheRun())


class CorporateTroubleshooter(
    Upgrade,
    title="Corporate Troubleshooter",
    faction=Faction.HAAS_BIOROID,
    printings=("01065", "31049"),
    influence=1,
    cost=0,
    trash_cost=2,
):
    guard = REZZED & ICE & PROTECTING_THIS_SERVER
    reinforce = paid(
        (Credits(X), Trash(THIS)),
        ChangeStrength(Target(1, guard), X, Span.TURN),
        # In the encounter, the Runner can break before the Corp has priority.
        matters=approaching(guard),
    )


class ExperientialData(
    Upgrade,
    title="Experiential Data",
    faction=Faction.HAAS_BIOROID,
    printings=("01066",),
    influence=1,
    cost=2,
    trash_cost=2,
):
    reinforce = Modifier(
        Stat.STRENGTH, 1, of=ICE & PROTECTING_THIS_SERVER, says="This server’s ice is 1 stronger."
    )
