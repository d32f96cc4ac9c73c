"""Flashpoint: neutral Runner cards."""

from rezzed.cards.vocabulary import (
    CHOSEN,
    ICE,
    ICEBREAKER,
    INSTALLED,
    UNREZZED,
    Args,
    Draw,
    Event,
    Expose,
    Faction,
    Gain,
    InOrder,
    Modes,
    Modifier,
    PlayAbility,
    RemoveTags,
    Run,
    Saying,
    Stat,
    Sub,
    Target,
)


class DeucesWild(
    Event,
    title="Deuces Wild",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("11008",),
    influence=1,
    cost=2,
):
    deal = PlayAbility(
        Modes(
            2,
            Gain(3),
            Draw(2),
            RemoveTags(1),
            Saying(
                "expose 1 piece of ice, and run any server",
                InOrder(Expose(Target(1, UNREZZED & ICE)), Run()),
            ),
        )
    )


class InjectionAttack(
    Event,
    title="Injection Attack",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("11009",),
    subtypes=(Sub.RUN,),
    influence=0,
    cost=1,
):
    stronger = Modifier(Stat.STRENGTH, 2, of=CHOSEN, dormant=True)

    @PlayAbility
    async def inject(self) -> None:
        """Pick an installed icebreaker, and run any server. It has +2 strength in that run."""
        breaker = next(iter(await self.choose(Target(1, INSTALLED & ICEBREAKER))), None)
        if breaker is not None:
            self.say("chooses ", breaker)
        await self.do(Run(during=[self.stronger], args=Args(card=breaker)))
