"""Data and Destiny: Apex."""

from rezzed.cards.vocabulary import (
    ALL_CENTRALS_THIS_TURN,
    CORP_CARD,
    FACEDOWN_IN_RIG,
    IN_GRIP,
    INSTALLED,
    ONLY_ENDS_THE_RUN,
    RESOURCE,
    REZZED,
    RUNNER,
    RUNNER_CARD,
    THIS,
    YOUR_RIG,
    Act,
    Break,
    Credits,
    Divert,
    Event,
    Faction,
    Forbid,
    Gain,
    Hardware,
    InOrder,
    Install,
    Order,
    PlayAbility,
    Prevent,
    Program,
    Resource,
    Run,
    RunnerIdentity,
    Saying,
    Span,
    Stat,
    Sub,
    Target,
    Trash,
    TurnFacedown,
    Zone,
    about,
    facts,
    has,
    has_not_happened,
    interface,
    memory,
    paid,
    play_only_if,
    this,
    top_of_deck,
    when,
    when_your_turn_begins,
    yours,
)


class Prey(
    Event,
    title="Prey",
    faction=Faction.APEX,
    printings=("09031",),
    subtypes=(Sub.RUN,),
    influence=2,
    cost=0,
):
    unused = has_not_happened("it hasn’t been used", facts.Used, this, during=Span.RUN)

    # Unrezzed ice has no strength that the Runner could match.
    @when(facts.IcePassed, about(REZZED), dormant=True, only_if=unused, order=Order.INTERACTIVE)
    async def devour(self, event: facts.IcePassed) -> None:
        """Once, as you pass rezzed ice: you may trash it, by trashing as many cards of your rig as
        it has strength."""
        if self.matches(event.card, REZZED):
            strength = max(self.stat(Stat.STRENGTH, event.card), 0)
            cost = Trash(Target(strength, YOUR_RIG)) if strength else Credits(0)
            prompt = f"Trash the ice that you passed, for {strength} of your installed cards?"
            if await self.may_pay(cost, prompt):
                await self.do(Trash(event.card))

    run = PlayAbility(Run(during=[devour]))


class Heartbeat(
    Hardware,
    title="Heartbeat",
    faction=Faction.APEX,
    printings=("09032",),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=3,
    cost=2,
):
    extra_memory = memory(1)
    absorb = paid(Trash(Target(1, YOUR_RIG)), Prevent(1, "damage"), interrupts=(facts.WouldDamage,))


class EndlessHunger(
    Program,
    title="Endless Hunger",
    faction=Faction.APEX,
    printings=("09033",),
    subtypes=(Sub.ICEBREAKER,),
    influence=2,
    cost=0,
    memory=4,
    strength=11,
):
    devour = interface(Trash(Target(1, INSTALLED & RUNNER_CARD)), Break(1, which=ONLY_ENDS_THE_RUN))


class Apex(
    RunnerIdentity,
    title="Apex: Invasive Predator",
    faction=Faction.APEX,
    printings=("09029",),
    subtypes=(Sub.DIGITAL,),
    minimum_deck_size=45,
    influence_limit=25,
    link=0,
    memory_limit=4,
):
    no_allies = Forbid(Act.INSTALL, of=RESOURCE & ~has(Sub.VIRTUAL), by=RUNNER)
    spawn = when_your_turn_begins(Install(Target(1, IN_GRIP, up_to=True), to=FACEDOWN_IN_RIG))


class Apocalypse(
    Event,
    title="Apocalypse",
    faction=Faction.APEX,
    printings=("09030",),
    influence=3,
    cost=3,
):
    after_three_runs = play_only_if(ALL_CENTRALS_THIS_TURN)
    wipe = PlayAbility(Trash(INSTALLED & CORP_CARD), TurnFacedown(INSTALLED & RUNNER_CARD))


class Harbinger(
    Program,
    title="Harbinger",
    faction=Faction.APEX,
    printings=("09034",),
    influence=1,
    cost=0,
    memory=0,
):
    linger = when(facts.WouldTrash, this)(
        Divert(THIS, Zone.PLAY),
        says="Interrupt → When this is trashed, it stays installed facedown, out of the heap.",
    )


class HuntingGrounds(
    Resource,
    title="Hunting Grounds",
    faction=Faction.APEX,
    printings=("09035",),
    subtypes=(Sub.LOCATION, Sub.VIRTUAL),
    influence=1,
    cost=2,
):
    def of_ice_on_encounter(self, event: facts.WouldResolveAbility) -> bool:
        return event.when_encountered

    slip = paid(
        Credits(0),
        Prevent(what="one “when encountered” ability of the ice"),
        interrupts=(facts.WouldResolveAbility, of_ice_on_encounter),
        once_per=Span.TURN,
    )
    spawn = paid(
        Trash(THIS),
        Saying(
            "install the stack’s top 3 cards facedown",
            InOrder(*[Install(top_of_deck(RUNNER, 1), to=FACEDOWN_IN_RIG)] * 3),
        ),
    )


class Wasteland(
    Resource,
    title="Wasteland",
    faction=Faction.APEX,
    printings=("09036",),
    subtypes=(Sub.LOCATION, Sub.VIRTUAL),
    influence=2,
    cost=2,
):
    salvage = when(
        facts.Trashed, yours, about(YOUR_RIG), phrase="When you trash a card of your rig"
    )(Gain(1), first_each=Span.TURN, order=Order.SILENT)
