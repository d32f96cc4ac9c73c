"""Flashpoint: neutral Corp cards."""

from rezzed.cards.vocabulary import (
    INSTALLED,
    RESOURCE,
    RUNNER,
    Condition,
    Faction,
    Lose,
    Operation,
    PlayAbility,
    Target,
    Trash,
    Unless,
    for_each,
    play_only_if,
)


class FinancialCollapse(
    Operation,
    title="Financial Collapse",
    faction=Faction.NEUTRAL_CORP,
    printings=("11039",),
    influence=0,
    cost=0,
):
    def runner_is_rich(self) -> bool:
        return self.credits_of(RUNNER) >= 6

    if_rich = play_only_if(Condition("the Runner has 6[credit] or more", runner_is_rich))
    crash = PlayAbility(
        Unless(
            Lose(for_each(INSTALLED & RESOURCE, 2), RUNNER), Trash(Target(1, INSTALLED & RESOURCE))
        )
    )
