"""SanSan: Jinteki."""

from rezzed.cards.vocabulary import (
    APPROACHING_ICE,
    ARCHIVES,
    AT_THE_DOOR,
    AT_THIS_DOOR,
    HQ,
    ICE,
    IN_ARCHIVES,
    IN_HQ,
    INSTALLED,
    PER_UNUSED_MEMORY,
    PROTECTING_THIS_SERVER,
    REZZED,
    RND,
    RUN_ON_THIS_SERVER,
    RUNNER,
    RUNNER_CARD,
    SCORED,
    THIS,
    Act,
    AddToHand,
    AddToScoreArea,
    Agenda,
    AsAgenda,
    Asset,
    Chooses,
    Clicks,
    CorpIdentity,
    Counter,
    Damage,
    DamageType,
    EndTheRun,
    Face,
    Faction,
    Flip,
    Forbid,
    Ice,
    Install,
    Linger,
    Memory,
    Modifier,
    Operation,
    Order,
    Pick,
    Place,
    PlayAbility,
    Printed,
    PsiGame,
    ResolveSubroutineOf,
    Reveal,
    Run,
    Search,
    ShuffleIn,
    Span,
    Stat,
    Sub,
    Subroutine,
    Swap,
    Target,
    Together,
    Trash,
    Upgrade,
    Where,
    about,
    at_the_door_of,
    can_be_advanced,
    facts,
    has,
    hosting,
    of_kind,
    only,
    paid,
    place_advancement,
    stronger_protecting,
    there_is,
    this,
    turn_of,
    when,
    when_scored,
)


