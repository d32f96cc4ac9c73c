from rezzed.cards import LIBRARY
from rezzed.cards.vocabulary import Tag, when_your_turn_ends
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, next_turn
from tests.cards.runs import gets_in, meet, trace
from tests.engine.props import corp_turn, free, log, net, operation, resource, runner_turn


class TestDeucesWild:
    def played(self):
        _, runner = runner_turn(Corp(ice={"HQ": ["Enigma"]}), Runner(hand=["Deuces Wild"], tags=2))
        runner.play("Deuces Wild")
        return runner

    def test_two_different_modes_one_after_the_other(self):
        runner = self.played()
        runner.choose("gain")
        assert runner.credits == 6
        assert not runner.can.choose("gain")
        runner.choose("draw")
        assert (len(runner.hand), runner.tags, runner.prompt) == (2, 2, None)

    def test_exposes_and_runs_any_server_before_the_second_choice(self):
        runner = self.played()
        runner.choose("expose")
        assert any("Enigma" in line for line in log(runner))
        runner.choose("R&D")
        runner.finish_run()
        runner.choose("tag")
        assert (runner.accessed, runner.tags) == (["Hedge Fund"], 1)


class TestInjectionAttack:
    def test_one_icebreaker_is_stronger_for_the_run(self):
        _, runner = runner_turn(Runner(hand=["Injection Attack"], rig=["Corroder", "Mimic"]))
        runner.play("Injection Attack")
        runner.choose("Mimic")
        runner.choose("HQ")
        assert (runner.card("Mimic").strength, runner.card("Corroder").strength) == (5, 2)
        runner.finish_run()
        assert runner.card("Mimic").strength == 3

    def test_runs_even_with_no_icebreaker(self):
        _, runner = runner_turn(Runner(hand=["Injection Attack"]))
        runner.play("Injection Attack")
        runner.choose("R&D")
        assert gets_in(runner)


class TestCitadelSanctuary:
    def test_a_failed_trace_removes_a_tag_as_your_turn_ends(self):
        for spent, left in ((1, 1), (0, 2)):
            corp, runner = runner_turn(Runner(rig=["Citadel Sanctuary"], tags=2))
            runner.end_turn()
            trace(corp, runner, 0, spent)
            assert runner.tags == left
        corp.end_turn()
        assert runner.is_active

    def test_no_trace_for_a_tag_that_comes_as_the_turn_ends(self):
        corp, runner = runner_turn(
            Runner(rig=["Citadel Sanctuary", resource(when_your_turn_ends(Tag(1)))])
        )
        runner.end_turn()
        assert (corp.is_active, runner.tags) == (True, 1)

    def test_gives_up_itself_and_the_grip_even_if_empty_to_stop_all_meat_damage(self):
        for size in (2, 0):
            corp, runner = corp_turn(
                Corp(hand=["Scorched Earth"]), grip(size, rig=["Citadel Sanctuary"], tags=1)
            )
            corp.play("Scorched Earth")
            runner.use("Citadel Sanctuary")
            assert (corp.won, runner.hand, len(runner.heap)) == (None, [], size + 1)

    def test_not_net_damage(self):
        corp, runner = corp_turn(
            Corp(hand=[sting := operation(net(1))]), grip(2, rig=["Citadel Sanctuary"])
        )
        corp.play(sting)
        assert len(runner.hand) == 1

    def test_the_summary_says_how_much_it_prevents(self):
        assert "none of the meat damage" in LIBRARY["citadel_sanctuary"].summary()


class TestFirstResponders:
    def test_draws_for_two_in_a_turn_in_which_a_corp_card_did_damage(self):
        corp, runner = corp_turn(
            Corp(hand=[sting := operation(net(1))]), grip(1, rig=["First Responders"])
        )
        assert not runner.can.use("First Responders")
        corp.play(sting)
        runner.use("First Responders")
        assert (len(runner.hand), runner.credits) == (1, 3)
        corp.take_credit()
        corp.end_turn()
        assert not runner.can.use("First Responders")

    def test_damage_that_a_corp_card_demands_as_a_cost_counts(self):
        _, runner = runner_turn(Corp(hand=["Obokata Protocol"]), grip(4, rig=["First Responders"]))
        runner.run("HQ")
        runner.steal()
        runner.use("First Responders")
        assert len(runner.hand) == 1

    def test_not_for_damage_from_your_own_card(self):
        _, runner = runner_turn(grip(1, rig=["First Responders", drug := resource(free(net(1)))]))
        runner.use(drug)
        assert not runner.can.use("First Responders")

    def test_not_for_damage_that_was_prevented(self):
        corp, runner = corp_turn(
            Corp(hand=[sting := operation(net(1))]), grip(1, rig=["First Responders", "Net Shield"])
        )
        corp.play(sting)
        runner.accept()
        assert not runner.can.use("First Responders")


