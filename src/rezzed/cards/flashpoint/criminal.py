"""Flashpoint: Criminal."""

from rezzed.cards.vocabulary import (
    APPROACHED,
    CORP,
    ENCOUNTERED,
    HQ,
    ICE,
    ICEBREAKER,
    IN_GRIP,
    INSTALLED,
    RESOURCE,
    SUCCEEDED_ON_A_CENTRAL,
    TAGGED,
    THIS,
    TURN_IS_ENDING,
    AccessMore,
    Act,
    AdditionalCost,
    AddToHand,
    BecomeCounter,
    Boost,
    Break,
    Clicks,
    Condition,
    ConditionCounter,
    Costs,
    Counter,
    Credits,
    Derez,
    Draw,
    Event,
    Expose,
    Faction,
    Gain,
    Hardware,
    Hosted,
    Install,
    JackOut,
    Load,
    May,
    MayPay,
    Memory,
    Order,
    Paid,
    Place,
    PlayAbility,
    Prevent,
    Program,
    Purpose,
    RemoveTags,
    Resource,
    Run,
    RunnerIdentity,
    Server,
    Servers,
    ShuffleIn,
    Span,
    Sub,
    Take,
    Target,
    Text,
    Together,
    Trash,
    X,
    facts,
    has,
    has_credits,
    install_only_if,
    interface,
    memory,
    on_remembered,
    paid,
    per,
    trash_when_empty,
    turn_of,
    when,
    when_any_agenda_is_scored_or_stolen,
    when_installed,
    when_purged,
    when_you_breach,
    when_your_turn_begins,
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
        while_=has_credits(CORP, 10),
        says="A Corp with 10[credit] or more must also pay 1[credit] per subroutine to rez ice.",
    )


def _shut_down(kind: Sub) -> Paid:
    def broke_it_alone(self: Text) -> bool:
        broken = self.facts(facts.FullyBroken, Span.ENCOUNTER)
        return any(
            each.breaker == self.ref and self.matches(each.card, has(kind)) for each in broken
        )

    all_broken = Condition(f"this broke all of the encountered {kind.word}", broke_it_alone)
    return paid(
        (Credits(2), AddToHand(THIS)), Derez(ENCOUNTERED), only_if=all_broken, matters=all_broken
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
    break_sentry = interface(Credits(2), Break(2, Sub.SENTRY))
    boost = paid(Credits(2), Boost(4))
    shut_down = _shut_down(Sub.SENTRY)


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


class AaronMarron(
    Resource,
    title="Aaron Marrón",
    faction=Faction.CRIMINAL,
    printings=("11106",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=2,
    cost=2,
):
    power_up = when_any_agenda_is_scored_or_stolen(Place(2, Counter.POWER), order=Order.SILENT)
    clean_up = paid(
        Hosted(Counter.POWER),
        Together(RemoveTags(1), Draw(1)),
        matters=TAGGED & (TURN_IS_ENDING | turn_of(CORP)),
    )


class BlockadeRunner(
    Resource,
    title="Blockade Runner",
    faction=Faction.CRIMINAL,
    printings=("11065",),
    subtypes=(Sub.CONNECTION,),
    influence=1,
    cost=1,
):
    smuggle = paid(Clicks(2), Draw(3), ShuffleIn(Target(1, IN_GRIP)))


class OnTheLam(
    Event,
    title="On the Lam",
    faction=Faction.CRIMINAL,
    printings=("11082",),
    subtypes=(Sub.CONDITION,),
    influence=2,
    cost=3,
):
    class Hideout(ConditionCounter):
        dodge = paid(Trash(THIS), Prevent(3, "tag", up_to=True), interrupts=(facts.WouldTag,))
        shield = paid(
            Trash(THIS), Prevent(3, "damage", up_to=True), interrupts=(facts.WouldDamage,)
        )

    attach = PlayAbility(BecomeCounter(Hideout, Target(1, INSTALLED & RESOURCE)))


class Peregrine(
    Program,
    title="Peregrine",
    faction=Faction.CRIMINAL,
    printings=("11044",),
    subtypes=(Sub.ICEBREAKER, Sub.DECODER),
    influence=2,
    cost=5,
    memory=1,
    strength=2,
):
    break_code_gate = interface(Credits(1), Break(1, Sub.CODE_GATE))
    boost = paid(Credits(3), Boost(3))
    shut_down = _shut_down(Sub.CODE_GATE)


class ReconDrone(
    Hardware,
    title="Recon Drone",
    faction=Faction.CRIMINAL,
    printings=("11103",),
    influence=3,
    cost=1,
):
    def from_the_accessed_card(self, event: facts.WouldDamage) -> bool:
        return self.accessed is not None and event.cause == self.accessed

    shield = paid(
        (Credits(X), Trash(THIS)),
        Prevent(X, "damage from the accessed card"),
        interrupts=(facts.WouldDamage, from_the_accessed_card),
    )


class Saker(
    Program,
    title="Saker",
    faction=Faction.CRIMINAL,
    printings=("11064",),
    subtypes=(Sub.ICEBREAKER, Sub.FRACTER),
    influence=2,
    cost=4,
    memory=1,
    strength=1,
):
    break_barrier = interface(Credits(1), Break(1, Sub.BARRIER))
    boost = paid(Credits(2), Boost(2))
    shut_down = _shut_down(Sub.BARRIER)


class Tapwrm(
    Program,
    title="Tapwrm",
    faction=Faction.CRIMINAL,
    printings=("11104",),
    subtypes=(Sub.VIRUS,),
    influence=2,
    cost=0,
    memory=1,
):
    after_a_central = install_only_if(SUCCEEDED_ON_A_CENTRAL)
    leech = when_your_turn_begins(
        Gain(per("full 5[credit] that the Corp has", lambda self: self.credits_of(CORP) // 5))
    )
    wither = when_purged(Trash(THIS), order=Order.SILENT)


class TheGauntlet(
    Hardware,
    title="The Gauntlet",
    faction=Faction.CRIMINAL,
    printings=("11063",),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=1,
    cost=5,
):
    def broken_ice(self) -> int:
        broken = {each.card for each in self.facts(facts.FullyBroken, Span.RUN)}
        return len(broken.intersection(self.ice_protecting(HQ)))

    extra_memory = memory(2)
    dig = when_you_breach(HQ)(
        AccessMore(per("ice still protecting HQ that you fully broke in this run", broken_ice)),
        order=Order.SILENT,
    )


class Tracker(
    Program,
    title="Tracker",
    faction=Faction.CRIMINAL,
    printings=("11105",),
    influence=2,
    cost=0,
    memory=2,
):
    target = Memory(Server, until=Span.TURN)

    @when_your_turn_begins(optional=True, order=Order.SILENT)
    async def aim(self, event: facts.TurnBegins) -> None:
        """When your turn begins: you may pick a server, for this turn."""
        self.target = await self.choose_server()

    evade = when(facts.WouldResolveSubroutine, first_each=Span.RUN, dormant=True)(
        Prevent(what="the subroutine"), says="The first subroutine that would fire doesn’t."
    )
    run = paid(
        (Clicks(1), Credits(2)),
        Run(Servers("that server", lambda self, server: server == self.target), during=[evade]),
        only_if=Condition("you picked one", lambda self: self.target is not None),
    )
