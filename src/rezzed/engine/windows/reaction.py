"""Reaction windows (CR 9.2.8), and the order in which simultaneous triggers resolve."""

from enum import Enum, auto
from typing import TYPE_CHECKING

from rezzed.engine.decision import Decision, Option, Topic
from rezzed.engine.terms import Side

if TYPE_CHECKING:
    from rezzed.engine.abilities.conditional import Pending
    from rezzed.engine.game import Game


class Order(Enum):
    """Whether a trigger is worth asking about when others are pending beside it."""

    FIRST = auto()  # It is never worse for going before the rest, so it does, unasked.
    DISRUPTIVE = auto()  # It can spoil even a silent one, so those are listed beside it.
    INTERACTIVE = auto()  # Its place in the order can matter.
    NORMAL = auto()
    # Silent for a reason that the opponent can't see, so they mustn't notice the difference.
    SECRETLY_SILENT = auto()
    SILENT = auto()  # It never does: not listed, and resolved after those that are.
    LAST = auto()  # Silent, and after the other silent ones.


_SILENT = (Order.SECRETLY_SILENT, Order.SILENT, Order.LAST)
_RANKS = {Order.FIRST: -1, **{order: rank for rank, order in enumerate(_SILENT, 1)}}


async def reaction_window(game: "Game", pending: "list[Pending]") -> None:
    for side in (game.active_side, game.active_side.opponent):
        mine = [each for each in pending if each.text.you is side]
        while mine := [each for each in mine if each.is_live()]:
            chosen = await next_to_resolve(side, mine)
            mine = [each for each in mine if each is not chosen]
            await chosen.resolve()
    for each in pending:
        each.release()


async def next_to_resolve(side: Side, pending: "list[Pending]") -> "Pending":
    """Any order is legal (CR 9.2.8d), but most need no thought."""
    distinct: dict[object, Pending] = {}
    for each in pending:
        distinct.setdefault((each.ability, each.text.ref, id(each.fact)), each)
    # Those on hidden cards go last, and are no reason to ask, or the wait would give them away.
    hidden = [each for each in distinct.values() if each.is_concealed()]
    marks = [(each, each.order()) for each in distinct.values() if each not in hidden]
    if len(distinct) == 1 or not marks:
        return pending[0]
    marks.sort(key=lambda mark: _RANKS.get(mark[1], 0))
    orders = {order for _, order in marks}
    unlisted = (Order.LAST,) if Order.DISRUPTIVE in orders else _SILENT
    listed = [each for each, order in marks if order not in unlisted]
    unlike = [each for n, each in enumerate(listed) if not any(map(each.is_like, listed[:n]))]
    worth_asking = len(unlike) > 1 and not orders.isdisjoint((Order.INTERACTIVE, Order.DISRUPTIVE))
    # Unless the first to resolve asks something anyway, the missing wait would be a tell.
    masks = bool(listed) and Order.SECRETLY_SILENT in orders and not listed[0].ability.optional
    options = [
        Option(
            f"trigger:{each.ability.name}:{number}",
            each.ability.describe(side),
            each,
            card=each.text.ref,
            idle=each not in (*unlike, *hidden),
        )
        for number, each in enumerate([*(each for each, _ in marks), *hidden])
    ]
    (picked,) = await Decision(
        side,
        Topic.TRIGGER_ORDER,
        "Choose what resolves next.",
        lambda: options,
        routine=None
        if (worth_asking or masks) and Order.FIRST not in orders
        else (options[0].key,),
    )
    return picked.value
