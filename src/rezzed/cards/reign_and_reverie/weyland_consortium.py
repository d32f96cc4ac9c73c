"""Reign and Reverie: Weyland Consortium."""

from rezzed.cards.vocabulary import (
    THIS,
    Condition,
    Damage,
    DamageType,
    EndTheRun,
    Faction,
    Ice,
    MoveIce,
    MoveRunner,
    Order,
    Rez,
    Sub,
    Subroutine,
    Unless,
    Where,
    facts,
    when,
)


class Formicary(
    Ice,
    title="Formicary",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("22054",),
    subtypes=(Sub.SENTRY, Sub.AP),
    influence=2,
    cost=2,
    strength=2,
):
    def can_be_rezzed(self) -> bool:
        return Rez(THIS).is_complete(self)

    @when(
        facts.ServerApproached,
        where=Where.INACTIVE_INSTALLED,
        optional=True,
        only_if=Condition("you can rez this", can_be_rezzed),
        order=Order.INTERACTIVE,
    )
    async def swarm(self, event: facts.ServerApproached) -> None:
        """When any server is approached: you may rez this, at its cost. It then becomes that
        server’s innermost ice, and the Runner goes back to encounter it."""
        if await self.do(Rez(THIS)):
            await self.do(MoveIce(THIS, event.server, innermost=True))
            await self.do(MoveRunner(THIS, to_encounter=True))

    sting = Subroutine(Unless(EndTheRun(), Damage(2, DamageType.NET)))
