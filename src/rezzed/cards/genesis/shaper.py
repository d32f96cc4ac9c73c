"""Genesis: Shaper."""

from rezzed.cards.vocabulary import (
    BEFORE_A_SCORE,
    CORP,
    HARDWARE,
    HOSTED,
    ICEBREAKER,
    IN_GRIP,
    PROGRAM,
    RND,
    Arrange,
    CanHost,
    Clicks,
    Counter,
    Credits,
    Event,
    Faction,
    Fetch,
    Hardware,
    Host,
    Ignoring,
    Install,
    Modifier,
    Order,
    PlayAbility,
    RemoveCounters,
    Resource,
    Run,
    Stat,
    Sub,
    Target,
    Trash,
    about,
    copy_of,
    facts,
    has,
    instead_of_breach,
    only,
    openly,
    paid,
    there_is,
    top_of_deck,
    when,
    when_your_turn_begins,
    whenever_true,
    yours,
)


class Dinosaurus(
    Hardware,
    title="Dinosaurus",
    faction=Faction.SHAPER,
    printings=("02048", "20045", "25049"),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=2,
    cost=5,
):
    perch = CanHost(~has(Sub.AI) & ICEBREAKER, 1, saves_memory=True)
    stronger = Modifier(Stat.STRENGTH, 2, of=HOSTED & ICEBREAKER)


class Indexing(
    Event,
    title="Indexing",
    faction=Faction.SHAPER,
    printings=("02106", "20039", "29005"),
    subtypes=(Sub.RUN,),
    influence=3,
    cost=0,
):
    index = instead_of_breach(Arrange(top_of_deck(CORP, 5)), optional=True)
    run = PlayAbility(Run(only(RND), if_successful=index))


class PersonalWorkshop(
    Resource,
    title="Personal Workshop",
    faction=Faction.SHAPER,
    printings=("02049",),
    subtypes=(Sub.LOCATION,),
    influence=4,
    cost=1,
):
    finished = HOSTED & openly(
        lambda self, card: not card.count(Counter.POWER), adjective="finished"
    )
    nearly_finished = HOSTED & openly(lambda self, card: card.count(Counter.POWER) == 1)

    def matters_if_it_may_install(self, event: facts.TurnBegins) -> Order:
        is_close = self.cards(self.nearly_finished)
        return Order.INTERACTIVE if is_close else Order.NORMAL

    @paid(Clicks(1))
    async def begin(self) -> None:
        """Put a program or hardware from the grip on this, not yet installed, with its install
        cost in power counters."""
        for card in await self.choose(Target(1, (PROGRAM | HARDWARE) & IN_GRIP)):
            cost = self.printed_on(card).cost
            await self.do(Host(card, bearing=(cost if isinstance(cost, int) else 0, Counter.POWER)))

    hurry = paid(
        Credits(1), RemoveCounters(1, Counter.POWER, Target(1, HOSTED)), matters=BEFORE_A_SCORE
    )
    tinker = when_your_turn_begins(
        RemoveCounters(1, Counter.POWER, Target(1, HOSTED)), order=matters_if_it_may_install
    )

    @whenever_true(there_is(finished))
    async def deliver(self, event: facts.Fact) -> None:
        """A card here with no power counter left is installed for free, or failing that trashed."""
        for card in await self.choose(Target(1, self.finished)):
            if not await self.do(Install(card, ignoring=Ignoring.ALL_COSTS)):
                await self.do(Trash(card))


class Replicator(
    Hardware,
    title="Replicator",
    faction=Faction.SHAPER,
    printings=("02088",),
    influence=2,
    cost=2,
):
    @when(facts.Installed, yours, about(HARDWARE), optional=True)
    async def replicate(self, event: facts.Installed) -> None:
        """When you install any hardware, this one too: you may fetch one of the same name from the
        stack to the grip, showing it and shuffling."""
        await self.do(Fetch(copy_of(self.printed_on(event.was))))
