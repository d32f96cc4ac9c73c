"""Spin: Criminal."""

from rezzed.cards.vocabulary import (
    BEFORE_A_SCORE,
    CORP,
    HQ,
    ICE,
    IN_A_ROOT,
    IN_GRIP,
    IN_HQ,
    INSTALLED,
    PROGRAM,
    RESOURCE,
    REZZED,
    SUCCESSFUL_RUN_THIS_TURN,
    THIS,
    Act,
    AdditionalCost,
    Basic,
    Boost,
    Break,
    Clicks,
    Costs,
    Counter,
    Credits,
    CreditSource,
    Draw,
    Event,
    Faction,
    Fetch,
    Filter,
    Gain,
    Hardware,
    If,
    Install,
    JackOut,
    Linger,
    MovePast,
    Order,
    Place,
    PlayAbility,
    Prevent,
    Program,
    Purpose,
    Recurring,
    RemoveTags,
    Resource,
    Reveal,
    Rez,
    Run,
    Span,
    Stat,
    Sub,
    TakeBadPublicity,
    Target,
    Together,
    Trash,
    Unless,
    about,
    by,
    copy_of,
    double,
    facts,
    for_each,
    has,
    instead_of_breach,
    interface,
    memory,
    of_some_amount,
    once_each_turn,
    one_of,
    only,
    paid,
    play_only_if,
    succeeded_on,
    to_use,
    when,
    when_your_turn_ends,
    yours,
)


class Hostage(
    Event,
    title="Hostage",
    faction=Faction.CRIMINAL,
    printings=("04004", "25025"),
    subtypes=(Sub.DOUBLE,),
    influence=2,
    cost=1,
):
    extra_click = double()

    @PlayAbility
    async def call(self) -> None:
        """Take a connection out of the stack, shuffle, show it and put it in the grip. You may then
        install it, at its cost."""
        await self.may(Install(await self.do(Fetch(has(Sub.CONNECTION)))))


class GormanDrip(
    Program,
    title="Gorman Drip v1",
    faction=Faction.CRIMINAL,
    printings=("04005",),
    subtypes=(Sub.VIRUS,),
    influence=1,
    cost=1,
    memory=1,
):
    def on_a_credit_or_card(self, event: facts.ClicksSpent) -> bool:
        return event.on in (Basic.CREDIT, Basic.DRAW)

    drip = when(
        facts.ClicksSpent,
        by(CORP),
        on_a_credit_or_card,
        phrase="When the Corp spends [click] on the basic action for a credit or a card",
    )(Place(1, Counter.VIRUS), order=Order.SILENT)
    cash_out = paid((Clicks(1), Trash(THIS)), Gain(for_each(Counter.VIRUS)))


class Recon(
    Event,
    title="Recon",
    faction=Faction.CRIMINAL,
    printings=("04024",),
    subtypes=(Sub.RUN,),
    influence=2,
    cost=1,
):
    back_off = when(facts.EncounterBegins, first_each=Span.RUN, dormant=True)(
        JackOut(),
        optional=True,
        order=Order.INTERACTIVE,
        says="As your first encounter begins, you may jack out.",
    )
    run = PlayAbility(Run(during=[back_off]))


class Copycat(
    Program,
    title="Copycat",
    faction=Faction.CRIMINAL,
    printings=("04025",),
    influence=1,
    cost=1,
    memory=1,
):
    def twins(self, event: facts.IcePassed) -> Filter:
        copies = REZZED & ICE & copy_of(self.printed_on(event.was)) & ~one_of(event.card)
        return (copies & ~IN_A_ROOT).called("other rezzed copy", "of that ice")

    def has_a_twin(self, event: facts.IcePassed) -> bool:
        return bool(self.cards(self.twins(event)))

    # Unrezzed ice has no name that the Runner could match.
    @when(facts.IcePassed, about(REZZED), has_a_twin, cost=Trash(THIS), order=Order.INTERACTIVE)
    async def mimic(self, event: facts.IcePassed) -> None:
        """When you pass rezzed ice: you may trash this to go on from just past a second rezzed copy
        of it, on any server."""
        await self.do(MovePast(Target(1, self.twins(event))))


class Leviathan(
    Program,
    title="Leviathan",
    faction=Faction.CRIMINAL,
    printings=("04026",),
    subtypes=(Sub.ICEBREAKER, Sub.DECODER),
    influence=2,
    cost=6,
    memory=1,
    strength=3,
):
    break_code_gate = interface(Credits(3), Break(3, Sub.CODE_GATE))
    boost = paid(Credits(3), Boost(5))


