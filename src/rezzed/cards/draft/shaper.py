"""Draft: Shaper."""

from rezzed.cards.vocabulary import (
    Draw,
    Faction,
    RunnerIdentity,
    Span,
    Sub,
    facts,
    leading,
    when,
    yours,
)


class JamieMicken(
    RunnerIdentity,
    title='Jamie "Bzzz" Micken: Techno Savant',
    faction=Faction.SHAPER,
    printings=("00009",),
    subtypes=(Sub.NATURAL,),
    minimum_deck_size=30,
    influence_limit=None,
    link=0,
    memory_limit=4,
):
    tinker = when(facts.Installed, yours, phrase="When you install a card")(
        Draw(1), first_each=Span.TURN, provided=leading(Faction.SHAPER)
    )
