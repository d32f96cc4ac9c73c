"""Elevation: Shaper."""

from rezzed.cards.vocabulary import (
    ANY_CARD,
    ANY_NUMBER,
    BEFORE_A_SCORE,
    FACEUP,
    HARDWARE,
    HOST,
    HOSTED,
    ICEBREAKER,
    IN_GRIP,
    INSTALLED,
    PROGRAM,
    RND,
    THIS,
    TURN_IS_ENDING,
    YOUR_RIG,
    AccessMore,
    Act,
    Boost,
    Break,
    ChangeSubtypes,
    Clicks,
    Condition,
    Counter,
    Credits,
    CreditSource,
    Draw,
    Event,
    Face,
    Faction,
    Flip,
    Gain,
    Hardware,
    Host,
    Hosted,
    Install,
    KeepsStrength,
    Modifier,
    OneAtATime,
    Order,
    Place,
    PlayAbility,
    Program,
    Recurring,
    Resource,
    Run,
    RunnerIdentity,
    Span,
    Stat,
    Sub,
    Target,
    Together,
    Trash,
    facts,
    for_each,
    has,
    if_successful,
    installable,
    interface,
    once_for,
    one_of,
    only,
    paid,
    per,
    to,
    trojan,
    when,
    when_a_run_begins,
    when_a_run_succeeds,
    when_installed,
    when_installed_and_each_turn,
    when_you_breach,
    yours,
)


class DewiSubrotoputri(
    RunnerIdentity,
    title="Dewi Subrotoputri: Pedagogical Dhalang",
    faction=Faction.SHAPER,
    printings=("35023",),
    subtypes=(Sub.NATURAL,),
    minimum_deck_size=45,
    influence_limit=15,
    link=0,
    memory_limit=4,
):
    enter_shadow = when_a_run_succeeds(
        Together(Flip(), Gain(1)),
        optional=True,
        only_if=Condition("no [mu] is free", lambda self: self.unused_memory == 0),
        says="When a run succeeds with no [mu] free: you may gain 1[credit] and turn this over.",
    )

    class ShadowGuide(Face, title="Dewi Subrotoputri: Shadow Guide"):
        leave_shadow = when_a_run_succeeds(
            Together(Flip(), Draw(1)),
            optional=True,
            only_if=Condition("some [mu] is free", lambda self: self.unused_memory > 0),
            says="When a run succeeds with [mu] to spare: you may draw 1 card and turn this back.",
        )


class MagdaleneKeinoChemutai(
    RunnerIdentity,
    title="Magdalene Keino-Chemutai: Cryptarchitect",
    faction=Faction.SHAPER,
    printings=("35024",),
    subtypes=(Sub.CYBORG,),
    minimum_deck_size=45,
    influence_limit=15,
    link=0,
    memory_limit=4,
):
    @when(facts.Discarded, yours, once_for(ANY_CARD))
    async def salvage(self, event: facts.Discarded) -> None:
        """When you discard down to your hand size: you may install 1 hardware or program that you
        just discarded, at its usual cost."""
        discarded = one_of(*(each.card for each in self.batch(event)))
        wanted = ((PROGRAM | HARDWARE) & discarded).called("program or hardware", "just discarded")
        await self.do(Install(Target(1, wanted, up_to=True)))


class Illumination(
    Event,
    title="Illumination",
    faction=Faction.SHAPER,
    printings=("35025",),
    subtypes=(Sub.RUN,),
    influence=3,
    cost=0,
):
    build = if_successful(
        OneAtATime(3, Install(Target(1, IN_GRIP, up_to=True), discount=1)), order=Order.DISRUPTIVE
    )
    run = PlayAbility(Run(only(RND), if_successful=build))


class Ritual(
    Event, title="Ritual", faction=Faction.SHAPER, printings=("35026",), influence=2, cost=0
):
    draw = PlayAbility(Draw(per("[click] that you still have", lambda self: self.runner.clicks)))


