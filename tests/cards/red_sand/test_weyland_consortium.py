from rezzed.cards.vocabulary import facts
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import corp_turn_begins, grip, next_turn, score
from tests.cards.runs import END, gets_in, meet
from tests.engine.props import corp_turn, happened, runner_turn


def advancements(corp, *titles):
    return [corp.card(title).counters("advancement") for title in titles]


class TestAudacity:
    def test_needs_two_other_cards_in_hq(self):
        corp, _ = corp_turn(Corp(hand=["Audacity", "Tithe"]))
        assert not corp.can.play("Audacity")

    def test_trashes_hq_and_shares_two_counters_among_cards_that_can_be_advanced(self):
        walls = {"HQ": ["Ice Wall", "Pharos", "Palisade"]}
        for picks, counters in ((("Ice Wall", "Pharos"), [1, 1]), (("Pharos", "Pharos"), [0, 2])):
            corp, _ = corp_turn(Corp(hand=["Audacity", "Tithe", "Audacity"], ice=walls))
            corp.play("Audacity")
            assert (corp.hand, corp.choices) == ([], ["Ice Wall", "Pharos"])
            corp.choose(*picks)
            assert (advancements(corp, "Ice Wall", "Pharos"), len(corp.archives)) == (counters, 3)

    def test_with_nothing_to_advance_it_only_trashes(self):
        corp, _ = corp_turn(Corp(hand=["Audacity", "Tithe", "Ping"], ice={"HQ": ["Palisade"]}))
        corp.play("Audacity")
        corp.choose()
        assert (len(corp.archives), advancements(corp, "Palisade")) == (3, [0])


class TestBattlement:
    def test_ends_the_run_twice(self):
        _, runner = meet("Battlement")
        assert (runner.unbroken, gets_in(runner)) == ([END, END], False)


class TestClydeVanRite:
    def visited(self, **runner):
        _, runner = corp_turn_begins(
            Corp(roots={"Server 1": [rezzed("Clyde Van Rite")]}), Runner(**runner)
        )
        return runner

    def test_the_runner_chooses_a_credit_or_the_top_card(self):
        for answer, credits, heap in (("yes", 4, []), ("no", 5, ["Sure Gamble"])):
            runner = self.visited()
            runner.choose(answer)
            assert (runner.credits, runner.heap) == (credits, heap)

    def test_they_must_do_what_they_can(self):
        assert self.visited(credits=0).heap == ["Sure Gamble"]
        assert self.visited(deck=[]).credits == 4


class TestFractalThreatMatrix:
    def facing(self, title, server="R&D"):
        roots = {server: [rezzed("Fractal Threat Matrix")]}
        return meet(title, Corp(roots=roots), Runner(rig=["Corroder"]))[1]

    def test_trashes_two_off_the_stack_once_this_servers_ice_is_fully_broken(self):
        for server, trashed in (("R&D", 2), ("HQ", 0)):
            runner = self.facing("Battlement", server)
            runner.use("Corroder", "break")
            assert runner.heap == []
            runner.use("Corroder", "break")
            assert len(runner.heap) == trashed

    def test_ice_with_no_subroutines_counts(self):
        assert len(self.facing("Ashigaru").heap) == 2


class TestMeteorMining:
    def scored(self, tags):
        return score("Meteor Mining", 5, grip(8, tags=tags))

    def test_with_one_tag_may_only_gain_seven(self):
        corp, _ = self.scored(1)
        assert corp.choices == ["No", "Yes"]
        corp.accept()
        assert corp.credits == 12

    def test_with_two_may_do_seven_meat_damage_instead(self):
        for pick, credits, left in (("gain", 12, 8), ("meat", 5, 1), ("no", 5, 8)):
            corp, runner = self.scored(2)
            corp.choose(pick)
            assert (corp.credits, len(runner.hand), corp.prompt) == (credits, left, None)


