"""Core Set: Jinteki."""

from rezzed.cards.vocabulary import (
    AT_THE_DOOR,
    CORP,
    DURING_A_RUN,
    ICE,
    PROTECTING_THIS_SERVER,
    RAN_LAST_TURN,
    RUNNER,
    THIS,
    Agenda,
    Args,
    Arrange,
    Asset,
    Card,
    CorpIdentity,
    Counter,
    Credits,
    Damage,
    DamageType,
    Derez,
    EndTheRun,
    Faction,
    Hosted,
    Ice,
    JackOut,
    Linger,
    May,
    Modifier,
    MoveOutside,
    OneOf,
    Operation,
    Order,
    Place,
    PlayAbility,
    Prevent,
    RevealedInRnd,
    Rez,
    Span,
    Stat,
    Sub,
    Subroutine,
    Tag,
    Together,
    Trash,
    Upgrade,
    Where,
    can_be_advanced,
    facts,
    for_each,
    openly,
    paid,
    play_only_if,
    top_of_deck,
    when,
    when_accessed,
    when_accessed_outside_archives,
    when_any_agenda_is_scored_or_stolen,
    when_scored,
)


class PersonalEvolution(
    CorpIdentity,
    title="Jinteki: Personal Evolution",
    faction=Faction.JINTEKI,
    printings=("01067", "20093", "25084", "31050"),
    subtypes=(Sub.MEGACORP,),
    minimum_deck_size=45,
    influence_limit=15,
):
    sting = when_any_agenda_is_scored_or_stolen(Damage(1, DamageType.NET))


class NiseiMkII(
    Agenda,
    title="Nisei MK II",
    faction=Faction.JINTEKI,
    printings=("01068", "20095", "25087", "31052"),
    subtypes=(Sub.INITIATIVE,),
    advancement=4,
    points=2,
):
    load = when_scored(Place(1, Counter.AGENDA), order=Order.SILENT)
    foresee = paid(Hosted(Counter.AGENDA), EndTheRun(), only_if=DURING_A_RUN, matters=AT_THE_DOOR)


class ProjectJunebug(
    Asset,
    title="Project Junebug",
    faction=Faction.JINTEKI,
    printings=("01069", "20096", "25089"),
    subtypes=(Sub.AMBUSH, Sub.RESEARCH),
    influence=1,
    cost=0,
    trash_cost=0,
):
    advanceable = can_be_advanced()
    sting = when_accessed(Damage(for_each(Counter.ADVANCEMENT, 2), DamageType.NET), cost=Credits(1))


class Snare(
    Asset,
    title="Snare!",
    faction=Faction.JINTEKI,
    printings=("01070", "20098", "25091", "31054"),
    subtypes=(Sub.AMBUSH,),
    influence=2,
    cost=0,
    trash_cost=0,
):
    shown = RevealedInRnd()
    ambush = when_accessed_outside_archives(
        Together(Tag(1), Damage(3, DamageType.NET)), cost=Credits(4)
    )


class ZaibatsuLoyalty(
    Asset,
    title="Zaibatsu Loyalty",
    faction=Faction.JINTEKI,
    printings=("01071",),
    influence=1,
    cost=0,
    trash_cost=4,
):
    step_in = when(facts.WouldExpose, phrase="As a card is about to be exposed")(
        Rez(THIS), where=Where.INACTIVE_INSTALLED, optional=True, assumed=True
    )
    cover_up = paid(
        OneOf(Credits(1), Trash(THIS)),
        Prevent(1, "card’s exposure"),
        interrupts=(facts.WouldExpose,),
    )


class NeuralEmp(
    Operation,
    title="Neural EMP",
    faction=Faction.JINTEKI,
    printings=("01072", "20106", "25101"),
    subtypes=(Sub.GRAY_OPS,),
    influence=2,
    cost=2,
):
    requirement = play_only_if(RAN_LAST_TURN)
    pulse = PlayAbility(Damage(1, DamageType.NET))


