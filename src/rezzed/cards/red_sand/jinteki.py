"""Red Sand: Jinteki."""

from rezzed.cards.vocabulary import (
    ARCHIVES,
    IN_HQ,
    RUNNER,
    THIS,
    Derez,
    Draw,
    Faction,
    Ice,
    JackOut,
    May,
    MoveOutside,
    ShuffleIn,
    Sub,
    Subroutine,
    Target,
    facts,
    this,
    when,
)


class Miraju(
    Ice,
    title="Mirāju",
    faction=Faction.JINTEKI,
    printings=("12071",),
    subtypes=(Sub.CODE_GATE, Sub.DEFLECTOR),
    influence=2,
    cost=2,
    strength=0,
):
    def broke_its_own(self, event: facts.EncounterEnds) -> bool:
        return any(
            each.encounter == event.encounter and each.subroutine == self.cycle.name
            for each in self.facts(facts.SubroutineBroken)
        )

    deflect = when(
        facts.EncounterEnds,
        this,
        broke_its_own,
        phrase="After an encounter in which its printed subroutine was broken",
    )(MoveOutside(ARCHIVES), May(JackOut(), RUNNER), Derez(THIS))
    cycle = Subroutine(May(Draw(1)), ShuffleIn(Target(1, IN_HQ)))
