"""Spin: Haas-Bioroid."""

from rezzed.cards.vocabulary import (
    AGENDA,
    ANY_NUMBER,
    AT_THE_DOOR,
    CORP,
    CORP_CARD,
    HQ,
    ICE,
    IN_ARCHIVES,
    INSTALLED,
    OPERATION,
    PROGRAM,
    RESOURCE,
    REZZED,
    RUNNER,
    RUNNER_CARD,
    THIS,
    Act,
    AdditionalCost,
    AddToDeck,
    AddToHand,
    Agenda,
    Asset,
    Clicks,
    Counter,
    Credits,
    Damage,
    DamageType,
    Draw,
    Either,
    EndTheRun,
    Faction,
    Forbid,
    Gain,
    Ice,
    Ignoring,
    Linger,
    Load,
    Look,
    Modifier,
    Operation,
    Order,
    Play,
    PlayAbility,
    Purpose,
    RemoveBadPublicity,
    RemoveCounters,
    Reveal,
    Span,
    Stat,
    Sub,
    Subroutine,
    TakeBadPublicity,
    Target,
    Together,
    Trace,
    Trash,
    Unless,
    Upgrade,
    about,
    at_this_server,
    click_to_break,
    copy_of,
    double,
    facts,
    for_each,
    happened_last_turn,
    has,
    named,
    one_of,
    only_in,
    paid,
    play_only_if,
    run_on,
    top_of_deck,
    when_empty,
    when_rezzed,
    when_scored,
    when_your_turn_begins,
)


class ProjectAres(
    Agenda,
    title="Project Ares",
    faction=Faction.HAAS_BIOROID,
    printings=("04010", "20062"),
    subtypes=(Sub.SECURITY, Sub.LIABILITY),
    advancement=4,
    points=2,
):
    @when_scored(order=Order.INTERACTIVE)
    async def strike(self, event: facts.Scored) -> None:
        """When you score this: per advancement beyond the fourth, the Runner picks and trashes an
        installed card of theirs. If any is trashed, take 1 bad publicity."""
        excess = max(event.was.count(Counter.ADVANCEMENT) - 4, 0)
        if await self.do(Trash(Target(excess, INSTALLED & RUNNER_CARD), by=RUNNER)):
            await self.do(TakeBadPublicity(1))


class NextBronze(
    Ice,
    title="NEXT Bronze",
    faction=Faction.HAAS_BIOROID,
    printings=("04011", "29009"),
    subtypes=(Sub.CODE_GATE, Sub.NEXT),
    influence=2,
    cost=2,
    strength=0,
):
    stronger = Modifier(Stat.STRENGTH, for_each(REZZED & has(Sub.NEXT) & ICE))
    end = Subroutine(EndTheRun())


class Wotan(
    Ice,
    title="Wotan",
    faction=Faction.HAAS_BIOROID,
    printings=("04030",),
    subtypes=(Sub.BARRIER, Sub.BIOROID),
    unique=True,
    influence=5,
    cost=14,
    strength=10,
):
    time = Subroutine(Unless(EndTheRun(), Clicks(2)))
    money = Subroutine(Unless(EndTheRun(), Credits(3)))
    program = Subroutine(Unless(EndTheRun(), Trash(Target(1, INSTALLED & PROGRAM))))
    mind = Subroutine(Unless(EndTheRun(), Damage(1, DamageType.CORE)))


class HellionAlphaTest(
    Operation,
    title="Hellion Alpha Test",
    faction=Faction.HAAS_BIOROID,
    printings=("04031",),
    subtypes=(Sub.BLACK_OPS, Sub.LIABILITY),
    influence=3,
    cost=1,
):
    requirement = play_only_if(
        happened_last_turn(
            "a resource was installed in the Runner’s last turn", facts.Installed, about(RESOURCE)
        )
    )
    trace = PlayAbility(
        Trace(2, AddToDeck(Target(1, INSTALLED & RESOURCE)), if_unsuccessful=TakeBadPublicity(1))
    )


class IsabelMcGuire(
    Asset,
    title="Isabel McGuire",
    faction=Faction.HAAS_BIOROID,
    printings=("04050",),
    subtypes=(Sub.EXECUTIVE,),
    unique=True,
    influence=1,
    cost=0,
    trash_cost=3,
):
    recall = paid(Clicks(1), AddToHand(Target(1, INSTALLED & CORP_CARD)))


class Hudson10(
    Ice,
    title="Hudson 1.0",
    faction=Faction.HAAS_BIOROID,
    printings=("04051", "20067"),
    subtypes=(Sub.CODE_GATE, Sub.BIOROID),
    influence=1,
    cost=3,
    strength=5,
):
    def is_a_second_card(self, purpose: Purpose) -> bool:
        """CR 7.4.2b"""
        seen = self.facts(facts.Accessed, Span.RUN)
        return any(purpose.card and purpose.card.ref != each.card for each in seen)

    one_access = Forbid(
        Act.ACCESS, is_a_second_card, dormant=True, says="The Runner gets just 1 card’s access."
    )

    click_through = click_to_break()
    limit_1 = Subroutine(Linger(one_access, Span.RUN), says="This run can access only 1 card.")
    limit_2 = Subroutine(Linger(one_access, Span.RUN), says="This run can access only 1 card.")


