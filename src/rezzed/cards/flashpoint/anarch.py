"""Flashpoint: Anarch."""

from rezzed.cards.vocabulary import (
    Boost,
    Break,
    Credits,
    Faction,
    Program,
    Sub,
    X,
    install_from_heap,
    paid,
)


class Paperclip(
    Program,
    title="Paperclip",
    faction=Faction.ANARCH,
    printings=("11024",),
    subtypes=(Sub.ICEBREAKER, Sub.FRACTER),
    influence=3,
    cost=4,
    memory=1,
    strength=1,
):
    come_back = install_from_heap(Sub.BARRIER)
    boost_and_break = paid(Credits(X), Boost(X), Break(X, Sub.BARRIER, if_strong_enough=True))


class BlackOrchestra(
    Program,
    title="Black Orchestra",
    faction=Faction.ANARCH,
    printings=("11042",),
    subtypes=(Sub.ICEBREAKER, Sub.DECODER),
    influence=2,
    cost=3,
    memory=1,
    strength=2,
):
    come_back = install_from_heap(Sub.CODE_GATE)
    boost_and_break = paid(Credits(3), Boost(2), Break(2, Sub.CODE_GATE, if_strong_enough=True))
