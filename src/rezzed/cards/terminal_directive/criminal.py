"""Terminal Directive: Criminal."""

from rezzed.cards.vocabulary import (
    ALL,
    CHOSEN,
    CORP,
    HQ,
    ICE,
    IN_A_REMOTE,
    IN_HEAP,
    IN_HQ,
    INNERMOST_ICE,
    PROTECTING,
    REZZED,
    THIS,
    AddToHand,
    Args,
    Boost,
    Break,
    Bypass,
    Clicks,
    Condition,
    Counter,
    Credits,
    Derez,
    Discard,
    Draw,
    Either,
    Event,
    Faction,
    Hardware,
    Hosted,
    Linger,
    Order,
    Place,
    PlayAbility,
    Program,
    RemoveCounters,
    RemoveFromGame,
    Resource,
    Run,
    RunnerIdentity,
    Span,
    SpendAny,
    Stat,
    Sub,
    Target,
    Trash,
    about,
    double,
    encountering,
    facts,
    interface,
    just_after,
    link,
    memory,
    named,
    on_server,
    one_of,
    paid,
    there_is,
    was_successful,
    when,
    when_you_encounter_ice,
    when_your_turn_begins,
    when_your_turn_ends,
)


class SteveCambridge(
    RunnerIdentity,
    title="Steve Cambridge: Master Grifter",
    faction=Faction.CRIMINAL,
    printings=("13001", "31014"),
    subtypes=(Sub.G_MOD,),
    minimum_deck_size=45,
    influence_limit=15,
    link=0,
    memory_limit=4,
):
    def has_two_in_the_heap(self) -> bool:
        return len(self.cards(IN_HEAP)) >= 2

    @when(
        facts.RunSuccessful,
        on_server(HQ),
        first_each=Span.TURN,
        optional=True,
        only_if=Condition("the heap has 2 cards", has_two_in_the_heap),
    )
    async def grift(self, event: facts.RunSuccessful) -> None:
        """When a run on HQ first succeeds each turn: you may pick 2 cards of the heap. The Corp
        picks one to leave the game, and the other returns to the grip."""
        pair = await self.choose(Target(2, IN_HEAP))
        await self.do(RemoveFromGame(Target(1, one_of(*pair))), by=CORP)
        await self.do(AddToHand(pair))


class BruteForceHack(
    Event,
    title="Brute-Force-Hack",
    faction=Faction.CRIMINAL,
    printings=("13002",),
    subtypes=(Sub.DOUBLE,),
    influence=3,
    cost="X",
):
    extra_click = double()

    @PlayAbility
    async def hack(self) -> None:
        """Derez 1 piece of ice whose rez cost is at most X."""
        cheap = [ice for ice in self.cards(REZZED & ICE) if self.stat(Stat.REZ_COST, ice) <= self.x]
        await self.do(Derez(Target(1, one_of(*cheap).called("ice", "that costs no more than X"))))


class SpearPhishing(
    Event,
    title="Spear Phishing",
    faction=Faction.CRIMINAL,
    printings=("13003", "25029"),
    subtypes=(Sub.RUN,),
    influence=3,
    cost=2,
):
    def on_that_server(self, event: facts.EncounterBegins) -> bool:
        return event.was.server == self.args.server

    slip_past = when_you_encounter_ice.only(on_that_server, about(INNERMOST_ICE))(
        Bypass(),
        dormant=True,
        order=Order.INTERACTIVE,
        says="You bypass that server’s innermost ice, each time you encounter it.",
    )
    run = PlayAbility(Run(during=[slip_past]))


class SynAttack(
    Event,
    title="SYN Attack",
    faction=Faction.CRIMINAL,
    printings=("13004",),
    subtypes=(Sub.DOUBLE,),
    influence=3,
    cost=2,
):
    extra_click = double()
    flood = PlayAbility(
        Either(Discard(Target(2, IN_HQ), CORP), Draw(4, CORP), chooser=CORP, must=True),
        says="The Corp picks one that it can do in full: discarding 2 cards of its choice from HQ, "
        "or drawing 4.",
    )


class Polyhistor(
    Hardware,
    title="Polyhistor",
    faction=Faction.CRIMINAL,
    printings=("13005",),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=4,
    cost=4,
):
    extra_memory = memory(1)
    extra_link = link(1)
    study = when(facts.AllIcePassed, on_server(HQ), first_each=Span.TURN)(
        Draw(1, CORP),
        cost=Draw(1),
        says="When you first get past all of HQ’s ice each turn, even if it has none: you may draw "
        "1 card, and the Corp then has to draw 1 too.",
    )


