"""Data and Destiny: Adam."""

from rezzed.cards.vocabulary import (
    ACCESSED,
    CAN_RUN_FREELY,
    CHOSEN,
    HQ,
    IN_GRIP,
    PROGRAM,
    RUNNER,
    WITH_A_TRASH_COST,
    YOUR_RIG,
    AccessMore,
    Act,
    Basic,
    Break,
    Condition,
    CreditSource,
    Draw,
    Event,
    Faction,
    Forbid,
    FromOutside,
    Hardware,
    If,
    Ignoring,
    Install,
    LoseAbilities,
    LoseClicks,
    Modifier,
    MustTrash,
    Order,
    PlayAbility,
    Program,
    Purpose,
    Recurring,
    Resource,
    Reveal,
    RunnerIdentity,
    Span,
    Stat,
    Sub,
    Target,
    Trash,
    about,
    facts,
    hand_size,
    has,
    paid,
    per,
    this_turn,
    to_use,
    when,
    when_you_breach,
    when_your_turn_begins,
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


class IndependentThinking(
    Event,
    title="Independent Thinking",
    faction=Faction.ADAM,
    printings=("09038",),
    influence=1,
    cost=1,
):
    @PlayAbility
    async def rethink(self) -> None:
        """Trash as many as 5 cards of your rig, and draw 1 card for each. If one was a directive,
        draw 2 for each."""
        trashed = await self.do(Trash(Target(5, YOUR_RIG, up_to=True)))
        were = [each.was for each in self.facts(facts.Trashed) if each.card in trashed]
        rate = 2 if any(self.matches(card, has(Sub.DIRECTIVE)) for card in were) else 1
        await self.do(Draw(rate * len(were)))


class BrainChip(
    Hardware,
    title="Brain Chip",
    faction=Faction.ADAM,
    printings=("09039",),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=3,
    cost=2,
):
    points = per("agenda point that you have", lambda self: max(self.points_of(RUNNER), 0))

    extra_memory = Modifier(Stat.MEMORY_LIMIT, points)
    larger_hand = Modifier(Stat.HAND_SIZE, points)


class Multithreader(
    Program,
    title="Multithreader",
    faction=Faction.ADAM,
    printings=("09040",),
    influence=1,
    cost=3,
    memory=1,
):
    refill = Recurring(2)
    spend = CreditSource(to_use(PROGRAM), perishable=True, says="They pay for programs’ abilities.")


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


class DrLovegood(
    Resource,
    title="Dr. Lovegood",
    faction=Faction.ADAM,
    printings=("09042",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=1,
    cost=2,
):
    blank = LoseAbilities(
        CHOSEN, printed_only=True, dormant=True, says="That card has none of its printed abilities."
    )

    @when_your_turn_begins(order=Order.DISRUPTIVE)
    async def sedate(self, event: facts.TurnBegins) -> None:
        """When your turn begins: pick a card of your rig, even this one. It has none of its
        printed abilities this turn."""
        for card in await self.choose(Target(1, YOUR_RIG), "choose a card to lose its abilities"):
            self.say("blanks ", card, " for this turn")
            await self.do(this_turn(self.blank, card))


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
    destroy = when(
        facts.Accessed,
        about(WITH_A_TRASH_COST),
        phrase="When you access a card that has a trash cost",
    )(Reveal(ACCESSED), MustTrash(in_any_way=False), first_each=Span.TURN, order=Order.SILENT)
    extra_access = when_you_breach(HQ)(AccessMore(1), order=Order.SILENT)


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
