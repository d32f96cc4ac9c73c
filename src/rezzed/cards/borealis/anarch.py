"""Borealis: Anarch."""

from rezzed.cards.vocabulary import (
    A_REMOTE,
    ANY_NUMBER,
    CORP,
    EVENT,
    HOST,
    HQ,
    ICE,
    IN_A_ROOT,
    IN_GRIP,
    IN_HEAP,
    IN_THE_ATTACKED_SERVER,
    INSTALLED,
    PROGRAM,
    RND,
    SUCCEEDED_ON_A_CENTRAL,
    THIS,
    AccessMore,
    Act,
    AdditionalCost,
    AddToHand,
    Boost,
    Break,
    Clicks,
    Counter,
    Credits,
    Damage,
    DamageType,
    Draw,
    Event,
    Faction,
    FireInstead,
    Gain,
    GainClicks,
    Hardware,
    Host,
    Hosted,
    If,
    InstallOnlyOn,
    Load,
    LoseAbilities,
    Memory,
    Modifier,
    Order,
    Place,
    PlayAbility,
    Program,
    RemoveCounters,
    Replacement,
    Resource,
    Run,
    RunnerIdentity,
    Sabotage,
    Server,
    Span,
    Stat,
    Sub,
    Subroutine,
    Target,
    Together,
    Trash,
    Where,
    about,
    accesses_more,
    by,
    facts,
    for_each,
    from_the_grip_or_stack,
    hand_size,
    has,
    hosting,
    if_successful,
    in_server,
    install_only_if,
    instead_of_breach,
    interface,
    memory,
    of_kind,
    only,
    paid,
    per,
    suffer_on_install,
    this,
    trash_when_empty,
    when,
    when_a_run_succeeds,
    when_installed,
    when_that_run_ends,
    when_this_fully_breaks,
    when_you_breach,
    when_your_turn_begins,
    yours,
)


class Esa(
    RunnerIdentity,
    title="Esâ Afontov: Eco-Insurrectionist",
    faction=Faction.ANARCH,
    printings=("33001",),
    subtypes=(Sub.CYBORG,),
    minimum_deck_size=45,
    influence_limit=15,
    link=0,
    memory_limit=4,
):
    lash_out = when(facts.DamageDone, of_kind(DamageType.CORE), phrase="When you take core damage")(
        Together(Draw(1), Sabotage(2)), first_each=Span.TURN, optional=True
    )


class Hush(
    Program,
    title="Hush",
    faction=Faction.ANARCH,
    printings=("33071",),
    subtypes=(Sub.TROJAN,),
    influence=1,
    cost=1,
    memory=1,
):
    on_ice = InstallOnlyOn(ICE)
    silence = LoseAbilities(
        HOST,
        keep_subroutines=True,
        cannot_gain=True,
        says="The host has its printed subroutines and no other ability, printed or gained.",
    )
    move = paid(Clicks(1), Host(THIS, on=Target(1, ~HOST & INSTALLED & ICE)))


class Chastushka(
    Event,
    title="Chastushka",
    faction=Faction.ANARCH,
    printings=("33002",),
    subtypes=(Sub.RUN, Sub.SABOTAGE),
    influence=4,
    cost=3,
):
    wreck = instead_of_breach(Sabotage(4))
    run = PlayAbility(Run(only(HQ), if_successful=wreck))


class RunningHot(
    Event, title="Running Hot", faction=Faction.ANARCH, printings=("33003",), influence=3, cost=1
):
    burn_out = AdditionalCost(Act.PLAY, Damage(1, DamageType.CORE))
    rush = PlayAbility(GainClicks(3))


class SteelskinScarring(
    Event,
    title="Steelskin Scarring",
    faction=Faction.ANARCH,
    printings=("33004",),
    influence=2,
    cost=1,
):
    draw = PlayAbility(Draw(3))
    heal = when(
        facts.Trashed,
        this,
        from_the_grip_or_stack,
        phrase="When this is trashed out of the grip or the stack",
    )(Draw(2), optional=True, where=Where.DISCARD)


class Ghosttongue(
    Hardware,
    title="Ghosttongue",
    faction=Faction.ANARCH,
    printings=("33005",),
    subtypes=(Sub.CYBERNETIC,),
    unique=True,
    influence=3,
    cost=2,
):
    surgery = suffer_on_install(1, DamageType.CORE)
    discount = Modifier(Stat.PLAY_COST, -1, of=EVENT, says="Events cost 1[credit] less to play.")


