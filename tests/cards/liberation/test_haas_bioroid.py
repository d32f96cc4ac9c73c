from rezzed.cards.vocabulary import (
    ASSET,
    ICE,
    REZZED,
    UNREZZED,
    Clicks,
    Derez,
    Gain,
    Ignoring,
    Rez,
    Target,
    paid,
)
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import corp_turn_begins, grip, remotes, worth
from tests.cards.runs import END, gets_in, meet, rez_in_run, run_on
from tests.engine.props import agenda, asset, corp_turn, free, runner_turn


def switch(which=ICE):
    """An agenda that rezzes and derezzes at will."""
    return agenda(
        wake=free(Rez(Target(1, UNREZZED & which), ignoring=Ignoring.ALL_COSTS)),
        doze=free(Derez(Target(1, REZZED & which))),
        points=0,
    )


class TestSalvoTesting:
    def test_each_score_from_its_own_onwards_may_do_core_damage(self):
        first, later = agenda(), agenda()
        roots = {
            "Server 1": [card("Salvo Testing", advancement=5)],
            "Server 2": [card(first, advancement=1)],
            "Server 3": [card(later, advancement=1)],
        }
        corp, runner = corp_turn(Corp(roots=roots), grip(5))
        corp.score(first)
        assert corp.prompt is None
        corp.score("Salvo Testing")
        corp.accept()
        assert (len(runner.hand), runner.hand_size) == (4, 4)
        corp.score(later)
        assert corp.can.decline()
        corp.accept()
        assert (len(runner.hand), runner.hand_size) == (3, 3)

    def test_steals_do_nothing(self):
        corp, runner = runner_turn(
            Corp(score_area=["Salvo Testing"], hand=["Salvo Testing"]), grip(5)
        )
        runner.run("HQ")
        runner.steal()
        assert (corp.prompt, runner.hand_size) == (None, 5)


class TestStegodonMKIV:
    def start(self, *scored, **corp):
        corp.setdefault(
            "ice", {"HQ": [rezzed("Tithe"), rezzed("Ping")], "R&D": [rezzed("Palisade")]}
        )
        return runner_turn(
            Corp(score_area=["Stegodon MK IV", *scored], **corp),
            Runner(rig=["Cleaver", "Buzzsaw", "Leech"]),
        )

    def strengths(self, runner):
        return [runner.card(each).strength for each in ("Cleaver", "Buzzsaw")]

    def test_derezzing_ice_elsewhere_gains_a_credit_and_weakens_breakers_for_the_run(self):
        corp, runner = self.start()
        runner.run("R&D")
        assert self.strengths(runner) == [3, 3]
        corp.accept()
        assert corp.choices == ["Ping", "Tithe"]
        corp.choose("Tithe")
        assert (corp.card("Tithe").rezzed, corp.credits) == (False, 6)
        assert self.strengths(runner) == [1, 1]
        runner.finish_run()
        assert self.strengths(runner) == [3, 3]

    def test_once_per_turn_and_declining_does_not_use_it(self):
        corp, runner = self.start()
        runner.run("R&D")
        corp.decline()
        runner.finish_run()
        runner.run("R&D")
        corp.accept()
        corp.choose("Tithe")
        runner.finish_run()
        runner.run("R&D")
        assert (corp.prompt, corp.credits, self.strengths(runner)) == (None, 6, [3, 3])

    def test_needs_rezzed_ice_on_another_server(self):
        corp, runner = self.start(ice={"HQ": ["Tithe"], "R&D": [rezzed("Palisade")]})
        runner.run("R&D")
        assert (corp.prompt, corp.credits) == (None, 5)

    def test_any_derez_of_ice_counts_and_two_do_not_stack(self):
        tool = switch()
        corp, runner = self.start(tool)
        runner.run("R&D")
        corp.decline()
        for ice in ("Palisade", "Ping"):
            corp.use(tool, "doze")
            corp.choose(ice)
            assert self.strengths(runner) == [1, 1]

    def test_derezzing_an_asset_does_not_count(self):
        tool = switch(ASSET)
        corp, runner = self.start(tool, ice={}, roots={"Server 1": [rezzed("PAD Campaign")]})
        runner.run("R&D")
        corp.use(tool, "doze")
        assert (corp.card("PAD Campaign").rezzed, self.strengths(runner)) == (False, [3, 3])


