from rezzed.testing import Corp, Runner, rezzed
from tests.engine.props import corp_turn, runner_turn

MARILYN = "Marilyn Campaign"


def holding(credits, **corp):
    return runner_turn(Corp(roots={"Server 1": [rezzed(MARILYN, credit=credits)]}, **corp))


class TestMarilynCampaign:
    def test_is_loaded_with_eight_and_pays_two_as_each_corp_turn_begins(self):
        corp, runner = corp_turn(Corp(roots={"Server 1": [MARILYN]}))
        corp.rez(MARILYN)
        corp.end_turn()
        assert (corp.credits, corp.card(MARILYN).counters("credit")) == (3, 8)
        runner.end_turn()
        assert (corp.credits, corp.card(MARILYN).counters("credit")) == (5, 6)

    def test_when_empty_it_may_go_into_rnd_in_time_for_the_draw(self):
        corp, runner = holding(2, deck=[])
        runner.end_turn()
        corp.accept()
        assert (corp.hand, corp.archives, corp.credits) == ([MARILYN], [], 7)

    def test_or_to_archives(self):
        corp, runner = holding(2)
        runner.end_turn()
        corp.decline()
        assert (corp.archives, corp.card(MARILYN).faceup) == ([MARILYN], True)

    def test_is_still_trashed_when_it_escapes_the_runner(self):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": [rezzed(MARILYN, credit=8)]}),
            Runner(identity="René Loup Arcemont"),
        )
        runner.run("Server 1")
        runner.trash()
        corp.accept()
        assert (corp.card(MARILYN).zone, corp.card(MARILYN).known_to) == ("deck", set())
        assert (runner.credits, len(runner.hand)) == (3, 1)

    def test_cannot_escape_while_unrezzed_or_from_hq(self):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": [MARILYN]}, hand=[MARILYN]), Runner(credits=6)
        )
        for server in ("Server 1", "HQ"):
            runner.run(server)
            runner.trash()
        assert corp.archives == [MARILYN] * 2

    def test_can_escape_being_installed_over(self):
        corp, _ = corp_turn(
            Corp(roots={"Server 1": [rezzed(MARILYN, credit=4)]}, hand=["Nico Campaign"])
        )
        corp.install("Nico Campaign", "Server 1")
        corp.accept()
        assert (corp.root("Server 1"), corp.card(MARILYN).zone) == (["Nico Campaign"], "deck")

    def test_sets_off_ob_even_when_it_goes_into_rnd(self):
        corp, runner = holding(2, identity="Ob Superheavy Logistics", deck=["Tithe"])
        runner.end_turn()
        corp.accept()
        corp.accept()
        assert corp.choices == ["Tithe"]

    def test_can_pay_before_blue_sun_takes_it_back(self):
        corp, runner = holding(8, identity="Blue Sun")
        runner.end_turn()
        assert corp.prompt == "Choose what resolves next."
        corp.choose(MARILYN)
        corp.choose(MARILYN)
        assert (corp.credits, corp.card(MARILYN).zone) == (9, "hand")
