from rezzed.cards.vocabulary import facts
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import advancement, corp_turn_begins, grip, worth
from tests.cards.runs import END, bid, gets_in, meet, run_on, run_through
from tests.engine.props import breaker, corp_turn, happened, log, runner_turn

FRONT = "Earth Station: SEA Headquarters"
BACK = "Earth Station: Ascending to Orbit"


def in_orbit(runner, **roots):
    corp, runner = corp_turn(
        Corp(identity=FRONT, roots={"Server 1": ["Nico Campaign"], **roots}), runner
    )
    corp.use(FRONT)
    corp.end_turn()
    return corp, runner


class TestEarthStation:
    def test_neither_side_allows_a_second_remote(self):
        corp, _ = corp_turn(Corp(identity=FRONT, hand=["Nico Campaign", "Tithe"]))
        corp.install("Nico Campaign", "new")
        assert not corp.can.install("Tithe", "new")
        corp.use(FRONT)
        assert (corp.identity, corp.clicks) == (BACK, 1)
        assert not corp.can.install("Tithe", "new")
        assert corp.can.install("Tithe", "Server 1")
        assert not corp.can.use(FRONT)

    def test_the_front_taxes_only_hq(self):
        corp, runner = runner_turn(
            Corp(identity=FRONT, roots={"Server 1": ["Nico Campaign"]}), Runner(credits=1)
        )
        runner.run("HQ")
        runner.finish_run()
        assert (runner.credits, corp.identity) == (0, FRONT)
        assert [runner.can.run(each) for each in ("HQ", "R&D", "Server 1")] == [False, True, True]

    def test_the_back_taxes_only_the_remote(self):
        corp, runner = in_orbit(Runner(credits=11))
        runner.run("Server 1")
        runner.finish_run()
        assert (runner.credits, corp.identity) == (5, BACK)
        assert not runner.can.run("Server 1")
        runner.run("HQ")
        assert runner.credits == 5

    def test_only_a_success_on_hq_flips_it_back(self):
        corp, runner = in_orbit(Runner())
        runner.run("HQ")
        runner.jack_out()
        runner.run("R&D")
        runner.finish_run()
        assert corp.identity == BACK
        runner.run("HQ")
        runner.finish_run()
        assert corp.identity == FRONT

    def test_crisium_grid_keeps_it_in_orbit(self):
        corp, runner = in_orbit(Runner(), HQ=[rezzed("Crisium Grid")])
        runner.run("HQ")
        runner.finish_run()
        assert corp.identity == BACK

    def test_a_run_event_pays_too_but_a_run_that_is_moved_to_hq_does_not(self):
        _, runner = runner_turn(
            Corp(identity=FRONT), Runner(hand=["Account Siphon"], rig=["Sneakdoor Beta"])
        )
        runner.use("Sneakdoor Beta")
        runner.finish_run()
        assert runner.credits == 5
        runner.play("Account Siphon")
        runner.accept()
        assert (runner.credits, runner.running) == (4, "HQ")

    def test_the_corp_keeps_one_remote_when_employee_strike_ends(self):
        corp, runner = runner_turn(
            Corp(
                identity=FRONT,
                roots={"Server 1": [card("Offworld Office", advancement=4)]},
                hand=["Nico Campaign", "Spin Doctor", "Tithe"],
            ),
            Runner(hand=["Employee Strike"]),
        )
        runner.play("Employee Strike")
        runner.end_turn()
        corp.install("Nico Campaign", "new")
        corp.install("Spin Doctor", "new")
        corp.install("Tithe", "Server 3")
        corp.score("Offworld Office")
        corp.choose("Server 2")
        assert sorted(corp.archives) == ["Spin Doctor", "Tithe"]
        assert corp.servers[3:] == ["Server 2"]

    def test_flips_back_with_no_order_asked_though_the_run_is_then_ended(self):
        corp, runner = corp_turn(Corp(identity=FRONT, hand=["Hyoubu Precog Manifold"]))
        corp.use(FRONT)
        corp.play("Hyoubu Precog Manifold")
        corp.choose("HQ")
        corp.end_turn()
        runner.run("HQ")
        corp.choose(1)
        runner.choose(0)
        assert (corp.identity, corp.credits, runner.running) == (FRONT, 4, None)