class TestWageWorkers:
    def start(self, *others, workers=None, **corp):
        cards = [workers or rezzed("Wage Workers"), *map(rezzed, others)]
        roots = remotes(*cards)
        return corp_turn(Corp(roots=roots, **corp))[0]

    def test_the_third_of_an_action_gives_a_click_and_the_fourth_does_not(self):
        corp, left = self.start(), []
        for _ in range(4):
            corp.take_credit()
            left.append(corp.clicks)
        assert left == [2, 1, 1, 0]

    def test_each_action_is_counted_apart_and_need_not_come_in_a_row(self):
        corp = self.start(clicks=6)
        for _ in range(2):
            corp.take_credit()
            corp.draw()
        assert corp.clicks == 2
        corp.take_credit()
        corp.draw()
        assert corp.clicks == 2

    def test_playing_different_operations_is_one_action(self):
        corp = self.start(hand=["Hedge Fund", "Hedge Fund", "Government Subsidy"])
        for title in list(corp.hand):
            corp.play(title)
        assert corp.clicks == 1

    def test_one_action_of_three_clicks_is_not_enough(self):
        corp = self.start()
        corp.purge()
        assert corp.clicks == 0

    def test_an_ability_counts_only_on_one_card(self):
        shop = asset(paid(Clicks(1), Gain(2)))
        corp = self.start(shop, shop, clicks=4)
        for server in ("Server 2", "Server 2", "Server 3"):
            corp.use(corp.card(shop, at=server))
        assert corp.clicks == 1
        corp.use(corp.card(shop, at="Server 2"))
        assert corp.clicks == 1

    def test_actions_from_before_it_was_rezzed_count(self):
        corp = self.start(workers="Wage Workers")
        corp.take_credit()
        corp.take_credit()
        corp.rez("Wage Workers")
        corp.take_credit()
        assert corp.clicks == 1

    def test_the_runners_actions_do_not(self):
        corp, runner = runner_turn(Corp(roots={"Server 1": [rezzed("Wage Workers")]}))
        for _ in range(3):
            runner.take_credit()
        assert (corp.clicks, runner.clicks) == (0, 1)


class TestAblativeBarrier:
    ICE = "Ablative Barrier"

    def start(self, threat, *scored):
        return runner_turn(
            Corp(
                ice={"R&D": [self.ICE], "HQ": ["Ping"]},
                hand=["Tithe", "Offworld Office", "Hedge Fund"],
                archives=["PAD Campaign", "Send a Message"],
                score_area=scored,
            ),
            Runner(score_area=worth(threat)),
        )

    def test_at_threat_3_installs_a_non_agenda_in_another_server_at_its_cost(self):
        corp, runner = self.start(3)
        runner.run("R&D")
        corp.rez(self.ICE)
        assert corp.choices == ["PAD Campaign", "Tithe"]
        assert corp.can.choose()
        corp.choose("Tithe")
        assert not corp.can.choose("R&D")
        corp.choose("HQ")
        corp.choose()  # No ice is trashed first.
        assert (corp.ice("HQ"), corp.credits) == (["Tithe", "Ping"], 2)
        assert not gets_in(runner)

    def test_installs_from_archives(self):
        corp, runner = self.start(3)
        runner.run("R&D")
        corp.rez(self.ICE)
        corp.choose("PAD Campaign")
        corp.choose("new")
        assert corp.root("Server 1") == ["PAD Campaign"]

    def test_not_below_threat_3(self):
        corp, runner = self.start(2)
        runner.run("R&D")
        corp.rez(self.ICE)
        assert corp.prompt is None

    def test_not_in_a_run_on_another_server(self):
        tool = switch()
        corp, runner = self.start(3, tool)
        runner.run("Archives")
        corp.use(tool, "wake")
        corp.choose(self.ICE)
        assert (corp.card(self.ICE).rezzed, corp.prompt) == (True, None)


