from rezzed.testing import Corp, Runner, rezzed
from tests.cards.building import faults
from tests.cards.runs import gets_in
from tests.engine.props import corp_turn, runner_turn

RESEARCH = "Bioroid Efficiency Research"


def eli_under_study():
    corp, runner = corp_turn(
        Corp(hand=[RESEARCH], ice={"R&D": ["Eli 1.0"], "HQ": [rezzed("Palisade")]}),
        Runner(rig=["Kongamato"]),
    )
    corp.play(RESEARCH)
    corp.choose("Eli 1.0")
    corp.end_turn()
    return corp, runner


class TestBioroidEfficiencyResearch:
    def test_rezzes_an_unrezzed_bioroid_ice_for_nothing_and_stays_on_it(self):
        corp, _ = corp_turn(
            Corp(
                hand=[RESEARCH],
                ice={"HQ": ["Brân 1.0", "Eli 1.0", rezzed("Ansel 1.0"), "Tithe"]},
                roots={"Server 1": ["Jeeves Model Bioroids"]},
            )
        )
        corp.play(RESEARCH)
        assert corp.choices == ["Brân 1.0", "Eli 1.0"]
        corp.choose("Brân 1.0")
        assert corp.card("Brân 1.0").rezzed
        assert (corp.credits, corp.card(RESEARCH).host, corp.archives) == (2, "Brân 1.0", [])

    def test_a_full_break_trashes_it_and_derezzes_the_ice(self):
        corp, runner = eli_under_study()
        runner.run("R&D")
        runner.use("Kongamato")
        runner.use("Eli 1.0")
        assert (corp.archives, corp.card("Eli 1.0").rezzed) == ([RESEARCH], False)
        assert corp.card(RESEARCH).faceup
        assert gets_in(runner)

    def test_breaks_in_different_encounters_do_not_add_up(self):
        corp, runner = eli_under_study()
        for breaker in ("Kongamato", "Eli 1.0"):
            runner.run("R&D")
            runner.use(breaker)
            assert not gets_in(runner)
        assert (corp.archives, corp.card("Eli 1.0").rezzed) == ([], True)

    def test_breaking_other_ice_does_nothing(self):
        corp, runner = eli_under_study()
        runner.run("HQ")
        runner.use("Kongamato")
        assert (corp.archives, corp.card("Eli 1.0").rezzed) == ([], True)


class TestCustomBiotics:
    def test_only_jinteki_is_barred(self):
        assert faults("custom_biotics_engineered_for_success", karuna=1) == ["faction"]
        assert faults("custom_biotics_engineered_for_success", ping=1, pharos=1, tithe=1) == []


class TestCerebralOverwriter:
    def accessed(self, credits):
        corp, runner = corp_turn(
            Corp(credits=credits + 2, roots={"Server 1": ["Cerebral Overwriter"]}),
            Runner(hand=["Sure Gamble"] * 3),
        )
        corp.advance("Cerebral Overwriter", 2)
        corp.end_turn()
        runner.run("Server 1")
        runner.go_on()
        return corp, runner

    def test_three_credits_do_a_core_damage_per_counter(self):
        corp, runner = self.accessed(3)
        corp.accept()
        assert (corp.credits, len(runner.hand), runner.hand_size) == (0, 1, 3)

    def test_the_corp_may_keep_its_credits(self):
        corp, runner = self.accessed(3)
        corp.decline()
        assert (corp.credits, runner.hand_size) == (3, 5)

    def test_two_credits_are_too_few(self):
        corp, runner = self.accessed(2)
        assert (corp.prompt, runner.hand_size) == (None, 5)

    def test_is_harmless_in_hq(self):
        corp, runner = runner_turn(Corp(hand=["Cerebral Overwriter"]))
        runner.run("HQ")
        runner.go_on()
        assert (corp.prompt, runner.accessing) == (None, "Cerebral Overwriter")
