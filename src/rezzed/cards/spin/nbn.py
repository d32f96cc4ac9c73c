"""Spin: NBN."""

from rezzed.cards.vocabulary import (
    EVENT,
    IN_ARCHIVES,
    IN_GRIP,
    RECYCLING_MATTERS,
    RESOURCE,
    THIS,
    Asset,
    Clicks,
    Draw,
    Faction,
    Operation,
    PlayAbility,
    RemoveFromGame,
    Reveal,
    ShuffleIn,
    Sub,
    TakeBadPublicity,
    Target,
    Trace,
    Trash,
    double,
    facts,
    one_of,
    paid,
)


class InvasionOfPrivacy(
    Operation,
    title="Invasion of Privacy",
    faction=Faction.NBN,
    printings=("04016",),
    subtypes=(Sub.DOUBLE, Sub.GRAY_OPS, Sub.LIABILITY),
    influence=3,
    cost=2,
):
    async def pry(self, event: facts.TraceDetermined) -> None:
        """The grip is shown, and you may trash up to as many resources and events
        in it as you won by."""
        shown = await self.do(Reveal(IN_GRIP))
        loot = (RESOURCE | EVENT) & one_of(*shown)
        await self.do(Trash(Target(event.strength - event.link, loot, up_to=True)))

    extra_click = double()
    trace = PlayAbility(Trace(2, pry, if_unsuccessful=TakeBadPublicity(1)))


class JacksonHoward(
    Asset,
    title="Jackson Howard",
    faction=Faction.NBN,
    printings=("04015",),
    subtypes=(Sub.EXECUTIVE,),
    unique=True,
    influence=1,
    cost=0,
    trash_cost=3,
):
    draw = paid(Clicks(1), Draw(2))
    recycle = paid(
        RemoveFromGame(THIS),
        ShuffleIn(Target(3, IN_ARCHIVES, up_to=True)),
        matters=RECYCLING_MATTERS,
    )
