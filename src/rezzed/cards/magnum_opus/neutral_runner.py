"""Magnum Opus: neutral Runner cards."""

from rezzed.cards.vocabulary import (
    A_REMOTE,
    ACCESSED,
    AGENDA,
    Args,
    Event,
    Faction,
    Linger,
    Order,
    PlayAbility,
    RemoveFromGame,
    Run,
    Span,
    Sub,
    about,
    facts,
    if_successful,
    later_this_run,
    terminal,
    when,
)


class WatchTheWorldBurn(
    Event,
    title="Watch the World Burn",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("23100",),
    subtypes=(Sub.ORGCRIME, Sub.RUN, Sub.TERMINAL),
    influence=1,
    cost=3,
    deck_limit=1,
):
    def is_a_copy(self, event: facts.Accessed) -> bool:
        return self.printed_on(event.was).id == self.args.name

    spread = when(facts.Accessed, is_a_copy, dormant=True)(
        RemoveFromGame(ACCESSED),
        order=Order.INTERACTIVE,
        says="Each copy of the burnt card that you access is removed from the game.",
    )

    @when(facts.Accessed, about(~AGENDA), dormant=True, order=Order.INTERACTIVE)
    async def burn(self, event: facts.Accessed) -> None:
        """The first non-agenda that you access is removed from the game."""
        await self.do(Linger(self.spread, Span.GAME, Args(name=self.printed_on(event.was).id)))
        await self.do(RemoveFromGame(event.card))

    ignite = if_successful(
        later_this_run(burn),
        order=Order.SILENT,
        says="If it succeeds, the first non-agenda that you then access is removed from the game. "
        "So is every copy of it that you access for the rest of the game.",
    )
    run = PlayAbility(Run(A_REMOTE, if_successful=ignite))
    last_action = terminal()
