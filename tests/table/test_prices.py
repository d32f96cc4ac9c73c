"""A route's price, against trying every legal answer in the engine itself."""

import heapq
from itertools import combinations, combinations_with_replacement, count
from random import Random

import pytest

from rezzed.engine import queries
from rezzed.engine.decision import PASS, Answer, Shape, Topic, Window
from rezzed.engine.run.encounter import unbroken
from rezzed.engine.state.facts import CountersRemoved, CreditsSpent, RunEnds, Trashed
from rezzed.engine.state.objects import Server
from rezzed.engine.terms import CORP, Counter, Stat
from rezzed.table.plans.route import ASK, find_route
from rezzed.testing import Corp, Runner, card, rezzed
from tests.table.props import ARCHIVES, RUNNER, go
from tests.tables import table_at

ICE = {
    "barrier": ["Palisade", "Eli 1.0", "Pharos", "NEXT Silver", "Border Control"],
    "code gate": ["Whitespace", "Diviner", "Tollbooth"],
    "sentry": ["Tithe", "Karunā", "Archer", "Komainu"],
}
BREAKERS = {
    "barrier": ["Cleaver", "Corroder", "Marjanah", "Paperclip"],
    "code gate": ["Buzzsaw", "Unity", "Black Orchestra"],
    "sentry": ["Carmen", "Echelon", "Switchblade"],
}
OTHERS = [
    "Mayfly",
    "Kongamato",
    "Gbahali",
    card("Leech", virus=2),
    card("D4v1d", power=2),
    card("Cloak", credit=1),
    card("Ghost Runner", credit=2),
]


def position(random):
    kinds = random.choices(list(ICE), k=2)
    rig = list(dict.fromkeys(random.choice(BREAKERS[kind]) for kind in kinds))
    rig += random.sample([each for each in [*OTHERS, *BREAKERS[kinds[0]]] if each not in rig], 2)
    ice = [rezzed(random.choice(ICE[kind])) for kind in kinds]
    return (
        Corp(ice={"Archives": ice}, bad_publicity=random.randint(0, 1)),
        Runner(
            rig=[*rig, "T400 Memory Diamond"],
            hand=["Sure Gamble"] * 2,
            credits=random.randint(3, 9),
            clicks=random.randint(2, 4),
        ),
    )


def outlay(game, clicks):
    """What has been given up besides credits, by the planner's own weights; and the credits."""
    cards = sum(fact.was.id != "ghost_runner" for fact in game.facts(Trashed))
    counters = sum(f.amount for f in game.facts(CountersRemoved) if f.kind is not Counter.CREDIT)
    credits = sum(fact.amount for fact in game.facts(CreditsSpent))
    return 4 * cards + 2 * (clicks - 1 - game.runner.clicks) + counters, credits


def is_waste(game, option):
    def strength(ref):
        return queries.stat(game, Stat.STRENGTH, game.find(ref))

    is_boost = option.verb == "use:boost"
    return is_boost and (option.idle or strength(option.card) >= strength(game.encounter.ice))


def answers(referee):
    """Every answer, but for letting a subroutine fire and plain waste."""
    decision, game = referee.decision, referee.game
    keys = [option.key for option in decision.options]
    if decision.topic is Topic.JACK_OUT:
        return [("continue",)]
    if decision.topic is Topic.PRIORITY:
        at_ice = decision.seat is not CORP and decision.window is Window.ENCOUNTER
        if at_ice and unbroken(game, game.encounter, game.find(game.encounter.ice)):
            return [(o.key,) for o in decision.options if o.key != PASS and not is_waste(game, o)]
        return [(PASS,)]
    if decision.shape is Shape.SPLIT:
        most = {option.key: option.most for option in decision.options}
        splits = combinations_with_replacement(keys, decision.most)
        return [each for each in splits if all(each.count(key) <= most[key] for key in keys)]
    if decision.shape is Shape.NUMBER:  # No ice here needs an X above 4.
        keys = keys[1:5] or keys
    return list(combinations(keys, decision.most))


def situation(referee):
    game = referee.game
    rig = [
        (each.ref, *each.counters.values(), queries.stat(game, Stat.STRENGTH, each))
        for each in game.installed()
    ]
    catches = {each.ability for each in game.state.lingering}
    broken = sorted(game.encounter.broken)
    return str((game.encounter.ice, broken, rig, sorted(catches), game.runner, game.run.fund))


def cheapest_by_trying_everything(referee, clicks):
    def give(referee, picks):
        referee.answer(Answer(referee.decision.number, referee.decision.seat, picks))

    give(referee, (f"run @{ARCHIVES}",))
    order, seen = count(), set()
    queue = [((0, 0), next(order), referee)]
    while queue:
        spent, _, referee = heapq.heappop(queue)
        if end := next(referee.game.facts(RunEnds), None):
            if end.successful:
                return spent
            continue
        if referee.decision.window is Window.ENCOUNTER and referee.decision.seat is not CORP:
            if (key := situation(referee)) in seen:
                continue
            seen.add(key)
        options = answers(referee)
        for picks in options:
            after = referee if len(options) == 1 else referee.fork()
            give(after, picks)
            heapq.heappush(queue, (outlay(after.game, clicks), next(order), after))
    return None


SEEDS = [*range(30), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(30, 75))]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_plan_costs_what_it_showed_and_nothing_is_cheaper(seed):
    corp, runner = position(Random(seed))
    table = table_at(corp, runner, turn="runner")
    route = find_route(table.referee.game, Server(ARCHIVES), {})
    best = cheapest_by_trying_everything(table.referee.fork(), runner.clicks)
    if any(leg.approach == ASK for leg in route.legs):
        assert best is None
        return
    go(table, ARCHIVES)
    view = table.view(RUNNER)
    assert (view.run, view.plan, view.runner.credits) == (None, None, route.pool_after)
    assert outlay(table.referee.game, runner.clicks) == best
    assert route.price.total == best[1]
