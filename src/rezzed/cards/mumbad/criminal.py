"""Mumbad: Criminal."""

from rezzed.cards.vocabulary import (
    AT_THE_DOOR,
    BEFORE_A_SCORE,
    CORP,
    HQ,
    ICE,
    IN_HEAP,
    IN_HQ,
    INSTALLED,
    REZZED,
    RUNNER,
    THIS,
    TURN_IS_ENDING,
    UNREZZED,
    WITH_A_TRASH_COST,
    AccessCard,
    Act,
    AddToDeck,
    Arrange,
    Boost,
    Break,
    Card,
    Clicks,
    Condition,
    Counter,
    Credits,
    Draw,
    Event,
    Faction,
    Forbid,
    Gain,
    Hardware,
    If,
    JackOut,
    Look,
    Order,
    Place,
    PlayAbility,
    Program,
    Purpose,
    RemoveFromGame,
    Resource,
    Reveal,
    Run,
    RunnerIdentity,
    Server,
    Servers,
    Span,
    Stat,
    Sub,
    Target,
    Text,
    Trash,
    X,
    about,
    by_face,
    facts,
    for_each,
    has,
    hosting,
    install_only_if,
    instead_of_breach,
    interface,
    link,
    memory,
    named,
    one_of,
    only,
    paid,
    succeeded_on,
    swap_for_a_deva,
    there_is,
    top_of_deck,
    was_successful,
    when,
    when_that_run_ends,
    when_you_encounter_ice,
    when_your_turn_begins,
    yours,
)


class HighStakesJob(
    Event,
    title="High-Stakes Job",
    faction=Faction.CRIMINAL,
    printings=("10004",),
    subtypes=(Sub.RUN, Sub.JOB),
    influence=3,
    cost=6,
):
    def has_unrezzed_ice(self, server: Server) -> bool:
        return any(self.matches(ice, UNREZZED) for ice in self.ice_protecting(server))

    payout = when_that_run_ends.only(was_successful)(
        Gain(12), order=Order.SILENT, says="Gain 12[credit] for the successful run."
    )
    run = PlayAbility(
        Run(Servers("a server that has unrezzed ice", has_unrezzed_ice), during=[payout]),
        says="Run a server that has unrezzed ice. If it succeeds, gain 12[credit] once it is over.",
    )


class Mongoose(
    Program,
    title="Mongoose",
    faction=Faction.CRIMINAL,
    printings=("10005",),
    subtypes=(Sub.ICEBREAKER, Sub.KILLER),
    influence=2,
    cost=3,
    memory=1,
    strength=1,
):
    def is_a_second_ice(self, purpose: Purpose) -> bool:
        if purpose.by is None or purpose.by.ref != self.ref or purpose.card is None:
            return False
        return any(
            each.breaker is not None
            and each.breaker.ref == self.ref
            and each.card != purpose.card.ref
            for each in self.facts(facts.SubroutineBroken, Span.RUN)
        )

    one_ice = Forbid(
        Act.BREAK, is_a_second_ice, says="In each run, it breaks on just one piece of ice."
    )
    break_sentry = interface(Credits(1), Break(2, Sub.SENTRY))
    boost = paid(Credits(2), Boost(2))


class CbiRaid(
    Event,
    title="CBI Raid",
    faction=Faction.CRIMINAL,
    printings=("10022",),
    subtypes=(Sub.RUN, Sub.SABOTAGE),
    influence=2,
    cost=3,
):
    async def confiscate(self, event: facts.WouldBreach) -> None:
        """If it succeeds, there is no breach: the Corp stacks its whole hand on R&D, in whatever
        order it likes."""
        await self.do(AddToDeck(IN_HQ), by=CORP)

    raid = instead_of_breach(confiscate)
    run = PlayAbility(Run(only(HQ), if_successful=raid))


class TechTrader(
    Resource,
    title="Tech Trader",
    faction=Faction.CRIMINAL,
    printings=("10023",),
    subtypes=(Sub.CONNECTION,),
    influence=1,
    cost=1,
):
    commission = when(facts.TrashAbilityUsed, yours, phrase="When you use a [trash] ability")(
        Gain(1), order=Order.SILENT
    )


class NeroSevern(
    RunnerIdentity,
    title="Nero Severn: Information Broker",
    faction=Faction.CRIMINAL,
    printings=("10040",),
    subtypes=(Sub.NATURAL,),
    minimum_deck_size=45,
    influence_limit=15,
    link=1,
    memory_limit=4,
):
    bail_out = when_you_encounter_ice.only(
        about(has(Sub.SENTRY)), phrase="When you encounter a sentry"
    )(JackOut(), optional=True, once_per=Span.TURN, order=Order.INTERACTIVE)


