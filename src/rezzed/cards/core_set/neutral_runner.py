"""Core Set: neutral Runner cards."""

from rezzed.cards.vocabulary import (
    THIS,
    UNREZZED,
    Boost,
    Break,
    Clicks,
    Counter,
    Credits,
    Either,
    Event,
    Expose,
    Faction,
    Gain,
    Load,
    Order,
    Place,
    PlayAbility,
    Program,
    RemoveCounters,
    Resource,
    Sub,
    Take,
    Target,
    Trash,
    interface,
    link,
    paid,
    trash_when_empty,
    when_an_encounter_that_used_this_ends,
    when_installed,
)


class Infiltration(
    Event,
    title="Infiltration",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("01049", "20055"),
    influence=0,
    cost=0,
):
    infiltrate = PlayAbility(Either(Gain(2), Expose(Target(1, UNREZZED))))


class SureGamble(
    Event,
    title="Sure Gamble",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("01050", "20056", "25059", "30030"),
    influence=0,
    cost=5,
):
    gain = PlayAbility(Gain(9))


class Crypsis(
    Program,
    title="Crypsis",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("01051", "20058", "25061"),
    subtypes=(Sub.ICEBREAKER, Sub.AI, Sub.VIRUS),
    influence=0,
    cost=5,
    memory=1,
    strength=0,
):
    break_any = interface(Credits(1), Break(1))
    boost = paid(Credits(1), Boost(1))
    feed = paid(Clicks(1), Place(1, Counter.VIRUS))
    decay = when_an_encounter_that_used_this_ends(
        Either(RemoveCounters(1, Counter.VIRUS), Trash(THIS), must=True)
    )


class AccessToGlobalsec(
    Resource,
    title="Access to Globalsec",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("01052",),
    subtypes=(Sub.LINK,),
    influence=0,
    cost=1,
):
    extra_link = link(1)


class ArmitageCodebusting(
    Resource,
    title="Armitage Codebusting",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("01053", "20059", "25062"),
    subtypes=(Sub.JOB,),
    influence=0,
    cost=1,
):
    load = when_installed(Load(12, Counter.CREDIT), order=Order.SILENT)
    exhausted = trash_when_empty()
    work = paid(Clicks(1), Take(2))
