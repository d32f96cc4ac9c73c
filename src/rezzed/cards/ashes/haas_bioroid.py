"""Ashes: Haas-Bioroid."""

from rezzed.cards.vocabulary import (
    IN_ARCHIVES,
    RUNNER,
    Agenda,
    ArriveWith,
    CorpIdentity,
    Counter,
    Faction,
    Gain,
    MayTakeAction,
    Modifier,
    Order,
    RemoveCounters,
    Stat,
    Sub,
    Where,
    about,
    by,
    facts,
    hosting,
    this,
    when,
    yours,
)


class MirrorMorph(
    CorpIdentity,
    title="MirrorMorph: Endless Iteration",
    faction=Faction.HAAS_BIOROID,
    printings=("26031",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=45,
    influence_limit=15,
):
    def is_a_third_different_one(self, event: facts.ActionEnds) -> bool:
        names = [action.name for action in self.facts(facts.ActionTaken)]
        return len(names) == len(set(names)) == 3

    @when(facts.ActionEnds, yours, is_a_third_different_one)
    async def iterate(self, event: facts.ActionEnds) -> None:
        """If no two of your turn’s first three actions are the same, you may then take a fourth
        kind for [click] less, or gain 1[credit]."""
        taken = [action.name for action in self.facts(facts.ActionTaken)]
        await self.do(MayTakeAction(other_than=taken, otherwise=Gain(1)))


class ProjectVacheron(
    Agenda,
    title="Project Vacheron",
    faction=Faction.HAAS_BIOROID,
    printings=("26097",),
    subtypes=(Sub.RESEARCH,),
    advancement=5,
    points=3,
):
    delayed = hosting(1, Counter.AGENDA)

    delay = when(facts.WouldEnterScoreArea, this, by(RUNNER), about(~IN_ARCHIVES))(
        ArriveWith(4, Counter.AGENDA),
        where=Where.ANYWHERE,
        says="Unless it comes out of Archives, this reaches the Runner with 4 agenda counters.",
    )
    worthless = Modifier(
        Stat.AGENDA_POINTS,
        0,
        sets=True,
        while_=delayed,
        where=Where.STOLEN,
        says="It gives the Runner no points until all its agenda counters are gone.",
    )
    tick = when(facts.TurnBegins, by(RUNNER), where=Where.STOLEN, provided=delayed)(
        RemoveCounters(1, Counter.AGENDA),
        order=Order.SILENT,
        says="While the Runner has it, it loses 1 of them at the start of each Runner turn.",
    )
