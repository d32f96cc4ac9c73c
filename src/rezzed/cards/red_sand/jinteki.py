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

    @when(facts.EncounterEnds, this, broke_its_own)
    async def deflect(self, event: facts.EncounterEnds) -> None:
        """If its printed subroutine is broken, the Runner doesn’t pass it after the encounter,
        but moves to the outside of Archives and can jack out. This is then derezzed."""
        if not event.forced:  # There would have been no pass to replace (CR 6.5.9a).
            await self.do(MoveOutside(ARCHIVES))
        await self.do(May(JackOut(), RUNNER))
        await self.do(Derez(THIS))

    cycle = Subroutine(May(Draw(1)), ShuffleIn(Target(1, IN_HQ)))
