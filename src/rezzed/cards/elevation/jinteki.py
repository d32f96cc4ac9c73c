"""Elevation: Jinteki."""

from rezzed.cards.vocabulary import (
    ADVANCEABLE,
    APPROACHED,
    ARCHIVES,
    AT_THE_DOOR,
    CORP,
    DURING_A_RUN,
    ICE,
    IN_A_REMOTE_ROOT,
    IN_ARCHIVES,
    IN_HQ,
    INSTALLED,
    REZZED,
    THIS,
    UNREZZED,
    AddToDeck,
    AddToHand,
    Agenda,
    Asset,
    BreakLimit,
    Condition,
    CorpIdentity,
    Counter,
    Credits,
    Damage,
    DamageType,
    Draw,
    EndTheRun,
    Faction,
    Gain,
    Hosted,
    Ice,
    Ignoring,
    Install,
    Look,
    MoveOutside,
    Operation,
    Order,
    Place,
    PlayAbility,
    RemoveCounters,
    ResolveSubroutineOf,
    Reveal,
    RevealedInRnd,
    Rez,
    Span,
    Sub,
    Subroutine,
    Swap,
    Tag,
    Target,
    Together,
    Trash,
    Unless,
    Upgrade,
    dividends,
    facts,
    from_this_server,
    has,
    once_for,
    one_of,
    paid,
    top_of_deck,
    when,
    when_accessed_outside_archives,
    when_any_agenda_is_scored_or_stolen,
    when_scored,
    when_your_turn_begins,
    when_your_turn_ends,
    yours,
)