class TestJaguarundi:
    def test_tags_and_then_does_core_damage(self):
        _, runner = meet("Jaguarundi", Corp(score_area=worth(3)), grip(5))
        assert runner.prompt is None
        assert gets_in(runner)
        assert (runner.tags, len(runner.hand), runner.hand_size) == (1, 4, 4)

    def test_an_untagged_runner_takes_no_damage(self):
        _, runner = meet("Jaguarundi", grip(5, rig=["Carmen"]))
        runner.use("Carmen", "boost")
        runner.use("Carmen", "break")
        runner.choose("Give the Runner")
        runner.finish_run()
        assert (runner.tags, runner.hand_size) == (0, 5)

    def test_at_threat_4_the_encounter_costs_a_click_or_a_tag(self):
        for answer, expected in (("yes", (2, 0)), ("no", (3, 1))):
            _, runner = meet("Jaguarundi", Corp(score_area=worth(4)))
            runner.choose(answer)
            assert (runner.clicks, runner.tags) == expected

    def test_with_no_click_it_is_the_tag(self):
        _, runner = meet("Jaguarundi", Runner(score_area=worth(4), clicks=1))
        assert (runner.prompt, runner.tags) == (None, 1)


class TestMIC:
    ICE = "M.I.C."

    def test_takes_two_clicks_and_ends_the_run(self):
        _, runner = meet(self.ICE)
        assert not gets_in(runner)
        assert runner.clicks == 1

    def at_the_door(self, clicks):
        corp, runner = meet(self.ICE, Runner(rig=["Unity", "Mayfly"], credits=20, clicks=clicks))
        runner.use("Unity", "boost")
        runner.use("Unity", "boost")
        for _ in range(3):
            runner.use("Unity", "break")
            if runner.prompt:
                runner.choose(runner.choices[0])
        corp.wait_for_beat()
        corp.use(self.ICE)
        return corp, runner

    def test_trashing_it_ends_the_run_unless_a_click_is_spent(self):
        for answer, expected in (("yes", (True, 2)), ("no", (False, 3))):
            corp, runner = self.at_the_door(4)
            runner.choose(answer)
            assert (gets_in(runner), runner.clicks) == expected
            assert corp.archives == [self.ICE]

    def test_with_no_click_the_run_ends(self):
        _, runner = self.at_the_door(1)
        assert (runner.running, runner.accessed) == (None, [])

    def test_only_in_a_run_on_its_server(self):
        corp, runner = runner_turn(Corp(ice={"HQ": [rezzed(self.ICE)]}))
        assert not corp.can.use(self.ICE)
        runner.run("R&D")
        assert not corp.can.use(self.ICE)


class TestGreasingThePalm:
    def play(self, tags):
        corp, runner = corp_turn(
            Corp(hand=["Greasing the Palm", "PAD Campaign", "Tithe"]), Runner(tags=tags)
        )
        corp.play("Greasing the Palm")
        return corp, runner

    def test_gains_installs_and_may_trade_one_tag_for_a_counter_on_any_such_card(self):
        for answer, expected in (("yes", (1, 1)), ("no", (2, 0))):
            corp, runner = self.play(2)
            corp.choose("PAD Campaign")
            corp.choose("new")
            corp.choose(answer)
            assert (runner.tags, corp.card("PAD Campaign").counters("advancement")) == expected
            assert (corp.credits, corp.prompt) == (7, None)

    def test_no_tag_no_counter(self):
        corp, _ = self.play(0)
        corp.choose("Tithe")
        corp.choose("HQ")
        assert (corp.prompt, corp.card("Tithe").counters("advancement")) == (None, 0)

    def test_the_install_is_optional(self):
        corp, runner = self.play(1)
        corp.choose()
        assert (corp.prompt, corp.credits, runner.tags) == (None, 7, 1)


class TestVovoOzetti:
    VOVO = "Vovô Ozetti"

    def test_ice_of_its_server_costs_2_less(self):
        for server, vovo, left in (
            ("HQ", rezzed(self.VOVO), 4),
            ("R&D", rezzed(self.VOVO), 2),
            ("HQ", self.VOVO, 2),
        ):
            corp, runner = runner_turn(Corp(roots={server: [vovo]}, ice={"HQ": ["Palisade"]}))
            runner.run("HQ")
            corp.rez("Palisade")
            assert corp.credits == left

    def test_at_threat_4_so_do_cards_in_its_root(self):
        for threat, server, left in ((4, "Server 1", 4), (3, "Server 1", 2), (4, "HQ", 2)):
            roots = {"Server 1": [rezzed(self.VOVO)]}
            roots.setdefault(server, []).append("Crisium Grid")
            corp, _ = corp_turn(Corp(roots=roots, score_area=worth(threat)))
            corp.rez("Crisium Grid")
            assert corp.credits == left

    def test_at_threat_4_ice_is_discounted_once_and_it_is_not_discounted_itself(self):
        corp, runner = runner_turn(
            Corp(roots={"HQ": [self.VOVO]}, ice={"HQ": ["Palisade"]}, score_area=worth(4))
        )
        runner.run("HQ")
        corp.rez(self.VOVO)
        corp.rez("Palisade")
        assert corp.credits == 3

    def test_may_move_when_the_corps_turn_ends(self):
        corp, runner = corp_turn(Corp(roots={"HQ": [rezzed(self.VOVO)]}))
        corp.end_turn()
        assert corp.can.decline()
        corp.accept()
        assert corp.choices == ["Archives", "R&D"]
        corp.choose("R&D")
        runner.end_turn()
        assert (corp.root("R&D"), corp.prompt) == ([self.VOVO], None)


