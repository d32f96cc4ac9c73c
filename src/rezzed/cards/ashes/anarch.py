"""Ashes: Anarch."""

from rezzed.cards.vocabulary import (
    ACCESSED_THIS_TURN,
    ANY_NUMBER,
    BEFORE_YOUR_TURN,
    CORP,
    CORP_CARD,
    DURING_A_RUN,
    ENCOUNTERED,
    EVENT,
    HOST,
    HQ,
    ICE,
    IN_GRIP,
    INSTALLED,
    PROGRAM,
    RESOURCE,
    RND,
    RUNNER,
    THIS,
    YOUR_RIG,
    AccessMore,
    Act,
    AdditionalCost,
    Boost,
    Break,
    ChangeStrength,
    Clicks,
    Condition,
    Conditional,
    Counter,
    Credits,
    CreditSource,
    Draw,
    Either,
    Event,
    Face,
    Faction,
    Flip,
    Gain,
    Hardware,
    If,
    Install,
    InstallOnlyOn,
    Linger,
    Lose,
    Modifier,
    Order,
    Place,
    PlayAbility,
    Program,
    RemoveAmong,
    RemoveFromGame,
    Resource,
    Reveal,
    Run,
    RunnerIdentity,
    SetAside,
    ShuffleIn,
    Span,
    Stat,
    Sub,
    Tag,
    Target,
    Text,
    Together,
    Trash,
    Unless,
    X,
    about,
    facts,
    for_each,
    has,
    hosting,
    instead_of_breach,
    interface,
    memory,
    one_of,
    only,
    paid,
    protecting,
    to,
    to_use,
    top_of_deck,
    when,
    when_a_run_succeeds,
    when_you_breach,
    when_you_encounter_ice,
    when_your_turn_begins,
    when_your_turn_ends,
    yours,
)


class Chisel(
    Program,
    title="Chisel",
    faction=Faction.ANARCH,
    printings=("26003",),
    subtypes=(Sub.VIRUS, Sub.TROJAN),
    influence=4,
    cost=2,
    memory=1,
):
    def host_is_spent(self) -> bool:
        return self.host is not None and self.stat(Stat.STRENGTH, self.host) <= 0

    on_ice = InstallOnlyOn(ICE)
    weaken = Modifier(Stat.STRENGTH, for_each(Counter.VIRUS, -1), of=HOST)
    chip = when(facts.EncounterBegins, about(HOST), phrase="When you encounter the host")(
        If(
            Condition("it has no strength left", host_is_spent),
            Trash(HOST),
            otherwise=Place(1, Counter.VIRUS),
        ),
        order=Order.INTERACTIVE,
    )


class Hoshiko(
    RunnerIdentity,
    title="Hoshiko Shiro: Untold Protagonist",
    faction=Faction.ANARCH,
    printings=("26066",),
    subtypes=(Sub.NATURAL,),
    minimum_deck_size=45,
    influence_limit=15,
    link=0,
    memory_limit=4,
):
    def matters_if_it_pays(self, event: facts.TurnEnds) -> Order:
        return Order.NORMAL if ACCESSED_THIS_TURN(self) else Order.SILENT

    transform = when_your_turn_ends(
        If(ACCESSED_THIS_TURN, Together(Gain(2), Flip())), order=matters_if_it_pays
    )

    class MahouShoujo(Face, title="Hoshiko Shiro: Mahou Shoujo", subtypes=(Sub.DIGITAL,), link=1):
        upkeep = when_your_turn_begins(Together(Draw(1), Lose(1)), order=Order.INTERACTIVE)
        revert = when_your_turn_ends(
            If(
                ACCESSED_THIS_TURN.negated("no card was accessed this turn"),
                Flip(),
            ),
            order=Order.SILENT,
        )


class Isolation(
    Event,
    title="Isolation",
    faction=Faction.ANARCH,
    printings=("26001",),
    influence=1,
    cost=2,
):
    cut_ties = AdditionalCost(Act.PLAY, Trash(Target(1, INSTALLED & RESOURCE)))
    gain = PlayAbility(Gain(7))


class Demolisher(
    Hardware,
    title="Demolisher",
    faction=Faction.ANARCH,
    printings=("26002",),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=2,
    cost=4,
):
    extra_memory = memory(1)
    discount = Modifier(
        Stat.TRASH_COST, -1, of=CORP_CARD, says="All trash costs are 1[credit] less."
    )
    salvage = when(
        facts.Trashed,
        yours,
        about(CORP_CARD),
        phrase="When you trash a card of the Corp’s",
    )(Gain(1), first_each=Span.TURN, order=Order.SILENT)


