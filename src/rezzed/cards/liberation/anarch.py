"""Liberation: Anarch."""

from rezzed.cards.vocabulary import (
    A_REMOTE,
    ACCESSED,
    ALL_CENTRALS_THIS_TURN,
    ARCHIVES,
    CHOSEN,
    CORP,
    CORP_CARD,
    DURING_A_RUN,
    ENCOUNTERED,
    HOST,
    HOSTED,
    HQ,
    ICE,
    IN_A_ROOT,
    IN_ARCHIVES,
    IN_GRIP,
    IN_HEAP,
    IN_HQ,
    IN_STACK,
    PROGRAM,
    PROTECTING_THIS_SERVER,
    RESOURCE,
    RND,
    RUNNER,
    TAGGED,
    THIS,
    UNTAGGED,
    YOUR_ACTION_PHASE,
    YOUR_RIG,
    AccessMore,
    Act,
    AdditionalCost,
    Args,
    Boost,
    BreachServer,
    Break,
    CardType,
    ChangeStrength,
    Clicks,
    Condition,
    Counter,
    Credits,
    Draw,
    Either,
    Event,
    Faction,
    Forbid,
    Gain,
    GainClicks,
    Hardware,
    Host,
    Hosted,
    If,
    Ignoring,
    Install,
    Instead,
    Linger,
    Modifier,
    Order,
    Place,
    PlayAbility,
    Program,
    RemoveTags,
    Resource,
    Run,
    RunnerIdentity,
    SetAside,
    ShuffleIn,
    Span,
    Stat,
    Sub,
    Tag,
    Target,
    Together,
    Trash,
    Where,
    about,
    by,
    caused_by_this,
    encountering,
    extra_accesses,
    facts,
    from_the_grip_or_stack,
    has,
    has_happened,
    if_successful,
    in_that_run,
    instead_of_breach,
    interface,
    later_this_run,
    memory,
    one_of,
    only,
    paid,
    play_only_if,
    reduced,
    run_on,
    this,
    threat,
    top_of_deck,
    trojan,
    when,
    when_purged,
    when_that_run_ends,
    when_you_breach,
    when_your_turn_begins,
    when_your_turn_ends,
    while_accessing_it,
    with_the_basic_action,
    yours,
)


class StrikeFund(
    Event,
    title="Strike Fund",
    faction=Faction.ANARCH,
    printings=("34001",),
    influence=1,
    cost=1,
):
    gain = PlayAbility(Gain(4))
    strike_pay = when(
        facts.Trashed,
        this,
        from_the_grip_or_stack,
        phrase="When this is trashed out of the grip or the stack",
    )(Gain(2), optional=True, where=Where.DISCARD, order=Order.FIRST)


class ThePrice(
    Event,
    title="The Price",
    faction=Faction.ANARCH,
    printings=("34002",),
    influence=2,
    cost=1,
):
    @PlayAbility
    async def dig(self) -> None:
        """Trash the stack’s top 4 cards. You may then install one of them, for 3[credit] less."""
        trashed = await self.do(Trash(top_of_deck(RUNNER, 4)))
        among = (one_of(*trashed) & IN_HEAP).called("card", "that you just trashed")
        await self.do(Install(Target(1, among, up_to=True), discount=3))


class SolidarityBadge(
    Hardware,
    title="Solidarity Badge",
    faction=Faction.ANARCH,
    printings=("34003",),
    subtypes=(Sub.CHIP,),
    unique=True,
    influence=1,
    cost=1,
):
    earn = when(
        facts.Trashed, yours, about(CORP_CARD), phrase="When you trash a card of the Corp’s"
    )(Place(1, Counter.POWER), first_each=Span.TURN, order=Order.SILENT)
    redeem = when_your_turn_begins(Either(Draw(1), RemoveTags(1)), cost=Hosted(Counter.POWER))


