from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import corp_turn_begins, power
from tests.cards.runs import gets_in, meet, run_through, trace
from tests.engine.props import corp_turn, runner_turn


def kinds_as_advanced(title):
    """Its main subtypes with no advancement counter, with one and with two."""
    corp, _ = corp_turn(Corp(ice={"HQ": [rezzed(title)]}))
    kinds = []
    for _ in range(3):
        kinds += set(corp.card(title).subtypes) & {"barrier", "code gate", "sentry"}
        corp.advance(title)
    return kinds


class TestBlueSun:
    def at_dawn(self, *sides, **corp):
        return corp_turn_begins(Corp(identity="Blue Sun", **corp), *sides)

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


class TestTheRoot:
    def test_its_three_credits_advance_install_and_rez_but_do_not_play(self):
        corp, runner = runner_turn(
            Corp(
                roots={"Server 1": [rezzed("The Root")], "Server 2": ["Marilyn Campaign"]},
                ice={"HQ": ["Ice Wall"]},
                hand=["Tithe", "Lag Time"],
                credits=0,
            )
        )
        runner.end_turn()
        assert not corp.can.play("Lag Time")
        assert corp.can.rez("Marilyn Campaign")
        corp.advance("Ice Wall")
        corp.install("Tithe", "HQ")
        assert corp.card("The Root").counters("credit") == 1


class TestTaurus:
    def test_trashes_hardware_for_success_and_for_strength_five(self):
        for raised, paid, lost in ((0, 2, 0), (2, 0, 1), (3, 5, 1), (3, 0, 2)):
            corp, runner = meet("Taurus", Runner(rig=["Akamatsu Mem Chip"] * 3))
            runner.leave_encounter()
            trace(corp, runner, raised, paid)
            while corp.prompt:
                corp.choose("Akamatsu Mem Chip")
            assert len(runner.heap) == lost


class TestPaywallImplementation:
    def test_pays_for_every_successful_run(self):
        corp, runner = corp_turn(
            Corp(hand=["Paywall Implementation"], ice={"HQ": [rezzed("Ice Wall")]})
        )
        corp.play("Paywall Implementation")
        corp.end_turn()
        run_through(runner, "R&D", "HQ", "Archives")
        assert corp.credits == 7


class TestSealedVault:
    def test_stores_any_credits_and_returns_any_for_a_click_or_its_trashing(self):
        corp, _ = corp_turn(Corp(roots={"Server 1": [rezzed("Sealed Vault")]}, credits=9))
        corp.use("Sealed Vault", "deposit")
        corp.choose(7)
        assert corp.credits == 1
        corp.use("Sealed Vault", "withdraw")
        corp.choose(2)
        assert (corp.credits, corp.clicks) == (3, 2)
        corp.use("Sealed Vault", "crack")
        assert not corp.can.choose(6)
        corp.choose(5)
        assert (corp.credits, corp.clicks, corp.archives) == (8, 2, ["Sealed Vault"])

    def test_a_click_is_not_offered_while_it_is_empty(self):
        corp, _ = corp_turn(Corp(roots={"Server 1": [rezzed("Sealed Vault")]}))
        assert not corp.can.use("Sealed Vault", "withdraw")


class TestWendigo:
    def test_is_a_barrier_instead_at_odd_advancements(self):
        assert kinds_as_advanced("Wendigo") == ["code gate", "barrier", "code gate"]

    def test_the_chosen_program_is_useless_for_that_run(self):
        corp, runner = meet(
            "Wendigo",
            Corp(ice={"R&D": [rezzed("Ice Wall")], "HQ": [rezzed("Ice Wall")]}),
            Runner(rig=["Corroder", "Cleaver"]),
        )
        corp.choose("Corroder")
        runner.encounter("Ice Wall")
        assert not runner.can.use("Corroder", "break")
        assert runner.can.use("Cleaver", "break")
        runner.finish_run()
        runner.run("HQ")
        assert runner.can.use("Corroder", "break")


class TestChangeling:
    def test_is_a_sentry_instead_at_odd_advancements(self):
        assert kinds_as_advanced("Changeling") == ["barrier", "sentry", "barrier"]

    def test_ends_the_run(self):
        assert not gets_in(meet("Changeling")[1])


class TestReuse:
    def test_pays_two_credits_for_each_card_trashed_from_hq(self):
        corp, _ = corp_turn(Corp(hand=["Reuse", "Tithe", "Enigma", "Palisade"]))
        corp.play("Reuse")
        corp.choose("Tithe", "Enigma")
        assert (corp.credits, corp.clicks, corp.hand) == (9, 1, ["Palisade"])


class TestExecutiveBootCamp:
    def start(self, turn):
        return turn(
            Corp(
                roots={"Server 1": [rezzed("Executive Boot Camp")]},
                ice={"HQ": ["Enigma"]},
                deck=["Tithe", "PAD Campaign"],
            )
        )

    def test_may_rez_a_card_for_one_less_as_the_turn_begins(self):
        corp, runner = self.start(runner_turn)
        runner.end_turn()
        assert corp.can.choose()
        corp.choose("Enigma")
        assert (corp.card("Enigma").rezzed, corp.credits) == (True, 3)

    def test_is_trashed_to_fetch_an_asset(self):
        corp, _ = self.start(corp_turn)
        corp.use("Executive Boot Camp")
        assert corp.choices == ["PAD Campaign"]
        corp.choose("PAD Campaign")
        assert (corp.hand, corp.credits, len(corp.archives)) == (["PAD Campaign"], 4, 1)


class TestLycan:
    def test_is_a_code_gate_instead_at_odd_advancements(self):
        assert kinds_as_advanced("Lycan") == ["sentry", "code gate", "sentry"]

    def test_trashes_a_program(self):
        _, runner = meet("Lycan", Runner(rig=["Corroder", "Kati Jones"]))
        assert (gets_in(runner), runner.heap) == (True, ["Corroder"])


class TestHelium3Deposit:
    def test_adds_up_to_two_power_counters_where_there_is_one(self):
        for amount in (1, 2):
            corp, _ = corp_turn(
                Corp(
                    roots={"Server 1": [card("Helium-3 Deposit", advancement=4)]},
                    ice={"HQ": [rezzed("Mamba", power=1), rezzed("Data Raven")]},
                )
            )
            corp.score("Helium-3 Deposit")
            assert (corp.choices, corp.can.choose()) == (["Mamba"], True)
            corp.choose("Mamba")
            assert not corp.can.choose(3)
            corp.choose(amount)
            assert power(corp, "Mamba") == 1 + amount


class TestErrandBoy:
    def test_gives_a_credit_or_a_card_three_times(self):
        corp, runner = meet("Errand Boy")
        for choice in ("gain", "draw", "gain"):
            corp.choose(choice)
        assert (corp.credits, len(corp.hand), gets_in(runner)) == (7, 1, True)
