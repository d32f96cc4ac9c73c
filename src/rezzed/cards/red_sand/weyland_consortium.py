"""Red Sand: Weyland Consortium."""

from rezzed.cards.vocabulary import (
    ADVANCEABLE,
    ADVANCED,
    AGENDA,
    ALL,
    AT_THIS_DOOR,
    CORP,
    CORP_CARD,
    FACEDOWN,
    HOST,
    ICE,
    IN_HQ,
    IN_STACK,
    IN_THIS_SERVER,
    INSTALLED,
    PROGRAM,
    PROTECTING,
    PROTECTING_THIS_SERVER,
    RESOURCE,
    RUNNER,
    RUNNER_CARD,
    THIS,
    UNREZZED,
    Act,
    AdditionalCost,
    AddToDeck,
    AddToHand,
    Advance,
    Agenda,
    Asset,
    BecomeCounter,
    ChangeSubtypes,
    Condition,
    ConditionCounter,
    CorpIdentity,
    Counter,
    Credits,
    Damage,
    DamageType,
    Draw,
    EndTheRun,
    Faction,
    Forbid,
    Forfeit,
    Gain,
    Ice,
    Ignoring,
    Install,
    Modes,
    MoveCounters,
    MustPay,
    Operation,
    Order,
    PayAnotherWay,
    Place,
    PlaceAmong,
    PlayAbility,
    RemoveBadPublicity,
    Reveal,
    Rez,
    Search,
    Span,
    Stat,
    Sub,
    Subroutine,
    Target,
    Text,
    Together,
    Trash,
    TurnFaceup,
    Unless,
    Upgrade,
    about,
    approaching,
    double,
    facts,
    one_of,
    paid,
    play_only_if,
    servers_where,
    there_is,
    top_of_deck,
    triple,
    when,
    when_scored,
    when_your_turn_begins,
    yours,
)


class Audacity(
    Operation,
    title="Audacity",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("12058",),
    influence=4,
    cost=0,
):
    requirement = play_only_if(
        Condition(
            "HQ has 2 or more cards besides this", lambda self: len(self.cards(IN_HQ & ~THIS)) >= 2
        )
    )
    gamble = PlayAbility(Trash(IN_HQ), PlaceAmong(2, Counter.ADVANCEMENT, INSTALLED & ADVANCEABLE))


class Battlement(
    Ice,
    title="Battlement",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("12057",),
    subtypes=(Sub.BARRIER,),
    influence=4,
    cost=3,
    strength=2,
):
    end_1 = Subroutine(EndTheRun())
    end_2 = Subroutine(EndTheRun())


class ClydeVanRite(
    Asset,
    title="Clyde Van Rite",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("12037",),
    subtypes=(Sub.EXECUTIVE,),
    unique=True,
    influence=2,
    cost=2,
    trash_cost=3,
):
    # The Runner has to pick what they can do in full (CR 9.12.3c).
    @when_your_turn_begins
    async def extort(self, event: facts.TurnBegins) -> None:
        """When your turn begins: the Runner pays 1[credit] or trashes the stack’s top card, if able
        to do one."""
        trash, toll = Trash(top_of_deck(RUNNER, 1), by=RUNNER), Credits(1)
        await self.do(Unless(trash, toll) if self.cards(IN_STACK) else MustPay(toll, trash))


class FractalThreatMatrix(
    Upgrade,
    title="Fractal Threat Matrix",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("12119",),
    subtypes=(Sub.SECURITY_PROTOCOL,),
    influence=3,
    cost=4,
    trash_cost=3,
):
    erode = when(
        facts.FullyBroken,
        about(ICE & PROTECTING_THIS_SERVER),
        phrase="When ice of this server has all its subroutines broken",
    )(Trash(top_of_deck(RUNNER, 2)))


class MeteorMining(
    Agenda,
    title="Meteor Mining",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("12076",),
    advancement=5,
    points=2,
):
    @when_scored(order=Order.INTERACTIVE)
    async def divert(self, event: facts.Scored) -> None:
        """When you score this: you may take 7[credit] or, against a Runner with 2 or more tags, do
        7 meat damage in its place."""
        if self.stat(Stat.TAGS, RUNNER) >= 2:
            await self.do(Modes(1, Gain(7), Damage(7, DamageType.MEAT), up_to=True))
        else:
            await self.may(Gain(7))


