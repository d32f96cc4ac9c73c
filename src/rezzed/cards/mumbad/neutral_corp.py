"""Mumbad: neutral Corp cards."""

from rezzed.cards.vocabulary import (
    ANY_NUMBER,
    CHOSEN,
    CORP,
    IN_ARCHIVES,
    IN_RND,
    INSTALLED,
    PROGRAM,
    Act,
    AddToHand,
    Agenda,
    Args,
    Asset,
    CardType,
    Clicks,
    CostsNoInfluence,
    Counter,
    CreditSource,
    Damage,
    DamageType,
    EndTheRun,
    Faction,
    Forbid,
    Ice,
    Linger,
    Modifier,
    MustTrash,
    Operation,
    Order,
    Place,
    PlayAbility,
    Recurring,
    Reveal,
    Search,
    Shuffle,
    ShuffleIn,
    Span,
    Stat,
    Sub,
    Subroutine,
    Take,
    Target,
    Trash,
    Upgrade,
    Where,
    copy_of,
    facts,
    one_of,
    paid,
    there_is,
    to,
    when,
    when_accessed_while_installed,
    when_scored,
    when_your_turn_begins,
)


class MumbaTemple(
    Asset,
    title="Mumba Temple",
    faction=Faction.NEUTRAL_CORP,
    printings=("10018",),
    subtypes=(Sub.ALLIANCE, Sub.FACILITY),
    influence=2,
    cost=1,
    trash_cost=3,
):
    loyalty = CostsNoInfluence(
        lambda deck: sum(card.type is CardType.ICE for card in deck) <= 15,
        says="Free of influence in a deck with at most fifteen pieces of ice.",
    )
    offerings = Recurring(2)
    spend = CreditSource(to(Act.REZ), perishable=True, says="They can pay only for rezzing.")


class MuseumOfHistory(
    Asset,
    title="Museum of History",
    faction=Faction.NEUTRAL_CORP,
    printings=("10019",),
    subtypes=(Sub.ALLIANCE, Sub.RITZY),
    unique=True,
    influence=2,
    cost=1,
    trash_cost=3,
):
    loyalty = CostsNoInfluence(
        lambda deck: len(deck) >= 50, says="Free of influence in a deck of at least fifty cards."
    )
    # Even a silent payout can trash its card, which this could then take.
    restore = when_your_turn_begins(
        ShuffleIn(Target(1, IN_ARCHIVES)),
        optional=True,
        only_if=there_is(IN_ARCHIVES),
        order=Order.DISRUPTIVE,
    )


class CorporateSalesTeam(
    Agenda,
    title="Corporate Sales Team",
    faction=Faction.NEUTRAL_CORP,
    printings=("10037",),
    subtypes=(Sub.EXPANSION,),
    influence=0,
    advancement=4,
    points=2,
):
    load = when_scored(Place(10, Counter.CREDIT), order=Order.SILENT)
    sell = when(facts.TurnBegins, phrase="At the start of every turn, the Runner’s too")(
        Take(1), order=Order.SILENT
    )


class PadFactory(
    Asset,
    title="PAD Factory",
    faction=Faction.NEUTRAL_CORP,
    printings=("10038",),
    subtypes=(Sub.ALLIANCE, Sub.FACILITY),
    influence=2,
    cost=2,
    trash_cost=3,
):
    loyalty = CostsNoInfluence(
        lambda deck: sum(card.id == "pad_campaign" for card in deck) >= 3,
        says="Free of influence in a deck with three copies of PAD Campaign.",
    )
    wait = Forbid(Act.SCORE, of=CHOSEN, by=CORP, dormant=True)

    @paid(Clicks(1))
    async def assemble(self) -> None:
        """Put an advancement counter on an installed card. It can’t be scored before your next turn
        begins."""
        for card in await self.choose(Target(1, INSTALLED)):
            await self.do(Place(1, Counter.ADVANCEMENT, one_of(card)))
            await self.do(Linger(self.wait, Span.GAME, Args(card=card), before_your_turn=True))


class Cobra(
    Ice,
    title="Cobra",
    faction=Faction.NEUTRAL_CORP,
    printings=("10074",),
    subtypes=(Sub.SENTRY, Sub.DESTROYER, Sub.AP),
    influence=0,
    cost=4,
    strength=1,
):
    trash = Subroutine(Trash(Target(1, INSTALLED & PROGRAM)))
    damage = Subroutine(Damage(2, DamageType.NET))


class LocalizedProductLine(
    Operation,
    title="Localized Product Line",
    faction=Faction.NEUTRAL_CORP,
    printings=("10075",),
    influence=3,
    cost=4,
):
    @PlayAbility
    async def localize(self) -> None:
        """Look through R&D for as many cards of one name as you like, and shuffle. Show them and
        put them in HQ."""
        # Sorted, so as not to give away the order of R&D.
        names = sorted(map(self.printed_on, self.cards(IN_RND)), key=lambda each: each.title)
        options = {each.title: copy_of(each) for each in names}
        copies = await self.choose_among("Search for which card?", {**options, "Nothing": None})
        if copies is None:
            await self.do(Shuffle(CORP))
        else:
            found = await self.do(Search(copies, ANY_NUMBER))
            await self.do(AddToHand(await self.do(Reveal(found))))


class MumbadVirtualTour(
    Upgrade,
    title="Mumbad Virtual Tour",
    faction=Faction.NEUTRAL_CORP,
    printings=("10076",),
    subtypes=(Sub.ALLIANCE,),
    influence=2,
    cost=0,
    trash_cost=5,
):
    loyalty = CostsNoInfluence(
        lambda deck: sum(card.type is CardType.ASSET for card in deck) >= 7,
        says="Free of influence in a deck with at least seven assets.",
    )
    lure = when_accessed_while_installed(MustTrash(in_any_way=True), order=Order.SILENT)


class Vanilla(
    Ice,
    title="Vanilla",
    faction=Faction.NEUTRAL_CORP,
    printings=("10095",),
    subtypes=(Sub.BARRIER,),
    influence=0,
    cost=0,
    strength=0,
):
    end = Subroutine(EndTheRun())


class Merger(
    Agenda,
    title="Merger",
    faction=Faction.NEUTRAL_CORP,
    printings=("10114",),
    subtypes=(Sub.EXPANSION,),
    influence=1,
    advancement=3,
    points=2,
):
    windfall = Modifier(
        Stat.AGENDA_POINTS,
        1,
        where=Where.STOLEN,
        says="For the Runner, this counts as 1 point more.",
    )