class AudreyV2(
    Program,
    title="Audrey v2",
    faction=Faction.ANARCH,
    printings=("34004",),
    subtypes=(Sub.ICEBREAKER, Sub.AI, Sub.VIRUS),
    influence=3,
    cost=3,
    memory=2,
    strength=0,
):
    feed = when(
        facts.Trashed, yours, while_accessing_it, phrase="When you trash the accessed card"
    )(Place(1, Counter.VIRUS), order=Order.SILENT)
    break_any = interface(Hosted(Counter.VIRUS), Break(2))
    boost = paid(Trash(Target(1, IN_GRIP)), Boost(3))


class Banner(
    Program,
    title="Banner",
    faction=Faction.ANARCH,
    printings=("34005",),
    subtypes=(Sub.ICEBREAKER, Sub.FRACTER, Sub.WEAPON),
    influence=3,
    cost=4,
    memory=1,
    strength=5,
):
    no_ending = Forbid(
        Act.END_RUN, of=CHOSEN, dormant=True, says="That ice’s subroutines can’t end the run."
    )

    @paid(Credits(2), interface=True, only_if=encountering(Sub.BARRIER))
    async def push_through(self) -> None:
        """Until this encounter is over, that ice’s subroutines fail to end the run. They still do
        all else."""
        await self.do(Linger(self.no_ending, Span.ENCOUNTER, Args(card=self.encountered)))


class Monkeywrench(
    Program,
    title="Monkeywrench",
    faction=Faction.ANARCH,
    printings=("34006",),
    subtypes=(Sub.TROJAN,),
    influence=2,
    cost=2,
    memory=1,
):
    on_ice = trojan()
    weaken_host = Modifier(Stat.STRENGTH, -2, of=HOST)
    weaken_others = Modifier(Stat.STRENGTH, -1, of=ICE & ~HOST & PROTECTING_THIS_SERVER)


class EruAyasePessoa(
    Resource,
    title="Eru Ayase-Pessoa",
    faction=Faction.ANARCH,
    printings=("34007",),
    subtypes=(Sub.CONNECTION, Sub.CLONE),
    unique=True,
    influence=3,
    cost=2,
):
    detour = instead_of_breach(
        BreachServer(RND), says="If it succeeds, you breach R&D and not Archives."
    )
    run = paid((Clicks(1), Tag(1)), Run(only(ARCHIVES), if_successful=detour), once_per=Span.TURN)
    dig = when_you_breach(RND)(
        AccessMore(1), provided=run_on(ARCHIVES), while_=threat(3), order=Order.SILENT
    )


