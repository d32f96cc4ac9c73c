from rezzed.decks.deck import Deck
from rezzed.decks.legality import Kind, problems
from rezzed.testing import Corp, Runner, rezzed
from tests.cards.building import faults
from tests.cards.runs import gets_in
from tests.engine.props import runner_turn

DOLL = "Matryoshka"


def nested(copies, ice="Eli 1.0"):
    corp, runner = runner_turn(
        Corp(ice={"R&D": [rezzed(ice)]}),
        Runner(rig=[DOLL], hand=[*[DOLL] * copies, "Mayfly"], credits=20),
    )
    for _ in range(copies):
        runner.use(DOLL, "nest")
        runner.choose(DOLL)
    return corp, runner


class TestMatryoshka:
    def test_hosts_a_copy_from_the_grip_without_installing_it(self):
        _, runner = nested(1)
        assert (runner.hand, runner.rig, runner.clicks) == (["Mayfly"], [DOLL], 3)
        assert (runner.unused_memory, runner.credits) == (2, 20)

    def test_breaks_nothing_without_a_copy(self):
        _, runner = nested(0, "Tithe")
        runner.run("R&D")
        assert not runner.can.use(DOLL, "break")

    def test_breaks_x_subroutines_for_x_credits_once_it_is_strong_enough(self):
        _, runner = nested(1)
        runner.run("R&D")
        runner.encounter("Eli 1.0")
        runner.use(DOLL, "boost")
        assert not runner.can.use(DOLL, "break")
        runner.use(DOLL, "boost")
        runner.use(DOLL, "break")
        runner.choose(2)
        assert runner.credits == 16
        assert gets_in(runner)

    def test_each_copy_pays_for_one_use_until_the_runners_next_turn(self):
        corp, runner = nested(2, "Palisade")
        for _ in range(2):
            runner.run("R&D")
            runner.use(DOLL, "break")
            runner.choose(1)
            assert gets_in(runner)
        runner.end_turn()
        corp.end_turn()
        for _ in range(2):
            runner.run("R&D")
            runner.use(DOLL, "break")
            runner.choose(1)
            assert gets_in(runner)
        runner.run("R&D")
        assert not runner.can.use(DOLL, "break")

    def test_its_copies_are_trashed_with_it(self):
        corp, runner = nested(1, "Ballista")
        runner.run("R&D")
        corp.choose("trash")
        assert runner.heap == [DOLL, DOLL]

    def test_a_deck_may_have_six(self):
        def has_too_many(copies):
            deck = Deck("steve_cambridge_master_grifter", {"matryoshka": copies})
            return Kind.COPIES in [each.kind for each in problems(deck)]

        assert (has_too_many(6), has_too_many(7)) == (False, True)


class TestNovaInitiumia:
    def test_one_copy_of_any_card(self):
        nova = "nova_initiumia_catalyst_impetus"
        assert faults(nova, cleaver=1, carmen=1) == []
        assert faults(nova, cleaver=2) == faults(nova, matryoshka=2) == ["copies"]
