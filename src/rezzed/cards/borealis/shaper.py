"""Borealis: Shaper."""

from rezzed.cards.vocabulary import (
    ALL_CENTRALS_THIS_TURN,
    ANY_NUMBER,
    CORP,
    FACEUP,
    HARDWARE,
    HOST,
    ICEBREAKER,
    IN_GRIP,
    IN_HQ,
    IN_STACK,
    INSTALLED,
    PROGRAM,
    RND,
    RUNNER,
    TAGGED,
    THIS,
    TURN_IS_ENDING,
    YOUR_RIG,
    YOUR_TURN,
    AccessCard,
    Boost,
    Break,
    Charge,
    Clicks,
    Condition,
    Counter,
    Credits,
    Damage,
    DamageType,
    Draw,
    Event,
    Faction,
    Gain,
    Hardware,
    Hosted,
    Install,
    Load,
    Modifier,
    Order,
    Place,
    PlayAbility,
    Program,
    RemoveFromGame,
    Resource,
    Run,
    RunnerIdentity,
    SetAside,
    ShuffleIn,
    Span,
    Stat,
    Sub,
    Target,
    Text,
    Together,
    Trash,
    Zone,
    about,
    by_face,
    charge_a_card,
    facts,
    for_each,
    has,
    hosting,
    if_successful,
    interface,
    memory,
    named,
    on_server,
    one_of,
    openly,
    paid,
    play_only_if,
    search_and_install,
    stronger_per,
    suffer_on_install,
    this,
    top_of_deck,
    trash_when_empty,
    trojan,
    when,
    when_a_run_succeeds,
    when_any_agenda_is_scored_or_stolen,
    when_installed,
    when_this_fully_breaks,
    whenever_true,
    yours,
)


def _charging_order(self: Text, event: facts.Fact) -> Order:
    """Last, as another trigger can bring a card to charge. But a charge that cashes in
    Environmental Testing can pay for that trigger."""
    nearly_full = openly(lambda self, card: card.count(Counter.POWER) == 3)
    would_pay = self.cards(INSTALLED & named("Environmental Testing") & nearly_full)
    return Order.INTERACTIVE if would_pay else Order.LAST


class Padma(
    RunnerIdentity,
    title="Captain Padma Isbister: Intrepid Explorer",
    faction=Faction.SHAPER,
    printings=("33021",),
    subtypes=(Sub.CYBORG,),
    minimum_deck_size=45,
    influence_limit=15,
    link=0,
    memory_limit=4,
):
    recharge = when(facts.RunBegins, on_server(RND), phrase="When a run on R&D begins")(
        charge_a_card(optional=True), first_each=Span.TURN, order=_charging_order
    )


class DeepDive(
    Event,
    title="Deep Dive",
    faction=Faction.SHAPER,
    printings=("32003", "33022"),
    influence=5,
    cost=2,
):
    after_three_runs = play_only_if(ALL_CENTRALS_THIS_TURN)

    @PlayAbility
    async def dive(self) -> None:
        """R&D’s top 8 cards are laid out faceup. Access 1, and a different one if you then spend
        [click]. Those that are left are shuffled back in."""
        laid_out = await self.do(SetAside(top_of_deck(CORP, 8)), by=CORP)
        first = await self.do(AccessCard(Target(1, one_of(*laid_out))))
        others = one_of(*(card for card in laid_out if card not in first))
        if self.cards(others) and await self.may_pay(Clicks(1), "Access a second card?"):
            await self.do(AccessCard(Target(1, others)))
        await self.do(ShuffleIn(laid_out), by=CORP)


class IntoTheDepths(
    Event,
    title="Into the Depths",
    faction=Faction.SHAPER,
    printings=("33023",),
    subtypes=(Sub.RUN,),
    influence=3,
    cost=1,
):
    @if_successful(order=Order.DISRUPTIVE)
    async def surface(self, event: facts.RunSuccessful) -> None:
        """If it succeeds, take a different reward for every pass of ice in the run: 4[credit]; a
        program from the stack (then shuffled), installed at its cost; another power counter on an
        installed card of yours that has one."""
        left = {
            "Gain 4[credit]": "gain",
            "Install a program from the stack": "search",
            "Charge a card": "charge",
        }
        for _ in range(min(len(self.facts(facts.IcePassed, Span.RUN)), len(left))):
            reward = await self.choose_among("Choose your next reward.", left)
            left = {label: each for label, each in left.items() if each != reward}
            if reward == "gain":
                await self.do(Gain(4))
            elif reward == "search":
                await search_and_install(self, PROGRAM)
            else:
                await self.do(charge_a_card())

    run = PlayAbility(Run(if_successful=surface))


