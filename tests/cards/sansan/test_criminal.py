from rezzed.cards.vocabulary import CORP, THIS, Gain, Tag, Trash, facts, paid
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import power
from tests.cards.runs import END, meet, run_through
from tests.engine.props import asset, core, corp_turn, happened, ice, log, operation, runner_turn

RIBS = "Titanium Ribs"
GRIP = ["Cloak", "Corroder", "Leech", "Mayfly"]


def unused_memory_by_link(title):
    """At 1 link, and at 2."""
    rigs = ([title, *["Access to Globalsec"] * link] for link in (1, 2))
    return [runner_turn(Runner(rig=rig))[1].unused_memory for rig in rigs]


class TestSpike:
    def test_counts_icebreakers_and_is_trashed_to_break_three(self):
        _, runner = meet("Hive", Runner(rig=["Spike", "Shiv", "Mimic", "Cache"]))
        assert runner.card("Spike").strength == 3
        runner.use("Spike")
        assert (runner.unbroken, runner.heap) == ([END] * 2, ["Spike"])

    def test_takes_no_memory_at_two_link(self):
        assert unused_memory_by_link("Spike") == [3, 4]


class TestEnhancedVision:
    def test_the_corp_reveals_a_card_at_the_first_success(self):
        corp, runner = runner_turn(Corp(hand=["Enigma"]), Runner(rig=["Enhanced Vision"]))
        run_through(runner, "R&D", "R&D")
        assert [each.side for each in happened(runner, facts.Revealed)] == [CORP]
        assert any("Enigma" in line for line in log(runner))
        assert not corp.card("Enigma").faceup


class TestCareerFair:
    def test_installs_a_resource_for_three_less(self):
        _, runner = runner_turn(Runner(hand=["Career Fair", "Earthrise Hotel", "Cache"]))
        runner.play("Career Fair")
        assert runner.choices == ["Earthrise Hotel"]
        runner.choose("Earthrise Hotel")
        assert (runner.rig, runner.credits) == (["Earthrise Hotel"], 4)


class TestDormComputer:
    def test_prevents_every_tag_in_its_own_run_alone(self):
        tagger = ice(Tag(2), Tag(1))
        _, runner = runner_turn(Corp(ice={"R&D": [rezzed(tagger)]}), Runner(hand=["Dorm Computer"]))
        runner.install("Dorm Computer")
        runner.use("Dorm Computer")
        runner.choose("R&D")
        runner.finish_run()
        assert (runner.tags, power(runner, "Dorm Computer"), runner.clicks) == (0, 3, 2)
        run_through(runner, "R&D")
        assert runner.tags == 3


class TestTitaniumRibs:
    def test_the_runner_picks_the_two_cards_that_installing_it_costs(self):
        _, runner = runner_turn(Runner(hand=[RIBS, *GRIP]))
        runner.install(RIBS)
        assert not runner.can.choose("Leech")
        runner.choose("Leech", "Cloak")
        assert (runner.hand, runner.card("Mayfly").known_to) == (["Corroder", "Mayfly"], {"runner"})

    def test_that_damage_is_meat_and_can_flatline(self):
        corp, runner = runner_turn(Runner(hand=[RIBS, "Cloak"]))
        runner.install(RIBS)
        assert corp.won == "flatline"
        _, runner = runner_turn(Runner(hand=[RIBS], rig=[card("Plascrete Carapace", power=4)]))
        runner.install(RIBS)
        runner.use("Plascrete Carapace")
        runner.use("Plascrete Carapace")
        assert runner.can.take_credit()

    def test_covers_net_and_core_damage_on_either_turn(self):
        _, runner = meet("Tithe", Runner(rig=[RIBS], hand=GRIP))
        runner.leave_encounter()
        runner.choose("Mayfly")
        assert runner.heap == ["Mayfly"]
        zap = operation(core(1))
        corp, runner = corp_turn(Corp(hand=[zap]), Runner(rig=[RIBS], hand=GRIP))
        corp.play(zap)
        runner.choose("Leech")
        assert (runner.heap, runner.hand_size) == (["Leech"], 4)


