"""Order and Chaos: neutral Runner cards."""

from rezzed.cards.vocabulary import (
    HARDWARE,
    INSTALLED,
    PROGRAM,
    AddToHand,
    Condition,
    Event,
    Faction,
    Gain,
    Hardware,
    Linger,
    LoseClicks,
    Order,
    PlayAbility,
    Prevent,
    Resource,
    Span,
    Sub,
    Target,
    facts,
    when,
    when_your_turn_begins,
)


class Uninstall(
    Event,
    title="Uninstall",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("07053",),
    influence=0,
    cost=0,
):
    take_back = PlayAbility(AddToHand(Target(1, INSTALLED & (PROGRAM | HARDWARE))))


class QianjuPt(
    Hardware,
    title="Qianju PT",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("07054",),
    subtypes=(Sub.VEHICLE,),
    influence=0,
    cost=2,
):
    # It is used up even if another card has prevented those tags already (CR 9.9.5a).
    dodge = when(facts.WouldTag, dormant=True)(
        Prevent(1, "tag"),
        order=Order.FIRST,
        says="The next time that the Runner would take tags, 1 is prevented.",
    )
    ride = when_your_turn_begins(
        Linger(dodge, Span.GAME, once=True, before_your_turn=True),
        cost=LoseClicks(1),
        says="When your turn begins: you may lose [click]. Then, the first time that you would "
        "take tags before your next turn, 1 is prevented.",
    )


class DataFolding(
    Resource,
    title="Data Folding",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("07055",),
    subtypes=(Sub.VIRTUAL,),
    influence=0,
    cost=3,
):
    has_room = Condition("at least 2[mu] is unused", lambda self: self.unused_memory >= 2)
    fold = when_your_turn_begins(
        Gain(1),
        only_if=has_room,
        order=Order.SILENT,
        says="When your turn begins: gain 1[credit] if at least 2[mu] is unused.",
    )