class OberthProtocol(
    Upgrade,
    title="Oberth Protocol",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("12018",),
    unique=True,
    influence=4,
    cost=2,
    trash_cost=2,
):
    forfeit = AdditionalCost(Act.REZ, Forfeit())

    # First, as the advanced card's own ability may count its counters.
    @when(facts.Advanced, yours, about(IN_THIS_SERVER), first_each=Span.TURN, order=Order.FIRST)
    async def accelerate(self, event: facts.Advanced) -> None:
        """Each turn, the first card that you advance in this server’s root or among its ice gets an
        extra advancement counter."""
        await self.do(Place(1, Counter.ADVANCEMENT, event.card))


class PriorityConstruction(
    Operation,
    title="Priority Construction",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("12118",),
    subtypes=(Sub.DOUBLE,),
    influence=1,
    cost=1,
):
    on_a_remote = servers_where(
        "on a remote server", lambda self, server, is_ice: server.is_remote, by_face=False
    )

    extra_click = double()

    @PlayAbility
    async def build(self) -> None:
        """Install ice from HQ on a remote server, for free. It gets 3 advancement counters."""
        ice = await self.do(
            Install(Target(1, ICE & IN_HQ), to=self.on_a_remote, ignoring=Ignoring.ALL_COSTS)
        )
        await self.do(Place(3, Counter.ADVANCEMENT, ice))


class QuarantineSystem(
    Asset,
    title="Quarantine System",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("12017",),
    influence=4,
    cost=1,
    trash_cost=3,
):
    @paid(
        Forfeit(),
        matters=approaching(UNREZZED & ICE) | (AT_THIS_DOOR & there_is(UNREZZED & PROTECTING)),
    )
    async def seal(self) -> None:
        """Rez as many as 3 ice. Each costs 2[credit] less per point printed on that agenda."""
        points = sum(self.printed_on(card).points or 0 for card in self.given_up)
        await self.do(Rez(Target(3, UNREZZED & ICE, up_to=True), discount=2 * points))


class RedPlanetCouriers(
    Operation,
    title="Red Planet Couriers",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("12059",),
    subtypes=(Sub.TRIPLE,),
    influence=4,
    cost=5,
):
    extra_clicks = triple()

    @PlayAbility
    async def deliver(self) -> None:
        """Pick an installed card that you can advance. Every advancement counter on the other
        installed cards moves to it."""
        prompt = "choose the card to move every advancement counter to"
        for taker in await self.choose(Target(1, INSTALLED & ADVANCEABLE), prompt):
            givers = self.cards(ADVANCED & ~one_of(taker))
            await self.do(
                Together(*(MoveCounters(ALL, Counter.ADVANCEMENT, taker, each) for each in givers))
            )


class Standoff(
    Agenda,
    title="Standoff",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("12077",),
    advancement=2,
    points=0,
):
    @when_scored(order=Order.INTERACTIVE)
    async def stare_down(self, event: facts.Scored) -> None:
        """When you score this: the players take turns, the Runner first, to trash an installed card
        of their own, until one doesn’t. If that is the Runner, you gain 5[credit] and draw 1."""
        theirs, ours = (Trash(Target(1, INSTALLED & side)) for side in (RUNNER_CARD, CORP_CARD))
        threat = "Trash an installed card of yours, or the Corp gains 5[credit] and draws 1 card."
        while await self.may_pay(theirs, threat, RUNNER):
            if not await self.may_pay(ours, "Trash an installed card of yours, to go on?"):
                return
        await self.do(Draw(1), Gain(5))


