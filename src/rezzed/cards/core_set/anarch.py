"""Core Set: Anarch."""

from rezzed.cards.vocabulary import Boost, Break, Credits, Faction, Program, Sub, interface, paid


class Corroder(
    Program,
    title="Corroder",
    faction=Faction.ANARCH,
    printings=("01007", "25010", "31006"),
    subtypes=(Sub.ICEBREAKER, Sub.FRACTER),
    influence=2,
    cost=2,
    memory=1,
    strength=2,
):
    break_barrier = interface(Credits(1), Break(1, Sub.BARRIER))
    boost = paid(Credits(1), Boost(1))
