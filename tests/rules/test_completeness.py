"""Every example in the rules, and every listed case, is a test."""

import re
from collections import Counter
from pathlib import Path

from tests.shared import SHARED, needs_shared

pytestmark = needs_shared

NO_PLAY = {
    "9_3_3f_example_1": "It only classifies two sentences as restrictions.",
    "9_11_4a_example_1": "It only says that a restriction is no instruction.",
}


def examples():
    """They are named for their rule, and counted within it: 1_10_3c_example_3."""
    counts, rule = Counter(), ""
    for file in sorted((SHARED / "rules").iterdir()):
        for line in file.read_text(encoding="utf-8").splitlines():
            if number := re.match(r"\d+\.\d+\.\d+[a-z]?", line):
                rule = number[0].replace(".", "_")
            elif line.startswith("> Example"):
                counts[rule] += 1
                yield f"{rule}_example_{counts[rule]}"


def cases():
    lines = (SHARED / "rules-cases.md").read_text(encoding="utf-8").splitlines()
    _heading, *rows = (line for line in lines if line.startswith("| "))
    return [f"case_{number}" for number in range(1, len(rows) + 1)]


def written():
    source = "".join(file.read_text("utf-8") for file in Path(__file__).parent.glob("test_*.py"))
    return set(re.findall(r"^def test_(\w+?_example_\d+|case_\d+)_", source, re.MULTILINE))


def owed(names, settled):
    return [name for name in names if name not in settled]


def test_every_example_has_a_test_or_a_reason():
    assert owed(examples(), written() | NO_PLAY.keys()) == []


def test_every_case_has_a_test():
    assert owed(cases(), written()) == []


def test_a_missing_test_is_noticed():
    missing = owed(examples(), written() - {"9_2_8f_example_1"})
    assert set(missing) == {"9_2_8f_example_1", *NO_PLAY}
    assert owed(cases(), written() - {"case_2"}) == ["case_2"]


def test_no_test_or_reason_is_for_something_that_is_not_there():
    names = {*examples(), *cases()}
    assert (written() | NO_PLAY.keys()) - names == set()
    assert written() & NO_PLAY.keys() == set()
