"""Kitara: Jinteki."""

from rezzed.cards.vocabulary import (
    ICE,
    IN_HQ,
    INNERMOST,
    RUNNER,
    CorpIdentity,
    Faction,
    Ignoring,
    Install,
    JackOut,
    May,
    MoveRunner,
    Order,
    Span,
    Sub,
    Target,
    facts,
    when,
)


class MtiMwekundu(
    CorpIdentity,
    title="Mti Mwekundu: Life Improved",
    faction=Faction.JINTEKI,
    printings=("21114",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=45,
    influence_limit=15,
):
    @when(facts.ServerApproached, optional=True, once_per=Span.TURN, order=Order.INTERACTIVE)
    async def spring(self, event: facts.ServerApproached) -> None:
        """Once per turn, when a server is approached: you may install ice from HQ as its innermost,
        for free. The Runner goes back to approach it, and can jack out if they had approached ice
        earlier in the run."""
        ice = Target(1, ICE & IN_HQ)
        installed = await self.do(Install(ice, to=INNERMOST, ignoring=Ignoring.ALL_COSTS))
        if await self.do(MoveRunner(installed)) and self.facts(facts.IceApproached, Span.RUN):
            await self.do(May(JackOut(), RUNNER))
