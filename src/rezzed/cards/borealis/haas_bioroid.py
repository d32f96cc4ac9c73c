"""Borealis: Haas-Bioroid."""

from rezzed.cards.vocabulary import (
    CORP,
    ICE,
    INSTALLED,
    PROGRAM,
    REZZED,
    RUNNER,
    STOLE_LAST_TURN,
    TAGGED,
    THIS,
    Act,
    AdditionalCost,
    AddToScoreArea,
    Agenda,
    AllotClicks,
    AsAgenda,
    Asset,
    Clicks,
    Condition,
    CorpIdentity,
    Counter,
    Credits,
    Damage,
    DamageType,
    Derez,
    Draw,
    EndTheRun,
    Faction,
    Fetch,
    Forbid,
    Gain,
    GainSubroutines,
    Ice,
    Linger,
    Lose,
    LoseClicks,
    Memory,
    Modifier,
    Operation,
    Order,
    Place,
    PlayAbility,
    Prevent,
    Purpose,
    Ref,
    RemoveFromGame,
    RevealedInRnd,
    Score,
    Span,
    Stat,
    Sub,
    Subroutine,
    Tag,
    Target,
    Trash,
    Unless,
    Upgrade,
    Varying,
    about,
    caused_by_this,
    click_to_break,
    double,
    facts,
    for_each,
    from_this_server,
    has,
    of_some_amount,
    one_of,
    per,
    play_only_if,
    terminal,
    when,
    when_accessed,
    when_accessed_while_installed,
    when_rezzed,
    when_rezzed_during_a_run_here,
    when_scored,
    when_your_turn_begins,
    yours,
)

_HARMONICS = REZZED & has(Sub.HARMONIC) & ICE


class TriesteModelBioroids(
    Asset,
    title="Trieste Model Bioroids",
    faction=Faction.HAAS_BIOROID,
    printings=("33034",),
    subtypes=(Sub.BIOROID,),
    influence=2,
    cost=2,
    trash_cost=3,
):
    ice = Memory(Ref)

    @when_rezzed
    async def aim(self, event: facts.Rezzed) -> None:
        """When you rez this: pick a rezzed bioroid ice."""
        bioroids = await self.choose(Target(1, REZZED & has(Sub.BIOROID) & ICE))
        self.ice = next(iter(bioroids), None)

    def of_that_ice_by_a_runner_card(self, purpose: Purpose) -> bool:
        by_the_runner = purpose.by is not None and purpose.by.owner is RUNNER
        return by_the_runner and purpose.card is not None and purpose.card.ref == self.ice

    guard = Forbid(
        Act.BREAK,
        of_that_ice_by_a_runner_card,
        says="No Runner card can break that ice, though the ice’s own abilities still can.",
    )


