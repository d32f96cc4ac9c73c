from rezzed.cards.vocabulary import RESOURCE, EndTheRun, Sub, Target, Trash, facts
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, runner_turn_begins, worth
from tests.cards.runs import gets_in, meet, run_through
from tests.engine.props import corp_turn, happened, ice, log, runner_turn, upgrade


class TestSecurityTesting:
    def aimed(self, server="HQ", *, rig=(), hand=(), **corp):
        corp, runner = runner_turn_begins(
            Corp(hand=["Tithe"] * 2, **corp), Runner(rig=["Security Testing", *rig], hand=hand)
        )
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


def boosted_at(server, wall, title, *rig):
    _, runner = meet(wall, Runner(rig=[title, *rig], credits=9), at=server)
    runner.use(title, "boost")
    return runner


class TestIainStirling:
    def income(self, corp_has, runner_has):
        _, runner = runner_turn_begins(
            Corp(score_area=worth(corp_has)),
            Runner(identity="Iain Stirling", score_area=worth(runner_has)),
        )
        return runner.credits - 5

    def test_gains_two_only_when_behind(self):
        assert (self.income(2, 1), self.income(1, 1), self.income(1, 2)) == (2, 0, 0)

    def test_a_negative_score_is_behind_none(self):
        assert self.income(0, -1) == 2


class TestKenExpressTenma:
    def test_gains_for_the_first_run_event_of_the_turn(self):
        _, runner = runner_turn(
            Runner(identity="Ken “Express” Tenma", hand=["Sure Gamble", "Legwork", "Legwork"])
        )
        runner.play("Sure Gamble")
        assert runner.credits == 9
        for left in (8, 6):
            runner.play("Legwork")
            runner.finish_run()
            assert runner.credits == left


class TestCallingInFavors:
    def test_counts_installed_connections(self):
        _, runner = runner_turn(
            Runner(
                hand=["Calling in Favors", "Fall Guy"], rig=["Fall Guy", "John Masanori", "Grifter"]
            )
        )
        runner.play("Calling in Favors")
        assert runner.credits == 7


class TestEarlyBird:
    def test_runs_for_no_net_click_but_only_first(self):
        _, runner = runner_turn(Runner(hand=["Early Bird"] * 2))
        runner.play("Early Bird")
        runner.choose("HQ")
        assert (runner.running, runner.clicks) == ("HQ", 4)
        runner.finish_run()
        assert not runner.can.play("Early Bird")


class TestExpressDelivery:
    def test_takes_one_of_the_top_four_unseen_and_shuffles(self):
        deck = ["Alias", "Bug", "Corroder", "Leech", *["Sure Gamble"] * 9]
        corp, runner = runner_turn(Runner(hand=["Express Delivery"], deck=deck))
        runner.play("Express Delivery")
        assert runner.choices == deck[:4]
        runner.choose("Leech")
        assert runner.hand == ["Leech"] and runner.deck[:3] != deck[:3]
        assert "Leech" not in " ".join(log(corp))


class TestFeint:
    def test_bypasses_the_first_two_encounters_only(self):
        ice = ["Tithe", rezzed("Palisade"), rezzed("Pharos"), rezzed("Whitespace")]
        _, runner = runner_turn(Corp(ice={"HQ": ice}), Runner(hand=["Feint"]))
        runner.play("Feint")
        runner.finish_run()
        assert (len(happened(runner, facts.Bypassed)), runner.credits) == (2, 0)

    def test_succeeds_with_no_breach_in_that_run(self):
        _, runner = runner_turn(Corp(hand=["Tithe"]), Runner(hand=["Feint"], rig=["Desperado"]))
        runner.play("Feint")
        runner.finish_run()
        assert (runner.credits, runner.accessed) == (4, [])
        run_through(runner, "HQ")
        assert runner.accessed == ["Tithe"]

    def test_leaves_security_testing_no_breach_to_replace_and_uses_it_up(self):
        """CR 9.9.2: what can't happen isn't expected."""
        corp, runner = corp_turn(
            Corp(hand=["Tithe"]), Runner(hand=["Feint"], rig=["Security Testing"])
        )
        corp.end_turn()
        runner.accept()
        runner.choose("HQ")
        runner.play("Feint")
        runner.finish_run()
        assert (runner.credits, runner.accessed) == (3, [])
        run_through(runner, "HQ")
        assert (runner.credits, runner.accessed) == (3, ["Tithe"])


