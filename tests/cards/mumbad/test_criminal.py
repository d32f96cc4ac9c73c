from rezzed.decks.deck import Deck
from rezzed.decks.legality import Kind, problems
from rezzed.testing import Corp, Runner, card, rezzed
from tests.cards.positions import score
from tests.cards.runs import gets_in, meet, run_through
from tests.engine.props import log, runner_turn


class TestHighStakesJob:
    def on_the_job(self):
        rows = {"HQ": ["Enigma"], "R&D": ["Ice Wall"], "Archives": [rezzed("Quandary")]}
        corp, runner = runner_turn(
            Corp(ice=rows, roots={"Server 1": ["PAD Campaign"]}),
            Runner(hand=["High-Stakes Job"], credits=6),
        )
        runner.play("High-Stakes Job")
        assert runner.choices == ["HQ", "R&D"]
        runner.choose("R&D")
        return corp, runner

    def test_pays_as_a_successful_run_ends(self):
        _, runner = self.on_the_job()
        runner.go_on()
        assert runner.credits == 0
        runner.finish_run()
        assert runner.credits == 12

    def test_nothing_if_it_is_stopped(self):
        corp, runner = self.on_the_job()
        corp.rez("Ice Wall")
        runner.finish_run()
        assert runner.credits == 0


class TestMongoose:
    def test_breaks_on_one_ice_a_run(self):
        _, runner = meet(
            "Tithe", Corp(ice={"R&D": [rezzed("Guard")]}), Runner(rig=["Mongoose", "Mimic"])
        )
        runner.use("Mongoose", "break")
        assert (runner.unbroken, runner.credits) == ([], 4)
        runner.encounter("Guard")
        runner.use("Mongoose", "boost")
        assert runner.card("Mongoose").strength == 3
        assert not runner.can.use("Mongoose", "break")
        assert runner.can.use("Mimic")
        runner.finish_run()
        runner.run("R&D")
        assert runner.can.use("Mongoose", "break")

    def test_the_same_ice_again_is_fine(self):
        corp, runner = meet("Tithe", Corp(deck=["Ganked!"]), Runner(rig=["Mongoose"]))
        runner.use("Mongoose", "break")
        corp.accept()
        runner.use("Mongoose", "break")
        assert (runner.unbroken, runner.credits) == ([], 3)

    def test_not_a_barrier(self):
        _, runner = meet("Ice Wall", Runner(rig=["Mongoose"]))
        assert not runner.can.use("Mongoose", "break")

    def test_the_twins_bring_back_the_same_ice(self):
        corp, runner = meet(
            "Tithe",
            Corp(roots={"R&D": [rezzed("The Twins")]}, hand=["Tithe"]),
            Runner(rig=["Mongoose"]),
        )
        runner.use("Mongoose", "break_sentry")
        runner.leave_encounter()
        corp.accept()
        corp.choose("Tithe")
        runner.use("Mongoose", "break_sentry")
        assert (runner.unbroken, runner.credits) == ([], 3)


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


class TestTechTrader:
    def test_pays_for_each_trash_ability(self):
        _, runner = runner_turn(Runner(rig=["Tech Trader", "All-nighter", "Sports Hopper"]))
        runner.use("All-nighter")
        runner.use("Sports Hopper")
        assert runner.credits == 7

    def test_not_for_other_trashing_or_the_corps_abilities(self):
        corp, runner = meet(
            "Border Control", Runner(rig=["Tech Trader", "Endless Hunger", "Decoy"])
        )
        runner.use("Endless Hunger")
        runner.choose("Decoy")
        corp.use("Border Control")
        assert runner.credits == 5


class TestNeroSevern:
    def test_may_jack_out_at_a_sentry_once_a_turn(self):
        _, runner = meet("Guard", Runner(identity="Nero Severn"))
        runner.decline()
        runner.finish_run()
        runner.run("R&D")
        runner.accept()
        assert runner.running is None
        runner.run("R&D")
        assert not runner.can.accept()

    def test_not_at_other_ice(self):
        _, runner = meet("Ice Wall", Runner(identity="Nero Severn"))
        assert not runner.can.accept()


class TestReflection:
    def test_adds_memory_and_link(self):
        _, runner = runner_turn(Runner(rig=["Reflection"]))
        assert (runner.memory_limit, runner.link) == (5, 1)

    def test_jacking_out_reveals_a_card_of_hq(self):
        _, runner = meet("Ice Wall", Corp(hand=["Enigma"] * 2), Runner(rig=["Reflection"]))
        runner.finish_run()
        assert not any("Enigma" in line for line in log(runner))
        runner.run("Archives")
        runner.jack_out()
        assert "".join(log(runner)).count("Enigma") == 1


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


