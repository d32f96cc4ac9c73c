"""Flashpoint: Weyland Consortium."""

from rezzed.cards.vocabulary import (
    ADVANCED,
    AGENDA,
    ANY_NUMBER,
    AT_THIS_DOOR,
    REZZED,
    STOLEN,
    TAGGED,
    THIS,
    Agenda,
    Asset,
    CorpIdentity,
    Counter,
    Credits,
    Damage,
    DamageType,
    Deposit,
    Faction,
    Gain,
    Operation,
    Order,
    Place,
    PlayAbility,
    Span,
    Sub,
    Take,
    Target,
    Trash,
    about,
    double,
    facts,
    for_each,
    hosting,
    paid,
    terminal,
    when,
    when_your_turn_begins,
)


class CrisisManagement(
    Agenda,
    title="Crisis Management",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("11018",),
    subtypes=(Sub.SECURITY,),
    advancement=3,
    points=1,
):
    punish = when_your_turn_begins(Damage(1, DamageType.MEAT), while_=TAGGED)


class StockBuyBack(
    Operation,
    title="Stock Buy-Back",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("11019",),
    subtypes=(Sub.TERMINAL, Sub.TRANSACTION),
    influence=2,
    cost=1,
):
    last_action = terminal()
    gain = PlayAbility(Gain(for_each(AGENDA & STOLEN, 3)))


class CIFund(
    Asset,
    title="C.I. Fund",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("11036",),
    influence=1,
    cost=0,
    trash_cost=2,
):
    # After the turn’s income. The interest waits for it if it has to.
    invest = when_your_turn_begins(Deposit(3), order=Order.LAST)
    interest = when_your_turn_begins(
        Place(2, Counter.CREDIT),
        only_if=hosting(6, Counter.CREDIT),
        order=Order.SILENT,
        says="When your turn begins: if this holds 6[credit] or more, it gets another 2[credit].",
    )
    cash_out = paid((Credits(2), Trash(THIS)), Take(), matters=AT_THIS_DOOR)


class Liquidation(
    Operation,
    title="Liquidation",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("11037",),
    subtypes=(Sub.DOUBLE, Sub.GRAY_OPS, Sub.TRANSACTION),
    influence=1,
    cost=1,
):
    extra_click = double()

    @PlayAbility
    async def liquidate(self) -> None:
        """Trash as many rezzed cards as you like, and gain 3[credit] for each."""
        await self.do(Gain(3 * len(await self.do(Trash(Target(ANY_NUMBER, REZZED))))))


class BuilderOfNations(
    CorpIdentity,
    title="Weyland Consortium: Builder of Nations",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("11038",),
    subtypes=(Sub.MEGACORP,),
    minimum_deck_size=40,
    influence_limit=12,
):
    crush = when(
        facts.EncounterEnds, about(ADVANCED), phrase="When an encounter with advanced ice ends"
    )(Damage(1, DamageType.MEAT), first_each=Span.TURN)
