"""Mumbad: Haas-Bioroid."""

from rezzed.cards.vocabulary import (
    HOSTED,
    ICE,
    INSTALLED,
    PROGRAM,
    Asset,
    Card,
    EndTheRun,
    Faction,
    GainClicks,
    Host,
    Ice,
    LoseAbilities,
    Order,
    Span,
    Sub,
    Subroutine,
    Target,
    alliance,
    facts,
    openly,
    when,
    when_rezzed,
    yours,
)


class JeevesModelBioroids(
    Asset,
    title="Jeeves Model Bioroids",
    faction=Faction.HAAS_BIOROID,
    printings=("10067",),
    subtypes=(Sub.ALLIANCE,),
    unique=True,
    influence=3,
    cost=2,
    trash_cost=5,
):
    def on_the_same_action(self, event: facts.ClicksSpent) -> list[facts.ClicksSpent]:
        earlier = self.before(event, facts.ClicksSpent)
        return [each for each in (*earlier, event) if event.on and each.on == event.on]

    def makes_three(self, event: facts.ClicksSpent) -> bool:
        total = sum(each.amount for each in self.on_the_same_action(event))
        return total - event.amount < 3 <= total

    @when(facts.ClicksSpent, yours, makes_three, first_each=Span.TURN, order=Order.SILENT)
    async def assist(self, event: facts.ClicksSpent) -> None:
        """Each turn, when 3[click] have first gone on one kind of action, with this rezzed for all
        three: you get a [click]."""
        since = self.before(self.on_the_same_action(event)[0], facts.Rezzed)
        if all(each in since for each in self.facts(facts.Rezzed) if each.card == self.ref):
            await self.do(GainClicks(1))

    loyalty = alliance(Faction.HAAS_BIOROID)


class Magnet(
    Ice,
    title="Magnet",
    faction=Faction.HAAS_BIOROID,
    printings=("10103", "31044"),
    subtypes=(Sub.CODE_GATE,),
    influence=1,
    cost=3,
    strength=3,
):
    def is_on_ice(self, card: Card) -> bool:
        return card.host is not None and self.matches(card.host, ICE)

    attract = when_rezzed(
        Host(Target(1, INSTALLED & PROGRAM & openly(is_on_ice, suffix="from other ice")))
    )
    blank = LoseAbilities(
        HOSTED & PROGRAM, cannot_gain=True, says="Programs on this have no abilities at all."
    )
    end = Subroutine(EndTheRun())
