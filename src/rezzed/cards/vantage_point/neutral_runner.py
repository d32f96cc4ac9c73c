"""Vantage Point: neutral Runner cards."""

from rezzed.cards.vocabulary import (
    AGENDA,
    CORP,
    THIS,
    Act,
    AdditionalCost,
    AddToScoreArea,
    AsAgenda,
    Card,
    Costs,
    Draw,
    Faction,
    Forbid,
    Gain,
    Purpose,
    Resource,
    Target,
    Together,
    Trash,
    facts,
    one_of,
    when,
)


class WordOnTheStreet(
    Resource,
    title="Word on the Street",
    faction=Faction.NEUTRAL_RUNNER,
    printings=("36025",),
    unique=True,
    influence=1,
    cost=2,
):
    class Rumor(AsAgenda, points=-1):
        sticks = Forbid(Act.FORFEIT, of=THIS, says="It can’t be forfeited.")

    def is_new(self, agenda: Card | None) -> bool:
        installed = (each.card for each in self.facts(facts.Installed) if each.is_by(CORP))
        return agenda is not None and agenda.ref in installed

    def take_this(self, purpose: Purpose) -> Costs:
        return AddToScoreArea(Target(1, one_of(self.ref).called("Word on the Street")), self.Rumor)

    spread = AdditionalCost(
        Act.SCORE,
        take_this,
        lambda self, purpose: self.is_new(purpose.card),
        of=AGENDA,
        says="To score an agenda on the turn that they install it, the Corp must also put this in "
        "their score area, where it is an agenda of −1 points.",
    )
    cash_in = when(
        facts.Scored,
        lambda self, event: not self.is_new(event.was),
        phrase="When the Corp scores an agenda installed on an earlier turn",
    )(Together(Trash(THIS), Gain(4), Draw(1)))
