"""Lunar: Weyland Consortium."""

from rezzed.cards.vocabulary import (
    ALL,
    ANY_NUMBER,
    ASSET,
    AT_THIS_DOOR,
    CHOSEN,
    CORP,
    HARDWARE,
    HQ,
    ICE,
    IN_HQ,
    INSTALLED,
    PROGRAM,
    REZZED,
    THIS,
    UNREZZED,
    Act,
    AddToHand,
    Agenda,
    Args,
    Asset,
    ChangeSubtypes,
    Clicks,
    Condition,
    CorpIdentity,
    Counter,
    Credits,
    CreditSource,
    Deposit,
    Draw,
    Either,
    EndTheRun,
    Faction,
    Fetch,
    Forbid,
    Gain,
    Ice,
    Linger,
    Modifier,
    Operation,
    Order,
    Place,
    PlayAbility,
    Recurring,
    Rez,
    Span,
    Stat,
    Sub,
    Subroutine,
    Take,
    Target,
    Trash,
    Upgrade,
    at_the_door_of,
    at_this_server,
    can_be_advanced,
    current,
    double,
    facts,
    for_each,
    has,
    hosting,
    openly,
    paid,
    trace_with_a_bonus,
    when_a_run_succeeds,
    when_scored,
    when_your_turn_begins,
)


def _morph(usual: Sub, other: Sub) -> ChangeSubtypes:
    odd = Condition(
        "its advancement counters are odd in number",
        lambda self: self.counters(Counter.ADVANCEMENT) % 2 == 1,
    )
    return ChangeSubtypes(THIS, gain=[other], lose=[usual], while_=odd)


class TheRoot(
    Asset,
    title="The Root",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("06008",),
    subtypes=(Sub.BEANSTALK,),
    unique=True,
    influence=3,
    cost=6,
    trash_cost=4,
):
    budget = Recurring(3)
    spend = CreditSource(
        lambda self, purpose: purpose.act in (Act.ADVANCE, Act.INSTALL, Act.REZ),
        perishable=True,
        says="Its credits are for advancing, installing and rezzing.",
    )


class Taurus(
    Ice,
    title="Taurus",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("06009",),
    subtypes=(Sub.SENTRY, Sub.TRACER),
    influence=2,
    cost=5,
    strength=5,
):
    trace = trace_with_a_bonus(Trash(Target(1, INSTALLED & HARDWARE)))


class PaywallImplementation(
    Operation,
    title="Paywall Implementation",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("06028",),
    subtypes=(Sub.CURRENT, Sub.TRANSACTION),
    influence=2,
    cost=0,
):
    stays = current(CORP)
    toll = when_a_run_succeeds(Gain(1), order=Order.SILENT)


class SealedVault(
    Asset,
    title="Sealed Vault",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("06029",),
    subtypes=(Sub.FACILITY,),
    influence=1,
    cost=0,
    trash_cost=8,
):
    async def take_some(self) -> None:
        """Take as many of this card’s credits as you like."""
        held = self.counters(Counter.CREDIT)
        await self.do(Take(await self.choose_number("Take how many credits?", 0, held)))

    deposit = paid(Credits(1), Deposit(ALL), matters=at_the_door_of(HQ))
    withdraw = paid(Clicks(1), only_if=hosting(1, Counter.CREDIT))(take_some)
    crack = paid(Trash(THIS), matters=AT_THIS_DOOR & hosting(1, Counter.CREDIT))(take_some)


class Wendigo(
    Ice,
    title="Wendigo",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("06047",),
    subtypes=(Sub.CODE_GATE, Sub.MORPH),
    influence=2,
    cost=2,
    strength=4,
):
    frozen = Forbid(Act.USE, of=CHOSEN, dormant=True, says="That program can’t be used.")

    advanceable = can_be_advanced()
    morph = _morph(Sub.CODE_GATE, Sub.BARRIER)

    @Subroutine
    async def freeze(self) -> None:
        """Pick an installed program, which can’t be used again in this run."""
        for card in await self.choose(Target(1, INSTALLED & PROGRAM)):
            await self.do(Linger(self.frozen, Span.RUN, Args(card=card)))
            self.say("chooses ", card)


