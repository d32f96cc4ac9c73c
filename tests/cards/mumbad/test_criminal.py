from rezzed.decks.deck import Deck
from rezzed.decks.legality import Kind, problems
from rezzed.testing import Corp, Runner, card, rezzed
from tests.engine.props import corp_turn, log, runner_turn


class TestCbiRaid:
    def raiding(self, hand=("Tithe", "Offworld Office", "Ping"), **rest):
        corp, runner = runner_turn(
            Corp(hand=hand, deck=["Hedge Fund"], **rest), Runner(hand=["CBI Raid"])
        )
        runner.play("CBI Raid")
        return corp, runner

    def test_the_corp_stacks_all_of_hq_in_its_own_order_and_nothing_is_accessed(self):
        corp, runner = self.raiding(roots={"HQ": ["Crisium Grid"]})
        assert runner.running == "HQ"
        corp.choose("Ping", "Tithe", "Offworld Office")
        runner.finish_run()
        assert corp.deck == ["Ping", "Tithe", "Offworld Office", "Hedge Fund"]
        assert (corp.hand, runner.accessed, corp.root("HQ")) == ([], [], ["Crisium Grid"])
        assert corp.card("Ping").known_to == {"corp"}
        assert "Ping" not in " ".join(log(runner))

    def test_a_card_that_the_runner_saw_in_hq_is_lost_among_the_others(self):
        corp, runner = runner_turn(Corp(hand=["Tithe", "Ping"]), Runner(hand=["CBI Raid"]))
        runner.run("HQ")
        runner.finish_run()
        runner.play("CBI Raid")
        corp.choose("Ping", "Tithe")
        assert corp.card("Ping").known_to == corp.card("Tithe").known_to == {"corp"}

    def test_an_empty_hq_still_replaces_the_breach(self):
        _, runner = self.raiding([], roots={"HQ": ["Crisium Grid"]})
        runner.finish_run()
        assert runner.accessed == []

    def test_a_stopped_run_moves_nothing(self):
        corp, runner = self.raiding(ice={"HQ": [rezzed("Palisade")]})
        runner.finish_run()
        assert len(corp.hand) == 3

    def test_crisium_grid_leaves_an_ordinary_breach(self):
        corp, runner = self.raiding(["Tithe"], roots={"HQ": [rezzed("Crisium Grid")]})
        runner.finish_run()
        assert (corp.hand, sorted(runner.accessed)) == (["Tithe"], ["Crisium Grid", "Tithe"])


class TestSpyCamera:
    STACK = ("Cleaver", "Leech", "Unity", "Mayfly")

    def test_a_click_orders_one_card_for_each_installed_copy(self):
        _, runner = runner_turn(
            Runner(
                rig=["Spy Camera"] * 3, hand=["Spy Camera"], heap=["Spy Camera"], deck=self.STACK
            )
        )
        runner.use("Spy Camera", "sort")
        assert runner.choices == ["Cleaver", "Leech", "Unity"]
        runner.choose("Unity", "Cleaver", "Leech")
        assert (runner.deck, runner.clicks) == (["Unity", "Cleaver", "Leech", "Mayfly"], 3)
        assert runner.card("Unity").known_to == {"runner"}

    def test_one_copy_only_looks_and_a_facedown_one_does_not_count(self):
        rig = ["Spy Camera", card("Spy Camera", faceup=False)]
        _, runner = runner_turn(Runner(rig=rig, deck=self.STACK))
        runner.use("Spy Camera", "sort")
        assert (runner.card("Cleaver").known_to, runner.card("Leech").known_to) == (
            {"runner"},
            set(),
        )

    def test_trashed_it_shows_the_top_of_rnd_to_the_runner_alone(self):
        corp, runner = runner_turn(
            Corp(deck=["Offworld Office", "Ping"]), Runner(rig=["Spy Camera"])
        )
        runner.use("Spy Camera", "peek")
        assert (runner.heap, runner.clicks, runner.accessed) == (["Spy Camera"], 4, [])
        assert corp.card("Offworld Office").known_to == {"runner"}
        assert corp.card("Ping").known_to == set()
        assert "Offworld Office" in " ".join(log(runner))
        assert "Offworld Office" not in " ".join(log(corp))

    def test_can_be_trashed_in_a_run(self):
        corp, runner = runner_turn(Corp(deck=["Ping"]), Runner(rig=["Spy Camera"]))
        runner.run("R&D")
        runner.use("Spy Camera", "peek")
        runner.jack_out()
        assert (corp.card("Ping").known_to, runner.accessed) == ({"runner"}, [])

    def test_a_deck_may_have_six(self):
        def too_many(copies):
            deck = Deck("silhouette_stealth_operative", {"spy_camera": copies})
            return Kind.COPIES in {each.kind for each in problems(deck)}

        assert (too_many(6), too_many(7)) == (False, True)


class TestTheBlackFile:
    def at_seven_points(self, *, power=0, tags=0, deck=("Hedge Fund",) * 5, **runner):
        corp, runner = corp_turn(
            Corp(
                score_area=["Government Takeover"],
                roots={"Server 1": [card("Offworld Office", advancement=4)]},
                deck=deck,
            ),
            Runner(rig=[card("The Black File", power=power)], tags=tags, **runner),
        )
        corp.score("Offworld Office")
        return corp, runner

    def test_holds_off_a_win_on_points_until_the_runners_third_turn_begins(self):
        corp, runner = self.at_seven_points()
        for counters in (1, 2):
            corp.end_turn()
            assert (corp.won, runner.card("The Black File").counters("power")) == (None, counters)
            runner.end_turn()
        corp.end_turn()
        assert (corp.won, runner.removed) == ("agenda_points", ["The Black File"])

    def test_the_corp_wins_as_soon_as_it_is_trashed(self):
        corp, _ = self.at_seven_points(tags=1)
        corp.trash_resource("The Black File")
        assert corp.won == "agenda_points"

    def test_the_runner_wins_when_both_have_seven(self):
        corp, runner = self.at_seven_points(
            deck=["Send a Message"], score_area=["Offworld Office"] * 2
        )
        corp.end_turn()
        runner.run("R&D")
        runner.steal()
        assert (runner.won, corp.won) == ("agenda_points", None)

    def test_the_runner_still_wins_when_rnd_runs_out(self):
        corp, runner = self.at_seven_points(deck=[])
        corp.draw()
        assert runner.won == "empty_rnd"

    def test_a_flatline_still_wins(self):
        corp, runner = runner_turn(
            Corp(ice={"HQ": [rezzed("Tithe")]}), Runner(rig=["The Black File"])
        )
        runner.run("HQ")
        runner.go_on()
        assert corp.won == "flatline"
