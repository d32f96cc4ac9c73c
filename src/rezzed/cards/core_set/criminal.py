"""Core Set: Criminal."""

from rezzed.cards.vocabulary import (
    ARCHIVES,
    CORP,
    HQ,
    ICE,
    INSTALLED,
    PER_SUBROUTINE,
    Boost,
    Break,
    Bypass,
    ChangeAttackedServer,
    Clicks,
    Credits,
    Event,
    Faction,
    Gain,
    Hardware,
    Lose,
    Memory,
    Order,
    PlayAbility,
    Program,
    Ref,
    Run,
    Span,
    Sub,
    Tag,
    Target,
    facts,
    instead_of_breach,
    interface,
    memory,
    only,
    paid,
    when,
    when_a_run_succeeds,
    when_installed,
)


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
        amount = await self.choose_number("The Corp loses how much?", 0, min(self.corp.credits, 5))
        lost = await self.do(Lose(amount, CORP))
        await self.do(Gain(2 * lost), Tag(2))

    siphon = instead_of_breach(drain, optional=True)
    run = PlayAbility(Run(only(HQ), if_successful=siphon))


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
