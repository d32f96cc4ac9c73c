"""Mistakes in writing a card are caught when it is defined."""

import pytest

from rezzed.cards.vocabulary import (
    Act,
    CreditSource,
    EndTheRun,
    Forbid,
    Gain,
    Modifier,
    PlayAbility,
    Stat,
    Subroutine,
    Text,
    facts,
    when,
)
from rezzed.engine.library import Library
from rezzed.engine.printed import slug
from rezzed.testing import Corp
from tests.engine.props import asset, corp_turn, free, operation


def test_two_abilities_cannot_share_a_name():
    with pytest.raises(TypeError, match="Two abilities"):

        class Twins(Text):
            end = Subroutine(EndTheRun())
            end = Subroutine(EndTheRun())  # noqa: PIE794


def test_an_ability_cannot_hide_what_every_card_has():
    with pytest.raises(TypeError, match="would hide"):
        asset(server=free(Gain(1)))


def test_an_ability_belongs_to_one_card_and_is_not_inherited():
    shared = free(Gain(1))
    first = asset(shared)
    with pytest.raises(TypeError, match="already"):
        asset(shared)
    with pytest.raises(TypeError, match="inherit"):

        class Heir(first.text):
            pass


def test_a_card_cannot_keep_state_on_self():
    async def scribble(self):
        """Writes on itself."""
        self.note = 1

    memo = operation(scribble)
    corp, _ = corp_turn(Corp(hand=[memo]))
    with pytest.raises(AttributeError):
        corp.play(memo)


def test_an_ability_is_effects_or_one_coroutine_with_a_docstring():
    async def silent(self):
        pass

    with pytest.raises(TypeError, match="docstring"):
        PlayAbility(silent)
    for parts in ((), (lambda self: None,), (Gain(1), silent)):
        with pytest.raises(TypeError, match="made of effects"):
            PlayAbility(*parts)


@pytest.mark.parametrize(
    "ability",
    [
        when(facts.Purged)(Gain(1)),
        Modifier(Stat.STRENGTH, 1, sets=True),
        Forbid(Act.RUN, lambda self, purpose: True),
        CreditSource(lambda self, purpose: True),
    ],
)
def test_an_ability_with_no_words_of_its_own_asks_for_some(ability):
    with pytest.raises(TypeError, match="says="):
        asset(ability).text.summary()


def test_two_cards_cannot_share_an_id():
    with pytest.raises(ValueError, match="Two cards"):
        Library([asset(id="twin").text, asset(id="twin").text])


def test_an_id_is_the_title_without_accents_or_punctuation():
    assert slug("Zoë's Décoy 2.0: Mark II") == "zoes_decoy_2_0_mark_ii"
