"""SanSan: Weyland Consortium."""

from rezzed.cards.vocabulary import (
    ASSET,
    IN_HQ,
    ON_THIS,
    REZZED,
    Asset,
    CanHost,
    Clicks,
    EndTheRun,
    Faction,
    GainSubroutines,
    Ice,
    InstallAndRez,
    Sub,
    Subroutine,
    Target,
    for_each,
    paid,
)


class TourGuide(
    Ice,
    title="Tour Guide",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("08118",),
    subtypes=(Sub.SENTRY,),
    influence=2,
    cost=2,
    strength=0,
):
    end = Subroutine(EndTheRun(), dormant=True)
    walls = GainSubroutines(end, times=for_each(REZZED & ASSET))


class WorldsPlaza(
    Asset,
    title="Worlds Plaza",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("08116",),
    subtypes=(Sub.FACILITY,),
    unique=True,
    influence=5,
    cost=2,
    trash_cost=5,
):
    floors = CanHost(ASSET, 3, own_abilities=True)
    lease = paid(
        Clicks(1), InstallAndRez(Target(1, ASSET & IN_HQ), to=ON_THIS, rez_discount=2, if_able=True)
    )
