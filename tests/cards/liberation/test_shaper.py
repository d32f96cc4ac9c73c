from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.runs import END, meet
from tests.engine.props import corp_turn, ice, meat, net, operation, runner_turn

BLADE = "AirbladeX (JSRF Ed.)"
GRIP = ["Sure Gamble"] * 4


def on_blades(power=3, *others):
    return Runner(rig=[card(BLADE, power=power), *others], hand=GRIP)


class TestAirbladeX:
    def test_comes_with_three_counters(self):
        _, runner = runner_turn(Runner(hand=[BLADE]))
        runner.install(BLADE)
        assert runner.card(BLADE).counters("power") == 3

    def test_prevents_one_net_damage_a_counter_and_is_trashed_when_empty(self):
        _, runner = meet(ice(net(3)), on_blades(2))
        runner.use(BLADE, "dodge")
        runner.use(BLADE, "dodge")
        assert sorted(runner.heap) == [BLADE, "Sure Gamble"]

    def test_is_no_use_against_meat_damage_or_outside_a_run(self):
        _, runner = meet(ice(meat(1)), on_blades())
        assert not runner.can.use(BLADE)
        zap = operation(net(1))
        corp, runner = corp_turn(Corp(hand=[zap]), on_blades())
        corp.play(zap)
        assert (runner.prompt, len(runner.hand)) == (None, 3)

    def test_prevents_an_ability_of_the_ice_on_encounter_but_not_its_subroutines(self):
        _, runner = meet("Tollbooth", on_blades())
        runner.use(BLADE, "slip")
        assert (runner.credits, runner.card(BLADE).counters("power")) == (5, 2)
        assert runner.unbroken == [END]
        assert not runner.can.use(BLADE)

    def test_need_not_be_used(self):
        _, runner = meet("Tollbooth", on_blades())
        runner.choose("pass")
        assert (runner.credits, runner.card(BLADE).counters("power")) == (2, 3)

    def test_ignores_other_abilities_of_ice_and_the_runners_own_on_encounter(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": ["Ping"]}), on_blades(3, card("Chisel", on="Ping"))
        )
        runner.run("HQ")
        corp.rez("Ping")
        assert not runner.can.use(BLADE)
        runner.finish_run()
        assert (runner.tags, runner.card("Chisel").counters("virus")) == (1, 1)

    def test_works_in_a_forced_encounter_outside_a_run(self):
        corp, runner = corp_turn(
            Corp(
                ice={"HQ": [rezzed("Komainu")]},
                hand=["Ganked!"],
                roots={"Server 1": [card("Offworld Office", advancement=4)]},
            ),
            on_blades(3, "Gang Sign"),
        )
        corp.score("Offworld Office")
        corp.accept()
        runner.use(BLADE, "slip")
        assert runner.unbroken == []
