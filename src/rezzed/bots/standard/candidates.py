"""The answers to a decision that are worth trying, likeliest first."""

from collections.abc import Iterable, Iterator
from itertools import combinations, islice
from typing import Any, NamedTuple

from rezzed.bots.standard.breaking import Plan, plans
from rezzed.bots.standard.plain import Keys, first_of
from rezzed.bots.standard.reading import effects_in, waits_for_a_run
from rezzed.bots.standard.reflexes import Reflexes
from rezzed.bots.standard.trials import income
from rezzed.engine import queries
from rezzed.engine.abilities.paid import Paid
from rezzed.engine.action import Basic
from rezzed.engine.decision import PASS, Decision, Option, Shape, Topic, Window
from rezzed.engine.game import Game
from rezzed.engine.state.facts import AbilityUsed
from rezzed.engine.state.objects import ARCHIVES, NEW_REMOTE, Card, Server
from rezzed.engine.terms import CORP, RUNNER, CardType, Zone
from rezzed.table.plans.scene import read_scene

_MOST_USES = 10  # Of one ability in a turn, so that no misjudgement goes round for ever.
_MOST_SUBSETS = 16


class Candidate(NamedTuple):
    keys: Keys
    plan: Plan | None = None  # In an encounter, what these keys begin.
    option: Option[Any] | None = None


def candidates(game: Game, decision: Decision[Any], reflexes: Reflexes) -> list[Candidate]:
    if decision.seat is RUNNER and decision.window is Window.ENCOUNTER:
        return _at_ice(game, decision)
    if decision.least == decision.most == 1 and decision.shape is Shape.ONE:
        options = reflexes.by_appeal(decision) if decision.topic is Topic.CHOICE else None
        return _singly(worthwhile(game, decision, options or decision.options))
    answers = [reflexes.answer(decision), *_several(game, decision, reflexes)]
    return [Candidate(keys) for keys in dict.fromkeys(answers)]


def _singly(options: Iterable[Option[Any]]) -> list[Candidate]:
    return [Candidate((option.key,), None, option) for option in options]


def _at_ice(game: Game, decision: Decision[Any]) -> list[Candidate]:
    scene = read_scene(game)
    priced = {tool.key for tool in scene.tools} if scene else set()
    others = (o for o in worthwhile(game, decision, decision.options) if o.key not in priced)
    ways = [
        Candidate((plan.way.steps[0].tool.key if plan.way.steps else PASS,), plan)
        for plan in plans(game)[:5]
    ]
    return [*ways, *_singly(o for o in others if o.key != PASS or not ways)]


def worthwhile(
    game: Game, decision: Decision[Any], options: list[Option[Any]]
) -> list[Option[Any]]:
    """One of each that are alike, without those that can't be of use."""
    kept: dict[object, Option[Any]] = {}
    for option in options:
        if not option.idle and _could_help(game, decision, option):
            kept.setdefault(_likeness(game, option), option)
    return list(kept.values()) or options[:1]


def _likeness(game: Game, option: Option[Any]) -> object:
    card = game.find(option.card)
    is_loose = card is not None and card.zone in (Zone.HAND, Zone.DECK, Zone.DISCARD)
    what = (card.id, card.zone, card.faceup) if card and is_loose else option.card
    return option.verb, what, option.server, option.host


def _could_help(game: Game, decision: Decision[Any], option: Option[Any]) -> bool:
    card = game.find(option.card)
    if card is None:
        return True
    if option.verb.startswith("use:"):
        name = option.verb.removeprefix("use:")
        ability = next((a for a in game.index.abilities_of(card) if a.name == name), None)
        uses = sum(f.card == card.ref and f.ability.endswith(name) for f in game.facts(AbilityUsed))
        return uses < _MOST_USES and not (isinstance(ability, Paid) and ability.body.only_boosts)
    if option.verb == "rez" and decision.topic in (Topic.PRIORITY, Topic.ACTION):
        return _is_time_to_rez(game, decision, card)
    if option.verb == Basic.INSTALL and option.server and decision.topic is Topic.ACTION:
        return card.owner is not CORP or _suits(game, game.printed(card).type, option.server)
    if option.verb == Basic.ADVANCE:
        return card.position is None or game.corp.credits > 12
    return True


def _is_time_to_rez(game: Game, decision: Decision[Any], card: Card) -> bool:
    """As late as can be, since a facedown card might be anything."""
    text = game.text_of(card)
    if (run := game.run) is not None:
        is_here = card.server == run.server and (card.position or waits_for_a_run(text))
        return bool(is_here) or (run.server == ARCHIVES and "ShuffleIn" in effects_in(text))
    if waits_for_a_run(text) and game.printed(card).type is CardType.UPGRADE:
        return False
    return not income(text).drip or decision.window is Window.TURN_START


def _suits(game: Game, kind: CardType, server: Server) -> bool:
    def ice(server: Server) -> int:
        return len(queries.ice_protecting(game, server))

    remotes = [each.server for each in game.state.servers if each.server.is_remote]
    best = max(remotes, key=ice, default=None)
    if server == NEW_REMOTE:
        if kind is CardType.ICE:
            return best is None or not ice(best)
        return kind is not CardType.UPGRADE
    if server == ARCHIVES:
        return kind is CardType.ICE and ice(server) < 2
    if kind is CardType.ICE:
        is_spare = best is not None and ice(best) != 1  # One good server beats two poor ones.
        is_needed = server.is_central or server == best or (is_spare and not ice(server))
        return is_needed and ice(server) < 4 and (server.is_central or remotes.index(server) < 6)
    holds = (game.printed(card).type for card in queries.root_of(game, server))
    return ice(server) > 0 and (kind is CardType.UPGRADE or CardType.AGENDA not in holds)


def _several(game: Game, decision: Decision[Any], reflexes: Reflexes) -> Iterator[Keys]:
    options, least, most = decision.options, decision.least, decision.most
    match decision.shape:
        case Shape.NUMBER:
            step = max(len(options) // 7, 1)
            yield from ((option.key,) for option in [*options[:-1:step], options[-1]])
        case Shape.CARD_NAME:
            seen = {card.id for card in game.cards if card.owner is not decision.seat}
            yield from islice(((o.key,) for o in options if o.key in seen), 6)
        case Shape.SPLIT if decision.topic is not Topic.PAYMENT:
            for first in range(min(len(options), 6)):
                yield first_of(options[first:] + options[:first], most)
        case Shape.SUBSET | Shape.ONE:
            ranked = reflexes.by_appeal(decision)
            for count in dict.fromkeys([least, most, min(least + 1, most)]):
                yield from (first_of(ranked, count), first_of(ranked[::-1], count))
            distinct: dict[object, Keys] = {}
            for picked in islice(combinations(ranked, max(least, min(most, 1))), 60):
                likeness = tuple(sorted(str(_likeness(game, option)) for option in picked))
                distinct.setdefault(likeness, tuple(option.key for option in picked))
            yield from islice(distinct.values(), _MOST_SUBSETS)
