"""Flashpoint: neutral Corp cards."""

from rezzed.cards.vocabulary import (
    CORP,
    ICE,
    INSTALLED,
    RESOURCE,
    RUNNER,
    Asset,
    Condition,
    Credits,
    Damage,
    DamageType,
    Faction,
    Lose,
    Modifier,
    Operation,
    PlayAbility,
    Stat,
    Sub,
    Tag,
    Target,
    Together,
    Trash,
    Unless,
    Upgrade,
    for_each,
    per,
    play_only_if,
    when_accessed_while_installed,
)


class Sandburg(
    Asset,
    title="Sandburg",
    faction=Faction.NEUTRAL_CORP,
    printings=("11020",),
    unique=True,
    influence=0,
    cost=0,
    trash_cost=4,
):
    fortify = Modifier(
        Stat.STRENGTH,
        per("5[credit] in your pool", lambda self: self.credits_of(CORP) // 5),
        of=ICE,
        while_=Condition("you have 10[credit] or more", lambda self: self.credits_of(CORP) >= 10),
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


class Prisec(
    Upgrade,
    title="Prisec",
    faction=Faction.NEUTRAL_CORP,
    printings=("11040",),
    subtypes=(Sub.AMBUSH,),
    influence=0,
    cost=0,
    trash_cost=3,
):
    ambush = when_accessed_while_installed(
        Together(Tag(1), Damage(1, DamageType.MEAT)), cost=Credits(2)
    )
