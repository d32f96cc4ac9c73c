"""Flashpoint: Anarch."""

from rezzed.cards.vocabulary import (
    AGENDA,
    ARCHIVES,
    ASSET,
    CHOSEN,
    CORP,
    ENCOUNTERED,
    HQ,
    ICE,
    IN_ARCHIVES,
    IN_GRIP,
    OPERATION,
    PROGRAM,
    RND,
    RUNNER,
    SUCCESSFUL_RUN_THIS_TURN,
    UNIQUE,
    UNREZZED,
    UPGRADE,
    Args,
    Boost,
    Break,
    Card,
    ChangeAttackedServer,
    ChangeStrength,
    Clicks,
    Counter,
    Credits,
    Draw,
    Either,
    Event,
    Faction,
    Hardware,
    Install,
    Linger,
    Look,
    Lose,
    LoseAbilities,
    Modifier,
    Order,
    Place,
    PlayAbility,
    Program,
    Reveal,
    Run,
    RunnerIdentity,
    Span,
    Stat,
    StrengthLoweredTo,
    Sub,
    Target,
    Text,
    Trash,
    Unless,
    Varying,
    X,
    about,
    by,
    current,
    facts,
    has,
    install_from_heap,
    interface,
    memory,
    on_server,
    one_of,
    only,
    openly,
    paid,
    play_only_if,
    stronger_per,
    top_of_deck,
    was_successful,
    when,
    when_this_fully_breaks,
    when_you_encounter_ice,
)


class SystemOutage(
    Event,
    title="System Outage",
    faction=Faction.ANARCH,
    printings=("11001",),
    subtypes=(Sub.CURRENT,),
    influence=2,
    cost=1,
):
    def is_not_the_first(self, event: facts.Drew) -> bool:
        return any(each.is_by(CORP) for each in self.before(event, facts.Drew))

    stays = current(RUNNER)
    drain = when(
        facts.Drew, by(CORP), is_not_the_first, phrase="On each Corp draw but the first of a turn"
    )(Lose(1, CORP))


class Null(
    RunnerIdentity,
    title="Null: Whistleblower",
    faction=Faction.ANARCH,
    printings=("11002",),
    subtypes=(Sub.NATURAL,),
    minimum_deck_size=45,
    influence_limit=15,
    link=0,
    memory_limit=4,
):
    weaken = when_you_encounter_ice(
        ChangeStrength(ENCOUNTERED, -2, Span.RUN),
        cost=Trash(Target(1, IN_GRIP)),
        once_per=Span.TURN,
        order=Order.INTERACTIVE,
        says="Once per turn, as you encounter ice: you may give it −2 strength for this run, by "
        "trashing a card from the grip.",
    )


class CreditCrash(
    Event,
    title="Credit Crash",
    faction=Faction.ANARCH,
    printings=("11021",),
    subtypes=(Sub.RUN,),
    influence=1,
    cost=1,
):
    @when(
        facts.Accessed, about(~AGENDA), first_each=Span.RUN, dormant=True, order=Order.INTERACTIVE
    )
    async def crash(self, event: facts.Accessed) -> None:
        """The first non-agenda that you access is shown and trashed, unless the Corp pays its rez
        or play cost."""
        if self.matches(event.card, ~IN_ARCHIVES):
            await self.do(Reveal(event.card))
            kind = Stat.PLAY_COST if self.matches(event.card, OPERATION) else Stat.REZ_COST
            cost = Credits(self.stat(kind, event.card))
            await self.do(Unless(Trash(event.card), cost, payer=CORP))

    run = PlayAbility(Run(during=[crash]))


class Nfr(
    Program,
    title="Nfr",
    faction=Faction.ANARCH,
    printings=("11023",),
    subtypes=(Sub.ICEBREAKER, Sub.FRACTER),
    influence=3,
    cost=3,
    memory=1,
    strength=1,
):
    power_up = when_this_fully_breaks(Place(1, Counter.POWER), order=Order.FIRST)
    stronger = stronger_per(Counter.POWER)
    break_barrier = interface(Credits(1), Break(1, Sub.BARRIER))


class Paperclip(
    Program,
    title="Paperclip",
    faction=Faction.ANARCH,
    printings=("11024",),
    subtypes=(Sub.ICEBREAKER, Sub.FRACTER),
    influence=3,
    cost=4,
    memory=1,
    strength=1,
):
    come_back = install_from_heap(Sub.BARRIER)
    boost_and_break = paid(Credits(X), Boost(X), Break(X, Sub.BARRIER, if_strong_enough=True))


class BlackOrchestra(
    Program,
    title="Black Orchestra",
    faction=Faction.ANARCH,
    printings=("11042",),
    subtypes=(Sub.ICEBREAKER, Sub.DECODER),
    influence=2,
    cost=3,
    memory=1,
    strength=2,
):
    come_back = install_from_heap(Sub.CODE_GATE)
    boost_and_break = paid(Credits(3), Boost(2), Break(2, Sub.CODE_GATE, if_strong_enough=True))


