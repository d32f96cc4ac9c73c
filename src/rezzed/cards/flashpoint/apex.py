"""Flashpoint: Apex."""

from rezzed.cards.vocabulary import (
    INSTALLED,
    Draw,
    Faction,
    Program,
    Span,
    about,
    facts,
    when,
    yours,
)


class Reaver(
    Program,
    title="Reaver",
    faction=Faction.APEX,
    printings=("11086",),
    influence=4,
    cost=2,
    memory=1,
):
    feed = when(
        facts.Trashed,
        yours,
        about(INSTALLED),
        phrase="When you trash either player’s installed card",
    )(Draw(1), first_each=Span.TURN)
