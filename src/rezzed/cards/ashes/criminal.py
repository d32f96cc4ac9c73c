"""Ashes: Criminal."""

from rezzed.cards.vocabulary import (
    A_PROTECTED_SERVER,
    APPROACHED,
    BEFORE_A_SCORE,
    CHOSEN,
    CORP_CARD,
    ENCOUNTERED,
    EVENT,
    HARDWARE,
    HQ,
    ICE,
    IN_GRIP,
    IN_HEAP,
    IN_STACK,
    INSTALLED,
    INSTALLED_THIS_TURN,
    PROGRAM,
    RESOURCE,
    REZZED,
    RND,
    RUNNER,
    TAGGED,
    THIS,
    TURN_IS_ENDING,
    WITH_A_TRASH_ABILITY,
    YOUR_TURN,
    AccessMore,
    AddToDeck,
    Args,
    Boost,
    Break,
    Bypass,
    Clicks,
    Condition,
    Counter,
    Credits,
    Derez,
    Draw,
    Event,
    Faction,
    Gain,
    GainClicks,
    Hardware,
    Hosted,
    If,
    Ignoring,
    Install,
    JackOut,
    Load,
    Look,
    Memory,
    Modifier,
    Order,
    Place,
    PlayAbility,
    Prevent,
    Program,
    ReduceTo,
    Ref,
    RemoveFromGame,
    RemoveTags,
    Resource,
    Reveal,
    Run,
    RunnerIdentity,
    ShuffleIn,
    Span,
    Stat,
    Sub,
    Tag,
    Target,
    Trash,
    X,
    about,
    credits_for_runs,
    encountering,
    facts,
    has,
    has_not_happened,
    in_that_run,
    installable,
    interface,
    later_this_run,
    memory,
    named,
    one_of,
    only,
    paid,
    stealth,
    succeeded_on,
    top_of_deck,
    trash_when_empty,
    was_successful,
    when,
    when_a_run_begins,
    when_a_run_succeeds_on,
    when_installed,
    when_that_run_ends,
    when_this_fully_breaks,
    when_you_breach,
    when_you_encounter_ice,
    yours,
)


class Boomerang(
    Hardware,
    title="Boomerang",
    faction=Faction.CRIMINAL,
    printings=("26075",),
    unique=True,
    influence=2,
    cost=2,
):
    ice = Memory(Ref)

    @when_installed(order=Order.SILENT)
    async def aim(self, event: facts.Installed) -> None:
        """When you install this: pick an installed piece of ice."""
        self.ice = next(iter(await self.choose(Target(1, INSTALLED & ICE))), None)

    def facing_it(self) -> bool:
        return self.encountered is not None and self.encountered == self.ice

    come_back = when(facts.RunEnds, was_successful, dormant=True, optional=True)(
        ShuffleIn(Target(1, IN_HEAP & named("Boomerang"))),
        says="If the run ends in success, you may shuffle a Boomerang in the heap into the stack.",
    )
    throw = paid(
        Trash(THIS),
        Break(2),
        later_this_run(come_back),
        only_if=Condition("you are encountering that ice", facing_it),
    )


class AzMcCaffrey(
    RunnerIdentity,
    title="Az McCaffrey: Mechanical Prodigy",
    faction=Faction.CRIMINAL,
    printings=("26010",),
    subtypes=(Sub.CYBORG,),
    minimum_deck_size=45,
    influence_limit=15,
    link=1,
    memory_limit=4,
):
    gear = HARDWARE | (RESOURCE & (has(Sub.JOB) | has(Sub.CONNECTION)))

    discount = Modifier(
        Stat.INSTALL_COST,
        -1,
        of=gear,
        while_=has_not_happened("none has been installed this turn", facts.Installed, about(gear)),
        says="Each turn, your first install that is hardware, or a job or connection resource, is "
        "1[credit] cheaper.",
    )


