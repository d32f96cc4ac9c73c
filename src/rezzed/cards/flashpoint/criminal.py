"""Flashpoint: Criminal."""

from rezzed.cards.vocabulary import (
    Counter,
    Faction,
    Load,
    Memory,
    Order,
    Resource,
    Server,
    Sub,
    Take,
    facts,
    on_remembered,
    trash_when_empty,
    when,
    when_installed,
)


class TemujinContract(
    Resource,
    title="Temüjin Contract",
    faction=Faction.CRIMINAL,
    printings=("11026",),
    subtypes=(Sub.JOB,),
    unique=True,
    influence=2,
    cost=4,
):
    target = Memory(Server)

    @when_installed
    async def sign(self, event: facts.Installed) -> None:
        """When you install this: pick a server, and put 20[credit] on this card."""
        self.target = await self.choose_server()
        await self.do(Load(20, Counter.CREDIT))

    exhausted = trash_when_empty()
    payout = when(
        facts.RunSuccessful, on_remembered(target), phrase="When a run on that server succeeds"
    )(Take(4), order=Order.SILENT)