class TestCrowbar:
    def test_counts_icebreakers_and_is_trashed_to_break(self):
        _, runner = meet("Enigma", Runner(rig=["Crowbar"]))
        assert not runner.can.use("Crowbar")
        _, runner = meet("Enigma", Runner(rig=["Crowbar", "Mimic"]))
        runner.use("Crowbar")
        assert (runner.unbroken, runner.heap) == ([], ["Crowbar"])

    def test_takes_no_memory_at_two_link(self):
        assert unused_memory_by_link("Crowbar") == [3, 4]


class TestArmandGeistWalker:
    def test_draws_for_each_trash_ability(self):
        _, runner = runner_turn(
            Runner(
                identity='Armand "Geist" Walker',
                rig=["Fall Guy", "Fall Guy", card("Cache", virus=1)],
            )
        )
        runner.use("Cache")
        runner.use("Fall Guy")
        runner.use("Fall Guy")
        assert len(runner.hand) == 2

    def test_other_trashing_and_the_corps_abilities_do_not_count(self):
        sell = asset(sell=paid(Trash(THIS), Gain(1)))
        corp, runner = corp_turn(
            Corp(roots={"Server 1": [rezzed(sell)]}),
            Runner(identity='Armand "Geist" Walker', rig=["Clot"]),
        )
        corp.use(sell, "sell")
        corp.purge()
        assert (runner.heap, runner.hand) == (["Clot"], [])


class TestDriveBy:
    def played(self):
        roots = {
            "Server 1": ["PAD Campaign", "Red Herrings"],
            "Server 2": ["Hostile Takeover"],
            "Server 3": [rezzed("Adonis Campaign", credit=3)],
            "HQ": ["Strongbox"],
        }
        corp, runner = runner_turn(
            Corp(roots=roots, ice={"Server 1": ["Enigma"]}), Runner(hand=["Drive By"])
        )
        runner.play("Drive By")
        return corp, runner

    def test_trashes_an_exposed_asset_or_upgrade_of_a_remote(self):
        for title in ("PAD Campaign", "Red Herrings"):
            corp, runner = self.played()
            assert runner.choices == ["Hostile Takeover", "PAD Campaign", "Red Herrings"]
            runner.choose(title)
            assert (corp.archives, runner.clicks) == ([title], 2)

    def test_only_exposes_an_agenda(self):
        corp, runner = self.played()
        runner.choose("Hostile Takeover")
        assert corp.archives == []
        assert any("Hostile Takeover" in line for line in log(runner))

    def test_trashes_nothing_if_the_expose_is_prevented(self):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": ["PAD Campaign"], "Server 2": [rezzed("Zaibatsu Loyalty")]}),
            Runner(hand=["Drive By"]),
        )
        runner.play("Drive By")
        corp.use("Zaibatsu Loyalty")
        assert "PAD Campaign" not in corp.archives


class TestForger:
    def test_gives_link_and_is_trashed_to_remove_a_tag(self):
        _, runner = runner_turn(Runner(rig=["Forger"], tags=2))
        assert runner.link == 1
        runner.use("Forger", "untag")
        assert (runner.tags, runner.heap) == (1, ["Forger"])

    def test_or_to_prevent_one(self):
        _, runner = meet(ice(Tag(2)), Runner(rig=["Forger"]))
        runner.leave_encounter()
        runner.use("Forger", "dodge")
        assert (runner.tags, runner.heap) == (1, ["Forger"])


class TestShiv:
    def test_counts_itself_and_is_trashed_to_break(self):
        _, runner = meet("Tithe", Runner(rig=["Shiv"]))
        runner.use("Shiv")
        assert (runner.unbroken, runner.heap) == ([], ["Shiv"])

    def test_takes_no_memory_at_two_link(self):
        assert unused_memory_by_link("Shiv") == [3, 4]

    def test_needs_no_room_to_be_installed_at_two_link(self):
        _, runner = runner_turn(
            Runner(rig=["Access to Globalsec"] * 2 + ["Mimic"] * 4, hand=["Shiv"])
        )
        runner.install("Shiv")
        assert (len(runner.rig), runner.heap) == (7, [])


