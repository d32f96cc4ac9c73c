"""Kitara: Sunny Lebeau."""

from rezzed.cards.vocabulary import (
    HQ,
    IN_HQ,
    RND,
    SUCCEEDED_ON_A_CENTRAL,
    AccessMore,
    Event,
    Faction,
    Linger,
    Order,
    PlayAbility,
    Reveal,
    ShuffleIn,
    Span,
    Target,
    Trace,
    facts,
    play_only_if,
    when_you_breach,
)


class BlackHat(
    Event,
    title="Black Hat",
    faction=Faction.SUNNY_LEBEAU,
    printings=("21110",),
    influence=5,
    cost=2,
):
    dig = when_you_breach(HQ, RND)(AccessMore(2), dormant=True, order=Order.SILENT)
    crack = PlayAbility(
        Trace(4, if_unsuccessful=Linger(dig, Span.TURN)),
        says="The Corp traces at strength 4. If it fails, you access 2 extra cards in each breach "
        "of HQ or R&D this turn.",
    )


class WhiteHat(
    Event,
    title="White Hat",
    faction=Faction.SUNNY_LEBEAU,
    printings=("21048",),
    influence=5,
    cost=0,
):
    async def audit(self, event: facts.TraceDetermined) -> None:
        """All of HQ is shown, and you pick up to 2 of its cards to be shuffled into R&D."""
        await self.do(Reveal(IN_HQ))
        await self.do(ShuffleIn(Target(2, IN_HQ, up_to=True)))

    after_a_central = play_only_if(SUCCEEDED_ON_A_CENTRAL)
    probe = PlayAbility(
        Trace(3, if_unsuccessful=audit),
        says="The Corp traces at strength 3. If it fails, all of HQ is shown, and you pick up to 2 "
        "of its cards to be shuffled into R&D.",
    )
