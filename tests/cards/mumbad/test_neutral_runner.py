from rezzed.cards.vocabulary import Tag
from rezzed.table.table import Table
from rezzed.table.view import Viewer
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import grip, hit_by, next_turn, power, worth
from tests.cards.runs import END, gets_in, meet, run_through
from tests.engine.props import core, corp_turn, ice, meat, net, referee_of, runner_turn

CAMERA = "Spy Camera"


class TestChatterjeeUniversity:
    def test_each_counter_is_a_discount_and_one_is_then_removed(self):
        school = "Chatterjee University"
        _, runner = runner_turn(Runner(rig=[school], hand=["Mimic", "Decoy"]))
        runner.use(school, "study")
        runner.use(school, "study")
        runner.use(school, "graduate")
        assert runner.choices == ["Mimic"]
        runner.choose("Mimic")
        assert (runner.credits, power(runner, school), runner.clicks) == (4, 1, 1)

    def test_works_with_no_counters(self):
        _, runner = runner_turn(Runner(rig=["Chatterjee University"], hand=["Mimic"]))
        runner.use("Chatterjee University", "graduate")
        runner.choose("Mimic")
        assert runner.credits == 2


class TestCorporateScandal:
    def played(self):
        corp, runner = runner_turn(
            Corp(
                hand=["Witness Tampering"],
                roots={
                    "Server 1": [card("Hostile Takeover", advancement=2)],
                    "Server 2": ["Adonis Campaign"],
                },
            ),
            Runner(hand=["Corporate Scandal"]),
        )
        runner.play("Corporate Scandal")
        return corp, runner

    def test_funds_runs_and_cannot_be_removed(self):
        corp, runner = self.played()
        runner.end_turn()
        corp.play("Witness Tampering")
        corp.end_turn()
        runner.run("Server 2")
        runner.trash()
        assert (runner.credits, corp.bad_publicity) == (0, 0)

    def test_a_score_trashes_it(self):
        corp, runner = self.played()
        runner.end_turn()
        assert runner.heap == []
        corp.score("Hostile Takeover")
        assert runner.heap == ["Corporate Scandal"]

    def test_is_no_bad_publicity_to_remove_for_the_all_seeing_i(self):
        corp, runner = runner_turn(
            Corp(hand=["The All-Seeing I"]),
            Runner(hand=["Corporate Scandal"], rig=["Bazaar"], tags=1),
        )
        runner.play("Corporate Scandal")
        runner.end_turn()
        corp.play("The All-Seeing I")
        assert runner.heap == ["Bazaar"]


class TestPopulistRally:
    def test_needs_a_seedy_card(self):
        _, runner = runner_turn(Runner(hand=["Populist Rally"], rig=["Decoy"]))
        assert not runner.can.play("Populist Rally")

    def test_costs_the_corp_a_click_next_turn_only(self):
        corp, runner = runner_turn(Runner(hand=["Populist Rally"], rig=["Salsette Slums"]))
        runner.play("Populist Rally")
        runner.end_turn()
        assert corp.clicks == 2
        next_turn(corp, runner)
        assert corp.clicks == 3


class TestFreedomThroughEquality:
    def played(self):
        roots = {f"Server {n}": [card("Hostile Takeover", advancement=2)] for n in (1, 2)}
        corp, runner = runner_turn(Corp(roots=roots), Runner(hand=["Freedom Through Equality"]))
        runner.play("Freedom Through Equality")
        return corp, runner

    def test_a_steal_makes_it_a_point_for_good(self):
        corp, runner = self.played()
        run_through(runner, "Server 1")
        runner.end_turn()
        corp.score("Hostile Takeover")
        assert (runner.points, runner.heap) == (2, [])

    def test_a_score_trashes_it(self):
        corp, runner = self.played()
        runner.end_turn()
        corp.score("Hostile Takeover")
        assert (runner.points, len(runner.heap)) == (0, 1)


class TestAksharaSareen:
    def test_both_players_get_a_click_from_their_next_turn(self):
        corp, runner = runner_turn(Runner(hand=["Akshara Sareen"]))
        runner.install("Akshara Sareen")
        assert runner.clicks == 3
        runner.end_turn()
        assert corp.clicks == 4
        corp.end_turn()
        assert runner.clicks == 5


