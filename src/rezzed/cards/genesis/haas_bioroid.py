"""Genesis: Haas-Bioroid."""

from rezzed.cards.vocabulary import (
    ARCHIVES,
    HQ,
    ICE,
    IN_ARCHIVES,
    IN_HQ,
    INSTALLED,
    PROGRAM,
    RUNNER,
    THIS,
    Act,
    AdditionalCost,
    AddToDeck,
    AddToHand,
    Agenda,
    Asset,
    Clicks,
    CorpIdentity,
    Counter,
    Damage,
    DamageType,
    Draw,
    EndTheRun,
    Faction,
    Forbid,
    Gain,
    Hosted,
    Ice,
    Linger,
    Load,
    LoseClicks,
    Modifier,
    Operation,
    Order,
    PlayAbility,
    Saying,
    ShuffleIn,
    Span,
    Stat,
    Sub,
    Subroutine,
    Take,
    Target,
    Together,
    Trace,
    Upgrade,
    at_the_door_of,
    at_this_server,
    click_to_break,
    counters_past,
    has,
    paid,
    there_is,
    trash_when_empty,
    when_a_run_on_this_server_succeeds,
    when_rezzed,
    when_your_turn_begins,
)


class StrongerTogether(
    CorpIdentity,
    title="Haas-Bioroid: Stronger Together",
    faction=Faction.HAAS_BIOROID,
    printings=("02010", "20061", "25066"),
    subtypes=(Sub.MEGACORP,),
    minimum_deck_size=45,
    influence_limit=15,
):
    reinforce = Modifier(Stat.STRENGTH, 1, of=ICE & has(Sub.BIOROID))


class MandatoryUpgrades(
    Agenda,
    title="Mandatory Upgrades",
    faction=Faction.HAAS_BIOROID,
    printings=("02011",),
    subtypes=(Sub.INITIATIVE,),
    advancement=6,
    points=2,
):
    extra_click = Modifier(Stat.ADDITIONAL_CLICKS, 1)


class Janus10(
    Ice,
    title="Janus 1.0",
    faction=Faction.HAAS_BIOROID,
    printings=("02012",),
    subtypes=(Sub.SENTRY, Sub.BIOROID, Sub.AP),
    influence=3,
    cost=15,
    strength=8,
):
    click_through = click_to_break()
    damage_1 = Subroutine(Damage(1, DamageType.CORE))
    damage_2 = Subroutine(Damage(1, DamageType.CORE))
    damage_3 = Subroutine(Damage(1, DamageType.CORE))
    damage_4 = Subroutine(Damage(1, DamageType.CORE))


class Ash(
    Upgrade,
    title="Ash 2X3ZB9CY",
    faction=Faction.HAAS_BIOROID,
    printings=("02013", "20075", "25082"),
    subtypes=(Sub.BIOROID,),
    unique=True,
    influence=2,
    cost=2,
    trash_cost=3,
):
    only_him = Forbid(
        Act.ACCESS, of=~THIS, dormant=True, says="The Runner can access nothing but Ash."
    )
    guard = when_a_run_on_this_server_succeeds(
        Trace(4, Saying("no other card can be accessed in this run", Linger(only_him, Span.RUN))),
        order=Order.INTERACTIVE,
    )


class EncryptionProtocol(
    Asset,
    title="Encryption Protocol",
    faction=Faction.HAAS_BIOROID,
    printings=("02029",),
    influence=1,
    cost=0,
    trash_cost=2,
):
    shelter = Modifier(Stat.TRASH_COST, 1, of=INSTALLED)


class Sherlock10(
    Ice,
    title="Sherlock 1.0",
    faction=Faction.HAAS_BIOROID,
    printings=("02030",),
    subtypes=(Sub.SENTRY, Sub.BIOROID, Sub.TRACER),
    influence=2,
    cost=6,
    strength=5,
):
    click_through = click_to_break()
    trace_1 = Subroutine(Trace(4, AddToDeck(Target(1, INSTALLED & PROGRAM))))
    trace_2 = Subroutine(Trace(4, AddToDeck(Target(1, INSTALLED & PROGRAM))))


class ProjectVitruvius(
    Agenda,
    title="Project Vitruvius",
    faction=Faction.HAAS_BIOROID,
    printings=("02051", "20063", "25068", "31041"),
    subtypes=(Sub.RESEARCH,),
    advancement=3,
    points=2,
):
    load = counters_past(3)
    recall = paid(
        Hosted(Counter.AGENDA),
        AddToHand(Target(1, IN_ARCHIVES)),
        matters=at_the_door_of(HQ, ARCHIVES) & there_is(IN_ARCHIVES),
    )


class Viper(
    Ice,
    title="Viper",
    faction=Faction.HAAS_BIOROID,
    printings=("02052",),
    subtypes=(Sub.CODE_GATE, Sub.TRACER),
    influence=1,
    cost=3,
    strength=4,
):
    slow = Subroutine(Trace(3, LoseClicks(1, RUNNER)))
    end = Subroutine(Trace(3, EndTheRun()))


class GreenLevelClearance(
    Operation,
    title="Green Level Clearance",
    faction=Faction.HAAS_BIOROID,
    printings=("02070", "20073"),
    subtypes=(Sub.TRANSACTION,),
    influence=1,
    cost=1,
):
    gain = PlayAbility(Together(Gain(3), Draw(1)))


class Hourglass(
    Ice,
    title="Hourglass",
    faction=Faction.HAAS_BIOROID,
    printings=("02071",),
    subtypes=(Sub.CODE_GATE,),
    influence=2,
    cost=5,
    strength=4,
):
    slow_1 = Subroutine(LoseClicks(1, RUNNER))
    slow_2 = Subroutine(LoseClicks(1, RUNNER))
    slow_3 = Subroutine(LoseClicks(1, RUNNER))


class EveCampaign(
    Asset,
    title="Eve Campaign",
    faction=Faction.HAAS_BIOROID,
    printings=("02092",),
    subtypes=(Sub.ADVERTISEMENT,),
    influence=3,
    cost=5,
    trash_cost=5,
):
    load = when_rezzed(Load(16, Counter.CREDIT))
    exhausted = trash_when_empty()
    payout = when_your_turn_begins(Take(2), order=Order.SILENT)


class Rework(
    Operation,
    title="Rework",
    faction=Faction.HAAS_BIOROID,
    printings=("02093",),
    influence=1,
    cost=0,
):
    put_back = PlayAbility(
        ShuffleIn(Target(1, IN_HQ)), says="Pick 1 card in HQ to shuffle back into R&D."
    )


class Eli10(
    Ice,
    title="Eli 1.0",
    faction=Faction.HAAS_BIOROID,
    printings=("02110", "25073", "31043"),
    subtypes=(Sub.BARRIER, Sub.BIOROID),
    influence=1,
    cost=3,
    strength=4,
):
    click_through = click_to_break()
    end_1 = Subroutine(EndTheRun())
    end_2 = Subroutine(EndTheRun())


class RuhrValley(
    Upgrade,
    title="Ruhr Valley",
    faction=Faction.HAAS_BIOROID,
    printings=("02111",),
    subtypes=(Sub.REGION,),
    influence=3,
    cost=6,
    trash_cost=4,
):
    toll = AdditionalCost(
        Act.RUN, Clicks(1), at_this_server, of=None, says="Running this server costs [click] extra."
    )
