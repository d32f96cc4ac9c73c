"""Starting the game (CR 1.6)."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec import Struct

from rezzed.engine import counters, knowledge, movement, queries
from rezzed.engine.choices import choose_one
from rezzed.engine.decision import Option, Topic
from rezzed.engine.rules_cited import Rule
from rezzed.engine.state.facts import SetUpBegins, SetUpEnds
from rezzed.engine.state.game_state import Player, State
from rezzed.engine.state.objects import CENTRALS, Card, Ref, ServerState
from rezzed.engine.terms import CORP, RUNNER, Side, Stat, Zone
from rezzed.engine.timing import step

if TYPE_CHECKING:
    from rezzed.engine.game import Game

KEY_BYTES = 32


class Lineup(Struct, frozen=True):
    """What one player brings, as card ids."""

    identity: str
    deck: Sequence[str]


def new_state(corp: Lineup, runner: Lineup, key: bytes, points_to_win: int = 7) -> State:
    if len(key) != KEY_BYTES:
        raise ValueError(f"The key must be {KEY_BYTES} bytes")
    cards: list[Card] = []

    def add(id: str, side: Side, zone: Zone) -> int:
        cards.append(Card(Ref(len(cards), 0), id, side, side, zone))
        return len(cards) - 1

    def seat(side: Side, lineup: Lineup) -> Player:
        identity = cards[add(lineup.identity, side, Zone.PLAY)]
        identity.faceup = identity.in_effect = True
        identity.known = knowledge.BOTH
        deck = [add(id, side, Zone.DECK) for id in lineup.deck]
        return Player(side, identity.ref.index, deck=deck)

    players = seat(CORP, corp), seat(RUNNER, runner)
    return State(
        key=key,
        points_to_win=points_to_win,
        cards=cards,
        corp=players[0],
        runner=players[1],
        play=[player.identity for player in players],
        servers=[ServerState(server) for server in CENTRALS],
    )


async def set_up(game: "Game") -> None:
    for side in (CORP, RUNNER):
        await step(game, SetUpBegins(side=side))  # CR 1.6.2
    game.corp.bad_publicity += queries.player_stat(game, Stat.STARTING_BAD_PUBLICITY, CORP)
    for side in (CORP, RUNNER):
        game.player(side).credits = queries.player_stat(
            game, Stat.STARTING_CREDITS, side
        )  # CR 1.6.4
        counters.refill_recurring(game, side)  # CR 1.10.5b
        _deal(game, side)  # CR 1.6.5-6
    for side in (CORP, RUNNER):  # CR 1.6.6a
        options = [Option("keep", "Keep", False), Option("mulligan", "Mulligan", True)]
        prompt = "Keep this hand, or draw a new one?"
        if await choose_one(game.rules(side), side, prompt, options, topic=Topic.MULLIGAN):
            for card in game.zone(side, Zone.HAND):
                movement.move(game, card, Zone.DECK)
            _deal(game, side)
            game.say(side, "takes a mulligan.", rule=Rule.MULLIGAN)
        else:
            game.say(side, "keeps their hand.", rule=Rule.MULLIGAN)
    await step(game, SetUpEnds(side=CORP))  # CR 1.6.7a
    game.state.facts = []  # None of this happened in the first turn.


def _deal(game: "Game", side: Side) -> None:
    movement.shuffle(game, side)
    for card in game.zone(side, Zone.DECK)[: queries.player_stat(game, Stat.STARTING_HAND, side)]:
        movement.move(game, card, Zone.HAND)
