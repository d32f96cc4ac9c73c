"""The ways of meeting the encountered ice that are worth a thought."""

from typing import NamedTuple

from rezzed.bots.standard import worth
from rezzed.bots.standard.trials import Harm, ice_report
from rezzed.engine.game import Game
from rezzed.engine.run.encounter import due
from rezzed.table.plans.scene import Scene, read_scene
from rezzed.table.plans.ways import Way, ways

_STAKE = 9.0  # What getting past is worth, to a Runner who has chosen to make the run.


class Plan(NamedTuple):
    wanted: tuple[str, ...]  # The subroutines that it sets out to break.
    way: Way
    loss: float


def plans(game: Game) -> list[Plan]:
    """Best first, by a rule of thumb. One of them breaks nothing."""
    scene = read_scene(game)
    if scene is None:
        return []
    harms = _harms(game, scene)
    every = tuple(harms)
    dire = tuple(id for id in every if harms[id].ends or harms[id].cost >= 2)
    painful = tuple(id for id in dire if not harms[id].ends)
    found: dict[object, Plan] = {}
    for wanted in dict.fromkeys([(), every, dire, painful] if scene.tools else [()]):
        for way in ways(scene, wanted)[:3]:
            broken = {id for step in way.steps for id in step.subroutines}
            loss = way.price.total + 0.9 * way.given_up
            loss += _loss(game, [harm for id, harm in harms.items() if id not in broken])
            found.setdefault((way.cards, frozenset(broken)), Plan(wanted, way, loss))
    return sorted(found.values(), key=lambda plan: plan.loss)


def best_plan(game: Game) -> Plan | None:
    return next(iter(plans(game)), None)


def _harms(game: Game, scene: Scene) -> dict[str, Harm]:
    assert game.encounter is not None
    ice = game.cards[scene.ice.index]
    known = ice_report(game.text_of(ice)).subroutines
    return {
        line.id: known.get(line.ability.id) or Harm(1.5, 0, line.id in scene.enders)
        for line in due(game, game.encounter, ice)
    }


def _loss(game: Game, fired: list[Harm]) -> float:
    loss, damage = 0.0, 0
    for harm in fired:
        loss, damage = loss + harm.cost, damage + harm.damage
        if harm.ends:
            loss += _STAKE
            break
    return loss + worth.GAME * (damage > len(game.runner.hand))
