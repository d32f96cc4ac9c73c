"""Honor and Profit: Criminal."""

from rezzed.cards.vocabulary import (
    HQ,
    UNREZZED,
    Expose,
    Faction,
    Gain,
    Memory,
    Order,
    Resource,
    RunnerIdentity,
    Server,
    Span,
    Sub,
    Target,
    facts,
    instead_of_breach,
    later_this_run,
    on_remembered,
    when,
    when_a_run_succeeds_on,
    when_your_turn_begins,
)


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
