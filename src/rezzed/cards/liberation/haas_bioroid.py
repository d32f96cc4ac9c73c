"""Liberation: Haas-Bioroid."""

from itertools import combinations

from rezzed.cards.vocabulary import (
    AGENDA,
    AT_THE_DOOR,
    CHOSEN,
    CORP,
    DURING_A_RUN,
    HARDWARE,
    ICE,
    ICEBREAKER,
    IN_A_ROOT,
    IN_ANOTHER_SERVER,
    IN_ARCHIVES,
    IN_HQ,
    IN_THE_ATTACKED_SERVER,
    IN_THIS_ROOT,
    INSTALLED,
    PROGRAM,
    PROTECTING_THIS_SERVER,
    RESOURCE,
    REZZED,
    RUN_ON_THIS_SERVER,
    RUNNER,
    RUNNER_CARD,
    STOLE_OR_TRASHED_LAST_TURN,
    TAGGED,
    THIS,
    UNPROTECTED,
    UNREZZED,
    Act,
    AddToDeck,
    AddToHand,
    Agenda,
    AllotClicks,
    Args,
    Asset,
    ChangeStrength,
    Clicks,
    Condition,
    CorpIdentity,
    Counter,
    Credits,
    Damage,
    DamageType,
    Derez,
    Draw,
    EndTheRun,
    Faction,
    Filter,
    Forbid,
    Gain,
    GainClicks,
    GainSubroutines,
    GiveSubtypes,
    Hosted,
    Ice,
    If,
    Ignoring,
    Install,
    Linger,
    Lose,
    LoseClicks,
    MayPay,
    Modifier,
    MoveToRoot,
    Operation,
    Order,
    Place,
    PlayAbility,
    Purpose,
    RemoveTags,
    Rez,
    Saying,
    Server,
    Span,
    Stat,
    Sub,
    Subroutine,
    Tag,
    Target,
    Together,
    Trash,
    Unless,
    Upgrade,
    about,
    caused_by_this,
    double,
    facts,
    has,
    has_happened,
    has_not_happened,
    in_server,
    no_scoring_it,
    one_of,
    paid,
    play_only_if,
    terminal,
    this_turn,
    threat,
    when,
    when_a_run_begins,
    when_encountered,
    when_rezzed,
    when_scored,
    when_you_score_an_agenda,
    when_your_turn_begins,
    when_your_turn_ends,
    yours,
)

_PROTECTING_THE_ATTACKED_SERVER = IN_THE_ATTACKED_SERVER & ~IN_A_ROOT


def _ice_of(server: Server | None) -> Filter:
    protecting = f"protecting {server.name}" if server else ""
    return (ICE & in_server(server) & ~IN_A_ROOT).called("ice", protecting)


def _is_a(kind: Sub) -> Condition:
    return Condition(f"this is a {kind.word}", lambda self: self.matches(self.ref, has(kind)))


class SalvoTesting(
    Agenda,
    title="Salvo Testing",
    faction=Faction.HAAS_BIOROID,
    printings=("34031",),
    subtypes=(Sub.SECURITY,),
    advancement=5,
    points=3,
):
    salvo = when_you_score_an_agenda(
        Damage(1, DamageType.CORE),
        optional=True,
        says="When you score this or any other agenda: you may do 1 core damage.",
    )


class StegodonMKIV(
    Agenda,
    title="Stegodon MK IV",
    faction=Faction.HAAS_BIOROID,
    printings=("34032",),
    subtypes=(Sub.SECURITY,),
    advancement=3,
    points=1,
):
    elsewhere = (REZZED & ICE & ~_PROTECTING_THE_ATTACKED_SERVER).called(
        "ice", "that isn’t protecting the attacked server"
    )

    trample = Modifier(
        Stat.STRENGTH,
        -2,
        of=INSTALLED & ICEBREAKER,
        while_=has_happened(
            "ice was derezzed in this run", facts.Derezzed, about(ICE), during=Span.RUN
        ),
        says="Once any ice is derezzed in a run, icebreakers have −2 strength until that run ends.",
    )
    power_down = when_a_run_begins(
        Gain(1), cost=Derez(Target(1, elsewhere)), once_per=Span.TURN, order=Order.INTERACTIVE
    )


