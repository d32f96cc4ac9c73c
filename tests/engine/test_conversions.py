"""Cards that become counters and agendas (CR 10.1.3, 10.1.4)."""

from rezzed.cards.vocabulary import (
    HOST,
    ICEBREAKER,
    INSTALLED,
    STOLEN,
    TAGGED,
    THIS,
    AddToHand,
    BecomeCounter,
    Condition,
    ConditionCounter,
    Faction,
    Modifier,
    Operation,
    PlayAbility,
    Stat,
    Target,
    Trash,
    play_only_if,
    whenever_true,
)
from rezzed.testing import Corp, Runner, card, scenario
from tests.engine.props import corp_turn, operation


class Handicap(Operation, title="Handicap", faction=Faction.NBN, printings=(), cost=0):
    """A design that no real card has, and for which the engine has nothing special."""

    class Burden(ConditionCounter):
        weaker = Modifier(Stat.STRENGTH, -3, of=HOST)
        lapse = whenever_true(Condition("the Runner has no tag", lambda self: not TAGGED(self)))(
            Trash(THIS)
        )

    if_tagged = play_only_if(TAGGED)
    attach = PlayAbility(BecomeCounter(Burden, Target(1, INSTALLED & ICEBREAKER)))


def handicapped(tags, hand=()):
    rig = ["Cleaver", "Carmen", "Leech"]
    return scenario(Corp(hand=["Handicap", *hand]), Runner(tags=tags, rig=rig), cards=[Handicap])


def test_a_new_design_can_be_played_only_as_it_says():
    corp, _ = handicapped(tags=0)
    assert not corp.can.play("Handicap")


def test_a_new_design_weakens_its_host_until_the_last_tag_is_gone():
    corp, runner = handicapped(tags=2)
    corp.play("Handicap")
    assert corp.choices == ["Carmen", "Cleaver"]
    corp.choose("Cleaver")
    assert (corp.card("Handicap").host, corp.archives) == ("Cleaver", [])
    assert (runner.card("Cleaver").strength, runner.card("Carmen").strength) == (0, 2)
    corp.end_turn()
    runner.remove_tag()
    assert runner.card("Cleaver").strength == 0
    runner.remove_tag()
    assert (runner.card("Cleaver").strength, corp.archives) == (3, ["Handicap"])


def test_10_1_4_a_counter_goes_with_its_host_and_is_a_card_again():
    corp, runner = handicapped(tags=1, hand=["Retribution"])
    corp.play("Handicap")
    corp.choose("Cleaver")
    corp.play("Retribution")
    assert "Handicap" not in corp.choices
    corp.choose("Cleaver")
    assert (runner.heap, corp.archives) == (["Cleaver"], ["Handicap", "Retribution"])


def test_a_counters_abilities_are_in_the_summary():
    assert "As a condition counter: The host card gets −3 strength." in Handicap.summary()


def test_10_1_3_a_converted_agenda_that_is_moved_is_trashed():
    recall = operation(AddToHand(STOLEN))
    corp, runner = corp_turn(
        Corp(hand=[recall], roots={"Server 1": [card("Hostile Takeover", advancement=2)]}),
        Runner(rig=["Fan Site"]),
    )
    corp.score("Hostile Takeover")
    corp.play(recall)
    assert (runner.score_area, runner.hand, runner.heap) == ([], [], ["Fan Site"])