class Obelus(
    Hardware,
    title="Obelus",
    faction=Faction.ANARCH,
    printings=("11041",),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=3,
    cost=4,
):
    def tags(self) -> int:
        return self.stat(Stat.TAGS, RUNNER)

    extra_memory = memory(1)
    bigger_hand = Modifier(
        Stat.HAND_SIZE, Varying(tags, X.words), says="Each tag adds 1 to your maximum hand size."
    )

    @when(facts.RunEnds, on_server(HQ, RND), was_successful, first_each=Span.TURN)
    async def digest(self, event: facts.RunEnds) -> None:
        """After each turn’s first successful run on HQ or R&D: draw 1 card per access made."""
        await self.do(Draw(event.accesses))


class RumorMill(
    Event,
    title="Rumor Mill",
    faction=Faction.ANARCH,
    printings=("11022",),
    subtypes=(Sub.CURRENT,),
    influence=2,
    cost=1,
):
    stays = current(RUNNER)
    blank = LoseAbilities(
        UNIQUE & (ASSET | UPGRADE) & ~has(Sub.REGION),
        printed_only=True,
        says="Nothing printed on a unique asset or upgrade works, unless it is a region.",
    )


class EnPassant(
    Event,
    title="En Passant",
    faction=Faction.ANARCH,
    printings=("11061", "31003"),
    subtypes=(Sub.SABOTAGE,),
    influence=2,
    cost=0,
):
    def was_passed_in_the_last_run(self: Text, card: Card) -> bool:
        last = [each.run for each in self.facts(facts.RunBegins)][-1:]
        return any(
            each.card == card.ref and each.run in last for each in self.facts(facts.IcePassed)
        )

    after_a_success = play_only_if(SUCCESSFUL_RUN_THIS_TURN)
    capture = PlayAbility(
        Trash(
            Target(
                1,
                UNREZZED
                & ICE
                & openly(was_passed_in_the_last_run, suffix="that your latest run passed"),
            )
        )
    )


class FranticCoding(
    Event,
    title="Frantic Coding",
    faction=Faction.ANARCH,
    printings=("11062",),
    influence=3,
    cost=3,
):
    @PlayAbility
    async def hack(self) -> None:
        """See the stack’s top 10 cards. You may install one program among them, for 5[credit]
        less. The others are trashed."""
        seen = await self.do(Look(top_of_deck(RUNNER, 10)))
        programs = (one_of(*seen) & PROGRAM).called("program", "of those seen")
        await self.do(Install(Target(1, programs, up_to=True), discount=5))
        await self.do(Trash(seen))


class MkUltra(
    Program,
    title="MKUltra",
    faction=Faction.ANARCH,
    printings=("11081",),
    subtypes=(Sub.ICEBREAKER, Sub.KILLER),
    influence=2,
    cost=2,
    memory=1,
    strength=1,
):
    come_back = install_from_heap(Sub.SENTRY)
    boost_and_break = paid(Credits(3), Boost(2), Break(2, Sub.SENTRY, if_strong_enough=True))


class OmarKeung(
    RunnerIdentity,
    title="Omar Keung: Conspiracy Theorist",
    faction=Faction.ANARCH,
    printings=("11043",),
    subtypes=(Sub.NATURAL,),
    minimum_deck_size=45,
    influence_limit=12,
    link=0,
    memory_limit=4,
):
    switch = when(facts.WouldSucceed, dormant=True)(
        Either(ChangeAttackedServer(HQ), ChangeAttackedServer(RND)),
        says="If it is about to succeed, it becomes a run on your pick of HQ or R&D, past any ice.",
    )
    run = paid(Clicks(1), Run(only(ARCHIVES), during=[switch]), once_per=Span.TURN)


class Sunya(
    Program,
    title="Sūnya",
    faction=Faction.ANARCH,
    printings=("11102",),
    subtypes=(Sub.ICEBREAKER, Sub.KILLER),
    influence=3,
    cost=3,
    memory=1,
    strength=1,
):
    power_up = when_this_fully_breaks(Place(1, Counter.POWER), order=Order.FIRST)
    stronger = stronger_per(Counter.POWER)
    break_sentry = interface(Credits(2), Break(1, Sub.SENTRY))


class Sifr(
    Hardware,
    title="Şifr",
    faction=Faction.ANARCH,
    printings=("11101",),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=1,
    cost=5,
):
    extra_memory = memory(2)
    smaller_hand = Modifier(Stat.HAND_SIZE, -1, dormant=True)
    weaken = StrengthLoweredTo(0, CHOSEN, dormant=True, says="That ice’s strength is 0.")

    @when_you_encounter_ice(optional=True, once_per=Span.TURN, order=Order.INTERACTIVE)
    async def erase(self, event: facts.EncounterBegins) -> None:
        """Once per turn, as you encounter ice: you may drop its strength to 0 for this encounter.
        Your maximum hand size is then 1 less, up to the start of your next turn."""
        await self.do(Linger(self.smaller_hand, Span.GAME, before_your_turn=True))
        await self.do(Linger(self.weaken, Span.ENCOUNTER, Args(card=event.card)))
        self.say("uses ", self.ref, " on ", event.card)