class JintekiBiotech(
    CorpIdentity,
    title="Jinteki Biotech: Life Imagined",
    faction=Faction.JINTEKI,
    printings=("08012",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=45,
    influence_limit=15,
):
    class Brewery(Face, title="The Brewery: Jinteki Biotech", subtypes=(Sub.DEPARTMENT,)):
        brew = when(facts.Flipped, this, phrase="At once")(Damage(2, DamageType.NET))

    class Tank(Face, title="The Tank: Jinteki Biotech", subtypes=(Sub.DEPARTMENT,)):
        recycle = when(facts.Flipped, this, phrase="At once")(ShuffleIn(IN_ARCHIVES))

    class Greenhouse(Face, title="The Greenhouse: Jinteki Biotech", subtypes=(Sub.DEPARTMENT,)):
        grow = when(facts.Flipped, this, phrase="At once")(place_advancement(4))

    reverse = Memory(Printed, secret=True)

    @when(facts.SetUpEnds)
    async def pick_a_side(self, event: facts.SetUpEnds) -> None:
        """After mulligans, pick in secret which of three faces is on the back of this card."""
        faces = {
            "The Brewery: 2 net damage": self.Brewery.printed,
            "The Tank: shuffle Archives into R&D": self.Tank.printed,
            "The Greenhouse: 4 advancement counters": self.Greenhouse.printed,
        }
        self.reverse = await self.choose_among("Choose your identity’s other face.", faces)

    @paid(Clicks(3))
    async def unveil(self) -> None:
        """Turn your identity over."""
        await self.do(Flip(self.reverse))


class GeneticResequencing(
    Agenda,
    title="Genetic Resequencing",
    faction=Faction.JINTEKI,
    printings=("08013",),
    subtypes=(Sub.RESEARCH,),
    advancement=3,
    points=1,
):
    resequence = when_scored(
        Place(
            1, Counter.AGENDA, Target(1, SCORED.called("agenda", "in your score area"), up_to=True)
        )
    )


class CortexLock(
    Ice,
    title="Cortex Lock",
    faction=Faction.JINTEKI,
    printings=("08014",),
    subtypes=(Sub.SENTRY, Sub.AP),
    influence=2,
    cost=2,
    strength=4,
):
    damage = Subroutine(Damage(PER_UNUSED_MEMORY, DamageType.NET))


class ValleyGrid(
    Upgrade,
    title="Valley Grid",
    faction=Faction.JINTEKI,
    printings=("08015",),
    subtypes=(Sub.REGION,),
    influence=2,
    cost=3,
    trash_cost=3,
):
    cramped = Modifier(Stat.HAND_SIZE, -1, of=RUNNER, dormant=True)
    squeeze = when(facts.FullyBroken, about(PROTECTING_THIS_SERVER))(
        Linger(cramped, Span.GAME, before_your_turn=True),
        order=Order.SILENT,
        says="Each time ice of this server is fully broken: up to your next turn, the Runner "
        "gets −1 maximum hand size.",
    )


class Crick(
    Ice,
    title="Crick",
    faction=Faction.JINTEKI,
    printings=("08034",),
    subtypes=(Sub.CODE_GATE,),
    influence=3,
    cost=1,
    strength=3,
):
    at_home = stronger_protecting(ARCHIVES, 3)
    restore = Subroutine(Install(Target(1, IN_ARCHIVES)))


class RecruitingTrip(
    Operation,
    title="Recruiting Trip",
    faction=Faction.JINTEKI,
    printings=("08035",),
    influence=1,
    cost="X",
):
    @PlayAbility
    async def recruit(self) -> None:
        """Look through R&D for at most X sysops, no two of one name, and shuffle. Show them and put
        them in HQ."""
        found = await self.do(Search(has(Sub.SYSOP), self.x, different_names=True))
        await self.do(AddToHand(await self.do(Reveal(found))))


class ClairvoyantMonitor(
    Ice,
    title="Clairvoyant Monitor",
    faction=Faction.JINTEKI,
    printings=("08055",),
    subtypes=(Sub.CODE_GATE, Sub.PSI),
    influence=2,
    cost=4,
    strength=3,
):
    foresee = Subroutine(
        PsiGame(
            if_differ=Together(Place(1, Counter.ADVANCEMENT, Target(1, INSTALLED)), EndTheRun())
        )
    )


class Lockdown(
    Ice,
    title="Lockdown",
    faction=Faction.JINTEKI,
    printings=("08056",),
    subtypes=(Sub.CODE_GATE,),
    influence=1,
    cost=0,
    strength=5,
):
    no_drawing = Forbid(Act.DRAW, by=RUNNER, dormant=True)
    seal = Subroutine(Linger(no_drawing, Span.TURN), says="No more draws for the Runner this turn.")


class AlleleRepression(
    Asset,
    title="Allele Repression",
    faction=Faction.JINTEKI,
    printings=("08073",),
    influence=3,
    cost=2,
    trash_cost=2,
):
    advanceable = can_be_advanced()

    @paid(
        Trash(THIS),
        matters=(at_the_door_of(HQ, ARCHIVES) | AT_THIS_DOOR) & hosting(1, Counter.ADVANCEMENT),
    )
    async def repress(self) -> None:
        """Per advancement counter that this had, trade a card in HQ for one in Archives."""
        pairs = min(
            self.counters(Counter.ADVANCEMENT), len(self.cards(IN_HQ)), len(self.cards(IN_ARCHIVES))
        )
        leaving = await self.choose(Target(pairs, IN_HQ))
        returning = await self.choose(Target(pairs, IN_ARCHIVES))
        for one, other in zip(leaving, returning, strict=False):
            await self.do(Swap(one, other))


class MarcusBatty(
    Upgrade,
    title="Marcus Batty",
    faction=Faction.JINTEKI,
    printings=("08074",),
    subtypes=(Sub.SYSOP, Sub.PSI),
    unique=True,
    influence=3,
    cost=0,
    trash_cost=1,
):
    rezzed_ice = REZZED & ICE & PROTECTING_THIS_SERVER

    interfere = paid(
        Trash(THIS),
        PsiGame(if_differ=ResolveSubroutineOf(Target(1, rezzed_ice))),
        only_if=RUN_ON_THIS_SERVER,
        matters=(APPROACHING_ICE | AT_THE_DOOR) & there_is(rezzed_ice),
    )


class ItsATrap(
    Ice,
    title="It's a Trap!",
    faction=Faction.JINTEKI,
    printings=("08090",),
    subtypes=(Sub.TRAP,),
    influence=3,
    cost=2,
    strength=0,
):
    backfire = when(facts.Exposed, this, phrase="When exposed")(
        Damage(2, DamageType.NET), where=Where.INSTALLED
    )
    spring = Subroutine(Trash(Target(1, INSTALLED & RUNNER_CARD), by=RUNNER), Trash(THIS))


class AnOfferYouCantRefuse(
    Operation,
    title="An Offer You Can’t Refuse",
    faction=Faction.JINTEKI,
    printings=("08091",),
    influence=3,
    cost=4,
):
    class Refusal(AsAgenda, points=1): ...

    no_leaving = Forbid(Act.JACK_OUT, dormant=True, says="No jacking out.")

    @PlayAbility
    async def offer(self) -> None:
        """Pick a central server, and the Runner may run it now, with no jacking out. With no such
        run, you take this as an agenda of 1 point."""
        server = await self.choose_server((HQ, RND, ARCHIVES))
        self.say(f"chooses {server.name}")
        run, runs = Run(only(server), during=[self.no_leaving]), len(self.facts(facts.RunBegins))
        prompt = f"Run {server.name}, with no jacking out? If you don’t, the Corp gets 1 point."
        if run.is_possible(self) and await self.choose_among(
            prompt, {"Yes": True, "No": False}, RUNNER
        ):
            await self.do(run, by=RUNNER)
        if len(self.facts(facts.RunBegins)) == runs:
            await self.do(AddToScoreArea(THIS, self.Refusal))


class ChronosProtocol(
    CorpIdentity,
    title="Chronos Protocol: Selective Mind-mapping",
    faction=Faction.JINTEKI,
    printings=("08111",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=45,
    influence_limit=15,
):
    def is_the_turns_first(self, event: facts.WouldDamage) -> bool:
        return all(each.kind is not DamageType.NET for each in self.facts(facts.DamageDone))

    select = Chooses(
        Pick.DAMAGE,
        of_kind(DamageType.NET),
        is_the_turns_first,
        most=1,
        optional=True,
        says="A turn’s first point of net damage: you may see the grip and pick the card lost.",
    )


class AncestralImager(
    Agenda,
    title="Ancestral Imager",
    faction=Faction.JINTEKI,
    printings=("08112",),
    subtypes=(Sub.SECURITY,),
    advancement=3,
    points=1,
):
    haunt = when(facts.JackedOut, phrase="At each jack out")(Damage(1, DamageType.NET))


class GeneticsPavilion(
    Asset,
    title="Genetics Pavilion",
    faction=Faction.JINTEKI,
    printings=("08113",),
    subtypes=(Sub.FACILITY, Sub.RITZY),
    unique=True,
    influence=5,
    cost=1,
    trash_cost=5,
):
    ration = Modifier(
        Stat.DRAW_LIMIT,
        2,
        of=RUNNER,
        sets=True,
        while_=turn_of(RUNNER),
        says="In their own turn, the Runner gets to draw 2 cards at most.",
    )
