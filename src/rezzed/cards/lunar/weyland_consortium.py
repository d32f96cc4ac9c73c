"""Lunar: Weyland Consortium."""

from rezzed.cards.vocabulary import (
    ICE,
    REZZED,
    Act,
    AddToHand,
    Agenda,
    CorpIdentity,
    Faction,
    Forbid,
    Gain,
    Modifier,
    Order,
    Stat,
    Sub,
    Target,
    Upgrade,
    at_this_server,
    facts,
    for_each,
    has,
    when_scored,
    when_your_turn_begins,
)


class BlueSun(
    CorpIdentity,
    title="Blue Sun: Powering the Future",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("06068", "25123"),
    subtypes=(Sub.CORP,),
    minimum_deck_size=45,
    influence_limit=15,
):
    @when_your_turn_begins(order=Order.DISRUPTIVE)
    async def recall(self, event: facts.TurnBegins) -> None:
        """When your turn begins: you may take 1 rezzed card back into HQ, gaining its rez cost."""
        prompt = "You may take a rezzed card back into HQ, and gain its rez cost."
        for card in await self.choose(Target(1, REZZED, up_to=True), prompt):
            await self.do(AddToHand(card), Gain(self.stat(Stat.REZ_COST, card)))


class CrisiumGrid(
    Upgrade,
    title="Crisium Grid",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("06048", "25139", "31079"),
    subtypes=(Sub.REGION,),
    influence=1,
    cost=3,
    trash_cost=5,
):
    deny = Forbid(
        Act.SUCCEED,
        at_this_server,
        says="A run that reaches this server is neither successful nor unsuccessful, but breaches.",
    )


class SuperiorCyberwalls(
    Agenda,
    title="Superior Cyberwalls",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("06087",),
    subtypes=(Sub.SECURITY,),
    advancement=3,
    points=1,
):
    stronger = Modifier(Stat.STRENGTH, 1, of=has(Sub.BARRIER) & ICE)
    gain = when_scored(Gain(for_each(REZZED & has(Sub.BARRIER) & ICE)))
