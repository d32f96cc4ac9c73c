"""Order and Chaos: Anarch."""

from rezzed.cards.vocabulary import (
    ACCESSED,
    ALL,
    CORP,
    CORP_CARD,
    ENCOUNTERED,
    HARDWARE,
    HAS_BAD_PUBLICITY,
    HOSTED,
    HQ,
    IN_ARCHIVES,
    IN_GRIP,
    IN_HQ,
    INSTALLED,
    OPERATION,
    PROGRAM,
    RESOURCE,
    RND,
    RUNNER,
    RUNNER_CARD,
    SCORED,
    STOLEN,
    THIS,
    Act,
    AdditionalCost,
    AsIfHosted,
    Boost,
    Break,
    CanHost,
    Card,
    Clicks,
    Condition,
    Conditional,
    Counter,
    Credits,
    Damage,
    DamageType,
    Draw,
    Either,
    Event,
    Faction,
    Forbid,
    FromTheBottom,
    Gain,
    GainClicks,
    Hardware,
    Hosted,
    If,
    Instead,
    Linger,
    Lose,
    MemoryFor,
    Modifier,
    MoveCounters,
    Order,
    Place,
    PlayAbility,
    Prevent,
    Program,
    RemoveCounters,
    RemoveFromGame,
    RemoveTags,
    Resource,
    Run,
    RunnerIdentity,
    Saying,
    Span,
    SpareVirusCounter,
    SpendAny,
    Stat,
    Sub,
    TakeBadPublicity,
    Target,
    Together,
    Trash,
    Where,
    about,
    current,
    every_credit,
    facts,
    has,
    has_not_happened,
    hosting,
    install_only_if,
    instead_of_breach,
    interface,
    memory,
    only,
    openly,
    paid,
    per_bad_publicity,
    this,
    top_of_deck,
    when,
    when_any_agenda_is_scored_or_stolen,
    when_installed,
    when_your_turn_begins,
)

_VIRUSES = has(Sub.VIRUS) & PROGRAM


def _trash_the_first_broken(kind: Sub) -> Conditional:
    trigger = when(facts.FullyBroken, about(has(kind)), first_each=Span.RUN, dormant=True)
    says = f"The first {kind.word} to have all its subroutines broken is trashed."
    return trigger(Trash(ENCOUNTERED), order=Order.INTERACTIVE, says=says)


class EdwardKim(
    RunnerIdentity,
    title="Edward Kim: Humanity's Hammer",
    faction=Faction.ANARCH,
    printings=("07028",),
    subtypes=(Sub.NATURAL,),
    minimum_deck_size=45,
    influence_limit=15,
    link=1,
    memory_limit=4,
):
    smash = when(facts.Accessed, about(OPERATION), first_each=Span.TURN)(
        Trash(ACCESSED),
        says="Your first access of an operation each turn trashes it, for free. One in Archives "
        "uses this up.",
    )


class MaxX(
    RunnerIdentity,
    title="MaxX: Maximum Punk Rock",
    faction=Faction.ANARCH,
    printings=("07029",),
    subtypes=(Sub.G_MOD,),
    minimum_deck_size=45,
    influence_limit=15,
    link=0,
    memory_limit=4,
):
    thrash = when_your_turn_begins(Trash(top_of_deck(RUNNER, 2)), Draw(1))


class ValenciaEstevez(
    RunnerIdentity,
    title="Valencia Estevez: The Angel of Cayambe",
    faction=Faction.ANARCH,
    printings=("07030",),
    subtypes=(Sub.NATURAL,),
    minimum_deck_size=50,
    influence_limit=15,
    link=0,
    memory_limit=4,
):
    scandal = Modifier(Stat.STARTING_BAD_PUBLICITY, 1, of=CORP)


class AmpedUp(
    Event, title="Amped Up", faction=Faction.ANARCH, printings=("07031",), influence=3, cost=1
):
    rush = PlayAbility(Together(GainClicks(3), Damage(1, DamageType.CORE, preventable=False)))


class IveHadWorse(
    Event, title="I've Had Worse", faction=Faction.ANARCH, printings=("07032",), influence=2, cost=1
):
    def took_this(self, event: facts.DamageDone) -> bool:
        return event.kind is not DamageType.CORE and self.ref in event.cards

    draw = PlayAbility(Draw(3))
    shrug = when(facts.DamageDone, took_this, phrase="When net or meat damage trashes this")(
        Draw(3), where=Where.DISCARD
    )


class ItinerantProtesters(
    Event,
    title="Itinerant Protesters",
    faction=Faction.ANARCH,
    printings=("07033",),
    subtypes=(Sub.CURRENT,),
    influence=2,
    cost=2,
):
    stays = current(RUNNER)
    picket = Modifier(
        Stat.HAND_SIZE,
        per_bad_publicity(-1),
        of=CORP,
        says="Each bad publicity takes 1 off the Corp’s maximum hand size.",
    )


