"""Core Set: Anarch."""

from rezzed.cards.vocabulary import (
    ACCESSED,
    CORP,
    ENCOUNTERED,
    HOST,
    HQ,
    ICE,
    ICEBREAKER,
    IN_HEAP,
    PROGRAM,
    REZZED,
    RND,
    AccessMore,
    Act,
    AddToHand,
    Boost,
    Break,
    CanHost,
    ChangeStrength,
    Clicks,
    Condition,
    Counter,
    Credits,
    CreditSource,
    Damage,
    DamageType,
    Draw,
    Event,
    Faction,
    Fetch,
    Hardware,
    Hosted,
    InstallOnlyOn,
    LoseClicks,
    Modifier,
    Order,
    Place,
    PlayAbility,
    Program,
    Purpose,
    Recurring,
    Resource,
    Run,
    RunnerIdentity,
    Stat,
    Sub,
    Target,
    Together,
    Trash,
    about,
    by_face,
    facts,
    for_each,
    has,
    hosting,
    interface,
    memory,
    one_of,
    only,
    paid,
    there_is,
    to,
    to_use,
    top_of_deck,
    when,
    when_a_run_succeeds_on,
    when_a_run_succeeds_on_a_central,
    when_that_run_ends,
    when_you_breach,
    when_your_turn_begins,
    whenever_true,
    yours,
)


class Noise(
    RunnerIdentity,
    title="Noise: Hacker Extraordinaire",
    faction=Faction.ANARCH,
    printings=("01001",),
    subtypes=(Sub.G_MOD,),
    minimum_deck_size=45,
    influence_limit=15,
    link=0,
    memory_limit=4,
):
    mill = when(
        facts.Installed,
        yours,
        about(has(Sub.VIRUS) & PROGRAM),
        phrase="When you install a virus program",
    )(Trash(top_of_deck(CORP, 1), by=CORP))


class DejaVu(
    Event, title="Déjà Vu", faction=Faction.ANARCH, printings=("01002",), influence=2, cost=2
):
    @PlayAbility
    async def recall(self) -> None:
        """Take a card from the heap into the grip. If it is a virus, you may take a second virus
        with it."""
        cards = await self.choose(Target(1, IN_HEAP))
        if any(self.matches(card, has(Sub.VIRUS)) for card in cards):
            others = (IN_HEAP & has(Sub.VIRUS) & ~one_of(*cards)).called("more virus")
            cards += await self.choose(Target(1, others, up_to=True))
        await self.do(AddToHand(cards))


class DemolitionRun(
    Event,
    title="Demolition Run",
    faction=Faction.ANARCH,
    printings=("01003", "20002"),
    subtypes=(Sub.RUN, Sub.SABOTAGE),
    influence=2,
    cost=2,
):
    demolish = paid(Credits(0), Trash(ACCESSED), access=True, dormant=True)
    run = PlayAbility(
        Run(only(HQ, RND), during=[demolish]),
        says="Run HQ or R&D. In that run, you may trash each card that you access, for nothing.",
    )


class Stimhack(
    Event,
    title="Stimhack",
    faction=Faction.ANARCH,
    printings=("01004", "20005", "25007"),
    subtypes=(Sub.RUN,),
    influence=1,
    cost=0,
):
    spend = CreditSource(perishable=True, in_pool=True, dormant=True)
    crash = when_that_run_ends(
        Damage(1, DamageType.CORE, preventable=False), order=Order.INTERACTIVE
    )
    run = PlayAbility(
        Place(9, Counter.CREDIT),
        Run(during=[spend, crash]),
        says="Run any server, with 9[credit] on this that count as in your pool until the run is "
        "over. Then suffer 1 core damage, which can’t be prevented.",
    )


class Cyberfeeder(
    Hardware,
    title="Cyberfeeder",
    faction=Faction.ANARCH,
    printings=("01005", "20006", "25008"),
    subtypes=(Sub.CHIP,),
    influence=1,
    cost=2,
):
    def is_for_a_breaker_or_virus(self, purpose: Purpose) -> bool:
        installs_a_virus = to(Act.INSTALL, PROGRAM & has(Sub.VIRUS))
        return to_use(ICEBREAKER)(self, purpose) or installs_a_virus(self, purpose)

    credit = Recurring(1)
    spend = CreditSource(
        is_for_a_breaker_or_virus,
        perishable=True,
        says="It can pay only for icebreakers’ abilities, or to install a virus program.",
    )


class Grimoire(
    Hardware,
    title="Grimoire",
    faction=Faction.ANARCH,
    printings=("01006",),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=2,
    cost=3,
):
    extra_memory = memory(2)

    @when(facts.Installed, yours, about(PROGRAM & has(Sub.VIRUS)), order=Order.FIRST)
    async def incubate(self, event: facts.Installed) -> None:
        """When you install a virus program: it gets 1 virus counter."""
        await self.do(Place(1, Counter.VIRUS, event.card))


