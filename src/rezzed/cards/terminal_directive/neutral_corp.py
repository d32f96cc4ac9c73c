"""Terminal Directive: neutral Corp cards."""

from collections.abc import Callable

from rezzed.cards.vocabulary import (
    CORP,
    HARDWARE,
    ICE,
    ICEBREAKER,
    IN_GRIP,
    IN_HQ,
    INSTALLED,
    PROGRAM,
    RESOURCE,
    RUNNER,
    SCORED,
    STOLEN,
    TAGGED,
    AccessFewer,
    Act,
    AdditionalCost,
    Agenda,
    Asset,
    Card,
    Clicks,
    Conditional,
    Counter,
    Credits,
    Damage,
    DamageType,
    EndTheRun,
    Faction,
    Gain,
    Ice,
    If,
    Ignoring,
    InOrder,
    InstallAndRez,
    Lose,
    LoseClicks,
    Modifier,
    Note,
    Operation,
    Order,
    Place,
    PlayAbility,
    RemoveFromGame,
    RepeatWhenScored,
    RevealedInRnd,
    Search,
    Server,
    Stat,
    Sub,
    Subroutine,
    SwapAgendas,
    Tag,
    Take,
    Target,
    Text,
    Trace,
    Trash,
    Where,
    about,
    current,
    facts,
    has,
    has_credits,
    hosting,
    installable,
    one_of,
    openly,
    paid,
    servers_where,
    terminal,
    there_is,
    when,
    when_accessed,
    when_accessed_outside_archives,
    when_scored,
    when_you_score_an_agenda,
    when_your_turn_begins,
    yours,
)


class EvidenceCollection4(
    Agenda,
    title="Evidence Collection 4",
    faction=Faction.NEUTRAL_CORP,
    printings=("14003",),
    subtypes=(Sub.RESEARCH,),
    influence=0,
    advancement=3,
    points=2,
):
    meagre = Modifier(
        Stat.AGENDA_POINTS, -1, where=Where.STOLEN, says="It gives the Runner 1 point less."
    )


class Honeyfarm(
    Asset,
    title="Honeyfarm",
    faction=Faction.NEUTRAL_CORP,
    printings=("13054",),
    subtypes=(Sub.AMBUSH,),
    influence=0,
    cost=0,
    trash_cost=2,
):
    shown = RevealedInRnd()
    drain = when_accessed(Lose(1, RUNNER))


class Ipo(
    Operation,
    title="IPO",
    faction=Faction.NEUTRAL_CORP,
    printings=("13057", "25147"),
    subtypes=(Sub.TERMINAL, Sub.TRANSACTION),
    influence=0,
    cost=8,
):
    last_action = terminal()
    gain = PlayAbility(Gain(13))


class LongTermInvestment(
    Asset,
    title="Long-Term Investment",
    faction=Faction.NEUTRAL_CORP,
    printings=("13055",),
    influence=0,
    cost=2,
    trash_cost=4,
):
    accrue = when_your_turn_begins(Place(2, Counter.CREDIT), order=Order.SILENT)

    @paid(Clicks(1), only_if=hosting(8, Counter.CREDIT))
    async def withdraw(self) -> None:
        """Take as many of this card’s credits as you like."""
        held = self.counters(Counter.CREDIT)
        await self.do(Take(await self.choose_number("Take how many credits?", 0, held)))


_when_you_rez_ice = when(facts.Rezzed, yours, about(ICE), phrase="When you rez ice")


class LtTodachine(
    Asset,
    title="Lt. Todachine",
    faction=Faction.NEUTRAL_CORP,
    printings=("14006",),
    subtypes=(Sub.CHARACTER,),
    unique=True,
    influence=0,
    cost=3,
    trash_cost=5,
):
    spot = _when_you_rez_ice(Tag(1))


