"""Honor and Profit: Criminal."""

from rezzed.cards.vocabulary import (
    CORP,
    DRAWN,
    EVENT,
    HQ,
    ICE,
    IN_A_REMOTE,
    IN_A_ROOT,
    INSTALLED,
    RESOURCE,
    REZZED,
    RUNNER,
    THIS,
    UNREZZED,
    Act,
    AddToHand,
    Boost,
    Break,
    BreakAllButOne,
    Bypass,
    Clicks,
    Condition,
    Credits,
    CreditSource,
    Damage,
    DamageType,
    Draw,
    Event,
    Expose,
    Faction,
    Forbid,
    Gain,
    GainClicks,
    GuessingGame,
    Hardware,
    If,
    Ignoring,
    Linger,
    Look,
    Lose,
    Memory,
    Modifier,
    Order,
    Play,
    PlayAbility,
    Program,
    Recurring,
    Resource,
    Reveal,
    Run,
    RunnerIdentity,
    Search,
    Server,
    Shuffle,
    Span,
    Stat,
    Sub,
    Target,
    Trash,
    about,
    accesses_more,
    breaks_only_on,
    by,
    by_face,
    double,
    every_credit,
    facts,
    for_each,
    hand_size,
    has,
    if_successful,
    install_only_if,
    instead_of_breach,
    interface,
    later_this_run,
    memory,
    on_remembered,
    once_each_turn,
    one_of,
    only,
    paid,
    priority,
    succeeded_on,
    this,
    to,
    to_run,
    top_of_deck,
    when,
    when_a_run_succeeds_on,
    when_installed,
    when_your_turn_begins,
    yours,
)


def _not_on_remotes() -> Forbid:
    # Ice that is hosted in a root doesn’t protect that server.
    return breaks_only_on(
        ~IN_A_REMOTE | IN_A_ROOT, says="It breaks nothing on a remote server’s ice."
    )


class IainStirling(
    RunnerIdentity,
    title="Iain Stirling: Retired Spook",
    faction=Faction.CRIMINAL,
    printings=("05028",),
    subtypes=(Sub.NATURAL,),
    minimum_deck_size=45,
    influence_limit=10,
    link=1,
    memory_limit=4,
):
    is_behind = Condition(
        "the Corp is ahead on points", lambda self: self.points_of(CORP) > self.points_of(RUNNER)
    )
    pension = when_your_turn_begins(If(is_behind, Gain(2)), order=Order.SILENT)


class KenExpressTenma(
    RunnerIdentity,
    title="Ken “Express” Tenma: Disappeared Clone",
    faction=Faction.CRIMINAL,
    printings=("05029", "31013"),
    subtypes=(Sub.CLONE,),
    minimum_deck_size=45,
    influence_limit=17,
    link=0,
    memory_limit=4,
):
    fare = when(
        facts.Played, yours, about(EVENT & has(Sub.RUN)), phrase="When you play a run event"
    )(Gain(1), first_each=Span.TURN, order=Order.SILENT)


class Silhouette(
    RunnerIdentity,
    title="Silhouette: Stealth Operative",
    faction=Faction.CRIMINAL,
    printings=("05030",),
    subtypes=(Sub.NATURAL,),
    minimum_deck_size=40,
    influence_limit=15,
    link=0,
    memory_limit=4,
):
    scout = when_a_run_succeeds_on(HQ)(
        Expose(Target(1, UNREZZED, up_to=True)), first_each=Span.TURN, order=Order.INTERACTIVE
    )


class CallingInFavors(
    Event,
    title="Calling in Favors",
    faction=Faction.CRIMINAL,
    printings=("05031",),
    influence=1,
    cost=0,
):
    gain = PlayAbility(Gain(for_each(INSTALLED & has(Sub.CONNECTION) & RESOURCE)))


class EarlyBird(
    Event,
    title="Early Bird",
    faction=Faction.CRIMINAL,
    printings=("05032",),
    subtypes=(Sub.PRIORITY, Sub.RUN),
    influence=2,
    cost=1,
):
    first_click = priority()
    run = PlayAbility(GainClicks(1), Run())


class ExpressDelivery(
    Event,
    title="Express Delivery",
    faction=Faction.CRIMINAL,
    printings=("05033",),
    influence=1,
    cost=1,
):
    @PlayAbility
    async def deliver(self) -> None:
        """See the stack’s top 4 cards, and take one into the grip. Then shuffle."""
        seen = await self.do(Look(top_of_deck(RUNNER, 4)))
        await self.do(AddToHand(Target(1, one_of(*seen).called("card", "of those seen"))))
        await self.do(Shuffle(RUNNER))


