"""Core Set: NBN."""

from rezzed.cards.vocabulary import (
    RUNNER,
    Counter,
    Credits,
    Either,
    EndTheRun,
    Faction,
    Hosted,
    Ice,
    MustPay,
    Place,
    Sub,
    Subroutine,
    Tag,
    Trace,
    paid,
    when_encountered,
)


class DataRaven(
    Ice,
    title="Data Raven",
    faction=Faction.NBN,
    printings=("01088", "20113", "25112"),
    subtypes=(Sub.SENTRY, Sub.TRACER, Sub.OBSERVER),
    influence=2,
    cost=4,
    strength=4,
):
    toll = when_encountered(Either(Tag(1), EndTheRun(), chooser=RUNNER, must=True))
    tag = paid(Hosted(Counter.POWER), Tag(1))
    trace = Subroutine(Trace(3, Place(1, Counter.POWER)))


class Tollbooth(
    Ice,
    title="Tollbooth",
    faction=Faction.NBN,
    printings=("01090", "20116", "25115", "31066"),
    subtypes=(Sub.CODE_GATE,),
    influence=2,
    cost=8,
    strength=5,
):
    toll = when_encountered(MustPay(Credits(3), otherwise=EndTheRun()))
    end = Subroutine(EndTheRun())
