"""Genesis: neutral Corp cards."""

from rezzed.cards.vocabulary import (
    DURING_A_RUN,
    RUNNER,
    THIS,
    Agenda,
    Condition,
    Faction,
    Forfeit,
    LoseClicks,
    Sub,
    facts,
    paid,
)


class FalseLead(
    Agenda,
    title="False Lead",
    faction=Faction.NEUTRAL_CORP,
    printings=("02080", "20124", "26129"),
    subtypes=(Sub.SECURITY,),
    influence=0,
    advancement=3,
    points=1,
):
    has_time = Condition("the Runner has at least 2 clicks", lambda self: self.runner.clicks >= 2)

    def is_well_timed(self) -> bool:
        """Before the Runner's first action, or when it would end their turn."""
        return not DURING_A_RUN(self) and (
            self.runner.clicks == 2 or not self.facts(facts.ActionTaken)
        )

    mislead = paid(
        Forfeit(THIS),
        LoseClicks(2, RUNNER),
        only_if=has_time,
        matters=Condition("the Runner’s turn is new, or has 2 clicks left", is_well_timed),
    )
