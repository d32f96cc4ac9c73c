from rezzed.cards.vocabulary import HQ, ICE, REZZED, BreachServer, Tag, Trash, facts, when_accessed
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, next_turn, power, runner_turn_begins
from tests.cards.runs import gets_in, meet, rez_in_run, run_on, run_through, trace
from tests.engine.props import (
    agenda,
    asset,
    core,
    corp_turn,
    free,
    hardware,
    ice,
    log,
    net,
    on,
    runner_turn,
)

TEMUJIN = "Temüjin Contract"


class TestGpiNetTap:
    def approaching(self, wall, **corp):
        return run_on("HQ", Corp(ice={"HQ": [wall]}, **corp), Runner(rig=["GPI Net Tap"]))

    def test_may_expose_and_go_on(self):
        _, runner = self.approaching("Enigma")
        runner.accept()
        assert any("Enigma" in line for line in log(runner))
        runner.decline()
        assert (runner.running, runner.heap) == ("HQ", [])

    def test_may_jack_out_at_rezzed_ice(self):
        _, runner = self.approaching(rezzed("Enigma"))
        runner.accept()
        assert (runner.running, runner.heap) == (None, ["GPI Net Tap"])

    def test_may_jack_out_though_the_expose_is_prevented(self):
        corp, runner = self.approaching("Enigma", roots={"Server 1": [rezzed("Zaibatsu Loyalty")]})
        runner.accept()
        corp.use("Zaibatsu Loyalty")
        corp.choose("1[credit]")
        runner.accept()
        assert runner.running is None
        assert not any("Enigma" in line for line in log(runner))


class TestHernandoCortez:
    def paid_for(self, title, credits):
        corp, _ = rez_in_run(
            title, "HQ", Corp(ice={"HQ": [title]}, credits=credits), Runner(rig=["Hernando Cortez"])
        )
        return credits - corp.credits

    def test_a_credit_per_subroutine_from_ten_credits(self):
        assert (self.paid_for("Enigma", 10), self.paid_for("Enigma", 9)) == (5, 3)

    def test_not_for_subroutines_that_it_gains_later(self):
        assert (self.paid_for("Komainu", 10), self.paid_for("NEXT Silver", 10)) == (5, 3)


class TestGolden:
    def test_returns_to_the_grip_to_derez_a_sentry_that_it_fully_broke(self):
        corp, runner = meet("Guard", Runner(rig=["Golden"], credits=6))
        runner.use("Golden", "boost")
        assert runner.card("Golden").strength == 5
        assert not runner.can.use("Golden", "shut_down")
        runner.use("Golden", "break_sentry")
        runner.use("Golden", "shut_down")
        assert (runner.hand, runner.credits, corp.card("Guard").rezzed) == (["Golden"], 0, False)

    def test_not_what_another_broke_or_had_no_subroutines(self):
        _, runner = meet("Guard", Runner(rig=["Golden", "Mimic"]))
        runner.use("Mimic")
        assert not runner.can.use("Golden", "shut_down")
        _, runner = meet("Tour Guide", Runner(rig=["Golden"]))
        assert not runner.can.use("Golden", "shut_down")

    def test_cannot_derez_troll(self):
        corp, runner = meet("Troll", Runner(rig=["Golden", "Access to Globalsec", "Forger"]))
        trace(corp, runner)
        assert runner.encountering == "Troll"
        assert not runner.can.use("Golden", "shut_down")


class TestTemujinContract:
    def sign(self, server, *rig, identity="The Catalyst", **corp):
        corp, runner = runner_turn(
            Corp(**corp), Runner(identity=identity, hand=[TEMUJIN], rig=rig, credits=4, clicks=8)
        )
        runner.install(TEMUJIN)
        runner.choose(server)
        return corp, runner

    def run(self, runner, *servers):
        run_through(runner, *servers)
        return runner.credits

    def test_pays_four_for_each_success_there_and_goes_after_five(self):
        _, runner = self.sign("Archives")
        assert self.run(runner, "HQ") == 0
        assert self.run(runner, *["Archives"] * 4) == 16
        assert runner.card(TEMUJIN).counters("credit") == 4
        assert (self.run(runner, "Archives"), runner.heap) == (20, [TEMUJIN])

    def test_pays_nothing_for_a_run_that_is_ended_or_meets_crisium_grid(self):
        assert self.run(self.sign("HQ", ice={"HQ": [rezzed("Palisade")]})[1], "HQ") == 0
        assert self.run(self.sign("HQ", roots={"HQ": [rezzed("Crisium Grid")]})[1], "HQ") == 0

    def test_pays_in_time_to_trash_and_is_stranded_when_the_remote_is_gone(self):
        corp, runner = self.sign(
            "Server 1", roots={"Server 1": ["Nico Campaign"]}, hand=["Spin Doctor"]
        )
        runner.run("Server 1")
        runner.trash()
        runner.end_turn()
        corp.install("Spin Doctor", "new")
        corp.end_turn()
        assert self.run(runner, corp.servers[-1]) == 2
        assert runner.card(TEMUJIN).counters("credit") == 16

    def test_sneakdoor_beta_succeeds_on_hq_and_not_on_archives(self):
        for server, pay in (("HQ", 4), ("Archives", 0)):
            _, runner = self.sign(server, "Sneakdoor Beta")
            runner.use("Sneakdoor Beta")
            runner.finish_run()
            assert runner.credits == pay

    def test_with_desperado_it_is_left_out_of_the_order_of_fisk_and_equivocation(self):
        _, runner = self.sign("R&D", "Desperado", "Equivocation", identity="Laramy Fisk")
        runner.run("R&D")
        runner.go_on()
        assert [each.partition(":")[0] for each in runner.choices] == [
            "Equivocation",
            "Laramy Fisk",
        ]
        runner.choose("Equivocation")
        runner.decline()
        runner.decline()
        assert (runner.credits, runner.accessing) == (5, "Hedge Fund")

    def test_with_desperado_and_fisk_alone_no_order_is_asked(self):
        _, runner = self.sign("R&D", "Desperado", identity="Laramy Fisk")
        runner.run("R&D")
        runner.decline()
        assert (runner.credits, runner.accessing) == (5, "Hedge Fund")