def meet_at_hq(ice, runner):
    return meet(ice, Corp(hand=["Hedge Fund"]), runner, at="HQ")


class TestDivestedTrust:
    def robbed(self, stolen="Offworld Office", **runner):
        corp, runner = runner_turn(
            Corp(score_area=["Divested Trust"], roots={"Server 1": [stolen]}), Runner(**runner)
        )
        runner.run("Server 1")
        runner.steal()
        return corp, runner

    def test_is_forfeited_for_five_credits_and_the_stolen_agenda(self):
        corp, runner = self.robbed()
        corp.accept()
        assert (corp.removed, corp.hand) == (["Divested Trust"], ["Offworld Office"])
        assert (corp.credits, corp.points, runner.points) == (10, 0, 0)

    def test_may_be_kept(self):
        corp, runner = self.robbed()
        corp.decline()
        assert (corp.credits, corp.points, runner.points) == (5, 1, 2)

    def test_recovers_another_copy(self):
        corp, _ = self.robbed("Divested Trust")
        corp.accept()
        assert (corp.hand, corp.credits, corp.prompt) == (["Divested Trust"], 10, None)

    def test_is_too_late_to_stop_a_win(self):
        _, runner = self.robbed(score_area=worth(5))
        assert runner.won == "agenda_points"

    def test_does_nothing_when_stolen_or_afterwards(self):
        corp, runner = runner_turn(Corp(hand=["Divested Trust"], deck=["Offworld Office"]))
        run_through(runner, "HQ", "R&D")
        assert (corp.credits, runner.points) == (5, 3)

    def test_the_steal_still_happened(self):
        corp, runner = runner_turn(
            Corp(score_area=["Divested Trust"], deck=["Offworld Office", "Game Over"])
        )
        runner.run("R&D")
        runner.steal()
        corp.accept()
        runner.finish_run()
        runner.end_turn()
        assert corp.can.play("Game Over")


class TestSdsDroneDeployment:
    SDS = "SDS Drone Deployment"
    RIG = ("Corroder", "Cleaver", "Smartware Distributor")

    def access(self, **runner):
        return run_on("HQ", Corp(hand=[self.SDS]), Runner(**runner))[1]

    def test_the_runner_gives_up_a_program_of_their_choice_to_steal_it(self):
        runner = self.access(rig=self.RIG)
        assert runner.can.leave()
        runner.steal()
        assert runner.choices == ["Cleaver", "Corroder"]
        runner.choose("Cleaver")
        assert (runner.heap, runner.points) == (["Cleaver"], 3)

    def test_cannot_be_stolen_without_an_installed_program(self):
        assert not self.access(rig=["Smartware Distributor"], hand=["Corroder"]).can.steal()

    def test_the_cost_cannot_be_prevented(self):
        runner = self.access(rig=["Sacrificial Construct", "Corroder"])
        runner.steal()
        assert (runner.heap, runner.points) == (["Corroder"], 3)

    def test_the_corp_trashes_a_program_when_it_is_scored(self):
        corp, runner = corp_turn(
            Corp(roots={"Server 1": [card(self.SDS, advancement=5)]}), Runner(rig=self.RIG)
        )
        corp.score(self.SDS)
        assert corp.choices == ["Cleaver", "Corroder"]
        corp.choose("Corroder")
        assert runner.heap == ["Corroder"]


class TestRoughneckRepairSquad:
    SQUAD = "Roughneck Repair Squad"

    def hired(self, **corp):
        return corp_turn(Corp(roots={"Server 1": [rezzed(self.SQUAD)]}, **corp))[0]

    def test_three_clicks_gain_six_and_may_remove_a_bad_publicity(self):
        corp = self.hired(bad_publicity=2)
        corp.use(self.SQUAD)
        corp.accept()
        assert (corp.clicks, corp.credits, corp.bad_publicity) == (0, 11, 1)

    def test_the_bad_publicity_may_be_kept(self):
        corp = self.hired(bad_publicity=1)
        corp.use(self.SQUAD)
        corp.decline()
        assert (corp.credits, corp.bad_publicity) == (11, 1)

    def test_two_clicks_are_too_few(self):
        assert not self.hired(clicks=2).can.use(self.SQUAD)


