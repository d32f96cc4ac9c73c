"""Playing at a table as its two seats would, and a card that is broken on purpose."""

import msgspec

from rezzed.cards import LIBRARY
from rezzed.cards.vocabulary import Faction, Gain, Hardware, Modifier, Operation, PlayAbility, Stat
from rezzed.engine.library import Library
from rezzed.engine.terms import Side
from rezzed.table import sight
from rezzed.table.messages import Answer, Command, Go, Quote
from rezzed.table.setting import USUAL_VIEWERS
from rezzed.testing import Corp, Runner, rezzed
from tests.tables import table_at

CORP, RUNNER, SPECTATOR = USUAL_VIEWERS


class FaultyMemo(Operation, title="Faulty Memo", faction=Faction.NBN, printings=(), cost=1):
    @PlayAbility
    async def fail(self):
        """Gain 3[credit], then raise."""
        await self.do(Gain(3))
        raise KeyError("Faulty Memo")


class FaultyPoll(Operation, title="Faulty Poll", faction=Faction.NBN, printings=(), cost=0):
    @PlayAbility
    async def fail(self):
        """Choose a number, gain that many credits, then raise."""
        await self.do(Gain(await self.choose_number("How many?", 1, 2)))
        raise KeyError("Faulty Poll")


class _Raising(Modifier):
    def amount(self, text, card=None):
        return 1 // 0


class FaultyRig(Hardware, title="Faulty Rig", faction=Faction.SHAPER, printings=(), cost=0):
    fail = _Raising(Stat.LINK, 1, says="Raise, when anyone asks about link.")


BROKEN_LIBRARY = Library([*LIBRARY.values(), FaultyMemo, FaultyPoll, FaultyRig])


def asked(table):
    """Who the table is waiting for, and their prompt."""
    viewer = sight.VIEWER[table.view(SPECTATOR).waiting]
    return viewer, table.view(viewer).prompt


def choice_id(table, kind, card=None, server=None):
    viewer, prompt = asked(table)
    cards = table.view(viewer).cards
    return next(
        each.id
        for each in prompt.choices
        if each.id.startswith(kind)
        and (card is None or (each.card and cards[each.card].id == card))
        and server in (None, each.server)
    )


def pick(table, kind=None, card=None, server=None):
    """Answer the prompt with the first choice that fits, or with nothing."""
    viewer, prompt = asked(table)
    picks = [choice_id(table, kind, card, server)] if kind else []
    return table.submit(sight.SEAT[viewer], Answer(prompt.number, picks))


def command(table, viewer, text, *cards):
    """The cards are ids, or handles."""
    handles = [
        each if each in table.view(viewer).cards else handle(table, viewer, each) for each in cards
    ]
    return table.submit(sight.SEAT[viewer], Command(text, handles))


def everything_sent(table, viewer):
    return msgspec.json.encode(table.sync(viewer)).decode()


def log(table, viewer):
    return [
        "".join(part if isinstance(part, str) else part.card for part in line.parts)
        for line in table.sync(viewer).log
    ]


HQ, RND, ARCHIVES = -1, -2, -3


def handle(table, viewer, card):
    return next(handle for handle, each in table.view(viewer).cards.items() if each.id == card)


def encounter(ice, rig=(), corp=None, kind="casual", **runner):
    """A table at which the Runner is encountering this ice on Archives."""
    corp = Corp(ice={"Archives": [rezzed(ice)]}, **corp or {})
    table = table_at(corp, Runner(rig=rig, **runner), turn="runner", kind=kind)
    pick(table, "run", server=ARCHIVES)
    return table


def lines(table, viewer=RUNNER):
    return table.view(viewer).encounter.subroutines


def statuses(table, viewer=RUNNER):
    return [line.status for line in lines(table, viewer)]


def quote(table, server, **labels):
    """The route, with the line of each named ice changed to the approach with that label."""
    view = table.view(RUNNER)
    table.submit(Side.RUNNER, Quote(view.prompt.number, server))
    approaches = {
        leg.ice: next(each.id for each in leg.approaches if each.label == label)
        for leg in table.view(RUNNER).route.legs
        if (label := labels.get(view.cards[leg.ice].id))
    }
    if approaches:
        table.submit(Side.RUNNER, Quote(view.prompt.number, server, approaches))
    return table.view(RUNNER).route


def let_time_pass(table):
    while table.pause:
        table.resume()


def go(table, server, **labels):
    route = quote(table, server, **labels)
    table.submit(Side.RUNNER, Go(route.number))
    let_time_pass(table)
    return route