class TestKhan:
    def test_the_first_pass_each_turn_installs_an_icebreaker_for_less(self):
        _, runner = runner_turn(
            Corp(ice={"HQ": ["Enigma", "Guard"]}),
            Runner(identity="Khan", hand=["Corroder", "Mimic", "Datasucker"]),
        )
        runner.run("HQ")
        runner.go_on()
        assert runner.choices == ["Corroder", "Mimic"]
        assert runner.can.choose()
        runner.choose("Corroder")
        runner.finish_run()
        assert (runner.rig, runner.credits) == (["Corroder"], 4)

    def test_ice_that_is_gone_is_not_passed(self):
        # CR 6.9.4a overturns the ruling.
        _, runner = meet("Paper Wall", Runner(identity="Khan", hand=["Mimic"], rig=["Corroder"]))
        runner.use("Corroder", "break")
        assert gets_in(runner)


class TestAaronMarron:
    def test_gains_two_counters_for_a_score_or_a_steal(self):
        corp, runner = corp_turn(
            Corp(roots={"Server 1": [card("Hostile Takeover", advancement=2)]}, hand=[agenda()]),
            Runner(rig=["Aaron Marrón"]),
        )
        corp.score("Hostile Takeover")
        assert power(runner, "Aaron Marrón") == 2
        corp.end_turn()
        run_through(runner, "HQ")
        assert power(runner, "Aaron Marrón") == 4

    def test_a_counter_removes_a_tag_if_there_is_one_and_draws(self):
        _, runner = runner_turn(Runner(rig=[card("Aaron Marrón", power=3)], tags=2))
        runner.use("Aaron Marrón")
        assert (runner.tags, len(runner.hand)) == (1, 1)
        runner.remove_tag()
        runner.use("Aaron Marrón")
        assert (len(runner.hand), power(runner, "Aaron Marrón")) == (2, 1)


class TestBlockadeRunner:
    def test_draws_three_and_shuffles_any_one_back(self):
        _, runner = runner_turn(Runner(rig=["Blockade Runner"], hand=["Corroder"]))
        runner.use("Blockade Runner")
        runner.choose("Corroder")
        assert (runner.hand, runner.clicks) == (["Sure Gamble"] * 3, 2)
        assert "Corroder" in runner.deck


class TestOnTheLam:
    def threatened(self, effect):
        threat = asset(free(effect))
        corp, runner = runner_turn(
            Corp(roots={"Server 1": [rezzed(threat)]}),
            Runner(hand=["On the Lam", *["Sure Gamble"] * 4], rig=["Corroder", "Wasteland"]),
        )
        runner.play("On the Lam")
        assert runner.card("On the Lam").host == "Wasteland"
        corp.use(threat)
        runner.use("On the Lam")
        return runner

    def test_prevents_up_to_three_tags_and_is_no_card_for_wasteland(self):
        runner = self.threatened(Tag(4))
        assert runner.choices == ["1", "2", "3"]
        runner.choose(3)
        assert (runner.tags, runner.heap, runner.credits) == (1, ["On the Lam"], 2)

    def test_or_up_to_three_damage(self):
        runner = self.threatened(core(4))
        assert runner.choices == ["1", "2", "3"]
        runner.choose(2)
        assert len(runner.hand) == 2


