"""Finding out what a card does by playing it on a standard board.

A result depends only on the card, so it is kept."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

from rezzed.bots.standard.plain import give, plain_answer
from rezzed.engine import card_types, movement, queries
from rezzed.engine.action import Basic
from rezzed.engine.card_types import CardText
from rezzed.engine.decision import Decision, Option, Topic, Window
from rezzed.engine.game import Game
from rezzed.engine.library import Library
from rezzed.engine.referee import Referee
from rezzed.engine.run.encounter import due
from rezzed.engine.run.subroutines import subroutines
from rezzed.engine.setup import KEY_BYTES, Lineup, new_state
from rezzed.engine.state.facts import Accessed
from rezzed.engine.state.objects import ARCHIVES, Card, Position, Server, ServerState
from rezzed.engine.state.structures import Turn, TurnPhase
from rezzed.engine.terms import CORP, RUNNER, Counter, Faction, Side, Stat, Zone

ENDS = 6.0  # What being stopped counts for, against paying not to be.
_CREDITS, _GRIP, _DECK, _ROUNDS, _MOST_DECISIONS = 20, 10, 12, 2, 300
_REMOTE = Server(1)
_BLANK: dict[str, Any] = {"title": "Prop", "faction": Faction.NEUTRAL_RUNNER, "printings": ()}


class _Corp(card_types.CorpIdentity, id="?corp_identity", **_BLANK): ...


class _Runner(card_types.RunnerIdentity, id="?runner_identity", memory_limit=9, **_BLANK): ...


class _Program(card_types.Program, id="?program", **_BLANK): ...


class _Hardware(card_types.Hardware, id="?hardware", **_BLANK): ...


class Harm(NamedTuple):
    """What happens to the Runner."""

    cost: float = 0.0  # In credits, damage included.
    damage: int = 0
    ends: bool = False

    @property
    def weight(self) -> float:
        return self.cost + ENDS * self.ends


class IceReport(NamedTuple):
    toll: float  # With every subroutine broken.
    subroutines: dict[str, Harm]  # By the ability's id.
    lines: int
    strength: int

    @property
    def ends(self) -> bool:
        return any(each.ends for each in self.subroutines.values())

    @property
    def harm(self) -> float:
        return sum(each.cost for each in self.subroutines.values())


class Income(NamedTuple):
    stock: int = 0  # The credits that it arrives with.
    drip: float = 0.0  # Each round, unattended.
    is_finite: bool = False  # The drip comes out of the stock.


class _Board:
    def __init__(self, text: type[CardText], active: Side) -> None:
        corp = Lineup(_Corp.id, ["?corp"] * _DECK)
        runner = Lineup(_Runner.id, ["?runner"] * (_DECK + _GRIP))
        library = Library([_Corp, _Runner, _Program, _Hardware, text])
        self.game = game = Game(new_state(corp, runner, bytes(KEY_BYTES)), library)
        game.begin(Turn(side=active, number=2, phase=TurnPhase.ACTION))
        game.corp.credits = game.runner.credits = _CREDITS
        game.player(active).clicks = 4
        self.card = movement.move(game, game.bring_in(text.id, text.printed.side), Zone.HAND)

    def put_in_play(self, card: Card, server: Server | None = None, *, faceup: bool = True) -> Card:
        card = movement.move(self.game, card, Zone.PLAY, faceup=faceup)
        card.installed, card.server = True, server
        if server is not None and self.game.server_state(server) is None:
            self.game.state.servers.append(ServerState(server))
        return card

    def fill_the_grip(self, count: int) -> None:
        for card in self.game.zone(RUNNER, Zone.DECK)[:count]:
            movement.move(self.game, card, Zone.HAND)

    def equip_the_runner(self) -> None:
        game = self.game
        self.fill_the_grip(_GRIP)
        for id in (_Program.id, _Hardware.id, "?runner") * 2:
            self.put_in_play(game.bring_in(id, RUNNER))

    def start(self) -> Referee:
        return Referee(self.game.state, self.game.library)


def _play_on(
    referee: Referee, first: str, watch: Callable[[Decision[Any]], None], *, pays: bool = False
) -> None:
    """To the next action. A card that needs more of a game than this may raise, and says less."""
    with suppress(Exception):
        give(referee, (first,))
        for _ in range(_MOST_DECISIONS):
            if (decision := referee.decision) is None or decision.topic is Topic.ACTION:
                return
            watch(decision)
            give(referee, plain_answer(decision, willing=pays or decision.seat is CORP))


def _suffer(board: _Board, server: Server, fire: int | None = None, *, pays: bool) -> Harm:
    """Run it, with only that subroutine left to resolve."""
    referee = board.start()
    game, runner = referee.game, referee.game.runner
    rig, hand = len(game.installed()), len(game.corp.hand)

    def watch(decision: Decision[Any]) -> None:
        if decision.window is Window.ENCOUNTER and (encounter := game.encounter):
            lines = due(game, encounter, game.cards[encounter.ice.index])
            if not encounter.skipped:
                encounter.skipped += [line.id for n, line in enumerate(lines) if n != fire]

    _play_on(referee, Option(Basic.RUN, "", None, server=server).key, watch, pays=pays)
    damage = _GRIP - len(runner.hand)
    theirs = game.corp.credits - _CREDITS + len(game.corp.hand) - hand
    lost = rig - sum(c.installed for c in game.cards) - (game.find(board.card.ref) is None)
    cost = _CREDITS - runner.credits + 1.3 * (3 - runner.clicks) + 3 * runner.tags + 4 * lost
    cost += 1.5 * damage + 2 * runner.core_damage + 0.4 * max(theirs, 0)
    got_in = any(game.facts(Accessed)) or game.state.totals.get("RunSuccessful")
    return Harm(max(cost, 0), max(damage, 0), not got_in)


@cache
def ice_report(text: type[CardText]) -> IceReport:
    def board() -> _Board:
        board = _Board(text, RUNNER)
        board.equip_the_runner()
        board.card = ice = board.put_in_play(board.card, ARCHIVES)
        ice.position = board.game.next_id()
        board.game.state.servers[0].positions.append(Position(ice.position, ice.ref))
        board.game.reindex()
        return board

    def least(fire: int | None) -> Harm:
        outcomes = (_suffer(board(), ARCHIVES, fire, pays=pays) for pays in (False, True))
        return min(outcomes, key=lambda harm: harm.weight)

    first = board()
    lines, toll = subroutines(first.game, first.card), least(None)
    harms = {}
    for number, line in enumerate(lines):
        harm = least(number)
        # One that seems to do nothing here does something in a real game.
        cost = max(harm.cost - toll.cost, 0.0 if harm.ends else 0.7)
        harms[line.ability.id] = Harm(cost, max(harm.damage - toll.damage, 0), harm.ends)
    strength = queries.stat(first.game, Stat.STRENGTH, first.card)
    return IceReport(toll.weight, harms, len(lines), strength)


@cache
def ambush(text: type[CardText], advancement: int) -> Harm:
    """What accessing it does, while it is installed and unrezzed."""
    if not any(Accessed in ability.keys for ability in text.abilities.values()):
        return Harm()
    board = _Board(text, RUNNER)
    board.equip_the_runner()
    board.card = board.put_in_play(board.card, _REMOTE, faceup=False)
    board.card.counters = {Counter.ADVANCEMENT: advancement}
    return _suffer(board, _REMOTE, pays=False)


@cache
def income(text: type[CardText]) -> Income:
    side = text.printed.side
    board = _Board(text, side)
    board.fill_the_grip(4)  # Or a card that does damage would end the game.
    if side is CORP:
        board.card = board.put_in_play(board.card, _REMOTE, faceup=False)
    referee = board.start()
    game, index, player = referee.game, board.card.ref.index, referee.game.player(side)
    assert referee.decision is not None
    ways_in = (o.key for o in referee.decision.options if o.verb in ("rez", Basic.INSTALL))
    if (way_in := next(ways_in, None)) is None:
        return Income()
    _play_on(referee, way_in, lambda _: None)

    def wealth() -> float:
        return player.credits - 1.2 * len(player.deck)

    stock, before, clicks = game.cards[index].count(Counter.CREDIT), wealth(), 0
    for _ in range(2 * _ROUNDS):
        game.player(game.active_side).clicks = 1
        _play_on(referee, Basic.CREDIT, lambda _: None)
        clicks += (player.clicks - (3 if side is CORP else 4)) * (game.active_side is side)
    usual = 1 + 1.2 * (side is CORP)  # The click for a credit, and the Corp's draw.
    drip = (wealth() - before + 1.3 * clicks) / _ROUNDS - usual
    return Income(stock, round(drip, 2), game.cards[index].count(Counter.CREDIT) < stock)
