"""Elevation: Criminal."""

from rezzed.cards.vocabulary import (
    ACTIVE,
    ARCHIVES,
    CORP,
    CORP_CARD,
    EVENT,
    HARDWARE,
    HOSTED,
    HQ,
    ICE,
    ICEBREAKER,
    IN_GRIP,
    IN_HQ,
    INSTALLED,
    RESOURCE,
    RUNNER,
    THIS,
    AccessCard,
    Act,
    AddToHand,
    Boost,
    Break,
    Bypass,
    ChangeAttackedServer,
    Clicks,
    Counter,
    Credits,
    CreditSource,
    Derez,
    Draw,
    Event,
    Faction,
    Gain,
    Hardware,
    Host,
    Install,
    Load,
    Look,
    Lose,
    May,
    Modifier,
    Order,
    PlayAbility,
    Program,
    RemoveTags,
    Resource,
    Run,
    RunnerIdentity,
    Span,
    Stat,
    Sub,
    Tag,
    Take,
    Target,
    Trash,
    about,
    by,
    caused_by_this,
    double,
    facts,
    has,
    has_credits,
    if_successful,
    interface,
    memory,
    on_server,
    one_of,
    only,
    paid,
    reduced,
    there_is,
    to,
    top_of_deck,
    trash_when_empty,
    when,
    when_a_run_succeeds_on,
    when_installed,
    when_you_encounter_ice,
    when_your_turn_begins,
)


class BarryBazWong(
    RunnerIdentity,
    title="Barry “Baz” Wong: Tri-Maf Veteran",
    faction=Faction.CRIMINAL,
    printings=("35012",),
    subtypes=(Sub.CYBORG,),
    minimum_deck_size=45,
    influence_limit=15,
    link=0,
    memory_limit=4,
):
    gear_up = when(facts.Rezzed, by(CORP), about(ICE), order=Order.DISRUPTIVE)(
        Install(Target(1, (RESOURCE | HARDWARE) & IN_GRIP, up_to=True)),
        says="When any ice is rezzed: you may install a hardware or resource out of the grip, at "
        "its usual cost.",
    )


class MuslihaT(
    RunnerIdentity,
    title="MuslihaT: Multifarious Marketeer",
    faction=Faction.CRIMINAL,
    printings=("35013",),
    subtypes=(Sub.NATURAL,),
    minimum_deck_size=45,
    influence_limit=15,
    link=0,
    memory_limit=4,
):
    @when_your_turn_begins(order=Order.INTERACTIVE)
    async def browse(self, event: facts.TurnBegins) -> None:
        """When your turn begins: see the stack’s top card. You may show it and take it into the
        grip, provided that it is a run event or an icebreaker."""
        seen = await self.do(Look(top_of_deck(RUNNER, 1)))
        wanted = (ICEBREAKER | (EVENT & has(Sub.RUN))) & one_of(*seen)
        wanted = wanted.called("run event or icebreaker", "from the top of the stack")
        await self.do(AddToHand(Target(1, wanted, up_to=True)))


class CleanGetaway(
    Event,
    title="Clean Getaway",
    faction=Faction.CRIMINAL,
    printings=("35014",),
    subtypes=(Sub.RUN,),
    influence=2,
    cost=3,
):
    payout = if_successful(Gain(6), order=Order.SILENT)
    run = PlayAbility(Run(if_successful=payout))


class LieLow(
    Event,
    title="Lie Low",
    faction=Faction.CRIMINAL,
    printings=("35015",),
    subtypes=(Sub.DOUBLE,),
    influence=1,
    cost=1,
):
    extra_click = double()

    @PlayAbility
    async def hide(self) -> None:
        """Either draw 4 cards, or shed as many as 2 tags."""
        if await self.choose_among("Choose one.", {"Draw 4 cards": True, "Remove tags": False}):
            await self.do(Draw(4))
        else:
            amount = await self.choose_number("Remove how many tags?", 0, min(self.runner.tags, 2))
            await self.do(RemoveTags(amount))


