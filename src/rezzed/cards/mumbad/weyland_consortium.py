"""Mumbad: Weyland Consortium."""

from rezzed.cards.vocabulary import (
    AT_THIS_DOOR,
    CHOSEN,
    CORP,
    FACEUP,
    ICE,
    IN_HQ,
    IN_THIS_SERVER,
    INSTALLED,
    OPERATION,
    TAGGED,
    THIS,
    UNPROTECTED,
    UNREZZED,
    UNTAGGED,
    Act,
    Agenda,
    Args,
    Asset,
    Clicks,
    Condition,
    Counter,
    Credits,
    Draw,
    EndTheRun,
    Faction,
    Fetch,
    Forbid,
    Gain,
    Ice,
    Ignoring,
    Install,
    InstallOnlyFaceup,
    Linger,
    Modifier,
    MoveCounters,
    OneAtATime,
    Operation,
    Order,
    Place,
    Play,
    PlayAbility,
    Reveal,
    Rez,
    Search,
    Span,
    Stat,
    Sub,
    Subroutine,
    Tag,
    Target,
    Trash,
    Upgrade,
    about,
    alliance,
    double,
    facts,
    has,
    hosting,
    installable,
    paid,
    play_only_if,
    playable,
    servers_where,
    there_is,
    this,
    when,
    when_your_turn_begins,
    yours,
)


class DedicationCeremony(
    Operation,
    title="Dedication Ceremony",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("10017",),
    influence=3,
    cost=1,
):
    wait = Forbid(Act.SCORE, of=CHOSEN, dormant=True, says="That card can’t be scored yet.")

    @PlayAbility
    async def dedicate(self) -> None:
        """Give any faceup installed card 3 advancement counters. It can’t be scored before your
        next turn."""
        for card in await self.do(Place(3, Counter.ADVANCEMENT, Target(1, FACEUP & INSTALLED))):
            await self.do(Linger(self.wait, Span.GAME, Args(card=card), before_your_turn=True))


class NewConstruction(
    Agenda,
    title="New Construction",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("10035",),
    subtypes=(Sub.PUBLIC,),
    advancement=4,
    points=2,
):
    new_root = servers_where(
        "in a new server’s root",
        lambda self, server, is_ice: server not in self.servers and not is_ice,
        by_face=False,
    )

    public = InstallOnlyFaceup()

    @when(facts.Advanced, this)
    async def build(self, event: facts.Advanced) -> None:
        """When you advance this: you may start a new server with a card from HQ, other than ice.
        Once this has 5 advancement counters, that card is also rezzed, for free."""
        built = await self.do(Install(Target(1, IN_HQ, up_to=True), to=self.new_root))
        if self.counters(Counter.ADVANCEMENT) >= 5:
            await self.do(Rez(built, ignoring=Ignoring.ALL_COSTS))


class MumbadConstructionCo(
    Asset,
    title="Mumbad Construction Co.",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("10036",),
    influence=3,
    cost=4,
    trash_cost=3,
):
    stockpile = when_your_turn_begins(Place(1, Counter.ADVANCEMENT), order=Order.SILENT)
    deliver = paid(
        Credits(2),
        MoveCounters(1, Counter.ADVANCEMENT, Target(1, FACEUP & INSTALLED)),
        matters=AT_THIS_DOOR & hosting(1, Counter.ADVANCEMENT),
    )


class CommercialBankersGroup(
    Asset,
    title="Commercial Bankers Group",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("10054",),
    subtypes=(Sub.POLITICAL,),
    influence=2,
    cost=1,
    trash_cost=2,
):
    lobby = when_your_turn_begins(
        Gain(3),
        only_if=UNPROTECTED,
        order=Order.SILENT,
        says="When your turn begins: if this server has no ice, gain 3[credit].",
    )


class MumbadCityHall(
    Asset,
    title="Mumbad City Hall",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("10055",),
    subtypes=(Sub.FACILITY, Sub.GOVERNMENT),
    influence=1,
    cost=1,
    trash_cost=3,
):
    @paid(Clicks(1))
    async def petition(self) -> None:
        """Find an alliance card in R&D and shuffle. Show it, then play or install it at its full
        cost."""
        usable = (playable() | installable()).called("", "that you can play or install")
        for card in await self.do(Reveal(await self.do(Search(has(Sub.ALLIANCE) & usable)))):
            await self.do(Play(card) if self.matches(card, OPERATION) else Install(card))


