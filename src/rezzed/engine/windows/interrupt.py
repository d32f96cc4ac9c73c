"""Replacement effects and interrupt windows (CR 9.9)."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar, cast

from rezzed.engine import queries
from rezzed.engine.choices import choose_one
from rezzed.engine.decision import Decision, Option, Topic, pass_option
from rezzed.engine.forecast import forecast
from rezzed.engine.state.facts import Would, WouldAffectCards, WouldUninstall
from rezzed.engine.state.objects import Card
from rezzed.engine.terms import Side
from rezzed.engine.windows.reaction import next_to_resolve

if TYPE_CHECKING:
    from rezzed.engine.abilities.conditional import Conditional, Pending
    from rezzed.engine.abilities.paid import Paid
    from rezzed.engine.abilities.replacement import Replacement
    from rezzed.engine.effects.effect import Effect
    from rezzed.engine.game import Game
    from rezzed.engine.text import Text

REPLACE = "replace"
INTERRUPT = "interrupt"
W = TypeVar("W", bound=Would)
Use = Callable[[], Awaitable[object]]


@dataclass(slots=True, eq=False)
class Imminent:
    """One effect that is about to resolve."""

    would: Would | None  # None once it is prevented or replaced outright.
    text: "Text"
    effect: "Effect[Any, Any] | None" = None
    instead: Use | None = None
    # Adjustments whose choices wait until it is settled what else will happen.
    last: list[Use] = field(default_factory=list)


async def adjusted(text: "Text", would: W, *, counted: bool = False) -> W:
    """Let interrupts adjust one step of a procedure that is already under way.

    `counted`: it is kept for "the first time", even if nothing waits for it yet."""
    game = text.game
    kind = type(would)
    if not (game.active(kind) or game.active((REPLACE, kind)) or game.active((INTERRUPT, kind))):
        if counted:
            game.state.facts.append(game.stamp(would, text))
        return would
    imminent = Imminent(game.stamp(would, text), text)
    game.uninterrupted += 1
    await interrupt_window(game, [imminent], mandatory_only=False)
    game.uninterrupted -= 1
    return cast(W, imminent.would or would)


async def before_uninstalling(text: "Text", cards: Sequence[Card]) -> None:
    game = text.game
    if game.active(WouldUninstall):
        kept = tuple(queries.last_known(game, card) for card in cards if card.installed)
        await adjusted(text, WouldUninstall(side=text.you, cards=kept, preventable=False))


async def interrupt_window(game: "Game", effects: list[Imminent], *, mandatory_only: bool) -> None:
    """`mandatory_only`: a cost is being paid, which no optional ability may alter (CR 1.16.1a)."""
    first_expected = [each.would for each in effects if each.would]
    pending: list[Pending] = []
    for each in effects:
        await _apply_replacements(game, each, mandatory_only)  # CR 9.9.4a
        pending += _conditional_interrupts(game, each, mandatory_only)  # CR 9.9.4b
    game.state.facts += first_expected  # "The first time you would" counts these (CR 9.9.5a).
    paid = not mandatory_only and any(game.active((INTERRUPT, type(w))) for w in first_expected)
    if pending or paid:
        side, received, open_to = game.active_side, False, [] if mandatory_only else effects
        while await _give_priority(game, side, open_to, pending) or not received:
            side, received = side.opponent, True  # CR 9.2.9c
    for each in effects:
        for adjust in each.last:
            await adjust()


async def _apply_replacements(game: "Game", imminent: Imminent, mandatory_only: bool) -> None:
    tried: set[str] = set()
    while (would := imminent.would) is not None:
        options = [
            Option(
                f"replace:{key}", ability.describe(text.you), (key, ability, text), card=text.ref
            )
            for bound, text in game.active((REPLACE, type(would)))
            if (key := (ability := cast("Replacement", bound)).key(text)) not in tried
            and key not in game.busy  # CR 9.9.9c
            and not (mandatory_only and ability.optional)
            and ability.meets(text, would)
        ]
        if not options:
            return
        prompt = "Choose which replacement applies first."
        key, ability, text = await choose_one(imminent.text, _orders(would), prompt, options)
        tried.add(key)
        await ability.apply(text, imminent)


def _orders(would: Would) -> Side:
    """CR 9.9.11"""
    return (
        would.cards[0].controller
        if isinstance(would, WouldAffectCards) and would.cards
        else would.side
    )


def _conditional_interrupts(
    game: "Game", imminent: Imminent, mandatory_only: bool
) -> "list[Pending]":
    if (would := imminent.would) is None:
        return []
    return [
        ability.interrupting(text, imminent)
        for bound, text in game.active(type(would))
        if (ability := cast("Conditional", bound)).meets(text, would)
        and not (mandatory_only and ability.optional)
    ]


async def _give_priority(
    game: "Game", side: Side, effects: list[Imminent], pending: "list[Pending]"
) -> bool:
    """Returns whether the player did anything before passing."""

    def relevant() -> "list[tuple[Paid, Text, Imminent]]":
        return [
            (ability, text, each)
            for each in effects
            if each.would is not None
            for bound, text in game.active((INTERRUPT, type(each.would)))
            if (ability := cast("Paid", bound)).user(text) is side
            and ability.is_relevant(text, each)
        ]

    def options() -> list[Option[Use | None]]:
        found, usable = [], relevant()
        for ability, text, each in usable:
            option = ability.option(text, partial(ability.use, text, each), each)
            if len(effects) > 1 and each.effect:
                option.verb += f":{effects.index(each)}"
                if sum(other is ability and at.ref == text.ref for other, at, _ in usable) > 1:
                    option.label += f" ({each.effect.words(side)})"
            found.append(option)
        last = Option("triggers", "Resolve my other interrupts", None) if mine else None
        return [*found, cast("Option[Use | None]", last or pass_option("Let it happen"))]

    acted = False
    while True:
        mine = [each for each in pending if each.text.you is side and each.is_live()]
        use = None
        if any(a.might_be_usable(t.used_by(side).resolving(each)) for a, t, each in relevant()):
            (picked,) = await Decision(side, Topic.INTERRUPT, _prompt(game, side, effects), options)
            use = picked.value
        if use is not None:
            await use()
        elif mine:  # CR 9.2.9e: these bar passing, but needn't come first.
            chosen = await next_to_resolve(side, mine)
            pending.remove(chosen)
            await chosen.resolve()
        else:
            return acted
        acted = True


def _prompt(game: "Game", side: Side, effects: list[Imminent]) -> str:
    coming = (forecast(game, side, each.would) for each in effects if each.would)
    return " ".join([*filter(None, coming), "You may interrupt."])


def is_sure_to_be_prevented(text: "Text", would: Would) -> bool:
    """Whether a mandatory ability would stop this, so that it can't be a cost (CR 1.16.1b)."""
    game = text.game
    game.stamp(would, text)
    return any(
        not ability.optional and ability.body.prevents and ability.meets(holder, would)
        for bound, holder in (*game.active(type(would)), *game.active((REPLACE, type(would))))
        if (ability := cast("Conditional | Replacement", bound))
    )
