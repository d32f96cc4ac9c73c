"""Flashpoint: Weyland Consortium."""

from rezzed.cards.vocabulary import (
    ADVANCED,
    AGENDA,
    AN_AI_IS_INSTALLED,
    ANY_NUMBER,
    AT_THIS_DOOR,
    CHOSEN,
    CORP,
    ICE,
    IN_ARCHIVES,
    INSTALLED,
    OPERATION,
    PROGRAM,
    REZZED,
    RUNNER,
    STOLEN,
    TAGGED,
    THIS,
    Agenda,
    Args,
    Asset,
    Clicks,
    CorpIdentity,
    Counter,
    Credits,
    Damage,
    DamageType,
    Deposit,
    Divert,
    EndTheRun,
    Faction,
    ForceEncounter,
    Gain,
    Hosted,
    Ice,
    If,
    Ignoring,
    Linger,
    Lose,
    MoveCounters,
    Operation,
    Order,
    Place,
    Play,
    PlayAbility,
    Replacement,
    RevealedInRnd,
    Span,
    Sub,
    Subroutine,
    Tag,
    Take,
    TakeBadPublicity,
    Target,
    Together,
    Trace,
    Trash,
    Upgrade,
    Zone,
    about,
    by,
    can_be_advanced,
    caused_by_this,
    current,
    double,
    facts,
    for_each,
    has,
    hosting,
    paid,
    play_only_if,
    runner_has_tags,
    runner_has_under,
    terminal,
    when,
    when_accessed_outside_archives,
    when_encountered,
    when_rezzed,
    when_your_turn_begins,
    yours,
)


class CrisisManagement(
    Agenda,
    title="Crisis Management",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("11018",),
    subtypes=(Sub.SECURITY,),
    advancement=3,
    points=1,
):
    punish = when_your_turn_begins(Damage(1, DamageType.MEAT), while_=TAGGED)


class StockBuyBack(
    Operation,
    title="Stock Buy-Back",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("11019",),
    subtypes=(Sub.TERMINAL, Sub.TRANSACTION),
    influence=2,
    cost=1,
):
    last_action = terminal()
    gain = PlayAbility(Gain(for_each(AGENDA & STOLEN, 3)))


class CIFund(
    Asset,
    title="C.I. Fund",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("11036",),
    influence=1,
    cost=0,
    trash_cost=2,
):
    # After the turn’s income. The interest waits for it if it has to.
    invest = when_your_turn_begins(Deposit(3), order=Order.LAST)
    interest = when_your_turn_begins(
        Place(2, Counter.CREDIT),
        only_if=hosting(6, Counter.CREDIT),
        order=Order.SILENT,
        says="When your turn begins: if this holds 6[credit] or more, it gets another 2[credit].",
    )
    cash_out = paid((Credits(2), Trash(THIS)), Take(), matters=AT_THIS_DOOR)


class Liquidation(
    Operation,
    title="Liquidation",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("11037",),
    subtypes=(Sub.DOUBLE, Sub.GRAY_OPS, Sub.TRANSACTION),
    influence=1,
    cost=1,
):
    extra_click = double()

    @PlayAbility
    async def liquidate(self) -> None:
        """Trash as many rezzed cards as you like, and gain 3[credit] for each."""
        await self.do(Gain(3 * len(await self.do(Trash(Target(ANY_NUMBER, REZZED))))))


class BuilderOfNations(
    CorpIdentity,
    title="Weyland Consortium: Builder of Nations",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("11038",),
    subtypes=(Sub.MEGACORP,),
    minimum_deck_size=40,
    influence_limit=12,
):
    crush = when(
        facts.EncounterEnds, about(ADVANCED), phrase="When an encounter with advanced ice ends"
    )(Damage(1, DamageType.MEAT), first_each=Span.TURN)


class Boom(
    Operation,
    title="BOOM!",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("11058",),
    subtypes=(Sub.DOUBLE, Sub.BLACK_OPS),
    influence=3,
    cost=4,
    trash_cost=1,
):
    requirement = play_only_if(runner_has_tags(2))
    extra_click = double()
    blast = PlayAbility(Damage(7, DamageType.MEAT))


class DoorToDoor(
    Operation,
    title="Door to Door",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("11059",),
    subtypes=(Sub.CURRENT, Sub.BLACK_OPS),
    influence=2,
    cost=3,
):
    stays = current(CORP)
    knock = when(facts.TurnBegins, by(RUNNER), phrase="At the start of each Runner turn")(
        Trace(1, If(TAGGED, Damage(1, DamageType.MEAT), Tag(1)))
    )


