"""Borealis: Shaper."""

from rezzed.cards.vocabulary import (
    ALL_CENTRALS_THIS_TURN,
    CORP,
    INSTALLED,
    RND,
    RUNNER_CARD,
    AccessCard,
    Charge,
    Clicks,
    Event,
    Faction,
    PlayAbility,
    RunnerIdentity,
    SetAside,
    ShuffleIn,
    Span,
    Sub,
    Target,
    facts,
    on_server,
    one_of,
    play_only_if,
    top_of_deck,
    when,
)


class Padma(
    RunnerIdentity,
    title="Captain Padma Isbister: Intrepid Explorer",
    faction=Faction.SHAPER,
    printings=("33021",),
    subtypes=(Sub.CYBORG,),
    minimum_deck_size=45,
    influence_limit=15,
    link=0,
    memory_limit=4,
):
    recharge = when(facts.RunBegins, on_server(RND), phrase="When a run on R&D begins")(
        Charge(Target(1, INSTALLED & RUNNER_CARD, up_to=True)), first_each=Span.TURN
    )


class DeepDive(
    Event,
    title="Deep Dive",
    faction=Faction.SHAPER,
    printings=("32003", "33022"),
    influence=5,
    cost=2,
):
    after_three_runs = play_only_if(ALL_CENTRALS_THIS_TURN)

    @PlayAbility
    async def dive(self) -> None:
        """R&D’s top 8 cards are laid out faceup. Access 1, and a different one if you then spend
        [click]. Those that are left are shuffled back in."""
        laid_out = await self.do(SetAside(top_of_deck(CORP, 8)), by=CORP)
        first = await self.do(AccessCard(Target(1, one_of(*laid_out))))
        others = one_of(*(card for card in laid_out if card not in first))
        if self.cards(others) and await self.may_pay(Clicks(1), "Access a second card?"):
            await self.do(AccessCard(Target(1, others)))
        await self.do(ShuffleIn(laid_out), by=CORP)
