"""Mumbad: Shaper."""

from rezzed.cards.vocabulary import (
    BEFORE_A_SCORE,
    CORP,
    ENCOUNTERED,
    HARDWARE,
    ICE,
    ICE_SUBTYPES,
    IN_RND,
    INSTALLED,
    PROGRAM,
    RESOURCE,
    THIS,
    YOUR_TURN,
    Act,
    AdditionalCost,
    AddToDeck,
    AddToHand,
    AddToScoreArea,
    AsAgenda,
    Boost,
    Break,
    CanHost,
    Card,
    Clicks,
    Counter,
    Credits,
    Draw,
    Event,
    Faction,
    Forbid,
    Forfeit,
    GainClicks,
    GiveSubtypes,
    Hardware,
    Hosted,
    Linger,
    Memory,
    Order,
    Place,
    PlayAbility,
    Prevent,
    Program,
    RemoveFromGame,
    Resource,
    Run,
    RunnerIdentity,
    Server,
    Span,
    Sub,
    Tag,
    Target,
    Text,
    Trash,
    Where,
    about,
    by_face,
    facts,
    for_each,
    has,
    instead_of_breach,
    interface,
    later_this_run,
    memory,
    named,
    of_some_amount,
    on_remembered,
    paid,
    search_and_install,
    swap_for_a_deva,
    when,
    when_an_encounter_that_used_this_ends,
    when_this_fully_breaks,
    when_you_encounter_ice,
    when_your_turn_begins,
)


class JesminderSareen(
    RunnerIdentity,
    title="Jesminder Sareen: Girl Behind the Curtain",
    faction=Faction.SHAPER,
    printings=("10006",),
    subtypes=(Sub.NATURAL,),
    minimum_deck_size=45,
    influence_limit=15,
    link=0,
    memory_limit=4,
):
    dodge = when(facts.WouldTag, of_some_amount, phrase="Interrupt → When you would get tags")(
        Prevent(1, "tag"), first_each=Span.RUN
    )


class Maya(
    Hardware,
    title="Maya",
    faction=Faction.SHAPER,
    printings=("10007",),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=3,
    cost=3,
):
    def is_still_there(self, event: facts.AccessEnds) -> bool:
        """Despite an old ruling: a card that has moved is a new object (CR 1.12.2)."""
        return self.matches(event.card, IN_RND)

    extra_memory = memory(2)

    @when(facts.AccessEnds, is_still_there, optional=True, once_per=Span.TURN)
    async def bury(self, event: facts.AccessEnds) -> None:
        """Once per turn, after you access a card in R&D and leave it there: you may send it to the
        bottom, and then you get 1 tag."""
        if await self.do(AddToDeck(event.card, top=False)):
            await self.do(Tag(1))


class Panchatantra(
    Program,
    title="Panchatantra",
    faction=Faction.SHAPER,
    printings=("10008",),
    influence=2,
    cost=2,
    memory=1,
):
    @when_you_encounter_ice(optional=True, once_per=Span.TURN, order=Order.INTERACTIVE)
    async def retell(self, event: facts.EncounterBegins) -> None:
        """Once per turn, as you encounter ice: you may give it a subtype for this run. Any will do
        but barrier, code gate and sentry."""
        barred = (Sub.BARRIER, Sub.CODE_GATE, Sub.SENTRY)
        # Not only those of ice (CR 2.16.6), but those come first.
        kinds = {each.word: each for each in (*ICE_SUBTYPES, *Sub) if each not in barred}
        kind = await self.choose_among("Name a subtype.", kinds)
        await self.do(GiveSubtypes(event.card, (kind,), Span.RUN))


class ArtistColony(
    Resource,
    title="Artist Colony",
    faction=Faction.SHAPER,
    printings=("10009",),
    subtypes=(Sub.LOCATION,),
    influence=3,
    cost=0,
):
    @paid(Forfeit(), matters=BEFORE_A_SCORE)
    async def commission(self) -> None:
        """Take a program, resource or hardware out of the stack, shuffle, and install it at its
        cost."""
        await search_and_install(self, PROGRAM | RESOURCE | HARDWARE)


class NetChip(
    Hardware,
    title="NetChip",
    faction=Faction.SHAPER,
    printings=("10024",),
    subtypes=(Sub.CONSUMER_GRADE, Sub.CHIP),
    influence=2,
    deck_limit=6,
    cost=1,
):
    perch = CanHost(PROGRAM, 1, memory=for_each(INSTALLED & named("NetChip")), saves_memory=True)


