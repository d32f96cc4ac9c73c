"""Ashes: Shaper."""

from rezzed.cards.vocabulary import (
    APPROACHED,
    BEFORE_A_SCORE,
    BEFORE_YOUR_TURN,
    CORP,
    ENCOUNTERED,
    EVENT,
    FACEUP,
    HARDWARE,
    HOSTED,
    ICE,
    ICE_SUBTYPES,
    ICEBREAKER,
    IN_GRIP,
    IN_HEAP,
    IN_HQ,
    INSTALLED,
    INSTALLED_THIS_TURN,
    PROGRAM,
    RESOURCE,
    REZZED,
    RND,
    RUNNER,
    RUNNER_CARD,
    THIS,
    TURN_IS_ENDING,
    UNIQUE,
    YOUR_TURN,
    AccessCard,
    Act,
    AdditionalCost,
    Boost,
    Break,
    ChangeStrength,
    Clicks,
    Condition,
    Counter,
    Credits,
    CreditSource,
    Draw,
    Either,
    Event,
    Faction,
    Gain,
    GiveSubtypes,
    Hardware,
    Host,
    Hosted,
    Install,
    Linger,
    Order,
    Place,
    PlayAbility,
    Program,
    Recurring,
    RemoveFromGame,
    Resource,
    Run,
    RunnerIdentity,
    SetAside,
    ShuffleIn,
    Span,
    Sub,
    SwapIce,
    Target,
    Together,
    Trash,
    about,
    caused_by_this,
    encountering,
    facts,
    hand_size,
    has,
    instead_of_breach,
    interface,
    link,
    memory,
    named,
    on_central,
    one_of,
    only,
    paid,
    priority,
    protecting,
    stealth,
    there_is,
    to_use,
    top_of_deck,
    when,
    when_installed,
    when_your_turn_begins,
    when_your_turn_ends,
    yours,
)


class Lat(
    RunnerIdentity,
    title="Lat: Ethical Freelancer",
    faction=Faction.SHAPER,
    printings=("26019",),
    subtypes=(Sub.NATURAL,),
    minimum_deck_size=45,
    influence_limit=15,
    link=1,
    memory_limit=4,
):
    def hands_are_level(self) -> bool:
        return len(self.cards(IN_GRIP)) == len(self.cards(IN_HQ))

    keep_pace = when_your_turn_ends(
        Draw(1),
        optional=True,
        only_if=Condition("the grip and HQ are the same size", hands_are_level),
        order=Order.INTERACTIVE,
        says="When your turn ends, after discarding: if the grip and HQ are the same size, you "
        "may draw 1 card.",
    )


class InTheGroove(
    Event,
    title="In the Groove",
    faction=Faction.SHAPER,
    printings=("26020",),
    subtypes=(Sub.PRIORITY,),
    influence=4,
    cost=0,
):
    def has_a_price(self, event: facts.Installed) -> bool:
        # A facedown card has no cost (CR 8.1.4a).
        return self.matches(event.was, FACEUP) and self.printed_cost(event.was) >= 1

    first_click = priority()
    reward = when(
        facts.Installed,
        yours,
        has_a_price,
        phrase="When you install a card whose printed cost is above 0",
        dormant=True,
    )(Either(Draw(1), Gain(1)))
    groove = PlayAbility(Linger(reward, Span.TURN))


class Khusyuk(
    Event,
    title="Khusyuk",
    faction=Faction.SHAPER,
    printings=("26021",),
    subtypes=(Sub.RUN,),
    influence=2,
    cost=3,
):
    async def sift(self, event: facts.WouldBreach) -> None:
        """If it succeeds, there is no breach. Name a cost above 0. For each installed card of
        yours with that printed cost (6 at most), a card off the top of R&D is laid out faceup.
        Access 1 of those. What is left is shuffled back in."""
        costs = [self.printed_cost(card) for card in self.cards(INSTALLED & RUNNER_CARD & FACEUP)]
        options = {
            f"{cost}[credit] ({costs.count(cost)} installed)": cost
            for cost in sorted(costs)
            if cost
        }
        unmatched = min(set(range(1, len(costs) + 2)) - set(costs))
        options[f"{unmatched}[credit] (none installed)"] = unmatched
        cost = await self.choose_among("Name an install cost.", options)
        self.say(f"names the cost {cost}[credit]")
        laid_out = await self.do(SetAside(top_of_deck(CORP, min(costs.count(cost), 6))), by=CORP)
        await self.do(AccessCard(Target(1, one_of(*laid_out))))
        await self.do(ShuffleIn(laid_out), by=CORP)

    raid = instead_of_breach(sift)
    run = PlayAbility(Run(only(RND), if_successful=raid))


class SpecWork(
    Event,
    title="Spec Work",
    faction=Faction.SHAPER,
    printings=("26022",),
    subtypes=(Sub.JOB,),
    influence=1,
    cost=1,
):
    sacrifice = AdditionalCost(Act.PLAY, Trash(Target(1, INSTALLED & PROGRAM)))
    payout = PlayAbility(Together(Gain(4), Draw(2)))