class AlwaysHaveABackupPlan(
    Event,
    title="Always Have a Backup Plan",
    faction=Faction.CRIMINAL,
    printings=("26011",),
    subtypes=(Sub.RUN,),
    influence=3,
    cost=2,
):
    def was_unsuccessful(self, event: facts.RunEnds) -> bool:
        """A run can be neither successful nor unsuccessful (CR 6.8.4)."""
        return bool(in_that_run(self, event, facts.RunUnsuccessful))

    slip_past = when_you_encounter_ice.only(about(CHOSEN))(
        Bypass(),
        dormant=True,
        order=Order.INTERACTIVE,
        says="You bypass the ice that the first run encountered last.",
    )

    @when_that_run_ends.only(was_unsuccessful)(order=Order.DISRUPTIVE)
    async def try_again(self, event: facts.RunEnds) -> None:
        """If it is unsuccessful: you may run that server once more, with no additional costs,
        bypassing the ice that the first run encountered last."""
        met = [each.card for each in in_that_run(self, event, facts.EncounterBegins)]
        again = Run(
            only(event.server),
            during=[self.slip_past],
            args=Args(card=met[-1] if met else None),
            ignoring=Ignoring.ADDITIONAL_COSTS,
        )
        await self.may(again, f"Run {event.server.name} again?")

    run = PlayAbility(
        Run(during=[try_again]),
        says="Run any server. If that is unsuccessful, you may run the server it ended on once "
        "more, with no additional costs. In that second run, you bypass the ice that the first "
        "encountered last, each time you meet it.",
    )


class BlueberryDiesel(
    Event,
    title="Blueberry!™ Diesel",
    id="blueberry_diesel",
    faction=Faction.CRIMINAL,
    printings=("26012",),
    influence=2,
    cost=0,
):
    @PlayAbility
    async def sip(self) -> None:
        """See the stack’s top 2 cards, and you may send one to the bottom. Then draw 2."""
        seen = await self.do(Look(top_of_deck(RUNNER, 2)))
        among = (one_of(*seen) & IN_STACK).called("card", "of those seen")
        await self.do(AddToDeck(Target(1, among, up_to=True), top=False))
        await self.do(Draw(2))


class FlipSwitch(
    Hardware,
    title="Flip Switch",
    faction=Faction.CRIMINAL,
    printings=("26013",),
    influence=1,
    cost=1,
):
    def faces_new_ice(self) -> bool:
        """The encounter's own window is too late to avoid a “when encountered” ability."""
        rezzed = {each.card for each in self.facts(facts.Rezzed, Span.RUN)}
        met = {each.card for each in self.facts(facts.EncounterBegins, Span.RUN)}
        return any(ice in rezzed - met for ice in self.cards(APPROACHED & REZZED))

    bail_out = paid(
        Trash(THIS),
        JackOut(),
        only_if=YOUR_TURN,
        matters=Condition("ice that was just rezzed is next", faces_new_ice),
    )
    untag = paid(Trash(THIS), RemoveTags(1), only_if=YOUR_TURN, matters=TAGGED & TURN_IS_ENDING)
    scramble = paid(
        Trash(THIS),
        ReduceTo(0, "the trace’s base strength"),
        interrupts=(facts.WouldTrace,),
        only_if=YOUR_TURN,
    )


class LuckyCharm(
    Hardware,
    title="Lucky Charm",
    faction=Faction.CRIMINAL,
    printings=("26014",),
    subtypes=(Sub.CHIP,),
    unique=True,
    influence=2,
    cost=1,
):
    def by_a_corp_card(self, event: facts.WouldEndRun) -> bool:
        """Whoever chose it, and even if the card was trashed to do it."""
        return event.cause is not None and self.matches(self.latest(event.cause), CORP_CARD)

    push_on = paid(
        RemoveFromGame(THIS),
        Prevent(what="a Corp card’s ending of the run"),
        interrupts=(facts.WouldEndRun, by_a_corp_card),
        only_if=succeeded_on(HQ),
    )


class Masterwork(
    Hardware,
    title="Masterwork (v37)",
    faction=Faction.CRIMINAL,
    printings=("26015",),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=4,
    cost=2,
):
    extra_memory = memory(1)
    tinker = when(facts.Installed, yours, about(HARDWARE), phrase="When you install hardware")(
        Draw(1), first_each=Span.TURN
    )
    gear_up = when_a_run_begins(
        Install(Target(1, HARDWARE & IN_GRIP, up_to=True), discount=-1),
        order=Order.INTERACTIVE,
    )


