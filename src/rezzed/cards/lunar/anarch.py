"""Lunar: Anarch."""

from rezzed.cards.vocabulary import (
    ALL,
    CORP,
    DURING_A_RUN,
    HQ,
    ICE,
    IN_GRIP,
    INSTALLED,
    PROGRAM,
    RUNNER,
    THIS,
    UNREZZED,
    Act,
    AddToHand,
    Boost,
    Break,
    Card,
    Clicks,
    Counter,
    Credits,
    Draw,
    Event,
    Faction,
    Forbid,
    Gain,
    Hardware,
    Hosted,
    Lose,
    Modifier,
    MoveCounters,
    Order,
    Place,
    PlayAbility,
    Program,
    Resource,
    Reveal,
    Rez,
    Run,
    RunnerIdentity,
    Span,
    Stat,
    Sub,
    Target,
    Text,
    Trash,
    Varying,
    by,
    by_face,
    current,
    facts,
    for_each,
    has,
    has_credits,
    interface,
    named,
    one_of,
    only,
    openly,
    paid,
    priority,
    top_of_deck,
    when,
    when_a_run_succeeds_on,
    when_installed,
    when_purged,
    when_your_turn_begins,
)


def _if_paid_by_stealth(amount: int) -> Varying:
    """That amount, and otherwise 1."""

    def value(self: Text) -> int:
        return amount if any(self.matches(card, has(Sub.STEALTH)) for card in self.paid_with) else 1

    return Varying(value, lambda unit: f"{unit(1)} ({unit(amount)} if a stealth card pays)")


class CyberThreat(
    Event,
    title="Cyber Threat",
    faction=Faction.ANARCH,
    printings=("06013",),
    subtypes=(Sub.PRIORITY,),
    influence=3,
    cost=1,
):
    first_click = priority()
    no_rezzing = Forbid(Act.REZ, of=ICE, dormant=True)

    @PlayAbility
    async def threaten(self) -> None:
        """Pick a server. Unless the Corp now rezzes 1 of its ice, you run it, and no ice can be
        rezzed in that run."""
        server = await self.choose_server()
        self.say(f"chooses {server.name}")
        guards = (UNREZZED & one_of(*self.ice_protecting(server))).called(
            "ice", f"of {server.name}"
        )
        if not await self.do(Rez(Target(1, guards, up_to=True)), by=CORP):
            await self.do(Run(only(server), during=[self.no_rezzing]))


class Lamprey(
    Program,
    title="Lamprey",
    faction=Faction.ANARCH,
    printings=("06014", "25014"),
    subtypes=(Sub.VIRUS,),
    influence=2,
    cost=1,
    memory=1,
):
    drain = when_a_run_succeeds_on(HQ)(Lose(1, CORP))
    wither = when_purged(Trash(THIS), order=Order.SILENT)


class D4v1d(
    Program,
    title="D4v1d",
    faction=Faction.ANARCH,
    printings=("06033",),
    influence=4,
    cost=3,
    memory=1,
):
    stock = when_installed(Place(3, Counter.POWER))
    break_strong = paid(
        Hosted(Counter.POWER),
        Break(
            1,
            by_face(lambda self, ice: self.stat(Stat.STRENGTH, ice.ref) >= 5).called(
                "ice", "of strength 5 or more"
            ),
        ),
    )


class Scrubbed(
    Event,
    title="Scrubbed",
    faction=Faction.ANARCH,
    printings=("06034",),
    subtypes=(Sub.CURRENT,),
    influence=2,
    cost=2,
):
    def was_met_first(self, card: Card) -> bool:
        """Outside a run, it lasts for the encounter (CR 3.4.4a)."""
        span = Span.RUN if DURING_A_RUN(self) else Span.ENCOUNTER
        return any(
            first.card == card.ref and first in self.facts(facts.EncounterBegins, span)
            for first in self.facts(facts.EncounterBegins)[:1]
        )

    stays = current(RUNNER)
    weaken = Modifier(
        Stat.STRENGTH,
        -2,
        of=openly(was_met_first),
        says="Each turn, the ice that you encounter first has 2 less strength until that run is "
        "over.",
    )


class Quetzal(
    RunnerIdentity,
    title="Quetzal: Free Spirit",
    faction=Faction.ANARCH,
    printings=("06052", "25002", "31001"),
    subtypes=(Sub.G_MOD,),
    minimum_deck_size=45,
    influence_limit=15,
    link=0,
    memory_limit=4,
):
    break_barrier = paid(Credits(0), Break(1, Sub.BARRIER), once_per=Span.TURN)


