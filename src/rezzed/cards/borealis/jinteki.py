"""Borealis: Jinteki."""

from rezzed.cards.vocabulary import (
    AGENDA,
    ARCHIVES,
    AT_THE_DOOR,
    CHOSEN,
    CORP,
    FACEDOWN,
    HQ,
    ICE,
    IN_A_NEW_SERVER,
    IN_ARCHIVES,
    IN_GRIP,
    IN_HQ,
    INSTALLED,
    PROTECTING_THIS_SERVER,
    RECYCLING_MATTERS,
    REZZED,
    RUNNER,
    RUNNER_CARD,
    THIS,
    Act,
    AddToScoreArea,
    Agenda,
    Args,
    Asset,
    Condition,
    CorpIdentity,
    Counter,
    Damage,
    DamageType,
    Draw,
    EndTheRun,
    Faction,
    Forbid,
    Gain,
    Ice,
    If,
    Install,
    Linger,
    Lose,
    May,
    Modifier,
    OneAtATime,
    Operation,
    Order,
    Place,
    PlayAbility,
    Purge,
    RemoveFromGame,
    ResolveSubroutineOf,
    Reveal,
    RevealedInRnd,
    ShuffleIn,
    Span,
    Stat,
    Sub,
    Subroutine,
    Target,
    Trash,
    TurnFaceup,
    Upgrade,
    Where,
    XIs,
    by_means_of,
    double,
    facts,
    for_each,
    has,
    has_credits,
    has_not_happened,
    openly,
    paid,
    there_is,
    this_turn,
    when_accessed,
    when_rezzed,
    when_rezzed_during_a_run_here,
    when_scored,
    when_this_server_is_approached,
    when_you_score_an_agenda,
    when_your_turn_begins,
    yours,
)


