"""Lunar: Haas-Bioroid."""

from rezzed.cards.vocabulary import (
    CHOSEN,
    CORP,
    ICE,
    IN_ARCHIVES,
    IN_HQ,
    INSTALLED,
    PROGRAM,
    REZZED,
    RUN_ON_THIS_SERVER,
    RUNNER,
    RUNNER_CARD,
    SCORED,
    THIS,
    UNREZZED,
    Act,
    AdditionalCost,
    Agenda,
    Asset,
    Basic,
    Clicks,
    CorpIdentity,
    Counter,
    EndTheRun,
    Faction,
    Fetch,
    Forbid,
    Gain,
    GainSubroutines,
    Hosted,
    Ice,
    Ignoring,
    Install,
    Look,
    Lose,
    Modifier,
    Operation,
    Order,
    Place,
    PlayAbility,
    Purpose,
    RepeatWhenScored,
    Rez,
    Span,
    Stat,
    Sub,
    Subroutine,
    Target,
    Trash,
    Upgrade,
    about,
    approaching,
    by,
    click_to_break,
    copy_of,
    current,
    every_credit,
    facts,
    for_each,
    has,
    hosting,
    named,
    one_of,
    paid,
    there_is,
    this_turn,
    top_of_deck,
    trace_with_a_bonus,
    when,
    when_scored,
    yours,
)


class DomesticSleepers(
    Agenda,
    title="Domestic Sleepers",
    faction=Faction.HAAS_BIOROID,
    printings=("06001",),
    advancement=2,
    points=0,
):
    wake = paid(Clicks(3), Place(1, Counter.AGENDA))
    bonus = Modifier(
        Stat.AGENDA_POINTS,
        1,
        while_=hosting(1, Counter.AGENDA),
        says="With any agenda counters on it, it gives you 1 point.",
    )


class NextSilver(
    Ice,
    title="NEXT Silver",
    faction=Faction.HAAS_BIOROID,
    printings=("06002", "29010"),
    subtypes=(Sub.BARRIER, Sub.NEXT),
    influence=2,
    cost=3,
    strength=1,
):
    end = Subroutine(EndTheRun(), dormant=True)
    walls = GainSubroutines(end, times=for_each(REZZED & has(Sub.NEXT) & ICE))


