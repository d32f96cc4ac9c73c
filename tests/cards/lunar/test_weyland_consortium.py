from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.runs import gets_in, meet
from tests.engine.props import corp_turn, runner_turn


class TestBlueSun:
    def at_dawn(self, *sides, **corp):
        corp, runner = runner_turn(Corp(identity="Blue Sun", **corp), *sides)
        runner.end_turn()
        return corp, runner

    def test_takes_back_one_rezzed_card_for_its_rez_cost(self):
        corp, _ = self.at_dawn(
            ice={"HQ": [rezzed("Tollbooth"), "Tithe"]},
            roots={"R&D": [rezzed("Crisium Grid")]},
            score_area=["Hostile Takeover"],
        )
        assert corp.choices == ["Crisium Grid", "Tollbooth"]
        assert not corp.can.choose("Crisium Grid", "Tollbooth")
        corp.choose("Tollbooth")
        assert (corp.credits, corp.ice("HQ")) == (13, ["Tithe"])
        assert sorted(corp.hand) == ["Hedge Fund", "Tollbooth"]

    def test_may_be_declined(self):
        corp, _ = self.at_dawn(ice={"HQ": [rezzed("Tollbooth")]})
        corp.choose()
        assert (corp.credits, corp.ice("HQ")) == (5, ["Tollbooth"])

    def test_asks_nothing_with_nothing_rezzed(self):
        corp, _ = self.at_dawn(ice={"HQ": ["Tollbooth"]})
        assert (corp.prompt, corp.clicks) == (None, 3)

    def test_ice_rezzed_for_nothing_pays_in_full_and_what_it_hosts_is_trashed(self):
        corp, runner = corp_turn(
            Corp(identity="Blue Sun", ice={"HQ": ["Tollbooth"]}, hand=["Oversight AI"]),
            Runner(rig=[card("Botulus", on="Tollbooth")]),
        )
        corp.play("Oversight AI")
        corp.choose("Tollbooth")
        corp.end_turn()
        runner.end_turn()
        corp.choose("Tollbooth")
        assert (corp.credits, corp.archives, runner.heap) == (12, ["Oversight AI"], ["Botulus"])

    def test_with_full_control_a_campaign_can_pay_out_first(self):
        roots = {"Server 1": [rezzed("Adonis Campaign", credit=12)]}
        corp, runner = runner_turn(Corp(identity="Blue Sun", roots=roots))
        corp.take_full_control()
        runner.end_turn()
        corp.choose("Adonis Campaign")
        corp.choose("Adonis Campaign")
        assert (corp.credits, corp.card("Adonis Campaign").zone) == (5 + 3 + 4, "hand")

    def test_pays_the_rez_cost_as_it_stood_while_installed(self):
        corp, _ = self.at_dawn(ice={"HQ": [rezzed("Wormhole", advancement=2)]})
        corp.choose("Wormhole")
        assert corp.credits == 8

    def test_employee_strike_stops_it(self):
        corp, runner = runner_turn(
            Corp(identity="Blue Sun", ice={"HQ": [rezzed("Tollbooth")]}),
            Runner(hand=["Employee Strike"]),
        )
        runner.play("Employee Strike")
        runner.end_turn()
        assert (corp.prompt, corp.clicks) == (None, 3)