class RiggingUp(
    Event,
    title="Rigging Up",
    faction=Faction.SHAPER,
    printings=("33024",),
    subtypes=(Sub.MOD,),
    influence=3,
    cost=0,
):
    @PlayAbility
    async def rig_up(self) -> None:
        """Install a hardware or program out of the grip, for 3[credit] less. If it then has a
        power counter, you may give it another."""
        wanted = Target(1, (PROGRAM | HARDWARE) & IN_GRIP)
        for card in await self.do(Install(wanted, discount=3)):
            await self.may(Charge(card))


class Endurance(
    Hardware,
    title="Endurance",
    faction=Faction.SHAPER,
    printings=("33025",),
    subtypes=(Sub.CONSOLE, Sub.VEHICLE),
    unique=True,
    influence=5,
    cost=8,
):
    extra_memory = memory(2)
    power_up = when_installed(Place(3, Counter.POWER), order=Order.SILENT)
    recharge = when_a_run_succeeds(Place(1, Counter.POWER), first_each=Span.TURN, order=Order.FIRST)
    break_any = paid(Hosted(Counter.POWER, 2), Break(2))


class Hyperbaric(
    Program,
    title="Hyperbaric",
    faction=Faction.SHAPER,
    printings=("33026",),
    subtypes=(Sub.ICEBREAKER, Sub.DECODER),
    influence=3,
    cost=3,
    memory=1,
    strength=0,
):
    power_up = when_installed(Place(1, Counter.POWER), order=Order.SILENT)
    stronger = stronger_per(Counter.POWER)
    break_code_gate = interface(Credits(1), Break(1, Sub.CODE_GATE))
    pressurize = paid(Credits(2), Place(1, Counter.POWER))


class Propeller(
    Program,
    title="Propeller",
    faction=Faction.SHAPER,
    printings=("33027",),
    subtypes=(Sub.ICEBREAKER, Sub.FRACTER),
    influence=2,
    cost=1,
    memory=1,
    strength=0,
):
    power_up = when_installed(Place(4, Counter.POWER), order=Order.SILENT)
    break_barrier = interface(Credits(1), Break(1, Sub.BARRIER))
    boost = paid(Hosted(Counter.POWER), Boost(2))


class Daeg(
    Resource,
    title="Daeg, First Net-Cat",
    faction=Faction.SHAPER,
    printings=("33028",),
    subtypes=(Sub.COMPANION, Sub.VIRTUAL),
    unique=True,
    influence=2,
    cost=1,
):
    recharge = when_any_agenda_is_scored_or_stolen(
        charge_a_card(optional=True), order=_charging_order
    )


class EnvironmentalTesting(
    Resource,
    title="Environmental Testing",
    faction=Faction.SHAPER,
    printings=("33029",),
    influence=2,
    cost=3,
):
    sample = when(
        facts.Installed,
        yours,
        about(PROGRAM | HARDWARE),
        phrase="When you install hardware or a program",
    )(Place(1, Counter.POWER), order=Order.FIRST)
    cash_out = whenever_true(hosting(4, Counter.POWER))(Together(Trash(THIS), Gain(9)))


class StoneshipChartRoom(
    Resource,
    title="Stoneship Chart Room",
    faction=Faction.SHAPER,
    printings=("33030",),
    subtypes=(Sub.LOCATION,),
    influence=1,
    cost=0,
):
    def is_a_last_chance(self) -> bool:
        if not YOUR_TURN(self):
            return TAGGED(self) and not TURN_IS_ENDING(self)
        is_lat = self.matches(self.identity(RUNNER), named("Lat: Ethical Freelancer"))
        draws_level = len(self.cards(IN_GRIP)) + 2 == len(self.cards(IN_HQ))
        return is_lat and draws_level and TURN_IS_ENDING(self)

    draw = paid(
        Trash(THIS),
        Draw(2),
        matters=Condition("the Corp can act on a tag, or Lat can draw level", is_a_last_chance),
    )
    recharge = paid(Trash(THIS), charge_a_card())


class SparkOfInspiration(
    Event,
    title="Spark of Inspiration",
    faction=Faction.SHAPER,
    printings=("33084",),
    subtypes=(Sub.MOD,),
    influence=3,
    cost=3,
):
    @PlayAbility
    async def inspire(self) -> None:
        """Turn up the stack’s cards as far as the first program, which you may install for
        10[credit] less. Shuffle the others back in."""
        stack = self.cards(IN_STACK)
        depths = (n for n, card in enumerate(stack, 1) if self.matches(card, PROGRAM))
        aside = await self.do(SetAside(stack[: next(depths, len(stack))]))
        for program in self.cards(one_of(*aside) & PROGRAM):
            prompt = f"Install {self.printed_on(program).title}, for 10[credit] less?"
            await self.may(Install(program, discount=10), prompt)
        await self.do(ShuffleIn(aside))


