"""Ashes: Jinteki."""

from rezzed.cards.vocabulary import (
    ANY_NUMBER,
    AT_THE_DOOR,
    CORP,
    DURING_A_RUN,
    FACEDOWN,
    FIRING,
    GRIP_TYPES,
    HQ,
    ICE,
    IN_A_REMOTE_ROOT,
    IN_ARCHIVES,
    IN_GRIP,
    IN_HQ,
    IN_THE_ATTACKED_SERVER,
    IN_THIS_ROOT,
    INSTALLED,
    REZZED,
    RND,
    RUNNER,
    SCORED,
    STOLEN,
    SUCCESSFUL_RUN_LAST_TURN,
    THIS,
    TURN_IS_ENDING,
    YOUR_TURN,
    AddToDeck,
    Agenda,
    Args,
    Asset,
    Card,
    Clicks,
    Condition,
    CorpIdentity,
    Counter,
    Damage,
    DamageType,
    Draw,
    Either,
    EndTheRun,
    Faction,
    ForceEncounter,
    Gain,
    Hosted,
    Ice,
    Install,
    JackOut,
    Linger,
    May,
    Memory,
    MoveOutside,
    Operation,
    Order,
    Place,
    PlayAbility,
    Prevent,
    PsiGame,
    RemoveFromGame,
    Reveal,
    Server,
    Span,
    Sub,
    Subroutine,
    Swap,
    Target,
    Together,
    Trash,
    TurnFacedown,
    Upgrade,
    about,
    by_face,
    can_take_the_place_of,
    caused_by_this,
    counters_past,
    facts,
    for_each,
    lockdown,
    named,
    of_kind,
    of_type,
    on_remembered,
    one_lockdown,
    one_of,
    paid,
    play_only_if,
    remote_only,
    terminal,
    there_is,
    this,
    top_of_deck,
    triple,
    when,
    when_encountered,
    when_scored,
    when_scored_or_stolen,
    when_this_server_is_approached,
    when_your_turn_begins,
    yours,
)


class Konjin(
    Ice,
    title="Konjin",
    faction=Faction.JINTEKI,
    printings=("26109",),
    subtypes=(Sub.MYTHIC, Sub.PSI),
    unique=True,
    influence=3,
    cost=3,
    strength=3,
):
    illusion = when_encountered(
        PsiGame(if_differ=ForceEncounter(Target(1, ~THIS & REZZED & ICE, up_to=True))),
        says="When encountered: psi game (each player pays a hidden bid of 0 to 2[credit]). On "
        "unequal bids you may pick a different rezzed ice, anywhere, for the Runner to encounter "
        "without moving.",
    )