class ShowingOff(
    Event,
    title="Showing Off",
    faction=Faction.ANARCH,
    printings=("07034",),
    subtypes=(Sub.RUN,),
    influence=3,
    cost=2,
):
    flourish = instead_of_breach(
        FromTheBottom(), says="If it succeeds, the breach works up from the bottom card of R&D."
    )
    run = PlayAbility(Run(only(RND), if_successful=flourish))


class WantonDestruction(
    Event,
    title="Wanton Destruction",
    faction=Faction.ANARCH,
    printings=("07035",),
    subtypes=(Sub.RUN, Sub.SABOTAGE),
    influence=4,
    cost=1,
):
    async def smash(self, event: facts.WouldBreach) -> None:
        """If it succeeds, you may skip the breach and spend as many clicks as you like. For each,
        the Corp trashes a random card of HQ."""
        clicks = await self.do(SpendAny("on trashing cards from HQ", clicks=True))
        await self.do(Trash(Target(clicks, IN_HQ, at_random=True), by=CORP))

    wreck = instead_of_breach(smash, optional=True)
    run = PlayAbility(Run(only(HQ), if_successful=wreck))


class DayJob(
    Event, title="Day Job", faction=Faction.ANARCH, printings=("07036",), influence=1, cost=2
):
    overtime = AdditionalCost(Act.PLAY, Clicks(3), says="Playing this takes 3 extra clicks.")
    gain = PlayAbility(Gain(10))


class Forked(
    Event,
    title="Forked",
    faction=Faction.ANARCH,
    printings=("07037",),
    subtypes=(Sub.RUN, Sub.SABOTAGE),
    influence=3,
    cost=2,
):
    cut = _trash_the_first_broken(Sub.SENTRY)
    run = PlayAbility(Run(during=[cut]))


class Knifed(
    Event,
    title="Knifed",
    faction=Faction.ANARCH,
    printings=("07038",),
    subtypes=(Sub.RUN, Sub.SABOTAGE),
    influence=3,
    cost=1,
):
    cut = _trash_the_first_broken(Sub.BARRIER)
    run = PlayAbility(Run(during=[cut]))


class Spooned(
    Event,
    title="Spooned",
    faction=Faction.ANARCH,
    printings=("07039",),
    subtypes=(Sub.RUN, Sub.SABOTAGE),
    influence=3,
    cost=2,
):
    cut = _trash_the_first_broken(Sub.CODE_GATE)
    run = PlayAbility(Run(during=[cut]))


class Eater(
    Program,
    title="Eater",
    faction=Faction.ANARCH,
    printings=("07040",),
    subtypes=(Sub.ICEBREAKER, Sub.AI),
    influence=3,
    cost=4,
    memory=1,
    strength=2,
):
    no_access = Forbid(Act.ACCESS, dormant=True, says="No card can be accessed.")
    break_any = interface(Credits(1), Break(1), Linger(no_access, Span.RUN))
    boost = paid(Credits(1), Boost(1))


class Gravedigger(
    Program,
    title="Gravedigger",
    faction=Faction.ANARCH,
    printings=("07041",),
    subtypes=(Sub.VIRUS,),
    influence=2,
    cost=2,
    memory=1,
):
    grow = when(
        facts.Trashed,
        about(INSTALLED & CORP_CARD),
        phrase="When any installed Corp card is trashed",
    )(Place(1, Counter.VIRUS), order=Order.SILENT)
    dig = paid((Clicks(1), Hosted(Counter.VIRUS)), Trash(top_of_deck(CORP, 1), by=CORP))


class Hivemind(
    Program,
    title="Hivemind",
    faction=Faction.ANARCH,
    printings=("07042",),
    subtypes=(Sub.VIRUS,),
    unique=True,
    influence=5,
    cost=3,
    memory=2,
):
    infect = when_installed(Place(1, Counter.VIRUS), order=Order.SILENT)
    share = AsIfHosted(
        Counter.VIRUS,
        INSTALLED & _VIRUSES & ~THIS,
        says="Every other virus program counts these virus counters as its own too, and can spend "
        "them.",
    )


class Progenitor(
    Program,
    title="Progenitor",
    faction=Faction.ANARCH,
    printings=("07043",),
    subtypes=(Sub.DAEMON,),
    influence=2,
    cost=0,
    memory=0,
):
    nest = CanHost(_VIRUSES, 1, saves_memory=True)
    shelter = when(facts.WouldPurge)(
        SpareVirusCounter(HOSTED),
        order=Order.SILENT,
        says="When the Corp purges: the program on this keeps 1 virus counter.",
    )


class ArchivesInterface(
    Hardware,
    title="Archives Interface",
    faction=Faction.ANARCH,
    printings=("07044",),
    influence=2,
    cost=3,
):
    # It asks for itself, so that the question can name the card.
    @when(
        facts.WouldAccess,
        about(IN_ARCHIVES),
        provided=has_not_happened(
            "this hasn’t been used in this breach", facts.Used, this, during=Span.BREACH
        ),
    )
    async def erase(self, event: facts.WouldAccess) -> None:
        """Interrupt, once per breach → As you are about to access a card in Archives: you may have
        it leave the game, and not access it."""
        name = self.printed_on(event.was).title if event.was.faceup else "the facedown card"
        prompt = f"Remove {name} from the game, in place of accessing it?"
        await self.may(Instead(RemoveFromGame(event.was.ref)), prompt)


