"""Kitara: Haas-Bioroid."""

from rezzed.cards.vocabulary import (
    AGENDA,
    CORP,
    DRAWN,
    HARDWARE,
    ICE,
    IN_ARCHIVES,
    IN_HQ,
    INSTALLED,
    PROGRAM,
    RESOURCE,
    REZZED,
    RUNNER,
    RUNNER_CARD,
    THIS,
    TRASHED_LAST_TURN,
    UNREZZED,
    Act,
    AdditionalCost,
    AddToHand,
    Agenda,
    AllotClicks,
    Asset,
    Clicks,
    CorpIdentity,
    Counter,
    Credits,
    Damage,
    DamageType,
    Draw,
    Either,
    EndTheRun,
    Faction,
    Filter,
    GainSubroutines,
    Ice,
    Ignoring,
    Install,
    LoseAbilities,
    LoseClicks,
    Memory,
    Modifier,
    Operation,
    Order,
    Place,
    PlayAbility,
    Ref,
    RemoveFromGame,
    Reveal,
    RevealedInRnd,
    Rez,
    Search,
    ShuffleIn,
    Span,
    Stat,
    Sub,
    Subroutine,
    Target,
    Together,
    Trace,
    Trash,
    Unless,
    Upgrade,
    X,
    XIs,
    about,
    click_to_break,
    current,
    facts,
    for_each,
    has,
    installable,
    one_of,
    openly,
    play_only_if,
    servers_where,
    when,
    when_accessed_outside_archives,
    when_rezzed,
    when_scored,
    when_your_turn_begins,
    yours,
)


