"""Terminal Directive: Weyland Consortium."""

from rezzed.cards.vocabulary import (
    INSTALLED,
    PROGRAM,
    RESOURCE,
    RUNNER,
    Card,
    CorpIdentity,
    Counter,
    Divert,
    Faction,
    Ice,
    If,
    Modifier,
    Order,
    Stat,
    Sub,
    Subroutine,
    Tag,
    Target,
    Trash,
    Zone,
    about,
    can_be_advanced,
    facts,
    for_each,
    hosting,
    openly,
    when,
)


class Skorpios(
    CorpIdentity,
    title="Skorpios Defense Systems: Persuasive Power",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("13041",),
    subtypes=(Sub.SUBSIDIARY,),
    minimum_deck_size=40,
    influence_limit=15,
):
    def is_fair_game(self, card: Card) -> bool:
        is_used = any(each.cause == self.ref for each in self.facts(facts.Diverted))
        return card.owner is RUNNER and not is_used

    prey = openly(is_fair_game, adjective="Runner")

    erase = when(facts.WouldTrash, about(prey), order=Order.SILENT)(
        Divert(Target(1, prey, up_to=True), Zone.REMOVED),
        says="Once per turn, as Runner cards are trashed from anywhere: you may see them, and have "
        "one leave the game and not reach the heap.",
    )


class Colossus(
    Ice,
    title="Colossus",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("13048", "26124"),
    subtypes=(Sub.SENTRY, Sub.DESTROYER),
    influence=2,
    cost=6,
    strength=4,
):
    advanceable = can_be_advanced()
    stronger = Modifier(Stat.STRENGTH, for_each(Counter.ADVANCEMENT))
    tag = Subroutine(
        If(hosting(3, Counter.ADVANCEMENT), Tag(2), Tag(1)),
        says="Tag the Runner once, or twice if this has at least 3 advancement counters.",
    )

    @Subroutine
    async def crush(self) -> None:
        """Trash an installed program. If this has at least 3 advancement counters, an installed
        resource goes with it."""
        doomed = await self.choose(Target(1, INSTALLED & PROGRAM), "choose a program to trash")
        if self.counters(Counter.ADVANCEMENT) >= 3:
            doomed += await self.choose(
                Target(1, INSTALLED & RESOURCE), "choose a resource to trash"
            )
        await self.do(Trash(doomed))  # Both at once (CR 9.12.2a).
