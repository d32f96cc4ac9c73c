"""Core Set: Criminal."""

from rezzed.cards.vocabulary import (
    ARCHIVES,
    CORP,
    HQ,
    ICE,
    ICEBREAKER,
    INSTALLED,
    PER_SUBROUTINE,
    THIS,
    UNREZZED,
    Basic,
    Boost,
    Break,
    Bypass,
    ChangeAttackedServer,
    Clicks,
    Counter,
    Credits,
    CreditSource,
    DamageType,
    Event,
    Expose,
    Faction,
    Fetch,
    Forfeit,
    Gain,
    Hardware,
    Load,
    Lose,
    Memory,
    Order,
    PlayAbility,
    Prevent,
    Program,
    Purpose,
    Recurring,
    Ref,
    Resource,
    Rez,
    Run,
    RunnerIdentity,
    Span,
    Sub,
    Tag,
    Take,
    Target,
    Trash,
    by_face,
    facts,
    instead_of_breach,
    interface,
    later_this_run,
    memory,
    one_of,
    only,
    paid,
    prevent_damage,
    succeeded_on,
    trash_when_empty,
    when,
    when_a_run_succeeds,
    when_a_run_succeeds_on,
    when_installed,
)


class GabrielSantiago(
    RunnerIdentity,
    title="Gabriel Santiago: Consummate Professional",
    faction=Faction.CRIMINAL,
    printings=("01017", "20019", "25020"),
    subtypes=(Sub.CYBORG,),
    minimum_deck_size=45,
    influence_limit=15,
    link=0,
    memory_limit=4,
):
    payout = when_a_run_succeeds_on(HQ)(Gain(2), first_each=Span.TURN, order=Order.SILENT)


class AccountSiphon(
    Event,
    title="Account Siphon",
    faction=Faction.CRIMINAL,
    printings=("01018",),
    subtypes=(Sub.RUN, Sub.SABOTAGE),
    influence=4,
    cost=0,
):
    async def drain(self, event: facts.WouldBreach) -> None:
        """If it succeeds, you may skip the breach to make the Corp lose as much as 5[credit]. You
        then gain twice what it lost, and take 2 tags."""
        most = min(self.corp.credits, 5)
        amount = await self.choose_number("The Corp loses how much?", 0, most, routine=most)
        lost = await self.do(Lose(amount, CORP))
        await self.do(Gain(2 * lost), Tag(2))

    siphon = instead_of_breach(drain, optional=True)
    run = PlayAbility(Run(only(HQ), if_successful=siphon))


class EasyMark(
    Event,
    title="Easy Mark",
    faction=Faction.CRIMINAL,
    printings=("01019", "20020", "25023"),
    subtypes=(Sub.JOB,),
    influence=1,
    cost=0,
):
    gain = PlayAbility(Gain(3))


class ForgedActivationOrders(
    Event,
    title="Forged Activation Orders",
    faction=Faction.CRIMINAL,
    printings=("01020", "20022", "31017"),
    subtypes=(Sub.SABOTAGE,),
    influence=2,
    cost=1,
):
    @PlayAbility
    async def forge(self) -> None:
        """Pick an unrezzed piece of ice. The Corp either rezzes it, at its cost, or trashes it."""
        for ice in await self.choose(Target(1, UNREZZED & ICE)):
            self.say("chooses ", ice)
            affordable = one_of(ice) & by_face(Rez(ice).allows)
            prompt = "choose this ice to rez it, or nothing to trash it"
            wanted = await self.choose(Target(1, affordable, up_to=True), prompt, CORP)
            if not await self.do(Rez(wanted), by=CORP):
                await self.do(Trash(ice, by=CORP))


class InsideJob(
    Event,
    title="Inside Job",
    faction=Faction.CRIMINAL,
    printings=("01021", "20023", "25026", "31018"),
    subtypes=(Sub.RUN,),
    influence=3,
    cost=2,
):
    slip_past = when(facts.EncounterBegins, first_each=Span.RUN, dormant=True)(
        Bypass(), says="You bypass the first ice that you encounter."
    )
    run = PlayAbility(Run(during=[slip_past]))


class SpecialOrder(
    Event,
    title="Special Order",
    faction=Faction.CRIMINAL,
    printings=("01022", "20024", "25030"),
    influence=2,
    cost=1,
):
    order = PlayAbility(Fetch(ICEBREAKER))


class LemuriaCodecracker(
    Hardware,
    title="Lemuria Codecracker",
    faction=Faction.CRIMINAL,
    printings=("01023",),
    influence=1,
    cost=1,
):
    crack = paid((Clicks(1), Credits(1)), Expose(Target(1, UNREZZED)), only_if=succeeded_on(HQ))


class Desperado(
    Hardware,
    title="Desperado",
    faction=Faction.CRIMINAL,
    printings=("01024",),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=3,
    cost=3,
):
    extra_memory = memory(1)
    payout = when_a_run_succeeds(Gain(1), order=Order.SILENT)


