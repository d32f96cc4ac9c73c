"""SanSan: NBN."""

from rezzed.cards.vocabulary import (
    ADVANCEABLE,
    AGENDA,
    AT_THIS_DOOR,
    CORP,
    FACEUP_IN_A_SERVER,
    HAS_BAD_PUBLICITY,
    HOST,
    IN_A_ROOT,
    IN_HQ,
    INSTALLED,
    RND,
    RUNNER,
    STOLE_THIS_TURN,
    STOLEN,
    TAGGED,
    THIS,
    Act,
    AdditionalCost,
    AddToScoreArea,
    Agenda,
    AsAgenda,
    Asset,
    BecomeCounter,
    ConditionCounter,
    CorpIdentity,
    Counter,
    Credits,
    EndTheRun,
    Faction,
    Forbid,
    Gain,
    Ice,
    If,
    Install,
    Operation,
    Order,
    Place,
    PlayAbility,
    Purpose,
    RemoveBadPublicity,
    RemoveTags,
    RevealedInRnd,
    Sub,
    Subroutine,
    Tag,
    Target,
    Trace,
    Trash,
    Upgrade,
    Variation,
    Varies,
    about,
    at_this_server,
    can_be_advanced,
    copy_of,
    current,
    facts,
    for_each,
    hosting,
    later_this_run,
    paid,
    stronger_protecting,
    when,
    when_a_run_succeeds,
    when_accessed,
    when_accessed_outside_archives,
    when_your_turn_begins,
)


class Bandwidth(
    Ice,
    title="Bandwidth",
    faction=Faction.NBN,
    printings=("08016",),
    subtypes=(Sub.CODE_GATE,),
    influence=1,
    cost=0,
    strength=5,
):
    release = when_a_run_succeeds(RemoveTags(1, RUNNER), dormant=True)
    throttle = Subroutine(
        Tag(1),
        later_this_run(release),
        says="The Runner takes 1 tag, and removes 1 if the run succeeds.",
    )


class PredictiveAlgorithm(
    Operation,
    title="Predictive Algorithm",
    faction=Faction.NBN,
    printings=("08017",),
    subtypes=(Sub.CURRENT,),
    influence=1,
    cost=0,
):
    stays = current(CORP)
    toll = AdditionalCost(Act.STEAL, Credits(2), of=AGENDA)


class Blacklist(
    Asset,
    title="Blacklist",
    faction=Faction.NBN,
    printings=("08036",),
    influence=1,
    cost=0,
    trash_cost=3,
):
    bar = Varies(Variation.HEAP_IS_CLOSED, says="Nothing can take a card out of the heap.")


class Gutenberg(
    Ice,
    title="Gutenberg",
    faction=Faction.NBN,
    printings=("08037",),
    subtypes=(Sub.SENTRY, Sub.TRACER),
    influence=3,
    cost=2,
    strength=3,
):
    at_home = stronger_protecting(RND, 3)
    trace = Subroutine(Trace(7, Tag(1)))


class LittleEngine(
    Ice,
    title="Little Engine",
    faction=Faction.NBN,
    printings=("08057",),
    subtypes=(Sub.CODE_GATE,),
    influence=2,
    cost=5,
    strength=7,
):
    end_1 = Subroutine(EndTheRun())
    end_2 = Subroutine(EndTheRun())
    reward = Subroutine(Gain(5, RUNNER))


class ExposeAsset(
    Asset,
    title="Exposé",
    faction=Faction.NBN,
    printings=("08075",),
    influence=2,
    cost=2,
    trash_cost=2,
):
    advanceable = can_be_advanced()
    publish = paid(
        Trash(THIS),
        RemoveBadPublicity(for_each(Counter.ADVANCEMENT)),
        matters=AT_THIS_DOOR & HAS_BAD_PUBLICITY & hosting(1, Counter.ADVANCEMENT),
    )


class Pachinko(
    Ice,
    title="Pachinko",
    faction=Faction.NBN,
    printings=("08076",),
    subtypes=(Sub.BARRIER,),
    influence=1,
    cost=1,
    strength=4,
):
    end_1 = Subroutine(If(TAGGED, EndTheRun()))
    end_2 = Subroutine(If(TAGGED, EndTheRun()))


