"""Flashpoint: NBN."""

from rezzed.cards.vocabulary import (
    ANY_NUMBER,
    CORP_CARD,
    FACEDOWN,
    ICE,
    IN_HQ,
    INSTALLED,
    NO_ICE_REZZED_YET,
    RAN_LAST_TURN,
    RUNNER,
    RUNNER_CARD,
    UNREZZED,
    AddToHand,
    Asset,
    CorpIdentity,
    Draw,
    Faction,
    Modifier,
    Operation,
    PlayAbility,
    ShuffleIn,
    Span,
    Stat,
    Sub,
    Tag,
    Target,
    Trace,
    about,
    by,
    double,
    facts,
    has,
    per_tag,
    play_only_if,
    terminal,
    when,
)


class Watchdog(
    Asset,
    title="Watchdog",
    faction=Faction.NBN,
    printings=("11015",),
    influence=1,
    cost=0,
    trash_cost=4,
):
    discount = Modifier(
        Stat.REZ_COST,
        per_tag(-1),
        of=ICE & UNREZZED,
        while_=NO_ICE_REZZED_YET,
        says="Each turn’s first rez of ice is 1[credit] cheaper per tag that the Runner has.",
    )


class HardHittingNews(
    Operation,
    title="Hard-Hitting News",
    faction=Faction.NBN,
    printings=("11016",),
    subtypes=(Sub.TERMINAL,),
    influence=2,
    cost=3,
):
    requirement = play_only_if(RAN_LAST_TURN)
    last_action = terminal()
    trace = PlayAbility(Trace(4, Tag(4)))


class ControllingTheMessage(
    CorpIdentity,
    title="NBN: Controlling the Message",
    faction=Faction.NBN,
    printings=("11017",),
    subtypes=(Sub.MEGACORP,),
    minimum_deck_size=45,
    influence_limit=12,
):
    backlash = when(
        facts.Trashed,
        by(RUNNER),
        about(INSTALLED & CORP_CARD),
        phrase="When the Runner trashes an installed card of yours",
    )(Trace(4, Tag(1, preventable=False)), optional=True, first_each=Span.TURN)


class HatchetJob(
    Operation,
    title="Hatchet Job",
    faction=Faction.NBN,
    printings=("11034",),
    subtypes=(Sub.DOUBLE, Sub.GRAY_OPS),
    influence=2,
    cost=2,
    trash_cost=0,
):
    # A facedown card has no subtypes, so it needn't be shown to qualify.
    victims = (INSTALLED & RUNNER_CARD & (FACEDOWN | ~has(Sub.VIRTUAL))).called(
        "non-virtual card", "of the rig"
    )

    extra_click = double()
    trace = PlayAbility(Trace(5, AddToHand(Target(1, victims))))


class SpecialReport(
    Operation,
    title="Special Report",
    faction=Faction.NBN,
    printings=("11035",),
    influence=2,
    cost=1,
):
    @PlayAbility
    async def revise(self) -> None:
        """Shuffle as many cards as you like out of HQ and into R&D, and draw as many."""
        await self.do(Draw(len(await self.do(ShuffleIn(Target(ANY_NUMBER, IN_HQ))))))
