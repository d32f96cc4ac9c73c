"""Vantage Point: Haas-Bioroid."""

from rezzed.cards.vocabulary import (
    AGENDA,
    ASSET,
    AT_THE_DOOR,
    DURING_A_RUN,
    ICE,
    IN_ARCHIVES,
    IN_HEAP,
    IN_HQ,
    INSTALLED,
    OPERATION,
    REZZED,
    RUNNER,
    RUNNER_CARD,
    THIS,
    UNREZZED,
    Act,
    AdditionalCost,
    Agenda,
    AllotClicks,
    Args,
    Asset,
    Card,
    Clicks,
    Condition,
    Counter,
    Derez,
    Draw,
    Either,
    EndTheRun,
    Faction,
    Forbid,
    Gain,
    GainClicks,
    Hosted,
    Ice,
    If,
    InOrder,
    Install,
    Linger,
    LoseClicks,
    May,
    Modifier,
    Operation,
    Order,
    Place,
    PlayAbility,
    RemoveFromGame,
    Reveal,
    ShuffleIn,
    Span,
    Stat,
    Sub,
    Subroutine,
    Target,
    Together,
    Trash,
    Upgrade,
    about,
    by_face,
    click_to_break,
    double,
    facts,
    for_each,
    has,
    has_not_happened,
    no_stealing_or_trashing,
    paid,
    when_an_agenda_leaves_this_server,
    when_passed,
    when_rezzed,
    when_scored,
)


class MeliesCityLuxuryLine(
    Agenda,
    title="Méliès City Luxury Line",
    faction=Faction.HAAS_BIOROID,
    printings=("36026",),
    subtypes=(Sub.EXPANSION,),
    advancement=5,
    points=3,
):
    fare = AdditionalCost(Act.STEAL, Clicks(1))
    extra_click = when_scored(GainClicks(1), order=Order.SILENT)


class Synchrocyclotron(
    Asset,
    title="Synchrocyclotron",
    faction=Faction.HAAS_BIOROID,
    printings=("36027",),
    subtypes=(Sub.FACILITY,),
    unique=True,
    influence=2,
    cost=3,
    trash_cost=3,
):
    doubles = OPERATION & has(Sub.DOUBLE)

    accelerate = Modifier(
        Stat.ADDITIONAL_CLICKS_TO_PLAY,
        -1,
        of=doubles,
        while_=has_not_happened(
            "you have played no double this turn", facts.Played, about(doubles)
        ),
        says="Each turn, your first double operation takes one [click] fewer.",
    )


class Ansel20(
    Ice,
    title="Ansel 2.0",
    faction=Faction.HAAS_BIOROID,
    printings=("36028",),
    subtypes=(Sub.SENTRY, Sub.BIOROID, Sub.DESTROYER),
    influence=4,
    cost=8,
    strength=5,
):
    click_through = click_to_break(2)
    trash = Subroutine(Trash(Target(1, INSTALLED & RUNNER_CARD)))
    remove = Subroutine(
        RemoveFromGame(Target(1, IN_HEAP)),
        says="Pick a card in the heap: it is removed from the game.",
    )
    install = Subroutine(Install(Target(1, IN_HQ | IN_ARCHIVES, up_to=True)))
    end = Subroutine(EndTheRun())


class Reverb(
    Ice,
    title="Reverb",
    faction=Faction.HAAS_BIOROID,
    printings=("36029",),
    subtypes=(Sub.BARRIER, Sub.HARMONIC),
    influence=1,
    cost=4,
    strength=2,
):
    discount = Modifier(Stat.REZ_COST, for_each(~THIS & UNREZZED & ICE, -1))
    end_1 = Subroutine(EndTheRun())
    end_2 = Subroutine(EndTheRun())