class Reflection(
    Hardware,
    title="Reflection",
    faction=Faction.CRIMINAL,
    printings=("10041",),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=2,
    cost=2,
):
    extra_memory = memory(1)
    extra_link = link(1)

    @when(facts.JackedOut)
    async def glimpse(self, event: facts.JackedOut) -> None:
        """When you jack out: the Corp shows you a random card of HQ."""
        await self.do(Reveal(Target(1, IN_HQ, at_random=True)), by=CORP)


class SpyCamera(
    Hardware,
    title="Spy Camera",
    faction=Faction.CRIMINAL,
    printings=("10042",),
    subtypes=(Sub.CONSUMER_GRADE,),
    influence=1,
    cost=0,
    deck_limit=6,
):
    @paid(Clicks(1))
    async def sort(self) -> None:
        """See and reorder the top of the stack, 1 card deep per installed Spy Camera."""
        cameras = len(self.cards(INSTALLED & named("Spy Camera")))
        await self.do(Arrange(top_of_deck(RUNNER, cameras)))

    peek = paid(
        Trash(THIS), Look(top_of_deck(CORP, 1)), says="Trash this card: See R&D’s top card."
    )


class PoliticalOperative(
    Resource,
    title="Political Operative",
    faction=Faction.CRIMINAL,
    printings=("10043",),
    subtypes=(Sub.CONNECTION,),
    influence=1,
    cost=1,
):
    victims = REZZED & WITH_A_TRASH_COST
    last_chance = Condition(
        "an access, a score or the end of the turn is next",
        lambda self: AT_THE_DOOR(self) or BEFORE_A_SCORE(self) or TURN_IS_ENDING(self),
    )

    after_a_run_on_hq = install_only_if(succeeded_on(HQ))

    @paid((Trash(THIS), Credits(X)), only_if=there_is(victims), matters=last_chance)
    async def strike(self) -> None:
        """Trash a rezzed card whose trash cost is exactly X."""
        priced = [c for c in self.cards(self.victims) if self.stat(Stat.TRASH_COST, c) == self.x]
        await self.do(Trash(Target(1, one_of(*priced).called("rezzed card", "of that trash cost"))))


class ExclusiveParty(
    Event,
    title="Exclusive Party",
    faction=Faction.CRIMINAL,
    printings=("10060",),
    influence=1,
    deck_limit=6,
    cost=0,
):
    party = PlayAbility(Draw(1), Gain(for_each(named("Exclusive Party") & IN_HEAP)))


class Vamadeva(
    Program,
    title="Vamadeva",
    faction=Faction.CRIMINAL,
    printings=("10061",),
    subtypes=(Sub.ICEBREAKER, Sub.AI, Sub.DEVA),
    unique=True,
    influence=2,
    cost=6,
    memory=1,
    strength=2,
):
    def has_just_one(self: Text, ice: Card) -> bool:
        return self.subroutines(ice.ref) == 1

    break_lone = interface(
        Credits(1), Break(1, ICE & by_face(has_just_one, suffix="that has just 1"))
    )
    boost = paid(Credits(1), Boost(1))
    reincarnate = swap_for_a_deva()


class InformationSifting(
    Event,
    title="Information Sifting",
    faction=Faction.CRIMINAL,
    printings=("10079",),
    subtypes=(Sub.RUN,),
    influence=3,
    cost=1,
):
    async def sift(self, event: facts.WouldBreach) -> None:
        """If it succeeds, there is no breach. The Corp splits HQ into 2 hidden piles, neither
        empty, and you access all of the one that you pick."""
        hand = self.cards(IN_HQ)
        if len(hand) < 2:
            return
        splits = {f"{n} and {len(hand) - n}": n for n in range(1, len(hand) // 2 + 1)}
        size = await self.choose_among("Split HQ into piles of what sizes?", splits, CORP)
        first = await self.choose(Target(size, IN_HQ), f"choose {size} for the first pile", CORP)
        second = [card for card in hand if card not in first]
        piles = {f"first pile, of {len(first)}": first, f"second pile, of {len(second)}": second}
        name = await self.choose_among(
            "Access which pile?", {each.capitalize(): each for each in piles}
        )
        self.say(f"chooses the {name}")
        left = piles[name]
        # The Runner can't tell the cards apart, so their order is as good as random (CR 7.1.9).
        while picked := await self.choose(Target(1, one_of(*left), at_random=True)):
            left.remove(picked[0])
            await self.do(AccessCard(picked))

    divide = instead_of_breach(sift)
    run = PlayAbility(Run(only(HQ), if_successful=divide))


class TheBlackFile(
    Resource,
    title="The Black File",
    faction=Faction.CRIMINAL,
    printings=("10099",),
    subtypes=(Sub.VIRTUAL,),
    unique=True,
    influence=4,
    cost=5,
    deck_limit=1,
):
    blackmail = Forbid(Act.WIN, by=CORP, says="Only a flatline can win the game for the Corp.")
    expire = when_your_turn_begins(
        Place(1, Counter.POWER),
        If(hosting(3, Counter.POWER), RemoveFromGame(THIS)),
        order=Order.SILENT,
    )
