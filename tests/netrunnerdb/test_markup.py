import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rezzed.decks.official import Paragraph, Phrase
from rezzed.netrunnerdb import markup


def ruling(text):
    return [
        each for paragraph in markup.ruling(text, {"01001": "noise"}) for each in paragraph.phrases
    ]


def test_lines_lists_styles_and_symbols():
    text = "<strong>1[recurring-credit]:</strong> Pick:<ul><li>One</li><li><em>Two</em></li></ul>"
    assert markup.card_text(f"{text}\nTrace[3]") == (
        Paragraph((Phrase("1[recurring_credit]:", strong=True), Phrase(" Pick:"))),
        Paragraph((Phrase("One"),), bullet=True),
        Paragraph((Phrase("Two", em=True),), bullet=True),
        Paragraph((Phrase("Trace[3]"),)),
    )


def test_a_tag_that_is_never_closed_ends_with_its_line():
    assert markup.card_text("<strong>One\nTwo")[1] == Paragraph((Phrase("Two"),))


def test_links_to_cards_and_to_the_web():
    assert ruling("[A](/en/card/01001)[B](https://example.invalid/b)") == [
        Phrase("A", card="noise"),
        Phrase("B", link="https://example.invalid/b"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script>Hi",
        "<img src=x onerror=alert(1)>Hi",
        '<a href="javascript:alert(1)" onclick="alert(1)">Hi</a>',
        '<a href="//example.invalid">Hi</a>',
        "<style>*{}</style>Hi",
    ],
)
def test_nothing_but_words_survives(text):
    assert ruling(text) == [Phrase("Hi")]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    st.lists(
        st.sampled_from(["<", ">", "![", "li", "a href=", "&#", ";", "/", "(", "]", "\n", "x"])
    )
)
def test_no_markup_raises_or_makes_a_link(parts):
    assert [each for each in ruling("".join(parts)) if each.link] == []
