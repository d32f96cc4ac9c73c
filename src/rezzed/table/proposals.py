"""Corrections and undos that players ask for, and which of them the opponent must agree to."""

from dataclasses import dataclass

from rezzed.engine.corrections import Correction
from rezzed.engine.game import Game
from rezzed.engine.terms import Side
from rezzed.table.past import Undo
from rezzed.table.view import Kind, ProposalView


@dataclass(frozen=True)
class Proposal:
    view: ProposalView
    correction: Correction | Undo
    then_pass: bool
    decision: int  # It lapses once the game has moved on from this.


def needs_agreement(kind: Kind, game: Game, seat: Side, correction: Correction | Undo) -> bool:
    if isinstance(correction, Undo):
        return not correction.is_free
    return kind is not Kind.CASUAL or not correction.is_their_own(game, seat)


def propose(game: Game, number: int, seat: Side, correction: Correction | Undo) -> ProposalView:
    return ProposalView(number, seat, f"The {seat.word} wants to {correction.request(game, seat)}")