class TestCrisiumGrid:
    def guarding(self, server, **runner):
        return runner_turn(
            Corp(roots={server: [rezzed("Crisium Grid")]}, hand=["Tithe", "Tithe"]),
            Runner(**runner),
        )

    def test_the_runner_breaches_with_no_success_on_that_server_alone(self):
        _, runner = self.guarding("HQ", rig=["Desperado"])
        runner.run("HQ")
        runner.finish_run()
        assert (sorted(runner.accessed), runner.credits) == (["Crisium Grid", "Tithe"], 5)
        runner.run("R&D")
        runner.finish_run()
        assert runner.credits == 6

    def test_does_nothing_unrezzed(self):
        _, runner = runner_turn(Corp(roots={"HQ": ["Crisium Grid"]}), Runner(rig=["Desperado"]))
        runner.run("HQ")
        runner.finish_run()
        assert runner.credits == 6

    def test_jailbreak_gives_no_card_and_no_extra_access(self):
        _, runner = self.guarding("HQ", hand=["Jailbreak"])
        runner.play("Jailbreak")
        runner.choose("HQ")
        runner.finish_run()
        assert (runner.accessed.count("Tithe"), runner.hand) == (1, [])

    def test_account_siphon_takes_nothing(self):
        corp, runner = self.guarding("HQ", hand=["Account Siphon"])
        runner.play("Account Siphon")
        assert gets_in(runner)
        assert (corp.credits, runner.tags) == (5, 0)

    def test_trashing_it_does_not_make_the_run_successful(self):
        _, runner = self.guarding("Server 1", rig=["Desperado"])
        runner.run("Server 1")
        runner.trash()
        runner.finish_run()
        assert runner.credits == 0

    def test_on_hq_sneakdoor_beta_breaches_hq_with_no_success(self):
        _, runner = self.guarding("HQ", rig=["Sneakdoor Beta", "Desperado"])
        runner.use("Sneakdoor Beta")
        runner.finish_run()
        assert ("Tithe" in runner.accessed, runner.credits) == (True, 5)

    def test_on_archives_sneakdoor_beta_stays_there(self):
        _, runner = self.guarding("Archives", rig=["Sneakdoor Beta", "Desperado"])
        runner.use("Sneakdoor Beta")
        runner.finish_run()
        assert (runner.accessed, runner.credits) == (["Crisium Grid"], 5)

    def test_another_region_replaces_it(self):
        corp, _ = corp_turn(Corp(roots={"HQ": ["Crisium Grid"]}, hand=["Heinlein Grid"]))
        corp.install("Heinlein Grid", "HQ")
        assert (corp.root("HQ"), corp.archives) == (["Heinlein Grid"], ["Crisium Grid"])


class TestSuperiorCyberwalls:
    def test_scoring_pays_for_rezzed_barriers_and_strengthens_barriers(self):
        corp, _ = corp_turn(
            Corp(
                roots={"Server 1": [card("Superior Cyberwalls", advancement=3)]},
                ice={
                    "HQ": [rezzed("Palisade"), rezzed("Tithe"), "Pharos"],
                    "R&D": [rezzed("Eli 1.0")],
                },
                archives=[card("Ping", faceup=True)],
            )
        )
        assert corp.card("Palisade").strength == 2
        corp.score("Superior Cyberwalls")
        assert corp.credits == 7
        assert [corp.card(title).strength for title in ("Palisade", "Tithe")] == [3, 1]

    def test_stolen_it_does_nothing(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": [rezzed("Palisade")]}, deck=["Superior Cyberwalls"])
        )
        runner.run("R&D")
        runner.steal()
        assert (corp.card("Palisade").strength, corp.credits, runner.credits) == (2, 5, 5)

    def test_copies_add_up(self):
        corp, _ = meet("Palisade", Corp(score_area=["Superior Cyberwalls"] * 2))
        assert corp.card("Palisade").strength == 4

    def test_ice_that_tinkering_makes_a_barrier_is_stronger(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": [rezzed("Tithe")]}, score_area=["Superior Cyberwalls"]),
            Runner(hand=["Tinkering"]),
        )
        runner.play("Tinkering")
        assert corp.card("Tithe").strength == 2


def test_blue_sun_taking_a_campaign_back_need_not_cost_its_payout():
    corp, _ = TestBlueSun().at_dawn(roots={"Server 1": [rezzed("Adonis Campaign", credit=12)]})
    while corp.prompt:  # Whether or not an order is asked for.
        corp.choose("Adonis Campaign")
    assert corp.credits == 5 + 3 + 4
