"""Creation and Control: Haas-Bioroid."""

from rezzed.cards.vocabulary import (
    HOST,
    ICE,
    THIS,
    UNREZZED,
    Asset,
    BarsFaction,
    BecomeCounter,
    ConditionCounter,
    CorpIdentity,
    Counter,
    Credits,
    Damage,
    DamageType,
    Derez,
    Faction,
    Ignoring,
    Operation,
    PlayAbility,
    Rez,
    Sub,
    Target,
    Together,
    Trash,
    about,
    can_be_advanced,
    facts,
    for_each,
    has,
    when,
    when_accessed_while_installed,
)


class CerebralOverwriter(
    Asset,
    title="Cerebral Overwriter",
    faction=Faction.HAAS_BIOROID,
    printings=("03009", "26099"),
    subtypes=(Sub.AMBUSH,),
    influence=2,
    cost=0,
    trash_cost=0,
):
    advanceable = can_be_advanced()
    sting = when_accessed_while_installed(
        Damage(for_each(Counter.ADVANCEMENT), DamageType.CORE), cost=Credits(3)
    )


class BioroidEfficiencyResearch(
    Operation,
    title="Bioroid Efficiency Research",
    faction=Faction.HAAS_BIOROID,
    printings=("03013",),
    subtypes=(Sub.CONDITION,),
    influence=2,
    cost=3,
):
    class Study(ConditionCounter):
        lapse = when(facts.FullyBroken, about(HOST), phrase="When the host ice is fully broken")(
            Together(Trash(THIS), Derez(HOST))
        )

    @PlayAbility
    async def research(self) -> None:
        """Rez 1 bioroid ice for free. This becomes a condition counter on it."""
        bioroid = Target(1, UNREZZED & has(Sub.BIOROID) & ICE)
        rezzed = await self.do(Rez(bioroid, ignoring=Ignoring.ALL_COSTS))
        await self.do(BecomeCounter(self.Study, rezzed))


class CustomBiotics(
    CorpIdentity,
    title="Custom Biotics: Engineered for Success",
    faction=Faction.HAAS_BIOROID,
    printings=("03002",),
    subtypes=(Sub.DIVISION,),
    minimum_deck_size=45,
    influence_limit=22,
):
    rivalry = BarsFaction(Faction.JINTEKI)
