"""Elevation: neutral Corp cards."""

from rezzed.cards.vocabulary import (
    ASSET,
    ICE,
    IN_THIS_ROOT,
    PROTECTING_THIS_SERVER,
    TAGGED,
    THIS,
    Act,
    Clicks,
    Condition,
    Credits,
    CreditSource,
    EndTheRun,
    Faction,
    Gain,
    GainClicks,
    Ice,
    If,
    Modifier,
    Operation,
    Play,
    PlayAbility,
    Purge,
    Recurring,
    Stat,
    Sub,
    Subroutine,
    Tag,
    Trash,
    Unless,
    Upgrade,
    Where,
    Zone,
    facts,
    has_not_happened,
    paid,
    play_only_if,
    to,
    when_an_agenda_leaves_this_server,
    when_rezzed_during_a_run_here,
    yours,
)


class Flyswatter(
    Ice,
    title="Flyswatter",
    faction=Faction.NEUTRAL_CORP,
    printings=("35079",),
    subtypes=(Sub.CODE_GATE,),
    influence=0,
    cost=2,
    strength=0,
):
    swat = when_rezzed_during_a_run_here(Purge())
    end = Subroutine(EndTheRun())


class Lamplighter(
    Ice,
    title="Lamplighter",
    faction=Faction.NEUTRAL_CORP,
    printings=("35080",),
    subtypes=(Sub.SENTRY, Sub.OBSERVER),
    influence=0,
    cost=2,
    strength=3,
):
    burn_out = when_an_agenda_leaves_this_server(Trash(THIS))
    tag = Subroutine(Unless(Tag(1), Credits(3)))
    end = Subroutine(If(TAGGED, EndTheRun()))


class PettyCash(
    Operation,
    title="Petty Cash",
    faction=Faction.NEUTRAL_CORP,
    printings=("35081",),
    subtypes=(Sub.TRANSACTION,),
    influence=0,
    cost=3,
):
    def came_from_elsewhere(self) -> bool:
        plays = self.facts(facts.Played)
        return any(each.card == self.ref and each.origin is not Zone.HAND for each in plays)

    requirement = play_only_if(
        has_not_happened("none of your actions has ended this turn", facts.ActionEnds, yours)
    )
    profit = PlayAbility(
        Gain(5), If(Condition("this wasn’t played from HQ", came_from_elsewhere), GainClicks(1))
    )
    replay = paid(Clicks(1), Play(THIS, then_remove=True), where=Where.DISCARD)


class MahkotaLangitGrid(
    Upgrade,
    title="Mahkota Langit Grid",
    faction=Faction.NEUTRAL_CORP,
    printings=("35082",),
    subtypes=(Sub.REGION,),
    influence=0,
    cost=2,
    trash_cost=2,
):
    assets_here = ASSET & IN_THIS_ROOT

    budget = Recurring(2)
    spend = CreditSource(
        to(Act.REZ, assets_here | (ICE & PROTECTING_THIS_SERVER)),
        perishable=True,
        says="They can pay only to rez this server’s ice, or an asset in its root.",
    )
    shelter = Modifier(Stat.TRASH_COST, 2, of=assets_here, persistent=True)
