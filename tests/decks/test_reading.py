import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rezzed.decks.built_in import BUILT_IN
from rezzed.decks.lists.reading import MAX_CHARACTERS, MAX_LINES, decode, read
from tests.decks.lists import as_text

SYNDICATE = "the_syndicate_profit_over_principle"


@pytest.mark.parametrize("deck", BUILT_IN.values(), ids=BUILT_IN)
def test_a_plain_list(deck):
    found = read(as_text(deck)).deck
    assert (found.identity, found.cards) == (deck.identity, deck.cards)


@pytest.mark.parametrize(
    "line",
    [
        "2 Brân 1.0",
        "2x Brân 1.0",
        "2 X bran 1.0",
        "2\tBRAN 1.0",
        "2×Brân 1.0",
        "Brân 1.0 x2",
        "Brân 1.0 x 2",
        "Brân 1.0 ×2",
        "  2\u00a0Bra\u0302n 1.0  ",
        "* 2x Brân 1.0 (System Gateway) ●●●●",
        "Brân 1.0\n1 Brân 1.0",
    ],
)
def test_ways_to_write_two_copies(line):
    found = read(f"The Syndicate\n{line}")
    assert (found.cards, found.errors) == ({"bran_1_0": 2}, [])


@pytest.mark.parametrize(
    "line",
    [
        "The Syndicate: Profit over Principle",
        "identity: the syndicate",
        "1x Profit over Principle",
        "\ufeffThe Syndicate (System Gateway)",
    ],
)
def test_ways_to_write_the_identity(line):
    assert read(f"{line}\r\n3 Hedge Fund").deck.identity == SYNDICATE


def test_a_title_headings_comments_and_totals_are_not_cards():
    found = read(
        "My first deck\n\nThe Syndicate\n\nOperation (3)\n3 Hedge Fund\nIce:\n# later\n2 Tithe\n"
        "0 influence spent (max 15)\n0 agenda points (between 18 and 19)\n5 cards (min 30)"
    )
    assert (found.name, found.cards, found.errors) == (
        "My first deck",
        {"hedge_fund": 3, "tithe": 2},
        [],
    )


def test_a_misspelt_line_is_reported_and_the_rest_is_kept():
    found = read("The Syndicate\n3 Hedge Fnd\n2 Tithe\nNothing Like It")
    assert (found.deck, found.cards) == (None, {"tithe": 2})
    assert [(each.line, each.message) for each in found.errors] == [
        (2, "“Hedge Fnd” isn’t a card that Rezzed has. Did you mean Hedge Fund?"),
        (4, "“Nothing Like It” isn’t a card that Rezzed has."),
    ]


def test_a_misspelt_first_line_is_not_taken_for_a_title():
    assert read("Hedge Fnd\nThe Syndicate").errors[0].line == 1


def test_a_list_has_exactly_one_identity():
    assert "no identity" in read("3 Hedge Fund").errors[0].message
    assert read("The Syndicate: Profit over Principle\nNBN: Reality Plus").errors[0].line == 2


@pytest.mark.parametrize("text", ["x" * (MAX_CHARACTERS + 1), "\n" * MAX_LINES], ids=len)
def test_size_limits(text):
    assert [each.message for each in read(text).errors] == [
        "A list can have at most 100,000 characters and 2,500 lines."
    ]


def test_a_suggestion_is_the_line_mended():
    (error,) = read("The Syndicate\nHedge Fnd x2").errors
    assert [(each.id, each.text) for each in error.suggestions] == [("hedge_fund", "2x Hedge Fund")]


def test_a_card_that_is_written_as_the_identity():
    assert read("Identity: Tithe").errors[0].message == "Tithe isn’t an identity."


def test_a_file_that_is_not_text():
    assert decode(b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 4) is None


@pytest.mark.parametrize(
    ("text", "line"),
    [('<deck>\n<section name="Identity">\n<card', 3), ('<!DOCTYPE d [<!ENTITY a "b">]><deck/>', 1)],
)
def test_a_broken_octgn_file(text, line):
    (error,) = read(text).errors
    assert (error.line, error.message[:29]) == (line, "This isn’t a whole OCTGN deck")


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_lines_are_counted_whatever_ends_them(end):
    assert read(end.join(["The Syndicate", "", "3 Tithe", "2 Hedge Fnd"])).errors[0].line == 4


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings(encoding):
    assert read(decode("The Syndicate\r\n2 Brân 1.0".encode(encoding))).deck.cards == {
        "bran_1_0": 2
    }


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text(), st.integers(1, 3))
def test_no_line_raises_or_loses_the_ones_before_it(junk, copies):
    found = read(f"The Syndicate\n{copies} Palisade\n{junk}")
    assert (found.identity, found.cards["palisade"]) == (SYNDICATE, copies)


def test_an_identity_that_rezzed_lacks_is_not_taken_for_the_decks_name():
    errors = read("Wholly Unknown: Made Up Here\n3 Hedge Fund").errors
    assert (errors[0].line, "isn’t a card that Rezzed has" in errors[0].message) == (1, True)


def test_the_work_that_a_list_can_cause_is_bounded():
    errors = read("The Catalyst\n" + "3 Sure Gambel\n" * 70).errors
    assert ["Did you mean" in each.message for each in errors] == [True] * 60 + [False] * 10
    long = read(f"The Catalyst\n# {'x' * 500}\n3 Sure Gamble\n3 Cleaver{'●' * 5000}a")
    assert (long.cards, [each.line for each in long.errors]) == ({"sure_gamble": 3}, [4])
