"""What is worked out for many cards at once is what would be for each."""

from itertools import product

import pytest

from rezzed.engine.state.objects import Card, Ref
from rezzed.engine.terms import Side, Zone
from rezzed.table import sight
from rezzed.table.view import Viewer


@pytest.mark.parametrize("viewer", Viewer)
@pytest.mark.parametrize(("index", "trail"), [(3, (1, 2)), (500, (1, 2)), (3, (900, 901))])
def test_many_cards_are_followed_and_known_as_each_is(viewer, index, trail):
    cards = [
        Card(Ref(index, 0), "hedge_fund", side, side, Zone.HAND, known, trail)
        for side, known in product(Side, range(4))
    ]
    assert sight.trails(viewer, cards) == [sight.trail(viewer, card) for card in cards]
    assert sight.known_among(viewer, cards) == [c for c in cards if sight.knows(viewer, c.known)]
