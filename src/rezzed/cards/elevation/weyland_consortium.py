"""Elevation: Weyland Consortium."""

from rezzed.cards.vocabulary import (
    AGENDA,
    FACEUP,
    INSTALLED,
    Act,
    AddToHand,
    Agenda,
    CorpIdentity,
    Counter,
    Damage,
    DamageType,
    Faction,
    Hosted,
    Ignoring,
    Install,
    Permit,
    Reveal,
    Search,
    Sub,
    Tag,
    Together,
    about,
    dividends,
    facts,
    when,
    when_your_turn_ends,
)


class Bangun(
    CorpIdentity,
    title="BANGUN: When Disaster Strikes",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("35068",),
    subtypes=(Sub.CORP,),
    minimum_deck_size=45,
    influence_limit=15,
):
    in_the_open = Permit(
        Act.INSTALL_FACEUP,
        of=AGENDA,
        says="Your agendas can be installed faceup, though they stay inactive.",
    )
    strike = when(
        facts.Accessed,
        about(INSTALLED & FACEUP & AGENDA),
        phrase="When an agenda that is installed faceup is accessed",
    )(Together(Damage(2, DamageType.MEAT), Tag(1)))


class OffTheBooks(
    Agenda,
    title="Off the Books",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("35071",),
    subtypes=(Sub.INITIATIVE,),
    advancement=3,
    points=2,
):
    payout = dividends(1)

    @when_your_turn_ends(cost=Hosted(Counter.AGENDA))
    async def requisition(self, event: facts.TurnEnds) -> None:
        """When your turn ends, after discarding: you may spend 1 agenda counter from this to fetch
        any card from R&D and show it. Install it for free, or else put it in HQ."""
        found = await self.do(Search())
        await self.do(Reveal(found))
        await self.may(Install(found, ignoring=Ignoring.ALL_COSTS))
        await self.do(AddToHand(found))
