"""Flashpoint: Jinteki."""

from rezzed.cards.vocabulary import (
    INSTALLED,
    RUN_ON_ANOTHER_SERVER,
    RUNNER,
    THIS,
    Asset,
    Card,
    Credits,
    Damage,
    DamageType,
    Draw,
    Faction,
    ForceEncounter,
    Gain,
    Ice,
    MoveToRoot,
    Operation,
    Order,
    PlayAbility,
    PsiGame,
    RevealedInRnd,
    Span,
    Sub,
    Subroutine,
    Target,
    Trace,
    Trash,
    Upgrade,
    double,
    facts,
    on_this_server,
    openly,
    paid,
    when,
    when_accessed_outside_archives,
)


class HyoubuResearchFacility(
    Asset,
    title="Hyoubu Research Facility",
    faction=Faction.JINTEKI,
    printings=("11012",),
    subtypes=(Sub.FACILITY,),
    unique=True,
    influence=3,
    cost=0,
    trash_cost=4,
):
    @when(facts.BidsRevealed, first_each=Span.TURN, order=Order.SILENT)
    async def refund(self, event: facts.BidsRevealed) -> None:
        """In each turn’s first psi game, you gain back your bid once it is shown."""
        await self.do(Gain(event.corp))


class Chrysalis(
    Ice,
    title="Chrysalis",
    faction=Faction.JINTEKI,
    printings=("11013",),
    subtypes=(Sub.SENTRY, Sub.AP),
    influence=2,
    cost=3,
    strength=2,
    trash_cost=1,
):
    shown = RevealedInRnd()
    ambush = when_accessed_outside_archives(ForceEncounter(THIS))
    damage = Subroutine(Damage(2, DamageType.NET))


class GeorgiaEmelyov(
    Upgrade,
    title="Georgia Emelyov",
    faction=Faction.JINTEKI,
    printings=("11014",),
    subtypes=(Sub.SYSOP,),
    unique=True,
    influence=2,
    cost=1,
    trash_cost=3,
):
    sting = when(
        facts.RunUnsuccessful, on_this_server, phrase="When a run on this server is unsuccessful"
    )(Damage(1, DamageType.NET))
    move = paid(Credits(2), MoveToRoot(), matters=RUN_ON_ANOTHER_SERVER)


class Aiki(
    Ice,
    title="Aiki",
    faction=Faction.JINTEKI,
    printings=("11032",),
    subtypes=(Sub.CODE_GATE, Sub.PSI, Sub.AP),
    influence=2,
    cost=1,
    strength=3,
):
    psi = Subroutine(PsiGame(if_differ=Draw(2, RUNNER)))
    damage_1 = Subroutine(Damage(1, DamageType.NET))
    damage_2 = Subroutine(Damage(1, DamageType.NET))


class EnforcingLoyalty(
    Operation,
    title="Enforcing Loyalty",
    faction=Faction.JINTEKI,
    printings=("11033",),
    subtypes=(Sub.DOUBLE, Sub.GRAY_OPS),
    influence=1,
    cost=2,
    trash_cost=1,
):
    def is_an_outsider(self, card: Card) -> bool:
        faction = self.printed_on(self.identity(RUNNER)).faction
        if faction is Faction.NEUTRAL_RUNNER:  # Not a faction, so nothing matches (CR 2.13.1).
            return True
        return not card.faceup or self.printed_on(card).faction is not faction

    extra_click = double()
    trace = PlayAbility(
        Trace(
            3,
            Trash(
                Target(1, INSTALLED & openly(is_an_outsider, suffix="not of the Runner’s faction"))
            ),
        )
    )
