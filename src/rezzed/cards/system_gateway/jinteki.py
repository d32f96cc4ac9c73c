"""System Gateway: Jinteki."""

from rezzed.cards.vocabulary import (
    ANY_NUMBER,
    FACEDOWN,
    IN_ARCHIVES,
    IN_HQ,
    RUNNER,
    Agenda,
    Asset,
    CorpIdentity,
    Counter,
    Credits,
    Damage,
    DamageType,
    EndTheRun,
    Faction,
    Gain,
    Ice,
    JackOut,
    May,
    Operation,
    Order,
    PlayAbility,
    ShuffleIn,
    Sub,
    Subroutine,
    Target,
    Trash,
    Upgrade,
    Varying,
    X,
    can_be_advanced,
    facts,
    for_each,
    there_is,
    when_accessed_while_installed,
    when_scored,
    when_this_server_is_approached,
    when_your_turn_ends,
)


class RestoringHumanity(
    CorpIdentity,
    title="Jinteki: Restoring Humanity",
    faction=Faction.JINTEKI,
    printings=("30043",),
    subtypes=(Sub.MEGACORP,),
    minimum_deck_size=40,
    influence_limit=15,
):
    gain = when_your_turn_ends(
        Gain(1),
        only_if=there_is(FACEDOWN & IN_ARCHIVES),
        order=Order.FIRST,
        says="When your turn ends, after discarding: gain 1[credit] if any card in Archives is "
        "facedown.",
    )


class LongevitySerum(
    Agenda,
    title="Longevity Serum",
    faction=Faction.JINTEKI,
    printings=("30044",),
    subtypes=(Sub.RESEARCH,),
    deck_limit=1,
    advancement=3,
    points=2,
):
    recycle = when_scored(
        Trash(Target(ANY_NUMBER, IN_HQ)),
        ShuffleIn(Target(3, IN_ARCHIVES, up_to=True)),
        order=Order.INTERACTIVE,
    )


class UrticaCipher(
    Asset,
    title="Urtica Cipher",
    faction=Faction.JINTEKI,
    printings=("30045",),
    subtypes=(Sub.AMBUSH,),
    influence=2,
    cost=0,
    trash_cost=2,
):
    advanceable = can_be_advanced()
    sting = when_accessed_while_installed(
        Damage(for_each(Counter.ADVANCEMENT, plus=2), DamageType.NET)
    )


class Diviner(
    Ice,
    title="Diviner",
    faction=Faction.JINTEKI,
    printings=("30046",),
    subtypes=(Sub.CODE_GATE, Sub.AP),
    influence=2,
    cost=2,
    strength=3,
):
    @Subroutine
    async def divine(self) -> None:
        """Do 1 net damage. End the run if it trashed a card whose printed cost is odd."""
        trashed = await self.do(Damage(1, DamageType.NET))
        costs = [self.printed_on(card).cost for card in trashed]
        if any(isinstance(cost, int) and cost % 2 == 1 for cost in costs):  # X counts as 0.
            await self.do(EndTheRun())


class Karuna(
    Ice,
    title="Karunā",
    faction=Faction.JINTEKI,
    printings=("30047",),
    subtypes=(Sub.SENTRY, Sub.AP),
    influence=2,
    cost=4,
    strength=3,
):
    warning = Subroutine(Damage(2, DamageType.NET), May(JackOut(), RUNNER))
    damage = Subroutine(Damage(2, DamageType.NET))


class HanseiReview(
    Operation,
    title="Hansei Review",
    faction=Faction.JINTEKI,
    printings=("30048",),
    subtypes=(Sub.TRANSACTION,),
    influence=1,
    cost=5,
):
    review = PlayAbility(
        Gain(10),
        Trash(Target(1, IN_HQ)),
        says="Gain 10[credit]. Then trash 1 card from HQ, unless HQ is empty.",
    )


class Neurospike(
    Operation,
    title="Neurospike",
    faction=Faction.JINTEKI,
    printings=("30049",),
    subtypes=(Sub.GRAY_OPS,),
    influence=3,
    cost=3,
):
    def points_scored(self) -> int:
        return sum(self.printed_on(each.was).points or 0 for each in self.facts(facts.Scored))

    per_point = Varying(points_scored, X.words)
    spike = PlayAbility(
        Damage(per_point, DamageType.NET),
        says="Add up the printed points of agendas you scored this turn: do that much net damage.",
    )


class AnoeticVoid(
    Upgrade,
    title="Anoetic Void",
    faction=Faction.JINTEKI,
    printings=("30050",),
    unique=True,
    influence=4,
    cost=0,
    trash_cost=1,
):
    repel = when_this_server_is_approached(
        EndTheRun(), cost=(Credits(2), Trash(Target(2, IN_HQ))), order=Order.INTERACTIVE
    )
