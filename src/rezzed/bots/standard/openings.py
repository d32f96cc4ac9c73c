"""Whether an opening hand is good enough."""

from rezzed.bots.standard.reading import effects_in
from rezzed.engine.game import Game
from rezzed.engine.printed import number
from rezzed.engine.terms import CORP, CardType, Side, Zone


def keeps(game: Game, side: Side) -> bool:
    hand = [game.text_of(card) for card in game.zone(side, Zone.HAND)]
    kinds = [text.printed.type for text in hand]
    economy = sum(
        bool(effects_in(text) & {"Gain", "Take"})
        for text in hand
        if text.printed.type not in (CardType.AGENDA, CardType.ICE)
        and number(text.printed.cost) <= 5
    )
    if side is not CORP:
        return economy > 0
    ice = kinds.count(CardType.ICE)
    return kinds.count(CardType.AGENDA) <= 2 and ice > 0 and ice + economy > 1
