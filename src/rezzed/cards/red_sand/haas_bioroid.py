"""Red Sand: Haas-Bioroid."""

from rezzed.cards.vocabulary import (
    ARCHIVES,
    CORP,
    FACEDOWN,
    HARDWARE,
    HQ,
    ICE,
    IN_ARCHIVES,
    IN_GRIP,
    IN_HQ,
    INSTALLED,
    OPERATION,
    PROTECTING_THIS_SERVER,
    REZZED,
    RND,
    RUN_ON_THIS_SERVER,
    RUNNER,
    RUNNER_CARD,
    THIS,
    AddToHand,
    Agenda,
    Asset,
    BorrowSubroutines,
    Card,
    Clicks,
    Condition,
    Conditional,
    Counter,
    Damage,
    DamageType,
    Draw,
    EndTheRun,
    Faction,
    Gain,
    GainClicks,
    GainSubroutines,
    GiveSubtypes,
    Hosted,
    Ice,
    If,
    Install,
    InstallAndRez,
    Linger,
    LoseClicks,
    May,
    Modifier,
    Operation,
    Order,
    Place,
    PlayAbility,
    RemoveFromGame,
    ShuffleIn,
    Span,
    Stat,
    Sub,
    Subroutine,
    Target,
    Trace,
    Trash,
    Unless,
    Upgrade,
    Zone,
    about,
    approaching,
    at_the_door_of,
    by,
    can_be_advanced,
    click_to_break,
    copy_of,
    facts,
    for_each,
    has,
    hosting,
    just_after,
    once_for,
    one_of,
    openly,
    paid,
    run_on,
    there_is,
    when,
    when_encountered,
    when_scored,
    yours,
)


class Loki(
    Ice,
    title="Loki",
    faction=Faction.HAAS_BIOROID,
    printings=("12069",),
    subtypes=(Sub.BIOROID,),
    unique=True,
    influence=5,
    cost=6,
    strength=3,
):
    @when_encountered
    async def mimic(self, event: facts.EncounterBegins) -> None:
        """When encountered: pick a different rezzed ice. Until the run ends, this has its subtypes
        too, and its subroutines ahead of this card’s own."""
        for ice in await self.choose(Target(1, ~THIS & REZZED & ICE)):
            subtypes = GiveSubtypes(THIS, self.subtypes(ice), Span.RUN)
            # Subroutines first, as how many that ice has can depend on this one's subtypes.
            await self.do(BorrowSubroutines(ice, Span.RUN), subtypes)

    demand = Subroutine(Unless(EndTheRun(), ShuffleIn(IN_GRIP)))


class CfcExcavationContract(
    Agenda,
    title="CFC Excavation Contract",
    faction=Faction.HAAS_BIOROID,
    printings=("12110",),
    advancement=4,
    points=2,
):
    payout = when_scored(Gain(for_each(REZZED & has(Sub.BIOROID), 2)))


class DefenseConstruct(
    Upgrade,
    title="Defense Construct",
    faction=Faction.HAAS_BIOROID,
    printings=("12011",),
    influence=3,
    cost=2,
    trash_cost=0,
):
    advanceable = can_be_advanced()

    @paid(
        Trash(THIS),
        only_if=run_on(ARCHIVES),
        matters=at_the_door_of(ARCHIVES) & hosting(1, Counter.ADVANCEMENT),
    )
    async def evacuate(self) -> None:
        """Return as many facedown cards from Archives to HQ as this had advancement counters."""
        count = self.counters(Counter.ADVANCEMENT)
        await self.do(AddToHand(Target(count, FACEDOWN & IN_ARCHIVES)))


class HelheimServers(
    Upgrade,
    title="Helheim Servers",
    faction=Faction.HAAS_BIOROID,
    printings=("12091",),
    subtypes=(Sub.FACILITY,),
    unique=True,
    influence=1,
    cost=2,
    trash_cost=3,
):
    hardened = Modifier(Stat.STRENGTH, 2, of=ICE & PROTECTING_THIS_SERVER, dormant=True)
    harden = paid(
        Trash(Target(1, IN_HQ)),
        Linger(hardened, Span.RUN),
        only_if=RUN_ON_THIS_SERVER,
        # In the encounter, the Runner can break before the Corp has priority.
        matters=approaching(REZZED & ICE),
    )


def _lost_click() -> Conditional:
    """Dormant, to linger until it has applied once."""
    return when(facts.TurnBegins, by(RUNNER), dormant=True, order=Order.SILENT)(
        LoseClicks(1, RUNNER), says="The Runner loses [click] at the start of their next turn."
    )


class LoadTesting(
    Operation,
    title="Load Testing",
    faction=Faction.HAAS_BIOROID,
    printings=("12031",),
    influence=5,
    cost=0,
):
    lag = _lost_click()
    overload = PlayAbility(Linger(lag, Span.GAME, once=True))


class McaAusterityPolicy(
    Asset,
    title="MCA Austerity Policy",
    faction=Faction.HAAS_BIOROID,
    printings=("12111",),
    unique=True,
    influence=3,
    cost=1,
    trash_cost=3,
):
    lag = _lost_click()
    cut = paid(
        Clicks(1), Place(1, Counter.POWER), Linger(lag, Span.GAME, once=True), once_per=Span.TURN
    )
    cash_in = paid((Clicks(1), Trash(THIS), Hosted(Counter.POWER, 3)), GainClicks(4))


