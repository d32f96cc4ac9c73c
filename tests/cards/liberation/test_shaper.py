from rezzed.cards.vocabulary import (
    RND,
    AccessMore,
    BreachServer,
    Credits,
    Gain,
    GainClicks,
    Sub,
    facts,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import credits_on, power, runner_turn_begins, wall, worth
from tests.cards.runs import END, gets_in, meet, run_on
from tests.engine.props import (
    corp_turn,
    free,
    hardware,
    ice,
    log,
    meat,
    net,
    on,
    operation,
    resource,
    runner_turn,
)

ARISSANA = "Arissana Rocha Nahu"
BLADE = "AirbladeX (JSRF Ed.)"
MURAL = "Living Mural"
VANDAL = "Slap Vandal"
BEATRIZ = "Beatriz Friere Gonzalez"
VERNISSAGE = "Urban Art Vernissage"
SPIKE = "Pressure Spike"
MARY = "“Pretty” Mary da Silva"
GRIP = ["Sure Gamble"] * 4
FIVE = ["Palisade", "Tithe", "Whitespace", "Ping", "Hedge Fund"]


def goes_only_on_ice(title):
    _, runner = runner_turn(Corp(ice={"HQ": ["Ping"]}), Runner(hand=[title]))
    return runner.can.install(title, on="Ping") and not runner.can.install(title)


def on_blades(power=3, *others):
    return Runner(rig=[card(BLADE, power=power), *others], hand=GRIP)


class TestArissanaRochaNahu:
    def at_a_wall(self, *hand, rig=()):
        return meet("Palisade", Runner(identity=ARISSANA, hand=hand, rig=rig))

    def test_installs_a_program_at_its_cost_for_the_length_of_the_run(self):
        _, runner = self.at_a_wall("Cleaver", "Corroder", "Fan Site", rig=["Unity"])
        runner.use(ARISSANA)
        assert runner.choices == ["Cleaver", "Corroder"]
        runner.choose("Cleaver")
        assert (runner.credits, runner.clicks) == (2, 3)
        runner.use("Cleaver", "break")
        assert gets_in(runner)
        assert (runner.rig, runner.heap) == (["Unity"], ["Cleaver"])

    def test_a_trojan_stays(self):
        _, runner = self.at_a_wall(VANDAL)
        runner.use(ARISSANA)
        runner.choose(VANDAL)
        runner.finish_run()
        assert runner.card(VANDAL).host == "Palisade"

    def test_works_once_per_turn(self):
        corp, runner = self.at_a_wall("Cleaver", "Corroder")
        runner.use(ARISSANA)
        runner.choose("Corroder")
        runner.finish_run()
        assert runner.heap == ["Corroder"]
        runner.run("Archives")
        assert not runner.can.use(ARISSANA)
        runner.finish_run()
        runner.end_turn()
        corp.end_turn()
        runner.run("Archives")
        assert runner.can.use(ARISSANA)

    def test_works_only_during_a_run(self):
        _, runner = runner_turn(Runner(identity=ARISSANA, hand=["Cleaver"]))
        assert not runner.can.use(ARISSANA)

    def running_hq(self, *hand, walls=()):
        return run_on(
            "HQ", Corp(ice={"HQ": walls}, hand=FIVE), Runner(identity=ARISSANA, hand=hand)
        )

    def test_a_run_with_no_encounter_waits_for_her_if_there_is_a_grip(self):
        _, runner = self.running_hq()
        assert not runner.can.wait_for_beat()
        _, runner = self.running_hq("Leech")
        runner.wait_for_beat()
        runner.use(ARISSANA)
        runner.choose("Leech")
        runner.go_on()
        assert runner.card("Leech").counters("virus") == 1

    def test_the_run_waits_for_her_between_a_rez_and_its_encounter(self):
        corp, runner = self.running_hq("Physarum Entangler", walls=["Whitespace"])
        corp.rez("Whitespace")
        runner.wait_for_beat()
        runner.use(ARISSANA)
        runner.choose("Physarum Entangler")
        runner.accept()
        assert gets_in(runner)

    def test_it_does_not_wait_at_ice_that_was_already_rezzed(self):
        _, runner = self.running_hq("Leech", walls=[rezzed("Palisade")])
        assert not runner.can.wait_for_beat()

    def test_a_program_that_has_left_and_come_back_is_not_trashed(self):
        _, runner = self.at_a_wall("Self-modifying Code", rig=["Clone Chip"])
        runner.use(ARISSANA)
        runner.choose("Self-modifying Code")
        runner.use("Self-modifying Code")
        runner.choose()
        runner.use("Clone Chip")
        runner.finish_run()
        assert runner.rig == ["Self-modifying Code"]


class TestJoyRide:
    def test_draws_five_before_the_breach(self):
        _, runner = runner_turn(Runner(hand=["Joy Ride"]))
        runner.play("Joy Ride")
        assert runner.running == "R&D"
        runner.go_on()
        assert (len(runner.hand), runner.accessing, runner.credits) == (5, "Hedge Fund", 3)

    def test_draws_nothing_if_the_run_fails(self):
        _, runner = runner_turn(Corp(ice={"R&D": [rezzed("Ping")]}), Runner(hand=["Joy Ride"]))
        runner.play("Joy Ride")
        runner.finish_run()
        assert runner.hand == []


class TestAirbladeX:
    def test_comes_with_three_counters(self):
        _, runner = runner_turn(Runner(hand=[BLADE]))
        runner.install(BLADE)
        assert runner.card(BLADE).counters("power") == 3

    def test_prevents_one_net_damage_a_counter_and_is_trashed_when_empty(self):
        _, runner = meet(ice(net(3)), on_blades(2))
        runner.use(BLADE, "dodge")
        runner.use(BLADE, "dodge")
        assert sorted(runner.heap) == [BLADE, "Sure Gamble"]

    def test_is_no_use_against_meat_damage_or_outside_a_run(self):
        _, runner = meet(ice(meat(1)), on_blades())
        assert not runner.can.use(BLADE)
        zap = operation(net(1))
        corp, runner = corp_turn(Corp(hand=[zap]), on_blades())
        corp.play(zap)
        assert (runner.prompt, len(runner.hand)) == (None, 3)

    def test_prevents_an_ability_of_the_ice_on_encounter_but_not_its_subroutines(self):
        _, runner = meet("Tollbooth", on_blades())
        runner.use(BLADE, "slip")
        assert (runner.credits, runner.card(BLADE).counters("power")) == (5, 2)
        assert runner.unbroken == [END]
        assert not runner.can.use(BLADE)

    def test_need_not_be_used(self):
        _, runner = meet("Tollbooth", on_blades())
        runner.choose("pass")
        assert (runner.credits, runner.card(BLADE).counters("power")) == (2, 3)

    def test_ignores_other_abilities_of_ice_and_the_runners_own_on_encounter(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": ["Ping"]}), on_blades(3, card("Chisel", on="Ping"))
        )
        runner.run("HQ")
        corp.rez("Ping")
        assert not runner.can.use(BLADE)
        runner.finish_run()
        assert (runner.tags, runner.card("Chisel").counters("virus")) == (1, 1)

    def test_works_in_a_forced_encounter_outside_a_run(self):
        corp, runner = corp_turn(
            Corp(
                ice={"HQ": [rezzed("Komainu")]},
                hand=["Ganked!"],
                roots={"Server 1": [card("Offworld Office", advancement=4)]},
            ),
            on_blades(3, "Gang Sign"),
        )
        corp.score("Offworld Office")
        corp.accept()
        runner.use(BLADE, "slip")
        assert runner.unbroken == []


class TestLilyPAD:
    def test_gives_two_memory(self):
        _, runner = runner_turn(Runner(rig=["LilyPAD"]))
        assert runner.memory_limit == 6

    def test_draws_for_the_turns_first_program_only(self):
        _, runner = runner_turn(Runner(rig=["LilyPAD"], hand=["Fan Site", "Leech", "Leech"]))
        runner.install("Fan Site")
        assert runner.prompt is None
        runner.install("Leech")
        runner.accept()
        runner.install("Leech")
        assert (runner.prompt, runner.hand) == (None, ["Sure Gamble"])

    def test_a_declined_draw_is_lost(self):
        _, runner = runner_turn(Runner(rig=["LilyPAD"], hand=["Leech", "Leech"]))
        runner.install("Leech")
        runner.decline()
        runner.install("Leech")
        assert (runner.prompt, runner.hand) == (None, [])

    def test_a_program_before_it_arrived_was_the_first(self):
        _, runner = runner_turn(Runner(hand=["LilyPAD", "Leech", "Leech"], credits=6))
        for title in ("Leech", "LilyPAD", "Leech"):
            runner.install(title)
        assert (runner.prompt, runner.hand) == (None, [])

    def test_works_in_the_corps_turn(self):
        _, runner = corp_turn(Runner(rig=["LilyPAD", "Clone Chip"], heap=["Leech"]))
        runner.use("Clone Chip")
        runner.accept()
        assert runner.hand == ["Sure Gamble"]


class TestLivingMural:
    def test_goes_only_on_ice(self):
        assert goes_only_on_ice(MURAL)

    def test_at_threat_4_it_is_stronger_for_the_turn_of_its_install(self):
        for points, strength in ((3, 1), (4, 4)):
            _, runner = runner_turn(
                Corp(ice={"HQ": [rezzed("Ping")]}, score_area=worth(points)), Runner(hand=[MURAL])
            )
            runner.install(MURAL, on="Ping")
            runner.run("HQ")
            runner.finish_run()
            assert runner.card(MURAL).strength == strength
            runner.end_turn()
            assert runner.card(MURAL).strength == 1

    def test_boosts_and_breaks_on_any_sentry_of_its_server(self):
        _, runner = meet(
            wall(Sub.SENTRY, 2, strength=3),
            Corp(ice={"R&D": ["Ping"]}),
            Runner(rig=[card(MURAL, on="Ping")]),
        )
        assert not runner.can.use(MURAL, "break")
        runner.use(MURAL, "boost")
        runner.use(MURAL, "break")
        assert (runner.credits, runner.unbroken) == (3, [END])

    def test_breaks_nothing_on_another_server(self):
        _, runner = meet("Tithe", Corp(ice={"HQ": ["Ping"]}), Runner(rig=[card(MURAL, on="Ping")]))
        assert not runner.can.use(MURAL, "break")

    def test_breaks_nothing_on_a_host_that_is_no_sentry(self):
        _, runner = meet("Ping", Runner(rig=[card(MURAL, on="Ping")]))
        assert not runner.can.use(MURAL, "break")


class TestPichacao:
    def on_hq(self, *others, host="Ping"):
        return runner_turn(
            Corp(ice={"HQ": [host], "R&D": ["Tithe"]}),
            Runner(rig=[card("Pichação", on="Ping"), *others]),
        )

    def take_the_click(self, runner):
        runner.run("HQ")
        runner.accept()
        runner.finish_run()

    def test_goes_only_on_ice(self):
        assert goes_only_on_ice("Pichação")

    def test_gives_a_click_for_each_pass_and_the_second_returns_it(self):
        _, runner = self.on_hq()
        self.take_the_click(runner)
        assert (runner.clicks, runner.hand) == (4, [])
        self.take_the_click(runner)
        assert (runner.clicks, runner.hand) == (4, ["Pichação"])

    def test_stays_if_the_click_is_declined(self):
        _, runner = self.on_hq()
        self.take_the_click(runner)
        runner.run("HQ")
        runner.decline()
        assert (runner.clicks, runner.hand) == (3, [])

    def test_a_click_from_another_card_counts_only_if_it_came_in_a_run(self):
        coffee = resource(free(GainClicks(1)))
        _, runner = self.on_hq(coffee)
        runner.use(coffee)
        self.take_the_click(runner)
        assert runner.hand == []
        _, runner = self.on_hq(coffee)
        runner.run("Archives")
        runner.use(coffee)
        runner.finish_run()
        self.take_the_click(runner)
        assert runner.hand == ["Pichação"]

    def test_each_turn_starts_afresh(self):
        corp, runner = self.on_hq()
        self.take_the_click(runner)
        runner.end_turn()
        corp.end_turn()
        self.take_the_click(runner)
        assert (runner.clicks, runner.hand) == (4, [])

    def test_gives_nothing_for_other_ice_or_a_host_that_ends_the_run(self):
        _, runner = self.on_hq(host=rezzed("Ping"))
        for server in ("R&D", "HQ"):
            runner.run(server)
            runner.finish_run()
        assert runner.clicks == 2


class TestSlapVandal:
    def test_goes_only_on_ice(self):
        assert goes_only_on_ice(VANDAL)

    def test_breaks_one_subroutine_of_its_host_in_each_encounter(self):
        host = wall(Sub.MYTHIC, 2, strength=6)
        _, runner = meet(host, Runner(rig=[card(VANDAL, on=host)]))
        runner.use(VANDAL)
        assert (runner.credits, runner.unbroken) == (4, [END])
        assert not runner.can.use(VANDAL)
        runner.finish_run()
        runner.run("R&D")
        assert runner.can.use(VANDAL)

    def test_must_be_strong_enough(self):
        host = wall(Sub.BARRIER, strength=7)
        _, runner = meet(host, Runner(rig=[card(VANDAL, on=host)]))
        assert not runner.can.use(VANDAL)

    def test_breaks_no_other_ice(self):
        _, runner = meet(
            "Palisade", Corp(ice={"R&D": ["Ping"]}), Runner(rig=[card(VANDAL, on="Ping")])
        )
        assert not runner.can.use(VANDAL)


class TestUmbrella:
    def facing(self, host):
        return meet(host, Runner(rig=["Umbrella", card("Botulus", on=host, virus=1)]))

    def test_breaks_three_and_each_player_may_draw(self):
        for corp_says in ("yes", "no"):
            for runner_says in ("yes", "no"):
                corp, runner = self.facing(wall(Sub.CODE_GATE, 4, strength=5))
                runner.use("Umbrella")
                runner.choose(runner_says)
                corp.choose(corp_says)
                assert (runner.credits, runner.unbroken) == (3, [END])
                assert runner.hand == ["Sure Gamble"] * (runner_says == "yes")
                assert corp.hand == ["Hedge Fund"] * (corp_says == "yes")

    def test_each_use_that_breaks_something_offers_the_draws(self):
        corp, runner = self.facing(wall(Sub.CODE_GATE, 4))
        for _ in range(2):
            runner.use("Umbrella")
            runner.accept()
            corp.accept()
        assert (len(runner.hand), len(corp.hand), runner.unbroken) == (2, 2, [])

    def test_a_use_that_breaks_nothing_offers_none(self):
        corp, runner = self.facing(wall(Sub.CODE_GATE))
        runner.use("Umbrella")
        runner.decline()
        corp.decline()
        runner.use("Umbrella")
        assert (runner.credits, runner.prompt, corp.prompt) == (1, None, None)

    def test_another_cards_break_offers_none(self):
        corp, runner = self.facing(wall(Sub.CODE_GATE))
        runner.use("Botulus")
        runner.use("Umbrella")
        assert (runner.prompt, corp.prompt) == (None, None)

    def test_needs_a_code_gate_within_its_strength(self):
        for kind, strength in ((Sub.BARRIER, 0), (Sub.CODE_GATE, 6)):
            _, runner = self.facing(wall(kind, strength=strength))
            assert not runner.can.use("Umbrella")

    def test_needs_a_trojan_on_that_very_ice(self):
        _, runner = meet(
            "Whitespace",
            Corp(ice={"R&D": ["Ping"]}),
            Runner(rig=["Umbrella", card("Botulus", on="Ping"), card("Leech", on="Whitespace")]),
        )
        assert not runner.can.use("Umbrella")

    def test_in_the_corps_turn_the_corp_decides_first(self):
        corp, runner = corp_turn(
            Corp(
                ice={"HQ": [rezzed("Whitespace")]},
                hand=["Ganked!"],
                roots={"Server 1": [card("Offworld Office", advancement=4)]},
            ),
            Runner(rig=["Umbrella", "Gang Sign", card("Botulus", on="Whitespace")]),
        )
        corp.score("Offworld Office")
        corp.accept()
        runner.use("Umbrella")
        corp.accept()
        runner.accept()
        assert (corp.hand, runner.hand) == (["Hedge Fund"], ["Sure Gamble"])


class TestBeatrizFriereGonzalez:
    def run(self, *others, **corp):
        corp, runner = runner_turn(
            Corp(hand=["Offworld Office"], deck=FIVE, **corp), Runner(rig=[BEATRIZ, *others])
        )
        runner.use(BEATRIZ)
        assert (runner.running, runner.clicks) == ("HQ", 2)
        runner.finish_run()
        return corp, runner

    def test_a_run_on_hq_breaches_rnd_for_two_cards_past_its_ice(self):
        _, runner = self.run(ice={"R&D": [rezzed("Tollbooth")]})
        assert runner.accessed == FIVE[:2]
        runner.run("HQ")
        runner.steal()
        assert runner.points == 2

    def test_reaches_the_root_of_rnd_and_not_of_hq(self):
        _, runner = self.run(roots={"HQ": ["Manegarm Skunkworks"], "R&D": ["Crisium Grid"]})
        assert sorted(runner.accessed) == ["Crisium Grid", *FIVE[:2]]

    def test_a_failed_run_leaves_no_extra_access_behind(self):
        _, runner = self.run(ice={"HQ": [rezzed("Tollbooth")]})
        assert runner.accessed == []
        runner.run("R&D")
        runner.finish_run()
        assert runner.accessed == FIVE[:1]

    def test_a_run_that_is_not_declared_successful_breaches_hq(self):
        _, runner = self.run(roots={"HQ": [rezzed("Crisium Grid")]})
        assert sorted(runner.accessed) == ["Crisium Grid", "Offworld Office"]

    def test_it_is_no_breach_of_hq_and_no_run_on_rnd(self):
        _, runner = self.run("Docklands Pass", card("Cataloguer", power=2))
        assert runner.accessed == FIVE[:2]
        assert not runner.can.use("Cataloguer")


class TestUrbanArtVernissage:
    def turn_begins(self, *rig):
        return runner_turn_begins(Corp(ice={"HQ": ["Ping"]}), Runner(rig=[VERNISSAGE, *rig]))[1]

    def test_takes_back_a_trojan_for_two_hosted_credits(self):
        trojans = [card(title, on="Ping") for title in (VANDAL, MURAL, "Pichação")]
        runner = self.turn_begins(*trojans)
        runner.accept()
        assert not runner.can.choose(VANDAL, MURAL)
        runner.choose(VANDAL)
        assert (runner.hand, runner.credits) == ([VANDAL], 5)
        assert runner.card(VERNISSAGE).counters("credit") == 2

    def test_gets_nothing_if_the_trojan_stays(self):
        runner = self.turn_begins(card(VANDAL, on="Ping"))
        runner.decline()
        assert (runner.hand, runner.card(VERNISSAGE).counters("credit")) == ([], 0)

    def test_takes_no_virus_and_no_other_program(self):
        runner = self.turn_begins(card("Botulus", on="Ping"), "Cleaver")
        assert (runner.prompt, runner.card(VERNISSAGE).counters("credit")) == (None, 0)

    def test_its_credits_pay_for_installing_any_card_and_nothing_else(self):
        hand = ["Corroder", "Cataloguer", BEATRIZ, "Joy Ride"]
        _, runner = runner_turn(Runner(rig=[card(VERNISSAGE, credit=2)], hand=hand, credits=0))
        assert not runner.can.play("Joy Ride")
        assert runner.can.install("Cataloguer")
        assert runner.can.install(BEATRIZ)
        runner.install("Corroder")
        assert runner.rig == [VERNISSAGE, "Corroder"]
        assert runner.card(VERNISSAGE).counters("credit") == 0


class TestBurner:
    def burn(self, hand, seed=0, **corp):
        corp, runner = runner_turn(
            Corp(hand=hand, deck=["Tollbooth"], **corp), Runner(hand=["Burner"]), seed=seed
        )
        runner.play("Burner")
        assert runner.running == "HQ"
        runner.go_on()
        return corp, runner

    def test_moves_two_of_three_revealed_cards_to_the_top_and_bottom(self):
        corp, runner = self.burn(FIVE)
        shown = runner.choices
        assert [each for each in sorted(FIVE) if each in " ".join(log(runner))] == shown
        top, bottom, _ = shown
        assert not runner.can.choose(top)
        runner.choose(top, bottom)
        runner.choose(top)
        assert corp.deck == [top, "Tollbooth", bottom]
        assert (len(corp.hand), runner.accessed, runner.running) == (3, [], None)

    def test_the_three_are_random(self):
        assert len({tuple(self.burn(FIVE, seed)[1].choices) for seed in range(5)}) > 1

    def test_both_may_go_to_one_end_in_either_order(self):
        for on_top, deck in (
            (["Palisade", "Tithe"], ["Tithe", "Palisade", "Tollbooth"]),
            ([], ["Tollbooth", "Tithe", "Palisade"]),
        ):
            corp, runner = self.burn(FIVE[:3])
            runner.choose("Palisade", "Tithe")
            runner.choose(*on_top)
            runner.choose("Tithe", "Palisade")
            assert corp.deck == deck

    def test_a_lone_card_is_moved_and_not_accessed(self):
        corp, runner = self.burn(["Offworld Office"])
        runner.choose("Offworld Office")
        assert (corp.deck, runner.points) == (["Offworld Office", "Tollbooth"], 0)

    def test_an_empty_hq_is_still_not_breached(self):
        _, runner = self.burn([], roots={"HQ": ["Crisium Grid"]})
        assert (runner.running, runner.accessed) == (None, [])

    def test_does_nothing_if_the_run_fails(self):
        corp, runner = self.burn(FIVE, ice={"HQ": [rezzed("Eli 1.0")]})
        assert (corp.hand, runner.running) == (FIVE, None)


class TestSpree:
    def run(self, *rig):
        corp, runner = runner_turn(
            Corp(
                ice={"HQ": [rezzed("Palisade"), "Tithe", "Whitespace"], "R&D": ["Ping"]},
                roots={"HQ": ["Crisium Grid"], "Server 1": ["PAD Campaign"]},
            ),
            Runner(hand=["Spree", MURAL], rig=rig),
        )
        runner.play("Spree")
        assert runner.choices == ["Archives", "HQ", "R&D", "Server 1"]
        runner.choose("HQ")
        return corp, runner

    def test_moves_an_installed_trojan_to_ice_of_the_attacked_server(self):
        _, runner = self.run(card(VANDAL, on="Ping"), card("Pichação", on="Ping"), "Cleaver")
        runner.encounter("Palisade")
        runner.use("Spree")
        assert runner.choices == ["Pichação", VANDAL]
        runner.choose(VANDAL)
        assert runner.choices == ["Palisade", "Tithe", "Whitespace"]
        runner.choose("Palisade")
        runner.use(VANDAL)
        assert gets_in(runner)
        assert (runner.card(VANDAL).host, runner.heap) == ("Palisade", ["Spree"])

    def test_the_run_waits_before_an_encounter_if_a_trojan_could_move_there(self):
        _, runner = self.run(card("Chisel", on="Ping"))
        runner.wait_for_beat()
        runner.use("Spree")
        runner.choose("Palisade")
        runner.encounter("Palisade")
        assert runner.card("Chisel").counters("virus") == 1
        for rig in ([], [card(VANDAL, on="Palisade")]):
            _, runner = self.run(*rig)
            assert not runner.can.wait_for_beat()

    def test_has_three_uses_and_a_move_is_no_install(self):
        _, runner = self.run(card("Botulus", on="Ping", virus=2))
        for host in ("Tithe", "Whitespace", "Palisade"):
            runner.use("Spree")
            runner.choose(host)
        assert runner.card("Botulus").counters("virus") == 2
        assert not runner.can.use("Spree")


class TestTrickShot:
    def shoot(self, *rig, roots=None, **corp):
        roots = {"Server 1": ["PAD Campaign"], "Server 2": ["Nico Campaign"]} | (roots or {})
        corp, runner = runner_turn(
            Corp(roots=roots, deck=FIVE, **corp), Runner(hand=["Trick Shot"], rig=rig, credits=1)
        )
        runner.play("Trick Shot")
        assert runner.running == "R&D"
        return corp, runner

    def test_success_brings_two_credits_and_an_extra_access(self):
        _, runner = self.shoot()
        assert credits_on(runner, "Trick Shot") == 4
        runner.finish_run()
        assert (credits_on(runner, "Trick Shot"), runner.accessed) == (6, FIVE[:2])
        runner.decline()
        assert (runner.running, runner.credits, runner.heap) == (None, 0, ["Trick Shot"])

    def test_its_credits_pay_in_both_runs_and_there_is_no_third(self):
        corp, runner = self.shoot("Cleaver", ice={"R&D": [rezzed("Palisade")]})
        runner.use("Cleaver", "break")
        runner.finish_run()
        runner.accept()
        assert runner.choices == ["Server 1", "Server 2"]
        runner.choose("Server 1")
        runner.go_on()
        assert credits_on(runner, "Trick Shot") == 5
        runner.trash()
        assert (corp.archives, runner.prompt, runner.clicks) == (["PAD Campaign"], None, 3)
        assert (runner.credits, runner.heap) == (0, ["Trick Shot"])

    def test_the_remote_run_follows_a_failure_too(self):
        _, runner = self.shoot(ice={"R&D": [rezzed("Palisade")]})
        assert not gets_in(runner)
        runner.accept()
        runner.choose("Server 2")
        runner.go_on()
        assert (runner.accessing, credits_on(runner, "Trick Shot")) == ("Nico Campaign", 4)

    def test_a_breach_without_success_brings_nothing(self):
        _, runner = self.shoot(roots={"R&D": [rezzed("Crisium Grid")]})
        runner.finish_run()
        assert (credits_on(runner, "Trick Shot"), sorted(runner.accessed)) == (
            4,
            ["Crisium Grid", "Palisade"],
        )

    def test_its_credits_cannot_be_spent_between_the_runs(self):
        tip = resource(on(facts.RunEnds)(Gain(9), cost=Credits(1)))
        _, runner = self.shoot(tip)
        runner.take_full_control()
        runner.jack_out()
        runner.choose(tip)
        runner.decline()
        assert (runner.prompt, runner.credits, runner.heap) == (None, 0, ["Trick Shot"])

    def test_with_no_remote_it_just_ends(self):
        _, runner = runner_turn(Runner(hand=["Trick Shot"]))
        runner.play("Trick Shot")
        runner.finish_run()
        assert (runner.prompt, runner.heap) == (None, ["Trick Shot"])


class TestCataloguer:
    def run(self, server="R&D", power=2, **corp):
        return run_on(
            server, Corp(deck=FIVE, **corp), Runner(rig=[card("Cataloguer", power=power)])
        )

    def test_comes_with_two_counters(self):
        _, runner = runner_turn(Runner(hand=["Cataloguer"]))
        runner.install("Cataloguer")
        assert runner.card("Cataloguer").counters("power") == 2

    def test_one_counter_arranges_four_cards_and_the_other_breaches(self):
        corp, runner = self.run()
        runner.accept()
        runner.choose(*FIVE[3::-1])
        assert (corp.deck, runner.accessed) == ([*FIVE[3::-1], FIVE[4]], [])
        assert corp.card("Ping").known_to == {"runner"}
        runner.use("Cataloguer")
        assert (runner.accessing, runner.running, runner.clicks) == ("Ping", None, 2)
        assert runner.heap == ["Cataloguer"]

    def test_the_last_counter_still_arranges(self):
        corp, runner = self.run(power=1)
        runner.accept()
        runner.choose(*FIVE[3::-1])
        assert (corp.deck[0], runner.heap) == ("Ping", ["Cataloguer"])

    def test_the_breach_may_be_kept_and_its_own_breach_is_not_replaced(self):
        _, runner = self.run()
        runner.decline()
        runner.finish_run()
        assert runner.card("Cataloguer").counters("power") == 2
        runner.use("Cataloguer")
        runner.leave()
        assert runner.accessed == ["Palisade"] * 2

    def test_works_in_each_run(self):
        _, runner = self.run()
        runner.accept()
        runner.choose(*FIVE[:4])
        runner.run("R&D")
        assert runner.can.accept()

    def test_does_nothing_without_a_successful_run_on_rnd(self):
        for server, corp in (
            ("HQ", {}),
            ("R&D", {"ice": {"R&D": [rezzed("Eli 1.0")]}}),
            ("R&D", {"roots": {"R&D": [rezzed("Crisium Grid")]}}),
        ):
            _, runner = self.run(server, **corp)
            runner.finish_run()
            assert not runner.can.use("Cataloguer")

    def test_last_turns_run_is_too_old(self):
        corp, runner = self.run()
        runner.decline()
        runner.finish_run()
        runner.end_turn()
        corp.end_turn()
        assert not runner.can.use("Cataloguer")


class TestCoalescence:
    def test_has_two_counters_worth_two_credits_each_and_stays(self):
        _, runner = runner_turn(Runner(hand=["Coalescence"]))
        runner.install("Coalescence")
        runner.use("Coalescence")
        runner.run("Archives")
        runner.use("Coalescence")
        assert (runner.credits, runner.rig) == (7, ["Coalescence"])
        assert not runner.can.use("Coalescence")

    def test_is_no_use_in_the_corps_turn(self):
        _, runner = corp_turn(Runner(rig=[card("Coalescence", power=2)]))
        assert not runner.can.use("Coalescence")


class TestLobisomem:
    def test_comes_with_a_counter(self):
        _, runner = runner_turn(Runner(hand=["Lobisomem"], credits=8))
        runner.install("Lobisomem")
        assert power(runner, "Lobisomem") == 1

    def test_boosts_and_breaks_and_gets_a_counter_for_a_whole_code_gate(self):
        _, runner = meet(wall(Sub.CODE_GATE, 2, strength=4), Runner(rig=["Lobisomem"]))
        assert not runner.can.use("Lobisomem", "break_code_gate")
        runner.use("Lobisomem", "boost")
        runner.use("Lobisomem", "break_code_gate")
        assert (power(runner, "Lobisomem"), runner.unbroken) == (0, [END])
        runner.use("Lobisomem", "break_code_gate")
        assert (power(runner, "Lobisomem"), runner.credits) == (1, 2)

    def test_gets_no_counter_if_another_card_helped(self):
        _, runner = meet(wall(Sub.CODE_GATE, 2), Runner(rig=["Lobisomem", "Unity"]))
        runner.use("Unity", "break")
        runner.use("Lobisomem", "break_code_gate")
        assert power(runner, "Lobisomem") == 0

    def test_a_counter_comes_in_time_to_be_charged(self):
        gate = wall(Sub.CODE_GATE)
        _, runner = meet(gate, Runner(rig=["Lobisomem", card("Flux Capacitor", on=gate)]))
        runner.use("Lobisomem", "break_code_gate")
        runner.choose("Lobisomem")
        assert power(runner, "Lobisomem") == 2

    def test_one_counter_and_x_credits_break_x_of_a_barrier_and_earn_nothing(self):
        _, runner = meet(wall(Sub.BARRIER, 3), Runner(rig=[card("Lobisomem", power=2)]))
        runner.use("Lobisomem", "break_barrier")
        runner.choose(3)
        assert (runner.unbroken, runner.credits, power(runner, "Lobisomem")) == ([], 2, 1)

    def test_breaks_no_barrier_without_a_counter(self):
        _, runner = meet("Ping", Runner(rig=["Lobisomem"]))
        assert not runner.can.use("Lobisomem", "break")

    def test_breaks_no_sentry(self):
        _, runner = meet("Tithe", Runner(rig=[card("Lobisomem", power=1)]))
        assert not runner.can.use("Lobisomem", "break")


class TestMuse:
    def search(self, where, hand=(), walls=("Ping", "Tithe"), **runner):
        corp, runner = runner_turn(Corp(ice={"HQ": walls}), Runner(hand=["Muse", *hand], **runner))
        runner.install("Muse")
        assert runner.choices == ["Grip", "Heap", "Stack"]
        runner.choose(where)
        return corp, runner

    def test_installs_a_non_daemon_program_on_itself_at_its_cost(self):
        for where, zone in (("Stack", "deck"), ("Heap", "heap"), ("Grip", "hand")):
            pile = ["Corroder", "Leech", "Muse", "Leprechaun", "Fan Site", "Lobisomem"]
            corp, runner = self.search(where, **{zone: pile})
            assert runner.choices == ["Corroder", "Leech"]
            runner.choose("Corroder")
            assert runner.card("Corroder").host == "Muse"
            assert (runner.credits, runner.unused_memory, runner.clicks) == (1, 2, 3)
            assert any("shuffles" in line for line in log(corp)) == (where == "Stack")

    def test_a_trojan_goes_on_ice(self):
        _, runner = self.search("Stack", deck=[VANDAL])
        runner.choose(VANDAL)
        assert len(runner.choices) == 2
        runner.choose("Tithe")
        assert runner.card(VANDAL).host == "Tithe"

    def test_with_no_ice_it_finds_no_trojan_and_may_find_nothing_in_the_stack(self):
        _, runner = self.search("Stack", walls=(), deck=[VANDAL, "Leech"])
        assert runner.choices == ["Leech"]
        runner.choose()
        assert runner.rig == ["Muse"]

    def test_hosts_nothing_that_is_installed_later(self):
        _, runner = self.search("Stack", hand=["Leech"])
        runner.choose()
        assert not runner.can.install("Leech", on="Muse")


class TestPressureSpike:
    def facing(self, strength, points=0):
        barrier = wall(Sub.BARRIER, 2, strength)
        return meet(
            barrier,
            Corp(ice={"R&D": [rezzed("Ping")]}, score_area=worth(points)),
            Runner(rig=[SPIKE], credits=10),
        )

    def test_boosts_by_three_and_breaks_one_barrier_subroutine(self):
        _, runner = self.facing(4)
        assert not runner.can.use(SPIKE, "break")
        runner.use(SPIKE, "boost")
        runner.use(SPIKE, "break")
        assert (runner.card(SPIKE).strength, runner.credits, runner.unbroken) == (4, 7, [END])

    def test_breaks_no_other_ice(self):
        _, runner = meet("Whitespace", Runner(rig=[SPIKE]))
        assert not runner.can.use(SPIKE, "break")

    def test_at_threat_4_it_boosts_by_nine_once_per_run(self):
        _, runner = self.facing(10, points=4)
        runner.use(SPIKE, "surge")
        assert (runner.card(SPIKE).strength, runner.credits) == (10, 8)
        runner.use(SPIKE, "break")
        runner.use(SPIKE, "break")
        runner.encounter("Ping")
        assert runner.card(SPIKE).strength == 1
        runner.use(SPIKE, "surge")
        assert runner.running is None  # It wasn't offered again until then.
        runner.run("R&D")
        assert runner.can.use(SPIKE, "surge")

    def test_below_threat_4_it_does_not(self):
        _, runner = self.facing(10, points=3)
        assert not runner.can.use(SPIKE, "surge")


class TestPrettyMaryDaSilva:
    def jailbreak(self, server):
        _, runner = runner_turn(Corp(hand=FIVE), Runner(rig=[MARY], hand=["Jailbreak"]))
        runner.play("Jailbreak")
        runner.choose(server)
        return runner

    def test_may_make_two_accesses_in_rnd_three(self):
        for answer, accesses in (("yes", 3), ("no", 2)):
            runner = self.jailbreak("R&D")
            runner.choose(answer)
            runner.finish_run()
            assert len(runner.accessed) == accesses

    def test_adds_nothing_in_hq(self):
        runner = self.jailbreak("HQ")
        runner.finish_run()
        assert len(runner.accessed) == 2

    def test_a_card_in_the_root_is_not_a_second_card(self):
        _, runner = runner_turn(Corp(roots={"R&D": ["Crisium Grid"]}), Runner(rig=[MARY]))
        runner.run("R&D")
        runner.finish_run()
        assert sorted(runner.accessed) == ["Crisium Grid", "Hedge Fund"]

    def test_waits_for_the_breach_that_beatriz_gives(self):
        _, runner = runner_turn(Runner(rig=[MARY, BEATRIZ]))
        runner.use(BEATRIZ)
        runner.accept()
        runner.finish_run()
        assert len(runner.accessed) == 3

    def test_works_in_every_breach_even_outside_a_run(self):
        drill = hardware(on(facts.BreachBegins)(AccessMore(1)), free(BreachServer(RND)))
        _, runner = runner_turn(Runner(rig=[MARY, drill]))
        for _ in range(2):
            runner.use(drill)
            runner.accept()
            for _ in range(3):
                runner.leave()
        assert (len(runner.accessed), runner.prompt) == (6, None)
