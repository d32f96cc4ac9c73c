from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import corp_turn_begins, power
from tests.cards.runs import gets_in, meet, run_through
from tests.engine.props import corp_turn, log, runner_turn

GRID = "Underway Grid"


class TestUnderwayGrid:
    def inside_job(self, roots):
        _, runner = runner_turn(
            Corp(ice={"R&D": [rezzed("Palisade")]}, roots=roots), Runner(hand=["Inside Job"])
        )
        runner.play("Inside Job")
        runner.choose("R&D")
        return gets_in(runner)

    def test_stops_a_bypass_on_its_own_server_while_rezzed(self):
        assert not self.inside_job({"R&D": [rezzed(GRID)]})
        assert self.inside_job({"R&D": [GRID]})
        assert self.inside_job({"HQ": [rezzed(GRID)]})

    def test_femme_fatale_cannot_get_round_it(self):
        _, runner = runner_turn(
            Corp(ice={"R&D": [rezzed("Palisade")]}, roots={"R&D": [rezzed(GRID)]}),
            Runner(hand=["Femme Fatale"], credits=10),
        )
        runner.install("Femme Fatale")
        runner.run("R&D")
        assert not gets_in(runner)

    def test_hides_the_root_and_the_ice_of_its_server_from_being_exposed(self):
        _, runner = runner_turn(
            Corp(
                ice={"Server 1": ["Tithe"], "Server 2": ["Pharos"]},
                roots={"Server 1": [rezzed(GRID), "Offworld Office"], "Server 2": ["Spin Doctor"]},
            ),
            Runner(identity="Silhouette"),
        )
        runner.run("HQ")
        runner.go_on()
        assert runner.choices == ["Pharos", "Spin Doctor"]


class TestTechStartup:
    def start(self):
        return corp_turn_begins(
            Corp(
                roots={"Server 1": [rezzed("Tech Startup")]},
                deck=["Enigma", "PAD Campaign", "Crisium Grid"],
            )
        )

    def test_becomes_an_asset_from_rnd_which_is_shown(self):
        corp, runner = self.start()
        corp.accept()
        assert corp.choices == ["PAD Campaign"]
        corp.choose("PAD Campaign")
        corp.choose("new")
        pad = corp.card("PAD Campaign")
        assert (pad.installed, pad.rezzed, corp.archives) == (True, False, ["Tech Startup"])
        assert any("reveals PAD Campaign" in line for line in log(runner))

    def test_is_optional(self):
        corp, _ = self.start()
        corp.decline()
        assert corp.root("Server 1") == ["Tech Startup"]


class TestBreakerBayGrid:
    def test_takes_five_off_its_own_root_only(self):
        corp, runner = runner_turn(
            Corp(
                roots={
                    "Server 1": [rezzed("Breaker Bay Grid"), "Eve Campaign"],
                    "Server 2": ["PAD Campaign"],
                },
                ice={"Server 1": ["Ice Wall"]},
            )
        )
        runner.run("Server 1")
        for title, left in (("Eve Campaign", 5), ("PAD Campaign", 3), ("Ice Wall", 2)):
            corp.rez(title)
            assert corp.credits == left


class TestQuicksand:
    def test_grows_with_each_encounter_and_ends_the_run(self):
        corp, runner = meet("Quicksand")
        assert (corp.card("Quicksand").strength, gets_in(runner)) == (1, False)
        run_through(runner, "R&D")
        assert (corp.card("Quicksand").strength, power(corp, "Quicksand")) == (2, 2)


class TestVanityProject:
    def test_is_four_points_for_six_advancements(self):
        corp, _ = corp_turn(Corp(roots={"Server 1": [card("Vanity Project", advancement=5)]}))
        assert not corp.can.score("Vanity Project")
        corp.advance("Vanity Project")
        corp.score("Vanity Project")
        assert corp.points == 4


class TestTheFutureIsNow:
    def test_must_take_any_card_from_rnd_unseen(self):
        title = "The Future is Now"
        corp, runner = corp_turn(
            Corp(roots={"Server 1": [card(title, advancement=3)]}, deck=["Tithe", "Enigma"])
        )
        corp.score(title)
        assert not corp.can.choose()
        corp.choose("Enigma")
        assert corp.hand == ["Enigma"]
        assert not any("Enigma" in line for line in log(runner))