class TestThunderboltArmaments:
    def rez(self, ice, *scored, **runner):
        corp, runner = runner_turn(
            Corp(
                identity="Thunderbolt Armaments",
                ice={"R&D": [ice]},
                credits=20,
                score_area=scored,
            ),
            grip(5, **runner),
        )
        if not scored:
            runner.run("R&D")
            corp.rez(ice)
        return corp, runner

    def test_ap_ice_is_stronger_and_has_a_last_subroutine_for_that_run(self):
        corp, runner = self.rez("Tithe")
        tithe = corp.card("Tithe")
        assert (tithe.strength, len(tithe.subroutines)) == (2, 3)
        assert not gets_in(runner)
        assert (len(runner.hand), corp.credits) == (4, 20)
        assert (tithe.strength, len(tithe.subroutines)) == (1, 2)

    def test_the_runner_may_trash_an_installed_card_to_go_on(self):
        for pays in (True, False):
            _, runner = self.rez("Tithe", rig=["Cleaver", "Smartware Distributor"])
            runner.choose("yes" if pays else "no")
            if pays:
                assert runner.choices == ["Cleaver", "Smartware Distributor"]
                runner.choose("Cleaver")
            assert (gets_in(runner), "Cleaver" in runner.heap) == (pays, pays)

    def test_destroyers_too_and_once_for_ice_that_is_both(self):
        for ice, expected in (("Ballista", (5, 2)), ("Bumi 1.0", (4, 3))):
            corp, _ = self.rez(ice)
            assert (corp.card(ice).strength, len(corp.card(ice).subroutines)) == expected

    def test_not_other_ice(self):
        corp, _ = self.rez("Palisade")
        assert (corp.card("Palisade").strength, corp.card("Palisade").subroutines) == (2, [END])

    def test_in_a_run_on_any_server_but_not_outside_one(self):
        for in_a_run in (True, False):
            tool = switch()
            corp, runner = self.rez("Tithe", tool)
            if in_a_run:
                runner.run("Archives")
            corp.use(tool, "wake")
            corp.choose("Tithe")
            assert corp.card("Tithe").strength == 1 + in_a_run


