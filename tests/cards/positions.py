"""Parts of a position, and the ways to reach one, that many tests share."""

from dataclasses import replace

from rezzed.cards.vocabulary import EndTheRun
from rezzed.testing import Corp, Runner, card
from tests.engine.props import agenda, corp_turn, ice, operation, runner_turn


def grip(size, **runner):
    return Runner(hand=["Sure Gamble"] * size, **runner)


def worth(points):
    """A score area."""
    return [agenda(points=points)]


def wall(kind, subroutines=1, strength=0):
    return ice(*[EndTheRun()] * subroutines, strength=strength, subtypes=(kind,))


def remotes(*cards):
    """Roots, with a server for each card."""
    return {f"Server {number}": [each] for number, each in enumerate(cards, 1)}


def corp_among(sides):
    return next((each for each in sides if isinstance(each, Corp)), Corp())


def advancement(player, title):
    return player.card(title).counters("advancement")


def credits_on(player, title):
    return player.card(title).counters("credit")


def power(player, title):
    return player.card(title).counters("power")


def viruses(player, title):
    return player.card(title).counters("virus")


def next_turn(corp, runner):
    """On to the next turn of whoever is active."""
    for player in (corp, runner) if corp.is_active else (runner, corp):
        player.end_turn()


def corp_turn_begins(*sides, seed=0):
    """Unlike `corp_turn`, this plays the start of the turn."""
    corp, runner = runner_turn(*sides, seed=seed)
    runner.end_turn()
    return corp, runner


def runner_turn_begins(*sides, seed=0):
    """Unlike `runner_turn`, this plays the start of the turn."""
    corp, runner = corp_turn(*sides, seed=seed)
    corp.end_turn()
    return corp, runner


def score(title, counters, *sides):
    """The Corp scores this agenda from Server 1, where it is put with that many counters."""
    corp = corp_among(sides)
    root = [card(title, advancement=counters), *corp.roots.get("Server 1", ())]
    others = {server: cards for server, cards in corp.roots.items() if server != "Server 1"}
    corp, runner = corp_turn(replace(corp, roots={"Server 1": root, **others}), *sides)
    corp.score(title)
    return corp, runner


def hit_by(damage, *sides):
    """The Runner, once the Corp has played an operation that does this damage."""
    attack, corp = operation(damage), corp_among(sides)
    corp, runner = corp_turn(replace(corp, hand=[attack, *corp.hand]), *sides)
    corp.play(attack)
    return runner