class MaintenanceAccess(
    Event,
    title="Maintenance Access",
    faction=Faction.CRIMINAL,
    printings=("35016",),
    subtypes=(Sub.RUN, Sub.DOUBLE),
    influence=3,
    cost=0,
):
    extra_click = double()
    reroute = when(facts.WouldApproachServer, on_server(ARCHIVES), dormant=True)(
        ChangeAttackedServer(HQ),
        says="As you are about to approach Archives itself, it becomes a run on HQ, past HQ’s ice.",
    )
    run = PlayAbility(Run(only(ARCHIVES), during=[reroute]))


class TransferOfWealth(
    Event,
    title="Transfer of Wealth",
    faction=Faction.CRIMINAL,
    printings=("35017",),
    subtypes=(Sub.RUN,),
    influence=4,
    cost=0,
):
    @if_successful
    async def drain(self, event: facts.RunSuccessful) -> None:
        """If it succeeds: you get 1 tag as the Corp loses 3[credit]. You then gain twice what it
        lost."""
        await self.do(Tag(1), Lose(3, CORP))
        losses = self.facts(facts.CreditsLost, Span.RUN)
        await self.do(Gain(2 * sum(each.amount for each in losses if caused_by_this(self, each))))

    run = PlayAbility(Run(only(HQ), if_successful=drain))


_RETURN_TWO = (Clicks(1), AddToHand(Target(2, HOSTED & CORP_CARD)))
_RANDOM_ACCESS = May(AccessCard(Target(1, IN_HQ, at_random=True)), RUNNER)


class Detente(
    Hardware,
    title="Detente",
    faction=Faction.CRIMINAL,
    printings=("35018",),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=3,
    cost=3,
):
    extra_memory = memory(1)
    seize = when_a_run_succeeds_on(HQ)(
        Host(Target(1, IN_HQ, at_random=True)),
        first_each=Span.TURN,
        optional=True,
        says="On each turn’s first successful HQ run: you may move a random card of HQ onto this, "
        "where it is faceup but not installed.",
    )
    release = paid(_RETURN_TWO, _RANDOM_ACCESS)
    ransom = paid(
        _RETURN_TWO,
        _RANDOM_ACCESS,
        used_by=CORP,
        says="The Corp can take that action too, and then you still get the access.",
    )


class MaglectricRapid748Mod(
    Hardware,
    title="Maglectric Rapid (748 Mod)",
    faction=Faction.CRIMINAL,
    printings=("35019",),
    subtypes=(Sub.WEAPON,),
    unique=True,
    influence=2,
    cost=1,
):
    fire = when_a_run_succeeds_on(HQ)(Derez(Target(1, INSTALLED & CORP_CARD)), cost=Trash(THIS))


class SangKancil(
    Program,
    title="Sang Kancil",
    faction=Faction.CRIMINAL,
    printings=("35020",),
    subtypes=(Sub.ICEBREAKER, Sub.DECODER),
    influence=2,
    cost=3,
    memory=1,
    strength=2,
):
    break_code_gate = interface(Credits(1), Break(1, Sub.CODE_GATE))
    boost = paid(Credits(reduced(3, by=2, if_=there_is(ACTIVE & has(Sub.RUN) & EVENT))), Boost(2))


class FransofiaWard(
    Resource,
    title="Fransofia Ward",
    faction=Faction.CRIMINAL,
    printings=("35021",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=3,
    cost=3,
):
    surcharge = Modifier(Stat.REZ_COST, 1, of=ICE, says="Ice costs 1[credit] more to rez.")
    slip_past = when_you_encounter_ice(
        Bypass(),
        cost=Trash(THIS),
        only_if=has_credits(CORP, 15),
        order=Order.INTERACTIVE,
        says="When you encounter ice while the Corp holds at least 15[credit]: you may bypass it, "
        "by trashing this.",
    )


class OpenMarket(
    Resource,
    title="Open Market",
    faction=Faction.CRIMINAL,
    printings=("35022",),
    subtypes=(Sub.JOB, Sub.LOCATION),
    influence=2,
    cost=2,
):
    load = when_installed(Load(6, Counter.CREDIT), order=Order.SILENT)
    exhausted = trash_when_empty()
    spend = CreditSource(
        to(Act.INSTALL, RESOURCE & (has(Sub.CONNECTION) | has(Sub.JOB))),
        says="Its credits can pay for installing a resource that is a job or a connection.",
    )
    payout = when_your_turn_begins(Take(1), order=Order.SILENT)
