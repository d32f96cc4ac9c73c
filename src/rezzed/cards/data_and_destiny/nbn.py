"""Data and Destiny: NBN."""

from rezzed.cards.vocabulary import (
    ACTIVE,
    AGENDA,
    APPROACHING_ICE,
    ARCHIVES,
    ASSET,
    AT_THE_DOOR,
    AT_THIS_DOOR,
    CORP,
    DURING_A_RUN,
    ICE,
    IN_ARCHIVES,
    IN_HQ,
    INSTALLED,
    OPERATION,
    PROGRAM,
    RESOURCE,
    RND,
    RUN_ON_THIS_SERVER,
    RUNNER,
    RUNNER_CARD,
    STOLEN,
    TAGGED,
    THIS,
    Act,
    AdditionalCost,
    AddToDeck,
    AddToHand,
    AddToScoreArea,
    Agenda,
    AsAgenda,
    Asset,
    ChangeSubtypes,
    Clicks,
    CorpIdentity,
    Credits,
    DoubleSubroutines,
    Draw,
    Either,
    EndTheRun,
    Face,
    Faction,
    Flip,
    ForceEncounter,
    Forfeit,
    Gain,
    GainAbilities,
    GainSubroutines,
    Ice,
    If,
    InstallAndRez,
    Lose,
    Memory,
    Modifier,
    Operation,
    Order,
    Play,
    PlayAbility,
    Printed,
    RemoveBadPublicity,
    RemoveTags,
    RepeatWhenScored,
    Reveal,
    RevealedInRnd,
    Search,
    ShuffleIn,
    Span,
    Stat,
    Sub,
    Subroutine,
    Tag,
    TakeBadPublicity,
    Target,
    Trace,
    Trash,
    Upgrade,
    Variation,
    Varies,
    Where,
    Zone,
    about,
    at_the_door_of,
    current,
    double,
    facts,
    has,
    later_this_run,
    paid,
    per_tag,
    play_only_if,
    there_is,
    this,
    when,
    when_accessed,
    when_any_agenda_is_scored_or_stolen,
    when_encountered,
    when_rezzed,
    when_your_turn_begins,
    worth_two_if_trashed,
    yours,
)


