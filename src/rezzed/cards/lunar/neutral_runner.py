"""Lunar: neutral Runner cards."""

from rezzed.cards.vocabulary import (
    ARCHIVES,
    BEFORE_A_SCORE,
    BEFORE_YOUR_TURN,
    CORP,
    FACEDOWN,
    HQ,
    IN_ARCHIVES,
    IN_HQ,
    IN_RND,
    IN_STACK,
    RND,
    RUNNER,
    TAGGED,
    THIS,
    AddToDeck,
    BreachServer,
    Condition,
    Conditional,
    Counter,
    Discard,
    Draw,
    Faction,
    Hosted,
    Ignoring,
    Install,
    Load,
    Modifier,
    Order,
    RemoveCounters,
    Replacement,
    Resource,
    Reveal,
    Server,
    Stat,
    Sub,
    Target,
    Together,
    Trash,
    Where,
    credits_for_runs,
    facts,
    instead_of_breach,
    later_this_run,
    paid,
    there_is,
    top_of_deck,
    trash_when_empty,
    turn_of,
    when_a_run_succeeds_on,
    when_installed,
    when_your_turn_begins,
    whenever_true,
)


def _install_in_place_of_the_breach() -> Replacement:
    return instead_of_breach(
        Install(THIS, ignoring=Ignoring.ALL_COSTS),
        optional=True,
        only_if=there_is(THIS),
        says="You may install this for free, in place of the breach.",
    )


def _offer_from_the_grip(replacement: Replacement, server: Server) -> Conditional:
    """It is optional so that a secret order answers for it, and the grip stays hidden."""
    return when_a_run_succeeds_on(server)(
        later_this_run(replacement),
        where=Where.HAND,
        optional=True,
        order=Order.SILENT,
        says=f"In the grip, when a run on {server.name} succeeds: you may install this for free, "
        "in place of the breach. That is offered only while this card’s secret order is on.",
    )


class EdenShard(
    Resource,
    title="Eden Shard",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("06020",),
    subtypes=(Sub.VIRTUAL, Sub.SOURCE),
    unique=True,
    influence=1,
    deck_limit=1,
    cost=7,
):
    slip_in = _install_in_place_of_the_breach()
    offer = _offer_from_the_grip(slip_in, RND)
    shatter = paid(
        Trash(THIS),
        Draw(2, CORP),
        matters=Condition("R&D has under 2 cards", lambda self: len(self.cards(IN_RND)) < 2),
    )


class GhostRunner(
    Resource,
    title="Ghost Runner",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("06040",),
    subtypes=(Sub.STEALTH, Sub.VIRTUAL),
    influence=0,
    cost=1,
):
    load = when_installed(Load(3, Counter.CREDIT))
    exhausted = trash_when_empty()
    spend = credits_for_runs()


class HadesShard(
    Resource,
    title="Hades Shard",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("06059",),
    subtypes=(Sub.VIRTUAL, Sub.SOURCE),
    unique=True,
    influence=1,
    deck_limit=1,
    cost=7,
):
    slip_in = _install_in_place_of_the_breach()
    offer = _offer_from_the_grip(slip_in, ARCHIVES)
    shatter = paid(
        Trash(THIS),
        BreachServer(ARCHIVES, root=False),
        matters=BEFORE_A_SCORE & there_is(IN_ARCHIVES & FACEDOWN),
    )


class RachelBeckman(
    Resource,
    title="Rachel Beckman",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("06060",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=1,
    cost=8,
):
    extra_click = Modifier(Stat.ALLOTTED_CLICKS, 1)
    flee = whenever_true(TAGGED)(Trash(THIS), order=Order.SILENT)


class AngelArena(
    Resource,
    title="Angel Arena",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("06080",),
    subtypes=(Sub.LOCATION,),
    unique=True,
    influence=0,
    cost="X",
):
    @when_installed(order=Order.SILENT)
    async def book(self, event: facts.Installed) -> None:
        """When you install this: it gets X power counters, and is trashed if X is 0."""
        await self.do(Load(event.x, Counter.POWER) if event.x else Trash(THIS))

    exhausted = trash_when_empty()

    @paid(Hosted(Counter.POWER), matters=BEFORE_YOUR_TURN & there_is(IN_STACK))
    async def scout(self) -> None:
        """Show the stack’s top card. You may send it to the bottom."""
        for card in await self.do(Reveal(top_of_deck(RUNNER, 1))):
            prompt = f"Send {self.printed_on(card).title} to the bottom of the stack?"
            await self.may(AddToDeck(card, top=False), prompt)


class UtopiaShard(
    Resource,
    title="Utopia Shard",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("06100",),
    subtypes=(Sub.VIRTUAL, Sub.SOURCE),
    unique=True,
    influence=1,
    deck_limit=1,
    cost=7,
):
    slip_in = _install_in_place_of_the_breach()
    offer = _offer_from_the_grip(slip_in, HQ)
    shatter = paid(
        Trash(THIS),
        Discard(Target(2, IN_HQ, at_random=True), CORP),
        matters=there_is(IN_HQ) & TAGGED & turn_of(CORP),
    )


class EarthriseHotel(
    Resource,
    title="Earthrise Hotel",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("06120", "25063", "31039"),
    subtypes=(Sub.LOCATION, Sub.RITZY),
    unique=True,
    influence=0,
    cost=4,
):
    load = when_installed(Load(3, Counter.POWER), order=Order.SILENT)
    exhausted = trash_when_empty()
    stay = when_your_turn_begins(Together(RemoveCounters(1, Counter.POWER), Draw(2)))
