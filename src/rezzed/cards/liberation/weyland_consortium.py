"""Liberation: Weyland Consortium."""

from rezzed.cards.vocabulary import (
    ADVANCEABLE,
    ADVANCED,
    AGENDA,
    ALL,
    AT_THE_DOOR,
    CORP,
    FACEUP,
    HARDWARE,
    ICE,
    IN_ARCHIVES,
    IN_HQ,
    INSTALLED,
    OPERATION,
    PROGRAM,
    PROTECTING_THIS_SERVER,
    RECYCLING_MATTERS,
    RESOURCE,
    REZZED,
    RUN_ON_THIS_SERVER,
    RUNNER,
    THIS,
    UNPROTECTED,
    YOUR_TURN,
    Act,
    AdditionalCost,
    AddToHand,
    Agenda,
    Asset,
    BreakLimit,
    Condition,
    CorpIdentity,
    Counter,
    Credits,
    CreditSource,
    Damage,
    DamageType,
    Draw,
    EndTheRun,
    Faction,
    Fetch,
    Gain,
    Hosted,
    Ice,
    If,
    Ignoring,
    Install,
    InstallAndRez,
    Look,
    Lose,
    Modifier,
    MoveToRoot,
    OneOf,
    Operation,
    Order,
    Place,
    Play,
    PlayAbility,
    RemoveCounters,
    RemoveTags,
    Reveal,
    Saying,
    Search,
    ShuffleIn,
    Span,
    Stat,
    Sub,
    Subroutine,
    Tag,
    Take,
    TakeBadPublicity,
    Target,
    Text,
    Trash,
    Upgrade,
    Varying,
    Zone,
    about,
    can_be_advanced,
    double,
    expendable,
    facts,
    has,
    installable,
    one_of,
    paid,
    per,
    place_advancement,
    playable,
    remote_only,
    stronger_per,
    there_is,
    this,
    threat,
    to,
    top_of_deck,
    when,
    when_accessed,
    when_an_agenda_leaves_this_server,
    when_rezzed,
    when_scored,
    when_stolen,
    when_your_turn_begins,
    when_your_turn_ends,
    yours,
)


def _faceup_types(self: Text) -> int:
    return len({self.printed_on(card).type for card in self.cards(FACEUP & IN_ARCHIVES)})


class SlashAndBurnAgriculture(
    Agenda,
    title="Slash and Burn Agriculture",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("34057",),
    subtypes=(Sub.EXPANSION, Sub.EXPENDABLE),
    advancement=4,
    points=2,
):
    burn = expendable(place_advancement(2))


class CybersandHarvester(
    Asset,
    title="Cybersand Harvester",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("34058",),
    influence=2,
    cost=2,
    trash_cost=4,
):
    harvest = when(facts.Rezzed, yours, about(ICE), phrase="When you rez ice")(
        Place(2, Counter.CREDIT), order=Order.FIRST
    )
    spend = CreditSource(to(Act.INSTALL), says="Its credits can pay for installing.")
    cash_out = paid(Trash(THIS), Take(), matters=AT_THE_DOOR & RUN_ON_THIS_SERVER)


class TreeLine(
    Ice,
    title="Tree Line",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("34059",),
    subtypes=(Sub.BARRIER, Sub.EXPENDABLE),
    influence=1,
    cost=4,
    strength=4,
):
    plant = expendable(Place(3, Counter.ADVANCEMENT, Target(1, INSTALLED & ICE)))
    advanceable = can_be_advanced()
    growth = stronger_per(Counter.ADVANCEMENT)
    end = Subroutine(Gain(1), EndTheRun())


class Valentao(
    Ice,
    title="Valentão",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("34060",),
    subtypes=(Sub.CODE_GATE, Sub.LIABILITY),
    influence=3,
    cost=5,
    strength=6,
):
    richer = Condition(
        "your credit pool is larger than the Runner’s",
        lambda self: self.corp.credits > self.credits_of(RUNNER),
    )

    scandal = AdditionalCost(Act.REZ, OneOf(TakeBadPublicity(1), RemoveTags(1)))
    gain = Subroutine(Gain(2))
    drain = Subroutine(Lose(2, RUNNER))
    end = Subroutine(If(richer, EndTheRun()))


class ArmedAssetProtection(
    Operation,
    title="Armed Asset Protection",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("34061",),
    subtypes=(Sub.TRANSACTION,),
    influence=2,
    cost=2,
):
    profit = PlayAbility(
        Gain(3),
        Gain(per("card type that is faceup in Archives", _faceup_types)),
        If(there_is(FACEUP & AGENDA & IN_ARCHIVES), Gain(2)),
    )


