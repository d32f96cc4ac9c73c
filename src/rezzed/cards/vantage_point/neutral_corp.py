"""Vantage Point: neutral Corp cards."""

from rezzed.cards.vocabulary import (
    AGENDA,
    IN_ARCHIVES,
    IN_HQ,
    IN_RND,
    AddToDeck,
    AddToHand,
    Agenda,
    Faction,
    Modifier,
    Reveal,
    Search,
    SetAside,
    Stat,
    Sub,
    Target,
    Where,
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
        zones = {"HQ": IN_HQ, "R&D": IN_RND, "Archives": IN_ARCHIVES, "Don’t search": None}
        zone = await self.choose_among("Search where for an agenda?", zones)
        if zone is None:
            return
        if zone is IN_RND:
            found = await self.do(Search(AGENDA))
        else:
            self.say("searches HQ" if zone is IN_HQ else "searches Archives")
            chosen = await self.choose(
                Target(1, AGENDA & zone)
            )  # Only a deck may fail (CR 8.7.2e).
            found = await self.do(SetAside(chosen, faceup=False))
        for card in await self.do(Reveal(found)):
            moves = {"HQ": AddToHand(card), "Bottom of R&D": AddToDeck(card, top=False)}
            await self.do(await self.choose_among("Put the agenda where?", moves))

    hollow = Modifier(
        Stat.AGENDA_POINTS,
        -1,
        where=Where.STOLEN,
        says="For the Runner, this counts as 1 point fewer.",
    )