class MachicolationA(
    Ice,
    title="Machicolation A",
    faction=Faction.NEUTRAL_CORP,
    printings=("14010",),
    subtypes=(Sub.CODE_GATE, Sub.DESTROYER),
    influence=0,
    cost=6,
    strength=4,
):
    can_lose_it_all = has_credits(RUNNER, 3)

    trash_1 = Subroutine(Trash(Target(1, INSTALLED & PROGRAM)))
    trash_2 = Subroutine(Trash(Target(1, INSTALLED & PROGRAM)))
    smash = Subroutine(Trash(Target(1, INSTALLED & HARDWARE)))
    end = Subroutine(If(can_lose_it_all, Lose(3, RUNNER)), EndTheRun())  # CR 1.2.3


class MachicolationB(
    Ice,
    title="Machicolation B",
    faction=Faction.NEUTRAL_CORP,
    printings=("14011",),
    subtypes=(Sub.CODE_GATE, Sub.DESTROYER, Sub.AP),
    influence=0,
    cost=6,
    strength=4,
):
    trash_1 = Subroutine(Trash(Target(1, INSTALLED & RESOURCE)))
    trash_2 = Subroutine(Trash(Target(1, INSTALLED & RESOURCE)))
    damage = Subroutine(Damage(1, DamageType.NET))
    end = Subroutine(LoseClicks(1, RUNNER), EndTheRun())


class PaperTrail(
    Agenda,
    title="Paper Trail",
    faction=Faction.NEUTRAL_CORP,
    printings=("13053", "25140"),
    subtypes=(Sub.SECURITY,),
    influence=0,
    advancement=4,
    points=2,
):
    expose = when_scored(
        Trace(6, Trash(INSTALLED & (has(Sub.CONNECTION) | has(Sub.JOB)) & RESOURCE))
    )


class Trojan(
    Asset,
    title="Trojan",
    faction=Faction.NEUTRAL_CORP,
    printings=("14008",),
    influence=0,
    cost=0,
    trash_cost=0,
):
    shown = RevealedInRnd()

    @when_accessed_outside_archives
    async def backfire(self, event: facts.Accessed) -> None:
        """When accessed outside Archives: you, the Corp, lose 2[credit] and trash a random card of
        HQ, and this leaves the game."""
        await self.do(Lose(2), Trash(Target(1, IN_HQ, at_random=True)))
        await self.do(RemoveFromGame(self.latest(self.ref)))  # It may have been the random card.


class Weir(
    Ice,
    title="Weir",
    faction=Faction.NEUTRAL_CORP,
    printings=("13056",),
    subtypes=(Sub.CODE_GATE,),
    influence=0,
    cost=3,
    strength=3,
):
    slow = Subroutine(LoseClicks(1, RUNNER))
    trash = Subroutine(Trash(Target(1, IN_GRIP), by=RUNNER))


def _campaign_note() -> Note:
    return Note("Winning with this scored has an effect only in a campaign, and none here.")


def _deploy_ice(kind: str, allowed: Callable[[Server], bool]) -> Conditional:
    where = servers_where(
        f"on a {kind} server", lambda self, server, is_ice: allowed(server), by_face=False
    )

    @when_scored(
        optional=True,
        order=Order.INTERACTIVE,
        says="When you score this: you may find ice in R&D, and shuffle. Install and rez it "
        f"{where.words}, for free.",
    )
    async def deploy(self: Text, event: facts.Scored) -> None:
        """Ice from R&D."""
        found = await self.do(Search(ICE & installable(Ignoring.ALL_COSTS, to=where)))
        await self.do(InstallAndRez(found, to=where, ignoring=Ignoring.ALL_COSTS))

    return deploy


class CorporateOversightA(
    Agenda,
    title="Corporate Oversight A",
    faction=Faction.NEUTRAL_CORP,
    printings=("14012",),
    subtypes=(Sub.INITIATIVE,),
    influence=0,
    advancement=2,
    points=0,
):
    deploy = _deploy_ice("remote", lambda server: server.is_remote)
    campaign = _campaign_note()