class Stargate(
    Program,
    title="Stargate",
    faction=Faction.ANARCH,
    printings=("26004",),
    influence=3,
    cost=4,
    memory=2,
):
    async def sift(self, event: facts.WouldBreach) -> None:
        """If it succeeds, there is no breach: show R&D’s top 3 cards, and trash one of them."""
        shown = await self.do(Reveal(top_of_deck(CORP, 3)))
        await self.do(Trash(Target(1, one_of(*shown).called("card", "of those shown"))))

    pick_off = instead_of_breach(sift)
    run = paid(Clicks(1), Run(only(RND), if_successful=pick_off), once_per=Span.TURN)


_THREE_VIRTUAL = Condition(
    "at least 3 virtual resources are installed",
    lambda self: len(self.cards(INSTALLED & has(Sub.VIRTUAL) & RESOURCE)) >= 3,
)


class Utae(
    Program,
    title="Utae",
    faction=Faction.ANARCH,
    printings=("26005",),
    subtypes=(Sub.ICEBREAKER, Sub.DECODER),
    influence=2,
    cost=2,
    memory=1,
    strength=1,
):
    break_many = interface(Credits(X), Break(X, Sub.CODE_GATE), once_per=Span.RUN)
    break_one = interface(Credits(1), Break(1, Sub.CODE_GATE), only_if=_THREE_VIRTUAL)
    boost = paid(Credits(1), Boost(1))


class ClimacticShowdown(
    Resource,
    title="Climactic Showdown",
    faction=Faction.ANARCH,
    printings=("26006",),
    unique=True,
    influence=5,
    cost=2,
):
    dig = when_you_breach(HQ, RND)(
        AccessMore(2), first_each=Span.TURN, dormant=True, order=Order.SILENT
    )

    @when_your_turn_begins(order=Order.INTERACTIVE)
    async def challenge(self, event: facts.TurnBegins) -> None:
        """When your turn begins: this leaves the game, and you pick a server that has ice. Unless
        the Corp chooses to trash 1 of that ice, the turn’s first breach of HQ or R&D has 2 extra
        accesses."""
        await self.do(RemoveFromGame(THIS))
        if protected := [each for each in self.servers if self.cards(ICE & protecting(each))]:
            server = await self.choose_server(protected)
            self.say(f"chooses {server.name}")
            ice = (ICE & protecting(server)).called("ice", f"on {server.name}")
            prompt = (
                f"Trash 1 piece of ice on {server.name}? If you don’t, this turn’s first breach of "
                "HQ or R&D has 2 extra accesses."
            )
            if await self.may_pay(Trash(Target(1, ice)), prompt, CORP):
                return
        await self.do(Linger(self.dig, Span.TURN))


_RESTLESS = hosting(3, Counter.CREDIT)


def _save_up() -> Conditional:
    trigger = when_your_turn_begins.or_when(
        when(facts.Stolen), "When your turn begins, and with each steal"
    )
    return trigger(Place(1, Counter.CREDIT), order=Order.FIRST)


def _matters_if_restless(self: Text, event: facts.TurnEnds) -> Order:
    return Order.INTERACTIVE if _RESTLESS(self) else Order.LAST


_when_restless = when_your_turn_ends.only(
    phrase="When your turn ends with at least 3[credit] on this, after discarding"
)(only_if=_RESTLESS, order=_matters_if_restless)


class FencerFueno(
    Resource,
    title="Fencer Fueno",
    faction=Faction.ANARCH,
    printings=("26007",),
    subtypes=(Sub.COMPANION, Sub.VIRTUAL),
    unique=True,
    influence=1,
    cost=0,
):
    save = _save_up()
    spend = CreditSource(dormant=True)
    unlock = when_a_run_succeeds(Linger(spend, Span.RUN), order=Order.FIRST)
    demand = _when_restless(Unless(Trash(THIS), Credits(1)))


class TheNihilist(
    Resource,
    title="The Nihilist",
    faction=Faction.ANARCH,
    printings=("26008",),
    subtypes=(Sub.CONNECTION, Sub.SEEDY),
    unique=True,
    influence=5,
    cost=4,
):
    def waits_for_counters(self, event: facts.TurnBegins) -> Order:
        """With too few of its own, it may want those that viruses get as the turn begins."""
        return Order.INTERACTIVE if self.counters(Counter.VIRUS) >= 2 else Order.LAST

    brood = when(
        facts.Installed,
        yours,
        about(has(Sub.VIRUS) & PROGRAM),
        phrase="When you install a virus program",
    )(Place(2, Counter.VIRUS), first_each=Span.TURN, order=Order.SILENT)
    erode = when_your_turn_begins(
        Unless(Draw(2), Trash(top_of_deck(CORP, 1)), payer=CORP),
        cost=RemoveAmong(2, Counter.VIRUS, YOUR_RIG),
        order=waits_for_counters,
    )


