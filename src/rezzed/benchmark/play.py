"""Games to measure: random but sensible, and so of an ordinary length."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from random import Random

from rezzed.bots.random_bot import RandomBot, is_agenda, kind_of
from rezzed.decks.built_in import STARTER_CORP, STARTER_RUNNER
from rezzed.engine.decision import PASS, Refused, Topic
from rezzed.engine.setup import KEY_BYTES
from rezzed.engine.terms import CORP, RUNNER, Side
from rezzed.table import sight
from rezzed.table.messages import Answer, Command
from rezzed.table.table import Table
from rezzed.table.view import Choice, View

Move = tuple[Side, Answer]
_WEIGHTS = {
    "score": 1000.0,
    "break": 1000.0,
    "steal": 1000.0,
    "rez": 50.0,
    "continue": 50.0,
    "play": 6.0,
    "install": 6.0,
    "advance": 8.0,
    "use": 3.0,
    "run": 5.0,
    "purge": 0.01,
}
_NEVER = 1e-6


class SensibleBot(RandomBot):
    def answer(self, view: View) -> Answer:
        prompt = view.prompt
        assert prompt is not None
        if prompt.beat:
            return Answer(prompt.number, [PASS])
        if not prompt.least == prompt.most == 1:
            return super().answer(view)
        legal = [choice for choice in prompt.choices if choice.refusal is None]
        kinds = Counter(map(kind_of, legal))
        weights = [_weight(view, choice) / kinds[kind_of(choice)] for choice in legal]
        return Answer(prompt.number, [self._random.choices(legal, weights)[0].id])


def _weight(view: View, choice: Choice) -> float:
    kind, me = kind_of(choice), view.corp if view.waiting == CORP else view.runner
    if choice.idle or "trashing" in choice.label:
        return _NEVER
    match kind:
        case "credit" if me.credits < 5:
            return 8
        case "draw" if me.hand_count < 4:
            return 8
        case "run" if me.hand_count < 3:
            return _NEVER
        case "advance" if not is_agenda(view, choice.card):
            return 0.2
        case "use" if view.encounter:  # The buttons for breaking do that.
            return _NEVER
    return _WEIGHTS.get(kind, 1.0)


def deal(seed: int) -> Table:
    return Table.deal(STARTER_CORP, STARTER_RUNNER, seed.to_bytes(KEY_BYTES))


def rounds(table: Table) -> float:
    turn = table.referee.game.turn
    return turn.number - 1 + (turn.side is RUNNER) / 2 if turn else 0


def moves(table: Table, seed: int, until: float = float("inf")) -> Iterator[Move]:
    """Each must be made before the next is asked for. `until`: a number of rounds."""
    bot = SensibleBot(Random(seed))
    while (decision := table.referee.decision) is not None and rounds(table) < until:
        yield decision.seat, bot.answer(table.view(sight.VIEWER[decision.seat]))


def play(table: Table, seed: int, until: float) -> bool:
    """Returns whether the game is still going."""
    for move in moves(table, seed, until):
        table.submit(*move)
    return table.referee.decision is not None


def top_up(table: Table, seed: int, cards: int, credits: int) -> bool:
    """With corrections, from the start of a round. Returns whether it got there."""
    game, random = table.referee.game, Random(seed)
    for side, wanted in ((CORP, cards - 8), (RUNNER, cards)):
        for _ in range(40):
            if not _reach_an_action(table, side, seed):
                return False
            if len(game.installed()) >= wanted:
                break
            _correct(table, side, f"/credit {credits}", "/click 2")
            prompt = table.view(sight.VIEWER[side]).prompt
            assert prompt is not None
            legal = [c for c in prompt.choices if not c.refusal and "trashing" not in c.label]
            installs = [choice.id for choice in legal if kind_of(choice) == "install"]
            table.submit(side, Answer(prompt.number, [random.choice(installs or ["draw"])]))
    for side in Side:
        _correct(table, side, f"/credit {credits}")
    return len(game.installed()) == cards


def _correct(table: Table, side: Side, *commands: str) -> None:
    for command in commands:
        with suppress(Refused):  # It is so already.
            table.submit(side, Command(command))


def _reach_an_action(table: Table, side: Side, seed: int) -> bool:
    for move in moves(table, seed):
        decision = table.referee.decision
        if decision and decision.seat is side and decision.topic is Topic.ACTION:
            return True
        table.submit(*move)
    return False
