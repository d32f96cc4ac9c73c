"""Liberation: Shaper."""

from rezzed.cards.vocabulary import (
    A_REMOTE,
    APPROACHED,
    AT_THE_DOOR,
    CHOSEN,
    CORP,
    DURING_A_RUN,
    HOST,
    HQ,
    ICE,
    IN_A_ROOT,
    IN_GRIP,
    IN_HQ,
    IN_THE_ATTACKED_SERVER,
    INSTALLED,
    ON_THIS,
    PROGRAM,
    PROTECTING_THIS_SERVER,
    RND,
    THIS,
    YOUR_TURN,
    AccessMore,
    Act,
    AddToDeck,
    AddToHand,
    Args,
    Arrange,
    Boost,
    BreachServer,
    Break,
    Card,
    Clicks,
    Condition,
    Counter,
    Credits,
    CreditSource,
    DamageType,
    Draw,
    Event,
    Faction,
    Gain,
    GainClicks,
    Hardware,
    Host,
    Hosted,
    If,
    InOrder,
    Install,
    Linger,
    Load,
    May,
    Order,
    Place,
    PlayAbility,
    Prevent,
    Program,
    RemoveCounters,
    Replacement,
    Resource,
    Reveal,
    Run,
    RunnerIdentity,
    Saying,
    Search,
    Span,
    Sub,
    Target,
    Text,
    Together,
    Trash,
    X,
    Zone,
    about,
    caused_by_this,
    extra_accesses,
    facts,
    has,
    if_successful,
    installable,
    instead_of_breach,
    interface,
    later_this_run,
    memory,
    one_of,
    only,
    openly,
    paid,
    prevent_damage,
    succeeded_on,
    there_is,
    threat,
    to,
    top_of_deck,
    trash_when_empty,
    trojan,
    when,
    when_a_run_succeeds_on,
    when_installed,
    when_that_run_ends,
    when_this_fully_breaks,
    when_you_breach,
    when_your_turn_begins,
    yours,
)


def _this_approach(self: Text) -> list[facts.Fact]:
    """What has happened since the approach to ice began, if one is under way."""
    since: list[facts.Fact] = []
    for fact in self.facts(facts.Fact, Span.RUN):
        if isinstance(fact, facts.EncounterBegins | facts.IcePassed):
            since = []
        elif since or isinstance(fact, facts.IceApproached):
            since.append(fact)
    return since if self.cards(APPROACHED) else []


class ArissanaRochaNahu(
    RunnerIdentity,
    title="Arissana Rocha Nahu: Street Artist",
    faction=Faction.SHAPER,
    printings=("34020",),
    subtypes=(Sub.NATURAL,),
    minimum_deck_size=45,
    influence_limit=15,
    link=0,
    memory_limit=4,
):
    def matters_unless_it_stays(self, event: facts.RunEnds) -> Order:
        return Order.INTERACTIVE if self.cards(CHOSEN & ~has(Sub.TROJAN)) else Order.SILENT

    def is_a_last_chance(self) -> bool:
        rezzed = (each.card for each in _this_approach(self) if isinstance(each, facts.Rezzed))
        is_surprised = any(self.matches(card, APPROACHED) for card in rezzed)
        return bool(self.cards(IN_GRIP)) and (is_surprised or AT_THE_DOOR(self))

    last_chance = Condition("the server, or ice that was just rezzed, is next", is_a_last_chance)
    wash_off = when_that_run_ends(
        Trash(CHOSEN & ~has(Sub.TROJAN)),
        order=matters_unless_it_stays,
        says="As the run ends: trash the program that this installed, unless it is a trojan.",
    )

    @paid(Credits(0), once_per=Span.TURN, only_if=DURING_A_RUN, matters=last_chance)
    async def paint(self) -> None:
        """Install a program out of the grip, at its cost. Unless it is a trojan, it is trashed as
        the run ends."""
        for program in await self.do(Install(Target(1, PROGRAM & IN_GRIP))):
            await self.do(Linger(self.wash_off, Span.RUN, Args(card=program), once=True))


class JoyRide(
    Event,
    title="Joy Ride",
    faction=Faction.SHAPER,
    printings=("34021",),
    subtypes=(Sub.RUN,),
    influence=3,
    cost=2,
):
    reward = if_successful(Draw(5))
    run = PlayAbility(Run(only(RND), if_successful=reward))