class TestPeregrine:
    def test_returns_to_the_grip_to_derez_a_code_gate_that_it_fully_broke(self):
        corp, runner = meet("Lotus Field", Runner(rig=["Peregrine"], credits=6))
        runner.use("Peregrine", "boost")
        assert runner.card("Peregrine").strength == 5
        assert not runner.can.use("Peregrine", "shut_down")
        runner.use("Peregrine", "break_code_gate")
        runner.use("Peregrine", "shut_down")
        assert (runner.hand, runner.credits) == (["Peregrine"], 0)
        assert not corp.card("Lotus Field").rezzed

    def test_not_what_another_broke(self):
        _, runner = meet("Quandary", Runner(rig=["Peregrine", "Gordian Blade"]))
        runner.use("Gordian Blade", "break")
        assert not runner.can.use("Peregrine", "shut_down")


class TestReconDrone:
    def test_prevents_x_damage_from_the_accessed_card(self):
        trap = asset(when_accessed(net(3)))
        _, runner = runner_turn(Corp(deck=[trap]), grip(3, rig=["Recon Drone"]))
        runner.run("R&D")
        runner.use("Recon Drone")
        runner.choose(2)
        assert (len(runner.hand), runner.credits, runner.rig) == (2, 3, [])

    def test_not_from_another_card_in_or_out_of_an_access(self):
        watcher = asset(on(facts.Accessed)(net(1)), on(facts.RunBegins)(net(1)))
        _, runner = runner_turn(
            Corp(roots={"Server 1": [rezzed(watcher)]}), grip(3, rig=["Recon Drone"])
        )
        run_through(runner, "R&D")
        assert len(runner.hand) == 1


class TestSaker:
    def test_returns_to_the_grip_to_derez_a_barrier_that_it_fully_broke(self):
        corp, runner = meet("Wall of Static", Runner(rig=["Saker"]))
        runner.use("Saker", "boost")
        assert runner.card("Saker").strength == 3
        assert not runner.can.use("Saker", "shut_down")
        runner.use("Saker", "break_barrier")
        runner.use("Saker", "shut_down")
        assert (runner.hand, runner.credits) == (["Saker"], 0)
        assert not corp.card("Wall of Static").rezzed


class TestTapwrm:
    def test_needs_a_successful_run_on_a_central(self):
        _, runner = runner_turn(Corp(roots={"Server 1": [asset()]}), Runner(hand=["Tapwrm"]))
        run_through(runner, "Server 1")
        assert not runner.can.install("Tapwrm")
        run_through(runner, "Archives")
        assert runner.can.install("Tapwrm")

    def test_pays_one_per_five_that_the_corp_has(self):
        corp, runner = corp_turn(Corp(credits=14), Runner(rig=["Tapwrm"]))
        corp.end_turn()
        assert (runner.credits, corp.credits) == (7, 14)

    def test_a_purge_trashes_it(self):
        corp, runner = corp_turn(Runner(rig=["Tapwrm"]))
        corp.purge()
        assert runner.heap == ["Tapwrm"]


class TestTheGauntlet:
    def broke_in(self, server, *rig):
        _, runner = runner_turn(
            Corp(
                hand=["Hedge Fund"] * 5,
                ice={server: [rezzed("Ice Wall"), rezzed("Vanilla"), "Tithe"]},
            ),
            Runner(rig=["The Gauntlet", "Saker", *rig], credits=9),
        )
        runner.run(server)
        runner.use("Saker", "break_barrier")
        runner.encounter("Vanilla")
        runner.use("Saker", "break_barrier")
        return runner

    def test_an_extra_access_for_each_ice_of_hq_fully_broken_even_if_derezzed(self):
        runner = self.broke_in("HQ")
        runner.use("Saker", "shut_down")
        runner.finish_run()
        assert (len(runner.accessed), runner.memory_limit) == (3, 6)

    def test_not_trashed_ice_or_that_of_an_earlier_run(self):
        wrecker = hardware(free(Trash(REZZED & ICE)))
        runner = self.broke_in("HQ", wrecker)
        runner.use(wrecker)
        runner.finish_run()
        assert len(runner.accessed) == 1
        runner = self.broke_in("HQ", raid := hardware(free(BreachServer(HQ))))
        runner.finish_run()
        runner.use(raid)
        runner.leave()
        assert (len(runner.accessed), runner.accessing) == (4, None)

    def test_not_on_rnd(self):
        runner = self.broke_in("R&D")
        runner.finish_run()
        assert len(runner.accessed) == 1


class TestTracker:
    def begun(self):
        corp, runner = runner_turn_begins(
            Corp(ice={"R&D": [rezzed("Ice Wall"), rezzed(ice(Tag(1)))]}), Runner(rig=["Tracker"])
        )
        runner.accept()
        runner.choose("R&D")
        return corp, runner

    def test_runs_the_chosen_server_and_stops_the_first_subroutine_only(self):
        _, runner = self.begun()
        runner.use("Tracker")
        assert (runner.running, runner.credits, runner.clicks) == ("R&D", 3, 3)
        assert gets_in(runner)
        assert runner.tags == 1
        runner.run("R&D")
        assert not gets_in(runner)

    def test_the_choice_lasts_a_turn(self):
        corp, runner = self.begun()
        next_turn(corp, runner)
        runner.decline()
        assert not runner.can.use("Tracker")
