"""Vantage Point: Anarch."""

from rezzed.cards.vocabulary import (
    ACCESSED,
    ALL_CENTRALS_THIS_TURN,
    CHOSEN,
    CORP,
    CORP_CARD,
    ENCOUNTERED,
    HOSTED,
    HQ,
    ICE,
    IN_ARCHIVES,
    INSTALLED,
    NOT_AN_AGENDA,
    RESOURCE,
    RND,
    RUNNER,
    RUNNER_CARD,
    THIS,
    UNIQUE,
    Args,
    Break,
    CanHost,
    ChangeStrength,
    Counter,
    Credits,
    Damage,
    DamageType,
    Draw,
    Event,
    Faction,
    Gain,
    GainSubroutines,
    Hardware,
    Hosted,
    If,
    Linger,
    Modifier,
    Order,
    Place,
    PlayAbility,
    Program,
    RemoveFromGame,
    Resource,
    Run,
    Span,
    Stat,
    Sub,
    Subroutine,
    TakeBadPublicity,
    Target,
    Trash,
    Varying,
    encountering,
    facts,
    has,
    has_happened,
    if_successful,
    interface,
    only,
    paid,
    play_only_if,
    stealth,
    there_is,
    when,
    when_installed,
    when_you_encounter_ice,
)


class ChainReaction(
    Event, title="Chain Reaction", faction=Faction.ANARCH, printings=("36001",), influence=5, cost=1
):
    requirement = play_only_if(ALL_CENTRALS_THIS_TURN)
    detonate = PlayAbility(
        Trash(Target(2, INSTALLED & CORP_CARD)), Trash(Target(1, INSTALLED & RUNNER_CARD), by=CORP)
    )


class TakeADive(
    Event,
    title="Take a Dive",
    faction=Faction.ANARCH,
    printings=("36002",),
    subtypes=(Sub.RUN,),
    influence=4,
    cost=2,
):
    took_a_hit = has_happened(
        "any subroutine has resolved in that run", facts.SubroutineResolved, during=Span.RUN
    )

    cry_foul = if_successful(If(took_a_hit, TakeBadPublicity(1)))
    run = PlayAbility(
        Run(only(HQ, RND), if_successful=cry_foul),
        RemoveFromGame(THIS),
        says="Run HQ or R&D. If it succeeds after any subroutine has fired in it, the Corp takes "
        "1 bad publicity. However the run goes, this then leaves the game.",
    )


class TheTungstenTailor(
    Hardware,
    title="The Tungsten Tailor",
    faction=Faction.ANARCH,
    printings=("36003",),
    unique=True,
    influence=3,
    cost=3,
):
    def on_weak_ice(self, event: facts.SubroutineBroken) -> bool:
        return event.strength <= 0

    weaken = Modifier(Stat.STRENGTH, -1, of=ICE)
    gain = when(
        facts.SubroutineBroken,
        on_weak_ice,
        phrase="When you break a subroutine of ice whose strength is 0 or lower",
    )(Gain(1), first_each=Span.TURN, order=Order.SILENT)


class Corsair(
    Program,
    title="Corsair",
    faction=Faction.ANARCH,
    printings=("36004",),
    subtypes=(Sub.ICEBREAKER, Sub.FRACTER),
    influence=2,
    cost=3,
    memory=1,
    strength=0,
):
    break_barrier = interface(Credits(1), Break(1, Sub.BARRIER))
    weaken = paid(stealth(1), ChangeStrength(ENCOUNTERED, -3), only_if=encountering(Sub.BARRIER))


class Lampades(
    Program,
    title="Lampades",
    faction=Faction.ANARCH,
    printings=("36005",),
    influence=2,
    cost=1,
    memory=1,
):
    def cost_of_the_accessed_card(self) -> int:
        return self.printed_cost(self.accessed) if self.accessed else 0

    its_cost = Varying(
        cost_of_the_accessed_card, lambda unit: "the card’s printed rez or play cost"
    )

    load = when_installed(Place(3, Counter.POWER))
    burn = paid(
        (Hosted(Counter.POWER), stealth(its_cost)),
        Trash(ACCESSED),
        access=True,
        only_if=NOT_AN_AGENDA,
    )


class Hackerspace(
    Resource,
    title="Hackerspace",
    faction=Faction.ANARCH,
    printings=("36006",),
    subtypes=(Sub.LOCATION,),
    unique=True,
    influence=1,
    cost=2,
):
    room = CanHost(UNIQUE & (has(Sub.COMPANION) | has(Sub.CONNECTION)) & RESOURCE, discount=1)
    company = Modifier(
        Stat.HAND_SIZE,
        2,
        while_=there_is(HOSTED & has(Sub.COMPANION)) & there_is(HOSTED & has(Sub.CONNECTION)),
        says="+2 maximum hand size while this hosts both a companion and a connection.",
    )


class NurseHanh(
    Resource,
    title="Nurse Hạnh",
    faction=Faction.ANARCH,
    printings=("36007",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=1,
    cost=1,
):
    def several_in_archives(self, event: facts.TurnedFaceup) -> bool:
        return sum(self.matches(card, IN_ARCHIVES) for card in event.cards) >= 2

    draw = when(
        facts.TurnedFaceup,
        several_in_archives,
        phrase="When at least 2 cards in Archives turn faceup together",
    )(Draw(2))


class StickAndPoke(
    Resource,
    title="Stick and Poke",
    faction=Faction.ANARCH,
    printings=("36008",),
    subtypes=(Sub.COMPANION, Sub.VIRTUAL),
    unique=True,
    influence=3,
    cost=0,
):
    poke = Subroutine(Damage(1, DamageType.NET), Draw(1, RUNNER), dormant=True)
    ink = GainSubroutines(poke, of=CHOSEN, before=True, dormant=True)

    @when_you_encounter_ice(first_each=Span.TURN)
    async def tattoo(self, event: facts.EncounterBegins) -> None:
        """In your first encounter each turn, the ice has an extra subroutine, ahead of the rest:
        “[subroutine] 1 net damage, then the Runner draws 1.”"""
        await self.do(Linger(self.ink, Span.ENCOUNTER, Args(card=event.card)))
