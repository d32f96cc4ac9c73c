"""Lunar: Shaper."""

from rezzed.cards.vocabulary import (
    PROGRAM,
    RUNNER,
    CanHost,
    Draw,
    Faction,
    Gain,
    Hardware,
    Lose,
    Order,
    Program,
    RunnerIdentity,
    Stat,
    Sub,
    every_credit,
    facts,
    memory,
    when,
)


class Astrolabe(
    Hardware,
    title="Astrolabe",
    faction=Faction.SHAPER,
    printings=("06079",),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=2,
    cost=1,
):
    extra_memory = memory(1)
    chart = when(facts.ServerCreated, phrase="When a server is created")(Draw(1))


class Leprechaun(
    Program,
    title="Leprechaun",
    faction=Faction.SHAPER,
    printings=("06019",),
    subtypes=(Sub.DAEMON,),
    influence=2,
    cost=2,
    memory=1,
):
    pot = CanHost(PROGRAM, 2, saves_memory=True)


class NasirMeidan(
    RunnerIdentity,
    title="Nasir Meidan: Cyber Explorer",
    faction=Faction.SHAPER,
    printings=("06017",),
    subtypes=(Sub.CYBORG,),
    minimum_deck_size=45,
    influence_limit=15,
    link=1,
    memory_limit=4,
):
    def was_just_rezzed(self, event: facts.EncounterBegins) -> bool:
        if not event.after_approach:
            return False
        earlier = self.before(self.before(event, facts.IceApproached)[-1], facts.Rezzed)
        rezzes = self.before(event, facts.Rezzed)[len(earlier) :]
        return any(each.card == event.card for each in rezzes)

    @when(facts.EncounterBegins, was_just_rezzed, order=Order.INTERACTIVE)
    async def adapt(self, event: facts.EncounterBegins) -> None:
        """When you encounter ice that was rezzed as you approached it: your credit pool empties,
        and you then gain that ice’s rez cost."""
        await self.do(Lose(every_credit(RUNNER)))
        await self.do(Gain(self.stat(Stat.REZ_COST, event.card)))