class TestLegwork:
    def test_accesses_three_cards_of_hq(self):
        _, runner = runner_turn(Corp(hand=["Tithe"] * 4), Runner(hand=["Legwork"]))
        runner.play("Legwork")
        runner.finish_run()
        assert len(runner.accessed) == 3


class TestPlannedAssault:
    def test_plays_a_run_event_at_its_cost_with_no_additional_cost(self):
        deck = ["Running Interference", "Legwork", "Early Bird", "Lucky Find"]
        _, runner = runner_turn(Runner(hand=["Planned Assault"], deck=deck, credits=6, clicks=2))
        runner.play("Planned Assault")
        assert runner.choices == ["Legwork", "Running Interference"]
        runner.choose("Running Interference")
        runner.choose("HQ")
        assert (runner.running, runner.credits, runner.clicks) == ("HQ", 0, 0)

    def test_cannot_find_a_priority_event(self):
        _, runner = runner_turn(Runner(hand=["Planned Assault"], deck=["Early Bird", "Legwork"]))
        runner.play("Planned Assault")
        assert not runner.can.choose("Early Bird")
        runner.choose("Legwork")
        assert runner.running == "HQ"


class TestLogos:
    def test_gives_memory_and_hand_size_and_nothing_for_a_steal(self):
        _, runner = runner_turn(Corp(hand=["Offworld Office"]), Runner(rig=["Logos"]))
        run_through(runner, "HQ")
        assert (runner.memory_limit, runner.hand_size, runner.prompt) == (5, 6, None)

    def test_fetches_any_card_unseen_when_the_corp_scores(self):
        corp, runner = corp_turn(
            Corp(roots={"Server 1": [card("Offworld Office", advancement=4)]}),
            Runner(rig=["Logos"], deck=["Bug", "Leech"]),
        )
        corp.score("Offworld Office")
        runner.accept()
        runner.choose("Leech")
        assert runner.hand == ["Leech"]
        assert "Leech" not in " ".join(log(corp))


class TestPublicTerminal:
    def test_pays_only_for_run_events(self):
        _, runner = runner_turn(
            Runner(hand=["Public Terminal", "Overclock", "Express Delivery"], credits=1)
        )
        runner.install("Public Terminal")
        assert runner.can.play("Overclock") and not runner.can.play("Express Delivery")


class TestUnregisteredSW35:
    def test_trashes_a_rezzed_person_in_a_remote_root_after_a_run_on_hq(self):
        people = [
            upgrade(subtypes=(each,)) for each in (Sub.BIOROID, Sub.CLONE, Sub.EXECUTIVE, Sub.SYSOP)
        ]
        roots = {
            "Server 1": [*map(rezzed, people), rezzed("PAD Campaign")],
            "Server 2": ["Jackson Howard"],
            "R&D": [rezzed(people[0])],
        }
        corp, runner = runner_turn(
            Corp(roots=roots, ice={"Server 1": [rezzed("Eli 1.0")]}),
            Runner(rig=["Unregistered S&W '35"]),
        )
        assert not runner.can.use("Unregistered S&W '35")
        run_through(runner, "HQ")
        runner.use("Unregistered S&W '35")
        assert runner.choices == sorted(people)
        runner.choose(people[1])
        assert (corp.archives, runner.clicks) == ([people[1]], 1)


class TestWindow:
    def test_draws_the_bottom_card(self):
        _, runner = runner_turn(Runner(rig=["Window"], deck=["Bug", "Leech"]))
        runner.use("Window")
        assert (runner.hand, runner.clicks) == (["Leech"], 3)


class TestAlias:
    def test_breaks_a_sentry_on_a_central(self):
        runner = boosted_at("HQ", "Tithe", "Alias")
        assert runner.card("Alias").strength == 4
        runner.use("Alias", "break_sentry")
        runner.choose("net damage")
        assert (len(runner.unbroken), runner.credits) == (1, 6)

    def test_leaves_a_remote_to_other_breakers(self):
        runner = boosted_at("Server 1", "Tithe", "Alias", "Garrote")
        assert not runner.can.use("Alias", "break_sentry")
        assert runner.can.use("Garrote", "break")


