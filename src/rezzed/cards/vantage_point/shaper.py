"""Vantage Point: Shaper."""

from rezzed.cards.vocabulary import (
    A_REMOTE,
    ANY_CARD,
    CHOSEN,
    CORP,
    EVENT,
    HARDWARE,
    HOSTED,
    HQ,
    ICE,
    IN_GRIP,
    INSTALLED,
    PROGRAM,
    RND,
    RUNNER,
    THIS,
    Act,
    AddToDeck,
    Args,
    CanHost,
    Counter,
    CreditSource,
    Draw,
    Event,
    Faction,
    Forbid,
    Gain,
    Hardware,
    Host,
    Ignoring,
    Look,
    Order,
    Place,
    PlayAbility,
    Program,
    Run,
    RunnerIdentity,
    ShuffleIn,
    Span,
    Sub,
    SwapIce,
    Target,
    Trash,
    about,
    credits_for_runs,
    facts,
    has,
    in_that_encounter,
    memory,
    one_of,
    only,
    paid,
    search_and_install,
    top_of_deck,
    trojan,
    was_successful,
    when,
    when_a_run_begins,
    when_a_run_on_this_server_succeeds,
    when_installed_and_each_turn,
    when_that_run_ends,
    yours,
)


class Hiram0missionSvensson(
    RunnerIdentity,
    title="Hiram “0mission” Svensson: Shadow of the Past",
    faction=Faction.SHAPER,
    printings=("36017",),
    subtypes=(Sub.NATURAL,),
    minimum_deck_size=45,
    influence_limit=15,
    link=0,
    memory_limit=4,
):
    peek = when(facts.Installed, yours, about(HARDWARE)).or_when(
        when(facts.Trashed, yours, about(HARDWARE))
    )(
        Look(top_of_deck(CORP, 1)),
        says="When you install hardware, or trash hardware wherever it is: see R&D’s top card.",
    )


class Aircheck(
    Event,
    title="Aircheck",
    faction=Faction.SHAPER,
    printings=("36018",),
    subtypes=(Sub.RUN, Sub.STEALTH),
    influence=2,
    cost=1,
):
    spend = CreditSource(perishable=True)
    frozen_pool = Forbid(
        Act.USE_POOL,
        by=RUNNER,
        says="While this is in play, the credits in your pool can’t be spent or lost.",
    )
    follow_up = when(
        facts.RunEnds, was_successful, dormant=True, optional=True, order=Order.INTERACTIVE
    )(Run(A_REMOTE), says="After that successful run: you may run a remote server.")
    run = PlayAbility(
        Place(4, Counter.CREDIT),
        Run(only(HQ, RND), during=[follow_up]),
        says="Put 4[credit] on this, and run HQ or R&D. If that succeeds, then as it ends you may "
        "run a remote server.",
    )


class BetaBuild(
    Event,
    title="Beta Build",
    faction=Faction.SHAPER,
    printings=("36019",),
    subtypes=(Sub.RUN,),
    influence=3,
    cost=3,
):
    roll_back = when_that_run_ends(
        AddToDeck(CHOSEN),
        order=Order.INTERACTIVE,
        says="As the run ends: that program goes on top of the stack, if it is still installed.",
    )

    @PlayAbility
    async def trial(self) -> None:
        """Take a program that isn’t a virus out of the stack, shuffle, and install it for free.
        Then run any server. As the run ends, that program goes on top of the stack, if it has
        stayed installed."""
        wanted = ~has(Sub.VIRUS) & PROGRAM
        match await search_and_install(self, wanted, ignoring=Ignoring.ALL_COSTS):
            case [program]:
                await self.do(Run(during=[self.roll_back], args=Args(card=program)))
            case _:
                await self.do(Run())


class Methuselah(
    Hardware,
    title="Methuselah",
    faction=Faction.SHAPER,
    printings=("36020",),
    subtypes=(Sub.CONSOLE, Sub.STEALTH),
    unique=True,
    influence=2,
    cost=4,
):
    extra_memory = memory(1)
    salvage = when_a_run_begins(Place(2, Counter.CREDIT), cost=Trash(Target(1, HARDWARE & IN_GRIP)))
    spend = credits_for_runs()


class Touchstone(
    Hardware,
    title="Touchstone",
    faction=Faction.SHAPER,
    printings=("36021",),
    subtypes=(Sub.STEALTH,),
    unique=True,
    influence=2,
    cost=2,
):
    save = when(facts.Played, yours, about(EVENT), phrase="When you play an event")(
        Place(1, Counter.CREDIT), first_each=Span.TURN, order=Order.SILENT
    )
    spend = credits_for_runs()


class ReadWriteShare(
    Program,
    title="Read-Write Share",
    faction=Faction.SHAPER,
    printings=("36022",),
    influence=2,
    cost=0,
    memory=2,
):
    room = CanHost(ANY_CARD, 4, own_abilities=True)
    upload = when_installed_and_each_turn(Draw(1), cost=Host(Target(1, IN_GRIP), faceup=False))
    restore = paid(Trash(THIS), ShuffleIn(HOSTED))


class Sipa(
    Program,
    title="Sipa",
    faction=Faction.SHAPER,
    printings=("36023",),
    influence=3,
    cost=1,
    memory=2,
):
    def outermost_and_just_broken(self, event: facts.IcePassed) -> bool:
        return event.outermost and bool(in_that_encounter(self, event, facts.FullyBroken))

    @when(facts.IcePassed, outermost_and_just_broken, first_each=Span.TURN)
    async def rearrange(self, event: facts.IcePassed) -> None:
        """Each turn, on first passing a server’s outermost ice whose every subroutine you just
        broke: you may have that ice trade places with any other."""
        others = (INSTALLED & ICE & ~one_of(event.card)).called("ice", "to swap it with")
        for other in await self.choose(Target(1, others, up_to=True)):
            await self.do(SwapIce([event.card, other]))


class Stowaway(
    Program,
    title="Stowaway",
    faction=Faction.SHAPER,
    printings=("36024",),
    subtypes=(Sub.TROJAN,),
    influence=1,
    cost=0,
    memory=1,
):
    on_ice = trojan()
    skim = when_a_run_on_this_server_succeeds(Gain(2), order=Order.SILENT)
