"""Data and Destiny: Adam."""

from rezzed.cards.vocabulary import (
    ACCESSED,
    CAN_RUN_FREELY,
    HQ,
    IN_GRIP,
    RUNNER,
    AccessMore,
    Act,
    Basic,
    Break,
    Condition,
    Draw,
    Faction,
    Forbid,
    FromOutside,
    If,
    Ignoring,
    Install,
    LoseClicks,
    MustTrash,
    Order,
    Purpose,
    Resource,
    Reveal,
    RunnerIdentity,
    Span,
    Stat,
    Sub,
    facts,
    hand_size,
    has,
    on_server,
    paid,
    when,
    when_your_turn_ends,
    yours,
)


class Adam(
    RunnerIdentity,
    title="Adam: Compulsive Hacker",
    faction=Faction.ADAM,
    printings=("09037",),
    subtypes=(Sub.BIOROID,),
    minimum_deck_size=45,
    influence_limit=25,
    link=0,
    memory_limit=4,
):
    @when(facts.SetUpBegins, yours)
    async def boot(self, event: facts.SetUpBegins) -> None:
        """Before the game, pick 3 different directives and have them installed. They are extra
        copies, which count for nothing in deck building."""
        directives = FromOutside("3 directives", lambda card: Sub.DIRECTIVE in card.subtypes, 3)
        for directive in await self.do(directives):
            await self.do(Install(directive, ignoring=Ignoring.ALL_COSTS))


class AlwaysBeRunning(
    Resource,
    title="Always Be Running",
    faction=Faction.ADAM,
    printings=("09041",),
    subtypes=(Sub.DIRECTIVE, Sub.VIRTUAL),
    unique=True,
    influence=3,
    cost=0,
):
    def is_a_first_click_without_a_run(self, purpose: Purpose) -> bool:
        if any(yours(self, each) for each in self.facts(facts.ClicksSpent)):
            return False
        if purpose.action == Basic.PLAY and purpose.card is not None:
            return not self.matches(purpose.card, has(Sub.RUN))
        return purpose.action != Basic.RUN

    compulsion = Forbid(
        Act.TAKE_ACTION,
        is_a_first_click_without_a_run,
        by=RUNNER,
        while_=CAN_RUN_FREELY,
        says="Your turn’s first [click] has to go on a basic run, or on playing a run event.",
    )
    barge = paid(LoseClicks(2), Break(1), once_per=Span.TURN)


class NeutralizeAllThreats(
    Resource,
    title="Neutralize All Threats",
    faction=Faction.ADAM,
    printings=("09043",),
    subtypes=(Sub.DIRECTIVE, Sub.VIRTUAL),
    unique=True,
    influence=3,
    cost=0,
):
    def has_a_trash_cost(self, event: facts.Accessed) -> bool:
        return self.printed_on(event.was).trash_cost is not None

    destroy = when(
        facts.Accessed, has_a_trash_cost, phrase="When you access a card that has a trash cost"
    )(Reveal(ACCESSED), MustTrash(by_any_means=False), first_each=Span.TURN, order=Order.SILENT)
    extra_access = when(facts.BreachBegins, on_server(HQ), phrase="When you breach HQ")(
        AccessMore(1), order=Order.SILENT
    )


class SafetyFirst(
    Resource,
    title="Safety First",
    faction=Faction.ADAM,
    printings=("09044",),
    subtypes=(Sub.DIRECTIVE, Sub.VIRTUAL),
    unique=True,
    influence=3,
    cost=0,
):
    def has_room(self) -> bool:
        return len(self.cards(IN_GRIP)) < self.stat(Stat.HAND_SIZE, RUNNER)

    smaller_hand = hand_size(-2)
    refill = when_your_turn_ends(
        If(Condition("the grip is below your maximum hand size", has_room), Draw(1))
    )
