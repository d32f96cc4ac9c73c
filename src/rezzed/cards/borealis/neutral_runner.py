"""Borealis: neutral Runner cards."""

from rezzed.cards.vocabulary import (
    HOSTED,
    IN_GRIP,
    Boost,
    Break,
    Clicks,
    CopyLimit,
    Credits,
    Faction,
    Host,
    Order,
    Program,
    RunnerIdentity,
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


class NovaInitiumia(
    RunnerIdentity,
    title="Nova Initiumia: Catalyst & Impetus",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("33093",),
    subtypes=(Sub.DIGITAL, Sub.NATURAL),
    minimum_deck_size=40,
    influence_limit=None,
    link=0,
    memory_limit=4,
):
    singletons = CopyLimit(1)