class Feint(
    Event,
    title="Feint",
    faction=Faction.CRIMINAL,
    printings=("05034",),
    subtypes=(Sub.RUN,),
    influence=3,
    cost=2,
):
    def is_first_or_second(self, event: facts.EncounterBegins) -> bool:
        return sum(each.run == event.run for each in self.before(event, facts.EncounterBegins)) < 2

    slip_past = when(facts.EncounterBegins, is_first_or_second, dormant=True)(
        Bypass(), says="You bypass the ice in your first 2 encounters."
    )
    no_breach = Forbid(
        Act.BREACH, to_run(lambda server: server == HQ), dormant=True, says="HQ can’t be breached."
    )
    turn_back = if_successful(
        Linger(no_breach, Span.RUN), order=Order.FIRST, says="If it succeeds, HQ can’t be breached."
    )
    run = PlayAbility(Run(only(HQ), during=[slip_past], if_successful=turn_back))


class Legwork(
    Event,
    title="Legwork",
    faction=Faction.CRIMINAL,
    printings=("05035", "25027", "31019"),
    subtypes=(Sub.RUN,),
    influence=2,
    cost=2,
):
    dig = accesses_more(2)
    run = PlayAbility(Run(only(HQ), if_successful=dig))


class PlannedAssault(
    Event,
    title="Planned Assault",
    faction=Faction.CRIMINAL,
    printings=("05036",),
    subtypes=(Sub.DOUBLE,),
    influence=2,
    cost=2,
):
    plans = (
        has(Sub.RUN)
        & EVENT
        & by_face(Play((), Ignoring.ADDITIONAL_COSTS).allows, suffix="that you can play")
    )
    extra_click = double()

    @PlayAbility
    async def plan(self) -> None:
        """Take a run event out of the stack, shuffle, and play it: at its cost, but with no
        additional costs."""
        await self.do(Play(await self.do(Search(self.plans)), Ignoring.ADDITIONAL_COSTS))


class Logos(
    Hardware,
    title="Logos",
    faction=Faction.CRIMINAL,
    printings=("05037",),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=2,
    cost=4,
):
    extra_memory = memory(1)
    larger_hand = hand_size(1)

    @when(facts.Scored, optional=True)
    async def foresee(self, event: facts.Scored) -> None:
        """When the Corp scores: you may take any card out of the stack into the grip, and
        shuffle."""
        await self.do(AddToHand(await self.do(Search())))


class PublicTerminal(
    Hardware,
    title="Public Terminal",
    faction=Faction.CRIMINAL,
    printings=("05038",),
    influence=2,
    cost=1,
):
    credit = Recurring(1)
    spend = CreditSource(
        to(Act.PLAY, EVENT & has(Sub.RUN)),
        perishable=True,
        says="It can pay only for playing run events.",
    )


class UnregisteredSW35(
    Hardware,
    title="Unregistered S&W '35",
    faction=Faction.CRIMINAL,
    printings=("05039",),
    subtypes=(Sub.WEAPON,),
    influence=3,
    cost=1,
):
    people = has(Sub.BIOROID) | has(Sub.CLONE) | has(Sub.EXECUTIVE) | has(Sub.SYSOP)
    marks = (REZZED & people & IN_A_ROOT & ~ICE & IN_A_REMOTE).called(
        "rezzed card", "in a remote root that is a sysop, executive, clone or bioroid"
    )
    shoot = paid(Clicks(2), Trash(Target(1, marks)), only_if=succeeded_on(HQ))


class Window(
    Hardware, title="Window", faction=Faction.CRIMINAL, printings=("05040",), influence=1, cost=2
):
    draw = paid(Clicks(1), Draw(1, from_bottom=True), says="[click]: Draw the stack’s bottom card.")


class Alias(
    Program,
    title="Alias",
    faction=Faction.CRIMINAL,
    printings=("05041",),
    subtypes=(Sub.ICEBREAKER, Sub.KILLER),
    influence=2,
    cost=3,
    memory=1,
    strength=1,
):
    break_sentry = interface(Credits(1), Break(1, Sub.SENTRY))
    boost = paid(Credits(2), Boost(3))
    centrals_only = _not_on_remotes()


