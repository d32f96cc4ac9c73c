"""The docs name all that is public, and their links and example work."""

import re
from pathlib import Path

import pytest

from rezzed import testing
from rezzed.cards import LIBRARY, vocabulary
from rezzed.table.commands import COMMANDS

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def missing(names, text):
    public = (name for name in names if not name.startswith("_"))
    return [name for name in public if not re.search(rf"`{name}\b", text)]


def test_every_name_in_the_vocabulary_is_listed():
    assert missing(vocabulary.__all__, page("cards.md")) == []


def test_every_name_in_the_scenario_kit_is_listed():
    names = {*testing.__all__, *dir(testing.CorpPlayer), *dir(testing.RunnerPlayer)}
    assert missing(names - {"can", "side"}, page("testing.md")) == []


def test_the_kits_example_passes():
    (example,) = re.findall(r"```python\n(.*?)```", page("testing.md"), re.DOTALL)
    exec(example, defined := {})
    defined["test_cleaver_gets_through_palisade"]()


def test_the_guides_card_and_tests_are_the_real_ones():
    files = ["tests/cards/lunar/test_jinteki.py", "src/rezzed/cards/lunar/jinteki.py"]
    blocks = re.findall(r"```python\n(.*?)```", page("first-card.md"), re.DOTALL)
    for block, file in zip(blocks, files, strict=True):
        exec(block, {})
        assert block[block.index("class ") :] in (ROOT / file).read_text(encoding="utf-8")


def test_the_readme_counts_the_cards():
    assert f"All {len(LIBRARY):,} cards" in (ROOT / "README.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    links = re.findall(r"\]\((?!http)([^)#]+)", path.read_text(encoding="utf-8"))
    assert [link for link in links if not (path.parent / link).exists()] == []


def test_every_command_is_listed():
    assert missing([f"/{each.name}" for each in COMMANDS], page("fixing.md")) == []
