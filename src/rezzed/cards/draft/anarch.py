"""Draft: Anarch."""

from rezzed.cards.vocabulary import (
    CORP_CARD,
    IN_HEAP,
    Faction,
    RunnerIdentity,
    ShuffleIn,
    Sub,
    about,
    facts,
    leading,
    when,
    yours,
)


class Wyvern(
    RunnerIdentity,
    title="Wyvern: Chemically Enhanced",
    faction=Faction.ANARCH,
    printings=("00007",),
    subtypes=(Sub.G_MOD,),
    minimum_deck_size=30,
    influence_limit=None,
    link=0,
    memory_limit=4,
):
    # The heap is always kept in order of arrival.
    @when(facts.Trashed, yours, about(CORP_CARD), only_if=leading(Faction.ANARCH))
    async def regrow(self, event: facts.Trashed) -> None:
        """When you trash a Corp card: if Anarch outnumbers each other faction in your faceup
        cards, the heap’s newest card is shuffled into your stack."""
        for card in self.cards(IN_HEAP)[-1:]:
            await self.do(ShuffleIn(card))
