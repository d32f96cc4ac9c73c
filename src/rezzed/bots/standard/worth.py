"""What things are worth to either player, in credits."""

import math
from enum import StrEnum, auto

from rezzed.bots.standard.trials import income
from rezzed.engine import queries
from rezzed.engine.game import Game
from rezzed.engine.printed import number
from rezzed.engine.state.objects import Card
from rezzed.engine.terms import Counter, Side, Stat

GAME = 120.0
CLICK = 1.1
_MATCH_POINT = 36.0
_SURPLUS = 4.4  # What a card is worth beyond its price, or nobody would spend a click on it.
_HORIZON = 4.0  # Rounds of an endless income that count.
_PATIENCE = 0.82  # What the same credits are worth a round later.


class Aspect(StrEnum):
    RESULT = auto()
    POINTS = auto()
    CREDITS = auto()
    CLICKS = auto()
    HAND = auto()
    BOARD = auto()
    BREAKERS = auto()
    CENTRALS = auto()
    SCORING_SERVER = auto()
    AGENDAS = auto()
    ACCESSES = auto()
    CONTEST = auto()
    TAGS = auto()
    HEALTH = auto()
    THEIR_CREDITS = auto()
    THEIR_BOARD = auto()


Value = dict[Aspect, float]


def of_points(points: float, needed: int) -> float:
    if points >= needed:
        return GAME
    share = points * 7 / max(needed, 1)
    return 7 * share + 0.4 * share * abs(share)


class Standing:
    def __init__(self, game: Game, side: Side) -> None:
        self.points = queries.score(game, side)
        self.needed = queries.player_stat(game, Stat.POINTS_TO_WIN, side)
        self.worth = of_points(self.points, self.needed)

    def gain(self, points: float) -> float:
        """Of a chance at them. The winning ones count for less, as other chances will come."""
        return min(of_points(self.points + points, self.needed) - self.worth, _MATCH_POINT)


def of_credits(credits: float, wanted: float) -> float:
    """The first few count for most, and those far past what is `wanted` for little."""
    bands = ((4, 0.35), (wanted, 0.3), (wanted + 8, 0.35))
    return 0.35 * credits + sum(rate * min(credits, limit) for limit, rate in bands)


def of_one_more(credits: int, wanted: float) -> float:
    return of_credits(credits + 2, wanted) - of_credits(credits + 1, wanted)


def of_a_copy(game: Game, card: Card, copies: int, credit: float = 1) -> float:
    """An active card, which is taken to be worth its price unless its income says more.

    `credit` is what one is worth to its player now. Those on the card must count for less."""
    text = game.text_of(card)
    stock, drip, is_finite = income(text)
    held = card.count(Counter.CREDIT) if card.faceup else stock
    if is_finite and drip > 0:
        rounds = (1 - math.pow(_PATIENCE, held / drip)) / (1 - _PATIENCE)
        return drip * rounds * _PATIENCE + 0.5
    usual = stock or 4
    worth = credit * (0.55 * min(held, usual) + 0.2 * max(held - usual, 0)) + of_counters(card)
    if drip > 0:
        return worth + _HORIZON * drip + 1
    if stock:
        return (worth + 0.6) * (0.3 if copies else 1)  # There are only so many clicks to spend.
    price = 0.95 * number(text.printed.cost) + _SURPLUS
    return worth + max(price * (0.6 if copies else 1) + 2 * drip, 0.5)


def of_counters(card: Card) -> float:
    count = card.count(Counter.POWER) + card.count(Counter.VIRUS) + card.count(Counter.AGENDA)
    return 0.7 * min(count, 4) + 0.35 * max(count - 4, 0)
