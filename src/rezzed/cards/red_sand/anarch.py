"""Red Sand: Anarch."""

from rezzed.cards.vocabulary import (
    ARCHIVES,
    BEFORE_A_SCORE,
    CORP,
    GIVEN,
    HQ,
    ICEBREAKER,
    IN_ARCHIVES,
    IN_GRIP,
    IN_HQ,
    INSTALLED,
    PER_SUBROUTINE,
    RESOURCE,
    RND,
    RUNNER,
    SUCCEEDED_ON_A_CENTRAL,
    THIS,
    TURN_IS_ENDING,
    AccessMore,
    Act,
    Args,
    Boost,
    BreachServer,
    Break,
    Clicks,
    Condition,
    Counter,
    Credits,
    DamageType,
    Draw,
    Event,
    Faction,
    Forbid,
    Gain,
    Hardware,
    Hosted,
    If,
    Load,
    Modifier,
    MustPay,
    Order,
    Place,
    PlayAbility,
    Program,
    RemoveFromGame,
    Resource,
    Run,
    RunnerIdentity,
    Span,
    Stat,
    Sub,
    Tag,
    TakeBadPublicity,
    Target,
    Together,
    Trace,
    Trash,
    Unless,
    about,
    facts,
    for_each,
    has,
    hosting,
    in_that_encounter,
    instead_of_breach,
    interface,
    just_after,
    link,
    memory,
    only,
    paid,
    per_tag,
    play_only_if,
    prevent_damage,
    priority,
    suffer_on_install,
    there_is,
    top_of_deck,
    trash_when_empty,
    when,
    when_a_run_succeeds_on,
    when_installed,
    when_you_encounter_ice,
    when_your_turn_begins,
    whenever_true,
)


class PushingTheEnvelope(
    Event,
    title="Pushing the Envelope",
    faction=Faction.ANARCH,
    printings=("12001",),
    subtypes=(Sub.RUN,),
    influence=2,
    cost=3,
):
    few_cards = Condition(
        "the grip has 2 cards at most", lambda self: len(self.cards(IN_GRIP)) <= 2
    )

    stronger = Modifier(Stat.STRENGTH, 2, of=INSTALLED & ICEBREAKER, dormant=True)
    run = PlayAbility(
        If(few_cards, Run(during=[stronger]), otherwise=Run()),
        says="Run any server. If you start it with 2 cards in the grip at most, your icebreakers "
        "are 2 stronger throughout.",
    )


class Maw(
    Hardware,
    title="Maw",
    faction=Faction.ANARCH,
    printings=("12002",),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=3,
    cost=6,
):
    def was_left(self, event: facts.AccessEnds) -> bool:
        taken = (*self.facts(facts.Stolen), *self.facts(facts.Trashed))
        return not any(
            each.access == event.access and each.was.ref == event.card and each.is_by(RUNNER)
            for each in taken
        )

    extra_memory = memory(2)
    chew = when(facts.AccessEnds, about(~IN_ARCHIVES), was_left, first_each=Span.TURN)(
        Trash(Target(1, IN_HQ, at_random=True), by=CORP),
        order=Order.INTERACTIVE,
        says="After each turn’s first access outside Archives in which you neither steal nor trash "
        "the card: the Corp trashes a random card of HQ.",
    )