class Corroder(
    Program,
    title="Corroder",
    faction=Faction.ANARCH,
    printings=("01007", "25010", "31006"),
    subtypes=(Sub.ICEBREAKER, Sub.FRACTER),
    influence=2,
    cost=2,
    memory=1,
    strength=2,
):
    break_barrier = interface(Credits(1), Break(1, Sub.BARRIER))
    boost = paid(Credits(1), Boost(1))


class Datasucker(
    Program,
    title="Datasucker",
    faction=Faction.ANARCH,
    printings=("01008", "20009", "25011"),
    subtypes=(Sub.VIRUS,),
    influence=1,
    cost=1,
    memory=1,
):
    feed = when_a_run_succeeds_on_a_central(Place(1, Counter.VIRUS), order=Order.SILENT)
    weaken = paid(
        Hosted(Counter.VIRUS),
        ChangeStrength(ENCOUNTERED, -1),
        only_if=Condition("you are encountering rezzed ice", there_is(ENCOUNTERED & REZZED)),
    )


class Djinn(
    Program,
    title="Djinn",
    faction=Faction.ANARCH,
    printings=("01009",),
    subtypes=(Sub.DAEMON,),
    influence=2,
    cost=2,
    memory=1,
):
    lamp = CanHost(PROGRAM & ~has(Sub.ICEBREAKER), memory=3, saves_memory=True)
    summon = paid((Clicks(1), Credits(1)), Fetch(PROGRAM & has(Sub.VIRUS)))


class Medium(
    Program,
    title="Medium",
    faction=Faction.ANARCH,
    printings=("01010", "29001"),
    subtypes=(Sub.VIRUS,),
    influence=3,
    cost=3,
    memory=1,
):
    feed = when_a_run_succeeds_on(RND)(Place(1, Counter.VIRUS), order=Order.SILENT)

    @when_you_breach(RND)(only_if=hosting(2, Counter.VIRUS), order=Order.SILENT)
    async def dig(self, event: facts.BreachBegins) -> None:
        """When you breach R&D: you may have as many extra accesses as this has virus counters
        beyond the first."""
        most = self.counters(Counter.VIRUS) - 1
        await self.do(AccessMore(await self.choose_number("How many extra accesses?", 0, most)))


class Mimic(
    Program,
    title="Mimic",
    faction=Faction.ANARCH,
    printings=("01011", "20013", "25015", "31008"),
    subtypes=(Sub.ICEBREAKER, Sub.KILLER),
    influence=1,
    cost=3,
    memory=1,
    strength=3,
):
    break_sentry = interface(Credits(1), Break(1, Sub.SENTRY))


class Parasite(
    Program,
    title="Parasite",
    faction=Faction.ANARCH,
    printings=("01012", "29002"),
    subtypes=(Sub.VIRUS, Sub.TROJAN),
    influence=2,
    cost=2,
    memory=1,
):
    def host_is_spent(self) -> bool:
        return any(self.stat(Stat.STRENGTH, ice) <= 0 for ice in self.cards(HOST & REZZED))

    on_ice = InstallOnlyOn(REZZED & ICE)
    grow = when_your_turn_begins(Place(1, Counter.VIRUS))
    weaken = Modifier(Stat.STRENGTH, for_each(Counter.VIRUS, -1), of=HOST)
    devour = whenever_true(Condition("the host is rezzed with no strength left", host_is_spent))(
        Trash(HOST)
    )


class Wyrm(
    Program,
    title="Wyrm",
    faction=Faction.ANARCH,
    printings=("01013",),
    subtypes=(Sub.ICEBREAKER, Sub.AI),
    influence=2,
    cost=1,
    memory=1,
    strength=1,
):
    spent = by_face(lambda self, card: self.stat(Stat.STRENGTH, card.ref) <= 0).called(
        "ice", "of strength 0 or less"
    )

    break_any = interface(Credits(3), Break(1, spent))
    weaken = interface(Credits(1), ChangeStrength(ENCOUNTERED, -1))
    boost = paid(Credits(1), Boost(1))


class Yog0(
    Program,
    title="Yog.0",
    faction=Faction.ANARCH,
    printings=("01014",),
    subtypes=(Sub.ICEBREAKER, Sub.DECODER),
    influence=1,
    cost=5,
    memory=1,
    strength=3,
):
    break_code_gate = interface(Credits(0), Break(1, Sub.CODE_GATE))


class IceCarver(
    Resource,
    title="Ice Carver",
    faction=Faction.ANARCH,
    printings=("01015", "20015", "25016", "31009"),
    subtypes=(Sub.VIRTUAL,),
    unique=True,
    influence=3,
    cost=3,
):
    weaken = Modifier(Stat.STRENGTH, -1, of=ENCOUNTERED)


class Wyldside(
    Resource,
    title="Wyldside",
    faction=Faction.ANARCH,
    printings=("01016",),
    subtypes=(Sub.LOCATION, Sub.SEEDY),
    unique=True,
    influence=3,
    cost=3,
):
    party = when_your_turn_begins(Together(Draw(2), LoseClicks(1)))
