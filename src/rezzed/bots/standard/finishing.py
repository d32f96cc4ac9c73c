"""Looking through the rest of the Corp's turn for a way to win in it."""

from typing import Any

from rezzed.bots.standard.candidates import Candidate, worthwhile
from rezzed.bots.standard.lines import Line, Player
from rezzed.bots.standard.reading import effects_in
from rezzed.bots.standard.worth import Standing
from rezzed.engine import queries
from rezzed.engine.action import Basic
from rezzed.engine.decision import Option, Topic, Window
from rezzed.engine.game import Game
from rezzed.engine.referee import Referee
from rezzed.engine.state.game_state import thaw
from rezzed.engine.state.objects import NEW_REMOTE, Card
from rezzed.engine.terms import CORP, CardType, Counter, Stat, Zone

_FOR_POINTS = {"Place", "PlaceAmong", "place_advancement", "Advance", "GainClicks", "Score"}
_FOR_A_KILL = {"Damage", "Tag", "GainClicks"}
_MOST_DAMAGE = 4  # That one card is taken to do.


def winning_line(player: Player, referee: Referee, steps: int) -> list[Candidate]:
    """The plays, or none. The referee is at the Corp's action, and is left as it is."""
    game = referee.game
    cards = [*game.zone(CORP, Zone.HAND), *game.zone(CORP, Zone.PLAY), *game.zone(CORP, Zone.SCORE)]
    weapons = [c for c in cards if c.position is None and "Damage" in effects_in(game.text_of(c))]
    helps: set[str] = set()
    agendas = {card.id for card in cards if _would_win(game, card)}
    if agendas:
        helps |= _FOR_POINTS
    if _MOST_DAMAGE * len(weapons) + game.runner.tags * bool(weapons) > len(game.runner.hand):
        helps |= _FOR_A_KILL
        is_rewarded = any(card.faceup for card in weapons)  # Scoring anything may set it off.
        agendas |= {c.id for c in cards if (is_rewarded or c in weapons) and _is_near(game, c)}
    if not helps:
        return []
    return _Search(player, helps, agendas, player.steps + steps).from_here(referee, ()) or []


def _is_near(game: Game, card: Card) -> bool:
    if game.printed(card).type is not CardType.AGENDA or card.zone is Zone.SCORE:
        return False
    left = queries.stat(game, Stat.ADVANCEMENT_REQUIREMENT, card) - card.count(Counter.ADVANCEMENT)
    return left + (not card.installed) <= game.corp.clicks + 3


def _would_win(game: Game, card: Card) -> bool:
    mine = Standing(game, CORP)
    return _is_near(game, card) and mine.points + (game.printed(card).points or 0) >= mine.needed


class _Search:
    def __init__(self, player: Player, helps: set[str], agendas: set[str], until: int) -> None:
        self._player, self._helps, self._agendas, self._until = player, helps, agendas, until
        self._tried: set[tuple[str, ...]] = set()

    def from_here(self, referee: Referee, done: tuple[str, ...]) -> list[Candidate] | None:
        game, decision = referee.game, referee.decision
        if decision is None:
            return [] if game.state.result and game.state.result.winner is CORP else None
        is_open = decision.topic is Topic.ACTION or decision.window is Window.AFTER_ACTIONS
        if not is_open or decision.seat is not CORP or game.active_side is not CORP:
            return None
        options = [
            o for o in worthwhile(game, decision, decision.options) if self._helps_at(game, o)
        ]
        # Depth first, so clicks for credits go last.
        for option in sorted(options, key=lambda o: (o.verb != "score", o.verb == Basic.CREDIT)):
            path = tuple(sorted((*done, option.key)))
            if path in self._tried or self._player.steps > self._until:
                continue
            self._tried.add(path)
            first = Candidate((option.key,), None, option)
            line = self._play(referee, first)
            if line and (rest := self.from_here(line.referee, path)) is not None:
                return [first, *rest]
        return None

    def _play(self, referee: Referee, first: Candidate) -> Line | None:
        def copy() -> Referee:
            if not referee.answers:
                return Referee(thaw(referee.snapshot), referee.game.library)
            return referee.fork()

        lines = [self._player.play(copy(), first)]
        others = lines[0].forks[0][:3] if lines[0] and lines[0].forks else []
        lines += [self._player.play(copy(), first, {0: keys}) for keys in others]
        return max(filter(None, lines), key=lambda line: line.total, default=None)

    def _helps_at(self, game: Game, option: Option[Any]) -> bool:
        if (card := game.find(option.card)) is None:
            return option.verb == Basic.CREDIT and game.corp.credits < 8 and game.corp.clicks > 1
        if game.printed(card).type is CardType.AGENDA and card.zone is not Zone.SCORE:
            is_fit = option.verb != Basic.INSTALL or option.server == NEW_REMOTE
            return option.verb == "score" or (card.id in self._agendas and is_fit)
        if option.verb not in (Basic.PLAY, "rez") and not option.verb.startswith("use:"):
            return False
        effects = effects_in(game.text_of(card))
        return bool(effects & self._helps or (game.corp.credits < 8 and effects & {"Gain", "Take"}))