class HyoubuInstitute(
    CorpIdentity,
    title="Hyoubu Institute: Absolute Clarity",
    faction=Faction.JINTEKI,
    printings=("26039",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=45,
    influence_limit=15,
):
    insight = when(facts.Revealed, yours, phrase="When you reveal any card")(
        Gain(1), first_each=Span.TURN, order=Order.SILENT
    )
    peek = paid(
        Clicks(1),
        Either(Reveal(Target(1, IN_GRIP, at_random=True)), Reveal(top_of_deck(RUNNER, 1))),
    )


class ProjectYagiUda(
    Agenda,
    title="Project Yagi-Uda",
    faction=Faction.JINTEKI,
    printings=("26040",),
    subtypes=(Sub.RESEARCH,),
    advancement=3,
    points=2,
):
    load = counters_past(3)

    def has_a_stand_in(self, card: Card) -> bool:
        return bool(self.cards(IN_HQ & can_take_the_place_of(card.ref)))

    could_trade = there_is(IN_THE_ATTACKED_SERVER) & there_is(IN_HQ)

    @paid(Hosted(Counter.AGENDA), only_if=DURING_A_RUN, matters=AT_THE_DOOR & could_trade)
    async def switch(self) -> None:
        """Trade a card of the attacked server (ice or root) for one in HQ. The Runner can then
        jack out."""
        # HQ decides which cards qualify, so it is in view: a skipped choice would tell of it.
        swappable = (IN_THE_ATTACKED_SERVER | IN_HQ) & by_face(ProjectYagiUda.has_a_stand_in)
        prompt = "choose the card of the attacked server to swap out"
        for card in await self.choose(Target(1, swappable), prompt):
            stand_in = Target(1, IN_HQ & can_take_the_place_of(card))
            for other in await self.choose(stand_in, "choose the card in HQ to take its place"):
                await self.do(Swap(card, other))
        await self.do(May(JackOut(), RUNNER))


class Sting(
    Agenda,
    title="Sting!",
    faction=Faction.JINTEKI,
    printings=("26041",),
    subtypes=(Sub.AMBUSH,),
    advancement=3,
    points=1,
):
    @when_scored_or_stolen
    async def sting(self, event: facts.Fact) -> None:
        """When scored or stolen: do 1 net damage, and 1 more per Sting! that the opponent of
        whoever took it has."""
        theirs = STOLEN if event.is_by(CORP) else SCORED
        await self.do(Damage(1 + len(self.cards(theirs & named("Sting!"))), DamageType.NET))


class PublicHealthPortal(
    Asset,
    title="Public Health Portal",
    faction=Faction.JINTEKI,
    printings=("26042",),
    subtypes=(Sub.FACILITY,),
    influence=1,
    cost=3,
    trash_cost=2,
):
    report = when_your_turn_begins(Together(Reveal(top_of_deck(CORP, 1)), Gain(2)))


class StorgoticResonator(
    Asset,
    title="Storgotic Resonator",
    faction=Faction.JINTEKI,
    printings=("26043",),
    subtypes=(Sub.HOSTILE,),
    unique=True,
    influence=2,
    cost=2,
    trash_cost=2,
):
    def of_the_runners_faction(self, event: facts.Trashed) -> bool:
        faction = self.printed_on(self.identity(RUNNER)).faction
        is_blank = self.matches(event.was, INSTALLED & FACEDOWN)  # CR 8.1.4a
        # Neutral is no faction (CR 2.13.1).
        return (
            not (is_blank or faction.is_neutral) and self.printed_on(event.was).faction is faction
        )

    charge = when(facts.Trashed, yours, of_the_runners_faction, first_each=Span.TURN)(
        Place(1, Counter.POWER),
        order=Order.SILENT,
        says="Each turn, when you first trash a card of the Runner’s own faction, wherever it was: "
        "this gets 1 power counter.",
    )
    resonate = paid((Clicks(1), Hosted(Counter.POWER)), Damage(1, DamageType.NET))


class Saisentan(
    Ice,
    title="Saisentan",
    faction=Faction.JINTEKI,
    printings=("26044",),
    subtypes=(Sub.SENTRY, Sub.AP, Sub.OBSERVER),
    influence=3,
    cost=5,
    strength=2,
):
    # It is disarmed while it resolves, since its own damage is not a subroutine’s.
    @when(
        facts.DamageDone,
        yours,
        caused_by_this,
        of_kind(DamageType.NET),
        provided=FIRING,
        dormant=True,
    )
    async def cut_deeper(self, event: facts.DamageDone) -> None:
        """When net damage from one of Saisentan’s subroutines trashes a card of the named type:
        do 1 more."""
        for card in event.cards:
            if self.printed_on(card).type is self.args.card_type:
                await self.do(Damage(1, DamageType.NET))
        await self.do(Linger(self.cut_deeper, Span.ENCOUNTER, self.args, once=True))

    @when_encountered
    async def aim(self, event: facts.EncounterBegins) -> None:
        """When encountered: name a card type. In this encounter, do 1 more net damage for each
        such card that net damage from this ice’s subroutines trashes."""
        args = Args(card_type=await self.name_type(GRIP_TYPES))
        await self.do(Linger(self.cut_deeper, Span.ENCOUNTER, args, once=True))

    damage_1 = Subroutine(Damage(1, DamageType.NET))
    damage_2 = Subroutine(Damage(1, DamageType.NET))
    damage_3 = Subroutine(Damage(1, DamageType.NET))


class CompleteImage(
    Operation,
    title="Complete Image",
    faction=Faction.JINTEKI,
    printings=("26045",),
    subtypes=(Sub.TERMINAL, Sub.GRAY_OPS),
    influence=4,
    cost=4,
    trash_cost=2,
):
    runner_has_3_points = Condition(
        "the Runner has at least 3 points", lambda self: self.points_of(RUNNER) >= 3
    )

    requirement = play_only_if(runner_has_3_points & SUCCESSFUL_RUN_LAST_TURN)
    last_action = terminal()

    @PlayAbility
    async def profile(self) -> None:
        """Name a card, and do 1 net damage. Each time that trashes the card you named, start
        again."""
        was_right = True
        while was_right:
            name = await self.name_card()
            trashed = await self.do(Damage(1, DamageType.NET))
            was_right = any(self.printed_on(card).title == name.title for card in trashed)


class LetheiaNisei(
    Upgrade,
    title="Letheia Nisei",
    faction=Faction.JINTEKI,
    printings=("26046",),
    subtypes=(Sub.PSI, Sub.CLONE),
    unique=True,
    influence=3,
    cost=1,
    trash_cost=2,
):
    @when_this_server_is_approached(first_each=Span.RUN, order=Order.INTERACTIVE)
    async def erase(self, event: facts.ServerApproached) -> None:
        """At each run’s first approach of this server: psi game (each player pays a hidden bid of
        0 to 2[credit]). On unequal bids you may trash this, to send the Runner back to the outside
        of this server. They can then jack out."""
        prompt = "Trash Letheia Nisei, to send the Runner back to the outside of this server?"
        if await self.do(PsiGame()) and await self.may_pay(Trash(THIS), prompt):
            await self.do(MoveOutside(self.server))
            await self.do(May(JackOut(), RUNNER))


class FlowerSermon(
    Agenda,
    title="Flower Sermon",
    faction=Faction.JINTEKI,
    printings=("26106",),
    advancement=4,
    points=2,
):
    def is_a_last_chance(self) -> bool:
        their_turn_is_ending = not YOUR_TURN(self) and TURN_IS_ENDING(self)
        return their_turn_is_ending or (AT_THE_DOOR(self) and self.attacked_server in (HQ, RND))

    load = when_scored(Place(5, Counter.AGENDA), order=Order.SILENT)
    meditate = paid(
        Hosted(Counter.AGENDA),
        Reveal(top_of_deck(CORP, 1)),
        Draw(2),
        AddToDeck(Target(1, IN_HQ)),
        once_per=Span.TURN,
        matters=Condition("HQ, R&D or the end of the Runner’s turn is next", is_a_last_chance),
    )


class PranaCondenser(
    Asset,
    title="Prāna Condenser",
    faction=Faction.JINTEKI,
    printings=("26107",),
    unique=True,
    influence=3,
    cost=1,
    trash_cost=4,
):
    def is_preventable(self, event: facts.WouldDamage) -> bool:
        return event.preventable

    condense = when(facts.WouldDamage, yours, of_kind(DamageType.NET), is_preventable)(
        Prevent(1, "net damage"),
        Together(Place(1, Counter.POWER), Gain(3)),
        optional=True,
        says="Each time you are about to do net damage: you may prevent 1 of it, for 3[credit] and "
        "1 power counter on this.",
    )
    release = paid((Clicks(2), Trash(THIS)), Damage(for_each(Counter.POWER), DamageType.NET))


class EngramFlush(
    Ice,
    title="Engram Flush",
    faction=Faction.JINTEKI,
    printings=("26108",),
    subtypes=(Sub.CODE_GATE, Sub.OBSERVER),
    influence=1,
    cost=2,
    strength=5,
):
    # The first card that is shown disarms it, so that it resolves once for the whole grip.
    @when(
        facts.Revealed,
        yours,
        caused_by_this,
        about(IN_GRIP),
        provided=FIRING,
        dormant=True,
    )
    async def flush(self, event: facts.Revealed) -> None:
        """When one of Engram Flush’s subroutines shows the grip: you may trash a card of the named
        type there."""
        kind = self.args.card_type
        assert kind is not None
        shown = one_of(*(each.card for each in self.facts(facts.Revealed, Span.ENCOUNTER)))
        # Both players can see which these are, so with none there is no question.
        hits = one_of(*self.cards(IN_GRIP & shown & of_type(kind)))
        await self.do(Trash(Target(1, hits.called(f"revealed {kind} card"), up_to=True)))
        await self.do(Linger(self.flush, Span.ENCOUNTER, self.args, once=True))

    @when_encountered
    async def aim(self, event: facts.EncounterBegins) -> None:
        """When encountered: name a card type. In this encounter, each time one of this ice’s
        subroutines shows the grip, you may trash 1 such card there."""
        args = Args(card_type=await self.name_type(GRIP_TYPES))
        await self.do(Linger(self.flush, Span.ENCOUNTER, args, once=True))

    reveal_1 = Subroutine(Reveal(IN_GRIP), says="The grip is shown.")
    reveal_2 = Subroutine(Reveal(IN_GRIP), says="The grip is shown.")


class HyoubuPrecogManifold(
    Operation,
    title="Hyoubu Precog Manifold",
    faction=Faction.JINTEKI,
    printings=("26110",),
    subtypes=(Sub.LOCKDOWN, Sub.PSI),
    influence=3,
    cost=0,
    trash_cost=4,
):
    requirement = one_lockdown()
    stays = lockdown()
    watched = Memory(Server)

    @when(facts.Played, this)
    async def foresee(self, event: facts.Played) -> None:
        """When you play this: pick a server."""
        self.watched = await self.choose_server()

    intercept = when(
        facts.RunSuccessful,
        on_remembered(watched),
        phrase="When a run on that server succeeds",
    )(PsiGame(if_differ=EndTheRun()), order=Order.INTERACTIVE)


class Kakurenbo(
    Operation,
    title="Kakurenbo",
    faction=Faction.JINTEKI,
    printings=("26111",),
    subtypes=(Sub.TRIPLE,),
    influence=3,
    cost=2,
):
    extra_clicks = triple()

    @PlayAbility
    async def hide(self) -> None:
        """Trash as many HQ cards as you like, and then all of Archives goes facedown. You may
        install one card from there in a remote root, and give it 2 advancement counters."""
        await self.do(Trash(Target(ANY_NUMBER, IN_HQ)))
        await self.do(TurnFacedown(IN_ARCHIVES))
        hidden = await self.do(Install(Target(1, IN_ARCHIVES, up_to=True), to=IN_A_REMOTE_ROOT))
        await self.do(Place(2, Counter.ADVANCEMENT, hidden))

    spent = PlayAbility(RemoveFromGame(THIS))


class LaCostaGrid(
    Upgrade,
    title="La Costa Grid",
    faction=Faction.JINTEKI,
    printings=("26112", "27005"),
    subtypes=(Sub.REGION, Sub.SEEDY),
    influence=3,
    cost=3,
    trash_cost=4,
):
    placement = remote_only()
    develop = when_your_turn_begins(
        Place(1, Counter.ADVANCEMENT, Target(1, IN_THIS_ROOT)), order=Order.INTERACTIVE
    )
