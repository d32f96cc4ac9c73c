"""Genesis: NBN."""

from rezzed.cards.vocabulary import (
    HARDWARE,
    INSTALLED,
    RUN_ON_THIS_SERVER,
    RUNNER,
    STOLE_LAST_TURN,
    TAGGED,
    THIS,
    Act,
    Agenda,
    Arrange,
    Asset,
    Clicks,
    CorpIdentity,
    Counter,
    Credits,
    Damage,
    DamageType,
    Derez,
    EndTheRun,
    Faction,
    Forbid,
    Gain,
    Ice,
    Linger,
    Look,
    Modifier,
    Operation,
    Order,
    Place,
    PlayAbility,
    Recurring,
    Saying,
    Span,
    Stat,
    Sub,
    Subroutine,
    Tag,
    Take,
    Target,
    Together,
    Trace,
    Trash,
    Unless,
    Upgrade,
    counters_past,
    credits_for_traces,
    facts,
    for_each,
    hand_size,
    one_of,
    paid,
    per_link,
    play_only_if,
    top_of_deck,
    when,
    when_a_run_on_this_server_succeeds,
    when_encountered,
    when_rezzed,
    when_your_turn_begins,
)


class RestructuredDatapool(
    Agenda,
    title="Restructured Datapool",
    faction=Faction.NBN,
    printings=("02016",),
    subtypes=(Sub.INITIATIVE,),
    advancement=5,
    points=3,
):
    trace = paid(Clicks(1), Trace(2, Tag(1)))


class Tmi(
    Ice,
    title="TMI",
    faction=Faction.NBN,
    printings=("02017",),
    subtypes=(Sub.BARRIER,),
    influence=1,
    cost=3,
    strength=5,
):
    boot = when_rezzed(Trace(2, if_unsuccessful=Derez(THIS)))
    end = Subroutine(EndTheRun())


class BigBrother(
    Operation,
    title="Big Brother",
    faction=Faction.NBN,
    printings=("02035",),
    subtypes=(Sub.GRAY_OPS,),
    influence=1,
    cost=0,
):
    requirement = play_only_if(TAGGED)
    watch = PlayAbility(Tag(2))


class ChiLoCityGrid(
    Upgrade,
    title="ChiLo City Grid",
    faction=Faction.NBN,
    printings=("02036",),
    subtypes=(Sub.REGION,),
    influence=2,
    cost=3,
    trash_cost=6,
):
    def was_won(self, event: facts.TraceDetermined) -> bool:
        return event.successful

    track = when(facts.TraceDetermined, was_won, phrase="When any trace succeeds")(
        Tag(1), provided=RUN_ON_THIS_SERVER
    )


class MarkedAccounts(
    Asset,
    title="Marked Accounts",
    faction=Faction.NBN,
    printings=("02055", "25110"),
    subtypes=(Sub.TRANSACTION,),
    influence=1,
    cost=0,
    trash_cost=5,
):
    payout = when_your_turn_begins(Take(1), order=Order.SILENT)
    fill = paid(Clicks(1), Place(3, Counter.CREDIT))


class PopUpWindow(
    Ice,
    title="Pop-up Window",
    faction=Faction.NBN,
    printings=("02056", "20115", "25114", "31065"),
    subtypes=(Sub.CODE_GATE, Sub.ADVERTISEMENT),
    influence=1,
    cost=0,
    strength=0,
):
    commission = when_encountered(Gain(1), order=Order.SILENT)
    toll = Subroutine(Unless(EndTheRun(), Credits(1)))


class Uroboros(
    Ice,
    title="Uroboros",
    faction=Faction.NBN,
    printings=("02074",),
    subtypes=(Sub.SENTRY, Sub.TRACER),
    influence=2,
    cost=6,
    strength=4,
):
    no_running = Forbid(Act.RUN, dormant=True, says="The Runner can start no more runs.")
    ground = Subroutine(
        Trace(4, Saying("no more runs can start this turn", Linger(no_running, Span.TURN)))
    )
    end = Subroutine(Trace(4, EndTheRun()))


class NetPolice(
    Asset,
    title="Net Police",
    faction=Faction.NBN,
    printings=("02075",),
    influence=2,
    cost=1,
    trash_cost=1,
):
    budget = Recurring(per_link())
    spend = credits_for_traces()


class DataHound(
    Ice,
    title="Data Hound",
    faction=Faction.NBN,
    printings=("02096",),
    subtypes=(Sub.SENTRY, Sub.TRACER, Sub.OBSERVER),
    influence=1,
    cost=1,
    strength=2,
):
    async def sniff(self, event: facts.TraceDetermined) -> None:
        """See as many cards off the stack as you won by, trash 1, and reorder the others."""
        seen = await self.do(Look(top_of_deck(RUNNER, event.margin)))
        await self.do(Trash(Target(1, one_of(*seen))))
        await self.do(Arrange(seen))

    trace = Subroutine(Trace(2, sniff))


class BerniceMai(
    Upgrade,
    title="Bernice Mai",
    faction=Faction.NBN,
    printings=("02097", "20123"),
    subtypes=(Sub.SYSOP,),
    unique=True,
    influence=2,
    cost=0,
    trash_cost=3,
):
    track = when_a_run_on_this_server_succeeds(
        Trace(5, Tag(1), Trash(THIS)), order=Order.INTERACTIVE
    )


class TheWorldIsYours(
    CorpIdentity,
    title="NBN: The World is Yours*",
    faction=Faction.NBN,
    printings=("02114",),
    subtypes=(Sub.MEGACORP,),
    minimum_deck_size=40,
    influence_limit=12,
):
    room = hand_size(1)


class ProjectBeale(
    Agenda,
    title="Project Beale",
    faction=Faction.NBN,
    printings=("02115", "20110", "25107", "31062"),
    subtypes=(Sub.RESEARCH,),
    advancement=3,
    points=2,
):
    load = counters_past(3, per=2)
    bonus = Modifier(
        Stat.AGENDA_POINTS,
        for_each(Counter.AGENDA),
        says="Each agenda counter on it gives you 1 extra point.",
    )


class MidseasonReplacements(
    Operation,
    title="Midseason Replacements",
    faction=Faction.NBN,
    printings=("02116",),
    influence=4,
    cost=5,
):
    async def expose(self, event: facts.TraceDetermined) -> None:
        """The Runner gets as many tags as you won by."""
        await self.do(Tag(event.margin))

    requirement = play_only_if(STOLE_LAST_TURN)
    trace = PlayAbility(Trace(6, expose))


class Flare(
    Ice,
    title="Flare",
    faction=Faction.NBN,
    printings=("02117", "20114", "25113"),
    subtypes=(Sub.SENTRY, Sub.TRACER, Sub.AP),
    influence=3,
    cost=9,
    strength=6,
):
    burn = Subroutine(
        Trace(
            6,
            Together(
                Trash(Target(1, INSTALLED & HARDWARE)),
                Damage(2, DamageType.MEAT, preventable=False),
                EndTheRun(),
            ),
        )
    )
