"""Data and Destiny: NBN."""

from rezzed.cards.vocabulary import (
    ASSET,
    CORP,
    IN_ARCHIVES,
    INSTALLED,
    RUNNER_CARD,
    STOLEN,
    THIS,
    Act,
    AdditionalCost,
    AddToHand,
    Agenda,
    ChangeSubtypes,
    Credits,
    Faction,
    ForceEncounter,
    Forfeit,
    GainAbilities,
    Ice,
    Memory,
    Operation,
    PlayAbility,
    Printed,
    RepeatWhenScored,
    RevealedInRnd,
    Sub,
    Subroutine,
    Target,
    Trace,
    about,
    current,
    facts,
    this,
    when,
)


class NewsCycle(
    Operation,
    title="24/7 News Cycle",
    faction=Faction.NBN,
    printings=("09019",),
    influence=3,
    cost=0,
):
    forfeit = AdditionalCost(Act.PLAY, Forfeit())
    rerun = PlayAbility(RepeatWhenScored())


class Archangel(
    Ice,
    title="Archangel",
    faction=Faction.NBN,
    printings=("09013",),
    subtypes=(Sub.CODE_GATE, Sub.TRACER, Sub.AMBUSH),
    influence=4,
    cost=4,
    strength=6,
):
    shown = RevealedInRnd()
    ambush = when(facts.Accessed, this, about(~IN_ARCHIVES))(
        ForceEncounter(THIS),
        cost=Credits(3),
        says="When accessed outside Archives: you may pay 3[credit] to have this encountered.",
    )
    bounce = Subroutine(Trace(6, AddToHand(Target(1, INSTALLED & RUNNER_CARD))))


class MediaBlitz(
    Operation,
    title="Media Blitz",
    faction=Faction.NBN,
    printings=("09021",),
    subtypes=(Sub.CURRENT,),
    influence=3,
    cost=2,
):
    stays = current(CORP)
    agenda = Memory(Printed)

    @PlayAbility
    async def spin(self) -> None:
        """Pick 1 of the Runner’s agendas."""
        for card in await self.choose(Target(1, STOLEN.called("agenda", "of the Runner’s"))):
            self.agenda = self.printed_on(card)

    borrow = GainAbilities(
        THIS, text_of=lambda self: self.agenda, says="This has that agenda’s abilities."
    )


class RebrandingTeam(
    Agenda,
    title="Rebranding Team",
    faction=Faction.NBN,
    printings=("09006",),
    subtypes=(Sub.INITIATIVE,),
    advancement=4,
    points=2,
):
    rebrand = ChangeSubtypes(ASSET, gain=[Sub.ADVERTISEMENT])
