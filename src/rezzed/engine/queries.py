"""Whatever abilities can modify, worked out from what is active now."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, cast

from msgspec import Struct

from rezzed.engine import wording
from rezzed.engine.printed import number
from rezzed.engine.state.facts import MarkIdentified
from rezzed.engine.state.objects import ARCHIVES, HQ, RND, Card, Ref, Server
from rezzed.engine.subtypes import Sub
from rezzed.engine.terms import (
    CORP,
    RUNNER,
    Act,
    CardType,
    Counter,
    Ignoring,
    Pick,
    Side,
    Stat,
    Variation,
    Zone,
)

if TYPE_CHECKING:
    from rezzed.engine.abilities import about_acts, hosting, modifiers, static
    from rezzed.engine.costs import Cost
    from rezzed.engine.game import Game
    from rezzed.engine.state.game_state import Player
    from rezzed.engine.text import Text

SUBTYPES = "subtypes"
FORBID = "forbid"
PERMIT = "permit"
TAX = "tax"
HOSTS = "hosts"
AS_IF_IN_HAND = "as if in hand"
PAYS_FOR = "pays for"
DEFINES_X = "defines x"
REVEALED_IN_RND = "revealed in R&D"
LIMITS_X = "limits x"
WAIVE = "waive"
AS_IF_HOSTED = "as if hosted"
IN_POOL = "in the credit pool"
PRICING = "pricing"  # Any of `TAX`, `WAIVE` and `PAYS_FOR`.

_NO_LIMIT = 999
_CENTRAL_OF = {Zone.HAND: HQ, Zone.DECK: RND, Zone.DISCARD: ARCHIVES}
_PRINTED = {
    Stat.STRENGTH: "strength",
    Stat.INSTALL_COST: "cost",
    Stat.PLAY_COST: "cost",
    Stat.REZ_COST: "cost",
    Stat.TRASH_COST: "trash_cost",
    Stat.MEMORY_COST: "memory",
    Stat.ADVANCEMENT_REQUIREMENT: "advancement",
    Stat.AGENDA_POINTS: "points",
}
_USUAL = {
    Stat.HAND_SIZE: 5,
    Stat.ADDITIONAL_CLICKS: 0,
    Stat.REMOTE_LIMIT: _NO_LIMIT,
    Stat.DRAW_LIMIT: _NO_LIMIT,
    Stat.STARTING_CREDITS: 5,
    Stat.STARTING_HAND: 5,
    Stat.STARTING_BAD_PUBLICITY: 0,
    Stat.TAG_REMOVAL_COST: 2,
    Stat.RESOURCE_TRASH_COST: 2,
    Stat.OUTER_ICE_COST: 0,
    Stat.TRACE_STRENGTH: 0,
    Stat.SUBROUTINE_TRACE_STRENGTH: 0,
}
_OWN: "dict[Stat, Callable[[Game, Player], int]]" = {
    Stat.ALLOTTED_CLICKS: lambda _, player: 3 if player.side is CORP else 4,
    Stat.BAD_PUBLICITY: lambda _, player: player.bad_publicity,
    Stat.MEMORY_LIMIT: lambda game, p: number(game.printed(game.cards[p.identity]).memory_limit),
    Stat.LINK: lambda game, player: number(game.printed(game.cards[player.identity]).link),
    Stat.TAGS: lambda _, player: player.tags,
    Stat.POINTS_TO_WIN: lambda game, _: game.state.points_to_win,
}
_POINTS = Stat.AGENDA_POINTS  # An enum's members are slow to look up.
_NEVER_NEGATIVE = (Stat.INSTALL_COST, Stat.PLAY_COST, Stat.REZ_COST, Stat.TRASH_COST)


class Purpose(Struct, frozen=True, gc=False):
    """What a player is doing, for abilities that forbid it, tax it or pay for it."""

    act: Act
    side: Side
    card: Card | None = None  # The card that it is done to or, for `USE`, with.
    server: Server | None = None
    by: Card | None = None  # The card whose ability does it.
    action: str = ""  # The name of the action that it is done with, if it is the whole action.
    spared: tuple[Ref, ...] = ()  # Cards that can't be given up to pay for it (CR 1.16.1c).
    amount: int = 0  # Of a bid.


def is_blank(card: Card) -> bool:
    """Facedown installed Runner cards have no characteristics (CR 8.1.4a)."""
    return card.installed and not card.faceup and card.owner is RUNNER


def card_type(game: "Game", card: Card) -> CardType | None:
    if card.installed and is_blank(card):
        return None
    return game.texts[card.form or card.id].printed.type


def is_rezzed(game: "Game", card: Card) -> bool:
    return (
        card.installed
        and card.faceup
        and card.owner is CORP
        and game.printed(card).type is not CardType.AGENDA
    )


def subtypes(game: "Game", card: Card) -> tuple[Sub, ...]:
    if card.last_subtypes is not None:
        return card.last_subtypes
    if is_blank(card):
        return ()
    printed = game.printed(card).subtypes
    changes = game.applying(SUBTYPES, card)
    if not changes:
        return printed
    totals = dict.fromkeys(printed, 1)  # CR 2.16.5
    for ability, text in changes:
        # A change that asks about subtypes doesn't see itself.
        guard = ability.key(text)
        if guard not in game.busy:
            game.busy.add(guard)
            for subtype, change in cast("static.ChangeSubtypes", ability).changes(text, card):
                totals[subtype] = totals.get(subtype, 0) + change
            game.busy.remove(guard)
    return tuple(subtype for subtype, total in totals.items() if total > 0)


def last_known(game: "Game", card: Card) -> Card:
    kept = card.frozen(subtypes(game, card))
    if game.active(AS_IF_HOSTED):
        kept.counters = {kind: n for kind in Counter if (n := counters_on(game, card, kind))}
    return kept


def stat(game: "Game", kind: Stat, card: Card, base: int | None = None) -> int:
    """One of a card's numbers (CR 9.12.1a)."""
    if base is None:
        printed = getattr(game.texts[card.form or card.id].printed, _PRINTED[kind])
        base = defined_x(game, card) if printed == "X" else printed or 0
    value = modified(game, kind, card, base) if game.applying(kind, card) else base
    return 0 if value < 0 and kind in _NEVER_NEGATIVE else value


