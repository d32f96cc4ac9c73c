"""Lunar: neutral Runner cards."""

from rezzed.cards.vocabulary import (
    DURING_A_RUN,
    Counter,
    CreditSource,
    Faction,
    Load,
    Resource,
    Sub,
    trash_when_empty,
    when_installed,
)


class GhostRunner(
    Resource,
    title="Ghost Runner",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("06040",),
    subtypes=(Sub.STEALTH, Sub.VIRTUAL),
    influence=0,
    cost=1,
):
    load = when_installed(Load(3, Counter.CREDIT))
    exhausted = trash_when_empty()
    spend = CreditSource(while_=DURING_A_RUN)
