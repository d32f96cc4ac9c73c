"""Ashes: Weyland Consortium."""

from rezzed.cards.vocabulary import (
    HQ,
    Act,
    AdditionalCost,
    Clicks,
    CorpIdentity,
    Credits,
    Face,
    Faction,
    Flip,
    Modifier,
    Stat,
    Sub,
    paid,
    to_run,
    when_a_run_succeeds_on,
)


class EarthStation(
    CorpIdentity,
    title="Earth Station: SEA Headquarters",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("26120",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=45,
    influence_limit=15,
):
    one_remote = Modifier(Stat.REMOTE_LIMIT, 1, sets=True, says="You can have only 1 remote.")
    toll = AdditionalCost(
        Act.RUN,
        Credits(1),
        to_run(lambda server: server == HQ),
        of=None,
        says="Running HQ costs 1[credit] extra.",
    )
    ascend = paid(Clicks(1), Flip())

    class InOrbit(Face, title="Earth Station: Ascending to Orbit"):
        one_remote = Modifier(Stat.REMOTE_LIMIT, 1, sets=True, says="You can have only 1 remote.")
        toll = AdditionalCost(
            Act.RUN,
            Credits(6),
            to_run(lambda server: server.is_remote),
            of=None,
            says="Running a remote costs 6[credit] extra.",
        )
        descend = when_a_run_succeeds_on(HQ)(Flip())
