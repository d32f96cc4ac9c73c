"""SanSan: Shaper."""

from rezzed.cards.vocabulary import (
    ACCESSED,
    ADVANCED,
    AGENDA,
    BEFORE_A_SCORE,
    CORP,
    EVENT,
    HARDWARE,
    HOSTED,
    ICE,
    ICEBREAKER,
    IN_GRIP,
    INSTALLED,
    ON_THIS,
    PROGRAM,
    RND,
    RUNNER,
    RUNNER_CARD,
    TAGGED,
    THIS,
    TURN_IS_ENDING,
    UNREZZED,
    Act,
    AddToHand,
    AddToScoreArea,
    Args,
    AsAgenda,
    Break,
    CanHost,
    Card,
    ChangeStrength,
    Clicks,
    Counter,
    Credits,
    DamageType,
    Draw,
    Event,
    Faction,
    Fetch,
    GainClicks,
    Hardware,
    Host,
    Ignoring,
    Install,
    Linger,
    Memory,
    Order,
    Permit,
    Place,
    Play,
    PlayAbility,
    Program,
    RemoveFromGame,
    Resource,
    Run,
    RunnerIdentity,
    ShuffleIn,
    Span,
    Stat,
    Sub,
    Target,
    Together,
    Trash,
    Varying,
    about,
    by_face,
    double,
    facts,
    has,
    hosting,
    instead_of_breach,
    interface,
    memory,
    of_type,
    only,
    paid,
    stronger_per,
    suffer_on_install,
    there_is,
    when,
    when_a_run_begins,
    when_a_run_succeeds,
    when_installed,
    when_your_turn_begins,
    when_your_turn_ends,
    yours,
)


class GeneConditioningShoppe(
    Resource,
    title="Gene Conditioning Shoppe",
    faction=Faction.SHAPER,
    printings=("08006",),
    subtypes=(Sub.LOCATION,),
    influence=1,
    cost=2,
):
    condition = Permit(
        Act.TRIGGER_AGAIN,
        of=has(Sub.GENETICS),
        says="What a genetics card does the first time in a turn, it also does the second time.",
    )


class SyntheticBlood(
    Resource,
    title="Synthetic Blood",
    faction=Faction.SHAPER,
    printings=("08007",),
    subtypes=(Sub.GENETICS,),
    unique=True,
    influence=2,
    cost=3,
):
    clot = when(facts.DamageDone, phrase="When you take damage")(Draw(1), first_each=Span.TURN)


class HayleyKaplan(
    RunnerIdentity,
    title="Hayley Kaplan: Universal Scholar",
    faction=Faction.SHAPER,
    printings=("08025",),
    subtypes=(Sub.G_MOD,),
    minimum_deck_size=45,
    influence_limit=15,
    link=0,
    memory_limit=4,
):
    @when(facts.Installed, yours, first_each=Span.TURN, order=Order.INTERACTIVE)
    async def study(self, event: facts.Installed) -> None:
        """At your first install of each turn: you may install a card of its type out of the grip,
        at its cost."""
        if event.was.faceup:  # A facedown card has no type.
            alike = of_type(self.printed_on(event.was).type) & IN_GRIP
            await self.do(Install(Target(1, alike, up_to=True)))


class GameDay(
    Event,
    title="Game Day",
    faction=Faction.SHAPER,
    printings=("08026",),
    subtypes=(Sub.DOUBLE,),
    influence=3,
    cost=1,
):
    def room_in_the_grip(self) -> int:
        return self.stat(Stat.HAND_SIZE, RUNNER) - len(self.cards(IN_GRIP & ~THIS))

    extra_click = double()
    refill = PlayAbility(
        Draw(Varying(room_in_the_grip, lambda unit: "up to your maximum hand size")),
        says="Draw as many cards as your grip is short of your maximum hand size.",
    )


class Comet(
    Hardware,
    title="Comet",
    faction=Faction.SHAPER,
    printings=("08027",),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=2,
    cost=4,
):
    def is_that_event(self, event: facts.FinishedResolving) -> bool:
        return event.was.ref == self.args.card

    extra_memory = memory(1)
    tail = when(
        facts.FinishedResolving, is_that_event, phrase="Once that event has resolved", dormant=True
    )(Play(Target(1, EVENT & IN_GRIP, up_to=True)), order=Order.INTERACTIVE)

    @when(facts.Played, yours, about(EVENT), first_each=Span.TURN, order=Order.SILENT)
    async def streak(self, event: facts.Played) -> None:
        """Once your first event of each turn has resolved, you may play another, at its cost but
        with no action."""
        await self.do(Linger(self.tail, Span.TURN, Args(card=event.card), once=True))


class StudyGuide(
    Program,
    title="Study Guide",
    faction=Faction.SHAPER,
    printings=("08028",),
    subtypes=(Sub.ICEBREAKER, Sub.DECODER),
    influence=4,
    cost=3,
    memory=1,
    strength=0,
):
    learning = stronger_per(Counter.POWER)
    break_code_gate = interface(Credits(1), Break(1, Sub.CODE_GATE))
    study = paid(Credits(2), Place(1, Counter.POWER))


class LondonLibrary(
    Resource,
    title="London Library",
    faction=Faction.SHAPER,
    printings=("08029",),
    subtypes=(Sub.LOCATION,),
    unique=True,
    influence=2,
    cost=3,
):
    overdue = when_your_turn_ends(
        Trash(HOSTED & PROGRAM), only_if=there_is(HOSTED & PROGRAM), order=Order.INTERACTIVE
    )
    borrow = paid(
        Clicks(1),
        Install(
            Target(1, PROGRAM & ~has(Sub.VIRUS) & IN_GRIP),
            to=ON_THIS,
            ignoring=Ignoring.INHERENT_COST,
        ),
    )
    take_back = paid(Clicks(1), AddToHand(Target(1, HOSTED & PROGRAM)))