class Precognition(
    Operation,
    title="Precognition",
    faction=Faction.JINTEKI,
    printings=("01073",),
    influence=3,
    cost=0,
):
    foresee = PlayAbility(Arrange(top_of_deck(CORP, 5)))


class CellPortal(
    Ice,
    title="Cell Portal",
    faction=Faction.JINTEKI,
    printings=("01074",),
    subtypes=(Sub.CODE_GATE, Sub.DEFLECTOR),
    influence=2,
    cost=5,
    strength=7,
):
    send_back = Subroutine(MoveOutside(), May(JackOut(), RUNNER), Derez(THIS))


class Chum(
    Ice,
    title="Chum",
    faction=Faction.JINTEKI,
    printings=("01075",),
    subtypes=(Sub.CODE_GATE,),
    influence=1,
    cost=1,
    strength=4,
):
    def next_encounter(self) -> list[facts.EncounterBegins]:
        """It is known by its number in the run, since another can be nested in it."""
        return self.facts(facts.EncounterBegins, Span.RUN)[self.args.amount :][:1]

    def is_that_ice(self, card: Card) -> bool:
        return any(each.card == card.ref for each in self.next_encounter())

    def left_it_unbroken(self, event: facts.EncounterEnds) -> bool:
        broken = [each.encounter for each in self.facts(facts.FullyBroken)]
        is_that_one = any(each.encounter == event.encounter for each in self.next_encounter())
        return is_that_one and event.encounter not in broken

    frenzy = Modifier(
        Stat.STRENGTH,
        2,
        of=openly(is_that_ice),
        dormant=True,
        says="The next ice encountered is 2 stronger.",
    )
    bite = when(facts.EncounterEnds, left_it_unbroken, dormant=True)(
        Damage(3, DamageType.NET),
        says="Do 3 net damage as the next encounter ends, unless its ice was fully broken.",
    )

    @Subroutine
    async def bait(self) -> None:
        """In this run’s next encounter, the ice is 2 stronger. As that encounter ends, do 3 net
        damage unless the ice was fully broken."""
        so_far = Args(amount=len(self.facts(facts.EncounterBegins, Span.RUN)))
        await self.do(
            Linger(self.frenzy, Span.RUN, so_far, in_next=Span.ENCOUNTER),
            Linger(self.bite, Span.RUN, so_far, in_next=Span.ENCOUNTER),
        )


class DataMine(
    Ice,
    title="Data Mine",
    faction=Faction.JINTEKI,
    printings=("01076",),
    subtypes=(Sub.TRAP, Sub.AP),
    influence=2,
    cost=0,
    strength=2,
):
    explode = Subroutine(Damage(1, DamageType.NET), Trash(THIS))


class NeuralKatana(
    Ice,
    title="Neural Katana",
    faction=Faction.JINTEKI,
    printings=("01077", "20100", "25095"),
    subtypes=(Sub.SENTRY, Sub.AP),
    influence=2,
    cost=4,
    strength=3,
):
    damage = Subroutine(Damage(3, DamageType.NET))


class WallOfThorns(
    Ice,
    title="Wall of Thorns",
    faction=Faction.JINTEKI,
    printings=("01078", "20102", "25098"),
    subtypes=(Sub.BARRIER, Sub.AP),
    influence=1,
    cost=8,
    strength=5,
):
    damage = Subroutine(Damage(2, DamageType.NET))
    end = Subroutine(EndTheRun())


class AkitaroWatanabe(
    Upgrade,
    title="Akitaro Watanabe",
    faction=Faction.JINTEKI,
    printings=("01079",),
    subtypes=(Sub.SYSOP, Sub.UNORTHODOX),
    unique=True,
    influence=2,
    cost=1,
    trash_cost=3,
):
    cheaper_ice = Modifier(
        Stat.REZ_COST,
        -2,
        of=ICE & PROTECTING_THIS_SERVER,
        says="This server’s ice costs 2[credit] less to rez.",
    )
