from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.runs import END, gets_in
from tests.engine.props import corp_turn, log, runner_turn


class TestSubBoost:
    def test_rezzed_ice_becomes_a_barrier_with_a_last_subroutine_that_ends_the_run(self):
        corp, runner = corp_turn(
            Corp(hand=["Sub Boost"], ice={"R&D": [rezzed("Lycan")], "HQ": ["Tithe"]})
        )
        corp.play("Sub Boost")
        corp.end_turn()
        runner.run("R&D")
        runner.encounter("Lycan")
        assert {"barrier", "sentry"} <= set(corp.card("Lycan").subtypes)
        assert (runner.unbroken[1:], gets_in(runner)) == ([END], False)


class TestDedicatedTechnicianTeam:
    def test_its_two_credits_install_ice_on_this_server_only(self):
        corp, _ = corp_turn(
            Corp(
                roots={"HQ": ["Dedicated Technician Team"]},
                ice={"HQ": ["Tithe"] * 2, "R&D": ["Tithe"]},
                hand=["Enigma", "Palisade"],
            )
        )
        corp.rez("Dedicated Technician Team")
        corp.install("Enigma", "R&D")
        assert corp.credits == 3
        corp.install("Palisade", "HQ")
        assert (corp.credits, corp.card("Dedicated Technician Team").counters("credit")) == (3, 0)


class TestCyberdexVirusSuite:
    def test_may_purge_when_accessed_anywhere_and_is_shown_in_rnd(self):
        suite = ["Cyberdex Virus Suite"]
        for server, place in (("R&D", Corp(deck=suite)), ("Archives", Corp(archives=suite))):
            corp, runner = runner_turn(place, Runner(rig=[card("Leech", virus=2)]))
            runner.run(server)
            runner.go_on()
            assert any("reveals Cyberdex" in line for line in log(corp)) == (server == "R&D")
            assert corp.can.decline()
            corp.accept()
            assert runner.card("Leech").counters("virus") == 0

    def test_is_trashed_to_purge_but_not_in_the_middle_of_fermenter(self):
        corp, runner = runner_turn(
            Corp(roots={"HQ": [rezzed("Cyberdex Virus Suite")]}),
            Runner(rig=[card("Fermenter", virus=3), card("Leech", virus=2)]),
        )
        runner.use("Fermenter")
        corp.use("Cyberdex Virus Suite")
        assert (runner.credits, runner.card("Leech").counters("virus")) == (11, 0)
        assert corp.archives == ["Cyberdex Virus Suite"]
