"""Flashpoint: Jinteki."""

from rezzed.cards.vocabulary import (
    INSTALLED,
    RUNNER,
    Card,
    Faction,
    Operation,
    PlayAbility,
    Sub,
    Target,
    Trace,
    Trash,
    double,
    openly,
)


class EnforcingLoyalty(
    Operation,
    title="Enforcing Loyalty",
    faction=Faction.JINTEKI,
    printings=("11033",),
    subtypes=(Sub.DOUBLE, Sub.GRAY_OPS),
    influence=1,
    cost=2,
    trash_cost=1,
):
    def is_an_outsider(self, card: Card) -> bool:
        faction = self.printed_on(self.identity(RUNNER)).faction
        if faction is Faction.NEUTRAL_RUNNER:  # Not a faction, so nothing matches (CR 2.13.1).
            return True
        return not card.faceup or self.printed_on(card).faction is not faction

    extra_click = double()
    trace = PlayAbility(
        Trace(
            3,
            Trash(
                Target(1, INSTALLED & openly(is_an_outsider, suffix="not of the Runner’s faction"))
            ),
        )
    )
