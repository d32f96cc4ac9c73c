"""The basic actions (CR 5.2.6, 5.2.7)."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from rezzed.engine import costs, install, paying, play, queries
from rezzed.engine.action import Basic, action_refusal, are_actions_limited, take_action
from rezzed.engine.costs import Clicks, Cost, Credits
from rezzed.engine.decision import Option
from rezzed.engine.destinations import Destination, destinations
from rezzed.engine.effects.cards import Draw, Trash
from rezzed.engine.effects.counters import Advance, Purge
from rezzed.engine.effects.players import Gain, RemoveTags
from rezzed.engine.install_terms import Quote
from rezzed.engine.queries import Purpose
from rezzed.engine.rules_cited import Rule
from rezzed.engine.run.run import make_run
from rezzed.engine.state.objects import Card, Ref
from rezzed.engine.terms import CORP, PLAYED_TYPES, RUNNER, Act, CardType, Side, Stat, Zone
from rezzed.engine.windows.paid import Play, Wanted, every

if TYPE_CHECKING:
    from rezzed.engine.game import Game
    from rezzed.engine.text import Text

_CLICK, _CREDIT = Clicks(1), Credits(1)
_TO_PURGE = (Clicks(3),)
_GAIN, _DRAW, _PURGE, _REMOVE_TAG = Gain(1), Draw(1), Purge(), RemoveTags(1)
Steps = Callable[[], Awaitable[object]]


def basic_options(game: "Game", side: Side, wanted: Wanted = every) -> list[Play]:
    text = game.rules(side)
    options: list[Play] = []
    if wanted(None):
        gain = _option(text, Basic.CREDIT, "Gain 1[credit]", partial(text.do, _GAIN))
        options += [gain, _draw(text), *(_runner_options(text) if side is RUNNER else ())]
    if side is CORP:
        options += _corp_options(text, wanted)
    for card in [*game.zone(side, Zone.HAND), *queries.as_if_in_hand(game, side)]:
        if not wanted(card.ref.index):
            continue
        if game.printed(card).type in PLAYED_TYPES:
            options.append(_play(text, card))
        else:
            options += _installs(text, card)
    for option in options if are_actions_limited(game) else ():
        name = option.verb.partition(":")[0]
        option.refusal = action_refusal(text, name, game.find(option.card)) or option.refusal
    return options


def _option(
    text: "Text",
    name: Basic,
    label: str,
    effect: Steps,
    purpose: Purpose | None = None,
    cost: Sequence[Cost] = (_CLICK,),
    *,
    paid_later: Sequence[Cost] = (),
    refusal: str | None = None,
) -> Play:
    """`paid_later`: what the action's own effect will charge, such as an install cost."""
    purpose = purpose or Purpose(Act.USE, text.you)
    whole = costs.total(text, [*cost, *paid_later]) if paid_later else cost
    return Option(
        name,
        label,
        partial(_take, text, name, purpose, cost, effect),
        card=purpose.card.ref if purpose.card else None,
        cost=costs.words(whole, text.you),
        refusal=refusal or paying.shortfall(text, purpose, whole),
        is_action=True,
    )


async def _take(
    text: "Text", name: Basic, purpose: Purpose, cost: Sequence[Cost], effect: Steps
) -> None:
    async def steps() -> None:
        await paying.pay(text, purpose, cost)
        await effect()

    await take_action(text, name, steps)


def _taxed(
    text: "Text", name: Basic, label: str, effect: Steps, purpose: Purpose, *cost: Cost
) -> Play:
    taxes = queries.additional_costs(text.game, purpose)
    whole = costs.total(text, [*cost, *taxes]) if taxes else cost
    refusal = queries.prohibition(text.game, purpose)
    return _option(text, name, label, effect, purpose, whole, refusal=refusal)


def _price(text: "Text", kind: Stat) -> Credits:
    return costs.plain_credits(max(queries.player_stat(text.game, kind, text.you), 0))


