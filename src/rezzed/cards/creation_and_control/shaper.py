"""Creation and Control: Shaper."""

from rezzed.cards.vocabulary import (
    ICEBREAKER,
    CreditSource,
    Faction,
    Program,
    Recurring,
    Sub,
    to_use,
)


class Cloak(
    Program,
    title="Cloak",
    faction=Faction.SHAPER,
    printings=("03041",),
    subtypes=(Sub.STEALTH,),
    influence=2,
    cost=1,
    memory=1,
):
    credit = Recurring(1)
    spend = CreditSource(
        to_use(ICEBREAKER), perishable=True, says="It can pay only for icebreakers’ abilities."
    )