class TestLightningLaboratory:
    LAB = "Lightning Laboratory"

    def start(self, counters=1):
        return run_on(
            "R&D",
            Corp(
                score_area=[card(self.LAB, agenda=counters)],
                ice={
                    "R&D": [rezzed("Palisade"), "Tithe", "Archer", "Whitespace"],
                    "HQ": ["Diviner", rezzed("Karunā")],
                },
                roots={"R&D": [rezzed("Crisium Grid"), "Manegarm Skunkworks"]},
                credits=0,
            ),
        )

    def test_the_two_are_rezzed_together_and_see_each_other(self):
        corp, runner = runner_turn(
            Corp(score_area=[card(self.LAB, agenda=1)], ice={"HQ": ["Echo", "Wave"]})
        )
        runner.run("HQ")
        corp.accept()
        corp.choose("Wave", "Echo")
        corp.decline()
        assert corp.card("Echo").counters("power") == 2

    def test_scoring_gives_a_counter(self):
        corp, _ = corp_turn(Corp(roots={"Server 1": [card(self.LAB, advancement=5)]}))
        corp.score(self.LAB)
        assert corp.card(self.LAB).counters("agenda") == 1

    def test_rezzes_two_ice_for_nothing_and_any_two_there_are_derezzed_at_the_turns_end(self):
        corp, runner = self.start()
        corp.accept()
        assert corp.choices == ["Archer", "Tithe", "Whitespace"]
        assert not corp.can.choose("Archer", "Tithe", "Whitespace")
        corp.choose("Archer", "Tithe")
        assert (corp.score_area, corp.card(self.LAB).counters("agenda")) == ([self.LAB], 0)
        runner.finish_run()
        runner.end_turn()
        assert corp.choices == ["Archer", "Palisade", "Tithe"]
        assert not corp.can.choose("Tithe")
        corp.choose("Palisade", "Tithe")
        assert [each for each in corp.ice("R&D") if corp.card(each).rezzed] == ["Archer"]
        corp.end_turn()
        assert corp.card("Archer").rezzed

    def test_the_derez_comes_even_if_nothing_was_rezzed(self):
        corp, runner = self.start()
        corp.accept()
        corp.choose()
        runner.finish_run()
        runner.end_turn()
        assert (corp.card("Palisade").rezzed, corp.card("Karunā").rezzed) == (False, True)

    def test_declined_it_derezzes_nothing(self):
        corp, runner = self.start()
        corp.decline()
        runner.finish_run()
        runner.end_turn()
        assert (corp.card("Palisade").rezzed, corp.card(self.LAB).counters("agenda")) == (True, 1)

    def test_needs_a_counter(self):
        assert self.start(0)[0].prompt is None

    def test_each_use_remembers_its_own_server(self):
        corp, runner = runner_turn(
            Corp(
                score_area=[card(self.LAB, agenda=2)],
                ice={"R&D": ["Palisade"], "HQ": ["Eli 1.0"], "Archives": [rezzed("Tithe")]},
            )
        )
        for server, ice in (("R&D", "Palisade"), ("HQ", "Eli 1.0")):
            runner.run(server)
            corp.accept()
            corp.choose(ice)
            runner.finish_run()
        runner.end_turn()
        states = [corp.card(each).rezzed for each in ("Palisade", "Eli 1.0", "Tithe")]
        assert states == [False, False, True]

    def test_ice_that_derezzes_itself_can_be_one_of_the_two(self):
        lycian = "Lycian Multi-Munition"
        ice = {"R&D": [rezzed("Palisade"), rezzed(lycian), "Archer"]}
        corp, runner = runner_turn(Corp(score_area=[card(self.LAB, agenda=1)], ice=ice))
        runner.run("R&D")
        corp.accept()
        corp.choose("Archer")
        runner.finish_run()
        runner.end_turn()
        corp.choose(self.LAB)
        corp.choose(lycian, "Palisade")
        assert corp.card("Archer").rezzed


class TestWarmReception:
    WARM = "Warm Reception"

    def turn_begins(self, hand=(), **ice):
        return corp_turn_begins(
            Corp(
                roots={"Server 1": [rezzed(self.WARM)]},
                ice={server.replace("_", " "): cards for server, cards in ice.items()},
                hand=hand,
            )
        )

    def test_installs_a_card_that_cannot_be_scored_until_a_later_turn(self):
        plan, other = agenda(), agenda()
        corp, runner = self.turn_begins([plan, other])
        corp.choose(plan)
        corp.choose("new")
        assert (corp.prompt, corp.clicks) == (None, 3)
        corp.advance(plan)
        corp.install(other, "new")
        corp.advance(other)
        assert (corp.can.score(plan), corp.can.score(other)) == (False, True)
        corp.end_turn()
        runner.end_turn()
        corp.choose()
        assert corp.can.score(plan)

    def test_unprotected_it_may_derez_itself_and_another_card(self):
        corp, _ = self.turn_begins(["Ping"], HQ=[rezzed("Tithe"), rezzed("Palisade"), "Diviner"])
        corp.choose()
        assert corp.can.decline()
        corp.accept()
        assert corp.choices == ["Palisade", "Tithe"]
        corp.choose("Tithe")
        states = [corp.card(each).rezzed for each in (self.WARM, "Tithe", "Palisade")]
        assert states == [False, False, True]

    def test_not_behind_ice(self):
        corp, _ = self.turn_begins(["Ping"], HQ=[rezzed("Tithe")], Server_1=["Palisade"])
        corp.choose()
        assert corp.prompt is None

    def test_a_campaign_can_pay_out_before_it_is_derezzed(self):
        nico = "Nico Campaign"
        roots = {"Server 1": [rezzed(self.WARM)], "Server 2": [rezzed(nico, credit=9)]}
        corp, runner = runner_turn(Corp(roots=roots))
        runner.end_turn()
        corp.choose(nico)
        corp.accept()
        assert (corp.credits, corp.card(nico).rezzed) == (8, False)

    def test_ice_that_it_has_just_installed_protects_it(self):
        corp, _ = self.turn_begins(["Ping"], HQ=[rezzed("Tithe")])
        corp.choose("Ping")
        corp.choose("Server 1")
        assert (corp.prompt, corp.ice("Server 1")) == (None, ["Ping"])