class AsaGroup(
    CorpIdentity,
    title="Asa Group: Security Through Vigilance",
    faction=Faction.HAAS_BIOROID,
    printings=("21009",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=45,
    influence_limit=15,
):
    @when(facts.Installed, yours, first_each=Span.TURN, order=Order.INTERACTIVE)
    async def reinforce(self, event: facts.Installed) -> None:
        """After your first install of each turn: you may install a card from HQ, other than an
        agenda, in that same server (ice or root), at its usual cost."""
        first = self.server_of(event.was)
        there = servers_where("in that server", lambda self, server, is_ice: server == first)
        await self.do(Install(Target(1, ~AGENDA & IN_HQ, up_to=True), to=there))


class IkawahProject(
    Agenda,
    title="Ikawah Project",
    faction=Faction.HAAS_BIOROID,
    printings=("21010",),
    subtypes=(Sub.SECURITY,),
    advancement=5,
    points=3,
):
    toll = AdditionalCost(Act.STEAL, (Clicks(1), Credits(2)))


class Najja10(
    Ice,
    title="Najja 1.0",
    faction=Faction.HAAS_BIOROID,
    printings=("21011",),
    subtypes=(Sub.BARRIER, Sub.BIOROID),
    influence=2,
    cost=2,
    strength=2,
):
    click_through = click_to_break()
    end_1 = Subroutine(EndTheRun())
    end_2 = Subroutine(EndTheRun())


class Nightdancer(
    Ice,
    title="Nightdancer",
    faction=Faction.HAAS_BIOROID,
    printings=("21030",),
    subtypes=(Sub.CODE_GATE,),
    influence=3,
    cost=6,
    strength=4,
):
    steal_time_1 = Subroutine(LoseClicks(1, RUNNER), AllotClicks(1, CORP))
    steal_time_2 = Subroutine(LoseClicks(1, RUNNER), AllotClicks(1, CORP))


class JinjaCityGrid(
    Upgrade,
    title="Jinja City Grid",
    faction=Faction.HAAS_BIOROID,
    printings=("21031",),
    subtypes=(Sub.REGION,),
    influence=2,
    cost=1,
    trash_cost=5,
):
    here = servers_where(
        "on this server", lambda self, server, is_ice: server == self.server, by_face=False
    )

    # It asks at every draw, or the wait would tell of ice.
    @when(facts.Drew, yours, order=Order.INTERACTIVE)
    async def fortify(self, event: facts.Drew) -> None:
        """As you draw: you may show any ice among those cards and install it on this server, with
        4[credit] off each."""
        ice = Target(1, DRAWN & ICE & installable(discount=4, to=self.here), up_to=True)
        while chosen := await self.choose(ice, "you may show and install ice just drawn"):
            await self.do(Install(await self.do(Reveal(chosen)), to=self.here, discount=4))


class Kuwinda(
    Asset,
    title="Kuwinda K4H1U3",
    faction=Faction.HAAS_BIOROID,
    printings=("21049",),
    subtypes=(Sub.BIOROID,),
    unique=True,
    influence=4,
    cost=3,
    trash_cost=3,
):
    hunt = when_your_turn_begins(
        Trace(
            for_each(Counter.POWER),
            Together(Damage(1, DamageType.CORE), Trash(THIS)),
            if_unsuccessful=Place(1, Counter.POWER),
        ),
        optional=True,
        order=Order.DISRUPTIVE,  # The credits from a silent trigger may be needed for the trace.
    )


class NextSapphire(
    Ice,
    title="NEXT Sapphire",
    faction=Faction.HAAS_BIOROID,
    printings=("21050",),
    subtypes=(Sub.CODE_GATE, Sub.NEXT),
    influence=3,
    cost=4,
    strength=2,
):
    family = XIs(for_each(REZZED & has(Sub.NEXT) & ICE), says="X counts your rezzed NEXT ice.")

    draw = Subroutine(Draw(X, up_to=True))

    @Subroutine
    async def recover(self) -> None:
        """Take 0 to X cards out of Archives, into HQ."""
        await self.do(AddToHand(Target(X.value(self), IN_ARCHIVES, up_to=True)))

    @Subroutine
    async def recycle(self) -> None:
        """Shuffle 0 to X HQ cards back into R&D."""
        await self.do(ShuffleIn(Target(X.value(self), IN_HQ, up_to=True)))


class Malia(
    Asset,
    title="Malia Z0L0K4",
    faction=Faction.HAAS_BIOROID,
    printings=("21069",),
    subtypes=(Sub.BIOROID,),
    unique=True,
    influence=1,
    cost=1,
    trash_cost=3,
):
    victim = Memory(Ref)

    @when_rezzed
    async def impersonate(self, event: facts.Rezzed) -> None:
        """When you rez this: pick an installed resource that isn’t virtual."""
        for card in await self.choose(Target(1, INSTALLED & ~has(Sub.VIRTUAL) & RESOURCE)):
            self.victim = card

    blank = LoseAbilities(
        openly(lambda self, card: card.ref == self.victim),
        printed_only=True,
        says="While this stays rezzed, nothing printed on that resource works.",
    )


class KillSwitch(
    Operation,
    title="Kill Switch",
    faction=Faction.HAAS_BIOROID,
    printings=("21070",),
    subtypes=(Sub.CURRENT,),
    influence=5,
    cost=1,
):
    stays = current(CORP)
    shown = RevealedInRnd(AGENDA)
    jolt = when(facts.Accessed, about(AGENDA)).or_when(
        when(facts.Scored), "At each access or score of an agenda"
    )(Trace(3, Damage(1, DamageType.CORE)))


class Tempus(
    Upgrade,
    title="Tempus",
    faction=Faction.HAAS_BIOROID,
    printings=("21071",),
    subtypes=(Sub.AMBUSH,),
    influence=3,
    cost=0,
    trash_cost=0,
):
    shown = RevealedInRnd()
    ambush = when_accessed_outside_archives(
        Trace(
            3, Either(LoseClicks(2, RUNNER), Damage(1, DamageType.CORE), chooser=RUNNER, must=True)
        ),
        says="When accessed outside Archives: trace at strength 3; on a success, the Runner takes "
        "1 core damage unless they give up [click][click].",
    )


class RemoteEnforcement(
    Agenda,
    title="Remote Enforcement",
    faction=Faction.HAAS_BIOROID,
    printings=("21091",),
    subtypes=(Sub.SECURITY,),
    advancement=4,
    points=2,
):
    on_a_remote = servers_where("on a remote server", lambda self, server, is_ice: server.is_remote)

    @when_scored(optional=True, order=Order.INTERACTIVE)
    async def deploy(self, event: facts.Scored) -> None:
        """When you score this: you may find ice in R&D, and shuffle. Install it on a remote server
        at the usual cost, and rez it, paying only any additional costs."""
        found = await self.do(Search(ICE & installable(to=self.on_a_remote)))
        for ice in await self.do(Install(found, to=self.on_a_remote)):
            await self.do(Rez(ice, ignoring=Ignoring.INHERENT_COST))
            await self.do(Reveal(one_of(ice) & UNREZZED))  # CR 8.5.13d


def _core_damage_unless_trashing(kind: Filter) -> Subroutine:
    return Subroutine(Unless(Damage(1, DamageType.CORE), Trash(Target(1, INSTALLED & kind))))


class Kamali10(
    Ice,
    title="Kamali 1.0",
    faction=Faction.HAAS_BIOROID,
    printings=("21092",),
    subtypes=(Sub.SENTRY, Sub.BIOROID, Sub.DESTROYER, Sub.AP),
    influence=4,
    cost=6,
    strength=3,
):
    click_through = click_to_break()
    resource = _core_damage_unless_trashing(RESOURCE)
    hardware = _core_damage_unless_trashing(HARDWARE)
    program = _core_damage_unless_trashing(PROGRAM)


class WardenFatuma(
    Asset,
    title="Warden Fatuma",
    faction=Faction.HAAS_BIOROID,
    printings=("21093",),
    subtypes=(Sub.CHARACTER,),
    unique=True,
    influence=2,
    cost=1,
    trash_cost=5,
):
    delay = Subroutine(LoseClicks(1, RUNNER), dormant=True)
    drill = GainSubroutines(
        delay,
        of=REZZED & has(Sub.BIOROID) & ICE,
        before=True,
        says="All rezzed bioroid ice has an extra, first subroutine that takes a [click] from the "
        "Runner.",
    )


class NextDiamond(
    Ice,
    title="NEXT Diamond",
    faction=Faction.HAAS_BIOROID,
    printings=("21112",),
    subtypes=(Sub.SENTRY, Sub.NEXT, Sub.DESTROYER, Sub.AP),
    influence=4,
    cost=10,
    strength=6,
):
    discount = Modifier(
        Stat.REZ_COST,
        for_each(~THIS & REZZED & has(Sub.NEXT) & ICE, -1),
        says="Rezzing this is 1[credit] cheaper per other rezzed NEXT ice.",
    )
    damage_1 = Subroutine(Damage(1, DamageType.CORE))
    damage_2 = Subroutine(Damage(1, DamageType.CORE))
    trash = Subroutine(Trash(Target(1, INSTALLED & RUNNER_CARD)))


class RiotSuppression(
    Operation,
    title="Riot Suppression",
    faction=Faction.HAAS_BIOROID,
    printings=("21113",),
    subtypes=(Sub.REPRISAL, Sub.GRAY_OPS),
    influence=4,
    cost=2,
):
    requirement = play_only_if(TRASHED_LAST_TURN)
    suppress = PlayAbility(Unless(AllotClicks(-3, RUNNER), Damage(1, DamageType.CORE)))
    spent = PlayAbility(RemoveFromGame(THIS))