class Bulwark(
    Ice,
    title="Bulwark",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("11078",),
    subtypes=(Sub.BARRIER, Sub.LIABILITY),
    influence=3,
    cost=10,
    strength=8,
):
    scandal = when_rezzed(TakeBadPublicity(1))
    bounty = when_encountered(If(AN_AI_IS_INSTALLED, Gain(2)))
    trash = Subroutine(Trash(Target(1, INSTALLED & PROGRAM), by=RUNNER))
    end_1 = Subroutine(Gain(2), EndTheRun())
    end_2 = Subroutine(Gain(2), EndTheRun())


class AnsonRose(
    Asset,
    title="Anson Rose",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("11096",),
    subtypes=(Sub.EXECUTIVE,),
    unique=True,
    influence=1,
    cost=1,
    trash_cost=4,
):
    stockpile = when_your_turn_begins(Place(1, Counter.ADVANCEMENT), order=Order.SILENT)

    @when(
        facts.Rezzed,
        yours,
        about(ICE),
        only_if=hosting(1, Counter.ADVANCEMENT),
        order=Order.INTERACTIVE,
    )
    async def deliver(self, event: facts.Rezzed) -> None:
        """When you rez ice: you may shift as many of this card’s advancement counters as you like
        onto it."""
        prompt = "Move how many advancement counters to that ice?"
        amount = await self.choose_number(prompt, 0, self.counters(Counter.ADVANCEMENT))
        await self.do(MoveCounters(amount, Counter.ADVANCEMENT, event.card))


class Mausolus(
    Ice,
    title="Mausolus",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("11097",),
    subtypes=(Sub.CODE_GATE, Sub.AP),
    influence=3,
    cost=4,
    strength=5,
):
    grown = hosting(3, Counter.ADVANCEMENT)

    advanceable = can_be_advanced()
    gain = Subroutine(If(grown, Gain(3), Gain(1)))
    damage = Subroutine(If(grown, Damage(3, DamageType.NET), Damage(1, DamageType.NET)))
    tag = Subroutine(If(grown, Together(Tag(1), EndTheRun()), Tag(1)))


class Sapper(
    Ice,
    title="Sapper",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("11098",),
    subtypes=(Sub.SENTRY, Sub.DESTROYER),
    influence=2,
    cost=3,
    strength=2,
    trash_cost=2,
):
    shown = RevealedInRnd()
    ambush = when_accessed_outside_archives(ForceEncounter(THIS))
    trash = Subroutine(Trash(Target(1, INSTALLED & PROGRAM)))


class Veritas(
    Ice,
    title="Veritas",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("11116",),
    subtypes=(Sub.SENTRY, Sub.TRACER),
    influence=3,
    cost=4,
    strength=2,
):
    gain = Subroutine(Gain(2))
    drain = Subroutine(Lose(2, RUNNER))
    trace = Subroutine(Trace(2, Tag(1)))


class BryanStinson(
    Upgrade,
    title="Bryan Stinson",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("11117",),
    subtypes=(Sub.CHARACTER,),
    unique=True,
    influence=3,
    cost=2,
    trash_cost=5,
):
    replay = paid(
        Clicks(1),
        Play(
            Target(1, has(Sub.TRANSACTION) & OPERATION & IN_ARCHIVES),
            ignoring=Ignoring.ALL_COSTS,
        ),
        only_if=runner_has_under(6),
    )
    # A current is trashed only later, and perhaps after this has gone.
    erase = Replacement(
        facts.WouldTrash,
        about(CHOSEN),
        do=Divert(CHOSEN, Zone.REMOVED),
        dormant=True,
        says="The transaction leaves the game, and doesn’t go back to Archives.",
    )

    @when(facts.Played, caused_by_this, order=Order.SILENT)
    async def mark(self, event: facts.Played) -> None:
        """An operation played that way leaves the game when it would be trashed."""
        await self.do(Linger(self.erase, Span.GAME, Args(card=event.card), once=True))


class ChiefSlee(
    Asset,
    title="Chief Slee",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("11077",),
    subtypes=(Sub.CHARACTER,),
    unique=True,
    influence=3,
    cost=2,
    trash_cost=3,
):
    @when(facts.EncounterEnds, order=Order.SILENT)
    async def build_a_case(self, event: facts.EncounterEnds) -> None:
        """After every encounter, this gets 1 power counter per subroutine left unbroken."""
        await self.do(Place(event.unbroken, Counter.POWER))

    raid = paid((Clicks(1), Hosted(Counter.POWER, 5)), Damage(5, DamageType.MEAT))
