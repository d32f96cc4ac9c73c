"""Borealis: neutral Runner cards."""

from rezzed.cards.vocabulary import (
    HOSTED,
    IN_GRIP,
    Boost,
    Break,
    Clicks,
    Credits,
    Faction,
    Host,
    Order,
    Program,
    Sub,
    Target,
    TurnFacedown,
    TurnFaceup,
    X,
    interface,
    named,
    paid,
    when_your_turn_begins,
)


class Matryoshka(
    Program,
    title="Matryoshka",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("33094",),
    subtypes=(Sub.ICEBREAKER, Sub.AI),
    influence=0,
    cost=3,
    memory=2,
    strength=2,
    deck_limit=6,
):
    doll = named("Matryoshka")

    reset = when_your_turn_begins(TurnFaceup(HOSTED), order=Order.SILENT)
    nest = paid(Clicks(1), Host(Target(1, doll & IN_GRIP)))
    break_any = interface((Credits(X), TurnFacedown(Target(1, HOSTED & doll))), Break(X))
    boost = paid(Credits(1), Boost(1))