class Bukhgalter(
    Program,
    title="Bukhgalter",
    faction=Faction.CRIMINAL,
    printings=("26016",),
    subtypes=(Sub.ICEBREAKER, Sub.KILLER),
    influence=4,
    cost=3,
    memory=1,
    strength=1,
):
    break_sentry = interface(Credits(1), Break(1, Sub.SENTRY))
    boost = paid(Credits(1), Boost(1))
    refund = when_this_fully_breaks(Gain(2), first_each=Span.TURN, order=Order.SILENT)


class BaklanBochkin(
    Resource,
    title="“Baklan” Bochkin",
    faction=Faction.CRIMINAL,
    printings=("26017",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=3,
    cost=2,
):
    def is_weak_enough(self) -> bool:
        return any(self.stat(Stat.STRENGTH, ice) <= self.x for ice in self.cards(ENCOUNTERED))

    # First, as a bypass would end the encounter and lose it.
    power_up = when_you_encounter_ice(
        Place(1, Counter.POWER), first_each=Span.RUN, order=Order.FIRST
    )
    shut_down = paid(
        (Trash(THIS), Hosted(Counter.POWER, X)),
        If(Condition("its strength is at most X", is_weak_enough), Derez(ENCOUNTERED)),
        Tag(1),
        only_if=encountering(),  # CR 9.5.6c
    )


class TheClassAct(
    Resource,
    title="The Class Act",
    faction=Faction.CRIMINAL,
    printings=("26018",),
    subtypes=(Sub.CONNECTION, Sub.RITZY),
    unique=True,
    influence=5,
    cost=4,
):
    settle_in = when(facts.TurnEnds)(
        Draw(4),
        only_if=INSTALLED_THIS_TURN,
        says="As the turn in which you installed this ends, after discarding: draw 4 cards.",
    )

    @when(facts.WouldDraw, yours, first_each=Span.TURN)
    async def curate(self, event: facts.WouldDraw) -> None:
        """Interrupt → Before your first draw of each turn: see the cards that you are to draw and
        the next one, and send one of them to the bottom of the stack."""
        seen = await self.do(Look(top_of_deck(RUNNER, event.amount + 1)))
        among = (one_of(*seen) & IN_STACK).called("card", "of those seen")
        await self.do(AddToDeck(Target(1, among), top=False))


class Bravado(
    Event,
    title="Bravado",
    faction=Faction.CRIMINAL,
    printings=("26074",),
    subtypes=(Sub.RUN,),
    influence=3,
    cost=3,
):
    @when_that_run_ends(order=Order.SILENT)
    async def payout(self, event: facts.RunEnds) -> None:
        """When it ends: gain 6[credit], and 1[credit] per piece of ice that it passed."""
        # Ice that was passed twice counts once (CR 1.12.6).
        passed = {each.card for each in in_that_run(self, event, facts.IcePassed)}
        await self.do(Gain(6 + len(passed)))

    run = PlayAbility(
        Run(A_PROTECTED_SERVER, during=[payout]),
        says="Run a server that has ice. However it ends, gain 6[credit], and 1[credit] more per "
        "piece of ice that you passed.",
    )


class MuSafecracker(
    Hardware,
    title="Mu Safecracker",
    faction=Faction.CRIMINAL,
    printings=("26076",),
    unique=True,
    influence=3,
    cost=2,
):
    dig_hq = when_you_breach(HQ)(AccessMore(1), dormant=True, order=Order.SILENT)
    dig_rnd = when_you_breach(RND)(AccessMore(1), dormant=True, order=Order.SILENT)
    crack_hq = when_a_run_succeeds_on(HQ)(
        later_this_run(dig_hq),
        cost=stealth(1),
        says="When a run on HQ succeeds: for 1[credit] from a stealth card, you may have 1 extra "
        "access in its breach.",
    )
    crack_rnd = when_a_run_succeeds_on(RND)(
        later_this_run(dig_rnd),
        cost=stealth(2),
        says="When a run on R&D succeeds: for 2[credit] from stealth cards, you may have 1 extra "
        "access in its breach.",
    )


class PrognosticQLoop(
    Hardware,
    title="Prognostic Q-Loop",
    faction=Faction.CRIMINAL,
    printings=("26077",),
    subtypes=(Sub.CHIP,),
    unique=True,
    influence=3,
    cost=1,
):
    last_chance = Condition(
        "a score or the end of the turn is next",
        lambda self: BEFORE_A_SCORE(self) or TURN_IS_ENDING(self),
    )
    foresee = when_a_run_begins(Look(top_of_deck(RUNNER, 2)), optional=True, first_each=Span.TURN)

    @paid(Credits(1), once_per=Span.TURN, matters=last_chance)
    async def fulfill(self) -> None:
        """Show the stack’s top card. You may install it at its cost, provided that it is hardware
        or a program."""
        shown = await self.do(Reveal(top_of_deck(RUNNER, 1)))
        wanted = one_of(*shown) & (PROGRAM | HARDWARE)
        wanted = wanted.called("program or hardware", "from the top of the stack")
        if self.cards(wanted & installable()):  # Both players have seen whether there is a choice.
            await self.do(Install(Target(1, wanted, up_to=True)))


class Swift(
    Hardware,
    title="Swift",
    faction=Faction.CRIMINAL,
    printings=("26078", "27002"),
    subtypes=(Sub.CONSOLE, Sub.VEHICLE),
    unique=True,
    influence=2,
    cost=2,
):
    extra_memory = memory(1)
    hurry = when(
        facts.Played,
        yours,
        about(EVENT & has(Sub.RUN)),
        phrase="When you play a run event",
    )(GainClicks(1), first_each=Span.TURN, order=Order.SILENT)


class Afterimage(
    Program,
    title="Afterimage",
    faction=Faction.CRIMINAL,
    printings=("26079",),
    subtypes=(Sub.ICEBREAKER, Sub.KILLER),
    influence=3,
    cost=4,
    memory=1,
    strength=2,
):
    slip_past = when_you_encounter_ice.only(about(has(Sub.SENTRY)))(
        Bypass(),
        cost=stealth(2),
        once_per=Span.TURN,
        order=Order.INTERACTIVE,
        says="Once per turn, on encountering a sentry: you may bypass it, for 2[credit] from "
        "stealth cards.",
    )
    break_sentry = interface(Credits(1), Break(2, Sub.SENTRY))
    boost = paid(stealth(1), Boost(2))


class Makler(
    Program,
    title="Makler",
    faction=Faction.CRIMINAL,
    printings=("26080",),
    subtypes=(Sub.ICEBREAKER, Sub.FRACTER),
    influence=2,
    cost=5,
    memory=1,
    strength=2,
):
    break_barrier = interface(Credits(2), Break(2, Sub.BARRIER))
    boost = paid(Credits(2), Boost(2))
    refund = when_this_fully_breaks(Gain(1), first_each=Span.TURN, order=Order.SILENT)


class PenumbralToolkit(
    Resource,
    title="Penumbral Toolkit",
    faction=Faction.CRIMINAL,
    printings=("26081",),
    subtypes=(Sub.STEALTH, Sub.VIRTUAL),
    influence=2,
    cost=2,
):
    discount = Modifier(
        Stat.INSTALL_COST,
        -2,
        while_=succeeded_on(HQ),
        says="Installing this is 2[credit] cheaper if a run on HQ succeeded this turn.",
    )
    load = when_installed(Load(4, Counter.CREDIT), order=Order.SILENT)
    exhausted = trash_when_empty()
    spend = credits_for_runs()


class TheBack(
    Resource,
    title="The Back",
    faction=Faction.CRIMINAL,
    printings=("26082",),
    subtypes=(Sub.JOB, Sub.LOCATION),
    unique=True,
    influence=4,
    cost=1,
):
    def in_a_run(self, event: facts.Used) -> bool:
        return bool(event.run)

    power_up = when(
        facts.Used,
        yours,
        about(HARDWARE),
        in_a_run,
        phrase="When, in a run, you use a paid or optional ability of hardware, or its credits",
    )(Place(1, Counter.POWER), first_each=Span.TURN, order=Order.SILENT)

    @paid((Clicks(1), RemoveFromGame(THIS)))
    async def restock(self) -> None:
        """Shuffle cards that have a [trash] ability out of the heap and into the stack, as many as
        2 per power counter that was on this."""
        most = 2 * self.counters(Counter.POWER)
        await self.do(ShuffleIn(Target(most, IN_HEAP & WITH_A_TRASH_ABILITY, up_to=True)))