class CrisiumGrid(
    Upgrade,
    title="Crisium Grid",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("06048", "25139", "31079"),
    subtypes=(Sub.REGION,),
    influence=1,
    cost=3,
    trash_cost=5,
):
    deny = Forbid(
        Act.SUCCEED,
        at_this_server,
        says="A run that reaches this server is neither successful nor unsuccessful, but breaches.",
    )


class BlueSun(
    CorpIdentity,
    title="Blue Sun: Powering the Future",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("06068", "25123"),
    subtypes=(Sub.CORP,),
    minimum_deck_size=45,
    influence_limit=15,
):
    @when_your_turn_begins(order=Order.DISRUPTIVE)
    async def recall(self, event: facts.TurnBegins) -> None:
        """When your turn begins: you may take 1 rezzed card back into HQ, gaining its rez cost."""
        prompt = "You may take a rezzed card back into HQ, and gain its rez cost."
        for card in await self.choose(Target(1, REZZED, up_to=True), prompt):
            await self.do(AddToHand(card), Gain(self.stat(Stat.REZ_COST, card)))


class Changeling(
    Ice,
    title="Changeling",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("06069",),
    subtypes=(Sub.BARRIER, Sub.MORPH),
    influence=2,
    cost=5,
    strength=4,
):
    advanceable = can_be_advanced()
    morph = _morph(Sub.BARRIER, Sub.SENTRY)
    end = Subroutine(EndTheRun())


class Reuse(
    Operation,
    title="Reuse",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("06070",),
    subtypes=(Sub.DOUBLE,),
    influence=1,
    cost=0,
):
    extra_click = double()

    @PlayAbility
    async def recycle(self) -> None:
        """Trash as many HQ cards as you like, for 2[credit] each."""
        trashed = await self.do(Trash(Target(ANY_NUMBER, IN_HQ)))
        await self.do(Gain(2 * len(trashed)))


class SuperiorCyberwalls(
    Agenda,
    title="Superior Cyberwalls",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("06087",),
    subtypes=(Sub.SECURITY,),
    advancement=3,
    points=1,
):
    stronger = Modifier(Stat.STRENGTH, 1, of=has(Sub.BARRIER) & ICE)
    gain = when_scored(Gain(for_each(REZZED & has(Sub.BARRIER) & ICE)))


class ExecutiveBootCamp(
    Asset,
    title="Executive Boot Camp",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("06088", "29015"),
    influence=1,
    cost=0,
    trash_cost=3,
):
    drill = when_your_turn_begins(
        Rez(Target(1, UNREZZED, up_to=True), discount=1), order=Order.INTERACTIVE
    )
    recruit = paid((Credits(1), Trash(THIS)), Fetch(ASSET), matters=AT_THIS_DOOR)


class Lycan(
    Ice,
    title="Lycan",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("06089",),
    subtypes=(Sub.SENTRY, Sub.DESTROYER, Sub.MORPH),
    influence=2,
    cost=6,
    strength=3,
):
    advanceable = can_be_advanced()
    morph = _morph(Sub.SENTRY, Sub.CODE_GATE)
    trash = Subroutine(Trash(Target(1, INSTALLED & PROGRAM)))


class Helium3Deposit(
    Agenda,
    title="Helium-3 Deposit",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("06101",),
    advancement=4,
    points=2,
):
    # No zone is named, so it can’t be a scored agenda (CR 1.15.2c).
    powered = INSTALLED & openly(
        lambda self, card: self.counters(Counter.POWER, card.ref) > 0, suffix="with a power counter"
    )

    @when_scored
    async def fuel(self, event: facts.Scored) -> None:
        """When you score this: an installed card that has a power counter may get 1 or 2 more."""
        for card in await self.choose(Target(1, self.powered, up_to=True)):
            amount = await self.choose_number("Place how many power counters?", 1, 2)
            await self.do(Place(amount, Counter.POWER, card))


class ErrandBoy(
    Ice,
    title="Errand Boy",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("06102",),
    subtypes=(Sub.SENTRY,),
    influence=1,
    cost=4,
    strength=1,
):
    errand_1 = Subroutine(Either(Gain(1), Draw(1)))
    errand_2 = Subroutine(Either(Gain(1), Draw(1)))
    errand_3 = Subroutine(Either(Gain(1), Draw(1)))
