"""SanSan: Anarch."""

from itertools import pairwise

from rezzed.cards.vocabulary import (
    ACCESSED,
    AGENDA,
    ANY_NUMBER,
    ARCHIVES,
    BEFORE_A_SCORE,
    CORP,
    CORP_CARD,
    ENCOUNTERED,
    FACEUP,
    HARDWARE,
    HOSTED,
    ICE,
    IN_ARCHIVES,
    IN_GRIP,
    IN_HEAP,
    IN_HQ,
    IN_RND,
    IN_THE_ATTACKED_SERVER,
    OUTERMOST_ICE,
    RESOURCE,
    REZZED,
    RUNNER,
    SCORED,
    THIS,
    Act,
    AdditionalCost,
    AddToHeap,
    Boost,
    Break,
    CanHost,
    Card,
    Clicks,
    Condition,
    Counter,
    Credits,
    DamageType,
    Draw,
    Event,
    Faction,
    Filter,
    Forbid,
    Gain,
    GainClicks,
    Hardware,
    Host,
    If,
    Install,
    Instead,
    Linger,
    Modifier,
    Order,
    Place,
    PlayAbility,
    Prevent,
    Program,
    Ref,
    RemoveFromGame,
    Resource,
    Reveal,
    Run,
    Search,
    ShuffleIn,
    Span,
    Stat,
    Sub,
    SwapAgendas,
    SwapIce,
    Target,
    Trash,
    about,
    copy_of,
    current,
    facts,
    has,
    has_not_happened,
    if_successful,
    interface,
    memory,
    one_of,
    only,
    openly,
    paid,
    priority,
    suffer_on_install,
    there_is,
    this,
    top_of_deck,
    when,
    when_installed,
    when_purged,
    when_your_turn_begins,
    yours,
)


class Clot(
    Program,
    title="Clot",
    faction=Faction.ANARCH,
    printings=("08001", "31005"),
    subtypes=(Sub.VIRUS,),
    influence=2,
    cost=2,
    memory=1,
):
    fresh = openly(
        lambda self, card: any(each.card == card.ref for each in self.facts(facts.Installed))
    )
    block = Forbid(
        Act.SCORE, of=fresh, says="No agenda can be scored in the turn in which it was installed."
    )
    wither = when_purged(Trash(THIS), order=Order.SILENT)