class TestPoliticalOperative:
    def test_needs_a_successful_run_on_hq(self):
        _, runner = runner_turn(Runner(hand=["Political Operative"]))
        run_through(runner, "R&D")
        assert not runner.can.install("Political Operative")
        run_through(runner, "HQ")
        assert runner.can.install("Political Operative")

    def used(self, *rig):
        roots = {
            "Server 1": [rezzed("PAD Campaign")],
            "Server 2": ["PAD Campaign"],
            "Server 3": [rezzed("Adonis Campaign", credit=3)],
        }
        corp, runner = runner_turn(Corp(roots=roots), Runner(rig=["Political Operative", *rig]))
        runner.use("Political Operative")
        return corp, runner

    def test_trashes_a_rezzed_card_of_exactly_that_trash_cost(self):
        corp, runner = self.used()
        runner.choose(4)
        assert (corp.archives, runner.credits, runner.rig) == (["PAD Campaign"], 1, [])
        assert "Server 2" in corp.servers

    def test_changes_to_the_trash_cost_count(self):
        corp, runner = self.used("Demolisher")
        runner.choose(3)
        assert corp.archives == ["PAD Campaign"]

    def test_scrubber_does_not_pay(self):
        _, runner = self.used(card("Scrubber", credit=2))
        assert not runner.can.choose(6)

    def test_industrial_genomics_raises_the_price_and_skulljack_lowers_it(self):
        corp, runner = runner_turn(
            Corp(
                identity="Industrial Genomics",
                archives=[card("Tithe", faceup=False)] * 2,
                roots={"Server 1": [rezzed("PAD Campaign")]},
            ),
            Runner(rig=["Political Operative", "Skulljack"]),
        )
        runner.use("Political Operative")
        runner.choose(5)
        assert "PAD Campaign" in corp.archives


class TestExclusiveParty:
    def test_draws_and_pays_for_copies_already_in_the_heap(self):
        _, runner = runner_turn(Runner(hand=["Exclusive Party"] * 3, heap=["Mimic"]))
        for credits in (5, 6, 8):
            runner.play("Exclusive Party")
            assert runner.credits == credits
        assert runner.hand == ["Sure Gamble"] * 3


class TestVamadeva:
    def test_breaks_a_lone_subroutine(self):
        _, runner = meet("Wall of Static", Runner(rig=["Vamadeva"]))
        runner.use("Vamadeva", "boost")
        runner.use("Vamadeva", "break")
        assert (runner.unbroken, runner.credits) == ([], 3)

    def test_a_broken_subroutine_still_counts(self):
        _, runner = meet("Enigma", Runner(rig=["Vamadeva", "Gbahali"]))
        runner.use("Gbahali")
        assert not runner.can.use("Vamadeva", "break")

    def test_swaps_for_a_deva_in_the_grip(self):
        _, runner = runner_turn(Runner(rig=["Vamadeva"], hand=["Sadyojata"]))
        runner.use("Vamadeva", "reincarnate")
        runner.choose("Sadyojata")
        assert (runner.rig, runner.hand, runner.credits) == (["Sadyojata"], ["Vamadeva"], 3)

    def test_firmware_updates_puts_tyrant_out_of_reach(self):
        corp, runner = meet(
            rezzed("Tyrant", advancement=1),
            Corp(score_area=[card("Firmware Updates", agenda=3)]),
            Runner(rig=["Vamadeva"]),
        )
        for ability in ("boost", "boost", "break_lone"):
            runner.use("Vamadeva", ability)
        corp.use("Firmware Updates")
        assert len(runner.unbroken) == 1
        assert not runner.can.use("Vamadeva", "break_lone")


class TestInformationSifting:
    def sifting(self, *hand, row=()):
        corp, runner = runner_turn(
            Corp(hand=hand, roots={"HQ": ["Red Herrings"]}, ice={"HQ": row}),
            Runner(hand=["Information Sifting"], rig=["Gbahali"]),
        )
        runner.play("Information Sifting")
        return corp, runner

    def test_accesses_all_of_the_chosen_pile(self):
        for pile, seen in (("first", ["Enigma"]), ("second", ["Guard", "Ice Wall", "Tithe"])):
            corp, runner = self.sifting("Enigma", "Guard", "Ice Wall", "Tithe")
            runner.go_on()
            assert corp.choices == ["1 and 3", "2 and 2"]
            corp.choose("1 and 3")
            corp.choose("Enigma")
            runner.choose(pile)
            runner.finish_run()
            assert sorted(runner.accessed) == seen

    def test_one_card_makes_no_piles(self):
        _, runner = self.sifting("Enigma")
        assert not gets_in(runner)

    def test_stops_if_the_run_is_ended(self):
        corp, runner = self.sifting("Enigma", "Ganked!", "Ganked!", row=[rezzed("Ice Wall")])
        runner.use("Gbahali")
        corp.choose("Enigma")
        runner.choose("second")
        corp.accept()
        runner.go_on()
        assert (runner.accessed, runner.running) == (["Ganked!"], None)


class TestTheBlackFile:
    def at_seven_points(self, *, power=0, tags=0, deck=("Hedge Fund",) * 5, **runner):
        return score(
            "Offworld Office",
            4,
            Corp(score_area=["Government Takeover"], deck=deck),
            Runner(rig=[card("The Black File", power=power)], tags=tags, **runner),
        )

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
