"""Kitara: Apex."""

from rezzed.cards.vocabulary import (
    ALL,
    CORP_CARD,
    EVENT,
    FACEDOWN,
    INSTALLED,
    RUNNER_CARD,
    Clicks,
    Counter,
    Faction,
    Gain,
    Place,
    Program,
    RemoveCounters,
    Resource,
    Sub,
    Target,
    Trash,
    TurnFaceup,
    about,
    facts,
    for_each,
    one_of,
    paid,
    there_is,
    when,
    yours,
)


class Consume(
    Program,
    title="Consume",
    faction=Faction.APEX,
    printings=("21068",),
    subtypes=(Sub.VIRUS,),
    influence=5,
    cost=2,
    memory=0,
):
    feed = when(facts.Trashed, yours, about(CORP_CARD), phrase="For each Corp card that you trash")(
        Place(1, Counter.VIRUS), optional=True
    )
    digest = paid(Clicks(1), Gain(for_each(Counter.VIRUS, 2)), RemoveCounters(ALL, Counter.VIRUS))


class Assimilator(
    Resource,
    title="Assimilator",
    faction=Faction.APEX,
    printings=("21008",),
    subtypes=(Sub.VIRTUAL,),
    influence=5,
    cost=5,
):
    facedown = (FACEDOWN & INSTALLED & RUNNER_CARD).called("facedown card", "in your rig")

    @paid(Clicks(2), only_if=there_is(facedown))
    async def assimilate(self) -> None:
        """Turn a facedown card of your rig faceup, for free. An event is then trashed."""
        turned = await self.do(TurnFaceup(Target(1, self.facedown)))
        await self.do(Trash(one_of(*turned) & EVENT))
