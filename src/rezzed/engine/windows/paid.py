"""Paid ability windows (CR 9.2.7)."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, cast

from rezzed.engine import queries, rez, scoring
from rezzed.engine.abilities.paid import Paid, Timing
from rezzed.engine.checkpoint import checkpoint
from rezzed.engine.decision import Decision, Option, Topic, Window, pass_option
from rezzed.engine.state.facts import Fact
from rezzed.engine.terms import CORP, Act, CardType, Side
from rezzed.engine.windows.interrupt import Use

if TYPE_CHECKING:
    from rezzed.engine.game import Game

Play = Option[Use | None]
Wanted = Callable[[int | None], bool]  # Whether to build the options for a card, by its index.

_NO_REZZING = (Window.ENCOUNTER, Window.PASSED_ICE)
_SCORING = (Window.TURN_START, Window.BEFORE_ACTION, Window.AFTER_ACTIONS)
_WORDS = {
    Window.TURN_START: ("The turn is about to begin.", "Start turn"),
    Window.BEFORE_ACTION: ("Your opponent is about to take an action.", "Pass"),
    Window.AFTER_ACTIONS: ("No clicks are left.", "End turn"),
    Window.TURN_END: ("The turn is about to end.", "Continue"),
    Window.RUN_START: ("The run has begun.", "Continue"),
    Window.APPROACH: ("The Runner is approaching ice.", "Continue"),
    Window.ENCOUNTER: ("The Runner is encountering ice.", "Continue"),
    Window.PASSED_ICE: ("The Runner is about to decide whether to go on.", "Continue"),
    Window.BEFORE_ICE: ("The Runner is about to approach the next ice.", "Continue"),
    Window.BEFORE_SERVER: ("The Runner is about to approach the server.", "Continue"),
}


def every(_: int | None) -> bool:
    return True


def only(index: int | None) -> Wanted:
    return lambda other: other == index


async def paid_window(game: "Game", window: Window) -> None:
    open_window(game)
    side, received = game.active_side, False
    while await give_priority(game, side, window) or not received:
        side, received = side.opponent, True  # CR 9.2.7a
    close_window(game)


def open_window(game: "Game") -> None:
    """A game that is restored from a snapshot has it open already."""
    if game.turn and game.turn.this_window is None:
        game.turn.this_window = len(game.state.facts)


def close_window(game: "Game") -> None:
    game.window = None
    if (turn := game.turn) and turn.this_window is not None:
        turn.last_window, turn.this_window = turn.this_window, None


def before_this_window(game: "Game") -> list[Fact]:
    """The facts for which it is the next paid ability window."""
    turn = game.turn
    return game.state.facts[turn.last_window : turn.this_window] if turn else []


async def give_priority(game: "Game", side: Side, window: Window) -> bool:
    """Let a player act until they pass. Returns whether they did anything."""
    acted = False
    while True:
        await checkpoint(game)  # CR 9.2.4e
        if game.state.structures[-1].ended:  # CR 6.8.2a
            return False
        picked = await ask_with_priority(game, side, window)
        if picked.value is None:
            return acted
        await picked.value()
        acted = True


async def ask_with_priority(game: "Game", side: Side, window: Window) -> Play:
    prompt, label = _WORDS[window]
    if side is not game.active_side and window in _SCORING:
        label = "Pass"
    game.window = window
    (picked,) = await Decision(
        side,
        Topic.PRIORITY,
        prompt,
        lambda: [*window_options(game, side, window), cast(Play, pass_option(label))],
        window=window,
        about=lambda index: window_options(game, side, window, only(index)),
    )
    return picked


def ability_options(game: "Game", side: Side, timing: Timing, wanted: Wanted = every) -> list[Play]:
    return [
        ability.option(text, partial(ability.use, text))
        for bound, text in game.active(timing)
        if wanted(text.ref.index) and (ability := cast(Paid, bound)).user(text) is side
    ]


def window_options(game: "Game", side: Side, window: Window, wanted: Wanted = every) -> list[Play]:
    options = ability_options(game, side, Timing.PAID, wanted)
    if side is not CORP:
        return options
    text = game.rules(CORP)
    run = game.run
    approached = run.position if run and window is Window.APPROACH and not run.jump else None
    for card in game.installed():
        if card.owner is not CORP or not wanted(card.ref.index):
            continue
        kind = game.printed(card).type
        if kind is CardType.AGENDA:
            if window in _SCORING and game.active_side is CORP:  # CR 9.2.7d
                options.append(scoring.option(text, card))
        elif card.faceup or window in _NO_REZZING:
            continue
        elif (
            kind is not CardType.ICE
            or (approached and card.position == approached)
            or queries.is_permitted(game, queries.Purpose(Act.REZ_UNAPPROACHED, CORP, card))
        ):
            options.append(rez.option(text, card))  # CR 9.2.7c, 9.2.7e
    return options