class BlacKat(
    Program,
    title="BlacKat",
    faction=Faction.ANARCH,
    printings=("06053",),
    subtypes=(Sub.ICEBREAKER, Sub.FRACTER),
    influence=3,
    cost=4,
    memory=1,
    strength=3,
):
    break_barrier = interface(
        Credits(1),
        Break(_if_paid_by_stealth(3), Sub.BARRIER),
        better_with=has(Sub.STEALTH),
        says="Interface → 1[credit]: Break 1 barrier subroutine, or as many as 3 if a stealth "
        "card paid.",
    )
    boost = paid(
        Credits(2),
        Boost(_if_paid_by_stealth(2)),
        better_with=has(Sub.STEALTH),
        says="2[credit]: +1 strength, or +2 if a stealth card paid any of it.",
    )


class Duggars(
    Resource,
    title="Duggar's",
    faction=Faction.ANARCH,
    printings=("06054",),
    subtypes=(Sub.LOCATION, Sub.SEEDY),
    unique=True,
    influence=4,
    cost=2,
):
    binge = paid(Clicks(4), Draw(10))


class Inject(
    Event, title="Inject", faction=Faction.ANARCH, printings=("06073",), influence=2, cost=1
):
    @PlayAbility
    async def inject(self) -> None:
        """Show the stack’s top 4 cards. Programs among them are trashed, and pay 1[credit] each.
        The others go to the grip."""
        shown = one_of(*await self.do(Reveal(top_of_deck(RUNNER, 4))))
        trashed = await self.do(Trash(shown & PROGRAM))
        await self.do(Gain(len(trashed)), AddToHand(shown))


class Origami(
    Program,
    title="Origami",
    faction=Faction.ANARCH,
    printings=("06074",),
    influence=2,
    cost=0,
    memory=1,
):
    unfold = Modifier(Stat.HAND_SIZE, for_each(INSTALLED & named("Origami")))


class Fester(
    Resource,
    title="Fester",
    faction=Faction.ANARCH,
    printings=("06075",),
    subtypes=(Sub.VIRTUAL,),
    influence=1,
    cost=1,
):
    # First, so that a virus which the purge trashes still sees the loss.
    rot = when_purged(
        Lose(2, CORP),
        only_if=has_credits(CORP, 2),
        order=Order.FIRST,
        says="When the Corp purges: they lose 2[credit], unless they have less than that.",
    )


class Ekomind(
    Hardware,
    title="Ekomind",
    faction=Faction.ANARCH,
    printings=("06093",),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=3,
    cost=2,
):
    mind = Modifier(
        Stat.MEMORY_LIMIT,
        for_each(IN_GRIP),
        sets=True,
        says="Your base [mu] is the size of your grip. Other cards still add to it.",
    )


class CerberusCuj0H3(
    Program,
    title='Cerberus "Cuj.0" H3',
    faction=Faction.ANARCH,
    printings=("06094",),
    subtypes=(Sub.ICEBREAKER, Sub.KILLER),
    influence=3,
    cost=3,
    memory=1,
    strength=0,
):
    load = when_installed(Place(4, Counter.POWER), order=Order.SILENT)
    break_sentry = interface(Hosted(Counter.POWER), Break(2, Sub.SENTRY))
    boost = paid(Credits(1), Boost(1))


class Incubator(
    Program,
    title="Incubator",
    faction=Faction.ANARCH,
    printings=("06113",),
    subtypes=(Sub.VIRUS,),
    influence=3,
    cost=3,
    memory=1,
):
    grow = when_your_turn_begins(Place(1, Counter.VIRUS), order=Order.SILENT)
    hatch = paid(
        (Clicks(1), Trash(THIS)),
        MoveCounters(ALL, Counter.VIRUS, Target(1, ~THIS & INSTALLED & PROGRAM & has(Sub.VIRUS))),
    )


class Ixodidae(
    Program,
    title="Ixodidae",
    faction=Faction.ANARCH,
    printings=("06114",),
    subtypes=(Sub.VIRUS,),
    influence=2,
    cost=1,
    memory=1,
):
    feed = when(facts.CreditsLost, by(CORP), phrase="When the Corp loses (not spends) credits")(
        Gain(1), order=Order.SILENT
    )
    wither = when_purged(Trash(THIS), order=Order.SILENT)