class Supercorridor(
    Hardware,
    title="Supercorridor",
    faction=Faction.SHAPER,
    printings=("26023",),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=2,
    cost=4,
):
    extra_memory = memory(2)
    larger_hand = hand_size(1)
    keep_pace = when_your_turn_ends(
        Gain(2),
        optional=True,
        only_if=Condition(
            "the credit pools are equal", lambda self: self.credits_of(RUNNER) == self.corp.credits
        ),
        order=Order.FIRST,
        says="When your turn ends: if the two credit pools are equal, you may take 2[credit].",
    )


class Gauss(
    Program,
    title="Gauss",
    faction=Faction.SHAPER,
    printings=("26024",),
    subtypes=(Sub.ICEBREAKER, Sub.FRACTER),
    influence=2,
    cost=2,
    memory=1,
    strength=1,
):
    head_start = when_installed(Boost(3, Span.TURN), order=Order.SILENT)
    break_barrier = interface(Credits(1), Break(1, Sub.BARRIER))
    boost = paid(Credits(2), Boost(2))


class Pelangi(
    Program,
    title="Pelangi",
    faction=Faction.SHAPER,
    printings=("26025",),
    subtypes=(Sub.VIRUS,),
    influence=3,
    cost=1,
    memory=1,
):
    infect = when_installed(Place(2, Counter.VIRUS), order=Order.SILENT)

    @paid(
        Hosted(Counter.VIRUS),
        once_per=Span.TURN,
        only_if=encountering(),  # CR 9.5.6c
    )
    async def tint(self) -> None:
        """Until the encounter ends, that ice also has an ice subtype that you name."""
        subtype = await self.choose_among(
            "Name a subtype.", {each.word: each for each in ICE_SUBTYPES}
        )
        await self.do(GiveSubtypes(ENCOUNTERED, (subtype,), Span.ENCOUNTER))


class Rezeki(
    Program,
    title="Rezeki",
    faction=Faction.SHAPER,
    printings=("26026",),
    influence=1,
    cost=2,
    memory=1,
):
    income = when_your_turn_begins(Gain(1), order=Order.SILENT)