class TestAfshar:
    def test_drains_two_and_ends_the_run(self):
        _, runner = meet("Afshar")
        assert (gets_in(runner), runner.credits) == (False, 3)

    def test_on_hq_only_one_subroutine_can_be_broken_in_each_encounter(self):
        _, runner = meet_at_hq("Afshar", Runner(rig=["Buzzsaw"], credits=9))
        runner.use("Buzzsaw", "break")
        runner.choose(END)
        assert not runner.can.use("Buzzsaw", "break")
        assert (gets_in(runner), runner.credits) == (True, 6)
        runner.run("HQ")
        assert runner.can.use("Buzzsaw", "break")

    def test_elsewhere_both_can(self):
        _, runner = meet("Afshar", Runner(rig=["Buzzsaw"]))
        runner.use("Buzzsaw", "break")
        assert runner.unbroken == []

    def test_a_gained_subroutine_can_be_broken_too(self):
        _, runner = meet_at_hq("Afshar", Runner(rig=["Buzzsaw", "Stick and Poke"]))
        runner.use("Buzzsaw", "break")
        runner.choose("net damage", END)
        assert len(runner.unbroken) == 1


class TestSandstone:
    def test_weakens_at_each_encounter_until_a_purge(self):
        corp, runner = meet("Sandstone")
        assert corp.card("Sandstone").strength == 5
        assert not gets_in(runner)
        run_through(runner, "R&D")
        assert (corp.card("Sandstone").counters("virus"), corp.card("Sandstone").strength) == (2, 4)
        runner.end_turn()
        corp.purge()
        assert corp.card("Sandstone").strength == 6

    def test_other_encounters_and_other_viruses_leave_it_alone(self):
        corp, _ = meet(
            "Palisade",
            Corp(ice={"HQ": [rezzed("Sandstone")]}),
            Runner(rig=[card("Leech", virus=2)]),
        )
        assert corp.card("Sandstone").strength == 6

    def test_the_runner_cannot_spend_its_counters(self):
        for on_leech in (1, 2):
            corp, runner = corp_turn(
                Corp(ice={"HQ": [rezzed("Sandstone", virus=2)]}),
                Runner(rig=["The Nihilist", card("Leech", virus=on_leech)]),
            )
            corp.end_turn()
            assert runner.can.accept() == (on_leech == 2)


class TestTrebuchet:
    def test_costs_a_bad_publicity_to_rez(self):
        corp, runner = runner_turn(Corp(ice={"HQ": ["Trebuchet"]}, credits=7))
        runner.run("HQ")
        corp.rez("Trebuchet")
        assert corp.bad_publicity == 1

    def test_trashes_any_installed_runner_card(self):
        corp, runner = meet("Trebuchet", Runner(rig=["Corroder", "Docklands Pass"]))
        runner.leave_encounter()
        assert corp.choices == ["Corroder", "Docklands Pass"]
        corp.choose("Docklands Pass")
        assert runner.heap == ["Docklands Pass"]

    def test_a_successful_trace_bars_stealing_for_that_run_only(self):
        corp, runner = meet("Trebuchet", Corp(deck=["Offworld Office"], hand=["Hostile Takeover"]))
        bid(corp, runner, 0, 5)
        assert (gets_in(runner), runner.points) == (True, 0)
        run_through(runner, "HQ")
        assert runner.points == 1

    def test_and_trashing(self):
        corp, runner = meet("Trebuchet", Corp(deck=["PAD Campaign"]))
        bid(corp, runner, 0, 0)
        assert not runner.can.trash()

    def test_six_link_strength_beats_it(self):
        corp, runner = meet("Trebuchet", Corp(deck=["Offworld Office"]), Runner(credits=6))
        bid(corp, runner, 0, 6)
        runner.steal()
        assert runner.points == 2


