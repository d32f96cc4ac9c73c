"""Reign and Reverie: Criminal."""

from rezzed.cards.vocabulary import (
    CORP,
    HQ,
    IN_GRIP,
    IN_STACK,
    INSTALLED,
    RUNNER,
    THIS,
    Act,
    AddToDeck,
    Boost,
    Break,
    Counter,
    Credits,
    CreditSource,
    Draw,
    Event,
    Faction,
    Gain,
    Hardware,
    Install,
    Load,
    Look,
    Order,
    Place,
    PlayAbility,
    Program,
    Resource,
    Run,
    RunnerIdentity,
    Span,
    Sub,
    Tag,
    Take,
    Target,
    Together,
    Trash,
    facts,
    if_successful,
    interface,
    memory,
    of_some_amount,
    only,
    paid,
    to,
    top_of_deck,
    trash_when_empty,
    when,
    when_a_run_succeeds,
    when_a_run_succeeds_on_a_central,
    when_an_encounter_that_used_this_ends,
    when_installed,
    yours,
)


class Bankroll(
    Program,
    title="Bankroll",
    faction=Faction.CRIMINAL,
    printings=("22011",),
    influence=2,
    cost=1,
    memory=1,
):
    save = when_a_run_succeeds(Place(1, Counter.CREDIT), optional=True)
    cash_out = paid(Trash(THIS), Take())


class HotPursuit(
    Event,
    title="Hot Pursuit",
    faction=Faction.CRIMINAL,
    printings=("22009",),
    subtypes=(Sub.RUN,),
    influence=2,
    cost=2,
):
    payout = if_successful(Together(Gain(9), Tag(1)))
    run = PlayAbility(Run(only(HQ), if_successful=payout))


class LizaTalkingThunder(
    RunnerIdentity,
    title="Liza Talking Thunder: Prominent Legislator",
    faction=Faction.CRIMINAL,
    printings=("22008",),
    subtypes=(Sub.G_MOD,),
    minimum_deck_size=50,
    influence_limit=15,
    link=0,
    memory_limit=4,
):
    speak_out = when_a_run_succeeds_on_a_central(Together(Draw(2), Tag(1)), first_each=Span.TURN)


class MissBones(
    Resource,
    title="Miss Bones",
    faction=Faction.CRIMINAL,
    printings=("22014",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=2,
    cost=2,
):
    load = when_installed(Load(12, Counter.CREDIT), order=Order.SILENT)
    exhausted = trash_when_empty()
    spend = CreditSource(
        to(Act.TRASH, INSTALLED), says="Its credits can pay only to trash installed cards."
    )


class Paragon(
    Hardware,
    title="Paragon",
    faction=Faction.CRIMINAL,
    printings=("22010", "25032"),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=2,
    cost=3,
):
    extra_memory = memory(1)

    @when_a_run_succeeds(first_each=Span.TURN, optional=True, order=Order.INTERACTIVE)
    async def preview(self, event: facts.RunSuccessful) -> None:
        """On each turn’s first successful run: you may take 1[credit] and see the stack’s top card,
        which you may then send to the bottom."""
        await self.do(Gain(1), Look(top_of_deck(RUNNER, 1)))
        seen = (top_of_deck(RUNNER, 1) & IN_STACK).called("card", "that you saw")
        await self.do(AddToDeck(Target(1, seen, up_to=True), top=False))


class Tycoon(
    Program,
    title="Tycoon",
    faction=Faction.CRIMINAL,
    printings=("22012",),
    subtypes=(Sub.ICEBREAKER, Sub.FRACTER),
    influence=2,
    cost=1,
    memory=1,
    strength=1,
):
    break_barrier = interface(Credits(1), Break(2, Sub.BARRIER))
    boost = paid(Credits(2), Boost(3))
    kickback = when_an_encounter_that_used_this_ends(Gain(2, CORP))


class ThunderArtGallery(
    Resource,
    title="Thunder Art Gallery",
    faction=Faction.CRIMINAL,
    printings=("22013",),
    subtypes=(Sub.LOCATION, Sub.RITZY),
    unique=True,
    influence=2,
    cost=3,
):
    shed = when(facts.TagsRemoved, yours).or_when(
        when(facts.TagsPrevented, yours, of_some_amount), "When you remove or prevent a tag"
    )

    deal = shed(
        Install(Target(1, IN_GRIP, up_to=True), discount=1),
        first_each=Span.TURN,
        order=Order.INTERACTIVE,
    )
