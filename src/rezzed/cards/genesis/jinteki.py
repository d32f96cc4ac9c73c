"""Genesis: Jinteki."""

from rezzed.cards.vocabulary import INSTALLED, THIS, Faction, Ice, MoveIce, PsiGame, Sub, Subroutine


class Bullfrog(
    Ice,
    title="Bullfrog",
    faction=Faction.JINTEKI,
    printings=("02073",),
    subtypes=(Sub.CODE_GATE, Sub.DEFLECTOR, Sub.PSI),
    influence=2,
    cost=3,
    strength=4,
):
    @Subroutine
    async def leap(self) -> None:
        """Psi game (each player pays a hidden bid of 0 to 2[credit]). On unequal bids, this becomes
        the outermost ice of a different server that you pick, and the run goes on from there."""
        if await self.do(PsiGame()) and self.cards(THIS & INSTALLED):
            server = await self.choose_server([s for s in self.servers if s != self.server])
            await self.do(MoveIce(THIS, server))
