from rezzed.cards.vocabulary import Side, facts
from rezzed.table.messages import Secret
from rezzed.testing import Corp, Runner, card
from tests.cards.positions import next_turn, power
from tests.cards.runs import gets_in, meet, run_through, trace
from tests.engine.props import happened, log, runner_turn
from tests.table.props import RND, RUNNER, asked, handle, pick
from tests.tables import table_at


class TestEdenShard:
    def at_rnd(self):
        corp, runner = runner_turn(Runner(hand=["Eden Shard"]))
        runner.run("R&D")
        runner.accept()
        return corp, runner

    def test_may_be_installed_for_free_in_place_of_breaching_rnd(self):
        _, runner = self.at_rnd()
        runner.accept()
        assert (runner.rig, runner.credits, runner.accessed) == (["Eden Shard"], 5, [])

    def test_stays_unseen_if_the_runner_breaches(self):
        corp, runner = self.at_rnd()
        runner.decline()
        assert runner.accessed == ["Hedge Fund"]
        assert not any("Eden Shard" in line for line in log(corp))

    def test_is_not_offered_on_another_server(self):
        _, runner = runner_turn(Corp(hand=["Enigma"]), Runner(hand=["Eden Shard"]))
        runner.run("HQ")
        assert gets_in(runner)

    def test_is_trashed_to_make_the_corp_draw_two(self):
        corp, runner = runner_turn(Runner(rig=["Eden Shard"]))
        run_through(runner, "R&D")
        runner.use("Eden Shard")
        assert (len(corp.hand), runner.heap) == (2, ["Eden Shard"])

    def test_gets_a_beat_when_the_draw_would_win(self):
        _, runner = runner_turn(Corp(deck=["Enigma"]), Runner(rig=["Eden Shard"]))
        runner.run("HQ")
        runner.wait_for_beat()
        runner.use("Eden Shard")
        assert runner.won == "empty_rnd"

    def test_a_table_waits_for_it_only_if_its_secret_order_is_on(self):
        for wanted in (True, False):
            table = table_at(Corp(), Runner(hand=["Eden Shard"]), turn="runner")
            if wanted:
                table.submit(
                    Side.RUNNER, Secret(handle(table, RUNNER, "eden_shard"), "trigger:offer", True)
                )
            pick(table, "run", server=RND)
            pick(table, "continue")
            assert (asked(table)[1].topic == "access") is not wanted


class TestGhostRunner:
    def test_comes_with_three_credits_that_are_no_use_outside_a_run(self):
        _, runner = runner_turn(Runner(credits=1, hand=["Ghost Runner", "Cloak"], rig=["Corroder"]))
        runner.install("Ghost Runner")
        assert runner.card("Ghost Runner").counters("credit") == 3
        assert not runner.can.install("Cloak")
        assert not runner.can.use("Corroder", "boost")

    def test_pays_a_trash_cost_and_is_not_refilled(self):
        corp, runner = runner_turn(
            Corp(roots={"Server 1": ["Spin Doctor"]}),
            Runner(credits=0, rig=[card("Ghost Runner", credit=3)]),
        )
        runner.run("Server 1")
        runner.trash()
        runner.end_turn()
        corp.end_turn()
        assert (corp.archives, runner.card("Ghost Runner").counters("credit")) == (
            ["Spin Doctor"],
            1,
        )

    def test_is_trashed_as_its_last_credit_goes(self):
        _, runner = meet(
            "Eli 1.0", Runner(credits=0, rig=["Corroder", card("Ghost Runner", credit=2)])
        )
        runner.use("Corroder", "boost")
        assert runner.heap == []
        runner.use("Corroder", "boost")
        assert (runner.heap, runner.card("Corroder").strength) == (["Ghost Runner"], 4)

    def test_the_runner_may_save_its_credits(self):
        _, runner = meet("Palisade", Runner(rig=["Corroder", card("Ghost Runner", credit=3)]))
        runner.use("Corroder", "break")
        runner.choose("Credit pool")
        assert (runner.credits, runner.card("Ghost Runner").counters("credit")) == (4, 3)

    def test_its_credits_cannot_be_lost(self):
        _, runner = meet("Whitespace", Runner(credits=1, rig=[card("Ghost Runner", credit=3)]))
        runner.finish_run()
        assert (runner.credits, runner.card("Ghost Runner").counters("credit")) == (0, 3)


