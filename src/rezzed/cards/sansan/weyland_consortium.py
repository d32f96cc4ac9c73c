"""SanSan: Weyland Consortium."""

from rezzed.cards.vocabulary import (
    ASSET,
    REZZED,
    EndTheRun,
    Faction,
    GainSubroutines,
    Ice,
    Sub,
    Subroutine,
    for_each,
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
