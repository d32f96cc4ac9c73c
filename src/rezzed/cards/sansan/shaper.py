"""SanSan: Shaper."""

from rezzed.cards.vocabulary import (
    ACCESSED,
    AGENDA,
    HOSTED,
    THIS,
    AddToScoreArea,
    AsAgenda,
    CanHost,
    Clicks,
    Faction,
    Host,
    Order,
    Resource,
    Sub,
    Target,
    about,
    facts,
    paid,
    when,
)


class FanSite(
    Resource,
    title="Fan Site",
    faction=Faction.SHAPER,
    printings=("08085",),
    subtypes=(Sub.VIRTUAL,),
    influence=1,
    cost=0,
):
    class Trophy(AsAgenda, points=0):
        pass

    cheer = when(facts.Scored, phrase="When the Corp scores")(AddToScoreArea(THIS, Trophy))


class FilmCritic(
    Resource,
    title="Film Critic",
    faction=Faction.SHAPER,
    printings=("08086",),
    subtypes=(Sub.CONNECTION,),
    influence=1,
    cost=1,
):
    room = CanHost(AGENDA, 1, own_abilities=True)
    review = when(facts.Accessed, about(AGENDA), optional=True, order=Order.INTERACTIVE)(
        Host(ACCESSED),
        says="When you access an agenda: you may end the access by putting it here, unstolen.",
    )
    publish = paid(Clicks(2), AddToScoreArea(Target(1, HOSTED & AGENDA)))
