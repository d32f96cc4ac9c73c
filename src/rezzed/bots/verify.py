"""What self-play checks at sampled decisions."""

from collections import Counter
from random import Random
from typing import Any, TypeVar

from msgspec import json

from rezzed.engine import queries
from rezzed.engine.action import Basic
from rezzed.engine.decision import PASS, Option, Refused, Topic
from rezzed.engine.game import Game
from rezzed.engine.referee import Referee
from rezzed.engine.state.facts import Accessed, CreditsSpent, Drew, Fact, Revealed, Trashed
from rezzed.engine.state.game_state import freeze, thaw
from rezzed.engine.state.objects import Card, Server
from rezzed.engine.subtypes import Sub
from rezzed.engine.terms import ROOT_TYPES, CardType, Side, Zone
from rezzed.table import sight
from rezzed.table.messages import Answer, Go, Quote
from rezzed.table.plans.route import find_route
from rezzed.table.table import Table, Updates
from rezzed.table.view import Viewer

F = TypeVar("F", bound=Fact)


class Violation(Exception):
    """The game broke one of its own guarantees."""


def check_replay(table: Table) -> None:
    """The snapshot plus the answers since is the live game."""
    live, again = table.referee, table.referee.fork()
    if freeze(again.game.state) != freeze(live.game.state):
        raise Violation("the snapshot and answers don’t give the live state")
    assert live.decision is not None
    if again.decision is None or _keys(again.decision.options) != _keys(live.decision.options):
        raise Violation("the snapshot and answers don’t give the live decision")


def _keys(options: list[Option[Any]]) -> list[str]:
    return [option.key for option in options]


def check_places(game: Game) -> None:
    """Every card is in exactly one place, and that is where its record says."""
    piles = {id(p): p for side in Side for zone in Zone if (p := game.pile(side, zone))}
    places = Counter(index for pile in piles.values() for index in pile)
    seated = Counter(p.ice for server in game.state.servers for p in server.positions if p.ice)
    for card in game.cards:
        index = card.ref.index
        if places[index] != 1 or index not in game.pile(card.controller, card.zone):
            raise Violation(f"{card.id} is in {places[index]} places, and claims {card.zone}")
        if seated.pop(card.ref, 0) != (card.position is not None):
            raise Violation(f"{card.id} disagrees with its server about its position")
        if card.server is not None and game.server_state(card.server) is None:
            raise Violation(f"{card.id} is in a server that doesn’t exist")
    if seated:
        raise Violation("a position holds ice that has left")


def check_servers(game: Game) -> None:
    """Between actions, no remote server and no position is empty (CR 10.3.1h-i)."""
    occupied = {card.server for card in game.installed()}
    for state in game.state.servers:
        if state.server.is_remote and state.server not in occupied:
            raise Violation(f"{state.server.name} is empty, and still there")
        if not all(position.ice for position in state.positions):
            raise Violation(f"{state.server.name} has an empty position")


def check_answers(table: Table) -> None:
    """Each choice on offer is part of some answer that is accepted."""
    decision = table.referee.decision
    assert decision is not None
    prompt = table.view(sight.VIEWER[decision.seat]).prompt
    assert prompt is not None
    legal = [choice for choice in prompt.choices if choice.refusal is None]
    if len({choice.id for choice in prompt.choices}) < len(prompt.choices):
        raise Violation(f"two choices share an id in {prompt.text!r}")
    everything = [choice.id for choice in legal for _ in range(choice.most)]
    answers: list[list[str]] = [[]] if prompt.least == 0 else []
    for choice in legal if prompt.most else []:
        rest = list(everything)
        rest.remove(choice.id)
        answers.append([choice.id, *rest][: max(prompt.least, 1)])
    for picks in answers:
        try:
            table.fork().submit(decision.seat, Answer(prompt.number, picks))
        except Refused as refusal:
            raise Violation(f"{picks} was offered, then refused: {refusal}") from refusal


def check_plan(table: Table, random: Random) -> None:
    """A plan that the Corp leaves alone is followed to its end, for no more than it showed."""
    prompt = table.view(Viewer.RUNNER).prompt
    choices = prompt.choices if prompt and prompt.topic is Topic.ACTION else []
    servers = [c.server for c in choices if c.id.startswith(Basic.RUN) and not c.refusal]
    if prompt is None or not servers or (server := random.choice(servers)) is None:
        return
    table = table.fork()
    game = table.referee.game
    shown = find_route(game, Server(server), {}).price.total
    before = sum(fact.amount for fact in game.facts(CreditsSpent) if fact.side is Side.RUNNER)
    table.submit(Side.RUNNER, Quote(prompt.number, server))
    route = table.view(Viewer.RUNNER).route
    assert route is not None
    table.submit(Side.RUNNER, Go(route.number))
    while (decision := table.referee.decision) is not None and game.run is not None:
        if table.pause is not None:
            table.resume()
        elif decision.seat is Side.CORP and decision.topic is Topic.PRIORITY:
            table.answer((PASS,))
        else:
            break
    if (plan := table.view(Viewer.RUNNER).plan) and plan.stopped:
        raise Violation(f"a plan stopped though nothing happened: {route.summary}")
    spent = sum(fact.amount for fact in game.facts(CreditsSpent) if fact.side is Side.RUNNER)
    if spent - before > shown:
        raise Violation(f"a plan spent {spent - before} credits, and showed {route.summary}")


