"""Liberation: Criminal."""

from rezzed.cards.vocabulary import (
    A_CENTRAL,
    ACCESSED,
    AGENDA,
    ALL_CENTRALS_THIS_TURN,
    ANY_CARD,
    ANY_NUMBER,
    CHOSEN,
    CORP,
    CORP_CARD,
    DURING_A_RUN,
    ENCOUNTERED,
    EVENT,
    HARDWARE,
    HOST,
    HOSTED,
    HQ,
    ICE,
    IN_GRIP,
    IN_HQ,
    INSTALLED,
    NOT_AN_AGENDA,
    PER_SUBROUTINE,
    PROGRAM,
    RESOURCE,
    REZZED,
    RND,
    STOLEN,
    THIS,
    UNREZZED,
    AccessMore,
    AddToHand,
    AddToScoreArea,
    Args,
    AsAgenda,
    Boost,
    Break,
    Bypass,
    CanHost,
    Clicks,
    Condition,
    Counter,
    Credits,
    CreditSource,
    Derez,
    Draw,
    Event,
    Faction,
    Fetch,
    Gain,
    GainClicks,
    Hardware,
    Host,
    Hosted,
    Ignoring,
    Install,
    Linger,
    Load,
    Look,
    Lose,
    May,
    MayPay,
    Modifier,
    Order,
    Place,
    PlayAbility,
    Program,
    RemoveCounters,
    RemoveFromGame,
    Resource,
    Reveal,
    Rez,
    Run,
    RunnerIdentity,
    Saying,
    Span,
    Stat,
    Sub,
    Target,
    Together,
    Trash,
    Where,
    Win,
    about,
    facts,
    has,
    has_not_happened,
    interface,
    memory,
    on_server,
    only,
    paid,
    protecting,
    there_is,
    threat,
    top_of_deck,
    trash_when_empty,
    trojan,
    when,
    when_a_run_begins,
    when_any_agenda_is_scored_or_stolen,
    when_empty,
    when_installed,
    when_purged,
    when_that_run_ends,
    when_this_fully_breaks,
    when_you_breach,
    when_you_encounter_ice,
    when_your_turn_begins,
    when_your_turn_ends,
    yours,
)


class Mercury(
    RunnerIdentity,
    title="Mercury: Chrome Libertador",
    faction=Faction.CRIMINAL,
    printings=("34010",),
    subtypes=(Sub.BIOROID,),
    minimum_deck_size=45,
    influence_limit=15,
    link=0,
    memory_limit=4,
):
    dig = when_you_breach(HQ, RND)(
        AccessMore(1),
        optional=True,
        once_per=Span.TURN,
        provided=DURING_A_RUN,
        only_if=has_not_happened(
            "nothing was broken in this run", facts.SubroutineBroken, during=Span.RUN
        ),
        says="Once per turn, on breaching HQ or R&D in a run where you have broken no subroutine: "
        "you may access 1 extra card.",
    )


class ChrysopoeianSkimming(
    Event,
    title="Chrysopoeian Skimming",
    faction=Faction.CRIMINAL,
    printings=("34011",),
    influence=1,
    cost=1,
):
    @PlayAbility
    async def skim(self) -> None:
        """See R&D’s top 3 cards, unless the Corp chooses to show you an agenda in HQ. In that case
        you draw 1 card and get [click]."""
        prompt = (
            "you may show 1 agenda, which gives the Runner [click] and a card. If you don’t, they "
            "see R&D’s top 3 cards"
        )
        if agenda := await self.choose(Target(1, AGENDA & IN_HQ, up_to=True), prompt, CORP):
            await self.do(Reveal(agenda), by=CORP)
            await self.do(GainClicks(1), Draw(1))
        else:
            await self.do(Look(top_of_deck(CORP, 3)))


