"""Liberation: Jinteki."""

from rezzed.cards.vocabulary import (
    AGENDA,
    ARCHIVES,
    AT_THE_DOOR,
    FACEDOWN,
    FIRING,
    ICE,
    IN_ANOTHER_SERVER,
    IN_ARCHIVES,
    IN_GRIP,
    IN_HQ,
    INSTALLED,
    REZZED,
    RUN_ON_THIS_SERVER,
    RUNNER,
    RUNNER_CARD,
    STOLE_OR_TRASHED_LAST_TURN,
    THIS,
    UNPROTECTED,
    Act,
    AdditionalCost,
    AddToDeck,
    Agenda,
    Asset,
    Condition,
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
    Forbid,
    ForceEncounter,
    Gain,
    Hosted,
    Ice,
    If,
    Ignoring,
    InOrder,
    Install,
    Linger,
    May,
    MayPay,
    Modifier,
    MoveIce,
    MoveToRoot,
    OneOf,
    Operation,
    Order,
    Place,
    PlayAbility,
    PsiGame,
    Reveal,
    Saying,
    ShuffleIn,
    Span,
    Stat,
    Sub,
    Subroutine,
    Swap,
    Tag,
    Target,
    Together,
    Trash,
    TurnFaceup,
    Unless,
    Upgrade,
    Varying,
    about,
    at_this_server,
    can_be_advanced,
    facts,
    has,
    has_happened,
    has_not_happened,
    no_scoring_it,
    on_server,
    one_of,
    paid,
    play_only_if,
    servers_where,
    terminal,
    this,
    this_turn,
    threat,
    to_run,
    turn_of,
    when,
    when_a_run_begins,
    when_a_run_on_this_server_succeeds,
    when_passed,
    when_scored,
    when_scored_or_stolen,
    when_your_turn_begins,
    when_your_turn_ends,
    yours,
)

_FORGET = AddToDeck(Target(2, IN_GRIP, at_random=True), top=False)
_DEVOUR = Trash(Target(1, INSTALLED & RUNNER_CARD))


