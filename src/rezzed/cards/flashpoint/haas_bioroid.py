"""Flashpoint: Haas-Bioroid."""

from rezzed.cards.vocabulary import (
    CHOSEN,
    CORP,
    HOST,
    ICE,
    IN_ARCHIVES,
    IN_HEAP,
    INSTALLED,
    PROGRAM,
    REZZED,
    RUNNER,
    RUNNER_CARD,
    UNREZZED,
    AddToDeck,
    Agenda,
    AllotClicks,
    Args,
    BecomeCounter,
    Condition,
    ConditionCounter,
    CorpIdentity,
    Counter,
    Credits,
    Damage,
    DamageType,
    Derez,
    Draw,
    Either,
    EndTheRun,
    Faction,
    Gain,
    GainSubroutines,
    Hosted,
    Ice,
    If,
    Ignoring,
    Install,
    Linger,
    MustPay,
    OneAtATime,
    Operation,
    Order,
    Place,
    PlayAbility,
    RemoveFromGame,
    Rez,
    Span,
    Sub,
    Subroutine,
    Tag,
    TakeBadPublicity,
    Target,
    Together,
    Trace,
    Trash,
    Unless,
    Upgrade,
    about,
    approaching,
    by,
    click_to_break,
    copy_of,
    facts,
    happened_last_turn,
    has,
    on_this_server,
    paid,
    play_only_if,
    runner_has_under,
    terminal,
    there_is,
    was_successful,
    when,
    when_scored,
    while_accessing_it,
)


def _pay_or_trash(amount: int) -> Subroutine:
    """The Runner has to pick what they can do in full (CR 9.12.3c)."""
    rig = (INSTALLED & RUNNER_CARD).called("installed card", "of the Runner’s")
    trash, toll = Trash(Target(1, rig), by=RUNNER), Credits(amount)
    return Subroutine(
        If(there_is(rig), Unless(trash, toll), otherwise=MustPay(toll, trash)),
        says=f"The Runner pays {amount}[credit] or trashes a card of their rig, if able to do one.",
    )


class Fairchild10(
    Ice,
    title="Fairchild 1.0",
    faction=Faction.HAAS_BIOROID,
    printings=("11010",),
    subtypes=(Sub.CODE_GATE, Sub.BIOROID),
    influence=1,
    cost=1,
    strength=2,
):
    click_through = click_to_break()
    toll_1 = _pay_or_trash(1)
    toll_2 = _pay_or_trash(1)


class Sherlock20(
    Ice,
    title="Sherlock 2.0",
    faction=Faction.HAAS_BIOROID,
    printings=("11011",),
    subtypes=(Sub.SENTRY, Sub.BIOROID, Sub.TRACER),
    influence=3,
    cost=7,
    strength=6,
):
    click_through = click_to_break(2)
    trace_1 = Subroutine(Trace(4, AddToDeck(Target(1, INSTALLED & PROGRAM), top=False)))
    trace_2 = Subroutine(Trace(4, AddToDeck(Target(1, INSTALLED & PROGRAM), top=False)))
    tag = Subroutine(Tag(1))


class Fairchild20(
    Ice,
    title="Fairchild 2.0",
    faction=Faction.HAAS_BIOROID,
    printings=("11031",),
    subtypes=(Sub.CODE_GATE, Sub.BIOROID, Sub.AP),
    influence=2,
    cost=4,
    strength=3,
):
    click_through = click_to_break(2)
    toll_1 = _pay_or_trash(2)
    toll_2 = _pay_or_trash(2)
    damage = Subroutine(Damage(1, DamageType.CORE))


class Fairchild30(
    Ice,
    title="Fairchild 3.0",
    faction=Faction.HAAS_BIOROID,
    printings=("11049",),
    subtypes=(Sub.CODE_GATE, Sub.BIOROID, Sub.AP),
    influence=3,
    cost=6,
    strength=5,
):
    click_through = click_to_break(3)
    toll_1 = _pay_or_trash(3)
    toll_2 = _pay_or_trash(3)
    damage_or_end = Subroutine(Either(Damage(1, DamageType.CORE), EndTheRun()))


class ArkLockdown(
    Operation,
    title="Ark Lockdown",
    faction=Faction.HAAS_BIOROID,
    printings=("11050",),
    influence=2,
    cost=1,
):
    @PlayAbility
    async def erase(self) -> None:
        """Name a card. Every copy that the heap holds leaves the game."""
        await self.do(RemoveFromGame(IN_HEAP & copy_of(await self.name_card())))


class HellionBetaTest(
    Operation,
    title="Hellion Beta Test",
    faction=Faction.HAAS_BIOROID,
    printings=("11051",),
    subtypes=(Sub.BLACK_OPS, Sub.LIABILITY),
    influence=3,
    cost=1,
):
    requirement = play_only_if(
        happened_last_turn(
            "in their last turn the Runner trashed a card as they accessed it",
            facts.Trashed,
            by(RUNNER),
            while_accessing_it,
        )
    )
    trace = PlayAbility(
        Trace(2, Trash(Target(2, INSTALLED & ~PROGRAM)), if_unsuccessful=TakeBadPublicity(1))
    )


