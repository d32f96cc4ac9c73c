"""Spin: neutral Corp cards."""

from rezzed.cards.vocabulary import (
    IN_ARCHIVES,
    IN_HQ,
    RUNNER,
    THIS,
    AddToHand,
    Condition,
    Faction,
    Gain,
    GainClicks,
    Ignoring,
    Install,
    Operation,
    Order,
    PlayAbility,
    Reveal,
    Span,
    Sub,
    Target,
    Where,
    about,
    double,
    facts,
    named,
    when,
    when_your_turn_begins,
)


class Interns(
    Operation,
    title="Interns",
    faction=Faction.NEUTRAL_CORP,
    printings=("04060",),
    subtypes=(Sub.DOUBLE,),
    influence=0,
    cost=0,
):
    extra_click = double()
    install = PlayAbility(Install(Target(1, IN_HQ | IN_ARCHIVES), ignoring=Ignoring.INHERENT_COST))


class SubliminalMessaging(
    Operation,
    title="Subliminal Messaging",
    faction=Faction.NEUTRAL_CORP,
    printings=("04100", "29018", "31082"),
    subtypes=(Sub.GRAY_OPS,),
    influence=0,
    cost=0,
):
    def runner_kept_still(self) -> bool:
        return not self.last_turn(RUNNER, facts.RunBegins)

    gain = PlayAbility(Gain(1))
    refund = when(facts.Played, about(named("Subliminal Messaging")), first_each=Span.TURN)(
        GainClicks(1),
        order=Order.SILENT,
        says="The first of these that you play in a turn also gives you a [click].",
    )

    @when_your_turn_begins(
        where=Where.DISCARD,
        provided=Condition("the Runner made no run last turn", runner_kept_still),
        optional=True,
        assumed=True,
    )
    async def come_back(self, event: facts.TurnBegins) -> None:
        """As your turn begins after a Runner turn with no run: you may show this in Archives and
        take it into HQ."""
        await self.do(Reveal(THIS), AddToHand(THIS))