class TestCouncilman:
    def test_derezzes_an_asset_for_the_turn(self):
        corp, runner = corp_turn(
            Corp(roots={"Server 1": ["PAD Campaign"]}), Runner(rig=["Councilman"])
        )
        corp.rez("PAD Campaign")
        assert runner.can.decline()
        runner.accept()
        assert (runner.credits, runner.heap, corp.card("PAD Campaign").rezzed) == (
            3,
            ["Councilman"],
            False,
        )
        assert not corp.can.rez("PAD Campaign")
        next_turn(corp, runner)
        assert corp.can.rez("PAD Campaign")

    def test_a_lowered_rez_cost_counts(self):
        corp, runner = corp_turn(
            Corp(roots={"HQ": [rezzed("Vovô Ozetti"), "Crisium Grid"]}, score_area=worth(4)),
            Runner(rig=["Councilman"]),
        )
        corp.rez("Crisium Grid")
        runner.accept()
        assert runner.credits == 4

    def test_not_ice(self):
        corp, runner = runner_turn(Corp(ice={"HQ": ["Ice Wall"]}), Runner(rig=["Councilman"]))
        runner.run("HQ")
        corp.rez("Ice Wall")
        assert not runner.can.accept()

    def test_breaker_bay_grid_lowers_the_price(self):
        corp, runner = corp_turn(
            Corp(roots={"Server 1": [rezzed("Breaker Bay Grid"), "Adonis Campaign"]}),
            Runner(rig=["Councilman"], credits=0),
        )
        corp.rez("Adonis Campaign")
        runner.accept()
        assert not corp.card("Adonis Campaign").rezzed

    def test_worlds_plazas_discount_does_not(self):
        corp, runner = corp_turn(
            Corp(roots={"Server 1": [rezzed("Worlds Plaza")]}, hand=["PAD Campaign"]),
            Runner(rig=["Councilman"]),
        )
        corp.use("Worlds Plaza")
        corp.choose("PAD Campaign")
        runner.accept()
        assert (corp.card("PAD Campaign").rezzed, runner.credits) == (False, 3)

    def test_works_under_navi_mumbai_city_grid(self):
        grid = "Navi Mumbai City Grid"
        corp, runner = runner_turn(Corp(roots={"HQ": [grid]}), Runner(rig=["Councilman"]))
        runner.run("HQ")
        corp.rez(grid)
        runner.accept()
        assert not corp.card(grid).rezzed


class TestSportsHopper:
    def test_gives_link_until_it_is_trashed_for_three_cards(self):
        _, runner = runner_turn(Runner(rig=["Sports Hopper"]))
        assert runner.link == 1
        runner.use("Sports Hopper")
        assert (runner.link, len(runner.hand), runner.clicks) == (0, 3, 4)