class TestWorkingPrototype:
    def test_gets_its_counter_before_hakarl_derezzes_it(self):
        corp, runner = runner_turn(
            Corp(ice={"R&D": ["Hákarl 1.0"]}, roots={"Server 1": [rezzed("Working Prototype")]})
        )
        runner.run("R&D")
        corp.rez("Hákarl 1.0")
        corp.accept()
        assert corp.card("Working Prototype").counters("power") == 1

    ASSET = "Working Prototype"

    def start(self, power, **runner):
        return corp_turn(
            Corp(roots={"Server 1": [rezzed(self.ASSET, power=power)]}), Runner(**runner)
        )

    def test_each_rez_from_its_own_onwards_gives_a_counter(self):
        corp, runner = corp_turn(
            Corp(
                roots={"Server 1": [self.ASSET], "Server 2": ["PAD Campaign"]},
                ice={"HQ": ["Tithe"]},
            )
        )
        corp.rez("PAD Campaign")
        corp.rez(self.ASSET)
        assert corp.card(self.ASSET).counters("power") == 1
        corp.end_turn()
        runner.run("HQ")
        corp.rez("Tithe")
        assert corp.card(self.ASSET).counters("power") == 2

    def test_a_click_and_a_counter_gain_3(self):
        corp, _ = self.start(1)
        corp.use(self.ASSET, "Gain 3")
        assert (corp.credits, corp.clicks, corp.can.use(self.ASSET)) == (8, 2, False)

    def test_five_counters_gain_6_and_put_a_resource_on_the_stack(self):
        corp, runner = self.start(6, rig=["Cleaver", "Verbal Plasticity", "Smartware Distributor"])
        corp.use(self.ASSET, "Gain 6")
        assert corp.choices == ["Smartware Distributor", "Verbal Plasticity"]
        corp.choose("Verbal Plasticity")
        assert (corp.credits, corp.clicks, runner.deck[0]) == (11, 2, "Verbal Plasticity")
        assert corp.card(self.ASSET).counters("power") == 1

    def test_that_needs_five_counters_but_no_resource(self):
        assert not self.start(4)[0].can.use(self.ASSET, "Gain 6")
        corp, _ = self.start(5)
        corp.use(self.ASSET, "Gain 6")
        assert corp.credits == 11


class TestLycianMultiMunition:
    ICE = "Lycian Multi-Munition"
    PRINTED = frozenset({"mythic", "destroyer"})

    def rez(self, *scored):
        return rez_in_run(
            self.ICE,
            "R&D",
            Corp(ice={"R&D": [self.ICE]}, score_area=scored),
            Runner(rig=["Cleaver"]),
        )

    def test_each_subroutine_needs_its_subtype(self):
        for choice, expected in (
            ("Code gate", (True, 2, 4, ["Cleaver"], 2)),
            ("Sentry", (True, 3, 5, [], 2)),
            ("Barrier", (False, 3, 5, ["Cleaver"], 3)),
            ("Barrier + code gate + sentry", (False, 2, 4, [], 3)),
        ):
            corp, runner = self.rez()
            corp.choose(choice)
            got_in = gets_in(runner)
            assert (got_in, runner.clicks, runner.credits, runner.rig, corp.credits) == expected

    def test_any_mix_of_at_least_one_lasts_until_it_is_derezzed_at_the_turns_end(self):
        corp, runner = self.rez()
        assert len(corp.choices) == 7
        corp.choose("Barrier + sentry")
        runner.finish_run()
        assert corp.card(self.ICE).subtypes == {*self.PRINTED, "barrier", "sentry"}
        runner.end_turn()
        assert (corp.card(self.ICE).rezzed, corp.card(self.ICE).subtypes) == (False, self.PRINTED)

    def test_a_second_rez_starts_afresh(self):
        tool = switch()
        corp, _ = self.rez(tool)
        corp.choose("Barrier")
        corp.use(tool, "doze")
        corp.use(tool, "wake")
        corp.choose("Sentry")
        assert corp.card(self.ICE).subtypes == {*self.PRINTED, "sentry"}

    def test_unleash_gets_only_the_credit_and_the_corps_turn_derezzes_it_too(self):
        corp, _ = corp_turn(Corp(ice={"R&D": [self.ICE]}, hand=["Unleash"]), Runner(tags=1))
        corp.play("Unleash")
        corp.choose(self.ICE)
        corp.choose("Barrier")
        corp.accept()
        corp.choose("is a barrier")
        assert (corp.credits, corp.clicks) == (6, 2)
        corp.end_turn()
        assert not corp.card(self.ICE).rezzed