def _draw(text: "Text") -> Play:
    effect = partial(text.do, _DRAW)
    option = _taxed(
        text, Basic.DRAW, "Draw", effect, Purpose(Act.DRAW, text.you, action=Basic.DRAW), _CLICK
    )
    option.idle = not text.game.player(text.you).deck
    return option


def _play(text: "Text", card: Card) -> Play:
    purpose = Purpose(Act.PLAY, text.you, card, action=Basic.PLAY)
    option = _option(
        text,
        Basic.PLAY,
        "Play",
        partial(play.play, text, card, agreed=True),
        purpose,
        paid_later=play.price(text, card)[0],
        refusal=queries.prohibition(text.game, purpose),
    )
    option.idle = option.refusal is None and not play.could_do_anything(text.game, card)
    return option


def _installs(text: "Text", card: Card) -> Iterator[Play]:
    places = destinations(text, card)
    for place in places or [Destination()]:
        quote = Quote(text, card, place)
        yield Option(
            place.verb,
            quote.label(),
            partial(_take_install, text, card, place),
            card.ref,
            place.server,
            place.host,
            costs.words(costs.total(text, [_CLICK, *quote.cost]), text.you),
            quote.refusal([_CLICK]) if places else "There is nowhere to install it.",
            is_action=True,
        )


async def _take_install(text: "Text", card: Card, place: Destination) -> None:
    effect = partial(install.install, text, card, place, agreed=True)
    await _take(text, Basic.INSTALL, Purpose(Act.USE, text.you), [_CLICK], effect)


def _corp_options(text: "Text", wanted: Wanted) -> Iterator[Play]:
    game = text.game
    tagged = queries.is_tagged(game)
    for card in game.installed():
        if not wanted(card.ref.index):
            continue
        if card.owner is CORP and queries.can_advance(game, card):
            effect = partial(text.do, Advance(card.ref))
            purpose = Purpose(Act.ADVANCE, CORP, card, action=Basic.ADVANCE)
            yield _taxed(text, Basic.ADVANCE, "Advance", effect, purpose, _CLICK, _CREDIT)
        elif card.owner is RUNNER and queries.card_type(game, card) is CardType.RESOURCE:
            effect = partial(_trash_resource, text, card)
            purpose = Purpose(Act.TRASH, CORP, card, action=Basic.TRASH_RESOURCE)
            price = _price(text, Stat.RESOURCE_TRASH_COST)
            option = _taxed(text, Basic.TRASH_RESOURCE, "Trash", effect, purpose, _CLICK, price)
            option.refusal = option.refusal if tagged else "The Runner isn’t tagged."
            yield option
    if wanted(None):
        purge = _option(text, Basic.PURGE, "Purge", partial(text.do, _PURGE), cost=_TO_PURGE)
        purge.idle = not _PURGE.is_possible(text)
        yield purge


async def _trash_resource(text: "Text", card: Card) -> list[Ref]:
    trashed = await text.do(Trash(card.ref))
    if not trashed:
        text.game.say(CORP, "has paid to trash ", card, ", in vain.", rule=Rule.TRASHING)
    return trashed


def _runner_options(text: "Text") -> Iterator[Play]:
    game = text.game
    for state in game.state.servers:
        server = state.server
        purpose = Purpose(Act.RUN, RUNNER, server=server, action=Basic.RUN)
        effect = partial(make_run, text, server)
        option = _taxed(text, Basic.RUN, f"Run {server.name}", effect, purpose, _CLICK)
        option.server = server
        yield option
    remove = partial(text.do, _REMOVE_TAG)
    purpose = Purpose(Act.REMOVE_TAG, RUNNER, action=Basic.REMOVE_TAG)
    price = _price(text, Stat.TAG_REMOVAL_COST)
    option = _taxed(text, Basic.REMOVE_TAG, "Remove a tag", remove, purpose, _CLICK, price)
    option.refusal = option.refusal if game.runner.tags else "You have no tags to remove."
    yield option
