"""The baseline: it takes the first play on a fixed list, and never looks ahead."""

from random import Random

from rezzed.bots.random_bot import kind_of
from rezzed.cards import LIBRARY
from rezzed.engine.decision import Topic
from rezzed.engine.printed import Printed
from rezzed.engine.subtypes import Sub
from rezzed.engine.terms import CardType, Side
from rezzed.table import sight
from rezzed.table.messages import Answer
from rezzed.table.table import Table
from rezzed.table.view import Choice, ServerView, View

_OUTSIDE_ACTIONS = {"score": 9, "break": 8, "steal": 8, "rez": 7, "yes": 5, "keep": 5, "trash": 4}
_GOING_ON = {"continue": 3, "pass": 3}


class GreedyBot:
    def __init__(self, random: Random) -> None:
        self._random = random

    def keys(self, table: Table) -> tuple[str, ...]:
        assert table.referee.decision is not None
        seat = table.referee.decision.seat
        view = table.view(sight.VIEWER[seat])
        prompt = view.prompt
        assert prompt is not None
        legal = [choice for choice in prompt.choices if choice.refusal is None]
        self._random.shuffle(legal)
        if prompt.topic is Topic.ACTION:
            rank = _as_corp if seat is Side.CORP else _as_runner
            legal.sort(key=lambda choice: 0 if choice.idle else -rank(view, choice))
        else:
            legal.sort(key=lambda choice: -_otherwise(view, choice))
        count = min(max(prompt.least, prompt.topic is Topic.CHOICE), prompt.most)
        picks = [choice.id for choice in legal for _ in range(choice.most)][:count]
        return table.keys_for(seat, Answer(prompt.number, picks))


def _card(view: View, handle: str | None) -> Printed | None:
    id = view.cards[handle].id if handle else None
    return LIBRARY[id].printed if id else None


def _is_agenda(view: View, handle: str | None) -> bool:
    card = _card(view, handle)
    return card is not None and card.type is CardType.AGENDA


def _server(view: View, id: int | None) -> ServerView:
    return next((each for each in view.servers if each.id == id), ServerView(0, ""))


def _otherwise(view: View, choice: Choice) -> int:
    assert view.prompt is not None
    if view.prompt.topic is Topic.DISCARD:
        return not _is_agenda(view, choice.card)
    if kind_of(choice) == "jack_out" and view.runner.hand_count < 3:
        return 9
    return (_OUTSIDE_ACTIONS | _GOING_ON).get(kind_of(choice), 1) * (not choice.idle)


def _as_corp(view: View, choice: Choice) -> float:
    kind, card, server = kind_of(choice), _card(view, choice.card), _server(view, choice.server)
    if kind == "install" and card and card.type is CardType.ICE:
        has_a_remote = any(each.id > 0 and each.ice for each in view.servers)
        is_wanted = server.id in (-1, -2) or bool(server.ice) or not (server.id or has_a_remote)
        return (7 - 2.5 * len(server.ice)) * is_wanted
    if kind == "install" and card and card.type is CardType.AGENDA:
        return 6.5 * bool(server.ice and not server.root and view.corp.credits >= 3)
    if kind == "install":
        return 3.5 * (choice.server == 0)
    if kind == "advance":
        return 8 * _is_agenda(view, choice.card)
    if kind == "draw":
        return 3 if view.corp.hand_count < 5 and view.corp.credits > 6 else 1
    is_action = "[click]" in choice.cost
    return {"score": 9, "play": 5, "rez": 4, "use": 4 * is_action, "credit": 2}.get(kind, 0)


def _as_runner(view: View, choice: Choice) -> float:
    kind, card, me = kind_of(choice), _card(view, choice.card), view.runner
    rig = [each for handle in view.rig if (each := _card(view, handle))]
    if kind == "run":
        server = _server(view, choice.server)
        ice = [each for each in server.ice if not view.cards[each].facedown]
        breakers = sum(Sub.ICEBREAKER in each.subtypes for each in rig)
        if me.hand_count < 4 or (ice and (breakers < 2 or me.credits < 3 * len(ice))):
            return 0
        counters = sum(view.cards[each].counters.get("advancement", 0) for each in server.root)
        return (
            8
            if 0 < counters <= me.hand_count - 2
            else 3 * (server.id in (-1, -2) and me.clicks % 2 == -server.id % 2)
        )
    if kind == "install" and card:
        is_new = card.id not in {each.id for each in rig}
        fits = me.memory_used + (card.memory or 0) <= me.memory_limit
        return (6 if Sub.ICEBREAKER in card.subtypes else 4) * (is_new and fits)
    if kind == "draw":
        return (
            7
            if me.hand_count < 3
            else 3.5
            if me.hand_count < 4
            else 2.5
            if me.hand_count < 5 and me.credits > 4
            else 1
        )
    if kind == "play" and card:
        return 5 * (Sub.RUN not in card.subtypes or me.hand_count > 4)
    return {"remove_tag": 7.5, "use": 2.8 * ("[click]" in choice.cost), "credit": 2}.get(kind, 0)
