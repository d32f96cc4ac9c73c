from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.runs import END, gets_in, meet
from tests.engine.props import core, corp_turn, event, net, operation, runner_turn

GRIP = ["Overclock"] * 3
RND = ["Tithe", "Palisade", "Pharos"]


def hurt_esa(hand, deck=RND, damage=None):
    jolt = event(damage or core(1))
    corp, runner = runner_turn(
        Corp(hand=hand, deck=deck), Runner(identity="Esâ Afontov", hand=[jolt] * 5)
    )
    runner.play(jolt)
    return corp, runner, jolt


class TestEsa:
    def test_draws_and_sabotages_for_only_the_turns_first_core_damage(self):
        corp, runner, jolt = hurt_esa(["Hedge Fund", "Ping"])
        runner.accept()
        corp.choose("Ping")
        assert (sorted(corp.archives), runner.hand[-1]) == (["Ping", "Tithe"], "Sure Gamble")
        assert [corp.card(each).known_to for each in corp.archives] == [{"corp"}] * 2
        runner.play(jolt)
        assert runner.prompt is None

    def test_declining_uses_up_the_first_time(self):
        corp, runner, jolt = hurt_esa([])
        runner.decline()
        runner.play(jolt)
        assert (runner.prompt, corp.archives, len(runner.deck)) == (None, [], 10)

    def test_net_damage_does_nothing(self):
        _, runner, _ = hurt_esa([], damage=net(1))
        assert runner.prompt is None

    def test_the_corp_decides_without_seeing_rnd_and_must_trash_two_if_it_can(self):
        corp, runner, _ = hurt_esa(["Hedge Fund", "Ping"], deck=["Tithe"])
        runner.accept()
        assert corp.card("Tithe").known_to == set()
        assert not corp.can.choose()
        corp.choose("Hedge Fund", "Ping")
        assert corp.deck == ["Tithe"]

    def test_takes_what_there_is_from_a_corp_with_one_card(self):
        corp, runner, _ = hurt_esa(["Ping"], deck=[])
        runner.accept()
        assert corp.archives == ["Ping"]

    def test_works_in_the_corps_turn_but_is_too_late_to_stop_a_flatline(self):
        shock = operation(core(2))
        for grip, flatlines in ((GRIP, False), (GRIP[:1], True)):
            corp, runner = corp_turn(Corp(hand=[shock]), Runner(identity="Esâ Afontov", hand=grip))
            corp.play(shock)
            assert (corp.won == "flatline", runner.can.accept()) == (flatlines, not flatlines)


def hushed(ice, *sides):
    return meet(ice, Runner(rig=[card("Hush", on=ice)]), *sides)


class TestHush:
    def test_goes_only_on_ice_and_moves_to_other_ice_for_a_click(self):
        corp, runner = runner_turn(
            Corp(ice={"Server 1": [rezzed("Palisade")], "HQ": ["Tithe", "Ping"]}),
            Runner(hand=["Hush"]),
        )
        assert not runner.can.install("Hush")
        runner.install("Hush", on="Palisade")
        assert corp.card("Palisade").strength == 2
        runner.use("Hush")
        assert runner.choices == ["Ping", "Tithe"]
        runner.choose("Tithe")
        assert (runner.card("Hush").host, runner.clicks) == ("Tithe", 2)
        assert corp.card("Palisade").strength == 4

    def test_leaves_only_the_printed_subroutines(self):
        _, runner = hushed("Tollbooth")
        assert (runner.credits, runner.unbroken) == (5, [END])
        assert not gets_in(runner)

    def test_a_bioroid_can_no_longer_be_clicked_through(self):
        _, runner = hushed("Eli 1.0")
        assert not runner.can.use("Eli 1.0")

    def test_the_host_gains_no_subroutines(self):
        _, runner = hushed("Tour Guide", Corp(roots={"Server 1": [rezzed("Turtlebacks")]}))
        assert runner.unbroken == []

    def test_beats_magnet_when_already_on_it(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": ["Magnet"], "R&D": ["Tithe"]}),
            Runner(rig=[card("Hush", on="Magnet"), card("Botulus", on="Tithe")]),
        )
        runner.run("HQ")
        corp.rez("Magnet")
        runner.finish_run()
        assert runner.card("Botulus").host == "Tithe"
        assert runner.can.use("Hush")

    def test_an_unrezzed_host_loses_its_additional_rez_cost(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": ["Archer"]}), Runner(rig=[card("Hush", on="Archer")])
        )
        runner.run("HQ")
        corp.rez("Archer")
        assert (corp.card("Archer").rezzed, corp.credits) == (True, 1)
