"""Honor and Profit: neutral Corp cards."""

from rezzed.cards.vocabulary import (
    AGENDA,
    IN_A_ROOT,
    IN_HQ,
    TAGGED,
    THIS,
    Act,
    Asset,
    Card,
    Condition,
    Counter,
    EndTheRun,
    Faction,
    Fetch,
    Forbid,
    Gain,
    Ice,
    Operation,
    PlayAbility,
    Reveal,
    Score,
    Stat,
    Sub,
    Subroutine,
    Target,
    by_face,
    can_be_advanced,
    facts,
    hosting,
    per,
    when_accessed,
)


class PlanB(
    Asset,
    title="Plan B",
    faction=Faction.NEUTRAL_CORP,
    printings=("05023",),
    subtypes=(Sub.AMBUSH,),
    influence=0,
    cost=0,
    trash_cost=1,
):
    def is_within_reach(self, card: Card) -> bool:
        requirement = self.stat(Stat.ADVANCEMENT_REQUIREMENT, card.ref)
        return requirement <= self.counters(Counter.ADVANCEMENT)

    advanceable = can_be_advanced()

    # Only these can take a requirement down to 0, and so make it work with no counters.
    exposed = TAGGED | Condition("they have core damage", lambda self: self.runner.core_damage > 0)

    @when_accessed(optional=True, only_if=hosting(1, Counter.ADVANCEMENT) | exposed)
    async def fall_back(self, event: facts.Accessed) -> None:
        """When accessed: you may show and score an agenda in HQ that needs no more advancements
        than this has."""
        ready = AGENDA & IN_HQ & by_face(PlanB.is_within_reach)
        shown = await self.do(Reveal(Target(1, ready)))
        await self.do(Score(shown, outright=True))


class Guard(
    Ice,
    title="Guard",
    faction=Faction.NEUTRAL_CORP,
    printings=("05024",),
    subtypes=(Sub.SENTRY,),
    influence=0,
    cost=4,
    strength=2,
):
    alert = Forbid(Act.BYPASS, of=THIS)
    end = Subroutine(EndTheRun())


class Rainbow(
    Ice,
    title="Rainbow",
    faction=Faction.NEUTRAL_CORP,
    printings=("05025",),
    subtypes=(Sub.SENTRY, Sub.CODE_GATE, Sub.BARRIER),
    influence=0,
    cost=3,
    strength=4,
):
    end = Subroutine(EndTheRun())


class DiversifiedPortfolio(
    Operation,
    title="Diversified Portfolio",
    faction=Faction.NEUTRAL_CORP,
    printings=("05026",),
    subtypes=(Sub.TRANSACTION,),
    influence=0,
    cost=1,
):
    def filled_remotes(self) -> int:
        filled = {self.server_of(card) for card in self.cards(IN_A_ROOT)}
        return sum(each.is_remote and each in filled for each in self.servers)

    gain = PlayAbility(Gain(per("remote whose root isn’t empty", filled_remotes)))


class FastTrack(
    Operation,
    title="Fast Track",
    faction=Faction.NEUTRAL_CORP,
    printings=("05027",),
    influence=0,
    cost=0,
):
    fetch = PlayAbility(Fetch(AGENDA))
