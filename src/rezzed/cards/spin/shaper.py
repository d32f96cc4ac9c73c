"""Spin: Shaper."""

from rezzed.cards.vocabulary import (
    ANY_NUMBER,
    ARCHIVES,
    CORP,
    EVENT,
    FACEUP,
    ICE,
    ICEBREAKER,
    IN_ARCHIVES,
    IN_GRIP,
    IN_HEAP,
    INNERMOST_ICE,
    INSTALLED,
    OUTERMOST_ICE,
    REZZED,
    RUNNER,
    THIS,
    UNREZZED,
    AddToDeck,
    AddToHand,
    Boost,
    Break,
    ChangeStrength,
    Clicks,
    Condition,
    Credits,
    CreditSource,
    Draw,
    Either,
    Event,
    Faction,
    Gain,
    GiveSubtypes,
    Hardware,
    Install,
    Look,
    May,
    Order,
    PlayAbility,
    Program,
    Recurring,
    Resource,
    Reveal,
    Rez,
    Saying,
    Span,
    Sub,
    Target,
    Trash,
    about,
    breaks_only_on,
    copy_of,
    double,
    facts,
    for_each,
    has,
    instead_of_breach,
    interface,
    later_this_run,
    memory,
    one_of,
    paid,
    there_is,
    to_use,
    top_of_deck,
    when,
    when_a_run_succeeds_on,
    when_your_turn_begins,
    yours,
)


class Lockpick(
    Hardware,
    title="Lockpick",
    faction=Faction.SHAPER,
    printings=("04006",),
    subtypes=(Sub.CHIP, Sub.STEALTH),
    influence=3,
    cost=1,
):
    credit = Recurring(1)
    spend = CreditSource(
        to_use(has(Sub.DECODER)), perishable=True, says="It can pay only for decoders’ abilities."
    )


class FalseEcho(
    Program,
    title="False Echo",
    faction=Faction.SHAPER,
    printings=("04007",),
    influence=2,
    cost=1,
    memory=1,
):
    def is_still_unrezzed(self) -> bool:
        return self.matches(self.facts(facts.IcePassed)[-1].card, UNREZZED)

    @when(
        facts.IcePassed,
        about(UNREZZED),
        cost=Trash(THIS),
        only_if=Condition("it is unrezzed", is_still_unrezzed),
        order=Order.INTERACTIVE,
    )
    async def echo(self, event: facts.IcePassed) -> None:
        """When you pass unrezzed ice: you may trash this, and the Corp then either rezzes that ice
        or takes it back to HQ."""
        ice = one_of(event.card) & UNREZZED
        rez, recall = Saying("rez the ice", Rez(ice)), Saying("add the ice to HQ", AddToHand(ice))
        await self.do(Either(rez, recall, must=True), by=CORP)
        await self.do(recall, by=CORP)  # Refusing an additional cost is no way out (CR 9.12.3e).


class Motivation(
    Resource, title="Motivation", faction=Faction.SHAPER, printings=("04008",), influence=1, cost=0
):
    peek = when_your_turn_begins(
        Look(top_of_deck(RUNNER, 1)), optional=True, order=Order.INTERACTIVE
    )


class Eureka(
    Event,
    title="Eureka!",
    faction=Faction.SHAPER,
    printings=("04027",),
    subtypes=(Sub.DOUBLE,),
    influence=1,
    cost=3,
):
    extra_click = double()

    @PlayAbility
    async def invent(self) -> None:
        """Show the stack’s top card. You may install it, for 10[credit] less. If you don’t, it is
        trashed."""
        for card in await self.do(Reveal(top_of_deck(RUNNER, 1))):
            prompt = f"Install {self.printed_on(card).title}, for 10[credit] less?"
            await self.may(Install(card, discount=10), prompt)
            await self.do(Trash(card))  # Once installed, it is a new object.


class RecordReconstructor(
    Hardware,
    title="Record Reconstructor",
    faction=Faction.SHAPER,
    printings=("04028",),
    influence=1,
    cost=0,
):
    restore = instead_of_breach(
        AddToDeck(Target(1, FACEUP & IN_ARCHIVES)),
        optional=True,
        says="Put a faceup card of Archives on top of R&D, in place of the breach?",
    )
    dig = when_a_run_succeeds_on(ARCHIVES)(
        later_this_run(restore),
        order=Order.SILENT,
        says="When a run on Archives succeeds: in place of the breach, you may put one of its "
        "faceup cards on top of R&D.",
    )


class Torch(
    Program,
    title="Torch",
    faction=Faction.SHAPER,
    printings=("04047",),
    subtypes=(Sub.ICEBREAKER, Sub.DECODER),
    influence=4,
    cost=9,
    memory=1,
    strength=4,
):
    break_code_gate = interface(Credits(1), Break(1, Sub.CODE_GATE))
    boost = paid(Credits(1), Boost(1))