class Pivot(
    Operation,
    title="Pivot",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("34062",),
    subtypes=(Sub.DOUBLE,),
    influence=2,
    cost=1,
    trash_cost=3,
):
    extra_click = double()
    fetch = PlayAbility(Fetch(OPERATION | AGENDA))

    @PlayAbility
    async def follow_through(self) -> None:
        """If either player has 3 or more points, you may then install or play any one card in HQ,
        at its cost."""
        if not threat(3)(self):
            return
        target = Target(1, IN_HQ & (playable() | installable()), up_to=True)
        for card in await self.choose(target, "you may choose a card in HQ to install or play"):
            await self.do(Play(card) if self.matches(card, OPERATION) else Install(card))


class AngeliqueGarzaCorrea(
    Upgrade,
    title="Angelique Garza Correa",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("34063",),
    subtypes=(Sub.AMBUSH, Sub.ENFORCER, Sub.EXPENDABLE),
    unique=True,
    influence=3,
    cost=0,
    trash_cost=2,
):
    hit = expendable(Damage(1, DamageType.MEAT), only_if=threat(3))
    ambush = when_accessed.only(about(REZZED), phrase="When accessed while rezzed")(
        Damage(2, DamageType.MEAT), cost=Credits(2)
    )


class Tucana(
    Upgrade,
    title="Tucana",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("34064",),
    unique=True,
    influence=3,
    cost=2,
    trash_cost=1,
):
    berth = remote_only()

    # The credits from a silent trigger may be needed for the ice.
    @when_an_agenda_leaves_this_server(optional=True, persistent=True, order=Order.DISRUPTIVE)
    async def fortify(self, event: facts.Fact) -> None:
        """When an agenda in this server is scored or stolen: you may find ice in R&D, and shuffle.
        Install it anywhere and rez it, with 3[credit] off the two costs together."""
        found = await self.do(Search(ICE & installable(discount=3)))
        await self.do(InstallAndRez(found, total_discount=3))


class Nuvem(
    CorpIdentity,
    title="Nuvem SA: Law of the Land",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("34121",),
    subtypes=(Sub.CORP,),
    minimum_deck_size=50,
    influence_limit=15,
):
    def out_of_rnd(self, event: facts.Trashed) -> bool:
        return event.was.owner is CORP and Zone.DECK in (event.was.zone, event.was.origin)

    @when(facts.FinishedResolving, about(OPERATION)).or_when(
        when(facts.ActionEnds, yours, about(has(Sub.EXPENDABLE)))
    )
    async def survey(self, event: facts.Fact) -> None:
        """After each operation, and each action of an expendable card: see R&D’s top card, and
        trash it if you like."""
        seen = await self.do(Look(top_of_deck(CORP, 1)))
        await self.do(Trash(Target(1, one_of(*seen), up_to=True)))

    salvage = when(facts.Trashed, yours, out_of_rnd, phrase="When you trash a card out of R&D")(
        Gain(2), first_each=Span.TURN, provided=YOUR_TURN, order=Order.SILENT
    )


class EminentDomain(
    Agenda,
    title="Eminent Domain",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("34122",),
    subtypes=(Sub.EXPANSION, Sub.EXPENDABLE),
    advancement=3,
    points=1,
):
    seize = expendable(InstallAndRez(Target(1, IN_HQ), total_discount=5))

    @when_scored(optional=True, order=Order.INTERACTIVE)
    async def develop(self, event: facts.Scored) -> None:
        """When you score this: you may find a card in R&D, and shuffle. Install it and rez it,
        both for free."""
        found = await self.do(Search(installable(Ignoring.ALL_COSTS)))
        await self.do(InstallAndRez(found, ignoring=Ignoring.ALL_COSTS))


class TheBasaltSpire(
    Agenda,
    title="The Basalt Spire",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("34123",),
    advancement=5,
    points=3,
):
    salvage = when_stolen(AddToHand(Target(1, IN_ARCHIVES, up_to=True)))
    load = when_scored(Place(2, Counter.AGENDA), order=Order.SILENT)
    dig = paid(
        (Hosted(Counter.AGENDA), Trash(top_of_deck(CORP, 1))),
        AddToHand(Target(1, IN_ARCHIVES)),
        once_per=Span.TURN,
        matters=RECYCLING_MATTERS,
    )


class HeartsAndMinds(
    Asset,
    title="Hearts and Minds",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("34124",),
    subtypes=(Sub.POLITICAL,),
    influence=3,
    cost=1,
    trash_cost=2,
):
    @when_your_turn_begins(order=Order.INTERACTIVE)
    async def campaign(self, event: facts.TurnBegins) -> None:
        """When your turn begins: you may shift 1 advancement counter from any installed card to
        one that can be advanced. Then, if this server has no ice, you may put a new one on a card
        that can be advanced."""
        prompt = "you may choose a card to move 1 advancement counter off"
        for giver in await self.choose(Target(1, ADVANCED, up_to=True), prompt):
            others = Target(1, ADVANCEABLE & ~one_of(giver))
            for taker in await self.choose(others, "choose the card to move that counter to"):
                await self.do(
                    RemoveCounters(1, Counter.ADVANCEMENT, giver),
                    Place(1, Counter.ADVANCEMENT, taker),
                )
        if UNPROTECTED(self):
            await self.do(place_advancement(optional=True))


