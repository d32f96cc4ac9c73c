"""Terminal Directive: Weyland Consortium."""

from rezzed.cards.vocabulary import (
    RUNNER,
    Card,
    CorpIdentity,
    Divert,
    Faction,
    Order,
    Sub,
    Target,
    Zone,
    about,
    facts,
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