def defined_x(game: "Game", card: Card) -> int:
    """CR 9.12.2e"""
    found = game.index.own(card, DEFINES_X) if game.find(card.ref) else ()
    return sum(cast("modifiers.XIs", ability).amount(text) for ability, text in found)


def player_stat(game: "Game", kind: Stat, side: Side) -> int:
    player = game.corp if side is CORP else game.runner
    if (value := _USUAL.get(kind)) is None:
        value = _OWN[kind](game, player)
    if game.active(kind):
        value = modified(game, kind, game.cards[player.identity], value)
    if player.core_damage and kind is Stat.HAND_SIZE:  # Even if an ability sets it.
        value -= player.core_damage
    return value + player.adjusted.get(kind, 0) if player.adjusted else value


def modified(game: "Game", kind: Stat, subject: Card, base: int) -> int:
    change = 0
    for _, amount, sets in modifications(game, kind, subject):
        if sets:
            base = amount
        else:
            change += amount
    return base + change


def modifications(game: "Game", kind: Stat, card: Card) -> list[tuple[Card, int, bool]]:
    """Each source, its amount, and whether it sets the number."""
    found, lowered_to = [], None
    for ability, text in game.applying(kind, card):
        modifier = cast("modifiers.Modifier", ability)
        if modifier.reaches(text, card):
            amount = modifier.amount(text, None if modifier.sets else card)
            if modifier.cancels_increases:
                lowered_to = text.record, amount, True
            elif modifier.sets or amount > 0 or (amount and not _resists(game, kind, card)):
                found.append((text.record, amount, modifier.sets))
    if lowered_to and not _resists(game, kind, card):
        return [lowered_to, *(each for each in found if each[1] < 0)]
    return found