class TestSecureAndProtect:
    def searching(self, guards, credits):
        corp, runner = corp_turn(
            Corp(
                hand=["Secure and Protect"],
                deck=["Hedge Fund", "Afshar", "PAD Campaign"],
                ice={"HQ": ["Tithe"] * guards, "Server 1": ["Palisade"]},
                credits=credits,
            )
        )
        corp.play("Secure and Protect")
        return corp, runner

    def test_shows_ice_from_rnd_and_installs_it_on_a_central_for_three_less(self):
        corp, runner = self.searching(guards=4, credits=5)
        assert corp.choices == ["Afshar"]
        corp.choose("Afshar")
        assert any("reveals Afshar" in line for line in log(runner))
        allowed = [corp.can.choose(each) for each in ("R&D", "Archives", "Server 1", "new")]
        assert allowed == [True, True, False, False]
        corp.choose("HQ")
        corp.choose()  # No ice is trashed first.
        assert (corp.ice("HQ")[0], corp.card("Afshar").rezzed) == ("Afshar", False)
        assert (corp.credits, corp.clicks) == (3, 1)

    def test_may_find_nothing(self):
        corp, _ = self.searching(guards=0, credits=1)
        corp.choose()
        assert (corp.prompt, len(corp.deck)) == (None, 3)


class TestReducedService:
    SERVICE = "Reduced Service"

    def rezzing(self, credits):
        corp, _ = corp_turn(Corp(roots={"HQ": [self.SERVICE]}, credits=credits))
        corp.rez(self.SERVICE)
        return corp

    def running(self, power, credits, **corp):
        roots = {"Server 1": [rezzed(self.SERVICE, power=power)], "Server 2": ["PAD Campaign"]}
        return runner_turn(Corp(roots=roots, **corp), Runner(credits=credits))

    def test_buys_up_to_four_counters_when_rezzed(self):
        corp = self.rezzing(9)
        assert corp.choices == ["0", "1", "2", "3", "4"]
        corp.choose(3)
        assert (corp.card(self.SERVICE).counters("power"), corp.credits) == (3, 6)

    def test_buys_no_more_than_the_corp_can_afford_and_may_buy_none(self):
        corp = self.rezzing(1)
        assert corp.choices == ["0", "1"]
        corp.choose(0)
        assert (corp.card(self.SERVICE).counters("power"), corp.credits) == (0, 1)

    def test_running_its_server_costs_two_per_counter(self):
        corp, runner = self.running(power=2, credits=7)
        run_through(runner, "Server 1", "Server 2")
        assert (runner.credits, corp.card(self.SERVICE).counters("power")) == (3, 2)
        assert not runner.can.run("Server 1")

    def test_each_success_on_a_central_removes_a_counter(self):
        corp, runner = self.running(power=2, credits=0, ice={"HQ": [rezzed("Palisade")]})
        run_through(runner, "HQ", "Archives")
        assert corp.card(self.SERVICE).counters("power") == 1
        run_through(runner, "R&D")
        assert runner.can.run("Server 1")


class TestTransportMonopoly:
    MONOPOLY = "Transport Monopoly"

    def test_gets_two_counters_which_only_a_run_can_use(self):
        corp, _ = corp_turn(Corp(roots={"Server 1": [card(self.MONOPOLY, advancement=4)]}))
        corp.score(self.MONOPOLY)
        assert corp.card(self.MONOPOLY).counters("agenda") == 2
        assert not corp.can.use(self.MONOPOLY)

    def test_once_a_turn_a_run_breaches_without_succeeding(self):
        corp, runner = runner_turn(
            Corp(score_area=[card(self.MONOPOLY, agenda=2)]), Runner(rig=["Leech"])
        )
        runner.run("R&D")
        corp.wait_for_beat()
        corp.use(self.MONOPOLY)
        assert (gets_in(runner), runner.card("Leech").counters("virus")) == (True, 0)
        runner.run("R&D")
        assert not corp.can.use(self.MONOPOLY)
        runner.finish_run()
        assert runner.card("Leech").counters("virus") == 1
        runner.end_turn()
        corp.end_turn()
        runner.run("R&D")
        corp.use(self.MONOPOLY)
        assert corp.card(self.MONOPOLY).counters("agenda") == 0

    def test_the_run_is_not_unsuccessful_either(self):
        corp, runner = runner_turn(Corp(score_area=[card(self.MONOPOLY, agenda=1)]))
        runner.run("R&D")
        corp.use(self.MONOPOLY)
        assert gets_in(runner)
        assert happened(runner, facts.RunSuccessful, facts.RunUnsuccessful) == []