class TricksterTaka(
    Resource,
    title="Trickster Taka",
    faction=Faction.ANARCH,
    printings=("26009",),
    subtypes=(Sub.COMPANION, Sub.STEALTH, Sub.VIRTUAL),
    unique=True,
    influence=3,
    cost=1,
):
    save = _save_up()
    spend = CreditSource(
        to_use(PROGRAM),
        while_=DURING_A_RUN,
        says="In a run, its credits can pay for the abilities of programs.",
    )
    demand = _when_restless(Either(Tag(1), Trash(THIS), must=True))


class Moshing(
    Event,
    title="Moshing",
    faction=Faction.ANARCH,
    printings=("26067",),
    influence=3,
    cost=0,
):
    thrash = AdditionalCost(Act.PLAY, Trash(Target(3, IN_GRIP)))
    recover = PlayAbility(Together(Gain(3), Draw(3)))


class DevilCharm(
    Hardware,
    title="Devil Charm",
    faction=Faction.ANARCH,
    printings=("26068",),
    subtypes=(Sub.CHIP,),
    unique=True,
    influence=2,
    cost=1,
):
    curse = when_you_encounter_ice(
        ChangeStrength(ENCOUNTERED, -6, Span.RUN),
        cost=RemoveFromGame(THIS),
        order=Order.INTERACTIVE,
        says="When you encounter ice: you may give it −6 strength until the run ends, by removing "
        "this from the game.",
    )


class Gachapon(
    Hardware,
    title="Gachapon",
    faction=Faction.ANARCH,
    printings=("26069",),
    subtypes=(Sub.CHIP,),
    influence=2,
    cost=0,
):
    @paid(Trash(THIS), matters=BEFORE_YOUR_TURN)
    async def dispense(self) -> None:
        """Turn up the stack’s top 6 cards. You may install one that is a virtual resource or a
        program, for 2[credit] less. Pick 3 others to shuffle back in. Any that are left leave the
        game."""
        aside = one_of(*await self.do(SetAside(top_of_deck(RUNNER, 6))))
        prizes = aside & (PROGRAM | (has(Sub.VIRTUAL) & RESOURCE))
        prizes = prizes.called("program or virtual resource", "of those set aside")
        await self.do(Install(Target(1, prizes, up_to=True), discount=2))
        await self.do(ShuffleIn(Target(3, aside.called("card", "of those set aside"))))
        await self.do(RemoveFromGame(aside))


class Keiko(
    Hardware,
    title="Keiko",
    faction=Faction.ANARCH,
    printings=("26070",),
    subtypes=(Sub.CONSOLE, Sub.COMPANION),
    unique=True,
    influence=3,
    cost=3,
):
    def from_a_companion(self, event: facts.CreditsSpent) -> bool:
        return any(self.matches(card, INSTALLED & has(Sub.COMPANION)) for card in event.from_cards)

    extra_memory = memory(2)
    bond = when(facts.Installed, yours, about(has(Sub.COMPANION))).or_when(
        when(facts.CreditsSpent, yours, from_a_companion),
        "When you install a companion, or pay with an installed one’s credits",
    )(Gain(1), first_each=Span.TURN, order=Order.SILENT)


class Odore(
    Program,
    title="Odore",
    faction=Faction.ANARCH,
    printings=("26071",),
    subtypes=(Sub.ICEBREAKER, Sub.KILLER),
    influence=2,
    cost=4,
    memory=1,
    strength=0,
):
    break_many = interface(Credits(2), Break(ANY_NUMBER, Sub.SENTRY))
    break_one = interface(Credits(0), Break(1, Sub.SENTRY), only_if=_THREE_VIRTUAL)
    boost = paid(Credits(3), Boost(3))


class MysticMaemi(
    Resource,
    title="Mystic Maemi",
    faction=Faction.ANARCH,
    printings=("26072", "27001"),
    subtypes=(Sub.COMPANION, Sub.VIRTUAL),
    unique=True,
    influence=2,
    cost=1,
):
    save = _save_up()
    spend = CreditSource(to(Act.PLAY, EVENT), says="Its credits can pay for playing events.")
    demand = _when_restless(
        Either(Trash(Target(1, IN_GRIP, at_random=True)), Trash(THIS), must=True)
    )


class PaladinPoemu(
    Resource,
    title="Paladin Poemu",
    faction=Faction.ANARCH,
    printings=("26073",),
    subtypes=(Sub.COMPANION, Sub.VIRTUAL),
    unique=True,
    influence=3,
    cost=1,
):
    save = _save_up()
    spend = CreditSource(
        to(Act.INSTALL, ~has(Sub.CONNECTION)),
        says="Its credits can pay for installing anything but a connection.",
    )
    demand = _when_restless(Trash(Target(1, YOUR_RIG)))