def _resists(game: "Game", kind: Stat, card: Card) -> bool:
    return kind is Stat.STRENGTH and bool(prohibition(game, Purpose(Act.WEAKEN, RUNNER, card)))


def is_defined(game: "Game", kind: Stat, card: Card) -> bool:
    """Whether an ability says what a printed X is."""
    modifiers = ((cast("modifiers.Modifier", a), text) for a, text in game.applying(kind, card))
    return any(modifier.sets and modifier.reaches(text, card) for modifier, text in modifiers)


def is_tagged(game: "Game") -> bool:
    return player_stat(game, Stat.TAGS, RUNNER) > 0 or game.is_in_force(Variation.RUNNER_IS_TAGGED)


def is_stuck(game: "Game", card: Card) -> bool:
    """It can't leave its zone."""
    is_in_heap = card.owner is RUNNER and card.zone is Zone.DISCARD
    return is_in_heap and game.is_in_force(Variation.HEAP_IS_CLOSED)


def pooled(game: "Game", side: Side) -> list[Card]:
    """The cards whose credits count as being in that player's pool."""
    if game.run is not None and game.run.is_complete:  # They are only ever lent for a run.
        return []
    found = ((cast("static.Static", each), text) for each, text in game.active(IN_POOL))
    return [text.record for each, text in found if text.you is side and each.holds(text)]


def credit_pool(game: "Game", side: Side) -> int:
    hosted = sum(card.count(Counter.CREDIT) for card in pooled(game, side))
    return game.player(side).credits + hosted


def _as_if_hosted(game: "Game", card: Card, kind: Counter) -> "list[tuple[int | None, Card]]":
    found = ((cast("hosting.AsIfHosted", a), t) for a, t in game.active((AS_IF_HOSTED, kind)))
    return [(each.amount, text.record) for each, text in found if each.reaches(text, card)]


def counters_on(game: "Game", card: Card, kind: Counter) -> int:
    """With those that it is only considered to have (CR 1.9.4)."""
    if card.last_subtypes is not None or not game.active((AS_IF_HOSTED, kind)):
        return card.counters.get(kind, 0)
    others = _as_if_hosted(game, card, kind)
    return card.count(kind) + sum(held.count(kind) if n is None else n for n, held in others)


def holders(game: "Game", card: Card, kind: Counter) -> list[Card]:
    """The cards whose counters can be spent as this one's, itself first."""
    others = (holder for amount, holder in _as_if_hosted(game, card, kind) if amount is None)
    return [each for each in (card, *others) if each.count(kind)]


def score(game: "Game", side: Side) -> int:
    points = 0
    for index in game.player(side).score:
        points += stat(game, _POINTS, game.cards[index])
    return points


def server_of(game: "Game", card: Card) -> Server | None:
    """What "this server" means on a card (CR 4.6.6i, 4.6.6k)."""
    if card.server is not None:
        return card.server
    if host := game.find(card.host):
        return server_of(game, host)
    return _CENTRAL_OF.get(card.zone) if card.owner is CORP else None


def root_of(game: "Game", server: Server) -> list[Card]:
    cards = game.cards
    return [
        card
        for index in game.state.play
        if (card := cards[index]).position is None
        and card.owner is CORP
        and (card.server or (card.installed and server_of(game, card))) == server
        and card.installed
        and game.printed(card).type is not CardType.ICE
    ]


def ice_protecting(game: "Game", server: Server) -> list[Card]:
    """Innermost first."""
    state = game.server_state(server)
    return [ice for p in state.positions if (ice := game.find(p.ice))] if state else []


def ice_whereabouts(game: "Game", ice: Card) -> str:
    """Tells it from the other ice there, counting from the innermost."""
    others = ice_protecting(game, ice.server) if ice.server else []
    number = f" (ice {others.index(ice) + 1})" if len(others) > 1 and ice in others else ""
    return wording.whereabouts(ice) + number


def hosted_on(game: "Game", host: Card) -> list[Card]:
    return [card for i in game.state.play if (card := game.cards[i]).host == host.ref]