class TestInterdiction:
    def test_only_ice_can_be_rezzed_in_your_turn_until_a_score(self):
        corp, runner = runner_turn(
            Corp(
                ice={"HQ": ["Ice Wall"]},
                roots={
                    "Server 1": ["PAD Campaign"],
                    "Server 2": [card("Hostile Takeover", advancement=2)],
                },
            ),
            Runner(hand=["Interdiction"]),
        )
        runner.play("Interdiction")
        runner.run("HQ")
        assert not corp.can.rez("PAD Campaign")
        corp.rez("Ice Wall")
        runner.finish_run()
        runner.end_turn()
        corp.rez("PAD Campaign")
        assert runner.heap == []
        corp.score("Hostile Takeover")
        assert runner.heap == ["Interdiction"]


class TestPeaceInOurTime:
    def test_pays_both_players_and_bars_runs_for_the_turn(self):
        corp, runner = runner_turn(Runner(hand=["Peace in Our Time"] * 2))
        runner.play("Peace in Our Time")
        assert (runner.credits, corp.credits) == (14, 10)
        assert not runner.can.run("HQ")
        assert not runner.can.play("Peace in Our Time")
        next_turn(corp, runner)
        assert runner.can.run("HQ")

    def test_not_after_a_turn_with_a_score(self):
        corp, runner = corp_turn(
            Corp(roots={"Server 1": [card("Hostile Takeover", advancement=2)]}),
            Runner(hand=["Peace in Our Time"]),
        )
        corp.score("Hostile Takeover")
        corp.end_turn()
        assert not runner.can.play("Peace in Our Time")
        next_turn(corp, runner)
        assert runner.can.play("Peace in Our Time")

    def test_may_follow_a_run_that_took_no_click(self):
        corp, runner = corp_turn(Runner(hand=["Peace in Our Time"], heap=["Out of the Ashes"]))
        corp.end_turn()
        runner.accept()
        runner.choose("Archives")
        runner.finish_run()
        assert runner.can.play("Peace in Our Time")


class TestBabaYaga:
    def test_hosts_icebreakers_that_are_not_ai_and_they_still_take_memory(self):
        _, runner = runner_turn(
            Runner(rig=["Baba Yaga"], hand=["Corroder", "Mimic", "Mayfly", "Cloak"], credits=9)
        )
        runner.install("Corroder", on="Baba Yaga")
        runner.install("Mimic", on="Baba Yaga")
        assert runner.unused_memory == 1
        assert not runner.can.install("Mayfly", on="Baba Yaga")
        assert not runner.can.install("Cloak", on="Baba Yaga")

    def test_mixes_their_paid_abilities_at_its_own_strength(self):
        rig = [
            "Baba Yaga",
            card("Corroder", on="Baba Yaga"),
            card("Faerie", on="Baba Yaga"),
            "Gordian Blade",
        ]
        _, runner = meet("Ice Wall", Runner(rig=rig))
        assert not runner.can.use("Baba Yaga", "corroder.break_barrier")
        runner.use("Baba Yaga", "faerie.boost")
        runner.use("Baba Yaga", "corroder.break_barrier")
        assert (runner.card("Baba Yaga").strength, runner.card("Faerie").strength) == (1, 2)
        assert gets_in(runner)

    def test_not_those_of_a_breaker_elsewhere(self):
        _, runner = meet("Vanilla", Runner(rig=["Baba Yaga", "Corroder"]))
        assert not runner.can.use("Baba Yaga")

    def test_has_what_a_hosted_breaker_has_gained(self):
        guests = [card("Corroder", on="Baba Yaga"), card("Dedicated Processor", on="Corroder")]
        _, runner = meet("Ice Wall", Runner(rig=["Baba Yaga", *guests]))
        runner.use("Baba Yaga", "+4")
        assert runner.card("Baba Yaga").strength == 4


class TestGovernmentInvestigations:
    def test_neither_player_can_bid_two_until_a_score(self):
        corp, runner = runner_turn(
            Corp(
                ice={"HQ": [rezzed("Snowflake")]},
                roots={"Server 1": [card("Hostile Takeover", advancement=2)]},
            ),
            Runner(hand=["Government Investigations"]),
        )
        runner.play("Government Investigations")
        runner.run("HQ")
        runner.go_on()
        for player in (corp, runner):
            assert not player.can.choose(2)
            player.choose(1)
        runner.finish_run()
        runner.end_turn()
        assert runner.heap == []
        corp.score("Hostile Takeover")
        assert runner.heap == ["Government Investigations"]

    def test_a_larger_secret_bid_is_allowed(self):
        _, runner = runner_turn(Runner(hand=["Government Investigations", "Push Your Luck"]))
        runner.play("Government Investigations")
        runner.play("Push Your Luck")
        assert (runner.can.choose(2), runner.can.choose(3)) == (False, True)
