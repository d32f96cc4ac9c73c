from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.runs import meet, run_through, trace
from tests.engine.props import asset, corp_turn, log, runner_turn


class TestWatchdog:
    def test_only_the_first_ice_each_turn_is_cheaper_by_the_tags(self):
        roots = {"Server 1": [rezzed("Watchdog")], "Server 2": ["PAD Campaign"]}
        corp, runner = runner_turn(
            Corp(ice={"HQ": ["Enigma"], "R&D": ["Wall of Static"]}, roots=roots, credits=9),
            Runner(tags=2),
        )
        runner.run("HQ")
        corp.rez("PAD Campaign")
        corp.rez("Enigma")
        assert corp.credits == 6
        runner.finish_run()
        runner.run("R&D")
        corp.rez("Wall of Static")
        assert corp.credits == 3


class TestHardHittingNews:
    def test_needs_a_run_last_turn(self):
        corp, runner = runner_turn(Corp(hand=["Hard-Hitting News"]))
        runner.end_turn()
        assert not corp.can.play("Hard-Hitting News")

    def test_traces_for_four_tags_and_ends_the_action_phase(self):
        for spent, tags in ((3, 4), (4, 0)):
            corp, runner = meet("Ice Wall", Corp(hand=["Hard-Hitting News"]))
            runner.finish_run()
            runner.end_turn()
            corp.play("Hard-Hitting News")
            trace(corp, runner, 0, spent)
            assert runner.tags == tags
            assert not corp.can.take_credit()


class TestControllingTheMessage:
    def against(self, **runner):
        roots = {f"Server {n}": [asset()] for n in (1, 2)}
        return runner_turn(
            Corp(identity="NBN: Controlling the Message", roots=roots), Runner(**runner)
        )

    def test_may_trace_for_an_unpreventable_tag_the_first_time(self):
        corp, runner = self.against(rig=["Decoy"])
        runner.run("Server 1")
        runner.trash()
        assert corp.can.decline()
        corp.accept()
        trace(corp, runner, 0, 3)
        assert runner.tags == 1
        runner.run("Server 2")
        runner.trash()
        assert corp.prompt is None

    def test_one_trace_for_apocalypse(self):
        corp, runner = self.against(hand=["Apocalypse"], credits=7)
        run_through(runner, "HQ", "R&D", "Archives")
        runner.play("Apocalypse")
        corp.accept()
        trace(corp, runner, 0, 4)
        assert (corp.prompt, runner.tags, len(corp.archives)) == (None, 0, 2)


class TestHatchetJob:
    def played(self, spent):
        rig = ["Mimic", "Wasteland", card("Hunting Grounds", faceup=False)]
        corp, runner = corp_turn(
            Corp(hand=["Hatchet Job"], ice={"HQ": [rezzed("Enigma")]}), Runner(rig=rig)
        )
        corp.play("Hatchet Job")
        trace(corp, runner, 0, spent)
        return corp, runner

    def test_returns_a_non_virtual_runner_card_even_a_facedown_one(self):
        corp, runner = self.played(4)
        assert corp.choices == ["Hunting Grounds", "Mimic"]
        corp.choose("Hunting Grounds")
        assert (runner.hand, corp.clicks) == (["Hunting Grounds"], 1)
        assert not any("Hunting Grounds" in line for line in log(corp))

    def test_nothing_if_the_trace_fails(self):
        corp, runner = self.played(5)
        assert (corp.prompt, runner.hand) == (None, [])


class TestSpecialReport:
    def test_draws_as_many_as_it_shuffles_in(self):
        corp, _ = corp_turn(
            Corp(hand=["Special Report", "Enigma", "Guard", "Tithe"], deck=["Hedge Fund"] * 40)
        )
        corp.play("Special Report")
        assert corp.can.choose()
        corp.choose("Enigma", "Guard")
        assert sorted(corp.hand) == ["Hedge Fund", "Hedge Fund", "Tithe"]
        assert {"Enigma", "Guard"} < set(corp.deck)

    def test_may_shuffle_in_none(self):
        corp, _ = corp_turn(Corp(hand=["Special Report", "Tithe"]))
        corp.play("Special Report")
        corp.choose()
        assert (corp.hand, corp.archives) == (["Tithe"], ["Special Report"])
