from rezzed.cards.vocabulary import RND, BreachServer
from rezzed.table.stops import something_matters
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import power
from tests.cards.runs import bid, gets_in, meet, run_through
from tests.engine.props import corp_turn, ice, log, referee_of, runner_turn, upgrade


class TestAkikoNisei:
    def test_equal_bids_add_an_access_to_a_breach_of_rnd(self):
        for corp_bids, accesses in ((1, 2), (0, 1)):
            corp, runner = runner_turn(Runner(identity="Akiko Nisei"))
            run_through(runner, "HQ")
            runner.run("R&D")
            bid(corp, runner, corp_bids, 1)
            runner.finish_run()
            assert (len(runner.accessed), runner.credits) == (accesses, 4)


class TestIka:
    def test_moves_onto_ice_and_breaks_only_its_host(self):
        _, runner = meet(
            "Tithe", Corp(ice={"R&D": [rezzed("Guard")]}), Runner(rig=["Ika"], credits=9)
        )
        assert not runner.can.use("Ika", "break_host")
        runner.use("Ika", "attach")
        runner.choose("Tithe")
        runner.use("Ika", "boost")
        runner.use("Ika", "break_host")
        assert (runner.card("Ika").strength, runner.unbroken, runner.credits) == (5, [], 4)
        runner.encounter("Guard")
        assert not runner.can.use("Ika", "break_host")
        runner.use("Ika", "attach")
        runner.choose("Guard")
        runner.use("Ika", "break_host")
        assert gets_in(runner)

    def test_the_host_must_be_a_sentry(self):
        _, runner = meet("Vanilla", Runner(rig=[card("Ika", on="Vanilla")]))
        assert not runner.can.use("Ika", "break_host")

    def test_escapes_flame_out(self):
        _, runner = runner_turn(
            Corp(ice={"HQ": ["Guard"]}),
            Runner(rig=[card("Flame-out", credit=9), card("Ika", on="Flame-out")], credits=0),
        )
        runner.use("Ika", "attach")
        runner.end_turn()
        assert runner.card("Ika").host == "Guard"


class TestInsight:
    def played(self):
        corp, runner = runner_turn(
            Corp(deck=["Tithe", "Enigma", "Guard", "Vanilla", "Quandary"]), Runner(hand=["Insight"])
        )
        runner.play("Insight")
        return corp, runner

    def test_shows_the_top_four_in_the_order_that_the_corp_gives_them(self):
        corp, runner = self.played()
        corp.accept()
        corp.choose("Vanilla", "Guard", "Tithe", "Enigma")
        assert any("reveals Vanilla, Guard, Tithe, Enigma" in line for line in log(runner))
        assert (corp.deck[0], corp.card("Quandary").known_to, runner.clicks) == (
            "Vanilla",
            set(),
            2,
        )

    def test_or_leaves_them_in(self):
        corp, runner = self.played()
        corp.decline()
        assert any("reveals Tithe, Enigma, Guard, Vanilla" in line for line in log(runner))


class TestKyuban:
    def test_pays_two_for_each_pass_of_its_host_rezzed_or_not(self):
        _, runner = runner_turn(Corp(ice={"HQ": ["Tithe", "Enigma"]}), Runner(hand=["Kyuban"]))
        assert not runner.can.install("Kyuban")
        runner.install("Kyuban", on="Enigma")
        run_through(runner, "HQ", "HQ")
        assert runner.credits == 9


class TestMindsEye:
    def test_three_runs_on_rnd_buy_a_breach_of_it_without_its_root(self):
        _, runner = runner_turn(Runner(rig=[card("Mind's Eye", power=2)]))
        run_through(runner, "HQ")
        runner.run("R&D")
        runner.accept()
        assert (power(runner, "Mind's Eye"), runner.memory_limit) == (3, 5)
        _, runner = runner_turn(
            Corp(roots={"R&D": [upgrade()]}), Runner(rig=[card("Mind's Eye", power=3), "eXer"])
        )
        runner.use("Mind's Eye")
        runner.leave()
        runner.leave()
        assert (runner.accessed, runner.prompt) == (["Hedge Fund"] * 2, None)
        assert (power(runner, "Mind's Eye"), runner.clicks) == (0, 3)


class TestPsychMike:
    def test_the_first_successful_run_on_rnd_pays_per_access_but_not_for_its_root(self):
        _, runner = runner_turn(
            Corp(roots={"R&D": [upgrade()]}, hand=["Tithe"]), Runner(rig=["Psych Mike", "eXer"])
        )
        runner.run("R&D")
        runner.jack_out()
        run_through(runner, "HQ", "R&D")
        runner.accept()
        run_through(runner, "R&D")
        assert (runner.credits, runner.prompt) == (7, None)

    def test_a_card_accessed_twice_counts_twice(self):
        window = ice(BreachServer(RND))
        _, runner = meet(window, Runner(rig=["Psych Mike"]))
        runner.finish_run()
        runner.accept()
        assert runner.credits == 7


class TestMache:
    def test_a_card_that_raised_its_own_trash_cost_gives_all_of_that(self):
        _, runner = runner_turn(Corp(roots={"HQ": [rezzed("Oaktown Grid")]}), Runner(rig=["Mâché"]))
        runner.run("HQ")
        runner.trash()
        runner.accept()
        assert (runner.credits, power(runner, "Mâché")) == (1, 4)

    def test_the_first_accessed_card_trashed_each_turn_loads_its_trash_cost(self):
        _, runner = runner_turn(
            Corp(
                deck=["PAD Campaign"] * 2,
                roots={"Server 1": [rezzed("Encryption Protocol")], "Server 2": ["PAD Campaign"]},
            ),
            Runner(rig=["Mâché", "Fall Guy"], credits=7),
        )
        runner.use("Fall Guy", "gain")
        runner.run("Server 2")
        runner.trash()
        runner.accept()
        runner.run("R&D")
        runner.trash()
        assert (power(runner, "Mâché"), runner.prompt) == (5, None)
        runner.use("Mâché")
        assert (power(runner, "Mâché"), len(runner.hand)) == (2, 1)

    def test_a_card_with_no_trash_cost_wastes_it(self):
        _, runner = runner_turn(
            Corp(deck=["Hedge Fund", "PAD Campaign"]), Runner(rig=["Mâché", card("Imp", virus=1)])
        )
        runner.run("R&D")
        runner.use("Imp")
        runner.run("R&D")
        runner.trash()
        assert (power(runner, "Mâché"), runner.prompt) == (0, None)

    def test_gets_a_beat_in_the_corp_s_turn_while_you_are_tagged(self):
        for tags in (1, 0):
            _, runner = corp_turn(Runner(rig=[card("Mâché", power=3)], tags=tags))
            assert something_matters(referee_of(runner).game, runner.side) is bool(tags)