class SDobrado(
    Event,
    title="S-Dobrado",
    faction=Faction.CRIMINAL,
    printings=("34012",),
    subtypes=(Sub.RUN,),
    influence=3,
    cost=2,
):
    def is_the_second(self, event: facts.EncounterBegins) -> bool:
        return sum(each.run == event.run for each in self.before(event, facts.EncounterBegins)) == 1

    slip_past = when_you_encounter_ice(
        Bypass(),
        first_each=Span.RUN,
        dormant=True,
        says="You bypass the first ice that you encounter.",
    )
    slip_past_again = when_you_encounter_ice.only(is_the_second)(
        Bypass(),
        cost=Clicks(1),
        while_=threat(4),
        order=Order.INTERACTIVE,
        dormant=True,
        says="If either player has 4 or more points, you may bypass the second, for [click].",
    )
    run = PlayAbility(
        Run(A_CENTRAL, during=[slip_past, slip_past_again]),
        says="Run a central server, bypassing the first ice that you encounter. If either player "
        "has 4 or more points, you may bypass the second too, for [click].",
    )


class Capybara(
    Hardware,
    title="Capybara",
    faction=Faction.CRIMINAL,
    printings=("34013",),
    unique=True,
    influence=2,
    cost=2,
):
    shut_down = when(facts.Bypassed)(
        Derez(ENCOUNTERED),
        cost=RemoveFromGame(THIS),
        says="When you bypass ice: you may derez it, by removing this from the game.",
    )


class Hermes(
    Hardware,
    title="Hermes",
    faction=Faction.CRIMINAL,
    printings=("34014",),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=3,
    cost=2,
):
    extra_memory = memory(1)
    bounce = when_any_agenda_is_scored_or_stolen(
        AddToHand(Target(1, UNREZZED)),
        order=Order.INTERACTIVE,
        says="When any agenda is scored or stolen: you must send 1 unrezzed card back to HQ.",
    )


class Curupira(
    Program,
    title="Curupira",
    faction=Faction.CRIMINAL,
    printings=("34015",),
    subtypes=(Sub.ICEBREAKER, Sub.FRACTER),
    influence=3,
    cost=3,
    memory=1,
    strength=1,
):
    slip_past = when_you_encounter_ice.only(about(has(Sub.BARRIER)))(
        Bypass(),
        cost=Hosted(Counter.POWER, 3),
        order=Order.INTERACTIVE,
        says="When you encounter a barrier: you may bypass it, for 3 power counters from this.",
    )
    power_up = when_this_fully_breaks(Place(1, Counter.POWER), order=Order.FIRST)
    break_barrier = interface(Credits(1), Break(1, Sub.BARRIER))
    boost = paid(Credits(1), Boost(1))


class LaserPointer(
    Program,
    title="Laser Pointer",
    faction=Faction.CRIMINAL,
    printings=("34016",),
    subtypes=(Sub.WEAPON,),
    influence=3,
    cost=2,
    memory=1,
):
    slip_past = when_you_encounter_ice.only(
        about(has(Sub.AP) | has(Sub.DESTROYER) | has(Sub.OBSERVER))
    )(
        Bypass(),
        cost=Trash(THIS),
        order=Order.INTERACTIVE,
        says="When you encounter an observer, a destroyer or AP ice: you may bypass it, by "
        "trashing this.",
    )


class Saci(
    Program,
    title="Saci",
    faction=Faction.CRIMINAL,
    printings=("34017",),
    subtypes=(Sub.TROJAN,),
    influence=1,
    cost=1,
    memory=1,
):
    on_ice = trojan()
    skim = when(facts.Rezzed, about(HOST)).or_when(
        when(facts.Derezzed, about(HOST)), "On each rez or derez of that ice"
    )(Gain(3), order=Order.FIRST)


class Shibboleth(
    Program,
    title="Shibboleth",
    faction=Faction.CRIMINAL,
    printings=("34018",),
    subtypes=(Sub.ICEBREAKER, Sub.DECODER),
    influence=2,
    cost=1,
    memory=1,
    strength=3,
):
    fade = Modifier(Stat.STRENGTH, -2, while_=threat(4))
    break_code_gate = interface(Credits(1), Break(1, Sub.CODE_GATE))
    boost = paid(Credits(2), Boost(2))


