"""System Gateway: Weyland Consortium."""

from rezzed.cards.vocabulary import (
    AGENDA,
    HARDWARE,
    IN_THIS_SERVER,
    INSTALLED,
    PROGRAM,
    RESOURCE,
    TAGGED,
    THIS,
    Agenda,
    Asset,
    CorpIdentity,
    Counter,
    Damage,
    DamageType,
    Either,
    EndTheRun,
    Faction,
    Fetch,
    Gain,
    Ice,
    MayPay,
    Modifier,
    Operation,
    Order,
    PlayAbility,
    Stat,
    Sub,
    Subroutine,
    Tag,
    Target,
    Trash,
    Upgrade,
    about,
    can_be_advanced,
    facts,
    for_each,
    hosting,
    play_only_if,
    when,
    when_scored,
    when_your_turn_begins,
    yours,
)


class BuiltToLast(
    CorpIdentity,
    title="Weyland Consortium: Built to Last",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("30059",),
    subtypes=(Sub.MEGACORP,),
    minimum_deck_size=40,
    influence_limit=15,
):
    def from_nothing(self, event: facts.Advanced) -> bool:
        return event.was.count(Counter.ADVANCEMENT) == 0

    gain = when(
        facts.Advanced,
        yours,
        from_nothing,
        phrase="When you advance a card with no advancement counter on it yet",
    )(Gain(2), order=Order.SILENT)


class AboveTheLaw(
    Agenda,
    title="Above the Law",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("30060",),
    subtypes=(Sub.SECURITY,),
    deck_limit=1,
    advancement=3,
    points=2,
):
    trash = when_scored(Trash(Target(1, INSTALLED & RESOURCE, up_to=True)))


class Clearinghouse(
    Asset,
    title="Clearinghouse",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("30061",),
    subtypes=(Sub.HOSTILE,),
    influence=3,
    cost=0,
    trash_cost=3,
):
    advanceable = can_be_advanced()
    strike = when_your_turn_begins(
        MayPay(Trash(THIS), Damage(for_each(Counter.ADVANCEMENT), DamageType.MEAT)),
        order=Order.INTERACTIVE,
    )


class Ballista(
    Ice,
    title="Ballista",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("30062",),
    subtypes=(Sub.SENTRY, Sub.DESTROYER),
    influence=2,
    cost=5,
    strength=4,
):
    trash_or_end = Subroutine(Either(Trash(Target(1, INSTALLED & PROGRAM)), EndTheRun()))


class Pharos(
    Ice,
    title="Pharos",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("30063",),
    subtypes=(Sub.BARRIER,),
    influence=3,
    cost=7,
    strength=5,
):
    advanceable = can_be_advanced()
    stronger = Modifier(Stat.STRENGTH, 5, while_=hosting(3, Counter.ADVANCEMENT))
    tag = Subroutine(Tag(1))
    end_1 = Subroutine(EndTheRun())
    end_2 = Subroutine(EndTheRun())


class GovernmentSubsidy(
    Operation,
    title="Government Subsidy",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("30064",),
    subtypes=(Sub.TRANSACTION,),
    influence=1,
    cost=10,
):
    gain = PlayAbility(Gain(15))


class Retribution(
    Operation,
    title="Retribution",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("30065",),
    subtypes=(Sub.GRAY_OPS,),
    influence=1,
    cost=1,
):
    needs_a_tag = play_only_if(TAGGED)
    trash = PlayAbility(Trash(Target(1, INSTALLED & (PROGRAM | HARDWARE))))


class MalapertDataVault(
    Upgrade,
    title="Malapert Data Vault",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("30066",),
    unique=True,
    influence=3,
    cost=1,
    trash_cost=4,
):
    @when(facts.Scored, yours, about(IN_THIS_SERVER), optional=True, order=Order.INTERACTIVE)
    async def fetch(self, event: facts.Scored) -> None:
        """When you score an agenda that was in this server: you may fetch a non-agenda card
        from R&D to HQ, revealing it and shuffling R&D."""
        await self.do(Fetch(~AGENDA))
