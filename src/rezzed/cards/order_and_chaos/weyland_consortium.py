"""Order and Chaos: Weyland Consortium."""

from rezzed.cards.vocabulary import (
    ICE,
    REZZED,
    THIS,
    Agenda,
    Clicks,
    Counter,
    Faction,
    Gain,
    Ice,
    Modifier,
    ResolveSubroutineOf,
    Stat,
    Sub,
    Subroutine,
    Target,
    can_be_advanced,
    for_each,
    paid,
)


class GovernmentTakeover(
    Agenda,
    title="Government Takeover",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("07006",),
    subtypes=(Sub.EXPANSION,),
    unique=True,
    advancement=9,
    points=6,
    deck_limit=1,
):
    gain = paid(Clicks(1), Gain(3))


class Wormhole(
    Ice,
    title="Wormhole",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("07013",),
    subtypes=(Sub.CODE_GATE,),
    influence=2,
    cost=9,
    strength=7,
):
    advanceable = can_be_advanced()
    cheaper = Modifier(Stat.REZ_COST, for_each(Counter.ADVANCEMENT, -3))
    warp = Subroutine(ResolveSubroutineOf(Target(1, ~THIS & REZZED & ICE)))
