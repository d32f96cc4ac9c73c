"""SanSan: Weyland Consortium."""

from rezzed.cards.vocabulary import (
    ADVANCEABLE,
    ASSET,
    EVENT,
    HQ,
    IN_A_REMOTE,
    IN_A_ROOT,
    IN_HEAP,
    IN_HQ,
    IN_THIS_ROOT,
    INSTALLED,
    ON_THIS,
    PROGRAM,
    RESOURCE,
    REZZED,
    RUNNER,
    THIS,
    Act,
    AdditionalCost,
    AddToScoreArea,
    Agenda,
    AsAgenda,
    Asset,
    Break,
    CanHost,
    Clicks,
    Counter,
    Credits,
    Damage,
    DamageType,
    Either,
    EndTheRun,
    Faction,
    Forfeit,
    Gain,
    GainSubroutines,
    Ice,
    If,
    InstallAndRez,
    InstallOnlyFaceup,
    Load,
    Operation,
    Order,
    Place,
    PlayAbility,
    Purpose,
    RemoveCounters,
    Sub,
    Subroutine,
    Target,
    Trash,
    Upgrade,
    can_be_advanced,
    copy_of,
    facts,
    for_each,
    has,
    hosting,
    paid,
    stronger_protecting,
    there_is,
    this,
    top_of_deck,
    when,
    when_empty,
    when_rezzed,
    when_your_turn_begins,
)

_when_advanced = when(facts.Advanced, this, phrase="When you advance this")


class CapitalInvestors(
    Asset,
    title="Capital Investors",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("08018",),
    influence=2,
    cost=2,
    trash_cost=2,
):
    invest = paid(Clicks(1), Gain(2))


class Negotiator(
    Ice,
    title="Negotiator",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("08019",),
    subtypes=(Sub.SENTRY, Sub.DESTROYER),
    influence=2,
    cost=4,
    strength=3,
):
    pay_through = paid(Credits(2), Break(1, THIS), used_by=RUNNER)
    gain = Subroutine(Gain(2))
    trash = Subroutine(Trash(Target(1, INSTALLED & PROGRAM)))


class StudentLoans(
    Asset,
    title="Student Loans",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("08038",),
    influence=2,
    cost=2,
    trash_cost=3,
):
    def has_a_copy_in_the_heap(self, purpose: Purpose) -> bool:
        """An event that is played from the heap has left it by the time it is paid for."""
        assert purpose.card is not None
        copies = self.cards(IN_HEAP & copy_of(self.printed_on(purpose.card)))
        return any(each != purpose.card.ref for each in copies)

    interest = AdditionalCost(
        Act.PLAY,
        Credits(2),
        has_a_copy_in_the_heap,
        of=EVENT,
        says="An event costs 2[credit] extra to play while the heap holds another of its name.",
    )


class MeruMati(
    Ice,
    title="Meru Mati",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("08039",),
    subtypes=(Sub.BARRIER,),
    influence=2,
    cost=2,
    strength=1,
):
    at_home = stronger_protecting(HQ, 3)
    end = Subroutine(EndTheRun())


class OaktownRenovation(
    Agenda,
    title="Oaktown Renovation",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("08058", "25125", "31072"),
    subtypes=(Sub.PUBLIC, Sub.INITIATIVE),
    advancement=4,
    points=2,
):
    public = InstallOnlyFaceup()
    gain = _when_advanced(If(hosting(5, Counter.ADVANCEMENT), Gain(3), Gain(2)), order=Order.SILENT)


class CorporateTown(
    Asset,
    title="Corporate Town",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("08059", "31074"),
    influence=2,
    cost=1,
    trash_cost=5,
):
    forfeit = AdditionalCost(Act.REZ, Forfeit())
    evict = when_your_turn_begins(
        Trash(Target(1, INSTALLED & RESOURCE, up_to=True), preventable=False),
        order=Order.INTERACTIVE,
    )


class UnderwayRenovation(
    Agenda,
    title="Underway Renovation",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("08077",),
    subtypes=(Sub.INITIATIVE, Sub.PUBLIC),
    advancement=3,
    points=1,
):
    public = InstallOnlyFaceup()
    dig = _when_advanced(
        If(
            hosting(4, Counter.ADVANCEMENT),
            Trash(top_of_deck(RUNNER, 2)),
            Trash(top_of_deck(RUNNER, 1)),
        )
    )


