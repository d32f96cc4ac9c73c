"""Kitara: neutral Runner cards."""

from rezzed.cards.vocabulary import (
    AGENDA,
    ASSET,
    HQ,
    ICE,
    OPERATION,
    RND,
    THIS,
    UPGRADE,
    AddToScoreArea,
    Args,
    AsAgenda,
    Counter,
    Draw,
    Either,
    Faction,
    Gain,
    Linger,
    Order,
    Place,
    Program,
    Resource,
    Reveal,
    Span,
    Stat,
    Sub,
    Take,
    Trash,
    facts,
    hosting,
    in_that_run,
    was_successful,
    when,
    when_a_run_succeeds_on,
    when_your_turn_begins,
    whenever_true,
    yours,
)


class KasiString(
    Resource,
    title="Kasi String",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("21111",),
    subtypes=(Sub.VIRTUAL,),
    unique=True,
    influence=0,
    cost=1,
):
    class Pattern(AsAgenda, points=1):
        pass

    def on_a_remote(self, event: facts.RunEnds) -> bool:
        return event.server.is_remote

    @when(facts.RunEnds, was_successful, on_a_remote, first_each=Span.TURN)
    async def weave(self, event: facts.RunEnds) -> None:
        """After each turn’s first successful run on a remote: you may put 1 power counter on this,
        provided that you breached that server and the run had no steal."""
        breached = (each.server for each in in_that_run(self, event, facts.BreachBegins))
        if event.server in breached and not in_that_run(self, event, facts.Stolen):
            await self.may(Place(1, Counter.POWER))

    claim = whenever_true(hosting(4, Counter.POWER))(AddToScoreArea(THIS, Pattern))


class RngKey(
    Program,
    title="RNG Key",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("21029",),
    unique=True,
    influence=0,
    cost=0,
    memory=1,
):
    numbers = (
        (AGENDA, Stat.ADVANCEMENT_REQUIREMENT),
        (OPERATION, Stat.PLAY_COST),
        (ASSET | ICE | UPGRADE, Stat.REZ_COST),
    )

    @when(facts.Accessed, dormant=True, order=Order.FIRST)
    async def check(self, event: facts.Accessed) -> None:
        """The next card that you access is shown, and RNG Key pays if you guessed its number."""
        await self.do(Reveal(event.card))
        if any(
            self.matches(event.card, kind) and self.stat(stat, event.card) == self.args.amount
            for kind, stat in self.numbers
        ):
            await self.do(Either(Gain(3), Draw(2)))

    @when_a_run_succeeds_on(HQ, RND)(first_each=Span.TURN, optional=True, order=Order.INTERACTIVE)
    async def guess(self, event: facts.RunSuccessful) -> None:
        """On each turn’s first successful run on HQ or R&D: you may guess the rez cost, play cost
        or advancement requirement of the run’s next accessed card, which is shown. If you are
        right, take your pick of 3[credit] or drawing 2 cards."""
        number = await self.choose_number("Name a number.", 0, 99)
        self.say(f"names the number {number}")
        await self.do(Linger(self.check, Span.RUN, Args(amount=number), once=True))


class Jackpot(
    Resource,
    title="Jackpot!",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("21090",),
    influence=0,
    cost=0,
):
    save = when_your_turn_begins(Place(1, Counter.CREDIT), optional=True)

    @when(facts.EnteredScoreArea, yours, optional=True, only_if=hosting(1, Counter.CREDIT))
    async def cash_out(self, event: facts.EnteredScoreArea) -> None:
        """When a card enters your score area, stolen or not: you may take as many of this card’s
        credits as you like, and then it is trashed."""
        most = self.counters(Counter.CREDIT)
        await self.do(Take(await self.choose_number("Take how many?", 0, most, routine=most)))
        await self.do(Trash(THIS))
