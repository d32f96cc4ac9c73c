"""Mumbad: Haas-Bioroid."""

from rezzed.cards.vocabulary import (
    AGENDA,
    ASSET,
    AT_THE_DOOR,
    BEFORE_YOUR_TURN,
    DURING_A_RUN,
    GIVEN,
    HOSTED,
    ICE,
    IN_ARCHIVES,
    IN_GRIP,
    IN_HQ,
    INSTALLED,
    OPERATION,
    PROGRAM,
    REZZED,
    RUNNER,
    THIS,
    UNPROTECTED,
    UPGRADE,
    Act,
    AddToHand,
    Agenda,
    Args,
    Asset,
    Card,
    Counter,
    Damage,
    DamageType,
    Draw,
    EndTheRun,
    Faction,
    Forbid,
    Gain,
    GainClicks,
    GainSubroutines,
    Host,
    Hosted,
    Ice,
    Install,
    Linger,
    LoseAbilities,
    LoseClicks,
    Modes,
    Operation,
    Order,
    Place,
    PlayAbility,
    Purpose,
    ResolveSubroutineOf,
    Reveal,
    Span,
    Stat,
    Sub,
    Subroutine,
    Target,
    Trace,
    Trash,
    X,
    Zone,
    alliance,
    by,
    by_face,
    click_to_break,
    facts,
    has,
    hosting,
    openly,
    paid,
    there_is,
    when,
    when_a_run_begins,
    when_encountered,
    when_rezzed,
    when_scored,
    when_your_turn_begins,
    yours,
)


class AdvancedConceptHopper(
    Agenda,
    title="Advanced Concept Hopper",
    faction=Faction.HAAS_BIOROID,
    printings=("10011",),
    subtypes=(Sub.RESEARCH,),
    advancement=4,
    points=2,
):
    iterate = when_a_run_begins(
        Modes(1, Draw(1), Gain(1), up_to=True),
        first_each=Span.TURN,
        says="When a turn’s first run begins: you may have either a draw or 1[credit].",
    )


class Vikram10(
    Ice,
    title="Vikram 1.0",
    faction=Faction.HAAS_BIOROID,
    printings=("10012",),
    subtypes=(Sub.SENTRY, Sub.BIOROID, Sub.TRACER, Sub.AP),
    influence=2,
    cost=6,
    strength=5,
):
    no_programs = Forbid(
        Act.USE, of=PROGRAM, by=RUNNER, dormant=True, says="No program can be used."
    )

    click_through = click_to_break()
    jam = Subroutine(Linger(no_programs, Span.RUN))
    trace_1 = Subroutine(Trace(4, Damage(1, DamageType.CORE)))
    trace_2 = Subroutine(Trace(4, Damage(1, DamageType.CORE)))


class AdvancedAssemblyLines(
    Asset,
    title="Advanced Assembly Lines",
    faction=Faction.HAAS_BIOROID,
    printings=("10027",),
    subtypes=(Sub.FACILITY,),
    influence=2,
    cost=1,
    trash_cost=1,
):
    payout = when_rezzed(Gain(3), order=Order.FIRST)
    assemble = paid(
        Trash(THIS),
        Install(Target(1, ~AGENDA & IN_HQ)),
        only_if=DURING_A_RUN.negated("there is no run"),
        matters=BEFORE_YOUR_TURN & there_is(IN_HQ),
    )


class LakshmiSmartfabrics(
    Asset,
    title="Lakshmi Smartfabrics",
    faction=Faction.HAAS_BIOROID,
    printings=("10028",),
    influence=3,
    cost=1,
    trash_cost=3,
):
    def is_a_copy(self, purpose: Purpose) -> bool:
        return purpose.card is not None and self.printed_on(purpose.card).id == self.args.name

    weave = when(facts.Rezzed, yours, phrase="When you rez any card, even this one")(
        Place(1, Counter.POWER), order=Order.SILENT
    )
    no_stealing = Forbid(
        Act.STEAL,
        is_a_copy,
        dormant=True,
        says="No agenda named like the one shown can be stolen this turn.",
    )

    @paid(
        Hosted(Counter.POWER, X), matters=AT_THE_DOOR & there_is(IN_HQ) & hosting(1, Counter.POWER)
    )
    async def shroud(self) -> None:
        """Show an agenda of X points in HQ. No agenda of that name can be stolen this turn."""
        worth_x = by_face(
            lambda text, card: text.stat(Stat.AGENDA_POINTS, card.ref) == self.x,
            suffix=f"worth {self.x}",
        )
        for agenda in await self.do(Reveal(Target(1, AGENDA & worth_x & IN_HQ))):
            await self.do(
                Linger(self.no_stealing, Span.TURN, Args(name=self.printed_on(agenda).id))
            )


class ProductRecall(
    Operation,
    title="Product Recall",
    faction=Faction.HAAS_BIOROID,
    printings=("10029",),
    subtypes=(Sub.ALLIANCE,),
    influence=2,
    cost=0,
):
    loyalty = alliance(Faction.HAAS_BIOROID)

    @PlayAbility
    async def recall(self) -> None:
        """Pick 1 rezzed asset or upgrade and trash it. That pays you what its trash cost was,
        modifiers included."""
        for card in await self.choose(Target(1, REZZED & (ASSET | UPGRADE))):
            refund = self.stat(Stat.TRASH_COST, card)  # Its modifiers end as it leaves play.
            if await self.do(Trash(card)):
                await self.do(Gain(refund))


