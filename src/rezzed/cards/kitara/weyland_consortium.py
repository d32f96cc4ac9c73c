"""Kitara: Weyland Consortium."""

from rezzed.cards.vocabulary import (
    ADVANCEABLE,
    ADVANCED,
    AGENDA,
    AT_THIS_DOOR,
    CORP,
    CORP_CARD,
    FACEUP,
    HARDWARE,
    ICE,
    INSTALLED,
    PROGRAM,
    PROTECTING,
    PROTECTING_THIS_SERVER,
    RESOURCE,
    RUNNER,
    SUCCESSFUL_RUN_LAST_TURN,
    TAGGED,
    THIS,
    TRASHED_LAST_TURN,
    AddToScoreArea,
    Agenda,
    AsAgenda,
    Asset,
    Clicks,
    CorpIdentity,
    Counter,
    Credits,
    Damage,
    DamageType,
    Either,
    EndTheRun,
    Faction,
    Gain,
    GainSubroutines,
    Hosted,
    Ice,
    If,
    InstallOnlyFaceup,
    Load,
    Lose,
    MoveCounters,
    Operation,
    Order,
    Place,
    PlayAbility,
    RemoveCounters,
    RemoveFromGame,
    RevealedInRnd,
    Stat,
    Sub,
    Subroutine,
    Tag,
    Target,
    Together,
    Trace,
    Trash,
    Upgrade,
    X,
    XIs,
    about,
    by,
    can_be_advanced,
    costing_at_most,
    current,
    facts,
    for_each,
    from_this_server,
    happened_last_turn,
    has,
    has_credits,
    hosting,
    of_kind,
    paid,
    per,
    per_tag,
    play_only_if,
    there_is,
    when,
    when_accessed,
    when_accessed_outside_archives,
    when_accessed_while_installed,
    when_empty,
    when_encountered,
    when_rezzed,
    when_scored,
    when_your_turn_begins,
    when_your_turn_ends,
)


class Surveyor(
    Ice,
    title="Surveyor",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("21118",),
    subtypes=(Sub.SENTRY, Sub.TRACER),
    influence=2,
    cost=5,
    strength="X",
):
    depth = XIs(for_each(ICE & PROTECTING_THIS_SERVER, 2))
    tag = Subroutine(Trace(X, Tag(2)))
    end = Subroutine(Trace(X, EndTheRun()))


class UrbanRenewal(
    Asset,
    title="Urban Renewal",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("21018",),
    subtypes=(Sub.HOSTILE,),
    influence=4,
    cost=1,
    trash_cost=3,
):
    load = when_rezzed(Load(3, Counter.POWER), order=Order.SILENT)
    demolish = when_empty(Together(Trash(THIS), Damage(4, DamageType.MEAT)))
    tick = when_your_turn_begins(RemoveCounters(1, Counter.POWER), order=Order.INTERACTIVE)


class WakeUpCall(
    Operation,
    title="Wake Up Call",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("21019",),
    subtypes=(Sub.REPRISAL, Sub.GRAY_OPS),
    influence=3,
    cost=1,
):
    victims = (INSTALLED & (HARDWARE | (RESOURCE & ~has(Sub.VIRTUAL)))).called(
        "card", "in the rig that is hardware or a non-virtual resource"
    )

    requirement = play_only_if(TRASHED_LAST_TURN & there_is(victims))

    @PlayAbility
    async def threaten(self) -> None:
        """Pick such a card. The Runner either trashes it or takes 4 meat damage."""
        for card in await self.choose(Target(1, self.victims)):
            self.say("chooses ", card)
            await self.do(Either(Trash(card), Damage(4, DamageType.MEAT), must=True), by=RUNNER)

    spent = PlayAbility(RemoveFromGame(THIS))


class ReconstructionContract(
    Asset,
    title="Reconstruction Contract",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("21020",),
    influence=4,
    cost=1,
    trash_cost=4,
):
    stockpile = when(
        facts.DamageDone,
        of_kind(DamageType.MEAT),
        phrase="Each time the Runner takes any meat damage",
    )(Place(1, Counter.ADVANCEMENT), optional=True, order=Order.SILENT)

    @paid(Trash(THIS), matters=AT_THIS_DOOR & hosting(1, Counter.ADVANCEMENT))
    async def deliver(self) -> None:
        """Shift as many of this card’s advancement counters as you like onto one installed card
        that can be advanced."""
        for card in await self.choose(Target(1, INSTALLED & ADVANCEABLE)):
            amount = await self.choose_number(
                "Move how many?", 0, self.counters(Counter.ADVANCEMENT)
            )
            await self.do(MoveCounters(amount, Counter.ADVANCEMENT, card))


class EconomicWarfare(
    Operation,
    title="Economic Warfare",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("21036",),
    subtypes=(Sub.GRAY_OPS,),
    influence=2,
    cost=0,
):
    requirement = play_only_if(SUCCESSFUL_RUN_LAST_TURN)
    drain = PlayAbility(
        If(
            has_credits(RUNNER, 4),
            Lose(4, RUNNER),
        )
    )


class ForcedConnection(
    Upgrade,
    title="Forced Connection",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("21037",),
    subtypes=(Sub.AMBUSH,),
    influence=2,
    cost=0,
    trash_cost=0,
):
    shown = RevealedInRnd()
    ambush = when_accessed_outside_archives(Trace(3, Tag(2)))


