from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.runs import gets_in, meet
from tests.engine.props import corp_turn

TWO_DEEP = Corp(ice={"R&D": ["Tithe"], "HQ": ["Pharos"]})


def trace(corp, runner, link):
    corp.choose(0)
    runner.choose(link)


class TestSurveyor:
    def test_has_two_strength_for_each_ice_on_its_server(self):
        corp, _ = corp_turn(Corp(ice={"HQ": [rezzed("Surveyor")], "R&D": ["Ping"]}, hand=["Tithe"]))
        assert corp.card("Surveyor").strength == 2
        corp.install("Tithe", "HQ")
        assert corp.card("Surveyor").strength == 4

    def test_traces_for_two_tags_and_then_to_end_the_run(self):
        corp, runner = meet("Surveyor", TWO_DEEP, Runner(credits=7))
        trace(corp, runner, 3)
        assert runner.tags == 2
        trace(corp, runner, 3)
        assert runner.running is None

    def test_matching_x_stops_each_trace(self):
        corp, runner = meet("Surveyor", TWO_DEEP, Runner(credits=9))
        trace(corp, runner, 4)
        trace(corp, runner, 4)
        assert (runner.tags, gets_in(runner)) == (0, True)

    def test_x_is_zero_under_hush(self):
        corp, runner = meet("Surveyor", TWO_DEEP, Runner(rig=[card("Hush", on="Surveyor")]))
        assert corp.card("Surveyor").strength == 0
        corp.choose(0)
        corp.choose(0)
        assert (runner.tags, gets_in(runner)) == (0, True)

    def test_counts_its_own_server_when_konjin_calls_on_it(self):
        corp, runner = meet("Konjin", Corp(ice={"HQ": [rezzed("Surveyor"), "Tithe", "Ping"]}))
        corp.choose(1)
        runner.choose(0)
        corp.choose("Surveyor")
        trace(corp, runner, 5)
        assert runner.tags == 2
