"""Core Set: Jinteki."""

from rezzed.cards.vocabulary import (
    RUNNER,
    THIS,
    Asset,
    Counter,
    Credits,
    Damage,
    DamageType,
    Derez,
    Faction,
    Ice,
    JackOut,
    May,
    MoveOutside,
    OneOf,
    Prevent,
    Rez,
    Sub,
    Subroutine,
    Trash,
    Where,
    can_be_advanced,
    facts,
    for_each,
    paid,
    when,
    when_accessed,
)


class CellPortal(
    Ice,
    title="Cell Portal",
    faction=Faction.JINTEKI,
    printings=("01074",),
    subtypes=(Sub.CODE_GATE, Sub.DEFLECTOR),
    influence=2,
    cost=5,
    strength=7,
):
    send_back = Subroutine(MoveOutside(), May(JackOut(), RUNNER), Derez(THIS))


class ProjectJunebug(
    Asset,
    title="Project Junebug",
    faction=Faction.JINTEKI,
    printings=("01069", "20096", "25089"),
    subtypes=(Sub.AMBUSH, Sub.RESEARCH),
    influence=1,
    cost=0,
    trash_cost=0,
):
    advanceable = can_be_advanced()
    sting = when_accessed(Damage(for_each(Counter.ADVANCEMENT, 2), DamageType.NET), cost=Credits(1))


class ZaibatsuLoyalty(
    Asset,
    title="Zaibatsu Loyalty",
    faction=Faction.JINTEKI,
    printings=("01071",),
    influence=1,
    cost=0,
    trash_cost=4,
):
    step_in = when(facts.WouldExpose, phrase="As a card is about to be exposed")(
        Rez(THIS), where=Where.INACTIVE_INSTALLED, optional=True, assumed=True
    )
    cover_up = paid(
        OneOf(Credits(1), Trash(THIS)),
        Prevent(1, "card’s exposure"),
        interrupts=(facts.WouldExpose,),
    )
