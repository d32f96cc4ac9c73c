"""Kitara: Criminal."""

from rezzed.cards.vocabulary import (
    ARCHIVES,
    CORP,
    GRIP_TYPES,
    HQ,
    ICE,
    IN_A_REMOTE,
    IN_A_ROOT,
    IN_GRIP,
    IN_HQ,
    REZZED,
    RND,
    RUNNER,
    SUCCEEDED_ON_A_CENTRAL,
    THIS,
    UNREZZED,
    AddToHand,
    Boost,
    Break,
    CardType,
    Clicks,
    Condition,
    Counter,
    Credits,
    DamageType,
    Either,
    Event,
    Expose,
    Faction,
    Gain,
    Hardware,
    Install,
    JackOut,
    Load,
    Lose,
    Modifier,
    MoveRunner,
    Order,
    Place,
    PlayAbility,
    Prevent,
    Program,
    Ref,
    RemoveCounters,
    Resource,
    Reveal,
    Run,
    RunnerIdentity,
    Span,
    Stat,
    Sub,
    Tag,
    Take,
    Target,
    Together,
    Trace,
    Trash,
    Unless,
    about,
    by,
    current,
    double,
    facts,
    for_each,
    has,
    instead_of_breach,
    interface,
    memory,
    of_kind,
    of_some_amount,
    of_type,
    one_of,
    only,
    paid,
    play_only_if,
    stronger_per,
    there_is,
    trash_when_empty,
    when,
    when_a_run_succeeds_on,
    when_installed,
    when_this_fully_breaks,
    when_your_turn_begins,
    yours,
)


class FourOneNine(
    RunnerIdentity,
    title="419: Amoral Scammer",
    faction=Faction.CRIMINAL,
    printings=("21063",),
    subtypes=(Sub.NATURAL,),
    minimum_deck_size=45,
    influence_limit=15,
    link=1,
    memory_limit=4,
):
    @when(facts.Installed, by(CORP), first_each=Span.TURN)
    async def scam(self, event: facts.Installed) -> None:
        """On the Corp’s first install of each turn: you may demand 1[credit]. Unless the Corp pays
        that to the bank, you expose the card."""
        threat = Unless(Expose(event.card), Credits(1), payer=CORP)
        await self.may(threat, "Expose the new card, unless the Corp pays 1[credit]?")


class Amina(
    Program,
    title="Amina",
    faction=Faction.CRIMINAL,
    printings=("21104",),
    subtypes=(Sub.ICEBREAKER, Sub.DECODER),
    influence=4,
    cost=7,
    memory=1,
    strength=3,
):
    break_code_gate = interface(Credits(2), Break(3, Sub.CODE_GATE))
    boost = paid(Credits(2), Boost(3))
    drain = when_this_fully_breaks(Lose(1, CORP), first_each=Span.TURN, order=Order.FIRST)


class CorporateGrant(
    Event,
    title='Corporate "Grant"',
    faction=Faction.CRIMINAL,
    printings=("21044",),
    subtypes=(Sub.CURRENT,),
    influence=3,
    cost=1,
):
    stays = current(RUNNER)
    drain = when(facts.Installed, yours, phrase="When you install a card")(
        Lose(1, CORP), first_each=Span.TURN
    )


class CreditKiting(
    Event,
    title="Credit Kiting",
    faction=Faction.CRIMINAL,
    printings=("21023",),
    influence=3,
    cost=0,
):
    after_a_central = play_only_if(SUCCEEDED_ON_A_CENTRAL)
    kite = PlayAbility(
        Together(Install(Target(1, IN_GRIP), discount=8), Tag(1)),
        says="Take 1 tag as you install a card of the grip for 8[credit] less.",
    )


class DiversionOfFunds(
    Event,
    title="Diversion of Funds",
    faction=Faction.CRIMINAL,
    printings=("21105",),
    subtypes=(Sub.DOUBLE, Sub.RUN, Sub.SABOTAGE),
    influence=5,
    cost=1,
):
    async def drain(self, event: facts.WouldBreach) -> None:
        """If it succeeds, you may skip the breach to make the Corp lose as much as 5[credit]. You
        then gain what it lost."""
        most = min(self.credits_of(CORP), 5)
        amount = await self.choose_number("The Corp loses how much?", 0, most, routine=most)
        await self.do(Gain(await self.do(Lose(amount, CORP))))

    extra_click = double()
    divert = instead_of_breach(drain, optional=True)
    run = PlayAbility(Run(only(HQ), if_successful=divert))


