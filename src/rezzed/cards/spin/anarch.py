"""Spin: Anarch."""

from collections.abc import Callable
from itertools import pairwise

from rezzed.cards.vocabulary import (
    A_REMOTE,
    ALL_CENTRALS_THIS_TURN,
    CHOSEN,
    CORP,
    CORP_CARD,
    HAS_BAD_PUBLICITY,
    HOST,
    ICE,
    IN_A_REMOTE,
    IN_A_ROOT,
    IN_GRIP,
    IN_HEAP,
    IN_HQ,
    IN_THE_ATTACKED_SERVER,
    INSTALLED,
    OPERATION,
    OUTERMOST_ICE,
    PROGRAM,
    PROTECTING_THIS_SERVER,
    RND,
    RUNNER,
    TAGGED,
    THIS,
    UNREZZED,
    AccessCard,
    Act,
    Break,
    CanHost,
    Card,
    Clicks,
    Condition,
    Counter,
    Credits,
    CreditSource,
    Draw,
    Event,
    Faction,
    Forbid,
    Forfeit,
    Gain,
    Hardware,
    Host,
    Hosted,
    Ignoring,
    Install,
    Look,
    LoseClicks,
    MemoryFor,
    Modifier,
    Order,
    Place,
    PlayAbility,
    Program,
    Recurring,
    Ref,
    ResolveActionOf,
    Resource,
    Run,
    RunnerIdentity,
    Saying,
    Shuffle,
    Stat,
    Sub,
    Tag,
    TakeBadPublicity,
    Target,
    Text,
    Together,
    Trash,
    Zone,
    about,
    by,
    double,
    facts,
    has,
    has_not_happened,
    instead_of_breach,
    interface,
    one_of,
    only,
    openly,
    paid,
    per_bad_publicity,
    play_only_if,
    there_is,
    this_turn,
    to_use,
    top_of_deck,
    turn_of,
    when,
    when_a_run_succeeds,
    when_your_turn_begins,
    yours,
)

_CAISSA = PROGRAM & has(Sub.CAISSA)


def _hosts_no_caissa(self: Text, ice: Card) -> bool:
    return not self.cards(_CAISSA & INSTALLED & openly(lambda _, card: card.host == ice.ref))


def _row(self: Text, ice: Ref | None) -> int | None:
    """How many pieces of ice are inward of it (CR 6.2.3)."""
    column = self.ice_protecting(self.server_of(ice)) if ice else []
    return column.index(ice) if ice in column else None


def _move_to_ice(is_a_move: Callable[[Text, Card], bool], words: str) -> Host:
    """A Caïssa goes anywhere at first, and from ice only by its own kind of move."""

    def is_in_reach(self: Text, ice: Card) -> bool:
        return _hosts_no_caissa(self, ice) and (
            _row(self, self.host) is None or is_a_move(self, ice)
        )

    squares = (ICE & INSTALLED & openly(is_in_reach)).called(
        "ice", f"with no Caïssa on it ({words})"
    )
    return Host(THIS, on=Target(1, squares))


class FrameJob(
    Event,
    title="Frame Job",
    faction=Faction.ANARCH,
    printings=("04001",),
    subtypes=(Sub.DOUBLE,),
    influence=2,
    cost=1,
):
    extra_click = double()

    @PlayAbility
    async def frame(self) -> None:
        """You forfeit an agenda. If you had one to forfeit, the Corp takes 1 bad publicity."""
        if await self.do(Forfeit()):
            await self.do(TakeBadPublicity(1))


class Pawn(
    Program,
    title="Pawn",
    faction=Faction.ANARCH,
    printings=("04002",),
    subtypes=(Sub.CAISSA, Sub.TROJAN),
    influence=1,
    cost=0,
    memory=0,
):
    def guards_a_central(self, ice: Card) -> bool:
        return ice.server is not None and ice.server.is_central

    front_rank = (ICE & OUTERMOST_ICE & ~HOST & openly(guards_a_central)).called(
        "ice", "that is outermost on a central server"
    )
    move = paid(Clicks(1), Host(THIS, on=Target(1, front_rank)))

    @when_a_run_succeeds(provided=there_is(HOST & ICE), order=Order.INTERACTIVE)
    async def march(self, event: facts.RunSuccessful) -> None:
        """When any run succeeds while this is on ice: it moves 1 piece of ice inward. With none
        there, trash it, and install a different Caïssa program out of the grip or heap, for
        free."""
        if row := _row(self, self.host):
            await self.do(Host(THIS, on=self.ice_protecting(self.server)[row - 1]))
        else:
            promote = Install(Target(1, _CAISSA & (IN_GRIP | IN_HEAP)), ignoring=Ignoring.ALL_COSTS)
            await self.do(Trash(THIS), promote)


