"""Kitara: Adam."""

from rezzed.cards.vocabulary import (
    ANY_NUMBER,
    HARDWARE,
    IN_GRIP,
    PROGRAM,
    THIS,
    Bypass,
    Event,
    Faction,
    LoseClicks,
    PlayAbility,
    Resource,
    Sub,
    Target,
    Trash,
    Varying,
    double,
    encountering,
    paid,
    search_and_install,
)


class EmergentCreativity(
    Event,
    title="Emergent Creativity",
    faction=Faction.ADAM,
    printings=("21028",),
    subtypes=(Sub.DOUBLE,),
    influence=5,
    cost=2,
):
    extra_click = double()

    @PlayAbility
    async def invent(self) -> None:
        """Trash as many programs and hardware from the grip as you like. Then find a program or
        hardware in the stack, shuffle, and install it, less the sum of their install costs."""
        kinds = PROGRAM | HARDWARE
        trashed = await self.do(Trash(Target(ANY_NUMBER, kinds & IN_GRIP)))
        discount = sum(self.printed_cost(card) for card in trashed)
        await search_and_install(self, kinds, discount=discount)


class LogicBomb(
    Resource,
    title="Logic Bomb",
    faction=Faction.ADAM,
    printings=("21089",),
    subtypes=(Sub.VIRTUAL,),
    influence=5,
    cost=0,
):
    detonate = paid(
        Trash(THIS),
        Bypass(),
        LoseClicks(Varying(lambda self: self.runner.clicks, lambda unit: "every [click]")),
        only_if=encountering(),  # CR 9.5.6c
    )
