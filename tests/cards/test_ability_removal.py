"""Taking any one ability off a card must make one of that card's tests fail."""

from importlib import import_module

import pytest

from rezzed.cards import LIBRARY
from rezzed.cards.vocabulary import GainAbilities, GainSubroutines, Memory
from rezzed.engine.abilities.ability import Ability


def own_tests(card):
    """A card's tests are the class Test<Card>, in the file that mirrors the card's."""
    cycle, faction = card.__module__.split(".")[-2:]
    suite = getattr(import_module(f"tests.cards.{cycle}.test_{faction}"), f"Test{card.__name__}")
    return [getattr(suite(), name) for name in vars(suite) if name.startswith("test_")]


def fails(test):
    try:
        test()
    except (Exception, pytest.fail.Exception):
        return True
    return False


def cut_references(patch, card, ability):
    """A card reaches a memory, or an ability that it grants, without its table of abilities."""
    if isinstance(ability, Memory):
        patch.setattr(card, ability.name, property(lambda self: None, lambda self, value: None))
    for grant in card.abilities.values():
        if isinstance(grant, GainSubroutines):
            left = tuple(each for each in grant._subroutines if each is not ability)
            patch.setattr(grant, "_subroutines", left)
        if isinstance(grant, GainAbilities):
            left = tuple(each for each in grant._abilities if each is not ability)
            patch.setattr(grant, "_abilities", left)


def unmissed(text, tests):
    whole = text.abilities
    for name, ability in whole.items():
        # An inert one stands in, so that a lingering effect that names it doesn't just crash.
        inert = Ability(says="Nothing.", dormant=True)
        inert.name, inert.id, inert.text = name, ability.id, text
        text.set_abilities({**whole, name: inert})
        try:
            with pytest.MonkeyPatch.context() as patch:
                cut_references(patch, text, ability)
                is_missed = any(fails(test) for test in tests)
        finally:
            text.set_abilities(whole)
        if not is_missed:
            yield ability.id


@pytest.mark.slow
@pytest.mark.parametrize("card", LIBRARY.values(), ids=lambda card: card.id)
def test_every_ability_is_missed(card):
    tests = own_tests(card)
    assert tests
    assert not any(fails(test) for test in tests)
    assert [id for text in (card, *card.forms) for id in unmissed(text, tests)] == []
