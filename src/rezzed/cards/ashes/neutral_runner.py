"""Ashes: neutral Runner cards."""

from rezzed.cards.vocabulary import (
    AGENDA,
    HARDWARE,
    IDENTITY,
    IN_GRIP,
    IN_HEAP,
    INSTALLED,
    PROGRAM,
    RESOLVING,
    RUNNER,
    THIS,
    Act,
    AdditionalCost,
    AddToDeck,
    AddToHand,
    Args,
    Condition,
    Draw,
    Event,
    Faction,
    Gain,
    Hardware,
    If,
    Install,
    Linger,
    LoseAbilities,
    Order,
    PlayAbility,
    RemoveFromGame,
    Resource,
    Run,
    ShuffleIn,
    Span,
    Stat,
    StealAccessed,
    Sub,
    Target,
    Trash,
    about,
    facts,
    from_the_grip_or_stack,
    has,
    one_of,
    paid,
    when,
    when_a_run_succeeds,
)


class DirectAccess(
    Event,
    title="Direct Access",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("26028",),
    subtypes=(Sub.RUN,),
    influence=1,
    cost=1,
):
    blank = LoseAbilities(
        IDENTITY,
        while_=RESOLVING,
        says="Both identities are blank until this has resolved.",
    )
    recycle = when(facts.RunEnds, dormant=True, optional=True)(
        ShuffleIn(THIS),
        says="As the run ends, you may shuffle this card back into the stack.",
    )
    run = PlayAbility(
        Run(during=[recycle]),
        says="Run any server. As the run ends, you may shuffle this card back into the stack.",
    )


class Rejig(
    Event,
    title="Rejig",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("26029",),
    subtypes=(Sub.MOD,),
    influence=0,
    cost=0,
):
    take_back = AdditionalCost(Act.PLAY, AddToHand(Target(1, INSTALLED & (PROGRAM | HARDWARE))))

    @PlayAbility
    async def rebuild(self) -> None:
        """Install a hardware or program out of the grip. The cost printed on the card that you took
        back comes off its price."""
        discount = sum(self.printed_cost(card) for card in self.given_up)
        await self.do(Install(Target(1, (PROGRAM | HARDWARE) & IN_GRIP), discount=discount))


class Whistleblower(
    Resource,
    title="Whistleblower",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("26030",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=1,
    cost=2,
):
    def has_that_name(self, event: facts.Accessed) -> bool:
        return self.printed_on(event.was).id == self.args.name

    leak = when(
        facts.Accessed,
        about(AGENDA),
        has_that_name,
        phrase="When you access that agenda",
    )(StealAccessed(), dormant=True, order=Order.INTERACTIVE)

    @when_a_run_succeeds(cost=Trash(THIS))
    async def tip_off(self, event: facts.RunSuccessful) -> None:
        """When a run succeeds: you may trash this, to name a card. The first agenda of that name
        that the run goes on to access is stolen at once, with no costs, and the access ends."""
        named = await self.name_card()
        await self.do(Linger(self.leak, Span.RUN, Args(name=named.id), once=True))


class BufferDrive(
    Hardware,
    title="Buffer Drive",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("26093",),
    unique=True,
    influence=1,
    cost=3,
):
    @when(
        facts.Trashed,
        from_the_grip_or_stack,
        first_each=Span.TURN,
        order=Order.INTERACTIVE,
    )
    async def recover(self, event: facts.Trashed) -> None:
        """On each turn’s first trashing of cards out of the grip or the stack: you may put one of
        them under the stack."""
        lost = [each.card for each in self.batch(event) if from_the_grip_or_stack(self, each)]
        among = (one_of(*lost) & IN_HEAP).called("card", "of those just trashed")
        await self.do(AddToDeck(Target(1, among, up_to=True), top=False))

    restore = paid(RemoveFromGame(THIS), AddToDeck(Target(1, IN_HEAP)))


class DreamNet(
    Resource,
    title="DreamNet",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("26095",),
    subtypes=(Sub.VIRTUAL,),
    unique=True,
    influence=0,
    cost=3,
):
    def is_plugged_in(self) -> bool:
        is_digital = self.matches(self.identity(RUNNER), has(Sub.DIGITAL))
        return is_digital or self.stat(Stat.LINK, RUNNER) >= 2

    dream = when_a_run_succeeds(
        Draw(1),
        If(
            Condition("you have 2[link] or more, or a digital identity", is_plugged_in),
            Gain(1),
        ),
        first_each=Span.TURN,
    )
