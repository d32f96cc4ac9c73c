"""Mumbad: Jinteki."""

from rezzed.cards.vocabulary import (
    DRAWN,
    IN_ARCHIVES,
    IN_HQ,
    AddToDeck,
    Asset,
    Draw,
    Faction,
    Filter,
    LoseClicks,
    Operation,
    Order,
    PlayAbility,
    Reveal,
    Span,
    Sub,
    Swap,
    Target,
    alliance,
    by_face,
    facts,
    one_of,
    when,
    yours,
)


class HeritageCommittee(
    Operation,
    title="Heritage Committee",
    faction=Faction.JINTEKI,
    printings=("10013",),
    subtypes=(Sub.ALLIANCE,),
    influence=2,
    cost=1,
):
    loyalty = alliance(Faction.JINTEKI)
    deliberate = PlayAbility(Draw(3), AddToDeck(Target(1, IN_HQ)))


class RamanRai(
    Asset,
    title="Raman Rai",
    faction=Faction.JINTEKI,
    printings=("10068",),
    subtypes=(Sub.ALLIANCE, Sub.EXECUTIVE),
    unique=True,
    influence=3,
    cost=1,
    trash_cost=3,
):
    loyalty = alliance(Faction.JINTEKI)

    def of_a_type_among(self, cards: Filter) -> Filter:
        types = {self.printed_on(card).type for card in self.cards(cards)}
        return by_face(
            lambda text, card: text.printed_on(card).type in types, suffix="of the right type"
        )

    # An old ruling has the drawn card go facedown. By CR 8.8.4a a revealed card goes faceup.
    @when(facts.Drew, yours, cost=LoseClicks(1), once_per=Span.TURN, order=Order.DISRUPTIVE)
    async def recast(self, event: facts.Drew) -> None:
        """Once per turn, as you draw: you may lose [click] to reveal a drawn card and one of its
        type in Archives, and swap them."""
        for drawn in await self.choose(Target(1, DRAWN & self.of_a_type_among(IN_ARCHIVES))):
            (other,) = await self.choose(
                Target(1, IN_ARCHIVES & self.of_a_type_among(one_of(drawn)))
            )
            await self.do(Reveal(one_of(drawn, other)))
            await self.do(Swap(drawn, other))
