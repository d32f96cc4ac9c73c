"""Mistakes in writing a card that the type checker doesn't catch."""

import ast
import re

import pytest

from rezzed.cards import LIBRARY, vocabulary
from rezzed.cards.vocabulary import EndTheRun, Faction, Ice, Subroutine, Text
from rezzed.engine.effects.effect import Effect
from rezzed.engine.printed import slug
from rezzed.testing import scenario
from tests.shared import ROOT

CARD_FILES = sorted((ROOT / "src/rezzed/cards").glob("*/*.py"))
ENGINE_FILES = sorted((ROOT / "src/rezzed/engine").rglob("*.py"))
EFFECTS = {
    name
    for name in vocabulary.__all__
    if isinstance(value := getattr(vocabulary, name), type) and issubclass(value, Effect)
}
# Titles that are also the rulebook’s plain words.
RULEBOOK_TERMS = {"breach", "the_board", "the_root", "the_source", "window"}
STATS = {"title": "Mistake", "faction": Faction.NBN, "printings": ()}


def dropped_effects(source):
    return [
        node.lineno
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Expr)
        and isinstance(node.value, ast.Call)
        and getattr(node.value.func, "id", None) in EFFECTS
    ]


def cleanup_around_await(source):
    return [
        node.lineno
        for node in ast.walk(ast.parse(source))
        if (isinstance(node, ast.With | ast.AsyncWith) or getattr(node, "finalbody", None))
        and any(isinstance(inner, ast.Await) for inner in ast.walk(node))
    ]


def test_the_scans_find_what_they_look_for():
    assert dropped_effects("async def f(self):\n Gain(1)\n await self.do(Gain(1))") == [2]
    assert cleanup_around_await("async def f():\n try: await g()\n finally: h()") == [2]


@pytest.mark.parametrize("file", CARD_FILES, ids=lambda file: f"{file.parent.name}/{file.name}")
def test_card_files_use_only_the_vocabulary_and_drop_no_effect(file):
    source = file.read_text()
    nodes = list(ast.walk(ast.parse(source)))
    imported = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    attributes = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    assert {name for name in imported if name.startswith("rezzed")} <= {vocabulary.__name__}
    assert not attributes & {"game", "record", "lingering"}
    assert dropped_effects(source) == []


def test_no_card_reads_a_number_that_an_ability_can_add_to():
    raw = re.compile(r"\.runner\.credits\b|\.corp\.bad_publicity\b")
    assert [file for file in CARD_FILES if raw.search(file.read_text())] == []


def test_no_effect_is_left_in_a_class_without_an_ability():
    stray = [
        f"{card.id}.{name}"
        for card in LIBRARY.values()
        for name, value in vars(card).items()
        if isinstance(value, Effect)
    ]
    assert stray == []


def test_nothing_relies_on_a_dropped_frame_cleaning_up():
    assert [
        file for file in [*CARD_FILES, *ENGINE_FILES] if cleanup_around_await(file.read_text())
    ] == []


def test_the_engine_names_no_card():
    words = "_".join(slug(file.read_text()) for file in ENGINE_FILES)
    # A one-word title can be an ordinary word, so those count only as titles are written.
    source = " ".join(file.read_text() for file in ENGINE_FILES)
    named = [
        id
        for id, card in LIBRARY.items()
        if id not in RULEBOOK_TERMS
        and (f"_{id}_" in words if "_" in id else f" {card.printed.title} " in source)
    ]
    assert named == []


def test_a_repeated_ability_name_is_refused():
    with pytest.raises(TypeError, match="Two abilities are named 'end'"):

        class Twice(Ice, **STATS):
            end = Subroutine(EndTheRun())
            end = Subroutine(EndTheRun())  # noqa: PIE794


def test_an_ability_may_not_hide_a_member_of_self():
    with pytest.raises(TypeError, match="would hide"):

        class Hides(Ice, **STATS):
            server = Subroutine(EndTheRun())


def test_an_undeclared_attribute_on_self_is_an_error():
    corp, _ = scenario()
    game = corp._driver.game
    text: Text = LIBRARY["palisade"](game, game.cards[0])
    with pytest.raises(AttributeError):
        text.remembered = 1