class ATeia(
    CorpIdentity,
    title="A Teia: IP Recovery",
    faction=Faction.JINTEKI,
    printings=("34039",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=45,
    influence_limit=15,
):
    def in_a_remote(self, event: facts.Installed) -> bool:
        server = self.server_of(event.was)
        return server is not None and server.is_remote

    two_remotes = Modifier(Stat.REMOTE_LIMIT, 2, sets=True, says="You can have only 2 remotes.")
    not_yet = no_scoring_it()

    @when(facts.Installed, yours, in_a_remote, first_each=Span.TURN, order=Order.INTERACTIVE)
    async def weave(self, event: facts.Installed) -> None:
        """After each turn’s first install in a remote (ice or root): you may install a card from HQ
        in a different remote, for free. That one can’t be scored this turn."""
        first = self.server_of(event.was)
        elsewhere = servers_where(
            "in a different remote",
            lambda self, server, is_ice: server.is_remote and server != first,
        )
        second = Install(Target(1, IN_HQ, up_to=True), to=elsewhere, ignoring=Ignoring.ALL_COSTS)
        for card in await self.do(second):
            await self.do(this_turn(self.not_yet, card))


class FujiiAssetRetrieval(
    Agenda,
    title="Fujii Asset Retrieval",
    faction=Faction.JINTEKI,
    printings=("34040",),
    subtypes=(Sub.AMBUSH, Sub.SECURITY),
    advancement=5,
    points=3,
):
    sting = when_scored_or_stolen(Damage(2, DamageType.NET))


class FrontCompany(
    Asset,
    title="Front Company",
    faction=Faction.JINTEKI,
    printings=("34041",),
    subtypes=(Sub.POLITICAL, Sub.SEEDY),
    unique=True,
    influence=2,
    cost=2,
    trash_cost=2,
):
    office_hours = Forbid(
        Act.REZ,
        of=THIS,
        while_=turn_of(RUNNER),
        says="This can’t be rezzed in the Runner’s turn.",
    )
    cover = Forbid(
        Act.RUN,
        to_run(lambda server: server.is_remote),
        while_=has_not_happened("no run has begun this turn", facts.RunBegins),
        says="Each turn, the Runner’s first run must be on a central server.",
    )
    sting = when(facts.RunBegins, on_server(ARCHIVES), phrase="When a run begins on Archives")(
        If(UNPROTECTED, Damage(2, DamageType.NET)), first_each=Span.TURN
    )


class Attini(
    Ice,
    title="Attini",
    faction=Faction.JINTEKI,
    printings=("34042",),
    subtypes=(Sub.CODE_GATE, Sub.AP),
    influence=3,
    cost=6,
    strength=5,
):
    swarm = Forbid(
        Act.SPEND,
        by=RUNNER,
        while_=threat(3) & FIRING,
        says="If either player has 3 or more points, the Runner can spend no credits as this ice’s "
        "subroutines resolve.",
    )
    bite_1 = Subroutine(Unless(Damage(1, DamageType.NET), Credits(2)))
    bite_2 = Subroutine(Unless(Damage(1, DamageType.NET), Credits(2)))
    bite_3 = Subroutine(Unless(Damage(1, DamageType.NET), Credits(2)))


class Phoneutria(
    Ice,
    title="Phoneutria",
    faction=Faction.JINTEKI,
    printings=("34043",),
    subtypes=(Sub.SENTRY, Sub.AP, Sub.OBSERVER),
    influence=2,
    cost=4,
    strength=2,
):
    full_grip = Condition("the grip has at least 4 cards", lambda self: len(self.runner.hand) >= 4)

    track = when_passed(If(full_grip, Tag(1)))
    bite_1 = Subroutine(Damage(1, DamageType.NET))
    bite_2 = Subroutine(Damage(1, DamageType.NET))


class TatuBola(
    Ice,
    title="Tatu-Bola",
    faction=Faction.JINTEKI,
    printings=("34044",),
    subtypes=(Sub.BARRIER,),
    influence=2,
    cost=2,
    strength=1,
):
    @when_passed(order=Order.INTERACTIVE)
    async def roll_away(self, event: facts.IcePassed) -> None:
        """When passed: you may trade this for ice in HQ, which takes its place unrezzed and for
        free. If you do, gain 4[credit]."""
        prompt = "you may choose ice in HQ to swap this with, and gain 4[credit]"
        for ice in await self.choose(Target(1, ICE & IN_HQ, up_to=True), prompt):
            await self.do(Swap(self.ref, ice))
            await self.do(Gain(4))

    end = Subroutine(EndTheRun())


class Mindscaping(
    Operation,
    title="Mindscaping",
    faction=Faction.JINTEKI,
    printings=("34045",),
    subtypes=(Sub.GRAY_OPS,),
    influence=2,
    cost=2,
):
    tags_up_to_3 = Varying(
        lambda self: min(self.stat(Stat.TAGS, RUNNER), 3),
        lambda unit: f"{unit(1)} per tag that the Runner has (3 at most)",
    )

    reshape = PlayAbility(
        Either(
            InOrder(Together(Gain(4), Draw(2)), AddToDeck(Target(1, IN_HQ))),
            Damage(tags_up_to_3, DamageType.NET),
        ),
        says="Choose one: gain 4[credit] and draw 2, then put a card from HQ on top of R&D; or do "
        "1 net damage per tag that the Runner has, 3 at most.",
    )


class AdrianSeis(
    Upgrade,
    title="Adrian Seis",
    faction=Faction.JINTEKI,
    printings=("34046",),
    subtypes=(Sub.PSI, Sub.CLONE, Sub.SYSOP),
    unique=True,
    influence=4,
    cost=0,
    trash_cost=2,
):
    only_him = Forbid(
        Act.ACCESS, of=~THIS, dormant=True, says="The Runner can access nothing but Adrian Seis."
    )
    not_him = Forbid(Act.ACCESS, of=THIS, dormant=True, says="The Runner can’t access Adrian Seis.")

    misdirect = when_a_run_on_this_server_succeeds(
        PsiGame(
            if_differ=Saying(
                "no other card can be accessed in this run", Linger(only_him, Span.RUN)
            ),
            if_match=Saying("this card can’t be accessed in this run", Linger(not_him, Span.RUN)),
        )
    )
    move = when_your_turn_ends(MoveToRoot(), optional=True, order=Order.INTERACTIVE)


class DanielaJorgeInacio(
    Upgrade,
    title="Daniela Jorge Inácio",
    faction=Faction.JINTEKI,
    printings=("34047",),
    subtypes=(Sub.SYSOP,),
    unique=True,
    influence=3,
    cost=2,
    trash_cost=2,
):
    trash_toll = AdditionalCost(
        Act.TRASH,
        _FORGET,
        by=RUNNER,
        says="To trash this once it is rezzed, the Runner must also put 2 random grip cards under "
        "the stack.",
    )
    steal_toll = AdditionalCost(
        Act.STEAL,
        _FORGET,
        at_this_server,
        of=AGENDA,
        persistent=True,
        says="To steal from this server, the Runner must put 2 random grip cards under the stack.",
    )


class SeeHowTheyRun(
    Agenda,
    title="See How They Run",
    faction=Faction.JINTEKI,
    printings=("34105",),
    subtypes=(Sub.PSI, Sub.SECURITY),
    advancement=4,
    points=2,
):
    hunt = when_scored(
        Tag(1), PsiGame(if_differ=Damage(1, DamageType.CORE), if_match=Damage(1, DamageType.NET))
    )


class SisyphusProtocol(
    Agenda,
    title="Sisyphus Protocol",
    faction=Faction.JINTEKI,
    printings=("34106",),
    subtypes=(Sub.SECURITY,),
    advancement=5,
    points=2,
):
    boulders = REZZED & (has(Sub.CODE_GATE) | has(Sub.SENTRY))

    # The credit from a silent trigger may be needed to pay.
    @when(facts.IcePassed, about(boulders), first_each=Span.TURN, order=Order.DISRUPTIVE)
    async def roll_back(self, event: facts.IcePassed) -> None:
        """Each turn, when a rezzed sentry or code gate is first passed: for 1[credit] or a card
        trashed from HQ, you may have the Runner encounter it once more."""
        cost = OneOf(Credits(1), Trash(Target(1, IN_HQ)))
        prompt = "Make the Runner encounter the ice that they just passed once more?"
        if self.matches(event.card, REZZED) and await self.may_pay(cost, prompt):
            await self.do(ForceEncounter(event.card))


class CharlotteCacador(
    Asset,
    title="Charlotte Caçador",
    faction=Faction.JINTEKI,
    printings=("34107",),
    subtypes=(Sub.CLONE,),
    unique=True,
    influence=2,
    cost=0,
    trash_cost=2,
):
    advanceable = can_be_advanced()
    perform = when_your_turn_begins(
        Together(Gain(4), Draw(1)), cost=Hosted(Counter.ADVANCEMENT), order=Order.INTERACTIVE
    )
    retire = paid(
        (Trash(THIS), Hosted(Counter.ADVANCEMENT)),
        Gain(3),
        matters=AT_THE_DOOR & RUN_ON_THIS_SERVER,
    )


class CohortGuidanceProgram(
    Asset,
    title="Cohort Guidance Program",
    faction=Faction.JINTEKI,
    printings=("34108",),
    subtypes=(Sub.CLONE,),
    influence=2,
    cost=1,
    trash_cost=2,
):
    @when_your_turn_begins(order=Order.INTERACTIVE)
    async def guide(self, event: facts.TurnBegins) -> None:
        """When your turn begins, you may do one: trash a card from HQ, to gain 2[credit] and draw
        1; or turn a card in Archives faceup, to give any installed card 1 advancement counter."""
        hidden = FACEDOWN & IN_ARCHIVES
        modes: dict[str, Filter | None] = {}
        if self.cards(IN_HQ):
            modes["Trash a card from HQ: gain 2[credit] and draw 1"] = IN_HQ
        if self.cards(hidden):
            modes["Turn a card in Archives faceup: place 1 advancement counter"] = hidden
        source = await self.choose_among("You may choose one.", {**modes, "Do nothing": None})
        if source is IN_HQ:
            for _ in await self.do(Trash(Target(1, IN_HQ))):
                await self.do(Gain(2), Draw(1))
        elif source is hidden:
            for _ in await self.do(TurnFaceup(Target(1, hidden))):
                await self.do(Place(1, Counter.ADVANCEMENT, Target(1, INSTALLED)))


class Boto(
    Ice,
    title="Boto",
    faction=Faction.JINTEKI,
    printings=("34109",),
    subtypes=(Sub.BARRIER, Sub.AP),
    influence=2,
    cost=6,
    strength=4,
):
    surge = Modifier(Stat.STRENGTH, 2, while_=threat(4))
    damage = Subroutine(Damage(2, DamageType.NET))
    end_1 = Subroutine(MayPay(Trash(Target(1, IN_HQ)), EndTheRun()))
    end_2 = Subroutine(MayPay(Trash(Target(1, IN_HQ)), EndTheRun()))


class CloudEater(
    Ice,
    title="Cloud Eater",
    faction=Faction.JINTEKI,
    printings=("34110",),
    subtypes=(Sub.SENTRY, Sub.AP, Sub.DESTROYER, Sub.OBSERVER),
    unique=True,
    influence=3,
    cost=10,
    strength=6,
):
    parting_bite = when(facts.EncounterEnds, this, phrase="After each encounter with this")(
        If(
            has_happened("you rezzed it this turn", facts.Rezzed, this),
            Unless(_DEVOUR, OneOf(Tag(2), Damage(3, DamageType.NET))),
        )
    )
    trash = Subroutine(_DEVOUR)
    tag = Subroutine(Tag(2))
    damage = Subroutine(Damage(3, DamageType.NET))


class Tributary(
    Ice,
    title="Tributary",
    faction=Faction.JINTEKI,
    printings=("34111",),
    subtypes=(Sub.CODE_GATE,),
    unique=True,
    influence=3,
    cost=3,
    strength=4,
):
    swell = Modifier(Stat.STRENGTH, 2, of=ICE, dormant=True, says="All ice has +2 strength.")

    @when_a_run_begins(first_each=Span.TURN, optional=True, order=Order.INTERACTIVE)
    async def flow(self, event: facts.RunBegins) -> None:
        """When a turn’s first run begins: you may make this the attacked server’s outermost ice,
        which the Runner then approaches."""
        await self.do(MoveIce(THIS, self.attacked_server or event.server))

    branch = Subroutine(
        May(Draw(1)),
        Install(
            Target(1, ICE & IN_HQ, up_to=True), to=IN_ANOTHER_SERVER, ignoring=Ignoring.ALL_COSTS
        ),
    )
    flood = Subroutine(Linger(swell, Span.RUN))


class BringThemHome(
    Operation,
    title="Bring Them Home",
    faction=Faction.JINTEKI,
    printings=("34112",),
    subtypes=(Sub.TERMINAL, Sub.BLACK_OPS),
    influence=2,
    cost=0,
):
    requirement = play_only_if(STOLE_OR_TRASHED_LAST_TURN)
    last_action = terminal()

    @PlayAbility
    async def recall(self) -> None:
        """Show 2 random cards from the grip, and put them on top of the stack in a random order."""
        shown = await self.do(Reveal(Target(2, IN_GRIP, at_random=True)))
        await self.do(AddToDeck(Target(2, one_of(*shown), at_random=True)))

    @PlayAbility
    async def recall_another(self) -> None:
        """If either player has 3 or more points, you may then pay 2[credit] to show 1 more random
        grip card, which is shuffled into the stack."""
        prompt = "Pay 2[credit] to reveal a random grip card and have it shuffled into the stack?"
        if threat(3)(self) and self.runner.hand and await self.may_pay(Credits(2), prompt):
            shown = await self.do(Reveal(Target(1, IN_GRIP, at_random=True)))
            await self.do(ShuffleIn(shown), by=RUNNER)