class Embezzle(
    Event,
    title="Embezzle",
    faction=Faction.CRIMINAL,
    printings=("21084",),
    subtypes=(Sub.RUN, Sub.SABOTAGE),
    influence=3,
    cost=1,
):
    async def skim(self, event: facts.WouldBreach) -> None:
        """If it succeeds, there is no breach. Name a Corp card type other than agenda, and 2 random
        cards of HQ are shown. You trash those of that type, and gain 4[credit] apiece."""
        kind = await self.name_type(
            [CardType.ASSET, CardType.ICE, CardType.OPERATION, CardType.UPGRADE]
        )
        shown = await self.do(Reveal(Target(2, IN_HQ, at_random=True)))
        trashed = await self.do(Trash(one_of(*shown) & of_type(kind)))
        await self.do(Gain(4 * len(trashed)))

    fraud = instead_of_breach(skim)
    run = PlayAbility(Run(only(HQ), if_successful=fraud))


class FalsifiedCredentials(
    Event,
    title="Falsified Credentials",
    faction=Faction.CRIMINAL,
    printings=("21064",),
    influence=2,
    cost=1,
):
    @PlayAbility
    async def bluff(self) -> None:
        """Name a card type, and expose a card in a remote root (an agenda, asset or upgrade). If
        you were right, gain 5[credit]."""
        likely = (CardType.AGENDA, CardType.ASSET, CardType.UPGRADE)
        kind = await self.name_type((*likely, CardType.ICE, CardType.OPERATION, *GRIP_TYPES))
        # Ice protects a server, and isn't in it (CR 4.6.8d).
        rooted = (IN_A_ROOT & IN_A_REMOTE).called("card", "in a remote root")
        exposed = await self.do(Expose(Target(1, rooted)))
        if any(self.printed_on(card).type is kind for card in exposed):
            await self.do(Gain(5))