class WomanInTheRedDress(
    Resource,
    title="Woman in the Red Dress",
    faction=Faction.SHAPER,
    printings=("04048",),
    subtypes=(Sub.CONNECTION, Sub.VIRTUAL),
    unique=True,
    influence=4,
    cost=3,
):
    @when_your_turn_begins(order=Order.INTERACTIVE)
    async def distract(self, event: facts.TurnBegins) -> None:
        """When your turn begins: R&D’s top card is shown, and the Corp chooses whether to draw
        it."""
        if await self.do(Reveal(top_of_deck(CORP, 1))):
            await self.do(May(Draw(1), who=CORP))


class LldsProcessor(
    Hardware,
    title="LLDS Processor",
    faction=Faction.SHAPER,
    printings=("04066",),
    subtypes=(Sub.CHIP,),
    influence=1,
    cost=1,
):
    @when(facts.Installed, yours, about(ICEBREAKER), order=Order.SILENT)
    async def tune(self, event: facts.Installed) -> None:
        """When you install an icebreaker: it gets +1 strength for this turn."""
        await self.do(ChangeStrength(event.card, 1, Span.TURN))


class Sharpshooter(
    Program,
    title="Sharpshooter",
    faction=Faction.SHAPER,
    printings=("04067",),
    subtypes=(Sub.ICEBREAKER,),
    influence=1,
    cost=1,
    memory=1,
    strength=3,
):
    break_destroyer = interface(Trash(THIS), Break(ANY_NUMBER, Sub.DESTROYER))
    boost = paid(Credits(1), Boost(2))


class Capstone(
    Hardware,
    title="Capstone",
    faction=Faction.SHAPER,
    printings=("04068",),
    unique=True,
    influence=3,
    cost=2,
):
    @paid(Clicks(1))
    async def cycle(self) -> None:
        """Trash as many cards in the grip as you like. Draw 1 for each that shares its name with an
        installed card."""
        trashed = await self.do(Trash(Target(ANY_NUMBER, IN_GRIP)))
        copies = [self.cards(INSTALLED & copy_of(self.printed_on(card))) for card in trashed]
        await self.do(Draw(sum(map(bool, copies))))


class CyberSolutionsMemChip(
    Hardware,
    title="CyberSolutions Mem Chip",
    faction=Faction.SHAPER,
    printings=("04086",),
    subtypes=(Sub.CHIP,),
    influence=2,
    cost=4,
):
    extra_memory = memory(2)


class Alpha(
    Program,
    title="Alpha",
    faction=Faction.SHAPER,
    printings=("04087",),
    subtypes=(Sub.ICEBREAKER, Sub.AI),
    influence=3,
    cost=7,
    memory=1,
    strength=1,
):
    break_any = interface(Credits(1), Break(1))
    boost = paid(Credits(1), Boost(1))
    outermost_only = breaks_only_on(
        OUTERMOST_ICE, says="It breaks only on a server’s outermost ice."
    )


class Omega(
    Program,
    title="Omega",
    faction=Faction.SHAPER,
    printings=("04088",),
    subtypes=(Sub.ICEBREAKER, Sub.AI),
    influence=3,
    cost=7,
    memory=1,
    strength=1,
):
    break_any = interface(Credits(1), Break(1))
    boost = paid(Credits(1), Boost(1))
    innermost_only = breaks_only_on(
        INNERMOST_ICE, says="It breaks only on a server’s innermost ice."
    )


class PowerNap(
    Event,
    title="Power Nap",
    faction=Faction.SHAPER,
    printings=("04107",),
    subtypes=(Sub.DOUBLE,),
    influence=2,
    cost=0,
):
    extra_click = double()
    rest = PlayAbility(Gain(for_each(has(Sub.DOUBLE) & EVENT & IN_HEAP, plus=2)))


class Paintbrush(
    Program,
    title="Paintbrush",
    faction=Faction.SHAPER,
    printings=("04108",),
    influence=4,
    cost=3,
    memory=2,
):
    @paid(Clicks(1), only_if=there_is(REZZED & ICE))
    async def paint(self) -> None:
        """A rezzed ice also becomes your pick of barrier, code gate and sentry, until your next run
        ends or the turn does."""
        ice = await self.choose(Target(1, REZZED & ICE))
        kinds = {each.word: each for each in (Sub.BARRIER, Sub.CODE_GATE, Sub.SENTRY)}
        kind = await self.choose_among("Name a subtype.", kinds)
        await self.do(GiveSubtypes(ice, (kind,), Span.TURN, through_next=Span.RUN))