class WetworkRefit(
    Operation,
    title="Wetwork Refit",
    faction=Faction.HAAS_BIOROID,
    printings=("11071",),
    subtypes=(Sub.CONDITION,),
    influence=2,
    cost=1,
):
    class Refit(ConditionCounter):
        damage = Subroutine(Damage(1, DamageType.CORE), dormant=True)
        first_line = GainSubroutines(
            damage,
            of=HOST,
            before=True,
            says="The host has an extra, first subroutine that does 1 core damage.",
        )

    attach = PlayAbility(BecomeCounter(Refit, Target(1, REZZED & has(Sub.BIOROID) & ICE)))


class ArchitectsOfTomorrow(
    CorpIdentity,
    title="Haas-Bioroid: Architects of Tomorrow",
    faction=Faction.HAAS_BIOROID,
    printings=("11072", "31040"),
    subtypes=(Sub.MEGACORP,),
    minimum_deck_size=45,
    influence_limit=12,
):
    wake = when(
        facts.IcePassed,
        about(REZZED & has(Sub.BIOROID)),
        phrase="When rezzed bioroid ice is passed",
    )(
        Rez(Target(1, UNREZZED & has(Sub.BIOROID), up_to=True), discount=4),
        first_each=Span.TURN,
        order=Order.INTERACTIVE,
    )


class Fairchild(
    Ice,
    title="Fairchild",
    faction=Faction.HAAS_BIOROID,
    printings=("11089",),
    subtypes=(Sub.CODE_GATE, Sub.BIOROID, Sub.AP),
    unique=True,
    influence=5,
    cost=9,
    strength=8,
):
    toll_1 = Subroutine(Unless(EndTheRun(), Credits(4)))
    toll_2 = Subroutine(Unless(EndTheRun(), Credits(4)))
    sacrifice = Subroutine(
        Unless(EndTheRun(), Trash(Target(1, INSTALLED & RUNNER_CARD))),
        says="The Runner trashes a card of their rig, or else the run ends.",
    )
    damage = Subroutine(Unless(EndTheRun(), Damage(1, DamageType.CORE)))


class FriendsInHighPlaces(
    Operation,
    title="Friends in High Places",
    faction=Faction.HAAS_BIOROID,
    printings=("11090",),
    subtypes=(Sub.TERMINAL,),
    influence=1,
    cost=2,
):
    last_action = terminal()
    restore = PlayAbility(OneAtATime(2, Install(Target(1, IN_ARCHIVES, up_to=True))))


class MantaGrid(
    Upgrade,
    title="Manta Grid",
    faction=Faction.HAAS_BIOROID,
    printings=("11091",),
    subtypes=(Sub.REGION,),
    unique=True,
    influence=2,
    cost=1,
    trash_cost=5,
):
    out_of_clicks = Condition("no clicks", lambda self: not self.runner.clicks)

    overtime = when(facts.RunEnds, on_this_server, was_successful)(
        AllotClicks(1, CORP),
        provided=runner_has_under(6) | out_of_clicks,
        order=Order.SILENT,
        says="If a successful run on this server ends with the Runner under 6[credit], or out of "
        "clicks: your next turn has an extra [click].",
    )


class SensorNetActivation(
    Agenda,
    title="Sensor Net Activation",
    faction=Faction.HAAS_BIOROID,
    printings=("11110",),
    subtypes=(Sub.SECURITY,),
    advancement=3,
    points=1,
):
    load = when_scored(Place(1, Counter.AGENDA), order=Order.SILENT)
    power_down = when(facts.TurnEnds, dormant=True)(
        Derez(CHOSEN), says="As the turn ends, the bioroid that this rezzed is derezzed."
    )

    @paid(Hosted(Counter.AGENDA), matters=approaching(UNREZZED & ICE))
    async def activate(self) -> None:
        """Rez 1 bioroid for free. It is derezzed as the turn ends."""
        bioroid = Target(1, UNREZZED & has(Sub.BIOROID))
        for card in await self.do(Rez(bioroid, ignoring=Ignoring.ALL_COSTS)):
            await self.do(Linger(self.power_down, Span.TURN, Args(card=card), once=True))


class VioletLevelClearance(
    Operation,
    title="Violet Level Clearance",
    faction=Faction.HAAS_BIOROID,
    printings=("11111",),
    subtypes=(Sub.TERMINAL, Sub.TRANSACTION),
    influence=3,
    cost=5,
    trash_cost=1,
):
    last_action = terminal()
    profit = PlayAbility(Together(Gain(8), Draw(4)))
