from rezzed.cards.vocabulary import REZZED, Derez, Target
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.runs import gets_in
from tests.engine.props import event, runner_turn

TRIESTE = "Trieste Model Bioroids"


def guarding_eli(runner):
    corp, runner = runner_turn(
        Corp(
            ice={
                "R&D": [rezzed("Eli 1.0")],
                "HQ": [rezzed("Brân 1.0")],
                "Archives": [rezzed("Palisade"), "Ansel 1.0"],
            },
            roots={"Server 1": [TRIESTE]},
            credits=10,
        ),
        runner,
    )
    runner.run("Server 1")
    corp.rez(TRIESTE)
    assert corp.choices == ["Brân 1.0", "Eli 1.0"]
    corp.choose("Eli 1.0")
    return corp, runner


def breaks_eli(runner):
    runner.run("R&D")
    runner.encounter("Eli 1.0")
    runner.use("Cleaver", "boost")
    return runner.can.use("Cleaver", "break")


class TestTriesteModelBioroids:
    def test_no_runner_card_breaks_the_chosen_ice_but_clicks_do(self):
        _, runner = guarding_eli(Runner(rig=["Cleaver", "Kongamato"]))
        runner.finish_run()
        assert not breaks_eli(runner)
        assert not runner.can.use("Kongamato")
        runner.use("Eli 1.0")
        runner.use("Eli 1.0")
        assert gets_in(runner)

    def test_other_bioroids_can_be_broken(self):
        _, runner = guarding_eli(Runner(rig=[card("D4v1d", power=3)]))
        runner.finish_run()
        runner.run("HQ")
        assert runner.can.use("D4v1d")

    def test_ends_when_it_is_trashed(self):
        _, runner = guarding_eli(Runner(rig=["Cleaver"], credits=9))
        runner.trash()
        assert breaks_eli(runner)

    def test_still_guards_ice_that_is_derezzed_and_rezzed_again(self):
        derez = event(Derez(Target(1, REZZED)))
        corp, runner = guarding_eli(Runner(rig=["Kongamato"], hand=[derez]))
        runner.finish_run()
        runner.play(derez)
        runner.choose("Eli 1.0")
        runner.run("R&D")
        corp.rez("Eli 1.0")
        assert not runner.can.use("Kongamato")

    def test_chooses_afresh_when_it_is_itself_rezzed_again(self):
        derez = event(Derez(Target(1, REZZED)))
        corp, runner = guarding_eli(Runner(rig=["Cleaver"], hand=[derez]))
        runner.finish_run()
        runner.play(derez)
        runner.choose(TRIESTE)
        corp.rez(TRIESTE)
        corp.choose("Brân 1.0")
        assert breaks_eli(runner)

    def test_guards_nothing_if_no_bioroid_was_rezzed_in_time(self):
        corp, runner = runner_turn(
            Corp(ice={"R&D": ["Eli 1.0"]}, roots={"Server 1": [TRIESTE]}), Runner(rig=["Kongamato"])
        )
        runner.run("R&D")
        corp.rez(TRIESTE)
        corp.rez("Eli 1.0")
        assert runner.can.use("Kongamato")