class PaigePiper(
    Resource,
    title="Paige Piper",
    faction=Faction.ANARCH,
    printings=("08002",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=2,
    cost=0,
):
    def it_has_a_name(self) -> bool:
        return next(each for each in self.facts(facts.Installed) if yours(self, each)).was.faceup

    @when(
        facts.Installed,
        yours,
        first_each=Span.TURN,
        optional=True,
        only_if=Condition("it went in faceup", it_has_a_name),
        order=Order.INTERACTIVE,
    )
    async def thin(self, event: facts.Installed) -> None:
        """At your first install of each turn, even of this: you may move as many copies of that
        card as you like from the stack to the heap, and shuffle."""
        copies = copy_of(self.printed_on(event.was))
        await self.do(AddToHeap(await self.do(Search(copies, ANY_NUMBER))))


class AdjustedChronotype(
    Resource,
    title="Adjusted Chronotype",
    faction=Faction.ANARCH,
    printings=("08003",),
    subtypes=(Sub.GENETICS,),
    unique=True,
    influence=2,
    cost=3,
):
    def is_no_trigger_cost(self, event: facts.ClicksLost) -> bool:
        return not event.as_trigger_cost

    adjust = when(
        facts.ClicksLost,
        yours,
        is_no_trigger_cost,
        phrase="When you lose clicks, other than to pay for a paid ability",
    )(GainClicks(1), first_each=Span.TURN, order=Order.SILENT)


class HacktivistMeeting(
    Event,
    title="Hacktivist Meeting",
    faction=Faction.ANARCH,
    printings=("08021",),
    subtypes=(Sub.CURRENT,),
    influence=2,
    cost=1,
):
    stays = current(RUNNER)
    toll = AdditionalCost(
        Act.REZ,
        Trash(Target(1, IN_HQ, at_random=True)),
        of=~ICE,
        says="To rez anything but ice, the Corp must also trash a random card of HQ.",
    )


class OffCampusApartment(
    Resource,
    title="Off-Campus Apartment",
    faction=Faction.ANARCH,
    printings=("08022",),
    subtypes=(Sub.LOCATION,),
    influence=1,
    cost=0,
):
    def moved_in(self, event: facts.Installed) -> bool:
        return event.was.host == self.ref

    rooms = CanHost(RESOURCE & has(Sub.CONNECTION))
    welcome = when(
        facts.Installed,
        about(has(Sub.CONNECTION)),
        moved_in,
        phrase="When you install a connection on this",
    )(Draw(1))


class ImmolationScript(
    Event,
    title="Immolation Script",
    faction=Faction.ANARCH,
    printings=("08041",),
    subtypes=(Sub.RUN,),
    influence=3,
    cost=0,
):
    def rezzed_copies(self, ice: Card) -> Filter:
        return REZZED & ICE & copy_of(self.printed_on(ice))

    def has_a_rezzed_copy(self, event: facts.WouldAccess) -> bool:
        return bool(self.cards(self.rezzed_copies(event.was)))

    # It asks for itself, so that the question can name the card.
    @when(
        facts.WouldAccess,
        about(IN_ARCHIVES & FACEUP & ICE),
        has_a_rezzed_copy,
        provided=has_not_happened(
            "this hasn’t been used in this run", facts.Used, this, during=Span.RUN
        ),
        dormant=True,
    )
    async def burn(self, event: facts.WouldAccess) -> None:
        """Once, in place of accessing faceup ice there, you may trash a rezzed copy of it."""
        prompt = f"Trash a rezzed {self.printed_on(event.was).title}, and not access this one?"
        await self.may(Instead(Trash(Target(1, self.rezzed_copies(event.was)))), prompt)

    kindle = if_successful(
        Linger(burn, Span.RUN),
        order=Order.SILENT,
        says="If it succeeds: once in that run, in place of accessing faceup ice in Archives, you "
        "may trash 1 rezzed copy of that ice.",
    )
    run = PlayAbility(Run(only(ARCHIVES), if_successful=kindle))


class Skulljack(
    Hardware,
    title="Skulljack",
    faction=Faction.ANARCH,
    printings=("08042",),
    subtypes=(Sub.CYBERNETIC,),
    unique=True,
    influence=2,
    cost=2,
):
    surgery = suffer_on_install(1, DamageType.CORE)
    discount = Modifier(
        Stat.TRASH_COST, -1, of=CORP_CARD, says="Every trash cost is 1[credit] lower."
    )


class Turntable(
    Hardware,
    title="Turntable",
    faction=Faction.ANARCH,
    printings=("08043",),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=2,
    cost=2,
):
    extra_memory = memory(1)

    @when(facts.Stolen, optional=True, only_if=there_is(SCORED), order=Order.INTERACTIVE)
    async def spin(self, event: facts.Stolen) -> None:
        """When you steal an agenda: you may trade it for one that the Corp has scored."""
        await self.do(SwapAgendas(stolen=event.card))


class ChromeParlor(
    Resource,
    title="Chrome Parlor",
    faction=Faction.ANARCH,
    printings=("08044",),
    subtypes=(Sub.LOCATION,),
    influence=1,
    cost=1,
):
    def is_surgery(self, event: facts.WouldDamage) -> bool:
        """Cybernetic hardware does damage in no other way."""
        return event.cause is not None and self.matches(
            self.latest(event.cause), HARDWARE & has(Sub.CYBERNETIC)
        )

    anesthetic = when(facts.WouldDamage, is_surgery)(
        Prevent(what="the damage"),
        says="Interrupt → Cybernetic hardware does no damage as you install it: all is prevented.",
    )


class Faust(
    Program,
    title="Faust",
    faction=Faction.ANARCH,
    printings=("08061",),
    subtypes=(Sub.ICEBREAKER, Sub.AI),
    influence=2,
    cost=3,
    memory=1,
    strength=2,
):
    break_any = interface(Trash(Target(1, IN_GRIP)), Break(1))
    boost = paid(Trash(Target(1, IN_GRIP)), Boost(2))


class StreetPeddler(
    Resource,
    title="Street Peddler",
    faction=Faction.ANARCH,
    printings=("08062",),
    subtypes=(Sub.CONNECTION, Sub.SEEDY),
    influence=1,
    cost=0,
):
    stock = when_installed(
        Host(top_of_deck(RUNNER, 3), faceup=False),
        says="When you install this: it holds your stack’s top 3 cards, which only you can see.",
    )
    sell = paid(
        Trash(THIS),
        Install(Target(1, HOSTED), discount=1),
        matters=BEFORE_A_SCORE & there_is(HOSTED),
        says="Trash this card: Install 1 card from it, for 1[credit] less. The rest are trashed.",
    )


class Trope(
    Program,
    title="Trope",
    faction=Faction.ANARCH,
    printings=("08081",),
    influence=3,
    cost=1,
    memory=1,
):
    grow = when_your_turn_begins(Place(1, Counter.POWER), order=Order.SILENT)

    @paid((Clicks(1), RemoveFromGame(THIS)))
    async def recycle(self) -> None:
        """For each power counter that this had, shuffle a card of the heap into the stack."""
        if count := self.counters(Counter.POWER):
            await self.do(ShuffleIn(Target(count, IN_HEAP)))


class Spoilers(
    Resource,
    title="Spoilers",
    faction=Faction.ANARCH,
    printings=("08082",),
    subtypes=(Sub.VIRTUAL,),
    influence=3,
    cost=1,
):
    spoil = when(facts.Scored, phrase="When the Corp scores")(Trash(top_of_deck(CORP, 1), by=CORP))


class PowerToThePeople(
    Event,
    title="Power to the People",
    faction=Faction.ANARCH,
    printings=("08101",),
    subtypes=(Sub.PRIORITY,),
    influence=2,
    cost=0,
):
    first_click = priority()
    reward = when(facts.Accessed, about(AGENDA), dormant=True)(
        If(there_is(ACCESSED & IN_RND), Reveal(ACCESSED)),  # The Corp must be able to check.
        Gain(7),
        first_each=Span.TURN,
        order=Order.FIRST,  # Film Critic would end the access, and this with it.
        says="Your first access of an agenda this turn pays 7[credit]. One in R&D is shown.",
    )
    rally = PlayAbility(Linger(reward, Span.TURN, once=True))


class Surfer(
    Program,
    title="Surfer",
    faction=Faction.ANARCH,
    printings=("08102",),
    influence=3,
    cost=2,
    memory=1,
):
    def neighbors(self) -> list[Ref]:
        """Of the encountered ice, if that is a barrier."""
        return [
            ice
            for barrier in self.cards(ENCOUNTERED & has(Sub.BARRIER))
            for pair in pairwise(self.ice_protecting(self.server_of(barrier)))
            for ice in pair
            if barrier in pair and ice != barrier
        ]

    @paid(
        Credits(2),
        only_if=Condition(
            "you are encountering a barrier with ice beside it", lambda self: bool(self.neighbors())
        ),
    )
    async def surf(self) -> None:
        """That barrier trades places with the next ice inward or outward. You move with it, and the
        encounter goes on."""
        beside = one_of(*self.neighbors()).called("ice", "to swap it with")
        await self.do(SwapIce([*self.cards(ENCOUNTERED), *await self.choose(Target(1, beside))]))


class DDoS(
    Resource,
    title="DDoS",
    faction=Faction.ANARCH,
    printings=("08103",),
    subtypes=(Sub.VIRTUAL,),
    influence=3,
    cost=3,
):
    # “The outermost” is one piece of ice, so it is that of the server being run.
    jam = Forbid(
        Act.REZ,
        of=OUTERMOST_ICE & IN_THE_ATTACKED_SERVER,
        dormant=True,
        says="The outermost ice of a server can’t be rezzed while you run that server.",
    )
    flood = paid(Trash(THIS), Linger(jam, Span.TURN))