class Rook(
    Program,
    title="Rook",
    faction=Faction.ANARCH,
    printings=("04003",),
    subtypes=(Sub.CAISSA, Sub.TROJAN),
    influence=2,
    cost=2,
    memory=1,
):
    def is_in_line(self: Text, ice: Card) -> bool:
        is_here = ice.ref in self.ice_protecting(self.server)
        return is_here or _row(self, ice.ref) == _row(self, self.host)

    surcharge = Modifier(
        Stat.REZ_COST,
        2,
        of=ICE & PROTECTING_THIS_SERVER,
        says="While this is on ice, all of that server’s ice costs 2[credit] more to rez.",
    )
    move = paid(
        Clicks(1),
        _move_to_ice(
            is_in_line,
            "from ice: along its server, or to the same depth from the inside of another",
        ),
    )


class Bishop(
    Program,
    title="Bishop",
    faction=Faction.ANARCH,
    printings=("04021",),
    subtypes=(Sub.CAISSA, Sub.TROJAN),
    influence=2,
    cost=0,
    memory=1,
):
    def is_diagonal(self: Text, ice: Card) -> bool:
        here, there = self.server, ice.server
        return here is not None and there is not None and here.is_central != there.is_central

    weaken = Modifier(Stat.STRENGTH, -2, of=HOST & ICE, says="Ice that hosts this has −2 strength.")
    move = paid(
        Clicks(1), _move_to_ice(is_diagonal, "from ice: central to remote, or remote to central")
    )


class Scheherazade(
    Program,
    title="Scheherazade",
    faction=Faction.ANARCH,
    printings=("04022",),
    subtypes=(Sub.DAEMON,),
    unique=True,
    influence=1,
    cost=0,
    memory=0,
):
    def is_on_this(self, event: facts.Installed) -> bool:
        return event.was.host == self.ref

    room = CanHost(PROGRAM)
    tale = when(facts.Installed, about(PROGRAM), is_on_this, phrase="When you install one there")(
        Gain(1), order=Order.SILENT
    )


class HardAtWork(
    Resource,
    title="Hard at Work",
    faction=Faction.ANARCH,
    printings=("04023",),
    influence=2,
    cost=5,
):
    shift = when_your_turn_begins(Together(Gain(2), LoseClicks(1)), order=Order.SILENT)


class ReinaRoja(
    RunnerIdentity,
    title="Reina Roja: Freedom Fighter",
    faction=Faction.ANARCH,
    printings=("04041", "20001", "25001", "31002"),
    subtypes=(Sub.CYBORG, Sub.G_MOD),
    minimum_deck_size=45,
    influence_limit=15,
    link=1,
    memory_limit=4,
):
    surcharge = Modifier(
        Stat.REZ_COST,
        1,
        of=UNREZZED & ICE,
        while_=has_not_happened("no ice has been rezzed this turn", facts.Rezzed, about(ICE)),
        says="Each turn’s first rez of ice is 1[credit] dearer.",
    )


class DeepRed(
    Hardware,
    title="Deep Red",
    faction=Faction.ANARCH,
    printings=("04042",),
    subtypes=(Sub.CONSOLE,),
    unique=True,
    influence=1,
    cost=2,
):
    extra_memory = MemoryFor(3, _CAISSA)

    @when(facts.Installed, yours, about(_CAISSA), optional=True, only_if=there_is(ICE))
    async def open_play(self, event: facts.Installed) -> None:
        """When you install a Caïssa program: you may resolve its [click] ability, for free."""
        await self.do(ResolveActionOf(event.card))


class Knight(
    Program,
    title="Knight",
    faction=Faction.ANARCH,
    printings=("04043",),
    subtypes=(Sub.ICEBREAKER, Sub.AI, Sub.CAISSA, Sub.TROJAN),
    influence=2,
    cost=2,
    memory=1,
    strength=7,
):
    def is_a_leap(self: Text, ice: Card) -> bool:
        column = self.ice_protecting(self.server)
        neighbours = [{*pair} for pair in pairwise(column)]
        return {self.host, ice.ref} not in neighbours

    break_host = interface(Credits(2), Break(1, HOST))
    move = paid(
        Clicks(1), _move_to_ice(is_a_leap, "from ice: not to the piece just inward or outward")
    )


class Keyhole(
    Program,
    title="Keyhole",
    faction=Faction.ANARCH,
    printings=("04061",),
    influence=3,
    cost=4,
    memory=2,
):
    async def sift(self, event: facts.WouldBreach) -> None:
        """If it succeeds, there is no breach: see R&D’s top 3 cards and trash one, faceup. R&D is
        then shuffled."""
        seen = await self.do(Look(top_of_deck(CORP, 3)))
        await self.do(
            Trash(Target(1, one_of(*seen).called("card", "of those seen")), revealing=True)
        )
        await self.do(Shuffle(CORP), by=CORP)

    pick_off = instead_of_breach(sift)
    run = paid(Clicks(1), Run(only(RND), if_successful=pick_off))