class Twin:
    """The same game but for cards that one viewer doesn't know, played in step with it.

    Until one of those cards is shown, that viewer must be sent the very same bytes."""

    def __init__(self, table: Table, viewer: Viewer, random: Random) -> None:
        """The table must be at a decision that is a complete snapshot."""
        self.viewer = viewer
        real = table.referee.game
        state = thaw(table.referee.snapshot)
        unknown = [card for card in state.cards if not sight.knows(viewer, card.known)]
        for card in unknown:
            other = random.choice([each for each in unknown if each.owner is card.owner])
            if _could_be(real, card, other.id) and _could_be(real, other, card.id):
                card.id, other.id = other.id, card.id
        self.swapped = {c.ref.index for c in unknown if c.id != real.cards[c.ref.index].id}
        self.table = table.fork(Referee(state, real.library))
        self._compare({}, self.table.refresh())

    def can_follow(self, real: Table, keys: tuple[str, ...]) -> bool:
        """Whether the answer that the real game is about to get means the same here."""
        ours, theirs = self.table.referee.decision, real.referee.decision
        assert ours is not None and theirs is not None
        if self.table.is_shortcut(keys):
            return True
        try:
            picked = ours.read(keys)
        except Refused:
            if ours.seat is sight.SEAT[self.viewer]:
                raise Violation(f"hidden cards change what the {self.viewer} may do") from None
            return False
        # An install shows the card's type, and trashes by the types and regions already there.
        game = self.table.referee.game
        for option in picked:
            if option.verb.startswith(Basic.INSTALL) and option.card is not None:
                root = queries.root_of(game, option.server) if option.server else []
                for card in [game.cards[option.card.index], *root]:
                    twin = real.referee.game.cards[card.ref.index]
                    if _kind(game, card) != _kind(game, twin):
                        return False
        return True

    def follow(self, real: Table, keys: tuple[str, ...], updates: Updates) -> bool:
        """Give the answer that the real game got. False once the two may fairly differ."""
        ours = self.table.answer(keys)
        if self.has_shown(real) or self.has_shown(self.table):
            return False
        self._compare(updates, ours)
        return self.table.referee.decision is not None

    def has_shown(self, table: Table) -> bool:
        game, decision = table.referee.game, table.referee.decision
        if any(sight.knows(self.viewer, game.cards[index].known) for index in self.swapped):
            return True
        if any(fact.card.index in self.swapped for fact in _lately(game, Revealed)):
            return True
        heaped = (fact.card for fact in _lately(game, Trashed) if fact.was.owner is Side.RUNNER)
        if any(ref.index in self.swapped for ref in heaped):  # It may be shuffled back already.
            return True
        seat = sight.SEAT[self.viewer]
        drawn = (ref for fact in _lately(game, Drew) if fact.side is seat for ref in fact.cards)
        if any(ref.index in self.swapped for ref in drawn):  # It may be shuffled away already.
            return True
        if seat is Side.RUNNER and any(
            f.card.index in self.swapped for f in _lately(game, Accessed)
        ):
            return True
        return (
            decision is not None
            and decision.seat is seat
            and any(o.shows_card for o in decision.offered)
        )

    def _compare(self, real: Updates, twin: Updates) -> None:
        one, other = (json.encode(each.get(self.viewer)).decode() for each in (real, twin))
        if one != other:
            raise Violation(f"hidden cards change what the {self.viewer} is sent: {one} != {other}")


def _kind(game: Game, card: Card) -> tuple[CardType, bool]:
    printed = game.printed(card)
    return printed.type, Sub.REGION in printed.subtypes


def _lately(game: Game, kind: type[F]) -> list[F]:
    """One answer can run on into the next turn."""
    last_turn = game.state.last_turn.get(game.active_side.opponent, ())
    return [fact for fact in (*last_turn, *game.state.facts) if isinstance(fact, kind)]


def _could_be(game: Game, card: Card, id: str) -> bool:
    """Whether a card with that id could legally be where this one is."""
    if not card.installed:
        return True
    was, kind = game.printed(game.cards[card.ref.index]).type, game.library[id].printed.type
    if kind is was or was not in ROOT_TYPES or card.server is None:
        return kind is was
    alone_in_remote = card.server.is_remote and len(queries.root_of(game, card.server)) == 1
    return kind in ROOT_TYPES and (alone_in_remote or CardType.UPGRADE not in (kind, was))
