"""Core Set: Shaper."""

from rezzed.cards.vocabulary import (
    HARDWARE,
    HOST,
    ICE,
    ICEBREAKER,
    INSTALLED,
    PROGRAM,
    THIS,
    Event,
    Faction,
    GiveSubtypes,
    Hardware,
    InstallOnlyOn,
    Modifier,
    PlayAbility,
    Prevent,
    Resource,
    Span,
    Stat,
    Sub,
    Target,
    Trash,
    facts,
    paid,
)


class SacrificialConstruct(
    Resource,
    title="Sacrificial Construct",
    faction=Faction.SHAPER,
    printings=("01048", "20054"),
    subtypes=(Sub.REMOTE,),
    influence=1,
    cost=0,
):
    take_the_hit = paid(
        Trash(THIS),
        Prevent(
            1, "installed program or hardware from being trashed", INSTALLED & (PROGRAM | HARDWARE)
        ),
        interrupts=(facts.WouldTrash,),
    )


class ThePersonalTouch(
    Hardware,
    title="The Personal Touch",
    faction=Faction.SHAPER,
    printings=("01040", "20047"),
    subtypes=(Sub.MOD,),
    influence=2,
    cost=2,
):
    on_a_breaker = InstallOnlyOn(ICEBREAKER)
    stronger = Modifier(Stat.STRENGTH, 1, of=HOST)


class Tinkering(
    Event,
    title="Tinkering",
    faction=Faction.SHAPER,
    printings=("01037", "20044", "25047"),
    subtypes=(Sub.MOD,),
    influence=4,
    cost=0,
):
    tinker = PlayAbility(
        GiveSubtypes(
            Target(1, INSTALLED & ICE), (Sub.BARRIER, Sub.CODE_GATE, Sub.SENTRY), Span.TURN
        )
    )
