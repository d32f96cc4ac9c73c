"""Reading, writing and judging, with every card of the reference data."""

import json
from datetime import date

import pytest

from rezzed.decks.built_in import STARTER_CORP
from rezzed.decks.catalog import SHIPPED
from rezzed.decks.deck import Deck
from rezzed.decks.formats import Format
from rezzed.decks.legality import problems
from rezzed.decks.lists.reading import decode, read
from rezzed.decks.lists.writing import ListForm, write
from rezzed.engine.terms import IDENTITY_TYPES
from tests.cli.test_commands import rezzed
from tests.decks.lists import as_text
from tests.shared import SHARED, load, needs_shared

pytestmark = needs_shared
LISTS = load("decks/lists/expected.json") if SHARED.is_dir() else {}
CASES = load("decks/legality.json") if SHARED.is_dir() else []
NBN = "nbn_making_news"


@pytest.fixture
def check(monkeypatch, every_card):
    monkeypatch.setattr("rezzed.cli.deck.catalog_in", lambda _: every_card)  # Loading it is slow.

    def run(*arguments):
        result = rezzed("deck", "check", *arguments, "--json")
        return result.exit_code, json.loads(result.stdout)

    return run


@pytest.fixture(scope="module")
def ids(every_card):
    """The identities, and the rest."""
    identities = [id for id in every_card.library if every_card.printed(id).type in IDENTITY_TYPES]
    assert len(every_card.library) == 2054
    return identities, [id for id in every_card.library if id not in identities]


@pytest.mark.parametrize("synced", [True, False])
@pytest.mark.parametrize("name", LISTS)
def test_the_reference_lists(check, name, synced, monkeypatch):
    if not synced:
        monkeypatch.setattr("rezzed.cli.deck.catalog_in", lambda _: SHIPPED)
    (code, found), expected = check(SHARED / "decks/lists" / name), LISTS[name]
    if "error_line" in expected:
        assert (code, [each["line"] for each in found["errors"]]) == (2, [expected["error_line"]])
        assert found["identity"]
        assert found["errors"][0]["suggestions"]
    else:
        assert ({key: found[key] for key in expected}, found["errors"]) == (expected, [])


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_the_reference_verdicts(check, case, every_card, tmp_path):
    lines = [f"{n} {every_card.printed(id).title}" for id, n in case["cards"].items()]
    text = "\n".join([every_card.printed(case["identity"]).title, *lines])
    (file := tmp_path / "deck.txt").write_text(text, "utf-8")
    code, found = check(file, "--format", case["format"], "--date", case["date"])
    assert {each["kind"] for each in found["problems"]} == set(case["problems"])
    assert (code, found["legal"]) == (int(not case["legal"]), case["legal"])


def test_the_command_finds_the_cards_in_the_database(database_url, netrunnerdb, tmp_path):
    file = tmp_path / "deck.txt"
    file.write_text(as_text(STARTER_CORP) + "\n1 Test Windfall", "utf-8")
    assert rezzed("cards", "sync", "--database", database_url).exit_code == 0
    before, after = (
        rezzed("deck", "check", file),
        rezzed("deck", "check", file, "--database", database_url),
    )
    assert (before.exit_code, "run: rezzed cards sync" in before.stderr) == (2, True)
    assert (after.stderr, f"{STARTER_CORP.size + 1} cards" in after.stdout) == ("", True)


@pytest.mark.parametrize("form", ListForm)
def test_every_title_survives_export_and_import(form, every_card, ids):
    identities, cards = ids
    decks = [Deck(id, {"hedge_fund": 1}) for id in identities]
    decks += [Deck(NBN, {id: 1 + n % 3}) for n, id in enumerate(cards)]
    decks += [Deck(NBN, dict.fromkeys(cards[n::20], 2)) for n in range(20)]
    for deck in decks:
        file = write(deck, form, catalog=every_card).encode()
        assert read(decode(file), every_card).deck == deck


