"""Reign and Reverie: neutral Runner cards."""

from rezzed.cards.vocabulary import (
    HOSTED,
    RUNNER,
    THIS,
    Args,
    CardType,
    Faction,
    FromOutside,
    GainAbilities,
    Host,
    Linger,
    Order,
    Printed,
    RemoveFromGame,
    Resource,
    Span,
    Sub,
    facts,
    this,
    when,
    when_installed,
)


class DjFenris(
    Resource,
    title="DJ Fenris",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("22025",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=1,
    cost=3,
    deck_limit=1,
):
    def hosted_identity(self) -> Printed | None:
        printed = [self.printed_on(card) for card in self.cards(HOSTED)]
        return next((each for each in printed if each.type is CardType.RUNNER_IDENTITY), None)

    @when(facts.Uninstalled, this, dormant=True, order=Order.SILENT)
    async def dismiss(self, event: facts.Uninstalled) -> None:
        """The identity on this is gone for good when this leaves play."""
        assert self.args.card is not None
        await self.do(RemoveFromGame(self.latest(self.args.card)))

    @when_installed
    async def invite(self, event: facts.Installed) -> None:
        """When you install this: put on it, from outside the game, a g-mod identity of a faction
        other than yours. That identity is gone for good when this leaves play."""
        own = self.printed_on(self.identity(RUNNER)).faction

        def is_a_guest(card: Printed) -> bool:
            is_identity = card.type is CardType.RUNNER_IDENTITY
            return is_identity and Sub.G_MOD in card.subtypes and card.faction is not own

        guests = await self.do(FromOutside("a g-mod identity of another faction", is_a_guest))
        for guest in await self.do(Host(guests)):
            await self.do(Linger(self.dismiss, Span.GAME, Args(card=guest), once=True))

    channel = GainAbilities(
        THIS, text_of=hosted_identity, says="This has that identity’s abilities."
    )
