"""Flashpoint: Criminal."""

from rezzed.cards.vocabulary import (
    APPROACHED,
    CORP,
    ENCOUNTERED,
    ICE,
    ICEBREAKER,
    IN_GRIP,
    THIS,
    Act,
    AdditionalCost,
    AddToHand,
    Boost,
    Break,
    Condition,
    Costs,
    Counter,
    Credits,
    Derez,
    Expose,
    Faction,
    Hardware,
    Install,
    JackOut,
    Load,
    May,
    MayPay,
    Memory,
    Order,
    Program,
    Purpose,
    Resource,
    RunnerIdentity,
    Server,
    Span,
    Sub,
    Take,
    Target,
    Trash,
    facts,
    has,
    interface,
    on_remembered,
    paid,
    trash_when_empty,
    when,
    when_installed,
)


class GpiNetTap(
    Hardware,
    title="GPI Net Tap",
    faction=Faction.CRIMINAL,
    printings=("11003",),
    influence=2,
    cost=3,
):
    tap = when(facts.IceApproached)(
        May(Expose(APPROACHED)),
        MayPay(Trash(THIS), JackOut()),
        says="As you approach any ice: you may expose it. Whether or not you do, you may then "
        "trash this to jack out.",
    )


class HernandoCortez(
    Resource,
    title="Hernando Cortez",
    faction=Faction.CRIMINAL,
    printings=("11004",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=1,
    cost=2,
):
    def its_subroutines(self, purpose: Purpose) -> Costs:
        return Credits(self.subroutines(purpose.card.ref if purpose.card else None))

    surcharge = AdditionalCost(
        Act.REZ,
        its_subroutines,
        of=ICE,
        while_=Condition("the Corp has 10[credit]", lambda self: self.credits_of(CORP) >= 10),
        says="A Corp with 10[credit] or more must also pay 1[credit] per subroutine to rez ice.",
    )


class Golden(
    Program,
    title="Golden",
    faction=Faction.CRIMINAL,
    printings=("11025",),
    subtypes=(Sub.ICEBREAKER, Sub.KILLER),
    influence=2,
    cost=5,
    memory=1,
    strength=1,
):
    def broke_a_sentry(self) -> bool:
        broken = self.facts(facts.FullyBroken, Span.ENCOUNTER)
        return any(
            each.breaker == self.ref and self.matches(each.card, has(Sub.SENTRY)) for each in broken
        )

    all_broken = Condition("this broke all of the encountered sentry", broke_a_sentry)

    break_sentry = interface(Credits(2), Break(2, Sub.SENTRY))
    boost = paid(Credits(2), Boost(4))
    shut_down = paid(
        (Credits(2), AddToHand(THIS)), Derez(ENCOUNTERED), only_if=all_broken, matters=all_broken
    )


class TemujinContract(
    Resource,
    title="Temüjin Contract",
    faction=Faction.CRIMINAL,
    printings=("11026",),
    subtypes=(Sub.JOB,),
    unique=True,
    influence=2,
    cost=4,
):
    target = Memory(Server)

    @when_installed
    async def sign(self, event: facts.Installed) -> None:
        """When you install this: pick a server, and put 20[credit] on this card."""
        self.target = await self.choose_server()
        await self.do(Load(20, Counter.CREDIT))

    exhausted = trash_when_empty()
    payout = when(
        facts.RunSuccessful, on_remembered(target), phrase="When a run on that server succeeds"
    )(Take(4), order=Order.SILENT)


class Khan(
    RunnerIdentity,
    title="Khan: Savvy Skiptracer",
    faction=Faction.CRIMINAL,
    printings=("11027",),
    subtypes=(Sub.NATURAL,),
    minimum_deck_size=40,
    influence_limit=12,
    link=0,
    memory_limit=4,
):
    improvise = when(facts.IcePassed, phrase="When you pass ice")(
        Install(Target(1, ICEBREAKER & IN_GRIP, up_to=True), discount=1),
        first_each=Span.TURN,
        order=Order.INTERACTIVE,
    )
