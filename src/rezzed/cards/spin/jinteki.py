"""Spin: Jinteki."""

from rezzed.cards.vocabulary import (
    EndTheRun,
    Faction,
    PsiGame,
    Sub,
    Upgrade,
    facts,
    on_this_server,
    when,
)


class CapriceNisei(
    Upgrade,
    title="Caprice Nisei",
    faction=Faction.JINTEKI,
    printings=("04114",),
    subtypes=(Sub.CLONE, Sub.PSI),
    unique=True,
    influence=4,
    cost=2,
    trash_cost=1,
):
    read_minds = when(
        facts.AllIcePassed,
        on_this_server,
        phrase="When the Runner is past this server’s last ice, or it has none",
    )(PsiGame(if_differ=EndTheRun()))
