from rezzed.cards.vocabulary import IN_HEAP, AddToHand, Install, RemoveFromGame, ShuffleIn, Target
from rezzed.testing import Corp, Runner, rezzed
from tests.cards.positions import next_turn
from tests.cards.runs import END, gets_in, meet, run_into, run_through, trace
from tests.engine.props import breaker, corp_turn, event, gains, log, runner_turn


def reveals(corp, title):
    return any("reveal" in line and title in line for line in log(corp))


class TestBandwidth:
    def test_the_tag_goes_if_the_run_succeeds(self):
        _, runner = meet("Bandwidth", Runner(tags=1))
        runner.leave_encounter()
        assert runner.tags == 2
        runner.finish_run()
        assert runner.tags == 1

    def test_it_stays_otherwise_even_after_a_later_success(self):
        _, runner = meet("Bandwidth")
        runner.jack_out()
        run_through(runner, "Archives")
        assert runner.tags == 1


class TestPredictiveAlgorithm:
    def start(self, credits):
        corp, runner = corp_turn(
            Corp(hand=["Predictive Algorithm", "Project Atlas"]), Runner(credits=credits)
        )
        corp.play("Predictive Algorithm")
        corp.end_turn()
        runner.run("HQ")
        return corp, runner

    def test_a_steal_costs_two_and_ends_it(self):
        corp, runner = self.start(2)
        runner.steal()
        assert (runner.credits, runner.points, corp.archives) == (0, 2, ["Predictive Algorithm"])

    def test_with_less_there_is_no_steal(self):
        assert not self.start(1)[1].can.steal()


class TestBlacklist:
    def recovers(self, blacklist):
        dig = event(
            AddToHand(IN_HEAP),
            Install(Target(1, IN_HEAP)),
            ShuffleIn(IN_HEAP),
            RemoveFromGame(IN_HEAP),
        )
        _, runner = runner_turn(
            Corp(roots={"Server 1": [blacklist]}), Runner(hand=[dig], heap=["Corroder"])
        )
        runner.play(dig)
        return "Corroder" not in runner.heap

    def test_nothing_leaves_the_heap_while_it_is_rezzed(self):
        assert not self.recovers(rezzed("Blacklist"))
        assert self.recovers("Blacklist")

    def test_paperclip_stays_there(self):
        _, runner = meet(
            "Ice Wall", Corp(roots={"Server 1": [rezzed("Blacklist")]}), Runner(heap=["Paperclip"])
        )
        assert (gets_in(runner), runner.heap) == (False, ["Paperclip"])


class TestGutenberg:
    def test_is_stronger_on_rnd(self):
        corp, _ = corp_turn(Corp(ice={"HQ": [rezzed("Gutenberg")], "R&D": [rezzed("Gutenberg")]}))
        assert [corp.card("Gutenberg", at).strength for at in ("HQ", "R&D")] == [3, 6]

    def test_traces_at_seven_for_a_tag(self):
        for spent, tags in ((6, 1), (7, 0)):
            corp, runner = meet("Gutenberg", Runner(credits=7))
            runner.leave_encounter()
            trace(corp, runner, 0, spent)
            assert runner.tags == tags


class TestLittleEngine:
    def test_pays_five_only_once_both_stops_are_broken(self):
        for breaks, credits in ((1, 5), (2, 10)):
            key = breaker(strength=7)
            _, runner = meet("Little Engine", Runner(rig=[key]))
            for _ in range(breaks):
                runner.use(key, "smash")
                runner.choose(END)
            assert (gets_in(runner), runner.credits) == (breaks == 2, credits)


class TestExposeAsset:
    def test_removes_bad_publicity_for_each_advancement(self):
        corp, _ = corp_turn(Corp(roots={"Server 1": [rezzed("Exposé")]}, bad_publicity=3))
        corp.advance("Exposé", 2)
        corp.use("Exposé")
        assert (corp.bad_publicity, corp.archives) == (1, ["Exposé"])


class TestPachinko:
    def test_stops_only_a_tagged_runner(self):
        for tags in (0, 1):
            _, runner = meet("Pachinko", Runner(tags=tags))
            assert (len(runner.unbroken), gets_in(runner)) == (2, not tags)


class TestHaarpsichordStudios:
    def test_one_steal_a_turn(self):
        corp, runner = runner_turn(
            Corp(
                identity="Haarpsichord Studios",
                roots={"Server 1": ["Project Atlas"], "Server 2": ["Project Atlas"]},
            )
        )
        run_through(runner, "Server 1", "Server 2")
        assert runner.points == 2
        next_turn(corp, runner)
        run_through(runner, "Server 2")
        assert runner.points == 4


class TestAwardBait:
    def start(self, server, **where):
        return run_into(server, Corp(ice={"Server 1": ["Ice Wall", "Enigma"]}, **where))

    def test_is_shown_in_rnd_and_places_two_counters_on_an_advanceable_card(self):
        corp, runner = self.start("R&D", deck=["Award Bait"])
        assert (reveals(corp, "Award Bait"), corp.choices) == (True, ["Ice Wall"])
        corp.choose("Ice Wall")
        corp.choose(2)
        runner.steal()
        assert corp.card("Ice Wall").counters("advancement") == 2

    def test_works_in_archives_and_may_place_fewer(self):
        corp, _ = self.start("Archives", archives=["Award Bait"])
        assert corp.can.choose()
        corp.choose("Ice Wall")
        corp.choose(1)
        assert corp.card("Ice Wall").counters("advancement") == 1


