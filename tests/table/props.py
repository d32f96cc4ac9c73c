"""Playing at a table as its two seats would, and a card that is broken on purpose."""

import msgspec

from rezzed.cards import LIBRARY
from rezzed.cards.vocabulary import Faction, Gain, Operation, PlayAbility
from rezzed.engine.library import Library
from rezzed.table import sight
from rezzed.table.messages import Answer
from rezzed.table.view import Viewer

CORP, RUNNER, SPECTATOR = Viewer


class FaultyMemo(Operation, title="Faulty Memo", faction=Faction.NBN, printings=(), cost=1):
    @PlayAbility
    async def fail(self):
        """Gain 3[credit], then raise."""
        await self.do(Gain(3))
        raise KeyError("Faulty Memo")


BROKEN_LIBRARY = Library([*LIBRARY.values(), FaultyMemo])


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


def everything_sent(table, viewer):
    return msgspec.json.encode(table.sync(viewer)).decode()


def log(table, viewer):
    return [
        "".join(part if isinstance(part, str) else part.card for part in line.parts)
        for line in table.sync(viewer).log
    ]
