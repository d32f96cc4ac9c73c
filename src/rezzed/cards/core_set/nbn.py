"""Core Set: NBN."""

from rezzed.cards.vocabulary import (
    RUNNER,
    Agenda,
    Condition,
    Counter,
    Credits,
    Either,
    EndTheRun,
    Faction,
    Hosted,
    Ice,
    MustPay,
    Order,
    Place,
    RemoveTags,
    Sub,
    Subroutine,
    Tag,
    Trace,
    facts,
    paid,
    place_advancement,
    when,
    when_encountered,
    when_scored,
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


class AstroScript(
    Agenda,
    title="AstroScript Pilot Program",
    faction=Faction.NBN,
    printings=("01081",),
    subtypes=(Sub.INITIATIVE,),
    advancement=3,
    points=2,
):
    stock = when_scored(Place(1, Counter.AGENDA), order=Order.SILENT)
    push = paid(Hosted(Counter.AGENDA), place_advancement())


class BreakingNews(
    Agenda,
    title="Breaking News",
    faction=Faction.NBN,
    printings=("01082",),
    advancement=2,
    points=1,
):
    def is_fresh(self) -> bool:
        return any(each.card == self.ref for each in self.facts(facts.Scored))

    expose = when_scored(Tag(2))
    blow_over = when(facts.TurnEnds, phrase="When a turn ends")(
        RemoveTags(2, RUNNER), provided=Condition("it is the turn that you scored this", is_fresh)
    )