class Aurora(
    Program,
    title="Aurora",
    faction=Faction.CRIMINAL,
    printings=("01025", "20027"),
    subtypes=(Sub.ICEBREAKER, Sub.FRACTER),
    influence=1,
    cost=3,
    memory=1,
    strength=1,
):
    break_barrier = interface(Credits(2), Break(1, Sub.BARRIER))
    boost = paid(Credits(2), Boost(3))


class FemmeFatale(
    Program,
    title="Femme Fatale",
    faction=Faction.CRIMINAL,
    printings=("01026", "20029", "25036", "31022"),
    subtypes=(Sub.ICEBREAKER, Sub.KILLER),
    influence=1,
    cost=9,
    memory=1,
    strength=2,
):
    ice = Memory(Ref)

    @when_installed
    async def aim(self, event: facts.Installed) -> None:
        """When you install this: pick an installed piece of ice."""
        self.ice = next(iter(await self.choose(Target(1, INSTALLED & ICE))), None)

    def of_that_ice(self, event: facts.EncounterBegins) -> bool:
        return event.card == self.ice

    slip_past = when(facts.EncounterBegins, of_that_ice, order=Order.INTERACTIVE)(
        Bypass(),
        cost=Credits(PER_SUBROUTINE),
        says="When you encounter that ice: you may bypass it, for 1[credit] per subroutine.",
    )
    break_sentry = interface(Credits(1), Break(1, Sub.SENTRY))
    boost = paid(Credits(2), Boost(1))


class Ninja(
    Program,
    title="Ninja",
    faction=Faction.CRIMINAL,
    printings=("01027",),
    subtypes=(Sub.ICEBREAKER, Sub.KILLER),
    influence=2,
    cost=4,
    memory=1,
    strength=0,
):
    break_sentry = interface(Credits(1), Break(1, Sub.SENTRY))
    boost = paid(Credits(3), Boost(5))


class SneakdoorBeta(
    Program,
    title="Sneakdoor Beta",
    faction=Faction.CRIMINAL,
    printings=("01028", "20032", "25037", "31023"),
    influence=3,
    cost=4,
    memory=2,
):
    switch = when(facts.WouldSucceed, phrase="If it is about to succeed", dormant=True)(
        ChangeAttackedServer(HQ),
        says="If it is about to succeed, it becomes a run on HQ, past HQ’s ice.",
    )
    run = paid(Clicks(1), Run(only(ARCHIVES), during=[switch]))


class BankJob(
    Resource,
    title="Bank Job",
    faction=Faction.CRIMINAL,
    printings=("01029", "20033", "25038"),
    subtypes=(Sub.JOB,),
    influence=2,
    cost=1,
):
    def on_a_remote(self, event: facts.RunSuccessful) -> bool:
        return event.server.is_remote

    async def empty_the_vault(self, event: facts.WouldBreach) -> None:
        """You may skip the breach, to take as many of Bank Job’s credits as you like."""
        most = self.counters(Counter.CREDIT)
        await self.do(Take(await self.choose_number("Take how many credits?", 0, most)))

    load = when_installed(Load(8, Counter.CREDIT), order=Order.SILENT)
    exhausted = trash_when_empty()
    heist = instead_of_breach(empty_the_vault, optional=True)
    plan = when_a_run_succeeds.only(on_a_remote)(
        later_this_run(heist),
        order=Order.SILENT,
        says="When a run on a remote server succeeds: you may skip the breach, to take as many of "
        "this card’s credits as you like.",
    )


class CrashSpace(
    Resource,
    title="Crash Space",
    faction=Faction.CRIMINAL,
    printings=("01030", "20034"),
    subtypes=(Sub.LOCATION,),
    influence=2,
    cost=2,
):
    def is_to_remove_a_tag(self, purpose: Purpose) -> bool:
        return purpose.action == Basic.REMOVE_TAG

    refill = Recurring(2)
    spend = CreditSource(
        is_to_remove_a_tag,
        perishable=True,
        says="They can pay only for the basic action that removes a tag.",
    )
    take_cover = prevent_damage(Trash(THIS), 3, DamageType.MEAT, up_to=True)


class DataDealer(
    Resource,
    title="Data Dealer",
    faction=Faction.CRIMINAL,
    printings=("01031", "25039"),
    subtypes=(Sub.CONNECTION, Sub.SEEDY),
    influence=2,
    cost=0,
):
    sell = paid((Clicks(1), Forfeit()), Gain(9))


class Decoy(
    Resource,
    title="Decoy",
    faction=Faction.CRIMINAL,
    printings=("01032",),
    subtypes=(Sub.CONNECTION,),
    influence=2,
    cost=1,
):
    take_the_fall = paid(Trash(THIS), Prevent(1, "tag"), interrupts=(facts.WouldTag,))