class AUCo(
    CorpIdentity,
    title="AU Co.: The Gold Standard in Clones",
    faction=Faction.JINTEKI,
    printings=("35046",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=45,
    influence_limit=15,
):
    charge = when(facts.DamageDone, yours).or_when(
        when(facts.Trashed, yours, once_for(IN_HQ)),
        "Each time you do damage, and each time you trash any cards from HQ",
    )(Place(1, Counter.POWER), order=Order.SILENT)

    @when_your_turn_begins(cost=Hosted(Counter.POWER, 2), order=Order.INTERACTIVE)
    async def select(self, event: facts.TurnBegins) -> None:
        """When your turn begins: you may spend 2 power counters from this to see R&D’s top 3
        cards. Trash one, and take the others into HQ."""
        seen = await self.do(Look(top_of_deck(CORP, 3)))
        prompt = "choose the card to trash: the others go to HQ"
        trashed = await self.choose(Target(1, one_of(*seen)), prompt)
        await self.do(Trash(trashed), AddToHand([card for card in seen if card not in trashed]))


class PTUntaian(
    CorpIdentity,
    title="PT Untaian: Life's Building Blocks",
    faction=Faction.JINTEKI,
    printings=("35047",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=45,
    influence_limit=15,
):
    def hq_is_small(self) -> bool:
        return len(self.cards(IN_HQ)) <= 3

    nurture = when_your_turn_ends(
        Place(1, Counter.ADVANCEMENT, Target(1, UNREZZED & ADVANCEABLE)),
        cost=Credits(1),
        only_if=Condition("HQ holds at most 3 cards", hq_is_small),
        order=Order.INTERACTIVE,
        says="When your turn ends, after discarding: if HQ holds at most 3 cards, you may pay "
        "1[credit] to put 1 advancement counter on an unrezzed card that can be advanced.",
    )


class Proprionegation(
    Agenda,
    title="Proprionegation",
    faction=Faction.JINTEKI,
    printings=("35048",),
    subtypes=(Sub.SECURITY,),
    advancement=4,
    points=2,
):
    load = when_scored(Place(1, Counter.AGENDA), order=Order.SILENT)
    divert = paid(
        Hosted(Counter.AGENDA), MoveOutside(ARCHIVES), only_if=DURING_A_RUN, matters=AT_THE_DOOR
    )


class SericultureExpansion(
    Agenda,
    title="Sericulture Expansion",
    faction=Faction.JINTEKI,
    printings=("35049",),
    subtypes=(Sub.EXPANSION,),
    advancement=3,
    points=2,
):
    payout = dividends(1)
    spin = when_your_turn_ends(
        Place(2, Counter.ADVANCEMENT, Target(1, INSTALLED)),
        cost=Hosted(Counter.AGENDA),
        order=Order.LAST,  # After any that could install a card.
    )


class Byte(
    Asset,
    title="Byte!",
    faction=Faction.JINTEKI,
    printings=("35050",),
    subtypes=(Sub.AMBUSH,),
    influence=2,
    cost=0,
    trash_cost=0,
):
    shown = RevealedInRnd()
    ambush = when_accessed_outside_archives(
        Together(Tag(1), Damage(3, DamageType.NET)), cost=Credits(4)
    )


class PhatGioanBaotixita(
    Asset,
    title="Phật Gioan Baotixita",
    faction=Faction.JINTEKI,
    printings=("35051",),
    subtypes=(Sub.EXECUTIVE,),
    unique=True,
    influence=4,
    cost=1,
    trash_cost=3,
):
    charge = when_your_turn_ends(Place(1, Counter.POWER), order=Order.SILENT)

    @when_any_agenda_is_scored_or_stolen(first_each=Span.TURN, order=Order.INTERACTIVE)
    async def punish(self, event: facts.Fact) -> None:
        """At each turn’s first score or steal: you may take 1 or 2 power counters off this. Then do
        1 net damage, and 1 more per counter taken."""
        prompt = "Remove how many power counters? Each adds 1 to the 1 net damage."
        extra = await self.choose_number(prompt, 0, min(self.counters(Counter.POWER), 2))
        if extra:
            await self.do(RemoveCounters(extra, Counter.POWER))
        await self.do(Damage(1 + extra, DamageType.NET))


class Empiricist(
    Ice,
    title="Empiricist",
    faction=Faction.JINTEKI,
    printings=("35052",),
    subtypes=(Sub.SENTRY, Sub.AP, Sub.OBSERVER),
    influence=3,
    cost=7,
    strength=5,
):
    study = Subroutine(Draw(1), AddToDeck(Target(1, IN_HQ, up_to=True)))
    probe = Subroutine(Damage(1, DamageType.NET), Tag(1))
    damage = Subroutine(Damage(2, DamageType.NET))


class Mycoweb(
    Ice,
    title="Mycoweb",
    faction=Faction.JINTEKI,
    printings=("35053",),
    subtypes=(Sub.CODE_GATE,),
    influence=2,
    cost=8,
    strength=5,
):
    install = Subroutine(
        Install(Target(1, ICE & IN_ARCHIVES, up_to=True), ignoring=Ignoring.ALL_COSTS)
    )
    rez = Subroutine(Rez(Target(1, UNREZZED & ICE, up_to=True), discount=2))
    sentry = Subroutine(
        ResolveSubroutineOf(Target(1, (REZZED & has(Sub.SENTRY) & ICE).called("rezzed sentry")))
    )
    code_gate = Subroutine(
        ResolveSubroutineOf(
            Target(1, ~THIS & (REZZED & has(Sub.CODE_GATE) & ICE).called("rezzed code gate"))
        )
    )


class SemakSamun(
    Ice,
    title="Semak-samun",
    faction=Faction.JINTEKI,
    printings=("35054",),
    subtypes=(Sub.BARRIER, Sub.AP),
    influence=1,
    cost=3,
    strength=3,
):
    thicket = BreakLimit(
        0, except_by=has(Sub.FRACTER), says="Only a fracter can break its printed subroutine."
    )
    thorns = Subroutine(Unless(EndTheRun(), Damage(3, DamageType.NET)))


class PeerReview(
    Operation,
    title="Peer Review",
    faction=Faction.JINTEKI,
    printings=("35055",),
    subtypes=(Sub.TRANSACTION,),
    influence=2,
    cost=4,
):
    # Two abilities, so the cards are hidden again before one is installed (CR 1.21.6, 9.7.1).
    @PlayAbility
    async def disclose(self) -> None:
        """Pick 1 card in HQ to keep hidden, and show the others."""
        prompt = "choose the card in HQ to keep hidden: the others are revealed"
        hidden = await self.choose(Target(1, IN_HQ), prompt)
        await self.do(Reveal(IN_HQ & ~one_of(*hidden)))

    publish = PlayAbility(Gain(7), Install(Target(1, IN_HQ, up_to=True), to=IN_A_REMOTE_ROOT))


class MitraAman(
    Upgrade,
    title="Mitra Aman",
    faction=Faction.JINTEKI,
    printings=("35056",),
    subtypes=(Sub.CLONE,),
    unique=True,
    influence=2,
    cost=0,
    trash_cost=3,
):
    @when(facts.IceApproached, from_this_server, cost=Trash(THIS), order=Order.INTERACTIVE)
    async def switch(self, event: facts.IceApproached) -> None:
        """When this server’s ice is approached: you may trash this to gain 3[credit]. You may
        then trade that ice for one in HQ or Archives."""
        await self.do(Gain(3))
        spare = Target(1, ICE & (IN_HQ | IN_ARCHIVES), up_to=True)
        for ice in self.cards(APPROACHED):
            for other in await self.choose(
                spare, "you may choose ice to swap the approached ice with"
            ):
                await self.do(Swap(ice, other))
