"""Mumbad: Haas-Bioroid."""

from rezzed.cards.vocabulary import (
    ASSET,
    HOSTED,
    ICE,
    INSTALLED,
    PROGRAM,
    REZZED,
    UPGRADE,
    Asset,
    Card,
    EndTheRun,
    Faction,
    Gain,
    GainClicks,
    Host,
    Ice,
    LoseAbilities,
    Operation,
    Order,
    PlayAbility,
    Span,
    Stat,
    Sub,
    Subroutine,
    Target,
    Trash,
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
    def makes_three(self, event: facts.ClicksSpent) -> bool:
        earlier = self.before(event, facts.ClicksSpent)
        spent = sum(each.amount for each in earlier if each.on == event.on)
        return event.on is not None and spent < 3 <= spent + event.amount

    # It need only be active as the third click is spent (CR 9.6.5b, 9.6.6).
    assist = when(facts.ClicksSpent, yours, makes_three, first_each=Span.TURN)(
        GainClicks(1),
        order=Order.SILENT,
        says="Each turn, when 3[click] of yours have first gone on one basic action, or on one "
        "ability of one card: you get a [click].",
    )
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

    on_ice = INSTALLED & PROGRAM & openly(is_on_ice, suffix="on ice")

    @when_rezzed
    async def attract(self, event: facts.Rezzed) -> None:
        """When you rez this: pick 1 program that is installed on any ice, and move it here."""
        # One that is here already is a valid target (CR 1.15.2b), though `Host` would skip it.
        await self.do(
            Host(await self.choose(Target(1, self.on_ice), "Pick a program to move here."))
        )

    blank = LoseAbilities(
        HOSTED & PROGRAM, cannot_gain=True, says="Programs on this have no abilities at all."
    )
    end = Subroutine(EndTheRun())


class ProductRecall(
    Operation,
    title="Product Recall",
    faction=Faction.HAAS_BIOROID,
    printings=("10029",),
    subtypes=(Sub.ALLIANCE,),
    influence=2,
    cost=0,
):
    loyalty = alliance(Faction.HAAS_BIOROID)

    @PlayAbility
    async def recall(self) -> None:
        """Pick 1 rezzed asset or upgrade and trash it. That pays you what its trash cost was,
        modifiers included."""
        for card in await self.choose(Target(1, REZZED & (ASSET | UPGRADE))):
            refund = self.stat(Stat.TRASH_COST, card)  # Its modifiers end as it leaves play.
            if await self.do(Trash(card)):
                await self.do(Gain(refund))