class TestOberthProtocol:
    def test_takes_a_forfeit_to_rez(self):
        roots = {"HQ": ["Oberth Protocol"]}
        assert not corp_turn(Corp(roots=roots))[0].can.rez("Oberth Protocol")
        corp, _ = corp_turn(Corp(roots=roots, score_area=["Hostile Takeover"]))
        corp.rez("Oberth Protocol")
        assert (corp.removed, corp.credits) == (["Hostile Takeover"], 3)

    def test_doubles_the_turns_first_advance_in_its_root_or_ice(self):
        corp, runner = corp_turn(
            Corp(
                roots={"Server 1": [rezzed("Oberth Protocol"), "Offworld Office"]},
                ice={"Server 1": ["Pharos"], "HQ": ["Ice Wall"]},
            )
        )
        titles = ("Ice Wall", "Offworld Office", "Pharos")
        for title in titles:
            corp.advance(title)
        assert advancements(corp, *titles) == [1, 2, 1]
        next_turn(corp, runner)
        corp.advance("Pharos")
        assert advancements(corp, "Pharos") == [3]


class TestPriorityConstruction:
    def test_installs_any_ice_on_a_remote_for_free_with_three_counters(self):
        hand = ["Priority Construction", "Tithe", "PAD Campaign"]
        corp, _ = corp_turn(Corp(hand=hand, ice={"Server 1": ["Ping"]}))
        corp.play("Priority Construction")
        assert corp.choices == ["Tithe"]
        corp.choose("Tithe")
        assert (corp.can.choose("HQ"), corp.can.choose("new")) == (False, True)
        corp.choose("Server 1")
        corp.choose()
        assert (advancements(corp, "Tithe"), corp.credits, corp.clicks) == ([3], 4, 1)


class TestQuarantineSystem:
    def forfeiting(self, scored, **corp):
        walls = {"HQ": ["Pharos", "Tithe", "Eli 2.0", "Ping"]}
        roots = {"Server 1": [rezzed("Quarantine System")], "HQ": ["Henry Phillips"]}
        return corp_turn(Corp(ice=walls, roots=roots, score_area=scored, credits=10, **corp))

    def test_rezzes_up_to_three_ice_each_for_two_less_per_point(self):
        corp, _ = self.forfeiting(["Offworld Office"])
        corp.use("Quarantine System")
        assert corp.choices == ["Eli 2.0", "Pharos", "Ping", "Tithe"]
        assert (corp.can.choose(*corp.choices), corp.can.choose("Ping")) == (False, True)
        corp.choose("Pharos", "Tithe", "Eli 2.0")
        assert (corp.credits, corp.removed) == (6, ["Offworld Office"])
        assert (corp.card("Tithe").rezzed, corp.can.use("Quarantine System")) == (True, False)

    def test_only_printed_points_count(self):
        corp, _ = self.forfeiting([card("Project Beale", agenda=2)])
        corp.use("Quarantine System")
        corp.choose("Pharos")
        assert corp.credits == 7

    def test_a_card_that_became_an_agenda_has_none_printed(self):
        roots = {"Server 1": [rezzed("Quarantine System")], "Server 2": [rezzed("Echo Chamber")]}
        corp, _ = corp_turn(Corp(roots=roots, ice={"HQ": ["Ping"]}, clicks=4))
        corp.use("Echo Chamber")
        corp.use("Quarantine System")
        corp.choose("Ping")
        assert (corp.card("Ping").rezzed, corp.credits) == (True, 3)


class TestRedPlanetCouriers:
    def test_moves_every_installed_cards_counters_to_one_that_can_be_advanced(self):
        walls = {"HQ": [card("Pharos", advancement=1), card("Tithe", advancement=2), "Ice Wall"]}
        corp, _ = corp_turn(
            Corp(hand=["Red Planet Couriers"], ice=walls),
            Runner(rig=[card("Mayfly", advancement=3)]),
        )
        corp.play("Red Planet Couriers")
        assert corp.choices == ["Ice Wall", "Pharos"]
        corp.choose("Pharos")
        assert (advancements(corp, "Pharos", "Tithe", "Mayfly"), corp.clicks) == ([6, 0, 0], 0)


