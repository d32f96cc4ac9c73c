"""Flashpoint: neutral Corp cards."""

from rezzed.cards.vocabulary import (
    CORP,
    HARDWARE,
    ICE,
    IN_ARCHIVES,
    IN_HEAP,
    INSTALLED,
    PROGRAM,
    RESOURCE,
    RUNNER,
    RUNNER_CARD,
    THIS,
    Agenda,
    Asset,
    Card,
    Clicks,
    Counter,
    Credits,
    Damage,
    DamageType,
    EndTheRun,
    Faction,
    Gain,
    Ice,
    Lose,
    Modifier,
    Operation,
    Order,
    Place,
    PlayAbility,
    Purge,
    RemoveFromGame,
    ShuffleIn,
    SpendAny,
    Stat,
    Sub,
    Subroutine,
    Tag,
    Target,
    Together,
    Trace,
    Trash,
    Unless,
    Upgrade,
    by_face,
    current,
    facts,
    for_each,
    has,
    has_credits,
    paid,
    per,
    play_only_if,
    terminal,
    when,
    when_accessed_while_installed,
    when_scored,
    when_your_turn_begins,
    yours,
)


class Sandburg(
    Asset,
    title="Sandburg",
    faction=Faction.NEUTRAL_CORP,
    printings=("11020",),
    unique=True,
    influence=0,
    cost=0,
    trash_cost=4,
):
    fortify = Modifier(
        Stat.STRENGTH,
        per("5[credit] in your pool", lambda self: self.credits_of(CORP) // 5),
        of=ICE,
        while_=has_credits(CORP, 10),
        says="With 10[credit] or more, your ice is 1 stronger per 5[credit] in your pool.",
    )


class FinancialCollapse(
    Operation,
    title="Financial Collapse",
    faction=Faction.NEUTRAL_CORP,
    printings=("11039",),
    influence=0,
    cost=0,
):
    if_rich = play_only_if(has_credits(RUNNER, 6))
    crash = PlayAbility(
        Unless(
            Lose(for_each(INSTALLED & RESOURCE, 2), RUNNER), Trash(Target(1, INSTALLED & RESOURCE))
        )
    )


class Prisec(
    Upgrade,
    title="Prisec",
    faction=Faction.NEUTRAL_CORP,
    printings=("11040",),
    subtypes=(Sub.AMBUSH,),
    influence=0,
    cost=0,
    trash_cost=3,
):
    ambush = when_accessed_while_installed(
        Together(Tag(1), Damage(1, DamageType.MEAT)), cost=Credits(2)
    )


class ScarcityOfResources(
    Operation,
    title="Scarcity of Resources",
    faction=Faction.NEUTRAL_CORP,
    printings=("11060",),
    subtypes=(Sub.CURRENT,),
    influence=0,
    cost=1,
):
    stays = current(CORP)
    markup = Modifier(
        Stat.INSTALL_COST, 2, of=RESOURCE, says="Resources cost 2[credit] more to install."
    )


class BestDefense(
    Operation,
    title="Best Defense",
    faction=Faction.NEUTRAL_CORP,
    printings=("11079",),
    subtypes=(Sub.GRAY_OPS,),
    influence=0,
    cost=2,
):
    def is_cheap_enough(self, card: Card) -> bool:
        return self.printed_cost(card) <= self.stat(Stat.TAGS, RUNNER)

    # Facedown cards and the Corp’s have no install cost to compare.
    victims = (INSTALLED & (HARDWARE | PROGRAM | RESOURCE) & by_face(is_cheap_enough)).called(
        "faceup card", "of the rig that costs no more than the Runner has tags"
    )

    strike = PlayAbility(Trash(Target(1, victims)))


class PreemptiveAction(
    Operation,
    title="Preemptive Action",
    faction=Faction.NEUTRAL_CORP,
    printings=("11080",),
    subtypes=(Sub.TERMINAL,),
    influence=0,
    cost=0,
):
    last_action = terminal()
    recycle = PlayAbility(ShuffleIn(Target(3, IN_ARCHIVES)))
    spent = PlayAbility(RemoveFromGame(THIS))


class ShowOfForce(
    Agenda,
    title="Show of Force",
    faction=Faction.NEUTRAL_CORP,
    printings=("11099",),
    subtypes=(Sub.SECURITY,),
    influence=0,
    advancement=4,
    points=2,
):
    strike = when_scored(Damage(2, DamageType.MEAT))


class EnforcedCurfew(
    Operation,
    title="Enforced Curfew",
    faction=Faction.NEUTRAL_CORP,
    printings=("11100",),
    subtypes=(Sub.CURRENT,),
    influence=0,
    cost=0,
):
    stays = current(CORP)
    curfew = Modifier(Stat.HAND_SIZE, -1, of=RUNNER)


class Nasx(
    Asset,
    title="NASX",
    faction=Faction.NEUTRAL_CORP,
    printings=("11118",),
    unique=True,
    influence=0,
    cost=2,
    trash_cost=4,
):
    def from_another_card(self, event: facts.CreditsGained) -> bool:
        return event.cause not in (None, self.ref)

    income = when_your_turn_begins(Gain(1), order=Order.FIRST)

    @when(facts.CreditsGained, yours, from_another_card)
    async def invest(self, event: facts.CreditsGained) -> None:
        """Each time a different card’s ability gives you credits: you may spend 1 or 2[credit], to
        put as many power counters on this."""
        spent = await self.do(SpendAny("on power counters", most=2))
        await self.do(Place(spent, Counter.POWER))

    cash_out = paid((Clicks(1), Trash(THIS)), Gain(for_each(Counter.POWER, 2)))


class Macrophage(
    Ice,
    title="Macrophage",
    faction=Faction.NEUTRAL_CORP,
    printings=("11119",),
    subtypes=(Sub.CODE_GATE, Sub.TRACER),
    influence=0,
    cost=3,
    strength=7,
):
    purge = Subroutine(Trace(4, Purge()))
    trash = Subroutine(Trace(3, Trash(Target(1, INSTALLED & has(Sub.VIRUS) & PROGRAM))))
    erase = Subroutine(
        Trace(
            2, RemoveFromGame(Target(1, (has(Sub.VIRUS) & IN_HEAP).called("virus", "of the heap")))
        )
    )
    end = Subroutine(Trace(1, EndTheRun()))


class Tribunal(
    Ice,
    title="Tribunal",
    faction=Faction.NEUTRAL_CORP,
    printings=("11120",),
    subtypes=(Sub.SENTRY,),
    influence=0,
    cost=7,
    strength=3,
):
    trash_1 = Subroutine(Trash(Target(1, INSTALLED & RUNNER_CARD), by=RUNNER))
    trash_2 = Subroutine(Trash(Target(1, INSTALLED & RUNNER_CARD), by=RUNNER))
    trash_3 = Subroutine(Trash(Target(1, INSTALLED & RUNNER_CARD), by=RUNNER))
