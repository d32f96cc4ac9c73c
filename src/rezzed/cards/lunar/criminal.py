"""Lunar: Criminal."""

from rezzed.cards.vocabulary import (
    ANY_NUMBER,
    Boost,
    Break,
    Credits,
    Faction,
    Program,
    Sub,
    has,
    interface,
    paid,
)


class Switchblade(
    Program,
    title="Switchblade",
    faction=Faction.CRIMINAL,
    printings=("06077",),
    subtypes=(Sub.ICEBREAKER, Sub.KILLER),
    influence=2,
    cost=3,
    memory=1,
    strength=0,
):
    stealth_credit = Credits(1, only_from=has(Sub.STEALTH))

    break_sentry = interface(stealth_credit, Break(ANY_NUMBER, Sub.SENTRY))
    boost = paid(stealth_credit, Boost(7))