class Sleipnir(
    Ice,
    title="Sleipnir",
    faction=Faction.HAAS_BIOROID,
    printings=("36030",),
    subtypes=(Sub.CODE_GATE,),
    influence=2,
    cost=4,
    strength=4,
):
    draw = Subroutine(May(Draw(1)))

    @Subroutine
    async def recycle(self) -> None:
        """You may pick a card in HQ or Archives, and shuffle it back into R&D."""
        target = Target(1, IN_HQ | IN_ARCHIVES, up_to=True)
        # With no card, R&D isn't shuffled.
        if chosen := await self.choose(target, f"shuffle {target.words()} back into R&D"):
            await self.do(ShuffleIn(chosen))

    end = Subroutine(EndTheRun())


class Vertigo(
    Ice,
    title="Vertigo",
    faction=Faction.HAAS_BIOROID,
    printings=("36031",),
    subtypes=(Sub.CODE_GATE,),
    influence=2,
    cost=1,
    strength=1,
):
    out_of_clicks = Condition("the Runner is out of [click]", lambda self: not self.runner.clicks)
    hands_off = no_stealing_or_trashing()

    dizzy = when_passed(If(out_of_clicks, Linger(hands_off, Span.RUN)))
    slow = Subroutine(LoseClicks(1, RUNNER))


class CaveatEmptor(
    Operation,
    title="Caveat Emptor",
    faction=Faction.HAAS_BIOROID,
    printings=("36032",),
    subtypes=(Sub.TRANSACTION,),
    influence=3,
    cost=5,
):
    deal = PlayAbility(
        Either(
            InOrder(Gain(6), AllotClicks(-1, RUNNER)), InOrder(Gain(10), AllotClicks(1, RUNNER))
        ),
        says="Pick one: gain 6[credit], and the Runner has one [click] fewer next turn; "
        "or gain 10[credit], and they have one more.",
    )


class Realloc(
    Operation,
    title="realloc()",
    faction=Faction.HAAS_BIOROID,
    printings=("36033",),
    subtypes=(Sub.DOUBLE,),
    influence=2,
    cost=0,
):
    extra_click = double()

    @PlayAbility
    async def reclaim(self) -> None:
        """Pick 2 rezzed ice. Each pays you its printed cost, and is then derezzed."""
        chosen = await self.choose(Target(2, REZZED & ICE), "choose 2 pieces of ice to derez")
        # One instruction, but the gains aren't added up (CR 9.12.2b).
        steps = [step for ice in chosen for step in (Gain(self.printed_cost(ice)), Derez(ice))]
        await self.do(Together(*steps))


class RetirementPlan(
    Operation,
    title="Retirement Plan",
    faction=Faction.HAAS_BIOROID,
    printings=("36034",),
    subtypes=(Sub.DOUBLE,),
    influence=3,
    cost=1,
):
    extra_click = double()
    install = PlayAbility(
        Install(Target(1, (AGENDA | ASSET | ICE).called("agenda, asset or ice") & IN_ARCHIVES))
    )


class PerfectRecall(
    Upgrade,
    title="Perfect Recall",
    faction=Faction.HAAS_BIOROID,
    printings=("36035",),
    influence=2,
    cost=1,
    trash_cost=3,
):
    def is_a_copy(self, card: Card) -> bool:
        return self.printed_on(card).id == self.args.name

    hands_off = Forbid(
        (Act.STEAL, Act.TRASH),
        of=by_face(is_a_copy),
        by=RUNNER,
        dormant=True,
        says="The Runner can’t steal or trash any copy of the card that was revealed from HQ.",
    )

    charge = when_rezzed.or_when(when_an_agenda_leaves_this_server)(
        Place(1, Counter.POWER), order=Order.SILENT
    )

    @paid(Hosted(Counter.POWER), only_if=DURING_A_RUN, matters=AT_THE_DOOR)
    async def recall(self) -> None:
        """Show a card from HQ. Until the run ends, the Runner can’t steal or trash any copy."""
        for card in await self.do(Reveal(Target(1, IN_HQ))):
            await self.do(Linger(self.hands_off, Span.RUN, Args(name=self.printed_on(card).id)))