class Nerine20(
    Ice,
    title="Nerine 2.0",
    faction=Faction.HAAS_BIOROID,
    printings=("12030",),
    subtypes=(Sub.CODE_GATE, Sub.BIOROID, Sub.AP),
    influence=3,
    cost=6,
    strength=4,
):
    click_through = click_to_break(2)
    damage_1 = Subroutine(Damage(1, DamageType.CORE), May(Draw(1)))
    damage_2 = Subroutine(Damage(1, DamageType.CORE), May(Draw(1)))


class NextOpal(
    Ice,
    title="NEXT Opal",
    faction=Faction.HAAS_BIOROID,
    printings=("12050",),
    subtypes=(Sub.CODE_GATE, Sub.OBSERVER, Sub.NEXT),
    influence=1,
    cost=4,
    strength=3,
):
    install = Subroutine(Install(Target(1, IN_HQ, up_to=True)), dormant=True)
    installs = GainSubroutines(install, times=for_each(REZZED & has(Sub.NEXT) & ICE))


class NextWave2(
    Agenda,
    title="NEXT Wave 2",
    faction=Faction.HAAS_BIOROID,
    printings=("12009",),
    subtypes=(Sub.NEXT,),
    advancement=4,
    points=2,
):
    shock = when_scored(
        Damage(1, DamageType.CORE), optional=True, provided=there_is(REZZED & has(Sub.NEXT) & ICE)
    )


class O2Shortage(
    Operation,
    id="o_shortage",
    title="O₂ Shortage",
    faction=Faction.HAAS_BIOROID,
    printings=("12090",),
    influence=2,
    cost=3,
):
    ration = PlayAbility(Unless(GainClicks(2), Trash(Target(1, IN_GRIP, at_random=True))))


class Restore(
    Operation,
    title="Restore",
    faction=Faction.HAAS_BIOROID,
    printings=("12112",),
    influence=3,
    cost=1,
):
    @PlayAbility
    async def restore(self) -> None:
        """Install a card from Archives and rez it, at full cost (if it can’t be rezzed, show it).
        Any more copies of it in Archives then leave the game."""
        for card in await self.do(InstallAndRez(Target(1, IN_ARCHIVES))):
            copies = IN_ARCHIVES & copy_of(self.printed_on(card)) & ~one_of(self.latest(card))
            await self.do(RemoveFromGame(copies))


class SeidrAdaptiveBarrier(
    Ice,
    title="Seidr Adaptive Barrier",
    faction=Faction.HAAS_BIOROID,
    printings=("12029",),
    subtypes=(Sub.BARRIER,),
    influence=1,
    cost=4,
    strength=2,
):
    stronger = Modifier(Stat.STRENGTH, for_each(ICE & PROTECTING_THIS_SERVER))
    end = Subroutine(EndTheRun())


class WarroidTracker(
    Upgrade,
    title="Warroid Tracker",
    faction=Faction.HAAS_BIOROID,
    printings=("12068",),
    subtypes=(Sub.BIOROID,),
    influence=2,
    cost=2,
    trash_cost=4,
):
    def was_here(self, card: Card) -> bool:
        central = {Zone.HAND: HQ, Zone.DECK: RND}.get(card.origin or card.zone)  # CR 4.8.3
        return card.owner is CORP and (central or self.server_of(card)) == self.server

    retaliate = when(
        facts.Trashed,
        by(RUNNER),
        once_for(openly(was_here)),
        phrase="Each time the Runner trashes any cards in this server, its root or its ice",
    )(Trace(4, Trash(Target(2, INSTALLED & RUNNER_CARD), by=RUNNER)))


class Zed20(
    Ice,
    title="Zed 2.0",
    faction=Faction.HAAS_BIOROID,
    printings=("12010",),
    subtypes=(Sub.SENTRY, Sub.BIOROID, Sub.AP, Sub.DESTROYER),
    influence=3,
    cost=6,
    strength=4,
):
    def was_clicked_through(self) -> bool:
        lost = self.facts(facts.ClicksLost, Span.RUN)
        return any(each.is_by(RUNNER) and each.as_trigger_cost and each.encounter for each in lost)

    provoked = Condition("a [click] was lost to pay for a break in this run", was_clicked_through)

    click_through = click_to_break(2)
    trash_1 = Subroutine(Trash(Target(1, INSTALLED & HARDWARE)))
    trash_2 = Subroutine(Trash(Target(1, INSTALLED & HARDWARE)))
    damage = Subroutine(If(provoked, Damage(2, DamageType.CORE)))


class BioroidWorkCrew(
    Asset,
    title="Bioroid Work Crew",
    faction=Faction.HAAS_BIOROID,
    printings=("12051",),
    subtypes=(Sub.BIOROID,),
    influence=4,
    cost=2,
    trash_cost=4,
):
    on_cue = just_after("an operation of yours", facts.FinishedResolving, yours, about(OPERATION))

    build = paid(Trash(THIS), Install(Target(1, IN_HQ)), only_if=on_cue, matters=on_cue)
