"""Creation and Control: neutral Corp cards."""

from rezzed.cards.vocabulary import (
    ICE,
    THIS,
    Agenda,
    Asset,
    Clicks,
    Credits,
    EndTheRun,
    Faction,
    Fetch,
    Gain,
    Ice,
    MustPay,
    Order,
    Sub,
    Subroutine,
    Trash,
    about,
    facts,
    paid,
    when,
    when_your_turn_begins,
    yours,
)


class GilaHandsArcology(
    Agenda,
    title="Gila Hands Arcology",
    faction=Faction.NEUTRAL_CORP,
    printings=("03023",),
    subtypes=(Sub.EXPANSION,),
    influence=0,
    advancement=3,
    points=1,
):
    gain = paid(Clicks(2), Gain(3))


class LevyUniversity(
    Asset,
    title="Levy University",
    faction=Faction.NEUTRAL_CORP,
    printings=("03024",),
    subtypes=(Sub.RITZY,),
    unique=True,
    influence=0,
    cost=3,
    trash_cost=1,
):
    research = paid((Clicks(1), Credits(1)), Fetch(ICE))


class ServerDiagnostics(
    Asset,
    title="Server Diagnostics",
    faction=Faction.NEUTRAL_CORP,
    printings=("03025",),
    influence=0,
    cost=3,
    trash_cost=2,
):
    income = when_your_turn_begins(Gain(2), order=Order.SILENT)
    crash = when(facts.Installed, yours, about(ICE), phrase="When you install any ice")(Trash(THIS))


class Bastion(
    Ice,
    title="Bastion",
    faction=Faction.NEUTRAL_CORP,
    printings=("03026",),
    subtypes=(Sub.BARRIER,),
    influence=0,
    cost=4,
    strength=4,
):
    end = Subroutine(EndTheRun())


class Datapike(
    Ice,
    title="Datapike",
    faction=Faction.NEUTRAL_CORP,
    printings=("03027",),
    subtypes=(Sub.CODE_GATE,),
    influence=0,
    cost=4,
    strength=2,
):
    toll = Subroutine(MustPay(Credits(2), otherwise=EndTheRun()))
    end = Subroutine(EndTheRun())
