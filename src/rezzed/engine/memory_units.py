"""How much memory programs use, and which must go when there is too little (CR 1.20)."""

from collections.abc import Hashable, Sequence
from typing import TYPE_CHECKING, cast

from rezzed.engine.abilities.index import ALTER
from rezzed.engine.choices import choose_cards
from rezzed.engine.queries import HOSTS, player_stat, stat
from rezzed.engine.state.objects import Card
from rezzed.engine.terms import RUNNER, CardType, Stat

if TYPE_CHECKING:
    from rezzed.engine.abilities import hosting, modifiers
    from rezzed.engine.game import Game

RESERVED = "reserved memory"
DRIFTING = "drifting memory limit"
_MEMORY_COST = Stat.MEMORY_COST
# With none of these, the Runner can run short only as a card moves or turns over.
CAUSES_OF_DRIFT: frozenset[Hashable] = frozenset({_MEMORY_COST, HOSTS, RESERVED, DRIFTING, ALTER})


def programs(game: "Game") -> list[Card]:
    cards, texts, program = game.cards, game.texts, CardType.PROGRAM
    return [
        card
        for index in game.state.play
        if (card := cards[index]).owner is RUNNER
        and card.installed
        and card.faceup  # CR 8.1.4a
        and texts[card.form or card.id].printed.type is program
    ]


def memory_claimed(game: "Game", card: Card) -> int:
    """How much of the memory limit a program uses up."""
    for ability, host in game.active(HOSTS) if card.host else ():
        berth = cast("hosting.CanHost", ability)
        if host.ref == card.host and berth.saves_memory and berth.reaches(host, card):
            return 0
    return stat(game, _MEMORY_COST, card)


def memory_used(game: "Game") -> int:
    return sum([memory_claimed(game, card) for card in programs(game)])


def unused_memory(game: "Game") -> int:
    return player_stat(game, Stat.MEMORY_LIMIT, RUNNER) - memory_used(game)


def shortage(game: "Game", running: Sequence[Card]) -> int:
    """How much more these programs would need. Some memory may be only for some of them."""
    unplaced = {card.ref: memory_claimed(game, card) for card in running}
    short = sum(unplaced.values()) - player_stat(game, Stat.MEMORY_LIMIT, RUNNER)
    unusable = 0
    for ability, text in game.active(RESERVED):
        reserve = cast("modifiers.MemoryFor", ability)
        idle = reserve.amount(text)
        for card in running:
            if reserve.only.test(text, card):
                taken = min(idle, unplaced[card.ref])
                unplaced[card.ref] -= taken
                idle -= taken
        unusable += idle
    return short + (unusable and max(unusable - _taken_away(game), 0))


def _taken_away(game: "Game") -> int:
    """The Runner chooses which memory a reduction takes, so it takes any that they can't use."""
    found = ((cast("modifiers.Modifier", a), text) for a, text in game.active(Stat.MEMORY_LIMIT))
    runner = game.identity(RUNNER)
    return sum(max(-each.amount(text), 0) for each, text in found if each.reaches(text, runner))


async def choose_programs_to_free(
    game: "Game", running: Sequence[Card], among: Sequence[Card]
) -> list[Card]:
    """The Runner picks programs until the rest of those `running` fit. None is spare."""
    chosen: list[Card] = []

    def short(*also: Card) -> int:
        return shortage(game, [card for card in running if card not in (*chosen, *also)])

    def candidates() -> list[Card]:
        return [card for card in game.existing(c.ref for c in among) if short(card) < short()]

    while short() > 0 and candidates():
        prompt = f"Trash a program: you need {short()}[mu] more."
        chosen += await choose_cards(game.rules(RUNNER), RUNNER, prompt, candidates, 1, 1)
    for card in list(chosen):
        others = [each for each in chosen if each is not card]
        if shortage(game, [each for each in running if each not in others]) <= 0:
            chosen = others
    return chosen