class AcceleratedDiagnostics(
    Operation,
    title="Accelerated Diagnostics",
    faction=Faction.HAAS_BIOROID,
    printings=("04052",),
    influence=1,
    cost=1,
):
    @PlayAbility
    async def diagnose(self) -> None:
        """See R&D’s top 3 cards. Play any operations among them that you like, in any order, for
        their play costs but no additional costs. Trash all the others."""
        seen = await self.do(Look(top_of_deck(CORP, 3)))
        among = (OPERATION & one_of(*seen)).called("operation", "(the rest are trashed)")
        operation = Target(1, among, up_to=True)
        while await self.do(Play(operation, Ignoring.ADDITIONAL_COSTS)):
            pass
        await self.do(Trash(seen))


class RexCampaign(
    Asset,
    title="Rex Campaign",
    faction=Faction.HAAS_BIOROID,
    printings=("04070",),
    subtypes=(Sub.ADVERTISEMENT,),
    influence=2,
    cost=1,
    trash_cost=3,
):
    load = when_rezzed(Load(3, Counter.POWER), order=Order.SILENT)

    @when_empty
    async def pay_off(self, event: facts.Fact) -> None:
        """Once they are gone: trash this, and choose between 5[credit] and removing 1 bad
        publicity."""
        await self.do(Trash(THIS))
        clean_up = RemoveBadPublicity(1)
        await self.do(Either(clean_up, Gain(5)) if clean_up.is_possible(self) else Gain(5))

    tick = when_your_turn_begins(RemoveCounters(1, Counter.POWER))


class Fenris(
    Ice,
    title="Fenris",
    faction=Faction.HAAS_BIOROID,
    printings=("04071",),
    subtypes=(Sub.SENTRY, Sub.AP, Sub.LIABILITY),
    influence=2,
    cost=4,
    strength=2,
):
    scandal = when_rezzed(TakeBadPublicity(1))
    damage = Subroutine(Damage(1, DamageType.CORE))
    end = Subroutine(EndTheRun())


class PanicButton(
    Upgrade,
    title="Panic Button",
    faction=Faction.HAAS_BIOROID,
    printings=("04072",),
    influence=1,
    cost=1,
    trash_cost=2,
):
    berth = only_in("HQ", lambda server: server == HQ)
    draw = paid(Credits(1), Draw(1), only_if=run_on(HQ), matters=AT_THE_DOOR)


class BlueLevelClearance(
    Operation,
    title="Blue Level Clearance",
    faction=Faction.HAAS_BIOROID,
    printings=("04090", "25081"),
    subtypes=(Sub.DOUBLE, Sub.TRANSACTION),
    influence=2,
    cost=2,
):
    extra_click = double()
    clear = PlayAbility(Together(Gain(5), Draw(2)))


class Strongbox(
    Upgrade,
    title="Strongbox",
    faction=Faction.HAAS_BIOROID,
    printings=("04091", "20076"),
    influence=2,
    cost=3,
    trash_cost=1,
):
    toll = AdditionalCost(
        Act.STEAL,
        Clicks(1),
        at_this_server,
        of=AGENDA,
        persistent=True,
        says="To steal from this server, the Runner must also spend [click].",
    )


class GyriLabyrinth(
    Ice,
    title="Gyri Labyrinth",
    faction=Faction.HAAS_BIOROID,
    printings=("04110",),
    subtypes=(Sub.CODE_GATE,),
    influence=2,
    cost=2,
    strength=2,
):
    dazed = Modifier(Stat.HAND_SIZE, -2, of=RUNNER, dormant=True)
    daze = Subroutine(
        Linger(dazed, Span.GAME, before_your_turn=True),
        says="Up to your next turn, the Runner gets −2 maximum hand size.",
    )


class ReclamationOrder(
    Operation,
    title="Reclamation Order",
    faction=Faction.HAAS_BIOROID,
    printings=("04111",),
    subtypes=(Sub.DOUBLE,),
    influence=2,
    cost=1,
):
    extra_click = double()

    @PlayAbility
    async def reclaim(self) -> None:
        """Out of Archives, show as many copies as you like of one card, and put them in HQ. It
        can’t be Reclamation Order."""
        # Picking no card stands for naming one that isn’t there. The reveal tells the name.
        others = Target(1, IN_ARCHIVES & ~named("Reclamation Order"), up_to=True)
        for card in await self.choose(others, "name a card by choosing a copy in Archives"):
            name = self.printed_on(card)
            shown = await self.do(Reveal(Target(ANY_NUMBER, IN_ARCHIVES & copy_of(name))))
            await self.do(AddToHand(shown))