class Abagnale(
    Program,
    title="Abagnale",
    faction=Faction.CRIMINAL,
    printings=("13006", "25033", "31021"),
    subtypes=(Sub.ICEBREAKER, Sub.DECODER),
    influence=2,
    cost=4,
    memory=1,
    strength=2,
):
    break_code_gate = interface(Credits(1), Break(1, Sub.CODE_GATE))
    boost = paid(Credits(2), Boost(2))
    slip_past = paid(Trash(THIS), Bypass(), only_if=encountering(Sub.CODE_GATE))


class Lustig(
    Program,
    title="Lustig",
    faction=Faction.CRIMINAL,
    printings=("13007",),
    subtypes=(Sub.ICEBREAKER, Sub.KILLER),
    influence=3,
    cost=5,
    memory=1,
    strength=1,
):
    break_sentry = interface(Credits(1), Break(1, Sub.SENTRY))
    boost = paid(Credits(3), Boost(5))
    slip_past = paid(Trash(THIS), Bypass(), only_if=encountering(Sub.SENTRY))


class Demara(
    Program,
    title="Demara",
    faction=Faction.CRIMINAL,
    printings=("13008", "25034"),
    subtypes=(Sub.ICEBREAKER, Sub.FRACTER),
    influence=2,
    cost=4,
    memory=1,
    strength=1,
):
    break_barrier = interface(Credits(2), Break(2, Sub.BARRIER))
    boost = paid(Credits(2), Boost(3))
    slip_past = paid(Trash(THIS), Bypass(), only_if=encountering(Sub.BARRIER))


class Mammon(
    Program,
    title="Mammon",
    faction=Faction.CRIMINAL,
    printings=("13009",),
    subtypes=(Sub.ICEBREAKER, Sub.AI),
    influence=2,
    cost=3,
    memory=1,
    strength=0,
):
    def after_any_income(self, event: facts.TurnBegins) -> Order:
        """One that is last isn't offered before Dr. Lovegood, who can make its counters stay."""
        return Order.SILENT if self.cards(named("Dr. Lovegood")) else Order.LAST

    @when_your_turn_begins(order=after_any_income)
    async def worship(self, event: facts.TurnBegins) -> None:
        """When your turn begins: you may buy this power counters, at 1[credit] each."""
        await self.do(Place(await self.do(SpendAny("on power counters")), Counter.POWER))

    lapse = when_your_turn_ends(RemoveCounters(ALL, Counter.POWER), order=Order.SILENT)
    break_any = interface(Hosted(Counter.POWER), Break(1))
    boost = paid(Credits(2), Boost(2))


class Charlatan(
    Resource,
    title="Charlatan",
    faction=Faction.CRIMINAL,
    printings=("13010",),
    subtypes=(Sub.VIRTUAL,),
    influence=4,
    cost=5,
):
    def follows_that_approach(self, event: facts.EncounterBegins) -> bool:
        """CR 6.1.3e"""
        approaches = self.before(event, facts.IceApproached)
        return event.after_approach and len(approaches) == self.args.amount

    slip_past = when_you_encounter_ice.only(about(CHOSEN), follows_that_approach)(
        Bypass(),
        dormant=True,
        order=Order.INTERACTIVE,
        says="You bypass the ice that you paid for.",
    )

    @when(facts.IceApproached, about(REZZED), first_each=Span.RUN, dormant=True)
    async def bluff(self, event: facts.IceApproached) -> None:
        """At your first approach to ice that is already rezzed, you may pay 1[credit] per point of
        its strength, to bypass it as you then encounter it."""
        price = Credits(max(self.stat(Stat.STRENGTH, event.card), 0))
        if await self.may_pay(price, f"Bypass {self.printed_on(event.card).title}?"):
            approach = Args(card=event.card, amount=len(self.facts(facts.IceApproached)))
            await self.do(Linger(self.slip_past, Span.RUN, approach, once=True))

    run = paid(Clicks(2), Run(during=[bluff]))


class MaxwellJames(
    Resource,
    title="Maxwell James",
    faction=Faction.CRIMINAL,
    printings=("13011",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=1,
    cost=1,
):
    victims = (REZZED & ICE & PROTECTING & IN_A_REMOTE).called("ice", "protecting a remote server")
    fresh_from_hq = just_after(
        "a successful run on HQ ended", facts.RunEnds, on_server(HQ), was_successful
    )

    extra_link = link(1)
    shut_down = paid(
        Trash(THIS),
        Derez(Target(1, victims)),
        only_if=fresh_from_hq,
        matters=fresh_from_hq & there_is(victims),
    )
