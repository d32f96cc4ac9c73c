"""Magnum Opus: Criminal."""

from rezzed.cards.vocabulary import (
    THIS,
    Condition,
    Counter,
    Draw,
    Faction,
    Ignoring,
    Install,
    Load,
    Order,
    Resource,
    Sub,
    Take,
    Together,
    Trash,
    Where,
    facts,
    when_empty,
    when_installed,
    when_your_turn_begins,
    when_your_turn_ends,
)


class Crowdfunding(
    Resource,
    title="Crowdfunding",
    faction=Faction.CRIMINAL,
    printings=("23013", "28002"),
    subtypes=(Sub.SEEDY, Sub.VIRTUAL),
    influence=3,
    cost=0,
):
    busy = Condition(
        "3 or more runs succeeded in it", lambda self: len(self.facts(facts.RunSuccessful)) >= 3
    )

    load = when_installed(Load(3, Counter.CREDIT), order=Order.SILENT)
    exhausted = when_empty(Together(Trash(THIS), Draw(1)))
    payout = when_your_turn_begins(Take(1))
    come_back = when_your_turn_ends(
        Install(THIS, ignoring=Ignoring.ALL_COSTS),
        only_if=busy,
        optional=True,
        where=Where.DISCARD,
        says="As your turn ends, after discarding, if 3 or more runs succeeded in it: you may "
        "install this out of the heap, for free.",
    )