class CorporateOversightB(
    Agenda,
    title="Corporate Oversight B",
    faction=Faction.NEUTRAL_CORP,
    printings=("14013",),
    subtypes=(Sub.INITIATIVE,),
    influence=0,
    advancement=2,
    points=0,
):
    deploy = _deploy_ice("central", lambda server: server.is_central)
    campaign = _campaign_note()


class EvidenceCollection(
    Agenda,
    title="Evidence Collection",
    faction=Faction.NEUTRAL_CORP,
    printings=("14000",),
    subtypes=(Sub.RESEARCH,),
    influence=0,
    advancement=3,
    points=2,
):
    campaign = _campaign_note()


class EvidenceCollection2(
    Agenda,
    title="Evidence Collection 2",
    faction=Faction.NEUTRAL_CORP,
    printings=("14001",),
    subtypes=(Sub.RESEARCH,),
    influence=0,
    advancement=3,
    points=2,
):
    campaign = _campaign_note()


class EvidenceCollection3(
    Agenda,
    title="Evidence Collection 3",
    faction=Faction.NEUTRAL_CORP,
    printings=("14002",),
    subtypes=(Sub.RESEARCH,),
    influence=0,
    advancement=3,
    points=2,
):
    campaign = _campaign_note()


class InvestigatorInezDelgadoA(
    Asset,
    title="Investigator Inez Delgado A",
    faction=Faction.NEUTRAL_CORP,
    printings=("14004",),
    subtypes=(Sub.CHARACTER,),
    unique=True,
    influence=0,
    cost=0,
    trash_cost=5,
):
    def is_worth_a_point(self, card: Card) -> bool:
        return self.stat(Stat.AGENDA_POINTS, card.ref) >= 1

    loot = STOLEN & openly(is_worth_a_point)

    # The agenda that she gives away can no longer resolve its own ability.
    @when_you_score_an_agenda(only_if=there_is(loot), order=Order.DISRUPTIVE)
    async def recover(self, event: facts.Scored) -> None:
        """When you score an agenda: you may trade it for one of the Runner’s that is worth 1 point
        or more. What happens on scoring the one that you get then happens."""
        prompt = "you may choose an agenda of the Runner’s to trade it for"
        for card in await self.choose(Target(1, self.loot, up_to=True), prompt):
            await self.do(SwapAgendas(event.card, card))
            await self.do(RepeatWhenScored(one_of(self.latest(card)) & SCORED))


class InvestigatorInezDelgadoA2(
    Asset,
    title="Investigator Inez Delgado A 2",
    faction=Faction.NEUTRAL_CORP,
    printings=("14005",),
    subtypes=(Sub.CHARACTER,),
    unique=True,
    influence=0,
    cost=0,
    trash_cost=5,
):
    @when(facts.Stolen, order=Order.INTERACTIVE)
    async def recover(self, event: facts.Stolen) -> None:
        """When an agenda is stolen: you may have what happens on scoring it happen. If you do, then
        trade one of your scored agendas for it."""
        await self.may(
            InOrder(RepeatWhenScored(event.card), SwapAgendas(stolen=event.card)),
            "Resolve any “when scored” ability of that agenda, then trade one of yours for it?",
        )


class LtTodachine2(
    Asset,
    title="Lt. Todachine 2",
    faction=Faction.NEUTRAL_CORP,
    printings=("14007",),
    subtypes=(Sub.CHARACTER,),
    unique=True,
    influence=0,
    cost=3,
    trash_cost=5,
):
    spot = _when_you_rez_ice(Tag(1))
    hinder = when(facts.BreachBegins, phrase="In each breach")(
        If(TAGGED, AccessFewer(least=1)), order=Order.SILENT
    )


class NetWatchlist(
    Operation,
    title="Net Watchlist",
    faction=Faction.NEUTRAL_CORP,
    printings=("14023",),
    subtypes=(Sub.CURRENT,),
    influence=0,
    cost=0,
):
    stays = current(CORP)
    toll = AdditionalCost(
        Act.USE,
        Credits(2),
        of=ICEBREAKER,
        by=RUNNER,
        says="Each use of an icebreaker’s ability costs the Runner 2[credit] extra.",
    )