class TestStandoff:
    def scored(self):
        corp, runner = score(
            "Standoff", 2, Corp(ice={"HQ": ["Tithe"]}), Runner(rig=["Mayfly", "Cleaver"])
        )
        runner.accept()
        runner.choose("Mayfly")
        return corp, runner

    def test_pays_five_and_a_card_when_the_runner_backs_down(self):
        corp, runner = self.scored()
        corp.accept()
        runner.decline()
        assert (corp.archives, runner.heap) == (["Tithe"], ["Mayfly"])
        assert (corp.credits, len(corp.hand)) == (10, 1)

    def test_pays_nothing_when_the_corp_does_or_runs_out(self):
        corp, _ = self.scored()
        corp.decline()
        assert (corp.credits, corp.hand, corp.archives) == (5, [], [])
        corp, runner = self.scored()
        corp.accept()
        runner.accept()
        assert (corp.credits, runner.rig, corp.prompt) == (5, [], None)


class TestTransparencyInitiative:
    def test_makes_a_facedown_agenda_public_and_pays_for_advancing_it(self):
        roots = {
            "Server 1": ["Water Monopoly"],
            "Server 2": [card("Oaktown Renovation", faceup=True)],
            "Server 3": ["Project Junebug"],
        }
        corp, runner = corp_turn(
            Corp(hand=["Transparency Initiative"], roots=roots), Runner(hand=["Kongamato"])
        )
        corp.play("Transparency Initiative")
        assert corp.choices == ["Water Monopoly"]
        corp.choose("Water Monopoly")
        shown = corp.card("Water Monopoly")
        assert (shown.faceup, shown.subtypes) == (True, {"initiative", "public"})
        corp.advance("Water Monopoly")
        corp.advance("Project Junebug")
        assert corp.credits == 4
        corp.end_turn()
        runner.install("Kongamato")
        assert runner.credits == 4  # The agenda is still inactive.


class TestWatchtower:
    def test_must_fetch_a_card_which_is_not_shown(self):
        corp, runner = meet("Watchtower", Corp(deck=["Ping", "Tithe", "Sprint"]))
        assert not corp.can.choose()
        corp.choose("Tithe")
        assert (corp.hand, corp.card("Tithe").known_to, gets_in(runner)) == (
            ["Tithe"],
            {"corp"},
            True,
        )


class TestJemisonAstronautics:
    def test_a_forfeit_puts_its_points_and_one_more_on_any_one_installed_card(self):
        corp, _ = corp_turn(
            Corp(
                identity="Jemison Astronautics",
                score_area=[card("Project Beale", agenda=1)],
                roots={"HQ": ["Oberth Protocol"]},
                ice={"HQ": ["Tithe"]},
            )
        )
        corp.rez("Oberth Protocol")
        corp.choose("Tithe")
        assert advancements(corp, "Tithe") == [4]

    def test_goes_before_the_ability_that_was_paid_for(self):
        corp, _ = corp_turn(
            Corp(
                identity="Jemison Astronautics",
                score_area=["Hostile Takeover"],
                roots={"Server 1": [rezzed("Quarantine System")]},
                ice={"HQ": ["Asteroid Belt"]},
            )
        )
        corp.use("Quarantine System")
        corp.choose("Asteroid Belt")
        corp.choose("Asteroid Belt")
        assert (corp.card("Asteroid Belt").rezzed, corp.credits) == (True, 4)

    def test_asks_nothing_if_political_graffiti_leaves_no_counters_to_place(self):
        corp, runner = runner_turn(
            Corp(
                identity="Jemison Astronautics",
                score_area=["Standoff"],
                roots={"HQ": ["Oberth Protocol"]},
                ice={"HQ": ["Tithe"]},
            ),
            Runner(hand=["Political Graffiti"]),
        )
        runner.play("Political Graffiti")
        runner.finish_run()
        corp.rez("Oberth Protocol")
        assert (corp.prompt, advancements(corp, "Tithe", "Oberth Protocol")) == (None, [0, 0])

    def test_ignores_the_runners_forfeits(self):
        corp, runner = runner_turn(
            Corp(identity="Jemison Astronautics", ice={"HQ": ["Tithe"]}),
            Runner(rig=["Data Dealer"], score_area=["Hostile Takeover"]),
        )
        runner.use("Data Dealer")
        assert (corp.prompt, runner.score_area) == (None, [])


