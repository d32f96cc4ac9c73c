from rezzed.testing import Corp, Runner, card, rezzed
from tests.engine.props import corp_turn, runner_turn

GRIP = ["Sure Gamble"] * 5


def past_the_ice(server, ice, **corp):
    """The Runner has bypassed this ice, on their way to the server's cards."""
    corp, runner = runner_turn(
        Corp(ice={"Archives": [rezzed("Whitespace")], server: [rezzed(ice)]}, **corp),
        Runner(hand=["Inside Job", *GRIP]),
    )
    runner.play("Inside Job")
    runner.choose(server)
    runner.go_on()
    return corp, runner


class TestGanked:
    def test_is_trashed_for_an_encounter_with_this_servers_ice_and_the_breach_goes_on(self):
        corp, runner = past_the_ice(
            "Server 1", "Tithe", roots={"Server 1": ["Ganked!", "Offworld Office"]}
        )
        runner.choose("Ganked!")
        corp.accept()
        assert (runner.encountering, corp.archives) == ("Tithe", ["Ganked!"])
        assert corp.card("Ganked!").faceup
        runner.steal()
        assert (len(runner.hand), runner.points, runner.running) == (4, 2, None)

    def test_ending_the_run_in_that_encounter_ends_the_breach(self):
        corp, runner = past_the_ice(
            "Server 1", "Palisade", roots={"Server 1": ["Ganked!", "Offworld Office"]}
        )
        runner.choose("Ganked!")
        corp.accept()
        runner.go_on()
        assert (runner.accessed, runner.running) == (["Ganked!"], None)

    def test_jacking_out_to_karuna_ends_the_breach(self):
        corp, runner = past_the_ice(
            "Server 1", "Karunā", roots={"Server 1": ["Ganked!", "Offworld Office"]}
        )
        runner.choose("Ganked!")
        corp.accept()
        runner.accept()
        assert (len(runner.hand), runner.accessed, runner.running) == (3, ["Ganked!"], None)

    def test_is_shown_in_rnd_and_may_be_declined(self):
        corp, runner = past_the_ice("R&D", "Tithe", deck=["Ganked!", "Hedge Fund"])
        assert corp.card("Ganked!").known_to == {"corp", "runner"}
        assert corp.can.accept()
        corp.decline()
        assert (runner.accessing, corp.deck[0], len(runner.hand)) == ("Ganked!", "Ganked!", 5)

    def test_works_from_rnd_with_the_ice_there(self):
        corp, runner = past_the_ice("R&D", "Tithe", deck=["Ganked!", "Hedge Fund"])
        corp.accept()
        assert (runner.encountering, corp.archives) == ("Tithe", ["Ganked!"])

    def test_does_nothing_in_archives_where_it_cannot_be_trashed(self):
        corp, runner = past_the_ice("Archives", "Tithe", archives=["Ganked!"])
        assert corp.prompt is None
        runner.finish_run()
        assert (runner.accessed, len(runner.hand)) == (["Ganked!"], 5)

    def test_is_trashed_for_nothing_if_the_ice_is_unrezzed_or_on_another_server(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": ["Tithe"], "R&D": [rezzed("Whitespace")]}, hand=["Ganked!"])
        )
        runner.run("HQ")
        corp.accept()
        assert (corp.archives, runner.running) == (["Ganked!"], None)
        assert runner.credits == 5

    def test_works_from_hq_outside_a_run(self):
        corp, runner = corp_turn(
            Corp(
                ice={"HQ": [rezzed("Tithe")]},
                hand=["Ganked!"],
                roots={"Server 1": [card("Offworld Office", advancement=4)]},
            ),
            Runner(rig=["Gang Sign"], hand=GRIP),
        )
        corp.score("Offworld Office")
        corp.accept()
        runner.leave_encounter()
        assert (len(runner.hand), corp.archives, corp.clicks) == (4, ["Ganked!"], 3)
