"""Genesis: neutral Corp cards."""

from rezzed.cards.vocabulary import (
    CORP,
    DURING_A_RUN,
    IN_HQ,
    INSTALLED,
    RESOURCE,
    RUNNER,
    RUNNER_CARD,
    TAGGED,
    THIS,
    Agenda,
    Asset,
    Clicks,
    Condition,
    Counter,
    Derez,
    Draw,
    EndTheRun,
    Faction,
    Forfeit,
    Gain,
    GiveSubtypes,
    Hosted,
    Ice,
    Load,
    Lose,
    LoseClicks,
    Operation,
    Order,
    Place,
    PlayAbility,
    ShuffleIn,
    Span,
    SpendAny,
    Sub,
    Subroutine,
    Tag,
    Take,
    Target,
    Together,
    Trace,
    Trash,
    every_credit,
    facts,
    has,
    paid,
    play_only_if,
    stronger_per,
    trash_when_empty,
    when,
    when_rezzed,
    when_scored,
)


class Draco(
    Ice,
    title="Dracō",
    faction=Faction.NEUTRAL_CORP,
    printings=("02020",),
    subtypes=(Sub.SENTRY, Sub.TRACER),
    influence=0,
    cost=1,
    strength=0,
):
    @when_rezzed
    async def fund(self, event: facts.Rezzed) -> None:
        """When you rez this: you may buy it power counters, at 1[credit] each."""
        await self.do(Place(await self.do(SpendAny("on power counters")), Counter.POWER))

    stronger = stronger_per(Counter.POWER)
    trace = Subroutine(Trace(2, Together(Tag(1), EndTheRun())))


class ExecutiveRetreat(
    Agenda,
    title="Executive Retreat",
    faction=Faction.NEUTRAL_CORP,
    printings=("02039",),
    influence=0,
    advancement=5,
    points=3,
):
    withdraw = when_scored(
        Together(Place(1, Counter.AGENDA), ShuffleIn(IN_HQ)), order=Order.INTERACTIVE
    )
    refresh = paid((Clicks(1), Hosted(Counter.AGENDA)), Draw(5))


class Freelancer(
    Operation,
    title="Freelancer",
    faction=Faction.NEUTRAL_CORP,
    printings=("02040",),
    subtypes=(Sub.GRAY_OPS,),
    influence=0,
    cost=0,
):
    requirement = play_only_if(TAGGED)
    hit = PlayAbility(Trash(Target(2, INSTALLED & RESOURCE, up_to=True)))


class PrivateContracts(
    Asset,
    title="Private Contracts",
    faction=Faction.NEUTRAL_CORP,
    printings=("02059",),
    subtypes=(Sub.TRANSACTION,),
    influence=0,
    cost=3,
    trash_cost=5,
):
    load = when_rezzed(Load(14, Counter.CREDIT))
    exhausted = trash_when_empty()
    collect = paid(Clicks(1), Take(2))


class Chimera(
    Ice,
    title="Chimera",
    faction=Faction.NEUTRAL_CORP,
    printings=("02060",),
    subtypes=(Sub.MYTHIC,),
    influence=0,
    cost=2,
    strength=0,
):
    @when_rezzed(order=Order.FIRST)
    async def take_shape(self, event: facts.Rezzed) -> None:
        """When you rez this: pick one of barrier, code gate and sentry. It has that subtype for
        as long as it stays rezzed."""
        kinds = {each.word.capitalize(): each for each in (Sub.BARRIER, Sub.CODE_GATE, Sub.SENTRY)}
        kind = await self.choose_among("Choose the subtype that this ice gains.", kinds)
        await self.do(GiveSubtypes(THIS, (kind,), Span.SOURCE))

    fade = when(facts.TurnEnds, phrase="When either player’s turn ends")(Derez(THIS))
    end = Subroutine(EndTheRun())


class FalseLead(
    Agenda,
    title="False Lead",
    faction=Faction.NEUTRAL_CORP,
    printings=("02080", "20124", "26129"),
    subtypes=(Sub.SECURITY,),
    influence=0,
    advancement=3,
    points=1,
):
    has_time = Condition("the Runner has at least 2 clicks", lambda self: self.runner.clicks >= 2)

    def is_well_timed(self) -> bool:
        """Before the Runner's first action, or when it would end their turn."""
        return not DURING_A_RUN(self) and (
            self.runner.clicks == 2 or not self.facts(facts.ActionTaken)
        )

    mislead = paid(
        Forfeit(THIS),
        LoseClicks(2, RUNNER),
        only_if=has_time,
        matters=Condition("the Runner’s turn is new, or has 2 clicks left", is_well_timed),
    )


class Foxfire(
    Operation,
    title="Foxfire",
    faction=Faction.NEUTRAL_CORP,
    printings=("02100",),
    influence=0,
    cost=0,
):
    prey = INSTALLED & RUNNER_CARD & ((RESOURCE & has(Sub.VIRTUAL)) | has(Sub.LINK))

    trace = PlayAbility(
        Trace(
            7,
            Trash(
                Target(
                    1, prey.called("installed card", "(a virtual resource, or of the subtype link)")
                )
            ),
        )
    )


class CorporateWar(
    Agenda,
    title="Corporate War",
    faction=Faction.NEUTRAL_CORP,
    printings=("02120",),
    subtypes=(Sub.EXPANSION,),
    influence=0,
    advancement=4,
    points=2,
):
    def had_seven(self, event: facts.Scored) -> bool:
        """The pool counts as it was at the score, whatever has resolved since (CR 9.6.5c)."""
        pool = self.credits_of(CORP)
        for each in self.facts(facts.Fact)[len(self.before(event, facts.Fact)) :]:
            if isinstance(each, facts.CreditsGained | facts.CreditsLost) and each.side is CORP:
                pool += each.amount if isinstance(each, facts.CreditsLost) else -each.amount
            elif isinstance(each, facts.CreditsSpent) and each.side is CORP:
                pool += each.amount - each.from_outside_pool
        return pool >= 7

    def urgency(self, event: facts.Scored) -> Order:
        return Order.FIRST if self.had_seven(event) else Order.DISRUPTIVE

    @when_scored(order=urgency)
    async def wage(self, event: facts.Scored) -> None:
        """When you score this: gain 7[credit] if you had 7 or more at that moment. If you had
        fewer, lose every credit."""
        await self.do(Gain(7) if self.had_seven(event) else Lose(every_credit(CORP)))
