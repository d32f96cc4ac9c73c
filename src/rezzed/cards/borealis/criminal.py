"""Borealis: Criminal."""

from rezzed.cards.vocabulary import (
    Faction,
    GainClicks,
    IdentifyMark,
    Order,
    RunnerIdentity,
    Span,
    Sub,
    facts,
    on_the_mark,
    when,
    when_your_turn_begins,
)


class Sable(
    RunnerIdentity,
    title='Nyusha "Sable" Sintashta: Symphonic Prodigy',
    faction=Faction.CRIMINAL,
    printings=("33011",),
    subtypes=(Sub.G_MOD,),
    minimum_deck_size=45,
    influence_limit=15,
    link=0,
    memory_limit=4,
):
    scout = when_your_turn_begins(IdentifyMark(), order=Order.INTERACTIVE)
    encore = when(facts.RunSuccessful, on_the_mark, phrase="When a run on your mark succeeds")(
        GainClicks(1), first_each=Span.TURN, order=Order.SILENT
    )
