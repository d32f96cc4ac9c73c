from rezzed.cards.vocabulary import Credits, Tag, paid
from rezzed.testing import Corp, Runner, rezzed
from tests.cards.positions import runner_turn_begins
from tests.engine.props import asset, corp_turn, runner_turn


class TestUninstall:
    def test_takes_back_a_program_or_hardware(self):
        _, runner = runner_turn(Runner(hand=["Uninstall"], rig=["Leech", "Vigil", "Fall Guy"]))
        runner.play("Uninstall")
        assert runner.choices == ["Leech", "Vigil"]
        runner.choose("Vigil")
        assert runner.hand == ["Vigil"]


class TestQianjuPt:
    def riding(self):
        sting = asset(tag=paid(Credits(1), Tag(2)))
        corp, runner = runner_turn_begins(
            Corp(roots={"Server 1": [rezzed(sting)]}), Runner(rig=["Qianju PT"])
        )
        runner.accept()
        assert runner.clicks == 3
        runner.end_turn()
        return corp, runner, sting

    def test_prevents_one_tag_the_first_time_even_in_the_corps_turn(self):
        corp, runner, sting = self.riding()
        corp.use(sting)
        assert runner.tags == 1
        corp.use(sting)
        assert runner.tags == 3

    def test_wears_off_as_the_next_turn_begins(self):
        corp, runner, sting = self.riding()
        corp.end_turn()
        runner.decline()
        corp.use(sting)
        assert (runner.tags, runner.clicks) == (2, 4)

    def test_two_copies_are_both_used_up_by_a_single_tag(self):
        """CR 9.9.5a"""
        sting = asset(tag=paid(Credits(1), Tag(1)))
        corp, runner = corp_turn(
            Corp(roots={"Server 1": [rezzed(sting)]}), Runner(rig=["Qianju PT"] * 2)
        )
        corp.end_turn()
        runner.accept()
        runner.accept()
        runner.end_turn()
        corp.use(sting)
        assert runner.tags == 0
        corp.use(sting)
        assert runner.tags == 1


class TestDataFolding:
    def income(self, *rig):
        _, runner = runner_turn_begins(Runner(rig=["Data Folding", *rig]))
        return runner.credits - 5

    def test_pays_with_two_unused_memory(self):
        assert (self.income("Leech", "Leech"), self.income("Leech", "Leech", "Leech")) == (1, 0)

    def test_counts_memory_that_only_viruses_could_use(self):
        corp, runner = corp_turn(Runner(rig=["Data Folding", "MemStrips", *["Corroder"] * 4]))
        corp.end_turn()
        assert runner.credits == 6