class ContractKiller(
    Asset,
    title="Contract Killer",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("08078", "25127"),
    subtypes=(Sub.HOSTILE,),
    influence=4,
    cost=2,
    trash_cost=3,
):
    advanceable = can_be_advanced()
    hit = paid(
        (Clicks(1), Trash(THIS)),
        Either(
            Trash(Target(1, INSTALLED & has(Sub.CONNECTION) & RESOURCE)), Damage(2, DamageType.MEAT)
        ),
        only_if=hosting(2, Counter.ADVANCEMENT),
    )


class Spiderweb(
    Ice,
    title="Spiderweb",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("08079", "25135"),
    subtypes=(Sub.BARRIER,),
    influence=2,
    cost=4,
    strength=2,
):
    end_1 = Subroutine(EndTheRun())
    end_2 = Subroutine(EndTheRun())
    end_3 = Subroutine(EndTheRun())


class HollywoodRenovation(
    Agenda,
    title="Hollywood Renovation",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("08098",),
    subtypes=(Sub.INITIATIVE, Sub.PUBLIC),
    advancement=5,
    points=3,
):
    public = InstallOnlyFaceup()

    @_when_advanced
    async def spread(self, event: facts.Advanced) -> None:
        """When you advance this: you may give a different advanceable card 1 advancement counter.
        Once this has 6, it gives 2."""
        amount = 2 if self.counters(Counter.ADVANCEMENT) >= 6 else 1
        await self.do(
            Place(
                amount, Counter.ADVANCEMENT, Target(1, ~THIS & INSTALLED & ADVANCEABLE, up_to=True)
            )
        )


class BackChannels(
    Operation,
    title="Back Channels",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("08099",),
    subtypes=(Sub.TRANSACTION,),
    influence=1,
    cost=0,
):
    @PlayAbility
    async def sell(self) -> None:
        """Pick a card in a remote root. It pays you 3[credit] per advancement counter, and is
        trashed."""
        for card in await self.choose(
            Target(1, (IN_A_ROOT & IN_A_REMOTE).called("card", "in a remote root"))
        ):
            await self.do(Gain(3 * self.counters(Counter.ADVANCEMENT, card)))
            await self.do(Trash(card))


class WorldsPlaza(
    Asset,
    title="Worlds Plaza",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("08116",),
    subtypes=(Sub.FACILITY,),
    unique=True,
    influence=5,
    cost=2,
    trash_cost=5,
):
    floors = CanHost(ASSET, 3, own_abilities=True)
    lease = paid(
        Clicks(1), InstallAndRez(Target(1, ASSET & IN_HQ), to=ON_THIS, rez_discount=2, if_able=True)
    )


class PublicSupport(
    Asset,
    title="Public Support",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("08117", "25129"),
    influence=3,
    cost=2,
    trash_cost=4,
):
    class Mandate(AsAgenda, points=1): ...

    load = when_rezzed(Load(3, Counter.POWER), order=Order.SILENT)
    win_over = when_empty(AddToScoreArea(THIS, Mandate))
    tick = when_your_turn_begins(RemoveCounters(1, Counter.POWER))


class TourGuide(
    Ice,
    title="Tour Guide",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("08118",),
    subtypes=(Sub.SENTRY,),
    influence=2,
    cost=2,
    strength=0,
):
    end = Subroutine(EndTheRun(), dormant=True)
    walls = GainSubroutines(end, times=for_each(REZZED & ASSET))


class ExpoGrid(
    Upgrade,
    title="Expo Grid",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("08119",),
    subtypes=(Sub.REGION,),
    influence=3,
    cost=0,
    trash_cost=3,
):
    # First, as the asset’s own trigger may trash it.
    exhibit = when_your_turn_begins(
        Gain(1),
        only_if=there_is(REZZED & ASSET & IN_THIS_ROOT),
        order=Order.FIRST,
        says="When your turn begins: if this root holds a rezzed asset, gain 1[credit].",
    )