class DebbieDowntownMoreira(
    Resource,
    title='Debbie "Downtown" Moreira',
    faction=Faction.CRIMINAL,
    printings=("34019",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=2,
    cost=1,
):
    head_start = when_installed(Place(2, Counter.CREDIT), while_=threat(4), order=Order.SILENT)
    save = when(
        facts.Played, yours, about(EVENT & has(Sub.RUN)), phrase="When you play a run event"
    )(Place(1, Counter.CREDIT), order=Order.SILENT)
    spend = CreditSource(dormant=True)
    run = paid(Clicks(1), Run(during=[spend]))


class MeetingOfMinds(
    Event,
    title="Meeting of Minds",
    faction=Faction.CRIMINAL,
    printings=("34076",),
    influence=3,
    cost=4,
):
    @PlayAbility
    async def gather(self) -> None:
        """Pick a subtype: virtual or connection. You may take such a resource from the stack into
        the grip, showing it and shuffling. Then show as many cards of that subtype from the grip
        as you like, for 1[credit] each."""
        kinds = {"Connection": Sub.CONNECTION, "Virtual": Sub.VIRTUAL}
        kind = await self.choose_among("Choose a subtype.", kinds)
        self.say(f"chooses {kind.word}")
        await self.may(Fetch(has(kind) & RESOURCE))
        prompt = f"show any number of {kind.word} cards from the grip, for 1[credit] each"
        chosen = await self.choose(Target(ANY_NUMBER, has(kind) & IN_GRIP), prompt)
        await self.do(Gain(len(await self.do(Reveal(chosen)))))


class WindowOfOpportunity(
    Event,
    title="Window of Opportunity",
    faction=Faction.CRIMINAL,
    printings=("34077",),
    subtypes=(Sub.RUN,),
    influence=2,
    cost=1,
):
    restore = when_that_run_ends(
        May(
            Saying(
                "rez the ice that this derezzed, for free", Rez(CHOSEN, ignoring=Ignoring.ALL_COSTS)
            ),
            CORP,
        )
    )

    @when_a_run_begins(dormant=True, order=Order.INTERACTIVE)
    async def shut_down(self, event: facts.RunBegins) -> None:
        """As the run begins: derez 1 of that server’s ice. As it ends, the Corp may rez that ice
        for free."""
        rezzed = (REZZED & ICE & protecting(event.server)).called("ice", f"on {event.server.name}")
        for ice in await self.do(Derez(Target(1, rezzed))):
            await self.do(Linger(self.restore, Span.RUN, Args(card=ice), once=True))

    run = PlayAbility(
        Install(Target(1, (PROGRAM | HARDWARE) & IN_GRIP, up_to=True)),
        Run(during=[shut_down]),
        says="You may install a hardware or program out of the grip, at its cost. Then run any "
        "server, derezzing 1 of its ice as you start. As the run ends, the Corp may rez that ice "
        "for free.",
    )


class AlarmClock(
    Hardware,
    title="Alarm Clock",
    faction=Faction.CRIMINAL,
    printings=("34078",),
    unique=True,
    influence=4,
    cost=2,
):
    slip_past = when_you_encounter_ice(
        Bypass(),
        cost=Clicks(2),
        first_each=Span.RUN,
        order=Order.INTERACTIVE,
        dormant=True,
        says="You may bypass the first ice that you encounter, for [click][click].",
    )
    wake_up = when_your_turn_begins(
        Run(only(HQ), during=[slip_past]), optional=True, order=Order.DISRUPTIVE
    )


class Jeitinho(
    Hardware,
    title="Jeitinho",
    faction=Faction.CRIMINAL,
    printings=("34079",),
    subtypes=(Sub.WEAPON,),
    unique=True,
    influence=4,
    cost=1,
):
    class Hit(AsAgenda, points=0, subtypes=(Sub.ASSASSINATION,)):
        pass

    @when_your_turn_ends(only_if=ALL_CENTRALS_THIS_TURN)
    async def strike(self, event: facts.TurnEnds) -> None:
        """As your turn ends, if runs on all three central servers succeeded in it: you may put this
        in your score area, where it is a 0-point assassination agenda. You then win if 3 of those
        are there."""
        prompt = "Put this in your score area, as a 0-point assassination agenda? With 3, you win."
        await self.may(AddToScoreArea(THIS, self.Hit), prompt)
        if len(self.cards(STOLEN & AGENDA & has(Sub.ASSASSINATION))) >= 3:
            await self.do(Win())

    come_back = when(facts.Bypassed, where=Where.DISCARD)(
        Install(THIS),
        cost=Clicks(1),
        while_=threat(3),
        says="When you bypass ice, if either player has 3 or more points: for [click] and its "
        "usual cost, you may install this out of the heap.",
    )


class Cupellation(
    Program,
    title="Cupellation",
    faction=Faction.CRIMINAL,
    printings=("34080",),
    influence=2,
    cost=1,
    memory=1,
):
    room = CanHost(ANY_CARD, 1, own_abilities=True)
    seize = paid(
        Credits(1),
        Saying("put the accessed card on this, faceup and not installed", Host(ACCESSED)),
        access=True,
        only_if=NOT_AN_AGENDA & Condition("this has room", Host(ACCESSED).is_possible),
    )
    dig = when_you_breach(HQ)(
        MayPay((Credits(1), Trash(THIS)), AccessMore(2)),
        only_if=there_is(HOSTED & CORP_CARD),
        says="When you breach HQ with a Corp card on this: you may access 2 extra cards, by "
        "trashing this and paying 1[credit].",
    )


class Malandragem(
    Program,
    title="Malandragem",
    faction=Faction.CRIMINAL,
    printings=("34081",),
    influence=4,
    cost=4,
    memory=1,
):
    def ice_is_weak(self) -> bool:
        return self.encountered is not None and self.stat(Stat.STRENGTH, self.encountered) <= 3

    load = when_installed(Load(2, Counter.POWER), order=Order.SILENT)
    exhausted = when_empty(RemoveFromGame(THIS))
    slip_past = when_you_encounter_ice(
        Bypass(),
        cost=Hosted(Counter.POWER),
        once_per=Span.TURN,
        only_if=Condition("its strength is at most 3", ice_is_weak),
        order=Order.INTERACTIVE,
        says="Once per turn, on encountering ice of strength at most 3: you may bypass it, for 1 "
        "power counter from this.",
    )
    vanish = when_you_encounter_ice(
        Bypass(),
        cost=RemoveFromGame(THIS),
        while_=threat(4),
        order=Order.INTERACTIVE,
        says="When you encounter any ice, if either player has 4 or more points: you may bypass "
        "it, by removing this from the game.",
    )


class PhysarumEntangler(
    Program,
    title="Physarum Entangler",
    faction=Faction.CRIMINAL,
    printings=("34082",),
    subtypes=(Sub.VIRUS, Sub.TROJAN),
    influence=3,
    cost=0,
    memory=1,
):
    on_ice = trojan()
    slip_past = when_you_encounter_ice.only(about(HOST))(
        Bypass(),
        cost=Credits(PER_SUBROUTINE),
        only_if=there_is(ENCOUNTERED & ~has(Sub.BARRIER)),
        order=Order.INTERACTIVE,
        says="When you encounter that ice, unless it is a barrier: you may bypass it, for "
        "1[credit] per subroutine.",
    )
    purged = when_purged(Trash(THIS))


class AmeliaEarhart(
    Resource,
    title="Amelia Earhart",
    faction=Faction.CRIMINAL,
    printings=("34083",),
    subtypes=(Sub.VIRTUAL, Sub.COMPANION),
    unique=True,
    influence=3,
    cost=0,
):
    def went_deep(self, event: facts.RunEnds) -> bool:
        return event.accesses >= 3

    chart = when(
        facts.RunEnds,
        on_server(HQ, RND),
        went_deep,
        phrase="After an HQ or R&D run with at least 3 accesses",
    )(Place(1, Counter.POWER), order=Order.FIRST)
    crash = when_your_turn_begins(
        Lose(10, CORP),
        cost=(Hosted(Counter.POWER, 3), Trash(THIS)),
        says="When your turn begins: you may make the Corp lose 10[credit], by spending 3 power "
        "counters from this and trashing it.",
    )


class JuliMoreiraLee(
    Resource,
    title="Juli Moreira Lee",
    faction=Faction.CRIMINAL,
    printings=("34084",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=1,
    cost=2,
):
    load = when_installed(Load(4, Counter.POWER), order=Order.SILENT)
    exhausted = trash_when_empty()
    hustle = when(facts.ActionTaken, yours, about(INSTALLED & RESOURCE), first_each=Span.TURN)(
        Together(RemoveCounters(1, Counter.POWER), GainClicks(1)),
        order=Order.SILENT,
        says="On each turn’s first use of an installed resource’s [click] action: you get [click], "
        "and this loses 1 power counter.",
    )
