"""System Gateway: neutral Runner cards."""

from rezzed.cards.vocabulary import (
    HQ,
    RND,
    THIS,
    Basic,
    Boost,
    Break,
    Clicks,
    Counter,
    Credits,
    CreditSource,
    Draw,
    Event,
    Faction,
    Hardware,
    Increase,
    Order,
    Place,
    PlayAbility,
    Program,
    Replacement,
    Resource,
    Run,
    RunnerIdentity,
    Sub,
    Take,
    Trash,
    extra_accesses,
    facts,
    hand_size,
    if_successful,
    interface,
    later_this_run,
    memory,
    only,
    paid,
    when,
    when_your_turn_begins,
    yours,
)


class TheCatalyst(
    RunnerIdentity,
    title="The Catalyst: Convention Breaker",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("30076",),
    subtypes=(Sub.NATURAL,),
    minimum_deck_size=30,
    influence_limit=None,
    link=0,
    memory_limit=4,
):
    pass


class Jailbreak(
    Event,
    title="Jailbreak",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("30028",),
    subtypes=(Sub.RUN,),
    influence=0,
    cost=0,
):
    extra_access = extra_accesses(1)
    reward = if_successful(
        Draw(1),
        later_this_run(extra_access),
        says="If it succeeds, draw 1 card, and access 1 extra card in its breach.",
    )
    run = PlayAbility(Run(only(HQ, RND), if_successful=reward))


class Overclock(
    Event,
    title="Overclock",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("30029",),
    subtypes=(Sub.RUN,),
    influence=0,
    cost=1,
):
    spend = CreditSource(perishable=True, dormant=True)
    run = PlayAbility(Place(5, Counter.CREDIT), Run(during=[spend]))


class T400MemoryDiamond(
    Hardware,
    title="T400 Memory Diamond",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("30031",),
    subtypes=(Sub.CHIP,),
    influence=0,
    cost=2,
):
    extra_memory = memory(1)
    bigger_hand = hand_size(1)


class Mayfly(
    Program,
    title="Mayfly",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("30032",),
    subtypes=(Sub.ICEBREAKER, Sub.AI),
    influence=0,
    cost=1,
    memory=2,
    strength=1,
):
    burn_out = when(facts.RunEnds, phrase="If you do, then as the run ends", dormant=True)(
        Trash(THIS)
    )
    break_any = interface(Credits(1), Break(1), later_this_run(burn_out))
    boost = paid(Credits(1), Boost(1))


class SmartwareDistributor(
    Resource,
    title="Smartware Distributor",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("30033",),
    subtypes=(Sub.CONNECTION,),
    influence=0,
    cost=0,
):
    stock = paid(Clicks(1), Place(3, Counter.CREDIT))
    payout = when_your_turn_begins(Take(1), order=Order.SILENT)


class VerbalPlasticity(
    Resource,
    title="Verbal Plasticity",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("30034",),
    subtypes=(Sub.GENETICS,),
    unique=True,
    influence=0,
    cost=3,
):
    def first_basic_draw(self, event: facts.WouldDraw) -> bool:
        draws = [action for action in self.facts(facts.ActionTaken) if action.name == Basic.DRAW]
        return event.cause is None and bool(draws) and draws[0].action == event.action

    draw_two = Replacement(
        facts.WouldDraw,
        yours,
        first_basic_draw,
        do=Increase(1),
        says="Your first basic draw action each turn draws 2 cards, not 1.",
    )
