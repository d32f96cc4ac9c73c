"""Kitara: neutral Corp cards."""

from rezzed.cards.vocabulary import (
    AT_THIS_DOOR,
    CORP,
    HARDWARE,
    IN_ARCHIVES,
    IN_HQ,
    PROGRAM,
    RESOURCE,
    RUNNER,
    THIS,
    Agenda,
    Asset,
    Counter,
    Draw,
    Faction,
    Gain,
    Hosted,
    Modifier,
    Operation,
    Order,
    Place,
    PlayAbility,
    RemoveFromGame,
    ShuffleIn,
    Stat,
    Sub,
    Take,
    Target,
    Together,
    Trash,
    Where,
    about,
    by,
    can_be_advanced,
    facts,
    has,
    paid,
    when,
    when_scored_or_stolen,
    when_your_turn_begins,
)


class SslEndorsement(
    Agenda,
    title="SSL Endorsement",
    faction=Faction.NEUTRAL_CORP,
    printings=("21038",),
    subtypes=(Sub.INITIATIVE,),
    influence=0,
    advancement=5,
    points=3,
):
    load = when_scored_or_stolen(Place(9, Counter.CREDIT), order=Order.SILENT)
    payout = when(facts.TurnBegins, by(CORP))(
        Take(3),
        optional=True,
        where=Where.ACTIVE | Where.STOLEN,
        order=Order.SILENT,
        says="At the start of each Corp turn, with this in either score area: the Corp may take "
        "3[credit] off it.",
    )


class NgoFront(
    Asset,
    title="NGO Front",
    faction=Faction.NEUTRAL_CORP,
    printings=("21039",),
    influence=0,
    cost=0,
    trash_cost=1,
):
    advanceable = can_be_advanced()
    small = paid((Trash(THIS), Hosted(Counter.ADVANCEMENT)), Gain(5), matters=AT_THIS_DOOR)
    large = paid((Trash(THIS), Hosted(Counter.ADVANCEMENT, 2)), Gain(8), matters=AT_THIS_DOOR)


class DistractTheMasses(
    Operation,
    title="Distract the Masses",
    faction=Faction.NEUTRAL_CORP,
    printings=("21040",),
    influence=0,
    cost=0,
):
    distract = PlayAbility(
        Gain(2, RUNNER),
        Trash(Target(2, IN_HQ, up_to=True)),
        ShuffleIn(Target(2, IN_ARCHIVES, up_to=True)),
    )
    spent = PlayAbility(RemoveFromGame(THIS))


class TechnoCo(
    Asset,
    title="TechnoCo",
    faction=Faction.NEUTRAL_CORP,
    printings=("21060",),
    subtypes=(Sub.CORPORATION,),
    unique=True,
    influence=0,
    cost=2,
    trash_cost=2,
):
    wares = PROGRAM | HARDWARE | (RESOURCE & has(Sub.VIRTUAL))

    markup = Modifier(
        Stat.INSTALL_COST,
        1,
        of=wares,
        says="Hardware, programs and virtual resources cost 1[credit] more to install.",
    )
    profit = when(
        facts.Installed, by(RUNNER), about(wares), phrase="When the Runner installs such a card"
    )(Gain(1), optional=True, order=Order.SILENT)


class RashidaJaheem(
    Asset,
    title="Rashida Jaheem",
    faction=Faction.NEUTRAL_CORP,
    printings=("21080",),
    subtypes=(Sub.CHARACTER,),
    unique=True,
    influence=0,
    cost=0,
    trash_cost=1,
):
    cash_in = when_your_turn_begins(
        Together(Gain(3), Draw(3)), cost=Trash(THIS), order=Order.INTERACTIVE
    )