class LewiGuilherme(
    Resource,
    title="Lewi Guilherme",
    faction=Faction.CRIMINAL,
    printings=("21005",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=4,
    cost=0,
):
    upkeep = when_your_turn_begins(
        Either(Lose(1), Trash(THIS), must=True),
        order=Order.INTERACTIVE,
        says="When your turn begins: this is trashed, unless you have 1[credit] and give it up.",
    )
    smaller_hq = Modifier(Stat.HAND_SIZE, -1, of=CORP)


class NoOneHome(
    Resource,
    title="No One Home",
    faction=Faction.CRIMINAL,
    printings=("21045",),
    subtypes=(Sub.VIRTUAL,),
    influence=1,
    cost=0,
):
    threatened = when(facts.WouldTag, of_some_amount).or_when(
        when(facts.WouldDamage, of_kind(DamageType.NET))
    )

    @threatened(first_each=Span.TURN)
    async def hide(self, event: facts.Fact) -> None:
        """Interrupt → At each turn’s first threat of tags or net damage: you may trash this to
        have the Corp trace at strength 0. If it fails, you take none of those tags or damage. If
        both come at once, you are asked about each in turn, and it stops only one."""
        what = "the tags" if isinstance(event, facts.WouldTag) else "the net damage"
        prompt = f"Trash this for a trace at strength 0, which prevents {what} if it fails?"
        if await self.may_pay(Trash(THIS), prompt) and not await self.do(Trace(0)):
            await self.do(Prevent(what=what))


class PadTap(
    Resource,
    title="PAD Tap",
    faction=Faction.CRIMINAL,
    printings=("21106",),
    influence=1,
    cost=0,
):
    def through_a_card(self, event: facts.CreditsGained) -> bool:
        return event.cause is not None

    skim = when(
        facts.CreditsGained, by(CORP), through_a_card, phrase="When a card gives the Corp credits"
    )(Gain(1), first_each=Span.TURN, optional=True)
    sweep = paid((Clicks(1), Credits(3)), Trash(THIS), used_by=CORP)


class Puffer(
    Program,
    title="Puffer",
    faction=Faction.CRIMINAL,
    printings=("21004",),
    subtypes=(Sub.ICEBREAKER, Sub.KILLER),
    influence=4,
    cost=4,
    memory=1,
    strength=2,
):
    stronger = stronger_per(Counter.POWER)
    bigger = Modifier(
        Stat.MEMORY_COST,
        for_each(Counter.POWER),
        says="It takes 1[mu] more per hosted power counter.",
    )
    break_sentry = interface(Credits(1), Break(1, Sub.SENTRY))
    boost = paid(Credits(2), Boost(1))
    resize = paid(Clicks(1), Either(Place(1, Counter.POWER), RemoveCounters(1, Counter.POWER)))


class RogueTrading(
    Resource,
    title="Rogue Trading",
    faction=Faction.CRIMINAL,
    printings=("21065",),
    subtypes=(Sub.JOB,),
    influence=2,
    cost=0,
):
    load = when_installed(Load(18, Counter.CREDIT), order=Order.SILENT)
    exhausted = trash_when_empty()
    trade = paid(Clicks(2), Together(Take(6), Tag(1)))


class Slipstream(
    Resource,
    title="Slipstream",
    faction=Faction.CRIMINAL,
    printings=("21085",),
    subtypes=(Sub.VIRTUAL,),
    influence=2,
    cost=0,
):
    def depth_of(self, passed: facts.IcePassed) -> int:
        """How many positions are inward of it (CR 6.2.3), or were as it left."""
        row = self.ice_protecting(self.server_of(passed.card))
        if passed.card in row:
            return row.index(passed.card)
        gone = (each for each in self.facts(facts.Uninstalled) if each.was.ref == passed.card)
        return next((each.ice_inward for each in gone), -1)

    def level_ice(self) -> list[Ref]:
        """That of the central servers, in the same position as the ice just passed."""
        depth = self.depth_of(self.facts(facts.IcePassed)[-1])
        rows = (self.ice_protecting(server) for server in (HQ, RND, ARCHIVES))
        return [ice for row in rows for ice in row if row.index(ice) == depth]

    @when(
        facts.IcePassed,
        about(REZZED),
        cost=Trash(THIS),
        only_if=Condition("there is ice to move to", lambda self: bool(self.level_ice())),
        order=Order.INTERACTIVE,
    )
    async def slip(self, event: facts.IcePassed) -> None:
        """When you pass rezzed ice: you may trash this to move to ice of a central server that has
        as many pieces inward of it. You approach that ice, and may jack out."""
        level = one_of(*self.level_ice()).called("ice", "in the same position")
        await self.do(MoveRunner(Target(1, level)))
        await self.may(JackOut())


class Wari(
    Program,
    title="Wari",
    faction=Faction.CRIMINAL,
    printings=("21024",),
    unique=True,
    influence=4,
    cost=1,
    memory=1,
):
    @when_a_run_succeeds_on(HQ)(
        first_each=Span.TURN, cost=Trash(THIS), only_if=there_is(UNREZZED & ICE)
    )
    async def sow(self, event: facts.RunSuccessful) -> None:
        """On each turn’s first successful run on HQ: you may trash this to guess barrier, code gate
        or sentry, and expose unrezzed ice. If you were right, that ice goes back to HQ."""
        kinds = {kind.word.capitalize(): kind for kind in (Sub.BARRIER, Sub.CODE_GATE, Sub.SENTRY)}
        kind = await self.choose_among("Name a subtype.", kinds)
        self.say(f"names {kind.word}")
        exposed = await self.do(Expose(Target(1, ICE)))
        await self.do(AddToHand(one_of(*exposed) & has(kind)))


class Zamba(
    Hardware,
    title="Zamba",
    faction=Faction.CRIMINAL,
    printings=("21003",),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=3,
    cost=4,
):
    extra_memory = memory(2)
    tip_off = when(facts.Exposed, phrase="For each Corp card that is exposed")(
        Gain(1), optional=True
    )