class TheArtist(
    Resource,
    title="The Artist",
    faction=Faction.SHAPER,
    printings=("26027",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=5,
    cost=4,
):
    earn = paid(Clicks(1), Gain(2), once_per=Span.TURN)
    create = paid(
        Clicks(1),
        Install(Target(1, (PROGRAM | HARDWARE) & IN_GRIP), discount=1),
        once_per=Span.TURN,
    )


class HarmonyARTherapy(
    Event,
    title="Harmony AR Therapy",
    faction=Faction.SHAPER,
    printings=("26083",),
    influence=3,
    cost=2,
):
    recover = PlayAbility(
        ShuffleIn(Target(5, IN_HEAP, up_to=True, different_names=True)),
        says="Shuffle as many as 5 cards of the heap back into the stack, no two of one name.",
    )
    burn = PlayAbility(RemoveFromGame(THIS))


class Aniccam(
    Hardware,
    title="Aniccam",
    faction=Faction.SHAPER,
    printings=("26084",),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=3,
    cost=3,
):
    extra_memory = memory(1)
    replace = when(facts.Trashed, about(EVENT), phrase="When an event is trashed, wherever it was")(
        Draw(1), first_each=Span.TURN
    )


class Simulchip(
    Hardware,
    title="Simulchip",
    faction=Faction.SHAPER,
    printings=("26085",),
    subtypes=(Sub.CHIP,),
    influence=2,
    cost=1,
):
    def lost_no_program(self) -> bool:
        return not any(
            self.matches(each.was, INSTALLED & PROGRAM) for each in self.facts(facts.Trashed)
        )

    def is_a_last_chance(self) -> bool:
        """The heap is public, so it waits only when something there could matter."""
        if BEFORE_A_SCORE(self):
            return bool(self.cards(IN_HEAP & named("Clot")))
        if self.cards(APPROACHED & REZZED) and self.encountered is None:
            met = (each.card for each in self.facts(facts.EncounterBegins, Span.RUN))
            is_ahead = self.cards(APPROACHED)[0] not in met
            return is_ahead and bool(self.cards(IN_HEAP & has(Sub.TROJAN)))
        # Its extra cost comes back with the next turn.
        is_due = BEFORE_YOUR_TURN(self) or (TURN_IS_ENDING(self) and not self.lost_no_program())
        return is_due and bool(self.cards(PROGRAM & IN_HEAP))

    last_chance = Condition("a score, an encounter or a new turn is next", is_a_last_chance)
    sacrifice = AdditionalCost(
        Act.USE,
        Trash(Target(1, INSTALLED & PROGRAM)),
        while_=Condition("none was trashed this turn", lost_no_program),
        says="Using this also takes trashing an installed program, unless one was trashed earlier "
        "in the turn.",
    )

    # As a value it would seem useless with no program in the heap, but its cost can put one there.
    @paid(Trash(THIS), matters=last_chance)
    async def restore(self) -> None:
        """Install a program out of the heap, for 3[credit] less."""
        await self.do(Install(Target(1, PROGRAM & IN_HEAP), discount=3))


class Cordyceps(
    Program,
    title="Cordyceps",
    faction=Faction.SHAPER,
    printings=("26086",),
    subtypes=(Sub.VIRUS,),
    influence=4,
    cost=3,
    memory=1,
):
    def has_ice_to_swap(self) -> bool:
        return bool(self.cards(ICE & protecting(self.attacked_server))) and len(self.cards(ICE)) > 1

    infect = when_installed(Place(2, Counter.VIRUS), order=Order.SILENT)

    @when(
        facts.RunSuccessful,
        on_central,
        once_per=Span.TURN,
        cost=Hosted(Counter.VIRUS),
        only_if=Condition("there is ice to swap", has_ice_to_swap),
    )
    async def rearrange(self, event: facts.RunSuccessful) -> None:
        """Once per turn, when a run on a central server succeeds: for 1 virus counter from this,
        you may have an ice of that server trade places with any other."""
        here = await self.choose(Target(1, ICE & protecting(event.server)))
        others = (INSTALLED & ICE & ~one_of(*here)).called("ice", "to swap it with")
        await self.do(SwapIce([*here, *await self.choose(Target(1, others))]))


class Euler(
    Program,
    title="Euler",
    faction=Faction.SHAPER,
    printings=("26087",),
    subtypes=(Sub.ICEBREAKER, Sub.DECODER),
    influence=3,
    cost=2,
    memory=1,
    strength=2,
):
    break_for_free = interface(Credits(0), Break(1, Sub.CODE_GATE), only_if=INSTALLED_THIS_TURN)
    break_code_gate = interface(Credits(2), Break(2, Sub.CODE_GATE))
    boost = paid(Credits(1), Boost(1))


class Mantle(
    Program,
    title="Mantle",
    faction=Faction.SHAPER,
    printings=("26088",),
    subtypes=(Sub.STEALTH,),
    influence=2,
    cost=1,
    memory=1,
):
    credit = Recurring(1)
    spend = CreditSource(
        to_use(HARDWARE | PROGRAM),
        perishable=True,
        says="It can pay only for the abilities of programs and hardware.",
    )


class Penrose(
    Program,
    title="Penrose",
    faction=Faction.SHAPER,
    printings=("26089",),
    subtypes=(Sub.ICEBREAKER, Sub.DECODER, Sub.FRACTER),
    influence=2,
    cost=3,
    memory=1,
    strength=2,
):
    break_barrier = interface(Credits(1), Break(1, Sub.BARRIER), only_if=INSTALLED_THIS_TURN)
    break_code_gate = interface(Credits(1), Break(1, Sub.CODE_GATE))
    boost = paid(stealth(1), Boost(3))


class CybertrooperTalut(
    Resource,
    title="Cybertrooper Talut",
    faction=Faction.SHAPER,
    printings=("26091", "27003"),
    subtypes=(Sub.CONNECTION, Sub.VIRTUAL),
    unique=True,
    influence=2,
    cost=2,
):
    extra_link = link(1)

    @when(facts.Installed, yours, about(ICEBREAKER & ~has(Sub.AI)), order=Order.SILENT)
    async def cheer(self, event: facts.Installed) -> None:
        """When you install an icebreaker that isn’t an AI: it has 2 more strength this turn."""
        await self.do(ChangeStrength(event.card, 2, Span.TURN))


class PaulesCafe(
    Resource,
    title="Pauleʼs Café",
    faction=Faction.SHAPER,
    printings=("26092",),
    subtypes=(Sub.LOCATION, Sub.SEEDY),
    unique=True,
    influence=4,
    cost=1,
):
    def discount(self) -> int:
        is_first = not any(caused_by_this(self, each) for each in self.facts(facts.Installed))
        regulars = self.cards(INSTALLED & UNIQUE & has(Sub.CONNECTION) & RESOURCE)
        return len(regulars) if is_first and YOUR_TURN(self) else 0

    def is_a_last_chance(self) -> bool:
        return BEFORE_A_SCORE(self) or bool(TURN_IS_ENDING(self) and self.discount())

    last_chance = Condition("a score or the end of the discount is next", is_a_last_chance)
    stock = paid(
        Clicks(1),
        Host(Target(1, (PROGRAM | HARDWARE) & IN_GRIP)),
        says="[click]: Move a hardware or program from the grip onto this, where it is faceup "
        "but not installed.",
    )

    @paid(Credits(1), matters=last_chance & there_is(HOSTED))
    async def serve(self) -> None:
        """Install a card from this, at its cost. In your own turn, the first such card is
        1[credit] cheaper per unique connection in your rig."""
        await self.do(Install(Target(1, HOSTED), discount=self.discount()))