class TransparencyInitiative(
    Operation,
    title="Transparency Initiative",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("12099",),
    influence=4,
    cost=0,
):
    class Disclosure(ConditionCounter):
        public = ChangeSubtypes(HOST, gain=(Sub.PUBLIC,))
        gain = when(facts.Advanced, yours, about(HOST), phrase="When you advance the host")(
            Gain(1), order=Order.SILENT
        )

    @PlayAbility
    async def disclose(self) -> None:
        """Pick an installed, facedown agenda. It turns faceup, and this becomes a condition counter
        on it."""
        agenda = await self.do(TurnFaceup(Target(1, INSTALLED & FACEDOWN & AGENDA)))
        await self.do(BecomeCounter(self.Disclosure, agenda))


class Watchtower(
    Ice,
    title="Watchtower",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("12038",),
    subtypes=(Sub.CODE_GATE,),
    influence=3,
    cost=4,
    strength=3,
):
    @Subroutine
    async def scan(self) -> None:
        """Find any card in R&D, shuffle, and put that card in HQ unseen."""
        await self.do(AddToHand(await self.do(Search())))


class JemisonAstronautics(
    CorpIdentity,
    title="Jemison Astronautics: Sacrifice. Audacity. Success.",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("12016",),
    subtypes=(Sub.CORP,),
    minimum_deck_size=45,
    influence_limit=15,
):
    @when(facts.Forfeited, yours)
    async def launch(self, event: facts.Forfeited) -> None:
        """When you forfeit an agenda: any one installed card gets an advancement counter for each
        point that the agenda was worth, and one more."""
        if (amount := event.points + 1) > 0:
            await self.do(Place(amount, Counter.ADVANCEMENT, Target(1, INSTALLED)))


class OpenForum(
    Asset,
    title="Open Forum",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("12097",),
    influence=1,
    cost=1,
    trash_cost=3,
):
    consult = when(facts.MandatoryDrawEnds)(
        Reveal(top_of_deck(CORP, 1)),
        AddToHand(top_of_deck(CORP, 1)),
        AddToDeck(Target(1, IN_HQ)),
        says="After the draw that starts your turn: show R&D’s top card and take it into HQ. Then "
        "put any card from HQ on top of R&D.",
    )


def _forfeit_that_paid(self: Text) -> list[facts.Forfeited]:
    """There is none if the cost was ignored."""
    return [each for each in self.facts(facts.Forfeited) if each.card in self.given_up]


class Sacrifice(
    Operation,
    title="Sacrifice",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("12039",),
    influence=1,
    cost=0,
):
    forfeit = AdditionalCost(Act.PLAY, Forfeit())

    @PlayAbility
    async def atone(self) -> None:
        """Remove 1 bad publicity per point that the agenda was worth. Each one removed pays you
        1[credit]."""
        points = sum(each.points for each in _forfeit_that_paid(self))
        await self.do(Gain(await self.do(RemoveBadPublicity(points))))


class Success(
    Operation,
    title="Success",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("12078",),
    subtypes=(Sub.TRIPLE,),
    influence=2,
    cost=0,
):
    extra_clicks = triple()
    forfeit = AdditionalCost(Act.PLAY, Forfeit())

    @PlayAbility
    async def achieve(self) -> None:
        """Advance one card, as many times as that agenda’s advancement requirement."""
        times = sum(each.requirement for each in _forfeit_that_paid(self))
        target = Target(1 if times > 0 else 0, INSTALLED & ADVANCEABLE)
        for card in await self.choose(target, "choose what to advance"):
            for _ in range(times):
                await self.do(Advance(card))


class Tithonium(
    Ice,
    title="Tithonium",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("12098",),
    subtypes=(Sub.BARRIER, Sub.DESTROYER),
    influence=2,
    cost=9,
    strength=5,
):
    sacrifice = PayAnotherWay(Act.REZ, Forfeit(), worth=ALL)
    smooth = Forbid(Act.HOST, of=THIS, says="Once this is rezzed, no card can be hosted on it.")
    trash_1 = Subroutine(Trash(Target(1, INSTALLED & PROGRAM)))
    trash_2 = Subroutine(Trash(Target(1, INSTALLED & PROGRAM)))
    end = Subroutine(Together(Trash(Target(1, INSTALLED & RESOURCE)), EndTheRun()))
