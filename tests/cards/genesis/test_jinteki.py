from rezzed.cards.vocabulary import (
    ICE,
    INSTALLED,
    Trash,
    facts,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, next_turn, worth
from tests.cards.runs import END, gets_in, meet, run_into, run_on, run_through
from tests.engine.props import (
    corp_turn,
    log,
    on,
    resource,
    runner_turn,
)


class TestBullfrog:
    def test_on_unequal_bids_it_takes_the_run_to_the_outside_of_another_server(self):
        corp, runner = meet("Bullfrog", Corp(ice={"HQ": [rezzed("Palisade")]}))
        corp.choose(1)
        runner.choose(2)
        assert corp.choices == ["Archives", "HQ"]
        corp.choose("HQ")
        assert (corp.ice("HQ"), corp.ice("R&D")) == (["Bullfrog", "Palisade"], [])
        assert (runner.running, corp.credits, runner.credits) == ("HQ", 4, 3)
        runner.encounter("Palisade")
        assert not gets_in(runner)

    def test_on_equal_bids_it_stays(self):
        corp, runner = meet("Bullfrog")
        corp.choose(2)
        runner.choose(2)
        assert gets_in(runner)
        assert (corp.ice("R&D"), corp.credits, runner.credits) == (["Bullfrog"], 3, 3)

    def test_the_run_survives_leaving_an_empty_server_and_hosted_cards_come_along(self):
        corp, runner = runner_turn(
            Corp(ice={"Server 1": [rezzed("Bullfrog")]}),
            Runner(rig=[card("Parasite", on="Bullfrog")]),
        )
        runner.run("Server 1")
        corp.choose(0)
        runner.choose(1)
        corp.choose("R&D")
        assert gets_in(runner)
        assert (len(corp.servers), runner.card("Parasite").host) == (3, "Bullfrog")

    def test_the_runner_may_jack_out_of_the_new_server(self):
        corp, runner = meet("Bullfrog", Corp(roots={"Server 1": ["Project Junebug"]}))
        corp.choose(0)
        runner.choose(1)
        corp.choose("Server 1")
        runner.jack_out()
        assert (runner.running, runner.accessed) == (None, [])

    def test_fired_by_wormhole_it_moves_without_the_runner(self):
        corp, runner = meet("Wormhole", Corp(ice={"HQ": [rezzed("Bullfrog")]}))
        corp.choose(0)
        runner.choose(1)
        corp.choose("Archives")
        assert (corp.ice("Archives"), runner.running) == (["Bullfrog"], "R&D")

    def test_trashed_during_the_psi_game_it_does_not_move(self):
        spoiler = resource(on(facts.BidsRevealed)(Trash(INSTALLED & ICE)))
        corp, runner = meet("Bullfrog", Runner(rig=[spoiler]))
        corp.choose(0)
        runner.choose(1)
        assert (corp.prompt, corp.archives, runner.running) == (None, ["Bullfrog"], "R&D")


class TestBraintrust:
    def test_gets_a_counter_for_every_two_advancements_past_three(self):
        for advancement, counters in ((3, 0), (4, 0), (5, 1), (6, 1), (7, 2)):
            corp, _ = corp_turn(
                Corp(roots={"Server 1": [card("Braintrust", advancement=advancement)]})
            )
            corp.score("Braintrust")
            assert corp.card("Braintrust").counters("agenda") == counters

    def test_each_counter_makes_ice_cheaper_and_nothing_else(self):
        corp, runner = runner_turn(
            Corp(
                score_area=[card("Braintrust", agenda=2)],
                ice={"HQ": ["Palisade"]},
                roots={"Server 1": ["PAD Campaign"]},
            )
        )
        runner.run("HQ")
        corp.rez("Palisade")
        corp.rez("PAD Campaign")
        assert corp.credits == 2

    def test_forfeited_for_archer_it_still_takes_its_credit_off(self):
        corp, runner = runner_turn(
            Corp(credits=3, score_area=[card("Braintrust", agenda=1)], ice={"HQ": ["Archer"]})
        )
        runner.run("HQ")
        corp.rez("Archer")
        assert (corp.credits, corp.removed, corp.card("Archer").rezzed) == (0, ["Braintrust"], True)


class TestSnowflake:
    def test_ends_the_run_only_on_unequal_bids(self):
        for bid, passes in ((1, True), (2, False)):
            corp, runner = meet("Snowflake")
            corp.choose(1)
            runner.choose(bid)
            assert (gets_in(runner), corp.credits, runner.credits) == (passes, 4, 5 - bid)


class TestReplicatingPerfection:
    def start(self, *hand):
        return runner_turn(
            Corp(
                identity="Jinteki: Replicating Perfection",
                ice={"HQ": [rezzed("Palisade")]},
                roots={"Server 1": ["PAD Campaign"]},
            ),
            Runner(hand=hand),
        )

    def test_any_run_on_a_central_opens_the_remotes_for_that_turn(self):
        corp, runner = self.start()
        assert not runner.can.run("Server 1")
        run_through(runner, "HQ", "Server 1", "Server 1")
        assert runner.accessed == ["PAD Campaign"] * 2
        next_turn(corp, runner)
        assert not runner.can.run("Server 1")

    def test_it_binds_run_events_too(self):
        _, runner = self.start("Inside Job")
        runner.play("Inside Job")
        assert runner.choices == ["Archives", "HQ", "R&D"]

    def test_direct_access_can_run_a_remote_but_opens_nothing(self):
        for server in ("Server 1", "Archives"):
            _, runner = self.start("Direct Access")
            runner.play("Direct Access")
            runner.choose(server)
            runner.finish_run()
            runner.decline()
            assert (runner.can.run("Server 1"), runner.can.run("HQ")) == (False, True)


class TestFetalAi:
    def test_hurts_as_it_is_accessed_and_costs_two_to_steal(self):
        _, runner = runner_turn(Corp(roots={"Server 1": ["Fetal AI"]}), grip(3))
        runner.run("Server 1")
        runner.steal()
        assert (len(runner.hand), runner.credits, runner.points) == (1, 3, 2)

    def test_in_rnd_it_is_revealed_though_it_is_not_stolen(self):
        corp, runner = runner_turn(Corp(deck=["Fetal AI"]), grip(3, credits=1))
        runner.run("R&D")
        assert not runner.can.steal()
        assert (corp.card("Fetal AI").zone, gets_in(runner), len(runner.hand)) == ("deck", True, 1)
        assert any("Fetal AI" in line and "reveal" in line for line in log(corp))

    def test_in_archives_it_is_harmless_but_still_costs_two(self):
        _, runner = runner_turn(Corp(archives=["Fetal AI"]), grip(3))
        runner.run("Archives")
        runner.steal()
        assert (len(runner.hand), runner.credits, runner.points) == (3, 3, 2)

    def test_the_damage_comes_before_a_winning_steal(self):
        corp, runner = runner_turn(Corp(hand=["Fetal AI"]), grip(1, score_area=worth(6)))
        runner.run("HQ")
        runner.go_on()
        assert corp.won == "flatline"


class TestTrickOfLight:
    def play(self):
        corp, _ = corp_turn(
            Corp(
                hand=["Trick of Light", "Ronin"],
                ice={"HQ": [card("Ice Wall", advancement=3), card("Tithe", advancement=1)]},
                roots={"Server 1": [card("Braintrust", advancement=1)]},
            )
        )
        corp.play("Trick of Light")
        assert corp.choices == ["Braintrust", "Ice Wall"]
        corp.choose("Braintrust")
        return corp

    def advancement(self, corp):
        return [
            corp.card(each).counters("advancement") for each in ("Ice Wall", "Tithe", "Braintrust")
        ]

    def test_moves_up_to_two_from_one_other_installed_card(self):
        corp = self.play()
        assert corp.choices == ["Ice Wall", "Tithe"]
        corp.choose("Ice Wall")
        assert corp.choices == ["1", "2"]
        corp.choose(2)
        assert self.advancement(corp) == [1, 1, 3]

    def test_the_giver_need_not_be_a_card_that_can_be_advanced(self):
        corp = self.play()
        corp.choose("Tithe")
        assert (corp.prompt, self.advancement(corp)) == (None, [3, 0, 2])


class TestSensei:
    def test_each_later_ice_gets_one_last_subroutine_while_it_is_encountered(self):
        corp, runner = meet(
            "Sensei",
            Corp(ice={"R&D": [rezzed("Hunter"), rezzed("Tithe")]}),
            grip(2),
        )
        runner.leave_encounter()
        assert len(corp.card("Hunter").subroutines) == 1
        runner.encounter("Hunter")
        assert runner.unbroken[1:] == [END]
        assert len(corp.card("Tithe").subroutines) == 2

    def test_it_lasts_for_the_run_and_no_longer(self):
        _, runner = meet(
            "Sensei",
            Corp(
                ice={"R&D": [rezzed("Tour Guide"), rezzed("Tithe")], "HQ": [rezzed("Tithe")]},
                hand=["Ping"],
            ),
            grip(2, rig=["Kongamato"]),
        )
        runner.encounter("Tour Guide")
        runner.use("Kongamato")
        runner.encounter("Tithe")
        assert runner.unbroken[2:] == [END]
        assert not gets_in(runner)
        runner.run("HQ")
        assert gets_in(runner)

    def test_two_of_them_add_two(self):
        _, runner = meet(
            "Sensei",
            Corp(ice={"R&D": [rezzed("Sensei"), rezzed("Tour Guide")]}),
            Runner(rig=["Grappling Hook"]),
        )
        runner.leave_encounter()
        runner.encounter("Sensei")
        runner.use("Grappling Hook")
        runner.choose("extra, last")
        runner.encounter("Tour Guide")
        assert runner.unbroken == [END, END]


class TestEdgeOfWorld:
    def access(self, server, **corp):
        ice = {"Server 1": ["Tithe", "Ping"], "HQ": ["Tithe"]}
        return run_into(server, Corp(ice=ice, **corp), grip(3))

    def test_three_credits_do_a_core_damage_for_each_ice_of_its_server(self):
        corp, runner = self.access("Server 1", roots={"Server 1": ["Edge of World"]})
        assert corp.can.decline()
        corp.accept()
        assert (corp.credits, runner.hand_size, len(runner.hand)) == (2, 3, 1)

    def test_does_nothing_in_hq(self):
        corp, runner = self.access("HQ", hand=["Edge of World"])
        assert (corp.prompt, runner.accessing) == (None, "Edge of World")


class TestSunset:
    def test_reorders_one_servers_ice_by_moves_that_the_runner_can_follow(self):
        ice = {
            "HQ": ["Tithe", "Ping", "Enigma"],
            "R&D": ["Chum", "Hunter"],
            "Archives": ["Palisade"],
        }
        corp, runner = corp_turn(Corp(hand=["Sunset"], ice=ice))
        corp.play("Sunset")
        assert corp.choices == ["HQ", "R&D"]
        corp.choose("HQ")
        assert corp.choices == ["Enigma", "Ping", "Tithe"]
        corp.choose("Tithe", "Enigma")
        corp.choose("Tithe", "Ping")
        corp.choose()
        assert corp.ice("HQ") == ["Enigma", "Tithe", "Ping"]
        assert sum("swaps" in line for line in log(runner)) == 2
        assert corp.card("Tithe").known_to == {"corp"}

    def test_ice_on_awakening_center_is_left_out(self):
        corp, _ = corp_turn(
            Corp(
                hand=["Sunset", "Eli 1.0"],
                ice={"HQ": ["Viktor 1.0", "Tithe"]},
                roots={"HQ": [rezzed("Awakening Center")]},
            )
        )
        corp.install("Eli 1.0", on="Awakening Center")
        corp.play("Sunset")
        assert corp.choices == ["Tithe", "Viktor 1.0"]

    def test_with_nothing_to_reorder_it_asks_nothing(self):
        corp, _ = corp_turn(Corp(hand=["Sunset"], ice={"HQ": ["Tithe"]}))
        corp.play("Sunset")
        assert (corp.prompt, corp.archives) == (None, ["Sunset"])


class TestDedicatedServer:
    def test_its_two_credits_rez_ice_alone_and_come_back(self):
        corp, runner = runner_turn(
            Corp(
                credits=3,
                ice={"HQ": ["Ping"]},
                roots={"Server 1": ["Dedicated Server"], "Server 2": ["PAD Campaign"]},
            )
        )
        runner.run("HQ")
        corp.rez("Dedicated Server")
        assert not corp.can.rez("PAD Campaign")
        corp.rez("Ping")
        assert corp.card("Dedicated Server").counters("credit") == 0
        runner.finish_run()
        runner.end_turn()
        assert corp.card("Dedicated Server").counters("credit") == 2


class TestWhirlpool:
    def test_is_trashed_and_bars_jacking_out_of_that_run(self):
        corp, runner = meet("Whirlpool", Corp(ice={"R&D": ["Tithe"]}))
        runner.leave_encounter()
        assert (corp.archives, runner.can.jack_out()) == (["Whirlpool"], False)
        runner.finish_run()
        runner.run("R&D")
        assert runner.can.jack_out()


class TestHokusaiGrid:
    def test_each_success_on_its_server_does_a_net_damage(self):
        _, runner = runner_turn(Corp(roots={"HQ": [rezzed("Hokusai Grid")]}), grip(3))
        run_through(runner, "HQ", "R&D", "HQ")
        assert len(runner.hand) == 1

    def test_a_failed_run_does_not(self):
        _, runner = meet("Palisade", Corp(roots={"R&D": [rezzed("Hokusai Grid")]}), grip(3))
        assert not gets_in(runner) and len(runner.hand) == 3


class TestRonin:
    def test_with_four_counters_a_click_trashes_it_for_three_net_damage(self):
        corp, runner = corp_turn(
            Corp(roots={"Server 1": [rezzed("Ronin", advancement=3)]}), grip(4)
        )
        assert not corp.can.use("Ronin")
        corp.advance("Ronin")
        corp.use("Ronin")
        assert (len(runner.hand), corp.clicks, corp.archives) == (1, 1, ["Ronin"])


class TestMidori:
    def run(self, server="HQ", beside=(), hand=("Enigma", "Hedge Fund")):
        ice = {"HQ": [rezzed("Hunter"), "Ping"], "R&D": ["Tithe"]}
        return run_on(server, Corp(ice=ice, roots={"HQ": [rezzed("Midori"), *beside]}, hand=hand))

    def test_swaps_in_unrezzed_ice_for_free_once_a_run(self):
        corp, runner = self.run()
        corp.accept()
        assert corp.choices == ["Enigma"]
        corp.choose("Enigma")
        runner.decline()
        assert (corp.ice("HQ"), corp.credits) == (["Enigma", "Ping"], 5)
        assert (corp.card("Hunter").zone, corp.card("Enigma").rezzed) == ("hand", False)
        assert corp.can.rez("Enigma") and gets_in(runner)
        runner.run("HQ")
        assert corp.can.accept()

    def test_the_runner_may_then_jack_out(self):
        corp, runner = self.run()
        corp.accept()
        corp.choose("Enigma")
        runner.accept()
        assert runner.running is None

    def test_declined_she_is_there_for_the_next_ice(self):
        corp, runner = self.run()
        corp.decline()
        corp.choose(0)
        runner.choose(0)
        corp.accept()
        corp.choose("Enigma")
        assert corp.ice("HQ") == ["Hunter", "Enigma"]

    def test_with_no_ice_in_hq_there_is_no_swap_and_no_jacking_out(self):
        corp, runner = self.run(hand=["Hedge Fund"])
        corp.accept()
        corp.choose()
        assert (runner.prompt, corp.ice("HQ")) == (None, ["Hunter", "Ping"])

    def test_other_servers_are_left_alone(self):
        _, runner = self.run("R&D")
        assert gets_in(runner)

    def test_rezzed_during_an_approach_she_is_too_late_for_that_ice(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": ["Tithe"]}, roots={"HQ": ["Midori"]}, hand=["Enigma"])
        )
        runner.run("HQ")
        corp.rez("Tithe")
        corp.rez("Midori")
        runner.encounter("Tithe")
        assert corp.hand == ["Enigma"]

    def test_amazon_industrial_zone_can_rez_the_new_ice(self):
        corp, _ = self.run(beside=[rezzed("Amazon Industrial Zone")])
        corp.accept()
        corp.choose("Enigma")
        corp.choose("Enigma")
        assert (corp.card("Enigma").rezzed, corp.credits) == (True, 5)

    def test_she_can_swap_ice_that_snitch_exposed_unless_the_runner_leaves(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": ["Tithe"]}, roots={"HQ": [rezzed("Midori")]}, hand=["Enigma"]),
            Runner(rig=["Snitch"]),
        )
        runner.run("HQ")
        runner.accept()
        runner.accept()
        assert (runner.running, corp.prompt) == (None, None)
        runner.run("HQ")
        runner.accept()
        runner.decline()
        corp.accept()
        corp.choose("Enigma")
        assert (corp.ice("HQ"), corp.card("Enigma").known_to) == (["Enigma"], {"corp"})
