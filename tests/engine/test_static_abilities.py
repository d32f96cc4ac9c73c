"""Static abilities: numbers, subtypes, and gaining and losing abilities (CR 9.1.9, 9.4, 9.12.1)."""

from itertools import permutations

import pytest

from rezzed.cards.vocabulary import (
    ASSET,
    HARDWARE,
    HOST,
    HOSTED,
    ICE,
    ICEBREAKER,
    IN_HQ,
    PROGRAM,
    RESOURCE,
    STOLEN,
    TAGGED,
    THIS,
    UNIQUE,
    Act,
    ChangeSubtypes,
    Counter,
    Forbid,
    Gain,
    GainAbilities,
    GainSubroutines,
    Linger,
    LoseAbilities,
    Modifier,
    Place,
    Span,
    Stat,
    Sub,
    Subroutine,
    Trash,
    can_be_advanced,
    facts,
    hand_size,
    has,
    openly,
    this,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.engine.props import (
    agenda,
    asset,
    corp_turn,
    event,
    free,
    gains,
    hardware,
    ice,
    on,
    operation,
    program,
    referee_of,
    resource,
    runner_turn,
)


def blank(of, **terms):
    return LoseAbilities(of, says="They lose abilities.", **terms)


def teach(of, ability):
    return ability, GainAbilities(of, ability, says="They gain an ability.")


def bonus(amount=1):
    return Modifier(Stat.HAND_SIZE, amount, dormant=True)


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_9_12_1a_a_value_is_set_and_then_raised_and_lowered_in_whatever_order_cards_came(order):
    changes = [
        Modifier(Stat.STRENGTH, n, of=ICEBREAKER, sets=n == 10, says="So.") for n in (10, 2, -5)
    ]
    _, runner = runner_turn(Runner(rig=["Mayfly", *(resource(changes[n]) for n in order)]))
    assert runner.card("Mayfly").strength == 7


def test_9_4_2_a_static_condition_is_followed_moment_by_moment():
    _, runner = runner_turn(
        Runner(tags=1, rig=[resource(Modifier(Stat.HAND_SIZE, 2, while_=TAGGED))])
    )
    assert runner.hand_size == 7
    runner.remove_tag()
    assert runner.hand_size == 5


def test_9_12_2e_an_x_that_nothing_defines_is_zero():
    wall, hush = (
        ice(Modifier(Stat.STRENGTH, 4, sets=True, says="X is 4."), strength="X"),
        program(blank(ICE)),
    )
    _, runner = runner_turn(Corp(ice={"HQ": [rezzed(wall)]}), Runner(hand=[hush]))
    assert runner.card(wall).strength == 4
    runner.install(hush)
    assert runner.card(wall).strength == 0


@pytest.mark.parametrize(
    ("added", "removed", "has_it"), [(0, 1, False), (1, 1, True), (1, 2, False)]
)
def test_2_16_5_a_subtype_is_a_running_total(added, removed, has_it):
    rig = [resource(ChangeSubtypes(ICE, gain=[Sub.SENTRY] * added, lose=[Sub.SENTRY] * removed))]
    corp, _ = corp_turn(Corp(ice={"HQ": ["Tithe"]}), Runner(rig=rig))
    assert corp.card("Tithe").subtypes == ({"sentry", "AP"} if has_it else {"AP"})


@pytest.mark.parametrize("step", [1, -1])
def test_9_12_1d_one_subtype_change_can_depend_on_another(step):
    rig = [
        resource(ChangeSubtypes(has(Sub.BARRIER), gain=[Sub.CODE_GATE])),
        resource(ChangeSubtypes(has(Sub.SENTRY), gain=[Sub.BARRIER])),
        resource(Modifier(Stat.STRENGTH, 2, of=has(Sub.CODE_GATE))),
    ]
    corp, _ = corp_turn(Corp(ice={"HQ": ["Tithe"]}), Runner(rig=rig[::step]))
    assert (corp.card("Tithe").subtypes, corp.card("Tithe").strength) == (
        {"sentry", "AP", "barrier", "code gate"},
        3,
    )


def test_9_1_9a_a_card_without_abilities_does_nothing_until_they_come_back():
    tool, fog = (
        resource(hand_size(1), free(Gain(1)), on(facts.Drew)(Gain(2))),
        hardware(blank(RESOURCE), free(Trash(THIS))),
    )
    _, runner = runner_turn(Runner(rig=[tool, fog]))
    runner.draw()
    assert (runner.hand_size, runner.can.use(tool), gains(runner)) == (5, False, [])
    runner.use(fog)
    assert (runner.hand_size, runner.can.use(tool)) == (6, True)


def test_9_1_9a_abilities_that_work_while_inactive_are_lost_too():
    trap = asset(can_be_advanced(), on(facts.Accessed, this)(Gain(1)), unique=True)
    corp, runner = corp_turn(
        Corp(roots={"Server 1": [trap]}), Runner(rig=[resource(blank(UNIQUE & ASSET))])
    )
    assert not corp.can.advance(trap)
    corp.end_turn()
    runner.run("Server 1")
    runner.finish_run()
    assert gains(corp) == []


def test_9_1_9_a_loss_can_follow_a_changing_condition():
    charged = openly(lambda self, card: card.count(Counter.POWER) > 0)
    tool = resource(hand_size(1), free(Place(1, Counter.POWER)))
    _, runner = runner_turn(Runner(rig=[tool, hardware(blank(charged))]))
    assert runner.hand_size == 6
    runner.use(tool)
    assert runner.hand_size == 5


@pytest.mark.parametrize(("keep", "left"), [(True, ["End the run."]), (False, [])])
def test_9_1_9a_ice_can_lose_everything_or_keep_its_printed_subroutines(keep, left):
    extra = Subroutine(Gain(1), dormant=True)
    hush = program(blank(HOST, keep_subroutines=keep, cannot_gain=True))
    corp, _ = corp_turn(
        Corp(
            ice={"Server 1": [rezzed("Palisade")]},
            score_area=[agenda(extra, GainSubroutines(extra, of=ICE))],
        ),
        Runner(rig=[card(hush, on="Palisade")]),
    )
    assert (corp.card("Palisade").subroutines, corp.card("Palisade").strength) == (left, 2)


def test_9_1_3b_a_granted_ability_belongs_to_the_card_that_gains_it():
    teacher, pupil = hardware(*teach(PROGRAM, free(Trash(THIS), dormant=True))), program()
    _, runner = runner_turn(Runner(rig=[teacher, pupil]))
    assert not runner.can.use(teacher)
    runner.use(pupil)
    assert runner.heap == [pupil]


def test_9_1_7_a_granted_ability_is_active_only_on_an_active_card():
    teacher = hardware(*teach(PROGRAM, bonus()))
    _, runner = runner_turn(Runner(rig=[teacher, program()], hand=[program()]))
    assert runner.hand_size == 6


def test_9_1_9_a_card_can_gain_the_text_of_another():
    plan = agenda(hand_size(2), on(facts.Drew)(Place(1, Counter.POWER)))
    mimic = asset(
        GainAbilities(
            THIS, text_of=lambda self: self.printed_on(self.cards(STOLEN)[0]), says="Copy."
        )
    )
    corp, _ = corp_turn(Corp(roots={"Server 1": [rezzed(mimic)]}), Runner(score_area=[plan]))
    corp.draw()
    assert (corp.hand_size, corp.card(mimic).counters("power")) == (7, 1)


@pytest.mark.parametrize("step", [1, -1])
@pytest.mark.parametrize(
    ("terms", "size"), [({"printed_only": True}, 7), ({"cannot_gain": True}, 5)]
)
def test_9_1_9_losing_printed_abilities_spares_gained_ones(step, terms, size):
    rig = [hardware(*teach(PROGRAM, bonus(2))), hardware(blank(PROGRAM, **terms))]
    _, runner = runner_turn(Runner(rig=[program(hand_size(1)), *rig[::step]]))
    assert runner.hand_size == size


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_9_12_1e_a_card_that_is_blanked_blanks_nothing(order):
    rig = [resource(blank(HARDWARE)), hardware(blank(PROGRAM)), program(hand_size(1))]
    _, runner = runner_turn(Runner(rig=[rig[n] for n in order]))
    assert runner.hand_size == 6


def test_9_12_1e_in_a_loop_the_hosted_card_applies_first():
    wall, hush = ice(blank(HOSTED), hand_size(1)), program(blank(HOST), hand_size(1))
    corp, runner = corp_turn(Corp(ice={"HQ": [rezzed(wall)]}), Runner(rig=[card(hush, on=wall)]))
    assert (corp.hand_size, runner.hand_size) == (5, 6)


def test_9_12_1e_any_other_loop_settles_with_one_card_the_winner():
    rig = [resource(blank(HARDWARE), hand_size(1)), hardware(blank(RESOURCE), hand_size(1))]
    assert runner_turn(Runner(rig=rig))[1].hand_size == 6


def test_9_12_1d_a_gained_ability_can_itself_remove_abilities():
    teacher = hardware(*teach(PROGRAM, blank(RESOURCE, dormant=True)))
    _, runner = runner_turn(Runner(rig=[resource(hand_size(1)), teacher], hand=[program()]))
    assert runner.hand_size == 6
    runner.install(runner.hand[0])
    assert runner.hand_size == 5


def test_9_10_1_a_lingering_loss_of_abilities_holds_even_on_its_own_source():
    fog = blank(RESOURCE, dormant=True)
    tool = resource(fog, hand_size(1), free(Linger(fog, Span.TURN)))
    _, runner = runner_turn(Runner(rig=[tool]))
    runner.use(tool)
    assert runner.hand_size == 5
    runner.end_turn()
    assert runner.hand_size == 6


def test_1_8_4a_a_facedown_runner_card_is_inactive_and_blank():
    app = program(hand_size(1), Modifier(Stat.STRENGTH, 1), subtypes=(Sub.VIRUS,), strength=0)
    _, runner = runner_turn(Runner(rig=[card(app, faceup=False)]))
    assert (runner.hand_size, runner.unused_memory, runner.card(app).subtypes) == (5, 4, set())


def test_a_card_reads_anothers_number_as_modified_and_as_zero_once_it_is_gone():
    async def weigh(self):
        """Gain credits for a program's strength, trash it, and do so again."""
        (app,) = self.cards(PROGRAM)
        await self.do(Gain(self.stat(Stat.STRENGTH, app)), Trash(app))
        await self.do(Gain(self.stat(Stat.STRENGTH, app)))

    scale = event(weigh, Modifier(Stat.STRENGTH, 2, of=PROGRAM))
    _, runner = runner_turn(Runner(hand=[scale], rig=["Mayfly"]))
    runner.play(scale)
    assert gains(runner) == [3]


def test_9_1_7_a_card_that_cannot_be_trashed_can_be_while_it_is_inactive():
    wall, memo = ice(Forbid(Act.TRASH, of=THIS)), operation(Trash(IN_HQ))
    corp, _ = corp_turn(Corp(hand=[memo, wall]))
    corp.play(memo)
    assert corp.hand == []


def test_9_12_1d_a_subtype_from_a_blanked_card_does_not_steer_a_later_loss():
    rig = [
        resource(LoseAbilities(HARDWARE, says="Hardware is blank.")),
        hardware(ChangeSubtypes(PROGRAM, gain=[Sub.VIRUS])),
        resource(LoseAbilities(has(Sub.VIRUS), says="Viruses are blank.")),
        program(hand_size(1)),
    ]
    assert runner_turn(Runner(rig=rig))[1].hand_size == 6


def test_a_gained_ability_is_told_apart_from_one_of_the_same_name():
    gift = free(Gain(2), dormant=True)
    giver = resource(GainAbilities(PROGRAM, gift, says="Programs can pay out."), pay_out=gift)
    taker = program(pay_out=free(Gain(1)))
    _, runner = runner_turn(Runner(rig=[giver, taker]))
    keys = referee_of(runner).decision.keys
    runner.use(taker, "gain 2")
    runner.use(taker, "pay_out")
    assert (len(set(keys)), gains(runner)) == (len(keys), [2, 1])