class Breach(
    Program,
    title="Breach",
    faction=Faction.CRIMINAL,
    printings=("05042",),
    subtypes=(Sub.ICEBREAKER, Sub.FRACTER),
    influence=2,
    cost=2,
    memory=1,
    strength=2,
):
    break_barrier = interface(Credits(2), Break(3, Sub.BARRIER))
    boost = paid(Credits(2), Boost(4))
    centrals_only = _not_on_remotes()


class Bug(
    Program,
    title="Bug",
    faction=Faction.CRIMINAL,
    printings=("05043",),
    influence=1,
    cost=0,
    memory=1,
):
    after_a_run_on_hq = install_only_if(succeeded_on(HQ))

    @when(facts.Drew, by(CORP))
    async def listen(self, event: facts.Drew) -> None:
        """For each card that the Corp draws: you may have it shown, for 2[credit]."""
        drawn = self.cards(DRAWN)
        for number, card in enumerate(drawn, 1):
            which = f"card {number} of the {len(drawn)}" if len(drawn) > 1 else "the card"
            if await self.may_pay(Credits(2), f"Reveal {which} that the Corp is drawing?"):
                await self.do(Reveal(card))


class Gingerbread(
    Program,
    title="Gingerbread",
    faction=Faction.CRIMINAL,
    printings=("05044",),
    subtypes=(Sub.ICEBREAKER,),
    influence=2,
    cost=2,
    memory=1,
    strength=2,
):
    break_tracer = interface(Credits(1), Break(1, Sub.TRACER))
    boost = paid(Credits(2), Boost(3))


class GrapplingHook(
    Program,
    title="Grappling Hook",
    faction=Faction.CRIMINAL,
    printings=("05045",),
    influence=2,
    cost=2,
    memory=1,
):
    swing = paid(Trash(THIS), BreakAllButOne())


class Passport(
    Program,
    title="Passport",
    faction=Faction.CRIMINAL,
    printings=("05046",),
    subtypes=(Sub.ICEBREAKER, Sub.DECODER),
    influence=2,
    cost=1,
    memory=1,
    strength=2,
):
    break_code_gate = interface(Credits(1), Break(1, Sub.CODE_GATE))
    boost = paid(Credits(2), Boost(2))
    centrals_only = _not_on_remotes()


class PushYourLuck(
    Event,
    title="Push Your Luck",
    faction=Faction.CRIMINAL,
    printings=("05047",),
    influence=1,
    cost=2,
):
    @PlayAbility
    async def gamble(self) -> None:
        """Pay a hidden bid of any size, and the Corp guesses odd or even. If it is wrong, you gain
        double the bid."""
        game = await self.do(GuessingGame())
        if not game.is_right:
            await self.do(Gain(2 * game.bid))


class SecurityTesting(
    Resource,
    title="Security Testing",
    faction=Faction.CRIMINAL,
    printings=("05048", "31024"),
    subtypes=(Sub.JOB,),
    influence=3,
    cost=0,
):
    target = Memory(Server, until=Span.TURN)

    @when_your_turn_begins(optional=True)
    async def aim(self, event: facts.TurnBegins) -> None:
        """When your turn begins: you may pick a server."""
        self.target = await self.choose_server()

    payout = instead_of_breach(Gain(2), says="Gain 2[credit], in place of the breach.")
    reward = when(facts.RunSuccessful, on_remembered(target), first_each=Span.TURN)(
        later_this_run(payout),
        order=Order.SILENT,
        says="That turn’s first successful run there has no breach. You get 2[credit] instead.",
    )


class TheophiliusBagbiter(
    Resource,
    title="Theophilius Bagbiter",
    faction=Faction.CRIMINAL,
    printings=("05049",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=4,
    cost=3,
):
    fee = when_installed(Lose(every_credit(RUNNER)), order=Order.INTERACTIVE)
    deep_pockets = Modifier(
        Stat.HAND_SIZE,
        every_credit(RUNNER),
        sets=True,
        says="Your maximum hand size starts from the size of your credit pool, not from 5.",
    )


class TriMafContact(
    Resource,
    title="Tri-maf Contact",
    faction=Faction.CRIMINAL,
    printings=("05050",),
    subtypes=(Sub.CONNECTION,),
    influence=1,
    cost=2,
):
    limit = once_each_turn()
    borrow = paid(Clicks(1), Gain(2))
    payback = when(facts.Trashed, this, phrase="When this is trashed while installed")(
        Damage(3, DamageType.MEAT), order=Order.INTERACTIVE
    )