class Marrow(
    Hardware,
    title="Marrow",
    faction=Faction.ANARCH,
    printings=("33006",),
    subtypes=(Sub.CONSOLE, Sub.CYBERNETIC),
    unique=True,
    influence=2,
    cost=2,
):
    extra_memory = memory(1)
    bigger_hand = hand_size(3)
    surgery = suffer_on_install(1, DamageType.CORE)
    retaliate = when(facts.Scored, by(CORP), phrase="When any agenda is scored")(Sabotage(1))


class Begemot(
    Program,
    title="Begemot",
    faction=Faction.ANARCH,
    printings=("33007",),
    subtypes=(Sub.ICEBREAKER, Sub.FRACTER),
    influence=4,
    cost=5,
    memory=2,
    strength=2,
):
    bite = suffer_on_install(1, DamageType.CORE)
    stronger = Modifier(
        Stat.STRENGTH, per("core damage taken so far", lambda self: self.runner.core_damage)
    )
    break_barrier = interface(Credits(1), Break(ANY_NUMBER, Sub.BARRIER))


class AvgustinaIvanovskaya(
    Resource,
    title="Avgustina Ivanovskaya",
    faction=Faction.ANARCH,
    printings=("33008",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=1,
    cost=1,
):
    infect = when(
        facts.Installed,
        yours,
        about(PROGRAM & has(Sub.VIRUS)),
        phrase="When you install a virus program",
    )(Sabotage(1), first_each=Span.TURN)


class LightTheFire(
    Resource,
    title="Light the Fire!",
    faction=Faction.ANARCH,
    printings=("32001", "33009"),
    subtypes=(Sub.SABOTAGE,),
    influence=2,
    cost=1,
):
    in_its_root = (IN_THE_ATTACKED_SERVER & IN_A_ROOT).called("card", "in that root")

    blank = LoseAbilities(
        in_its_root, dormant=True, says="Every card in the attacked server’s root is blank."
    )
    # Not `if_successful`, as it follows the run to a central server.
    burn = when_a_run_succeeds(
        Trash(in_its_root),
        dormant=True,
        order=Order.INTERACTIVE,
        says="Success trashes that whole root, before the breach.",
    )
    run = paid(
        (Clicks(1), Trash(THIS), Damage(1, DamageType.CORE)), Run(A_REMOTE, during=[blank, burn])
    )


class TheTwinning(
    Resource,
    title="The Twinning",
    faction=Faction.ANARCH,
    printings=("33010",),
    subtypes=(Sub.VIRTUAL,),
    unique=True,
    influence=3,
    cost=3,
):
    def from_an_installed_card(self, event: facts.CreditsSpent) -> bool:
        return any(self.matches(card, INSTALLED) for card in event.from_cards)

    power_up = when(
        facts.CreditsSpent,
        yours,
        from_an_installed_card,
        phrase="When you pay with credits that are on an installed card",
    )(Place(1, Counter.POWER), first_each=Span.TURN, order=Order.SILENT)

    # After triggers whose price can earn it a counter, and before those that count accesses.
    @when_you_breach(HQ, RND)(only_if=hosting(1, Counter.POWER), order=Order.SILENT)
    async def dig(self, event: facts.BreachBegins) -> None:
        """When you breach HQ or R&D: you may spend 1 or 2 power counters from this, for 1 extra
        access each."""
        prompt = "Spend how many power counters, for 1 extra access each?"
        if spent := await self.choose_number(prompt, 0, min(self.counters(Counter.POWER), 2)):
            await self.do(RemoveCounters(spent, Counter.POWER))
            await self.do(AccessMore(spent))


class Finality(
    Event,
    title="Finality",
    faction=Faction.ANARCH,
    printings=("33066",),
    subtypes=(Sub.RUN,),
    influence=3,
    cost=2,
):
    burn_out = AdditionalCost(Act.PLAY, Damage(1, DamageType.CORE))
    dig = accesses_more(3)
    run = PlayAbility(Run(only(RND), if_successful=dig))


class KatorgaBreakout(
    Event,
    title="Katorga Breakout",
    faction=Faction.ANARCH,
    printings=("33067",),
    subtypes=(Sub.RUN,),
    influence=3,
    cost=2,
):
    # Last, as another trigger can put a card in the heap.
    rescue = if_successful(AddToHand(Target(1, IN_HEAP)), order=Order.LAST)
    run = PlayAbility(Run(if_successful=rescue))


class RaindropsCutStone(
    Event,
    title="Raindrops Cut Stone",
    faction=Faction.ANARCH,
    printings=("33068",),
    subtypes=(Sub.RUN,),
    influence=3,
    cost=1,
):
    endure = when(facts.SubroutineResolved, phrase="After each subroutine resolves", dormant=True)(
        Place(1, Counter.POWER), order=Order.SILENT
    )
    payout = when_that_run_ends(Together(Draw(for_each(Counter.POWER)), Gain(3)))
    run = PlayAbility(
        Run(during=[endure, payout]),
        says="Run any server. Each subroutine that resolves, even one that ends the run, gives "
        "this 1 power counter. Afterwards, successful or not, get 3[credit] and draw 1 card per "
        "counter.",
    )


class TimeBomb(
    Hardware,
    title="Time Bomb",
    faction=Faction.ANARCH,
    printings=("33069",),
    subtypes=(Sub.WEAPON,),
    unique=True,
    influence=3,
    cost=1,
):
    def silent_until_it_goes_off(self, event: facts.TurnBegins) -> Order:
        return Order.SILENT if self.counters(Counter.POWER) < 3 else Order.NORMAL

    requirement = install_only_if(SUCCEEDED_ON_A_CENTRAL)
    arm = when_installed(Place(1, Counter.POWER), order=Order.SILENT)
    tick = when_your_turn_begins(
        If(hosting(3, Counter.POWER), Together(Trash(THIS), Sabotage(3)), Place(1, Counter.POWER)),
        order=silent_until_it_goes_off,
    )


class Abaasy(
    Program,
    title="Abaasy",
    faction=Faction.ANARCH,
    printings=("33070",),
    subtypes=(Sub.ICEBREAKER, Sub.DECODER),
    influence=2,
    cost=2,
    memory=1,
    strength=1,
):
    cycle = when_this_fully_breaks(Draw(1), cost=Trash(Target(1, IN_GRIP)), first_each=Span.TURN)
    break_code_gate = interface(Credits(1), Break(1, Sub.CODE_GATE))
    boost = paid(Credits(2), Boost(2))


class Nga(
    Program,
    title="Nga",
    faction=Faction.ANARCH,
    printings=("33072",),
    unique=True,
    influence=2,
    cost=2,
    memory=1,
):
    load = when_installed(Load(3, Counter.POWER), order=Order.SILENT)
    exhausted = trash_when_empty()
    corrode = when_a_run_succeeds(Sabotage(1), cost=Hosted(Counter.POWER), first_each=Span.TURN)


class Num(
    Program,
    title="Num",
    faction=Faction.ANARCH,
    printings=("33073",),
    subtypes=(Sub.ICEBREAKER, Sub.KILLER),
    influence=3,
    cost=4,
    memory=1,
    strength=8,
):
    break_sentry = interface(Credits(2), Break(1, Sub.SENTRY))


class Bankhar(
    Resource,
    title='Tsakhia "Bankhar" Gantulga',
    faction=Faction.ANARCH,
    printings=("33074",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=3,
    cost=1,
):
    target = Memory(Server, until=Span.TURN)

    @when_your_turn_begins(optional=True, order=Order.SILENT)
    async def aim(self, event: facts.TurnBegins) -> None:
        """When your turn begins: you may pick a server."""
        self.target = await self.choose_server()

    def in_the_first_encounter_there(self, event: facts.WouldResolveSubroutine) -> bool:
        """That encounter goes on through any that is forced inside it (CR 6.5.9c)."""
        there = [
            each.encounter
            for each in self.facts(facts.EncounterBegins)
            if self.matches(each.was, ICE & in_server(self.target))
        ]
        ended = [each.encounter for each in self.facts(facts.EncounterEnds)]
        return bool(there) and there[0] not in ended

    sting = Subroutine(Damage(1, DamageType.NET), dormant=True)
    endure = Replacement(
        facts.WouldResolveSubroutine,
        in_the_first_encounter_there,
        do=FireInstead(sting),
        says="In that turn’s first encounter with any of that server’s ice, each subroutine that "
        "fires does 1 net damage and nothing else.",
    )
