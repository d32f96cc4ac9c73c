"""Kitara: Shaper."""

from rezzed.cards.vocabulary import (
    ENCOUNTERED,
    FIRST_SUBROUTINE,
    LAST_SUBROUTINE,
    THIS,
    Boost,
    Break,
    Credits,
    Faction,
    GiveSubtypes,
    Program,
    Resource,
    Span,
    Sub,
    Trash,
    facts,
    interface,
    paid,
    when,
)


class Kongamato(
    Resource,
    title="Kongamato",
    faction=Faction.SHAPER,
    printings=("21027",),
    subtypes=(Sub.VIRTUAL,),
    influence=1,
    cost=1,
):
    break_first = paid(Trash(THIS), Break(1, which=FIRST_SUBROUTINE))


class Gbahali(
    Resource,
    title="Gbahali",
    faction=Faction.SHAPER,
    printings=("21047",),
    subtypes=(Sub.VIRTUAL,),
    influence=1,
    cost=2,
):
    break_last = paid(Trash(THIS), Break(1, which=LAST_SUBROUTINE))


class Engolo(
    Program,
    title="Engolo",
    faction=Faction.SHAPER,
    printings=("21108",),
    subtypes=(Sub.ICEBREAKER, Sub.DECODER),
    influence=4,
    cost=5,
    memory=2,
    strength=2,
):
    recode = when(facts.EncounterBegins, phrase="When you encounter ice")(
        GiveSubtypes(ENCOUNTERED, (Sub.CODE_GATE,), Span.ENCOUNTER),
        cost=Credits(2),
        once_per=Span.TURN,
    )
    break_code_gate = interface(Credits(1), Break(1, Sub.CODE_GATE))
    boost = paid(Credits(2), Boost(4))
