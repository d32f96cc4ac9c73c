"""System Gateway: neutral Corp cards."""

from rezzed.cards.vocabulary import (
    ICE,
    RUNNER,
    TAGGED,
    UNREZZED,
    Agenda,
    Asset,
    Clicks,
    Condition,
    CorpIdentity,
    Counter,
    Damage,
    DamageType,
    Draw,
    EndTheRun,
    Faction,
    Gain,
    Ice,
    If,
    Ignoring,
    Load,
    Lose,
    Modifier,
    Order,
    Rez,
    Stat,
    Sub,
    Subroutine,
    Tag,
    Take,
    Target,
    hand_size,
    paid,
    runner_has_under,
    trash_when_empty,
    when_rezzed,
    when_scored,
    when_scored_or_stolen,
)


class TheSyndicate(
    CorpIdentity,
    title="The Syndicate: Profit over Principle",
    faction=Faction.NEUTRAL_CORP,
    printings=("30077",),
    subtypes=(Sub.MEGACORP,),
    minimum_deck_size=30,
    influence_limit=None,
):
    pass


class OffworldOffice(
    Agenda,
    title="Offworld Office",
    faction=Faction.NEUTRAL_CORP,
    printings=("30067",),
    subtypes=(Sub.EXPANSION,),
    influence=0,
    advancement=4,
    points=2,
):
    gain = when_scored(Gain(7), order=Order.FIRST)


class OrbitalSuperiority(
    Agenda,
    title="Orbital Superiority",
    faction=Faction.NEUTRAL_CORP,
    printings=("30068",),
    subtypes=(Sub.SECURITY,),
    influence=0,
    advancement=4,
    points=2,
):
    strike = when_scored(If(TAGGED, Damage(4, DamageType.MEAT), otherwise=Tag(1)))


class SendAMessage(
    Agenda,
    title="Send a Message",
    faction=Faction.NEUTRAL_CORP,
    printings=("30069",),
    subtypes=(Sub.SECURITY,),
    influence=0,
    advancement=5,
    points=3,
):
    rez = when_scored_or_stolen(
        Rez(Target(1, UNREZZED & ICE, up_to=True), ignoring=Ignoring.ALL_COSTS)
    )


class SuperconductingHub(
    Agenda,
    title="Superconducting Hub",
    faction=Faction.NEUTRAL_CORP,
    printings=("30070",),
    subtypes=(Sub.EXPANSION,),
    influence=0,
    advancement=3,
    points=1,
):
    draw = when_scored(Draw(2), optional=True)
    bigger_hand = hand_size(2)


class RegolithMiningLicense(
    Asset,
    title="Regolith Mining License",
    faction=Faction.NEUTRAL_CORP,
    printings=("30071",),
    influence=0,
    cost=2,
    trash_cost=3,
):
    load = when_rezzed(Load(15, Counter.CREDIT))
    exhausted = trash_when_empty()
    mine = paid(Clicks(1), Take(3))


class Palisade(
    Ice,
    title="Palisade",
    faction=Faction.NEUTRAL_CORP,
    printings=("30072",),
    subtypes=(Sub.BARRIER,),
    influence=0,
    cost=3,
    strength=2,
):
    def on_a_remote(self) -> bool:
        return self.server is not None and self.server.is_remote

    stronger = Modifier(
        Stat.STRENGTH, 2, while_=Condition("it protects a remote server", on_a_remote)
    )
    end = Subroutine(EndTheRun())


class Tithe(
    Ice,
    title="Tithe",
    faction=Faction.NEUTRAL_CORP,
    printings=("30073",),
    subtypes=(Sub.SENTRY, Sub.AP),
    influence=0,
    cost=1,
    strength=1,
):
    damage = Subroutine(Damage(1, DamageType.NET))
    gain = Subroutine(Gain(1))


class Whitespace(
    Ice,
    title="Whitespace",
    faction=Faction.NEUTRAL_CORP,
    printings=("30074",),
    subtypes=(Sub.CODE_GATE,),
    influence=0,
    cost=2,
    strength=0,
):
    drain = Subroutine(Lose(3, RUNNER))
    end = Subroutine(If(runner_has_under(7), EndTheRun()))