class RunningInterference(
    Event,
    title="Running Interference",
    faction=Faction.CRIMINAL,
    printings=("04044",),
    subtypes=(Sub.DOUBLE, Sub.RUN),
    influence=4,
    cost=4,
):
    def its_rez_cost(self, purpose: Purpose) -> Costs:
        assert purpose.card is not None
        return Credits(max(self.stat(Stat.REZ_COST, purpose.card.ref), 0))

    extra_click = double()
    toll = AdditionalCost(
        Act.REZ,
        its_rez_cost,
        of=ICE,
        dormant=True,
        says="Rezzing ice takes its rez cost a second time, as an additional cost.",
    )
    run = PlayAbility(Run(during=[toll]))


class ExpertScheduleAnalyzer(
    Program,
    title="Expert Schedule Analyzer",
    faction=Faction.CRIMINAL,
    printings=("04045",),
    influence=2,
    cost=1,
    memory=1,
):
    analyze = instead_of_breach(Reveal(IN_HQ), optional=True)
    run = paid(Clicks(1), Run(only(HQ), if_successful=analyze))


class Grifter(
    Resource,
    title="Grifter",
    faction=Faction.CRIMINAL,
    printings=("04046",),
    subtypes=(Sub.VIRTUAL,),
    influence=1,
    cost=2,
):
    take_a_cut = when_your_turn_ends(
        If(SUCCESSFUL_RUN_THIS_TURN, Gain(1), otherwise=Trash(THIS)), order=Order.SILENT
    )


class LawyerUp(
    Event,
    title="Lawyer Up",
    faction=Faction.CRIMINAL,
    printings=("04063",),
    subtypes=(Sub.DOUBLE,),
    influence=1,
    cost=2,
):
    extra_click = double()

    consult = PlayAbility(Together(RemoveTags(2, up_to=True), Draw(3)))


class Leverage(
    Event, title="Leverage", faction=Faction.CRIMINAL, printings=("04064",), influence=2, cost=1
):
    after_a_run_on_hq = play_only_if(succeeded_on(HQ))
    shield = when(facts.WouldDamage, of_some_amount, dormant=True)(
        Prevent(what="the damage"),
        says="All damage is prevented until the Runner’s next turn begins.",
    )
    threaten = PlayAbility(
        Unless(Linger(shield, Span.GAME, before_your_turn=True), TakeBadPublicity(2), payer=CORP),
        says="The Corp chooses: it takes 2 bad publicity, or all damage is prevented until your "
        "next turn begins.",
    )


class Garrote(
    Program,
    title="Garrote",
    faction=Faction.CRIMINAL,
    printings=("04065",),
    subtypes=(Sub.ICEBREAKER, Sub.KILLER),
    influence=3,
    cost=7,
    memory=2,
    strength=2,
):
    break_sentry = interface(Credits(1), Break(1, Sub.SENTRY))
    boost = paid(Credits(1), Boost(1))


class ExecutiveWiretaps(
    Event,
    title="Executive Wiretaps",
    faction=Faction.CRIMINAL,
    printings=("04084",),
    subtypes=(Sub.DOUBLE,),
    influence=3,
    cost=4,
):
    extra_click = double()
    listen = PlayAbility(Reveal(IN_HQ))


class Blackguard(
    Hardware,
    title="Blackguard",
    faction=Faction.CRIMINAL,
    printings=("04085",),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=2,
    cost=11,
):
    extra_memory = memory(2)

    @when(facts.Exposed, yours)
    async def force(self, event: facts.Exposed) -> None:
        """When you expose a card: the Corp has to rez it, at its cost, if it can. It may refuse an
        additional cost."""
        await self.do(Rez(event.card), by=CORP)  # CR 9.12.3e


class Silencer(
    Hardware,
    title="Silencer",
    faction=Faction.CRIMINAL,
    printings=("04104",),
    subtypes=(Sub.CHIP, Sub.STEALTH),
    influence=3,
    cost=1,
):
    credit = Recurring(1)
    spend = CreditSource(
        to_use(has(Sub.KILLER)), perishable=True, says="It can pay only for killers’ abilities."
    )


class SavoirFaire(
    Program,
    title="Savoir-faire",
    faction=Faction.CRIMINAL,
    printings=("04105",),
    influence=3,
    cost=0,
    memory=1,
):
    limit = once_each_turn()
    improvise = paid(Credits(2), Install(Target(1, PROGRAM & IN_GRIP)), matters=BEFORE_A_SCORE)


class FallGuy(
    Resource,
    title="Fall Guy",
    faction=Faction.CRIMINAL,
    printings=("04106", "20035"),
    subtypes=(Sub.CONNECTION,),
    influence=1,
    cost=0,
):
    take_the_fall = paid(
        Trash(THIS),
        Prevent(1, "other installed resource from being trashed", INSTALLED & RESOURCE & ~THIS),
        interrupts=(facts.WouldTrash,),
    )
    cash_out = paid(Trash(THIS), Gain(2))
