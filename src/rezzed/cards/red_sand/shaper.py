"""Red Sand: Shaper."""

from rezzed.cards.vocabulary import (
    ICE,
    INSTALLED,
    Boost,
    Break,
    Credits,
    Faction,
    Program,
    Span,
    Sub,
    SwapIce,
    Target,
    facts,
    interface,
    one_of,
    paid,
    when,
)


class Inversificator(
    Program,
    title="Inversificator",
    faction=Faction.SHAPER,
    printings=("12048",),
    subtypes=(Sub.ICEBREAKER, Sub.DECODER),
    influence=3,
    cost=6,
    memory=1,
    strength=2,
):
    def after_breaking_it_alone(self, event: facts.IcePassed) -> bool:
        return any(
            each.encounter == event.after_encounter
            and (each.card, each.breaker) == (event.card, self.ref)
            for each in self.facts(facts.FullyBroken)
        )

    @when(facts.IcePassed, after_breaking_it_alone, first_each=Span.TURN)
    async def invert(self, event: facts.IcePassed) -> None:
        """Each turn, on first passing ice whose every subroutine this just broke: you may have that
        ice trade places with any other."""
        others = (INSTALLED & ICE & ~one_of(event.card)).called("ice", "to swap it with")
        for other in await self.choose(Target(1, others, up_to=True)):
            await self.do(SwapIce([event.card, other]))

    break_code_gate = interface(Credits(1), Break(1, Sub.CODE_GATE))
    boost = paid(Credits(1), Boost(1))
