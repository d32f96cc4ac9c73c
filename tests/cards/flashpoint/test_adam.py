from rezzed.testing import Corp, Runner
from tests.engine.props import corp_turn, log, runner_turn

TRUTH = "Find the Truth"


class TestFindTheTruth:
    def test_the_corp_sees_each_drawn_card_and_no_other(self):
        deck = ["Cloak", "Corroder", "Leech", "Mayfly", "Unity", "Carmen"]
        corp, runner = runner_turn(Runner(rig=[TRUTH], deck=deck, hand=["VRcation", "Echelon"]))
        runner.draw()
        runner.play("VRcation")
        seen = " ".join(log(corp))
        assert [title for title in (*deck, "Echelon") if title in seen] == deck[:5]

    def test_the_corps_draws_are_not_shown(self):
        corp, runner = corp_turn(Corp(deck=["Palisade"]), Runner(rig=[TRUTH]))
        corp.draw()
        assert corp.card("Palisade").known_to == {"corp"}
        assert "Palisade" not in " ".join(log(runner))

    def test_the_turns_first_success_anywhere_offers_a_private_look_at_one_card(self):
        corp, runner = runner_turn(Corp(deck=["Palisade", "Tithe"]), Runner(rig=[TRUTH]))
        runner.run("Archives")
        runner.accept()
        assert (corp.card("Palisade").known_to, corp.card("Tithe").known_to) == ({"runner"}, set())

    def test_declining_uses_up_the_turns_look(self):
        corp, runner = runner_turn(Corp(deck=["Palisade"]), Runner(rig=[TRUTH]))
        runner.run("Archives")
        runner.decline()
        runner.run("HQ")
        runner.finish_run()
        assert corp.card("Palisade").known_to == set()

    def test_the_look_may_come_before_steve_cambridge(self):
        corp, runner = runner_turn(
            Corp(deck=["Palisade"]),
            Runner(identity="Steve Cambridge", rig=[TRUTH], heap=["Cloak", "Leech"]),
        )
        runner.run("HQ")
        runner.choose(TRUTH)
        runner.accept()
        assert (corp.card("Palisade").known_to, runner.hand) == ({"runner"}, [])
        assert runner.prompt is not None
