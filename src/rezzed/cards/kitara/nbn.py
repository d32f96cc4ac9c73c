"""Kitara: NBN."""

from rezzed.cards.vocabulary import (
    AT_THIS_DOOR,
    EVENT,
    GRIP_TYPES,
    ICEBREAKER,
    IN_GRIP,
    IN_THIS_ROOT,
    INSTALLED,
    PROGRAM,
    RESOURCE,
    RUNNER,
    RUNNER_CARD,
    SUCCESSFUL_RUN_LAST_TURN,
    TAGGED,
    THIS,
    TRASHED_LAST_TURN,
    Act,
    AdditionalCost,
    AddToDeck,
    AddToHand,
    AddToScoreArea,
    Agenda,
    AsAgenda,
    Asset,
    CardType,
    Clicks,
    CorpIdentity,
    Counter,
    Credits,
    Draw,
    Either,
    EndTheRun,
    Faction,
    Forbid,
    Gain,
    Ice,
    Linger,
    Lose,
    May,
    Memory,
    Operation,
    Order,
    Place,
    PlayAbility,
    RemoveFromGame,
    Reveal,
    RevealedInRnd,
    Saying,
    ShuffleIn,
    Span,
    Stat,
    Sub,
    Subroutine,
    Tag,
    Target,
    Trace,
    Trash,
    Unless,
    Upgrade,
    about,
    by,
    facts,
    has,
    of_type,
    one_of,
    paid,
    per,
    per_tag,
    play_only_if,
    remote_only,
    there_is,
    when,
    when_accessed_outside_archives,
    when_any_agenda_is_scored_or_stolen,
    when_encountered,
    when_your_turn_begins,
    when_your_turn_ends,
)


class EchoChamber(
    Asset,
    title="Echo Chamber",
    faction=Faction.NBN,
    printings=("21015",),
    influence=4,
    cost=4,
    trash_cost=1,
):
    class Consensus(AsAgenda, points=1): ...

    claim = paid(Clicks(3), AddToScoreArea(THIS, Consensus))


class SelfGrowthProgram(
    Operation,
    title="Self-Growth Program",
    faction=Faction.NBN,
    printings=("21016",),
    subtypes=(Sub.GRAY_OPS,),
    influence=3,
    cost=0,
):
    requirement = play_only_if(TAGGED)
    bounce = PlayAbility(AddToHand(Target(2, INSTALLED & RUNNER_CARD)))


class CalibrationTesting(
    Upgrade,
    title="Calibration Testing",
    faction=Faction.NBN,
    printings=("21017",),
    subtypes=(Sub.OFF_SITE,),
    influence=3,
    cost=3,
    trash_cost=2,
):
    berth = remote_only()
    calibrate = paid(
        Trash(THIS), Place(1, Counter.ADVANCEMENT, Target(1, IN_THIS_ROOT)), matters=AT_THIS_DOOR
    )


class Jua(
    Ice,
    title="Jua",
    faction=Faction.NBN,
    printings=("21034",),
    subtypes=(Sub.SENTRY,),
    influence=2,
    cost=2,
    strength=3,
):
    no_installing = Forbid(Act.INSTALL, by=RUNNER, dormant=True, says="The Runner can’t install.")
    glare = when_encountered(
        Linger(no_installing, Span.TURN),
        says="When encountered: the Runner can install nothing more this turn.",
    )

    @Subroutine
    async def scorch(self) -> None:
        """If the rig has at least 2 cards, pick 2. The Runner puts one of those on top of the
        stack."""
        rig = INSTALLED & RUNNER_CARD
        if len(self.cards(rig)) >= 2:
            one, other = await self.choose(Target(2, rig))
            self.say("chooses ", one, " and ", other)
            pair = (one_of(one, other) & rig).called("card", "of these two")
            await self.do(AddToDeck(Target(1, pair)), by=RUNNER)


class ThreatAssessment(
    Operation,
    title="Threat Assessment",
    faction=Faction.NBN,
    printings=("21035",),
    subtypes=(Sub.REPRISAL, Sub.GRAY_OPS),
    influence=3,
    cost=1,
):
    requirement = play_only_if(TRASHED_LAST_TURN & there_is(INSTALLED & RUNNER_CARD))

    @PlayAbility
    async def assess(self) -> None:
        """Pick a card of the rig. The Runner either puts it on top of the stack or takes 2 tags."""
        for card in await self.choose(Target(1, INSTALLED & RUNNER_CARD)):
            self.say("chooses ", card)
            give_up = Saying("put that card on top of the stack", AddToDeck(card))
            await self.do(Either(Tag(2), give_up, chooser=RUNNER, must=True))

    spent = PlayAbility(RemoveFromGame(THIS))