class Sadyojata(
    Program,
    title="Sadyojata",
    faction=Faction.SHAPER,
    printings=("10044",),
    subtypes=(Sub.ICEBREAKER, Sub.AI, Sub.DEVA),
    unique=True,
    influence=2,
    cost=4,
    memory=1,
    strength=2,
):
    def has_three_subtypes(self: Text, ice: Card) -> bool:
        return len(set(self.subtypes(ice))) >= 3

    break_varied = interface(
        Credits(1),
        Break(1, ICE & by_face(has_three_subtypes, suffix="that has at least 3 subtypes")),
    )
    boost = paid(Credits(1), Boost(1))
    reincarnate = swap_for_a_deva()


class Brahman(
    Program,
    title="Brahman",
    faction=Faction.SHAPER,
    printings=("10062",),
    subtypes=(Sub.ICEBREAKER, Sub.AI),
    influence=3,
    cost=4,
    memory=2,
    strength=3,
):
    break_any = interface(Credits(1), Break(2))
    boost = paid(Credits(2), Boost(1))
    recall = when_an_encounter_that_used_this_ends(
        AddToDeck(Target(1, INSTALLED & ~has(Sub.VIRUS) & PROGRAM)), order=Order.INTERACTIVE
    )


class Patron(
    Resource,
    title="Patron",
    faction=Faction.SHAPER,
    printings=("10063",),
    subtypes=(Sub.CONNECTION,),
    influence=3,
    cost=3,
):
    target = Memory(Server, until=Span.TURN)

    @when_your_turn_begins(optional=True)
    async def aim(self, event: facts.TurnBegins) -> None:
        """When your turn begins: you may pick a server."""
        self.target = await self.choose_server()

    payout = instead_of_breach(Draw(2), says="Draw 2 cards, in place of the breach.")
    reward = when(facts.RunSuccessful, on_remembered(target), first_each=Span.TURN)(
        later_this_run(payout),
        order=Order.SILENT,
        says="That turn’s first successful run there has no breach. You draw 2 cards in its place.",
    )


class OutOfTheAshes(
    Event,
    title="Out of the Ashes",
    faction=Faction.SHAPER,
    printings=("10080",),
    subtypes=(Sub.RUN,),
    influence=2,
    deck_limit=6,
    cost=1,
):
    run = PlayAbility(Run())
    rise = when_your_turn_begins(
        Run(),
        cost=RemoveFromGame(THIS),
        where=Where.DISCARD,
        order=Order.DISRUPTIVE,
        says="When your turn begins with this in the heap: you may run any server, by removing "
        "this from the game.",
    )


class LiberatedChela(
    Resource,
    title="Liberated Chela",
    faction=Faction.SHAPER,
    printings=("10081",),
    subtypes=(Sub.CONNECTION,),
    influence=2,
    cost=0,
):
    class Liberation(AsAgenda, points=2):
        pass

    @paid((Clicks(5), Forfeit()))
    async def transcend(self) -> None:
        """You take this as an agenda of 2 points, unless the Corp forfeits an agenda, which removes
        this from the game."""
        prompt = "Forfeit an agenda? If you don’t, the Runner gets 2 points."
        if await self.may_pay(Forfeit(), prompt, CORP):
            await self.do(RemoveFromGame(THIS))
        else:
            await self.do(AddToScoreArea(THIS, self.Liberation))


class TempleOfTheLiberatedMind(
    Resource,
    title="Temple of the Liberated Mind",
    faction=Faction.SHAPER,
    printings=("10082",),
    subtypes=(Sub.LOCATION, Sub.RITZY),
    unique=True,
    influence=3,
    cost=2,
):
    meditate = paid(Clicks(1), Place(1, Counter.POWER))
    awaken = paid(Hosted(Counter.POWER), GainClicks(1), once_per=Span.TURN, only_if=YOUR_TURN)


class ThePriceOfFreedom(
    Event,
    title="The Price of Freedom",
    faction=Faction.SHAPER,
    printings=("10100",),
    influence=2,
    cost=0,
):
    sacrifice = AdditionalCost(
        Act.PLAY, Trash(Target(1, INSTALLED & has(Sub.CONNECTION) & RESOURCE))
    )
    no_advancing = Forbid(
        Act.ADVANCE, by=CORP, dormant=True, says="The Corp can’t advance in its next turn."
    )
    stall = PlayAbility(Linger(no_advancing, Span.GAME, in_next=Span.TURN), RemoveFromGame(THIS))


class Ankusa(
    Program,
    title="Ankusa",
    faction=Faction.SHAPER,
    printings=("10101",),
    subtypes=(Sub.ICEBREAKER, Sub.FRACTER),
    influence=3,
    cost=6,
    memory=1,
    strength=0,
):
    bounce = when_this_fully_breaks.only(
        about(has(Sub.BARRIER)), phrase="When this breaks all of a barrier’s subroutines"
    )(AddToHand(ENCOUNTERED), order=Order.INTERACTIVE)
    break_barrier = interface(Credits(2), Break(1, Sub.BARRIER))
    boost = paid(Credits(1), Boost(1))
