"""Reign and Reverie: Adam."""

from rezzed.cards.vocabulary import (
    SUCCESSFUL_RUN_THIS_TURN,
    THIS,
    Credits,
    Faction,
    GainClicks,
    Linger,
    Order,
    Program,
    Span,
    Trash,
    when_your_turn_begins,
    when_your_turn_ends,
)


class Algernon(
    Program,
    title="Algernon",
    faction=Faction.ADAM,
    printings=("22022",),
    unique=True,
    influence=5,
    cost=0,
    memory=1,
):
    wither = when_your_turn_ends(
        Trash(THIS),
        only_if=SUCCESSFUL_RUN_THIS_TURN.negated("no run succeeded"),
        dormant=True,
        says="As your turn ends, Algernon is trashed unless a run succeeded in it.",
    )
    hurry = when_your_turn_begins(
        GainClicks(1),
        Linger(wither, Span.TURN),
        cost=Credits(2),
        order=Order.INTERACTIVE,
        says="When your turn begins: you may buy [click] for 2[credit]. This is then trashed at "
        "the end of the turn, unless a run has succeeded in it.",
    )