class WageWorkers(
    Asset,
    title="Wage Workers",
    faction=Faction.HAAS_BIOROID,
    printings=("34033",),
    subtypes=(Sub.BIOROID, Sub.CLONE, Sub.INDUSTRIAL),
    unique=True,
    influence=2,
    cost=2,
    trash_cost=4,
):
    def is_the_third_of_its_kind(self, event: facts.ActionEnds) -> bool:
        return sum(each.name == event.name for each in self.before(event, facts.ActionTaken)) == 3

    overtime = when(facts.ActionEnds, yours, is_the_third_of_its_kind)(
        GainClicks(1),
        order=Order.SILENT,
        says="After a turn’s third use of any one action (a basic action, or one ability of one "
        "card): you get a [click].",
    )


class AblativeBarrier(
    Ice,
    title="Ablative Barrier",
    faction=Faction.HAAS_BIOROID,
    printings=("34034",),
    subtypes=(Sub.BARRIER,),
    influence=2,
    cost=2,
    strength=1,
):
    redeploy = when_rezzed(
        Install(Target(1, ~AGENDA & (IN_HQ | IN_ARCHIVES), up_to=True), to=IN_ANOTHER_SERVER),
        provided=RUN_ON_THIS_SERVER,
        while_=threat(3),
    )
    end = Subroutine(EndTheRun())


class Jaguarundi(
    Ice,
    title="Jaguarundi",
    faction=Faction.HAAS_BIOROID,
    printings=("34035",),
    subtypes=(Sub.SENTRY, Sub.AP),
    influence=2,
    cost=4,
    strength=3,
):
    pounce = when_encountered(Unless(Tag(1), Clicks(1)), while_=threat(4))
    tag = Subroutine(Tag(1))
    maul = Subroutine(If(TAGGED, Damage(1, DamageType.CORE)))


class MIC(
    Ice,
    title="M.I.C.",
    faction=Faction.HAAS_BIOROID,
    printings=("34036",),
    subtypes=(Sub.CODE_GATE,),
    influence=2,
    cost=6,
    strength=4,
):
    lock_down = paid(
        Trash(THIS), Unless(EndTheRun(), Clicks(1)), only_if=RUN_ON_THIS_SERVER, matters=AT_THE_DOOR
    )
    slow_1 = Subroutine(LoseClicks(1, RUNNER))
    slow_2 = Subroutine(LoseClicks(1, RUNNER))
    end = Subroutine(EndTheRun())


class GreasingThePalm(
    Operation,
    title="Greasing the Palm",
    faction=Faction.HAAS_BIOROID,
    printings=("34037",),
    subtypes=(Sub.TRANSACTION,),
    influence=3,
    cost=3,
):
    @PlayAbility
    async def bribe(self) -> None:
        """Gain 5[credit], and you may install a card from HQ. If you do, you may take 1 tag off
        the Runner to give that card 1 advancement counter."""
        await self.do(Gain(5))
        for card in await self.do(Install(Target(1, IN_HQ, up_to=True))):
            await self.do(MayPay(RemoveTags(1), Place(1, Counter.ADVANCEMENT, card)))


class VovoOzetti(
    Upgrade,
    title="Vovô Ozetti",
    faction=Faction.HAAS_BIOROID,
    printings=("34038",),
    subtypes=(Sub.SYSOP,),
    unique=True,
    influence=2,
    cost=1,
    trash_cost=2,
):
    cheaper_ice = Modifier(
        Stat.REZ_COST,
        -2,
        of=ICE & PROTECTING_THIS_SERVER,
        says="This server’s ice costs 2[credit] less to rez.",
    )
    cheaper_root = Modifier(
        Stat.REZ_COST,
        -2,
        of=IN_THIS_ROOT,
        while_=threat(4),
        says="While either player has 4 or more points, cards in this root cost 2[credit] less to "
        "rez.",
    )
    move = when_your_turn_ends(MoveToRoot(), optional=True, order=Order.INTERACTIVE)