class VotingMachineInitiative(
    Agenda,
    title="Voting Machine Initiative",
    faction=Faction.HAAS_BIOROID,
    printings=("10048",),
    subtypes=(Sub.INITIATIVE,),
    advancement=5,
    points=3,
):
    load = when_scored(Place(3, Counter.AGENDA), order=Order.SILENT)
    queue = when(facts.TurnBegins, by(RUNNER))(
        LoseClicks(1, RUNNER),
        cost=Hosted(Counter.AGENDA),
        says="As a Runner turn starts: you may spend 1 counter here to cost them [click].",
    )


class CloneSuffrageMovement(
    Asset,
    title="Clone Suffrage Movement",
    faction=Faction.HAAS_BIOROID,
    printings=("10049",),
    subtypes=(Sub.POLITICAL,),
    influence=2,
    cost=1,
    trash_cost=2,
):
    petition = when_your_turn_begins(
        AddToHand(Target(1, OPERATION & IN_ARCHIVES, up_to=True)),
        only_if=UNPROTECTED,
        order=Order.INTERACTIVE,
        says="When your turn begins: if this server has no ice, you may show an operation in "
        "Archives and take it into HQ.",
    )


class PersonalityProfiles(
    Agenda,
    title="Personality Profiles",
    faction=Faction.HAAS_BIOROID,
    printings=("10066",),
    subtypes=(Sub.SECURITY,),
    advancement=3,
    points=1,
):
    def of_the_stack(self, event: facts.Searched) -> bool:
        return event.zone is Zone.DECK

    def from_the_heap(self, event: facts.Installed) -> bool:
        return event.origin is Zone.DISCARD

    # After the search, and not before it as an old ruling has it (CR 9.11.4d).
    profile = when(facts.Searched, by(RUNNER), of_the_stack).or_when(
        when(facts.Installed, by(RUNNER), from_the_heap),
        "At each search of the stack, and each install out of the heap",
    )(Trash(Target(1, IN_GRIP, at_random=True), by=RUNNER))


class JeevesModelBioroids(
    Asset,
    title="Jeeves Model Bioroids",
    faction=Faction.HAAS_BIOROID,
    printings=("10067",),
    subtypes=(Sub.ALLIANCE,),
    unique=True,
    influence=3,
    cost=2,
    trash_cost=5,
):
    def makes_three(self, event: facts.ClicksSpent) -> bool:
        earlier = self.before(event, facts.ClicksSpent)
        spent = sum(each.amount for each in earlier if each.on == event.on)
        return event.on is not None and spent < 3 <= spent + event.amount

    # It need only be active as the third click is spent (CR 9.6.5b, 9.6.6).
    assist = when(facts.ClicksSpent, yours, makes_three, first_each=Span.TURN)(
        GainClicks(1),
        order=Order.SILENT,
        says="Each turn, when 3[click] of yours have first gone on one basic action, or on one "
        "ability of one card: you get a [click].",
    )
    loyalty = alliance(Faction.HAAS_BIOROID)


class Brainstorm(
    Ice,
    title="Brainstorm",
    faction=Faction.HAAS_BIOROID,
    printings=("10086",),
    subtypes=(Sub.SENTRY, Sub.AP),
    influence=4,
    cost=9,
    strength=2,
):
    bolt = Subroutine(Damage(1, DamageType.CORE), dormant=True)
    storm = GainSubroutines(bolt, times=GIVEN, dormant=True)

    @when_encountered
    async def count_the_grip(self, event: facts.EncounterBegins) -> None:
        """When encountered: until the run ends, this gains one “[subroutine] 1 core damage” for
        each card now in the grip."""
        await self.do(Linger(self.storm, Span.RUN, Args(amount=len(self.cards(IN_GRIP)))))


class Ravana10(
    Ice,
    title="Ravana 1.0",
    faction=Faction.HAAS_BIOROID,
    printings=("10087", "31045"),
    subtypes=(Sub.CODE_GATE, Sub.BIOROID),
    influence=1,
    cost=3,
    strength=5,
):
    another_bioroid = Target(1, ~THIS & REZZED & has(Sub.BIOROID) & ICE)

    click_through = click_to_break()
    borrow_1 = Subroutine(ResolveSubroutineOf(another_bioroid))
    borrow_2 = Subroutine(ResolveSubroutineOf(another_bioroid))


class Magnet(
    Ice,
    title="Magnet",
    faction=Faction.HAAS_BIOROID,
    printings=("10103", "31044"),
    subtypes=(Sub.CODE_GATE,),
    influence=1,
    cost=3,
    strength=3,
):
    def is_on_ice(self, card: Card) -> bool:
        return card.host is not None and self.matches(card.host, ICE)

    on_ice = INSTALLED & PROGRAM & openly(is_on_ice, suffix="on ice")

    @when_rezzed
    async def attract(self, event: facts.Rezzed) -> None:
        """When you rez this: pick 1 program that is installed on any ice, and move it here."""
        # One that is here already is a valid target (CR 1.15.2b), though `Host` would skip it.
        await self.do(
            Host(await self.choose(Target(1, self.on_ice), "Pick a program to move here."))
        )

    blank = LoseAbilities(
        HOSTED & PROGRAM, cannot_gain=True, says="Programs on this have no abilities at all."
    )
    end = Subroutine(EndTheRun())


class LateralGrowth(
    Operation,
    title="Lateral Growth",
    faction=Faction.HAAS_BIOROID,
    printings=("10104",),
    subtypes=(Sub.TRANSACTION,),
    influence=2,
    cost=2,
):
    grow = PlayAbility(Gain(4), Install(Target(1, IN_HQ, up_to=True)))
