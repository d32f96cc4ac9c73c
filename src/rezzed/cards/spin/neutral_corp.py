"""Spin: neutral Corp cards."""

from rezzed.cards.vocabulary import (
    IN_ARCHIVES,
    IN_HQ,
    INSTALLED,
    PROGRAM,
    RAN_LAST_TURN,
    THIS,
    Act,
    AdditionalCost,
    AddToHand,
    Agenda,
    Credits,
    EndTheRun,
    Faction,
    Gain,
    GainClicks,
    Ice,
    Ignoring,
    Install,
    Modifier,
    Operation,
    Order,
    PlayAbility,
    Purge,
    RemoveBadPublicity,
    Reveal,
    Span,
    Stat,
    Sub,
    Subroutine,
    TakeBadPublicity,
    Target,
    Trash,
    Where,
    about,
    double,
    facts,
    named,
    per_bad_publicity,
    this,
    when,
    when_rezzed,
    when_scored,
    when_your_turn_begins,
)


class CyberdexTrial(
    Operation,
    title="Cyberdex Trial",
    faction=Faction.NEUTRAL_CORP,
    printings=("04019",),
    influence=0,
    cost=0,
):
    purge = PlayAbility(Purge())


class Grim(
    Ice,
    title="Grim",
    faction=Faction.NEUTRAL_CORP,
    printings=("04020",),
    subtypes=(Sub.SENTRY, Sub.DESTROYER, Sub.LIABILITY),
    influence=0,
    cost=5,
    strength=5,
):
    scandal = when_rezzed(TakeBadPublicity(1))
    trash = Subroutine(Trash(Target(1, INSTALLED & PROGRAM)))


class Profiteering(
    Agenda,
    title="Profiteering",
    faction=Faction.NEUTRAL_CORP,
    printings=("04039",),
    subtypes=(Sub.LIABILITY,),
    influence=0,
    advancement=3,
    points=1,
):
    @when_scored
    async def profit(self, event: facts.Scored) -> None:
        """When you score this: take 0 to 3 bad publicity, and get 5[credit] per one that you do
        take."""
        amount = await self.choose_number("Take how much bad publicity, for 5[credit] each?", 0, 3)
        taken = await self.do(TakeBadPublicity(amount))
        await self.do(Gain(5 * taken))


class Restructure(
    Operation,
    title="Restructure",
    faction=Faction.NEUTRAL_CORP,
    printings=("04040",),
    subtypes=(Sub.TRANSACTION,),
    influence=0,
    cost=10,
):
    gain = PlayAbility(Gain(15))


class PaperWall(
    Ice,
    title="Paper Wall",
    faction=Faction.NEUTRAL_CORP,
    printings=("04059",),
    subtypes=(Sub.BARRIER,),
    influence=0,
    cost=0,
    strength=1,
):
    tear = when(facts.FullyBroken, this, phrase="When fully broken")(Trash(THIS))
    end = Subroutine(EndTheRun())


class Interns(
    Operation,
    title="Interns",
    faction=Faction.NEUTRAL_CORP,
    printings=("04060",),
    subtypes=(Sub.DOUBLE,),
    influence=0,
    cost=0,
):
    extra_click = double()
    install = PlayAbility(Install(Target(1, IN_HQ | IN_ARCHIVES), ignoring=Ignoring.INHERENT_COST))


class VeteransProgram(
    Agenda,
    title="Veterans Program",
    faction=Faction.NEUTRAL_CORP,
    printings=("04080",),
    subtypes=(Sub.INITIATIVE,),
    influence=0,
    advancement=3,
    points=1,
):
    honor = when_scored(RemoveBadPublicity(2, up_to=True))


class SubliminalMessaging(
    Operation,
    title="Subliminal Messaging",
    faction=Faction.NEUTRAL_CORP,
    printings=("04100", "29018", "31082"),
    subtypes=(Sub.GRAY_OPS,),
    influence=0,
    cost=0,
):
    gain = PlayAbility(Gain(1))
    refund = when(facts.Played, about(named("Subliminal Messaging")), first_each=Span.TURN)(
        GainClicks(1),
        order=Order.SILENT,
        says="The first of these that you play in a turn also gives you a [click].",
    )

    @when_your_turn_begins(
        where=Where.DISCARD,
        provided=RAN_LAST_TURN.negated("the Runner made no run last turn"),
        optional=True,
        assumed=True,
    )
    async def come_back(self, event: facts.TurnBegins) -> None:
        """As your turn begins after a Runner turn with no run: you may show this in Archives and
        take it into HQ."""
        await self.do(Reveal(THIS), AddToHand(THIS))


class NAPDContract(
    Agenda,
    title="NAPD Contract",
    faction=Faction.NEUTRAL_CORP,
    printings=("04119",),
    subtypes=(Sub.SECURITY,),
    influence=0,
    advancement=4,
    points=2,
):
    scrutiny = Modifier(Stat.ADVANCEMENT_REQUIREMENT, per_bad_publicity())
    toll = AdditionalCost(Act.STEAL, Credits(4))


class Quandary(
    Ice,
    title="Quandary",
    faction=Faction.NEUTRAL_CORP,
    printings=("04120",),
    subtypes=(Sub.CODE_GATE,),
    influence=0,
    cost=1,
    strength=0,
):
    end = Subroutine(EndTheRun())
