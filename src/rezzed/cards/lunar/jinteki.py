"""Lunar: Jinteki."""

from rezzed.cards.vocabulary import (
    ANY_CARD,
    AT_THE_DOOR,
    CORP,
    CORP_CARD,
    DURING_A_RUN,
    FACEDOWN,
    HQ,
    ICE,
    IDENTITY,
    IN_ARCHIVES,
    IN_HQ,
    IN_RND,
    INSTALLED,
    PROGRAM,
    REZZED,
    RUNNER,
    RUNNER_CARD,
    THIS,
    Act,
    AdditionalCost,
    Agenda,
    Args,
    Asset,
    BreachServer,
    CorpIdentity,
    Counter,
    Damage,
    DamageType,
    EndTheRun,
    Faction,
    Forbid,
    Gain,
    GainSubroutines,
    Hosted,
    Ice,
    Ignoring,
    InstallAndRez,
    Linger,
    LoseAbilities,
    Modifier,
    Operation,
    Order,
    Place,
    PlayAbility,
    Prevent,
    PsiGame,
    Reveal,
    Shuffle,
    Span,
    Stat,
    Sub,
    Subroutine,
    Target,
    Trash,
    Upgrade,
    about,
    at_this_server,
    by,
    current,
    facts,
    for_each,
    has,
    in_the_place_of,
    on_server,
    paid,
    trace_with_a_bonus,
    when,
    when_scored,
)


class LotusField(
    Ice,
    title="Lotus Field",
    faction=Faction.JINTEKI,
    printings=("06003", "25094", "31055"),
    subtypes=(Sub.CODE_GATE,),
    influence=1,
    cost=5,
    strength=4,
):
    steady = Forbid(Act.WEAKEN, of=THIS, says="Nothing can make this weaker.")
    end = Subroutine(EndTheRun())


class Mutate(
    Operation, title="Mutate", faction=Faction.JINTEKI, printings=("06004",), influence=3, cost=2
):
    sacrifice = AdditionalCost(Act.PLAY, Trash(Target(1, REZZED & ICE)))

    # A remote that had nothing else is gone once the cost is paid (CR 4.6.8e), so gets no ice.
    @PlayAbility
    async def mutate(self) -> None:
        """Show cards from the top of R&D as far as the first ice. Install and rez it for free,
        where the trashed ice was. Shuffle R&D."""
        departures = reversed(self.facts(facts.Uninstalled))
        gap = next((each for each in departures if each.card in self.given_up), None)
        for card in self.cards(IN_RND):
            await self.do(Reveal(card))
            if self.matches(card, ICE):
                if gap is not None and gap.was.position is not None:  # Hosted ice has none.
                    await self.do(
                        InstallAndRez(card, to=in_the_place_of(gap), ignoring=Ignoring.ALL_COSTS)
                    )
                break
        await self.do(Shuffle(CORP))


class EncryptedPortals(
    Agenda,
    title="Encrypted Portals",
    faction=Faction.JINTEKI,
    printings=("06024",),
    subtypes=(Sub.SECURITY,),
    advancement=3,
    points=1,
):
    stronger = Modifier(Stat.STRENGTH, 1, of=has(Sub.CODE_GATE) & ICE)
    gain = when_scored(Gain(for_each(REZZED & has(Sub.CODE_GATE) & ICE)))


class CerebralStatic(
    Operation,
    title="Cerebral Static",
    faction=Faction.JINTEKI,
    printings=("06025",),
    subtypes=(Sub.CURRENT,),
    influence=2,
    cost=2,
):
    stays = current(CORP)
    blank = LoseAbilities(
        IDENTITY & RUNNER_CARD,
        printed_only=True,
        says="The Runner’s identity has none of its own abilities.",
    )


