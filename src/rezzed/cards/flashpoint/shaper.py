"""Flashpoint: Shaper."""

from rezzed.cards.vocabulary import (
    ACTIVE,
    ANY_NUMBER,
    CORP,
    IDENTITY,
    IN_RND,
    RND,
    RUNNER_CARD,
    SHORT_OF_RECURRING_CREDITS,
    THIS,
    Boost,
    Break,
    Clicks,
    Condition,
    Counter,
    Credits,
    Deposit,
    Draw,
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
    Resource,
    Reveal,
    Run,
    Sub,
    Take,
    Target,
    Trash,
    facts,
    hosting,
    if_successful,
    interface,
    later_this_run,
    memory,
    on_server,
    only,
    paid,
    stealth,
    there_is,
    top_of_deck,
    when,
    when_a_run_succeeds_on,
    when_your_turn_begins,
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
    richest = Condition("the Corp has 15[credit] or more", lambda self: self.credits_of(CORP) >= 15)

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