class GAMEDRAGONPro(
    Hardware,
    id="gamedragon_pro",
    title="GAMEDRAGON™ Pro",
    faction=Faction.SHAPER,
    printings=("35027",),
    subtypes=(Sub.MOD,),
    unique=True,
    influence=2,
    cost=2,
):
    attach = when_installed_and_each_turn(
        Host(
            THIS,
            on=Target(
                1, (ICEBREAKER & ~has(Sub.AI) & ~HOST).called("non-AI icebreaker"), up_to=True
            ),
        ),
        order=Order.SILENT,  # After any that could install an icebreaker.
        says="When you install this, and as your turn begins: you may move it onto an installed "
        "icebreaker that isn’t an AI.",
    )
    stronger = Modifier(Stat.STRENGTH, 1, of=HOST)
    sustain = KeepsStrength(HOST, Span.RUN)


class Madani(
    Hardware,
    title="Madani",
    faction=Faction.SHAPER,
    printings=("35028",),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=3,
    cost=2,
):
    def is_a_last_chance(self) -> bool:
        turn_is_ending = TURN_IS_ENDING(self)
        return (turn_is_ending or BEFORE_A_SCORE(self)) and bool(self.cards(HOSTED & installable()))

    stock = paid(
        Clicks(1),
        Host(Target(ANY_NUMBER, PROGRAM & IN_GRIP)),
        says="[click]: Move as many programs as you like from the grip onto this, where they are "
        "faceup but not installed.",
    )
    deploy = paid(
        Credits(0),
        Install(Target(1, HOSTED & PROGRAM)),
        once_per=Span.TURN,
        matters=Condition("a score or the end of the turn is next", is_a_last_chance),
        says="Once per turn → 0[credit]: Install a program from this card, at its usual cost.",
    )


class Azimat(
    Program,
    title="Azimat",
    faction=Faction.SHAPER,
    printings=("35029",),
    influence=1,
    cost=1,
    memory=2,
):
    refill = Recurring(2)
    spend = CreditSource(to(Act.TRASH), perishable=True, says="They can pay only trash costs.")


class Chromatophores(
    Program,
    title="Chromatophores",
    faction=Faction.SHAPER,
    printings=("35030",),
    subtypes=(Sub.TROJAN,),
    influence=2,
    cost=1,
    memory=1,
):
    on_ice = trojan()
    tint = ChangeSubtypes(
        HOST,
        gain=(Sub.BARRIER, Sub.CODE_GATE, Sub.SENTRY),
        says="That ice is also a sentry, a code gate and a barrier.",
    )


class DevadattaDrone(
    Program,
    title="Devadatta Drone",
    faction=Faction.SHAPER,
    printings=("35031",),
    influence=1,
    cost=1,
    memory=1,
):
    power_up = when_installed(Place(2, Counter.POWER), order=Order.SILENT)
    dig = when_you_breach(RND)(AccessMore(1), cost=Hosted(Counter.POWER))


class Principia(
    Program,
    title="Principia",
    faction=Faction.SHAPER,
    printings=("35032",),
    subtypes=(Sub.ICEBREAKER, Sub.FRACTER),
    influence=1,
    cost=4,
    memory=1,
    strength=2,
):
    discount = Modifier(
        Stat.INSTALL_COST,
        for_each(INSTALLED & ICEBREAKER & ~THIS, -1),
        says="Installing this is 1[credit] cheaper per icebreaker already installed, bar any that "
        "you trash to make room.",
    )
    break_barrier = interface(Credits(1), Break(1, Sub.BARRIER))
    boost = paid(Credits(2), Boost(2))


class KnickknackOBrian(
    Resource,
    title="“Knickknack” O’Brian",
    faction=Faction.SHAPER,
    printings=("35033",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=3,
    cost=2,
):
    @when_a_run_begins(
        first_each=Span.TURN,
        cost=Trash(Target(1, YOUR_RIG & ~THIS)),
        order=Order.DISRUPTIVE,
    )
    async def sell(self, event: facts.RunBegins) -> None:
        """As each turn’s first run begins: you may trash another installed card of yours, to draw
        1 card and gain the install cost printed on the trashed one."""
        sold = [each.was for each in self.facts(facts.Trashed) if each.card in self.given_up]
        # A facedown card has no cost (CR 8.1.4a).
        worth = sum(self.printed_cost(card) for card in sold if self.matches(card, FACEUP))
        await self.do(Gain(worth), Draw(1))
