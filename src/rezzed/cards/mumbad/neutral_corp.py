"""Mumbad: neutral Corp cards."""

from rezzed.cards.vocabulary import (
    CHOSEN,
    CORP,
    IN_ARCHIVES,
    INSTALLED,
    Act,
    Args,
    Asset,
    CardType,
    Clicks,
    CostsNoInfluence,
    Counter,
    CreditSource,
    Faction,
    Forbid,
    Linger,
    MustTrash,
    Order,
    Place,
    Purpose,
    Recurring,
    ShuffleIn,
    Span,
    Sub,
    Target,
    Upgrade,
    one_of,
    paid,
    when_accessed_while_installed,
    when_your_turn_begins,
)


class MumbaTemple(
    Asset,
    title="Mumba Temple",
    faction=Faction.NEUTRAL_CORP,
    printings=("10018",),
    subtypes=(Sub.ALLIANCE, Sub.FACILITY),
    influence=2,
    cost=1,
    trash_cost=3,
):
    def to_rez(self, purpose: Purpose) -> bool:
        return purpose.act is Act.REZ

    loyalty = CostsNoInfluence(
        lambda deck: sum(card.type is CardType.ICE for card in deck) <= 15,
        says="Free of influence in a deck with at most fifteen pieces of ice.",
    )
    offerings = Recurring(2)
    spend = CreditSource(to_rez, perishable=True, says="They can pay only for rezzing.")


class MumbadVirtualTour(
    Upgrade,
    title="Mumbad Virtual Tour",
    faction=Faction.NEUTRAL_CORP,
    printings=("10076",),
    subtypes=(Sub.ALLIANCE,),
    influence=2,
    cost=0,
    trash_cost=5,
):
    loyalty = CostsNoInfluence(
        lambda deck: sum(card.type is CardType.ASSET for card in deck) >= 7,
        says="Free of influence in a deck with at least seven assets.",
    )
    lure = when_accessed_while_installed(MustTrash(by_any_means=True), order=Order.SILENT)


class MuseumOfHistory(
    Asset,
    title="Museum of History",
    faction=Faction.NEUTRAL_CORP,
    printings=("10019",),
    subtypes=(Sub.ALLIANCE, Sub.RITZY),
    unique=True,
    influence=2,
    cost=1,
    trash_cost=3,
):
    loyalty = CostsNoInfluence(
        lambda deck: len(deck) >= 50, says="Free of influence in a deck of at least fifty cards."
    )
    # Even a silent payout can trash its card, which this could then take.
    restore = when_your_turn_begins(
        ShuffleIn(Target(1, IN_ARCHIVES)), optional=True, order=Order.DISRUPTIVE
    )


class PadFactory(
    Asset,
    title="PAD Factory",
    faction=Faction.NEUTRAL_CORP,
    printings=("10038",),
    subtypes=(Sub.ALLIANCE, Sub.FACILITY),
    influence=2,
    cost=2,
    trash_cost=3,
):
    loyalty = CostsNoInfluence(
        lambda deck: sum(card.id == "pad_campaign" for card in deck) >= 3,
        says="Free of influence in a deck with three copies of PAD Campaign.",
    )
    wait = Forbid(Act.SCORE, of=CHOSEN, by=CORP, dormant=True)

    @paid(Clicks(1))
    async def assemble(self) -> None:
        """Put an advancement counter on an installed card. It can’t be scored before your next turn
        begins."""
        for card in await self.choose(Target(1, INSTALLED)):
            await self.do(Place(1, Counter.ADVANCEMENT, one_of(card)))
            await self.do(Linger(self.wait, Span.GAME, Args(card=card), before_your_turn=True))
