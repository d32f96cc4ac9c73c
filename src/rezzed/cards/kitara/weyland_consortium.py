"""Kitara: Weyland Consortium."""

from rezzed.cards.vocabulary import (
    ICE,
    PROTECTING_THIS_SERVER,
    EndTheRun,
    Faction,
    Ice,
    Sub,
    Subroutine,
    Tag,
    Trace,
    X,
    XIs,
    for_each,
)


class Surveyor(
    Ice,
    title="Surveyor",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("21118",),
    subtypes=(Sub.SENTRY, Sub.TRACER),
    influence=2,
    cost=5,
    strength="X",
):
    depth = XIs(for_each(ICE & PROTECTING_THIS_SERVER, 2))
    tag = Subroutine(Trace(X, Tag(2)))
    end = Subroutine(Trace(X, EndTheRun()))