class TysonObservatory(
    Resource,
    title="Tyson Observatory",
    faction=Faction.SHAPER,
    printings=("08030",),
    subtypes=(Sub.LOCATION,),
    unique=True,
    influence=2,
    cost=2,
):
    observe = paid(Clicks(2), Fetch(HARDWARE))


class NetReadyEyes(
    Hardware,
    title="Net-Ready Eyes",
    faction=Faction.SHAPER,
    printings=("08047",),
    subtypes=(Sub.CYBERNETIC,),
    unique=True,
    influence=2,
    cost=0,
):
    surgery = suffer_on_install(2, DamageType.MEAT)
    focus = when_a_run_begins(
        ChangeStrength(Target(1, INSTALLED & ICEBREAKER), 1, Span.RUN), only_if=there_is(ICEBREAKER)
    )


class AnalogDreamers(
    Program,
    title="Analog Dreamers",
    faction=Faction.SHAPER,
    printings=("08048",),
    influence=3,
    cost=2,
    memory=1,
):
    async def dream(self, event: facts.WouldBreach) -> None:
        """If it succeeds, you may skip the breach to pick an unrezzed card that isn’t ice and has
        no advancement counters. It is shuffled into R&D."""
        idle = (UNREZZED & ~ICE & ~ADVANCED).called("unrezzed card", "to be shuffled into R&D")
        if chosen := await self.choose(Target(1, idle)):
            await self.do(ShuffleIn(chosen), by=CORP)

    raid = instead_of_breach(dream, optional=True)
    run = paid(Clicks(1), Run(only(RND), if_successful=raid))


class Chameleon(
    Program,
    title="Chameleon",
    faction=Faction.SHAPER,
    printings=("08069", "31031"),
    subtypes=(Sub.ICEBREAKER,),
    influence=3,
    cost=2,
    memory=1,
    strength=3,
):
    color = Memory(Sub)
    matching = by_face(lambda self, card: self.color in self.subtypes(card)).called(
        "ice", "of the subtype that you picked"
    )

    @when_installed(order=Order.SILENT)
    async def blend(self, event: facts.Installed) -> None:
        """When you install this: pick sentry, code gate or barrier."""
        kinds = (Sub.BARRIER, Sub.CODE_GATE, Sub.SENTRY)
        self.color = await self.choose_among("Pick a subtype.", {each.word: each for each in kinds})

    vanish = when_your_turn_ends(AddToHand(THIS), order=Order.INTERACTIVE)
    break_matching = interface(Credits(1), Break(1, matching))


class Hyperdriver(
    Program,
    title="Hyperdriver",
    faction=Faction.SHAPER,
    printings=("08070",),
    influence=3,
    cost=1,
    memory=3,
):
    burst = when_your_turn_begins(
        Together(RemoveFromGame(THIS), GainClicks(3)), optional=True, order=Order.INTERACTIVE
    )


class FanSite(
    Resource,
    title="Fan Site",
    faction=Faction.SHAPER,
    printings=("08085",),
    subtypes=(Sub.VIRTUAL,),
    influence=1,
    cost=0,
):
    class Trophy(AsAgenda, points=0):
        pass

    cheer = when(facts.Scored, phrase="When the Corp scores")(AddToScoreArea(THIS, Trophy))


class FilmCritic(
    Resource,
    title="Film Critic",
    faction=Faction.SHAPER,
    printings=("08086",),
    subtypes=(Sub.CONNECTION,),
    influence=1,
    cost=1,
):
    room = CanHost(AGENDA, 1, own_abilities=True)
    review = when(facts.Accessed, about(AGENDA), optional=True, order=Order.INTERACTIVE)(
        Host(ACCESSED),
        says="When you access an agenda: you may end the access by putting it here, unstolen.",
    )
    publish = paid(Clicks(2), AddToScoreArea(Target(1, HOSTED & AGENDA)))


class Bookmark(
    Hardware, title="Bookmark", faction=Faction.SHAPER, printings=("08106",), influence=2, cost=0
):
    stored = (HOSTED & RUNNER_CARD).called("hosted card")
    store = paid(Clicks(1), Host(Target(3, IN_GRIP, up_to=True), faceup=False))
    retrieve = paid(Clicks(1), AddToHand(stored))
    tear_out = paid(
        Trash(THIS), AddToHand(stored), matters=there_is(HOSTED) & TAGGED & TURN_IS_ENDING
    )


class DaVinci(
    Program,
    title="DaVinci",
    faction=Faction.SHAPER,
    printings=("08107",),
    influence=2,
    cost=1,
    memory=1,
):
    def is_cheap_enough(self, card: Card) -> bool:
        return self.stat(Stat.INSTALL_COST, card.ref) <= self.counters(Counter.POWER)

    sketch = when_a_run_succeeds(Place(1, Counter.POWER), order=Order.SILENT)
    invent = paid(
        Trash(THIS),
        Install(
            Target(
                1,
                IN_GRIP
                & by_face(is_cheap_enough).called(
                    "card", "costing no more than this had power counters"
                ),
            ),
            ignoring=Ignoring.INHERENT_COST,
        ),
        matters=BEFORE_A_SCORE & hosting(1, Counter.POWER) & there_is(IN_GRIP),
        says="Trash this card: Install a grip card without paying its install cost, which must be "
        "at most the number of power counters that this had.",
    )
