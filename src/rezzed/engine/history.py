"""Recording facts, and finding the abilities whose trigger conditions they meet."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, cast

from rezzed.engine.abilities.ability import Bound
from rezzed.engine.abilities.index import place
from rezzed.engine.state.facts import CardFact, Fact, Would
from rezzed.engine.state.objects import Card

if TYPE_CHECKING:
    from rezzed.engine.abilities.conditional import Conditional
    from rezzed.engine.game import Game
    from rezzed.engine.text import Text


def record(
    game: "Game",
    fact: Fact,
    by: "Text | None" = None,
    *,
    departed: Sequence[Bound] = (),
    while_open: Callable[[], bool] | None = None,
) -> None:
    """Add a fact to the turn's history. What it triggers is pending at the next checkpoint.

    `departed`: abilities that this very event made inactive, which still see it (CR 9.1.8g).
    `while_open`: the fact begins a timing structure, and its triggers lapse with it (CR 9.2.8f).
    """
    kind = type(fact)
    game.changed()
    game.recorded += 1
    game.stamp(fact, by)
    active = game.active(kind)
    for ability, text in active:
        cast("Conditional", ability).notice(text, fact, False, while_open)
    if departed:
        seen = {(ability, text.ref.index) for ability, text in active if not text.lingering}
        departed = [each for each in departed if (each.ability, each.text.ref.index) not in seen]
    for ability, text in (*departed, *_woken(game, fact)):
        cast("Conditional", ability).notice(text, fact, True, while_open)
    game.state.facts.append(fact)
    totals = game.state.totals
    totals[kind.__name__] = totals.get(kind.__name__, 0) + 1


def next_batch(game: "Game") -> int:
    return len(game.state.facts) + 1


def leaving(game: "Game", kind: type[Fact], cards: Sequence[Card]) -> list[Bound]:
    """For `departed`: these cards' triggers on that kind of fact, taken before it happens."""
    return [
        bound
        for bound in game.active(kind)
        if not bound.text.lingering and any(bound.text.ref == card.ref for card in cards)
    ]


def _woken(game: "Game", fact: Fact) -> list[Bound]:
    """An inactive card's abilities about itself being accessed or stolen (CR 9.1.8a-b)."""
    if not isinstance(fact, CardFact) or not fact.wakes or not (card := game.find(fact.card)):
        return []
    at = place(game, card)
    return [
        Bound(ability, ability.text(game, card))
        for ability in game.index.abilities_of(card)
        if type(fact) in ability.keys
        and ability.where
        and not ability.where & at
        and cast("Conditional", ability).is_about_itself
    ]


def close_turn(game: "Game") -> None:
    """Keep only each side's last turn, so that snapshots stay small."""
    state = game.state
    state.last_turn[game.active_side] = [f for f in state.facts if not isinstance(f, Would)]
    state.facts = []
