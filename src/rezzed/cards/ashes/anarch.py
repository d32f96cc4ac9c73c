"""Ashes: Anarch."""

from rezzed.cards.vocabulary import (
    ACCESSED_THIS_TURN,
    HOST,
    ICE,
    Condition,
    Counter,
    Draw,
    Face,
    Faction,
    Flip,
    Gain,
    If,
    InstallOnlyOn,
    Lose,
    Modifier,
    Order,
    Place,
    Program,
    RunnerIdentity,
    Stat,
    Sub,
    Together,
    Trash,
    about,
    facts,
    for_each,
    when,
    when_your_turn_begins,
    when_your_turn_ends,
)


class Chisel(
    Program,
    title="Chisel",
    faction=Faction.ANARCH,
    printings=("26003",),
    subtypes=(Sub.VIRUS, Sub.TROJAN),
    influence=4,
    cost=2,
    memory=1,
):
    def host_is_spent(self) -> bool:
        return self.host is not None and self.stat(Stat.STRENGTH, self.host) <= 0

    on_ice = InstallOnlyOn(ICE)
    weaken = Modifier(Stat.STRENGTH, for_each(Counter.VIRUS, -1), of=HOST)
    chip = when(facts.EncounterBegins, about(HOST), phrase="When you encounter the host")(
        If(
            Condition("it has no strength left", host_is_spent),
            Trash(HOST),
            otherwise=Place(1, Counter.VIRUS),
        ),
        order=Order.INTERACTIVE,
    )


class Hoshiko(
    RunnerIdentity,
    title="Hoshiko Shiro: Untold Protagonist",
    faction=Faction.ANARCH,
    printings=("26066",),
    subtypes=(Sub.NATURAL,),
    minimum_deck_size=45,
    influence_limit=15,
    link=0,
    memory_limit=4,
):
    transform = when_your_turn_ends(If(ACCESSED_THIS_TURN, Together(Gain(2), Flip())))

    class MahouShoujo(Face, title="Hoshiko Shiro: Mahou Shoujo", subtypes=(Sub.DIGITAL,), link=1):
        upkeep = when_your_turn_begins(Together(Draw(1), Lose(1)), order=Order.INTERACTIVE)
        revert = when_your_turn_ends(
            If(
                Condition(
                    "no card was accessed this turn", lambda self: not ACCESSED_THIS_TURN(self)
                ),
                Flip(),
            )
        )
