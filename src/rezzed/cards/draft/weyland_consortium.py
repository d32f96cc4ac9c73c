"""Draft: Weyland Consortium."""

from rezzed.cards.vocabulary import (
    ICE,
    INSTALLED,
    RUNNER,
    CorpIdentity,
    Counter,
    Faction,
    Place,
    Sub,
    Target,
    by,
    facts,
    leading,
    when,
)


class FringeApplications(
    CorpIdentity,
    title="Fringe Applications: Tomorrow, Today",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("00013",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=30,
    influence_limit=None,
):
    reinforce = when(facts.TurnBegins, by(RUNNER), phrase="When the Runner’s turn begins")(
        Place(1, Counter.ADVANCEMENT, Target(1, INSTALLED & ICE)),
        provided=leading(Faction.WEYLAND_CONSORTIUM),
    )