class ChopBot3000(
    Hardware,
    title="Chop Bot 3000",
    faction=Faction.ANARCH,
    printings=("07045",),
    unique=True,
    influence=1,
    cost=1,
):
    chop = when_your_turn_begins(
        Either(Draw(1), RemoveTags(1)),
        cost=Trash(Target(1, ~THIS & INSTALLED & RUNNER_CARD)),
        order=Order.DISRUPTIVE,
    )


class MemStrips(
    Hardware,
    title="MemStrips",
    faction=Faction.ANARCH,
    printings=("07046",),
    subtypes=(Sub.CHIP,),
    influence=2,
    cost=3,
):
    extra_memory = MemoryFor(3, _VIRUSES)


class Vigil(
    Hardware,
    title="Vigil",
    faction=Faction.ANARCH,
    printings=("07047",),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=2,
    cost=2,
):
    def hq_is_full(self) -> bool:
        return len(self.cards(IN_HQ)) == self.stat(Stat.HAND_SIZE, CORP)

    extra_memory = memory(1)
    watch = when_your_turn_begins(
        Draw(1),
        only_if=Condition("HQ is just full", hq_is_full),
        says="When your turn begins: draw 1 card if HQ is exactly at the Corp’s maximum hand size.",
    )


class HumanFirst(
    Resource,
    title="Human First",
    faction=Faction.ANARCH,
    printings=("07048",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=2,
    cost=1,
):
    @when_any_agenda_is_scored_or_stolen(order=Order.FIRST)
    async def rally(self, event: facts.Fact) -> None:
        """When any agenda is scored or stolen: gain 1[credit] per point that it is worth."""
        assert isinstance(event, facts.CardFact)
        if self.matches(event.card, SCORED | STOLEN):
            await self.do(Gain(self.stat(Stat.AGENDA_POINTS, event.card)))
        else:  # An ability of the Corp's has moved it already.
            await self.do(Gain(self.printed_on(event.was).points or 0))


class InvestigativeJournalism(
    Resource,
    title="Investigative Journalism",
    faction=Faction.ANARCH,
    printings=("07049",),
    influence=1,
    cost=0,
):
    needs_a_lead = install_only_if(HAS_BAD_PUBLICITY)
    publish = paid((Clicks(4), Trash(THIS)), TakeBadPublicity(1))


class SacrificialClone(
    Resource,
    title="Sacrificial Clone",
    faction=Faction.ANARCH,
    printings=("07050",),
    influence=4,
    cost=3,
):
    def can_be_prevented(self, event: facts.WouldDamage) -> bool:
        return event.preventable and event.amount > 0

    belongings = (INSTALLED & (HARDWARE | (RESOURCE & ~has(Sub.VIRTUAL)))) | IN_GRIP
    fake_death = paid(
        Trash(THIS),
        Prevent(what="all of the damage"),
        Trash(
            belongings.called(
                "card", "in the grip, and your hardware and resources (virtual resources aside)"
            )
        ),
        Lose(every_credit(RUNNER)),
        Saying("remove every tag", RemoveTags(ALL)),
        interrupts=(facts.WouldDamage, can_be_prevented),
    )


class StimDealer(
    Resource,
    title="Stim Dealer",
    faction=Faction.ANARCH,
    printings=("07051",),
    subtypes=(Sub.CONNECTION,),
    influence=3,
    cost=4,
):
    def dose_order(self, event: facts.TurnBegins) -> Order:
        """A draw is best before the damage, or after it, by what is in the grip."""
        return Order.INTERACTIVE if self.counters(Counter.POWER) >= 2 else Order.NORMAL

    dose = when_your_turn_begins(
        If(
            hosting(2, Counter.POWER),
            Together(
                RemoveCounters(ALL, Counter.POWER), Damage(1, DamageType.CORE, preventable=False)
            ),
            otherwise=Together(Place(1, Counter.POWER), GainClicks(1)),
        ),
        order=dose_order,
    )


class VirusBreedingGround(
    Resource,
    title="Virus Breeding Ground",
    faction=Faction.ANARCH,
    printings=("07052",),
    subtypes=(Sub.VIRTUAL,),
    influence=2,
    cost=2,
):
    def is_infected(self, card: Card) -> bool:
        return self.counters(Counter.VIRUS, card.ref) > 0

    breed = when_your_turn_begins(Place(1, Counter.VIRUS), order=Order.SILENT)
    spread = paid(
        Clicks(1),
        MoveCounters(
            1, Counter.VIRUS, Target(1, ~THIS & openly(is_infected, suffix="that has one already"))
        ),
    )
