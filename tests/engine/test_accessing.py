"""Accessing a card (CR 7.1, 7.2)."""

import pytest

from rezzed.cards.vocabulary import (
    ACCESSED,
    AGENDA,
    ASSET,
    ICE,
    INSTALLED,
    RUNNER,
    AccessCard,
    Gain,
    Host,
    Modifier,
    Stat,
    Target,
    Trash,
    about,
    facts,
    this,
)
from rezzed.testing import Corp, Runner, rezzed
from tests.engine.props import (
    agenda,
    asset,
    event,
    free,
    gains,
    happened,
    on,
    program,
    resource,
    runner_turn,
)


def access(title, place="hand", *rig, credits=5):
    server, corp = {
        "hand": ("HQ", Corp(hand=[title])),
        "deck": ("R&D", Corp(deck=[title])),
        "archives": ("Archives", Corp(archives=[title])),
        "root": ("Server 1", Corp(roots={"Server 1": [title]})),
    }[place]
    corp, runner = runner_turn(corp, Runner(rig=rig, credits=credits))
    runner.run(server)
    runner.go_on()
    return corp, runner


@pytest.mark.parametrize("place", ["hand", "deck", "root"])
def test_7_1_5_paying_the_trash_cost_puts_the_card_in_archives_faceup(place):
    shop = asset(trash_cost=3)
    corp, runner = access(shop, place)
    runner.trash()
    assert (corp.archives, corp.card(shop).faceup, runner.credits) == ([shop], True, 2)
    assert [(fact.side, fact.accessed) for fact in happened(corp, facts.Trashed)] == [
        (RUNNER, True)
    ]


def test_7_1_5a_no_trash_cost_or_too_few_credits_means_no_trash():
    assert access("Tithe")[1].choices == ["Continue"]
    assert access(asset(trash_cost=3), credits=2)[1].choices == ["Continue"]


def test_1_16_1d_a_trash_cost_of_zero_is_still_a_choice():
    assert access(asset(trash_cost=0), credits=0)[1].choices == ["Continue", "Trash"]


def test_7_1_5b_nothing_trashes_a_card_in_archives():
    imp, shop = (
        program(free(Trash(ACCESSED), access=True)),
        asset(on(facts.Accessed, this)(Gain(1))),
    )
    assert access(shop, "archives", imp)[1].choices == ["Continue"]


def test_1_16_2a_a_trash_cost_can_be_modified_but_not_below_zero():
    _, runner = access(
        asset(trash_cost=1), "hand", resource(Modifier(Stat.TRASH_COST, -3, of=ASSET))
    )
    runner.trash()
    assert runner.credits == 5


@pytest.mark.parametrize("place", ["hand", "deck", "archives", "root"])
def test_7_1_3_a_card_sees_its_own_access_while_inactive_and_before_the_runner_acts(place):
    trap = asset(on(facts.Accessed, this)(Gain(1)), on(facts.Accessed)(Gain(9)))
    _, runner = access(trap, place)
    assert (gains(runner), runner.accessing) == ([1], trap)


def test_7_1_3_a_rezzed_card_sees_its_own_access_only_once():
    _, runner = access(rezzed(asset(on(facts.Accessed, this)(Gain(1)))), "root")
    assert gains(runner) == [1]


def test_9_2_10c_only_one_mid_access_ability_is_used():
    tool, shop = program(free(Gain(1), access=True)), asset()
    corp, runner = access(shop, "hand", tool)
    runner.use(tool)
    assert (runner.running, corp.hand, gains(runner)) == (None, [shop], [1])


def test_7_1_6_an_agenda_is_stolen_after_a_mid_access_ability_unless_that_moved_it():
    for effect, points in ((Gain(1), 2), (Trash(ACCESSED), 0)):
        tool = program(free(effect, access=True))
        _, runner = access("Offworld Office", "hand", tool)
        runner.use(tool)
        assert runner.points == points


def test_7_1_7_an_access_ends_as_soon_as_the_card_moves():
    critic = resource(on(facts.Accessed, about(AGENDA))(Host(ACCESSED)))
    _, runner = access(agenda(on(facts.Accessed, this)(Gain(1))), "hand", critic)
    assert (runner.running, runner.points, gains(runner)) == (None, 0, [])
    assert len(happened(runner, facts.AccessEnds)) == 1


def test_7_1_9_an_ability_can_access_one_card_with_no_breach():
    peek = event(AccessCard(Target(1, INSTALLED & ~ICE)))
    _, runner = runner_turn(
        Corp(roots={"Server 1": ["Offworld Office"]}), Runner(hand=[peek, peek])
    )
    runner.play(peek)
    runner.steal()
    runner.play(peek)
    assert (runner.accessed, happened(runner, facts.BreachBegins)) == (["Offworld Office"], [])