class Sync(
    CorpIdentity,
    title="SYNC: Everything, Everywhere",
    faction=Faction.NBN,
    printings=("09001",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=40,
    influence_limit=15,
):
    flip = paid(Clicks(1), Flip())
    sticky_tags = Modifier(
        Stat.TAG_REMOVAL_COST,
        1,
        of=RUNNER,
        says="The basic action that removes a tag costs 1[credit] more.",
    )

    class Reverse(Face):
        flip = paid(Clicks(1), Flip())
        cheap_raids = Modifier(
            Stat.RESOURCE_TRASH_COST,
            -2,
            says="The basic action that trashes a resource costs 2[credit] less.",
        )


class NewAngelesSol(
    CorpIdentity,
    title="New Angeles Sol: Your News",
    faction=Faction.NBN,
    printings=("09002",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=45,
    influence_limit=15,
):
    headline = when_any_agenda_is_scored_or_stolen(
        Play(Target(1, has(Sub.CURRENT) & OPERATION & (IN_HQ | IN_ARCHIVES), up_to=True)),
        order=Order.INTERACTIVE,
    )


class SparkAgency(
    CorpIdentity,
    title="Spark Agency: Worldswide Reach",
    faction=Faction.NBN,
    printings=("09003", "25105"),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=45,
    influence_limit=15,
):
    spam = when(
        facts.Rezzed, yours, about(has(Sub.ADVERTISEMENT)), phrase="When you rez an advertisement"
    )(Lose(1, RUNNER), first_each=Span.TURN, order=Order.SILENT)


class FifteenMinutes(
    Agenda,
    title="15 Minutes",
    faction=Faction.NBN,
    printings=("09004",),
    unique=True,
    deck_limit=1,
    advancement=2,
    points=1,
):
    fade = paid(
        Clicks(1),
        ShuffleIn(THIS),
        where=Where.ACTIVE | Where.STOLEN,
        used_by=CORP,
        says="Corp only, from either score area → [click]: Shuffle this into R&D.",
    )


class ImprovedTracers(
    Agenda,
    title="Improved Tracers",
    faction=Faction.NBN,
    printings=("09005",),
    subtypes=(Sub.SECURITY,),
    advancement=3,
    points=1,
):
    stronger = Modifier(Stat.STRENGTH, 1, of=has(Sub.TRACER) & ICE)
    sharper = Modifier(Stat.SUBROUTINE_TRACE_STRENGTH, 1)


class RebrandingTeam(
    Agenda,
    title="Rebranding Team",
    faction=Faction.NBN,
    printings=("09006",),
    subtypes=(Sub.INITIATIVE,),
    advancement=4,
    points=2,
):
    rebrand = ChangeSubtypes(ASSET, gain=[Sub.ADVERTISEMENT])


class QuantumPredictiveModel(
    Agenda,
    title="Quantum Predictive Model",
    faction=Faction.NBN,
    printings=("09007",),
    subtypes=(Sub.SECURITY,),
    advancement=3,
    points=1,
):
    shown = RevealedInRnd()
    foresee = when_accessed(AddToScoreArea(THIS), provided=TAGGED)


class LilyLockwell(
    Asset,
    title="Lily Lockwell",
    faction=Faction.NBN,
    printings=("09008",),
    subtypes=(Sub.CHARACTER,),
    unique=True,
    influence=4,
    cost=2,
    trash_cost=3,
):
    scoop = when_rezzed(Draw(3))

    @paid((Clicks(1), RemoveTags(1)))
    async def report(self) -> None:
        """Find an operation in R&D, shuffle, show it and put it on top."""
        found = await self.do(Search(OPERATION))
        await self.do(Reveal(found))
        await self.do(AddToDeck(found))


class NewsTeam(
    Asset,
    title="News Team",
    faction=Faction.NBN,
    printings=("09009",),
    subtypes=(Sub.AMBUSH,),
    influence=2,
    cost=0,
    trash_cost=0,
):
    class Headline(AsAgenda, points=-1): ...

    shown = RevealedInRnd()
    ambush = when_accessed(
        Either(Tag(2), AddToScoreArea(THIS, Headline), chooser=RUNNER, must=True),
        says="When accessed: the Runner picks one to take: 2 tags, or this as an agenda of "
        "−1 points.",
    )


class ShannonClaire(
    Asset,
    title="Shannon Claire",
    faction=Faction.NBN,
    printings=("09010",),
    subtypes=(Sub.CHARACTER,),
    unique=True,
    influence=2,
    cost=0,
    trash_cost=3,
):
    draw = paid(Clicks(1), Draw(1, from_bottom=True))

    @paid(Trash(THIS), matters=at_the_door_of(RND, ARCHIVES) | AT_THIS_DOOR)
    async def bury(self) -> None:
        """Find an agenda in Archives, or in R&D and shuffle. Show it and put it under R&D."""
        zone = await self.choose_among(
            "Search where?", {"R&D": Zone.DECK, "Archives": Zone.DISCARD}
        )
        found = await self.do(Search(AGENDA, zone=zone))
        await self.do(Reveal(found))
        await self.do(AddToDeck(found, top=False))


class VictoriaJenkins(
    Asset,
    title="Victoria Jenkins",
    faction=Faction.NBN,
    printings=("09011",),
    subtypes=(Sub.EXECUTIVE,),
    unique=True,
    influence=5,
    cost=3,
    trash_cost=5,
):
    class Scandal(AsAgenda, points=2): ...

    pressure = Modifier(Stat.ALLOTTED_CLICKS, -1, of=RUNNER)
    downfall = worth_two_if_trashed(Scandal)


class RealityThreedee(
    Asset,
    title="Reality Threedee",
    faction=Faction.NBN,
    printings=("09012",),
    subtypes=(Sub.LIABILITY,),
    influence=2,
    cost=0,
    trash_cost=6,
):
    scandal = when_rezzed(TakeBadPublicity(1), order=Order.SILENT)
    payout = when_your_turn_begins(If(TAGGED, Gain(2), Gain(1)), order=Order.SILENT)


class Archangel(
    Ice,
    title="Archangel",
    faction=Faction.NBN,
    printings=("09013",),
    subtypes=(Sub.CODE_GATE, Sub.TRACER, Sub.AMBUSH),
    influence=4,
    cost=4,
    strength=6,
):
    shown = RevealedInRnd()
    ambush = when(facts.Accessed, this, about(~IN_ARCHIVES))(
        ForceEncounter(THIS),
        cost=Credits(3),
        says="When accessed outside Archives: you may pay 3[credit] to have this encountered.",
    )
    bounce = Subroutine(Trace(6, AddToHand(Target(1, INSTALLED & RUNNER_CARD))))


class NewsHound(
    Ice,
    title="News Hound",
    faction=Faction.NBN,
    printings=("09014",),
    subtypes=(Sub.SENTRY, Sub.TRACER),
    influence=2,
    cost=2,
    strength=4,
):
    end = Subroutine(EndTheRun(), dormant=True)

    trace = Subroutine(Trace(3, Tag(1)))
    breaking_story = GainSubroutines(
        end,
        while_=there_is(ACTIVE & has(Sub.CURRENT)),
        says="While any current is in play, this has an extra, last subroutine that ends the run.",
    )


class Resistor(
    Ice,
    title="Resistor",
    faction=Faction.NBN,
    printings=("09015",),
    subtypes=(Sub.BARRIER, Sub.TRACER),
    influence=2,
    cost=0,
    strength=0,
):
    stronger = Modifier(Stat.STRENGTH, per_tag())
    trace = Subroutine(Trace(4, EndTheRun()))


class SpecialOffer(
    Ice,
    title="Special Offer",
    faction=Faction.NBN,
    printings=("09016",),
    subtypes=(Sub.TRAP, Sub.ADVERTISEMENT),
    influence=2,
    cost=1,
    strength=3,
):
    offer = Subroutine(Gain(5), Trash(THIS))


class TlDr(
    Ice,
    title="TL;DR",
    faction=Faction.NBN,
    printings=("09017",),
    subtypes=(Sub.CODE_GATE,),
    influence=2,
    cost=1,
    strength=4,
):
    repeat = when(facts.EncounterBegins, dormant=True)(
        DoubleSubroutines(),
        order=Order.LAST,
        says="In this run’s next encounter, the ice has each subroutine twice in a row.",
    )

    ramble = Subroutine(later_this_run(repeat))


class Turnpike(
    Ice,
    title="Turnpike",
    faction=Faction.NBN,
    printings=("09018",),
    subtypes=(Sub.SENTRY, Sub.TRACER),
    influence=2,
    cost=2,
    strength=3,
):
    toll = when_encountered(Lose(1, RUNNER))
    trace = Subroutine(Trace(5, Tag(1)))


class NewsCycle(
    Operation,
    title="24/7 News Cycle",
    faction=Faction.NBN,
    printings=("09019",),
    influence=3,
    cost=0,
):
    forfeit = AdditionalCost(Act.PLAY, Forfeit())
    rerun = PlayAbility(RepeatWhenScored())


class AdBlitz(
    Operation,
    title="Ad Blitz",
    faction=Faction.NBN,
    printings=("09020",),
    subtypes=(Sub.DOUBLE,),
    influence=1,
    cost="X",
):
    extra_click = double()

    @PlayAbility
    async def blitz(self) -> None:
        """X times, install and rez an advertisement from HQ or Archives, at full cost. It must be
        one that you can rez."""
        advertisement = Target(1, has(Sub.ADVERTISEMENT) & (IN_HQ | IN_ARCHIVES))
        for _ in range(self.x):
            if not await self.do(InstallAndRez(advertisement, if_able=True)):
                break


class MediaBlitz(
    Operation,
    title="Media Blitz",
    faction=Faction.NBN,
    printings=("09021",),
    subtypes=(Sub.CURRENT,),
    influence=3,
    cost=2,
):
    stays = current(CORP)
    agenda = Memory(Printed)

    @PlayAbility
    async def spin(self) -> None:
        """Pick 1 of the Runner’s agendas."""
        for card in await self.choose(Target(1, STOLEN.called("agenda", "of the Runner’s"))):
            self.agenda = self.printed_on(card)

    borrow = GainAbilities(
        THIS, text_of=lambda self: self.agenda, says="This has that agenda’s abilities."
    )


class TheAllSeeingI(
    Operation,
    title="The All-Seeing I",
    faction=Faction.NBN,
    printings=("09022",),
    influence=1,
    cost=1,
):
    requirement = play_only_if(TAGGED)

    @PlayAbility
    async def expose(self) -> None:
        """Trash every installed resource. If you have bad publicity, the Runner can stop that by
        taking 1 of it away."""
        prompt = "Remove 1 of the Corp’s bad publicity, to keep your resources?"
        if self.cards(RESOURCE) and not await self.may_pay(RemoveBadPublicity(1), prompt, RUNNER):
            await self.do(Trash(INSTALLED & RESOURCE))


class SurveillanceSweep(
    Operation,
    title="Surveillance Sweep",
    faction=Faction.NBN,
    printings=("09023",),
    subtypes=(Sub.CURRENT,),
    influence=3,
    cost=2,
):
    stays = current(CORP)
    sweep = Varies(
        Variation.RUNNER_SPENDS_FIRST,
        while_=DURING_A_RUN,
        says="In a run’s traces, the Runner spends before you do.",
    )


class KeeganLane(
    Upgrade,
    title="Keegan Lane",
    faction=Faction.NBN,
    printings=("09024",),
    subtypes=(Sub.SYSOP,),
    unique=True,
    influence=3,
    cost=0,
    trash_cost=3,
):
    strike = paid(
        (Trash(THIS), RemoveTags(1)),
        Trash(Target(1, INSTALLED & PROGRAM)),
        only_if=RUN_ON_THIS_SERVER,
        matters=APPROACHING_ICE | AT_THE_DOOR,
    )


class RutherfordGrid(
    Upgrade,
    title="Rutherford Grid",
    faction=Faction.NBN,
    printings=("09025",),
    subtypes=(Sub.REGION,),
    influence=2,
    cost=0,
    trash_cost=4,
):
    sharper = Modifier(Stat.TRACE_STRENGTH, 2, while_=RUN_ON_THIS_SERVER)
