"""Flashpoint: Haas-Bioroid."""

from rezzed.cards.vocabulary import (
    INSTALLED,
    PROGRAM,
    RUNNER,
    RUNNER_CARD,
    AddToDeck,
    Credits,
    Damage,
    DamageType,
    Faction,
    Ice,
    If,
    MustPay,
    Sub,
    Subroutine,
    Tag,
    Target,
    Trace,
    Trash,
    Unless,
    click_to_break,
    there_is,
)


def _pay_or_trash(amount: int) -> Subroutine:
    """The Runner has to pick what they can do in full (CR 9.12.3c)."""
    rig = (INSTALLED & RUNNER_CARD).called("installed card", "of the Runner’s")
    trash, toll = Trash(Target(1, rig), by=RUNNER), Credits(amount)
    return Subroutine(
        If(there_is(rig), Unless(trash, toll), otherwise=MustPay(toll, trash)),
        says=f"The Runner pays {amount}[credit] or trashes a card of their rig, if able to do one.",
    )


class Fairchild10(
    Ice,
    title="Fairchild 1.0",
    faction=Faction.HAAS_BIOROID,
    printings=("11010",),
    subtypes=(Sub.CODE_GATE, Sub.BIOROID),
    influence=1,
    cost=1,
    strength=2,
):
    click_through = click_to_break()
    toll_1 = _pay_or_trash(1)
    toll_2 = _pay_or_trash(1)


class Sherlock20(
    Ice,
    title="Sherlock 2.0",
    faction=Faction.HAAS_BIOROID,
    printings=("11011",),
    subtypes=(Sub.SENTRY, Sub.BIOROID, Sub.TRACER),
    influence=3,
    cost=7,
    strength=6,
):
    click_through = click_to_break(2)
    trace_1 = Subroutine(Trace(4, AddToDeck(Target(1, INSTALLED & PROGRAM), top=False)))
    trace_2 = Subroutine(Trace(4, AddToDeck(Target(1, INSTALLED & PROGRAM), top=False)))
    tag = Subroutine(Tag(1))


class Fairchild20(
    Ice,
    title="Fairchild 2.0",
    faction=Faction.HAAS_BIOROID,
    printings=("11031",),
    subtypes=(Sub.CODE_GATE, Sub.BIOROID, Sub.AP),
    influence=2,
    cost=4,
    strength=3,
):
    click_through = click_to_break(2)
    toll_1 = _pay_or_trash(2)
    toll_2 = _pay_or_trash(2)
    damage = Subroutine(Damage(1, DamageType.CORE))
