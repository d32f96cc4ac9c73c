from rezzed.testing import Corp, Runner, card
from tests.engine.props import corp_turn, runner_turn

STRIKE, WRITER = "Employee Strike", "Technical Writer"
PRECISION = "Haas-Bioroid: Precision Design"


class TestEmployeeStrike:
    def strike(self, identity=PRECISION, **more):
        corp, runner = runner_turn(
            Corp(identity=identity, **more),
            Runner(identity="Laramy Fisk", hand=[STRIKE, "Rumor Mill"]),
        )
        runner.play(STRIKE)
        return corp, runner

    def test_blanks_only_the_corps_identity_and_outlasts_a_steal(self):
        corp, runner = self.strike(deck=["Hostile Takeover"])
        runner.run("R&D")
        runner.decline()
        runner.steal()
        assert (corp.hand_size, runner.heap) == (5, [])

    def test_ends_with_a_score_too_late_for_the_identity_to_see_it(self):
        roots = {"Server 1": [card("Hostile Takeover", advancement=2)]}
        corp, runner = self.strike(roots=roots, archives=["Palisade"])
        runner.end_turn()
        corp.score("Hostile Takeover")
        assert (corp.prompt, corp.hand_size, runner.heap) == (None, 6, [STRIKE])

    def test_ends_with_either_players_current(self):
        corp, runner = self.strike()
        runner.play("Rumor Mill")
        assert (corp.hand_size, runner.heap) == (6, [STRIKE])
        corp, runner = self.strike(hand=["Media Blitz"])
        runner.end_turn()
        corp.play("Media Blitz")
        assert (corp.hand_size, runner.heap) == (6, [STRIKE])

    def test_skorpios_is_back_too_late_to_remove_it(self):
        corp, runner = self.strike("Skorpios Defense Systems")
        runner.play("Rumor Mill")
        assert (corp.prompt, runner.heap) == (None, [STRIKE])

    def test_earth_station_is_cut_back_to_one_remote_afterwards(self):
        corp, runner = self.strike(
            "Earth Station",
            roots={"Server 1": ["Spin Doctor"]},
            hand=["Nico Campaign", "Media Blitz"],
        )
        runner.end_turn()
        corp.install("Nico Campaign", "new")
        corp.play("Media Blitz")
        corp.choose("Server 2")
        assert (corp.archives, corp.root("Server 2")) == (["Spin Doctor"], ["Nico Campaign"])


class TestWindfall:
    def played(self, *deck, seed=0):
        _, runner = runner_turn(Runner(hand=["Windfall"], deck=deck), seed=seed)
        runner.play("Windfall")
        return runner

    def test_gains_the_install_cost_of_the_trashed_card(self):
        runner = self.played("Femme Fatale")
        assert (runner.credits, runner.heap) == (14, ["Femme Fatale", "Windfall"])

    def test_an_event_or_an_empty_stack_gives_nothing(self):
        assert self.played("Sure Gamble").credits == self.played().credits == 5

    def test_shuffles_first(self):
        assert {self.played("Corroder", "Mimic", seed=n).credits for n in range(8)} == {7, 8}


class TestTechnicalWriter:
    def test_saves_a_credit_for_each_program_or_hardware_and_pays_out_for_a_click(self):
        hand = ["Marjanah", "Plascrete Carapace", "Fall Guy"]
        _, runner = runner_turn(Runner(rig=[WRITER], hand=hand))
        for title in hand:
            runner.install(title)
        assert (runner.card(WRITER).counters("credit"), runner.credits) == (2, 2)
        runner.use(WRITER)
        assert (runner.credits, runner.clicks, runner.heap) == (4, 0, [WRITER])

    def test_its_credits_cannot_be_spent(self):
        _, runner = runner_turn(Runner(rig=[card(WRITER, credit=3)], hand=["Cloak"], credits=0))
        assert not runner.can.install("Cloak")

    def test_a_program_installed_facedown_does_not_count(self):
        corp, runner = corp_turn(Runner(identity="Apex", rig=[WRITER], hand=["Cloak"]))
        corp.end_turn()
        runner.choose("Cloak")
        assert runner.card(WRITER).counters("credit") == 0

    def test_an_install_on_the_corps_turn_counts(self):
        _, runner = corp_turn(Runner(rig=[WRITER, "Clone Chip"], heap=["Cloak"]))
        runner.use("Clone Chip")
        assert runner.card(WRITER).counters("credit") == 1
