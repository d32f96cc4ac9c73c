"""Liberation: Shaper."""

from rezzed.cards.vocabulary import (
    DURING_A_RUN,
    Counter,
    DamageType,
    Faction,
    Hardware,
    Hosted,
    Load,
    Order,
    Prevent,
    Sub,
    facts,
    paid,
    prevent_damage,
    trash_when_empty,
    when_installed,
)


class AirbladeX(
    Hardware,
    title="AirbladeX (JSRF Ed.)",
    faction=Faction.SHAPER,
    printings=("34022",),
    subtypes=(Sub.VEHICLE,),
    unique=True,
    influence=1,
    cost=1,
):
    def of_ice_on_encounter(self, event: facts.WouldResolveAbility) -> bool:
        return event.when_encountered

    load = when_installed(Load(3, Counter.POWER), order=Order.SILENT)
    exhausted = trash_when_empty()
    dodge = prevent_damage(Hosted(Counter.POWER), 1, DamageType.NET, only_if=DURING_A_RUN)
    slip = paid(
        Hosted(Counter.POWER),
        Prevent(what="one “when encountered” ability of the ice"),
        interrupts=(facts.WouldResolveAbility, of_ice_on_encounter),
    )
