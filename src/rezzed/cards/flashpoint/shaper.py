"""Flashpoint: Shaper."""

from rezzed.cards.vocabulary import (
    ACTIVE,
    ALL_CENTRALS_THIS_TURN,
    ANY_NUMBER,
    CORP,
    IDENTITY,
    IN_RND,
    INSTALLED,
    PROGRAM,
    RND,
    RUNNER_CARD,
    SHORT_OF_RECURRING_CREDITS,
    THIS,
    AccessCard,
    Boost,
    Break,
    Clicks,
    Condition,
    Counter,
    Credits,
    CreditSource,
    Deposit,
    Draw,
    Either,
    Event,
    Faction,
    Gain,
    GainClicks,
    Hardware,
    If,
    Order,
    Place,
    PlayAbility,
    Program,
    Recurring,
    RemoveFromGame,
    RemoveTags,
    Resource,
    Reveal,
    Run,
    RunnerIdentity,
    Span,
    Sub,
    Take,
    TakeAdditionalTurn,
    Target,
    Trash,
    X,
    credits_for_icebreakers,
    facts,
    has,
    has_credits,
    hosting,
    if_successful,
    in_that_run,
    instead_of_breach,
    interface,
    later_this_run,
    memory,
    on_server,
    one_of,
    only,
    paid,
    play_only_if,
    stealth,
    there_is,
    top_of_deck,
    when,
    when_a_run_succeeds_on,
    when_that_run_ends,
    when_your_turn_begins,
    yours,
)


class Mirror(
    Hardware,
    title="Mirror",
    faction=Faction.SHAPER,
    printings=("11005",),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=3,
    cost=3,
):
    spent = ((ACTIVE | IDENTITY) & RUNNER_CARD & SHORT_OF_RECURRING_CREDITS).called(
        "card", "with a spent recurring credit"
    )

    extra_memory = memory(2)
    refill = when_a_run_succeeds_on(RND)(Place(1, Counter.CREDIT, Target(1, spent, up_to=True)))


class DaiV(
    Program,
    title="Dai V",
    faction=Faction.SHAPER,
    printings=("11006",),
    subtypes=(Sub.ICEBREAKER, Sub.AI),
    influence=3,
    cost=6,
    memory=1,
    strength=1,
):
    break_all = interface(stealth(2), Break(ANY_NUMBER, exactly=True))
    boost = paid(Credits(1), Boost(1))


class AlgoTrading(
    Resource,
    title="Algo Trading",
    faction=Faction.SHAPER,
    printings=("11029",),
    subtypes=(Sub.JOB,),
    influence=1,
    cost=0,
):
    def matters_near_six(self, event: facts.TurnBegins) -> Order:
        return Order.INTERACTIVE if 3 <= self.counters(Counter.CREDIT) < 6 else Order.NORMAL

    invest = when_your_turn_begins(Deposit(3), order=matters_near_six)
    interest = when_your_turn_begins(If(hosting(6, Counter.CREDIT), Place(2, Counter.CREDIT)))
    cash_out = paid((Clicks(1), Trash(THIS)), Take())


class DataBreach(
    Event,
    title="Data Breach",
    faction=Faction.SHAPER,
    printings=("11028",),
    subtypes=(Sub.RUN,),
    influence=1,
    cost=0,
):
    again = when(facts.RunEnds, dormant=True, optional=True)(
        Run(only(RND)),
        order=Order.INTERACTIVE,
        says="When the first run is over: you may make a second run on R&D.",
    )
    encore = if_successful(
        later_this_run(again),
        order=Order.SILENT,
        says="If it succeeds, you may make a second run on R&D once it is over.",
    )
    run = PlayAbility(Run(only(RND), if_successful=encore))


