from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.runs import meet
from tests.engine.props import core, corp_turn, log, operation, runner_turn

RIBS = "Titanium Ribs"
GRIP = ["Cloak", "Corroder", "Leech", "Mayfly"]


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
