"""Reign and Reverie: NBN."""

from rezzed.cards.vocabulary import (
    AGENDA,
    ENCOUNTERED,
    GIVEN,
    GRIP_TYPES,
    HOST,
    ICE,
    IN_ARCHIVES,
    IN_GRIP,
    IN_HQ,
    INSTALLED,
    OUTERMOST_ICE,
    RUNNER,
    TAGGED,
    THIS,
    Agenda,
    Args,
    Asset,
    BecomeCounter,
    ConditionCounter,
    CorpIdentity,
    Counter,
    Damage,
    DamageType,
    Draw,
    EndTheRun,
    Faction,
    Gain,
    GainSubroutines,
    Ice,
    If,
    Ignoring,
    Install,
    Linger,
    Modifier,
    Operation,
    Order,
    Place,
    PlayAbility,
    Reveal,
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
    facts,
    from_this_server,
    of_type,
    there_is,
    when,
    when_encountered,
    when_scored,
    when_your_turn_begins,
)


class AcmeConsulting(
    CorpIdentity,
    title="Acme Consulting: The Truth You Need",
    faction=Faction.NBN,
    printings=("22042",),
    subtypes=(Sub.SUBSIDIARY,),
    minimum_deck_size=45,
    influence_limit=15,
):
    scrutiny = Modifier(
        Stat.TAGS,
        1,
        of=RUNNER,
        while_=there_is(ENCOUNTERED & OUTERMOST_ICE),
        says="While encountering a server’s outermost ice, the Runner counts as having 1 more tag, "
        "which can’t be removed.",
    )


class FlyOnTheWall(
    Agenda,
    title="Fly on the Wall",
    faction=Faction.NBN,
    printings=("22043",),
    subtypes=(Sub.INITIATIVE,),
    advancement=3,
    points=1,
):
    spy = when_scored(Tag(1))


class Siu(
    Asset,
    title="SIU",
    faction=Faction.NBN,
    printings=("22044",),
    unique=True,
    influence=3,
    cost=3,
    trash_cost=1,
):
    investigate = when_your_turn_begins(Trace(3, Tag(1)), cost=Trash(THIS), order=Order.INTERACTIVE)


class PeepingTom(
    Ice,
    title="Peeping Tom",
    faction=Faction.NBN,
    printings=("22045",),
    subtypes=(Sub.CODE_GATE,),
    influence=3,
    cost=4,
    strength=4,
):
    toll = Subroutine(Unless(EndTheRun(), Tag(1)), dormant=True)
    tolls = GainSubroutines(toll, times=GIVEN, dormant=True)

    @when_encountered
    async def peep(self, event: facts.EncounterBegins) -> None:
        """When encountered: name a card type, and the grip is shown. For each card of that type
        there, this gains until the run ends: “[subroutine] The Runner either takes 1 tag or has the
        run ended.”"""
        kind = await self.name_type(GRIP_TYPES)
        shown = await self.do(Reveal(IN_GRIP))
        count = sum(self.matches(card, of_type(kind)) for card in shown)
        await self.do(Linger(self.tolls, Span.RUN, Args(amount=count)))


class Hydra(
    Ice,
    title="Hydra",
    faction=Faction.NBN,
    printings=("22046",),
    subtypes=(Sub.SENTRY, Sub.AP),
    influence=4,
    cost=10,
    strength=6,
):
    bite = Subroutine(If(TAGGED, Damage(3, DamageType.NET), otherwise=Tag(1)))
    gain = Subroutine(If(TAGGED, Gain(5), otherwise=Tag(1)))
    end = Subroutine(If(TAGGED, EndTheRun(), otherwise=Tag(1)))


class Eavesdrop(
    Operation,
    title="Eavesdrop",
    faction=Faction.NBN,
    printings=("22047",),
    subtypes=(Sub.GRAY_OPS, Sub.CONDITION),
    influence=2,
    cost=1,
):
    class Wiretap(ConditionCounter):
        listen = when(facts.EncounterBegins, about(HOST), phrase="When the host is encountered")(
            Trace(3, Tag(1)), order=Order.INTERACTIVE
        )

    attach = PlayAbility(BecomeCounter(Wiretap, Target(1, INSTALLED & ICE)))


class AttitudeAdjustment(
    Operation,
    title="Attitude Adjustment",
    faction=Faction.NBN,
    printings=("22048",),
    influence=2,
    cost=2,
):
    @PlayAbility
    async def adjust(self) -> None:
        """Draw 2 cards. Then show as many as 2 agendas out of HQ and Archives, gain 2[credit] for
        each, and shuffle them into R&D."""
        await self.do(Draw(2))
        shown = await self.do(Reveal(Target(2, AGENDA & (IN_HQ | IN_ARCHIVES), up_to=True)))
        await self.do(Gain(2 * len(shown)))
        await self.do(ShuffleIn(shown))


class ArellaSalvatore(
    Upgrade,
    title="Arella Salvatore",
    faction=Faction.NBN,
    printings=("22049",),
    subtypes=(Sub.SYSOP,),
    unique=True,
    influence=3,
    cost=2,
    trash_cost=5,
):
    @when(facts.Scored, from_this_server, order=Order.INTERACTIVE)
    async def follow_up(self, event: facts.Scored) -> None:
        """When an agenda in this server is scored: you may install an HQ card for free, anywhere,
        and give it 1 advancement counter."""
        one = Target(1, IN_HQ, up_to=True)
        installed = await self.do(Install(one, ignoring=Ignoring.ALL_COSTS))
        await self.do(Place(1, Counter.ADVANCEMENT, installed))