class IssuaqAdaptics(
    CorpIdentity,
    title="Issuaq Adaptics: Sustaining Diversity",
    faction=Faction.JINTEKI,
    printings=("33104",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=45,
    influence_limit=15,
):
    def was_left_alone(self, event: facts.Scored) -> bool:
        handled = (*self.facts(facts.Installed), *self.facts(facts.Advanced))
        return not any(yours(self, each) and each.card == event.was.ref for each in handled)

    adapt = when_you_score_an_agenda.only(
        was_left_alone,
        phrase="When you score an agenda, having neither installed nor advanced it this turn",
    )(Place(1, Counter.POWER), order=Order.FIRST)
    nearer = Modifier(Stat.POINTS_TO_WIN, for_each(Counter.POWER, -1))


class BloodInTheWater(
    Agenda,
    title="Blood in the Water",
    faction=Faction.JINTEKI,
    printings=("33039",),
    subtypes=(Sub.RESEARCH,),
    advancement="X",
    points=2,
):
    requirement = XIs(for_each(IN_GRIP), where=Where.ANYWHERE)  # CR 9.1.8e


class HybridRelease(
    Agenda,
    title="Hybrid Release",
    faction=Faction.JINTEKI,
    printings=("33105",),
    subtypes=(Sub.EXPANSION,),
    advancement=2,
    points=1,
):
    release = when_scored(
        Install(Target(1, FACEDOWN & IN_ARCHIVES, up_to=True)), order=Order.INTERACTIVE
    )


class Regenesis(
    Agenda,
    title="Regenesis",
    faction=Faction.JINTEKI,
    printings=("33040",),
    subtypes=(Sub.RESEARCH,),
    advancement=3,
    points=1,
):
    untouched = has_not_happened("nothing went to Archives this turn", facts.AddedToArchives)

    @when_scored(only_if=untouched, order=Order.INTERACTIVE)
    async def revive(self, event: facts.Scored) -> None:
        """When you score this, if nothing has gone to Archives this turn: you may show an agenda
        that is facedown there, and put it in your score area."""
        agenda = Target(1, FACEDOWN & AGENDA & IN_ARCHIVES, up_to=True)
        chosen = await self.choose(agenda, "you may choose an agenda to put in your score area")
        await self.do(AddToScoreArea(await self.do(Reveal(chosen))))


class Bladderwort(
    Asset,
    title="Bladderwort",
    faction=Faction.JINTEKI,
    printings=("33041",),
    subtypes=(Sub.HOSTILE,),
    influence=2,
    cost=1,
    trash_cost=3,
):
    def matters_while_poor(self, event: facts.TurnBegins) -> Order:
        if self.corp.credits < 4:
            return Order.INTERACTIVE
        return Order.NORMAL if self.corp.credits < 7 else Order.SILENT

    poor = has_credits(CORP, 5).negated("you have at most 4[credit]")
    feed = when_your_turn_begins(
        Gain(1), If(poor, Damage(1, DamageType.NET)), order=matters_while_poor
    )


class DrVientianeKeeling(
    Asset,
    title="Dr. Vientiane Keeling",
    faction=Faction.JINTEKI,
    printings=("33106",),
    subtypes=(Sub.ACADEMIC,),
    unique=True,
    influence=4,
    cost=3,
    trash_cost=4,
):
    study = when_rezzed.or_when(when_your_turn_begins)(Place(1, Counter.POWER), order=Order.FIRST)
    squeeze = Modifier(Stat.HAND_SIZE, for_each(Counter.POWER, -1), of=RUNNER)


class MoonPool(
    Asset,
    title="Moon Pool",
    faction=Faction.JINTEKI,
    printings=("33042",),
    subtypes=(Sub.FACILITY,),
    influence=3,
    cost=3,
    trash_cost=3,
):
    cards_at_stake = Condition(
        "the Runner is about to reach this server, Archives, R&D or HQ",
        lambda self: RECYCLING_MATTERS(self) or (AT_THE_DOOR(self) and self.attacked_server == HQ),
    )

    @paid(RemoveFromGame(THIS), matters=cards_at_stake)
    async def dive(self) -> None:
        """You may trash 1 or 2 cards from HQ. Then show up to 2 of Archives’ facedown cards, which
        are shuffled into R&D. Per agenda shown, you may give any installed card 1 advancement
        counter."""
        await self.do(Trash(Target(2, IN_HQ, up_to=True)))
        shown = await self.do(Reveal(Target(2, FACEDOWN & IN_ARCHIVES, up_to=True)))
        agendas = sum(self.matches(card, AGENDA) for card in shown)
        await self.do(ShuffleIn(shown))
        for _ in range(agendas):
            await self.do(Place(1, Counter.ADVANCEMENT, Target(1, INSTALLED, up_to=True)))


class ReaperFunction(
    Asset,
    title="Reaper Function",
    faction=Faction.JINTEKI,
    printings=("33107",),
    subtypes=(Sub.HOSTILE,),
    influence=2,
    cost=3,
    trash_cost=2,
):
    reap = when_your_turn_begins(
        Damage(2, DamageType.NET), cost=Trash(THIS), order=Order.INTERACTIVE
    )


class Anemone(
    Ice,
    title="Anemone",
    faction=Faction.JINTEKI,
    printings=("32005", "33043"),
    subtypes=(Sub.SENTRY, Sub.AP),
    influence=2,
    cost=3,
    strength=2,
):
    lash = when_rezzed_during_a_run_here(Damage(2, DamageType.NET), cost=Trash(Target(1, IN_HQ)))
    sting = Subroutine(Damage(1, DamageType.NET))


class Bathynomus(
    Ice,
    title="Bathynomus",
    faction=Faction.JINTEKI,
    printings=("33044",),
    subtypes=(Sub.SENTRY, Sub.AP),
    influence=3,
    cost=3,
    strength=1,
):
    def protects_archives(self) -> bool:
        return self.server == ARCHIVES and self.matches(self.ref, PROTECTING_THIS_SERVER)

    at_home = Modifier(
        Stat.STRENGTH, 3, while_=Condition("it protects Archives", protects_archives)
    )
    bite = Subroutine(Damage(3, DamageType.NET))


class Hafrun(
    Ice,
    title="Hafrún",
    faction=Faction.JINTEKI,
    printings=("33108",),
    subtypes=(Sub.BARRIER, Sub.CODE_GATE),
    influence=2,
    cost=2,
    strength=3,
):
    entranced = Forbid(
        Act.BREAK,
        by_means_of(CHOSEN),
        dormant=True,
        says="The card chosen for Hafrún can break nothing in this run.",
    )

    @when_rezzed_during_a_run_here(cost=Trash(Target(1, IN_HQ)))
    async def entrance(self, event: facts.Rezzed) -> None:
        """When you rez this while its server is being run: by trashing a card from HQ, you may pick
        an installed Runner card, which can break nothing until the run ends."""
        prompt = "choose the card that can break nothing in this run"
        for card in await self.choose(Target(1, INSTALLED & RUNNER_CARD), prompt):
            await self.do(Linger(self.entranced, Span.RUN, Args(card=card)))
            self.say("chooses ", card)

    end = Subroutine(EndTheRun())


class Ivik(
    Ice,
    title="Ivik",
    faction=Faction.JINTEKI,
    printings=("33045",),
    subtypes=(Sub.BARRIER, Sub.AP),
    influence=2,
    cost=7,
    strength=5,
):
    discount = Modifier(Stat.REZ_COST, for_each(REZZED & has(Sub.CODE_GATE) & ICE, -1))
    cut = Subroutine(Damage(2, DamageType.NET))
    end = Subroutine(EndTheRun())


class Vampyronassa(
    Ice,
    title="Vampyronassa",
    faction=Faction.JINTEKI,
    printings=("33109",),
    subtypes=(Sub.CODE_GATE, Sub.AP),
    influence=3,
    cost=7,
    strength=4,
):
    drain = Subroutine(Lose(2, RUNNER))
    gain = Subroutine(Gain(2))
    bite = Subroutine(Damage(2, DamageType.NET))

    draw = Subroutine(Draw(2, up_to=True))


class Mitosis(
    Operation,
    title="Mitosis",
    faction=Faction.JINTEKI,
    printings=("33046",),
    subtypes=(Sub.DOUBLE,),
    influence=4,
    cost=3,
):
    extra_click = double()
    not_yet = Forbid(
        (Act.SCORE, Act.REZ),
        of=CHOSEN,
        dormant=True,
        says="That card can’t be scored or rezzed this turn.",
    )

    @PlayAbility
    async def divide(self) -> None:
        """Install as many as 2 HQ cards, each in a new server of its own, and give each 2
        advancement counters. Neither can be scored or rezzed this turn."""
        install = Install(Target(1, IN_HQ, up_to=True), to=IN_A_NEW_SERVER)
        cards = await self.do(OneAtATime(2, install))
        await self.do(Place(2, Counter.ADVANCEMENT, cards))
        for card in cards:
            await self.do(this_turn(self.not_yet, card))


class SimulationReset(
    Operation,
    title="Simulation Reset",
    faction=Faction.JINTEKI,
    printings=("33110",),
    influence=3,
    cost=1,
):
    @PlayAbility
    async def reset(self) -> None:
        """Trash as many as 5 HQ cards. Then that number of cards go from Archives into R&D, which
        is shuffled, and you draw the same number."""
        count = len(await self.do(Trash(Target(5, IN_HQ, up_to=True))))
        await self.do(ShuffleIn(Target(count, IN_ARCHIVES) if count else ()))
        await self.do(Draw(count))

    spent = PlayAbility(RemoveFromGame(THIS))


class Mavirus(
    Upgrade,
    title="Mavirus",
    faction=Faction.JINTEKI,
    printings=("33047",),
    subtypes=(Sub.AMBUSH,),
    influence=1,
    cost=3,
    trash_cost=0,
):
    def is_a_last_chance(self) -> bool:
        """In an encounter the Runner has priority first, and would spend the counters."""
        kinds = (facts.IceApproached, facts.EncounterBegins, facts.IcePassed)
        steps = [each for each in self.facts(facts.Fact, Span.RUN) if isinstance(each, kinds)]
        return AT_THE_DOOR(self) or (bool(steps) and isinstance(steps[-1], facts.IceApproached))

    last_chance = Condition("an encounter or the server is next", is_a_last_chance)
    infected = openly(lambda self, card: card.count(Counter.VIRUS) > 0)

    shown = RevealedInRnd()
    ambush = when_accessed(
        May(Purge()),
        If(Condition("this is rezzed", there_is(THIS & REZZED)), Damage(1, DamageType.NET)),
    )
    cleanse = paid(Trash(THIS), Purge(), matters=there_is(infected) & last_chance)


class NanisivikGrid(
    Upgrade,
    title="Nanisivik Grid",
    faction=Faction.JINTEKI,
    printings=("33111",),
    subtypes=(Sub.REGION,),
    influence=2,
    cost=2,
    trash_cost=3,
):
    @when_this_server_is_approached(order=Order.INTERACTIVE)
    async def dredge(self, event: facts.ServerApproached) -> None:
        """When this server is approached: you may turn up a facedown ice in Archives, to fire any
        one of its subroutines."""
        sunken = Target(1, FACEDOWN & ICE & IN_ARCHIVES, up_to=True)
        await self.do(ResolveSubroutineOf(await self.do(TurnFaceup(sunken))))
