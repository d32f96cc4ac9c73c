from rezzed.testing import Corp, Runner, card, rezzed
from tests.engine.props import corp_turn, runner_turn

FRONT = "Earth Station: SEA Headquarters"
BACK = "Earth Station: Ascending to Orbit"


def in_orbit(runner, **roots):
    corp, runner = corp_turn(
        Corp(identity=FRONT, roots={"Server 1": ["Nico Campaign"], **roots}), runner
    )
    corp.use(FRONT)
    corp.end_turn()
    return corp, runner


class TestEarthStation:
    def test_neither_side_allows_a_second_remote(self):
        corp, _ = corp_turn(Corp(identity=FRONT, hand=["Nico Campaign", "Tithe"]))
        corp.install("Nico Campaign", "new")
        assert not corp.can.install("Tithe", "new")
        corp.use(FRONT)
        assert (corp.identity, corp.clicks) == (BACK, 1)
        assert not corp.can.install("Tithe", "new")
        assert corp.can.install("Tithe", "Server 1")
        assert not corp.can.use(FRONT)

    def test_the_front_taxes_only_hq(self):
        corp, runner = runner_turn(
            Corp(identity=FRONT, roots={"Server 1": ["Nico Campaign"]}), Runner(credits=1)
        )
        runner.run("HQ")
        runner.finish_run()
        assert (runner.credits, corp.identity) == (0, FRONT)
        assert [runner.can.run(each) for each in ("HQ", "R&D", "Server 1")] == [False, True, True]

    def test_the_back_taxes_only_the_remote(self):
        corp, runner = in_orbit(Runner(credits=11))
        runner.run("Server 1")
        runner.finish_run()
        assert (runner.credits, corp.identity) == (5, BACK)
        assert not runner.can.run("Server 1")
        runner.run("HQ")
        assert runner.credits == 5

    def test_only_a_success_on_hq_flips_it_back(self):
        corp, runner = in_orbit(Runner())
        runner.run("HQ")
        runner.jack_out()
        runner.run("R&D")
        runner.finish_run()
        assert corp.identity == BACK
        runner.run("HQ")
        runner.finish_run()
        assert corp.identity == FRONT

    def test_crisium_grid_keeps_it_in_orbit(self):
        corp, runner = in_orbit(Runner(), HQ=[rezzed("Crisium Grid")])
        runner.run("HQ")
        runner.finish_run()
        assert corp.identity == BACK

    def test_a_run_event_pays_too_but_a_run_that_is_moved_to_hq_does_not(self):
        _, runner = runner_turn(
            Corp(identity=FRONT), Runner(hand=["Account Siphon"], rig=["Sneakdoor Beta"])
        )
        runner.use("Sneakdoor Beta")
        runner.finish_run()
        assert runner.credits == 5
        runner.play("Account Siphon")
        runner.accept()
        assert (runner.credits, runner.running) == (4, "HQ")

    def test_the_corp_keeps_one_remote_when_employee_strike_ends(self):
        corp, runner = runner_turn(
            Corp(
                identity=FRONT,
                roots={"Server 1": [card("Offworld Office", advancement=4)]},
                hand=["Nico Campaign", "Spin Doctor", "Tithe"],
            ),
            Runner(hand=["Employee Strike"]),
        )
        runner.play("Employee Strike")
        runner.end_turn()
        corp.install("Nico Campaign", "new")
        corp.install("Spin Doctor", "new")
        corp.install("Tithe", "Server 3")
        corp.score("Offworld Office")
        corp.choose("Server 2")
        assert sorted(corp.archives) == ["Spin Doctor", "Tithe"]
        assert corp.servers[3:] == ["Server 2"]