class Bailiff(
    Ice,
    title="Bailiff",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("10056",),
    subtypes=(Sub.BARRIER,),
    influence=2,
    cost=2,
    strength=0,
):
    fee = when(facts.SubroutineBroken, this, phrase="For each of its subroutines that is broken")(
        Gain(1), order=Order.SILENT
    )
    end = Subroutine(EndTheRun())


class SuratCityGrid(
    Upgrade,
    title="Surat City Grid",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("10057",),
    subtypes=(Sub.REGION,),
    influence=2,
    cost=2,
    trash_cost=3,
):
    # The credits from the rezzed card’s own trigger may be needed for the next.
    chain = when(
        facts.Rezzed,
        yours,
        about(~THIS & IN_THIS_SERVER),
        phrase="When you rez this server’s ice, or another card in its root",
    )(Rez(Target(1, UNREZZED, up_to=True), discount=2), order=Order.LAST)


class ExecutiveSearchFirm(
    Asset,
    title="Executive Search Firm",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("10072",),
    subtypes=(Sub.ALLIANCE, Sub.RITZY),
    influence=3,
    cost=0,
    trash_cost=3,
):
    loyalty = alliance(Faction.WEYLAND_CONSORTIUM)
    recruit = paid(Clicks(1), Fetch(has(Sub.EXECUTIVE) | has(Sub.SYSOP) | has(Sub.CHARACTER)))


class IndianUnionStockExchange(
    Asset,
    title="Indian Union Stock Exchange",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("10073",),
    influence=2,
    cost=1,
    trash_cost=3,
):
    def is_out_of_faction(self, event: facts.CardFact) -> bool:
        """CR 1.4.5"""
        faction = self.printed_on(event.was).faction
        return faction.is_neutral or faction is not self.printed_on(self.identity(CORP)).faction

    # It sees its own rez like any other, so that doesn’t pay a Weyland identity.
    trade = when(facts.Rezzed, yours, is_out_of_faction).or_when(
        when(facts.Played, yours, is_out_of_faction),
        "At each rez or play of a card, even this one, that isn’t of your identity’s faction",
    )(Gain(1), order=Order.SILENT)


class RedTape(
    Ice,
    title="Red Tape",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("10093",),
    subtypes=(Sub.CODE_GATE,),
    influence=1,
    cost=2,
    strength=5,
):
    tangle = Modifier(
        Stat.STRENGTH, 3, of=ICE, dormant=True, says="Every piece of ice is 3 stronger."
    )
    delay = Subroutine(Linger(tangle, Span.RUN))


class ConsultingVisit(
    Operation,
    title="Consulting Visit",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("10094",),
    subtypes=(Sub.ALLIANCE, Sub.DOUBLE),
    influence=3,
    cost=2,
):
    loyalty = alliance(Faction.WEYLAND_CONSORTIUM)
    extra_click = double()

    @PlayAbility
    async def consult(self) -> None:
        """Look through R&D for 1 operation that you can play, shuffle, and play it at its full
        cost."""
        await self.do(Play(await self.do(Search(OPERATION & playable()))))  # CR 8.7.2b


class ZealousJudge(
    Asset,
    title="Zealous Judge",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("10111",),
    subtypes=(Sub.CHARACTER,),
    influence=2,
    cost=2,
    trash_cost=2,
):
    needs_a_case = Forbid(Act.REZ, of=THIS, while_=UNTAGGED)
    sentence = paid((Clicks(1), Credits(1)), Tag(1))


class ElectionDay(
    Operation,
    title="Election Day",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("10112",),
    influence=2,
    cost=0,
):
    requirement = play_only_if(Condition("HQ holds another card", there_is(IN_HQ & ~THIS)))
    sweep = PlayAbility(Trash(IN_HQ), Draw(5))


class Subcontract(
    Operation,
    title="Subcontract",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("10113",),
    subtypes=(Sub.GRAY_OPS,),
    influence=3,
    cost=0,
):
    requirement = play_only_if(TAGGED)
    delegate = PlayAbility(OneAtATime(2, Play(Target(1, OPERATION & IN_HQ, up_to=True))))