class TestBazaar:
    def test_installs_copies_one_after_another_at_their_cost_for_one_click(self):
        _, runner = runner_turn(Runner(rig=["Bazaar"], hand=["Clone Chip"] * 3 + [CAMERA]))
        runner.install("Clone Chip")
        assert set(runner.choices) == {"Clone Chip"}
        runner.choose("Clone Chip")
        runner.choose("Clone Chip")
        assert (runner.hand, runner.credits, runner.clicks) == ([CAMERA], 2, 3)

    def test_may_be_declined(self):
        _, runner = runner_turn(Runner(rig=["Bazaar"], hand=[CAMERA] * 2))
        runner.install(CAMERA)
        runner.choose()
        assert (runner.hand, runner.prompt) == ([CAMERA], None)

    def test_a_copy_that_cannot_be_paid_for_is_not_offered(self):
        _, runner = runner_turn(Runner(rig=["Bazaar"], hand=["Clone Chip"] * 2, credits=1))
        runner.install("Clone Chip")
        assert (runner.hand, runner.choices) == (["Clone Chip"], [])

    def test_ignores_programs(self):
        _, runner = runner_turn(Runner(rig=["Bazaar"], hand=["Leech"] * 2))
        runner.install("Leech")
        assert (runner.hand, runner.prompt) == (["Leech"], None)

    def test_ignores_hardware_that_comes_from_elsewhere(self):
        _, runner = runner_turn(
            Runner(rig=["Bazaar"], hand=["Street Peddler", CAMERA], deck=[CAMERA])
        )
        runner.install("Street Peddler")
        runner.use("Street Peddler")
        runner.choose(CAMERA)
        assert (runner.rig, runner.hand, runner.prompt) == (["Bazaar", CAMERA], [CAMERA], None)

    def with_replicator(self, in_grip, in_stack):
        _, runner = runner_turn(
            Runner(
                rig=["Bazaar", "Technical Writer", "Replicator"],
                hand=[CAMERA] * in_grip,
                deck=[CAMERA] * in_stack + ["Cloak"],
            )
        )
        runner.install(CAMERA)
        return runner

    def test_with_no_copy_in_the_grip_replicator_goes_first_unasked_and_feeds_it(self):
        runner = self.with_replicator(in_grip=1, in_stack=2)
        for _ in range(2):
            assert runner.choices == ["No", "Yes"]
            runner.accept()
            runner.choose(CAMERA)
            assert (runner.hand, runner.choices) == ([CAMERA], [CAMERA])
            runner.choose(CAMERA)
        runner.decline()
        assert (runner.rig.count(CAMERA), runner.clicks, runner.prompt) == (3, 3, None)
        assert runner.card("Technical Writer").counters("credit") == 3

    def test_with_a_copy_in_the_grip_the_order_is_asked_without_technical_writer(self):
        runner = self.with_replicator(in_grip=2, in_stack=0)
        view = Table(referee_of(runner).fork()).view(Viewer.RUNNER)
        assert sorted(view.cards[each.card].id for each in view.prompt.choices) == [
            "bazaar",
            "replicator",
        ]
        runner.choose("Bazaar")
        runner.choose(CAMERA)
        runner.decline()
        runner.decline()
        assert (runner.rig.count(CAMERA), runner.prompt) == (2, None)
        assert runner.card("Technical Writer").counters("credit") == 2


class TestRebirth:
    def reborn(self, identity, *sides, **rest):
        corp, runner = runner_turn(Runner(identity=identity, hand=["Rebirth"], **rest), *sides)
        runner.play("Rebirth")
        return corp, runner

    def test_offers_the_other_identities_of_the_faction_and_leaves_the_game(self):
        _, runner = self.reborn("Silhouette")
        names = {each.partition(":")[0] for each in runner.choices}
        assert {"Leela Patel", "Zahya Sadeghi"} <= names
        assert not names & {"Silhouette", "Nasir Meidan", "The Catalyst", "Blue Sun", "Desperado"}
        runner.choose("Leela Patel")
        assert runner.identity == "Leela Patel: Trained Pragmatist"
        assert (runner.removed, runner.heap) == (["Rebirth"], [])

    def test_base_link_follows_the_identity(self):
        for old, new, links in (
            ("Tāo Salonga", "Nasir Meidan", (0, 1)),
            ("Nasir Meidan", "Tāo Salonga", (1, 0)),
        ):
            _, runner = self.reborn(old)
            before = runner.link
            runner.choose(new)
            assert (before, runner.link) == links

    def test_the_old_ability_stops_and_the_new_one_starts(self):
        corp, runner = self.reborn(
            "Silhouette", Corp(hand=["Offworld Office"], ice={"R&D": ["Ping"]})
        )
        runner.choose("Leela Patel")
        runner.run("HQ")
        runner.steal()
        assert corp.hand == ["Ping"]

    def test_a_first_time_that_came_before_the_switch_still_counts(self):
        _, runner = runner_turn(
            Corp(ice={"R&D": ["Ping"]}), Runner(identity="Leela Patel", hand=["Rebirth"])
        )
        runner.run("HQ")
        runner.finish_run()
        runner.play("Rebirth")
        runner.choose("Silhouette")
        runner.run("HQ")
        runner.go_on()
        assert (runner.prompt, runner.running) == (None, None)

    def test_a_two_sided_identity_arrives_front_up(self):
        _, runner = self.reborn("Esâ Afontov")
        runner.choose("Hoshiko Shiro")
        assert runner.identity == "Hoshiko Shiro: Untold Protagonist"

    def test_with_nobody_to_become_it_still_leaves_the_game(self):
        _, runner = self.reborn("Apex")
        assert (runner.identity, runner.removed) == ("Apex: Invasive Predator", ["Rebirth"])

    def test_lost_to_damage_it_goes_to_the_heap(self):
        _, runner = meet("Tithe", Runner(hand=["Rebirth"]))
        runner.leave_encounter()
        assert (runner.heap, runner.removed) == (["Rebirth"], [])

    def test_offers_a_draft_identity_only_to_one_like_it(self):
        _, runner = self.reborn("Andromeda")
        assert not any("Kovac" in each for each in runner.choices)
        _, runner = self.reborn("The Masque")
        assert runner.can.choose("The Catalyst")


