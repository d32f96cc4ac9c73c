from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.runs import gets_in
from tests.engine.props import corp_turn, runner_turn


class TestB1001:
    def start(self, tags):
        return runner_turn(Corp(roots={"Server 1": [rezzed("B-1001")]}), Runner(tags=tags))

    def test_each_tag_ends_a_run_on_another_server(self):
        corp, runner = self.start(2)
        for left in (1, 0):
            runner.run("R&D")
            corp.wait_for_beat()
            corp.use("B-1001")
            assert (runner.running, runner.tags, runner.accessed) == (None, left, [])
        runner.run("R&D")
        assert not corp.can.use("B-1001")
        assert gets_in(runner)

    def test_not_outside_a_run_or_in_a_run_on_its_own_server(self):
        corp, runner = self.start(1)
        assert not corp.can.use("B-1001")
        runner.run("Server 1")
        assert not corp.can.use("B-1001")


class TestThePowersThatBe:
    def position(self, powers=None):
        return Corp(
            roots={
                "Server 1": [powers or rezzed("The Powers That Be")],
                "Server 2": [card("Superconducting Hub", advancement=3)],
                "Server 3": [card("Government Takeover", advancement=9)],
            },
            ice={"HQ": ["Tithe", "Ping"]},
            hand=["Palisade", "Hedge Fund"],
            archives=["Offworld Office"],
            credits=0,
        )

    def test_a_score_installs_from_hq_for_free(self):
        corp, _ = corp_turn(self.position())
        corp.score("Government Takeover")
        assert corp.choices == ["Offworld Office", "Palisade"]
        corp.choose("Palisade")
        corp.choose("HQ")
        corp.choose()  # No ice is trashed first.
        assert (corp.ice("HQ"), corp.credits) == (["Palisade", "Tithe", "Ping"], 0)

    def test_or_from_archives(self):
        corp, _ = corp_turn(self.position())
        corp.score("Government Takeover")
        corp.choose("Offworld Office")
        corp.choose("new")
        assert (corp.card("Offworld Office").installed, corp.prompt) == (True, None)

    def test_may_be_declined(self):
        corp, _ = corp_turn(self.position())
        corp.score("Government Takeover")
        corp.choose()
        assert (corp.prompt, len(corp.hand)) == (None, 2)

    def test_not_while_unrezzed_or_for_a_steal(self):
        corp, _ = corp_turn(self.position("The Powers That Be"))
        corp.score("Government Takeover")
        assert corp.prompt is None
        corp, runner = runner_turn(self.position())
        runner.run("Server 2")
        runner.steal()
        assert (corp.prompt, runner.points) == (None, 1)
