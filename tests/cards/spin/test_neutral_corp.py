from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.runs import meet
from tests.engine.props import (
    corp_turn,
    log,
    runner_turn,
)

STUDIO = "Full Immersion RecStudio"


def watched_install(where):
    corp, runner = corp_turn(
        Corp(
            identity="Near-Earth Hub",
            hand=["Interns"],
            archives=["Offworld Office"],
            roots={"Server 1": [rezzed(STUDIO)], "Server 2": [rezzed("Turtlebacks")]},
        ),
        Runner(rig=["Astrolabe"]),
    )
    corp.play("Interns")
    corp.choose("Offworld Office")
    corp.choose(where)
    return corp, runner


class TestInterns:
    def test_installs_ice_from_hq_with_no_install_cost_for_two_clicks(self):
        corp, _ = corp_turn(
            Corp(
                credits=0,
                hand=["Interns", "Palisade", "Hedge Fund"],
                archives=["Adonis Campaign", "Sprint"],
                deck=["Archer"],
                ice={"HQ": ["Tithe", "Tithe"]},
            )
        )
        corp.play("Interns")
        assert corp.choices == ["Adonis Campaign", "Palisade"]
        corp.choose("Palisade")
        corp.choose("HQ")
        corp.choose()  # No ice is trashed first.
        assert (corp.ice("HQ"), corp.clicks) == (["Palisade", "Tithe", "Tithe"], 1)
        assert corp.card("Palisade").known_to == {"corp"}

    def test_a_faceup_card_from_archives_goes_in_unrezzed_but_known(self):
        corp, _ = corp_turn(Corp(hand=["Interns"], archives=[card("Adonis Campaign", faceup=True)]))
        corp.play("Interns")
        corp.choose("new")
        adonis = corp.card("Adonis Campaign")
        assert (adonis.server, adonis.rezzed) == ("Server 1", False)
        assert adonis.known_to == {"corp", "runner"}

    def test_needs_two_clicks(self):
        corp, _ = corp_turn(Corp(hand=["Interns", "Tithe"], clicks=1))
        assert not corp.can.play("Interns")

    def test_installing_on_recstudio_creates_no_server(self):
        corp, runner = watched_install(STUDIO)
        agenda = corp.card("Offworld Office")
        assert (agenda.host, agenda.server, agenda.known_to) == (STUDIO, "Server 1", {"corp"})
        assert (corp.hand, corp.credits, runner.hand, len(corp.servers)) == ([], 5, [], 5)

    def test_installing_in_a_new_server_is_noticed_by_all_three(self):
        corp, runner = watched_install("new")
        assert (len(corp.hand), corp.credits, len(runner.hand)) == (1, 6, 1)


SUBLIMINAL = "Subliminal Messaging"


class TestSubliminalMessaging:
    def test_only_the_first_copy_each_turn_gives_its_click_back(self):
        corp, runner = corp_turn(Corp(hand=["Hedge Fund", *[SUBLIMINAL] * 3]))
        corp.play("Hedge Fund")
        corp.play(SUBLIMINAL)
        assert (corp.credits, corp.clicks) == (10, 2)
        corp.play(SUBLIMINAL)
        assert (corp.credits, corp.clicks) == (11, 1)
        corp.end_turn()
        runner.run("Archives")
        runner.finish_run()
        runner.end_turn()
        corp.play(SUBLIMINAL)
        assert corp.clicks == 3

    def test_played_by_accelerated_diagnostics_it_gains_a_click(self):
        corp, _ = corp_turn(Corp(hand=["Accelerated Diagnostics"], deck=[SUBLIMINAL] * 2))
        corp.play("Accelerated Diagnostics")
        corp.choose(SUBLIMINAL)
        corp.choose(SUBLIMINAL)
        assert (corp.credits, corp.clicks) == (6, 3)

    def test_each_copy_may_come_back_shown_after_a_turn_with_no_run(self):
        corp, runner = runner_turn(Corp(archives=[SUBLIMINAL, card(SUBLIMINAL, faceup=True)]))
        runner.end_turn()
        corp.accept()
        corp.accept()
        assert (corp.hand.count(SUBLIMINAL), corp.archives) == (2, [])
        assert sum(f"reveals {SUBLIMINAL}" in line for line in log(runner)) == 2

    def test_left_facedown_it_stays_secret(self):
        corp, runner = runner_turn(Corp(archives=[SUBLIMINAL]))
        runner.end_turn()
        corp.decline()
        assert (corp.archives, corp.card(SUBLIMINAL).known_to) == ([SUBLIMINAL], {"corp"})

    def test_even_a_failed_run_keeps_it_there_but_only_for_that_turn(self):
        corp, runner = meet("Palisade", Corp(archives=[SUBLIMINAL]))
        runner.finish_run()
        runner.end_turn()
        assert (corp.prompt, corp.archives) == (None, [SUBLIMINAL])
        corp.end_turn()
        assert corp.prompt is None
        runner.end_turn()
        corp.accept()
        assert corp.archives == []

    def test_does_not_come_from_rnd(self):
        corp, runner = runner_turn(Corp(deck=["Tithe", SUBLIMINAL]))
        runner.end_turn()
        assert (corp.prompt, corp.hand) == (None, ["Tithe"])
