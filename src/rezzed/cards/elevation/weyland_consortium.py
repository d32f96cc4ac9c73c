"""Elevation: Weyland Consortium."""

from rezzed.cards.vocabulary import (
    AGENDA,
    FACEUP,
    ICE,
    IN_ARCHIVES,
    IN_HQ,
    INSTALLED,
    OPERATION,
    PROGRAM,
    RESOURCE,
    RUNNER,
    SUCCESSFUL_RUN_LAST_TURN,
    THIS,
    Act,
    AdditionalCost,
    AddToHand,
    Agenda,
    Asset,
    CardType,
    CorpIdentity,
    Counter,
    Credits,
    Damage,
    DamageType,
    Draw,
    Either,
    EndTheRun,
    Faction,
    Forbid,
    Forfeit,
    Gain,
    Hosted,
    Ice,
    If,
    Ignoring,
    InOrder,
    Install,
    Load,
    Lose,
    Modes,
    OneOf,
    Operation,
    Order,
    PayAnotherWay,
    Permit,
    Play,
    PlayAbility,
    Reveal,
    Search,
    ShuffleIn,
    Span,
    Sub,
    Subroutine,
    Tag,
    Take,
    Target,
    Together,
    Trash,
    Unless,
    about,
    can_be_advanced,
    dividends,
    facts,
    has,
    hosting,
    place_advancement,
    play_only_if,
    this,
    threat,
    trash_when_empty,
    when,
    when_encountered,
    when_rezzed,
    when_scored,
    when_your_turn_begins,
    when_your_turn_ends,
    yours,
)


class Bangun(
    CorpIdentity,
    title="BANGUN: When Disaster Strikes",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("35068",),
    subtypes=(Sub.CORP,),
    minimum_deck_size=45,
    influence_limit=15,
):
    in_the_open = Permit(
        Act.INSTALL_FACEUP,
        of=AGENDA,
        says="Your agendas can be installed faceup, though they stay inactive.",
    )
    strike = when(
        facts.Accessed,
        about(INSTALLED & FACEUP & AGENDA),
        phrase="When an agenda that is installed faceup is accessed",
    )(Together(Damage(2, DamageType.MEAT), Tag(1)))


class TheZwickyGroup(
    CorpIdentity,
    title="The Zwicky Group: Invisible Hands",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("35069",),
    subtypes=(Sub.UNSUBSTANTIATED,),
    minimum_deck_size=45,
    influence_limit=15,
):
    def from_an_agenda_or_operation(self, event: facts.CreditsGained) -> bool:
        kind = self.printed_on(event.cause).type if event.cause else None
        return kind in (CardType.AGENDA, CardType.OPERATION)

    draw = when(
        facts.CreditsGained,
        yours,
        from_an_agenda_or_operation,
        phrase="When an agenda or operation gives you credits",
    )(Draw(1), first_each=Span.TURN, optional=True)


class Greenmail(
    Agenda,
    title="Greenmail",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("35070",),
    subtypes=(Sub.EXPANSION,),
    advancement=2,
    points=1,
):
    gain = when_scored(Gain(2), order=Order.SILENT)
    buy_back = when(facts.Forfeited, this, phrase="When you forfeit this")(
        Gain(4), order=Order.SILENT
    )


class OffTheBooks(
    Agenda,
    title="Off the Books",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("35071",),
    subtypes=(Sub.INITIATIVE,),
    advancement=3,
    points=2,
):
    payout = dividends(1)

    @when_your_turn_ends(cost=Hosted(Counter.AGENDA))
    async def requisition(self, event: facts.TurnEnds) -> None:
        """When your turn ends, after discarding: you may spend 1 agenda counter from this to fetch
        any card from R&D and show it. Install it for free, or else put it in HQ."""
        found = await self.do(Search())
        await self.do(Reveal(found))
        await self.may(Install(found, ignoring=Ignoring.ALL_COSTS))
        await self.do(AddToHand(found))


class AnthillExcavationContract(
    Asset,
    title="Anthill Excavation Contract",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("35072",),
    subtypes=(Sub.INDUSTRIAL,),
    influence=2,
    cost=3,
    trash_cost=1,
):
    load = when_rezzed(Load(8, Counter.CREDIT))
    exhausted = trash_when_empty()
    payout = when_your_turn_begins(Together(Take(4), Draw(1)))


class Plutus(
    Asset,
    title="Plutus",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("35073",),
    subtypes=(Sub.DEEP_NET,),
    unique=True,
    influence=3,
    cost=0,
    trash_cost=3,
):
    tribute = AdditionalCost(Act.REZ, OneOf(Forfeit(), Trash(Target(3, IN_HQ), revealing=True)))
    replay = when_your_turn_begins(
        Play(
            Target(1, has(Sub.TRANSACTION) & OPERATION & IN_ARCHIVES, up_to=True), then_remove=True
        ),
        order=Order.DISRUPTIVE,  # The credits from a silent trigger may be needed to pay for it.
    )


class Biawak(
    Ice,
    title="Biawak",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("35074",),
    subtypes=(Sub.SENTRY, Sub.DESTROYER),
    influence=3,
    cost=14,
    strength=6,
):
    forfeit = PayAnotherWay(Act.REZ, Forfeit(), worth=10)
    program_or_end = Subroutine(Either(Trash(Target(1, INSTALLED & PROGRAM)), EndTheRun()))
    resource_or_end = Subroutine(Either(Trash(Target(1, INSTALLED & RESOURCE)), EndTheRun()))
    end = Subroutine(EndTheRun())


class Kessleroid(
    Ice,
    title="Kessleroid",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("35075",),
    subtypes=(Sub.BARRIER,),
    influence=1,
    cost=2,
    strength=1,
):
    sturdy = Forbid(
        Act.TRASH, of=THIS, by=RUNNER, says="Once rezzed, this can’t be trashed by the Runner."
    )
    end_1 = Subroutine(EndTheRun())
    end_2 = Subroutine(EndTheRun())


class Syailendra(
    Ice,
    title="Syailendra",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("35076",),
    subtypes=(Sub.CODE_GATE, Sub.AP),
    influence=3,
    cost=4,
    strength=5,
):
    advanceable = can_be_advanced()
    head_start = when_encountered(
        If(
            hosting(3, Counter.ADVANCEMENT),
            place_advancement(optional=True),
        )
    )
    build = Subroutine(place_advancement(optional=True))
    drain = Subroutine(Lose(2, RUNNER))
    damage = Subroutine(Damage(1, DamageType.NET))


class KeyPerformanceIndicators(
    Operation,
    title="Key Performance Indicators",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("35077",),
    subtypes=(Sub.TRANSACTION,),
    influence=2,
    cost=1,
):
    measure = PlayAbility(
        Modes(
            2,
            InOrder(Draw(1), ShuffleIn(Target(1, IN_HQ))),
            Install(Target(1, ICE & IN_HQ), ignoring=Ignoring.ALL_COSTS),
            place_advancement(),
            Gain(2),
        )
    )


class MeasuredResponse(
    Operation,
    title="Measured Response",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("35078",),
    subtypes=(Sub.BLACK_OPS,),
    influence=4,
    cost=5,
    trash_cost=3,
):
    requirement = play_only_if(threat(4) & SUCCESSFUL_RUN_LAST_TURN)
    respond = PlayAbility(Unless(Damage(4, DamageType.MEAT), Credits(8)))
