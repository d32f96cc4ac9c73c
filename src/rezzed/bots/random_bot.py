"""A bot that plays at random, with a leaning to plays that get somewhere."""

from collections import Counter
from random import Random

from rezzed.cards import LIBRARY
from rezzed.engine.decision import Topic
from rezzed.engine.printed import number
from rezzed.engine.terms import PLAYED_TYPES, RIG_TYPES, CardType
from rezzed.table import sight
from rezzed.table.messages import Answer
from rezzed.table.table import Table
from rezzed.table.view import Choice, Prompt, View

# Each kind of play gets this much weight, shared among the choices of that kind.
_WEIGHTS = {
    "score": 200.0,
    "break": 40.0,
    "steal": 10.0,
    "advance": 8.0,
    "rez": 6.0,
    "use": 6.0,
    "play": 5.0,
    "install": 5.0,
    "run": 4.0,
    "continue": 12.0,
    "keep": 4.0,
    "trash": 2.0,
    "yes": 3.0,
    "purge": 0.2,
}
_IDLE = 0.01
_WAITS = "Playable only if"
_DEAR = 7  # It saves up for some cards of this cost or more.


def kind_of(choice: Choice) -> str:
    return choice.id.split(" ")[0].split(":")[0]


def _cost(view: View, card: str) -> int:
    """To play or install it."""
    text = LIBRARY.get(view.cards[card].id or "")
    is_paid_now = text and text.printed.type in RIG_TYPES | PLAYED_TYPES
    return number(text.printed.cost) if text and is_paid_now else 0


def is_agenda(view: View, card: str | None) -> bool:
    text = LIBRARY.get(view.cards[card].id or "") if card else None
    return text is not None and text.printed.type is CardType.AGENDA


class RandomBot:
    def __init__(self, random: Random) -> None:
        self._random = random
        self._held: set[str] = set()  # Cards in hand that have had to wait for their moment.
        self._dear: dict[str, bool] = {}  # Cards in hand, and whether it saves up for each.
        self._runs: list[tuple[int, int | None]] = []

    def keys(self, table: Table) -> tuple[str, ...]:
        assert table.referee.decision is not None
        seat = table.referee.decision.seat
        return table.keys_for(seat, self.answer(table.view(sight.VIEWER[seat])))

    def answer(self, view: View) -> Answer:
        prompt = view.prompt
        assert prompt is not None
        legal = [choice for choice in prompt.choices if choice.refusal is None]
        if prompt.least == prompt.most == 1:
            self._held |= {c.card or "" for c in prompt.choices if _WAITS in (c.refusal or "")}
            self._notice_dear_cards(view, prompt)
            kinds = Counter(map(kind_of, legal))
            weights = [self._weight(view, c, kinds) * self._urge(view, c) for c in legal]
            (picked,) = self._random.choices(legal, weights)
            self._runs = (
                [*self._runs[-2:], (view.turn, picked.server)] if picked.server else self._runs
            )
            return Answer(prompt.number, [picked.id])
        picks = [choice.id for choice in legal for _ in range(choice.most)]
        count = self._how_many(prompt)
        spare = [
            c.id for c in legal if c.card not in self._held and not self._dear.get(c.card or "")
        ]
        if prompt.topic is Topic.DISCARD and len(spare) >= count:
            picks = spare
        return Answer(prompt.number, self._random.sample(picks, count))

    def _notice_dear_cards(self, view: View, prompt: Prompt) -> None:
        hand = (view.corp if view.waiting == "corp" else view.runner).hand
        self._dear = {card: saves for card, saves in self._dear.items() if card in hand}
        for choice in prompt.choices if prompt.topic is Topic.ACTION else ():
            is_new = choice.card in hand and choice.card not in self._dear
            if is_new and choice.card and _cost(view, choice.card) >= _DEAR:
                self._dear[choice.card] = self._random.random() < 0.4

    def _urge(self, view: View, choice: Choice) -> float:
        """It saves up and tours the centrals for such a card, or self-play would never see some."""
        me = view.corp if view.waiting == "corp" else view.runner
        kind, held = kind_of(choice), self._held.intersection(me.hand)
        if self._dear.get(choice.card or "") and kind in ("play", "install"):
            return 100
        if kind == "credit" and any(
            on and _cost(view, c) > me.credits for c, on in self._dear.items()
        ):
            return 200
        if kind == "use" and choice.card in me.hand:  # Or it would never be installed.
            return 0.1
        if not held:
            return 1
        price = max(_cost(view, card) for card in held)
        if choice.card in self._held:
            return 100 if kind == "play" else _IDLE
        if me.credits < price + 2:
            return 30 if kind == "credit" else 1
        if kind == "advance":  # A score with a click to spare is what some wait for.
            return 30 if me.clicks > 1 and is_agenda(view, choice.card) else _IDLE
        if kind == "install" and is_agenda(view, choice.card):
            return 30
        is_new = (choice.server or 0) < 0 and (view.turn, choice.server) not in self._runs
        return 30 if kind == "run" and is_new else 1

    def _how_many(self, prompt: Prompt) -> int:
        if self._random.random() < 0.8:
            return (
                prompt.least
                if prompt.topic is Topic.TRASH_FIRST
                else min(prompt.most, max(prompt.least, 2))
            )
        return self._random.randint(prompt.least, prompt.most)

    @staticmethod
    def _weight(view: View, choice: Choice, kinds: Counter[str]) -> float:
        kind = kind_of(choice)
        weight = _WEIGHTS.get(kind, 1.0) / kinds[kind]
        me = view.corp if view.waiting == "corp" else view.runner
        if kind == "credit" and me.credits < 4:
            weight *= 8
        if kind == "draw" and me.hand_count < 3:
            weight *= 6
        return weight * (_IDLE if choice.idle or "trashing" in choice.label else 1)