class ActivistSupport(
    Resource,
    title="Activist Support",
    faction=Faction.ANARCH,
    printings=("04062",),
    influence=2,
    cost=1,
):
    no_tags = Condition("you have none", lambda self: not self.stat(Stat.TAGS, RUNNER))
    no_scandal = HAS_BAD_PUBLICITY.negated("the Corp has none")
    exposure = when(facts.TurnBegins, by(CORP))(
        Tag(1),
        only_if=no_tags,
        says="When the Corp’s turn begins: if you are without a tag, you get one.",
    )
    protest = when_your_turn_begins(
        TakeBadPublicity(1),
        only_if=no_scandal,
        says="When your turn begins: a Corp without bad publicity takes 1.",
    )


class QuestCompleted(
    Event,
    title="Quest Completed",
    faction=Faction.ANARCH,
    printings=("04081", "25004"),
    influence=2,
    cost=0,
):
    after_three_runs = play_only_if(ALL_CENTRALS_THIS_TURN)
    claim = PlayAbility(
        AccessCard(
            Target(
                1, (INSTALLED & CORP_CARD & ~ICE).called("installed Corp card", "other than ice")
            )
        )
    )


class Hemorrhage(
    Program,
    title="Hemorrhage",
    faction=Faction.ANARCH,
    printings=("04082", "20012"),
    subtypes=(Sub.VIRUS,),
    influence=4,
    cost=3,
    memory=1,
):
    grow = when_a_run_succeeds(Place(1, Counter.VIRUS), order=Order.SILENT)
    bleed = paid((Clicks(1), Hosted(Counter.VIRUS, 2)), Trash(Target(1, IN_HQ), by=CORP))


class TalliePerrault(
    Resource,
    title="Tallie Perrault",
    faction=Faction.ANARCH,
    printings=("04083",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=3,
    cost=2,
):
    def had_resolved(self, event: facts.Trashed) -> bool:
        """One that stays in play has resolved too, by the time that it is trashed."""
        return event.was.zone is Zone.PLAY and event.was.in_effect

    dirty_work = OPERATION & (has(Sub.GRAY_OPS) | has(Sub.BLACK_OPS))
    report = when(
        facts.Trashed,
        about(dirty_work),
        had_resolved,
        phrase="When a played gray ops or black ops operation is trashed",
    )(
        Saying(
            "take 1 tag, and have the Corp take 1 bad publicity",
            Together(TakeBadPublicity(1), Tag(1)),
        ),
        optional=True,
    )
    publish = paid(
        Trash(THIS),
        Draw(per_bad_publicity()),
        matters=HAS_BAD_PUBLICITY & TAGGED & turn_of(CORP),
    )


class Singularity(
    Event,
    title="Singularity",
    faction=Faction.ANARCH,
    printings=("04101", "20004"),
    subtypes=(Sub.DOUBLE, Sub.RUN),
    influence=3,
    cost=4,
):
    extra_click = double()
    collapse = instead_of_breach(
        Trash((IN_A_ROOT & IN_THE_ATTACKED_SERVER & ~ICE).called("card", "in that server’s root"))
    )
    run = PlayAbility(Run(A_REMOTE, if_successful=collapse))


class QueensGambit(
    Event,
    title="Queen's Gambit",
    faction=Faction.ANARCH,
    printings=("04102", "25003"),
    subtypes=(Sub.DOUBLE,),
    influence=3,
    cost=0,
):
    offerings = (UNREZZED & IN_A_ROOT & IN_A_REMOTE).called("unrezzed card", "in a remote root")
    extra_click = double()
    hands_off = Forbid(
        Act.ACCESS, of=CHOSEN, dormant=True, says="That card can’t be accessed this turn."
    )

    @PlayAbility
    async def sacrifice(self) -> None:
        """Pick an unrezzed card in a remote root, and give it 0 to 3 advancement counters, gaining
        2[credit] apiece. It can’t be accessed this turn."""
        for card in await self.choose(Target(1, self.offerings)):
            amount = await self.choose_number("Place how many advancement counters?", 0, 3)
            await self.do(Place(amount, Counter.ADVANCEMENT, card))
            await self.do(Gain(2 * amount))
            await self.do(this_turn(self.hands_off, card))


class DysonFractalGenerator(
    Hardware,
    title="Dyson Fractal Generator",
    faction=Faction.ANARCH,
    printings=("04103",),
    subtypes=(Sub.CHIP, Sub.STEALTH),
    influence=3,
    cost=1,
):
    credit = Recurring(1)
    spend = CreditSource(
        to_use(has(Sub.FRACTER)), perishable=True, says="It can pay only for fracters’ abilities."
    )