class TestHadesShard:
    def test_is_installed_in_place_of_breaching_archives(self):
        _, runner = runner_turn(Corp(archives=["Enigma"]), Runner(hand=["Hades Shard"]))
        runner.run("Archives")
        runner.accept()
        runner.accept()
        assert (runner.rig, runner.credits, runner.accessed) == (["Hades Shard"], 5, [])

    def test_is_trashed_to_breach_archives_but_not_its_root(self):
        _, runner = runner_turn(
            Corp(archives=["Hostile Takeover"], roots={"Archives": ["Strongbox"]}),
            Runner(rig=["Hades Shard"]),
        )
        runner.use("Hades Shard")
        runner.steal()
        assert (runner.accessed, runner.prompt, runner.heap) == (
            ["Hostile Takeover"],
            None,
            ["Hades Shard"],
        )


class TestRachelBeckman:
    def test_gives_a_fifth_click_from_the_next_turn(self):
        corp, runner = runner_turn(Runner(hand=["Rachel Beckman"], credits=8))
        runner.install("Rachel Beckman")
        assert runner.clicks == 3
        next_turn(corp, runner)
        assert runner.clicks == 5

    def test_leaves_at_a_tag(self):
        corp, runner = meet("Hunter", Runner(rig=["Rachel Beckman"]))
        runner.leave_encounter()
        trace(corp, runner)
        assert runner.heap == ["Rachel Beckman"]


class TestAngelArena:
    def booked(self, x):
        _, runner = runner_turn(Runner(hand=["Angel Arena"], deck=["Mimic", "Diesel"]))
        runner.install("Angel Arena")
        runner.choose(x)
        return runner

    def test_each_counter_may_bury_the_top_card(self):
        runner = self.booked(2)
        runner.use("Angel Arena")
        runner.decline()
        assert (runner.deck, power(runner, "Angel Arena"), runner.credits) == (
            ["Mimic", "Diesel"],
            1,
            3,
        )
        runner.use("Angel Arena")
        runner.accept()
        assert (runner.deck, runner.heap) == (["Diesel", "Mimic"], ["Angel Arena"])

    def test_is_trashed_at_once_if_x_is_zero(self):
        assert self.booked(0).heap == ["Angel Arena"]


class TestUtopiaShard:
    def test_is_installed_in_place_of_breaching_hq(self):
        _, runner = runner_turn(Corp(hand=["Enigma"]), Runner(hand=["Utopia Shard"]))
        runner.run("HQ")
        runner.accept()
        runner.accept()
        assert (runner.rig, runner.credits, runner.accessed) == (["Utopia Shard"], 5, [])

    def test_is_trashed_to_make_the_corp_discard_two(self):
        corp, runner = runner_turn(
            Corp(hand=["Enigma", "Tithe", "Pup"]), Runner(rig=["Utopia Shard"])
        )
        runner.use("Utopia Shard")
        assert (len(corp.hand), len(corp.archives), runner.heap) == (1, 2, ["Utopia Shard"])

    def test_is_too_late_if_steve_cambridge_brings_it_back(self):
        corp, runner = runner_turn(
            Corp(hand=["Enigma"]),
            Runner(identity="Steve Cambridge", heap=["Utopia Shard", "Diesel"]),
        )
        runner.run("HQ")
        runner.accept()
        corp.choose("Diesel")
        assert (runner.accessing, runner.hand) == ("Enigma", ["Utopia Shard"])

    def test_discarding_an_accessed_archangel_ends_its_encounter(self):
        corp, runner = runner_turn(
            Corp(hand=["Archangel"]), Runner(rig=["Utopia Shard", "Corroder"])
        )
        runner.run("HQ")
        corp.accept()
        assert runner.encountering == "Archangel"
        runner.use("Utopia Shard")
        runner.finish_run()
        assert (corp.archives, happened(corp, facts.TraceBegins)) == (["Archangel"], [])


class TestEarthriseHotel:
    def test_draws_two_for_three_turns(self):
        corp, runner = runner_turn(Runner(hand=["Earthrise Hotel"]))
        runner.install("Earthrise Hotel")
        for size in (2, 4, 6):
            assert runner.heap == []
            next_turn(corp, runner)
            assert len(runner.hand) == size
        assert runner.heap == ["Earthrise Hotel"]
