"""Creation and Control: neutral Runner cards."""

from rezzed.cards.vocabulary import (
    AGENDA,
    EVENT,
    IN_HEAP,
    THIS,
    Act,
    AdditionalCost,
    Clicks,
    Counter,
    Credits,
    Event,
    Faction,
    Gain,
    Load,
    Modifier,
    Order,
    Play,
    PlayAbility,
    Resource,
    Run,
    Stat,
    Sub,
    Take,
    Target,
    Trash,
    paid,
    trash_when_empty,
    was_successful,
    when_any_agenda_is_scored_or_stolen,
    when_installed,
    when_that_run_ends,
    when_your_turn_begins,
)


class DirtyLaundry(
    Event,
    title="Dirty Laundry",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("03052", "25060", "31037"),
    subtypes=(Sub.RUN,),
    influence=0,
    cost=2,
):
    payout = when_that_run_ends.only(was_successful)(
        Gain(5), order=Order.SILENT, says="Gain 5[credit] for the successful run."
    )
    run = PlayAbility(
        Run(during=[payout]), says="Run any server. If it succeeds, gain 5[credit] once it is over."
    )


class DailyCasts(
    Resource,
    title="Daily Casts",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("03053", "26094"),
    influence=0,
    cost=3,
):
    load = when_installed(Load(8, Counter.CREDIT), order=Order.SILENT)
    exhausted = trash_when_empty()
    payout = when_your_turn_begins(Take(2), order=Order.SILENT)


class SameOldThing(
    Resource,
    title="Same Old Thing",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("03054",),
    influence=0,
    cost=0,
):
    replay = paid(
        (Clicks(2), Trash(THIS)),
        Play(Target(1, EVENT & IN_HEAP)),
        says="[click][click], trash this card: Play an event out of the heap, at its cost.",
    )


class TheSource(
    Resource,
    title="The Source",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("03055",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=2,
    cost=2,
):
    delay = Modifier(Stat.ADVANCEMENT_REQUIREMENT, 1, of=AGENDA)
    fee = AdditionalCost(Act.STEAL, Credits(3), of=AGENDA)
    burned = when_any_agenda_is_scored_or_stolen(Trash(THIS))
