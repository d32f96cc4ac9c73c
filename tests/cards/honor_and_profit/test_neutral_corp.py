from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.runs import gets_in, meet
from tests.engine.props import core, corp_turn, event, log, runner_turn


class TestPlanB:
    def access(self):
        corp, runner = corp_turn(
            Corp(
                roots={"Server 1": ["Plan B"]},
                hand=["Hostile Takeover", "Offworld Office", "Tithe"],
            )
        )
        corp.advance("Plan B", 2)
        corp.end_turn()
        runner.run("Server 1")
        return corp, runner

    def test_it_scores_an_agenda_from_hq_that_its_counters_cover(self):
        corp, _ = self.access()
        corp.accept()
        assert corp.choices == ["Hostile Takeover"]
        corp.choose("Hostile Takeover")
        assert (corp.points, corp.credits) == (1, 10)

    def test_it_is_optional(self):
        corp, runner = self.access()
        corp.decline()
        assert (corp.points, runner.accessing) == (0, "Plan B")

    def test_with_no_counters_it_is_not_offered(self):
        for server in ("HQ", "Archives"):
            corp, runner = runner_turn(Corp(archives=["Plan B"], hand=["Plan B"]))
            runner.run(server)
            runner.go_on()
            assert (corp.prompt, runner.accessed) == (None, ["Plan B"])

    def test_tags_can_leave_an_agenda_needing_no_counters(self):
        free = "Freedom of Information"
        corp, runner = runner_turn(Corp(archives=["Plan B"], hand=[free]), Runner(tags=4))
        runner.run("Archives")
        corp.accept()
        corp.choose(free)
        assert corp.score_area == [free]

    def test_so_can_core_damage(self):
        free, shock = "Ontological Dependence", event(core(4))
        corp, runner = runner_turn(Corp(archives=["Plan B"], hand=[free]), Runner(hand=[shock] * 5))
        runner.play(shock)
        runner.run("Archives")
        corp.accept()
        corp.choose(free)
        assert corp.score_area == [free]

    def test_other_cards_change_what_an_agenda_in_hq_needs(self):
        easy = "Medical Breakthrough"
        for rig, choices in (([], [easy]), (["The Source"], [])):
            corp, runner = runner_turn(
                Corp(
                    roots={"Server 1": [card("Plan B", advancement=3)]},
                    hand=[easy],
                    score_area=[easy],
                ),
                Runner(rig=rig),
            )
            runner.run("Server 1")
            corp.accept()
            assert corp.choices == choices


class TestGuard:
    def test_it_ends_the_run_even_against_inside_job(self):
        _, runner = runner_turn(Corp(ice={"R&D": [rezzed("Guard")]}), Runner(hand=["Inside Job"]))
        runner.play("Inside Job")
        runner.choose("R&D")
        assert not gets_in(runner)


class TestRainbow:
    def test_it_ends_the_run(self):
        _, runner = meet("Rainbow")
        assert not gets_in(runner)


class TestDiversifiedPortfolio:
    def test_it_gains_a_credit_per_remote_with_a_card_in_its_root(self):
        roots = {
            "Server 1": ["PAD Campaign", "Strongbox"],
            "Server 2": ["Strongbox"],
            "HQ": ["Strongbox"],
        }
        corp, _ = corp_turn(
            Corp(hand=["Diversified Portfolio"], roots=roots, ice={"Server 3": ["Tithe"]})
        )
        corp.play("Diversified Portfolio")
        assert corp.credits == 6


class TestFastTrack:
    def test_it_fetches_and_shows_an_agenda(self):
        corp, runner = corp_turn(Corp(hand=["Fast Track"], deck=["Tithe", "Offworld Office"]))
        corp.play("Fast Track")
        assert corp.choices == ["Offworld Office"]
        corp.choose("Offworld Office")
        assert corp.hand == ["Offworld Office"]
        assert any("reveals Offworld Office" in line for line in log(runner))