class HannahWheelsPilintra(
    Resource,
    title='Hannah "Wheels" Pilintra',
    faction=Faction.ANARCH,
    printings=("34008",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=2,
    cost=2,
):
    def was_unsuccessful(self, event: facts.RunEnds) -> bool:
        """A run can be neither successful nor unsuccessful (CR 6.8.4)."""
        return bool(in_that_run(self, event, facts.RunUnsuccessful))

    caught = when_that_run_ends.only(was_unsuccessful)(
        Tag(1), says="If it is unsuccessful, you take 1 tag as it ends."
    )
    run = paid(Clicks(1), GainClicks(1), Run(A_REMOTE, during=[caught]), once_per=Span.TURN)
    getaway = paid((Clicks(1), Trash(THIS)), GainClicks(2), RemoveTags(1))


class LagoParanoaShelter(
    Resource,
    title="Lago Paranoá Shelter",
    faction=Faction.ANARCH,
    printings=("34009",),
    subtypes=(Sub.CONNECTION, Sub.LOCATION),
    unique=True,
    influence=2,
    cost=2,
):
    shelter = when(
        facts.Installed, by(CORP), about(IN_A_ROOT), phrase="When the Corp installs in any root"
    )(Draw(1), cost=Trash(top_of_deck(RUNNER, 1)), first_each=Span.TURN)


class SebastiaoSouzaPessoa(
    RunnerIdentity,
    title="Sebastião Souza Pessoa: Activist Organizer",
    faction=Faction.ANARCH,
    printings=("34066",),
    subtypes=(Sub.G_MOD,),
    minimum_deck_size=45,
    influence_limit=15,
    link=0,
    memory_limit=4,
):
    def from_none(self, event: facts.TagsTaken) -> bool:
        return event.had == 0

    organize = when(facts.TagsTaken, from_none, phrase="When you go from no tags to some")(
        Install(Target(1, has(Sub.CONNECTION) & RESOURCE & IN_GRIP, up_to=True), discount=2),
        order=Order.INTERACTIVE,
    )
    protect = AdditionalCost(
        Act.TRASH,
        Trash(Target(1, IN_HQ)),
        with_the_basic_action,
        of=has(Sub.CONNECTION) & RESOURCE,
        by=CORP,
        says="The Corp’s basic action to trash a connection resource also costs them a card of "
        "their choice, trashed from HQ.",
    )


class EyeForAnEye(
    Event,
    title="Eye for an Eye",
    faction=Faction.ANARCH,
    printings=("34067",),
    subtypes=(Sub.RUN,),
    influence=4,
    cost=1,
):
    requirement = play_only_if(UNTAGGED)
    extra_access = extra_accesses(1, order=Order.SILENT)
    reward = if_successful(
        Together(Tag(1), later_this_run(extra_access)),
        says="If it succeeds, take 1 tag, and access 1 extra card in its breach.",
        order=Order.INTERACTIVE,
    )
    run = PlayAbility(Run(only(HQ), if_successful=reward))
    avenge = paid(Trash(Target(1, IN_GRIP)), Trash(ACCESSED), access=True)


class PrivilegedAccess(
    Event,
    title="Privileged Access",
    faction=Faction.ANARCH,
    printings=("34068",),
    subtypes=(Sub.RUN,),
    influence=2,
    cost=0,
):
    def waits_for_a_resource(self, event: facts.TagsTaken) -> Order:
        return Order.INTERACTIVE if self.cards(RESOURCE & IN_HEAP) else Order.LAST

    def waits_for_a_program(self, event: facts.TagsTaken) -> Order:
        return Order.INTERACTIVE if self.cards(PROGRAM & IN_HEAP) else Order.LAST

    when_this_tags_you = when(facts.TagsTaken, caused_by_this, phrase="When this gives you a tag")

    requirement = play_only_if(UNTAGGED)
    get_noticed = instead_of_breach(Tag(1))
    run = PlayAbility(Run(only(ARCHIVES), if_successful=get_noticed))
    recover_resource = when_this_tags_you(
        Install(Target(1, RESOURCE & IN_HEAP, up_to=True), discount=2), order=waits_for_a_resource
    )
    recover_program = when_this_tags_you(
        Install(Target(1, PROGRAM & IN_HEAP, up_to=True)),
        while_=threat(3),
        order=waits_for_a_program,
    )


class Amanuensis(
    Hardware,
    title="Amanuensis",
    faction=Faction.ANARCH,
    printings=("34069",),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=3,
    cost=2,
):
    extra_memory = memory(1)
    take_notes = when_your_turn_ends(If(TAGGED, Place(1, Counter.POWER)))
    read_back = when(facts.TagsRemoved, yours, phrase="When you remove any tags")(
        Draw(2), cost=Hosted(Counter.POWER)
    )


class TheWizardsChest(
    Hardware,
    title="The Wizard’s Chest",
    faction=Faction.ANARCH,
    printings=("34070",),
    unique=True,
    influence=2,
    cost=0,
):
    # The third run often takes the last click, and the turn would then end by itself.
    between_actions = YOUR_ACTION_PHASE & DURING_A_RUN.negated("no run is under way")

    @paid(Trash(THIS), only_if=ALL_CENTRALS_THIS_TURN, matters=between_actions)
    async def rummage(self) -> None:
        """Name hardware, program or resource. Turn up the stack’s cards as far as the second of
        that type. You may install one of the two for free. Shuffle the others back in."""
        kind = await self.name_type((CardType.HARDWARE, CardType.PROGRAM, CardType.RESOURCE))
        stack = self.cards(IN_STACK)
        depths = [n for n, card in enumerate(stack, 1) if self.printed_on(card).type is kind]
        aside = await self.do(SetAside(stack[: depths[1]] if len(depths) > 1 else stack))
        found = [card for card in aside if self.printed_on(card).type is kind]
        among = one_of(*found).called("card", "of those found")
        await self.do(Install(Target(1, among, up_to=True), ignoring=Ignoring.ALL_COSTS))
        await self.do(ShuffleIn(aside))


class BoiTata(
    Program,
    title="Boi-tatá",
    faction=Faction.ANARCH,
    printings=("34071",),
    subtypes=(Sub.ICEBREAKER, Sub.KILLER),
    influence=2,
    cost=3,
    memory=1,
    strength=1,
):
    stoked = has_happened(
        "you trashed an installed card of yours this turn", facts.Trashed, yours, about(YOUR_RIG)
    )

    break_sentry = interface(Credits(reduced(2, by=1, if_=stoked)), Break(2, Sub.SENTRY))
    boost = paid(Credits(reduced(3, by=1, if_=stoked)), Boost(3))


class Heliamphora(
    Program,
    title="Heliamphora",
    faction=Faction.ANARCH,
    printings=("34072",),
    subtypes=(Sub.VIRUS,),
    influence=2,
    cost=1,
    memory=1,
):
    def has_yet_to_feed(self) -> bool:
        offered = self.facts(facts.WouldAccess, Span.BREACH)
        return not any(self.matches(self.latest(each.was.ref), HOSTED) for each in offered)

    # It asks for itself, so that the question can name the card.
    @when(
        facts.WouldAccess,
        about(IN_ARCHIVES),
        provided=Condition("this has taken no card in this breach", has_yet_to_feed),
    )
    async def swallow(self, event: facts.WouldAccess) -> None:
        """Interrupt, once per breach → As you are about to access a card in Archives: you may put
        it on this card, faceup and not installed, and not access it."""
        name = self.printed_on(event.was).title if event.was.faceup else "the facedown card"
        prompt = f"Host {name} on this program, in place of accessing it?"
        await self.may(Instead(Host(event.was.ref)), prompt)

    wilt = when_purged(Trash(Target(2, IN_HQ, at_random=True), by=CORP), Trash(THIS))


class ArruaceirasCrew(
    Resource,
    title="Arruaceiras Crew",
    faction=Faction.ANARCH,
    printings=("34073",),
    subtypes=(Sub.CONNECTION, Sub.SEEDY),
    influence=3,
    cost=2,
):
    def is_worn_down(self) -> bool:
        return any(self.stat(Stat.STRENGTH, ice) <= 0 for ice in self.cards(ENCOUNTERED))

    weaken = paid(Tag(1), ChangeStrength(ENCOUNTERED, -2), once_per=Span.TURN)
    wreck = paid(
        (Trash(THIS), Credits(2)),
        If(Condition("its strength is at most 0", is_worn_down), Trash(ENCOUNTERED)),
        only_if=encountering(),  # CR 9.5.6c
    )


class FriendOfAFriend(
    Resource,
    title="Friend of a Friend",
    faction=Faction.ANARCH,
    printings=("34074",),
    subtypes=(Sub.CONNECTION,),
    influence=1,
    cost=3,
):
    small_favor = paid((Clicks(1), Trash(THIS)), Together(Gain(5), RemoveTags(1)))
    big_favor = paid((Clicks(1), Trash(THIS)), Together(Gain(9), Tag(1)), only_if=UNTAGGED)


class ManuelLattesDeMoura(
    Resource,
    title="Manuel Lattes de Moura",
    faction=Faction.ANARCH,
    printings=("34075",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=2,
    cost=2,
):
    dig = when_you_breach(HQ, RND)(AccessMore(1), provided=TAGGED, order=Order.SILENT)
    protect = AdditionalCost(
        Act.TRASH,
        Trash(Target(1, IN_HQ)),
        with_the_basic_action,
        by=CORP,
        while_=threat(3),
        says="While either player has 3 or more points, the Corp’s basic action to trash this also "
        "costs them a card of their choice, trashed from HQ.",
    )