class AirbladeX(
    Hardware,
    title="AirbladeX (JSRF Ed.)",
    faction=Faction.SHAPER,
    printings=("34022",),
    subtypes=(Sub.VEHICLE,),
    unique=True,
    influence=1,
    cost=1,
):
    def of_ice_on_encounter(self, event: facts.WouldResolveAbility) -> bool:
        return event.when_encountered

    load = when_installed(Load(3, Counter.POWER), order=Order.SILENT)
    exhausted = trash_when_empty()
    dodge = prevent_damage(Hosted(Counter.POWER), 1, DamageType.NET, only_if=DURING_A_RUN)
    slip = paid(
        Hosted(Counter.POWER),
        Prevent(what="one “when encountered” ability of the ice"),
        interrupts=(facts.WouldResolveAbility, of_ice_on_encounter),
    )


class LilyPAD(
    Hardware,
    title="LilyPAD",
    faction=Faction.SHAPER,
    printings=("34023",),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=3,
    cost=4,
):
    extra_memory = memory(2)
    sketch = when(facts.Installed, yours, about(PROGRAM), phrase="When you install a program")(
        Draw(1), first_each=Span.TURN, optional=True
    )


class LivingMural(
    Program,
    title="Living Mural",
    faction=Faction.SHAPER,
    printings=("34024",),
    subtypes=(Sub.ICEBREAKER, Sub.KILLER, Sub.TROJAN),
    influence=2,
    cost=3,
    memory=1,
    strength=1,
):
    on_ice = trojan()
    fresh_paint = when_installed(Boost(3, Span.TURN), while_=threat(4), order=Order.SILENT)
    break_sentry = interface(
        Credits(1),
        Break(1, (has(Sub.SENTRY) & PROTECTING_THIS_SERVER).called("any sentry", "of this server")),
    )
    boost = paid(Credits(1), Boost(2))


class Pichacao(
    Program,
    title="Pichação",
    faction=Faction.SHAPER,
    printings=("34025",),
    subtypes=(Sub.TROJAN,),
    influence=2,
    cost=1,
    memory=1,
):
    on_ice = trojan()

    @when(facts.IcePassed, about(HOST), optional=True)
    async def hurry(self, event: facts.IcePassed) -> None:
        """When you pass that ice: you may take [click]. Doing so sends this back to the grip, if
        you had already gained any [click] in one of this turn’s runs."""
        is_a_repeat = any(each.run and yours(self, each) for each in self.facts(facts.ClicksGained))
        await self.do(GainClicks(1))
        if is_a_repeat:
            await self.do(AddToHand(THIS))


class SlapVandal(
    Program,
    title="Slap Vandal",
    faction=Faction.SHAPER,
    printings=("34026",),
    subtypes=(Sub.ICEBREAKER, Sub.AI, Sub.TROJAN),
    influence=2,
    cost=1,
    memory=1,
    strength=6,
):
    on_ice = trojan()
    break_host = interface(Credits(1), Break(1, HOST), once_per=Span.ENCOUNTER)


class Umbrella(
    Program,
    title="Umbrella",
    faction=Faction.SHAPER,
    printings=("34027",),
    subtypes=(Sub.ICEBREAKER, Sub.DECODER, Sub.WEAPON),
    influence=2,
    cost=3,
    memory=1,
    strength=5,
):
    def is_on_the_ice(self, card: Card) -> bool:
        return card.host is not None and card.host == self.encountered

    def broke_any(self) -> bool:
        """In its latest use."""
        kinds = facts.AbilityUsed | facts.SubroutineBroken
        encounter = self.facts(facts.Fact, Span.ENCOUNTER)
        own = [each for each in encounter if isinstance(each, kinds) and caused_by_this(self, each)]
        return bool(own) and isinstance(own[-1], facts.SubroutineBroken)

    draws = (May(Draw(1)), May(Draw(1), CORP))
    break_code_gate = interface(
        Credits(2),
        Break(3, Sub.CODE_GATE),
        If(
            Condition("that broke any", broke_any),
            Saying(
                "both players get the option of drawing 1 card",
                If(YOUR_TURN, InOrder(*draws), InOrder(*reversed(draws))),
            ),
        ),
        only_if=Condition(
            "the ice has a trojan on it",
            there_is(PROGRAM & has(Sub.TROJAN) & openly(is_on_the_ice)),
        ),
    )


