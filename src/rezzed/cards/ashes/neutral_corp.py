"""Ashes: neutral Corp cards."""

from rezzed.cards.vocabulary import (
    AGENDA,
    ICE,
    INSTALLED_THIS_TURN,
    PROTECTING_THIS_SERVER,
    RUN_ON_THIS_SERVER,
    RUNNER,
    THIS,
    Act,
    AdditionalCost,
    Agenda,
    Asset,
    Costs,
    Counter,
    Credits,
    Draw,
    Faction,
    Forbid,
    Gain,
    Ice,
    Lose,
    Modifier,
    Operation,
    Order,
    Permit,
    Purge,
    Purpose,
    Span,
    Stat,
    Sub,
    Subroutine,
    facts,
    lockdown,
    one_lockdown,
    when,
    when_scored,
    when_your_turn_begins,
    yours,
)


class VulnerabilityAudit(
    Agenda,
    title="Vulnerability Audit",
    faction=Faction.NEUTRAL_CORP,
    printings=("26063",),
    subtypes=(Sub.RESEARCH,),
    influence=1,
    advancement=4,
    points=3,
):
    not_yet = Forbid(
        Act.SCORE,
        of=THIS,
        while_=INSTALLED_THIS_TURN,
        says="This can’t be scored in the turn that it goes in.",
    )


class CSRCampaign(
    Asset,
    title="CSR Campaign",
    faction=Faction.NEUTRAL_CORP,
    printings=("26064",),
    subtypes=(Sub.ADVERTISEMENT,),
    influence=0,
    cost=2,
    trash_cost=2,
):
    draw = when_your_turn_begins(Draw(1), optional=True)


class Rime(
    Ice,
    title="Rime",
    faction=Faction.NEUTRAL_CORP,
    printings=("26065",),
    subtypes=(Sub.MYTHIC,),
    influence=0,
    cost=0,
    strength=0,
):
    early = Permit(
        Act.REZ_UNAPPROACHED,
        while_=RUN_ON_THIS_SERVER,
        says="While this server is being run, this can be rezzed whenever an upgrade could.",
    )
    frost = Modifier(
        Stat.STRENGTH,
        1,
        of=ICE & PROTECTING_THIS_SERVER,
        says="All of this server’s ice, this included, has +1 strength.",
    )
    drain = Subroutine(Lose(1, RUNNER))


class CyberdexSandbox(
    Agenda,
    title="Cyberdex Sandbox",
    faction=Faction.NEUTRAL_CORP,
    printings=("26128",),
    subtypes=(Sub.SECURITY,),
    influence=0,
    advancement=4,
    points=2,
):
    bounty = when(facts.Purged, yours, phrase="When you purge")(
        Gain(4), first_each=Span.TURN, order=Order.SILENT
    )
    purge = when_scored(Purge(), optional=True)


class NAPDCordon(
    Operation,
    title="NAPD Cordon",
    faction=Faction.NEUTRAL_CORP,
    printings=("26130",),
    subtypes=(Sub.LOCKDOWN,),
    influence=0,
    cost=0,
    trash_cost=2,
):
    def by_advancement(self, purpose: Purpose) -> Costs:
        return Credits(4 + 2 * (purpose.card.count(Counter.ADVANCEMENT) if purpose.card else 0))

    requirement = one_lockdown()
    stays = lockdown()
    toll = AdditionalCost(
        Act.STEAL,
        by_advancement,
        of=AGENDA,
        says="Stealing any agenda costs 4[credit], and 2[credit] more per advancement on it.",
    )
