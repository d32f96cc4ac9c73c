"""Random commands at random decisions of games with random decks."""

from collections import Counter
from random import Random

import pytest

from rezzed.bots import verify
from rezzed.bots.random_bot import RandomBot
from rezzed.cards import LIBRARY
from rezzed.decks.formats import Format
from rezzed.decks.random_deck import random_deck
from rezzed.engine.decision import Refused, Topic
from rezzed.engine.referee import Referee
from rezzed.engine.state.game_state import freeze, thaw
from rezzed.engine.terms import Side
from rezzed.table import journal
from rezzed.table.commands import COMMANDS
from rezzed.table.messages import Command, Reply
from rezzed.table.table import Table
from rezzed.table.view import Kind, Viewer

CORRECTIONS = [each for each in COMMANDS if each.group not in ("The game", "Go back")]
TITLES = sorted(card.printed.title for card in LIBRARY.values())
SEEDS = [*range(4), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(4, 40))]


def new_table(random):
    decks = [random_deck(side, Format.CASUAL, random) for side in Side]
    return Table.deal(*decks, random.randbytes(32), random.choice(list(Kind)))


def any_command(random, view):
    info = random.choice(CORRECTIONS)
    words = {"": "", "name": random.choice(TITLES)}.get(info.takes, str(random.randrange(4)))
    if info.name == "counter":
        words = f"{random.choice(['', 'ad', 'ag', 'c', 'p', 'v'])} {words}"
    elif info.name == "credit":
        words = random.choice(["0", "1", "12"])
    # Mostly the cards that the game is busy with.
    busy = [*view.resolving, view.access, view.encounter and view.encounter.ice]
    busy += [each.card for each in view.prompt.choices] if view.prompt else []
    pool = [each for each in busy if each] if random.random() < 0.6 else []
    return Command(f"/{info.name} {words}", random.choices(pool or list(view.cards), k=info.picks))


def with_agreement(table, seat, command):
    """What each viewer was sent, or why it was refused."""
    try:
        sent = [table.submit(seat, command)]
    except Refused as refusal:
        return str(refusal)
    if proposal := table.view(Viewer.CORP).proposal:
        sent.append(table.submit(seat.opponent, Reply(proposal.number, True)))
    return sent


def move_on(table, bot):
    seat = table.referee.decision.seat
    view = table.view(Viewer(seat))
    assert view.prompt or table.pause, "nobody is asked, and no timer runs"
    return table.submit(seat, bot.answer(view)) if view.prompt else table.resume()


@pytest.mark.parametrize("seed", SEEDS)
def test_corrections_never_raise_or_leave_a_game_stuck(seed):
    random = Random(seed)
    table, bot, made = new_table(random), RandomBot(random), 0
    for _ in range(3000):
        if (decision := table.referee.decision) is None:
            break
        if random.random() < (0.15 if decision.topic in (Topic.ACTION, Topic.PRIORITY) else 0.55):
            seat, before = random.choice(list(Side)), freeze(table.referee.game.state)
            sent = with_agreement(table, seat, any_command(random, table.view(Viewer(seat))))
            made += not isinstance(sent, str)
            assert not isinstance(sent, str) or freeze(table.referee.game.state) == before
        else:
            move_on(table, bot)
        game = table.referee.game
        verify.check_places(game)
        assert min(min(each.credits, each.clicks) for each in (game.corp, game.runner)) >= 0
    assert table.referee.decision is None
    assert made
    again = Referee(thaw(table.past.opening), LIBRARY)
    assert journal.replay(again, table.past.given)
    assert freeze(again.game.state) == freeze(table.referee.game.state)


@pytest.mark.parametrize("seed", SEEDS)
def test_corrections_tell_nothing_of_cards_that_stay_hidden(seed):
    random = Random(seed)
    table, bot, compared = new_table(random), RandomBot(random), Counter()
    twin = None
    while (decision := table.referee.decision) and compared.total() < 60:
        if twin is None and decision.at_rest:
            twin = verify.Twin(table, random.choice(table.viewers), random)
        if twin and random.random() < (0.2 if decision.at_rest else 0.9):
            compared[decision.at_rest] += tells_the_same(random, table, twin)
        if not (view := table.view(Viewer(decision.seat))).prompt:
            twin = None
            table.resume()
            continue
        keys = table.keys_for(decision.seat, bot.answer(view))
        twin = twin if twin and twin.can_follow(table, keys) else None
        updates = table.answer(keys)
        twin = twin if twin and twin.follow(table, keys, updates) else None
    assert compared.total()


def tells_the_same(random, table, twin):
    """False if the command was refused, or rightly showed a card that differs."""
    seat, viewer = random.choice(list(Side)), twin.viewer
    tables = table.fork(), twin.table.fork()
    command = any_command(random, table.view(Viewer(seat)))
    one, other = (with_agreement(each, seat, command) for each in tables)
    if isinstance(one, str) or isinstance(other, str):
        assert one == other or viewer != seat  # Only its sender hears of a refusal.
        return False
    if any(map(twin.has_shown, tables)):
        return False
    assert [each.get(viewer) for each in one] == [each.get(viewer) for each in other], command
    return True