class AzmariEdTech(
    CorpIdentity,
    title="Azmari EdTech: Shaping the Future",
    faction=Faction.NBN,
    printings=("21054",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=40,
    influence_limit=15,
):
    subject = Memory(CardType, logged=False)

    @when_your_turn_ends(optional=True)
    async def predict(self, event: facts.TurnEnds) -> None:
        """As your turn ends: you may name a card type. It holds until you name another."""
        self.subject = await self.name_type(GRIP_TYPES)

    def of_that_type(self, event: facts.CardFact) -> bool:
        return self.subject is not None and self.matches(event.was, of_type(self.subject))

    profit = when(facts.Played, by(RUNNER), of_that_type).or_when(
        when(facts.Installed, by(RUNNER), of_that_type),
        "When the Runner plays or installs a card of that type",
    )(Gain(2), first_each=Span.TURN, order=Order.SILENT)


class DegreeMill(
    Agenda,
    title="Degree Mill",
    faction=Faction.NBN,
    printings=("21055",),
    subtypes=(Sub.INITIATIVE,),
    advancement=5,
    points=3,
):
    toll = AdditionalCost(
        Act.STEAL,
        ShuffleIn(Target(2, INSTALLED & RUNNER_CARD)),
        says="To steal this, the Runner must shuffle 2 cards of their rig back into the stack.",
    )


class PersonalizedPortal(
    Asset,
    title="Personalized Portal",
    faction=Faction.NBN,
    printings=("21056",),
    influence=2,
    cost=3,
    trash_cost=3,
):
    engage = when_your_turn_begins(
        Draw(1, RUNNER),
        May(Gain(per("2 cards in the grip", lambda self: len(self.cards(IN_GRIP)) // 2))),
        order=Order.INTERACTIVE,
    )


def _end_unless_paid() -> Subroutine:
    return Subroutine(Unless(EndTheRun(), Credits(1)))


class EndlessEula(
    Ice,
    title="Endless EULA",
    faction=Faction.NBN,
    printings=("21074",),
    subtypes=(Sub.BARRIER,),
    influence=2,
    cost=6,
    strength=0,
):
    toll_1 = _end_unless_paid()
    toll_2 = _end_unless_paid()
    toll_3 = _end_unless_paid()
    toll_4 = _end_unless_paid()
    toll_5 = _end_unless_paid()
    toll_6 = _end_unless_paid()


class Sandman(
    Ice,
    title="Sandman",
    faction=Faction.NBN,
    printings=("21075",),
    subtypes=(Sub.CODE_GATE,),
    influence=3,
    cost=5,
    strength=3,
):
    bounce_1 = Subroutine(AddToHand(Target(1, INSTALLED & RUNNER_CARD)))
    bounce_2 = Subroutine(AddToHand(Target(1, INSTALLED & RUNNER_CARD)))


class AmaniSenai(
    Asset,
    title="Amani Senai",
    faction=Faction.NBN,
    printings=("21076",),
    subtypes=(Sub.CHARACTER,),
    unique=True,
    influence=4,
    cost=2,
    trash_cost=4,
):
    # The credits from a silent trigger may be needed for the trace.
    @when_any_agenda_is_scored_or_stolen(optional=True, order=Order.DISRUPTIVE)
    async def report(self, event: facts.Fact) -> None:
        """When any agenda is scored or stolen: you may trace, at a strength of the advancements
        that it needs. On a success, send a card of the rig back to the grip."""
        assert isinstance(event, facts.CardFact)
        base = self.stat(Stat.ADVANCEMENT_REQUIREMENT, self.latest(event.card))
        await self.do(Trace(base, AddToHand(Target(1, INSTALLED & RUNNER_CARD))))


class StandardProcedure(
    Operation,
    title="Standard Procedure",
    faction=Faction.NBN,
    printings=("21097",),
    influence=2,
    cost=0,
):
    requirement = play_only_if(SUCCESSFUL_RUN_LAST_TURN)

    @PlayAbility
    async def audit(self) -> None:
        """Name a card type, and then the grip is shown. Gain 2[credit] per such card there."""
        named = await self.name_type(GRIP_TYPES)
        shown = await self.do(Reveal(IN_GRIP))
        await self.do(Gain(2 * sum(self.printed_on(card).type is named for card in shown)))


class Intake(
    Upgrade,
    title="Intake",
    faction=Faction.NBN,
    printings=("21098",),
    subtypes=(Sub.AMBUSH,),
    influence=3,
    cost=0,
    trash_cost=0,
):
    victims = (INSTALLED & (PROGRAM | (RESOURCE & has(Sub.VIRTUAL)))).called(
        "installed program or virtual resource"
    )

    shown = RevealedInRnd()
    ambush = when_accessed_outside_archives(Trace(4, AddToHand(Target(1, victims))))


class BetterCitizenProgram(
    Agenda,
    title="Better Citizen Program",
    faction=Faction.NBN,
    printings=("21116",),
    subtypes=(Sub.INITIATIVE,),
    advancement=4,
    points=2,
):
    report = when(facts.Played, by(RUNNER), about(EVENT & has(Sub.RUN))).or_when(
        when(facts.Installed, by(RUNNER), about(ICEBREAKER)),
        "When the Runner installs an icebreaker or plays a run event",
    )(Tag(1), optional=True, first_each=Span.TURN)


class MarketForces(
    Operation,
    title="Market Forces",
    faction=Faction.NBN,
    printings=("21117",),
    subtypes=(Sub.GRAY_OPS,),
    influence=3,
    cost=0,
):
    requirement = play_only_if(TAGGED)

    @PlayAbility
    async def squeeze(self) -> None:
        """The Runner loses 3[credit] per tag. Gain as much as they actually lost."""
        await self.do(Gain(await self.do(Lose(per_tag(3), RUNNER))))
