"""Core Set: Criminal."""

from rezzed.cards.vocabulary import (
    ARCHIVES,
    HQ,
    Bypass,
    ChangeAttackedServer,
    Clicks,
    Event,
    Faction,
    PlayAbility,
    Program,
    Run,
    Span,
    Sub,
    facts,
    only,
    paid,
    when,
)


class InsideJob(
    Event,
    title="Inside Job",
    faction=Faction.CRIMINAL,
    printings=("01021", "20023", "25026", "31018"),
    subtypes=(Sub.RUN,),
    influence=3,
    cost=2,
):
    slip_past = when(facts.EncounterBegins, first_each=Span.RUN, dormant=True)(
        Bypass(), says="You bypass the first ice that you encounter."
    )
    run = PlayAbility(Run(during=[slip_past]))


class SneakdoorBeta(
    Program,
    title="Sneakdoor Beta",
    faction=Faction.CRIMINAL,
    printings=("01028", "20032", "25037", "31023"),
    influence=3,
    cost=4,
    memory=2,
):
    switch = when(facts.WouldSucceed, phrase="If it is about to succeed", dormant=True)(
        ChangeAttackedServer(HQ),
        says="If it is about to succeed, it becomes a run on HQ, past HQ’s ice.",
    )
    run = paid(Clicks(1), Run(only(ARCHIVES), during=[switch]))