class ThuleSubsea(
    CorpIdentity,
    title="Thule Subsea: Safety Below",
    faction=Faction.HAAS_BIOROID,
    printings=("33095",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=45,
    influence_limit=15,
):
    pressure = when(facts.Stolen, phrase="When the Runner steals")(
        Unless(Damage(1, DamageType.CORE), (Clicks(1), Credits(2)))
    )


class ElivagarBifurcation(
    Agenda,
    title="Élivágar Bifurcation",
    faction=Faction.HAAS_BIOROID,
    printings=("33031",),
    subtypes=(Sub.SECURITY,),
    advancement=2,
    points=1,
):
    # It can derez a card whose silent trigger is still pending.
    reset = when_scored(Derez(Target(1, REZZED, up_to=True)), order=Order.DISRUPTIVE)


class Midnight3Arcology(
    Agenda,
    title="Midnight-3 Arcology",
    faction=Faction.HAAS_BIOROID,
    printings=("33032",),
    subtypes=(Sub.EXPANSION,),
    advancement=4,
    points=2,
):
    no_discard = Forbid(
        Act.DISCARD, by=CORP, dormant=True, says="The Corp doesn’t discard down to hand size."
    )
    expand = when_scored(
        Draw(3),
        Linger(no_discard, Span.TURN),
        says="When you score this: draw 3, and don’t discard down to your hand size this turn.",
    )


class OntologicalDependence(
    Agenda,
    title="Ontological Dependence",
    faction=Faction.HAAS_BIOROID,
    printings=("33096",),
    subtypes=(Sub.RESEARCH,),
    advancement=4,
    points=2,
):
    easier = Modifier(
        Stat.ADVANCEMENT_REQUIREMENT,
        per("core damage taken so far", lambda self: self.runner.core_damage, -1),
    )


class NightmareArchive(
    Asset,
    title="Nightmare Archive",
    faction=Faction.HAAS_BIOROID,
    printings=("33097",),
    subtypes=(Sub.AMBUSH,),
    influence=4,
    cost=0,
    trash_cost=0,
):
    class Nightmare(AsAgenda, points=-1): ...

    shown = RevealedInRnd()

    @when_accessed
    async def haunt(self, event: facts.Accessed) -> None:
        """When accessed: the Runner either takes this as an agenda of −1 points, or you do 1 core
        damage and this leaves the game."""
        options = {
            "Take it as an agenda of −1 points": True,
            "Take 1 core damage, and it leaves the game": False,
        }
        if await self.choose_among("Choose one.", options, RUNNER):
            await self.do(AddToScoreArea(THIS, self.Nightmare), by=RUNNER)
        else:
            await self.do(Damage(1, DamageType.CORE), RemoveFromGame(THIS))


class RefugeCampaign(
    Asset,
    title="Refuge Campaign",
    faction=Faction.HAAS_BIOROID,
    printings=("33033",),
    subtypes=(Sub.ADVERTISEMENT,),
    influence=3,
    cost=4,
    trash_cost=4,
):
    income = when_your_turn_begins(Gain(2), order=Order.SILENT)


class Bloop(
    Ice,
    title="Bloop",
    faction=Faction.HAAS_BIOROID,
    printings=("33098",),
    subtypes=(Sub.SENTRY, Sub.AP, Sub.DESTROYER, Sub.HARMONIC),
    influence=2,
    cost=3,
    strength=5,
):
    # It is unrezzed as this is paid, so it can't be the ice that is derezzed.
    resonate = AdditionalCost(Act.REZ, Derez(Target(1, _HARMONICS)))
    damage = Subroutine(Damage(1, DamageType.CORE))
    trash_1 = Subroutine(Trash(Target(1, INSTALLED & PROGRAM)))
    trash_2 = Subroutine(Trash(Target(1, INSTALLED & PROGRAM)))


class Echo(
    Ice,
    title="Echo",
    faction=Faction.HAAS_BIOROID,
    printings=("33035",),
    subtypes=(Sub.BARRIER, Sub.HARMONIC),
    influence=2,
    cost=2,
    strength=0,
):
    charge = when(
        facts.Rezzed, yours, about(_HARMONICS), phrase="When you rez this or other harmonic ice"
    )(Place(1, Counter.POWER), order=Order.FIRST)
    end = Subroutine(EndTheRun(), dormant=True)
    walls = GainSubroutines(end, times=for_each(Counter.POWER))


class Hakarl10(
    Ice,
    title="Hákarl 1.0",
    faction=Faction.HAAS_BIOROID,
    printings=("32004", "33036"),
    subtypes=(Sub.BARRIER, Sub.BIOROID, Sub.AP),
    influence=3,
    cost=5,
    strength=4,
):
    no_bargains = Forbid(
        Act.USE_PAID,
        of=has(Sub.BIOROID) & ICE,
        by=RUNNER,
        dormant=True,
        says="Bioroid ice’s own paid abilities are closed to the Runner.",
    )
    harden = when_rezzed_during_a_run_here(
        Linger(no_bargains, Span.TURN),
        cost=Derez(Target(1, ~THIS & REZZED)),
        says="When you rez this while its server is being run: you may derez one other card. The "
        "Runner then can’t use any bioroid ice’s own paid abilities until the turn ends.",
    )
    click_through = click_to_break()
    damage = Subroutine(Damage(1, DamageType.CORE))
    end = Subroutine(EndTheRun())


class Pulse(
    Ice,
    title="Pulse",
    faction=Faction.HAAS_BIOROID,
    printings=("33099",),
    subtypes=(Sub.CODE_GATE, Sub.HARMONIC),
    influence=2,
    cost=3,
    strength=1,
):
    jolt = when_rezzed_during_a_run_here(LoseClicks(1, RUNNER))
    drain = Subroutine(Lose(for_each(_HARMONICS), RUNNER))
    toll = Subroutine(Unless(EndTheRun(), Clicks(1)))


class Wave(
    Ice,
    title="Wave",
    faction=Faction.HAAS_BIOROID,
    printings=("33037",),
    subtypes=(Sub.CODE_GATE, Sub.HARMONIC),
    influence=1,
    cost=2,
    strength=3,
):
    summon = when_rezzed_during_a_run_here(Fetch(ICE), optional=True)
    gain = Subroutine(Gain(for_each(_HARMONICS)))


class BigDeal(
    Operation,
    title="Big Deal",
    faction=Faction.HAAS_BIOROID,
    printings=("33038",),
    subtypes=(Sub.TERMINAL,),
    influence=5,
    cost=17,
    trash_cost=3,
):
    last_action = terminal()

    @PlayAbility
    async def close(self) -> None:
        """Give any installed card 4 advancement counters. If it can then be scored, you may score
        it."""
        for card in await self.choose(
            Target(1, INSTALLED), "choose a card for 4 advancement counters"
        ):
            await self.do(Place(4, Counter.ADVANCEMENT, card))
            # As a target, it is asked about even if it can't be scored, so the Runner can't tell.
            agenda = one_of(card).called("agenda", "that got the counters")
            await self.do(Score(Target(1, agenda, up_to=True)))

    spent = PlayAbility(RemoveFromGame(THIS))


class DistributedTracing(
    Operation,
    title="Distributed Tracing",
    faction=Faction.HAAS_BIOROID,
    printings=("33100",),
    subtypes=(Sub.DOUBLE, Sub.GRAY_OPS),
    influence=4,
    cost=3,
):
    extra_click = double()
    requirement = play_only_if(STOLE_LAST_TURN)
    tag = PlayAbility(Tag(1))


class Hypoxia(
    Operation,
    title="Hypoxia",
    faction=Faction.HAAS_BIOROID,
    printings=("33101",),
    subtypes=(Sub.BLACK_OPS,),
    influence=3,
    cost=1,
):
    requirement = play_only_if(TAGGED)
    choke = PlayAbility(Damage(1, DamageType.CORE), AllotClicks(-1, RUNNER), RemoveFromGame(THIS))


class DjupstadGrid(
    Upgrade,
    title="Djupstad Grid",
    faction=Faction.HAAS_BIOROID,
    printings=("33102",),
    subtypes=(Sub.REGION,),
    influence=4,
    cost=4,
    trash_cost=4,
):
    pressure = when(
        facts.Scored, yours, from_this_server, phrase="When you score an agenda in this server"
    )(Damage(1, DamageType.CORE))


class MrHendrik(
    Upgrade,
    title="Mr. Hendrik",
    faction=Faction.HAAS_BIOROID,
    printings=("33103",),
    subtypes=(Sub.AMBUSH, Sub.SYSOP),
    influence=3,
    cost=0,
    trash_cost=2,
):
    way_out = when(facts.WouldDamage, caused_by_this, of_some_amount, dormant=True)(
        Prevent(what="the damage"),
        cost=LoseClicks(Varying(lambda self: self.runner.clicks, lambda unit: "every [click]")),
        only_if=Condition("the Runner has a [click]", lambda self: self.runner.clicks > 0),
        says="The Runner may lose every [click] to prevent Mr. Hendrik’s damage.",
    )

    @when_accessed_while_installed(cost=Credits(2))
    async def ambush(self, event: facts.Accessed) -> None:
        """When accessed while installed, rezzed or not: for 2[credit], you may do 1 core damage.
        A Runner with at least one [click] left can prevent it by losing them all."""
        await self.do(Linger(self.way_out, Span.ACCESS, once=True), by=RUNNER)
        await self.do(Damage(1, DamageType.CORE))
