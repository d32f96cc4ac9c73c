"""Ashes: Jinteki."""

from rezzed.cards.vocabulary import (
    ICE,
    REZZED,
    THIS,
    Faction,
    ForceEncounter,
    Ice,
    PsiGame,
    Sub,
    Target,
    when_encountered,
)


class Konjin(
    Ice,
    title="Konjin",
    faction=Faction.JINTEKI,
    printings=("26109",),
    subtypes=(Sub.MYTHIC, Sub.PSI),
    unique=True,
    influence=3,
    cost=3,
    strength=3,
):
    illusion = when_encountered(
        PsiGame(if_differ=ForceEncounter(Target(1, ~THIS & REZZED & ICE, up_to=True))),
        says="When encountered: psi game (each player pays a hidden bid of 0 to 2[credit]). On "
        "unequal bids you may pick a different rezzed ice, anywhere, for the Runner to encounter "
        "without moving.",
    )
