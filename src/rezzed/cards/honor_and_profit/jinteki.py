"""Honor and Profit: Jinteki."""

from rezzed.cards.vocabulary import (
    AGENDA,
    ARCHIVES,
    ASSET,
    AT_THE_DOOR,
    CHOSEN,
    CORP,
    DURING_A_RUN,
    GIVEN,
    ICE,
    IN_A_NEW_SERVER,
    IN_GRIP,
    IN_HQ,
    IN_RND,
    IN_THIS_ROOT,
    INSTALLED,
    RND,
    RUN_ON_THIS_SERVER,
    RUNNER,
    STOLEN,
    SUCCESSFUL_RUN_LAST_TURN,
    THIS,
    UPGRADE,
    Act,
    AddToScoreArea,
    Agenda,
    Args,
    Arrange,
    AsAgenda,
    Asset,
    BreachServer,
    Clicks,
    CorpIdentity,
    Counter,
    Credits,
    Damage,
    DamageType,
    Either,
    Faction,
    Forbid,
    Gain,
    GainSubroutines,
    Hosted,
    Ice,
    Install,
    Instead,
    Linger,
    Modifier,
    MoveOutside,
    Operation,
    Order,
    Place,
    PlayAbility,
    PsiGame,
    RevealedInRnd,
    Saying,
    Span,
    SpendAny,
    Stat,
    Sub,
    Subroutine,
    SwapIce,
    Tag,
    Target,
    Unless,
    Upgrade,
    Where,
    about,
    double,
    facts,
    for_each,
    named,
    of_kind,
    paid,
    play_only_if,
    this,
    top_of_deck,
    when,
    when_accessed,
    when_accessed_while_installed,
    when_encountered,
    when_scored,
    when_your_turn_begins,
    worth_two_if_trashed,
    yours,
)


