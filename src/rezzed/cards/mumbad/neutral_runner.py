"""Mumbad: neutral Runner cards."""

from rezzed.cards.vocabulary import (
    HARDWARE,
    IN_GRIP,
    RUNNER,
    THIS,
    CardType,
    Event,
    Faction,
    FromOutside,
    Install,
    Order,
    PlayAbility,
    Printed,
    RemoveFromGame,
    Resource,
    Sub,
    SwitchIdentity,
    Target,
    Zone,
    about,
    copy_of,
    facts,
    when,
    yours,
)


class Bazaar(
    Resource,
    title="Bazaar",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("10065",),
    subtypes=(Sub.LOCATION, Sub.RITZY),
    influence=0,
    cost=1,
):
    def from_the_grip(self, event: facts.Installed) -> bool:
        return event.origin is Zone.HAND

    def silent_without_a_copy(self, event: facts.Installed) -> Order:
        copies = self.cards(IN_GRIP & copy_of(self.printed_on(event.was)))
        return Order.INTERACTIVE if copies else Order.SECRETLY_SILENT

    @when(facts.Installed, yours, about(HARDWARE), from_the_grip, order=silent_without_a_copy)
    async def bargain(self, event: facts.Installed) -> None:
        """When you install hardware out of the grip: you may install 1 more of the same name from
        there, at its cost."""
        copies = IN_GRIP & copy_of(self.printed_on(event.was))
        await self.do(Install(Target(1, copies, up_to=True)))


class Rebirth(
    Event,
    title="Rebirth",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("10083",),
    influence=1,
    cost=0,
    deck_limit=1,
):
    @PlayAbility
    async def change(self) -> None:
        """Become a different identity of your faction. This card then leaves the game."""
        faction = self.printed_on(self.identity(RUNNER)).faction

        def is_kin(card: Printed) -> bool:
            return card.type is CardType.RUNNER_IDENTITY and card.faction is faction

        await self.do(SwitchIdentity(await self.do(FromOutside("a new identity", is_kin))))
        await self.do(RemoveFromGame(THIS))