class BethKilrainChang(
    Resource,
    title="Beth Kilrain-Chang",
    faction=Faction.SHAPER,
    printings=("11030",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=3,
    cost=2,
):
    modest = Condition("the Corp has 5 to 9[credit]", lambda self: 5 <= self.credits_of(CORP) < 10)
    rich = Condition("the Corp has 10 to 14[credit]", lambda self: 10 <= self.credits_of(CORP) < 15)
    richest = has_credits(CORP, 15)

    gain = when_your_turn_begins(Gain(1), provided=modest, order=Order.SILENT)
    draw = when_your_turn_begins(Draw(1), provided=rich)
    hurry = when_your_turn_begins(GainClicks(1), provided=richest, order=Order.FIRST)


class Equivocation(
    Program,
    title="Equivocation",
    faction=Faction.SHAPER,
    printings=("11084",),
    unique=True,
    influence=3,
    cost=2,
    memory=1,
):
    @when(
        facts.RunSuccessful,
        on_server(RND),
        optional=True,
        only_if=there_is(IN_RND),
        order=Order.INTERACTIVE,
    )
    async def suggest(self, event: facts.RunSuccessful) -> None:
        """When a run on R&D succeeds: you may show both players its top card, and then you may
        make the Corp draw it."""
        if await self.do(Reveal(top_of_deck(CORP, 1))):
            await self.may(Draw(1, CORP), "Make the Corp draw it?")


class Blackstone(
    Program,
    title="Blackstone",
    faction=Faction.SHAPER,
    printings=("11068",),
    subtypes=(Sub.ICEBREAKER, Sub.FRACTER),
    influence=2,
    cost=4,
    memory=1,
    strength=3,
):
    break_barrier = interface(Credits(1), Break(1, Sub.BARRIER))
    boost = paid(Credits(3, one_from=has(Sub.STEALTH)), Boost(4, Span.RUN))


class ColdRead(
    Event,
    title="Cold Read",
    faction=Faction.SHAPER,
    printings=("11083",),
    subtypes=(Sub.RUN, Sub.STEALTH),
    influence=1,
    cost=0,
):
    @when_that_run_ends(order=Order.INTERACTIVE)
    async def burn_out(self, event: facts.RunEnds) -> None:
        """Cold Read trashes an installed program that you used in the run (unpreventable)."""
        used = dict.fromkeys(each.card for each in in_that_run(self, event, facts.Used))
        programs = (INSTALLED & PROGRAM & one_of(*used)).called(
            "program", "that you used in the run"
        )
        await self.do(Trash(Target(1, programs), preventable=False))

    spend = CreditSource(perishable=True, dormant=True)
    run = PlayAbility(
        Place(4, Counter.CREDIT),
        Run(during=[spend, burn_out]),
        says="Run any server, with 4[credit] on this card to spend in that run. Afterwards, trash "
        "an installed program that you used in it, if there is one (unpreventable).",
    )


class EleSmokeScovak(
    RunnerIdentity,
    title='Ele "Smoke" Scovak: Cynosure of the Net',
    faction=Faction.SHAPER,
    printings=("11066",),
    subtypes=(Sub.G_MOD, Sub.STEALTH),
    minimum_deck_size=40,
    influence_limit=15,
    link=0,
    memory_limit=4,
):
    credit = Recurring(1)
    spend = credits_for_icebreakers()


class Fawkes(
    Program,
    title="Fawkes",
    faction=Faction.SHAPER,
    printings=("11108",),
    subtypes=(Sub.ICEBREAKER, Sub.KILLER),
    influence=2,
    cost=5,
    memory=1,
    strength=1,
):
    break_sentry = interface(Credits(1), Break(1, Sub.SENTRY))
    boost = paid(Credits(X, one_from=has(Sub.STEALTH)), Boost(X, Span.RUN))


class Houdini(
    Program,
    title="Houdini",
    faction=Faction.SHAPER,
    printings=("11045",),
    subtypes=(Sub.ICEBREAKER, Sub.DECODER),
    influence=3,
    cost=2,
    memory=1,
    strength=2,
):
    break_code_gate = interface(Credits(1), Break(1, Sub.CODE_GATE))
    boost = paid(Credits(2, one_from=has(Sub.STEALTH)), Boost(4, Span.RUN))


class Misdirection(
    Program,
    title="Misdirection",
    faction=Faction.SHAPER,
    printings=("11085",),
    influence=2,
    cost=0,
    memory=1,
):
    untag = paid((Clicks(2), Credits(X)), RemoveTags(X))


class NetMercur(
    Resource,
    title="Net Mercur",
    faction=Faction.SHAPER,
    printings=("11046",),
    subtypes=(Sub.STEALTH, Sub.VIRTUAL),
    unique=True,
    influence=3,
    cost=3,
):
    def from_a_stealth_card(self, event: facts.CreditsSpent) -> bool:
        return any(self.matches(card, has(Sub.STEALTH)) for card in event.from_cards)

    skim = when(
        facts.CreditsSpent,
        yours,
        from_a_stealth_card,
        phrase="When you spend a stealth card’s credits",
    )(Either(Place(1, Counter.CREDIT), Draw(1)), first_each=Span.RUN)
    spend = CreditSource()


class TopHat(
    Hardware,
    title="Top Hat",
    faction=Faction.SHAPER,
    printings=("11067",),
    influence=1,
    cost=0,
):
    async def pick_a_card(self, event: facts.WouldBreach) -> None:
        """You may skip the breach, to access your pick of R&D’s top 5 cards, unseen."""
        places = ("top", "second", "third", "fourth", "fifth")
        cards = dict(zip(places, self.cards(top_of_deck(CORP, 5)), strict=False))
        if cards:
            labels = {f"The {place} card": place for place in cards}
            place = await self.choose_among("Access which card of R&D?", labels)
            self.say(f"chooses the {place} card of R&D")
            await self.do(AccessCard(cards[place]))

    trick = instead_of_breach(pick_a_card, optional=True)
    plan = when_a_run_succeeds_on(RND)(
        later_this_run(trick),
        order=Order.SILENT,
        says="When a run on R&D succeeds: you may skip the breach, to access your pick of its top "
        "5 cards. You pick by position, without seeing them.",
    )


class Encore(
    Event,
    title="Encore",
    faction=Faction.SHAPER,
    printings=("11107",),
    influence=4,
    cost=0,
):
    after_three_runs = play_only_if(ALL_CENTRALS_THIS_TURN)
    again = PlayAbility(TakeAdditionalTurn())
    burn = PlayAbility(RemoveFromGame(THIS))
