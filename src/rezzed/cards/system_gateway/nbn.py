"""System Gateway: NBN."""

from rezzed.cards.vocabulary import (
    IN_ARCHIVES,
    RECYCLING_MATTERS,
    RUN_ON_THIS_SERVER,
    SUCCESSFUL_RUN_LAST_TURN,
    TAGGED,
    THIS,
    Agenda,
    Asset,
    CorpIdentity,
    Credits,
    Draw,
    Either,
    EndTheRun,
    Faction,
    Gain,
    Ice,
    Operation,
    PlayAbility,
    RemoveFromGame,
    ShuffleIn,
    Span,
    Sub,
    Subroutine,
    Tag,
    Target,
    Unless,
    Upgrade,
    facts,
    in_that_run,
    on_this_server,
    paid,
    play_only_if,
    when,
    when_encountered,
    when_rezzed,
    when_scored_or_stolen,
)


class RealityPlus(
    CorpIdentity,
    title="NBN: Reality Plus",
    faction=Faction.NBN,
    printings=("30051",),
    subtypes=(Sub.MEGACORP,),
    minimum_deck_size=40,
    influence_limit=15,
):
    reward = when(facts.TagsTaken, phrase="When the Runner takes tags")(
        Either(Gain(2), Draw(2)), first_each=Span.TURN
    )


class TomorrowsHeadline(
    Agenda,
    title="Tomorrowʼs Headline",
    faction=Faction.NBN,
    printings=("30052",),
    subtypes=(Sub.AMBUSH,),
    deck_limit=1,
    advancement=3,
    points=2,
):
    tag = when_scored_or_stolen(Tag(1))


class SpinDoctor(
    Asset,
    title="Spin Doctor",
    faction=Faction.NBN,
    printings=("30053",),
    subtypes=(Sub.CHARACTER,),
    unique=True,
    influence=1,
    cost=0,
    trash_cost=2,
):
    draw = when_rezzed(Draw(2))
    recycle = paid(
        RemoveFromGame(THIS),
        ShuffleIn(Target(2, IN_ARCHIVES, up_to=True)),
        matters=RECYCLING_MATTERS,
    )


class Funhouse(
    Ice,
    title="Funhouse",
    faction=Faction.NBN,
    printings=("30054",),
    subtypes=(Sub.CODE_GATE,),
    influence=2,
    cost=5,
    strength=4,
):
    admission = when_encountered(Unless(EndTheRun(), Tag(1)))
    tag = Subroutine(Unless(Tag(1), Credits(4)))


class Ping(
    Ice,
    title="Ping",
    faction=Faction.NBN,
    printings=("30055",),
    subtypes=(Sub.BARRIER,),
    influence=2,
    cost=2,
    strength=1,
):
    tag = when_rezzed(Tag(1), provided=RUN_ON_THIS_SERVER)
    end = Subroutine(EndTheRun())


class PredictivePlanogram(
    Operation,
    title="Predictive Planogram",
    faction=Faction.NBN,
    printings=("30056",),
    subtypes=(Sub.TRANSACTION,),
    influence=1,
    cost=0,
):
    @PlayAbility
    async def plan(self) -> None:
        """Gain 3[credit] or draw 3 cards. Against a tagged Runner you may do both, in any order."""
        gain, draw = Gain(3), Draw(3)
        plans: dict[str, list[Gain | Draw]] = {"Gain 3[credit]": [gain], "Draw 3 cards": [draw]}
        if TAGGED(self):
            plans |= {"Both, gaining first": [gain, draw], "Both, drawing first": [draw, gain]}
        for effect in await self.choose_among("Choose one.", plans):
            await self.do(effect)


class PublicTrail(
    Operation,
    title="Public Trail",
    faction=Faction.NBN,
    printings=("30057",),
    subtypes=(Sub.GRAY_OPS,),
    influence=2,
    cost=4,
):
    after_a_run = play_only_if(SUCCESSFUL_RUN_LAST_TURN)
    tag = PlayAbility(Unless(Tag(1), Credits(8)))


class AmazeAmusements(
    Upgrade,
    title="AMAZE Amusements",
    faction=Faction.NBN,
    printings=("30058",),
    unique=True,
    influence=3,
    cost=1,
    trash_cost=3,
):
    def with_a_steal(self, event: facts.RunEnds) -> bool:
        return bool(in_that_run(self, event, facts.Stolen))

    tag = when(
        facts.RunEnds,
        on_this_server,
        with_a_steal,
        phrase="When a run on this server ends, if an agenda was stolen in it",
    )(Tag(2), persistent=True)
