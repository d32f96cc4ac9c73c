from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import score
from tests.cards.runs import gets_in, meet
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


class TestCyberdexTrial:
    def test_it_purges(self):
        corp, runner = corp_turn(
            Corp(hand=["Cyberdex Trial"]), Runner(rig=[card("Leech", virus=3)])
        )
        corp.play("Cyberdex Trial")
        assert runner.card("Leech").counters("virus") == 0


class TestGrim:
    def test_it_costs_a_bad_publicity_and_trashes_a_program(self):
        corp, runner = runner_turn(Corp(ice={"R&D": ["Grim"]}), Runner(rig=["Corroder", "Bazaar"]))
        runner.run("R&D")
        corp.rez("Grim")
        assert gets_in(runner)
        assert (corp.bad_publicity, runner.heap) == (1, ["Corroder"])


class TestProfiteering:
    def score(self, **roots):
        return score("Profiteering", 3, Corp(roots=roots))

    def test_each_of_up_to_three_bad_publicity_gains_five(self):
        corp, _ = self.score()
        assert corp.choices == ["0", "1", "2", "3"]
        corp.choose(2)
        assert (corp.credits, corp.bad_publicity) == (15, 2)

    def test_what_is_prevented_gains_nothing(self):
        corp, runner = self.score(**{"Server 2": [rezzed("Broadcast Square")]})
        corp.choose(3)
        corp.choose(0)
        runner.choose(0)
        assert (corp.credits, corp.bad_publicity) == (5, 0)


class TestRestructure:
    def test_ten_credits_become_fifteen(self):
        corp, _ = corp_turn(Corp(credits=10, hand=["Restructure"]))
        corp.play("Restructure")
        assert corp.credits == 15


class TestPaperWall:
    def test_it_ends_the_run_until_it_is_broken_and_trashed(self):
        corp, runner = meet("Paper Wall", Runner(rig=["Corroder"]))
        assert not gets_in(runner)
        runner.run("R&D")
        runner.use("Corroder", "break")
        assert corp.archives == ["Paper Wall"]
        assert gets_in(runner)


class TestVeteransProgram:
    def test_it_removes_up_to_two_bad_publicity(self):
        corp, _ = corp_turn(
            Corp(roots={"Server 1": [card("Veterans Program", advancement=3)]}, bad_publicity=3)
        )
        corp.score("Veterans Program")
        assert corp.choices == ["0", "1", "2"]
        corp.choose(2)
        assert corp.bad_publicity == 1


class TestNAPDContract:
    def test_each_bad_publicity_adds_to_its_requirement(self):
        corp, _ = corp_turn(
            Corp(roots={"Server 1": [card("NAPD Contract", advancement=5)]}, bad_publicity=2)
        )
        assert not corp.can.score("NAPD Contract")
        corp.advance("NAPD Contract")
        assert corp.can.score("NAPD Contract")

    def test_stealing_it_costs_four(self):
        _, runner = runner_turn(Corp(hand=["NAPD Contract"]))
        runner.run("HQ")
        runner.steal()
        assert (runner.credits, runner.points) == (1, 2)

    def test_left_in_rnd_it_is_not_revealed(self):
        corp, runner = runner_turn(Corp(deck=["NAPD Contract"]))
        runner.run("R&D")
        runner.leave()
        assert runner.points == 0
        assert not any("NAPD" in line for line in log(corp))


class TestQuandary:
    def test_it_ends_the_run(self):
        _, runner = meet("Quandary")
        assert not gets_in(runner)
