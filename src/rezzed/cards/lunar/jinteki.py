"""Lunar: Jinteki."""

from rezzed.cards.vocabulary import (
    Act,
    Agenda,
    Asset,
    Counter,
    Faction,
    Forbid,
    Gain,
    Hosted,
    Linger,
    Order,
    Place,
    Prevent,
    Span,
    Sub,
    facts,
    paid,
    when,
    when_scored,
)


class LabyrinthineServers(
    Agenda,
    title="Labyrinthine Servers",
    faction=Faction.JINTEKI,
    printings=("06063",),
    subtypes=(Sub.SECURITY,),
    advancement=5,
    points=3,
):
    stock = when_scored(Place(2, Counter.POWER), order=Order.SILENT)
    no_leaving = Forbid(Act.JACK_OUT, dormant=True, says="No more jacking out.")
    trap = paid(
        Hosted(Counter.POWER),
        Prevent(what="this jack-out"),
        Linger(no_leaving, Span.RUN),
        interrupts=(facts.WouldJackOut,),
    )


class Turtlebacks(
    Asset,
    title="Turtlebacks",
    faction=Faction.JINTEKI,
    printings=("06106", "29012"),
    subtypes=(Sub.CLONE,),
    influence=1,
    cost=2,
    trash_cost=4,
):
    gain = when(facts.ServerCreated, phrase="When you create a server")(Gain(1), order=Order.SILENT)
