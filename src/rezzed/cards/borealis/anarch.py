"""Borealis: Anarch."""

from rezzed.cards.vocabulary import (
    HOST,
    ICE,
    INSTALLED,
    THIS,
    Clicks,
    DamageType,
    Draw,
    Faction,
    Host,
    InstallOnlyOn,
    LoseAbilities,
    Program,
    RunnerIdentity,
    Sabotage,
    Span,
    Sub,
    Target,
    Together,
    facts,
    of_kind,
    paid,
    when,
)


class Esa(
    RunnerIdentity,
    title="Esâ Afontov: Eco-Insurrectionist",
    faction=Faction.ANARCH,
    printings=("33001",),
    subtypes=(Sub.CYBORG,),
    minimum_deck_size=45,
    influence_limit=15,
    link=0,
    memory_limit=4,
):
    lash_out = when(facts.DamageDone, of_kind(DamageType.CORE), phrase="When you take core damage")(
        Together(Draw(1), Sabotage(2)), first_each=Span.TURN, optional=True
    )


class Hush(
    Program,
    title="Hush",
    faction=Faction.ANARCH,
    printings=("33071",),
    subtypes=(Sub.TROJAN,),
    influence=1,
    cost=1,
    memory=1,
):
    on_ice = InstallOnlyOn(ICE)
    silence = LoseAbilities(
        HOST,
        keep_subroutines=True,
        cannot_gain=True,
        says="The host has its printed subroutines and no other ability, printed or gained.",
    )
    move = paid(Clicks(1), Host(THIS, on=Target(1, ~HOST & INSTALLED & ICE)))
