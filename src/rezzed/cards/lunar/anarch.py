"""Lunar: Anarch."""

from rezzed.cards.vocabulary import (
    Break,
    Counter,
    Faction,
    Hosted,
    Place,
    Program,
    Stat,
    by_face,
    paid,
    when_installed,
)


class D4v1d(
    Program,
    title="D4v1d",
    faction=Faction.ANARCH,
    printings=("06033",),
    influence=4,
    cost=3,
    memory=1,
):
    stock = when_installed(Place(3, Counter.POWER))
    break_strong = paid(
        Hosted(Counter.POWER),
        Break(
            1,
            by_face(lambda self, ice: self.stat(Stat.STRENGTH, ice.ref) >= 5).called(
                "ice", "of strength 5 or more"
            ),
        ),
    )
