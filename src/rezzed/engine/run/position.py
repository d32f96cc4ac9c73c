"""The Runner's position in the attacked server (CR 6.2)."""

from typing import TYPE_CHECKING

from rezzed.engine.state.objects import Card, Position
from rezzed.engine.state.structures import Run

if TYPE_CHECKING:
    from rezzed.engine.game import Game


def positions(game: "Game", run: Run) -> list[Position]:
    """Innermost first."""
    state = game.server_state(run.server)
    return state.positions if state else []


def ice_here(game: "Game", run: Run) -> Card | None:
    return next((game.find(p.ice) for p in positions(game, run) if p.id == run.position), None)


def outermost(game: "Game", run: Run) -> int | None:
    return next((p.id for p in reversed(positions(game, run)) if p.ice), None)


def next_inward(game: "Game", run: Run) -> int | None:
    inward = None
    for position in positions(game, run):
        if position.id == run.position:
            return inward
        if position.ice:
            inward = position.id
    return None


def follow_encountered_ice(game: "Game") -> None:
    """If the ice being encountered has moved, the Runner moves with it (CR 6.2.7d)."""
    run, encounter = game.run, game.encounter
    if run and encounter and not encounter.forced:
        ice = game.find(encounter.ice)
        if ice and ice.server and ice.position:
            run.server, run.position = ice.server, ice.position
