"""Vantage Point: Weyland Consortium."""

from rezzed.cards.vocabulary import (
    ALL,
    AT_THE_DOOR,
    HQ,
    ICE,
    IN_ARCHIVES,
    INSTALLED,
    PROGRAM,
    RND,
    RUN_ON_THIS_SERVER,
    RUNNER,
    THIS,
    Act,
    AddToScoreArea,
    Agenda,
    AsAgenda,
    Asset,
    Condition,
    Counter,
    Credits,
    Damage,
    DamageType,
    Draw,
    EndTheRun,
    Faction,
    Fetch,
    Forbid,
    Gain,
    HostBadPublicity,
    Ice,
    InstallAndRez,
    InstallOnlyFaceup,
    Lose,
    May,
    Operation,
    Order,
    PlayAbility,
    Purpose,
    RemoveCounters,
    Span,
    Sub,
    Subroutine,
    TakeBadPublicity,
    Target,
    Together,
    Trash,
    Unless,
    Upgrade,
    at_this_server,
    by,
    caused_by_this,
    expendable,
    facts,
    has,
    only_in,
    paid,
    play_only_if,
    this,
    when,
    when_your_turn_begins,
)


class SacrificeZoneExpansion(
    Agenda,
    title="Sacrifice Zone Expansion",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("36056",),
    subtypes=(Sub.PUBLIC, Sub.EXPANSION),
    advancement=4,
    points=2,
):
    def on_another_server(self, event: facts.RunSuccessful) -> bool:
        return event.server != self.server

    public = InstallOnlyFaceup()
    gain = when(facts.Advanced, this, phrase="When you advance this")(
        Gain(3), first_each=Span.TURN, order=Order.SILENT
    )
    fallout = when(
        facts.RunSuccessful, on_another_server, phrase="When a run on another server succeeds"
    )(Damage(1, DamageType.MEAT), cost=RemoveCounters(1, Counter.ADVANCEMENT), once_per=Span.TURN)


class LuanaCampos(
    Asset,
    title="Luana Campos",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("36057",),
    subtypes=(Sub.EXECUTIVE, Sub.LIABILITY),
    unique=True,
    influence=2,
    cost=1,
    trash_cost=3,
):
    spin = when_your_turn_begins(
        Together(Gain(3), Draw(1)),
        cost=HostBadPublicity(),
        says="When your turn begins: you may move 1 of your bad publicity onto this, where it "
        "doesn’t count, to gain 3[credit] and draw 1 card.",
    )

    @when(facts.WouldUninstall, this)
    async def fall(self, event: facts.WouldUninstall) -> None:
        """Just before this leaves play: take back all the bad publicity on it."""
        hosted = self.counters(Counter.BAD_PUBLICITY)
        await self.do(RemoveCounters(ALL, Counter.BAD_PUBLICITY), TakeBadPublicity(hosted))


class EventHorizon(
    Ice,
    title="Event Horizon",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("36058",),
    subtypes=(Sub.SENTRY, Sub.DESTROYER),
    influence=3,
    cost=4,
    strength=0,
):
    collapse = paid(Trash(THIS), EndTheRun(), only_if=RUN_ON_THIS_SERVER, matters=AT_THE_DOOR)
    trash = Subroutine(Unless(Trash(Target(1, INSTALLED & PROGRAM)), Credits(3)))
    end = Subroutine(Unless(EndTheRun(), Credits(3)))


class Flywheel(
    Ice,
    title="Flywheel",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("36059",),
    subtypes=(Sub.SENTRY,),
    influence=2,
    cost=2,
    strength=3,
):
    spin_1 = Subroutine(Gain(1), May(Draw(1)))
    spin_2 = Subroutine(Gain(1), May(Draw(1)))


class Tocsin(
    Ice,
    title="Tocsin",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("36060",),
    subtypes=(Sub.CODE_GATE, Sub.EXPENDABLE),
    influence=2,
    cost=8,
    strength=5,
):
    muster = expendable(
        Fetch(has(Sub.BARRIER).called("barrier"), also=has(Sub.SENTRY).called("sentry"))
    )
    drain = Subroutine(Lose(2, RUNNER))
    end_1 = Subroutine(EndTheRun())
    end_2 = Subroutine(EndTheRun())


class Myoshu(
    Operation,
    title="Myōshu",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("36061",),
    influence=4,
    cost=10,
):
    class Masterstroke(AsAgenda, points=2):
        pass

    def scored_an_older_agenda(self) -> bool:
        new = {each.card for each in self.facts(facts.Installed)}
        return any(each.was.ref not in new for each in self.facts(facts.Scored))

    requirement = play_only_if(
        Condition(
            "this turn you scored an agenda that wasn’t installed this turn", scored_an_older_agenda
        )
    )
    claim = PlayAbility(AddToScoreArea(THIS, Masterstroke))


class ReanimationProtocol(
    Operation,
    title="Reanimation Protocol",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("36062",),
    subtypes=(Sub.LIABILITY,),
    influence=3,
    cost=2,
):
    @PlayAbility
    async def revive(self) -> None:
        """Install 1 ice out of Archives and rez it, with 10[credit] off the two costs together.
        If that rezzes ice that isn’t a liability, take 1 bad publicity."""
        await self.do(InstallAndRez(Target(1, ICE & IN_ARCHIVES), total_discount=10))
        rezzed = [each.was for each in self.facts(facts.Rezzed) if caused_by_this(self, each)]
        if any(self.matches(ice, ~has(Sub.LIABILITY)) for ice in rezzed):
            await self.do(TakeBadPublicity(1))


class VultureFund(
    Operation,
    title="Vulture Fund",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("36063",),
    subtypes=(Sub.TRANSACTION, Sub.LIABILITY),
    influence=2,
    cost=7,
):
    profit = PlayAbility(Together(Gain(14), TakeBadPublicity(1)))


class Flagship(
    Upgrade,
    title="Flagship",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("36064",),
    subtypes=(Sub.RITZY,),
    unique=True,
    influence=2,
    cost=3,
    trash_cost=4,
):
    def is_a_second_card(self, purpose: Purpose) -> bool:
        """CR 7.4.2b"""
        seen = [each.card for each in self.facts(facts.Accessed, Span.RUN) if not this(self, each)]
        return any(purpose.card and purpose.card.ref != card for card in seen)

    berth = only_in("HQ or R&D", lambda server: server in (HQ, RND))
    deny = Forbid(
        Act.SUCCEED,
        at_this_server,
        says="A run that reaches this server is neither successful nor unsuccessful, but breaches.",
    )
    one_access = Forbid(
        Act.ACCESS,
        is_a_second_card,
        of=~THIS,
        while_=RUN_ON_THIS_SERVER,
        persistent=True,
        says="In a run on this server, the Runner can access only 1 card besides this one.",
    )


class ShackletonGrid(
    Upgrade,
    title="Shackleton Grid",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("36065",),
    subtypes=(Sub.REGION,),
    influence=3,
    cost=1,
    trash_cost=3,
):
    def from_outside_the_pool(self, event: facts.CreditsSpent) -> bool:
        return event.from_outside_pool > 0

    punish = when(
        facts.CreditsSpent,
        by(RUNNER),
        from_outside_the_pool,
        phrase="When the Runner pays with credits that aren’t in their pool",
    )(Damage(4, DamageType.MEAT), optional=True, once_per=Span.TURN, provided=RUN_ON_THIS_SERVER)