class TestOpenForum:
    def test_after_the_mandatory_draw_trades_the_next_card_which_is_shown_for_one_of_hq(self):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": [rezzed("Open Forum")]}, deck=["Tithe", "Ping", "Sprint"])
        )
        runner.end_turn()
        assert (corp.choices, corp.can.choose()) == (["Ping", "Tithe"], False)
        corp.choose("Tithe")
        assert (corp.hand, corp.deck) == (["Ping"], ["Tithe", "Sprint"])
        assert [each.was.id for each in happened(corp, facts.Revealed)] == ["ping"]
        corp.draw()
        assert (corp.prompt, corp.deck) == (None, ["Sprint"])


class TestSacrifice:
    def test_needs_an_agenda(self):
        assert not corp_turn(Corp(hand=["Sacrifice"], bad_publicity=1))[0].can.play("Sacrifice")

    def test_turns_a_bad_publicity_into_a_credit_for_each_point_that_it_was_worth(self):
        for before, after, credits in ((4, 1, 8), (2, 0, 7)):
            scored = [card("Project Beale", agenda=1)]
            corp, _ = corp_turn(Corp(hand=["Sacrifice"], score_area=scored, bad_publicity=before))
            corp.play("Sacrifice")
            assert (corp.bad_publicity, corp.credits, corp.points) == (after, credits, 0)


class TestSuccess:
    def test_advances_one_card_once_for_each_of_the_forfeited_agendas_requirement(self):
        corp, _ = corp_turn(
            Corp(
                identity="Weyland Consortium: Built to Last",
                hand=["Success"],
                score_area=["Offworld Office"],
                ice={"HQ": ["Ice Wall", "Pharos", "Tithe"]},
            )
        )
        corp.play("Success")
        assert corp.choices == ["Ice Wall", "Pharos"]
        corp.choose("Pharos")
        assert (advancements(corp, "Pharos"), len(happened(corp, facts.Advanced))) == ([4], 4)
        assert (corp.credits, corp.clicks, corp.points) == (7, 0, 0)

    def test_asks_nothing_if_what_was_forfeited_had_no_requirement(self):
        roots = {"Server 1": [rezzed("Echo Chamber")]}
        corp, _ = corp_turn(Corp(hand=["Success"], roots=roots, ice={"HQ": ["Pharos"]}, clicks=6))
        corp.use("Echo Chamber")
        corp.play("Success")
        assert (corp.prompt, corp.removed) == (None, ["Echo Chamber"])


class TestTithonium:
    def test_is_rezzed_for_its_cost_or_a_forfeit_which_covers_any_increase(self):
        for way, credits, points in (("forfeit", 10, 0), ("pay 10", 0, 1)):
            corp, runner = runner_turn(
                Corp(ice={"HQ": ["Tithonium"]}, score_area=["Hostile Takeover"], credits=10),
                Runner(identity="Reina Roja"),
            )
            runner.run("HQ")
            corp.rez("Tithonium")
            corp.choose(way)
            assert (corp.credits, corp.points) == (credits, points)

    def test_rezzing_it_trashes_its_guests_and_no_more_can_come(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": ["Tithonium"]}, credits=9), Runner(hand=["Chisel", "Botulus"])
        )
        runner.install("Chisel", on="Tithonium")
        runner.run("HQ")
        corp.rez("Tithonium")
        assert runner.heap == ["Chisel"]
        runner.finish_run()
        assert not runner.can.install("Botulus", on="Tithonium")

    def test_can_hold_a_condition_counter(self):
        corp, _ = corp_turn(Corp(ice={"HQ": [rezzed("Tithonium")]}, hand=["Patch"]))
        corp.play("Patch")
        assert corp.card("Tithonium").strength == 7

    def test_trashes_two_programs_and_a_resource_and_ends_the_run(self):
        rig = ["Cleaver", "Corroder", "Kati Jones", "Docklands Pass"]
        corp, runner = meet("Tithonium", Runner(rig=rig))
        corp.choose("Cleaver")
        assert (runner.rig, gets_in(runner)) == (["Docklands Pass"], False)