class Descent(
    Ice,
    title="Descent",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("34125",),
    subtypes=(Sub.CODE_GATE, Sub.EXPENDABLE),
    influence=2,
    cost=2,
    strength=1,
):
    @expendable()
    async def bury(self) -> None:
        """Draw 1. Then show up to 2 agendas, out of HQ, Archives or both, which are shuffled back
        into R&D."""
        await self.do(Draw(1))
        target = Target(2, AGENDA & (IN_HQ | IN_ARCHIVES), up_to=True)
        chosen = await self.choose(target, f"choose {target.words()} to show and return to R&D")
        await self.do(Reveal(chosen), ShuffleIn(chosen))

    withdraw = when_your_turn_begins(
        AddToHand(THIS),
        optional=True,
        order=Order.INTERACTIVE,
        says="When your turn begins, if this is rezzed: you may return it to HQ.",
    )
    end = Subroutine(EndTheRun())


class Hammer(
    Ice,
    title="Hammer",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("34126",),
    subtypes=(Sub.SENTRY, Sub.DESTROYER, Sub.OBSERVER),
    influence=2,
    cost=6,
    strength=4,
):
    exposed = PROGRAM & ~(has(Sub.DECODER) | has(Sub.FRACTER) | has(Sub.KILLER))

    heavy = BreakLimit(
        1,
        except_by=has(Sub.KILLER),
        says="In an encounter, cards that aren’t killers can break only 1 of its printed "
        "subroutines between them.",
    )
    tag = Subroutine(Tag(1))
    trash_gear = Subroutine(Trash(Target(1, INSTALLED & (HARDWARE | RESOURCE))))
    trash_program = Subroutine(
        Trash(Target(1, INSTALLED & exposed.called("program", "(no fracter, decoder or killer)")))
    )


class Logjam(
    Ice,
    title="Logjam",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("34127",),
    subtypes=(Sub.BARRIER,),
    influence=2,
    cost=6,
    strength=0,
):
    debris = Varying(
        lambda self: 1 + _faceup_types(self),
        lambda unit: f"{unit(1)}, and 1 more per card type that is faceup in Archives,",
    )

    advanceable = can_be_advanced()
    growth = stronger_per(Counter.ADVANCEMENT)
    pile_up = when_rezzed(Place(debris, Counter.ADVANCEMENT))
    end_1 = Subroutine(Gain(2), EndTheRun())
    end_2 = Subroutine(EndTheRun())
    end_3 = Subroutine(EndTheRun())


class BusinessAsUsual(
    Operation,
    title="Business As Usual",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("34128",),
    subtypes=(Sub.GRAY_OPS,),
    influence=1,
    cost=0,
):
    @PlayAbility
    async def carry_on(self) -> None:
        """Pick one: up to 2 installed cards that can be advanced get 1 advancement counter each;
        or 1 installed card loses every virus counter. If either player has 3 or more points, you
        may then do the other too."""
        build = Saying(
            "give up to 2 cards 1 advancement counter each",
            Place(1, Counter.ADVANCEMENT, Target(2, INSTALLED & ADVANCEABLE, up_to=True)),
        )
        clean = Saying(
            "clear 1 card of virus counters",
            RemoveCounters(ALL, Counter.VIRUS, Target(1, INSTALLED)),
        )
        modes = {
            build.phrase.capitalize(): (build, clean),
            clean.phrase.capitalize(): (clean, build),
        }
        first, other = await self.choose_among("Choose one.", modes)
        await self.do(first)
        if threat(3)(self):
            await self.may(other)


class IsaacLiberdade(
    Upgrade,
    title="Isaac Liberdade",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("34129",),
    subtypes=(Sub.BIOROID, Sub.SYSOP),
    unique=True,
    influence=2,
    cost=3,
    trash_cost=2,
):
    bare = (ICE & PROTECTING_THIS_SERVER & ~ADVANCED).called("ice", "of this server that has none")

    reinforce = Modifier(
        Stat.STRENGTH,
        2,
        of=ICE & PROTECTING_THIS_SERVER & ADVANCED,
        says="On this server, ice with any advancement counters has +2 strength.",
    )
    settle = when(facts.MovedToRoot, this, phrase="When this moves to another root")(
        Place(1, Counter.ADVANCEMENT, Target(1, bare, up_to=True))
    )
    move = when_your_turn_ends(MoveToRoot(), optional=True, order=Order.INTERACTIVE)