class TestGangSign:
    def score(self, *rig, identity="The Catalyst", roots=None, **corp):
        roots = {"Server 1": [card("Hostile Takeover", advancement=2)], **(roots or {})}
        corp, runner = corp_turn(
            Corp(roots=roots, **corp), Runner(identity=identity, rig=["Gang Sign", *rig])
        )
        corp.score("Hostile Takeover")
        return corp, runner

    def test_a_score_opens_hq_after_the_corps_own_triggers_and_a_steal_does_not(self):
        corp, runner = self.score(hand=["Offworld Office"] * 2)
        assert (corp.credits, runner.accessing) == (12, "Offworld Office")
        runner.steal()
        assert (runner.points, runner.prompt, corp.can.take_credit()) == (2, None, True)

    def test_the_root_is_out_of_reach_and_it_is_no_run(self):
        corp, runner = self.score("Desperado", hand=["Tithe"], roots={"HQ": ["Crisium Grid"]})
        runner.leave()
        assert (runner.accessed, runner.prompt, runner.credits) == (["Tithe"], None, 5)
        assert corp.card("Crisium Grid").known_to == {"corp"}

    def test_extra_accesses_for_a_breach_of_hq_apply(self):
        _, runner = self.score("Docklands Pass", hand=["Tithe"] * 3)
        runner.leave()
        runner.leave()
        assert (runner.accessed, runner.prompt) == (["Tithe"] * 2, None)

    def test_each_copy_breaches_separately(self):
        _, runner = self.score("Gang Sign", hand=["Tithe"])
        runner.leave()
        runner.leave()
        assert runner.accessed == ["Tithe"] * 2

    def test_a_winning_score_ends_the_game_first(self):
        corp, runner = self.score(hand=["Offworld Office"], score_area=["Government Takeover"])
        assert (corp.won, runner.accessed) == ("agenda_points", [])

    def with_leela(self):
        corp, runner = self.score(identity="Leela Patel", roots={"Server 2": ["Offworld Office"]})
        assert [each.partition(":")[0] for each in runner.choices] == ["Gang Sign", "Leela Patel"]
        return corp, runner

    def test_leela_first_puts_a_card_within_its_reach(self):
        _, runner = self.with_leela()
        runner.choose("Leela Patel")
        runner.steal()
        assert runner.score_area == ["Offworld Office"]

    def test_leela_second_returns_the_card_after_the_breach(self):
        corp, runner = self.with_leela()
        runner.choose("Gang Sign")
        assert (runner.accessed, corp.hand) == ([], ["Offworld Office"])


class TestMuertosGangMember:
    def test_the_corp_derezzes_a_card_and_later_rezzes_any_for_free(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": [rezzed("Enigma"), rezzed("Tithe"), "Tollbooth"]}),
            Runner(hand=["Muertos Gang Member"]),
        )
        runner.install("Muertos Gang Member")
        assert not corp.can.choose()
        corp.choose("Tithe")
        runner.use("Muertos Gang Member")
        assert corp.choices == ["Tithe", "Tollbooth"]
        corp.choose("Tollbooth")
        assert (corp.card("Tollbooth").rezzed, corp.credits, len(runner.hand)) == (True, 5, 1)

    def test_any_uninstalling_counts_but_additional_costs_stand(self):
        corp, _ = corp_turn(
            Corp(ice={"HQ": ["Archer", "Enigma"]}), Runner(rig=["Muertos Gang Member"], tags=1)
        )
        corp.trash_resource("Muertos Gang Member")
        assert corp.choices == ["Enigma"]
        assert corp.can.choose()


class TestDrugDealer:
    def test_draws_in_the_corps_turn_and_costs_a_credit_in_yours(self):
        corp, runner = runner_turn(Runner(rig=["Drug Dealer"]))
        runner.end_turn()
        assert (len(runner.hand), runner.credits) == (1, 5)
        corp.end_turn()
        assert (len(runner.hand), runner.credits) == (1, 4)

    def test_an_empty_pool_loses_nothing_before_income(self):
        corp, runner = corp_turn(Runner(rig=["Rezeki", "Drug Dealer"], credits=0))
        corp.end_turn()
        assert runner.credits == 1


