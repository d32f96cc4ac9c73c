"""Corrections: changes that players make by hand. Each is an answer, taken at any decision."""

from msgspec import Struct

from rezzed.engine.corrections import cards, faults, players, procedures, subroutines
from rezzed.engine.terms import Side

Correction = (
    subroutines.MarkSubroutines
    | subroutines.SkipSubroutines
    | subroutines.FireSubroutine
    | players.SetValue
    | players.DrawCards
    | players.Peek
    | players.ShuffleDeck
    | players.ShowHand
    | players.DiscardAtRandom
    | players.Summon
    | players.Roll
    | cards.MoveCard
    | cards.SetCounters
    | cards.DerezCard
    | cards.TurnOver
    | cards.SetAbilities
    | cards.HostCard
    | cards.SwapPositions
    | procedures.InstallCard
    | procedures.RezCard
    | procedures.ClaimAgenda
    | procedures.SearchDeck
    | procedures.TakeDamage
    | procedures.StartTrace
    | procedures.PlayPsi
    | procedures.StartSabotage
    | procedures.StopRun
    | faults.Excuse
)


class Corrected(Struct, frozen=True, array_like=True, tag=True):
    """A correction, as it is kept among a game's answers."""

    number: int
    seat: Side
    correction: Correction