class ThunderboltArmaments(
    CorpIdentity,
    title="Thunderbolt Armaments: Peace Through Power",
    faction=Faction.HAAS_BIOROID,
    printings=("34096",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=45,
    influence_limit=15,
):
    weapons = ICE & (has(Sub.AP) | has(Sub.DESTROYER))

    toll = Subroutine(
        Unless(EndTheRun(), Trash(Target(1, INSTALLED & RUNNER_CARD))),
        dormant=True,
        says="The Runner trashes an installed card of theirs, or else the run ends.",
    )
    armed = GainSubroutines(toll, of=CHOSEN, dormant=True)

    @when(facts.Rezzed, yours, about(weapons), provided=DURING_A_RUN, order=Order.SILENT)
    async def arm(self, event: facts.Rezzed) -> None:
        """AP or destroyer ice that you rez in a run has, until that run ends, +1 strength and an
        extra last subroutine: “[subroutine] The Runner trashes an installed card of theirs, or
        else the run ends.”"""
        await self.do(
            ChangeStrength(event.card, 1, Span.RUN),
            Linger(self.armed, Span.RUN, Args(card=event.card)),
        )


class LightningLaboratory(
    Agenda,
    title="Lightning Laboratory",
    faction=Faction.HAAS_BIOROID,
    printings=("34097",),
    subtypes=(Sub.RESEARCH,),
    advancement=4,
    points=2,
):
    load = when_scored(Place(1, Counter.AGENDA), order=Order.SILENT)

    @when(facts.TurnEnds, dormant=True, order=Order.INTERACTIVE)
    async def burn_out(self, event: facts.TurnEnds) -> None:
        """At the end of the turn: derez 2 ice of the server that the counter was spent on."""
        await self.do(Derez(Target(2, REZZED & _ice_of(self.args.server))))

    @when_a_run_begins(cost=Hosted(Counter.AGENDA), order=Order.INTERACTIVE)
    async def surge(self, event: facts.RunBegins) -> None:
        """When a run begins: you may spend an agenda counter from this to rez up to 2 of that
        server’s ice for free. At the end of the turn, you must then derez any 2 ice there."""
        server = self.attacked_server
        unrezzed = Target(2, UNREZZED & _ice_of(server), up_to=True)
        await self.do(Rez(unrezzed, ignoring=Ignoring.ALL_COSTS))
        await self.do(Linger(self.burn_out, Span.TURN, Args(server=server), once=True))


class WarmReception(
    Asset,
    title="Warm Reception",
    faction=Faction.HAAS_BIOROID,
    printings=("34098",),
    subtypes=(Sub.POLITICAL, Sub.RITZY),
    influence=2,
    cost=1,
    trash_cost=2,
):
    not_yet = no_scoring_it()

    @when_your_turn_begins(order=Order.DISRUPTIVE)  # It can derez a card that has yet to pay out.
    async def welcome(self, event: facts.TurnBegins) -> None:
        """When your turn begins: you may install a card from HQ, which can’t be scored this turn.
        Then, if this server has no ice, you may derez this to derez one other card."""
        for card in await self.do(Install(Target(1, IN_HQ, up_to=True))):
            await self.do(this_turn(self.not_yet, card))
        others = ~THIS & REZZED
        if UNPROTECTED(self) and self.cards(others):
            await self.do(MayPay(Derez(THIS), Derez(Target(1, others))))


class WorkingPrototype(
    Asset,
    title="Working Prototype",
    faction=Faction.HAAS_BIOROID,
    printings=("34099",),
    subtypes=(Sub.HOSTILE,),
    influence=2,
    cost=1,
    trash_cost=2,
):
    charge = when(facts.Rezzed, yours, phrase="When you rez this or any other card")(
        Place(1, Counter.POWER), order=Order.FIRST
    )
    sell = paid((Clicks(1), Hosted(Counter.POWER)), Gain(3))
    demonstrate = paid(
        (Clicks(1), Hosted(Counter.POWER, 5)), Gain(6), AddToDeck(Target(1, INSTALLED & RESOURCE))
    )


class LycianMultiMunition(
    Ice,
    title="Lycian Multi-Munition",
    faction=Faction.HAAS_BIOROID,
    printings=("34100",),
    subtypes=(Sub.MYTHIC, Sub.DESTROYER),
    unique=True,
    influence=2,
    cost=3,
    strength=1,
):
    @when_rezzed(order=Order.FIRST)
    async def load(self, event: facts.Rezzed) -> None:
        """When you rez this: pick any of barrier, code gate and sentry, at least one. It has those
        subtypes until it is derezzed."""
        kinds = (Sub.BARRIER, Sub.CODE_GATE, Sub.SENTRY)
        mixes = {
            " + ".join(kind.word for kind in mix).capitalize(): mix
            for size in (1, 2, 3)
            for mix in combinations(kinds, size)
        }
        chosen = await self.choose_among("Choose the subtypes that this ice gains.", mixes)
        await self.do(GiveSubtypes(THIS, chosen, Span.SOURCE))

    unload = when(facts.TurnEnds, phrase="When either player’s turn ends")(Derez(THIS))
    slow = Subroutine(
        If(_is_a(Sub.CODE_GATE), Together(LoseClicks(1, RUNNER), Lose(1, RUNNER))),
        says="If this is a code gate, it takes [click] and 1[credit] from the Runner.",
    )
    trash = Subroutine(If(_is_a(Sub.SENTRY), Trash(Target(1, INSTALLED & PROGRAM))))
    end = Subroutine(If(_is_a(Sub.BARRIER), Together(Gain(1), EndTheRun())))


class SorocabanBlade(
    Ice,
    title="Sorocaban Blade",
    faction=Faction.HAAS_BIOROID,
    printings=("34101",),
    subtypes=(Sub.SENTRY, Sub.DESTROYER),
    influence=3,
    cost=4,
    strength=2,
):
    def would_be_its_second(self, purpose: Purpose) -> bool:
        is_by_this = purpose.by is not None and purpose.by.ref == self.ref
        return is_by_this and any(
            yours(self, each)
            and caused_by_this(self, each)
            and self.matches(each.was, INSTALLED & RUNNER_CARD)
            for each in self.facts(facts.Trashed, Span.ENCOUNTER)
        )

    one_cut = Forbid(
        Act.TRASH,
        would_be_its_second,
        of=INSTALLED & RUNNER_CARD,
        by=CORP,
        says="Once you have trashed an installed Runner card with this, it lets you trash no more "
        "in that encounter.",
    )
    trash_resource = Subroutine(Trash(Target(1, INSTALLED & RESOURCE)))
    trash_hardware = Subroutine(Trash(Target(1, INSTALLED & HARDWARE)))
    trash_program = Subroutine(Trash(Target(1, INSTALLED & PROGRAM)))


class ActivePolicing(
    Operation,
    title="Active Policing",
    faction=Faction.HAAS_BIOROID,
    printings=("34102",),
    subtypes=(Sub.TERMINAL, Sub.GRAY_OPS),
    influence=3,
    cost=0,
):
    requirement = play_only_if(STOLE_OR_TRASHED_LAST_TURN)
    last_action = terminal()
    patrol = PlayAbility(Install(Target(1, IN_HQ, up_to=True)), AllotClicks(-1, RUNNER))
    crack_down = PlayAbility(
        If(
            threat(3),
            MayPay(
                Credits(2),
                Saying(
                    "take a second [click] from the Runner’s next turn", AllotClicks(-1, RUNNER)
                ),
            ),
        )
    )


class CorporateHospitality(
    Operation,
    title="Corporate Hospitality",
    faction=Faction.HAAS_BIOROID,
    printings=("34103",),
    subtypes=(Sub.DOUBLE, Sub.TRANSACTION),
    influence=2,
    cost=4,
    trash_cost=1,
):
    extra_click = double()
    entertain = PlayAbility(Together(Gain(6), Draw(2)), AddToHand(Target(1, IN_ARCHIVES)))


class BrasiliaGovernmentGrid(
    Upgrade,
    title="Brasília Government Grid",
    faction=Faction.HAAS_BIOROID,
    printings=("34104",),
    subtypes=(Sub.REGION,),
    influence=3,
    cost=0,
    trash_cost=3,
):
    unused = has_not_happened("this hasn’t been used this turn", facts.Derezzed, caused_by_this)

    @when(facts.Rezzed, yours, about(ICE), provided=RUN_ON_THIS_SERVER & unused)(
        only_if=unused, order=Order.INTERACTIVE
    )
    async def reroute(self, event: facts.Rezzed) -> None:
        """Once per turn, when you rez any ice while this server is being run: you may derez a
        different ice, to give the one just rezzed +3 strength until the run ends."""
        others = Target(1, REZZED & ICE & ~one_of(event.card), up_to=True)
        prompt = "you may choose other ice to derez, to give the ice just rezzed +3 strength"
        for ice in await self.choose(others, prompt):
            await self.do(Derez(ice))
            await self.do(ChangeStrength(event.card, 3, Span.RUN))