class TestRolodex:
    def test_reorders_the_top_five_in_private(self):
        deck = [*GRIP, "Unity", "Carmen"]
        corp, runner = runner_turn(Runner(hand=["Rolodex"], deck=deck))
        runner.install("Rolodex")
        runner.choose(*deck[4::-1])
        assert runner.deck == [*deck[4::-1], "Carmen"]
        assert (runner.card("Unity").known_to, runner.card("Carmen").known_to) == (
            {"runner"},
            set(),
        )
        assert "Unity" not in " ".join(log(corp))

    def test_takes_three_cards_with_it(self):
        corp, runner = corp_turn(Runner(rig=["Rolodex"], deck=GRIP, tags=1))
        corp.trash_resource("Rolodex")
        assert (runner.heap, runner.deck) == (["Rolodex", *GRIP[:3]], ["Mayfly"])

    def test_takes_nothing_when_fall_guy_saves_it(self):
        corp, runner = corp_turn(Runner(rig=["Rolodex", "Fall Guy"], deck=GRIP, tags=1))
        corp.trash_resource("Rolodex")
        runner.use("Fall Guy", "prevent")
        assert (runner.rig, runner.deck) == (["Rolodex"], GRIP)

    def test_takes_nothing_from_the_grip_or_when_facedown(self):
        _, runner = meet("Tithe", Runner(hand=["Rolodex"], deck=GRIP))
        runner.leave_encounter()
        assert runner.heap == ["Rolodex"]
        _, runner = meet("Palisade", Runner(rig=["Endless Hunger", card("Rolodex", faceup=False)]))
        runner.use("Endless Hunger")
        runner.choose("Rolodex")
        assert runner.heap == ["Rolodex"]


class TestLaramyFisk:
    def fisk(self, **corp):
        return runner_turn(Corp(**corp), Runner(identity="Laramy Fisk"))

    def test_the_corp_draws_before_the_breach_and_only_once_a_turn(self):
        corp, runner = self.fisk(deck=["Palisade", "Tithe"])
        runner.run("R&D")
        runner.accept()
        assert (runner.accessing, corp.card("Palisade").known_to) == ("Tithe", {"corp"})
        runner.leave()
        runner.run("Archives")
        runner.finish_run()
        assert corp.hand == ["Palisade"]

    def test_declining_uses_up_the_turn(self):
        corp, runner = self.fisk()
        runner.run("Archives")
        runner.decline()
        runner.run("HQ")
        runner.finish_run()
        assert corp.hand == []

    def test_remotes_and_failed_runs_do_not_count(self):
        corp, runner = self.fisk(
            roots={"Server 1": ["Spin Doctor"]}, ice={"HQ": [rezzed("Palisade")]}
        )
        for server in ("Server 1", "HQ"):
            runner.run(server)
            runner.finish_run()
        runner.run("Archives")
        runner.accept()
        assert corp.hand == ["Hedge Fund"]

    def test_a_forced_draw_from_an_empty_rnd_wins(self):
        _, runner = self.fisk(deck=[])
        runner.run("Archives")
        runner.accept()
        assert runner.won == "empty_rnd"

    def test_with_equivocation_the_order_decides_which_card_is_shown(self):
        def shown(first):
            corp, runner = runner_turn(
                Corp(deck=["Palisade", "Tithe", "Pharos"]),
                Runner(identity="Laramy Fisk", rig=["Equivocation"]),
            )
            runner.run("R&D")
            runner.choose(first)
            runner.accept()
            runner.accept()
            runner.accept()
            assert runner.accessing == "Pharos"
            return [title for title in corp.hand if title in " ".join(log(runner))]

        assert (shown("Equivocation"), shown("Laramy Fisk")) == (["Palisade"], ["Tithe"])


class TestFiskInvestmentSeminar:
    def test_both_players_draw_three(self):
        corp, runner = runner_turn(Runner(hand=["Fisk Investment Seminar"] * 2))
        runner.play("Fisk Investment Seminar")
        assert (len(corp.hand), len(runner.hand)) == (3, 4)
        assert not runner.can.play("Fisk Investment Seminar")
