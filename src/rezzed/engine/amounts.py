"""Numbers and conditions that depend on the game, and can put themselves in words."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from rezzed.engine import queries, wording
from rezzed.engine.decision import Window
from rezzed.engine.filters import Filter
from rezzed.engine.state.facts import Accessed, Installed, RunSuccessful
from rezzed.engine.state.objects import CENTRALS
from rezzed.engine.terms import CORP, RUNNER, Counter, Side

if TYPE_CHECKING:
    from rezzed.engine.text import Text

Unit = Callable[[int], str]  # Words for a quantity: 2 becomes "2 tags".


@dataclass(frozen=True, slots=True)
class Condition:
    """`words` follow "if" or "while". `test` takes the card's `self`."""

    words: str
    test: Callable[[Any], bool]

    def __call__(self, text: "Text") -> bool:
        return self.test(text)

    def __and__(self, other: "Condition") -> "Condition":
        return Condition(f"{self.words} and {other.words}", lambda text: self(text) and other(text))

    def __or__(self, other: "Condition") -> "Condition":
        return Condition(f"{self.words} or {other.words}", lambda text: self(text) or other(text))

    def negated(self, words: str) -> "Condition":
        return Condition(words, lambda text: not self(text))


@dataclass(frozen=True, slots=True)
class Varying:
    value: Callable[[Any], int]
    words: Callable[[Unit], str]


Amount = int | Varying


def value_of(amount: Amount, text: "Text") -> int:
    return amount if isinstance(amount, int) else amount.value(text)


def words_for(amount: Amount, unit: Unit) -> str:
    return unit(amount) if isinstance(amount, int) else amount.words(unit)


def for_each(what: Filter | Counter, times: int = 1, *, plus: int = 0) -> Varying:
    """So many for each matching card, or for each counter of a kind on this card."""
    noun = what.words() if isinstance(what, Filter) else f"hosted {wording.counter(what)}"

    def value(text: "Text") -> int:
        count = len(what.cards(text)) if isinstance(what, Filter) else text.counters(what)
        return plus + times * count

    def words(unit: Unit) -> str:
        return f"{f'{unit(plus)}, plus ' if plus else ''}{unit(times)} per {noun}"

    return Varying(value, words)


def reduced(amount: int, *, by: int, if_: Condition) -> Varying:
    return Varying(
        lambda text: amount - by * if_(text),
        lambda unit: f"{unit(amount)} ({unit(amount - by)} if {if_.words})",
    )


# The value that was chosen while paying a cost of X (CR 1.16.2c), or that `XIs` gives.
X = Varying(
    lambda text: text.x or queries.defined_x(text.game, text.record),
    lambda unit: unit(99).replace("99", "X", 1),
)


def every_credit(side: Side) -> Varying:
    """All that is in a player's credit pool."""
    return Varying(lambda text: text.credits_of(side), lambda unit: "every credit")


def hosting(amount: int, kind: Counter) -> Condition:
    return Condition(
        f"this has at least {wording.counters(amount, kind)}",
        lambda text: text.counters(kind) >= amount,
    )


def threat(level: int) -> Condition:
    """CR 1.17.1a"""
    return Condition(
        f"either player has {level} or more points",
        lambda text: max(queries.score(text.game, side) for side in Side) >= level,
    )


def there_is(which: Filter) -> Condition:
    return Condition(f"there is {wording.one(which.words())}", lambda text: bool(which.cards(text)))


TAGGED = Condition("the Runner is tagged", lambda text: queries.is_tagged(text.game))
DURING_A_RUN = Condition("a run is under way", lambda text: text.game.run is not None)
RUN_ON_THIS_SERVER = Condition(
    "this server is being run",
    lambda text: text.attacked_server is not None and text.attacked_server == text.server,
)
AT_THE_DOOR = Condition(
    "the Runner is about to approach the server",
    lambda text: text.game.run is not None and text.game.window is Window.BEFORE_SERVER,
)
SUCCESSFUL_RUN_THIS_TURN = Condition(
    "a run succeeded this turn", lambda text: bool(text.facts(RunSuccessful))
)
SUCCESSFUL_RUN_LAST_TURN = Condition(
    "a run succeeded in the Runner’s last turn",
    lambda text: bool(text.last_turn(RUNNER, RunSuccessful)),
)


ALL_CENTRALS_THIS_TURN = Condition(
    "runs on all three central servers succeeded this turn",
    lambda text: {run.server for run in text.facts(RunSuccessful)}.issuperset(CENTRALS),
)
YOUR_TURN = Condition("it is your turn", lambda text: text.game.active_side is text.you)


def _might_be_scored(text: "Text") -> bool:
    game = text.game
    if game.active_side is not CORP or game.window is not Window.BEFORE_ACTION:
        return False
    new = {fact.card for fact in game.facts(Installed)}  # One action can finish a small agenda.
    in_roots = (card for card in game.installed() if card.server and card.position is None)
    return any(c.count(Counter.ADVANCEMENT) or (c.ref in new and not c.faceup) for c in in_roots)


BEFORE_A_SCORE = Condition(
    "the Corp is about to act, and has an advanced or a new card in a root", _might_be_scored
)
ACCESSED_THIS_TURN = Condition(
    "a card was accessed this turn", lambda text: bool(text.facts(Accessed))
)


RESOLVING = Condition("this is resolving", lambda text: text.record.resolving)


FIRING = Condition(
    "a subroutine of this ice is resolving", lambda text: text.ref in text.game.firing
)
YOUR_ACTION_PHASE = Condition(
    "it is your action phase",
    lambda text: YOUR_TURN(text) and bool(text.game.turn and text.game.turn.is_action_phase),
)