class HippocampicMechanocytes(
    Hardware,
    title="Hippocampic Mechanocytes",
    faction=Faction.SHAPER,
    printings=("33085",),
    subtypes=(Sub.CYBERNETIC,),
    unique=True,
    influence=2,
    cost=0,
):
    surgery = when_installed(
        Together(Place(2, Counter.POWER), Damage(1, DamageType.MEAT)), order=Order.INTERACTIVE
    )
    larger_hand = Modifier(Stat.HAND_SIZE, for_each(Counter.POWER))


class BasilarSynthgland(
    Hardware,
    title="Basilar Synthgland 2KVJ",
    faction=Faction.SHAPER,
    printings=("33086",),
    subtypes=(Sub.CYBERNETIC,),
    unique=True,
    influence=3,
    cost=1,
):
    surgery = suffer_on_install(2, DamageType.CORE)
    extra_click = Modifier(Stat.ALLOTTED_CLICKS, 1)


class FluxCapacitor(
    Program,
    title="Flux Capacitor",
    faction=Faction.SHAPER,
    printings=("33087",),
    subtypes=(Sub.TROJAN,),
    unique=True,
    influence=2,
    cost=0,
    memory=1,
):
    on_ice = trojan()
    recharge = when(
        facts.SubroutineBroken, about(HOST), phrase="When you break a subroutine of that ice"
    )(charge_a_card(optional=True), first_each=Span.ENCOUNTER)


class Nanuq(
    Program,
    title="Nanuq",
    faction=Faction.SHAPER,
    printings=("33088",),
    subtypes=(Sub.ICEBREAKER, Sub.AI),
    influence=5,
    cost=4,
    memory=2,
    strength=3,
):
    still_in_the_game = openly(lambda self, card: card.zone is not Zone.REMOVED)

    @when(facts.Uninstalled, this)
    async def vanish(self, event: facts.Uninstalled) -> None:
        """If this stops being installed, it leaves the game."""
        await self.do(RemoveFromGame(one_of(event.card) & self.still_in_the_game))

    melt = when_any_agenda_is_scored_or_stolen(RemoveFromGame(THIS), order=Order.SILENT)
    break_any = interface(Credits(2), Break(2))
    boost = paid(Credits(1), Boost(1))


class Orca(
    Program,
    title="Orca",
    faction=Faction.SHAPER,
    printings=("33089",),
    subtypes=(Sub.ICEBREAKER, Sub.KILLER),
    influence=2,
    cost=10,
    memory=2,
    strength=3,
):
    recharge = when_this_fully_breaks(charge_a_card(optional=True), first_each=Span.TURN)
    break_sentry = interface(Credits(2), Break(ANY_NUMBER, Sub.SENTRY))
    boost = paid(Credits(2), Boost(3))


class K2CPTurbine(
    Program,
    title="K2CP Turbine",
    faction=Faction.SHAPER,
    printings=("33090",),
    influence=4,
    cost=4,
    memory=1,
):
    stronger = Modifier(
        Stat.STRENGTH,
        2,
        of=INSTALLED & ~has(Sub.AI) & ICEBREAKER,
        says="Your installed icebreakers, AIs aside, have 2 more strength.",
    )


class WorldTree(
    Program,
    title="World Tree",
    faction=Faction.SHAPER,
    printings=("33091",),
    subtypes=(Sub.DEEP_NET,),
    influence=4,
    cost=6,
    memory=2,
):
    @when_a_run_succeeds(
        first_each=Span.TURN,
        cost=Trash(Target(1, YOUR_RIG & ~THIS)),
        order=Order.DISRUPTIVE,
    )
    async def regrow(self, event: facts.RunSuccessful) -> None:
        """On each turn’s first successful run: you may trash another installed card of yours, to
        take one of its type out of the stack, shuffle, and install that for 3[credit] less."""
        felled = [each.was for each in self.facts(facts.Trashed) if each.card in self.given_up]
        # A facedown card has no type (CR 8.1.4a).
        types = [self.printed_on(card).type for card in felled if self.matches(card, FACEUP)]
        alike = by_face(
            lambda self, card: self.printed_on(card).type in types, suffix="of that type"
        )
        await search_and_install(self, alike, discount=3)


class DrNukaVrolyck(
    Resource,
    title="Dr. Nuka Vrolyck",
    faction=Faction.SHAPER,
    printings=("33092",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=2,
    cost=1,
):
    load = when_installed(Load(2, Counter.POWER), order=Order.SILENT)
    exhausted = trash_when_empty()
    consult = paid((Clicks(1), Hosted(Counter.POWER)), Draw(3))
