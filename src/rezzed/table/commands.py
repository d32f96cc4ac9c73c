"""Chat commands: what each is called, and how its words are read."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from msgspec import Struct

from rezzed.decks.titles import Titles
from rezzed.engine import queries, wording
from rezzed.engine.corrections import Correction, cards, players, procedures
from rezzed.engine.corrections.cards import To
from rezzed.engine.corrections.players import Value
from rezzed.engine.decision import Refused
from rezzed.engine.game import Game
from rezzed.engine.state.objects import Card
from rezzed.engine.subtypes import Sub
from rezzed.engine.terms import CORP, RUNNER, CardType, Counter, DamageType, Side, Zone
from rezzed.table import sight
from rezzed.table.messages import Concede
from rezzed.table.past import Reach

MOST, MOST_AT_ONCE = 999, 99
_COUNTERS = {"ad": Counter.ADVANCEMENT, "ag": Counter.AGENDA} | {
    each[0]: each for each in (Counter.CREDIT, Counter.POWER, Counter.VIRUS)
}
_TYPES = "ad(vancement), ag(enda), c(redit), p(ower) or v(irus)"


class CommandInfo(Struct, frozen=True, omit_defaults=True):
    name: str
    group: str
    help: str
    takes: str = ""  # Its arguments. Those in brackets may be left out.
    picks: int = 0  # How many cards go with it.


class Report(Struct, frozen=True):
    note: str


@dataclass(frozen=True)
class _Call:
    game: Game
    seat: Side
    info: CommandInfo
    words: str
    cards: list[Card]

    def number(self, least: int = 0, most: int = MOST, words: str | None = None) -> int:
        words = (self.words if words is None else words) or (
            "1" if "[n]" in self.info.takes else ""
        )
        if (
            not re.fullmatch(r"#?-?[0-9]{1,9}", words)
            or not least <= (n := int(words.lstrip("#"))) <= most
        ):
            raise Refused(
                f"Use /{self.info.name} {self.info.takes}, with n from {least} to {most}."
            )
        return n

    @property
    def count(self) -> int:
        return self.number(1, MOST_AT_ONCE)


Meaning = Correction | Reach | Concede | Report
_Reader = Callable[[_Call], Meaning]


def _set(value: Value, side: Side | None = None, least: int = 0, most: int = MOST) -> _Reader:
    return lambda call: players.SetValue(side or call.seat, value, call.number(least, most))


def _on_cards(make: Callable[..., Correction], *terms: Any) -> _Reader:
    return lambda call: make(*(card.ref for card in call.cards), *terms)


def _damage(kind: DamageType) -> _Reader:
    return lambda call: procedures.TakeDamage(kind, call.count)


def _discard(call: _Call) -> Correction:
    if not (hand := call.game.zone(call.seat, Zone.HAND)):
        raise Refused("You have no cards in hand.")
    return cards.MoveCard(hand[call.number(1, len(hand)) - 1].ref, To.DISCARD)


def _summon(call: _Call) -> Correction:
    if not call.words:
        raise Refused("Use /summon with a card’s title.")
    titles = Titles(card.printed for card in call.game.library.values())
    return players.Summon(titles.card_named(call.words))


def _counter(call: _Call) -> Correction:
    name, _, amount = call.words.lower().rpartition(" ")
    n, (card,) = call.number(words=amount), call.cards
    kind = _COUNTERS.get(name) or next((k for k in Counter if name in (k, f"{k}s")), None)
    if name and kind is None:
        raise Refused(f"There is no such counter. The types are {_TYPES}.")
    if (kind := kind or _usual_counter(call, card)) is None:
        raise Refused(f"Which type? Use /counter type {n}, with {_TYPES}.")
    return cards.SetCounters(card.ref, kind, n)


def _usual_counter(call: _Call, card: Card) -> Counter | None:
    game = call.game
    if kinds := [kind for kind, count in card.counters.items() if count]:
        return kinds[0] if len(kinds) == 1 else None
    if not sight.can_point_at(sight.VIEWER[call.seat], game, card):
        return None
    if queries.card_type(game, card) is CardType.AGENDA:
        return Counter.AGENDA if card.zone is Zone.SCORE else Counter.ADVANCEMENT
    is_virus = card.owner is RUNNER and Sub.VIRUS in queries.subtypes(game, card)
    return Counter.VIRUS if is_virus else None


def _help(call: _Call) -> Meaning:
    raise Refused(f"The commands are {wording.listed(f'/{name}' for name in _READERS)}.")


# "<>" stands for a picked card.
_GROUPS: dict[str, list[tuple[str, str, _Reader]]] = {
    "Go back": [
        ("undo", "Take back your last decision", lambda _: Reach.DECISION),
        ("undo-click", "Go back to before your last action", lambda _: Reach.CLICK),
        ("undo-turn", "Go back to the start of your turn", lambda _: Reach.TURN),
    ],
    "Set a value": [
        ("credit n", "Your credits", _set(Value.CREDITS)),
        ("click n", "Your clicks", _set(Value.CLICKS, most=MOST_AT_ONCE)),
        ("tag n", "The Runner’s tags", _set(Value.TAGS, RUNNER)),
        ("bp n", "The Corp’s bad publicity", _set(Value.BAD_PUBLICITY, CORP)),
        ("link n", "The Runner’s link", _set(Value.LINK, RUNNER)),
        ("memory n", "The Runner’s memory limit", _set(Value.MEMORY_LIMIT, RUNNER)),
        ("handsize n", "Your maximum hand size", _set(Value.HAND_SIZE, least=-MOST_AT_ONCE)),
    ],
    "Pick a card": [
        ("counter [type] n <>", "Set its counters: ad, ag, c, p or v", _counter),
        ("move-hand <>", "Move it to its owner’s hand", _on_cards(cards.MoveCard, To.HAND)),
        ("move-deck <>", "Put it on top of its deck", _on_cards(cards.MoveCard, To.TOP)),
        ("move-bottom <>", "Put it under its deck", _on_cards(cards.MoveCard, To.BOTTOM)),
        ("trash <>", "Trash it", _on_cards(cards.MoveCard, To.DISCARD)),
        ("rfg <>", "Remove it from the game", _on_cards(cards.MoveCard, To.REMOVED)),
        ("install <>", "Install it, paying", _on_cards(procedures.InstallCard, False)),
        ("install-free <>", "Install it for free", _on_cards(procedures.InstallCard, True)),
        ("host <><>", "Host it on a second card", _on_cards(cards.HostCard)),
        ("facedown <>", "Turn a Runner card over", _on_cards(cards.TurnOver)),
        ("rez <>", "Rez it, paying", _on_cards(procedures.RezCard, False)),
        ("rez-free <>", "Rez it for free", _on_cards(procedures.RezCard, True)),
        ("derez <>", "Derez it", _on_cards(cards.DerezCard)),
        ("score <>", "Score it, or steal it", _on_cards(procedures.ClaimAgenda)),
        ("swap-ice <><>", "Swap two pieces of ice", _on_cards(cards.SwapPositions)),
        ("disable-card <>", "Take its abilities away", _on_cards(cards.SetAbilities, False)),
        ("enable-card <>", "Give them back", _on_cards(cards.SetAbilities, True)),
    ],
    "Your hand and deck": [
        ("draw [n]", "Draw cards", lambda call: players.DrawCards(call.count)),
        ("discard #n", "Discard the nth card from the left", _discard),
        ("discard-random", "Discard a random card", lambda _: players.DiscardAtRandom()),
        ("peek [n]", "Look at the top of your deck", lambda call: players.Peek(call.count)),
        ("search", "Search your deck for a card", lambda _: procedures.SearchDeck()),
        ("shuffle", "Shuffle your deck", lambda _: players.ShuffleDeck()),
        ("show-hand", "Reveal your hand", lambda _: players.ShowHand()),
        ("summon name", "Add any card to your hand", _summon),
    ],
    "Make it happen": [
        ("take-net n", "Net damage", _damage(DamageType.NET)),
        ("take-meat n", "Meat damage", _damage(DamageType.MEAT)),
        ("take-core n", "Core damage", _damage(DamageType.CORE)),
        ("trace n", "Start a trace", lambda call: procedures.StartTrace(call.number())),
        ("psi", "Play a psi game", lambda _: procedures.PlayPsi()),
        ("sabotage n", "Sabotage", lambda call: procedures.StartSabotage(call.count)),
        ("end-run", "End the run", lambda _: procedures.StopRun(False)),
        ("jack-out", "Jack out", lambda _: procedures.StopRun(True)),
        ("roll n", "Roll a die of n sides", lambda call: players.Roll(call.number(2))),
    ],
    "The game": [
        ("bug [note]", "Report an error here", lambda call: Report(call.words)),
        ("concede", "Concede the game", lambda _: Concede()),
        ("help", "List the commands", _help),
    ],
}


def _describe(group: str, usage: str, help: str) -> CommandInfo:
    name, _, takes = usage.replace("<>", "").strip().partition(" ")
    return CommandInfo(name, group, help, takes, usage.count("<>"))


_READERS = {
    (info := _describe(group, usage, help)).name: (info, reader)
    for group, rows in _GROUPS.items()
    for usage, help, reader in rows
}
COMMANDS = [info for info, _ in _READERS.values()]


def read(game: Game, seat: Side, line: str, picked: list[Card]) -> Meaning:
    """Raises `Refused`, saying how to use the command."""
    name, _, words = " ".join(line.split()).removeprefix("/").partition(" ")
    if (name := name.lower()) not in _READERS:
        close = [f"/{each}" for each in get_close_matches(name, _READERS, 2)]
        hint = f"Did you mean {wording.listed(close, 'or')}?" if close else "/help lists them."
        raise Refused(f"There is no such command. {hint}")
    info, reader = _READERS[name]
    if words and not info.takes:
        raise Refused(f"/{name} takes nothing after it.")
    if len(picked) != info.picks:
        raise Refused(f"/{name} goes with {wording.counted(info.picks, 'picked card')}.")
    return reader(_Call(game, seat, info, words, picked))