class BeatrizFriereGonzalez(
    Resource,
    title="Beatriz Friere Gonzalez",
    faction=Faction.SHAPER,
    printings=("34028",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=3,
    cost=2,
):
    extra_access = when_you_breach(RND)(AccessMore(1), dormant=True, order=Order.SILENT)
    divert = instead_of_breach(
        Together(later_this_run(extra_access), BreachServer(RND)),
        says="If it succeeds, you breach R&D with 1 extra access, and not HQ.",
    )
    run = paid(Clicks(2), Run(only(HQ), if_successful=divert))


class UrbanArtVernissage(
    Resource,
    title="Urban Art Vernissage",
    faction=Faction.SHAPER,
    printings=("34029",),
    subtypes=(Sub.JOB, Sub.RITZY),
    influence=2,
    cost=2,
):
    exhibit = when_your_turn_begins(
        Place(2, Counter.CREDIT),
        cost=AddToHand(Target(1, INSTALLED & ~has(Sub.VIRUS) & has(Sub.TROJAN) & PROGRAM)),
        says="When your turn begins: you may put 2[credit] on this, by taking an installed trojan "
        "that isn’t a virus back into the grip.",
    )
    spend = CreditSource(to(Act.INSTALL), says="Its credits can pay for installing.")


class Burner(
    Event,
    title="Burner",
    faction=Faction.SHAPER,
    printings=("34085",),
    subtypes=(Sub.RUN,),
    influence=3,
    cost=1,
):
    async def scatter(self, event: facts.WouldBreach) -> None:
        """If it succeeds, there is no breach. 3 random cards of HQ are shown, and you must move 2
        of them to R&D, each to the top or the bottom as you like."""
        shown = await self.do(Reveal(Target(3, IN_HQ, at_random=True)))
        moved = await self.choose(Target(2, one_of(*shown)), "choose 2 of these to move to R&D")
        if moved:
            prompt = "choose which, if any, go on top of R&D. The rest go on the bottom"
            top = await self.choose(Target(len(moved), one_of(*moved), up_to=True), prompt)
            bottom = [card for card in moved if card not in top]
            await self.do(AddToDeck(top), AddToDeck(bottom, top=False))

    raid = instead_of_breach(scatter)
    run = PlayAbility(Run(only(HQ), if_successful=raid))


class Spree(
    Event,
    title="Spree",
    faction=Faction.SHAPER,
    printings=("34086",),
    subtypes=(Sub.RUN,),
    influence=2,
    cost=0,
):
    def is_elsewhere(self, card: Card) -> bool:
        return card.host not in self.cards(APPROACHED)

    def could_get_ahead(self) -> bool:
        """Some trojans must be on the ice before it is rezzed or encountered."""
        trojans = self.cards(INSTALLED & has(Sub.TROJAN) & PROGRAM & openly(Spree.is_elsewhere))
        return bool(trojans and _this_approach(self))

    run = PlayAbility(Place(3, Counter.POWER), Run())
    relocate = paid(
        Hosted(Counter.POWER),
        Host(
            Target(1, INSTALLED & has(Sub.TROJAN) & PROGRAM),
            on=Target(1, ICE & IN_THE_ATTACKED_SERVER & ~IN_A_ROOT),
        ),
        matters=Condition("a trojan could move to the approached ice", could_get_ahead),
    )


class TrickShot(
    Event,
    title="Trick Shot",
    faction=Faction.SHAPER,
    printings=("34087",),
    subtypes=(Sub.RUN,),
    influence=3,
    cost=1,
):
    extra_access = extra_accesses(1, order=Order.SILENT)
    reward = if_successful(
        Together(Place(2, Counter.CREDIT), later_this_run(extra_access)),
        order=Order.SILENT,
        says="If it succeeds, this gets 2[credit] more, and its breach has 1 extra access.",
    )
    follow_up = when_that_run_ends(
        Run(A_REMOTE),
        optional=True,
        order=Order.DISRUPTIVE,
        says="After the R&D run: you may run a remote server.",
    )
    run = PlayAbility(
        Place(4, Counter.CREDIT),
        Run(only(RND), during=[follow_up], if_successful=reward),
        says="Put 4[credit] on this, and run R&D. If that succeeds, this gets 2[credit] more, and "
        "the breach has 1 extra access. Either way, you may then run a remote server.",
    )
    spend = CreditSource(
        while_=DURING_A_RUN, perishable=True, says="Its credits can be spent in either run."
    )


class Cataloguer(
    Hardware, title="Cataloguer", faction=Faction.SHAPER, printings=("34088",), influence=4, cost=2
):
    def is_the_runs_own(self, event: facts.WouldBreach) -> bool:
        return event.cause is None and event.server == RND

    def can_be_paid_for(self, event: facts.WouldBreach) -> bool:
        return self.counters(Counter.POWER) > 0

    load = when_installed(Load(2, Counter.POWER), order=Order.SILENT)
    exhausted = trash_when_empty()
    index = Replacement(
        facts.WouldBreach,
        is_the_runs_own,
        can_be_paid_for,
        do=InOrder(RemoveCounters(1, Counter.POWER), Arrange(top_of_deck(CORP, 4))),
        optional=True,
        dormant=True,
        says="For 1 power counter, you may see and reorder R&D’s top 4 cards, in place of the "
        "breach.",
    )
    offer = when_a_run_succeeds_on(RND)(later_this_run(index), order=Order.SILENT)
    breach = paid((Clicks(1), Hosted(Counter.POWER)), BreachServer(RND), only_if=succeeded_on(RND))


class Coalescence(
    Program,
    title="Coalescence",
    faction=Faction.SHAPER,
    printings=("34089",),
    influence=2,
    cost=2,
    memory=1,
):
    power_up = when_installed(Place(2, Counter.POWER), order=Order.SILENT)
    cash_in = paid(Hosted(Counter.POWER), Gain(2), only_if=YOUR_TURN)


class Lobisomem(
    Program,
    title="Lobisomem",
    faction=Faction.SHAPER,
    printings=("34090",),
    subtypes=(Sub.ICEBREAKER, Sub.DECODER, Sub.FRACTER),
    influence=2,
    cost=8,
    memory=2,
    strength=2,
):
    power_up = when_installed.or_when(
        when_this_fully_breaks.only(
            about(has(Sub.CODE_GATE)), phrase="When it breaks all of a code gate’s subroutines"
        )
    )(Place(1, Counter.POWER), order=Order.FIRST)
    break_code_gate = interface(Credits(1), Break(1, Sub.CODE_GATE))
    break_barrier = interface((Credits(X), Hosted(Counter.POWER)), Break(X, Sub.BARRIER))
    boost = paid(Credits(1), Boost(2))


class Muse(
    Program,
    title="Muse",
    faction=Faction.SHAPER,
    printings=("34091",),
    subtypes=(Sub.DAEMON,),
    influence=4,
    cost=2,
    memory=1,
):
    @when_installed(order=Order.INTERACTIVE)
    async def inspire(self, event: facts.Installed) -> None:
        """When you install this: find a program that isn’t a daemon in the grip, the heap, or the
        stack (which is then shuffled). Install it at its cost: on ice if it is a trojan, and on
        this if not. It still uses [mu]."""
        zones = {"Stack": Zone.DECK, "Heap": Zone.DISCARD, "Grip": Zone.HAND}
        zone = await self.choose_among("Search where for a program?", zones)
        is_trojan = has(Sub.TROJAN)
        fits = (is_trojan & installable()) | (~is_trojan & installable(to=ON_THIS))
        wanted = (PROGRAM & ~has(Sub.DAEMON) & fits).called("non-daemon program", "to install")
        for program in await self.do(Search(wanted, zone=zone)):
            await self.do(Install(program, None if self.matches(program, is_trojan) else ON_THIS))


class PressureSpike(
    Program,
    title="Pressure Spike",
    faction=Faction.SHAPER,
    printings=("34092",),
    subtypes=(Sub.ICEBREAKER, Sub.FRACTER),
    influence=3,
    cost=4,
    memory=1,
    strength=1,
):
    break_barrier = interface(Credits(1), Break(1, Sub.BARRIER))
    boost = paid(Credits(2), Boost(3))
    surge = paid(Credits(2), Boost(9), once_per=Span.RUN, only_if=threat(4))


class PrettyMaryDaSilva(
    Resource,
    title="“Pretty” Mary da Silva",
    faction=Faction.SHAPER,
    printings=("34093",),
    subtypes=(Sub.CONNECTION, Sub.SEEDY),
    unique=True,
    influence=1,
    cost=1,
):
    dig = when_you_breach(RND)(
        AccessMore(1),
        optional=True,
        only_if=Condition("you already have an extra access", lambda self: self.access_limit >= 2),
        order=Order.LAST,
        says="When you breach R&D and already get at least 2 of its cards: you may access 1 more.",
    )
