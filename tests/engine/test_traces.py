"""Traces (CR 10.8)."""

import pytest

from rezzed.cards.vocabulary import (
    Counter,
    CreditSource,
    Gain,
    Modifier,
    Place,
    PlayAbility,
    Stat,
    Tag,
    Trace,
    facts,
    for_each,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.engine.props import (
    agenda,
    corp_turn,
    gains,
    happened,
    ice,
    log,
    on,
    operation,
    resource,
    runner_identity,
    runner_turn,
)


def trace(*effects, runner=None, **corp):
    """The Corp plays an operation with these effects: by default, a trace of 2 for a tag."""
    source = operation(PlayAbility(*effects or [Trace(2, Tag(1))]))
    corp, runner = corp_turn(Corp(hand=[source], **corp), runner or Runner())
    corp.play(source)
    return corp, runner


def test_10_8_2_the_corp_spends_first_and_openly_up_to_all_it_has():
    corp, runner = trace(credits=3)
    assert (corp.choices, runner.prompt) == (["0", "1", "2", "3"], None)
    corp.choose(2)
    assert corp.credits == 1
    assert "spends 2[credit], for a trace strength of 4." in log(runner)[-1]


def test_10_8_3_the_runner_then_spends_up_to_all_they_have():
    corp, runner = trace(runner=Runner(credits=3))
    corp.choose(0)
    assert runner.choices == ["0", "1", "2", "3"]
    runner.choose(3)
    assert (runner.credits, corp.credits) == (0, 5)


@pytest.mark.parametrize(
    ("raised", "link", "spent", "tags"),
    [
        (0, 0, 1, 1),
        (0, 0, 2, 0),
        (0, 0, 3, 0),
        (1, 0, 2, 1),
        (0, 2, 0, 0),
        (3, 1, 3, 1),
        (3, 1, 4, 0),
    ],
)
def test_10_8_4_a_trace_must_beat_link_and_credits_so_a_tie_fails(raised, link, spent, tags):
    corp, runner = trace(runner=Runner(identity=runner_identity(link=link)))
    runner.take_full_control()  # Or one who is safe already isn't asked.
    corp.choose(raised)
    runner.choose(spent)
    assert (runner.tags, corp.credits, runner.credits) == (tags, 5 - raised, 5 - spent)
    (fact,) = happened(corp, facts.TraceDetermined)
    assert (fact.successful, fact.strength, fact.link) == (bool(tags), 2 + raised, link + spent)


@pytest.mark.parametrize(("link", "needed"), [(1, 3), (6, 0)])
def test_10_8_3_the_runner_is_told_what_it_takes_after_link_from_cards(link, needed):
    corp, runner = trace(runner=Runner(rig=[resource(Modifier(Stat.LINK, link))]))
    runner.take_full_control()
    corp.choose(2)
    assert f"takes {needed}[credit]" in runner.prompt


@pytest.mark.parametrize(("base", "tags"), [(0, 0), (1, 1)])
def test_players_with_nothing_to_spend_are_not_asked(base, tags):
    corp, runner = trace(Trace(base, Tag(1)), credits=0, runner=Runner(credits=0))
    assert (corp.prompt, runner.prompt, runner.tags) == (None, None, tags)


def test_10_8_1_the_base_strength_can_be_counted_when_the_trace_begins():
    corp, _ = trace(Place(3, Counter.POWER), Trace(for_each(Counter.POWER)))
    assert [fact.base for fact in happened(corp, facts.TraceBegins)] == [3]


def test_credits_spent_on_one_trace_do_not_count_in_the_next():
    corp, runner = trace(Trace(2), Trace(2))
    for raised, spent in ((1, 3), (0, 0)):
        corp.choose(raised)
        runner.choose(spent)
    results = [(fact.strength, fact.link) for fact in happened(corp, facts.TraceDetermined)]
    assert results == [(3, 3), (2, 0)]


@pytest.mark.parametrize(("spent", "gained"), [(0, [1, 2]), (2, [2])])
def test_10_8_6f_the_rest_of_the_ability_follows_whatever_the_result(spent, gained):
    corp, runner = trace(Trace(2, Gain(1)), Gain(2))
    corp.choose(0)
    runner.choose(spent)
    assert gains(corp) == gained


def test_10_8_6b_what_the_start_of_a_trace_triggers_comes_before_any_spending():
    corp, _ = trace(credits=0, score_area=[agenda(on(facts.TraceBegins)(Gain(1)))])
    assert corp.choices == ["0", "1"]


def test_10_8_6e_a_trigger_on_the_result_waits_for_both_players():
    corp, runner = trace(runner=Runner(rig=[resource(on(facts.TraceDetermined)(Gain(1)))]))
    corp.choose(0)
    assert gains(corp) == []
    runner.choose(2)
    assert gains(corp) == [1]


def test_1_10_3c_hosted_credits_can_be_spent_by_their_own_side():
    wallet = agenda(CreditSource())
    corp, runner = trace(credits=0, score_area=[card(wallet, credit=2)], runner=Runner(credits=1))
    corp.choose(1)
    assert (corp.card(wallet).counters("credit"), runner.choices) == (1, ["0", "1"])


def test_in_a_run_bad_publicity_pays_for_link_and_not_for_the_trace():
    corp, runner = runner_turn(
        Corp(ice={"HQ": [rezzed(ice(Trace(2, Tag(1))))]}, bad_publicity=2, credits=1),
        Runner(credits=0),
    )
    runner.run("HQ")
    runner.go_on()
    assert corp.choices == ["0", "1"]
    corp.choose(0)
    runner.choose(2)
    assert runner.tags == 0


def test_10_8_5_on_their_turn_the_runners_trigger_on_the_result_beats_the_traces_own():
    watcher = resource(on(facts.TraceDetermined)(Gain(1)))
    corp, runner = runner_turn(
        Corp(ice={"HQ": [rezzed(ice(Trace(2, Gain(2))))]}), Runner(rig=[watcher])
    )
    runner.run("HQ")
    corp.choose(0)
    runner.choose(0)
    assert gains(corp) == [1, 2]


def test_10_8_3_link_is_read_when_the_runner_spends():
    dish = resource(
        Modifier(Stat.LINK, for_each(Counter.POWER)),
        on(facts.CreditsSpent)(Place(2, Counter.POWER)),
    )
    corp, runner = trace(Trace(1, Tag(1)), runner=Runner(rig=[dish], credits=0))
    corp.choose(1)
    assert runner.tags == 0
