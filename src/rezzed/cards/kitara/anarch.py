"""Kitara: Anarch."""

from rezzed.cards.vocabulary import (
    ACCESSED,
    ARCHIVES,
    CORP,
    CORP_CARD,
    ENCOUNTERED,
    HOST,
    IN_ARCHIVES,
    IN_HQ,
    INSTALLED,
    NOT_AN_AGENDA,
    OPERATION,
    PROGRAM,
    RND,
    RUNNER_CARD,
    THIS,
    YOUR_RIG,
    AccessMore,
    AddToHand,
    Boost,
    Break,
    Card,
    Clicks,
    Counter,
    Damage,
    DamageType,
    Draw,
    Event,
    Faction,
    Gain,
    Hardware,
    Hosted,
    Linger,
    Memory,
    MemoryFor,
    MoveCounters,
    Order,
    Place,
    PlayAbility,
    Program,
    RemoveAmong,
    RemoveFromGame,
    Resource,
    Run,
    RunnerIdentity,
    Server,
    Span,
    Stat,
    Sub,
    Target,
    Text,
    Together,
    Trash,
    about,
    facts,
    has,
    hosting,
    instead_of_breach,
    interface,
    on_remembered,
    only,
    openly,
    paid,
    per,
    priority,
    search_and_install,
    trojan,
    when,
    when_a_run_succeeds,
    when_a_run_succeeds_on,
    when_installed,
    when_purged,
    when_you_breach,
    when_your_turn_begins,
    whenever_true,
    yours,
)

_VIRUSES = PROGRAM & has(Sub.VIRUS)
_ANY_VIRUS_COUNTER = RemoveAmong(1, Counter.VIRUS, YOUR_RIG)


class ByAnyMeans(
    Event,
    title="By Any Means",
    faction=Faction.ANARCH,
    printings=("21001",),
    subtypes=(Sub.PRIORITY, Sub.SABOTAGE),
    influence=5,
    cost=2,
):
    first_click = priority()
    wreck = when(facts.Accessed, about(~IN_ARCHIVES), dormant=True)(
        Together(Trash(ACCESSED), Damage(1, DamageType.MEAT)),
        order=Order.INTERACTIVE,
        says="Each card that you access outside Archives is trashed, and costs you 1 meat damage.",
    )
    vow = PlayAbility(Linger(wreck, Span.TURN))


class Contaminate(
    Event,
    title="Contaminate",
    faction=Faction.ANARCH,
    printings=("21083",),
    influence=1,
    cost=1,
):
    def is_clean(self: Text, card: Card) -> bool:
        return self.counters(Counter.VIRUS, card.ref) == 0

    infect = PlayAbility(
        Place(
            3,
            Counter.VIRUS,
            Target(1, INSTALLED & RUNNER_CARD & openly(is_clean, suffix="that has none")),
        )
    )


class Crypt(
    Resource,
    title="Crypt",
    faction=Faction.ANARCH,
    printings=("21043",),
    subtypes=(Sub.VIRTUAL,),
    influence=1,
    cost=0,
):
    feed = when_a_run_succeeds_on(ARCHIVES)(Place(1, Counter.VIRUS), optional=True)

    @paid((Clicks(1), Trash(THIS), Hosted(Counter.VIRUS, 3)))
    async def exhume(self) -> None:
        """Find a virus program in the stack, shuffle, and install that program at its cost."""
        await search_and_install(self, _VIRUSES)


class Exer(
    Program,
    title="eXer",
    faction=Faction.ANARCH,
    printings=("21041",),
    subtypes=(Sub.VIRUS,),
    influence=3,
    cost=2,
    memory=1,
):
    dig = when_you_breach(RND)(AccessMore(1), order=Order.SILENT)
    wither = when_purged(Trash(THIS), order=Order.SILENT)


class FridayChip(
    Hardware,
    title="Friday Chip",
    faction=Faction.ANARCH,
    printings=("21042",),
    subtypes=(Sub.CHIP,),
    influence=2,
    cost=2,
):
    feed = when(facts.Trashed, yours, about(CORP_CARD), phrase="For each Corp card that you trash")(
        Place(1, Counter.VIRUS), optional=True
    )
    spread = when_your_turn_begins(
        MoveCounters(1, Counter.VIRUS, Target(1, INSTALLED & _VIRUSES, up_to=True)),
        order=Order.INTERACTIVE,
    )


class GlutCipher(
    Event,
    title="Glut Cipher",
    faction=Faction.ANARCH,
    printings=("21061",),
    subtypes=(Sub.RUN, Sub.SABOTAGE),
    influence=4,
    cost=2,
):
    async def flood(self, event: facts.WouldBreach) -> None:
        """If it succeeds, there is no breach. If Archives has at least 5 cards, the Corp picks 5 of
        them to put in HQ, and then trashes 5 random cards of HQ."""
        if len(self.cards(IN_ARCHIVES)) >= 5:
            await self.do(AddToHand(Target(5, IN_ARCHIVES)), by=CORP)
            await self.do(Trash(Target(5, IN_HQ, at_random=True), by=CORP))

    glut = instead_of_breach(flood)
    run = PlayAbility(Run(only(ARCHIVES), if_successful=glut))


