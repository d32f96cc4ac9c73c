from rezzed.testing import Corp, Runner
from tests.engine.props import runner_turn

ID = "Wyvern: Chemically Enhanced"


class TestWyvern:
    def heap_after_a_trash(self, *rig):
        _, runner = runner_turn(
            Corp(roots={"Server 1": ["PAD Campaign"]}),
            Runner(identity=ID, rig=rig, heap=["Diesel"], hand=["Sure Gamble"]),
        )
        runner.play("Sure Gamble")
        runner.run("Server 1")
        runner.trash()
        return sorted(runner.heap)

    def test_the_latest_card_goes_back_while_its_faction_leads(self):
        assert self.heap_after_a_trash("Corroder") == ["Diesel"]

    def test_not_on_a_tie(self):
        assert self.heap_after_a_trash("Corroder", "Ninja") == ["Diesel", "Sure Gamble"]

    def test_not_for_a_card_of_your_own(self):
        _, runner = runner_turn(Runner(identity=ID, rig=["Corroder", "All-nighter"]))
        runner.use("All-nighter")
        assert runner.heap == ["All-nighter"]