class ArmedIntimidation(
    Agenda,
    title="Armed Intimidation",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("21057",),
    subtypes=(Sub.SECURITY,),
    advancement=4,
    points=2,
):
    threaten = when_scored(
        Either(Damage(5, DamageType.MEAT), Tag(2), chooser=RUNNER, must=True),
        order=Order.INTERACTIVE,
        says="When you score this, the Runner picks one to take: 2 tags, or 5 meat damage.",
    )


class DeathAndTaxes(
    Operation,
    title="Death and Taxes",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("21058",),
    subtypes=(Sub.CURRENT, Sub.TRANSACTION),
    influence=3,
    cost=2,
):
    stays = current(CORP)
    tax = when(facts.Installed, by(RUNNER)).or_when(
        when(facts.Trashed, by(RUNNER), about(INSTALLED)),
        "For each card that the Runner installs, and any installed card that they trash",
    )(Gain(1), optional=True, order=Order.SILENT)


class TrojanHorse(
    Operation,
    title="Trojan Horse",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("21059",),
    subtypes=(Sub.GRAY_OPS,),
    influence=3,
    cost=1,
):
    async def infiltrate(self, event: facts.TraceDetermined) -> None:
        """Trash 1 installed program that costs no more than you won by."""
        cheap = costing_at_most(event.margin)
        await self.do(Trash(Target(1, INSTALLED & PROGRAM & cheap)))

    requirement = play_only_if(
        happened_last_turn("the Runner’s last turn had an access", facts.Accessed)
    )
    trace = PlayAbility(Trace(4, infiltrate))


class SsoIndustries(
    CorpIdentity,
    title="SSO Industries: Fueling Innovation",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("21077",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=45,
    influence_limit=15,
):
    public_agendas = INSTALLED & FACEUP & AGENDA

    @when_your_turn_ends(only_if=there_is(public_agendas))
    async def fuel(self, event: facts.TurnEnds) -> None:
        """As your turn ends: you may pick ice that has no advancement counters, and give it as
        many as your installed, faceup agendas have points."""
        points = sum(
            self.stat(Stat.AGENDA_POINTS, card) for card in self.cards(self.public_agendas)
        )
        bare = (ICE & ~ADVANCED).called("ice", "that has none")
        await self.do(Place(points, Counter.ADVANCEMENT, Target(1, bare, up_to=True)))


class CityWorksProject(
    Agenda,
    title="City Works Project",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("21078",),
    subtypes=(Sub.PUBLIC,),
    advancement=5,
    points=3,
):
    public = InstallOnlyFaceup()
    crush = when_accessed.only(about(INSTALLED), phrase="When accessed while installed")(
        Damage(for_each(Counter.ADVANCEMENT, plus=2), DamageType.MEAT)
    )


class Oduduwa(
    Ice,
    title="Oduduwa",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("21079",),
    subtypes=(Sub.CODE_GATE,),
    unique=True,
    influence=5,
    cost=7,
    strength=5,
):
    spread = when_encountered(
        Place(1, Counter.ADVANCEMENT),
        Place(
            for_each(Counter.ADVANCEMENT), Counter.ADVANCEMENT, Target(1, ~THIS & ICE, up_to=True)
        ),
        says="When encountered: this gets 1 advancement counter. You may then give any one other "
        "ice as many as this has.",
    )
    end_1 = Subroutine(EndTheRun())
    end_2 = Subroutine(EndTheRun())


class Masvingo(
    Ice,
    title="Masvingo",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("21099",),
    subtypes=(Sub.BARRIER,),
    influence=2,
    cost=3,
    strength=3,
):
    advanceable = can_be_advanced()
    head_start = when_rezzed(Place(1, Counter.ADVANCEMENT), order=Order.SILENT)
    end = Subroutine(EndTheRun(), dormant=True)
    walls = GainSubroutines(end, times=for_each(Counter.ADVANCEMENT))


class OverseerMatrix(
    Upgrade,
    title="Overseer Matrix",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("21100",),
    influence=4,
    cost=1,
    trash_cost=2,
):
    report = when(
        facts.Trashed,
        by(RUNNER),
        about(CORP_CARD & ~PROTECTING),
        from_this_server,
        phrase="For each card that the Runner trashes in this server or its root (even this one, "
        "but not the ice in front)",
    )(Tag(1), cost=Credits(1), persistent=True)


class HighProfileTarget(
    Operation,
    title="High-Profile Target",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("21119",),
    subtypes=(Sub.BLACK_OPS,),
    influence=5,
    cost=2,
):
    requirement = play_only_if(TAGGED)
    strike = PlayAbility(Damage(per_tag(2), DamageType.MEAT))


class FalseFlag(
    Asset,
    title="False Flag",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("21120",),
    subtypes=(Sub.AMBUSH,),
    influence=2,
    cost=2,
    trash_cost=2,
):
    class Pretext(AsAgenda, points=3): ...

    advanceable = can_be_advanced()
    frame = when_accessed_while_installed(
        Tag(
            per(
                "2 advancement counters on this",
                lambda self: self.counters(Counter.ADVANCEMENT) // 2,
            )
        )
    )
    claim = paid((Clicks(1), Hosted(Counter.ADVANCEMENT, 7)), AddToScoreArea(THIS, Pretext))