class Knobkierie(
    Hardware,
    title="Knobkierie",
    faction=Faction.ANARCH,
    printings=("21062",),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=3,
    cost=5,
):
    extra_memory = MemoryFor(3, _VIRUSES)
    feed = when_a_run_succeeds(
        Place(1, Counter.VIRUS, Target(1, INSTALLED & _VIRUSES, up_to=True)), first_each=Span.TURN
    )


class Plague(
    Program,
    title="Plague",
    faction=Faction.ANARCH,
    printings=("21022",),
    subtypes=(Sub.VIRUS,),
    influence=2,
    cost=2,
    memory=1,
):
    target = Memory(Server)

    @when_installed(order=Order.SILENT)
    async def aim(self, event: facts.Installed) -> None:
        """When you install this: pick a server."""
        self.target = await self.choose_server()

    feed = when(
        facts.RunSuccessful, on_remembered(target), phrase="When a run on that server succeeds"
    )(Place(2, Counter.VIRUS), optional=True)


class Trypano(
    Program,
    title="Trypano",
    faction=Faction.ANARCH,
    printings=("21082",),
    subtypes=(Sub.VIRUS, Sub.TROJAN),
    influence=3,
    cost=2,
    memory=1,
):
    on_ice = trojan()
    feed = when_your_turn_begins(Place(1, Counter.VIRUS), optional=True)
    kill = whenever_true(hosting(5, Counter.VIRUS))(Trash(HOST))


class Zer0(
    Hardware,
    title="Zer0",
    faction=Faction.ANARCH,
    printings=("21101",),
    unique=True,
    influence=3,
    cost=1,
):
    burn = paid(
        (Clicks(1), Damage(1, DamageType.NET)), Together(Gain(1), Draw(2)), once_per=Span.TURN
    )


class Acacia(
    Hardware,
    title="Acacia",
    faction=Faction.ANARCH,
    printings=("21021",),
    influence=1,
    cost=1,
):
    @when_purged(optional=True)
    async def harvest(self, event: facts.Purged) -> None:
        """When the Corp purges: you may trash this for 1[credit] per virus counter purged. You are
        paid even if it is saved."""
        await self.do(Gain(event.counters), Trash(THIS))


class FreedomKhumalo(
    RunnerIdentity,
    title="Freedom Khumalo: Crypto-Anarchist",
    faction=Faction.ANARCH,
    printings=("21081",),
    subtypes=(Sub.CYBORG,),
    minimum_deck_size=45,
    influence_limit=15,
    link=0,
    memory_limit=4,
):
    def its_cost(self) -> int:
        kind = Stat.PLAY_COST if self.cards(ACCESSED & OPERATION) else Stat.REZ_COST
        return sum(self.stat(kind, card) for card in self.cards(ACCESSED))

    corrupt = paid(
        RemoveAmong(per("credit of its rez or play cost", its_cost), Counter.VIRUS, YOUR_RIG),
        Trash(ACCESSED),
        access=True,
        once_per=Span.TURN,
        only_if=NOT_AN_AGENDA,
        says="Once per turn, while accessing a non-agenda: you may trash it, by spending as many "
        "virus counters from your installed cards as its rez or play cost.",
    )


class Hippo(
    Hardware,
    title="Hippo",
    faction=Faction.ANARCH,
    printings=("21103",),
    unique=True,
    influence=5,
    cost=2,
):
    def of_the_outermost(self, event: facts.FullyBroken) -> bool:
        return event.outermost

    trample = when(facts.FullyBroken, of_the_outermost, first_each=Span.TURN)(
        Trash(ENCOUNTERED),
        cost=RemoveFromGame(THIS),
        order=Order.INTERACTIVE,
        says="Each turn, on first breaking every subroutine of the attacked server’s outermost "
        "ice: you may trash that ice, by removing this from the game.",
    )


class Musaazi(
    Program,
    title="Musaazi",
    faction=Faction.ANARCH,
    printings=("21102",),
    subtypes=(Sub.ICEBREAKER, Sub.KILLER, Sub.VIRUS),
    influence=2,
    cost=1,
    memory=2,
    strength=1,
):
    feed = when_a_run_succeeds(Place(1, Counter.VIRUS), optional=True)
    break_sentry = interface(_ANY_VIRUS_COUNTER, Break(1, Sub.SENTRY))
    boost = paid(_ANY_VIRUS_COUNTER, Boost(1))


class Yusuf(
    Program,
    title="Yusuf",
    faction=Faction.ANARCH,
    printings=("21002",),
    subtypes=(Sub.ICEBREAKER, Sub.FRACTER, Sub.VIRUS),
    influence=2,
    cost=1,
    memory=2,
    strength=3,
):
    feed = when_a_run_succeeds(Place(1, Counter.VIRUS), optional=True)
    break_barrier = interface(_ANY_VIRUS_COUNTER, Break(1, Sub.BARRIER))
    boost = paid(_ANY_VIRUS_COUNTER, Boost(1))