class TheArchivist(
    Resource,
    title="The Archivist",
    faction=Faction.ANARCH,
    printings=("12003",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=4,
    cost=1,
):
    extra_link = link(1)
    leak = when(facts.Scored, about(has(Sub.INITIATIVE) | has(Sub.SECURITY)))(
        Trace(1, if_unsuccessful=TakeBadPublicity(1)),
        says="When an initiative or security agenda is scored: the Corp traces at strength 1. If "
        "that fails, it takes 1 bad publicity.",
    )


class SeverniusStimImplant(
    Hardware,
    title="Severnius Stim Implant",
    faction=Faction.ANARCH,
    printings=("12021",),
    subtypes=(Sub.CYBERNETIC,),
    influence=4,
    cost=2,
):
    def on_that_server(self, event: facts.BreachBegins) -> bool:
        return event.server == self.args.server

    dig = when(facts.BreachBegins, on_that_server, dormant=True)(
        AccessMore(GIVEN), order=Order.SILENT, says="Access 1 extra card per 2 that you trashed."
    )

    @paid(Clicks(1))
    async def inject(self) -> None:
        """Trash at least 2 cards of the grip (all of it, if it has fewer), then run R&D or HQ. In
        that run, each breach of that server has 1 extra access per 2 cards trashed."""
        held = len(self.cards(IN_GRIP))
        count = await self.choose_number("Trash how many cards?", min(held, 2), held)
        trashed = await self.do(Trash(IN_GRIP if count == held else Target(count, IN_GRIP)))
        await self.do(Run(only(HQ, RND), during=[self.dig], args=Args(amount=len(trashed) // 2)))


class ClanVengeance(
    Resource,
    title="Clan Vengeance",
    faction=Faction.ANARCH,
    printings=("12022",),
    subtypes=(Sub.CLAN,),
    influence=4,
    cost=3,
):
    grudge = when(facts.DamageDone, phrase="When you suffer damage, however much")(
        Place(1, Counter.POWER), order=Order.SILENT
    )

    @paid(Trash(THIS), matters=hosting(1, Counter.POWER) & (BEFORE_A_SCORE | TURN_IS_ENDING))
    async def avenge(self) -> None:
        """Trash as many random cards of HQ as this had power counters."""
        await self.do(Trash(Target(self.counters(Counter.POWER), IN_HQ, at_random=True)))


class Berserker(
    Program,
    title="Berserker",
    faction=Faction.ANARCH,
    printings=("12041",),
    subtypes=(Sub.ICEBREAKER, Sub.FRACTER),
    influence=3,
    cost=4,
    memory=1,
    strength=2,
):
    rage = when_you_encounter_ice.only(about(has(Sub.BARRIER)))(
        Boost(PER_SUBROUTINE),
        order=Order.SILENT,
        says="As you encounter a barrier: for the encounter, +1 strength per subroutine that it "
        "then has.",
    )
    break_barrier = interface(Credits(2), Break(2, Sub.BARRIER))


class Persephone(
    Program,
    title="Persephone",
    faction=Faction.ANARCH,
    printings=("12042",),
    subtypes=(Sub.ICEBREAKER, Sub.KILLER),
    influence=3,
    cost=5,
    memory=2,
    strength=1,
):
    def after_an_encounter(self, event: facts.IcePassed) -> bool:
        return bool(in_that_encounter(self, event, facts.EncounterBegins))

    break_sentry = interface(Credits(2), Break(1, Sub.SENTRY))
    boost = paid(Credits(1), Boost(1))

    @when(
        facts.IcePassed,
        about(has(Sub.SENTRY)),
        after_an_encounter,
        cost=Trash(top_of_deck(RUNNER, 1)),
    )
    async def descend(self, event: facts.IcePassed) -> None:
        """When you pass a sentry that you just encountered: you may trash your stack’s top card to
        trash 1 off the top of R&D per subroutine of that ice that resolved in that encounter."""
        count = len(in_that_encounter(self, event, facts.SubroutineResolved))
        await self.do(Trash(top_of_deck(CORP, count)))


class AliceMerchant(
    RunnerIdentity,
    title="Alice Merchant: Clan Agitator",
    faction=Faction.ANARCH,
    printings=("12061",),
    subtypes=(Sub.CYBORG,),
    minimum_deck_size=50,
    influence_limit=15,
    link=0,
    memory_limit=4,
):
    agitate = when_a_run_succeeds_on(ARCHIVES)(
        Trash(Target(1, IN_HQ), by=CORP), first_each=Span.TURN
    )


class JarogniewMercs(
    Resource,
    title="Jarogniew Mercs",
    faction=Faction.ANARCH,
    printings=("12062",),
    subtypes=(Sub.CLAN, Sub.CONNECTION),
    unique=True,
    influence=2,
    cost=0,
):
    @when_installed
    async def hire(self, event: facts.Installed) -> None:
        """When you install this: you get 1 tag. This then gets 3 power counters, and 1 more per tag
        that you have."""
        await self.do(Tag(1))
        await self.do(Load(3 + self.stat(Stat.TAGS, RUNNER), Counter.POWER))

    exhausted = trash_when_empty()
    last_to_go = Forbid(
        Act.TRASH,
        of=THIS,
        by=CORP,
        while_=there_is(INSTALLED & RESOURCE & ~THIS),
        says="As long as you have any other installed resource, the Corp can’t trash this one.",
    )
    guard = prevent_damage(Hosted(Counter.POWER), 1, DamageType.MEAT)


class MarsForMartians(
    Event,
    title="Mars for Martians",
    faction=Faction.ANARCH,
    printings=("12081",),
    subtypes=(Sub.PRIORITY,),
    influence=1,
    cost=0,
):
    first_click = priority()
    rally = PlayAbility(Draw(for_each(INSTALLED & has(Sub.CLAN) & RESOURCE)), Gain(per_tag()))


class GodOfWar(
    Program,
    title="God of War",
    faction=Faction.ANARCH,
    printings=("12082",),
    subtypes=(Sub.ICEBREAKER, Sub.AI, Sub.VIRUS),
    influence=3,
    cost=4,
    memory=1,
    strength=0,
):
    arm = when_your_turn_begins(Place(2, Counter.VIRUS), cost=Tag(1))
    break_any = interface(Hosted(Counter.VIRUS), Break(1))
    boost = paid(Credits(2), Boost(1))


class MiningAccident(
    Event,
    title="Mining Accident",
    faction=Faction.ANARCH,
    printings=("12101",),
    influence=2,
    cost=2,
):
    after_a_central = play_only_if(SUCCEEDED_ON_A_CENTRAL)
    blame = PlayAbility(Unless(TakeBadPublicity(1), Credits(5), payer=CORP), RemoveFromGame(THIS))


class Respirocytes(
    Hardware,
    title="Respirocytes",
    faction=Faction.ANARCH,
    printings=("12102",),
    subtypes=(Sub.CYBERNETIC,),
    influence=3,
    cost=0,
):
    def is_first_out_of_cards(self) -> bool:
        is_spent = any(each.card == self.ref for each in self.facts(facts.AbilityUsed))
        return not is_spent and not self.cards(IN_GRIP) and len(self.facts(facts.GripEmptied)) <= 1

    surgery = suffer_on_install(1, DamageType.MEAT)
    breathe = whenever_true(Condition("the grip is first empty in a turn", is_first_out_of_cards))(
        Together(Draw(1), Place(1, Counter.POWER)),
        once_per=Span.TURN,
        says="When the grip is first empty in a turn, whoever’s turn it is: draw 1 card, and this "
        "gets 1 power counter.",
    )
    worn_out = whenever_true(hosting(3, Counter.POWER))(Trash(THIS), order=Order.SILENT)


class SalvagedVanadisArmory(
    Resource,
    title="Salvaged Vanadis Armory",
    faction=Faction.ANARCH,
    printings=("12103",),
    subtypes=(Sub.CLAN,),
    unique=True,
    influence=3,
    cost=0,
):
    just_hurt = just_after("you suffered damage", facts.DamageDone)

    @paid(Trash(THIS), only_if=just_hurt, matters=just_hurt)
    async def retaliate(self) -> None:
        """The Corp trashes 1 card off the top of R&D per damage that you have taken this turn."""
        damage = sum(each.amount for each in self.facts(facts.DamageDone))
        await self.do(Trash(top_of_deck(CORP, damage), by=CORP))


class CounterSurveillance(
    Resource,
    title="Counter Surveillance",
    faction=Faction.ANARCH,
    printings=("12023",),
    subtypes=(Sub.CLAN,),
    influence=3,
    cost=1,
):
    async def trawl(self, event: facts.WouldBreach) -> None:
        """If it succeeds, in place of the breach you must pay 1[credit] per tag that you have. If
        you can’t, you access nothing. If you can, pick a number no higher, and access that many
        cards of that server, its root included."""
        tags = self.stat(Stat.TAGS, RUNNER)
        if tags and await self.do(MustPay(Credits(tags))):
            count = await self.choose_number("Access how many cards?", 0, tags)
            self.say(f"chooses {count} as the number of cards to access")
            if count:
                await self.do(BreachServer(event.server, most=count))

    dragnet = instead_of_breach(trawl)
    run = paid((Clicks(1), Trash(THIS)), Run(if_successful=dragnet))
