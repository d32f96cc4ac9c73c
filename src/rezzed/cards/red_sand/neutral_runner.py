"""Red Sand: neutral Runner cards."""

from rezzed.cards.vocabulary import (
    CORP,
    DRAWN,
    IN_HEAP,
    RUNNER,
    THIS,
    AddToScoreArea,
    AsAgenda,
    Condition,
    Damage,
    DamageType,
    Draw,
    Event,
    Faction,
    Gain,
    Order,
    PlayAbility,
    RemoveFromGame,
    Resource,
    Reveal,
    Run,
    Sub,
    Target,
    Together,
    Trash,
    by,
    by_the_basic_draw,
    facts,
    in_that_run,
    runner_has_under,
    when,
    when_that_run_ends,
    when_your_turn_begins,
    whenever_true,
)


class MadDash(
    Event,
    title="Mad Dash",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("12008",),
    subtypes=(Sub.RUN,),
    influence=0,
    cost=0,
):
    class Scoop(AsAgenda, points=1): ...

    @when_that_run_ends(order=Order.INTERACTIVE)
    async def reckon(self, event: facts.RunEnds) -> None:
        """When it ends: take this as an agenda of 1 point if you stole in it, or else suffer 1 meat
        damage."""
        if in_that_run(self, event, facts.Stolen):
            await self.do(AddToScoreArea(THIS, self.Scoop))
        else:
            await self.do(Damage(1, DamageType.MEAT))

    run = PlayAbility(
        Run(during=[reckon]),
        says="Run any server. Afterwards, you take this as an agenda of 1 point if the run had a "
        "steal, and suffer 1 meat damage if it had none.",
    )


class BuildScript(
    Event,
    title="Build Script",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("12028",),
    influence=1,
    cost=0,
):
    build = PlayAbility(Together(Gain(1), Draw(2)))


class DadianaChacon(
    Resource,
    title="Dadiana Chacon",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("12049",),
    subtypes=(Sub.CONNECTION,),
    unique=True,
    influence=0,
    cost=0,
):
    loan = when_your_turn_begins(
        Gain(1),
        only_if=runner_has_under(6),
        order=Order.FIRST,
        says="When your turn begins: gain 1[credit], unless you have 6[credit] or more.",
    )
    collect = whenever_true(
        Condition("your credit pool is empty", lambda self: not self.credits_of(RUNNER))
    )(Together(Trash(THIS), Damage(3, DamageType.MEAT)))


class BlooMoose(
    Resource,
    title="Bloo Moose",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("12089",),
    subtypes=(Sub.LOCATION, Sub.SEEDY),
    unique=True,
    influence=0,
    cost=4,
):
    pawn = when_your_turn_begins(
        Gain(2),
        cost=RemoveFromGame(Target(1, IN_HEAP)),
        order=Order.INTERACTIVE,
        says="When your turn begins: you may gain 2[credit] by removing a heap card from the game.",
    )


class CorporateDefector(
    Resource,
    title="Corporate Defector",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("12109",),
    subtypes=(Sub.CONNECTION,),
    influence=0,
    cost=0,
):
    tip_off = when(facts.Drew, by(CORP), by_the_basic_draw)(
        Reveal(DRAWN), says="You are shown what the Corp draws with its basic action."
    )
