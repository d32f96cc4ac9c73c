"""Every example in the rules, and every listed case, is a test once its cards exist."""

import re
from collections import Counter
from functools import cache
from pathlib import Path

from rezzed.cards import LIBRARY
from tests.shared import SHARED, load, needs_shared

pytestmark = needs_shared

NO_PLAY = {
    "9_3_3f_example_1": "It only classifies two sentences as restrictions.",
    "9_11_4a_example_1": "It only says that a restriction is no instruction.",
}


@cache
def titles():
    """Each way that a card is referred to, and the ids that it may mean."""
    found = {"Gagarin": {"gagarin_deep_space_expanding_the_horizon"}}
    for file in (SHARED / "netrunnerdb/v2/cards").iterdir():
        title = load(file)["title"].replace("ʼ", "'").replace("’", "'")
        for name in {title, *title.split(": ")}:
            found.setdefault(name, set()).add(file.stem)
    return found


@cache
def any_title():
    longest_first = sorted(titles(), key=len, reverse=True)
    return re.compile(rf"(?<!\w)({'|'.join(map(re.escape, longest_first))})(?!\w)")


def has_its_cards(text):
    return all(titles()[name] & LIBRARY.keys() for name in any_title().findall(text))


def examples():
    """They are named for their rule, and counted within it: 1_10_3c_example_3."""
    counts, rule = Counter(), ""
    for file in sorted((SHARED / "rules").iterdir()):
        for line in file.read_text(encoding="utf-8").splitlines():
            if number := re.match(r"\d+\.\d+\.\d+[a-z]?", line):
                rule = number[0].replace(".", "_")
            elif line.startswith("> Example"):
                counts[rule] += 1
                yield f"{rule}_example_{counts[rule]}", line


def cases():
    lines = (SHARED / "rules-cases.md").read_text(encoding="utf-8").splitlines()
    _heading, *rows = (line for line in lines if line.startswith("| "))
    return [(f"case_{number}", row) for number, row in enumerate(rows, 1)]


def written():
    source = "".join(file.read_text("utf-8") for file in Path(__file__).parent.glob("test_*.py"))
    return set(re.findall(r"^def test_(\w+?_example_\d+|case_\d+)_", source, re.MULTILINE))


def owed(situations, settled):
    return [name for name, text in situations if name not in settled and has_its_cards(text)]


def test_every_example_whose_cards_exist_has_a_test_or_a_reason():
    assert owed(examples(), written() | NO_PLAY.keys()) == []


def test_every_case_whose_cards_exist_has_a_test():
    assert owed(cases(), written()) == []


def test_a_missing_test_is_noticed():
    missing = owed(examples(), written() - {"9_2_8f_example_1"})
    assert set(missing) == {"9_2_8f_example_1", *NO_PLAY}
    assert owed([("x", "Tollbooth meets Femme Fatale"), ("y", "No card at all")], ()) == ["x", "y"]


def test_no_test_or_reason_is_for_something_that_is_not_there():
    names = {name for name, _ in (*examples(), *cases())}
    assert (written() | NO_PLAY.keys()) - names == set()
    assert written() & NO_PLAY.keys() == set()
