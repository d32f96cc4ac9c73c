from rezzed.testing import Corp, Runner
from tests.cards.runs import gets_in
from tests.engine.props import runner_turn


def at_rnd(**corp):
    corp, runner = runner_turn(
        Corp(identity="Mti Mwekundu", hand=["Palisade", "Tithe", "Hedge Fund"], **corp),
        Runner(hand=["Sure Gamble"] * 3),
    )
    runner.run("R&D")
    runner.go_on()
    return corp, runner


class TestMtiMwekundu:
    def test_installs_ice_that_the_runner_must_approach_if_it_is_their_first(self):
        corp, runner = at_rnd()
        corp.accept()
        assert corp.choices == ["Palisade", "Tithe"]
        corp.choose("Palisade")
        assert (runner.prompt, corp.card("Palisade").known_to) == (None, {"corp"})
        corp.rez("Palisade")
        assert not gets_in(runner)

    def test_behind_other_ice_it_is_free_and_the_runner_may_jack_out(self):
        corp, runner = at_rnd(ice={"R&D": ["Pharos", "Ping"]})
        corp.accept()
        corp.choose("Palisade")
        corp.choose()
        assert (corp.ice("R&D"), corp.credits) == (["Pharos", "Ping", "Palisade"], 5)
        assert runner.can.decline()
        runner.accept()
        assert (runner.running, runner.accessed) == (None, [])

    def test_the_corp_may_trash_other_ice_there_first(self):
        corp, runner = at_rnd(ice={"R&D": ["Pharos", "Ping"]})
        corp.accept()
        corp.choose("Palisade")
        corp.choose("Ping")
        runner.decline()
        corp.rez("Palisade")
        assert (corp.ice("R&D"), corp.archives) == (["Pharos", "Palisade"], ["Ping"])
        assert not gets_in(runner)

    def test_is_once_a_turn_but_declining_does_not_count(self):
        corp, runner = at_rnd()
        corp.decline()
        runner.finish_run()
        runner.run("R&D")
        corp.accept()
        corp.choose("Palisade")
        assert gets_in(runner)
        runner.run("HQ")
        assert gets_in(runner)

    def test_formicary_installed_this_way_can_be_sprung_at_the_second_approach(self):
        corp, runner = runner_turn(Corp(identity="Mti Mwekundu", hand=["Formicary"]))
        runner.run("R&D")
        corp.accept()
        corp.choose("Formicary")
        corp.accept()
        assert runner.encountering == "Formicary"