class TestWallToWall:
    WALL = "Wall to Wall"

    def turn_begins(self, *others):
        roots = {"Server 1": [rezzed(self.WALL), rezzed("Crisium Grid")]}
        roots |= {f"Server {number}": [each] for number, each in enumerate(others, 2)}
        return corp_turn_begins(Corp(roots=roots, ice={"HQ": ["Tithe", "Palisade"]}))[0]

    def test_alone_it_does_three_different_things_in_any_order(self):
        corp = self.turn_begins("PAD Campaign")
        corp.choose("advancement")
        assert corp.choices == ["Palisade", "Tithe"]
        corp.choose("Tithe")
        assert not corp.can.choose("advancement")
        corp.choose("gain")
        corp.choose("draw")
        assert (advancement(corp, "Tithe"), corp.credits, len(corp.hand)) == (1, 6, 2)
        assert corp.prompt is None

    def test_goes_on_after_returning_to_hq_and_may_stop_early(self):
        corp = self.turn_begins()
        corp.choose("to HQ")
        corp.choose("gain")
        corp.decline()
        assert (sorted(corp.hand), corp.credits) == (["Hedge Fund", self.WALL], 6)

    def test_beside_another_rezzed_asset_it_does_exactly_one(self):
        corp = self.turn_begins(rezzed("PAD Campaign"))
        assert not corp.can.decline()
        corp.choose("draw")
        assert (len(corp.hand), corp.prompt) == (2, None)

    def test_can_wait_for_the_other_asset_to_run_out(self):
        corp = self.turn_begins(rezzed("Adonis Campaign", credit=3))
        corp.choose("Adonis Campaign")
        corp.choose("gain")
        corp.choose("draw")
        assert (corp.credits, corp.can.choose("to HQ")) == (9, True)

    def test_no_order_is_asked_while_the_other_asset_has_plenty_left(self):
        corp = self.turn_begins(rezzed("Nico Campaign", credit=6))
        assert corp.prompt == "Choose one."


class TestAkhet:
    def test_can_be_advanced_and_is_stronger_from_three_counters(self):
        corp, _ = corp_turn(Corp(ice={"HQ": [rezzed("Akhet")]}))
        corp.advance("Akhet", 2)
        assert corp.card("Akhet").strength == 2
        corp.advance("Akhet")
        assert corp.card("Akhet").strength == 5

    def test_gains_one_puts_a_counter_on_any_installed_card_and_ends_the_run(self):
        corp, runner = meet("Akhet", Corp(ice={"HQ": ["Tithe"]}))
        corp.choose("Tithe")
        assert (corp.credits, advancement(corp, "Tithe"), gets_in(runner)) == (6, 1, False)

    def test_with_two_counters_both_subroutines_can_be_broken(self):
        _, runner = meet(rezzed("Akhet", advancement=2), Runner(rig=["Cleaver"]))
        runner.use("Cleaver", "break")
        assert runner.unbroken == []

    def test_with_three_only_one_can_besides_any_that_it_gains(self):
        smasher = breaker(strength=5)
        _, runner = meet(rezzed("Akhet", advancement=3), Runner(rig=[smasher, "Stick and Poke"]))
        runner.use(smasher, "smash")
        runner.choose(END)
        runner.use(smasher, "smash")
        assert (len(runner.unbroken), runner.can.use(smasher, "smash")) == (1, False)
        assert "advancement" in runner.unbroken[0]