def hosting_refusal(game: "Game", host: Card) -> str | None:
    return prohibition(game, Purpose(Act.HOST, host.controller, host))


def mark(game: "Game") -> Server | None:
    """CR 10.11"""
    if MarkIdentified.__name__ not in game.state.totals:
        return None
    return next((fact.server for fact in game.facts(MarkIdentified)), None)


def _concerning(game: "Game", kind: str, purpose: Purpose) -> "Iterable[tuple[Any, Text]]":
    if not (found := game.applying((kind, purpose.act), purpose.card)):
        return ()
    return (e for e in found if cast("about_acts.AboutAct", e.ability).covers(e.text, purpose))


def is_ruled_on(game: "Game", purpose: Purpose) -> bool:
    """Whether any ability might tax it, waive its costs or pay for it. Few ever do."""
    return bool(game.applying((PRICING, purpose.act), purpose.card))


def prohibition(game: "Game", purpose: Purpose) -> str | None:
    """Why this can't be done, if an ability says so (CR 1.2.2)."""
    if not game.applying((FORBID, purpose.act), purpose.card):
        return None
    for ability, text in _concerning(game, FORBID, purpose):
        words: str = ability.describe(text.you)
        return words if ability.own else f"{game.printed(text.record).title}: {words}"
    return None


def is_permitted(game: "Game", purpose: Purpose) -> bool:
    return any(_concerning(game, PERMIT, purpose))


def additional_costs(game: "Game", purpose: Purpose) -> "list[Cost]":
    if not game.applying((TAX, purpose.act), purpose.card):
        return []
    return [cost for _, costs in taxes(game, purpose) for cost in costs]


def taxes(game: "Game", purpose: Purpose) -> "list[tuple[Text, Sequence[Cost]]]":
    """The additional costs, by the card that imposes them."""
    found = _concerning(game, TAX, purpose)
    return [(text, ability.costs_for(text, purpose)) for ability, text in found]


def waived(game: "Game", purpose: Purpose) -> list[Ignoring]:
    return [ability.ignoring for ability, _ in _concerning(game, WAIVE, purpose)]


def ways_to_cover(game: "Game", purpose: Purpose) -> "list[tuple[int, tuple[Cost, ...]]]":
    """What may stand in for some credits of a cost, after how many those are."""
    found = _concerning(game, PAYS_FOR, purpose)
    return [(ability.worth, ability.costs_for(text)) for ability, text in found]


def as_if_in_hand(game: "Game", side: Side) -> list[Card]:
    """Hosted cards that can be played or installed as though they were there."""
    hosts = [text.record for _, text in game.active(AS_IF_IN_HAND) if text.you is side]
    return [card for host in hosts for card in hosted_on(game, host) if not card.installed]


def is_advanceable(game: "Game", card: Card) -> bool:
    """CR 1.18.3. It is so even while the Corp is barred from advancing."""
    is_agenda = card_type(game, card) is CardType.AGENDA
    return card.installed and (is_agenda or is_permitted(game, Purpose(Act.ADVANCE, CORP, card)))


def can_advance(game: "Game", card: Card) -> bool:
    return is_advanceable(game, card) and not prohibition(game, Purpose(Act.ADVANCE, CORP, card))


def interface_refusal(text: "Text", *, exactly: bool = False) -> str | None:
    """CR 3.9.5f-g"""
    game = text.game
    ice = game.find(text.encountered)
    if ice is None or game.encounter is None or not game.encounter.breaking:
        return "Only during an encounter."
    have = stat(game, Stat.STRENGTH, text.record)
    need = stat(game, Stat.STRENGTH, ice)
    if have == need or (have > need and not exactly):
        return None
    return f"Needs strength {'exactly ' * exactly}{need}; it has {have}."


def chooser(game: "Game", pick: Pick) -> Side | None:
    """Who makes a choice that is normally random. The active player wins a tie (CR 9.12.1c)."""
    sides = [
        text.you
        for ability, text in game.active(pick)
        if cast("static.Static", ability).holds(text)
    ]
    return game.active_side if game.active_side in sides else next(iter(sides), None)
