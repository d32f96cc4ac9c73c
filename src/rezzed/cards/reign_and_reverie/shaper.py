"""Reign and Reverie: Shaper."""

from rezzed.cards.vocabulary import (
    CORP,
    ENCOUNTERED,
    HOST,
    ICE,
    IN_RND,
    INSTALLED,
    RND,
    TAGGED,
    THIS,
    AccessMore,
    Arrange,
    Boost,
    BreachServer,
    Break,
    Clicks,
    Counter,
    Credits,
    Draw,
    Event,
    Faction,
    Gain,
    Hardware,
    Host,
    Hosted,
    May,
    Order,
    Place,
    PlayAbility,
    Program,
    PsiGame,
    Resource,
    Reveal,
    RunnerIdentity,
    Span,
    Sub,
    Target,
    about,
    double,
    facts,
    has,
    in_that_run,
    interface,
    memory,
    on_server,
    paid,
    there_is,
    top_of_deck,
    trojan,
    turn_of,
    was_successful,
    when,
    when_a_run_succeeds_on,
    when_you_breach,
    while_accessing_it,
    yours,
)


class AkikoNisei(
    RunnerIdentity,
    title="Akiko Nisei: Head Case",
    faction=Faction.SHAPER,
    printings=("22015",),
    subtypes=(Sub.CLONE,),
    minimum_deck_size=45,
    influence_limit=12,
    link=1,
    memory_limit=4,
):
    foresee = when_you_breach(RND)(PsiGame(if_match=AccessMore(1)))


class Ika(
    Program,
    title="Ika",
    faction=Faction.SHAPER,
    printings=("22019",),
    subtypes=(Sub.ICEBREAKER, Sub.KILLER, Sub.TROJAN),
    influence=2,
    cost=0,
    memory=1,
    strength=2,
):
    attach = paid(
        Credits(2),
        Host(THIS, on=Target(1, INSTALLED & ICE)),
        matters=there_is(ENCOUNTERED & has(Sub.SENTRY) & ~HOST),
    )
    break_host = interface(
        Credits(1), Break(2, (HOST & has(Sub.SENTRY)).called("the host, if it is a sentry"))
    )
    boost = paid(Credits(2), Boost(3))


class Insight(
    Event,
    title="Insight",
    faction=Faction.SHAPER,
    printings=("22016",),
    subtypes=(Sub.DOUBLE,),
    influence=2,
    cost=0,
):
    extra_click = double()
    peek = PlayAbility(May(Arrange(top_of_deck(CORP, 4)), CORP), Reveal(top_of_deck(CORP, 4)))


class Kyuban(
    Program,
    title="Kyuban",
    faction=Faction.SHAPER,
    printings=("22020",),
    subtypes=(Sub.TROJAN,),
    influence=1,
    cost=0,
    memory=1,
):
    on_ice = trojan()
    payout = when(facts.IcePassed, about(HOST), phrase="When you pass the host")(
        Gain(2), order=Order.FIRST
    )


class MindsEye(
    Hardware,
    title="Mind's Eye",
    faction=Faction.SHAPER,
    printings=("22017",),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=3,
    cost=3,
):
    extra_memory = memory(1)
    power_up = when_a_run_succeeds_on(RND)(Place(1, Counter.POWER), optional=True)
    gaze = paid((Clicks(1), Hosted(Counter.POWER, 3)), BreachServer(RND, root=False))


class PsychMike(
    Resource,
    title="Psych Mike",
    faction=Faction.SHAPER,
    printings=("22021",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=4,
    cost=1,
):
    @when(facts.RunEnds, on_server(RND), was_successful, first_each=Span.TURN)
    async def debrief(self, event: facts.RunEnds) -> None:
        """After each turn’s first successful run on R&D: you may gain 1[credit] per access of a
        card in R&D (not in its root) that the run had."""
        accesses = in_that_run(self, event, facts.Accessed)
        await self.may(Gain(sum(self.matches(each.was, IN_RND) for each in accesses)))


class Mache(
    Hardware,
    title="Mâché",
    faction=Faction.SHAPER,
    printings=("22018",),
    unique=True,
    influence=3,
    cost=1,
):
    @when(facts.Trashed, yours, while_accessing_it, first_each=Span.TURN)
    async def pulp(self, event: facts.Trashed) -> None:
        """Each turn, on first trashing a card as you access it: you may give this 1 power counter
        per credit of that card’s trash cost."""
        if event.trash_cost:
            await self.may(Place(event.trash_cost, Counter.POWER))

    draw = paid(
        Hosted(Counter.POWER, 3),
        Draw(1),
        matters=TAGGED & turn_of(CORP),
    )