class Kitsune(
    Ice,
    title="Kitsune",
    faction=Faction.JINTEKI,
    printings=("06043",),
    subtypes=(Sub.MYTHIC, Sub.TRAP),
    influence=2,
    cost=2,
    strength=3,
):
    def is_that_breach(self, event: facts.BreachEnds) -> bool:
        return len(self.before(event, facts.BreachBegins)) > (self.args.amount or 0)

    vanish = when(facts.BreachEnds, on_server(HQ), is_that_breach, dormant=True)(
        Trash(THIS), says="Once that breach is over, trash Kitsune."
    )

    # The chosen card is the breach’s usual one from HQ, not an extra access.
    @Subroutine
    async def lure(self) -> None:
        """You may pick a card in HQ. If so, the Runner breaches HQ, except its root, and accesses
        that card first. Afterwards, trash this."""
        prompt = "you may choose a card in HQ for the Runner to access"
        for card in await self.choose(Target(1, IN_HQ, up_to=True), prompt):
            so_far = Args(amount=len(self.facts(facts.BreachBegins)))
            # Inside another breach, this one waits until after the encounter (CR 7.3.8).
            span = Span.TURN if self.accessed else Span.ENCOUNTER
            await self.do(Linger(self.vanish, span, so_far, once=True))
            await self.do(BreachServer(HQ, root=False, first=card))


class PortAnsonGrid(
    Upgrade,
    title="Port Anson Grid",
    faction=Faction.JINTEKI,
    printings=("06044",),
    subtypes=(Sub.REGION,),
    influence=2,
    cost=2,
    trash_cost=5,
):
    toll = AdditionalCost(
        Act.JACK_OUT,
        Trash(Target(1, INSTALLED & PROGRAM)),
        at_this_server,
        of=None,
        says="Jacking out of a run on this server costs the Runner an installed program.",
    )


class LabyrinthineServers(
    Agenda,
    title="Labyrinthine Servers",
    faction=Faction.JINTEKI,
    printings=("06063",),
    subtypes=(Sub.SECURITY,),
    advancement=5,
    points=3,
):
    stock = when_scored(Place(2, Counter.POWER), order=Order.SILENT)
    no_leaving = Forbid(Act.JACK_OUT, dormant=True, says="No more jacking out.")
    trap = paid(
        Hosted(Counter.POWER),
        Prevent(what="this jack-out"),
        Linger(no_leaving, Span.RUN),
        interrupts=(facts.WouldJackOut,),
    )


class Ashigaru(
    Ice,
    title="Ashigaru",
    faction=Faction.JINTEKI,
    printings=("06064",),
    subtypes=(Sub.BARRIER,),
    influence=3,
    cost=9,
    strength=4,
):
    end = Subroutine(EndTheRun(), dormant=True)
    ranks = GainSubroutines(end, times=for_each(IN_HQ))


class Mamba(
    Ice,
    title="Mamba",
    faction=Faction.JINTEKI,
    printings=("06065",),
    subtypes=(Sub.SENTRY, Sub.PSI, Sub.AP),
    influence=2,
    cost=6,
    strength=4,
):
    strike = paid(
        Hosted(Counter.POWER), Damage(1, DamageType.NET), only_if=DURING_A_RUN, matters=AT_THE_DOOR
    )
    damage = Subroutine(Damage(1, DamageType.NET))
    coil = Subroutine(PsiGame(if_differ=Place(1, Counter.POWER)))


class HostileInfrastructure(
    Asset,
    title="Hostile Infrastructure",
    faction=Faction.JINTEKI,
    printings=("06083", "29011"),
    influence=2,
    cost=5,
    trash_cost=5,
):
    retaliate = when(
        facts.Trashed,
        by(RUNNER),
        about(CORP_CARD),
        phrase="For each card of yours that the Runner trashes, even this one",
    )(Damage(1, DamageType.NET))


class Gemini(
    Ice,
    title="Gemini",
    faction=Faction.JINTEKI,
    printings=("06084",),
    subtypes=(Sub.SENTRY, Sub.TRACER, Sub.AP),
    influence=2,
    cost=3,
    strength=5,
):
    trace = trace_with_a_bonus(Damage(1, DamageType.NET))


class IndustrialGenomics(
    CorpIdentity,
    title="Industrial Genomics: Growing Solutions",
    faction=Faction.JINTEKI,
    printings=("06105",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=45,
    influence_limit=15,
):
    dearer = Modifier(
        Stat.TRASH_COST,
        for_each(FACEDOWN & IN_ARCHIVES),
        of=ANY_CARD,
        says="Every trash cost is 1[credit] higher per facedown card in Archives.",
    )


class Turtlebacks(
    Asset,
    title="Turtlebacks",
    faction=Faction.JINTEKI,
    printings=("06106", "29012"),
    subtypes=(Sub.CLONE,),
    influence=1,
    cost=2,
    trash_cost=4,
):
    gain = when(facts.ServerCreated, phrase="When you create a server")(Gain(1), order=Order.SILENT)