class TestSorocabanBlade:
    ICE = "Sorocaban Blade"
    RIG = ("Smartware Distributor", "T400 Memory Diamond", "Cleaver")

    def test_trashes_only_the_first_card_that_it_can(self):
        for skipped in range(3):
            _, runner = meet(self.ICE, Runner(rig=self.RIG[skipped:]))
            assert gets_in(runner)
            assert runner.heap == [self.RIG[skipped]]

    def test_each_encounter_has_its_own_limit(self):
        _, runner = meet(self.ICE, Corp(ice={"R&D": [rezzed(self.ICE)]}), Runner(rig=self.RIG))
        runner.finish_run()
        assert runner.heap == list(self.RIG[:2])
        runner.run("R&D")
        runner.finish_run()
        assert runner.rig == []

    def test_a_prevented_trash_does_not_count(self):
        corp, runner = meet(self.ICE, Runner(rig=["Fall Guy", *self.RIG]))
        corp.choose(self.RIG[0])
        runner.use("Fall Guy", "prevent")
        runner.finish_run()
        assert runner.heap == ["Fall Guy", self.RIG[1]]

    def test_other_cards_may_still_trash(self):
        _, runner = meet(
            self.ICE, Corp(ice={"R&D": [rezzed("Bumi 1.0")]}), grip(1, rig=self.RIG[1:])
        )
        runner.finish_run()
        assert runner.rig == []

    def test_the_runner_may_still_trash_a_card_to_its_gained_subroutine(self):
        corp, runner = runner_turn(
            Corp(identity="Thunderbolt Armaments", ice={"R&D": [self.ICE]}),
            Runner(rig=self.RIG[1:]),
        )
        runner.run("R&D")
        corp.rez(self.ICE)
        runner.accept()
        assert (gets_in(runner), runner.rig) == (True, [])


class TestActivePolicing:
    CARD = "Active Policing"

    def after(self, target, threat=0):
        corp, runner = runner_turn(
            Corp(hand=[self.CARD, "Tithe"], roots={"Server 1": [target]}, score_area=worth(threat))
        )
        runner.run("Server 1")
        if target == "PAD Campaign":
            runner.trash()
        runner.finish_run()
        runner.end_turn()
        return corp, runner

    def test_needs_a_steal_or_a_trash(self):
        for target, playable in ((agenda(), True), ("PAD Campaign", True), (asset(), False)):
            assert self.after(target)[0].can.play(self.CARD) == playable

    def test_installs_ends_the_action_phase_and_costs_the_runner_a_click_for_one_turn(self):
        corp, runner = self.after("PAD Campaign", threat=2)
        corp.play(self.CARD)
        corp.choose("Tithe")
        corp.choose("HQ")
        assert (corp.ice("HQ"), runner.is_active, runner.clicks) == (["Tithe"], True, 3)
        runner.end_turn()
        corp.end_turn()
        assert runner.clicks == 4

    def test_at_threat_3_two_credits_take_another(self):
        for answer, expected in (("yes", (3, 2)), ("no", (5, 3))):
            corp, runner = self.after("PAD Campaign", threat=3)
            corp.play(self.CARD)
            corp.choose()
            corp.choose(answer)
            assert (corp.credits, runner.clicks) == expected


