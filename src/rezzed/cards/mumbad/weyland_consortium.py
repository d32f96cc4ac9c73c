"""Mumbad: Weyland Consortium."""

from rezzed.cards.vocabulary import (
    OPERATION,
    Asset,
    Clicks,
    Faction,
    Fetch,
    Operation,
    Play,
    PlayAbility,
    Search,
    Sub,
    alliance,
    by_face,
    double,
    has,
    paid,
)


class ConsultingVisit(
    Operation,
    title="Consulting Visit",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("10094",),
    subtypes=(Sub.ALLIANCE, Sub.DOUBLE),
    influence=3,
    cost=2,
):
    loyalty = alliance(Faction.WEYLAND_CONSORTIUM)
    extra_click = double()

    @PlayAbility
    async def consult(self) -> None:
        """Look through R&D for 1 operation that you can play, shuffle, and play it at its full
        cost."""
        playable = by_face(Play(()).allows, suffix="that you can play")  # CR 8.7.2b
        await self.do(Play(await self.do(Search(OPERATION & playable))))


class ExecutiveSearchFirm(
    Asset,
    title="Executive Search Firm",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("10072",),
    subtypes=(Sub.ALLIANCE, Sub.RITZY),
    influence=3,
    cost=0,
    trash_cost=3,
):
    loyalty = alliance(Faction.WEYLAND_CONSORTIUM)
    recruit = paid(Clicks(1), Fetch(has(Sub.EXECUTIVE) | has(Sub.SYSOP) | has(Sub.CHARACTER)))