class HaarpsichordStudios(
    CorpIdentity,
    title="Haarpsichord Studios: Entertainment Unleashed",
    faction=Faction.NBN,
    printings=("08092",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=45,
    influence_limit=15,
):
    one_steal = Forbid(
        Act.STEAL,
        while_=STOLE_THIS_TURN,
        says="After one steal in a turn, the Runner can’t steal again in it.",
    )


class AwardBait(
    Agenda,
    title="Award Bait",
    faction=Faction.NBN,
    printings=("08093",),
    subtypes=(Sub.SENSIE,),
    advancement=3,
    points=1,
):
    shown = RevealedInRnd()

    @when_accessed
    async def campaign(self, event: facts.Accessed) -> None:
        """When accessed: you may give 1 or 2 advancement counters to one advanceable card."""
        prompt = "you may choose a card to get 1 or 2 advancement counters"
        for card in await self.choose(Target(1, INSTALLED & ADVANCEABLE, up_to=True), prompt):
            amount = await self.choose_number("How many advancement counters?", 1, 2)
            await self.do(Place(amount, Counter.ADVANCEMENT, card))


class ExplodeAPalooza(
    Agenda,
    title="Explode-a-palooza",
    faction=Faction.NBN,
    printings=("08094", "25106"),
    subtypes=(Sub.SENSIE,),
    advancement=4,
    points=2,
):
    shown = RevealedInRnd()
    box_office = when_accessed(Gain(5), optional=True)


class EarlyPremiere(
    Asset,
    title="Early Premiere",
    faction=Faction.NBN,
    printings=("08095",),
    influence=3,
    cost=0,
    trash_cost=2,
):
    preview = when_your_turn_begins(
        Place(1, Counter.ADVANCEMENT, Target(1, IN_A_ROOT & ADVANCEABLE)),
        cost=Credits(1),
        order=Order.INTERACTIVE,
    )


class CastingCall(
    Operation,
    title="Casting Call",
    faction=Faction.NBN,
    printings=("08096",),
    subtypes=(Sub.CONDITION,),
    influence=2,
    cost=0,
):
    class Audition(ConditionCounter):
        spotlight = when(facts.Accessed, about(HOST), phrase="When the host is accessed")(Tag(2))

    @PlayAbility
    async def cast(self) -> None:
        """Install an agenda from HQ, faceup. This becomes a condition counter on it."""
        agenda = await self.do(Install(Target(1, AGENDA & IN_HQ), to=FACEUP_IN_A_SERVER))
        await self.do(BecomeCounter(self.Audition, agenda))


class OldHollywoodGrid(
    Upgrade,
    title="Old Hollywood Grid",
    faction=Faction.NBN,
    printings=("08097",),
    subtypes=(Sub.REGION,),
    influence=2,
    cost=5,
    trash_cost=4,
):
    def is_new_to_the_runner(self, purpose: Purpose) -> bool:
        return purpose.card is not None and not self.cards(
            STOLEN & copy_of(self.printed_on(purpose.card))
        )

    sequels_only = Forbid(
        Act.STEAL,
        at_this_server,
        is_new_to_the_runner,
        persistent=True,
        says="From this server, the Runner can steal only agendas that they have a copy of.",
    )


class FranchiseCity(
    Asset,
    title="Franchise City",
    faction=Faction.NBN,
    printings=("08114",),
    subtypes=(Sub.FACILITY,),
    influence=5,
    cost=3,
    trash_cost=2,
):
    class Franchise(AsAgenda, points=1): ...

    shown = RevealedInRnd(AGENDA)
    cash_in = when(facts.Accessed, about(AGENDA), phrase="When any agenda is accessed")(
        AddToScoreArea(THIS, Franchise)
    )


class ProductPlacement(
    Upgrade,
    title="Product Placement",
    faction=Faction.NBN,
    printings=("08115", "25120"),
    subtypes=(Sub.ADVERTISEMENT,),
    influence=1,
    cost=0,
    trash_cost=2,
):
    shown = RevealedInRnd()
    fee = when_accessed_outside_archives(Gain(2), order=Order.SILENT)