class TheFoundry(
    CorpIdentity,
    title="The Foundry: Refining the Process",
    faction=Faction.HAAS_BIOROID,
    printings=("06021",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=45,
    influence_limit=15,
):
    # The search may fail, whatever an older ruling says (CR 8.7.2e).
    @when(facts.Rezzed, yours, about(ICE), first_each=Span.TURN, optional=True)
    async def refine(self, event: facts.Rezzed) -> None:
        """Each turn, when you first rez ice: you may find a copy of it in R&D, shuffle, show it and
        put it in HQ."""
        await self.do(Fetch(copy_of(self.printed_on(event.was))))


class EnhancedLoginProtocol(
    Operation,
    title="Enhanced Login Protocol",
    faction=Faction.HAAS_BIOROID,
    printings=("06022",),
    subtypes=(Sub.CURRENT,),
    influence=2,
    cost=2,
):
    def is_the_first_basic_run(self, purpose: Purpose) -> bool:
        taken = [each.name for each in self.facts(facts.ActionEnds)]
        return purpose.action == Basic.RUN and Basic.RUN not in taken

    stays = current(CORP)
    toll = AdditionalCost(
        Act.RUN,
        Clicks(1),
        is_the_first_basic_run,
        of=None,
        says="Each turn, the Runner’s first basic run action takes an extra [click].",
    )


class HeinleinGrid(
    Upgrade,
    title="Heinlein Grid",
    faction=Faction.HAAS_BIOROID,
    printings=("06023",),
    subtypes=(Sub.REGION,),
    influence=2,
    cost=3,
    trash_cost=3,
):
    drain = when(facts.ClicksSpent, by(RUNNER)).or_when(when(facts.ClicksLost, by(RUNNER)))(
        Lose(every_credit(RUNNER), RUNNER),
        provided=RUN_ON_THIS_SERVER,
        says="Once a run on this server has begun, any [click] that the Runner spends or loses in "
        "it empties their credit pool.",
    )


class Iq(
    Ice,
    title="IQ",
    faction=Faction.HAAS_BIOROID,
    printings=("06041",),
    subtypes=(Sub.CODE_GATE,),
    influence=2,
    cost=0,
    strength=0,
):
    dearer = Modifier(Stat.REZ_COST, for_each(IN_HQ))
    stronger = Modifier(Stat.STRENGTH, for_each(IN_HQ))
    end = Subroutine(EndTheRun())


class ElizasToybox(
    Asset,
    title="Eliza's Toybox",
    faction=Faction.HAAS_BIOROID,
    printings=("06042",),
    subtypes=(Sub.RITZY,),
    unique=True,
    influence=2,
    cost=4,
    trash_cost=4,
):
    play = paid(Clicks(3), Rez(Target(1, UNREZZED), ignoring=Ignoring.ALL_COSTS))


class Architect(
    Ice,
    title="Architect",
    faction=Faction.HAAS_BIOROID,
    printings=("06061",),
    subtypes=(Sub.SENTRY,),
    influence=2,
    cost=4,
    strength=3,
):
    lasting = Forbid(Act.TRASH, of=THIS, says="While this is rezzed, neither player can trash it.")

    @Subroutine
    async def design(self) -> None:
        """See R&D’s top 5 cards. One of them may be installed, with no install cost."""
        seen = await self.do(Look(top_of_deck(CORP, 5)))
        await self.do(
            Install(Target(1, one_of(*seen), up_to=True), ignoring=Ignoring.INHERENT_COST)
        )

    build = Subroutine(Install(Target(1, IN_HQ | IN_ARCHIVES, up_to=True)))


class PeakEfficiency(
    Operation,
    title="Peak Efficiency",
    faction=Faction.HAAS_BIOROID,
    printings=("06062",),
    influence=1,
    cost=1,
):
    gain = PlayAbility(Gain(for_each(REZZED & ICE)))


class BifrostArray(
    Agenda,
    title="Bifrost Array",
    faction=Faction.HAAS_BIOROID,
    printings=("06081",),
    subtypes=(Sub.INITIATIVE,),
    advancement=3,
    points=1,
):
    echo = when_scored(
        RepeatWhenScored(Target(1, SCORED & ~named("Bifrost Array"), up_to=True)),
        order=Order.INTERACTIVE,
        says="When you score this: you may repeat what happens on scoring 1 of your agendas, other "
        "than a Bifrost Array.",
    )


class Sagittarius(
    Ice,
    title="Sagittarius",
    faction=Faction.HAAS_BIOROID,
    printings=("06082",),
    subtypes=(Sub.SENTRY, Sub.TRACER, Sub.DESTROYER),
    influence=2,
    cost=5,
    strength=4,
):
    trace = trace_with_a_bonus(Trash(Target(1, INSTALLED & PROGRAM)))


class ItDepartment(
    Asset,
    title="IT Department",
    faction=Faction.HAAS_BIOROID,
    printings=("06103",),
    influence=1,
    cost=2,
    trash_cost=4,
):
    support = Modifier(
        Stat.STRENGTH,
        for_each(Counter.POWER, plus=1),
        of=CHOSEN,
        dormant=True,
        says="That ice is 1 stronger, and 1 more per power counter on IT Department.",
    )

    staff = paid(Clicks(1), Place(1, Counter.POWER))

    @paid(
        Hosted(Counter.POWER),
        only_if=there_is(REZZED & ICE),
        matters=approaching(REZZED & ICE),
    )
    async def reinforce(self) -> None:
        """For this turn, 1 rezzed ice is 1 stronger, and 1 more per power counter that is on this
        at any moment."""
        for ice in await self.choose(Target(1, REZZED & ICE)):
            await self.do(this_turn(self.support, ice))
            self.say("reinforces ", ice)


class Markus10(
    Ice,
    title="Markus 1.0",
    faction=Faction.HAAS_BIOROID,
    printings=("06104",),
    subtypes=(Sub.BARRIER, Sub.BIOROID),
    influence=1,
    cost=4,
    strength=3,
):
    click_through = click_to_break()
    trash = Subroutine(Trash(Target(1, INSTALLED & RUNNER_CARD), by=RUNNER))
    end = Subroutine(EndTheRun())
