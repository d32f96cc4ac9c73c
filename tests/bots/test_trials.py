"""What the bot learns of a card by playing it."""

import pytest

from rezzed.bots.standard.trials import Income, income
from rezzed.cards import LIBRARY


@pytest.mark.parametrize(
    ("id", "expected"),
    [
        ("pad_campaign", Income(stock=0, drip=1, is_finite=False)),
        ("regolith_mining_license", Income(stock=15, drip=0, is_finite=False)),
        ("begemot", Income()),  # Its damage must not end the trial.
    ],
)
def test_income_is_measured_by_playing_the_card(id, expected):
    assert income(LIBRARY[id]) == expected
