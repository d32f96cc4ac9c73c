"""Terminal Directive: Criminal."""

from rezzed.cards.vocabulary import (
    CORP,
    HQ,
    IN_HEAP,
    AddToHand,
    Condition,
    Faction,
    RemoveFromGame,
    RunnerIdentity,
    Span,
    Sub,
    Target,
    facts,
    on_server,
    one_of,
    when,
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
