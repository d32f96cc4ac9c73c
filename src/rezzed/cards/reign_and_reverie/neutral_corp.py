"""Reign and Reverie: neutral Corp cards."""

from rezzed.cards.vocabulary import (
    AGENDA,
    IN_HQ,
    AddToScoreArea,
    Asset,
    Card,
    Clicks,
    Counter,
    Faction,
    Order,
    Place,
    Stat,
    Sub,
    Target,
    Text,
    by_face,
    paid,
    when_your_turn_begins,
)


class LadyLiberty(
    Asset,
    title="Lady Liberty",
    faction=Faction.NEUTRAL_CORP,
    printings=("22058",),
    subtypes=(Sub.REGION, Sub.RITZY),
    unique=True,
    influence=0,
    cost=5,
    trash_cost=4,
    deck_limit=1,
):
    def is_worth_as_many(self: Text, agenda: Card) -> bool:
        return self.stat(Stat.AGENDA_POINTS, agenda.ref) == self.counters(Counter.POWER)

    power_up = when_your_turn_begins(Place(1, Counter.POWER), order=Order.SILENT)
    unveil = paid(
        Clicks(3),
        AddToScoreArea(
            Target(1, AGENDA & IN_HQ & by_face(is_worth_as_many, suffix="that is worth that many"))
        ),
        says="[click][click][click]: Put an agenda from HQ in your score area, without scoring it. "
        "Its points must be exactly as many as the power counters here.",
    )
