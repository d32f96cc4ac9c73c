"""Mumbad: neutral Corp cards."""

from rezzed.cards.vocabulary import (
    IN_ARCHIVES,
    INSTALLED,
    Act,
    Asset,
    CardType,
    CostsNoInfluence,
    CreditSource,
    Faction,
    MustTrash,
    Order,
    Purpose,
    Recurring,
    ShuffleIn,
    Sub,
    Target,
    Upgrade,
    about,
    facts,
    this,
    when,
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
    lure = when(facts.Accessed, this, about(INSTALLED), phrase="When accessed while installed")(
        MustTrash(by_any_means=True), order=Order.SILENT
    )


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