class TestCorporateHospitality:
    CARD = "Corporate Hospitality"

    def test_two_clicks_gain_6_draw_2_and_take_back_a_card(self):
        corp, _ = corp_turn(Corp(hand=[self.CARD], archives=["Tithe", "Ping"]))
        corp.play(self.CARD)
        assert (corp.choices, corp.can.choose()) == (["Ping", "Tithe"], False)
        corp.choose("Ping")
        assert (corp.credits, corp.clicks) == (7, 1)
        assert corp.hand == ["Hedge Fund", "Hedge Fund", "Ping"]
        assert corp.card("Ping").known_to == {"corp"}

    def test_cannot_take_itself_back(self):
        corp, _ = corp_turn(Corp(hand=[self.CARD]))
        corp.play(self.CARD)
        assert (corp.archives, len(corp.hand)) == ([self.CARD], 2)

    def test_needs_two_clicks(self):
        corp, _ = corp_turn(Corp(hand=[self.CARD], clicks=1))
        assert not corp.can.play(self.CARD)


class TestBrasiliaGovernmentGrid:
    GRID = "Brasília Government Grid"

    def start(self, *scored, others=("Palisade", "Ping")):
        return runner_turn(
            Corp(
                roots={"R&D": [rezzed(self.GRID), "Manegarm Skunkworks"]},
                ice={"R&D": ["Tithe", "Whitespace"], "HQ": ["Diviner", *map(rezzed, others)]},
                credits=20,
                score_area=scored,
            ),
            grip(5, credits=20),
        )

    def test_derezzing_other_ice_gives_3_strength_for_the_run(self):
        corp, runner = self.start()
        runner.run("R&D")
        corp.rez("Tithe")
        assert corp.choices == ["Palisade", "Ping"]
        corp.choose("Ping")
        assert (corp.card("Ping").rezzed, corp.card("Tithe").strength) == (False, 4)
        runner.jack_out()
        assert corp.card("Tithe").strength == 1

    def test_once_per_turn(self):
        corp, runner = self.start()
        runner.run("R&D")
        corp.rez("Tithe")
        corp.choose("Ping")
        runner.jack_out()
        runner.run("R&D")
        corp.rez("Whitespace")
        assert corp.prompt is None

    def test_declining_does_not_use_it(self):
        corp, runner = self.start()
        runner.run("R&D")
        corp.rez("Tithe")
        corp.choose()
        assert corp.card("Tithe").strength == 1
        corp.rez("Whitespace")
        corp.choose("Tithe")
        assert corp.card("Whitespace").strength == 3

    def test_needs_other_rezzed_ice(self):
        corp, runner = self.start(others=())
        runner.run("R&D")
        corp.rez("Tithe")
        assert (corp.prompt, corp.card("Tithe").strength) == (None, 1)

    def test_not_for_an_upgrade_or_in_a_run_on_another_server(self):
        corp, runner = self.start()
        runner.run("HQ")
        corp.rez("Diviner")
        assert corp.prompt is None
        corp, runner = self.start()
        runner.run("R&D")
        corp.rez("Manegarm Skunkworks")
        assert corp.prompt is None

    def test_the_rezzed_ice_may_protect_any_server(self):
        tool = switch()
        corp, runner = self.start(tool)
        runner.run("R&D")
        corp.use(tool, "wake")
        corp.choose("Diviner")
        corp.choose("Ping")
        assert corp.card("Diviner").strength == 6

    def rez_in_front_of_it(self, ice):
        grid = "Brasília Government Grid"
        corp, _ = rez_in_run(
            ice,
            "HQ",
            Corp(ice={"HQ": [ice], "R&D": [rezzed("Tithe")]}, roots={"HQ": [rezzed(grid)]}),
        )
        return corp, corp.card(grid)

    def test_it_can_be_used_before_hakarl_derezzes_it(self):
        corp, grid = self.rez_in_front_of_it("Hákarl 1.0")
        corp.choose(grid)
        corp.choose("Tithe")
        corp.accept()
        assert (corp.card("Hákarl 1.0").strength, grid.rezzed) == (7, False)

    def test_no_order_is_asked_beside_lycians_choice(self):
        corp, _ = self.rez_in_front_of_it("Lycian Multi-Munition")
        corp.choose("Barrier")
        corp.choose("Tithe")
        assert corp.card("Lycian Multi-Munition").strength == 4

    def test_replaces_another_region(self):
        corp, _ = corp_turn(Corp(roots={"HQ": ["Crisium Grid"]}, hand=[self.GRID]))
        corp.install(self.GRID, "HQ")
        assert corp.root("HQ") == [self.GRID]
