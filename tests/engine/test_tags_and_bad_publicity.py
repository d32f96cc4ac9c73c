"""Tags, bad publicity and link (CR 10.5 to 10.7)."""

from rezzed.cards.vocabulary import (
    RUNNER,
    Act,
    Credits,
    Draw,
    Forbid,
    Gain,
    MayPay,
    Modifier,
    RemoveTags,
    Stat,
    Tag,
    TakeBadPublicity,
    Varying,
    facts,
    paid,
)
from rezzed.testing import Corp, Runner
from tests.engine.props import (
    agenda,
    corp_turn,
    event,
    free,
    gains,
    happened,
    hardware,
    on,
    resource,
    runner_identity,
    runner_turn,
)


def test_10_5_1_tags_add_up_and_no_more_are_removed_than_there_are():
    slip = event(Tag(2), RemoveTags(5))
    _, runner = runner_turn(Runner(hand=[slip], tags=1))
    runner.play(slip)
    assert (
        runner.tags,
        [fact.amount for fact in happened(runner, facts.TagsTaken, facts.TagsRemoved)],
    ) == (0, [2, 3])


def test_1_9_4_a_tag_that_is_only_considered_counts_but_cannot_be_removed():
    friend, mole = resource(), agenda(Modifier(Stat.TAGS, 1, of=RUNNER))
    corp, runner = corp_turn(Corp(score_area=[mole]), Runner(rig=[friend]))
    corp.trash_resource(friend)
    assert (runner.heap, runner.tags) == ([friend], 1)
    corp.end_turn()
    assert not runner.can.remove_tag()


def test_1_14_3a_the_corp_can_pay_with_the_runners_tags():
    sell = agenda(paid(RemoveTags(2), Gain(1)))
    corp, runner = corp_turn(Corp(score_area=[sell]), Runner(tags=3))
    corp.use(sell)
    assert (runner.tags, corp.can.use(sell)) == (1, False)


def test_10_6_2_the_fund_pays_during_each_run_and_is_not_in_the_pool():
    toy = resource(paid(Credits(2), Draw(1)))
    _, runner = runner_turn(Corp(bad_publicity=3), Runner(credits=0, rig=[toy]))
    for _ in range(2):
        assert not runner.can.use(toy)
        runner.run("Archives")
        runner.use(toy)
        assert (runner.credits, runner.can.use(toy)) == (0, False)
        runner.finish_run()
    assert len(runner.hand) == 2


def test_10_6_2_the_corp_cannot_spend_the_fund():
    corp, runner = runner_turn(Corp(bad_publicity=3, credits=0, ice={"HQ": ["Tithe"]}))
    runner.run("HQ")
    assert not corp.can.rez("Tithe")


def test_10_6_3c_bad_publicity_taken_mid_run_helps_only_the_next_run():
    toy, scandal = (
        resource(paid(Credits(1), Draw(1))),
        agenda(on(facts.RunBegins)(TakeBadPublicity(1))),
    )
    corp, runner = runner_turn(Corp(score_area=[scandal]), Runner(credits=0, rig=[toy]))
    runner.run("Archives")
    assert (corp.bad_publicity, runner.can.use(toy)) == (1, False)
    runner.finish_run()
    runner.run("Archives")
    assert runner.can.use(toy)


def test_10_6_3b_the_fund_is_gone_before_the_run_is_declared_unsuccessful():
    toy = resource(on(facts.RunUnsuccessful)(MayPay(Credits(1), Draw(1))))
    _, runner = runner_turn(Corp(bad_publicity=1), Runner(credits=0, rig=[toy]))
    runner.run("HQ")
    runner.jack_out()
    assert (runner.prompt, runner.hand) == (None, [])


def test_10_7_1_link_is_the_identitys_plus_that_of_installed_cards():
    gauge = hardware(
        Modifier(Stat.LINK, 2), free(Gain(Varying(lambda self: self.stat(Stat.LINK, RUNNER), str)))
    )
    _, runner = runner_turn(Runner(identity=runner_identity(link=1), rig=[gauge]))
    runner.use(gauge)
    assert gains(runner) == [3]


def test_1_2_2_a_ban_on_removing_tags_stops_card_abilities_too():
    wipe = event(RemoveTags(1))
    _, runner = runner_turn(
        Corp(score_area=[agenda(Forbid(Act.REMOVE_TAG))]), Runner(hand=[wipe], tags=1)
    )
    runner.play(wipe)
    assert runner.tags == 1
