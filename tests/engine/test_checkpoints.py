"""What a checkpoint puts right (CR 10.3)."""

import pytest

from rezzed.cards.vocabulary import (
    AGENDA,
    CORP,
    HOSTED,
    IN_HEAP,
    PROGRAM,
    RUNNER,
    Act,
    AdditionalCost,
    AddToHand,
    Condition,
    Credits,
    Forbid,
    Gain,
    Host,
    Install,
    Modifier,
    PlayAbility,
    Prevent,
    Stat,
    Sub,
    Together,
    Trash,
    Varying,
    Zone,
    by,
    facts,
    memory,
    when_installed,
    when_scored,
)
from rezzed.testing import Corp, Runner, card
from tests.engine.props import (
    agenda,
    asset,
    corp_turn,
    free,
    gains,
    happened,
    hardware,
    on,
    operation,
    program,
    resource,
    runner_turn,
)

RICH = Condition("you are rich", lambda self: self.game.player(self.you).credits > 5)


def test_10_1_1_a_second_unique_copy_trashes_the_older_one_past_any_prevention():
    star, guard = (
        resource(when_installed(Gain(1)), unique=True),
        hardware(on(facts.WouldTrash)(Prevent())),
    )
    other = resource(unique=True)
    _, runner = runner_turn(Runner(hand=[star], rig=[card(star, power=1), guard, other]))
    runner.install(star)
    assert (runner.heap, runner.card(star).counters("power"), gains(runner)) == ([star], 0, [1])


def test_10_3_1d_uniqueness_counts_active_copies_and_keeps_the_last_one_rezzed():
    star = asset(unique=True)
    corp, _ = corp_turn(Corp(roots={"Server 1": [star], "Server 2": [star]}))
    corp.rez(corp.card(star, "Server 2"))
    assert corp.archives == []
    corp.rez(star)
    assert (corp.root("Server 1"), corp.archives) == ([star], [star])


def test_3_8_5b_a_second_console_trashes_the_first():
    old, new = (hardware(subtypes=(Sub.CONSOLE,)) for _ in range(2))
    _, runner = runner_turn(Runner(hand=[new], rig=[old, "T400 Memory Diamond"]))
    runner.install(new)
    assert (runner.rig, runner.heap) == (["T400 Memory Diamond", new], [old])


def test_10_3_1d_one_correction_can_lead_to_another():
    old, new = hardware(memory(1), subtypes=(Sub.CONSOLE,)), hardware(subtypes=(Sub.CONSOLE,))
    big, rider = program(memory=5), hardware()
    _, runner = runner_turn(Runner(hand=[new], rig=[old, big, card(rider, on=big)]))
    runner.install(new)
    assert runner.heap == [old, big, rider]


def test_10_3_1e_the_runner_frees_memory_and_may_trash_nothing_needless():
    none, one, other, two = program(memory=0), program(), program(), program(memory=2)
    cramp = asset(Modifier(Stat.MEMORY_LIMIT, -2, of=RUNNER))
    corp, runner = corp_turn(Corp(roots={"Server 1": [cramp]}), Runner(rig=[none, one, other, two]))
    corp.rez(cramp)
    assert runner.choices == sorted([one, other, two])
    runner.choose(one)
    runner.choose(two)
    assert runner.heap == [two]


@pytest.mark.parametrize(
    ("stat", "amount", "terms"),
    [
        (Stat.MEMORY_LIMIT, -1, {"while_": RICH}),
        (Stat.MEMORY_LIMIT, Varying(lambda self: -RICH(self), str), {}),
        (Stat.MEMORY_COST, 1, {"while_": RICH}),
        (Stat.MEMORY_COST, 1, {"of": PROGRAM, "while_": RICH}),
    ],
)
def test_10_3_1e_memory_can_run_short_though_no_card_has_moved(stat, amount, terms):
    big = program(Modifier(stat, amount, says="Cramped when rich.", **terms), memory=4)
    _, runner = runner_turn(Runner(credits=4, rig=[big]))
    runner.take_credit()
    assert runner.rig == [big]
    runner.take_credit()
    assert runner.heap == [big]


@pytest.mark.parametrize(
    ("points", "ability"),
    [
        (6, lambda: Modifier(Stat.AGENDA_POINTS, 1, while_=RICH)),
        (6, lambda: Modifier(Stat.POINTS_TO_WIN, -1, while_=RICH)),
        (7, lambda: Forbid(Act.WIN, while_=RICH.negated("you are poor"))),
    ],
)
def test_10_3_1c_a_player_can_come_to_win_though_no_card_has_moved(points, ability):
    corp, _ = corp_turn(Corp(credits=4, score_area=[agenda(ability(), points=points)]))
    corp.take_credit()
    assert corp.won is None
    corp.take_credit()
    assert corp.won == "agenda_points"


def test_10_3_5_a_checkpoint_follows_each_instruction_and_not_each_effect():
    watcher = resource(on(facts.CreditsGained, by(CORP))(Gain(9)))
    for ability, expected in (
        (PlayAbility(Gain(1), Gain(2)), [1, 9, 2, 9]),
        (PlayAbility(Together(Gain(1), Gain(2))), [1, 2, 9, 9]),
    ):
        memo = operation(ability)
        corp, _ = corp_turn(Corp(hand=[memo]), Runner(rig=[watcher]))
        corp.play(memo)
        assert gains(corp) == expected


def test_10_3_1c_a_win_comes_before_the_abilities_that_are_pending():
    plan = agenda(when_scored(Gain(1)), advancement=0, points=7)
    corp, _ = corp_turn(Corp(roots={"Server 1": [plan]}))
    corp.score(plan)
    assert (corp.won, gains(corp)) == ("agenda_points", [])


def test_1_16_10c_an_agenda_that_leaves_at_the_checkpoint_of_its_cost_is_not_scored():
    plan = agenda(AdditionalCost(Act.SCORE, Credits(1)), advancement=0)
    corp, _ = corp_turn(
        Corp(roots={"Server 1": [plan]}),
        Runner(rig=[resource(on(facts.CreditsSpent)(AddToHand(AGENDA)))]),
    )
    corp.score(plan)
    assert (corp.hand, corp.points) == ([plan], 0)


def test_8_5_16d_a_card_that_leaves_at_the_checkpoint_of_its_cost_is_not_installed():
    def arriving(self):
        return [each for each in self.game.zone(RUNNER, Zone.PLAY) if each.id == "mayfly"]

    async def snatch(self, event):
        """Trash the card that is being installed."""
        await self.do(Trash([each.ref for each in arriving(self)]))

    _, runner = runner_turn(
        Corp(score_area=[agenda(on(facts.CreditsSpent)(snatch))]), Runner(hand=["Mayfly"])
    )
    runner.install("Mayfly")
    assert (runner.heap, happened(runner, facts.Installed)) == (["Mayfly"], [])


def test_10_3_1d_a_unique_card_installed_from_a_host_is_the_newer_copy():
    star, shelf = (
        resource(unique=True),
        hardware(stow=free(Host(IN_HEAP)), fetch=free(Install(HOSTED))),
    )
    _, runner = runner_turn(Runner(rig=[shelf], heap=[star], hand=[star]))
    hosted = runner.card(star, "discard")
    runner.use(shelf, "stow")
    runner.install(star)
    runner.use(shelf, "fetch")
    assert hosted.installed
