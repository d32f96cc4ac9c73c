from rezzed.cards.vocabulary import RESOURCE, Target, Trash
from rezzed.testing import Corp, Runner, rezzed
from tests.engine.props import corp_turn, ice, log, runner_turn


class TestSecurityTesting:
    def aimed(self, server="HQ", *, rig=(), hand=(), **corp):
        corp, runner = corp_turn(
            Corp(hand=["Tithe"] * 2, **corp), Runner(rig=["Security Testing", *rig], hand=hand)
        )
        corp.end_turn()
        runner.accept()
        runner.choose(server)
        return corp, runner

    def test_only_the_first_success_on_that_server_pays_in_place_of_the_breach(self):
        _, runner = self.aimed()
        for server, credits, accesses in (("R&D", 5, 1), ("HQ", 7, 1), ("HQ", 7, 2)):
            runner.run(server)
            runner.finish_run()
            assert (runner.credits, len(runner.accessed)) == (credits, accesses)

    def test_an_abandoned_run_does_not_use_it_up(self):
        _, runner = self.aimed()
        runner.run("HQ")
        runner.jack_out()
        runner.run("HQ")
        runner.finish_run()
        assert runner.credits == 7

    def test_declined_it_forgets_last_turns_server(self):
        corp, runner = self.aimed()
        runner.end_turn()
        corp.end_turn()
        runner.decline()
        runner.run("HQ")
        runner.finish_run()
        assert (runner.credits, len(runner.accessed)) == (5, 1)

    def test_trashed_on_the_way_in_it_does_nothing(self):
        _, runner = self.aimed(ice={"HQ": [rezzed(ice(Trash(Target(1, RESOURCE))))]})
        runner.run("HQ")
        runner.finish_run()
        assert (runner.credits, runner.accessed) == (5, ["Tithe"])

    def test_docklands_pass_waits_for_a_real_breach(self):
        _, runner = self.aimed(rig=["Docklands Pass"])
        for _ in range(2):
            runner.run("HQ")
            runner.finish_run()
        assert runner.accessed == ["Tithe"] * 2

    def test_with_account_siphon_the_runner_gets_one_or_the_other(self):
        corp, runner = self.aimed(hand=["Account Siphon"])
        runner.play("Account Siphon")
        runner.choose("Security Testing")
        runner.finish_run()
        assert (runner.credits, corp.credits, runner.tags) == (7, 5, 0)

    def test_sneakdoor_beta_succeeds_on_hq(self):
        _, runner = self.aimed(rig=["Sneakdoor Beta", "Desperado"])
        runner.use("Sneakdoor Beta")
        runner.finish_run()
        assert (runner.credits, runner.accessed) == (8, [])

    def test_crisium_grid_leaves_an_ordinary_breach(self):
        _, runner = self.aimed(roots={"HQ": [rezzed("Crisium Grid")]})
        runner.run("HQ")
        runner.finish_run()
        assert (runner.credits, len(runner.accessed)) == (5, 2)


class TestSilhouette:
    BOARD = Corp(
        ice={"Server 1": ["Ping", rezzed("Palisade")]},
        roots={"Server 1": ["Offworld Office"]},
        hand=["Tithe"],
    )

    def test_exposes_one_unrezzed_card_before_the_breach(self):
        corp, runner = runner_turn(self.BOARD, Runner(identity="Silhouette"))
        runner.run("HQ")
        runner.go_on()
        assert (runner.choices, runner.accessed) == (["Offworld Office", "Ping"], [])
        assert not runner.can.choose("Offworld Office", "Ping")
        runner.choose("Ping")
        assert (corp.card("Ping").known_to, corp.card("Ping").rezzed) == ({"corp", "runner"}, False)
        assert corp.card("Offworld Office").known_to == {"corp"}

    def test_other_servers_do_not_count_and_declining_uses_up_the_turns_chance(self):
        corp, runner = runner_turn(self.BOARD, Runner(identity="Silhouette"))
        runner.run("R&D")
        runner.finish_run()
        runner.run("HQ")
        runner.choose()
        runner.finish_run()
        runner.run("HQ")
        runner.finish_run()
        assert corp.card("Ping").known_to == {"corp"}

    def test_desperado_and_temujin_contract_pay_with_no_question_of_order(self):
        corp, runner = runner_turn(
            self.BOARD, Runner(identity="Silhouette", rig=["Desperado"], hand=["Temüjin Contract"])
        )
        runner.install("Temüjin Contract")
        runner.choose("HQ")
        runner.run("HQ")
        runner.go_on()
        assert runner.choices == ["Offworld Office", "Ping"]
        runner.choose("Ping")
        assert (runner.accessing, runner.credits) == ("Tithe", 1 + 1 + 4)
        assert corp.card("Ping").known_to == {"corp", "runner"}

    def test_with_full_control_the_credits_can_come_first(self):
        _, runner = runner_turn(self.BOARD, Runner(identity="Silhouette", rig=["Desperado"]))
        runner.take_full_control()
        runner.run("HQ")
        runner.choose("Desperado")
        assert (runner.credits, runner.choices) == (6, ["Offworld Office", "Ping"])

    def test_zaibatsu_loyalty_keeps_the_card_hidden(self):
        corp, runner = runner_turn(
            Corp(ice={"R&D": ["Ping"]}, roots={"Server 1": [rezzed("Zaibatsu Loyalty")]}),
            Runner(identity="Silhouette"),
        )
        runner.run("HQ")
        runner.choose("Ping")
        corp.use("Zaibatsu Loyalty")
        assert corp.card("Ping").known_to == {"corp"}
        assert "Ping" not in " ".join(log(runner))
