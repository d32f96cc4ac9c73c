"""SanSan: Haas-Bioroid."""

from rezzed.cards.vocabulary import (
    IN_ARCHIVES,
    IN_HQ,
    Asset,
    Faction,
    Ignoring,
    Install,
    Order,
    Target,
    when_you_score_an_agenda,
)


class TeamSponsorship(
    Asset,
    title="Team Sponsorship",
    faction=Faction.HAAS_BIOROID,
    printings=("08110",),
    influence=1,
    cost=1,
    trash_cost=4,
):
    sponsor = when_you_score_an_agenda(
        Install(Target(1, IN_HQ | IN_ARCHIVES, up_to=True), ignoring=Ignoring.INHERENT_COST),
        order=Order.INTERACTIVE,
    )
