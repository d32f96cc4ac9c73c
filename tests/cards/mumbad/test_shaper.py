from rezzed.testing import Corp, Runner
from tests.engine.props import corp_turn


class TestPatron:
    def at_dawn(self, rig=("Patron",), **rest):
        corp, runner = corp_turn(Corp(hand=["Tithe"]), Runner(rig=rig, **rest))
        corp.end_turn()
        return corp, runner

    def aimed_at_hq(self, **rest):
        corp, runner = self.at_dawn(**rest)
        runner.accept()
        runner.choose("HQ")
        return corp, runner

    def test_only_the_first_success_on_that_server_draws_in_place_of_the_breach(self):
        _, runner = self.aimed_at_hq()
        for server, cards, accesses in (("R&D", 0, 1), ("HQ", 2, 1), ("HQ", 2, 2)):
            runner.run(server)
            runner.finish_run()
            assert (len(runner.hand), len(runner.accessed)) == (cards, accesses)

    def test_an_empty_stack_still_costs_the_breach(self):
        _, runner = self.aimed_at_hq(deck=[])
        runner.run("HQ")
        runner.finish_run()
        assert (runner.hand, runner.accessed) == ([], [])

    def test_declined_it_forgets_last_turns_server(self):
        corp, runner = self.aimed_at_hq()
        runner.end_turn()
        corp.end_turn()
        runner.decline()
        runner.run("HQ")
        runner.finish_run()
        assert (runner.hand, len(runner.accessed)) == ([], 1)

    def test_on_the_same_server_as_security_testing_only_one_pays(self):
        _, runner = self.aimed_at_hq(rig=["Patron", "Security Testing"])
        runner.accept()
        runner.choose("HQ")
        runner.run("HQ")
        runner.choose("Patron")
        runner.finish_run()
        runner.run("HQ")
        runner.finish_run()
        assert (len(runner.hand), runner.credits, runner.accessed) == (2, 5, ["Tithe"])