class TestWinchester:
    RIG = ("Corroder", "Docklands Pass", "Smartware Distributor")

    def test_its_traces_trash_a_program_and_then_hardware(self):
        corp, runner = meet("Winchester", Runner(rig=self.RIG))
        bid(corp, runner, 0, 3)
        assert runner.heap == ["Corroder"]
        bid(corp, runner, 0, 2)
        assert (runner.rig, gets_in(runner)) == (["Smartware Distributor"], True)

    def test_on_hq_a_third_trace_ends_the_run(self):
        corp, runner = meet_at_hq("Winchester", Runner(rig=self.RIG, credits=9))
        for spent in (4, 3, 2):
            bid(corp, runner, 0, spent)
        assert (runner.heap, gets_in(runner)) == ([], False)

    def test_which_three_link_strength_beats(self):
        corp, runner = meet_at_hq("Winchester", Runner())
        for spent in (0, 0, 3):
            bid(corp, runner, 0, spent)
        assert gets_in(runner)


class TestArgusCrackdown:
    def locked_down(self, **ice):
        corp, runner = corp_turn(Corp(hand=["Argus Crackdown", "SYNC Rerouting"], ice=ice), grip(5))
        corp.play("Argus Crackdown")
        corp.end_turn()
        return corp, runner

    def test_each_success_behind_ice_does_two_meat_damage_even_if_it_is_unrezzed(self):
        _, runner = self.locked_down(Archives=["Tithe"])
        run_through(runner, "Archives", "Archives")
        assert len(runner.hand) == 1
        assert any("2 meat damage" in line for line in log(runner))

    def test_spares_a_failed_run_and_a_server_without_ice(self):
        _, runner = self.locked_down(HQ=[rezzed("Palisade")])
        run_through(runner, "HQ", "R&D")
        assert len(runner.hand) == 5

    def test_is_trashed_as_the_corps_next_turn_begins(self):
        corp, runner = self.locked_down()
        assert corp.archives == []
        runner.end_turn()
        assert corp.archives == ["Argus Crackdown"]

    def test_cannot_join_another_lockdown(self):
        corp, _ = corp_turn(Corp(hand=["Argus Crackdown", "SYNC Rerouting"]))
        corp.play("SYNC Rerouting")
        assert not corp.can.play("Argus Crackdown")


class TestCayambeGrid:
    def position(self, *counters, **corp):
        guards = [card("Tithe", advancement=number) for number in counters]
        return Corp(
            roots={"R&D": [rezzed("Cayambe Grid", advancement=1)]},
            ice={"R&D": guards, "HQ": [card("Palisade", advancement=1)]},
            **corp,
        )

    def test_puts_a_counter_on_any_ice_of_its_server_each_turn(self):
        corp, runner = runner_turn(
            Corp(
                roots={"R&D": [rezzed("Cayambe Grid")]},
                ice={"R&D": ["Border Control", "Tithe"], "HQ": ["Akhet"]},
            )
        )
        runner.end_turn()
        assert corp.choices == ["Border Control", "Tithe"]
        corp.choose("Border Control")
        assert advancement(corp, "Border Control") == 1

    def test_charges_two_for_each_advanced_ice_of_its_server(self):
        _, runner = runner_turn(self.position(3, 0, 1))
        runner.run("R&D")
        runner.accept()
        assert (runner.credits, runner.accessed, runner.running) == (1, [], "R&D")

    def test_ends_the_run_if_the_runner_will_not_or_cannot_pay(self):
        _, runner = runner_turn(self.position(1))
        runner.run("R&D")
        runner.decline()
        assert (gets_in(runner), runner.credits) == (False, 5)
        _, runner = runner_turn(self.position(1, 1, 1))
        runner.run("R&D")
        assert (gets_in(runner), runner.credits) == (False, 5)

    def test_with_no_advanced_ice_the_price_is_nothing(self):
        _, runner = runner_turn(self.position(0), Runner(credits=0))
        runner.run("R&D")
        runner.accept()
        assert gets_in(runner)

    def test_leaves_other_servers_alone(self):
        _, runner = runner_turn(self.position(1, hand=["Hedge Fund"]))
        runner.run("HQ")
        assert (gets_in(runner), runner.credits) == (True, 5)

    def test_its_price_is_one_payment_to_gamenet(self):
        corp, runner = runner_turn(self.position(1, 1, 1, identity="GameNET"), Runner(credits=6))
        runner.run("R&D")
        runner.accept()
        assert (corp.credits, runner.credits) == (6, 0)