class TestExplodeAPalooza:
    def test_is_shown_in_rnd_and_may_pay_five(self):
        corp, runner = runner_turn(Corp(deck=["Explode-a-palooza"]))
        runner.run("R&D")
        assert corp.can.decline()
        corp.accept()
        assert (reveals(corp, "Explode-a-palooza"), corp.credits, runner.points) == (True, 10, 0)

    def test_pays_in_archives_too(self):
        corp, runner = runner_turn(Corp(archives=["Explode-a-palooza"]))
        runner.run("Archives")
        corp.accept()
        assert corp.credits == 10


class TestEarlyPremiere:
    def test_a_credit_buys_a_counter_on_an_advanceable_card_in_a_root(self):
        roots = {
            "Server 1": [rezzed("Early Premiere")],
            "Server 2": ["Project Atlas"],
            "Server 3": ["Ronin"],
        }
        corp, runner = runner_turn(Corp(roots=roots, ice={"HQ": ["Ice Wall"]}))
        runner.end_turn()
        assert corp.can.decline()
        corp.accept()
        assert corp.choices == ["Project Atlas", "Ronin"]
        corp.choose("Ronin")
        assert (corp.credits, corp.card("Ronin").counters("advancement")) == (4, 1)


class TestCastingCall:
    def start(self, title, **corp):
        corp, runner = corp_turn(Corp(hand=["Casting Call", title, "PAD Campaign"], **corp))
        corp.play("Casting Call")
        assert corp.choices == [title]
        corp.choose(title)
        corp.choose("new")
        return corp, runner

    def test_the_faceup_agenda_gives_two_tags_and_takes_the_counter_with_it(self):
        corp, runner = self.start("Project Atlas", deck=["Hostile Takeover"] * 3)
        assert (corp.card("Project Atlas").faceup, corp.archives) == (True, [])
        corp.end_turn()
        run_through(runner, "HQ")
        assert runner.tags == 0
        run_through(runner, "Server 1")
        assert (runner.tags, runner.points, corp.archives) == (2, 2, ["Casting Call"])

    def test_the_agenda_is_not_active(self):
        _, runner = self.start("Self-Destruct Chips")
        assert runner.hand_size == 5

    def test_unless_it_is_public(self):
        corp, _ = self.start("Oaktown Renovation")
        corp.advance("Oaktown Renovation")
        assert corp.credits == 6

    def test_with_no_agenda_it_is_just_trashed(self):
        corp, _ = corp_turn(Corp(hand=["Casting Call"]))
        corp.play("Casting Call")
        assert corp.archives == ["Casting Call"]


class TestOldHollywoodGrid:
    GRID = "Old Hollywood Grid"

    def steals(self, server, has):
        _, runner = runner_turn(
            Corp(
                roots={"R&D": [rezzed(self.GRID)]}, deck=["Project Atlas"], hand=["Project Atlas"]
            ),
            Runner(score_area=[has]),
        )
        run_through(runner, server)
        return len(runner.score_area) == 2

    def test_only_a_second_copy_can_be_stolen_from_its_server(self):
        assert not self.steals("R&D", "Hostile Takeover")
        assert self.steals("R&D", "Project Atlas")
        assert self.steals("HQ", "Hostile Takeover")

    def test_persists_for_the_run_in_which_it_is_trashed(self):
        _, runner = runner_turn(Corp(roots={"Server 1": [rezzed(self.GRID), "Project Atlas"]}))
        runner.run("Server 1")
        runner.choose(self.GRID)
        runner.trash()
        runner.finish_run()
        assert runner.points == 0
        run_through(runner, "Server 1")
        assert runner.points == 2

    def test_guards_the_cards_of_a_central_server(self):
        roots = {"HQ": [rezzed("Old Hollywood Grid")]}
        _, runner = runner_turn(Corp(hand=["Merger"], roots=roots))
        run_through(runner, "HQ")
        assert ("Merger" in runner.accessed, runner.points) == (True, 0)


class TestFranchiseCity:
    def access(self, top):
        corp, runner = run_into(
            "R&D", Corp(roots={"Server 1": [rezzed("Franchise City")]}, deck=[top])
        )
        return reveals(corp, top), corp.points, runner.points

    def test_an_agenda_in_rnd_is_shown_and_gives_a_point_before_the_steal(self):
        assert self.access("Project Atlas") == (True, 1, 0)

    def test_another_card_is_not(self):
        assert self.access("PAD Campaign") == (False, 0, 0)


class TestProductPlacement:
    def test_pays_two_when_accessed_outside_archives(self):
        ad = ["Product Placement"]
        corp, runner = runner_turn(Corp(deck=ad, hand=ad, archives=ad, roots={"Server 1": ad}))
        run_through(runner, "R&D")
        assert reveals(corp, "Product Placement")
        run_through(runner, "HQ", "Server 1", "Archives")
        assert gains(corp) == [2, 2, 2]
