"""Vantage Point: neutral Corp cards."""

from rezzed.cards.vocabulary import (
    AGENDA,
    AddToDeck,
    AddToHand,
    Agenda,
    Faction,
    Modifier,
    Reveal,
    Search,
    Stat,
    Sub,
    Where,
    Zone,
    facts,
    when_scored,
)


class LetThemDream(
    Agenda,
    title="Let Them Dream",
    faction=Faction.NEUTRAL_CORP,
    printings=("36066",),
    subtypes=(Sub.INITIATIVE,),
    influence=1,
    advancement=4,
    points=2,
):
    @when_scored
    async def dream(self, event: facts.Scored) -> None:
        """When you score this: you may look for an agenda in HQ, in Archives, or in R&D (which
        is then shuffled). Show it, and put it in HQ or at the bottom of R&D."""
        zones = {"HQ": Zone.HAND, "R&D": Zone.DECK, "Archives": Zone.DISCARD, "Don’t search": None}
        zone = await self.choose_among("Search where for an agenda?", zones)
        found = await self.do(Search(AGENDA, zone=zone)) if zone else []
        for card in await self.do(Reveal(found)):
            moves = {"HQ": AddToHand(card), "Bottom of R&D": AddToDeck(card, top=False)}
            await self.do(await self.choose_among("Put the agenda where?", moves))

    hollow = Modifier(
        Stat.AGENDA_POINTS,
        -1,
        where=Where.STOLEN,
        says="For the Runner, this counts as 1 point fewer.",
    )
