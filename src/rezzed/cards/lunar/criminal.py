"""Lunar: Criminal."""

from rezzed.cards.vocabulary import (
    ANY_NUMBER,
    UNREZZED,
    AddToHand,
    Boost,
    Break,
    Credits,
    Faction,
    Order,
    Program,
    RunnerIdentity,
    Sub,
    Target,
    has,
    interface,
    paid,
    when_any_agenda_is_scored_or_stolen,
)


class Switchblade(
    Program,
    title="Switchblade",
    faction=Faction.CRIMINAL,
    printings=("06077",),
    subtypes=(Sub.ICEBREAKER, Sub.KILLER),
    influence=2,
    cost=3,
    memory=1,
    strength=0,
):
    stealth_credit = Credits(1, only_from=has(Sub.STEALTH))

    break_sentry = interface(stealth_credit, Break(ANY_NUMBER, Sub.SENTRY))
    boost = paid(stealth_credit, Boost(7))


class LeelaPatel(
    RunnerIdentity,
    title="Leela Patel: Trained Pragmatist",
    faction=Faction.CRIMINAL,
    printings=("06095", "25021"),
    subtypes=(Sub.NATURAL,),
    minimum_deck_size=45,
    influence_limit=15,
    link=0,
    memory_limit=4,
):
    bounce = when_any_agenda_is_scored_or_stolen(
        AddToHand(Target(1, UNREZZED)),
        order=Order.INTERACTIVE,
        says="When any agenda is scored or stolen: you must send 1 unrezzed card back to HQ.",
    )
