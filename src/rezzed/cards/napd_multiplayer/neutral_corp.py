"""NAPD Multiplayer: neutral Corp cards."""

from rezzed.cards.vocabulary import (
    IN_HQ,
    RUNNER,
    UNREZZED,
    Clicks,
    CorpIdentity,
    Draw,
    Either,
    Face,
    Faction,
    Flip,
    Gain,
    Ignoring,
    Install,
    Lose,
    Modifier,
    OneAtATime,
    Rez,
    Span,
    Stat,
    Sub,
    Target,
    facts,
    one_of,
    paid,
    when,
    when_a_run_begins,
)


class CyberBureau(
    CorpIdentity,
    title="Cyber Bureau: Keeping the Peace",
    faction=Faction.NEUTRAL_CORP,
    printings=("24001",),
    subtypes=(Sub.POLICE_DEPARTMENT,),
    minimum_deck_size=40,
    influence_limit=None,
):
    class DetectivesBureau(Face, title="Detective's Bureau: Upholding the Law"):
        @when_a_run_begins(first_each=Span.TURN)
        async def fine(self, event: facts.RunBegins) -> None:
            """As each turn’s first run begins, the Runner loses as many credits as they have
            points, and you gain what they lost."""
            await self.do(Gain(await self.do(Lose(self.points_of(RUNNER), RUNNER))))

        requisition = paid(Clicks(1), Either(Gain(3), Draw(3)))

    head_start = Modifier(Stat.STARTING_HAND, 10, sets=True, says="Your opening hand has 10 cards.")

    @when(facts.SetUpEnds)
    async def deploy(self, event: facts.SetUpEnds) -> None:
        """After mulligans, you may install as many as 5 cards from HQ with no install cost, and
        then rez any of those, with 20[credit] off their rez costs in all. Then this flips."""
        one = Install(Target(1, IN_HQ, up_to=True), ignoring=Ignoring.INHERENT_COST)
        installed = one_of(*await self.do(OneAtATime(5, one)))
        budget = 20
        while prices := {c: self.stat(Stat.REZ_COST, c) for c in self.cards(installed & UNREZZED)}:
            rezzed = await self.do(Rez(Target(1, installed, up_to=True), discount=budget))
            if not rezzed:
                break
            budget = max(budget - prices[rezzed[0]], 0)
        await self.do(Flip())
