from rezzed.testing import Runner
from tests.engine.props import runner_turn

ID = 'Jamie "Bzzz" Micken: Techno Savant'


class TestJamieMicken:
    def start(self):
        return runner_turn(Runner(identity=ID, hand=["Akamatsu Mem Chip"] * 2 + ["Decoy"]))[1]

    def test_the_first_install_draws_and_itself_counts_for_the_lead(self):
        runner = self.start()
        runner.install("Akamatsu Mem Chip")
        assert len(runner.hand) == 3
        runner.install("Akamatsu Mem Chip")
        assert len(runner.hand) == 2

    def test_a_first_install_without_the_lead_uses_it_up(self):
        runner = self.start()
        for title in ("Decoy", "Akamatsu Mem Chip", "Akamatsu Mem Chip"):
            runner.install(title)
        assert runner.hand == []