@pytest.mark.parametrize("line", ["2 {}", "{} x2", "2x {} (Core Set) ●●", "{0}\n{0}", "- 2\t{}"])
def test_every_title_as_it_is_typed(line, every_card, ids):
    for id in ids[1]:
        title = every_card.printed(id).title.lower()
        found = read(f"NBN: Making News\n3 Hedge Fund\n{line.format(title)}", every_card)
        assert (found.cards.get(id), found.errors) == (2 + 3 * (id == "hedge_fund"), []), id


@pytest.mark.parametrize("name", ["Hedge Fund", "3 Enigma", "Ice (3)", "<deck> & [c]", "Noise"])
def test_a_name_and_notes_survive_whatever_they_say(name, every_card):
    deck, notes = Deck(NBN, {"tithe": 2}, name), "3 Ice Wall\n\n]]> & <notes>"
    text, jinteki, octgn = (
        read(write(deck, form, notes, every_card), every_card) for form in ListForm
    )
    assert (text.deck, jinteki.deck, jinteki.notes) == (deck, deck, notes)
    assert (octgn.cards, octgn.notes) == (deck.cards, notes)


@pytest.mark.parametrize(
    ("line", "likely"),
    [
        ("2 Heimdall", {"heimdall_1_0", "heimdall_2_0"}),
        ("Fairchild 3", {"fairchild_3_0"}),
        ("3 Scorched", {"scorched_earth"}),
        ("3 Hard-Hitt", {"hard_hitting_news"}),
        ("SanSan x2", {"sansan_city_grid"}),
        ("Beanstalk", {"beanstalk_royalties"}),
        ("Jackson (3)", {"jackson_howard"}),
        ("3 Ice", {"ice_wall"}),
        ("3 Paper", {"paper_trail", "paper_wall"}),
        ("Grmi 2", {"grim"}),
        ("Sideboard:", set()),
        ("2 Ice Wall [id: 30075]", {"ice_wall", "hedge_fund"}),
    ],
)
def test_a_line_that_could_mean_more_than_one_thing_is_not_guessed(line, likely, every_card):
    found = read(f"NBN: Making News\n3 Enigma\n{line}\n3 Tithe", every_card)
    (error,) = found.errors
    assert (found.cards, error.line) == ({"enigma": 3, "tithe": 3}, 3)
    assert likely <= {each.id for each in error.suggestions}


@pytest.mark.parametrize(
    "heading",
    [
        *("23 Seconds (3)", "Flashpoint", "Terminal (3)", "Operations/Assets", "Win condition:"),
        *("15 ICE", "Ice 15", "Ice (15 cards)", "Operations: 3", "Total Influence: 15", "Qty,Name"),
    ],
)
def test_headings(heading, every_card):
    found = read(f"Corp: NBN: Making News\n{heading}\n3x Hard-Hitting News( 16)", every_card)
    assert found.deck == Deck(NBN, {"hard_hitting_news": 3})


def test_a_card_that_shares_its_title_with_a_subtype(every_card):
    assert read("NBN: Making News\nLockdown (3)\n3 Tithe", every_card).cards["lockdown"] == 3


@pytest.mark.parametrize(
    ("text", "line", "likely"),
    [
        ("My deck\nGirm\nEnigma\nNBN: Making News", 2, "grim"),
        ("Jackson\nEnigma\nNBN: Making News", 1, "jackson_howard"),
        ("Noize\n3 Imp", 1, "noise_hacker_extraordinaire"),
        ("NEH\n3 Enigma", 1, "near_earth_hub_broadcast_center"),
        ("## Noise: Hacker Extraordinaire\n3 Imp", 1, "noise_hacker_extraordinaire"),
        (";; identity: Noize\n3 Imp", 1, "noise_hacker_extraordinaire"),
    ],
)
def test_a_line_near_the_top_is_not_lost_as_the_decks_name(text, line, likely, every_card):
    error = read(text, every_card).errors[0]
    assert (error.line, likely in [each.id for each in error.suggestions]) == (line, True)


def test_a_card_can_be_both_out_of_the_pool_and_banned(every_card):
    deck = Deck("lat_ethical_freelancer", {"traffic_jam": 1})
    found = problems(deck, Format.STANDARD, every_card, date(2022, 9, 23))
    assert [each.kind for each in found if "traffic_jam" in each.cards] == ["not_in_pool", "banned"]