class HarmonyMedtech(
    CorpIdentity,
    title="Harmony Medtech: Biomedical Pioneer",
    faction=Faction.JINTEKI,
    printings=("05001",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=40,
    influence_limit=12,
):
    yours_to_win = Modifier(Stat.POINTS_TO_WIN, -1, says="You win with 1 point less.")
    theirs_to_win = Modifier(Stat.POINTS_TO_WIN, -1, of=RUNNER, says="So does the Runner.")


class NiseiDivision(
    CorpIdentity,
    title="Nisei Division: The Next Generation",
    faction=Faction.JINTEKI,
    printings=("05002",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=45,
    influence_limit=15,
):
    insight = when(facts.BidsRevealed, phrase="When a psi game’s bids are shown")(
        Gain(1), order=Order.SILENT
    )


class TenninInstitute(
    CorpIdentity,
    title="Tennin Institute: The Secrets Within",
    faction=Faction.JINTEKI,
    printings=("05003",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=45,
    influence_limit=15,
):
    ripen = when_your_turn_begins(
        Place(1, Counter.ADVANCEMENT, Target(1, INSTALLED, up_to=True)),
        provided=SUCCESSFUL_RUN_LAST_TURN.negated("no run succeeded in the Runner’s last turn"),
        order=Order.INTERACTIVE,
    )


class HouseOfKnives(
    Agenda,
    title="House of Knives",
    faction=Faction.JINTEKI,
    printings=("05004", "31051"),
    subtypes=(Sub.SECURITY,),
    advancement=3,
    points=1,
):
    load = when_scored(Place(3, Counter.AGENDA), order=Order.SILENT)
    stab = paid(
        Hosted(Counter.AGENDA),
        Damage(1, DamageType.NET),
        once_per=Span.RUN,
        only_if=DURING_A_RUN,
        matters=AT_THE_DOOR,
    )


class MedicalBreakthrough(
    Agenda,
    title="Medical Breakthrough",
    faction=Faction.JINTEKI,
    printings=("05005",),
    subtypes=(Sub.RESEARCH,),
    advancement=4,
    points=2,
):
    easier = Modifier(
        Stat.ADVANCEMENT_REQUIREMENT,
        -1,
        of=named("Medical Breakthrough"),
        where=Where.ACTIVE | Where.STOLEN,
        says="In either score area, this makes every copy need 1 advancement less.",
    )


class PhiloticEntanglement(
    Agenda,
    title="Philotic Entanglement",
    faction=Faction.JINTEKI,
    printings=("05006", "25088"),
    subtypes=(Sub.SECURITY,),
    unique=True,
    deck_limit=1,
    advancement=3,
    points=2,
):
    entangle = when_scored(Damage(for_each(AGENDA & STOLEN), DamageType.NET))


class TheFuturePerfect(
    Agenda,
    title="The Future Perfect",
    faction=Faction.JINTEKI,
    printings=("05007",),
    subtypes=(Sub.INITIATIVE, Sub.PSI),
    advancement=5,
    points=3,
):
    shown = RevealedInRnd()  # It isn’t printed, but the psi game can’t begin without it.
    out_of_reach = Forbid(
        Act.STEAL, of=THIS, dormant=True, says="The Future Perfect can’t be stolen in this access."
    )
    foresee = when_accessed.only(about(~INSTALLED), phrase="When accessed while not installed")(
        PsiGame(
            if_differ=Saying("it can’t be stolen in this access", Linger(out_of_reach, Span.ACCESS))
        )
    )


class ChairmanHiro(
    Asset,
    title="Chairman Hiro",
    faction=Faction.JINTEKI,
    printings=("05008",),
    subtypes=(Sub.EXECUTIVE,),
    unique=True,
    influence=5,
    cost=2,
    trash_cost=6,
):
    class Scandal(AsAgenda, points=2): ...

    pressure = Modifier(Stat.HAND_SIZE, -2, of=RUNNER)
    downfall = worth_two_if_trashed(Scandal)


class MentalHealthClinic(
    Asset,
    title="Mental Health Clinic",
    faction=Faction.JINTEKI,
    printings=("05009",),
    subtypes=(Sub.FACILITY,),
    influence=2,
    cost=0,
    trash_cost=3,
):
    income = when_your_turn_begins(Gain(1), order=Order.SILENT)
    therapy = Modifier(Stat.HAND_SIZE, 1, of=RUNNER)


class PsychicField(
    Asset,
    title="Psychic Field",
    faction=Faction.JINTEKI,
    printings=("05010",),
    subtypes=(Sub.AMBUSH, Sub.PSI),
    influence=1,
    cost=0,
    trash_cost=2,
):
    overload = when_accessed_while_installed.or_when(
        when(facts.Exposed, this), "When exposed, or accessed while installed"
    )(PsiGame(if_differ=Damage(for_each(IN_GRIP), DamageType.NET)), where=Where.INSTALLED)


class ShiKyu(
    Asset,
    title="Shi.Kyū",
    faction=Faction.JINTEKI,
    printings=("05011",),
    subtypes=(Sub.AMBUSH,),
    influence=4,
    cost=0,
    trash_cost=0,
):
    class Curse(AsAgenda, points=-1): ...

    @when_accessed.only(about(~IN_RND))
    async def curse(self, event: facts.Accessed) -> None:
        """When accessed outside R&D: spend as many credits as you like. The Runner either takes
        this as an agenda of −1 points, or suffers that much net damage."""
        spent = await self.do(SpendAny("on net damage"))
        options = {"Take it as an agenda of −1 points": True, f"Suffer {spent} net damage": False}
        if await self.choose_among("Choose one.", options, RUNNER):
            await self.do(AddToScoreArea(THIS, self.Curse), by=RUNNER)
        else:
            await self.do(Damage(spent, DamageType.NET), by=RUNNER)


class TenmaLine(
    Asset,
    title="Tenma Line",
    faction=Faction.JINTEKI,
    printings=("05012",),
    subtypes=(Sub.CLONE,),
    influence=3,
    cost=2,
    trash_cost=4,
):
    reroute = paid(Clicks(1), SwapIce(Target(2, INSTALLED & ICE)))


class CerebralCast(
    Operation,
    title="Cerebral Cast",
    faction=Faction.JINTEKI,
    printings=("05013",),
    subtypes=(Sub.GRAY_OPS, Sub.PSI),
    influence=3,
    cost=1,
):
    requirement = play_only_if(SUCCESSFUL_RUN_LAST_TURN)
    cast = PlayAbility(
        PsiGame(if_differ=Either(Damage(1, DamageType.CORE), Tag(1), chooser=RUNNER, must=True))
    )


class MedicalResearchFundraiser(
    Operation,
    title="Medical Research Fundraiser",
    faction=Faction.JINTEKI,
    printings=("05014",),
    subtypes=(Sub.TRANSACTION,),
    influence=1,
    cost=3,
):
    raise_funds = PlayAbility(Gain(8), Gain(3, RUNNER))


class MushinNoShin(
    Operation,
    title="Mushin No Shin",
    faction=Faction.JINTEKI,
    printings=("05015",),
    subtypes=(Sub.DOUBLE,),
    influence=2,
    cost=0,
):
    extra_click = double()
    not_yet = Forbid(
        (Act.SCORE, Act.REZ),
        of=CHOSEN,
        dormant=True,
        says="That card can’t be scored or rezzed before the Corp’s next turn.",
    )

    @PlayAbility
    async def plant(self) -> None:
        """Install a non-ice HQ card in a new server, and give it 3 advancement counters. It can’t
        be scored or rezzed before your next turn begins."""
        one = Target(1, (AGENDA | ASSET | UPGRADE) & IN_HQ)
        for card in await self.do(Install(one, to=IN_A_NEW_SERVER)):
            await self.do(Place(3, Counter.ADVANCEMENT, card))
            await self.do(Linger(self.not_yet, Span.GAME, Args(card=card), before_your_turn=True))


class Inazuma(
    Ice,
    title="Inazuma",
    faction=Faction.JINTEKI,
    printings=("05016",),
    subtypes=(Sub.CODE_GATE,),
    influence=2,
    cost=3,
    strength=5,
):
    no_breaking = Forbid(
        Act.BREAK, dormant=True, says="In this run’s next encounter, nothing can be broken."
    )
    no_leaving = Forbid(
        Act.JACK_OUT, dormant=True, says="No jacking out of this run before its next encounter."
    )
    daze = Subroutine(Linger(no_breaking, Span.RUN, in_next=Span.ENCOUNTER))
    pull = Subroutine(Linger(no_leaving, Span.RUN, before_next=Span.ENCOUNTER))


class Komainu(
    Ice,
    title="Komainu",
    faction=Faction.JINTEKI,
    printings=("05017",),
    subtypes=(Sub.SENTRY, Sub.AP),
    influence=4,
    cost=5,
    strength=1,
):
    bite = Subroutine(Damage(1, DamageType.NET), dormant=True)
    teeth = GainSubroutines(bite, times=GIVEN, dormant=True)

    @when_encountered
    async def count_the_grip(self, event: facts.EncounterBegins) -> None:
        """When encountered: until the run ends, this gains one “[subroutine] 1 net damage” for
        each card now in the grip."""
        await self.do(Linger(self.teeth, Span.RUN, Args(amount=len(self.cards(IN_GRIP)))))


class Pup(
    Ice,
    title="Pup",
    faction=Faction.JINTEKI,
    printings=("05018",),
    subtypes=(Sub.SENTRY, Sub.AP),
    influence=1,
    cost=1,
    strength=0,
):
    nip_1 = Subroutine(Unless(Damage(1, DamageType.NET), Credits(1)))
    nip_2 = Subroutine(Unless(Damage(1, DamageType.NET), Credits(1)))


class Shiro(
    Ice,
    title="Shiro",
    faction=Faction.JINTEKI,
    printings=("05019",),
    subtypes=(Sub.CODE_GATE,),
    influence=4,
    cost=6,
    strength=5,
):
    sort = Subroutine(Arrange(top_of_deck(CORP, 3)))
    lure = Subroutine(Unless(BreachServer(RND, root=False), Credits(1), payer=CORP))


class SusanooNoMikoto(
    Ice,
    title="Susanoo-no-Mikoto",
    faction=Faction.JINTEKI,
    printings=("05020",),
    subtypes=(Sub.SENTRY, Sub.DEFLECTOR),
    unique=True,
    influence=3,
    cost=9,
    strength=7,
):
    def leads_to_a_pass(self, event: facts.EncounterEnds) -> bool:
        return self.exists and not event.forced  # CR 6.5.9a

    deflect = when(facts.EncounterEnds, this, leads_to_a_pass, dormant=True)(
        MoveOutside(ARCHIVES),
        says="The Runner moves to the outside of Archives, and doesn’t pass Susanoo.",
    )
    no_leaving = Forbid(
        Act.JACK_OUT, dormant=True, says="No jacking out of this run before its next encounter."
    )

    # The condition is in the first sentence alone, so the second holds on Archives too.
    @Subroutine
    async def banish(self) -> None:
        """Unless Archives is being run, the Runner doesn’t pass this, but moves to the outside of
        Archives. Either way, they can’t jack out of this run before its next encounter."""
        if self.attacked_server != ARCHIVES:
            await self.do(Linger(self.deflect, Span.ENCOUNTER, once=True))
        await self.do(Linger(self.no_leaving, Span.RUN, before_next=Span.ENCOUNTER))


class NeoTokyoGrid(
    Upgrade,
    title="NeoTokyo Grid",
    faction=Faction.JINTEKI,
    printings=("05021",),
    subtypes=(Sub.REGION,),
    influence=2,
    cost=2,
    trash_cost=5,
):
    def is_advancement(self, event: facts.CountersPlaced) -> bool:
        return event.kind is Counter.ADVANCEMENT

    rebate = when(
        facts.CountersPlaced,
        is_advancement,
        about(IN_THIS_ROOT),
        phrase="When a card in this root gets an advancement counter",
    )(Gain(1), first_each=Span.TURN, order=Order.SILENT)


class ToriHanzo(
    Upgrade,
    title="Tori Hanzō",
    faction=Faction.JINTEKI,
    printings=("05022",),
    subtypes=(Sub.SYSOP,),
    unique=True,
    influence=4,
    cost=3,
    trash_cost=2,
):
    deepen = when(facts.WouldDamage, yours, of_kind(DamageType.NET), first_each=Span.RUN)(
        Instead(Damage(1, DamageType.CORE)),
        cost=Credits(2),
        provided=RUN_ON_THIS_SERVER,
        says="In each run on this server, you may pay 2[credit] to turn your first lot of net "
        "damage into 1 core damage.",
    )