def test_the_kit_lists_only_bazaar_and_replicator():
    runner = TestBazaar().with_replicator(in_grip=2, in_stack=0)
    assert [each.partition(":")[0] for each in runner.choices] == ["Bazaar", "Replicator"]


class TestGuruDavinder:
    def hurt(self, damage, *rig):
        return hit_by(damage, grip(3, rig=["Guru Davinder", *rig]))

    def test_prevents_it_all_and_stays_for_four_credits(self):
        runner = self.hurt(meat(5))
        runner.accept()
        assert (len(runner.hand), runner.credits, runner.heap) == (3, 1, [])

    def test_is_trashed_otherwise(self):
        runner = self.hurt(net(2))
        runner.decline()
        assert (len(runner.hand), runner.heap) == (3, ["Guru Davinder"])

    def test_not_core_damage(self):
        runner = self.hurt(core(1))
        assert (len(runner.hand), runner.prompt) == (2, None)

    def test_muresh_bodysuit_can_go_first_and_spare_the_fee(self):
        runner = self.hurt(meat(1), "Muresh Bodysuit")
        runner.choose("Muresh Bodysuit")
        assert (len(runner.hand), runner.prompt, runner.heap) == (3, None, [])


class TestTheTurningWheel:
    wheel = "The Turning Wheel"

    def test_charges_on_hq_and_rnd_runs_without_a_steal(self):
        corp = Corp(hand=["Hostile Takeover"], ice={"R&D": [rezzed("Ice Wall")]})
        _, runner = runner_turn(corp, Runner(rig=[self.wheel]))
        run_through(runner, "Archives", "HQ")
        assert power(runner, self.wheel) == 0
        run_through(runner, "R&D", "HQ")
        assert power(runner, self.wheel) == 2

    def test_each_use_is_one_more_card_of_the_chosen_server_in_that_run(self):
        for server, same, other in (("HQ", "dig_hq", "dig_rnd"), ("R&D", "dig_rnd", "dig_hq")):
            _, runner = runner_turn(
                Corp(hand=["Enigma"] * 5), Runner(rig=[card(self.wheel, power=6)])
            )
            runner.run(server)
            for ability in (same, same, other):
                runner.use(self.wheel, ability)
            runner.finish_run()
            assert (len(runner.accessed), power(runner, self.wheel)) == (3, 1)
            run_through(runner, server)
            assert len(runner.accessed) == 4


class TestRiggedResults:
    def guessed(self, guess, deck=("Hedge Fund",)):
        row = [rezzed(ice(Tag(1))), rezzed("Ice Wall")]
        corp, runner = runner_turn(
            Corp(ice={"R&D": row}, deck=deck), Runner(hand=["Rigged Results"])
        )
        runner.play("Rigged Results")
        assert not runner.can.choose(3)
        runner.choose(2)
        corp.choose(guess)
        assert runner.credits == 3
        return corp, runner

    def test_a_wrong_guess_gives_a_run_past_the_chosen_ice(self):
        _, runner = self.guessed(1)
        runner.choose("Ice Wall")
        assert gets_in(runner)
        assert runner.tags == 1

    def test_only_the_first_encounter_is_bypassed(self):
        corp, runner = self.guessed(0, ["Ganked!"])
        runner.choose("Ice Wall")
        corp.accept()
        corp.choose("Ice Wall")
        assert runner.unbroken == [END]

    def test_a_right_guess_gives_nothing(self):
        _, runner = self.guessed(2)
        assert (runner.running, runner.prompt) == (None, None)
