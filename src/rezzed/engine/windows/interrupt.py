"""Replacement effects and interrupt windows (CR 9.9)."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, cast

from rezzed.engine.choices import choose_one
from rezzed.engine.decision import Decision, Option, Topic, pass_option
from rezzed.engine.state.facts import Would, WouldTrash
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
Use = Callable[[], Awaitable[object]]


@dataclass(slots=True, eq=False)
class Imminent:
    """One effect that is about to resolve."""

    would: Would | None  # None once it is prevented or replaced outright.
    text: "Text"
    effect: "Effect[Any, Any]"
    instead: Use | None = None


async def interrupt_window(game: "Game", effects: list[Imminent], *, mandatory_only: bool) -> None:
    """`mandatory_only`: a cost is being paid, which no optional ability may alter (CR 1.16.1a)."""
    first_expected = [each.would for each in effects if each.would]
    pending: list[Pending] = []
    for each in effects:
        await _apply_replacements(game, each, mandatory_only)  # CR 9.9.4a
        pending += _conditional_interrupts(game, each, mandatory_only)  # CR 9.9.4b
    game.state.facts += first_expected  # "The first time you would" counts these (CR 9.9.5a).
    paid = not mandatory_only and any(game.active((INTERRUPT, type(w))) for w in first_expected)
    if not pending and not paid:
        return
    side, received = game.active_side, False
    while (
        await _give_priority(game, side, [] if mandatory_only else effects, pending) or not received
    ):
        side, received = side.opponent, True  # CR 9.2.9c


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
        would.cards[0].controller if isinstance(would, WouldTrash) and would.cards else would.side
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
        found = []
        for ability, text, each in relevant():
            option = ability.option(text, partial(ability.use, text, each), each)
            if len(effects) > 1:
                option.verb += f":{effects.index(each)}"
                option.label += f" ({each.effect.words(side)})"
            found.append(option)
        last = Option("triggers", "Resolve my other interrupts", None) if mine else None
        return [*found, cast("Option[Use | None]", last or pass_option("Done"))]

    acted = False
    while True:
        mine = [each for each in pending if each.text.you is side and each.is_live()]
        use = None
        if any(a.might_be_usable(t.used_by(side).resolving(each)) for a, t, each in relevant()):
            (picked,) = await Decision(side, Topic.INTERRUPT, "You may interrupt.", options)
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


def is_sure_to_be_prevented(text: "Text", would: Would) -> bool:
    """Whether a mandatory ability would stop this, so that it can't be a cost (CR 1.16.1b)."""
    game = text.game
    game.stamp(would, text)
    return any(
        not ability.optional and ability.body.prevents and ability.meets(holder, would)
        for bound, holder in (*game.active(type(would)), *game.active((REPLACE, type(would))))
        if (ability := cast("Conditional | Replacement", bound))
    )
