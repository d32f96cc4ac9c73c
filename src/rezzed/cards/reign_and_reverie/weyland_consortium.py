"""Reign and Reverie: Weyland Consortium."""

from rezzed.cards.vocabulary import (
    AGENDA,
    CORP,
    FACEUP,
    ICE,
    IN_ARCHIVES,
    IN_HQ,
    INSTALLED,
    OPERATION,
    RESOURCE,
    RUNNER,
    THIS,
    Agenda,
    Asset,
    Clicks,
    Condition,
    CorpIdentity,
    Counter,
    Damage,
    DamageType,
    EndTheRun,
    Faction,
    Gain,
    GainSubroutines,
    Hosted,
    Ice,
    Ignoring,
    InstallAndRez,
    Load,
    Lose,
    May,
    MoveIce,
    MoveRunner,
    Operation,
    Order,
    Place,
    PlayAbility,
    Reveal,
    Rez,
    ShuffleIn,
    Span,
    Stat,
    Sub,
    Subroutine,
    TakeBadPublicity,
    Target,
    Together,
    Trash,
    Unless,
    Where,
    facts,
    happened_last_turn,
    has,
    has_credits,
    paid,
    per,
    per_bad_publicity,
    play_only_if,
    trash_when_empty,
    when,
    when_rezzed,
    when_scored,
)


class Formicary(
    Ice,
    title="Formicary",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("22054",),
    subtypes=(Sub.SENTRY, Sub.AP),
    influence=2,
    cost=2,
    strength=2,
):
    def can_be_rezzed(self) -> bool:
        return Rez(THIS).is_complete(self)

    @when(
        facts.ServerApproached,
        where=Where.INACTIVE_INSTALLED,
        optional=True,
        only_if=Condition("you can rez this", can_be_rezzed),
        order=Order.INTERACTIVE,
    )
    async def swarm(self, event: facts.ServerApproached) -> None:
        """When any server is approached: you may rez this, at its cost. It then becomes that
        server’s innermost ice, and the Runner goes back to encounter it."""
        if await self.do(Rez(THIS)):
            await self.do(MoveIce(THIS, event.server, innermost=True))
            await self.do(MoveRunner(THIS, to_encounter=True))

    sting = Subroutine(Unless(EndTheRun(), Damage(2, DamageType.NET)))


class TheOutfit(
    CorpIdentity,
    title="The Outfit: Family Owned and Operated",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("22050",),
    subtypes=(Sub.SUBSIDIARY,),
    minimum_deck_size=45,
    influence_limit=15,
):
    cut = when(facts.BadPublicityTaken, phrase="When you take bad publicity, however much")(
        Gain(3), order=Order.SILENT
    )


class BroadDaylight(
    Agenda,
    title="Broad Daylight",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("22051",),
    subtypes=(Sub.SECURITY, Sub.LIABILITY),
    advancement=4,
    points=2,
):
    load = when_scored(May(TakeBadPublicity(1)), Place(per_bad_publicity(), Counter.AGENDA))
    strike = paid(
        (Clicks(1), Hosted(Counter.AGENDA)), Damage(2, DamageType.MEAT), once_per=Span.TURN
    )


class DrudgeWork(
    Asset,
    title="Drudge Work",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("22052",),
    influence=2,
    cost=2,
    trash_cost=3,
):
    load = when_rezzed(Load(3, Counter.POWER), order=Order.FIRST)
    exhausted = trash_when_empty()

    @paid((Clicks(1), Hosted(Counter.POWER)))
    async def file_away(self) -> None:
        """Show an agenda out of HQ or Archives, gain 1[credit] per point that it is worth, and
        shuffle it into R&D."""
        for agenda in await self.do(Reveal(Target(1, AGENDA & (IN_HQ | IN_ARCHIVES)))):
            await self.do(Gain(self.stat(Stat.AGENDA_POINTS, agenda)))
            await self.do(ShuffleIn(agenda))


class Blockchain(
    Ice,
    title="Blockchain",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("22053",),
    subtypes=(Sub.BARRIER,),
    influence=4,
    cost=7,
    strength=4,
):
    def pairs_of_transactions(self) -> int:
        return len(self.cards(FACEUP & has(Sub.TRANSACTION) & OPERATION & IN_ARCHIVES)) // 2

    block = Subroutine(Together(Gain(1), Lose(1, RUNNER)), dormant=True)
    chain = GainSubroutines(
        block,
        times=per("2 faceup transactions in Archives", pairs_of_transactions),
        before=True,
    )
    drain = Subroutine(Together(Gain(1), Lose(1, RUNNER)))
    end = Subroutine(EndTheRun())


class BuildingBlocks(
    Operation,
    title="Building Blocks",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("22055",),
    influence=4,
    cost=5,
):
    @PlayAbility
    async def build(self) -> None:
        """Show a barrier from HQ, and install and rez it for free."""
        shown = await self.do(Reveal(Target(1, has(Sub.BARRIER) & ICE & IN_HQ)))
        await self.do(InstallAndRez(shown, ignoring=Ignoring.ALL_COSTS))


class TooBigToFail(
    Operation,
    title="Too Big to Fail",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("22056",),
    subtypes=(Sub.TRANSACTION, Sub.LIABILITY),
    influence=4,
    cost=0,
    trash_cost=5,
):
    requirement = play_only_if(has_credits(CORP, 10).negated("you have 9[credit] at most"))
    bailout = PlayAbility(Together(Gain(7), TakeBadPublicity(1)))


class UnderTheBus(
    Operation,
    title="Under the Bus",
    faction=Faction.WEYLAND_CONSORTIUM,
    printings=("22057",),
    subtypes=(Sub.GRAY_OPS, Sub.LIABILITY),
    influence=3,
    cost=1,
):
    requirement = play_only_if(
        happened_last_turn("the Runner’s last turn had an access", facts.Accessed)
    )
    scapegoat = PlayAbility(
        Together(Trash(Target(1, INSTALLED & has(Sub.CONNECTION) & RESOURCE)), TakeBadPublicity(1))
    )