class TestBreach:
    def test_breaks_three_barrier_subroutines_on_a_central(self):
        runner = boosted_at("Archives", "Pharos", "Breach")
        runner.use("Breach", "break_barrier")
        assert (runner.unbroken, runner.credits, runner.card("Breach").strength) == ([], 5, 6)

    def test_is_no_use_on_a_remote(self):
        assert not boosted_at("Server 1", "Pharos", "Breach").can.use("Breach", "break_barrier")


class TestBug:
    def test_needs_a_successful_run_on_hq(self):
        _, runner = runner_turn(Runner(hand=["Bug"]))
        run_through(runner, "R&D")
        assert not runner.can.install("Bug")
        run_through(runner, "HQ")
        assert runner.can.install("Bug")

    def test_reveals_each_drawn_card_for_two_credits(self):
        corp, runner = corp_turn(
            Corp(deck=["Tithe", "Palisade"], roots={"Server 1": [rezzed("Jackson Howard")]}),
            Runner(rig=["Bug"]),
        )
        corp.use("Jackson Howard", "draw")
        runner.decline()
        runner.accept()
        seen = " ".join(log(runner))
        assert ("Tithe" in seen, "Palisade" in seen, runner.credits) == (False, True, 3)

    def test_ignores_the_runners_draws(self):
        _, runner = runner_turn(Runner(rig=["Bug"]))
        runner.draw()
        assert runner.prompt is None


class TestGingerbread:
    def test_breaks_a_tracer(self):
        tracer = ice(EndTheRun(), strength=5, subtypes=(Sub.BARRIER, Sub.TRACER))
        runner = boosted_at("Server 1", tracer, "Gingerbread")
        runner.use("Gingerbread", "break")
        assert (runner.unbroken, runner.credits) == ([], 6)

    def test_breaks_nothing_else(self):
        assert not boosted_at("HQ", "Tithe", "Gingerbread").can.use("Gingerbread", "break")


class TestGrapplingHook:
    def test_breaks_all_but_one_at_any_strength(self):
        _, runner = meet("Archer", Runner(rig=["Grappling Hook"]))
        runner.use("Grappling Hook")
        runner.choose("Gain")
        assert (len(runner.unbroken), runner.heap) == (1, ["Grappling Hook"])
        assert gets_in(runner)


class TestPassport:
    def test_breaks_a_code_gate_on_a_central(self):
        runner = boosted_at("R&D", "Diviner", "Passport")
        runner.use("Passport", "break_code_gate")
        assert (runner.unbroken, runner.credits, runner.card("Passport").strength) == ([], 6, 4)

    def test_is_no_use_on_a_remote(self):
        runner = boosted_at("Server 1", "Diviner", "Passport")
        assert not runner.can.use("Passport", "break_code_gate")


class TestPushYourLuck:
    def after(self, bid, guess):
        corp, runner = runner_turn(Runner(hand=["Push Your Luck"], credits=9))
        runner.play("Push Your Luck")
        runner.choose(bid)
        assert runner.credits == 7
        corp.choose(guess)
        return runner.credits

    def test_a_wrong_guess_doubles_the_bid(self):
        assert self.after(7, "even") == 14

    def test_a_right_guess_loses_it(self):
        assert self.after(6, "even") == 1


class TestTheophiliusBagbiter:
    def test_empties_the_pool_which_then_sets_the_hand_size(self):
        _, runner = runner_turn(Runner(hand=["Theophilius Bagbiter"], credits=9))
        runner.install("Theophilius Bagbiter")
        assert (runner.credits, runner.hand_size) == (0, 0)
        runner.take_credit()
        assert runner.hand_size == 1

    def test_other_changes_still_count(self):
        _, runner = runner_turn(Runner(rig=["Logos", "Theophilius Bagbiter"], credits=9))
        assert runner.hand_size == 10


class TestTriMafContact:
    def test_pays_two_once_a_turn(self):
        _, runner = runner_turn(Runner(rig=["Tri-maf Contact"]))
        runner.use("Tri-maf Contact")
        assert (runner.credits, runner.clicks) == (7, 3)
        assert not runner.can.use("Tri-maf Contact")

    def test_does_three_meat_damage_when_trashed(self):
        corp, runner = corp_turn(grip(4, rig=["Tri-maf Contact"], tags=1))
        corp.trash_resource("Tri-maf Contact")
        assert len(runner.hand) == 1

    def test_does_none_from_the_grip(self):
        _, runner = meet("Tithe", Runner(hand=["Tri-maf Contact"]))
        assert gets_in(runner) and runner.heap == ["Tri-maf Contact"]
